// Text from a model or a server, on its way to the user.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/buffer.h"

// Writes UTF-8 text and flushes it. On a terminal nothing in it can act as an escape sequence or move the
// cursor back: carriage returns are dropped, and other control characters are spelled out, as in \x1b.
// A pipe or a file gets the text as it is. On failure errno says why.
bool terminal_write(FILE *file, const char *text, size_t length);
void terminal_print(FILE *file, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Streamed text, which on a terminal is wrapped between words. Fenced code is not, so that it can be copied.
// Start from `{.file = stdout}`, at the start of a line.
typedef struct {
    FILE *file;
    buffer word; // held until its end shows whether it fits
    int column, word_width;
    bool has_words; // the line has more than an indent
    bool is_in_code;
} terminal_flow;

// As terminal_write. With `is_last` nothing is held back, and the flow starts anew.
bool terminal_flow_write(terminal_flow *flow, const char *text, size_t length, bool is_last);

// Whether this is a terminal that takes escape sequences.
bool terminal_can_redraw(FILE *file);
// Dims what follows, or ends that. It does nothing where that cannot be shown, or with NO_COLOR.
void terminal_dim(FILE *file, bool dim);
