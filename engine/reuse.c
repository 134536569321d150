#include "engine/reuse.h"

#include <string.h>

#include "base/numbers.h"
#include "engine/session_state.h"

enum {
    LEAST_SAVING = 64, // tokens, for which a snapshot or a wait pays
    NEAR_BRANCH = 256, // a parting this close after a branch point is taken to be at that point
    // A chunk this young is begun again if that gets another session its snapshot. Requests that are sent
    // together arrive a few milliseconds apart.
    RESTART_SUBMISSIONS = 2,
};

// Rows whose scores or trace are wanted must really be read.
static int reusable_tokens(const qw_session *session) {
    if (session->prompt.on_trace)
        return 0;
    return (session->prompt.on_score ? smaller(session->scored, session->count) : session->count) - 1;
}

// Where to keep a snapshot for a prompt that has `shared` tokens in common with another.
static int parting_point(const qw_prompt *prompt, int shared) {
    int parting = shared;
    for (int i = 0; i < prompt->branch_point_count && prompt->branch_points[i] <= shared; i++)
        parting = shared - prompt->branch_points[i] < NEAR_BRANCH ? prompt->branch_points[i] : shared;
    return parting;
}

bool reuse_wants_snapshot(const qw_session *session, int position) {
    for (int i = 0; i < session->snapshot_point_count; i++)
        if (session->snapshot_points[i] == position)
            return true;
    return false;
}

static void want_snapshot(qw_session *session, int position, int *room) {
    if (position > session->state.length && position < session->count - 1 && *room > 0 &&
        session->snapshot_point_count < MAX_SNAPSHOT_POINTS && !reuse_wants_snapshot(session, position)) {
        session->snapshot_points[session->snapshot_point_count++] = position;
        --*room;
    }
}

// In order of promise: where the reply starts, which the next turn shares whatever the client does to the
// reply; where this prompt parted from a saved one; the end of the system text; and the latest messages.
static void choose_snapshot_points(qw_session *session, int shared) {
    const int *points = session->prompt.branch_points;
    int count = session->prompt.branch_point_count, first = 0, room = MAX_CHUNK_SNAPSHOTS;
    int parting = parting_point(&session->prompt, shared);
    while (first < count && points[first] <= 0)
        first++;
    if (count > 0)
        want_snapshot(session, points[count - 1], &room);
    if (parting - session->state.length >= LEAST_SAVING)
        want_snapshot(session, parting, &room);
    if (first < count)
        want_snapshot(session, points[first], &room);
    for (int i = count - 2; i >= 0; i--)
        want_snapshot(session, points[i], &room);
}

const held_state *reuse_find_saved(const qw_session *session) {
    int shared = 0;
    const snapshot *saved = session->uses_cache
                                ? (snapshot *)prefix_list_longest(&session->engine->cache.list, &session->key,
                                                                  reusable_tokens(session), &shared)
                                : NULL;
    return saved ? &saved->state : NULL;
}

// Whether the reader's chunk is under way, and will pass this position without a snapshot.
static bool chunk_misses(const qw_session *reader, int position) {
    const running_chunk *chunk = &reader->engine->chunk;
    for (int i = 0; i < chunk->snapshot_count; i++)
        if (chunk->snapshots[i].position == position)
            return false;
    return chunk->session == reader && position < reader->state.length + chunk->rows;
}

// Makes the position the most wanted of the reader's snapshots. False if it is too late for that.
static bool ask_for_snapshot(qw_session *reader, int position) {
    int *points = reader->snapshot_points, place = 0;
    while (place < reader->snapshot_point_count && points[place] != position)
        place++;
    bool is_new = place == reader->snapshot_point_count, is_missed = chunk_misses(reader, position);
    if (place == MAX_SNAPSHOT_POINTS ||
        (is_missed && (!is_new || reader->engine->chunk.submissions > RESTART_SUBMISSIONS)))
        return false;
    if (is_missed)
        engine_release_chunk(reader->engine);
    reader->snapshot_point_count += is_new;
    memmove(points + 1, points, (size_t)place * sizeof *points);
    points[0] = position;
    return true;
}

bool reuse_waits_for_reader(const qw_session *session, const held_state *saved) {
    for (qw_session *reader = session->engine->sessions; session->uses_cache && reader;
         reader = reader->next) {
        if (reader->report.phase != QW_SESSION_READING || !reader->uses_cache)
            continue;
        int shared = prefix_shared_length(&session->key, &reader->key);
        shared = smaller(shared, smaller(reusable_tokens(session), reader->count - 1));
        int parting = shared == reader->count - 1 ? shared : parting_point(&session->prompt, shared);
        if (parting > reader->state.length && parting - (saved ? saved->length : 0) >= LEAST_SAVING &&
            ask_for_snapshot(reader, parting)) {
            bool is_awaited = reader->awaited_until > reader->state.length;
            reader->awaited_until = is_awaited ? smaller(reader->awaited_until, parting) : parting;
            return true;
        }
    }
    return false;
}

void reuse_place(qw_session *session) {
    qw_engine *engine = session->engine;
    prefix_cache *cache = &engine->cache;
    int shared = 0;
    if (session->uses_cache) {
        // A restore that finds no room does without the prefix, so it first waits for the pool to be movable.
        if (!session->load && engine->pool.is_pinned &&
            !pool_has_room(&engine->pool, 1, pages_for_session(session->count)))
            return;
        cache->now += !session->load;
        session->key.last_used = cache->now;
        qw_error error;
        qw_status status = prefix_cache_restore(cache, &session->key, reusable_tokens(session),
                                                &session->load, &session->state, &shared, &error);
        if (status == QW_FAILED)
            session_fail(session, &error);
        if (status != QW_DONE)
            return;
        choose_snapshot_points(session, shared);
    }
    qw_timings *timings = &session->report.timings;
    session->report.read = session->last_snapshot = timings->cached_tokens = session->state.length;
    timings->prompt_tokens = 1; // the last, which the first step reads
    timings->common_prefix = shared;
    session->is_placed = engine->admission_is_due = true;
}
