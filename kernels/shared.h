// What the host and the kernels must agree on. Both compilers read this file.
#ifndef KERNELS_SHARED_H
#define KERNELS_SHARED_H

enum {
    STEP_ROWS = 8,
    PAGE_KEYS = 256,
    RECENT_PAGES = 2, // counting a token's own: with mixed KV, it reads their values in 16 bits

    TILE_ROWS = 8,     // one matrix instruction: rows of activations
    TILE_COLUMNS = 16, // by columns of weights
    STRIP_DEPTH = 128, // weights are stored in strips of a tile's columns by this many inputs
    STRIP_BYTES = TILE_COLUMNS * STRIP_DEPTH / 2,
    GEMM_COLUMNS = 256,    // per work-group
    GEMM_BAND = 16,        // work-groups side by side, so that their weights stay in the cache
    MOST_COLUMN_TILES = 4, // per sub-group
    GEMV_TILES = 2,        // per work-group, where the matrix has columns to spare

    RING_POSITIONS = 32, // a step's projections are kept this long, by position
    MAX_STATE_LAG = 11,  // tokens that the stored recurrent state may be behind
    DELTA_COLUMNS = 32,  // of a head's state, per work-group
    DELTA_KEY_LANES = 8, // lanes that share one such column
    DELTA_BLOCK = 32,    // tokens that prefill takes through the matrix units at once
    CONV_ROWS = 8,       // per team, in prefill

    HEAD_SUB_GROUPS = 8,
    RESCORE_CANDIDATES = 64, // tiles that a work-group ranks, to rescore HEAD_SUB_GROUPS of them
    MOST_LOUD_STRIPS = 6,
    SHORT_TOP_K = 64, // the largest top-k that selection serves from a short list
    WIDE_GROUP = 256, // work-items, for kernels that do not care
    LIST_WORK_ITEMS = 1024,
    COUNT_STRIDE = 16, // words between experts' counts, so that each has a cache line to be added to
};

// What selection writes in place of a token.
enum { CHOICE_NOT_FINITE = -1, CHOICE_NONE_ALLOWED = -2, CHOICE_NEEDS_FULL_HEAD = -3 };

// Everything that changes from step to step, so that recorded lists need not.
typedef struct {
    int tokens[STEP_ROWS];
    int position;       // of row 0
    int slot;           // of recurrent state
    int state_position; // tokens that the slot has taken in; the rest are replayed from the ring
    int writes_state;   // bring the slot up to `position`
    int hidden_row;     // where the MTP head finds its first hidden state
    int loud_strips;    // the most whose low nibbles the cheap head reads

    int adjustment_count, has_mask, top_k;
    float temperature, top_p, lowest_log_weight;
    float presence_penalty, frequency_penalty, repetition_penalty;
    unsigned seed_low, seed_high, output_position;
} step_state;

// One work-group's share of a grouped matrix product.
typedef struct {
    int expert, first, count, unused;
} expert_tile;

#endif
