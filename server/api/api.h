// The endpoints. Each that generates is a thin codec: a body to a chat_request, and events to JSON or SSE.
#pragma once

#include <string.h>

#include "base/json.h"
#include "server/codec.h"

#define NO_THINKING_SUFFIX "-nothink" // of a model id

extern const api_codec chat_completions_codec, completions_codec, responses_codec, messages_codec,
    infill_codec;

api_handler list_models, get_model, tokenize_text, detokenize_tokens, describe_tokenizer;
api_handler get_response, delete_response, count_response_tokens, count_message_tokens;
