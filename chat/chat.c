#include "chat/chat.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chat/constraint.h"
#include "chat/history.h"

bool chat_is_end_token(const chat_model *model, int32_t token) {
    for (int i = 0; i < model->end_token_count; i++)
        if (model->end_tokens[i] == token)
            return true;
    return false;
}

static chat_controls find_controls(const tokenizer *tok) {
    return (chat_controls){
        .turn_start = tok_control(tok, "<|im_start|>"),
        .turn_end = tok_control(tok, "<|im_end|>"),
        .think_start = tok_control(tok, "<think>"),
        .think_end = tok_control(tok, "</think>"),
        .call_start = tok_control(tok, "<tool_call>"),
        .call_end = tok_control(tok, "</tool_call>"),
        .result_start = tok_control(tok, "<tool_response>"),
        .result_end = tok_control(tok, "</tool_response>"),
    };
}

chat_model *chat_model_open(const tokenizer *tok, const qw_engine_info *info, const chat_options *options,
                            qw_error *error) {
    if (tok_count(tok) > info->vocabulary) {
        fail(error, QW_ERROR_INPUT, "tokenizer.json has %d tokens, but the model has only %d", tok_count(tok),
             info->vocabulary);
        return NULL;
    }
    chat_options chosen = options ? *options : (chat_options){0};
    chat_model *model = allocate(1, sizeof *model);
    *model = (chat_model){
        .tok = tok,
        .controls = find_controls(tok),
        .context = info->context,
        .vocabulary = info->vocabulary,
        .owner_sampling = chosen.sampling ? *chosen.sampling : CHAT_UNSET_SAMPLING,
        .file_sampling = info->sampling,
        .thinking = !chosen.no_thinking,
        .thinking_budget = chosen.thinking_budget ? chosen.thinking_budget : CHAT_DEFAULT_THINKING_BUDGET,
        .largest_effort = chosen.budget_caps_effort ? chosen.thinking_budget : CHAT_UNLIMITED,
        .history = history_open(chosen.state_folder, chosen.fingerprint),
        .stores_always = chosen.stores_always,
    };
    for (int i = 0; i < info->end_token_count; i++)
        model->end_tokens[model->end_token_count++] = info->end_tokens[i];
    // config.json alone does not name the end of a turn.
    if (model->controls.turn_end >= 0 && !chat_is_end_token(model, model->controls.turn_end))
        model->end_tokens[model->end_token_count++] = model->controls.turn_end;
    model->mask_vocabulary =
        vocabulary_open(tok, info->vocabulary, model->end_tokens, model->end_token_count);
    return model;
}

void chat_model_close(chat_model *model) {
    if (!model)
        return;
    record_store_close(model->history);
    vocabulary_close(model->mask_vocabulary);
    free(model);
}
