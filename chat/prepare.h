// All that can be done, or can go wrong, before a request needs the engine. Any thread may do it.
#pragma once

#include "chat/chat.h"
#include "chat/request.h"

// Applies the defaults, renders the conversation with its pictures, checks that each prompt fits, and
// compiles the schemas. Call it once. Prefixes and remembered replies are shared only within a `scope`. Fails
// with QW_ERROR_CONTEXT or QW_ERROR_INPUT.
bool chat_prepare(const chat_model *model, chat_request *request, uint64_t scope, qw_error *error);

// Only the first two of those steps, for counting tokens.
bool chat_render(const chat_model *model, chat_request *request, uint64_t scope, qw_error *error);

int chat_prompt_tokens(const chat_request *request); // of a prepared request, over all its prompts
