// The bytes that launches move, for the benchmark and the B390's budgets. No launch depends on them.
// Each byte counts once for being read and once for being written, however many work-groups touch it.
// `make check-xe3` holds every launch's count against what its machine code touches.
#pragma once

#include "engine/gpu/weights.h"

static inline double cost_floats(int rows, int columns) {
    return 4.0 * rows * columns;
}

// Adjacent bytes that start a cache line. Memory moves whole lines.
static inline double cost_lines(int bytes) {
    return 64.0 * divide_up(bytes, 64);
}

double cost_embedding(const gpu_shapes *shapes, int rows);
// The columns [first, end) of a packed matrix, and the codebooks that they need.
double cost_columns(const packed_matrix *weights, int first, int end);
double cost_matrix(const packed_matrix *weights);
// The part of each expert that these rows reach if they choose independently, the shared one included.
double cost_experts(const gpu_shapes *shapes, const packed_matrix *weights, int rows);
// What summing the router's logits adds to a mixer's output projection.
double cost_router(const gpu_shapes *shapes, const packed_matrix *router, int rows);
// Choosing these rows' experts, from logits of `logit_bytes` each.
double cost_routing(const gpu_shapes *shapes, int rows, int logit_bytes);

// The counters of the experts that a chunk's rows choose, and the last line of each one's list.
double cost_pair_lists(const gpu_shapes *shapes, int rows);

// Reading a step's staged rows, which takes whole tiles.
double cost_operands(const gpu_shapes *shapes, int rows, int depth);
// Writing them.
double cost_staging(const gpu_shapes *shapes, int rows, int depth);
// Reading them and a matrix's first columns, and writing the results.
double cost_batch_product(const gpu_shapes *shapes, const packed_matrix *weights, int rows, int columns);
// DeltaNet in a step. The rule's is the average over the steps between two writings of the state.
double cost_convolution(const gpu_shapes *shapes, int rows, int spans);
double cost_delta_rule(const gpu_shapes *shapes, int state_lag, int rows, int spans);

// Storing the keys and values of positions [first_position, end), from projections of `input_bytes` each.
double cost_stored_keys(const gpu_shapes *shapes, int first_position, int end, int input_bytes);
// The same for all the rows of a step.
double cost_step_keys(const gpu_shapes *shapes, const step_table *table, int rows);
// The pages that tokens at positions [first_position, end) read in one layer.
double cost_pages(const gpu_shapes *shapes, int first_position, int end);

typedef struct {
    double page_bytes, row_bytes, split_bytes, multiply_adds;
} attention_cost;

attention_cost cost_step_attention(const gpu_shapes *shapes, int splits, const step_table *table, int rows);

// What the rows' masks, penalties and samplers add to the head's launches.
typedef struct {
    double table_bytes;   // the rows' and spans' entries
    double index_bytes;   // reading the lists of adjustments, and writing their index
    double rule_bytes;    // reading masks, those lists and that index, for every token
    double score_bytes;   // the scores that selection looks at
    double logprob_bytes; // the tiles' sums and the best tiles, of rows that want logprobs
} rule_cost;

// For a head of so many `tokens`. The table's offsets count in `words`. Skipped rows count for nothing.
rule_cost cost_rules(const gpu_shapes *shapes, const step_table *table, const int32_t *words, int rows,
                     int tokens);

// The head's high nibbles, or its low ones.
double cost_nibbles(const gpu_shapes *shapes, double tiles);
// A head or an embedding that is a packed matrix.
double cost_table_tiles(const gpu_shapes *shapes, matrix_role role, double tiles);
// Copying tokens to the head that drafts are chosen from.
double cost_draft_changes(const gpu_shapes *shapes, int changes);
// The low nibbles and the ranges that rescoring reads, if the rows' best tiles are independent.
double cost_rescored_tiles(const gpu_shapes *shapes, int groups, int rows);
