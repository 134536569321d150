// The model's chat_template.jinja, in C: a conversation in, tokens out.
// Only this file makes control tokens. All that a caller wrote is tokenised as plain text.
#pragma once

#include "chat/chat.h"
#include "chat/request.h"

// Appends the conversation and the opening of the reply to an empty `out`. `will_run` is false if the tokens
// are only counted, which leaves no trace. Of the request, only its retention may change (see history.h).
chat_layout *template_render(const chat_model *model, chat_request *request, bool will_run, token_list *out);
