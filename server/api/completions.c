// POST /v1/completions: raw prompts, with no template and no parsing of the output.
#include "base/utf8.h"
#include "server/api/api.h"
#include "server/api/choices.h"
#include "server/api/fields.h"

typedef struct {
    choices_exchange choices;
    bool echo;
    const token_list *measured; // the prompt whose length in characters was counted last
    int64_t characters;
} completion;

static void read_prompt(reader *r, const json *prompt) {
    token_list *tokens = chat_add_prompt(r->request);
    if (prompt->type == JSON_STRING)
        tok_encode_with_controls(r->call->service->model->tok, prompt->text, prompt->length, tokens);
    else if (prompt->type == JSON_ARRAY)
        read_token_ids(r, prompt, "prompt", tokens);
    else
        reject(r, "prompt", "must be a string, an array of token ids, or an array of either");
    if (!tokens->count)
        reject(r, "prompt", "must not be empty");
}

// With log-probabilities, each token is also named twice in their lists, beside its numbers and its rivals.
static int64_t echoed_bytes(const reader *r) {
    enum { NUMBERS_BYTES = 48, RIVAL_BYTES = 32 }; // generous for ordinary text
    const chat_request *request = r->request;
    int64_t bytes = 0;
    for (int i = 0; i < request->prompt_count && bytes <= API_MAX_REPLY_BYTES; i++) {
        bytes +=
            written_size(r->call->service->model->tok, &request->prompts[i]) * (request->logprobs ? 3 : 1);
        if (request->logprobs)
            bytes +=
                (int64_t)request->prompts[i].count * (NUMBERS_BYTES + request->top_logprobs * RIVAL_BYTES);
    }
    return bytes;
}

static api_exchange *open_completion(const api_call *call, api_error *error) {
    reader r = reader_open(call, error);
    const json *prompt = json_get(r.body, "prompt"), *first = json_at(prompt, 0);
    if (!prompt)
        reject(&r, "prompt", "is required");
    else if (!first || first->type == JSON_NUMBER)
        read_prompt(&r, prompt);
    else
        for (int i = 0; i < prompt->count && !r.failed; i++)
            read_prompt(&r, &prompt->items[i]);
    if (string_span(json_get(r.body, "suffix")).length)
        reject(&r, "suffix",
               "is not supported; write the model's <|fim_prefix|> tokens in the prompt instead");
    read_output_format(&r);
    read_settings(&r, API_COMPLETIONS);

    bool echo = read_flag(&r, r.body, "echo", false);
    const json *logprobs = json_get(r.body, "logprobs");
    if (json_is(logprobs, JSON_BOOLEAN)) {
        r.request->logprobs = logprobs->boolean;
    } else {
        r.request->logprobs = logprobs != NULL;
        r.request->top_logprobs = read_integer(&r, r.body, "logprobs", 0, CHAT_MAX_TOP_LOGPROBS, 0);
    }
    r.request->score_prompts = echo && r.request->logprobs;

    completion *x = (completion *)choices_open(&r, sizeof *x, echo ? echoed_bytes(&r) : 0);
    if (!x)
        return NULL;
    x->choices.id_prefix = "cmpl";
    x->choices.object = "text_completion";
    x->echo = echo;
    return &x->choices.base;
}

static const token_list *current_prompt(const completion *x) {
    const chat_request *request = x->choices.base.request;
    return &request->prompts[x->choices.choice / request->choices];
}

// A token that is part of a character is spelled as OpenAI spells it: "bytes:\xe2\x80".
static span token_name(const tokenizer *tok, int32_t token, buffer *scratch) {
    size_t length;
    const char *bytes = tok_bytes(tok, token, &length);
    if (utf8_valid_prefix(bytes, length) == length)
        return (span){bytes, length};
    buffer_clear(scratch);
    buffer_append_string(scratch, "bytes:");
    for (size_t i = 0; i < length; i++)
        buffer_printf(scratch, "\\x%02x", (unsigned char)bytes[i]);
    return span_of(scratch);
}

static int characters_begun(const tokenizer *tok, int32_t token) {
    size_t length;
    const char *bytes = tok_bytes(tok, token, &length);
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += (bytes[i] & 0xc0) != 0x80;
    return count;
}

static int64_t prompt_characters(completion *x) {
    const token_list *prompt = current_prompt(x);
    if (x->measured != prompt) {
        x->measured = prompt;
        x->characters = 0;
        for (int i = 0; i < prompt->count; i++)
            x->characters += characters_begun(x->choices.call->service->model->tok, prompt->ids[i]);
    }
    return x->characters;
}

static void put_top(json_writer *writer, const tokenizer *tok, const chat_logprob *entry, buffer *scratch) {
    json_begin_object(writer, NULL);
    bool chosen_listed = false;
    for (int k = 0; k < entry->top_count + !chosen_listed; k++) {
        chat_candidate candidate = k < entry->top_count ? entry->top[k] : entry->chosen;
        chosen_listed |= candidate.token == entry->chosen.token;
        span name = token_name(tok, candidate.token, scratch);
        json_put_key(writer, name.text, name.length);
        json_put_float(writer, NULL, candidate.logprob);
    }
    json_end_object(writer);
}

// Four parallel arrays. An echoed prompt's first token has nothing before it, and so no probability.
static void put_new_logprobs(completion *x, json_writer *writer, const chat_reply *reply, bool with_prompt) {
    if (!reply || !x->choices.base.request->logprobs) {
        json_put_null(writer, "logprobs");
        return;
    }
    static const char *const names[] = {"tokens", "token_logprobs", "top_logprobs", "text_offset"};
    const tokenizer *tok = x->choices.call->service->model->tok;
    choice_output *output = &x->choices.outputs[x->choices.choice];
    buffer scratch = {0};
    json_begin_object(writer, "logprobs");
    for (int column = 0; column < 4; column++) {
        json_begin_array(writer, names[column]);
        for (int i = with_prompt ? -1 : output->logprobs_sent; i < reply->logprob_count; i++) {
            int32_t token = i < 0 ? current_prompt(x)->ids[0] : reply->logprobs[i].chosen.token;
            if (column == 0) {
                span name = token_name(tok, token, &scratch);
                json_put_text(writer, NULL, name.text, name.length);
            } else if (column == 3) {
                json_put_int(writer, NULL, output->text_offset);
                output->text_offset += characters_begun(tok, token);
            } else if (i < 0) {
                json_put_null(writer, NULL);
            } else if (column == 1) {
                json_put_float(writer, NULL, reply->logprobs[i].chosen.logprob);
            } else {
                put_top(writer, tok, &reply->logprobs[i], &scratch);
            }
        }
        json_end_array(writer);
    }
    json_end_object(writer);
    output->logprobs_sent = reply->logprob_count;
    buffer_free(&scratch);
}

static void write_text(completion *x, const chat_event *event, bool with_prompt, buffer *out) {
    buffer text = {0};
    if (with_prompt)
        tok_decode(x->choices.call->service->model->tok, current_prompt(x)->ids, current_prompt(x)->count,
                   &text);
    if (!x->choices.base.stream)
        chat_reply_join(event->reply, CHAT_PART_TEXT, &text);
    else if (event->kind == CHAT_EVENT_DELTA)
        buffer_append(&text, event->text, event->length);
    json_writer writer = choice_begin(&x->choices, out);
    put_buffer(&writer, "text", &text);
    put_new_logprobs(x, &writer, event->reply, with_prompt);
    choice_end(&x->choices, &writer, event->kind == CHAT_EVENT_FINISH ? event : NULL, NULL);
    buffer_free(&text);
}

static void on_event(api_exchange *exchange, const chat_event *event, buffer *out) {
    completion *x = (completion *)exchange;
    choice_output *output = choice_select(&x->choices, event);
    if (event->kind == CHAT_EVENT_BEGIN) {
        if (!x->echo && exchange->request->logprobs)
            output->text_offset = prompt_characters(x);
        if (exchange->stream && x->echo)
            write_text(x, event, true, out);
    } else if (event->kind == CHAT_EVENT_FINISH || (event->kind == CHAT_EVENT_DELTA && exchange->stream)) {
        write_text(x, event, x->echo && !exchange->stream, out);
    } else if (event->kind == CHAT_EVENT_DONE) {
        choices_done(&x->choices, event->usage, out);
    }
}

static void stream_heartbeat(api_exchange *exchange, const api_progress *progress, buffer *out) {
    completion *x = (completion *)exchange;
    choice_select(&x->choices, NULL);
    json_writer writer = choice_begin(&x->choices, out);
    json_put_string(&writer, "text", "");
    put_new_logprobs(x, &writer, NULL, false);
    choice_end(&x->choices, &writer, NULL, progress);
}

const api_codec completions_codec = {
    .open = open_completion,
    .begin = choices_begin,
    .event = on_event,
    .heartbeat = stream_heartbeat,
    .fail = choices_fail,
    .close = choices_close,
};
