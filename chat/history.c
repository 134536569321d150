#include "chat/history.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/memory.h"
#include "chat/array.h"

enum { HISTORY_BYTES = 128 << 20, MAX_VARIANTS = 8, HASH_DIGITS = 16 };

// Replies to one prompt that mean the same, and differ only in their reasoning, are *variants*. Each has a
// record, so that it can be erased or kept from the disk alone. Its key is the scope, the hashes of the
// prompt and of the meaning, and one digit for its place. The record is a variant_origin, a variant_header
// and the tokens.
//
// In the first format, the key was only the two hashes, and the record held every variant's header and
// tokens, newest first. Those records are still read.
typedef struct {
    uint64_t owner;  // as in qw_retention, or 0
    uint32_t serial; // higher for a newer variant
    uint32_t memory_only;
} variant_origin;

typedef struct {
    uint64_t reasoning_hash, last_piece_hash;
    uint64_t token_count;
} variant_header;

typedef struct {
    variant_origin origin;
    variant_header header;
    span tokens;
} variant;

// Where the variants of a reply are filed.
typedef struct {
    uint64_t scope, prompt_hash, meaning_hash;
} reply_address;

enum { FIRST_FORMAT_PLACE = MAX_VARIANTS };

struct history_cursor {
    const chat_model *model;
    uint64_t scope;
    const chat_layout *layout;
    qw_retention *retention;
    XXH3_state_t *prompt_hash;
    int hashed; // tokens
};

record_store *history_open(const char *state_folder, uint64_t fingerprint) {
    return record_store_open(&(record_store_options){
        .name = HISTORY_FOLDER,
        .max_bytes = HISTORY_BYTES,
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

history_cursor *history_cursor_open(const chat_model *model, uint64_t scope, const chat_layout *layout,
                                    qw_retention *retention) {
    history_cursor *cursor = allocate(1, sizeof *cursor);
    *cursor = (history_cursor){.model = model, .scope = scope, .layout = layout, .retention = retention};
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

static reply_address find_address(history_cursor *cursor, const int32_t *prompt, int count,
                                  const history_reply *reply) {
    if (count) // `prompt` is NULL if a reply opens the conversation
        XXH3_64bits_update(cursor->prompt_hash, prompt + cursor->hashed,
                           (size_t)(count - cursor->hashed) * sizeof *prompt);
    cursor->hashed = count;
    // Pictures of one size have the same tokens, but reasoning about one must not be recalled for another.
    uint64_t hash = XXH3_64bits_digest(cursor->prompt_hash);
    const chat_layout *layout = cursor->layout;
    for (int i = 0; i < layout->picture_count && layout->pictures[i].position < count; i++)
        hash = XXH3_64bits_withSeed(layout->pictures[i].hash, sizeof layout->pictures[i].hash, hash);
    return (reply_address){cursor->scope, hash, hash_meaning(reply)};
}

static void make_key(const reply_address *address, int place, char key[RECORD_KEY_SIZE]) {
    if (place == FIRST_FORMAT_PLACE)
        snprintf(key, RECORD_KEY_SIZE, "%016" PRIx64 "%016" PRIx64, address->prompt_hash,
                 address->meaning_hash);
    else
        snprintf(key, RECORD_KEY_SIZE, "%016" PRIx64 "%016" PRIx64 "%016" PRIx64 "%d", address->scope,
                 address->prompt_hash, address->meaning_hash, place);
}

static uint64_t owner_by_content(uint64_t meaning_hash, uint64_t reasoning_hash) {
    return (meaning_hash ^ reasoning_hash) | 1;
}

uint64_t history_first_format_owner(const history_reply *reply) {
    return owner_by_content(hash_meaning(reply), hash_span(reply->reasoning, 0));
}

static bool take_bytes(span *rest, void *out, size_t length) {
    if (rest->length < length)
        return false;
    memcpy(out, rest->text, length);
    *rest = (span){rest->text + length, rest->length - length};
    return true;
}

// Takes the next variant off the front of a record. A record of another kind, such as a tool list's, has
// none.
static bool next_variant(const char *key, span *rest, variant *out) {
    bool is_first_format = strlen(key) == 2 * HASH_DIGITS;
    *out = (variant){0};
    if (!is_first_format &&
        (strlen(key) != 3 * HASH_DIGITS + 1 || !take_bytes(rest, &out->origin, sizeof out->origin)))
        return false;
    if (!take_bytes(rest, &out->header, sizeof out->header) ||
        out->header.token_count > rest->length / sizeof(int32_t))
        return false;
    if (is_first_format)
        out->origin.owner =
            owner_by_content(strtoull(key + HASH_DIGITS, NULL, 16), out->header.reasoning_hash);
    out->tokens = (span){rest->text, out->header.token_count * sizeof(int32_t)};
    *rest = (span){rest->text + out->tokens.length, rest->length - out->tokens.length};
    return true;
}

static bool is_owned_by(const char *key, span record, const void *owner) {
    for (variant each; next_variant(key, &record, &each);)
        if (each.origin.owner == *(const uint64_t *)owner)
            return true;
    return false;
}

bool history_erase(record_store *history, uint64_t owner, qw_error *error) {
    return record_store_erase(history, is_owned_by, &owner, error);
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

typedef enum { FITS_NOT, FITS_LOOSELY, FITS_EXACTLY } variant_fit;

static variant_fit judge(const variant *candidate, const history_reply *reply, uint64_t reasoning_hash) {
    if (candidate->header.reasoning_hash == reasoning_hash)
        return FITS_EXACTLY;
    return !reply->reasoning.length || candidate->header.last_piece_hash == reasoning_hash ? FITS_LOOSELY
                                                                                           : FITS_NOT;
}

// The prompt now holds text that the client may not have sent, which stays under the rules of its own turn.
static void inherit_retention(qw_retention *retention, const variant_origin *origin) {
    retention->memory_only |= origin->memory_only != 0;
    if (!origin->owner)
        return;
    uint64_t *owners = (uint64_t *)retention->owners;
    *ARRAY_ADD(owners, retention->owner_count) = origin->owner;
    retention->owners = owners;
}

bool history_recall(history_cursor *cursor, const history_reply *reply, token_list *prompt) {
    reply_address address = find_address(cursor, prompt->ids, prompt->count, reply);
    uint64_t reasoning_hash = hash_span(reply->reasoning, 0);
    buffer records[FIRST_FORMAT_PLACE + 1] = {0};
    variant best = {0};
    variant_fit best_fit = FITS_NOT;
    for (int place = 0; place <= FIRST_FORMAT_PLACE; place++) {
        char key[RECORD_KEY_SIZE];
        make_key(&address, place, key);
        record_store_get(cursor->model->history, key, &records[place]);
        span rest = span_of(&records[place]);
        for (variant each; next_variant(key, &rest, &each);) {
            variant_fit fit = judge(&each, reply, reasoning_hash);
            if (fit > best_fit || (fit == best_fit && each.origin.serial > best.origin.serial)) {
                best = each;
                best_fit = fit;
            }
        }
    }
    bool found =
        best_fit != FITS_NOT && best.tokens.length && append_tokens(cursor->model, best.tokens, prompt);
    if (found)
        inherit_retention(cursor->retention, &best.origin);
    for (size_t place = 0; place < COUNT_OF(records); place++)
        buffer_free(&records[place]);
    return found;
}

history_reply history_reply_of(const chat_message *message) {
    return (history_reply){span_trim(span_of(&message->reasoning)), span_trim(span_of(&message->content)),
                           message->calls, message->call_count};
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

// A new variant takes the place of its twin, or else a free one, or else that of the oldest. Gives it its
// serial.
static int choose_place(record_store *history, const reply_address *address, variant *added) {
    int chosen = 0, twin = -1;
    uint32_t oldest_serial = UINT32_MAX, newest_serial = 0;
    for (int place = 0; place < MAX_VARIANTS; place++) {
        char key[RECORD_KEY_SIZE];
        make_key(address, place, key);
        buffer record = {0};
        record_store_get(history, key, &record);
        span rest = span_of(&record);
        variant there; // a free place has serial 0
        if (next_variant(key, &rest, &there) && there.header.reasoning_hash == added->header.reasoning_hash &&
            there.origin.memory_only == added->origin.memory_only)
            twin = place;
        if (there.origin.serial < oldest_serial) {
            oldest_serial = there.origin.serial;
            chosen = place;
        }
        if (there.origin.serial > newest_serial)
            newest_serial = there.origin.serial;
        buffer_free(&record);
    }
    added->origin.serial = newest_serial + 1;
    return twin >= 0 ? twin : chosen;
}

void history_remember(const chat_model *model, const chat_request *request, const chat_reply *reply,
                      const token_list *output, size_t last_piece) {
    chat_message message = message_from_reply(reply);
    history_reply meaning = history_reply_of(&message);
    const token_list *prompt = &request->prompts[0];
    int start = request->layout->reply_start;
    history_cursor *cursor = history_cursor_open(model, request->scope, request->layout, NULL);
    reply_address address = find_address(cursor, prompt->ids, start, &meaning);
    history_cursor_close(cursor);

    span piece = {span_of(&message.reasoning).text + message.reasoning.length - last_piece, last_piece};
    variant added = {
        .origin = {.owner = request->owner, .memory_only = request->retention.memory_only},
        .header = {hash_span(meaning.reasoning, 0), hash_span(span_trim(piece), 0),
                   (uint64_t)(prompt->count - start + output->count)},
    };
    char key[RECORD_KEY_SIZE];
    make_key(&address, choose_place(model->history, &address, &added), key);

    buffer record = {0};
    buffer_append(&record, &added.origin, sizeof added.origin);
    buffer_append(&record, &added.header, sizeof added.header);
    buffer_append(&record, prompt->ids + start, (size_t)(prompt->count - start) * sizeof(int32_t));
    if (output->count)
        buffer_append(&record, output->ids, (size_t)output->count * sizeof(int32_t));
    record_store_put(model->history,
                     &(new_record){key, span_of(&record), .memory_only = request->retention.memory_only}, 1);
    buffer_free(&record);
    chat_message_free(&message);
}
