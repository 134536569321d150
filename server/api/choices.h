// The envelope that /v1/chat/completions and /v1/completions share: a list of choices, whole or in chunks.
#pragma once

#include "server/api/output.h"
#include "server/api/reader.h"

// What has been written of one choice. The events of a request's choices come interleaved.
typedef struct {
    int logprobs_sent;
    int64_t text_offset; // characters of the tokens whose log-probabilities were sent
    bool role_sent, is_finished;
    buffer whole;       // the finished choice, if the reply is not streamed
    buffer chunk_start; // what all its chunks begin with, if it is
} choice_output;

typedef struct {
    api_exchange base;
    const api_call *call;
    const char *id_prefix, *object;
    int64_t created;
    bool include_usage;
    choice_output *outputs; // [count]
    int count, unfinished;
    int choice; // the one that is being written
} choices_exchange;

// Reads the fields that shape the envelope, and closes the reader. The result is `size` bytes, or NULL.
// `echoed_bytes` is what the prompts add to the reply, with one choice for each.
choices_exchange *choices_open(reader *r, size_t size, int64_t echoed_bytes);
void choices_close(api_exchange *exchange);

// Makes the event's choice the current one. For a heartbeat, which has no event, it is an unfinished one.
choice_output *choice_select(choices_exchange *x, const chat_event *event);
// Opens the current choice, as a chunk or as part of the whole reply. `finish` is NULL until its last chunk.
json_writer choice_begin(choices_exchange *x, buffer *out);
void choice_end(choices_exchange *x, json_writer *writer, const chat_event *finish,
                const api_progress *progress);

void choices_begin(api_exchange *exchange, buffer *out);
void choices_done(choices_exchange *x, const chat_usage *usage, buffer *out);
void choices_fail(api_exchange *exchange, const api_error *error, buffer *out);
