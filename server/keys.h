// API keys as their owner wrote them. What was surely not meant as part of a key, such as a comment or
// quotes, is refused at the start: it would otherwise show only as a 401. No message holds a key. Both
// functions append each key to `keys`, with a NUL after it.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// One key, without the white space around it. Messages begin with `source`.
bool keys_add(const char *text, size_t length, const char *source, buffer *keys, qw_error *error);

// A key a line, and at least one. Empty lines and those that begin with # are skipped.
bool keys_read_file(const char *path, buffer *keys, qw_error *error);
