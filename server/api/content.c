#include "server/api/content.h"

#include <stdio.h>

#include "server/api/tools.h"

enum { LONGEST_SHOWN_CODE = 512 }; // bytes; see is_encoded_data

chat_role read_role(reader *r, const json *message) {
    const json *role = required(r, message, "role", JSON_STRING);
    if (json_is_string(role, "system") || json_is_string(role, "developer"))
        return CHAT_SYSTEM;
    if (json_is_string(role, "assistant"))
        return CHAT_ASSISTANT;
    if (json_is_string(role, "tool") || json_is_string(role, "function"))
        return CHAT_TOOL;
    if (!json_is_string(role, "user"))
        reject(r, "role", "must be system, developer, user, assistant or tool");
    return CHAT_USER;
}

void begin_line(buffer *out) {
    if (out->length && out->data[out->length - 1] != '\n')
        buffer_append_string(out, "\n");
}

// A generated image or an encrypted result would fill the context, and mean nothing to the model.
static bool is_encoded_data(const json *value) {
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_=";
    return value->type == JSON_STRING && value->length > LONGEST_SHOWN_CODE &&
           (strncmp(value->text, "data:", strlen("data:")) == 0 ||
            strspn(value->text, base64) == value->length);
}

static void put_readable(json_writer *writer, const json *value) {
    bool is_object = value->type == JSON_OBJECT;
    if (is_encoded_data(value)) {
        json_put_string(writer, NULL, "(encoded data)");
    } else if (!value->count) {
        json_put_value(writer, NULL, value);
    } else {
        (is_object ? json_begin_object : json_begin_array)(writer, NULL);
        JSON_FOR_EACH (item, value) {
            if (json_key_is(item, "cache_control")) // clients move it with every turn
                continue;
            if (is_object)
                json_put_key(writer, item->key, item->key_length);
            put_readable(writer, item);
        }
        (is_object ? json_end_object : json_end_array)(writer);
    }
}

static void put_unknown(reader *r, const json *value, const json *type, buffer *out) {
    put_readable(&(json_writer){.out = out, .style = JSON_PYTHON}, value);
    if (!r->unknown_parts++)
        snprintf(r->unknown_type, sizeof r->unknown_type, "%s", string_span(type).text);
}

void show_unknown(reader *r, const json *part, buffer *out) {
    begin_line(out);
    put_unknown(r, part, json_get(part, "type"), out);
    begin_line(out);
}

static bool is_text_type(const json *type) {
    return json_is_string(type, "text") || json_is_string(type, "input_text") ||
           json_is_string(type, "output_text");
}

// What was accepted and stored once must stay readable, so only new content is checked for mistakes.
void read_content_part(reader *r, const json *part, buffer *out) {
    const json *type = json_get(part, "type");
    bool is_new = !r->in_stored_items;
    if (part->type == JSON_STRING) {
        append_string(out, part);
    } else if (part->type != JSON_OBJECT) {
        reject(r, "", "must be an object");
    } else if (is_attachment(part)) {
        read_attachment(r, part, out);
    } else if (is_text_type(type) || (!type && json_get(part, "text"))) {
        append_string(out, (is_new ? required : optional)(r, part, "text", JSON_STRING));
    } else if (json_is_string(type, "refusal")) {
        append_string(out, optional(r, part, "refusal", JSON_STRING));
    } else if (is_new && (json_is_string(type, "tool_use") || json_is_string(type, "tool_result"))) {
        reject(r, "type", "is '%s', which only /v1/messages takes, in %s message", json_string(type),
               json_is_string(type, "tool_use") ? "an assistant's" : "a user's");
    } else {
        show_unknown(r, part, out);
    }
}

void read_content(reader *r, const json *object, const char *key, buffer *out) {
    const json *content = json_get(object, key);
    if (!content || content->type == JSON_STRING)
        append_string(out, content);
    else if (content->type != JSON_ARRAY)
        reject(r, key, "must be a string or an array of parts");
    for (int i = 0; i < json_count(content) && !r->failed; i++) {
        size_t mark = reader_enter(r, key, i);
        read_content_part(r, &content->items[i], out);
        reader_leave(r, mark);
    }
}

void require_content(reader *r, const json *message) {
    if (!json_get(message, "content") && !r->in_stored_items)
        reject(r, "content", "is required");
}

static bool is_tool_reference(const json *item) {
    return json_is_string(json_get(item, "type"), "tool_reference") &&
           json_is(json_get(item, "tool_name"), JSON_STRING);
}

// A row of data may have a "type" or a "text" too, so a part must have more than that in common with one.
static bool is_readable_part(const json *item) {
    const json *type = json_get(item, "type");
    return (is_attachment(item) && has_attached_data(item)) || is_tool_reference(item) ||
           (json_get(item, "text") && (type ? is_text_type(type) : json_count(item) == 1));
}

// Blocks of unknown type, alone or in a list, or else a function's own data.
static void put_result_data(reader *r, const json *value, buffer *out) {
    const json *type = json_get(value->type == JSON_ARRAY ? json_at(value, 0) : value, "type");
    if (json_is(type, JSON_STRING))
        put_unknown(r, value, type, out);
    else
        json_write(out, value, JSON_PYTHON);
}

// Each part begins a line: two results "12" and "34" must not read as 1234.
static void read_result_part(reader *r, const json *item, buffer *out) {
    begin_line(out);
    if (is_tool_reference(item))
        offer_named_tool(r, NULL, json_get(item, "tool_name"));
    else if (item->type == JSON_STRING || is_readable_part(item))
        read_content_part(r, item, out);
    else
        put_result_data(r, item, out);
}

// Callers also pass a function's return value without serialising it. The model is shown that as JSON.
void read_tool_result(reader *r, const json *result, const char *key, const json *call_id) {
    chat_message *message = chat_add_message(r->request, CHAT_TOOL);
    append_string(&message->call_id, call_id);
    buffer *out = &message->content;
    const json *status = json_get(result, "status"), *value = json_get(result, key);
    if (!value) // under the name that another API gives it
        value = json_get(result, strcmp(key, "content") == 0 ? "output" : "content");
    if (json_is_true(json_get(result, "is_error")) || json_is_string(status, "failed"))
        buffer_append_string(out, "[The call ended with an error.]\n");
    else if (json_is_string(status, "running"))
        buffer_append_string(out, "[The call is still running.]\n");

    bool is_list = json_is(value, JSON_ARRAY), has_parts = is_list && !value->count;
    for (int i = 0; is_list && i < value->count; i++)
        has_parts |= is_readable_part(&value->items[i]);
    if (!value || value->type == JSON_STRING)
        append_string(out, value);
    else if (is_attachment(value) && has_attached_data(value))
        read_attachment(r, value, out);
    else if (!has_parts && is_list)
        put_result_data(r, value, out);
    else if (!has_parts)
        json_write(out, value, JSON_PYTHON);
    for (int i = 0; has_parts && i < value->count && !r->failed; i++) {
        size_t mark = reader_enter(r, key, i);
        read_result_part(r, &value->items[i], out);
        reader_leave(r, mark);
    }
}

void read_arguments(const json *arguments, chat_call *call) {
    if (!arguments || arguments->type == JSON_STRING)
        append_string(&call->arguments, arguments);
    else
        json_write(&call->arguments, arguments, JSON_COMPACT);
}

void read_call_input(const json *holder, bool freeform, chat_call *call) {
    span input = string_span(json_get(holder, "input"));
    if (freeform)
        chat_set_freeform_input(call, input.text, input.length);
    else
        read_arguments(json_get(holder, "arguments"), call);
}
