// Brings a session to its tokens: the longest saved prefix, then the rest in chunks, with snapshots on the
// way.
#include <string.h>

#include "engine/internal.h"

enum {
    CHUNK_ALIGNMENT = 64,
    CHUNK_END_SPACING = 2048, // the least distance between snapshots that only mark the end of a chunk
    NEAR_BRANCH = 256,        // a parting this close after a branch point is taken to be at that point
};

// One call's worth of reading.
typedef struct {
    qw_session *session;
    const qw_prompt *prompt;
    qw_progress *progress;
    void *user;
} reading;

// It depends on what is left to read and nothing else, so a prompt that is paused, or cancelled and sent
// again, is cut in the same places. That matters because a row's bits can depend on the chunk it was in.
static int rows_of_next_chunk(int remaining, int chunk) {
    if (remaining <= chunk)
        return remaining;
    int half = (remaining / 2 + CHUNK_ALIGNMENT - 1) / CHUNK_ALIGNMENT * CHUNK_ALIGNMENT;
    return remaining - chunk < chunk / 8 && half < chunk ? half : chunk;
}

static bool is_snapshot_point(const qw_session *session, int position) {
    for (int i = 0; i < session->snapshot_point_count; i++)
        if (session->snapshot_points[i] == position)
            return true;
    return false;
}

static void want_snapshot(qw_session *session, int position) {
    if (position > session->state.length && position < session->count - 1 &&
        session->snapshot_point_count < MAX_CHUNK_SNAPSHOTS && !is_snapshot_point(session, position))
        session->snapshot_points[session->snapshot_point_count++] = position;
}

// In order of promise: where the reply starts, which the next turn shares whatever the client does to the
// reply; where this prompt parted from a saved one; the end of the system text; and the latest messages.
static void choose_snapshot_points(qw_session *session, const qw_prompt *prompt, int shared) {
    const int *points = prompt->branch_points;
    int count = prompt->branch_point_count, parting = shared, first = 0;
    for (int i = 0; i < count && points[i] <= shared; i++)
        parting = shared - points[i] < NEAR_BRANCH ? points[i] : shared;
    while (first < count && points[first] <= 0)
        first++;
    if (count > 0)
        want_snapshot(session, points[count - 1]);
    if (parting - session->state.length >= CHUNK_ALIGNMENT)
        want_snapshot(session, parting);
    if (first < count)
        want_snapshot(session, points[first]);
    for (int i = count - 2; i >= 0; i--)
        want_snapshot(session, points[i]);
}

// Rows whose logits or trace are wanted must really be read.
static int reusable_tokens(const qw_session *session, const qw_prompt *prompt) {
    int limit = session->count - 1;
    if (prompt && prompt->on_logits && session->logits_reported - 1 < limit)
        limit = session->logits_reported - 1;
    return session->on_trace && session->trace_reported < limit ? session->trace_reported : limit;
}

// QW_PAUSED while a saved prefix comes in from disk.
static qw_status place(qw_session *session, const qw_prompt *prompt, qw_error *error) {
    prefix_cache *cache = &session->engine->cache;
    int shared = session->state.length;
    session->snapshot_point_count = 0;
    if (session->uses_cache) {
        cache->now += !session->load;
        prefix key = prefix_make(session->scope, session->tokens, session->count, cache->now);
        key.retention = retention_copy(&session->retention);
        qw_status status = prefix_cache_restore(cache, &key, reusable_tokens(session, prompt), &session->load,
                                                &session->state, &shared, error);
        prefix_free(&key);
        if (status != QW_DONE)
            return status;
    }
    if (prompt && session->uses_cache)
        choose_snapshot_points(session, prompt, shared);
    if (prompt) {
        session->timings.cached_tokens = session->state.length;
        session->timings.prompt_tokens = 1; // the last, which the first decode step reads
        session->timings.common_prefix = shared;
    }
    session->last_snapshot = session->state.length;
    session->is_placed = true;
    return QW_DONE;
}

static bool keep_going(void *user) {
    const reading *call = user;
    engine_beat(call->session->engine);
    return !call->progress || call->progress(call->user, call->session->state.length, call->session->count);
}

static bool report_logits(const reading *call, int rows, qw_error *error) {
    qw_session *session = call->session;
    qw_engine *engine = session->engine;
    int first_position = session->state.length + 1; // that row 0 predicts
    while (call->prompt && call->prompt->on_logits && session->logits_reported < first_position + rows) {
        int row = session->logits_reported - first_position;
        int count = rows - row < LOGIT_ROWS ? rows - row : LOGIT_ROWS;
        float *logits = engine_logits(engine);
        if (!engine->pool.device->read_logits(engine->pool.device, OF_CHUNK, row, count, logits, error))
            return false;
        for (int i = 0; i < count; i++)
            call->prompt->on_logits(call->prompt->user, session->logits_reported++,
                                    logits + (size_t)i * (size_t)engine->info.vocabulary);
        engine_beat(engine);
    }
    return true;
}

// Takes slots for the snapshots inside the chunk, in ascending order. Those that find no room are not made.
static bool add_snapshots(qw_session *session, prefill_chunk *chunk, state_block **slots, qw_error *error) {
    qw_engine *engine = session->engine;
    for (int rows = 1; rows < chunk->rows && session->snapshot_point_count > 0; rows++) {
        if (!is_snapshot_point(session, session->state.length + rows))
            continue;
        if (!prefix_cache_make_room(&engine->cache, STATE_SLOT, 1, error))
            return error->kind == QW_ERROR_MEMORY;
        state_block *slot = slots[chunk->snapshot_count] = pool_take(&engine->pool, STATE_SLOT);
        chunk->snapshots[chunk->snapshot_count].rows = rows;
        chunk->snapshots[chunk->snapshot_count++].slot = slot->index;
    }
    return true;
}

static void keep_chunk(qw_session *session, const prefill_chunk *chunk, state_block *to_slot,
                       state_block **slots) {
    held_state *state = &session->state;
    for (int i = 0; i < chunk->snapshot_count; i++) {
        held_state inside = {state->length + chunk->snapshots[i].rows, slots[i], state->pages,
                             state->page_count};
        session_snapshot(session, &inside, AT_BRANCH_POINT);
    }
    pool_release(&session->engine->pool, state->slot);
    state->slot = pool_share(to_slot);
    state->length += chunk->rows;
    if (state->length == session->count - 1 || is_snapshot_point(session, state->length))
        session_snapshot(session, state, AT_BRANCH_POINT);
    else if (state->length - session->last_snapshot >= CHUNK_END_SPACING)
        session_snapshot(session, state, AT_CHUNK_END);
}

// The state goes to a new slot. So a cancelled chunk spoils nothing, and the old slot can stay a snapshot's.
static bool read_chunk(reading *call, qw_error *error) {
    qw_session *session = call->session;
    qw_engine *engine = session->engine;
    if (!prefix_cache_make_room(&engine->cache, STATE_SLOT, 1, error))
        return false;
    state_block *to_slot = pool_take(&engine->pool, STATE_SLOT), *slots[MAX_CHUNK_SNAPSHOTS] = {0};
    int rows = rows_of_next_chunk(session->count - 1 - session->state.length, engine->plan.backend.chunk);
    forward_trace *trace = trace_open(session, rows);
    prefill_chunk chunk = {.tokens = session->tokens + session->state.length,
                           .rows = rows,
                           .to_slot = to_slot->index,
                           .trace = trace};
    sequence at = session_sequence(session);
    bool read = add_snapshots(session, &chunk, slots, error) &&
                engine->pool.device->start_chunk(engine->pool.device, &at, &chunk, error);
    for (bool done = false; read && !done;)
        read = engine->pool.device->advance_chunk(engine->pool.device, &done, error) &&
               (done || keep_going(call) || fail(error, QW_ERROR_CANCELLED, "the prompt was cancelled"));
    read = read && report_logits(call, rows, error);
    trace_close(session, trace, rows, read);
    if (read)
        keep_chunk(session, &chunk, to_slot, slots);
    if (read && call->prompt)
        session->timings.prompt_tokens += rows;
    pool_release(&engine->pool, to_slot);
    for (int i = 0; i < chunk.snapshot_count; i++)
        pool_release(&engine->pool, slots[i]);
    engine_publish(engine);
    return read;
}

qw_status session_catch_up(qw_session *session, const qw_prompt *prompt, qw_progress *progress, void *user,
                           qw_error *error) {
    if (!session->is_placed && !session_may_grow(session, session->count))
        return QW_PAUSED;
    reading call = {session, prompt, progress, user};
    while (!session->is_placed) {
        qw_status placed = place(session, prompt, error);
        if (placed == QW_FAILED || (placed == QW_PAUSED && !keep_going(&call)))
            return placed;
        if (placed == QW_PAUSED)
            prefix_cache_wait_for_load(&session->engine->cache, session->load);
    }
    qw_status reserved = session_reserve(session, session->count, error);
    if (reserved != QW_DONE)
        return reserved;
    while (session->state.length < session->count - 1) {
        if (!keep_going(&call))
            return QW_PAUSED;
        if (!read_chunk(&call, error))
            return error->kind == QW_ERROR_CANCELLED ? QW_PAUSED : QW_FAILED;
    }
    return QW_DONE;
}

static bool check_prompt(const qw_session *session, const qw_prompt *prompt, qw_error *error) {
    int vocabulary = session->engine->info.vocabulary;
    if (prompt->count < 1)
        return fail(error, QW_ERROR_INPUT, "the prompt is empty");
    if (prompt->count > session->positions)
        return fail(error, QW_ERROR_CONTEXT, "a prompt of %d tokens does not fit the context of %d",
                    prompt->count, session->positions);
    for (int i = 0; i < prompt->count; i++)
        if (prompt->tokens[i] < 0 || prompt->tokens[i] >= vocabulary)
            return fail(error, QW_ERROR_INPUT, "token %d of the prompt is %d, but ids run from 0 to %d", i,
                        prompt->tokens[i], vocabulary - 1);
    return true;
}

static bool starts_with(const qw_session *session, const qw_prompt *prompt, int count) {
    return prompt->cache_scope == session->scope && prompt->count >= count &&
           memcmp(prompt->tokens, session->tokens, (size_t)count * sizeof(int32_t)) == 0;
}

static void take_prompt(qw_session *session, const qw_prompt *prompt) {
    qw_engine *engine = session->engine;
    bool goes_on = starts_with(session, prompt, session->state.length);
    session_snapshot(session, &session->state, AT_SESSION_END);
    memcpy(session->tokens, prompt->tokens, (size_t)prompt->count * sizeof(int32_t));
    session->count = session->prompt_count = prompt->count;
    session->scope = prompt->cache_scope;
    retention_free(&session->retention);
    session->retention = retention_copy(&prompt->retention);
    prefix_cache_cancel_load(&engine->cache, &session->load);
    session->uses_cache = !prompt->no_cache && engine->cache.budget > 0;
    session->logits_reported = prompt->logits_from > 1 ? prompt->logits_from : 1;
    session->trace_reported = 0;
    session->is_placed = false;
    session->timings = (qw_timings){0};
    drafter_start(&session->drafts, &engine->drafting);
    if (!goes_on || session->state.length > reusable_tokens(session, prompt))
        session_drop_state(session);
}

qw_status qw_session_sync(qw_session *session, const qw_prompt *prompt, qw_progress *progress, void *user,
                          qw_error *error) {
    qw_error ignored;
    error = error ? error : &ignored;
    if (!check_prompt(session, prompt, error) || !engine_enter(session->engine, error))
        return QW_FAILED;
    double started = clock_seconds();
    bool resumes = session->is_syncing && session->count == prompt->count &&
                   starts_with(session, prompt, session->count);
    if (!resumes)
        take_prompt(session, prompt);
    qw_status status = session_catch_up(session, prompt, progress, user, error);
    if (status == QW_FAILED)
        session_fail(session, error);
    session->is_syncing = status != QW_DONE;
    if (status == QW_DONE && progress)
        progress(user, session->count, session->count);
    session->timings.prompt_seconds += clock_seconds() - started;
    engine_leave(session->engine);
    return status;
}
