// Recognises the tags of a tool call at the start of some bytes, of which more may yet come:
//
//     <tool_call>\n<function=NAME>\n<parameter=KEY>\nVALUE\n</parameter>\n</function>\n</tool_call>
//
// It looks like XML but is not: a value is raw text, and may itself hold any of these tags. Models also
// garble them. So this file only says what the bytes look like, and call.c judges what they are.
#pragma once

#include "chat/span.h"

typedef struct {
    span bytes;
    enum { MARKUP_MORE_TO_COME, MARKUP_TURN_ENDED, MARKUP_CUT_SHORT } end;
} markup_input;

static inline markup_input markup_skip(markup_input input, size_t length) {
    return (markup_input){{input.bytes.text + length, input.bytes.length - length}, input.end};
}

typedef enum { MARKUP_NO, MARKUP_MAYBE, MARKUP_YES } markup_verdict;

typedef enum {
    MARKUP_EXACT,    // a grammar made the model write it, so there are no slips to forgive
    MARKUP_OWN_LINE, // the value began on a line of its own, and so should its closer
    MARKUP_INLINE,
} markup_style;

typedef struct {
    span text;    // empty if there is no such tag
    bool garbled; // its tag is not written as above, so it counts only if the name is one that is expected
} markup_name;

typedef struct {
    markup_verdict verdict;
    size_t length;
    markup_name function, key; // the call that opens, and the parameter
    bool wrapped;              // the match holds <tool_call>, or </tool_call>
    // Of an opening:
    bool json; // a JSON object follows the match, in place of the tags that it lacks
    // Of a value's end:
    bool closed;     // the value has a closing tag
    bool sure;       // ... which is </parameter> in its right place, and nothing odd follows
    bool foreign;    // the next tag is no <parameter> at all, though it may name one
    bool unreadable; // a parameter seems to follow, but its tag cannot be read
    bool last;       // the call ends, and the end of the turn or another call is next
} markup_match;

markup_match markup_word(markup_input input, const char *word);
// From <tool_call> to the first parameter's opening tag, or to </function> if there is none.
markup_match markup_call_opening(markup_input input, markup_style style);
// From the end of the value of `key` to the next parameter's opening tag, or to the end of the call.
markup_match markup_value_end(markup_input input, markup_style style, span key);
// What may follow a call's JSON: a closing tag, or the end of the turn.
markup_match markup_json_end(markup_input input);
// One closing tag of a call or a parameter, right or made up.
markup_match markup_stray_closer(markup_input input);
