// What a hub's reply says beside its body: when to come back, where a listing goes on, and why it refused.
// The headers and their order of precedence are those that huggingface_hub reads.
#pragma once

#include "base/buffer.h"

typedef struct {
    int status; // of the last reply; 0 if none came
    const char
        *headers; // as `curl --dump-header` writes them: a block for each redirect, then the last reply's
} http_reply;

// The seconds that the reply asks a client to wait, or -1.
int http_reply_wait(const http_reply *reply);

// The address of a listing's next page, which the caller frees, or NULL.
char *http_reply_next_page(const http_reply *reply);

// Appends, for a refusal: its status, the server's own words, what to do about it, and the request's id.
void http_reply_explain(const http_reply *reply, const buffer *body, buffer *out);

// Logs the hub's notices, such as of a token that will expire, each once.
void http_reply_log_warnings(const http_reply *reply);
