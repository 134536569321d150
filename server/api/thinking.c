// The many ways in which a request sets thinking. chat/defaults.h settles what it leaves open.
#include <limits.h>

#include "base/memory.h"
#include "server/api/api.h"
#include "server/api/fields.h"

static void ask(reader *r, bool on) {
    r->request->thinking = r->request->thinking_asked = on;
}

static void read_switch(reader *r, const json *object, const char *key) {
    const json *value = optional(r, object, key, JSON_BOOLEAN);
    if (value)
        ask(r, value->boolean);
}

void read_effort(reader *r, const json *object, const char *key, bool turns_on) {
    static const struct {
        const char *name;
        int budget;
    } efforts[] = {{"none", 0},     {"minimal", 256}, {"low", 2048},  {"medium", 8192},
                   {"high", 32768}, {"xhigh", 65536}, {"max", 131072}};
    const json *effort = optional(r, object, key, JSON_STRING);
    int cap = r->call->service->model->largest_effort;
    for (size_t i = 0; i < COUNT_OF(efforts); i++) {
        if (json_is_string(effort, efforts[i].name)) {
            if (turns_on)
                ask(r, true);
            r->request->thinking_budget =
                cap == CHAT_UNLIMITED || efforts[i].budget < cap ? efforts[i].budget : cap;
            return;
        }
    }
    if (effort && !json_is_string(effort, "default") && !json_is_string(effort, "auto"))
        reject(r, key, "must be none, minimal, low, medium, high, xhigh or max");
}

static void read_budget(reader *r, const json *object, const char *key) {
    r->request->thinking_budget = read_token_limit(r, object, key, 0, r->request->thinking_budget);
    r->request->thinking_asked |= json_get(object, key) != NULL;
}

static void read_template_switches(reader *r, const json *object) {
    static const char *const budgets[] = {"thinking_budget", "thinking_budget_tokens",
                                          "thinking_token_budget", "reasoning_budget",
                                          "reasoning_budget_tokens"};
    read_switch(r, object, "enable_thinking");
    if (json_get(object, "preserve_thinking"))
        r->request->thinking_turns = read_flag(r, object, "preserve_thinking", true) ? 0 : 1;
    for (size_t i = 0; i < COUNT_OF(budgets); i++)
        read_budget(r, object, budgets[i]);
}

static void read_template_arguments(reader *r, const json *arguments) {
    read_effort(r, arguments, "reasoning_effort", true);
    if (json_is(json_get(arguments, "thinking"), JSON_BOOLEAN))
        read_switch(r, arguments, "thinking");
    read_template_switches(r, arguments);
}

static void read_reasoning_object(reader *r, const json *reasoning) {
    read_effort(r, reasoning, "effort", true);
    read_budget(r, reasoning, "max_tokens");
    read_switch(r, reasoning, "enabled");
    r->request->hide_thinking |= read_flag(r, reasoning, "exclude", false);
    if (json_is_string(json_get(reasoning, "context"), "current_turn"))
        r->request->thinking_turns = 1;
}

static void read_thinking_object(reader *r, const json *thinking) {
    const json *type = optional(r, thinking, "type", JSON_STRING);
    if (type)
        ask(r, !json_is_string(type, "disabled"));
    read_budget(r, thinking, "budget_tokens");
    r->request->hide_thinking |= json_is_string(json_get(thinking, "display"), "omitted");
}

static void read_output_config(reader *r, const json *config) {
    read_effort(r, config, "effort", false);
}

// Of the edits that an API's server can make to a long conversation, only dropping thinking needs no model.
static void read_context_edit(reader *r, const json *edit) {
    span type = string_span(json_get(edit, "type"));
    const json *keep = json_get(edit, "keep");
    if (strncmp(type.text, "clear_thinking", strlen("clear_thinking")) != 0)
        reject(r, "type", "is '%.60s', which is not supported; the client must shorten its history",
               type.text);
    else if (!keep || json_get(keep, "value")) // replies, besides those to the current question
        r->request->thinking_turns = read_integer(r, keep, "value", 1, INT_MAX - 1, 1) + 1;
}

static void read_context_management(reader *r) {
    const json *given = json_get(r->body, "context_management");
    if (json_is(given, JSON_ARRAY))
        read_each(r, given, "context_management", read_context_edit);
    else if (json_is(json_get(given, "edits"), JSON_ARRAY))
        read_each(r, json_get(given, "edits"), "context_management.edits", read_context_edit);
}

// Later fields override earlier ones.
void read_thinking(reader *r) {
    const json *body = r->body;
    read_effort(r, body, "reasoning_effort", true);
    if (json_is(json_get(body, "think"), JSON_STRING))
        read_effort(r, body, "think", true);
    else
        read_switch(r, body, "think");
    read_inside(r, body, "output_config", read_output_config);
    read_inside(r, body, "reasoning", read_reasoning_object);
    read_inside(r, body, "thinking", read_thinking_object);
    r->request->hide_thinking |= !read_flag(r, body, "include_reasoning", true) ||
                                 json_is_string(json_get(body, "reasoning_format"), "hidden");

    read_context_management(r);

    span model = string_span(json_get(body, "model"));
    size_t suffix = strlen(NO_THINKING_SUFFIX);
    if (model.length >= suffix &&
        span_is((span){model.text + model.length - suffix, suffix}, NO_THINKING_SUFFIX))
        ask(r, false);

    read_inside(r, body, "chat_template_kwargs", read_template_arguments);
    read_template_switches(r, body);
}
