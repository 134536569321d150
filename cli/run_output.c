// What `qwarc run` writes: the streamed answer or one JSON object, timings, logits and traces.
#include <errno.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/run.h"
#include "cli/terminal.h"

static bool open_file(const run_state *run, const char *flag, FILE **file, qw_error *error) {
    const char *path = argument_text(run->given, flag, NULL);
    return !path || (*file = fopen(path, "wbe")) ||
           fail(error, QW_ERROR_INPUT, "%s: %s", path, strerror(errno));
}

bool run_output_open(run_state *run, qw_error *error) {
    run->as_json = argument_flag(run->given, "json");
    run->top_logprobs = (int)argument_integer(run->given, "top-logprobs", -1);
    return open_file(run, "dump-logits", &run->logits_file, error) &&
           open_file(run, "trace-json", &run->trace_file, error);
}

static void write_to(run_state *run, FILE *file, const char *what, const void *bytes, size_t length) {
    if (run->write_error.kind == QW_OK && length &&
        (fwrite(bytes, length, 1, file) != 1 || fflush(file) != 0))
        fail(&run->write_error, QW_ERROR_FAILED, "cannot write the %s: %s", what, strerror(errno));
}

static void write_text(run_state *run, run_stream *stream, bool is_last) {
    if (run->as_json || stream->text.length == 0)
        return;
    FILE *file = stream == &run->answer ? stdout : stderr;
    const char *fresh = stream->text.data + stream->written;
    size_t length = stream->text.length - stream->written;
    length = is_last ? length : utf8_complete_prefix(fresh, length);
    buffer valid = {0};
    utf8_append_valid(&valid, fresh, length);
    if (is_last && stream->text.data[stream->text.length - 1] != '\n')
        buffer_append_string(&valid, "\n");
    if (run->write_error.kind == QW_OK && !terminal_write(file, valid.data, valid.length))
        fail(&run->write_error, QW_ERROR_FAILED, "cannot write the answer: %s", strerror(errno));
    stream->written += length;
    buffer_free(&valid);
}

static void add_text(run_state *run, int32_t token) {
    if (run->is_thinking && token == run->chat->controls.think_end) {
        write_text(run, &run->reasoning, true);
        run->is_thinking = false;
        return;
    }
    run_stream *stream = run->is_thinking ? &run->reasoning : &run->answer;
    size_t length;
    const char *bytes = tok_bytes(run->tok, token, &length);
    for (; run->is_chat && stream->text.length == 0 && length > 0 && *bytes == '\n'; length--)
        bytes++;
    buffer_append(&stream->text, bytes, length);
    write_text(run, stream, false);
}

static void put_candidate(const run_state *run, json_writer *writer, qw_logprob candidate) {
    size_t length;
    const char *bytes = tok_bytes(run->tok, candidate.token, &length);
    json_put_int(writer, "id", candidate.token);
    json_put_text(writer, "token", bytes, length);
    json_put_float(writer, "logprob", candidate.logprob);
}

// Without --json these are lines for stderr, held back so that they do not break up the answer.
static void add_logprobs(run_state *run, const qw_token *token) {
    const qw_logprobs *found = token->logprobs;
    if (run->logprobs.length)
        buffer_append_string(&run->logprobs, run->as_json ? "," : "\n");
    json_writer writer = {.out = &run->logprobs};
    json_begin_object(&writer, NULL);
    put_candidate(run, &writer, found->own);
    json_begin_array(&writer, "top_logprobs");
    for (int i = 0; i < found->top_count; i++) {
        json_begin_object(&writer, NULL);
        put_candidate(run, &writer, found->top[i]);
        json_end_object(&writer);
    }
    json_end_array(&writer);
    json_end_object(&writer);
}

bool run_output_token(run_state *run, const qw_token *token) {
    if (run->logits_file)
        write_to(run, run->logits_file, "logits", token->logits,
                 (size_t)run->info->vocabulary * sizeof(float));
    if (run->top_logprobs >= 0)
        add_logprobs(run, token);
    if (!run->has_ended)
        add_text(run, token->token);
    return run->write_error.kind == QW_OK;
}

static void put_ids(json_writer *writer, const char *key, const int32_t *ids, int count) {
    json_begin_array(writer, key);
    for (int i = 0; i < count; i++)
        json_put_int(writer, NULL, ids[i]);
    json_end_array(writer);
}

void run_output_trace(void *user, const qw_trace *trace) {
    run_state *run = user;
    int output_index = trace->position - run->prompt.count;
    buffer line = {0};
    buffer_append_string(&line, run->traced++ ? ",\n" : "[\n");
    json_writer writer = {.out = &line};
    json_begin_object(&writer, NULL);
    json_put_int(&writer, "position", trace->position);
    json_put_int(&writer, "token",
                 output_index < 0 ? run->prompt.ids[trace->position] : run->output.ids[output_index]);
    json_begin_array(&writer, "layers");
    for (int layer = 0; layer < run->info->layers; layer++) {
        json_begin_object(&writer, NULL);
        json_put_float(&writer, "norm", trace->norms[layer]);
        put_ids(&writer, "experts", trace->experts + layer * run->info->active_experts,
                run->info->active_experts);
        json_end_object(&writer);
    }
    json_end_array(&writer);
    json_end_object(&writer);
    write_to(run, run->trace_file, "trace", line.data, line.length);
    buffer_free(&line);
}

static void write_json(run_state *run, const qw_timings *timings) {
    buffer out = {0};
    json_writer writer = {.out = &out};
    json_begin_object(&writer, NULL);
    put_ids(&writer, "prompt_tokens", run->prompt.ids, run->prompt.count);
    put_ids(&writer, "tokens", run->output.ids, run->output.count);
    json_put_text(&writer, "text", run->answer.text.data ? run->answer.text.data : "",
                  run->answer.text.length);
    if (run->reasoning.text.length)
        json_put_text(&writer, "reasoning", run->reasoning.text.data, run->reasoning.text.length);
    json_put_string(&writer, "finish_reason", run->has_ended ? "stop" : "length");
    json_put_string(&writer, "device", run->info->device_name);
    if (run->top_logprobs >= 0) {
        json_begin_array(&writer, "logprobs");
        if (run->logprobs.length)
            json_put_raw(&writer, NULL, run->logprobs.data, run->logprobs.length);
        json_end_array(&writer);
    }
    json_begin_object(&writer, "timings");
    json_put_int(&writer, "prompt_n", timings->prompt_tokens);
    json_put_float(&writer, "prompt_ms", (float)(timings->prompt_seconds * 1e3));
    json_put_int(&writer, "predicted_n", timings->output_tokens);
    json_put_float(&writer, "predicted_ms", (float)(timings->output_seconds * 1e3));
    json_put_int(&writer, "draft_n", timings->drafted);
    json_put_int(&writer, "draft_n_accepted", timings->drafts_accepted);
    json_end_object(&writer);
    json_end_object(&writer);
    buffer_append_string(&out, "\n");
    write_to(run, stdout, "answer", out.data, out.length);
    buffer_free(&out);
}

static void print_rate(const char *what, int tokens, double seconds) {
    fprintf(stderr, "%s %d token%s in %.2f s", what, tokens, tokens == 1 ? "" : "s", seconds);
    if (tokens > 1 && seconds > 0)
        fprintf(stderr, " (%.1f tok/s)", tokens / seconds);
}

static void print_summary(const run_state *run, const qw_timings *timings) {
    if (run->logprobs.length)
        fprintf(stderr, "%s\n", run->logprobs.data);
    print_rate("read", timings->prompt_tokens, timings->prompt_seconds);
    print_rate(", wrote", timings->output_tokens, timings->output_seconds);
    if (timings->drafted)
        fprintf(stderr, ", %d of %d drafts accepted", timings->drafts_accepted, timings->drafted);
    bool is_full = !run->has_ended && run->output.count < run->max_tokens;
    fputs(is_full            ? "; the context is full\n"
          : run->is_thinking ? "; it was still thinking (see -n and --nothink)\n"
                             : "\n",
          stderr);
}

bool run_output_finish(run_state *run, const qw_timings *timings, qw_error *error) {
    write_text(run, run->is_thinking ? &run->reasoning : &run->answer, true);
    if (run->trace_file)
        write_to(run, run->trace_file, "trace", run->traced ? "\n]\n" : "[]\n", 3);
    if (run->as_json)
        write_json(run, timings);
    else if (run->write_error.kind == QW_OK)
        print_summary(run, timings);
    *error = run->write_error;
    return error->kind == QW_OK;
}

void run_output_close(run_state *run) {
    if (run->logits_file)
        fclose(run->logits_file);
    if (run->trace_file)
        fclose(run->trace_file);
    buffer_free(&run->reasoning.text);
    buffer_free(&run->answer.text);
    buffer_free(&run->logprobs);
}
