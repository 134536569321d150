#include "base/memory.h"
#include "server/api/tools.h"

// Reads {"name": N}, {"function": {"name": N}} and their kin. A built-in tool is named by its type, and so is
// a hosted one, which allows nothing.
static void allow_tool(reader *r, const json *choice) {
    const json *holder =
        json_get(choice, "function") ? json_get(choice, "function") : json_get(choice, "custom");
    const json *name = optional(r, holder ? holder : choice, "name", JSON_STRING);
    const json *type = json_get(choice, "type");
    if (!name && (holder || json_is_string(type, "function")))
        reject(r, "", "must give the tool's 'name'");
    chat_tool *tool = look_up_tool(r, json_get(choice, "namespace"), name ? name : type);
    if (!tool && name)
        reject(r, "", "names '%.100s', which is hosted or not in 'tools'", name->text);
    if (!tool)
        return;
    r->request->allowed_tools[tool - r->request->tools] = true;
    if (tool->place == CHAT_TOOL_HIDDEN)
        tool->place = CHAT_TOOL_AT_START;
}

static bool read_mode(reader *r, const json *mode) {
    if (json_is_string(mode, "none"))
        r->request->tool_choice = CHAT_TOOLS_NONE;
    else if (json_is_string(mode, "required") || json_is_string(mode, "any"))
        r->request->tool_choice = CHAT_TOOLS_REQUIRED;
    else
        return json_is_string(mode, "auto");
    return true;
}

static void read_choice(reader *r, const json *choice) {
    chat_request *request = r->request;
    const json *type = json_get(choice, "type");
    if (read_flag(r, choice, "disable_parallel_tool_use", false))
        request->parallel_calls = false;
    if (read_mode(r, choice) || read_mode(r, type))
        return;
    if (choice->type != JSON_OBJECT) {
        reject(r, "", "must be auto, none, required or an object that names a tool");
        return;
    }
    request->allowed_tools = allocate((size_t)request->tool_count + 1, sizeof(bool));
    if (json_is_string(type, "allowed_tools")) {
        const json *list = json_get(choice, "allowed_tools") ? json_get(choice, "allowed_tools") : choice;
        if (json_get(list, "mode") && !read_mode(r, json_get(list, "mode")))
            reject(r, "mode", "must be auto, none or required");
        read_each(r, required(r, list, "tools", JSON_ARRAY), "tools", allow_tool);
        if (request->tool_choice == CHAT_TOOLS_AUTO &&
            !memchr(request->allowed_tools, true, (size_t)request->tool_count))
            request->tool_choice = CHAT_TOOLS_NONE;
    } else {
        request->tool_choice = CHAT_TOOLS_REQUIRED;
        request->parallel_calls = false; // naming a tool asks for exactly one call
        allow_tool(r, choice);
        if (!memchr(request->allowed_tools, true, (size_t)request->tool_count))
            reject(r, "", "asks for '%.60s', which is hosted or not in 'tools'", string_span(type).text);
    }
}

void read_tool_choice(reader *r) {
    chat_request *request = r->request;
    request->parallel_calls = read_flag(r, r->body, "parallel_tool_calls", true) &&
                              read_token_limit(r, r->body, "max_tool_calls", 0, CHAT_UNLIMITED) != 1;
    const json *choice = json_get(r->body, "tool_choice");
    // A caller that offers nothing but a search would pass the model's own words on as its results.
    if (r->hosted_tools && !request->tool_count && !json_is_string(choice, "none") &&
        !json_is_string(json_get(choice, "type"), "none"))
        reject(r, "tools", "has only '%s', which this server cannot run. Offer a tool that the client runs",
               r->hosted_tool);
    size_t mark = reader_enter(r, "tool_choice", -1);
    if (choice)
        read_choice(r, choice);
    reader_leave(r, mark);
}
