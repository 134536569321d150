// How many lost devices a daemon outlasts. tests/server/test_handover.py has the restarts themselves.
#include "server/handover.h"
#include "tests/check.h"

static bool allows(handover *state, qw_error_kind kind, double now) {
    return handover_allows_restart(state, now, &(qw_error){kind, "trouble"});
}

TEST(the_fifth_loss_in_15_minutes_is_the_last) {
    handover state = {0};
    for (int loss = 0; loss < 5; loss++)
        CHECK_INT(allows(&state, QW_ERROR_DEVICE_LOST, 30 + loss * 224), loss < 4);
}

TEST(losses_further_apart_never_add_up) {
    handover state = {0};
    for (int loss = 0; loss < 100; loss++)
        CHECK(allows(&state, QW_ERROR_DEVICE_LOST, 30 + loss * 226));
    CHECK(!allows(&state, QW_ERROR_DEVICE_LOST, 30 + 99 * 226 + 1));
}

TEST(a_shortage_of_memory_is_waited_out_for_15_minutes_in_few_attempts) {
    handover state = {0};
    CHECK(allows(&state, QW_ERROR_DEVICE_LOST, 1000));
    int attempts = 0;
    double now = 1000;
    for (; allows(&state, QW_ERROR_MEMORY, now); attempts++)
        now += handover_pause_seconds(&state, now);
    CHECK(now >= 1000 + 900 && now < 1000 + 960);
    CHECK(attempts > 15 && attempts < 30);
}
