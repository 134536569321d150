// The buffers that kernels hand to each other. `rows` is a chunk's; steps use the start of the same ones.
// "stored" is f16 in a large chunk, and otherwise f32.
#pragma once

#include "engine/gpu/shapes.h"

typedef enum {
    STEP,       // step_state of the model
    DRAFT_STEP, // and of the MTP head
    TOKENS,     // i32 [rows + 1]
    PAGE_TABLE, // i32 [context / PAGE_KEYS]

    RESIDUAL,       // f32 [rows][hidden]; it keeps the final hidden states
    DRAFT_RESIDUAL, // likewise
    VALUES,         // i8 [planes][rows][depth], or f16 [rows][depth]: the input of the next matrix product
    SCALES,         // f32 [planes][rows][depth / group]
    FINE_VALUES,    // the same rows in two planes, for the products that need them
    FINE_SCALES,    // likewise
    QUERIES_KEYS,   // f32 [rows][2][key_heads][128]: DeltaNet's, from those, beside f16 inputs
    PROJECTED,      // stored [rows][projected_size]
    CONVOLVED,      // see kernels/prefill/delta.cl
    DELTA_OPERANDS, // delta_operands [rows / DELTA_BLOCK][key_heads]; see kernels/prefill/delta_blocks.cl
    MIXED,          // stored [rows][depth]: a mixer's output, or the MTP head's input

    ATTENTION_RING, // f32 [RING_POSITIONS][projected_size]
    SPLIT_SUMS,     // f32 [STEP_ROWS][query_heads][splits][HEAD_SIZE]
    SPLIT_WEIGHTS,  // f32 [STEP_ROWS][query_heads][splits][2]

    ROUTER_LOGITS,  // f32 [rows][router_columns]
    ROUTER_SUMS,    // i64 [STEP_ROWS][router_columns]: a step's, in fixed point
    EXPERTS,        // i32 [rows][chosen_experts]
    SHARES,         // f32 [rows][chosen_experts]
    EXPERT_TRACE,   // i32 [chosen, forced][rows][active_experts]
    PAIR_COUNTS,    // i32 [experts][COUNT_STRIDE]
    PAIRS,          // i32 [experts + 1][rows]
    EXPERT_TILES,   // expert_tile []
    SWIGLU_VALUES,  // like VALUES, of [rows * chosen_experts][expert_size]; f32 in a step
    SWIGLU_SCALES,  // f32 [planes][rows * chosen_experts][expert_size / group]
    EXPERT_OUTPUTS, // stored [rows * chosen_experts][hidden]

    LOGITS,      // f32 [STEP_ROWS][vocabulary]
    SCORES,      // likewise, after penalties, biases and mask
    TILE_SCORES, // f32 [STEP_ROWS][vocabulary / 16]
    CUTS,        // f32 [STEP_ROWS][rescoring work-groups]
    CHOSEN,      // i32 [STEP_ROWS]
    ADJUSTMENTS, // token_adjustment [vocabulary]
    ENTRY_OF,    // u32 [vocabulary]
    MASK,        // u32 [vocabulary / 32]
    SCRATCH_COUNT,
} scratch_id;

size_t scratch_bytes(const gpu_shapes *shapes, scratch_id which);

// Pages that a sequence can have: drafts may look a little past the context.
int scratch_page_count(const gpu_shapes *shapes);
