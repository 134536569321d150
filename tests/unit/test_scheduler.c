// Sessions side by side, on the fake backend: steps, prompts, memory and masks. bench/neighbours.c tries them
// all at random.
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

enum { MOST_SESSIONS = 70 };

static conversation chats[MOST_SESSIONS];
static reply replies[MOST_SESSIONS];
static qw_session *sessions[MOST_SESSIONS];

static void start_with(qw_engine *engine, int index, qw_generation generation, int tokens) {
    replies[index] = (reply){.wanted = tokens};
    CHECK_OK(sessions[index] = start_asking(engine, &chats[index], generation, &replies[index]), error);
}

// The prompt is a new question after whatever the conversation holds.
static void start(qw_engine *engine, int index, int question, int tokens) {
    add_question(&chats[index], question, (uint32_t)index + 1);
    start_with(engine, index, sampled(7), tokens);
}

static qw_phase phase_of(int index) {
    return qw_session_look(sessions[index])->phase;
}

static void step_until(qw_engine *engine, int index, qw_phase phase) {
    while (phase_of(index) < phase)
        qw_engine_step(engine);
}

static void finish_all(qw_engine *engine, int first, int end) {
    for (int i = first; i < end; i++)
        CHECK_OK(finish_asking(engine, sessions[i], &replies[i]), error);
}

static void check_as_alone_and_close(qw_engine *engine, int first, int end) {
    for (int i = first; i < end; i++)
        CHECK_THAT(same_reply(replies[i], ask_cold(engine, &chats[i], replies[i].wanted)), "session %d", i);
    qw_engine_close(engine);
}

TEST(sixteen_replies_share_their_steps) {
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    for (int i = 0; i < 16; i++)
        start(engine, i, 100, 500);
    finish_all(engine, 0, 16);
    CHECK_THAT(fake.steps <= 500 + 16 * 3, "%d steps", fake.steps); // at most one after each submission
    check_as_alone_and_close(engine, 0, 16);
}

TEST(more_sessions_than_a_step_or_the_memory_holds_take_turns) {
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    for (int i = 0; i < MOST_SESSIONS; i++)
        start(engine, i, 10, 300);
    while (replies[0].count < 200)
        qw_engine_step(engine);
    for (int i = 0; i < MOST_SESSIONS; i++)
        CHECK_THAT(i < 62 ? replies[i].count > 50 : phase_of(i) == QW_SESSION_WAITING, "session %d", i);
    finish_all(engine, 0, MOST_SESSIONS);
    check_as_alone_and_close(engine, 0, MOST_SESSIONS);
}

// Two steps hold them all, and each submission earns less than one step.
TEST(replies_that_take_turns_beside_a_prompt_sit_out_one_step_at_most) {
    enum { REPLIES = 24 };
    qw_engine *engine = open_engine((qw_options){.chunk = 256, .speculation = QW_SPECULATE_OFF});
    for (int i = 0; i < REPLIES; i++)
        start(engine, i, 10, MOST_OUTPUT);
    step_until(engine, REPLIES - 1, QW_SESSION_DECODING);
    start(engine, REPLIES, 1000, 1);
    fake.submission_microseconds = 20000;
    fake.step_microseconds = 10000;
    int counts[REPLIES] = {0}, submissions_missed[REPLIES] = {0};
    while (phase_of(REPLIES) < QW_SESSION_DECODING) {
        int steps = fake.steps;
        qw_engine_step(engine);
        for (int i = 0; i < REPLIES; i++) {
            submissions_missed[i] =
                replies[i].count > counts[i] ? 0 : submissions_missed[i] + (fake.steps == steps);
            counts[i] = replies[i].count;
            CHECK_THAT(submissions_missed[i] <= 2, "session %d", i);
        }
    }
    fake.submission_microseconds = fake.step_microseconds = 0;
    finish_all(engine, 0, REPLIES + 1);
    qw_engine_close(engine);
}

static int32_t seven(int position) {
    (void)position;
    return 7;
}

// The fake backend aborts on a step of more than 32 rows.
TEST(drafts_get_the_rows_that_sessions_leave_free) {
    fake.favoured = seven;
    for (int count = 4; count <= 16; count *= 2) {
        qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_NGRAM});
        for (int i = 0; i < count; i++) {
            add_message(&chats[i], 5, (uint32_t)i);
            start_with(engine, i, (qw_generation){0}, MOST_OUTPUT);
        }
        while (replies[count - 1].count < 30)
            qw_engine_step(engine);
        int before = replies[count - 1].count;
        qw_engine_step(engine);
        CHECK_INT(replies[count - 1].count - before, 32 / count);
        finish_all(engine, 0, count);
        qw_engine_close(engine);
    }
}

TEST(a_reply_goes_on_inside_a_chunk_and_a_short_prompt_passes_a_long_one) {
    fake.feels_chunks = true;
    qw_engine *engine = open_engine((qw_options){.chunk = 256, .speculation = QW_SPECULATE_OFF});
    start(engine, 0, 10, MOST_OUTPUT);
    step_until(engine, 0, QW_SESSION_DECODING);
    start(engine, 1, 15000, 5);
    const qw_session_report *long_prompt = qw_session_look(sessions[1]);
    fake.submission_microseconds = 20000; // enough that a step is due after each
    while (long_prompt->read < 256)
        qw_engine_step(engine);
    fake.submission_microseconds = 0;
    CHECK(replies[0].count >= 2);
    start(engine, 2, 100, 5);
    step_until(engine, 2, QW_SESSION_DECODING);
    CHECK_INT(long_prompt->read, 256);
    finish_all(engine, 0, 3);
    check_as_alone_and_close(engine, 0, 3);
}

static int scores, neighbour_at_first_score, neighbour_at_last_score;

// So slow that the scores of one chunk hold up the streams for several times the limit.
static void take_score_slowly(void *user, int position, const qw_token *token) {
    (void)user, (void)position, (void)token;
    usleep(100);
    *(scores++ ? &neighbour_at_last_score : &neighbour_at_first_score) = replies[0].count;
}

TEST(a_reply_goes_on_while_a_prompt_is_scored) {
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    start(engine, 0, 10, MOST_OUTPUT);
    step_until(engine, 0, QW_SESSION_DECODING);
    fake.step_microseconds = 5000; // or the reply would end first
    add_message(&chats[1], 1000, 2);
    qw_prompt prompt = prompt_of(&chats[1]);
    prompt.on_score = take_score_slowly;
    prompt.details = (qw_details){.logprobs = true, .top_logprobs = QW_MAX_TOP_LOGPROBS};
    CHECK_OK(finish_asking(engine, qw_session_open(engine, &prompt, NULL, &error), &replies[1]), error);
    CHECK_INT(scores, 999);
    CHECK(neighbour_at_last_score >= neighbour_at_first_score + 3);
    qw_session_close(sessions[0]);
    qw_engine_close(engine);
}

TEST(a_stream_of_short_prompts_does_not_starve_a_long_one) {
    qw_engine *engine = open_engine((qw_options){.chunk = 256});
    start(engine, 0, 2500, 1);
    int next = 1;
    for (; phase_of(0) < QW_SESSION_DECODING; next++) {
        CHECK(next < 40);
        start(engine, next, 125, 1);
        step_until(engine, next, QW_SESSION_DECODING);
    }
    CHECK(next > 15);
    finish_all(engine, 0, next);
    qw_engine_close(engine);
}

// Each is far shorter than a chunk, so a chunk's worth of other rows for each would be a very long wait.
TEST(a_stream_of_short_prompts_delays_longer_ones_by_about_their_own_length) {
    enum { LONGER = 8 };
    qw_engine *engine = open_engine((qw_options){0});
    for (int i = 0; i < LONGER; i++)
        start(engine, i, 58, 1);
    int next = LONGER;
    for (; phase_of(LONGER - 1) < QW_SESSION_DECODING; next++) {
        CHECK(next - LONGER <= 3 * LONGER + 1); // three of 20 rows pass each of 60
        start(engine, next, 18, 1);
        step_until(engine, next, QW_SESSION_DECODING);
    }
    finish_all(engine, 0, next);
    qw_engine_close(engine);
}

// With or without a message's start where they part; and the first may have begun when the others come.
TEST(a_cold_prefix_that_sessions_share_is_read_once) {
    for (int variant = 0; variant < 4; variant++) {
        qw_engine *engine = open_engine((qw_options){0});
        fake.rows_prefilled = 0;
        for (int i = 0; i < 8; i++) {
            chats[i] = (conversation){0};
            add_message(&chats[i], 3000, 100);
            add_message(&chats[i], 101, (uint32_t)i + 1);
            chats[i].ids[3000] = i;
            chats[i].point_count = variant & 1 ? 2 : 0;
            start_with(engine, i, sampled(7), 5);
            if (i == 0 && variant & 2)
                qw_engine_step(engine);
        }
        finish_all(engine, 0, 8);
        CHECK_INT(fake.rows_prefilled, 3000 + 8 * 100);
        check_as_alone_and_close(engine, 0, 8);
    }
}

TEST(those_that_wait_for_a_prefix_go_on_when_its_reader_is_cancelled) {
    qw_engine *engine = open_engine((qw_options){.chunk = 1000});
    for (int i = 0; i < 3; i++) {
        add_message(&chats[i], 5000, 100);
        start(engine, i, 100, 5);
    }
    while (qw_session_look(sessions[0])->read < 3000)
        qw_engine_step(engine);
    CHECK_INT(phase_of(1), QW_SESSION_WAITING);
    qw_session_close(sessions[0]);
    finish_all(engine, 1, 3);
    CHECK_INT(fake.rows_prefilled, 5000 + 2 * 102);
    check_as_alone_and_close(engine, 1, 3);
}

// The budget is one context: 17 pages, one to spare, and 8 slots.
static qw_engine *open_with_little_memory(void) {
    fake.feels_chunks = true;
    return open_engine((qw_options){.context = 4096, .shared_bytes = 1, .speculation = QW_SPECULATE_OFF});
}

TEST(sessions_that_may_each_fill_the_context_are_charged_for_what_they_use) {
    qw_engine *engine = open_with_little_memory();
    for (int i = 0; i < 2; i++) {
        add_question(&chats[i], 1500, (uint32_t)i + 1);
        start_with(engine, i, sampled(7), INT32_MAX);
    }
    while (replies[1].count < 200)
        qw_engine_step(engine);
    CHECK(replies[0].count >= 200 && phase_of(0) == QW_SESSION_DECODING);
    CHECK(qw_engine_measure(engine).parked_bytes == 0);
    qw_session_close(sessions[0]);
    qw_session_close(sessions[1]);
    qw_engine_close(engine);
}

TEST(shared_pages_are_charged_once) {
    qw_engine *engine = open_with_little_memory();
    for (int i = 0; i < 4; i++) {
        add_message(&chats[i], 3072, 100);
        start(engine, i, 20, 200);
    }
    step_until(engine, 3, QW_SESSION_DECODING);
    CHECK_INT(phase_of(0), QW_SESSION_DECODING);
    finish_all(engine, 0, 4);
    qw_engine_close(engine);
}

// Only each chunk's first submission is slow, so every step comes while a chunk pins the pool.
TEST(no_reply_sits_out_a_step_because_the_cache_has_filled_the_memory) {
    enum { REPLIES = 8, CACHED = 12 };
    qw_engine *engine = open_with_little_memory();
    for (int i = REPLIES; i < REPLIES + CACHED; i++) {
        start(engine, i, 300, 1);
        finish_all(engine, i, i + 1);
    }
    CHECK(qw_engine_measure(engine).evictions > 0);
    for (int i = 0; i < REPLIES; i++)
        start(engine, i, 100, 200);
    int steps_before = fake.steps;
    fake.step_microseconds = 10000;
    for (int decoding = 0, before = -1; decoding < REPLIES;) {
        fake.submission_microseconds = decoding > before ? 20000 : 0;
        before = decoding;
        uint64_t served = qw_engine_measure(engine).step_sessions;
        CHECK(qw_engine_step(engine));
        served = qw_engine_measure(engine).step_sessions - served;
        CHECK_THAT(served == 0 || (int)served == decoding, "a step took %d of %d", (int)served, decoding);
        decoding = 0;
        for (int i = 0; i < REPLIES; i++)
            decoding += phase_of(i) == QW_SESSION_DECODING;
    }
    CHECK(fake.steps - steps_before >= REPLIES - 1);
    fake.submission_microseconds = fake.step_microseconds = 0;
    finish_all(engine, 0, REPLIES);
    check_as_alone_and_close(engine, 0, REPLIES);
}

static void start_outgrowing_the_memory(qw_engine *engine) {
    for (int i = 0; i < 4; i++)
        start(engine, i, 1000, MOST_OUTPUT);
}

TEST(when_memory_runs_out_the_newest_pause_and_lose_no_work) {
    qw_engine *engine = open_with_little_memory();
    start_outgrowing_the_memory(engine);
    while (phase_of(0) < QW_SESSION_DONE) {
        qw_engine_step(engine);
        CHECK(qw_engine_measure(engine).state_bytes <= 18 * FAKE_PAGE_BYTES + 8 * FAKE_SLOT_BYTES + 1);
    }
    CHECK(replies[1].count > MOST_OUTPUT - 10 && replies[3].count < 100);
    CHECK(qw_engine_measure(engine).parked_bytes > 0 && qw_engine_measure(engine).paused_sessions > 0);
    finish_all(engine, 0, 4);
    CHECK_INT(fake.rows_prefilled, 4 * 1002);
    CHECK(qw_engine_measure(engine).step_sessions == 4 * (uint64_t)MOST_OUTPUT);
    check_as_alone_and_close(engine, 0, 4);
}

TEST(a_device_that_gives_less_than_the_budget_only_makes_sessions_wait) {
    fake.most_pages = 17;
    qw_engine *engine = open_engine((qw_options){0});
    start_outgrowing_the_memory(engine);
    finish_all(engine, 0, 4);
    add_message(&chats[4], 17 * 256, 5);
    start_with(engine, 4, sampled(7), 1);
    CHECK(!finish_asking(engine, sessions[4], &replies[4]));
    CHECK_CONTAINS(error.message, "the device is full");
    check_as_alone_and_close(engine, 0, 4);
}

TEST(a_device_that_refuses_spare_rings_still_gives_those_that_are_needed) {
    fake.most_rings = 5;
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    for (int i = 0; i < 5; i++)
        start(engine, i, 10, 200);
    step_until(engine, 4, QW_SESSION_DECODING);
    uint64_t served = qw_engine_measure(engine).step_sessions;
    qw_engine_step(engine);
    CHECK_INT(qw_engine_measure(engine).step_sessions - served, 5);
    finish_all(engine, 0, 5);
    check_as_alone_and_close(engine, 0, 5);
}

// Many short replies take rings, which long ones then need back as pages; some of those are parked.
static void crowd_the_memory(qw_engine *engine, bool *answered) {
    memset(chats, 0, sizeof chats);
    for (int wave = 0; wave < 3; wave++) {
        for (int i = 4 * wave; i < 4 * wave + 4; i++)
            start(engine, i, wave == 1 ? 1000 : 10, wave == 1 ? 60 : 3);
        for (int i = 4 * wave; i < 4 * wave + 4; i++) {
            answered[i] = finish_asking(engine, sessions[i], &replies[i]);
            CHECK_THAT(answered[i] || error.kind == QW_ERROR_MEMORY, "%s", error.message);
        }
    }
}

TEST(a_refusal_of_memory_at_any_call_changes_no_reply) {
    int moment = 0;
    uint64_t parked_bytes = 0;
    for (bool was_refused = true; was_refused;) {
        qw_engine *engine = open_with_little_memory();
        bool answered[12];
        fake.fail_after = ++moment;
        fake.failure = QW_ERROR_MEMORY;
        crowd_the_memory(engine, answered);
        was_refused = fake.fail_after == 0;
        fake.fail_after = 0;
        parked_bytes += qw_engine_measure(engine).parked_bytes;
        for (int i = 0; i < 12; i++)
            CHECK_THAT(!answered[i] || same_reply(replies[i], ask_cold(engine, &chats[i], replies[i].wanted)),
                       "session %d, after a refusal at call %d", i, moment);
        qw_engine_close(engine);
    }
    CHECK(moment > 100 && parked_bytes > 0);
}

TEST(a_session_that_the_machine_has_no_memory_to_park_fails_alone) {
    qw_engine *engine = open_with_little_memory();
    start_outgrowing_the_memory(engine);
    fake.available_bytes = 0;
    CHECK(!finish_asking(engine, sessions[3], &replies[3]));
    CHECK_CONTAINS(error.message, "older requests needed this one's memory");
    fake.available_bytes = 8ULL << 30;
    finish_all(engine, 0, 3);
    check_as_alone_and_close(engine, 0, 3);
}

static bool is_mask_ready;

static bool slow_mask(void *user, double patience, const uint32_t **mask) {
    (void)user, (void)patience, (void)mask;
    return is_mask_ready;
}

TEST(a_slow_mask_holds_up_only_its_own_session) {
    qw_engine *engine = open_engine((qw_options){0});
    qw_generation masked = sampled(7);
    masked.mask = slow_mask;
    add_question(&chats[0], 10, 1);
    start_with(engine, 0, masked, 20);
    start(engine, 1, 10, 50);
    finish_all(engine, 1, 2);
    CHECK(qw_engine_step(engine));
    CHECK_INT(replies[0].count, 0);
    is_mask_ready = true;
    finish_all(engine, 0, 1);
    check_as_alone_and_close(engine, 0, 2);
}

TEST(a_row_that_is_not_finite_fails_only_its_session) {
    qw_engine *engine = open_engine((qw_options){0});
    for (int i = 0; i < 3; i++)
        start(engine, i, i ? 10 : 200, 60);
    fake.nan_at = 230;
    CHECK(!finish_asking(engine, sessions[0], &replies[0]));
    CHECK_CONTAINS(error.message, "not finite");
    CHECK_INT(phase_of(1), QW_SESSION_DECODING);
    finish_all(engine, 1, 3);
    check_as_alone_and_close(engine, 1, 3);
}

TEST(a_lost_device_fails_every_session) {
    qw_engine *engine = open_engine((qw_options){0});
    for (int i = 0; i < MOST_SESSIONS; i++)
        start(engine, i, 10, 100);
    step_until(engine, 3, QW_SESSION_DECODING);
    fake.fail_after = 5;
    fake.failure = QW_ERROR_DEVICE_LOST;
    for (int i = 0; i < MOST_SESSIONS; i++)
        CHECK(!finish_asking(engine, sessions[i], &replies[i]) && error.kind == QW_ERROR_DEVICE_LOST);
    qw_engine_close(engine);
}
