// The messages of `qwarc chat`, and one turn of it: a request, and its reply as it streams to the terminal.
// The answer goes to stdout. Thinking, progress and figures go to stderr.
#pragma once

#include <signal.h>

#include "cli/client/client.h"

// Start from a zeroed one, and set the first group. The buffers hold items of JSON arrays, without brackets.
typedef struct {
    const client *server;
    const char *system; // or NULL
    double temperature; // or NAN for the server's
    int thinking;       // 1, 0, or -1 for the server's choice
    int context;        // if above 0, each reply ends with its figures

    buffer pictures;      // content parts, which wait for the next question
    buffer earlier;       // the messages of the turns before the last
    buffer last_question; // one message, or none
    buffer last_answer;   // none if that question failed, which then is no part of the conversation
} conversation;

// A signal handler sets this to stop the reply. The question stays, with what has come of the reply.
extern volatile sig_atomic_t conversation_stop;

bool conversation_attach(conversation *self, const char *picture_path, qw_error *error);
bool conversation_ask(conversation *self, const buffer *question, qw_error *error);
bool conversation_retry(conversation *self, qw_error *error); // asks the last question again
void conversation_clear(conversation *self);                  // also frees all that it holds
