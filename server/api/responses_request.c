// The input of POST /v1/responses, with the stored responses and items that it refers to.
#include "server/api/fields.h"
#include "server/api/responses.h"

enum { MAX_LOADED_BYTES = 256 << 20 }; // from the store, for one request

typedef struct {
    reader *r;
    json_writer items;
    size_t loaded_bytes;
} input_reader;

static void read_item(input_reader *input, const json *item) {
    read_response_item(input->r, item);
    json_put_value(&input->items, NULL, item);
}

static json *load(input_reader *input, const json *id, stored_kind kind) {
    buffer text = {0};
    buffer_append_string(&text, "[");
    bool found = load_stored(input->r->call, id->text, kind, &text);
    buffer_append_string(&text, "]");
    json *stored = NULL;
    input->loaded_bytes += text.length;
    json_limits limits = {
        .bytes = MAX_LOADED_BYTES, .depth = JSON_MAX_DEPTH + 2, .nodes = JSON_MAX_NODES * 2};
    if (input->loaded_bytes > MAX_LOADED_BYTES)
        reject(input->r, "", "refers to more than %d MiB of stored responses", MAX_LOADED_BYTES >> 20);
    else if (found)
        stored = json_parse(text.data, text.length, &limits, NULL);
    buffer_free(&text);
    return stored;
}

static void not_stored(reader *r, int status, const char *code, const char *param, const char *what,
                       const json *id) {
    if (!r->failed)
        api_fail(r->error, status, code, param,
                 "%s with id '%.100s' not found. It may have expired, or have been made with 'store' false.",
                 what, id->text);
    r->failed = true;
}

static void read_previous_response(input_reader *input, const json *id) {
    json *items = load(input, id, STORED_INPUT), *response = load(input, id, STORED_RESPONSE);
    if (!items || !json_equal(json_get(json_at(response, 0), "id"), id))
        not_stored(input->r, 400, "previous_response_not_found", "previous_response_id", "Previous response",
                   id);
    JSON_FOR_EACH (item, items)
        read_item(input, item);
    JSON_FOR_EACH (item, json_get(json_at(response, 0), "output"))
        read_item(input, item);
    json_free(items);
    json_free(response);
}

static void read_reference(input_reader *input, const json *id) {
    json *response = load(input, id, STORED_RESPONSE);
    const json *found = NULL;
    JSON_FOR_EACH (item, json_get(json_at(response, 0), "output"))
        if (json_equal(json_get(item, "id"), id))
            found = item;
    if (found)
        read_item(input, found);
    else
        not_stored(input->r, 404, "not_found", "input", "Item", id);
    json_free(response);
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

void read_response_input(reader *r, buffer *items) {
    input_reader input = {.r = r, .items = {.out = items}};
    if (json_get(r->body, "conversation"))
        reject(r, "conversation", "is not supported; use 'previous_response_id'");
    const json *instructions = optional(r, r->body, "instructions", JSON_STRING);
    if (string_span(instructions).length)
        append_string(&chat_add_message(r->request, CHAT_SYSTEM)->content, instructions);
    const json *previous = optional(r, r->body, "previous_response_id", JSON_STRING);
    if (previous)
        read_previous_response(&input, previous);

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
    if (!r->request->message_count)
        reject(r, "input", "is required");
}
