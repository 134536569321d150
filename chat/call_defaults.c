#include "chat/call_defaults.h"

#include "chat/span.h"

// Calls and properties are looked up one by one, so more than this many are left as they are.
enum { MOST_COMPARED = 256 };

static bool is_default(const json *property, const json *argument) {
    return json_count(property) <= MOST_COMPARED && !argument->count &&
           json_equal(json_member(property, "default", strlen("default")), argument);
}

// Returns whether it left anything out.
static bool copy_without_defaults(const chat_request *request, const chat_call *call, chat_call *copy) {
    span name = span_of(&call->name), written = span_of(&call->arguments);
    const chat_tool *tool = chat_find_tool(request, name.text, name.length);
    const json *properties = json_get(tool ? tool->parameters : NULL, "properties");
    json *arguments = json_parse(written.text, written.length, NULL, NULL);
    bool changed = false;
    buffer_append(&copy->name, name.text, name.length);
    if (json_is(arguments, JSON_OBJECT) && json_count(properties) <= MOST_COMPARED) {
        json_writer writer = {.out = &copy->arguments};
        json_begin_object(&writer, NULL);
        JSON_FOR_EACH (argument, arguments) {
            const json *property = json_member(properties, argument->key, argument->key_length);
            if (is_default(property, argument)) {
                changed = true;
                continue;
            }
            json_put_key(&writer, argument->key, argument->key_length);
            json_put_value(&writer, NULL, argument);
        }
        json_end_object(&writer);
    } else {
        buffer_append(&copy->arguments, written.text, written.length);
    }
    json_free(arguments);
    return changed;
}

chat_message calls_without_defaults(const chat_request *request, const chat_message *message) {
    chat_message bare = {.role = CHAT_ASSISTANT};
    bool changed = false;
    for (int i = 0; message->call_count <= MOST_COMPARED && i < message->call_count; i++)
        changed |= copy_without_defaults(request, &message->calls[i], chat_add_call(&bare));
    if (changed)
        return bare;
    chat_message_free(&bare);
    return (chat_message){.role = CHAT_ASSISTANT};
}
