// What a hub's reply says beside its body: when to come back, where a listing goes on, and why it refused.
// The headers and their order of precedence are those that huggingface_hub reads.
#pragma once

#include "base/buffer.h"

typedef struct {
    int status; // of the last reply; 0 if none came
    const char
        *headers; // as `curl --dump-header` writes them: a block for each redirect, then the last reply's
} hub_reply;

// The seconds that the reply asks a client to wait, or -1.
int hub_reply_wait(const hub_reply *reply);

// The address of a listing's next page, which the caller frees, or NULL.
char *hub_reply_next_page(const hub_reply *reply);

// Appends, for a refusal: its status, the server's own words, what to do about it, and the request's id.
void hub_reply_explain(const hub_reply *reply, const buffer *body, buffer *out);

// Logs the hub's notices, such as of a token that will expire, each once.
void hub_reply_log_warnings(const hub_reply *reply);
