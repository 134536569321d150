#include "engine/gpu/rings.h"

#include "engine/gpu/step_forward.h"
#include "engine/gpu/table.h"

typedef unsigned ring_set; // a bit for each

static int ring_of(const gpu_backend *gpu, int slot) {
    for (int ring = 0; ring < gpu->ring_count; ring++)
        if (gpu->ring_owners[ring].in_use && gpu->ring_owners[ring].slot == slot)
            return ring;
    return -1;
}

static step_span span_of(const gpu_backend *gpu, int ring, bool writes_state) {
    const ring_owner *owner = &gpu->ring_owners[ring];
    return (step_span){.position = owner->position,
                       .slot = owner->slot,
                       .ring = ring,
                       .ring_start = owner->start,
                       .state_position = owner->state_position,
                       .writes_state = writes_state};
}

static int lag_of(const gpu_backend *gpu, int ring) {
    return gpu->ring_owners[ring].position - gpu->ring_owners[ring].state_position;
}

bool rings_write_together(const gpu_backend *gpu, const decode_span *spans, int count, const int *rings) {
    bool is_any_due = false;
    for (int i = 0; i < count; i++) {
        if (spans[i].rows > 1)
            return false;
        is_any_due |= lag_of(gpu, rings[i]) >= gpu->tuning.state_lag;
    }
    return is_any_due;
}

step_span rings_begin_span(gpu_backend *gpu, int ring, int rows, bool writes_early) {
    ring_owner *owner = &gpu->ring_owners[ring];
    int lag = lag_of(gpu, ring);
    bool is_due = lag >= gpu->tuning.state_lag || lag + rows > MAX_STATE_LAG;
    step_span span = span_of(gpu, ring, is_due || (writes_early && lag > 0));
    span.rows = rows;
    if (span.writes_state)
        owner->state_position = owner->position;
    return span;
}

// It is a step whose spans have no rows. After a failure the rings still hold their tokens.
static bool settle(gpu_backend *gpu, ring_set rings, qw_error *error) {
    step_table table = {0};
    step_batch batch = {TABLE_SETTLE, .table = &table};
    for (int ring = 0; ring < gpu->ring_count; ring++)
        if (rings >> ring & 1 && gpu->ring_owners[ring].in_use)
            table.spans[batch.spans++] = span_of(gpu, ring, true);
    if (batch.spans == 0)
        return true;
    table_start(&gpu->tables[TABLE_SETTLE], sizeof table);
    if (!table_send(gpu, TABLE_SETTLE, &table, sizeof table, error) ||
        !recorder_replay(gpu, (list_key){LIST_SETTLE, .spans = batch.spans}, step_record_settle, &batch,
                         error))
        return false;
    for (int i = 0; i < batch.spans; i++)
        gpu->ring_owners[table.spans[i].ring].in_use = false;
    return true;
}

bool rings_settle_slot(gpu_backend *gpu, int slot, qw_error *error) {
    int ring = ring_of(gpu, slot);
    return ring < 0 || settle(gpu, 1U << ring, error);
}

bool rings_settle_all(gpu_backend *gpu, qw_error *error) {
    return settle(gpu, ~0U, error);
}

void rings_drop_slot(gpu_backend *gpu, int slot) {
    int ring = ring_of(gpu, slot);
    if (ring >= 0)
        gpu->ring_owners[ring].in_use = false;
}

// A free ring, or else the one that has gone unused for longest. Not all may be taken.
static int spare_ring(const gpu_backend *gpu, ring_set taken) {
    int best = 0;
    for (int ring = 0; ring < gpu->ring_count; ring++) {
        const ring_owner *owner = &gpu->ring_owners[ring];
        if (taken >> ring & 1)
            continue;
        if (!owner->in_use)
            return ring;
        if (taken >> best & 1 || owner->last_used < gpu->ring_owners[best].last_used)
            best = ring;
    }
    return best;
}

bool rings_assign(gpu_backend *gpu, const decode_span *spans, int count, int *rings, qw_error *error) {
    if (count > gpu->ring_count)
        return fail(error, QW_ERROR_FAILED, "a step of %d spans has only %d rings", count, gpu->ring_count);
    ring_set kept = 0, fresh = 0;
    for (int i = 0; i < count; i++) {
        int ring = ring_of(gpu, spans[i].at.slot);
        if (ring >= 0 && gpu->ring_owners[ring].position != spans[i].at.length)
            gpu->ring_owners[ring].in_use = false; // the slot has passed to a new sequence
        rings[i] = ring_of(gpu, spans[i].at.slot);
        kept |= rings[i] < 0 ? 0 : 1U << rings[i];
    }
    for (int i = 0; i < count; i++)
        if (rings[i] < 0)
            fresh |= 1U << (rings[i] = spare_ring(gpu, kept | fresh));
    if (fresh && !settle(gpu, fresh, error))
        return false;
    for (int i = 0; i < count; i++) {
        int length = spans[i].at.length;
        if (fresh >> rings[i] & 1)
            gpu->ring_owners[rings[i]] = (ring_owner){true, spans[i].at.slot, length, length, length, 0};
        gpu->ring_owners[rings[i]].last_used = ++gpu->clock;
    }
    return true;
}
