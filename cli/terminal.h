// Text from a model or a server, on its way to the user.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Writes UTF-8 text and flushes it. On a terminal nothing in it can act as an escape sequence or move the
// cursor back: carriage returns are dropped, and other control characters are spelled out, as in \x1b.
// A pipe or a file gets the text as it is. On failure errno says why.
bool terminal_write(FILE *file, const char *text, size_t length);
void terminal_print(FILE *file, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Whether this is a terminal that takes escape sequences.
bool terminal_can_redraw(FILE *file);
// Dims what follows, or ends that. It does nothing where that cannot be shown, or with NO_COLOR.
void terminal_dim(FILE *file, bool dim);
