#include "chat/prepare.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "chat/constraint.h"
#include "chat/defaults.h"
#include "chat/pictures.h"
#include "chat/template.h"

static bool render(const chat_model *model, chat_request *request, bool will_run, qw_error *error) {
    if (!request->message_count)
        return fail(error, QW_ERROR_INPUT, "The conversation has no messages.");
    if (request->continue_last) {
        const chat_message *last = &request->messages[request->message_count - 1];
        if (last->role != CHAT_ASSISTANT || last->call_count)
            return fail(error, QW_ERROR_INPUT,
                        "Only an assistant message without tool calls can be continued.");
        if (request->format != CHAT_FORMAT_TEXT)
            return fail(error, QW_ERROR_INPUT, "A message cannot be continued under a JSON output format.");
    }
    pictures_settle(model, request);
    request->prompts = allocate(1, sizeof *request->prompts);
    request->prompt_count = 1;
    request->layout = template_render(model, request, will_run, request->prompts);
    return true;
}

bool chat_render(const chat_model *model, chat_request *request, uint64_t scope, qw_error *error) {
    request->scope = scope;
    chat_apply_defaults(model, request);
    return render(model, request, false, error);
}

static bool check_prompt(const chat_model *model, const chat_request *request, const token_list *prompt,
                         qw_error *error) {
    if (!prompt->count)
        return fail(error, QW_ERROR_INPUT, "The prompt is empty.");
    // Agents look for Anthropic's wording, which comes first, or OpenAI's, and then shorten their history.
    if (prompt->count >= model->context)
        return fail(error, QW_ERROR_CONTEXT,
                    "%d tokens > %d maximum. This model's maximum context length is %d tokens. However, your "
                    "messages resulted in %d "
                    "tokens, which leaves no room for a reply. Please reduce the length of the messages.%s",
                    prompt->count, smaller(model->context, prompt->count - 1), model->context, prompt->count,
                    request->wants_truncation ? " This server does not support 'truncation': 'auto'." : "");
    return true;
}

static constraint_answer answer_of(const chat_request *request) {
    if (request->tool_choice == CHAT_TOOLS_REQUIRED)
        return CONSTRAINT_CALLS_ONLY;
    if (request->format == CHAT_FORMAT_JSON_SCHEMA)
        return CONSTRAINT_JSON_SCHEMA;
    return request->format == CHAT_FORMAT_JSON_OBJECT ? CONSTRAINT_JSON_OBJECT : CONSTRAINT_TEXT;
}

static bool compile_constraint(const chat_model *model, chat_request *request, qw_error *error) {
    constraint_tool *tools = allocate((size_t)request->tool_count + 1, sizeof *tools);
    constraint_spec spec = {
        .answer = answer_of(request),
        .schema = request->schema,
        .strict = request->strict_schema,
        .tools = tools,
        .parallel_calls = request->parallel_calls,
    };
    bool needed = spec.answer != CONSTRAINT_TEXT;
    for (int i = 0; i < request->tool_count && request->tool_choice != CHAT_TOOLS_NONE; i++) {
        const chat_tool *tool = &request->tools[i];
        if (tool->superseded || tool->place == CHAT_TOOL_HIDDEN)
            continue;
        bool allowed = !tool->withdrawn && (!request->allowed_tools || request->allowed_tools[i]);
        if (allowed)
            tools[spec.tool_count++] = (constraint_tool){tool->name, tool->parameters, tool->strict};
        needed |= !allowed || tool->strict;
    }
    bool ok = true;
    if (spec.answer == CONSTRAINT_CALLS_ONLY && !spec.tool_count) {
        ok = fail(error, QW_ERROR_INPUT, "tool_choice requires a call, but there is no function to call.");
    } else if (needed && request->ignore_end) {
        ok = fail(
            error, QW_ERROR_INPUT,
            "ignore_eos cannot be combined with a JSON output format, or with strict or required tools.");
    } else if (needed) {
        request->constraint = constraint_open(model->mask_vocabulary, &spec, error);
        ok = request->constraint != NULL;
    }
    free(tools);
    return ok;
}

bool chat_prepare(const chat_model *model, chat_request *request, uint64_t scope, qw_error *error) {
    request->scope = scope;
    chat_apply_defaults(model, request);
    if (!request->raw && !render(model, request, true, error))
        return false;
    for (int i = 0; i < request->prompt_count; i++)
        if (!check_prompt(model, request, &request->prompts[i], error))
            return false;
    return compile_constraint(model, request, error);
}

int chat_prompt_tokens(const chat_request *request) {
    int count = 0;
    for (int i = 0; i < request->prompt_count; i++)
        count += request->prompts[i].count;
    return count;
}
