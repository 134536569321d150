// One way in which the output so far can be read: the piece being written, and what follows it.
#pragma once

#include "chat/grammar/grammar.h"

typedef enum {
    FRAME_TEXT,      // bare text or a string
    FRAME_CONTAINER, // awaits the opening of any of a node's arrays and objects
    FRAME_ARRAY,
    FRAME_OBJECT,     // also a tool's arguments
    FRAME_LITERAL,    // fixed bytes
    FRAME_BLANKS,     // optional white space; any other symbol goes to the state that follows
    FRAME_FREE_TEXT,  // anything, up to a call
    FRAME_CALL_OPEN,  // awaits <tool_call>
    FRAME_CALL_CLOSE, // awaits </tool_call>
    FRAME_END,        // the answer may end
    FRAME_ALL_OF,     // stands for the frames of a state, only while a set is being gathered
} frame_kind;

// Frames are compared as bytes, so fields that a kind does not use are 0.
typedef struct {
    int32_t kind;
    int32_t rule;  // a shape, a node, a literal or a state
    int32_t phase; // what is awaited within it
    int32_t place; // an automaton's state, a member, or an offset in a literal
    int32_t count; // characters, items, members or blanks so far; it stops where it no longer matters
    union {
        struct {
            int32_t first, last; // the range that a half-written character may yet fall in
        };
        struct {
            int32_t depth; // of a container's values
            int32_t seen;  // an interned bit set: the members that can no longer come
        };
    };
    int32_t then; // the state once this piece is complete
} frame;

typedef enum { TEXT_REFUSED, TEXT_GOES_ON, TEXT_CLOSED } text_verdict;

frame text_start(const grammar_shape *shape, int32_t rule, int32_t then);
text_verdict text_step(const grammar_shape *shape, frame *at, int byte);
bool text_is_between_characters(const frame *at);
bool text_may_end(const grammar_shape *shape, const frame *at);
