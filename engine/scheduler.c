// Decides what the device does next: a step for the sessions that are decoding, or a submission of one
// prompt's chunk or picture. No decision here changes a bit of any reply.
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "engine/admission.h"
#include "engine/prefill.h"
#include "engine/reuse.h"
#include "engine/session_state.h"
#include "engine/status.h"
#include "engine/step.h"

// Each second of a prompt's submissions earns steps this much, so the prompt keeps 87% of its speed...
static const double STEP_SHARE = 0.15;
// ...but a step is due in any case once submissions have held up the streams this long.
static const double LONGEST_HOLD_SECONDS = 0.02;
// Smaller sessions may pass one that waits for memory, but only until it has waited this long.
static const double OVERTAKING_SECONDS = 30;
static const double IDLE_SECONDS = 0.001;

// When more sessions decode than a step holds, each stays for this many steps in a row, because the backend
// must move a sequence's state to give its ring to another. A submission ends the turn sooner, or those that
// sit out would wait for this many submissions too.
enum { STEPS_IN_A_TURN = 4 };

static void admit_waiting(qw_engine *engine) {
    engine->admission_is_due = false;
    for (qw_session *each = engine->sessions; each; each = each->next) {
        if (each->report.phase != QW_SESSION_WAITING)
            continue;
        const held_state *saved = reuse_find_saved(each);
        if (reuse_waits_for_reader(each, saved))
            continue;
        if (admission_has_room(each, saved)) {
            each->rank = ++engine->tickets;
            each->report.phase = QW_SESSION_READING;
        } else if (clock_seconds() > each->opened_at + OVERTAKING_SECONDS) {
            return;
        }
    }
}

static void end_reading_if_done(qw_session *session) {
    if (session->report.phase != QW_SESSION_READING || !session->is_placed ||
        session->state.length < session->count - 1)
        return;
    session->report.phase = QW_SESSION_DECODING;
    session->report.read = session->count;
    if (session->count == session->positions)
        session_finish(session);
}

static bool is_reading(const qw_session *session) {
    return session->report.phase == QW_SESSION_READING && session->has_memory;
}

// Gets each running session as far as it can go without a turn on the device.
static void prepare_running(qw_engine *engine) {
    for (qw_session *each = engine->sessions; each && !engine_is_broken(engine); each = each->next) {
        if (session_is_running(each) && !each->is_placed)
            reuse_place(each);
        end_reading_if_done(each);
        if (session_is_running(each) && each->is_placed)
            admission_provide(each);
        if (is_reading(each) && each != engine_reader(engine))
            prefill_prepare(each);
    }
}

static bool can_read(const qw_session *session) {
    return is_reading(session) && !session->lacks_pictures;
}

static bool can_decode(const qw_session *session) {
    return session->report.phase == QW_SESSION_DECODING && session->has_memory;
}

// What is left to read before some session, this one or one that waits for it, can go on.
static int tokens_to_go(const qw_session *session) {
    int length = session->state.length;
    return (session->awaited_until > length ? session->awaited_until : session->count) - length;
}

// A chunk pins the pool, and then the cache cannot make way for rings, so replies without one would sit out
// steps. If they lack any, those for the prompts being read are taken too, as each growth may copy the pool.
static bool take_rings_before_chunk(qw_engine *engine, qw_error *error) {
    int replies = 0, prompts = 0;
    for (const qw_session *each = engine->sessions; each; each = each->next) {
        replies += can_decode(each);
        prompts += is_reading(each);
    }
    return replies <= engine->pool.rings ||
           admission_provide_rings(engine, smaller(replies + prompts, QW_MAX_BATCH), error);
}

// The prompt that is nearest to its end goes first. But the oldest has its next chunk once as many rows have
// passed it as that chunk holds. So it gets about half of all rows, and none starves. A picture takes
// a turn as a chunk does.
static void start_next_chunk(qw_engine *engine) {
    qw_session *oldest = NULL, *nearest = NULL;
    for (qw_session *each = engine->sessions; each; each = each->next) {
        if (can_read(each) && (!oldest || each->rank < oldest->rank))
            oldest = each;
        if (can_read(each) && (!nearest || tokens_to_go(each) < tokens_to_go(nearest)))
            nearest = each;
    }
    if (!oldest)
        return;
    int oldest_rows = smaller(oldest->count - 1 - oldest->state.length, oldest->prompt.chunk);
    qw_session *reader = engine->rows_past_oldest >= oldest_rows ? oldest : nearest;
    qw_error error;
    if (!take_rings_before_chunk(engine, &error)) {
        session_fail(reader, &error);
        return;
    }
    int rows = prefill_start(reader);
    engine->rows_past_oldest = reader == oldest ? 0 : engine->rows_past_oldest + rows;
}

static bool read_some(qw_engine *engine) {
    double started = clock_seconds();
    if (!engine_reader(engine))
        start_next_chunk(engine);
    qw_session *reader = engine_reader(engine);
    if (!reader)
        return false;
    prefill_advance(engine);
    end_reading_if_done(reader);
    double seconds = clock_seconds() - started;
    reader->report.timings.prompt_seconds += seconds;
    engine->step_credit = fmin(engine->step_credit, 0) + STEP_SHARE * seconds;
    engine->streams_held += seconds;
    return true;
}

// Fills `batch` with the ready sessions that are first in line, in the order of the line. A step is held back
// only briefly for masks, and only once for each.
static int choose_batch(qw_engine *engine, qw_session **batch) {
    double deadline = clock_seconds() + MASK_PATIENCE_SECONDS;
    int count = 0;
    for (qw_session *each = engine->sessions; each; each = each->next) {
        if (!can_decode(each))
            continue;
        bool is_ready = step_learn_rule(each, each->rule.was_awaited ? 0 : deadline);
        each->rule.was_awaited = true;
        if (!is_ready || (count == QW_MAX_BATCH && each->place_in_line >= batch[count - 1]->place_in_line))
            continue;
        int place = count < QW_MAX_BATCH ? count++ : count - 1;
        for (; place > 0 && batch[place - 1]->place_in_line > each->place_in_line; place--)
            batch[place] = batch[place - 1];
        batch[place] = each;
    }
    return count;
}

static int by_rank(const void *left, const void *right) {
    uint64_t a = (*(qw_session *const *)left)->rank, b = (*(qw_session *const *)right)->rank;
    return (a > b) - (a < b);
}

// Those whose turn is over go to the back of the line, in the order that they had.
static void count_turns(qw_engine *engine, qw_session *const *batch, int count) {
    for (int i = 0; i < count; i++) {
        if (++batch[i]->steps_in_turn < STEPS_IN_A_TURN && engine->streams_held == 0)
            continue;
        batch[i]->steps_in_turn = 0;
        batch[i]->place_in_line = ++engine->tickets;
    }
}

static bool decode_some(qw_engine *engine) {
    double started = clock_seconds();
    qw_session *batch[QW_MAX_BATCH];
    int count = choose_batch(engine, batch);
    if (count == 0)
        return false;
    qw_error error;
    bool has_rings = admission_provide_rings(engine, count, &error);
    count = smaller(count, engine->pool.rings);
    count_turns(engine, batch, count);
    qsort(batch, (size_t)count, sizeof(qw_session *), by_rank);
    if (has_rings)
        step_run(engine, batch, count);
    else
        session_fail(batch[count - 1], &error);
    // Steps that ran while no prompt was being read leave no debt.
    engine->step_credit = engine_reader(engine) || engine->streams_held > 0
                              ? fmax(engine->step_credit - (clock_seconds() - started), -LONGEST_HOLD_SECONDS)
                              : 0;
    engine->streams_held = 0;
    return true;
}

// No session can use the device now. Sleeps until one may, but not for long, as new ones may be on their way.
// It can wait for only one thing. A mask goes before the disk, as a stream needs one for every token.
static void wait_briefly(qw_engine *engine) {
    qw_session *masked = NULL, *loading = NULL;
    for (qw_session *each = engine->sessions; each; each = each->next) {
        if (can_decode(each) && !masked)
            masked = each;
        if (each->load && !loading)
            loading = each;
    }
    if (masked)
        step_learn_rule(masked, clock_seconds() + IDLE_SECONDS);
    else if (loading)
        prefix_cache_wait_for_load(&engine->cache, loading->load);
    else if (!engine->admission_is_due)
        usleep((useconds_t)(IDLE_SECONDS * 1e6));
}

static void work(qw_engine *engine) {
    if (engine->admission_is_due)
        admit_waiting(engine);
    prepare_running(engine);
    bool step_is_due = engine->step_credit > 0 || engine->streams_held >= LONGEST_HOLD_SECONDS;
    bool (*const in_order[])(qw_engine *) = {step_is_due ? decode_some : read_some,
                                             step_is_due ? read_some : decode_some};
    for (int i = 0; i < 2; i++)
        if (engine_is_broken(engine) || in_order[i](engine))
            return;
    wait_briefly(engine);
}

static bool has_live_session(const qw_engine *engine) {
    for (const qw_session *each = engine->sessions; each; each = each->next)
        if (each->report.phase < QW_SESSION_DONE)
            return true;
    return false;
}

bool qw_engine_step(qw_engine *engine) {
    if (has_live_session(engine) && engine_enter(engine, NULL))
        work(engine);
    for (qw_session *each = engine->sessions; each && engine_is_broken(engine); each = each->next)
        if (each->report.phase < QW_SESSION_DONE)
            session_fail(each, &engine->breakdown);
    engine_leave(engine);
    return has_live_session(engine);
}
