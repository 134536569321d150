// The forward pass, as the engine sees it. The C reference and the GPU kernels both implement this.
// The engine decides which slot and pages hold what; a backend only computes.
#pragma once

#include "engine.h"
#include "model/model.h"

enum {
    PAGE_POSITIONS = 256, // one KV page holds this many positions of every attention layer
    MAX_STEP_ROWS = 8,
    MAX_DRAFT_DEPTH = 4,
    MAX_CHUNK_SNAPSHOTS = 4,
};

// A slot holds the recurrent state and convolution history after some number of tokens.
typedef struct {
    int slot;             // not read while length is 0
    int length;           // tokens already in the slot and pages
    const int32_t *pages; // [page_count], covering length + the new rows + MAX_DRAFT_DEPTH
    int page_count;
} sequence;

// For comparisons between backends. Any member may be NULL. `rows` is that of the call.
typedef struct {
    const int32_t *forced_experts; // [layers][rows][active_experts], used in place of the router's choice
    int32_t *experts;              // [layers][rows][active_experts], the router's own choice, best first
    float *residuals;              // [layers][rows][hidden], after each layer
} forward_trace;

typedef struct {
    const int32_t *tokens; // [rows + 1]: the token after the last row is for the MTP head
    int rows;              // 1 to options.chunk
    int to_slot;           // gets the state after the last row; may be the sequence's own
    struct {
        int rows, slot;               // the state after this many rows goes to this slot
    } snapshots[MAX_CHUNK_SNAPSHOTS]; // ascending
    int snapshot_count;
    // Asked between submissions. False ends the chunk with QW_ERROR_CANCELLED and spoils the slots written.
    bool (*keep_going)(void *user);
    void *user;
    const forward_trace *trace;
} prefill_chunk;

typedef struct {
    int32_t token;
    int32_t output_count; // for the presence and frequency penalties
    int32_t seen;         // 1 if in the prompt or the output, for the repetition penalty
    float bias;
} token_adjustment;

// Row r is chosen as if tokens[1..r] had already been output: they count toward its penalties.
typedef struct {
    const int32_t *tokens; // [rows]: the last token chosen, then drafts
    int rows;              // 1 to MAX_STEP_ROWS; a row's bits do not depend on how many there are
    qw_sampling sampling;
    uint32_t output_position;            // of row 0's choice; with the seed it fixes the random draw
    const token_adjustment *adjustments; // distinct tokens, in any order
    int adjustment_count;
    const uint32_t *mask; // NULL, or a bit per token id, for row 0 alone
    bool want_logits;     // read_logits will follow
    const forward_trace *trace;
} decode_step;

typedef struct {
    int token_count, context, chunk;
    qw_kv_format kv; // not DEFAULT
    bool exact, fast, with_mtp;
    const char *tuning; // NULL, or "name=value,..." over the device's own (engine/gpu/tuning.h)
    qw_progress *on_load;
    void *user;
} backend_options;

static inline qw_kv_format default_kv_format(bool exact, bool fast) {
    return fast ? QW_KV_INT8 : exact ? QW_KV_F16 : QW_KV_MIXED;
}

static inline const char *kv_format_name(qw_kv_format kv) {
    return kv == QW_KV_INT8 ? "int8" : kv == QW_KV_MIXED ? "mixed" : "f16";
}

typedef struct {
    uint64_t weight_bytes, scratch_bytes, slot_bytes, page_bytes;
} backend_memory;

typedef enum { STATE_SLOT, STATE_PAGE } state_kind;

typedef struct backend backend;
struct backend {
    const char *device_name;
    const char *state_format; // saved slots and pages fit only a backend with the same string
    backend_memory memory;
    int kernel_fallbacks; // hardware features given up because the self-check failed with them

    // Grows or shrinks the pools, keeping the slots and pages that remain. New ones hold nothing.
    bool (*resize)(backend *self, int slots, int pages, qw_error *error);
    bool (*prefill)(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error);
    // Chooses a token after each row. `accept` must be the next call, read_logits aside.
    bool (*decode)(backend *self, const sequence *at, const decode_step *step, int32_t *chosen,
                   qw_error *error);
    // Keeps the first `rows` (at least 1) of that step, in place, and is told the token that follows them.
    // With MTP it then guesses `depth` more tokens (0 to MAX_DRAFT_DEPTH).
    bool (*accept)(backend *self, int rows, int32_t next_token, int depth, int32_t *drafts, qw_error *error);
    // Raw logits[rows][vocabulary] for rows of the last prefill chunk or decode step.
    bool (*read_logits)(backend *self, int first_row, int rows, float *logits, qw_error *error);

    bool (*copy_state)(backend *self, state_kind kind, int to, int from, qw_error *error);
    bool (*save_state)(backend *self, state_kind kind, int index, void *bytes, qw_error *error);
    bool (*load_state)(backend *self, state_kind kind, int index, const void *bytes, qw_error *error);
    void (*close)(backend *self);
};

// The model and the device outlive the backend. The *_memory functions plan without allocating.
backend_memory reference_memory(const model *weights, const backend_options *options);
backend *reference_open(const model *weights, const backend_options *options, qw_error *error);

struct device;
backend_memory gpu_memory(const model *weights, const backend_options *options);
backend *gpu_open(struct device *gpu, const model *weights, const backend_options *options, qw_error *error);
