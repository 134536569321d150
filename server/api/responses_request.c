// The input of POST /v1/responses, with the stored responses and items that it refers to.
#include <pthread.h>

#include "server/api/fields.h"
#include "server/api/responses.h"

enum {
    // Every request reads its whole stored conversation, which may hold far more than the context shows.
    MAX_CONVERSATION_VALUES = 2 * JSON_MAX_NODES,
    MAX_CONVERSATION_TEXT_BYTES = 32 << 20,
    LARGE_STORED_BYTES = 1 << 20,
    MAX_SEARCHED_BYTES = 128 << 20, // of the stored responses in which one request's references are looked up
    MAX_REFERENCED_BYTES = 32 << 20, // of the items that they stand for
};

// A small body can name a large stored turn, whose parse takes many times its size. One of those runs at a
// time.
static pthread_mutex_t large_parse_lock = PTHREAD_MUTEX_INITIALIZER;

typedef struct {
    reader *r;
    json_writer items; // of this turn
    json *searched;    // the response of the last reference, as the next is likely to be in it too
    size_t searched_bytes, referenced_bytes;
    int stored_values; // in the turns before
} input_reader;

static void read_item(input_reader *input, const json *item) {
    read_response_item(input->r, item);
    json_put_value(&input->items, NULL, item);
}

static void read_stored_item(reader *r, const json *item) {
    r->in_stored_items = true;
    read_response_item(r, item);
    r->in_stored_items = false;
}

static void not_stored(reader *r, int status, const char *code, const char *param, const char *what,
                       const json *id) {
    if (!r->failed)
        api_fail(r->error, status, code, param,
                 "%s with id '%.100s' not found. It may have expired, or have been made with 'store' false.",
                 what, id->text);
    r->failed = true;
}

static int count_values(const json *value) {
    int count = 1;
    JSON_FOR_EACH (item, value)
        count += count_values(item);
    return count;
}

static size_t count_text_bytes(const chat_request *request) {
    size_t bytes = 0;
    for (int m = 0; m < request->message_count; m++) {
        const chat_message *message = &request->messages[m];
        bytes += message->content.length + message->reasoning.length;
        for (int c = 0; c < message->call_count; c++)
            bytes += message->calls[c].name.length + message->calls[c].arguments.length;
    }
    return bytes;
}

static void reject_conversation(reader *r, int limit, const char *unit) {
    reject(r, "previous_response_id", "names a conversation of more than %d %s; start a new one", limit,
           unit);
}

static void read_stored_turn(void *user, span items, uint64_t owner) {
    input_reader *input = user;
    reader *r = input->r;
    if (r->failed)
        return;
    chat_add_owner(r->request, owner);
    bool is_large = items.length > LARGE_STORED_BYTES;
    if (is_large)
        pthread_mutex_lock(&large_parse_lock);
    buffer list = {0};
    buffer_append_string(&list, "[");
    buffer_append(&list, items.text, items.length);
    buffer_append_string(&list, "]");
    qw_error cause;
    json *parsed = parse_stored(&list, &cause);
    if (!parsed)
        reject(r, "previous_response_id", "names a conversation that cannot be read: %s", cause.message);
    input->stored_values += count_values(parsed);
    if (input->stored_values > MAX_CONVERSATION_VALUES)
        reject_conversation(r, MAX_CONVERSATION_VALUES, "JSON values");
    JSON_FOR_EACH (item, r->failed ? NULL : parsed)
        read_stored_item(r, item);
    json_free(parsed);
    buffer_free(&list);
    if (is_large)
        pthread_mutex_unlock(&large_parse_lock);
}

static const json *find_output_item(const json *response, const json *id) {
    JSON_FOR_EACH (item, json_get(response, "output"))
        if (json_equal(json_get(item, "id"), id))
            return item;
    return NULL;
}

static const json *find_stored_item(input_reader *input, const json *id) {
    const json *found = find_output_item(input->searched, id);
    buffer text = {0};
    if (!found && load_response(input->r->call, id->text, &text)) {
        input->searched_bytes += text.length;
        json_free(input->searched);
        input->searched = parse_stored(&text, NULL);
        found = find_output_item(input->searched, id);
        chat_add_owner(input->r->request, response_owner(input->r->call, id->text));
    }
    buffer_free(&text);
    return found;
}

static void read_reference(input_reader *input, const json *id) {
    reader *r = input->r;
    const json *item = find_stored_item(input, id);
    if (!item) {
        not_stored(r, 404, "not_found", "input", "Item", id);
        return;
    }
    size_t length_before = input->items.out->length;
    read_stored_item(r, item);
    json_put_value(&input->items, NULL, item);
    input->referenced_bytes += input->items.out->length - length_before;
    if (input->referenced_bytes > MAX_REFERENCED_BYTES)
        reject(r, "", "brings the items referred to above %d MiB", MAX_REFERENCED_BYTES >> 20);
    if (input->searched_bytes > MAX_SEARCHED_BYTES)
        reject(r, "", "brings the stored responses referred to above %d MiB", MAX_SEARCHED_BYTES >> 20);
}

static void read_items(input_reader *input, const json *items) {
    reader *r = input->r;
    for (int i = 0; i < items->count && !r->failed; i++) {
        const json *item = &items->items[i], *type = json_get(item, "type");
        size_t mark = reader_enter(r, "input", i);
        if (item->type != JSON_OBJECT)
            reject(r, "", "must be an object");
        else if (type ? !json_is_string(type, "item_reference")
                      : !json_get(item, "id") || json_get(item, "role"))
            read_item(input, item);
        else if (required(r, item, "id", JSON_STRING))
            read_reference(input, json_get(item, "id"));
        reader_leave(r, mark);
    }
}

void read_response_input(reader *r, response_turn *turn) {
    r->request->owner = response_owner(r->call, r->call->id);
    chat_add_owner(r->request, r->request->owner);
    if (json_get(r->body, "conversation"))
        reject(r, "conversation", "is not supported; use 'previous_response_id'");
    const json *instructions = optional(r, r->body, "instructions", JSON_STRING);
    if (string_span(instructions).length)
        append_string(&chat_add_message(r->request, CHAT_SYSTEM)->content, instructions);
    const json *previous = optional(r, r->body, "previous_response_id", JSON_STRING);
    input_reader input = {.r = r};
    if (previous && !load_conversation(r->call, previous->text, read_stored_turn, &input, turn))
        not_stored(r, 400, "previous_response_not_found", "previous_response_id", "Previous response",
                   previous);
    if (previous && count_text_bytes(r->request) > MAX_CONVERSATION_TEXT_BYTES)
        reject_conversation(r, MAX_CONVERSATION_TEXT_BYTES >> 20, "MiB of text");

    input.items = (json_writer){.out = &turn->items, .after_value = turn->items.length > 0};
    const json *given = json_get(r->body, "input");
    if (json_is(given, JSON_STRING)) {
        append_string(&chat_add_message(r->request, CHAT_USER)->content, given);
        json_begin_object(&input.items, NULL);
        json_put_string(&input.items, "role", "user");
        json_put_value(&input.items, "content", given);
        json_end_object(&input.items);
    } else if (json_is(given, JSON_ARRAY)) {
        read_items(&input, given);
    } else if (given) {
        reject(r, "input", "must be a string or an array of items");
    }
    json_free(input.searched);
    if (!r->request->message_count)
        reject(r, "input", "is required");
}
