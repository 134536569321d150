// Ties tool results to their calls. The prompt has no call ids: the model knows which call a result answers
// only by its place among the results that follow the calls.
#pragma once

#include "chat/request.h"

// The calls of one conversation, by id. It points into the request, which must outlive it.
typedef struct call_index call_index;
call_index *call_index_open(const chat_request *request);
void call_index_close(call_index *index);

// One <tool_response> of the prompt.
typedef struct {
    const chat_message *result; // NULL keeps the place of a call that has no result
    const chat_call *call;      // set if the place does not say which call it answers, and its id does
} result_place;

// Arranges `count` tool results in a row, from message `first`. The caller frees the list.
result_place *results_arrange(call_index *index, int first, int count, int *place_count);
