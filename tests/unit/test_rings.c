// When steps write their sequences' recurrent states. It needs no device.
#include "engine/gpu/rings.h"
#include "tests/check.h"

enum { SPANS = 4, LAG = 4 };

static gpu_backend gpu = {.tuning.state_lag = LAG, .ring_count = SPANS};

// Sequence i has been decoding for i + 1 tokens.
static void start_apart(void) {
    for (int i = 0; i < SPANS; i++)
        gpu.ring_owners[i] = (ring_owner){.in_use = true, .slot = i, .position = i + 1};
}

// Each span keeps one token. Returns how many wrote their states.
static int step(int rows_of_first) {
    const decode_span spans[SPANS] = {{.rows = rows_of_first}, {.rows = 1}, {.rows = 1}, {.rows = 1}};
    bool write_together = rings_write_together(&gpu, spans, SPANS, (int[]){0, 1, 2, 3});
    int writes = 0;
    for (int i = 0; i < SPANS; i++) {
        writes += rings_begin_span(&gpu, i, spans[i].rows, write_together).writes_state;
        gpu.ring_owners[i].position++;
    }
    return writes;
}

TEST(sequences_that_began_apart_write_in_the_same_step_and_no_more_often) {
    start_apart();
    for (int i = 0; i < 3 * LAG; i++)
        CHECK_INT(step(1), i % LAG ? 0 : SPANS);
}

TEST(a_state_that_does_not_lag_is_not_written_again) {
    start_apart();
    gpu.ring_owners[0].state_position = gpu.ring_owners[0].position;
    CHECK_INT(step(1), SPANS - 1);
}

TEST(beside_drafts_each_keeps_its_own_time) {
    start_apart();
    for (int i = 0; i < 3 * LAG; i++)
        CHECK_INT(step(2), 1);
}
