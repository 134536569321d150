// When chunks run, on two stages that only count their submissions.
#include "engine/pipeline.h"
#include "tests/check.h"

enum { SUBMISSIONS = 5, ROWS = 256 };

typedef struct {
    backend base;
    int left, finished;
    float residual[ROWS];
} counting_stage;

static counting_stage stages[2];
static chunk_pipeline pipeline;
static int in_flight, overlaps;
static bool second_fails;
static qw_error error;

static bool start(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *cause) {
    (void)at, (void)chunk, (void)cause;
    ((counting_stage *)self)->left = SUBMISSIONS;
    return true;
}

static bool submit(backend *self, qw_error *cause) {
    if (second_fails && self == &stages[1].base)
        return fail(cause, QW_ERROR_MEMORY, "no room for a list");
    overlaps += ++in_flight == 2;
    return true;
}

static bool advance(backend *self, bool *done, qw_error *cause) {
    (void)cause;
    counting_stage *stage = (counting_stage *)self;
    in_flight--;
    stage->finished += *done = --stage->left == 0;
    return true;
}

// Chunk i reads slot i, and writes slot i + 1 and page i.
static void begin(int index, bool may_finish_late) {
    static const int32_t tokens[ROWS + 1], pages[] = {0, 1, 2, 3};
    for (; pipeline.count < 2; pipeline.count++) {
        counting_stage *stage = &stages[pipeline.count];
        stage->base = (backend){.residuals = {stage->residual},
                                .start_chunk = start,
                                .submit_chunk = submit,
                                .advance_chunk = advance};
        pipeline.stages[pipeline.count] = &stage->base;
        pipeline.hidden = 1;
    }
    CHECK(pipeline_start(
        &pipeline, &(sequence){index, index * ROWS, pages, .page_count = 4},
        &(prefill_chunk){tokens, ROWS, .to_slot = index + 1, .may_finish_late = may_finish_late}, &error));
}

// Returns the rounds that it took.
static int read_chunk(int index, bool may_finish_late) {
    begin(index, may_finish_late);
    int rounds = 0;
    for (bool done = false; !done; rounds++)
        CHECK_OK(pipeline_advance(&pipeline, &done, &error), error);
    return rounds;
}

TEST(four_chunks_take_the_time_of_five_halves) {
    int rounds = 0;
    for (int i = 0; i < 4; i++)
        rounds += read_chunk(i, i < 3);
    CHECK_INT(rounds, 5 * SUBMISSIONS);
    CHECK_INT(overlaps, 3 * SUBMISSIONS);
    CHECK_INT(stages[1].finished, 4);
}

TEST(only_what_touches_a_pending_chunk_waits_for_it) {
    const struct {
        state_kind kind;
        int index;
        bool will_write, waits;
    } cases[] = {{STATE_SLOT, 2, false, true}, {STATE_SLOT, 1, false, false}, {STATE_SLOT, 1, true, true},
                 {STATE_SLOT, 0, true, false}, {STATE_PAGE, 1, false, true},  {STATE_PAGE, 0, false, false},
                 {STATE_PAGE, 0, true, true},  {STATE_PAGE, 2, true, false}};
    for (int i = 0; i < (int)(sizeof cases / sizeof *cases); i++) {
        read_chunk(1, true);
        CHECK(pipeline_drain_for(&pipeline, cases[i].kind, cases[i].index, cases[i].will_write, &error));
        CHECK_INT(stages[1].finished, i + cases[i].waits);
        CHECK(pipeline_drain(&pipeline, &error));
    }
}

TEST(a_chunk_that_was_given_up_does_not_run_on) {
    read_chunk(0, true);
    stages[1].left = 2 * SUBMISSIONS;
    begin(1, true);
    bool done = false;
    for (int i = 0; i < SUBMISSIONS; i++)
        CHECK(pipeline_advance(&pipeline, &done, &error) && !done);
    CHECK(pipeline_drain(&pipeline, &error));
    CHECK(stages[1].finished == 1 && stages[1].left == 0);
    pipeline_free(&pipeline);
}

TEST(a_failure_in_a_chunk_that_was_reported_done_counts_as_a_lost_device) {
    read_chunk(0, true);
    second_fails = true;
    CHECK(!pipeline_drain(&pipeline, &error));
    CHECK_INT(error.kind, QW_ERROR_DEVICE_LOST);
}
