#include "engine/pipeline.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/memory.h"

struct held_chunk {
    sequence at;
    prefill_chunk chunk;
    arena copies;
};

static void *copy_of(held_chunk *held, const void *items, int count, size_t size) {
    return items ? arena_copy(&held->copies, items, (size_t)count, size) : NULL;
}

static held_chunk *hold(const chunk_pipeline *self, const sequence *at, const prefill_chunk *chunk) {
    held_chunk *held = allocate(1, sizeof *held);
    *held = (held_chunk){.at = *at, .chunk = *chunk};
    picture_rows *pictures = &held->chunk.pictures;
    held->at.pages = copy_of(held, at->pages, at->page_count, sizeof *at->pages);
    held->chunk.tokens = copy_of(held, chunk->tokens, chunk->rows + 1, sizeof *chunk->tokens);
    pictures->rope = copy_of(held, pictures->rope, chunk->rows, sizeof *pictures->rope);
    pictures->embeddings =
        copy_of(held, pictures->embeddings, pictures->embedding_count, (size_t)self->hidden * sizeof(float));
    return held;
}

static void release(chunk_pipeline *self, int stage) {
    held_chunk *held = self->chunks[stage];
    if (held == self->current)
        self->current = NULL;
    if (held)
        arena_free(&held->copies);
    free(held);
    self->chunks[stage] = NULL;
}

static bool is_pending(const chunk_pipeline *self, int stage) {
    return self->chunks[stage] && self->chunks[stage] != self->current;
}

static bool has_pending(const chunk_pipeline *self) {
    for (int stage = 0; stage < self->count; stage++)
        if (is_pending(self, stage))
            return true;
    return false;
}

static bool begin(chunk_pipeline *self, int stage, held_chunk *held, qw_error *error) {
    self->chunks[stage] = held;
    self->is_finished[stage] = false;
    return self->stages[stage]->start_chunk(self->stages[stage], &held->at, &held->chunk, error);
}

// Moves each finished chunk on, if the next stage is free.
static bool hand_on(chunk_pipeline *self, bool with_current, qw_error *error) {
    int last = self->count - 1;
    if (self->is_finished[last])
        release(self, last);
    for (int stage = last - 1; stage >= 0; stage--) {
        held_chunk *held = self->chunks[stage];
        if (!held || !self->is_finished[stage] || self->chunks[stage + 1] ||
            (held == self->current && !with_current))
            continue;
        memcpy(self->stages[stage + 1]->residuals[OF_CHUNK], self->stages[stage]->residuals[OF_CHUNK],
               (size_t)held->chunk.rows * (size_t)self->hidden * sizeof(float));
        self->chunks[stage] = NULL;
        if (!begin(self, stage + 1, held, error))
            return false;
    }
    return true;
}

// One submission on every stage that has work, all at the same time. Only its owner moves the current
// chunk on: it may have been given up, and its slots handed to others.
static bool run_round(chunk_pipeline *self, bool with_current, qw_error *error) {
    bool ok = true, runs[QW_MAX_GPUS] = {0}, had_pending = has_pending(self);
    for (int stage = 0; stage < self->count; stage++) {
        runs[stage] = ok && self->chunks[stage] && !self->is_finished[stage] &&
                      (with_current || is_pending(self, stage));
        if (runs[stage])
            runs[stage] = ok = self->stages[stage]->submit_chunk(self->stages[stage], error);
    }
    for (int stage = 0; stage < self->count; stage++)
        if (runs[stage])
            ok &= self->stages[stage]->advance_chunk(self->stages[stage], &self->is_finished[stage],
                                                     ok ? error : NULL);
    if (ok && hand_on(self, with_current, error))
        return true;
    // The engine takes a pending chunk's state to be whole, so after this it can trust none.
    if (had_pending && error->kind != QW_ERROR_DEVICE_HUNG)
        error->kind = QW_ERROR_DEVICE_LOST;
    pipeline_free(self);
    return false;
}

bool pipeline_start(chunk_pipeline *self, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    pipeline_abandon(self);
    if (chunk->trace && !pipeline_drain(self, error))
        return false;
    self->current = hold(self, at, chunk);
    return begin(self, 0, self->current, error);
}

bool pipeline_advance(chunk_pipeline *self, bool *done, qw_error *error) {
    if (!run_round(self, true, error))
        return false;
    const held_chunk *held = self->current;
    if (held && held != self->chunks[0] && held->chunk.may_finish_late && !held->chunk.trace)
        self->current = NULL;
    *done = !self->current;
    return true;
}

void pipeline_abandon(chunk_pipeline *self) {
    for (int stage = 0; stage < self->count; stage++)
        if (!is_pending(self, stage))
            release(self, stage);
}

bool pipeline_drain(chunk_pipeline *self, qw_error *error) {
    while (has_pending(self))
        if (!run_round(self, false, error))
            return false;
    return true;
}

static bool uses(const held_chunk *held, state_kind kind, int index, bool counts_reading) {
    const sequence *at = &held->at;
    const prefill_chunk *chunk = &held->chunk;
    if (kind == STATE_PAGE) {
        int first = counts_reading ? 0 : at->length / PAGE_POSITIONS;
        for (int page = first; page * PAGE_POSITIONS < at->length + chunk->rows; page++)
            if (at->pages[page] == index)
                return true;
        return false;
    }
    for (int i = 0; i < chunk->snapshot_count; i++)
        if (chunk->snapshots[i].slot == index)
            return true;
    return chunk->to_slot == index || (counts_reading && at->length > 0 && at->slot == index);
}

bool pipeline_drain_for(chunk_pipeline *self, state_kind kind, int index, bool will_write, qw_error *error) {
    for (int stage = 0; stage < self->count; stage++)
        if (is_pending(self, stage) && uses(self->chunks[stage], kind, index, will_write))
            return pipeline_drain(self, error);
    return true;
}

void pipeline_free(chunk_pipeline *self) {
    for (int stage = 0; stage < self->count; stage++)
        release(self, stage);
}
