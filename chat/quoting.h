// Follows the Markdown of a text a byte at a time, to tell whether markup that came next would be quoted.
#pragma once

#include <stdbool.h>

// A zeroed one is at the start of a text.
typedef struct {
    char code_mark;  // '`' or '~' inside code, otherwise 0
    int code_length; // of the run of marks that opened it; from three on it is a fence
    bool code_is_on_this_line;
    int run; // marks in a row that end the text so far
    bool run_starts_line;
    bool fence_may_close; // the line holds nothing but enough marks
    bool paragraph_has_fence;
    int inner_fences;  // opened within the fence, by marks of its own kind and a language's name
    int open_elements; // of HTML, whose opening tags began a line
    int indent;
    char line_first;                // that is not white space; 0 while the line is blank
    char last_visible;              // likewise, of the whole text
    char previous, before_previous; // bytes
} quoting;

typedef enum {
    QUOTING_NONE,
    // In code that is still open, in mid-sentence, after a quotation mark, or within HTML. A model may
    // forget to close a fence, so only what follows can tell.
    QUOTING_POSSIBLE,
    QUOTING_CERTAIN, // in a block quote or an indented block, which need no closing
} quoting_verdict;

void quoting_feed(quoting *text, char byte);
quoting_verdict quoting_judge(const quoting *text);
bool quoting_in_code(const quoting *text);     // fenced or inline
bool quoting_just_opened(const quoting *text); // the last byte opens inline code or a quotation
