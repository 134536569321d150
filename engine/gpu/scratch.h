// The buffers that kernels hand to each other. A step may run between a chunk's submissions, so each has its
// own.
#pragma once

#include "engine/gpu/shapes.h"

typedef enum {
    // A chunk's. "stored" is f16 in a large chunk, and otherwise f32.
    RESIDUAL,       // f32 [rows][hidden]; it keeps the final hidden states
    MTP_RESIDUAL,   // likewise
    VALUES,         // i8 [planes][rows][depth], or f16 [rows][depth]: the input of the next matrix product
    SCALES,         // f32 [planes][rows][depth / group]
    FINE_VALUES,    // the same rows in two planes, for the products that need them
    FINE_SCALES,    // likewise
    GATED_VALUES,   // as VALUES: DeltaNet's gated norm, which is made from those
    GATED_SCALES,   // likewise
    QUERIES_KEYS,   // f24 [rows][2][key_heads][128]: DeltaNet's, from those, beside f16 inputs
    PROJECTED,      // stored [rows][projected_size]
    CONVOLVED,      // see kernels/prefill/delta.cl
    DELTA_OPERANDS, // delta_operands [rows / DELTA_BLOCK][key_heads]; see kernels/prefill/delta_operands.cl
    MIXED,          // stored [rows][depth]: DeltaNet's output, or the MTP head's input
    ROUTER_LOGITS,  // f32 [rows][router_columns]
    EXPERTS,        // i32 [rows][chosen_experts]
    SHARES,         // f32 [rows][chosen_experts]
    PAIR_COUNTS,    // i32 [experts][COUNT_STRIDE]
    PAIRS,          // i32 [experts + 1][rows]
    EXPERT_TILES,   // expert_tile []
    SWIGLU_VALUES,  // like VALUES, of [rows * chosen_experts][expert_size]
    SWIGLU_SCALES,  // f32 [planes][rows * chosen_experts][expert_size / group]
    EXPERT_OUTPUTS, // stored [rows * chosen_experts][hidden]

    // Both kinds write this, and it is read only in a traced run, which nothing interrupts.
    EXPERT_TRACE, // i32 [chosen, forced][rows][active_experts]

    // A step's, where rows is STEP_ROWS.
    STEP_RESIDUAL,       // f32 [rows][hidden]; it keeps the final hidden states
    DRAFT_RESIDUAL,      // likewise, for the MTP head
    STEP_OPERANDS,       // operand tiles [rows / 4]: the input of the next matrix product
    INVERSE_RMS,         // f32 [rows], of those
    STEP_PROJECTED,      // f32 [rows][projected_size]
    SPLIT_SUMS,          // f32 [rows][query_heads][splits][HEAD_SIZE]
    SPLIT_WEIGHTS,       // f32 [rows][query_heads][splits][2]
    STEP_MIXED,          // f32 [rows][attention_output], or [rows][output, gates][delta_output]
    ROUTER_SUMS,         // i64 [rows * router_columns], in fixed point; see kernels/lib/routing.cl
    STEP_EXPERTS,        // i32 [rows][chosen_experts]
    STEP_SHARES,         // f32 [rows][chosen_experts]
    EXPERT_ROWS,         // u32 [experts + 1]; see kernels/decode/expert_rows.cl
    STEP_PAIRS,          // i32 [experts + 1][rows]
    STEP_SWIGLU,         // f32 [rows][chosen_experts][expert_size]
    STEP_EXPERT_OUTPUTS, // f32 [rows][chosen_experts][hidden]

    // The head's, likewise.
    HEAD_ROWS,   // head_row [rows]
    LOW_SCALES,  // f32 [rows][2][hidden / group]
    ENTRY_OF,    // u32 [STEP_SPANS][vocabulary]
    LOGITS,      // f32 [rows][vocabulary]
    SCORES,      // likewise, after penalties, biases and mask
    TILE_SCORES, // f32 [rows][vocabulary / 16]
    TILE_LOGITS, // f32 [rows][vocabulary / 16][2]
    CUTS,        // f32 [rows][rescoring work-groups]
    RESULTS,     // step_results

    // The columns of the head that drafts are chosen from, where tokens is draft_list_size.
    DRAFT_HIGH,   // nibbles [tokens][hidden], packed like the head's
    DRAFT_LOW,    // likewise
    DRAFT_RANGES, // f32 [tokens][2]
    DRAFT_TOKENS, // i32 [tokens]
    SCRATCH_COUNT,

    // A picture borrows some of a chunk's. kernels/vision/tiles.cl has their layouts.
    PATCH_RESIDUAL = SWIGLU_VALUES, // f32, of the tower's width
    PATCH_INPUTS = VALUES,        // f16, of its padded width: what a norm or attention gives the next product
    PATCH_INNER = EXPERT_OUTPUTS, // f16: the pixels, or what a GELU gives
    KEY_BLOCKS = PROJECTED,
    PICTURE_BYTES = MIXED, // u8 [height][width][3], at the start
    PATCH_QUERIES = MIXED, // f16, of the tower's width, in the blocks
    PICTURE_ROWS = MIXED,  // f32 [tokens][hidden], at the end
} scratch_id;

size_t scratch_bytes(const gpu_shapes *shapes, scratch_id which);
