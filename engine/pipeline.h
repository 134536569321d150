// Chunks on their way through the stages of engine/stages.h.
//
// A chunk that another will follow is reported done as soon as it leaves the first stage. The later stages
// finish it while the first reads the next chunk. Until then it is *pending*, and whatever else needs its
// slots or pages must first drain the pipeline.
#pragma once

#include "engine/backend.h"

// A chunk with all that it points to, but for its trace.
typedef struct held_chunk held_chunk;

typedef struct {
    backend *stages[QW_MAX_GPUS];
    int count, hidden;
    held_chunk *chunks[QW_MAX_GPUS]; // NULL, or the one that each stage has
    bool is_finished[QW_MAX_GPUS];   // that chunk waits for the next stage to be free
    held_chunk *current;             // NULL, or the one that has not been reported done
} chunk_pipeline;

// As start_chunk and advance_chunk in backend.h.
bool pipeline_start(chunk_pipeline *self, const sequence *at, const prefill_chunk *chunk, qw_error *error);
bool pipeline_advance(chunk_pipeline *self, bool *done, qw_error *error);

void pipeline_abandon(chunk_pipeline *self); // the current chunk, if there is one

// Finishes the pending chunks.
bool pipeline_drain(chunk_pipeline *self, qw_error *error);
// Likewise, but only if one of them writes this slot or page, or with `will_write`, reads it.
bool pipeline_drain_for(chunk_pipeline *self, state_kind kind, int index, bool will_write, qw_error *error);
void pipeline_free(chunk_pipeline *self);
