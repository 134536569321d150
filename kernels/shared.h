// What the host and the kernels must agree on. Both compilers read this file.
#ifndef KERNELS_SHARED_H
#define KERNELS_SHARED_H

enum {
    STEP_SPANS = 16,
    STEP_ROWS = 32,
    SPAN_ROWS = 8,
    TOP_LOGPROBS = 20,
    DRAFT_LEVELS = 6, // of the MTP head's confidence
    PAGE_KEYS = 256,
    RECENT_PAGES = 2, // counting a token's own: with mixed KV, it reads their values in 16 bits

    TILE_ROWS = 8,     // one matrix instruction: rows of activations
    TILE_COLUMNS = 16, // by columns of weights
    STRIP_DEPTH = 128, // weights are stored in strips of a tile's columns by this many inputs
    STRIP_BYTES = TILE_COLUMNS * STRIP_DEPTH / 2,
    GEMM_COLUMNS = 256,    // per work-group
    MOST_ROW_TILES = 16,   // that a tuning may give a work-group
    GEMM_BAND = 16,        // work-groups side by side, so that their weights stay in the cache
    MOST_COLUMN_TILES = 4, // per sub-group
    GEMV_TILES = 2,        // per work-group, where the matrix has columns to spare

    STEP_TILE_TOKENS = TILE_ROWS / 2, // a step's tile holds two planes of each row
    STEP_ATTENTION_ROWS = 4,          // of one span, per work-group
    MERGE_DIMENSIONS = 128,           // of a head, per work-group that merges attention's splits
    DOWN_GROUP_TILES = 8,             // per work-group, in a batch's last product

    MAX_STATE_LAG = 11,                      // tokens that the stored recurrent state may be behind
    RING_TOKENS = MAX_STATE_LAG + SPAN_ROWS, // see kernels/decode/ring.cl
    RING_INPUTS = 3 + SPAN_ROWS,
    DELTA_COLUMNS = 32,  // of a head's state, per work-group
    DELTA_KEY_LANES = 8, // lanes that share one such column
    DELTA_BLOCK = 32,    // tokens that prefill takes through the matrix units at once
    CONV_ROWS = 8,       // per cluster, in prefill

    VISION_STAGE_DEPTH = 64, // inputs of the vision tower's products that pass through local memory at once
    PATCH_SUB_GROUPS = 16,   // that share a tile of patches where no matrices are multiplied

    HEAD_SUB_GROUPS = 8,
    RESCORE_CANDIDATES = 64, // tiles that a work-group ranks, to rescore HEAD_SUB_GROUPS of them
    MOST_LOUD_STRIPS = 6,
    SHORT_TOP_K = 64,        // the largest top-k that the cheap head and drafts serve
    MOST_LISTED_TOP_K = 192, // above this, selection's short list would seldom hold the near misses
    WIDE_GROUP = 256,        // work-items, for kernels that do not care
    LIST_WORK_ITEMS = 1024,
    COUNT_STRIDE = 16, // words between experts' counts, so that each has a cache line to be added to
};

// What selection writes in place of a token.
enum { CHOICE_NOT_FINITE = -1, CHOICE_NONE_ALLOWED = -2, CHOICE_NEEDS_FULL_HEAD = -3, CHOICE_SKIPPED = -4 };

// How much of the head's low nibbles a row reads; see kernels/head/scan.cl.
enum { HEAD_FULL, HEAD_CHEAP, HEAD_CHEAP_WITH_LOUD_STRIPS, HEAD_OF_DRAFT };

// A *table* tells the kernels all that changes from one step or chunk to the next, so that recorded lists
// need not change. It starts with a row_input for each row. Whatever has no fixed size comes last, and is
// found by its offset in words from the table's start.
typedef struct {
    int token;    // an id, or minus the offset of a ready embedding, f32 [HIDDEN]
    int position; // its index in its sequence, and so in the KV cache
    int rope[3];  // time, height and width; all equal for text
    int pages;    // the offset of its sequence's page numbers
} row_input;

typedef struct {
    int span;
    int draft;          // how many rows of its span come before it
    int attention_rows; // how many rows from this one on share an attention work-group; 0 for the later ones
    int hidden_row;     // for the MTP head: the row of the residual that it follows
    int mask;           // the offset of a bit per token, or 0 for none
    int head;           // HEAD_FULL or a cheap head
    int forced;         // the token to choose, or -1
    unsigned output_position;
    int is_skipped; // no token is wanted: its chain of drafts has ended, or another row is being chosen again
} step_row;

// When a row's chain of drafts ends; see draft_odds in engine/backend.h.
typedef struct {
    float chances[SPAN_ROWS - 1][DRAFT_LEVELS], least_survival[SPAN_ROWS - 1];
    float survival; // so far
} draft_chain;

// One sequence's rows. Its DeltaNet inputs are in three places, by position:
//
//   slot's history | ring_start ... ring ... | position ... the step's projections
typedef struct {
    int first_row, rows;
    int position; // of its first row
    int slot, ring, ring_start;
    int state_position; // tokens that the slot's state has taken in; the rest are replayed from the ring
    int writes_state;   // bring that state up to `position`

    int adjustments, adjustment_count; // the offset of a token_adjustment list, and its length
    int chain;                         // for the MTP head: the offset of a draft_chain
    int top_logprobs;                  // -1 if no logprobs are wanted
    int top_k;
    float temperature, top_p, lowest_log_weight;
    float presence_penalty, frequency_penalty, repetition_penalty;
    unsigned seed_low, seed_high;
} step_span;

typedef struct {
    row_input inputs[STEP_ROWS];
    step_row rows[STEP_ROWS];
    step_span spans[STEP_SPANS];
} step_table;

// What the head's kernels know of a row's h = x * norm. Quiet are the strips whose low nibbles it leaves
// unread.
typedef struct {
    float inverse_rms, sum, quiet_sum, quiet_length;
    unsigned low_strips; // a bit for each of the others
    int is_final;        // its scores are not to be rescored
} head_row;

typedef struct {
    int token;
    float logprob;
} token_logprob;

typedef struct {
    token_logprob own;
    int top_count;
    token_logprob top[TOP_LOGPROBS];
} row_logprobs;

// What a step hands back. Drafting fills one line of `chosen` and `confidence` for each draft.
typedef struct {
    int chosen[SPAN_ROWS][STEP_ROWS], confidence[SPAN_ROWS][STEP_ROWS];
    row_logprobs logprobs[STEP_ROWS];
} step_results;

// A token that takes a place in the head that drafts are chosen from.
typedef struct {
    int place, token;
} draft_change;

// One work-group's share of a grouped matrix product.
typedef struct {
    int expert, first, count, unused;
} expert_tile;

#endif
