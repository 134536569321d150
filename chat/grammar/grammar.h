// A compiled schema. Combinators are multiplied out, so a node is a plain choice between shapes.
// It never changes once built.
#pragma once

#include "chat/constraint.h"
#include "chat/grammar/automaton.h"

// Output nests no deeper than this, so it can always be closed, and parsed when it comes back as history.
enum { DEEPEST_VALUE = 48 };

typedef enum {
    SHAPE_BARE,   // characters as they are: a number, true, false, null, or a tool's string argument
    SHAPE_STRING, // characters in quotes, with JSON's escapes
    SHAPE_ARRAY,
    SHAPE_OBJECT,
    SHAPE_ARGUMENTS, // an object written as <parameter=KEY> tags
} shape_kind;

typedef struct {
    int32_t key, value; // nodes
    bool required;
    bool extra; // stands for any number of undeclared properties
} grammar_member;

typedef struct {
    shape_kind kind;
    int32_t least, most;   // characters, items or members
    int32_t height;        // the fewest levels of nesting that a value needs; UNBOUNDED if none exists
    const automaton *text; // of bare text and strings
    bool is_text;          // a string, quoted or not
    const int32_t *items;  // nodes, [count]; the last also stands for all later items
    const grammar_member *members; // [count]; the declared ones first
    int count;
    bool any_order; // of members
    bool unique;    // no two items are equal
} grammar_shape;

typedef struct {
    int32_t first_shape, shape_count;
    int32_t height;  // the least of its shapes'
    bool has_unique; // one of them is an array of unique items
} grammar_node;

typedef struct {
    const char *opening; // "\n<function=NAME>\n"
    int32_t arguments;   // a node
} grammar_tool;

typedef struct {
    grammar_node *nodes;
    grammar_shape *shapes;
    int node_count, shape_count;
    int32_t answer; // a node, or -1 if the answer is not JSON
    bool free_text, parallel_calls, has_unique;
    grammar_tool *tools;
    int tool_count;
    arena memory;
} grammar;

grammar *grammar_compile(const constraint_spec *spec, qw_error *error);
void grammar_free(grammar *rules);
