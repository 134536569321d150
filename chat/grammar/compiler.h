// What the parts of the schema compiler share. A node stands for the values that meet a list of conditions:
// expand.c multiplies out $ref, enum and the combinators, and shapes.c turns each resulting list into
// shapes.
#pragma once

#include "chat/grammar/grammar.h"
#include "chat/grammar/references.h"

enum { COMPILER_BUDGET = 24 << 20 };

typedef enum {
    CONDITION_SCHEMA,   // `value` is a schema, not yet expanded
    CONDITION_KEYWORDS, // that schema without its combinators
    CONDITION_EQUAL,    // equal to `value`
    CONDITION_SCALARS,  // equal to one of the scalars in the array `value`
    CONDITION_TEXT,     // a string that matches `text`
    CONDITION_NUMBER,   // a number whose canonical spelling matches `text`
} condition_kind;

typedef struct {
    condition_kind kind;
    regex text;
    const json *value;
} condition;

// A zeroed list is empty; free() its items.
typedef struct {
    condition *items;
    int count;
} condition_list;

typedef enum {
    STYLE_JSON,
    STYLE_ARGUMENTS, // a tool's arguments, as tags
    STYLE_PARAMETER, // the name or the value of one: strings are bare
    STYLE_NESTED,    // JSON inside such a value, where members may come in any order
    // Never written, only tested for having a value. What cannot be enforced is ignored, and so is all that
    // needs a negation, so such a node may have too many values but not too few.
    STYLE_RELAXED,
} node_style;

// Where a value stands.
typedef struct {
    uint8_t style;    // a node_style
    bool canonical;   // it is an item of a unique array, so each number has one spelling
    uint16_t read_as; // for a parameter's value, the types that the reply parser may give it
} node_place;

typedef struct {
    int32_t shape;
    const json *schema;
} unique_array;

typedef struct {
    grammar *out;
    regex_pool pool;            // its work_left is the budget of the whole compiler
    intern_table node_keys;     // by node
    intern_table languages;     // terms that have been given to automaton_build
    const automaton **automata; // by id in `languages`
    regex number_syntaxes[4];   // by number_form, once parsed
    regex bare_text, parameter_name;
    intern_table made; // the parts of the schemas that negation.c makes
    bool relaxed;      // a node of STYLE_RELAXED is being compiled
    // Of the schema being compiled:
    schema_references references; // with its root
    const char *tool;             // NULL for the answer's schema
    bool strict, refused;
    unique_array *uniques;
    int unique_count;
    qw_error *error;
} compiler;

void condition_push(condition_list *list, condition_kind kind, const json *value); // unless `value` is NULL
void condition_push_text(condition_list *list, regex text);
void condition_push_number(condition_list *list, regex text);
// The node for these conditions, which is compiled later if it is new. Empties the list.
int32_t node_for(compiler *c, node_place place, condition_list *conditions);
// False only if no value meets the conditions. Empties the list.
bool may_have_value(compiler *c, condition_list *conditions);
bool spend(compiler *c, int64_t work) __asm__("compiler_spend"); // false once the budget is gone

// The caller goes on as if the keyword were absent. A strict schema then fails; another gets a warning.
void refuse_keyword(compiler *c, const json *schema, const char *keyword, const char *reason);
// The keyword's value, or NULL if it is absent or, after refusing it, of another type.
const json *keyword_of(compiler *c, const json *schema, const char *keyword, json_type type);
const json *schema_keyword_of(compiler *c, const json *schema, const char *keyword); // an object or a boolean
const json *target_of(compiler *c, const json *schema); // of its "$ref"; likewise
int count_assertions(const json *schema);               // at least its keywords that are not mere annotations
// Narrows a range by two keywords such as minItems and maxItems.
void narrow_count(compiler *c, const json *schema, const char *least_keyword, const char *most_keyword,
                  grammar_shape *shape);
void narrow_to(grammar_shape *shape, int32_t least, int32_t most);
void add_shape(compiler *c, const grammar_shape *shape);

// The ways to meet the conditions, each without CONDITION_SCHEMA. Free each list's items, and the array.
condition_list *expand(compiler *c, const condition *conditions, int count,
                       int *way_count) __asm__("compiler_expand");
void add_shapes(compiler *c, node_place place, const condition_list *ways, int way_count);
void add_array_shape(compiler *c, node_style style, const condition_list *way);
void add_object_shape(compiler *c, node_style style, const condition_list *way);
