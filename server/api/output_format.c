// The form of the answer. Every API's and every peer server's field for it works on every route.
#include "server/api/fields.h"

// `schema` is NULL for any JSON object.
static void set_format(reader *r, const json *schema, bool strict) {
    chat_request *request = r->request;
    request->format = schema ? CHAT_FORMAT_JSON_SCHEMA : CHAT_FORMAT_JSON_OBJECT;
    request->strict_schema = strict;
    json_free(request->schema);
    request->schema = schema ? copy_json(schema) : NULL;
    buffer_clear(&request->schema_label);
}

static void add_label(reader *r, const char *heading, const json *text) {
    if (!string_span(text).length)
        return;
    buffer_append_string(&r->request->schema_label, heading);
    append_string(&r->request->schema_label, text);
    buffer_append_string(&r->request->schema_label, "\n");
}

static void read_schema(reader *r, const json *holder, bool strict_by_default) {
    const json *schema = json_get(holder, "schema");
    if (!json_is(schema, JSON_BOOLEAN))
        schema = required(r, holder, "schema", JSON_OBJECT);
    set_format(r, schema, read_flag(r, holder, "strict", strict_by_default));
    add_label(r, "Name: ", json_get(holder, "name"));
    add_label(r, "Description: ", json_get(holder, "description"));
}

static void read_nested_schema(reader *r, const json *holder) {
    read_schema(r, holder, false);
}

void read_format_object(reader *r, const json *format) {
    const json *type = format->count ? required(r, format, "type", JSON_STRING) : NULL;
    bool is_object = json_is_string(type, "json_object"), is_schema = json_is_string(type, "json_schema");
    if ((is_schema || is_object) && json_get(format, "json_schema"))
        read_inside(r, format, "json_schema", read_nested_schema);
    else if (is_schema) // Anthropic's have no name, and are always strict
        read_schema(r, format, !json_get(format, "name"));
    else if (is_object && json_get(format, "schema"))
        read_schema(r, format, false);
    else if (is_object)
        set_format(r, NULL, false);
    else if (type && !json_is_string(type, "text"))
        reject(r, "type", "must be text, json_object or json_schema");
}

// A schema with nothing around it, which vLLM's clients may send as text.
static void read_bare_schema(reader *r, const json *object, const char *key) {
    const json *value = json_get(object, key);
    if (!value || json_is_string(value, ""))
        return;
    json *parsed = value->type == JSON_STRING ? json_parse(value->text, value->length, NULL, NULL) : NULL;
    if (json_is(parsed ? parsed : value, JSON_OBJECT))
        set_format(r, parsed ? parsed : value, true);
    else
        reject(r, key, "must be a JSON schema");
    json_free(parsed);
}

static void read_structured_outputs(reader *r, const json *outputs) {
    static const char *const others[] = {"regex", "choice", "grammar", "structural_tag", NULL};
    for (const char *const *key = others; *key; key++)
        if (json_get(outputs, *key))
            reject(r, *key, "is not supported; only a JSON schema can be enforced");
    read_bare_schema(r, outputs, "json");
    if (read_flag(r, outputs, "json_object", false))
        set_format(r, NULL, false);
}

static void read_verbosity(reader *r, const json *object) {
    const json *level = optional(r, object, "verbosity", JSON_STRING);
    if (json_is_string(level, "low") || json_is_string(level, "high"))
        r->request->verbosity = json_is_string(level, "low") ? -1 : 1;
    else if (level && !json_is_string(level, "medium"))
        reject(r, "verbosity", "must be low, medium or high");
}

static void read_format_holder(reader *r, const json *holder) {
    if (json_get(holder, "type")) // a format, one level too high
        read_format_object(r, holder);
    read_inside(r, holder, "format", read_format_object);
    read_verbosity(r, holder);
}

void read_output_format(reader *r) {
    const json *body = r->body, *bare = json_get(body, "json_schema");
    read_inside(r, body, "response_format", read_format_object);
    read_inside(r, body, "output_format", read_format_object);
    read_inside(r, body, "output_config", read_format_holder);
    read_inside(r, body, "text", read_format_holder);
    read_verbosity(r, body);

    read_inside(r, body, "structured_outputs", read_structured_outputs);
    read_bare_schema(r, body, "guided_json");
    if (json_get(bare, "schema") && !json_get(bare, "type")) // OpenAI's wrapper, one level too high
        read_bare_schema(r, bare, "schema");
    else
        read_bare_schema(r, body, "json_schema");
    if (json_is_string(json_get(body, "format"), "json")) // Ollama's
        set_format(r, NULL, false);
    else if (json_is(json_get(body, "format"), JSON_OBJECT))
        read_bare_schema(r, body, "format");
}
