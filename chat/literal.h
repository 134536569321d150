// Rewrites one value that a model wrote, in JSON's spelling or in Python's, as compact JSON, a byte at a
// time. Whatever it is fed, what it has written is the start of a valid value.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

enum { LITERAL_DEEPEST = 56, LITERAL_LONGEST_WORD = 400 };

// A zeroed reader awaits a value.
typedef struct {
    enum { LITERAL_VALUE, LITERAL_KEY, LITERAL_COLON, LITERAL_COMMA, LITERAL_NOTHING } awaits;
    bool broken;                   // it has met a byte that no value could hold there, and takes no more
    char closers[LITERAL_DEEPEST]; // of the open arrays and objects
    int depth;
    bool comma_held;                 // until it is known not to be a trailing one
    char quote;                      // that opened the string we are in, or 0
    char word[LITERAL_LONGEST_WORD]; // an unfinished number, word such as True, or escape
    size_t word_length;
} literal_reader;

void literal_feed(literal_reader *reader, char byte, buffer *out);
bool literal_end(literal_reader *reader, buffer *out);   // returns whether it was one whole value
void literal_close(literal_reader *reader, buffer *out); // closes all that is open in an array or object
const char *literal_python_word(const char *word, size_t length); // JSON's True, False or None; or NULL
