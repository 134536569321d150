// POST /v1/completions: raw prompts, with no template and no parsing of the output.
#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "chat/infill.h"
#include "server/api/api.h"
#include "server/api/choices.h"
#include "server/api/fields.h"

enum { TOKENS, TOKEN_LOGPROBS, TOP_LOGPROBS, TEXT_OFFSET, COLUMNS };

// Log-probabilities go out as parallel arrays. These are their items, without the brackets.
typedef struct {
    buffer columns[COLUMNS];
    int64_t text_offset; // in characters, of the next token
} logprob_table;

typedef struct {
    choices_exchange choices;
    bool echo;
    // [prompt_count] with `echo` and `logprobs`. A long one takes seconds to write, so that is done a token
    // at a time, as the scores come, and once for all its choices.
    logprob_table *scored_prompts;
    const token_list *measured; // the prompt whose length in characters was counted last
    int64_t characters;
} completion;

static void read_prompt(reader *r, const json *prompt) {
    token_list *tokens = chat_add_prompt(r->request);
    span suffix = string_span(optional(r, r->body, "suffix", JSON_STRING));
    if (suffix.length && prompt->type != JSON_STRING)
        reject(r, "suffix", "needs a 'prompt' of text, and not of token ids");
    else if (suffix.length && check_infill_is_known(r, "suffix"))
        infill_add_gap(r->call->service->model->tok, r->request, string_span(prompt), suffix);
    else if (prompt->type == JSON_STRING)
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
    read_output_format(&r);
    read_settings(&r, API_COMPLETIONS);

    bool echo = read_flag(&r, r.body, "echo", false);
    if (echo && r.request->infill.is_asked)
        reject(&r, "echo", "cannot be combined with 'suffix'");
    const json *logprobs = json_get(r.body, "logprobs");
    if (json_is(logprobs, JSON_BOOLEAN)) {
        r.request->logprobs = logprobs->boolean;
    } else {
        r.request->logprobs = logprobs != NULL;
        r.request->top_logprobs = read_integer(&r, r.body, "logprobs", 0, QW_MAX_TOP_LOGPROBS, 0);
    }
    r.request->score_prompts = echo && r.request->logprobs;

    completion *x = (completion *)choices_open(&r, sizeof *x, echo ? echoed_bytes(&r) : 0);
    if (!x)
        return NULL;
    x->choices.id_prefix = "cmpl";
    x->choices.object = "text_completion";
    x->echo = echo;
    const chat_request *request = x->choices.base.request;
    if (request->score_prompts)
        x->scored_prompts = allocate((size_t)request->prompt_count, sizeof *x->scored_prompts);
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

static void put_top(json_writer *writer, const tokenizer *tok, const qw_logprobs *entry, buffer *scratch) {
    json_begin_object(writer, NULL);
    bool chosen_listed = false;
    for (int k = 0; k < entry->top_count + !chosen_listed; k++) {
        qw_logprob candidate = k < entry->top_count ? entry->top[k] : entry->own;
        chosen_listed |= candidate.token == entry->own.token;
        span name = token_name(tok, candidate.token, scratch);
        json_put_key(writer, name.text, name.length);
        json_put_float(writer, NULL, candidate.logprob);
    }
    json_end_object(writer);
}

// An echoed prompt's first token has nothing before it, and so no `entry`.
static void add_row(logprob_table *table, const tokenizer *tok, int32_t token, const qw_logprobs *entry) {
    json_writer writers[COLUMNS];
    for (int column = 0; column < COLUMNS; column++)
        writers[column] =
            (json_writer){.out = &table->columns[column], .after_value = table->columns[column].length > 0};
    buffer scratch = {0};
    span name = token_name(tok, token, &scratch);
    json_put_text(&writers[TOKENS], NULL, name.text, name.length);
    if (entry) {
        json_put_float(&writers[TOKEN_LOGPROBS], NULL, entry->own.logprob);
        put_top(&writers[TOP_LOGPROBS], tok, entry, &scratch);
    } else {
        json_put_null(&writers[TOKEN_LOGPROBS], NULL);
        json_put_null(&writers[TOP_LOGPROBS], NULL);
    }
    json_put_int(&writers[TEXT_OFFSET], NULL, table->text_offset);
    table->text_offset += characters_begun(tok, token);
    buffer_free(&scratch);
}

static void free_table(logprob_table *table) {
    for (int column = 0; column < COLUMNS; column++)
        buffer_free(&table->columns[column]);
}

static logprob_table *scored_prompt(completion *x) {
    logprob_table *table = &x->scored_prompts[x->choices.choice / x->choices.base.request->choices];
    if (table->columns[TOKENS].length == 0)
        add_row(table, x->choices.call->service->model->tok, current_prompt(x)->ids[0], NULL);
    return table;
}

static void put_items(json_writer *writer, const buffer *items) {
    if (items->length)
        json_put_raw(writer, NULL, items->data, items->length);
}

static void put_new_logprobs(completion *x, json_writer *writer, const chat_reply *reply, bool with_prompt) {
    if (!reply || !x->choices.base.request->logprobs) {
        json_put_null(writer, "logprobs");
        return;
    }
    choice_output *output = &x->choices.outputs[x->choices.choice];
    logprob_table fresh = {.text_offset = output->text_offset};
    for (; output->logprobs_sent < reply->logprob_count; output->logprobs_sent++) {
        const qw_logprobs *entry = &reply->logprobs[output->logprobs_sent];
        add_row(&fresh, x->choices.call->service->model->tok, entry->own.token, entry);
    }
    output->text_offset = fresh.text_offset;
    static const char *const names[COLUMNS] = {"tokens", "token_logprobs", "top_logprobs", "text_offset"};
    json_begin_object(writer, "logprobs");
    for (int column = 0; column < COLUMNS; column++) {
        json_begin_array(writer, names[column]);
        if (with_prompt)
            put_items(writer, &scored_prompt(x)->columns[column]);
        put_items(writer, &fresh.columns[column]);
        json_end_array(writer);
    }
    json_end_object(writer);
    free_table(&fresh);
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
    if (event->kind == CHAT_EVENT_SCORE) {
        add_row(scored_prompt(x), x->choices.call->service->model->tok, event->score->own.token,
                event->score);
    } else if (event->kind == CHAT_EVENT_BEGIN) {
        if (exchange->request->logprobs)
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

static void close_completion(api_exchange *exchange) {
    completion *x = (completion *)exchange;
    for (int i = 0; x->scored_prompts && i < exchange->request->prompt_count; i++)
        free_table(&x->scored_prompts[i]);
    free(x->scored_prompts);
    choices_close(exchange);
}

const api_codec completions_codec = {
    .open = open_completion,
    .begin = choices_begin,
    .event = on_event,
    .heartbeat = stream_heartbeat,
    .fail = choices_fail,
    .close = close_completion,
};
