// A reply, and the one stream of events by which it grows. All its text is valid UTF-8.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "chat/request.h"
#include "engine.h"

typedef enum { CHAT_PART_REASONING, CHAT_PART_TEXT, CHAT_PART_CALL } chat_part_kind;

typedef struct {
    chat_part_kind kind;
    buffer text;   // for a call, its arguments: a JSON object, or the input of a freeform tool
    bool complete; // a call that was cut short never is
    // Only for a call:
    char *name;
    const chat_tool *tool; // NULL if the model made the name up
    int call_index;
} chat_part;

typedef enum {
    CHAT_FINISH_END,    // the model ended its turn
    CHAT_FINISH_CALLS,  // ... and waits for tool results
    CHAT_FINISH_STOP,   // at a stop string
    CHAT_FINISH_LENGTH, // at the token limit, or inside a call
} chat_finish;

typedef struct {
    chat_part *parts;
    int part_count, call_count;
    chat_finish finish;
    const buffer *stop;    // the string that ended it
    qw_logprobs *logprobs; // if asked for: of the text's tokens
    int logprob_count;
} chat_reply;

typedef struct {
    int prompt_tokens, cached_tokens; // each prompt counts once, however many choices it has
    int output_tokens, reasoning_tokens;
    qw_timings timings; // summed over the choices
} chat_usage;

// For each choice: BEGIN, then each part in turn, then FINISH. Those of different choices interleave,
// and DONE follows the last FINISH.
typedef enum {
    CHAT_EVENT_SCORE, // of a scored prompt's next token, from its second on; sent once, before any BEGIN
    CHAT_EVENT_BEGIN,
    CHAT_EVENT_PART_BEGIN,
    CHAT_EVENT_DELTA,    // `text` was added to the part
    CHAT_EVENT_PART_END, // not sent for a call that was cut short
    CHAT_EVENT_TOKEN,    // one `token` was generated; it comes after the events that it caused
    CHAT_EVENT_FINISH,
    CHAT_EVENT_DONE,
} chat_event_kind;

// Valid during the listener's call.
typedef struct chat_event {
    chat_event_kind kind;
    int choice;              // prompt * choices + n
    const chat_reply *reply; // so far
    const chat_part *part;   // the last of reply->parts
    const char *text;
    size_t length;
    int32_t token;
    const qw_logprobs *score;
    const chat_usage *usage; // so far
} chat_event;

typedef void chat_listener(void *user, const chat_event *event);

void chat_reply_join(const chat_reply *reply, chat_part_kind kind, buffer *out); // its reasoning or its text
void chat_reply_free(chat_reply *reply);
const char *chat_finish_name(chat_finish finish); // OpenAI's: "stop", "tool_calls" or "length"
