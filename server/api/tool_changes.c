// Tools that a conversation loads or withdraws. Each change is written where it happens, and the list at the
// top of the prompt stays as it was, so the cached prefix holds.
#include "chat/array.h"
#include "server/api/content.h"
#include "server/api/tools.h"

enum { MAX_TOOL_CHANGES = 8192 }; // each is a search of the whole list

bool count_tool_change(reader *r) {
    if (++r->tool_changes > MAX_TOOL_CHANGES)
        reject(r, "", "is past the limit of %d tools that a request may load, withdraw or name",
               MAX_TOOL_CHANGES);
    return !r->failed;
}

chat_tool *look_up_tool(reader *r, const json *space, const json *name) {
    if (!count_tool_change(r))
        return NULL;
    buffer full_name = {0};
    append_tool_name(&full_name, space, name);
    const chat_tool *tool = chat_find_tool(r->request, span_of(&full_name).text, full_name.length);
    buffer_free(&full_name);
    return tool ? &r->request->tools[tool - r->request->tools] : NULL;
}

static void say(reader *r, const char *name, const char *state) {
    begin_line(&last_message(r)->content);
    buffer_printf(&last_message(r)->content, "[The tool %s is %s.]\n", name, state);
}

// The leading system messages share one turn with the tool list.
static bool is_in_first_turn(reader *r) {
    while (r->leading_system_messages < r->request->message_count &&
           r->request->messages[r->leading_system_messages].role == CHAT_SYSTEM)
        r->leading_system_messages++;
    return r->leading_system_messages == r->request->message_count;
}

void offer_tool(reader *r, chat_tool *tool) {
    chat_message *message = last_message(r);
    tool->withdrawn = false;
    if (tool->place != CHAT_TOOL_HIDDEN) {
        say(r, tool->name, "available");
    } else if (is_in_first_turn(r)) {
        tool->place = CHAT_TOOL_AT_START;
    } else {
        tool->place = CHAT_TOOL_IN_MESSAGE;
        *ARRAY_ADD(message->new_tools, message->new_tool_count) = (int)(tool - r->request->tools);
    }
}

void offer_named_tool(reader *r, const json *space, const json *name) {
    chat_tool *tool = look_up_tool(r, space, name);
    if (tool)
        offer_tool(r, tool);
    else
        say(r, string_span(name).text, "not available");
}

static void withdraw_tool(reader *r, chat_tool *tool) {
    if (!tool->withdrawn)
        say(r, tool->name, "no longer available");
    tool->withdrawn = true;
}

void withdraw_all_tools(reader *r) {
    for (int i = 0; count_tool_change(r) && i < r->request->tool_count; i++)
        r->request->tools[i].withdrawn = true;
    buffer_append_string(&last_message(r)->content, "[From here on, only the tools below are available.]\n");
}

void read_tool_change(reader *r, const json *change, bool adds) {
    void (*apply)(reader *, chat_tool *) = adds ? offer_tool : withdraw_tool;
    const json *reference = json_get(change, "reference") ? json_get(change, "reference") : change;
    const json *type = json_get(reference, "type"), *name = json_get(reference, "name");
    if (adds && json_is(json_get(change, "definition"), JSON_OBJECT)) {
        read_inside(r, change, "definition", read_late_tool);
    } else if (json_is_string(type, "namespace") && count_tool_change(r)) {
        for (chat_tool *tool = r->request->tools; tool < r->request->tools + r->request->tool_count; tool++)
            if (tool->space && !tool->superseded && json_is_string(name, tool->space) && count_tool_change(r))
                apply(r, tool);
    } else {
        chat_tool *tool = look_up_tool(r, json_get(reference, "namespace"), name ? name : type);
        if (tool)
            apply(r, tool);
    }
}
