// Text that a person saved: prompts, keys, settings. It is UTF-8, or the UTF-16 that a byte order mark
// announces, as Windows writes it. Any other encoding cannot be told for sure, so it is refused.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Turns the bytes of a whole file into UTF-8 with no byte order mark and no NUL, in place.
// The error gives the line and the cause; the caller puts the file's name in front.
bool text_decode(buffer *text, qw_error *error);
// Its two halves. The first takes a byte order mark away, and converts the UTF-16 that one announces.
bool text_apply_mark(buffer *text, qw_error *error);
bool text_check(const buffer *text, qw_error *error);

// Reads and decodes a file into an empty buffer, which the caller frees either way. Errors name the path.
bool text_file_read(const char *path, buffer *text, qw_error *error);

// The line that `offset` lies on, counted from 1.
size_t text_line_at(const char *text, size_t offset);
// Moves `*text` past white space, and returns its length without the white space at either end.
size_t text_trim(const char **text, size_t length);
