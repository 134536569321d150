// Sessions, and how they share the pools.
#include <stdlib.h>

#include "base/memory.h"
#include "engine/internal.h"

enum { SPARE_SLOTS = 2 }; // for the chunk being read, and for a snapshot

static int count_sessions(const qw_engine *engine) {
    int count = 0;
    for (const qw_session *session = engine->sessions; session; session = session->next)
        count++;
    return count;
}

static bool make_ready(qw_engine *engine, qw_error *error) {
    if (!engine_enter(engine, error))
        return false;
    bool ready = engine_relieve_memory(engine, error) && engine_load(engine, error);
    if (!ready)
        engine_breaks(engine, error);
    engine_leave(engine);
    return ready;
}

qw_session *qw_session_open(qw_engine *engine, int positions, qw_error *error) {
    qw_error ignored;
    error = error ? error : &ignored;
    if (positions < 1 || positions > engine->info.context) {
        fail(error, QW_ERROR_CONTEXT, "%d tokens do not fit the context of %d", positions,
             engine->info.context);
        return NULL;
    }
    if (count_sessions(engine) >= engine->plan.slot_limit - SPARE_SLOTS) {
        fail(error, QW_ERROR_MEMORY, "there is no memory for more than %d sessions", count_sessions(engine));
        return NULL;
    }
    if (!make_ready(engine, error))
        return NULL;
    qw_session *session = allocate(1, sizeof *session);
    *session = (qw_session){.engine = engine, .next = engine->sessions, .positions = positions};
    session->tokens = allocate((size_t)positions, sizeof(int32_t));
    session->page_table = allocate((size_t)pages_for_session(positions), sizeof(int32_t));
    engine->sessions = session;
    return session;
}

void qw_session_close(qw_session *session) {
    if (!session)
        return;
    qw_engine *engine = session->engine;
    session_snapshot(session, &session->state, AT_SESSION_END);
    session_drop_state(session);
    qw_session **link = &engine->sessions;
    while (*link != session)
        link = &(*link)->next;
    *link = session->next;
    drafter_free(&session->drafts);
    retention_free(&session->retention);
    free(session->tokens);
    free(session->page_table);
    free(session);
    engine_publish(engine);
}

const qw_timings *qw_session_timings(const qw_session *session) {
    return &session->timings;
}

void session_drop_state(qw_session *session) {
    prefix_cache_cancel_load(&session->engine->cache, &session->load);
    state_release(&session->engine->pool, &session->state);
    session->is_placed = false;
}

void session_snapshot(qw_session *session, const held_state *state, snapshot_place place) {
    if (session->uses_cache)
        prefix_cache_add(&session->engine->cache, session->scope, &session->retention, session->tokens, state,
                         place);
    session->last_snapshot = state->length;
}

// Dijkstra's banker: pages are granted only if the sessions could then still all finish, one after another.
// No session ever loses its state to another, which would change the bits of its reply.
bool session_may_grow(const qw_session *session, int positions) {
    const qw_engine *engine = session->engine;
    int count = count_sessions(engine), unclaimed = engine->plan.page_limit - 1;
    struct {
        int held, most;
    } *claims = allocate((size_t)count, sizeof *claims), *claim = claims;
    for (const qw_session *each = engine->sessions; each; each = each->next, claim++) {
        claim->held = each->state.page_count;
        claim->most = pages_for_session(each->positions);
        if (each == session && pages_for_session(positions) > claim->held)
            claim->held = pages_for_session(positions);
        unclaimed -= claim->held;
    }
    for (int i = 0; i < count;)
        if (claims[i].most - claims[i].held <= unclaimed) {
            unclaimed += claims[i].held;
            claims[i] = claims[--count];
            i = 0;
        } else {
            i++;
        }
    free(claims);
    return count == 0;
}

qw_status session_reserve(qw_session *session, int positions, qw_error *error) {
    qw_engine *engine = session->engine;
    held_state *state = &session->state;
    int wanted = pages_for_session(positions);
    if (wanted <= state->page_count)
        return QW_DONE;
    if (!session_may_grow(session, positions))
        return QW_PAUSED;
    if (!prefix_cache_make_room(&engine->cache, STATE_PAGE, wanted - state->page_count, error))
        return QW_FAILED;
    state->pages = reallocate(state->pages, (size_t)wanted, sizeof(state_block *));
    while (state->page_count < wanted)
        state->pages[state->page_count++] = pool_take(&engine->pool, STATE_PAGE);
    return QW_DONE;
}

sequence session_sequence(const qw_session *session) {
    const held_state *state = &session->state;
    for (int page = 0; page < state->page_count; page++)
        session->page_table[page] = state->pages[page]->index;
    return (sequence){.slot = state->slot ? state->slot->index : 0,
                      .length = state->length,
                      .pages = session->page_table,
                      .page_count = state->page_count};
}

// What led to a failure such as a logit that is not finite must not be served to the next request.
static void distrust(qw_session *session) {
    prefix tokens = prefix_make(session->scope, session->tokens, session->count, 0);
    prefix_cache_forget_along(&session->engine->cache, &tokens);
    prefix_free(&tokens);
    // Kernels read whole pages, so a NaN left in one would reach its next user.
    backend *device = session->engine->pool.device;
    void *zeros = allocate(device->memory.page_bytes, 1);
    for (int page = 0; page < session->state.page_count; page++)
        if (session->state.pages[page]->references == 1)
            device->load_state(device, STATE_PAGE, session->state.pages[page]->index, zeros, NULL);
    free(zeros);
}

void session_fail(qw_session *session, qw_error *error) {
    engine_breaks(session->engine, error);
    if (error->kind == QW_ERROR_FAILED)
        distrust(session);
    if (error->kind == QW_ERROR_MEMORY) // to callers that kind means "wait your turn", which would not help
        error->kind = QW_ERROR_FAILED;
    session_drop_state(session);
}

float *engine_logits(qw_engine *engine) {
    if (!engine->logits)
        engine->logits = allocate((size_t)LOGIT_ROWS * (size_t)engine->info.vocabulary, sizeof(float));
    return engine->logits;
}
