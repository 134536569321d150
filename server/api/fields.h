// The parts of a request that several endpoints share. Each takes every dialect's spelling of its field.
// An endpoint reads its tools, then its conversation, which may bring more tools, and then the tool choice.
#pragma once

#include "server/api/reader.h"

typedef enum {
    API_CHAT = 1,
    API_COMPLETIONS = 2,
    API_RESPONSES = 4,
    API_MESSAGES = 8,
    API_INFILL = 16
} api_dialect;

// settings.c: sampling, the seed, biases, stop strings, the output limit, and what may be kept.
// It also refuses the fields of unsupported.c.
void read_settings(reader *r, api_dialect dialect);

// unsupported.c: refuses each field that would change the reply in a way that this server cannot
void refuse_unsupported(reader *r, api_dialect dialect);

// output_format.c
void read_output_format(reader *r);
void read_format_object(reader *r, const json *format); // replaces the format that was read before

// thinking.c: whether the model thinks, for how long, and who sees it
void read_thinking(reader *r);
void read_effort(reader *r, const json *object, const char *key, bool turns_on);

// tool_choice.c: which tools may or must be called, and whether in parallel
void read_tool_choice(reader *r);

// Each of these reads the tools, thinking, conversation and tool choice of one API.
void read_chat_conversation(reader *r);      // chat_request.c
void read_anthropic_conversation(reader *r); // messages_request.c

// tokenize.c: closes the reader, and writes `opening` and then the member "input_tokens" and a closing brace
bool answer_token_count(reader *r, const char *opening, buffer *out);

// infill.c: rejects `key` if the model cannot fill in the middle. Returns whether all is still well.
bool check_infill_is_known(reader *r, const char *key);

// responses_items.c
void read_response_item(reader *r, const json *item);
