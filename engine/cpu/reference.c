// The C reference as a backend: pools of slots and pages around forward.c. All state is f32, and
// no bit of a result depends on how the tokens were split into chunks and steps.
#include "engine/cpu/reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/cpu/forward.h"
#include "engine/cpu/vision.h"
#include "engine/sampling.h"

// A chunk advances by pieces, which bounds both the scratch memory and the wait for the next step.
enum { PIECE_ROWS = 128 };

typedef struct {
    float **items; // [count][bytes]
    int count;
    size_t bytes;
} pool;

// One sequence's rows on their way through forward.c, with copies of what the caller lent.
typedef struct {
    reference_pass pass;
    float **pages;      // [page_count], in the sequence's order
    int32_t *tokens;    // [rows + 1]
    float *embeddings;  // [embedding_count][hidden]
    int32_t (*rope)[3]; // NULL, or [rows]
} held_rows;

typedef struct {
    backend base;
    const model *weights;
    int token_count;
    bool with_mtp;
    pool pools[2]; // by state_kind

    struct {
        held_rows all;
        state_copy snapshots[MAX_CHUNK_SNAPSHOTS];
        int done;      // rows
        float *hidden; // [rows][hidden]
    } chunk;

    int image_tokens;
    reference_picture *picture; // NULL unless one is under way

    struct {
        held_rows spans[MAX_STEP_SPANS];
        int rows;      // of all spans; 0 unless `accept` is due
        pool undo;     // the state after each row but a span's last, for rejected drafts
        float *hidden; // [MAX_STEP_ROWS][hidden]
        float *logits; // [MAX_STEP_ROWS][vocabulary]
    } step;
} reference;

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

// The reference keeps its rejected drafts' state elsewhere.
static bool resize_rings(backend *base, int rings, qw_error *error) {
    (void)base, (void)rings, (void)error;
    return true;
}

static void *copy_of(const void *items, size_t count, size_t size) {
    return items ? memcpy(allocate(count, size), items, count * size) : NULL;
}

static void release_rows(held_rows *held) {
    free((void *)held->pages), free(held->tokens), free(held->embeddings), free(held->rope);
}

// Starts a pass over `rows` of the sequence, with its state brought into `to_slot`.
static void hold_rows(reference *self, held_rows *held, const sequence *at, int to_slot,
                      const int32_t *tokens, int rows, picture_rows pictures) {
    const pool *slots = &self->pools[STATE_SLOT];
    if (at->length == 0)
        memset(slots->items[to_slot], 0, slots->bytes);
    else if (to_slot != at->slot)
        memcpy(slots->items[to_slot], slots->items[at->slot], slots->bytes);
    release_rows(held);
    held->pages = (float **)allocate(at->page_count, sizeof *held->pages);
    for (int i = 0; i < at->page_count; i++)
        held->pages[i] = self->pools[STATE_PAGE].items[at->pages[i]];
    held->tokens = memcpy(allocate(rows + 1, sizeof *tokens), tokens, rows * sizeof *tokens);
    held->embeddings =
        copy_of(pictures.embeddings, pictures.embedding_count, self->weights->config.hidden * sizeof(float));
    held->rope = copy_of(pictures.rope, rows, sizeof *pictures.rope);
    held->pass = (reference_pass){.weights = self->weights,
                                  .position = at->length,
                                  .rows = rows,
                                  .slot = slots->items[to_slot],
                                  .pages = held->pages,
                                  .rope_offset = at->rope_offset,
                                  .embeddings = held->embeddings,
                                  .rope = (const int32_t(*)[3])held->rope};
}

// Rows [first, first + rows) of a pass.
static reference_pass part_of(reference_pass pass, int first, int rows) {
    pass.position += first;
    pass.rows = rows;
    pass.rope = pass.rope ? pass.rope + first : NULL;
    pass.trace_first_row += first;
    return pass;
}

static float *row_of(const reference *self, float *hidden, int row) {
    return hidden + (size_t)row * self->weights->config.hidden;
}

static void drop_picture(reference *self) {
    reference_picture_free(self->picture);
    self->picture = NULL;
}

static bool start_picture(backend *base, const picture_pixels *picture, qw_error *error) {
    reference *self = (reference *)base;
    if (!backend_check_picture(picture, self->image_tokens, error))
        return false;
    self->chunk.done = self->chunk.all.pass.rows; // abandons it
    drop_picture(self);
    self->picture = reference_picture_new(self->weights->vision, picture);
    return self->picture ||
           fail(error, QW_ERROR_MEMORY, "no memory for a picture of %d tokens", picture_tokens(picture));
}

static bool advance_picture(backend *base, float *rows, bool *done, qw_error *error) {
    reference *self = (reference *)base;
    if (!self->picture)
        return fail(error, QW_ERROR_FAILED, "no picture is under way");
    *done = reference_picture_advance(self->picture, rows);
    if (*done)
        drop_picture(self);
    return true;
}

static bool start_chunk(backend *base, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    (void)error;
    reference *self = (reference *)base;
    held_rows *all = &self->chunk.all;
    hold_rows(self, all, at, chunk->to_slot, chunk->tokens, chunk->rows, chunk->pictures);
    all->tokens[chunk->rows] = chunk->tokens[chunk->rows];
    for (int i = 0; i < chunk->snapshot_count; i++)
        self->chunk.snapshots[i] = (state_copy){at->length + chunk->snapshots[i].rows,
                                                self->pools[STATE_SLOT].items[chunk->snapshots[i].slot]};
    all->pass.copies = self->chunk.snapshots;
    all->pass.copy_count = chunk->snapshot_count;
    all->pass.trace = chunk->trace;
    all->pass.trace_rows = chunk->rows;
    self->chunk.done = 0;
    drop_picture(self);
    return true;
}

static bool advance_chunk(backend *base, bool *done, qw_error *error) {
    reference *self = (reference *)base;
    const held_rows *all = &self->chunk.all;
    int first = self->chunk.done;
    if (first == all->pass.rows)
        return fail(error, QW_ERROR_FAILED, "no chunk is under way");
    reference_pass piece = part_of(all->pass, first, smaller(all->pass.rows - first, PIECE_ROWS));
    float *hidden = row_of(self, self->chunk.hidden, first);
    reference_forward(&piece, all->tokens + first, hidden);
    if (self->with_mtp)
        reference_mtp(&piece, all->tokens + first + 1, hidden, NULL);
    self->chunk.done += piece.rows;
    *done = self->chunk.done == all->pass.rows;
    return true;
}

static bool decode(backend *base, decode_span *spans, int count, const forward_trace *trace,
                   qw_error *error) {
    reference *self = (reference *)base;
    int rows = 0;
    for (int i = 0; i < count; i++)
        rows += spans[i].rows;
    if (self->step.undo.count < rows - count && !pool_resize(&self->step.undo, rows - count, error))
        return false;

    for (int i = 0, first = 0; i < count; first += spans[i++].rows) {
        const decode_span *span = &spans[i];
        held_rows *held = &self->step.spans[i];
        hold_rows(self, held, &span->at, span->at.slot, span->tokens, span->rows, span->pictures);
        state_copy copies[MAX_SPAN_ROWS];
        for (int row = 0; row < span->rows - 1; row++)
            copies[row] = (state_copy){span->at.length + row + 1, self->step.undo.items[first - i + row]};
        reference_pass pass = held->pass;
        pass.copies = copies;
        pass.copy_count = span->rows - 1;
        pass.trace = trace;
        pass.trace_first_row = first;
        pass.trace_rows = rows;
        reference_forward(&pass, span->tokens, row_of(self, self->step.hidden, first));
    }
    reference_matmul(&self->weights->head, self->step.hidden, rows, self->step.logits);
    self->step.rows = rows;

    const float *logits = self->step.logits;
    for (decode_span *span = spans; span < spans + count; span++)
        for (int row = 0; row < span->rows; row++, logits += self->weights->config.vocabulary)
            sampling_fill_row(logits, self->token_count, span, row);
    return true;
}

static bool choose_again(backend *base, decode_span *spans, int index, int row, qw_error *error) {
    (void)error;
    const reference *self = (reference *)base;
    size_t step_row = (size_t)row;
    for (int i = 0; i < index; i++)
        step_row += (size_t)spans[i].rows;
    sampling_fill_row(self->step.logits + step_row * self->weights->config.vocabulary, self->token_count,
                      &spans[index], row);
    return true;
}

// Each guess feeds the MTP head its own last output and its own last guess. `hidden` starts as that of the
// last row kept, and is overwritten.
static void draft(const reference *self, const held_rows *held, float *hidden, decode_span *span) {
    float *logits = allocate(self->weights->config.vocabulary, sizeof(float));
    for (int guess = 0, goes_on = span->depth > 0; goes_on; guess++) {
        reference_pass pass = part_of(held->pass, span->kept - 1, 1);
        pass.position += guess;
        pass.rope = guess ? NULL : pass.rope;
        reference_mtp(&pass, guess ? &span->drafts[guess - 1] : &span->next_token, hidden, hidden);
        reference_matmul(&self->weights->head, hidden, 1, logits);
        qw_logprob best = sampling_logprobs(logits, self->token_count, 0, 1).top[0];
        goes_on = sampling_add_draft(span, best.token, expf(best.logprob));
    }
    free(logits);
}

// The keys and values of rejected rows stay in the pages, past the sequence's end, until they are
// overwritten.
static bool accept_rows(backend *base, decode_span *spans, int count, qw_error *error) {
    reference *self = (reference *)base;
    for (int i = 0, first = 0; i < count; first += spans[i++].rows) {
        decode_span *span = &spans[i];
        held_rows *held = &self->step.spans[i];
        if (!self->step.rows || span->kept > held->pass.rows)
            return fail(error, QW_ERROR_FAILED, "cannot accept %d rows: the step had fewer", span->kept);
        span->drafted = 0;
        if (span->kept == 0)
            continue;
        if (span->kept < span->rows)
            memcpy(held->pass.slot, self->step.undo.items[first - i + span->kept - 1], self->step.undo.bytes);
        if (self->with_mtp) {
            reference_pass kept = part_of(held->pass, 0, span->kept);
            held->tokens[span->kept] = span->next_token;
            reference_mtp(&kept, held->tokens + 1, row_of(self, self->step.hidden, first), NULL);
            draft(self, held, row_of(self, self->step.hidden, first + span->kept - 1), span);
        }
    }
    self->step.rows = 0;
    return true;
}

static bool read_logits(backend *base, row_source source, int first_row, int rows, float *logits,
                        qw_error *error) {
    reference *self = (reference *)base;
    size_t vocabulary = self->weights->config.vocabulary;
    int known = source == OF_STEP ? self->step.rows : self->chunk.done;
    if (first_row < 0 || rows < 0 || first_row + rows > known)
        return fail(error, QW_ERROR_FAILED, "no logits for rows %d to %d: there are %d rows", first_row,
                    first_row + rows - 1, known);
    if (source == OF_STEP)
        memcpy(logits, self->step.logits + first_row * vocabulary, rows * vocabulary * sizeof(float));
    else
        reference_matmul(&self->weights->head, row_of(self, self->chunk.hidden, first_row), rows, logits);
    return true;
}

static bool score_chunk(backend *base, int first_row, int rows, const int32_t *next_tokens, int top,
                        qw_logprobs *logprobs, qw_error *error) {
    reference *self = (reference *)base;
    return read_logits(base, OF_CHUNK, first_row, rows, self->step.logits, error) &&
           sampling_score_rows(self->step.logits, self->weights->config.vocabulary, self->token_count, rows,
                               next_tokens, top, logprobs, error);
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

static void clear_page_tail(const backend *base, void *page, int positions) {
    const size_t row_bytes = HEAD_SIZE * sizeof(float), block_bytes = PAGE_POSITIONS * row_bytes;
    for (size_t block = 0; block < base->memory.page_bytes; block += block_bytes)
        memset((char *)page + block + positions * row_bytes, 0, block_bytes - positions * row_bytes);
}

static void close_reference(backend *base) {
    reference *self = (reference *)base;
    pool_free(&self->pools[STATE_SLOT]);
    pool_free(&self->pools[STATE_PAGE]);
    pool_free(&self->step.undo);
    release_rows(&self->chunk.all);
    drop_picture(self);
    for (int i = 0; i < MAX_STEP_SPANS; i++)
        release_rows(&self->step.spans[i]);
    free(self->chunk.hidden), free(self->step.hidden), free(self->step.logits), free(self);
}

backend_memory reference_memory(const model *weights, const backend_options *options) {
    const model_config *config = &weights->config;
    uint64_t slot = reference_slot_floats(weights);
    uint64_t kept = (uint64_t)options->chunk * config->hidden +
                    (uint64_t)MAX_STEP_ROWS * (config->hidden + config->vocabulary);
    // A piece's largest moment is in attention: queries, gates and results, and one token's scores.
    uint64_t piece = (uint64_t)PIECE_ROWS * (3 * config->query_heads * HEAD_SIZE + 4 * config->hidden) +
                     (uint64_t)options->context * QUERIES_PER_KV_HEAD;
    uint64_t picture =
        options->image_tokens ? reference_picture_bytes(&weights->vision->config, options->image_tokens) : 0;
    return (backend_memory){
        .weight_bytes = model_weight_bytes(weights),
        .scratch_bytes = (kept + piece + (MAX_STEP_ROWS - 1) * slot) * sizeof(float) + picture,
        .slot_bytes = slot * sizeof(float),
        .page_bytes = reference_page_floats(weights, options->with_mtp && weights->mtp) * sizeof(float),
    };
}

backend *reference_open(const model *weights, const backend_options *options, qw_error *error) {
    reference *self = allocate(1, sizeof *self);
    self->weights = weights;
    self->token_count = options->token_count ? options->token_count : weights->config.vocabulary;
    self->with_mtp = options->with_mtp && weights->mtp;
    self->image_tokens = options->image_tokens;
    self->base = (backend){
        .device_name = "CPU (C reference)",
        .state_format = self->with_mtp ? "reference 1, f32, mtp" : "reference 1, f32",
        .memory = reference_memory(weights, options),
        .resize = resize,
        .resize_rings = resize_rings,
        .start_chunk = start_chunk,
        .advance_chunk = advance_chunk,
        .score_chunk = score_chunk,
        .start_picture = start_picture,
        .advance_picture = advance_picture,
        .decode = decode,
        .choose_again = choose_again,
        .accept = accept_rows,
        .read_logits = read_logits,
        .copy_state = copy_state,
        .save_state = save_state,
        .load_state = load_state,
        .clear_page_tail = clear_page_tail,
        .close = close_reference,
    };
    self->pools[STATE_SLOT].bytes = self->step.undo.bytes = self->base.memory.slot_bytes;
    self->pools[STATE_PAGE].bytes = self->base.memory.page_bytes;
    self->step.logits = allocate((size_t)MAX_STEP_ROWS * weights->config.vocabulary, sizeof(float));
    self->step.hidden = allocate((size_t)MAX_STEP_ROWS * weights->config.hidden, sizeof(float));
    self->chunk.hidden = calloc((size_t)options->chunk * weights->config.hidden, sizeof(float));
    if (!self->chunk.hidden) {
        close_reference(&self->base);
        fail(error, QW_ERROR_MEMORY, "no memory for a chunk of %d tokens", options->chunk);
        return NULL;
    }
    return &self->base;
}
