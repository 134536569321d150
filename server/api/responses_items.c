// One item of a Responses conversation. A run of reasoning, assistant text and calls is one assistant turn.
#include "server/api/fields.h"

static chat_message *assistant_turn(chat_request *request) {
    chat_message *last = request->message_count ? &request->messages[request->message_count - 1] : NULL;
    return last && last->role == CHAT_ASSISTANT ? last : chat_add_message(request, CHAT_ASSISTANT);
}

static void read_message(reader *r, const json *item) {
    chat_role role = read_role(r, item);
    chat_message *message =
        role == CHAT_ASSISTANT ? assistant_turn(r->request) : chat_add_message(r->request, role);
    if (message->content.length && !message->call_count)
        buffer_append_string(&message->content, "\n\n");
    read_content(r, item, "content", &message->content);
}

static void read_reasoning(reader *r, const json *item) {
    chat_message *turn = assistant_turn(r->request);
    if (turn->content.length || turn->call_count)
        turn = chat_add_message(r->request, CHAT_ASSISTANT);
    const json *content = optional(r, item, "content", JSON_ARRAY);
    JSON_FOR_EACH (part, json_count(content) ? content : optional(r, item, "summary", JSON_ARRAY)) {
        if (turn->reasoning.length)
            buffer_append_string(&turn->reasoning, "\n\n");
        append_string(&turn->reasoning, json_get(part, "text"));
    }
}

static void read_call(reader *r, const json *item, bool freeform) {
    chat_call *call = chat_add_call(assistant_turn(r->request));
    append_string(&call->id, json_get(item, "call_id"));
    append_tool_name(&call->name, json_get(item, "namespace"), required(r, item, "name", JSON_STRING));
    read_call_input(item, freeform, call);
}

static void read_result(reader *r, const json *item) {
    chat_message *result = chat_add_message(r->request, CHAT_TOOL);
    append_string(&result->call_id, json_get(item, "call_id"));
    read_tool_result(r, item, "output", &result->content);
}

// Items of other types, such as the traces of hosted tools, mean nothing to this model.
void read_response_item(reader *r, const json *item) {
    const json *type = optional(r, item, "type", JSON_STRING);
    if (!type || json_is_string(type, "message"))
        read_message(r, item);
    else if (json_is_string(type, "reasoning"))
        read_reasoning(r, item);
    else if (json_is_string(type, "function_call") || json_is_string(type, "custom_tool_call"))
        read_call(r, item, json_is_string(type, "custom_tool_call"));
    else if (json_is_string(type, "function_call_output") || json_is_string(type, "custom_tool_call_output"))
        read_result(r, item);
}
