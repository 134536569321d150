// Runs another program, found through PATH, with no shell in between.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    const char *const *words;    // ends with NULL
    const char *input;           // its stdin: the place for secrets, since anyone can read its arguments
    const char *second_input;    // likewise, what it can read from /dev/fd/3
    void (*on_tick)(void *user); // optional; called several times a second
    // Optional; takes its stdout as it comes, in place of `output`, and is called with no bytes several times
    // a second and at the end. Returning false ends the program.
    bool (*on_output)(void *user, const char *bytes, size_t length);
    void *user;
    buffer output, complaint; // its stdout, and its stderr without the last newline
    int status;               // its exit status, or 128 plus the signal that ended it
} child;

bool child_run(child *program, qw_error *error); // false only if it could not be started
void child_free(child *program);
