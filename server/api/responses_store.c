// Stored responses, and GET and DELETE /v1/responses/ID.
//
// A response has two records. One is the response object. Its parent is the other, the *turn*: the response's
// own input and output items. A turn's parent is the turn before it, so a conversation is stored once however
// long it grows, and deleting a response leaves its turn only while a later one needs it.
//
// In the first format the object had no parent, and a record beside it held the whole conversation's input.
#include "server/responses_store.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/log.h"
#include "base/memory.h"
#include "chat/history.h"
#include "server/api/api.h"
#include "server/api/content.h"
#include "server/api/responses.h"
#include "server/api/tools.h"

enum { STORE_BYTES = 256 << 20, SCOPE_DIGITS = 16, ID_DIGITS = 24, NAME_DIGITS = SCOPE_DIGITS + ID_DIGITS };

typedef enum { RECORD_OF_OBJECT, RECORD_OF_FIRST_FORMAT_INPUT, RECORD_OF_TURN } record_kind;

response_store *response_store_open(const response_store_options *options) {
    response_store *store = allocate(1, sizeof *store);
    store->options = *options;
    store->records = record_store_open(&(record_store_options){
        .name = RESPONSES_FOLDER,
        .max_bytes = STORE_BYTES,
        .state_folder = options->state_folder,
        .fingerprint = options->fingerprint,
    });
    return store;
}

void response_store_close(response_store *store) {
    record_store_close(store->records);
    free(store);
}

static record_store *records_of(const api_call *call) {
    return call->service->responses->records;
}

// Ids and keys

static const char *digits_of(const char *id) {
    const char *separator = strchr(id, '_'), *digits = separator ? separator + 1 : id;
    return strspn(digits, "0123456789abcdef") == ID_DIGITS ? digits : NULL;
}

static bool is_response_id(const char *id) {
    return strncmp(id, "resp_", strlen("resp_")) == 0 && strlen(id) == strlen("resp_") + ID_DIGITS &&
           digits_of(id);
}

// The scope is part of the key, so one API key's responses do not exist for another.
static void make_key(const api_call *call, const char *id, record_kind kind, char key[RECORD_KEY_SIZE]) {
    snprintf(key, RECORD_KEY_SIZE, "%016" PRIx64 "%.*s%d", call->scope, ID_DIGITS, digits_of(id), (int)kind);
}

static uint64_t owner_of_key(const char *key) {
    return XXH3_64bits(key, NAME_DIGITS) | 1; // never QW_EVERY_OWNER
}

uint64_t response_owner(const api_call *call, const char *id) {
    char key[RECORD_KEY_SIZE];
    make_key(call, id, RECORD_OF_OBJECT, key);
    return owner_of_key(key);
}

// Storing

void store_response(const api_call *call, const buffer *response, const response_turn *turn) {
    char turn_key[RECORD_KEY_SIZE], object_key[RECORD_KEY_SIZE];
    make_key(call, call->id, RECORD_OF_TURN, turn_key);
    make_key(call, call->id, RECORD_OF_OBJECT, object_key);
    const new_record records[] = {
        {turn_key, span_of(&turn->items), .parent = turn->previous[0] ? turn->previous : NULL,
         .is_part = true},
        {object_key, span_of(response), .parent = turn_key},
    };
    if (!record_store_put(records_of(call), records, COUNT_OF(records)))
        log_warning("the response is not stored: its conversation is larger than %d MiB", STORE_BYTES >> 20);
}

void response_turn_free(const api_call *call, response_turn *turn) {
    if (turn->previous[0])
        record_store_release(records_of(call), turn->previous);
    buffer_free(&turn->items);
    *turn = (response_turn){0};
}

// Loading

static bool load_record(const api_call *call, const char *id, record_kind kind, buffer *out) {
    char key[RECORD_KEY_SIZE];
    make_key(call, id, kind, key);
    return record_store_get(records_of(call), key, out);
}

bool load_response(const api_call *call, const char *id, buffer *out) {
    return digits_of(id) && load_record(call, id, RECORD_OF_OBJECT, out);
}

json *parse_stored(const buffer *text, qw_error *error) {
    const json_limits limits = {
        .bytes = STORE_BYTES, .depth = JSON_MAX_DEPTH + 2, .nodes = JSON_MAX_NODES * 2};
    return json_parse(text->data, text->length, &limits, error);
}

static json *load_object(const api_call *call, const char *id) {
    buffer text = {0};
    json *response = load_response(call, id, &text) ? parse_stored(&text, NULL) : NULL;
    buffer_free(&text);
    return response;
}

static bool load_first_format_items(const api_call *call, const char *id, buffer *items) {
    json *response = load_object(call, id);
    bool found = response && load_record(call, id, RECORD_OF_FIRST_FORMAT_INPUT, items);
    json_writer writer = {.out = items, .after_value = items->length > 0};
    JSON_FOR_EACH (item, found ? json_get(response, "output") : NULL)
        json_put_value(&writer, NULL, item);
    json_free(response);
    return found;
}

bool load_conversation(const api_call *call, const char *id, stored_turn_reader *read, void *user,
                       response_turn *next) {
    if (!is_response_id(id))
        return false;
    char key[RECORD_KEY_SIZE];
    make_key(call, id, RECORD_OF_OBJECT, key);
    buffer turn_keys = {0};
    if (!record_store_hold_ancestors(records_of(call), key, &turn_keys))
        return false;
    // A conversation of the first format has no turn to point to, so the next one starts with all of its
    // items.
    if (!turn_keys.length) {
        bool found = load_first_format_items(call, id, &next->items);
        if (found)
            read(user, span_of(&next->items), owner_of_key(key));
        return found;
    }
    for (size_t at = 0; at < turn_keys.length; at += RECORD_KEY_SIZE) {
        buffer items = {0};
        memcpy(next->previous, turn_keys.data + at, RECORD_KEY_SIZE);
        record_store_get(records_of(call), next->previous, &items);
        read(user, span_of(&items), owner_of_key(next->previous));
        buffer_free(&items);
    }
    buffer_free(&turn_keys);
    return true;
}

static bool not_found(const api_call *call, api_error *error) {
    return api_fail(error, 404, "not_found", NULL, "Response with id '%.100s' not found.", call->tail);
}

bool get_response(const api_call *call, buffer *out, api_error *error) {
    return (is_response_id(call->tail) && load_response(call, call->tail, out)) || not_found(call, error);
}

// Deleting

// The owner that the history gives the reply of a response, if both are in the first format.
static uint64_t first_format_owner(const json *response) {
    chat_message message = {.role = CHAT_ASSISTANT};
    JSON_FOR_EACH (item, json_get(response, "output")) {
        JSON_FOR_EACH (part, json_get(item, "summary"))
            append_string(&message.reasoning, json_get(part, "text"));
        JSON_FOR_EACH (part, json_get(item, "content"))
            append_string(&message.content, json_get(part, "text"));
        if (json_get(item, "call_id")) {
            chat_call *call = chat_add_call(&message);
            append_tool_name(&call->name, json_get(item, "namespace"), json_get(item, "name"));
            read_call_input(item, json_get(item, "input") != NULL, call);
        }
    }
    history_reply reply = history_reply_of(&message);
    uint64_t owner = history_first_format_owner(&reply);
    chat_message_free(&message);
    return owner;
}

static bool erase_from_caches(const api_service *service, uint64_t owner, qw_error *error) {
    const response_store_options *options = &service->responses->options;
    return (!options->forget_prefixes || options->forget_prefixes(options->user, owner, error)) &&
           history_erase(service->model->history, owner, error);
}

static bool is_of_response(const char *key, span bytes, const void *object_key) {
    (void)bytes;
    return strncmp(key, object_key, NAME_DIGITS) == 0;
}

// The response itself goes last, so a DELETE that fails can be sent again. Its traces are erased even if it
// is not found: it may have been evicted, or cancelled before it was stored.
bool delete_response(const api_call *call, buffer *out, api_error *error) {
    const char *id = call->tail;
    if (!is_response_id(id))
        return not_found(call, error);
    char key[RECORD_KEY_SIZE];
    make_key(call, id, RECORD_OF_OBJECT, key);
    buffer loaded = {0};
    bool found = load_response(call, id, &loaded);
    bool is_first_format = found && !load_record(call, id, RECORD_OF_TURN, &loaded);
    json *response = is_first_format ? load_object(call, id) : NULL;
    qw_error cause;
    bool erased =
        erase_from_caches(call->service, owner_of_key(key), &cause) &&
        (!is_first_format || erase_from_caches(call->service, first_format_owner(response), &cause)) &&
        record_store_erase(records_of(call), is_of_response, key, &cause);
    buffer_free(&loaded);
    json_free(response);
    if (!erased) {
        log_error("%s", cause.message);
        return api_fail(error, 500, "not_deleted", NULL, "Response '%s' could not be deleted: %s", id,
                        cause.message);
    }
    if (!found)
        return not_found(call, error);
    buffer_printf(out, "{\"id\":\"%s\",\"object\":\"response\",\"deleted\":true}", id);
    return true;
}
