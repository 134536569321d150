// What a request leaves open is settled here: whether the model thinks, and how its tokens are sampled.
#pragma once

#include "chat/chat.h"
#include "chat/request.h"

// chat_prepare does this. Afterwards `request->thinking` is final and no sampling setting is unset.
void chat_apply_defaults(const chat_model *model, chat_request *request);
