// A response object repeats its request's settings. Open Responses' schema requires every one of them, so
// what the request left out is written as its default, or as null.
#include "server/api/responses_echo.h"

// `fallback` is JSON text, and also stands in for a value of another type.
static void echo(json_writer *writer, const json *object, const char *key, json_type type,
                 const char *fallback) {
    const json *value = json_get(object, key);
    if (json_is(value, type))
        json_put_value(writer, key, value);
    else
        json_put_raw(writer, key, fallback, strlen(fallback));
}

static void echo_word(json_writer *writer, const json *object, const char *key, const char *const *words) {
    while (*words && !json_is_string(json_get(object, key), *words))
        words++;
    json_put_string(writer, key, *words);
}

static void echo_if_given(json_writer *writer, const json *object, const char *key) {
    if (json_get(object, key))
        json_put_value(writer, key, json_get(object, key));
}

static void echo_tool(json_writer *writer, const json *tool) {
    const json *type = json_get(tool, "type");
    if (type && !json_is_string(type, "function")) {
        json_put_value(writer, NULL, tool);
        return;
    }
    const json *function = json_get(tool, "function") ? json_get(tool, "function") : tool;
    json_begin_object(writer, NULL);
    json_put_string(writer, "type", "function");
    echo(writer, function, "name", JSON_STRING, "\"\"");
    echo(writer, function, "description", JSON_STRING, "null");
    echo(writer, function, "parameters", JSON_OBJECT, "null");
    echo(writer, function, "strict", JSON_BOOLEAN, "false");
    echo_if_given(writer, function, "defer_loading");
    echo_if_given(writer, function, "output_schema");
    json_end_object(writer);
}

static void echo_tools(json_writer *writer, const json *body) {
    json_begin_array(writer, "tools");
    JSON_FOR_EACH (tool, json_get(body, "tools"))
        echo_tool(writer, tool);
    json_end_array(writer);
    const json *choice = json_get(body, "tool_choice");
    if (!json_is_string(json_get(choice, "type"), "allowed_tools")) {
        echo(writer, body, "tool_choice", choice ? choice->type : JSON_STRING, "\"auto\"");
        return;
    }
    json_begin_object(writer, "tool_choice");
    json_put_string(writer, "type", "allowed_tools");
    echo(writer, choice, "mode", JSON_STRING, "\"auto\"");
    echo(writer, choice, "tools", JSON_ARRAY, "[]");
    json_end_object(writer);
}

// The schema has no name for the efforts "minimal" and "max".
static void echo_reasoning(json_writer *writer, const json *reasoning) {
    json_begin_object(writer, "reasoning");
    echo_word(writer, reasoning, "effort", (const char *[]){"none", "low", "medium", "high", "xhigh", NULL});
    echo_word(writer, reasoning, "summary", (const char *[]){"auto", "concise", "detailed", NULL});
    echo_if_given(writer, reasoning, "context");
    json_end_object(writer);
}

static void echo_text(json_writer *writer, const json *text, const chat_request *request) {
    static const char *const types[] = {[CHAT_FORMAT_TEXT] = "text",
                                        [CHAT_FORMAT_JSON_OBJECT] = "json_object",
                                        [CHAT_FORMAT_JSON_SCHEMA] = "json_schema"};
    json_begin_object(writer, "text");
    json_begin_object(writer, "format");
    json_put_string(writer, "type", types[request->format]);
    if (request->format == CHAT_FORMAT_JSON_SCHEMA) {
        echo(writer, json_get(text, "format"), "name", JSON_STRING, "\"response\"");
        echo(writer, json_get(text, "format"), "description", JSON_STRING, "null");
        json_put_value(writer, "schema", request->schema);
        json_put_bool(writer, "strict", request->strict_schema);
    }
    json_end_object(writer);
    json_put_string(writer, "verbosity",
                    request->verbosity < 0 ? "low"
                    : request->verbosity   ? "high"
                                           : "medium");
    json_end_object(writer);
}

void echo_response_settings(const reader *r, buffer *out) {
    const json *body = r->body;
    json_writer writer = {.out = out};
    echo(&writer, body, "background", JSON_BOOLEAN, "false");
    echo(&writer, body, "instructions", JSON_STRING, "null");
    echo(&writer, body, "max_output_tokens", JSON_NUMBER, "null");
    echo(&writer, body, "max_tool_calls", JSON_NUMBER, "null");
    echo(&writer, body, "metadata", JSON_OBJECT, "{}");
    echo(&writer, body, "parallel_tool_calls", JSON_BOOLEAN, "true");
    echo(&writer, body, "previous_response_id", JSON_STRING, "null");
    echo(&writer, body, "prompt_cache_key", JSON_STRING, "null");
    echo(&writer, body, "safety_identifier", JSON_STRING, "null");
    echo(&writer, body, "store", JSON_BOOLEAN, "true");
    echo_reasoning(&writer, json_get(body, "reasoning"));
    echo_text(&writer, json_get(body, "text"), r->request);
    echo_tools(&writer, body);
    json_put_string(&writer, "service_tier", "default");
    json_put_int(&writer, "top_logprobs", r->request->top_logprobs);
    json_put_string(&writer, "truncation", "disabled");
}

void echo_response_sampling(json_writer *writer, const qw_sampling *sampling) {
    json_put_float(writer, "temperature", sampling->temperature);
    json_put_float(writer, "top_p", sampling->top_p);
    json_put_float(writer, "presence_penalty", sampling->presence_penalty);
    json_put_float(writer, "frequency_penalty", sampling->frequency_penalty);
}
