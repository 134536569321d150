#include "chat/history.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/memory.h"

enum { HISTORY_BYTES = 128 << 20, HISTORY_DAYS = 30, HISTORY_VERSION = 1, MAX_VARIANTS = 8 };

// A record holds the replies that differ only in their reasoning, newest first: each is this, then its
// tokens.
typedef struct {
    uint64_t reasoning_hash, last_piece_hash;
    uint64_t token_count;
} variant;

struct history_cursor {
    const chat_model *model;
    XXH3_state_t *prompt_hash;
    int hashed; // tokens
};

record_store *history_open(const char *state_folder, uint64_t fingerprint) {
    return record_store_open(&(record_store_options){
        .name = "history",
        .version = HISTORY_VERSION,
        .max_bytes = HISTORY_BYTES,
        .max_age_seconds = (int64_t)HISTORY_DAYS * 24 * 3600,
        .state_folder = state_folder,
        .fingerprint = fingerprint,
    });
}

static uint64_t hash_span(span text, uint64_t seed) {
    return XXH3_64bits_withSeed(text.text, text.length, seed);
}

// Equal for values that json_equal takes as equal.
static uint64_t hash_value(const json *value, uint64_t seed) {
    seed += value->type;
    int64_t whole;
    double real;
    if (json_to_int64(value, &whole))
        return XXH3_64bits_withSeed(&whole, sizeof whole, seed);
    if (!json_is_whole(value) && json_to_double(value, &real))
        return XXH3_64bits_withSeed(&real, sizeof real, ~seed);
    if (value->type == JSON_NUMBER || value->type == JSON_STRING)
        return hash_span((span){value->text, value->length}, seed);
    uint64_t sum = value->type == JSON_BOOLEAN && value->boolean;
    JSON_FOR_EACH (item, value) {
        if (value->type == JSON_OBJECT)
            sum += hash_value(item, hash_span((span){item->key, item->key_length}, 0));
        else
            sum = hash_value(item, sum);
    }
    return XXH3_64bits_withSeed(&sum, sizeof sum, seed);
}

static uint64_t hash_meaning(const history_reply *reply) {
    uint64_t hash = hash_span(reply->content, 0);
    for (int i = 0; i < reply->call_count; i++) {
        span written = span_of(&reply->calls[i].arguments);
        if (!written.length)
            written = (span){"{}", 2};
        json *arguments = json_parse(written.text, written.length, NULL, NULL);
        hash = hash_span(span_of(&reply->calls[i].name), hash);
        hash = arguments ? hash_value(arguments, hash) : hash_span(written, hash);
        json_free(arguments);
    }
    return hash;
}

history_cursor *history_cursor_open(const chat_model *model, uint64_t scope) {
    history_cursor *cursor = allocate(1, sizeof *cursor);
    cursor->model = model;
    cursor->prompt_hash = XXH3_createState();
    if (!cursor->prompt_hash)
        abort();
    XXH3_64bits_reset(cursor->prompt_hash);
    XXH3_64bits_update(cursor->prompt_hash, &scope, sizeof scope);
    return cursor;
}

void history_cursor_close(history_cursor *cursor) {
    if (!cursor)
        return;
    XXH3_freeState(cursor->prompt_hash);
    free(cursor);
}

static void make_key(history_cursor *cursor, const int32_t *prompt, int count, const history_reply *reply,
                     char key[RECORD_KEY_SIZE]) {
    XXH3_64bits_update(cursor->prompt_hash, prompt + cursor->hashed,
                       (size_t)(count - cursor->hashed) * sizeof *prompt);
    cursor->hashed = count;
    snprintf(key, RECORD_KEY_SIZE, "%016" PRIx64 "%016" PRIx64,
             (uint64_t)XXH3_64bits_digest(cursor->prompt_hash), hash_meaning(reply));
}

// Reads the variant at `*at` and moves past it.
static bool next_variant(const buffer *record, size_t *at, variant *head, span *tokens) {
    if (record->length - *at < sizeof *head)
        return false;
    memcpy(head, record->data + *at, sizeof *head);
    *at += sizeof *head;
    if (head->token_count > (record->length - *at) / sizeof(int32_t))
        return false;
    *tokens = (span){record->data + *at, head->token_count * sizeof(int32_t)};
    *at += tokens->length;
    return true;
}

static bool append_tokens(const chat_model *model, span tokens, token_list *prompt) {
    int count_before = prompt->count;
    for (size_t at = 0; at < tokens.length; at += sizeof(int32_t)) {
        int32_t token;
        memcpy(&token, tokens.text + at, sizeof token);
        if (token < 0 || token >= tok_count(model->tok)) {
            prompt->count = count_before;
            return false;
        }
        token_list_push(prompt, token);
    }
    return true;
}

bool history_recall(history_cursor *cursor, const history_reply *reply, token_list *prompt) {
    char key[RECORD_KEY_SIZE];
    make_key(cursor, prompt->ids, prompt->count, reply, key);
    buffer record = {0};
    record_store_get(cursor->model->history, key, &record);

    uint64_t reasoning_hash = hash_span(reply->reasoning, 0);
    variant head;
    span tokens, best = {"", 0};
    for (size_t at = 0; next_variant(&record, &at, &head, &tokens);) {
        if (head.reasoning_hash == reasoning_hash) {
            best = tokens;
            break;
        }
        if (!best.length && (!reply->reasoning.length || head.last_piece_hash == reasoning_hash))
            best = tokens;
    }
    bool found = best.length && append_tokens(cursor->model, best, prompt);
    buffer_free(&record);
    return found;
}

// The reply as a faithful client would send it back.
static chat_message message_from_reply(const chat_reply *reply) {
    chat_message message = {.role = CHAT_ASSISTANT};
    chat_reply_join(reply, CHAT_PART_REASONING, &message.reasoning);
    chat_reply_join(reply, CHAT_PART_TEXT, &message.content);
    for (int i = 0; i < reply->part_count; i++) {
        const chat_part *part = &reply->parts[i];
        if (part->kind != CHAT_PART_CALL)
            continue;
        chat_call *call = chat_add_call(&message);
        buffer_append_string(&call->name, part->name);
        if (part->tool && part->tool->freeform)
            chat_set_freeform_input(call, part->text.data, part->text.length);
        else
            buffer_append(&call->arguments, part->text.data, part->text.length);
    }
    return message;
}

void history_remember(const chat_model *model, const chat_request *request, const chat_reply *reply,
                      const token_list *output, size_t last_piece) {
    chat_message message = message_from_reply(reply);
    history_reply meaning = {span_trim(span_of(&message.reasoning)), span_trim(span_of(&message.content)),
                             message.calls, message.call_count};
    const token_list *prompt = &request->prompts[0];
    int start = request->layout->reply_start;
    char key[RECORD_KEY_SIZE];
    history_cursor *cursor = history_cursor_open(model, request->scope);
    make_key(cursor, prompt->ids, start, &meaning, key);
    history_cursor_close(cursor);

    span piece = {message.reasoning.data + message.reasoning.length - last_piece, last_piece};
    variant newest = {hash_span(meaning.reasoning, 0), hash_span(span_trim(piece), 0),
                      (uint64_t)(prompt->count - start + output->count)};
    buffer record = {0}, before = {0};
    buffer_append(&record, &newest, sizeof newest);
    buffer_append(&record, prompt->ids + start, (size_t)(prompt->count - start) * sizeof(int32_t));
    if (output->count)
        buffer_append(&record, output->ids, (size_t)output->count * sizeof(int32_t));

    record_store_get(model->history, key, &before);
    variant older;
    span tokens;
    size_t at = 0;
    for (int kept = 1; kept < MAX_VARIANTS && next_variant(&before, &at, &older, &tokens);) {
        if (older.reasoning_hash == newest.reasoning_hash)
            continue;
        buffer_append(&record, &older, sizeof older);
        buffer_append(&record, tokens.text, tokens.length);
        kept++;
    }
    record_store_put(model->history, key, record.data, record.length);
    buffer_free(&before);
    buffer_free(&record);
    chat_message_free(&message);
}
