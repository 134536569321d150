// The APIs' own models know these tools from training. This one does not, so builtin_tools.json describes
// each as a function whose arguments have the shape that clients expect.
#include <pthread.h>

#include "base/embed.h"
#include "base/memory.h"
#include "server/api/tools.h"

EMBED_FILE(builtin_tools_json, "server/api/builtin_tools.json");

// Anthropic's types end in a date, so the table may give only their beginning.
static bool has_type(const json *known, span type) {
    JSON_FOR_EACH (listed, json_get(known, "types")) {
        bool is_dated = strstr(listed->text, "_20") != NULL;
        if (is_dated ? strncmp(type.text, listed->text, listed->length) == 0 : span_is(type, listed->text))
            return true;
    }
    return false;
}

static bool is_run_by_client(const json *entry) {
    const json *place = json_get(json_get(entry, "environment"), "type");
    if (json_is_string(json_get(entry, "type"), "tool_search"))
        return json_is_string(json_get(entry, "execution"), "client");
    return !place || json_is_string(place, "local");
}

static json *table;

static void parse_table(void) {
    table = json_parse(builtin_tools_json, strlen(builtin_tools_json), NULL, NULL);
}

const json *builtin_tool_definition(const json *entry) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, parse_table);
    span type = string_span(json_get(entry, "type"));
    JSON_FOR_EACH (known, table)
        if (has_type(known, type))
            return is_run_by_client(entry) ? known : NULL;
    return NULL;
}

const builtin_items *builtin_items_of(const char *type) {
    static const builtin_items kinds[] = {
        {"shell", "shell_call", "shell_call_output", "action"},
        {"local_shell", "local_shell_call", "local_shell_call_output", "action"},
        {"apply_patch", "apply_patch_call", "apply_patch_call_output", "operation"},
        {"tool_search", "tool_search_call", "tool_search_output", "arguments"},
    };
    for (size_t i = 0; type && i < COUNT_OF(kinds); i++)
        if (!strcmp(type, kinds[i].tool) || !strcmp(type, kinds[i].call) || !strcmp(type, kinds[i].output))
            return &kinds[i];
    return NULL;
}

static bool is_local_shell(const builtin_items *kind) {
    return strcmp(kind->tool, "local_shell") == 0;
}

// Leaves out the nulls that SDKs add and what put_builtin_arguments adds, so that history matches the reply.
void read_builtin_arguments(const builtin_items *kind, const json *item, chat_call *call) {
    const json *arguments = json_get(item, kind->arguments_key);
    if (!json_is(arguments, JSON_OBJECT)) {
        append_string(&call->arguments, arguments);
        return;
    }
    json_writer writer = {.out = &call->arguments};
    json_begin_object(&writer, NULL);
    JSON_FOR_EACH (member, arguments) {
        bool is_added = is_local_shell(kind) &&
                        (json_key_is(member, "type") || (json_key_is(member, "env") && !member->count));
        if (member->type == JSON_NULL || is_added)
            continue;
        json_put_key(&writer, member->key, member->key_length);
        json_put_value(&writer, NULL, member);
    }
    json_end_object(&writer);
}

void put_builtin_arguments(json_writer *writer, const builtin_items *kind, const buffer *arguments) {
    json *written = json_parse(span_of(arguments).text, arguments->length, NULL, NULL);
    if (strcmp(kind->tool, "tool_search") == 0)
        json_put_string(writer, "execution", "client");
    json_begin_object(writer, kind->arguments_key);
    JSON_FOR_EACH (member, json_is(written, JSON_OBJECT) ? written : NULL) {
        json_put_key(writer, member->key, member->key_length);
        json_put_value(writer, NULL, member);
    }
    if (is_local_shell(kind)) {
        json_put_string(writer, "type", "exec");
        json_put_raw(writer, "env", "{}", 2);
    }
    const json *operation = json_get(written, "type");
    bool needs_diff = json_is_string(operation, "create_file") || json_is_string(operation, "update_file");
    if (needs_diff && !json_get(written, "diff"))
        json_put_string(writer, "diff", "");
    json_end_object(writer);
    json_free(written);
}
