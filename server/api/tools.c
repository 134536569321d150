#include "server/api/tools.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"

enum { MAX_TOOLS = 2048, MAX_NAME_BYTES = 200 };

// Where a definition stands.
typedef struct {
    const json *name;        // NULL outside a namespace
    const json *description; // until it is shown, with the namespace's first tool
    bool is_late;            // in the conversation, and not in the request's list
} tool_space;

void append_tool_name(buffer *out, const json *space, const json *name) {
    if (string_span(space).length) {
        append_string(out, space);
        buffer_append_string(out, ".");
    }
    append_string(out, name);
}

// The model writes a name inside <function=...>.
static const json *read_name(reader *r, const json *object) {
    const json *name = required(r, object, "name", JSON_STRING);
    bool fits = name && name->length && name->length <= MAX_NAME_BYTES;
    for (size_t i = 0; fits && i < name->length; i++)
        fits = (unsigned char)name->text[i] >= ' ' && name->text[i] != '>';
    if (!fits)
        reject(r, "name", "must be 1 to %d bytes, with no '>' or control character", MAX_NAME_BYTES);
    return name;
}

static void begin_paragraph(buffer *text, const char *heading) {
    buffer_printf(text, "%s%s", text->length ? "\n\n" : "", heading);
}

// The model's tool format has no place for examples or the like, so they join the description.
static void put_description(json_writer *writer, const json *function, const json *description,
                            tool_space *space) {
    const json *format = json_get(function, "format");
    const json *grammar = json_get(format, "grammar") ? json_get(format, "grammar") : format;
    const struct {
        const char *heading;
        const json *value;
    } pieces[] = {
        {"", space->description},
        {"", description},
        {"The input must follow this grammar:\n", json_get(grammar, "definition")},
        {"Examples of its arguments: ", json_get(function, "input_examples")},
        {"The schema of its result: ", json_get(function, "output_schema")},
        {"Skills that can be read at their paths: ", json_get(json_get(function, "environment"), "skills")},
    };
    buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        if (string_span(pieces[i].value).length || json_count(pieces[i].value))
            begin_paragraph(&text, pieces[i].heading);
        if (json_count(pieces[i].value))
            json_write(&text, pieces[i].value, JSON_PYTHON);
        else
            append_string(&text, pieces[i].value);
    }
    if (text.data)
        json_put_text(writer, "description", text.data, text.length);
    space->description = NULL;
    buffer_free(&text);
}

// Chat's function objects are shown in the caller's own key order, as Jinja would show them.
static void put_as_given(json_writer *writer, const json *function) {
    JSON_FOR_EACH (member, function) {
        bool known = json_key_is(member, "name") || json_key_is(member, "description") ||
                     json_key_is(member, "parameters") || json_key_is(member, "strict");
        if (known && member->type != JSON_NULL)
            json_put_value(writer, member->key, member);
    }
}

static json *make_definition(const chat_tool *tool, const json *function, const json *description,
                             const json *parameters, tool_space *space, bool as_given) {
    static const char freeform_parameters[] =
        "{\"type\":\"object\",\"properties\":{\"input\":{\"type\":\"string\"}},\"required\":[\"input\"]}";
    buffer text = {0};
    json_writer writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "type", "function");
    json_begin_object(&writer, "function");
    if (as_given) {
        put_as_given(&writer, function);
    } else {
        json_put_string(&writer, "name", tool->name);
        put_description(&writer, function, description, space);
        if (tool->freeform)
            json_put_raw(&writer, "parameters", freeform_parameters, strlen(freeform_parameters));
        else if (parameters)
            json_put_value(&writer, "parameters", parameters);
    }
    json_end_object(&writer);
    json_end_object(&writer);
    json_limits limits = {.bytes = text.length, .nodes = JSON_MAX_NODES * 2};
    json *definition = json_parse(text.data, text.length, &limits, NULL);
    buffer_free(&text);
    return definition;
}

// A tool that arrives again keeps its place. One that has changed is shown again, and the new one counts.
static void add_tool(reader *r, chat_tool tool, bool is_late) {
    chat_request *request = r->request;
    chat_tool *same = NULL;
    for (int i = 0; is_late && i < request->tool_count; i++)
        if (!request->tools[i].superseded && strcmp(request->tools[i].name, tool.name) == 0)
            same = &request->tools[i];
    if (same && same->strict == tool.strict && json_equal(same->definition, tool.definition)) {
        chat_tool_free(&tool);
        offer_tool(r, same);
        return;
    }
    if (same)
        same->superseded = true;
    if (request->tool_count == MAX_TOOLS)
        reject(r, "", "is one tool more than the limit of %d", MAX_TOOLS);
    chat_tool *added = chat_add_tool(request);
    *added = tool;
    if (is_late)
        offer_tool(r, added);
}

// The other callers are programs that the API's own server runs.
static void check_callers(reader *r, const json *function) {
    const json *callers = json_get(function, "allowed_callers");
    JSON_FOR_EACH (caller, callers)
        if (json_is_string(caller, "direct"))
            return;
    if (json_count(callers))
        reject(r, "allowed_callers", "must include 'direct', since this server runs no code");
}

// `builtin` has whatever the entry leaves out, and may be NULL.
static void read_function(reader *r, const json *entry, const json *builtin, bool freeform,
                          tool_space *space) {
    const char *wrapper = freeform ? "custom" : "function";
    const json *wrapped = optional(r, entry, wrapper, JSON_OBJECT), *function = wrapped ? wrapped : entry;
    if (wrapped)
        reader_enter(r, wrapper, -1);
    const json *name = read_name(r, builtin && !json_get(function, "name") ? builtin : function);
    const json *description = json_get(json_get(function, "description") ? function : builtin, "description");
    const char *schema_key = json_get(function, "input_schema")  ? "input_schema"
                             : json_get(function, "inputSchema") ? "inputSchema"
                                                                 : "parameters";
    const json *parameters =
        optional(r, json_get(function, schema_key) ? function : builtin, schema_key, JSON_OBJECT);
    bool strict = read_flag(r, function, "strict", false) || json_is_true(json_get(builtin, "strict"));
    bool deferred = space->is_late || read_flag(r, function, "defer_loading", false);
    if (!space->is_late)
        check_callers(r, function);
    if (r->failed || (space->is_late && !count_tool_change(r)))
        return;

    buffer full_name = {0};
    append_tool_name(&full_name, space->name, name);
    const builtin_items *items = builtin ? builtin_items_of(json_string(json_get(entry, "type"))) : NULL;
    chat_tool tool = {.name = full_name.data,
                      .space = space->name ? copy_string(space->name->text) : NULL,
                      .bare_name = full_name.data + full_name.length - name->length,
                      .strict = strict,
                      .freeform = freeform,
                      .builtin = items ? items->tool : NULL,
                      .place = deferred ? CHAT_TOOL_HIDDEN : CHAT_TOOL_AT_START};
    bool as_given = wrapped && !freeform && !builtin && !space->name && strcmp(schema_key, "parameters") == 0;
    tool.definition = make_definition(&tool, function, description, parameters, space, as_given);
    tool.parameters = json_get(json_get(tool.definition, "function"), "parameters");
    add_tool(r, tool, space->is_late);
}

// Agents send the same hosted tools with every request, so each type is logged once.
static void skip_hosted_tool(reader *r, const json *type) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static char logged[32][sizeof r->hosted_tool]; // a ring
    static size_t logged_count;
    snprintf(r->hosted_tool, sizeof r->hosted_tool, "%s", type->text);
    r->has_hosted_search |= strncmp(type->text, "tool_search", strlen("tool_search")) == 0;
    if (++r->hosted_tools > (int)COUNT_OF(logged))
        return;
    pthread_mutex_lock(&lock);
    bool is_new = true;
    for (size_t i = 0; i < COUNT_OF(logged); i++)
        is_new &= strcmp(logged[i], r->hosted_tool) != 0;
    if (is_new)
        memcpy(logged[logged_count++ % COUNT_OF(logged)], r->hosted_tool, sizeof r->hosted_tool);
    pthread_mutex_unlock(&lock);
    if (is_new)
        log_warning(
            "skipping the tool '%s', which is hosted or unknown: the model can call only tools that the "
            "client runs",
            r->hosted_tool);
}

static void read_tool(reader *r, const json *entry, tool_space *space) {
    const json *type = optional(r, entry, "type", JSON_STRING), *builtin;
    bool custom = json_is_string(type, "custom");
    if (!type || custom || json_is_string(type, "function")) {
        read_function(r, entry, NULL, custom && !json_get(entry, "input_schema"), space);
    } else if (json_is_string(type, "namespace") && !space->name) {
        tool_space inside = {read_name(r, entry), json_get(entry, "description"), space->is_late};
        const json *tools = optional(r, entry, "tools", JSON_ARRAY);
        for (int i = 0; i < json_count(tools) && !r->failed; i++) {
            size_t mark = reader_enter(r, "tools", i);
            read_tool(r, &tools->items[i], &inside);
            reader_leave(r, mark);
        }
    } else if ((builtin = builtin_tool_definition(entry))) {
        read_function(r, entry, builtin, false, space);
    } else {
        skip_hosted_tool(r, type);
    }
}

void read_late_tool(reader *r, const json *entry) {
    read_tool(r, entry, &(tool_space){.is_late = true});
}

static void read_listed_tool(reader *r, const json *entry) {
    read_tool(r, entry, &(tool_space){0});
}

// In Anthropic's API any tool of the client's may be a search; in Responses only "tool_search" is.
static bool client_can_load_tools(const reader *r, api_dialect dialect) {
    bool can_load = false;
    for (int i = 0; i < r->request->tool_count; i++) {
        const chat_tool *tool = &r->request->tools[i];
        can_load |= dialect == API_MESSAGES ? tool->place == CHAT_TOOL_AT_START
                                            : tool->builtin && strcmp(tool->builtin, "tool_search") == 0;
    }
    return can_load && !r->has_hosted_search;
}

// A deferred tool stays hidden until a search finds it. With no search to run, it is offered from the start.
void read_tools(reader *r, api_dialect dialect) {
    read_each(r, optional(r, r->body, "tools", JSON_ARRAY), "tools", read_listed_tool);
    bool can_load = client_can_load_tools(r, dialect);
    for (int i = 0; !can_load && i < r->request->tool_count; i++)
        r->request->tools[i].place = CHAT_TOOL_AT_START;
}
