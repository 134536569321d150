// One GET through curl, tried again until it is whole or cannot succeed. It follows redirects, resumes where
// a connection broke, and waits as long as a busy server asks.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    const char *url;
    const char *token;   // or NULL; it goes to the URL's own host, and to none that it redirects to
    int stall_seconds;   // a connection that is silent for this long is dropped and tried again
    int64_t first_bytes; // 0 for the whole body. Otherwise a server that would send more is an error
} transfer;

// Goes on from the end of the file at `path` until it has `bytes`, with a progress bar. With `bytes` of -1,
// the file must not exist, and ends where the body does.
bool transfer_to_file(const transfer *what, const char *path, int64_t bytes, qw_error *error);

// Appends a short body. `next_page` gets the address where it goes on, which the caller frees, or NULL.
bool transfer_to_memory(const transfer *what, buffer *body, char **next_page, qw_error *error);

// What a transfer to `path` has stored so far; -1 if there is no such file.
int64_t transfer_bytes_at(const char *path);
