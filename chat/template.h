// The model's chat_template.jinja, in C: a conversation in, tokens out.
// Only this file makes control tokens. All that a caller wrote is tokenised as plain text.
#pragma once

#include "chat/chat.h"
#include "chat/request.h"

// Appends the conversation and the opening of the reply to an empty `out`.
chat_layout *template_render(const chat_model *model, const chat_request *request, token_list *out);
