// The forward pass, as the engine sees it. The C reference and the GPU kernels both implement this.
// The engine decides which slot and pages hold what; a backend only computes.
//
// There are two kinds of work. A *chunk* reads many rows of one prompt, a few submissions at a time. A *step*
// decodes a few rows of each of several sequences, and chooses a token after each row; one sequence's rows in
// a step are a *span*. Steps may run between the submissions of a chunk. No bit of a span's results depends
// on the other spans of its step, on its own later rows, or on a chunk that is under way.
//
// A model with a vision tower also encodes *pictures* into embeddings, a few submissions at a time like a
// chunk, and steps may run between those too.
#pragma once

#include "engine.h"
#include "engine/logprobs.h"
#include "model/vision.h"

enum {
    PAGE_POSITIONS = 256, // one KV page holds this many positions of every attention layer
    MAX_STEP_SPANS = 16,
    MAX_STEP_ROWS = 32, // of all spans together
    MAX_SPAN_ROWS = 8,
    MAX_DRAFT_DEPTH = MAX_SPAN_ROWS - 1,
    CONFIDENCE_LEVELS = 6, // level n: the MTP head gives its draft a chance of at least 1 - 2^-n
    MAX_CHUNK_SNAPSHOTS = 4,
};

// Where a sequence's state is. A slot holds the recurrent state and convolution history after `length`
// tokens, and pages hold their keys and values.
typedef struct {
    int slot;             // not read while length is 0
    int length;           // tokens already in the slot and pages
    const int32_t *pages; // [page_count], covering length + the new rows + MAX_DRAFT_DEPTH
    int page_count;
    int rope_offset; // a text row's RoPE position is its index in the sequence plus this; 0 without pictures
} sequence;

// Rows that are not plain text. Zeroed, there are none.
typedef struct {
    const float *embeddings; // [embedding_count][hidden]; the token -1 - i stands for the i-th
    int embedding_count;
    const int32_t (*rope)[3]; // NULL, or [rows]: time, height and width; RoPE's pair j turns by axis j mod 3
} picture_rows;

// A picture at the size that the tower sees. Each TOKEN_SIDE x TOKEN_SIDE pixels make a token, row by row.
typedef struct {
    const uint8_t *rgb; // [height][width][3]
    int width, height;  // multiples of TOKEN_SIDE
} picture_pixels;

static inline int picture_tokens(const picture_pixels *picture) {
    return picture->width / TOKEN_SIDE * (picture->height / TOKEN_SIDE);
}

// For comparisons between backends. Any member may be NULL. `rows` is that of the call, over all its spans.
typedef struct {
    const int32_t *forced_experts; // [layers][rows][active_experts], used in place of the router's choice
    int32_t *experts;              // [layers][rows][active_experts], the router's own choice, best first
    float *residuals;              // [layers][rows][hidden], after each layer
} forward_trace;

typedef struct {
    const int32_t *tokens; // [rows + 1]: the token after the last row is for the MTP head
    int rows;              // 1 to options.chunk
    picture_rows pictures;
    int to_slot; // gets the state after the last row; may be the sequence's own
    struct {
        int rows, slot;               // the state after this many rows goes to this slot
    } snapshots[MAX_CHUNK_SNAPSHOTS]; // ascending
    int snapshot_count;
    const forward_trace *trace; // must last until the chunk is done
    bool may_finish_late;       // another chunk will follow, and nobody will ask for this one's logits
} prefill_chunk;

typedef struct {
    int32_t token;
    int32_t output_count; // for the presence and frequency penalties
    int32_t seen;         // 1 if in the prompt or the output, for the repetition penalty
    float bias;
} token_adjustment;

// How the cheap head has fared on one reply. The engine zeroes it when the reply begins and keeps it with the
// request; only the backend reads or writes its members.
typedef struct {
    int backoff, successes;
    uint8_t outcomes[MAX_SPAN_ROWS];
} cheap_head_history;

// When to end a chain of drafts. Its *survival* is the product of its drafts' chances so far.
typedef struct {
    float chances[MAX_DRAFT_DEPTH][CONFIDENCE_LEVELS]; // that a draft is right, if those before it are
    float least_survival[MAX_DRAFT_DEPTH];             // for each draft after the first to be made
} draft_odds;

// In place of a token that could not be chosen. Only that row's request need fail.
enum {
    NO_TOKEN_NOT_FINITE = -1, // a logit is infinite or NaN
    NO_TOKEN_ALLOWED = -2,    // the mask and the biases leave nothing
};

// One sequence's part in a step. Row r is chosen as if tokens[1..r] had already been output: they count
// toward its penalties.
typedef struct {
    sequence at;           // its slot is written, so no other span or snapshot may share it
    const int32_t *tokens; // [rows]: the last token chosen, then drafts
    int rows;              // 1 to MAX_SPAN_ROWS
    picture_rows pictures;

    qw_sampling sampling;
    uint32_t output_position;            // of row 0's choice; with the seed it fixes the random draw
    const token_adjustment *adjustments; // distinct tokens, in any order
    int adjustment_count;
    const uint32_t *masks[MAX_SPAN_ROWS]; // for each row NULL, or a bit per token id
    cheap_head_history *history;          // NULL always takes the full head, for its drafts too
    bool want_logits;                     // read_logits or choose_again may follow
    qw_logprobs *logprobs;                // NULL, or [rows] to fill: of the raw logits
    int top_logprobs;                     // 0 to QW_MAX_TOP_LOGPROBS
    bool is_forced;                       // row 0 chooses `forced`, whatever the logits say
    int32_t forced;

    int32_t chosen[MAX_SPAN_ROWS]; // from decode: the token after each row, or a NO_TOKEN

    int kept; // for accept: the rows to keep, at least 1; or 0, which leaves the slot holding nothing
    int32_t next_token;     // for accept: the token that follows them
    int depth;              // for accept: how many more the MTP head is to guess, 0 to MAX_DRAFT_DEPTH
    const draft_odds *odds; // for accept: NULL, or what may end them sooner

    int drafted; // from accept
    int32_t drafts[MAX_DRAFT_DEPTH];
    int confidences[MAX_DRAFT_DEPTH]; // their levels
} decode_span;

typedef struct {
    int token_count, context, chunk;
    int image_tokens; // the most in one picture; 0 for a model without a tower, or to leave it out
    qw_kv_format kv;  // not DEFAULT
    bool exact, fast, with_mtp;
    const char *tuning; // NULL, or "name=value,..." over the device's own (engine/gpu/tuning.h)
    qw_progress *on_load;
    void *user;
    bool prefers_planes;             // on the portable path, where int8 dot products cost less than f16's
    int layers_before, layers_after; // that other stages have; see engine/stages.h
} backend_options;

static inline qw_kv_format default_kv_format(bool exact, bool fast) {
    return fast ? QW_KV_INT8 : exact ? QW_KV_F16 : QW_KV_MIXED;
}

static inline const char *kv_format_name(qw_kv_format kv) {
    return kv == QW_KV_INT8 ? "int8" : kv == QW_KV_MIXED ? "mixed" : "f16";
}

typedef struct {
    uint64_t weight_bytes, scratch_bytes, slot_bytes, page_bytes, ring_bytes;
} backend_memory;

enum { MOST_DRAFT_TOKENS = 48 * 1024 };

static inline int draft_list_size(int vocabulary) {
    return vocabulary < MOST_DRAFT_TOKENS ? vocabulary : MOST_DRAFT_TOKENS;
}

typedef enum { STATE_SLOT, STATE_PAGE } state_kind;
typedef enum { OF_CHUNK, OF_STEP } row_source;

typedef struct backend backend;
struct backend {
    const char *device_name;
    const char *state_format; // saved slots and pages fit only a backend with the same string
    backend_memory memory;
    int kernel_fallbacks;  // hardware features given up because the self-check failed with them
    bool has_failed_tower; // so it was opened as if options.image_tokens were 0
    uint64_t cheap_head_rows,
        cheap_head_fallbacks; // rows that tried the cheap head, and those that it failed

    // The caller's: the distinct tokens [draft_list_size] that a GPU drafts among, or NULL for the first
    // ones. They may change between calls.
    const int32_t *draft_tokens;

    // Only a stage has these two. By row_source, f32 [rows][hidden]: a chunk or a step reads its residual
    // here unless the stage is the first, and leaves it here unless it is the last.
    float *residuals[2];
    // Starts the submission that advance_chunk, which must be the next call, will wait for.
    bool (*submit_chunk)(backend *self, qw_error *error);

    // Grows or shrinks the pools, keeping the slots and pages that remain. New ones hold nothing.
    bool (*resize)(backend *self, int slots, int pages, qw_error *error);
    // A ring holds a decoding sequence's latest rows until they are folded into its slot. A step needs one
    // for each span, so there are 1 to MAX_STEP_SPANS, and at first 1. The backend hands them out itself.
    // After a failure, the smaller of the two counts holds.
    bool (*resize_rings)(backend *self, int rings, qw_error *error);

    // Begins a chunk, and copies what it needs of the arguments. One chunk is under way at a time: starting
    // another abandons it, which spoils the slots that it writes. Until it is done, its slots and pages must
    // keep their indices; the pools may grow.
    bool (*start_chunk)(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error);
    // Runs the chunk's next submission, about 0.1 s at most, and waits for it.
    bool (*advance_chunk)(backend *self, bool *done, qw_error *error);
    // The raw log-probability of next_tokens[i] after row first_row + i of the chunk that was last done, with
    // the `top` likeliest. `rows` is at most MAX_STEP_ROWS.
    bool (*score_chunk)(backend *self, int first_row, int rows, const int32_t *next_tokens, int top,
                        qw_logprobs *logprobs, qw_error *error);

    // Begins a picture of 1 to options.image_tokens tokens, and copies its pixels. A picture works in the
    // chunk's scratch memory, so one of the two is under way at a time: starting either abandons the other.
    // The chunk that was last done can still be scored and read.
    bool (*start_picture)(backend *self, const picture_pixels *picture, qw_error *error);
    // Runs the picture's next submission, about 0.1 s at most, and waits for it. The call that sets `done`
    // fills rows[tokens][hidden], whose bits depend on nothing but the pixels, the device and its tuning.
    bool (*advance_picture)(backend *self, float *rows, bool *done, qw_error *error);

    // One step over spans[count], with one wait for the device; a second if a cheap head falls back. `accept`
    // with the same spans must be the next call, read_logits and choose_again aside.
    bool (*decode)(backend *self, decode_span *spans, int count, const forward_trace *trace, qw_error *error);
    // Chooses the token after one row of spans[index] again, with one wait. The span has want_logits, and is
    // as decode left it but for that row's mask. Its other masks are not read.
    bool (*choose_again)(backend *self, decode_span *spans, int index, int row, qw_error *error);
    // Keeps each span's first `kept` rows, in place. It waits for the device only if some span wants drafts.
    bool (*accept)(backend *self, decode_span *spans, int count, qw_error *error);
    // Raw logits[rows][vocabulary] for rows of the chunk that was last done, or of the step; a step's rows
    // are numbered through its spans in order.
    bool (*read_logits)(backend *self, row_source source, int first_row, int rows, float *logits,
                        qw_error *error);

    bool (*copy_state)(backend *self, state_kind kind, int to, int from, qw_error *error);
    bool (*save_state)(backend *self, state_kind kind, int index, void *bytes, qw_error *error);
    bool (*load_state)(backend *self, state_kind kind, int index, const void *bytes, qw_error *error);
    // Zeroes the positions from `positions` on in a page that save_state copied, as they may hold another
    // sequence's keys and values.
    void (*clear_page_tail)(const backend *self, void *page, int positions);
    void (*close)(backend *self);
};

// A whole chunk, for callers that have nothing to do between its submissions.
bool backend_prefill(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error);
// Likewise a whole picture.
bool backend_encode_picture(backend *self, const picture_pixels *picture, float *rows, qw_error *error);
// For start_picture: false, with the reason, unless the sides and the count of tokens are as they must be.
bool backend_check_picture(const picture_pixels *picture, int most_tokens, qw_error *error);
// False, with the reason, if `chosen` is a NO_TOKEN.
bool backend_check_choice(int32_t chosen, qw_error *error);

#define BACKEND_FAILED_TOWER "the vision tower's kernels failed their self-check"

// The model and the device outlive the backend. The *_memory functions plan without allocating.
backend_memory reference_memory(const model *weights, const backend_options *options);
backend *reference_open(const model *weights, const backend_options *options, qw_error *error);

struct device;
backend_memory gpu_memory(const model *weights, const backend_options *options);
backend *gpu_open(struct device *gpu, const model *weights, const backend_options *options, qw_error *error);
