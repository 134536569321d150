// Which of a model's matrices the device holds as one. Those with the same inputs form a *stack*, so that one
// launch multiplies them all. A stack has up to three *parts*, each in a format of its own.
#pragma once

#include "engine/gpu/formats.h"

enum { MAX_STACK_PARTS = 3, MAX_PART_SOURCES = 3 };

// An 8-bit row is the sum of two 4-bit ones.
typedef enum { NIBBLES_ALL, NIBBLES_HIGH, NIBBLES_LOW } nibble_part;

// Its columns are its sources' rows, one source after the other, and then zeros.
typedef struct {
    const matrix *sources[MAX_PART_SOURCES];
    nibble_part nibbles[MAX_PART_SOURCES];
    bool alternates;          // instead, its two sources take turns by tiles
    int columns;              // whole pairs of tiles
    weight_format formats[2]; // of even and of odd tiles
} stack_part;

typedef struct {
    matrix_role role;
    int depth, part_count;
    stack_part parts[MAX_STACK_PARTS];
} stack;

// DeltaNet's [q k v][a b][z], or attention's [k][v][q].
stack stack_of_inputs(const layer_weights *layer);
stack stack_of_output(const layer_weights *layer);
// The experts' logits, then the shared expert's gate in up to two columns.
stack stack_of_router(const moe_weights *moe);
// These two have a part for the routed experts, and one for the shared expert.
stack stack_of_gate_up(const moe_weights *moe);
stack stack_of_down(const moe_weights *moe);
stack stack_of_one(const matrix *weights, matrix_role role);

// Finds the formats that a model's stacks have, and returns the GROUP that suits them all.
int stacks_survey(const model *weights, bool with_mtp, formats_in_use *used);

// One output column: a row of a matrix, or zeros where `from` is NULL.
typedef struct {
    const matrix *from;
    int row;
    nibble_part nibbles;
} stack_column;

stack_column stack_column_at(const stack_part *part, int index);
