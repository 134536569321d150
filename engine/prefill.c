#include "engine/prefill.h"

#include "base/numbers.h"
#include "engine/admission.h"
#include "engine/pictures.h"
#include "engine/reuse.h"
#include "engine/session_state.h"
#include "engine/trace.h"

enum {
    CHUNK_ALIGNMENT = 64,
    CHUNK_END_SPACING = 2048, // the least distance between snapshots that only mark the end of a chunk
};

// It depends on what is left to read and nothing else, so a prompt is cut in the same places whoever else is
// being served, or if it is cancelled and sent again. A row's bits can depend on the chunk that it was in.
static int rows_of_next_chunk(const qw_session *session) {
    int remaining = session->count - 1 - session->state.length, chunk = session->prompt.chunk;
    if (remaining <= chunk)
        return remaining;
    int half = round_up(remaining / 2, CHUNK_ALIGNMENT);
    return remaining - chunk < chunk / 8 && half < chunk ? half : chunk;
}

// Takes the chunk's own slot, and one for each of the most wanted snapshots inside it that finds room.
// The state goes to a new slot, so a cancelled chunk spoils nothing, and the old slot can stay a snapshot's.
static bool take_slots(qw_engine *engine, qw_error *error) {
    running_chunk *chunk = &engine->chunk;
    const qw_session *session = chunk->session;
    if (!prefix_cache_make_room(&engine->cache, STATE_SLOT, 1, error))
        return false;
    chunk->to_slot = pool_take(&engine->pool, STATE_SLOT);
    for (int i = 0; i < session->snapshot_point_count && chunk->snapshot_count < MAX_CHUNK_SNAPSHOTS; i++) {
        int position = session->snapshot_points[i];
        if (position <= session->state.length || position >= session->state.length + chunk->rows)
            continue;
        if (!prefix_cache_make_room(&engine->cache, STATE_SLOT, 1, error))
            return error->kind == QW_ERROR_MEMORY;
        int place = chunk->snapshot_count++;
        for (; place > 0 && chunk->snapshots[place - 1].position > position; place--)
            chunk->snapshots[place] = chunk->snapshots[place - 1];
        chunk->snapshots[place].position = position;
        chunk->snapshots[place].slot = pool_take(&engine->pool, STATE_SLOT);
    }
    return true;
}

static bool start_on_device(qw_engine *engine, qw_error *error) {
    running_chunk *chunk = &engine->chunk;
    const qw_session *session = chunk->session;
    prefill_chunk work = {.tokens = session->tokens + session->state.length,
                          .rows = chunk->rows,
                          .to_slot = chunk->to_slot->index,
                          .snapshot_count = chunk->snapshot_count,
                          .may_finish_late = session->state.length + chunk->rows < session->count - 1 &&
                                             !session->prompt.on_score};
    for (int i = 0; i < chunk->snapshot_count; i++) {
        work.snapshots[i].rows = chunk->snapshots[i].position - session->state.length;
        work.snapshots[i].slot = chunk->snapshots[i].slot->index;
    }
    if (session->prompt.on_trace) {
        chunk->trace = trace_open(engine, chunk->rows);
        work.trace = &chunk->trace;
    }
    sequence at = session_sequence(session);
    engine->pool.is_pinned = true;
    spliced_rows spliced = {0};
    bool started = pictures_splice(session, &work, &spliced, error) &&
                   engine->pool.device->start_chunk(engine->pool.device, &at, &work, error);
    spliced_rows_free(&spliced);
    return started;
}

void prefill_prepare(qw_session *session) {
    qw_error error;
    qw_status status = pictures_fetch(session, rows_of_next_chunk(session), &error);
    session->lacks_pictures = status != QW_DONE;
    if (status == QW_FAILED)
        session_fail(session, &error);
}

int prefill_start(qw_session *session) {
    qw_engine *engine = session->engine;
    cached_picture *picture = pictures_first_unencoded(session);
    qw_error error;
    if (picture) {
        if (pictures_start_encoding(session, picture, &error))
            return picture->key.length;
    } else {
        engine->chunk = (running_chunk){.session = session, .rows = rows_of_next_chunk(session)};
        if (take_slots(engine, &error) && start_on_device(engine, &error))
            return engine->chunk.rows;
        engine_release_chunk(engine);
    }
    admission_handle_failure(session, &error);
    return 0;
}

// The rows of the chunk whose scores have yet to be reported. Row 0 predicts the token after its own.
static int unscored_rows(const running_chunk *chunk) {
    const qw_session *session = chunk->session;
    return session->prompt.on_score ? session->state.length + 1 + chunk->rows - session->scored : 0;
}

static bool score_some(qw_engine *engine, qw_error *error) {
    qw_session *session = engine->chunk.session;
    const qw_prompt *prompt = &session->prompt;
    backend *device = engine->pool.device;
    int first_row = session->scored - 1 - session->state.length;
    int rows = smaller(unscored_rows(&engine->chunk), MAX_STEP_ROWS);
    qw_logprobs logprobs[MAX_STEP_ROWS];
    float *logits = prompt->details.logits ? engine_logits(engine) : NULL;
    if ((prompt->details.logprobs &&
         !device->score_chunk(device, first_row, rows, prompt->tokens + session->scored,
                              prompt->details.top_logprobs, logprobs, error)) ||
        (logits && !device->read_logits(device, OF_CHUNK, first_row, rows, logits, error)))
        return false;
    for (int row = 0; row < rows; row++, session->scored++)
        prompt->on_score(prompt->user, session->scored,
                         &(qw_token){prompt->tokens[session->scored],
                                     prompt->details.logprobs ? &logprobs[row] : NULL,
                                     logits ? logits + (size_t)row * (size_t)engine->info.vocabulary : NULL});
    return true;
}

static void keep_chunk(qw_engine *engine) {
    const running_chunk *chunk = &engine->chunk;
    qw_session *session = chunk->session;
    held_state *state = &session->state;
    for (int row = 0; session->prompt.on_trace && row < chunk->rows; row++)
        trace_report(session, &chunk->trace, row, chunk->rows, state->length + row);
    for (int i = 0; i < chunk->snapshot_count; i++) {
        held_state inside = {chunk->snapshots[i].position, chunk->snapshots[i].slot, state->pages,
                             state->page_count};
        session_snapshot(session, &inside, AT_BRANCH_POINT);
    }
    pool_release(&engine->pool, state->slot);
    state->slot = pool_share(chunk->to_slot);
    session->report.read = state->length += chunk->rows;
    session->report.timings.prompt_tokens += chunk->rows;
    if (state->length == session->count - 1 || reuse_wants_snapshot(session, state->length))
        session_snapshot(session, state, AT_BRANCH_POINT);
    else if (state->length - session->last_snapshot >= CHUNK_END_SPACING)
        session_snapshot(session, state, AT_CHUNK_END);
    engine_release_chunk(engine);
    pictures_release_read(session);
    engine->admission_is_due = true;
}

void prefill_advance(qw_engine *engine) {
    running_chunk *chunk = &engine->chunk;
    backend *device = engine->pool.device;
    qw_error error;
    if (engine->encoding.session) {
        if (!pictures_advance_encoding(engine, &error))
            session_fail(engine->encoding.session, &error);
        return;
    }
    chunk->submissions++;
    if (!(chunk->is_computed ? score_some(engine, &error)
                             : device->advance_chunk(device, &chunk->is_computed, &error)))
        session_fail(chunk->session, &error);
    else if (chunk->is_computed && unscored_rows(chunk) <= 0)
        keep_chunk(engine);
}
