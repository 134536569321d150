#include "tests/fakes/backend.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/memory.h"
#include "device/device.h"
#include "engine/sampling.h"
#include "engine/system_memory.h"
#include "model/lock.h"

#define REQUIRE(condition)                                                                                   \
    ((condition) ? (void)0 : (fprintf(stderr, "fake backend: %s\n", #condition), abort()))

fake_world fake = {.fingerprint = 1,
                   .weight_bytes = 1 << 20,
                   .available_bytes = 64ULL << 30,
                   .page_bytes = FAKE_PAGE_BYTES,
                   .has_tower = true,
                   .has_level_zero = true};

typedef struct {
    uint64_t hash, length;
} slot;

// After one row: the state, and the hash that its logits come from.
typedef struct {
    slot state;
    uint64_t view;
} row_result;

typedef struct {
    backend base;
    backend_options options;
    slot *slots;
    uint8_t *pages; // [page_count][PAGE_POSITIONS]
    int slot_count, page_count, ring_count;
    bool is_lost;
    prefill_chunk chunk;  // the last one started, without its tokens
    int submissions_left; // of that chunk
    row_result *chunk_rows, step_rows[MAX_STEP_ROWS];
    int step_row_count, pending_spans; // there are none unless accept is due
    float *picture;                    // [picture_tokens][FAKE_HIDDEN], of the last one started
    int picture_tokens, picture_submissions_left;
} fake_backend;

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U + 1;
    return hash ^ hash >> 29;
}

static bool works(fake_backend *self, qw_error *error) {
    REQUIRE(!self->is_lost);
    if (fake.fail_after == 0 || --fake.fail_after > 0)
        return true;
    self->is_lost = fake.failure == QW_ERROR_DEVICE_LOST || fake.failure == QW_ERROR_DEVICE_HUNG;
    self->pending_spans = 0;
    return fail(error, fake.failure, "planted failure");
}

static uint8_t *cell(fake_backend *self, const sequence *at, int position) {
    REQUIRE(position / PAGE_POSITIONS < at->page_count &&
            at->pages[position / PAGE_POSITIONS] < self->page_count);
    return &self->pages[at->pages[position / PAGE_POSITIONS] * PAGE_POSITIONS + position % PAGE_POSITIONS];
}

// What a row brings: its token or embedding, and how far its positions are from its index.
static uint64_t input_of(const sequence *at, const picture_rows *pictures, int row, int32_t token) {
    REQUIRE(token >= -pictures->embedding_count && token < FAKE_VOCABULARY);
    uint64_t input = token >= 0 ? (uint64_t)token
                                : XXH3_64bits(pictures->embeddings + (-1 - token) * FAKE_HIDDEN,
                                              FAKE_HIDDEN * sizeof(float));
    int index = at->length + row;
    for (int axis = 0; axis < 3; axis++) {
        int32_t position = pictures->rope ? pictures->rope[row][axis] : index + at->rope_offset;
        input += (uint64_t)(index - position) << (8 + 16 * axis);
        fake.rope[index % (int)COUNT_OF(fake.rope)][axis] = position;
    }
    return input;
}

static void forward(fake_backend *self, const sequence *at, const int32_t *tokens,
                    const picture_rows *pictures, int rows, uint64_t salt, row_result *results) {
    REQUIRE(at->length + rows <= self->options.context);
    cell(self, at, at->length + rows + MAX_DRAFT_DEPTH - 1);
    REQUIRE(at->length == 0 ||
            (at->slot < self->slot_count && self->slots[at->slot].length == (uint64_t)at->length));
    slot state = at->length ? self->slots[at->slot] : (slot){0};
    uint64_t history = 0;
    for (int position = 0; position < at->length; position++)
        history = mix(history, *cell(self, at, position));
    for (int row = 0; row < rows; row++) {
        state = (slot){mix(state.hash + salt, input_of(at, pictures, row, tokens[row])), state.length + 1};
        history = mix(history, *cell(self, at, at->length + row) = (uint8_t)state.hash);
        results[row] = (row_result){state, mix(history, state.hash)};
    }
}

static void logits_of(const row_result *row, float *logits) {
    int length = (int)row->state.length;
    for (int token = 0; token < FAKE_VOCABULARY; token++)
        logits[token] = (float)(mix(mix(row->view, (uint64_t)token), 0) >> 40) * 0x1p-22f;
    if (fake.favoured)
        logits[fake.favoured(length)] += 6;
    if (fake.nan_at == length)
        logits[3] = NAN;
}

static bool resize(backend *base, int slots, int pages, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    if (!works(self, error))
        return false;
    if (fake.most_pages && pages > fake.most_pages)
        return fail(error, QW_ERROR_MEMORY, "the device is full");
    self->slots = reallocate(self->slots, (size_t)slots, sizeof(slot));
    self->pages = reallocate(self->pages, (size_t)pages, PAGE_POSITIONS);
    for (int i = self->slot_count; i < slots; i++)
        self->slots[i] = (slot){0};
    for (int i = self->page_count; i < pages; i++)
        memset(self->pages + i * PAGE_POSITIONS, 0xee, PAGE_POSITIONS);
    self->slot_count = slots;
    self->page_count = pages;
    fake.resizes++;
    return true;
}

static bool resize_rings(backend *base, int rings, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    REQUIRE(self->pending_spans == 0 && rings >= 1 && rings <= MAX_STEP_SPANS);
    if (fake.most_rings && rings > fake.most_rings)
        return fail(error, QW_ERROR_MEMORY, "the device is full");
    bool resized = works(self, error);
    self->ring_count = resized || rings < self->ring_count ? rings : self->ring_count;
    return resized;
}

// The slots that it writes are spoilt until it is done.
static bool start_chunk(backend *base, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    REQUIRE(self->pending_spans == 0 && chunk->rows >= 1 && chunk->rows <= self->options.chunk &&
            chunk->to_slot < self->slot_count);
    if (!works(self, error))
        return false;
    REQUIRE(chunk->tokens[chunk->rows] >= -chunk->pictures.embedding_count);
    self->picture_submissions_left = 0;
    forward(self, at, chunk->tokens, &chunk->pictures, chunk->rows,
            fake.feels_chunks ? (uint64_t)chunk->rows : 0, self->chunk_rows);
    self->slots[chunk->to_slot] = (slot){0};
    self->chunk = *chunk;
    self->submissions_left = 3;
    return true;
}

static bool advance_chunk(backend *base, bool *done, qw_error *error) {
    (void)error;
    fake_backend *self = (fake_backend *)base;
    const prefill_chunk *chunk = &self->chunk;
    REQUIRE(self->pending_spans == 0 && self->submissions_left > 0 && chunk->to_slot < self->slot_count);
    if (fake.submission_microseconds)
        usleep((useconds_t)fake.submission_microseconds);
    *done = --self->submissions_left == 0;
    if (!*done)
        return true;
    for (int i = 0; i < chunk->snapshot_count; i++) {
        REQUIRE(chunk->snapshots[i].rows > (i ? chunk->snapshots[i - 1].rows : 0) &&
                chunk->snapshots[i].rows <= chunk->rows);
        self->slots[chunk->snapshots[i].slot] = self->chunk_rows[chunk->snapshots[i].rows - 1].state;
    }
    self->slots[chunk->to_slot] = self->chunk_rows[chunk->rows - 1].state;
    fake.rows_prefilled += chunk->rows;
    fake.chunk_rows[fake.chunk_count++ % (int)COUNT_OF(fake.chunk_rows)] = chunk->rows;
    return true;
}

// As in the real tower, each token depends on all the pixels.
static bool start_picture(backend *base, const picture_pixels *picture, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    int tokens = self->picture_tokens = picture_tokens(picture);
    REQUIRE(self->pending_spans == 0 && tokens >= 1 && tokens <= self->options.image_tokens);
    uint64_t hash = XXH3_64bits_withSeed(picture->rgb, (size_t)picture->width * (size_t)picture->height * 3,
                                         fake.tower_fingerprint + (uint64_t)picture->width);
    self->picture = reallocate(self->picture, (size_t)tokens, FAKE_HIDDEN * sizeof(float));
    for (int i = 0; i < tokens * FAKE_HIDDEN; i++)
        self->picture[i] = (float)(mix(hash, (uint64_t)i) >> 40);
    self->submissions_left = 0;
    self->picture_submissions_left = 3;
    return works(self, error);
}

static bool advance_picture(backend *base, float *rows, bool *done, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    REQUIRE(self->pending_spans == 0 && self->picture_submissions_left > 0);
    if (fake.submission_microseconds)
        usleep((useconds_t)fake.submission_microseconds);
    fake.picture_submissions++;
    *done = --self->picture_submissions_left == 0;
    if (*done)
        memcpy(rows, self->picture, (size_t)self->picture_tokens * FAKE_HIDDEN * sizeof(float));
    return works(self, error);
}

static bool decode(backend *base, decode_span *spans, int count, const forward_trace *trace,
                   qw_error *error) {
    (void)trace;
    fake_backend *self = (fake_backend *)base;
    REQUIRE(self->pending_spans == 0 && count >= 1 && count <= self->ring_count);
    if (!works(self, error))
        return false;
    if (fake.step_microseconds)
        usleep((useconds_t)fake.step_microseconds);
    self->step_row_count = 0;
    for (decode_span *span = spans; span < spans + count; span++) {
        REQUIRE(span->rows >= 1 && span->rows <= MAX_SPAN_ROWS &&
                self->step_row_count + span->rows <= MAX_STEP_ROWS && span->at.slot < self->slot_count);
        for (const decode_span *earlier = spans; earlier < span; earlier++)
            REQUIRE(earlier->at.slot != span->at.slot);
        forward(self, &span->at, span->tokens, &span->pictures, span->rows, 0,
                self->step_rows + self->step_row_count);
        for (int row = 0; row < span->rows; row++) {
            float logits[FAKE_VOCABULARY];
            logits_of(&self->step_rows[self->step_row_count++], logits);
            sampling_fill_row(logits, self->options.token_count, span, row);
        }
    }
    self->pending_spans = count;
    fake.steps++;
    return true;
}

static bool choose_again(backend *base, decode_span *spans, int index, int row, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    REQUIRE(index < self->pending_spans && row < spans[index].rows && spans[index].want_logits);
    const row_result *own = self->step_rows + row;
    for (int i = 0; i < index; i++)
        own += spans[i].rows;
    float logits[FAKE_VOCABULARY];
    logits_of(own, logits);
    sampling_fill_row(logits, self->options.token_count, &spans[index], row);
    return works(self, error);
}

static bool accept(backend *base, decode_span *spans, int count, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    REQUIRE(self->pending_spans == count);
    if (!works(self, error))
        return false;
    self->pending_spans = 0;
    const row_result *rows = self->step_rows;
    for (decode_span *span = spans; span < spans + count; rows += span++->rows) {
        REQUIRE(span->kept >= 0 && span->kept <= span->rows && span->next_token < FAKE_VOCABULARY);
        REQUIRE(span->depth <= (self->options.with_mtp && span->kept ? MAX_DRAFT_DEPTH : 0));
        slot kept = self->slots[span->at.slot] = span->kept ? rows[span->kept - 1].state : (slot){0};
        span->drafted = 0;
        for (int position = (int)kept.length + 1, goes_on = span->depth > 0; goes_on; position++)
            goes_on = sampling_add_draft(span, fake.mtp_guess ? fake.mtp_guess(position) : 0, 0.9f);
    }
    return true;
}

static bool read_logits(backend *base, row_source source, int first_row, int rows, float *logits,
                        qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    REQUIRE(source == OF_STEP ? self->pending_spans > 0 : self->submissions_left == 0);
    REQUIRE(first_row >= 0 &&
            first_row + rows <= (source == OF_STEP ? self->step_row_count : self->chunk.rows));
    for (int row = 0; row < rows; row++)
        logits_of((source == OF_STEP ? self->step_rows : self->chunk_rows) + first_row + row,
                  logits + row * FAKE_VOCABULARY);
    return works(self, error);
}

static bool score_chunk(backend *base, int first_row, int rows, const int32_t *next_tokens, int top,
                        qw_logprobs *logprobs, qw_error *error) {
    fake_backend *self = (fake_backend *)base;
    REQUIRE(self->pending_spans == 0 && rows <= MAX_STEP_ROWS);
    float logits[MAX_STEP_ROWS * FAKE_VOCABULARY];
    return read_logits(base, OF_CHUNK, first_row, rows, logits, error) &&
           sampling_score_rows(logits, FAKE_VOCABULARY, self->options.token_count, rows, next_tokens, top,
                               logprobs, error);
}

static void *bytes_of(fake_backend *self, state_kind kind, int index) {
    REQUIRE(self->pending_spans == 0 && index >= 0 &&
            index < (kind == STATE_SLOT ? self->slot_count : self->page_count));
    return kind == STATE_SLOT ? (void *)&self->slots[index] : self->pages + index * PAGE_POSITIONS;
}

static bool load_state(backend *base, state_kind kind, int index, const void *bytes, qw_error *error) {
    if (!works((fake_backend *)base, error))
        return false;
    memcpy(bytes_of((fake_backend *)base, kind, index), bytes,
           kind == STATE_SLOT ? FAKE_SLOT_BYTES : FAKE_PAGE_BYTES);
    return true;
}

static bool save_state(backend *base, state_kind kind, int index, void *bytes, qw_error *error) {
    memset(bytes, 0, kind == STATE_SLOT ? FAKE_SLOT_BYTES : fake.page_bytes);
    memcpy(bytes, bytes_of((fake_backend *)base, kind, index),
           kind == STATE_SLOT ? FAKE_SLOT_BYTES : FAKE_PAGE_BYTES);
    return works((fake_backend *)base, error);
}

static bool copy_state(backend *base, state_kind kind, int to, int from, qw_error *error) {
    REQUIRE(to != from);
    return load_state(base, kind, to, bytes_of((fake_backend *)base, kind, from), error);
}

static void clear_page_tail(const backend *base, void *page, int positions) {
    (void)base;
    memset((uint8_t *)page + positions, 0, (size_t)(PAGE_POSITIONS - positions));
}

static void close_backend(backend *base) {
    fake_backend *self = (fake_backend *)base;
    free(self->slots);
    free(self->pages);
    free(self->chunk_rows);
    free(self->picture);
    free(self);
    fake.open_backends--;
}

backend_memory gpu_memory(const model *weights, const backend_options *options) {
    (void)weights;
    return (backend_memory){fake.weight_bytes + options->with_mtp * fake.mtp_bytes, (uint64_t)options->chunk,
                            FAKE_SLOT_BYTES, fake.page_bytes, FAKE_RING_BYTES};
}

backend_memory reference_memory(const model *weights, const backend_options *options) {
    return gpu_memory(weights, options);
}

backend *gpu_open(device *gpu, const model *weights, const backend_options *options, qw_error *error) {
    if (!options->on_load(options->user, 0, 1)) {
        fail(error, QW_ERROR_CANCELLED, "cancelled");
        return NULL;
    }
    fake_backend *self = allocate(1, sizeof *self);
    *self = (fake_backend){.base = {.device_name = gpu ? "fake GPU" : "fake CPU",
                                    .state_format = "fake 1",
                                    .memory = gpu_memory(weights, options),
                                    .has_failed_tower = fake.tower_fails_check && options->image_tokens,
                                    .resize = resize,
                                    .resize_rings = resize_rings,
                                    .start_chunk = start_chunk,
                                    .advance_chunk = advance_chunk,
                                    .score_chunk = score_chunk,
                                    .start_picture = start_picture,
                                    .advance_picture = advance_picture,
                                    .decode = decode,
                                    .choose_again = choose_again,
                                    .accept = accept,
                                    .read_logits = read_logits,
                                    .copy_state = copy_state,
                                    .save_state = save_state,
                                    .load_state = load_state,
                                    .clear_page_tail = clear_page_tail,
                                    .close = close_backend},
                           .options = *options,
                           .ring_count = 1,
                           .chunk_rows = allocate((size_t)options->chunk, sizeof(row_result))};
    fake.open_backends++;
    return &self->base;
}

backend *reference_open(const model *weights, const backend_options *options, qw_error *error) {
    fake.opened_references++;
    return gpu_open(NULL, weights, options, error);
}

static device_info the_device = {.is_gpu = true, .shares_host_memory = true, .memory_bytes = 1ULL << 40};

int device_find(device_api api, bool allow_cpu, device_info found[DEVICE_MOST], qw_error *error) {
    (void)allow_cpu;
    if (!(api == DEVICE_LEVEL_ZERO ? fake.has_level_zero : fake.has_opencl))
        return fail(error, QW_ERROR_FAILED, "no such fake device");
    found[0] = the_device;
    found[0].api = api;
    return 1;
}

device *device_open_numbered(device_api api, int number, device_priority priority, qw_error *error) {
    (void)priority;
    device_info found[DEVICE_MOST];
    return device_find(api, false, found, error) > number ? (device *)&the_device : NULL;
}

void device_close(device *gpu) {
    (void)gpu;
}

bool device_probe(device *gpu, qw_error *error) {
    (void)gpu, (void)error;
    return true;
}

const device_info *device_describe(const device *gpu) {
    return (const device_info *)gpu;
}

model *model_open(const char *path, qw_error *error) {
    (void)path, (void)error;
    static const mtp_weights mtp;
    static const vision_weights tower;
    model *opened = allocate(1, sizeof *opened);
    opened->config =
        (model_config){.vocabulary = FAKE_VOCABULARY, .hidden = FAKE_HIDDEN, .max_positions = 262144};
    opened->mtp = fake.has_mtp ? &mtp : NULL;
    opened->vision = fake.has_tower ? &tower : NULL;
    return opened;
}

void model_close(model *opened) {
    free(opened);
}

uint64_t model_fingerprint(const model *opened) {
    (void)opened;
    return fake.fingerprint;
}

uint64_t model_vision_fingerprint(const model *opened) {
    (void)opened;
    return fake.tower_fingerprint;
}

bool lock_verify(const lock_request *request, qw_error *error) {
    return fail(error, QW_ERROR_INPUT, "%s is not locked", request->folder);
}

// These two are weak, so that a test can link the real ones.
__attribute__((weak)) uint64_t system_memory_available(void) {
    return fake.available_bytes;
}

__attribute__((weak)) bool system_memory_is_below(uint64_t bytes) {
    return fake.available_bytes < bytes;
}
