// The C reference as a backend: pools of slots and pages around forward.c. All state is f32, and
// no bit of a result depends on how the tokens were split into chunks and steps.
#include "engine/cpu/reference.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/cpu/forward.h"
#include "engine/sampling.h"

// A chunk runs in pieces, which bounds both the scratch memory and the wait for a cancellation.
enum { PIECE_ROWS = 128 };

typedef struct {
    float **items; // [count][bytes]
    int count;
    size_t bytes;
} pool;

typedef struct {
    backend base;
    const model *weights;
    int token_count;
    bool with_mtp;
    pool pools[2];       // by state_kind
    pool undo;           // the state after each row of a step but the last, for rejected drafts
    float **pages;       // those of the running sequence, in order
    float *hidden;       // [rows][hidden] of the last chunk or step
    float *logits;       // [MAX_STEP_ROWS][vocabulary]
    int rows;            // of the last chunk or step
    bool has_logits;     // for those rows
    reference_pass step; // what `accept` continues
    int32_t step_tokens[MAX_STEP_ROWS + 1];
} reference;

static int most_rows(const backend_options *options) {
    return options->chunk > MAX_STEP_ROWS ? options->chunk : MAX_STEP_ROWS;
}

static bool pool_resize(pool *memory, int count, qw_error *error) {
    while (memory->count > count)
        free(memory->items[--memory->count]);
    memory->items = reallocate(memory->items, (size_t)count + 1, sizeof *memory->items);
    for (; memory->count < count; memory->count++) {
        memory->items[memory->count] = calloc(1, memory->bytes);
        if (!memory->items[memory->count])
            return fail(error, QW_ERROR_MEMORY, "no memory for %d blocks of state of %zu bytes each", count,
                        memory->bytes);
    }
    return true;
}

static void pool_free(pool *memory) {
    for (int i = 0; i < memory->count; i++)
        free(memory->items[i]);
    free(memory->items);
}

static bool resize(backend *base, int slots, int pages, qw_error *error) {
    reference *self = (reference *)base;
    return pool_resize(&self->pools[STATE_SLOT], slots, error) &&
           pool_resize(&self->pools[STATE_PAGE], pages, error);
}

// Starts a pass over the sequence, with its state brought into `to_slot`.
static reference_pass begin(reference *self, const sequence *at, int to_slot) {
    const pool *slots = &self->pools[STATE_SLOT];
    if (at->length == 0)
        memset(slots->items[to_slot], 0, slots->bytes);
    else if (to_slot != at->slot)
        memcpy(slots->items[to_slot], slots->items[at->slot], slots->bytes);
    self->pages = reallocate(self->pages, at->page_count, sizeof *self->pages);
    for (int i = 0; i < at->page_count; i++)
        self->pages[i] = self->pools[STATE_PAGE].items[at->pages[i]];
    self->rows = 0;
    self->has_logits = false;
    return (reference_pass){.weights = self->weights,
                            .position = at->length,
                            .slot = slots->items[to_slot],
                            .pages = self->pages};
}

static float *hidden_row(const reference *self, int row) {
    return self->hidden + (size_t)row * self->weights->config.hidden;
}

static bool prefill(backend *base, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    reference *self = (reference *)base;
    state_copy copies[MAX_CHUNK_SNAPSHOTS];
    for (int i = 0; i < chunk->snapshot_count; i++)
        copies[i] = (state_copy){at->length + chunk->snapshots[i].rows,
                                 self->pools[STATE_SLOT].items[chunk->snapshots[i].slot]};
    reference_pass pass = begin(self, at, chunk->to_slot);
    pass.copies = copies;
    pass.copy_count = chunk->snapshot_count;
    pass.trace = chunk->trace;
    pass.trace_rows = chunk->rows;

    for (int done = 0; done < chunk->rows; done += PIECE_ROWS) {
        if (chunk->keep_going && !chunk->keep_going(chunk->user))
            return fail(error, QW_ERROR_CANCELLED, "cancelled");
        pass.position = at->length + done;
        pass.rows = chunk->rows - done < PIECE_ROWS ? chunk->rows - done : PIECE_ROWS;
        pass.trace_first_row = done;
        reference_forward(&pass, chunk->tokens + done, hidden_row(self, done));
        if (self->with_mtp)
            reference_mtp(&pass, chunk->tokens + done + 1, hidden_row(self, done), NULL);
    }
    self->rows = chunk->rows;
    return true;
}

static bool decode(backend *base, const sequence *at, const decode_step *step, int32_t *chosen,
                   qw_error *error) {
    reference *self = (reference *)base;
    if (self->undo.count < step->rows - 1 && !pool_resize(&self->undo, step->rows - 1, error))
        return false;
    state_copy copies[MAX_STEP_ROWS];
    for (int row = 0; row < step->rows - 1; row++)
        copies[row] = (state_copy){at->length + row + 1, self->undo.items[row]};
    self->step = begin(self, at, at->slot);
    memcpy(self->step_tokens, step->tokens, step->rows * sizeof *step->tokens);

    reference_pass pass = self->step;
    pass.rows = pass.trace_rows = step->rows;
    pass.copies = copies;
    pass.copy_count = step->rows - 1;
    pass.trace = step->trace;
    reference_forward(&pass, step->tokens, self->hidden);
    reference_matmul(&self->weights->head, self->hidden, step->rows, self->logits);
    self->rows = step->rows;
    self->has_logits = true;

    for (int row = 0; row < step->rows; row++) {
        const float *logits = self->logits + (size_t)row * self->weights->config.vocabulary;
        if (!select_token(logits, self->token_count, step, row, &chosen[row], error))
            return false;
    }
    return true;
}

static int32_t likeliest_token(const float *logits, int count) {
    int32_t best = 0;
    for (int32_t token = 1; token < count; token++)
        if (logits[token] > logits[best])
            best = token;
    return best;
}

// Each guess feeds the MTP head its own last output and its own last guess.
static void draft(const reference *self, int last_row, int depth, int32_t *drafts) {
    const model_config *config = &self->weights->config;
    float *hidden = allocate(config->hidden, sizeof(float)),
          *logits = allocate(config->vocabulary, sizeof(float));
    memcpy(hidden, hidden_row(self, last_row), config->hidden * sizeof(float));
    reference_pass pass = self->step;
    pass.rows = 1;
    for (int guess = 0; guess < depth; guess++) {
        pass.position = self->step.position + last_row + guess;
        reference_mtp(&pass, guess == 0 ? &self->step_tokens[last_row + 1] : &drafts[guess - 1], hidden,
                      hidden);
        reference_matmul(&self->weights->head, hidden, 1, logits);
        drafts[guess] = likeliest_token(logits, self->token_count);
    }
    free(hidden), free(logits);
}

// The keys and values of rejected rows stay in the pages, past the sequence's end, until they are
// overwritten.
static bool accept_rows(backend *base, int rows, int32_t next_token, int depth, int32_t *drafts,
                        qw_error *error) {
    reference *self = (reference *)base;
    if (!self->has_logits || rows < 1 || rows > self->rows)
        return fail(error, QW_ERROR_FAILED, "cannot accept %d rows: the last call decoded fewer", rows);
    if (rows < self->rows)
        memcpy(self->step.slot, self->undo.items[rows - 1], self->undo.bytes);
    if (self->with_mtp) {
        self->step_tokens[rows] = next_token;
        self->step.rows = rows;
        reference_mtp(&self->step, self->step_tokens + 1, self->hidden, NULL);
        draft(self, rows - 1, depth, drafts);
    }
    return true;
}

static bool read_logits(backend *base, int first_row, int rows, float *logits, qw_error *error) {
    reference *self = (reference *)base;
    size_t vocabulary = self->weights->config.vocabulary;
    if (first_row < 0 || rows < 0 || first_row + rows > self->rows)
        return fail(error, QW_ERROR_FAILED, "no logits for rows %d to %d: the last call had %d rows",
                    first_row, first_row + rows - 1, self->rows);
    if (self->has_logits)
        memcpy(logits, self->logits + first_row * vocabulary, rows * vocabulary * sizeof(float));
    else
        reference_matmul(&self->weights->head, hidden_row(self, first_row), rows, logits);
    return true;
}

static bool save_state(backend *base, state_kind kind, int index, void *bytes, qw_error *error) {
    (void)error;
    const pool *memory = &((reference *)base)->pools[kind];
    memcpy(bytes, memory->items[index], memory->bytes);
    return true;
}

static bool load_state(backend *base, state_kind kind, int index, const void *bytes, qw_error *error) {
    (void)error;
    const pool *memory = &((reference *)base)->pools[kind];
    memmove(memory->items[index], bytes, memory->bytes);
    return true;
}

static bool copy_state(backend *base, state_kind kind, int to, int from, qw_error *error) {
    return load_state(base, kind, to, ((reference *)base)->pools[kind].items[from], error);
}

static void close_reference(backend *base) {
    reference *self = (reference *)base;
    pool_free(&self->pools[STATE_SLOT]);
    pool_free(&self->pools[STATE_PAGE]);
    pool_free(&self->undo);
    free(self->pages), free(self->hidden), free(self->logits), free(self);
}

backend_memory reference_memory(const model *weights, const backend_options *options) {
    const model_config *config = &weights->config;
    uint64_t slot = reference_slot_floats(weights);
    uint64_t kept =
        (uint64_t)most_rows(options) * config->hidden + (uint64_t)MAX_STEP_ROWS * config->vocabulary;
    // A piece's largest moment is in attention: queries, gates and results, and one token's scores.
    uint64_t piece = (uint64_t)PIECE_ROWS * (3 * config->query_heads * HEAD_SIZE + 4 * config->hidden) +
                     (uint64_t)options->context * QUERIES_PER_KV_HEAD;
    return (backend_memory){
        .weight_bytes = model_weight_bytes(weights),
        .scratch_bytes = (kept + piece + (MAX_STEP_ROWS - 1) * slot) * sizeof(float),
        .slot_bytes = slot * sizeof(float),
        .page_bytes = reference_page_floats(weights, options->with_mtp && weights->mtp) * sizeof(float),
    };
}

backend *reference_open(const model *weights, const backend_options *options, qw_error *error) {
    reference *self = allocate(1, sizeof *self);
    self->weights = weights;
    self->token_count = options->token_count ? options->token_count : weights->config.vocabulary;
    self->with_mtp = options->with_mtp && weights->mtp;
    self->base = (backend){
        .device_name = "CPU (C reference)",
        .state_format = self->with_mtp ? "reference 1, f32, mtp" : "reference 1, f32",
        .memory = reference_memory(weights, options),
        .resize = resize,
        .prefill = prefill,
        .decode = decode,
        .accept = accept_rows,
        .read_logits = read_logits,
        .copy_state = copy_state,
        .save_state = save_state,
        .load_state = load_state,
        .close = close_reference,
    };
    self->pools[STATE_SLOT].bytes = self->undo.bytes = self->base.memory.slot_bytes;
    self->pools[STATE_PAGE].bytes = self->base.memory.page_bytes;
    self->logits = allocate((size_t)MAX_STEP_ROWS * weights->config.vocabulary, sizeof(float));
    self->hidden = calloc((size_t)most_rows(options) * weights->config.hidden, sizeof(float));
    if (!self->hidden) {
        close_reference(&self->base);
        fail(error, QW_ERROR_MEMORY, "no memory for a chunk of %d tokens", options->chunk);
        return NULL;
    }
    return &self->base;
}
