#include "engine/session_state.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/pictures.h"
#include "engine/status.h"
#include "engine/trace.h"

sequence session_sequence(const qw_session *session) {
    const held_state *state = &session->state;
    for (int page = 0; page < state->page_count; page++)
        session->page_table[page] = state->pages[page]->index;
    return (sequence){.slot = state->slot ? state->slot->index : 0,
                      .length = state->length,
                      .pages = session->page_table,
                      .page_count = state->page_count,
                      .rope_offset = pictures_rope_offset(&session->prompt, state->length)};
}

void session_snapshot(qw_session *session, const held_state *state, snapshot_place place) {
    if (session->uses_cache)
        prefix_cache_add(&session->engine->cache, session->prompt.cache_scope, &session->key.retention,
                         session->tokens, state, place);
    session->last_snapshot = state->length;
}

void engine_release_chunk(qw_engine *engine) {
    running_chunk *chunk = &engine->chunk;
    pool_release(&engine->pool, chunk->to_slot);
    for (int i = 0; i < chunk->snapshot_count; i++)
        pool_release(&engine->pool, chunk->snapshots[i].slot);
    trace_close(&chunk->trace);
    *chunk = (running_chunk){0};
    engine->pool.is_pinned = false;
}

float *engine_logits(qw_engine *engine) {
    if (!engine->logits)
        engine->logits = allocate((size_t)MAX_STEP_ROWS * (size_t)engine->info.vocabulary, sizeof(float));
    return engine->logits;
}

static void end(qw_session *session, qw_phase phase) {
    qw_engine *engine = session->engine;
    if (engine->chunk.session == session)
        engine_release_chunk(engine);
    pictures_release_all(session);
    prefix_cache_cancel_load(&engine->cache, &session->load);
    for (int page = 0; page < session->state.page_count; page++)
        free(session->parked_pages[page]);
    free(session->parked_slot);
    state_release(&engine->pool, &session->state);
    session->has_memory = false;
    session->report.phase = phase;
    engine->admission_is_due = true;
}

void session_finish(qw_session *session) {
    if (session->parked_count == 0)
        session_snapshot(session, &session->state, AT_SESSION_END);
    end(session, QW_SESSION_DONE);
}

// What led to a failure such as a logit that is not finite must not be served to the next request.
static void distrust(qw_session *session) {
    qw_engine *engine = session->engine;
    prefix tokens = prefix_make(session->prompt.cache_scope, session->tokens, session->count, 0);
    prefix_cache_forget_along(&engine->cache, &tokens);
    prefix_free(&tokens);
    for (int i = 0; i < session->prompt.picture_count; i++)
        picture_cache_drop(&engine->cache.pictures, session->prompt.cache_scope,
                           &session->prompt.pictures[i]);
    // Kernels read whole pages, so a NaN left in one would reach its next user.
    backend *device = engine->pool.device;
    void *zeros = allocate(device->memory.page_bytes, 1);
    for (int index = 0; index < session->state.page_count && !engine_is_broken(engine); index++) {
        const state_block *page = session->state.pages[index];
        qw_error error;
        if (page && page->references == 1 &&
            !device->load_state(device, STATE_PAGE, page->index, zeros, &error))
            engine_breaks(engine, &error);
    }
    free(zeros);
}

void session_fail(qw_session *session, const qw_error *error) {
    session->report.error = *error;
    engine_breaks(session->engine, error);
    if (error->kind == QW_ERROR_FAILED)
        distrust(session);
    end(session, QW_SESSION_FAILED);
}
