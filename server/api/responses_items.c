// One item of a Responses conversation. A run of reasoning, assistant text and calls is one assistant turn.
#include "server/api/content.h"
#include "server/api/fields.h"
#include "server/api/tools.h"

static chat_message *assistant_turn(reader *r) {
    chat_message *last = last_message(r);
    return last && last->role == CHAT_ASSISTANT ? last : chat_add_message(r->request, CHAT_ASSISTANT);
}

static void read_message(reader *r, const json *item) {
    chat_role role = read_role(r, item);
    if (json_count(json_get(item, "tool_calls")) && !r->in_stored_items)
        reject(r, "tool_calls", "belongs to /v1/chat/completions; use items of type 'function_call'");
    if (role == CHAT_TOOL) {
        read_tool_result(r, item, "content", json_get(item, "tool_call_id"));
        return;
    }
    if (role != CHAT_ASSISTANT)
        require_content(r, item);
    chat_message *message = role == CHAT_ASSISTANT ? assistant_turn(r) : chat_add_message(r->request, role);
    if (message->content.length && !message->call_count)
        buffer_append_string(&message->content, "\n\n");
    read_content(r, item, "content", &message->content);
}

static void read_reasoning(reader *r, const json *item) {
    chat_message *turn = assistant_turn(r);
    if (turn->content.length || turn->call_count)
        turn = chat_add_message(r->request, CHAT_ASSISTANT);
    turn->reasoning_restored = r->in_stored_items;
    const json *content = optional(r, item, "content", JSON_ARRAY);
    JSON_FOR_EACH (part, json_count(content) ? content : optional(r, item, "summary", JSON_ARRAY)) {
        if (turn->reasoning.length)
            buffer_append_string(&turn->reasoning, "\n\n");
        append_string(&turn->reasoning, json_get(part, "text"));
    }
}

static const json *call_id_of(const json *item) {
    return json_get(item, json_get(item, "call_id") ? "call_id" : "id");
}

static chat_call *add_call(reader *r, const json *item) {
    chat_call *call = chat_add_call(assistant_turn(r));
    append_string(&call->id, call_id_of(item));
    return call;
}

static void read_call(reader *r, const json *item, bool freeform) {
    chat_call *call = add_call(r, item);
    append_tool_name(&call->name, json_get(item, "namespace"), required(r, item, "name", JSON_STRING));
    read_call_input(item, freeform, call);
}

static void put_shell_output(const json *output, buffer *out) {
    const json *outcome = json_get(output, "outcome");
    append_string(out, json_get(output, "stdout"));
    begin_line(out);
    if (string_span(json_get(output, "stderr")).length)
        buffer_append_string(out, "[stderr]\n");
    append_string(out, json_get(output, "stderr"));
    begin_line(out);
    int64_t code;
    if (json_to_int64(json_get(outcome, "exit_code"), &code))
        buffer_printf(out, "[exit code %lld]\n", (long long)code);
    else if (json_is_string(json_get(outcome, "type"), "timeout"))
        buffer_append_string(out, "[timed out]\n");
}

static void read_builtin_result(reader *r, const json *item) {
    const json *outputs = json_get(item, "output"), *tools = json_get(item, "tools");
    bool is_shell = json_get(json_at(outputs, 0), "outcome") != NULL;
    if (is_shell)
        append_string(&chat_add_message(r->request, CHAT_TOOL)->call_id, call_id_of(item));
    else
        read_tool_result(r, item, "output", call_id_of(item));
    JSON_FOR_EACH (output, is_shell ? outputs : NULL)
        put_shell_output(output, &last_message(r)->content);
    if (json_is(tools, JSON_ARRAY) && !tools->count)
        buffer_append_string(&last_message(r)->content, "[No tools were found.]");
    read_each(r, json_is(tools, JSON_ARRAY) ? tools : NULL, "tools", read_late_tool);
}

static void add_tool(reader *r, const json *change) {
    read_tool_change(r, change, true);
}

static void remove_tool(reader *r, const json *change) {
    read_tool_change(r, change, false);
}

static void update_tools(reader *r, const json *update) {
    chat_add_message(r->request, CHAT_SYSTEM);
    if (json_get(update, "replace"))
        withdraw_all_tools(r);
    read_each(r, optional(r, update, "remove", JSON_ARRAY), "remove", remove_tool);
    read_each(r, optional(r, update, "replace", JSON_ARRAY), "replace", add_tool);
    read_each(r, optional(r, update, "add", JSON_ARRAY), "add", add_tool);
}

static void update_reasoning(reader *r, const json *reasoning) {
    read_effort(r, reasoning, "effort", false);
}

static void update_text(reader *r, const json *text) {
    if (json_get(text, "format"))
        r->request->format = CHAT_FORMAT_TEXT;
    read_inside(r, text, "format", read_format_object);
}

// The traces of hosted tools come here too. Their text is from outside, so it never gets the system's role.
static void read_unknown_item(reader *r, const json *item) {
    buffer *out = &chat_add_message(r->request, CHAT_USER)->content;
    show_unknown(r, item, out);
    const json *output = json_get(item, "output");
    if (json_is_string(json_get(output, "type"), "computer_screenshot"))
        read_picture(r, output, out);
}

void read_response_item(reader *r, const json *item) {
    const json *type = optional(r, item, "type", JSON_STRING);
    const builtin_items *builtin = builtin_items_of(json_string(type));
    if (!type || json_is_string(type, "message")) {
        read_message(r, item);
    } else if (json_is_string(type, "reasoning")) {
        read_reasoning(r, item);
    } else if (json_is_string(type, "function_call") || json_is_string(type, "custom_tool_call")) {
        read_call(r, item, json_is_string(type, "custom_tool_call"));
    } else if (json_is_string(type, "function_call_output") ||
               json_is_string(type, "custom_tool_call_output")) {
        read_tool_result(r, item, "output", json_get(item, "call_id"));
    } else if (builtin && json_is_string(type, builtin->call)) {
        chat_call *call = add_call(r, item);
        buffer_append_string(&call->name, builtin->tool);
        read_builtin_arguments(builtin, item, call);
    } else if (builtin && json_is_string(type, builtin->output)) {
        read_builtin_result(r, item);
    } else if (json_is_string(type, "additional_tools")) {
        chat_add_message(r->request, CHAT_SYSTEM);
        read_each(r, optional(r, item, "tools", JSON_ARRAY), "tools", read_late_tool);
    } else if (json_is_string(type, "configuration_update")) {
        read_inside(r, item, "tools", update_tools);
        read_inside(r, item, "reasoning", update_reasoning);
        read_inside(r, item, "text", update_text);
    } else {
        read_unknown_item(r, item);
    }
}
