#include "chat/chat.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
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
        .picture_start = tok_control(tok, "<|vision_start|>"),
        .picture_pad = tok_control(tok, "<|image_pad|>"),
        .picture_end = tok_control(tok, "<|vision_end|>"),
    };
}

static void find_sight(chat_model *model, const qw_engine_info *info) {
    const chat_controls *c = &model->controls;
    const char *reason = NULL;
    if (!info->image_tokens || !model->check_picture)
        reason = info->why_no_sight ? info->why_no_sight : "it reads only text";
    else if (c->picture_start < 0 || c->picture_pad < 0 || c->picture_end < 0)
        reason = "its tokenizer has no tokens for images";
    if (reason)
        snprintf(model->why_no_sight, sizeof model->why_no_sight, "%s", reason);
    else // so that two pictures fit the half of the context that they may take
        model->image_tokens = smaller(info->image_tokens, larger(info->context / 4, 1));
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
        .check_picture = chosen.check_picture,
        .user = chosen.user,
    };
    find_sight(model, info);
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
