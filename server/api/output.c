#include "server/api/output.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

json_writer frame_begin(buffer *out, const char *type) {
    if (type)
        buffer_printf(out, "event: %s\n", type);
    buffer_append_string(out, "data: ");
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    if (type)
        json_put_string(&writer, "type", type);
    return writer;
}

void frame_end(json_writer *writer) {
    json_end_object(writer);
    buffer_append_string(writer->out, "\n\n");
}

void put_buffer(json_writer *writer, const char *key, const buffer *text) {
    json_put_text(writer, key, text->data ? text->data : "", text->length);
}

void put_formatted(json_writer *writer, const char *key, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    json_put_string(writer, key, text);
}

void put_empty_array(json_writer *writer, const char *key) {
    json_begin_array(writer, key);
    json_end_array(writer);
}

const char *called_name(const chat_part *call) {
    return call->tool ? call->tool->bare_name : call->name;
}

bool is_freeform_call(const chat_part *call) {
    return call->tool && call->tool->freeform;
}

static void put_rounded(json_writer *writer, const char *key, double value) {
    json_put_double(writer, key, round(value * 1000) / 1000);
}

static double rate(int tokens, double seconds) {
    return seconds > 0 ? tokens / seconds : 0;
}

void put_timings(json_writer *writer, const qw_timings *timings) {
    json_begin_object(writer, "timings");
    json_put_int(writer, "cache_n", timings->cached_tokens);
    json_put_int(writer, "prompt_n", timings->prompt_tokens);
    put_rounded(writer, "prompt_ms", timings->prompt_seconds * 1000);
    put_rounded(writer, "prompt_per_second", rate(timings->prompt_tokens, timings->prompt_seconds));
    json_put_int(writer, "predicted_n", timings->output_tokens);
    put_rounded(writer, "predicted_ms", timings->output_seconds * 1000);
    put_rounded(writer, "predicted_per_second", rate(timings->output_tokens, timings->output_seconds));
    json_put_int(writer, "draft_n", timings->drafted);
    json_put_int(writer, "draft_n_accepted", timings->drafts_accepted);
    json_end_object(writer);
}

static void put_candidate(json_writer *writer, const tokenizer *tok, qw_logprob candidate) {
    size_t length;
    const char *bytes = tok_bytes(tok, candidate.token, &length);
    json_put_text(writer, "token", bytes, length);
    json_put_float(writer, "logprob", candidate.logprob);
    json_begin_array(writer, "bytes");
    for (size_t i = 0; i < length; i++)
        json_put_int(writer, NULL, (unsigned char)bytes[i]);
    json_end_array(writer);
}

void put_logprobs(json_writer *writer, const char *key, const tokenizer *tok, const chat_reply *reply,
                  int first) {
    json_begin_array(writer, key);
    for (int i = first; i < reply->logprob_count; i++) {
        const qw_logprobs *entry = &reply->logprobs[i];
        json_begin_object(writer, NULL);
        put_candidate(writer, tok, entry->own);
        json_begin_array(writer, "top_logprobs");
        for (int k = 0; k < entry->top_count; k++) {
            json_begin_object(writer, NULL);
            put_candidate(writer, tok, entry->top[k]);
            json_end_object(writer);
        }
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}
