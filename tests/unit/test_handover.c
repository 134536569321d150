// How many lost devices a daemon outlasts. tests/server/test_handover.py has the restarts themselves.
#include "server/handover.h"
#include "tests/check.h"

TEST(the_fifth_loss_in_15_minutes_is_the_last) {
    handover state = {0};
    for (int loss = 0; loss < 5; loss++)
        CHECK_INT(handover_allows_loss(&state, 30 + loss * 224), loss < 4);
}

TEST(losses_further_apart_never_add_up) {
    handover state = {0};
    for (int loss = 0; loss < 100; loss++)
        CHECK(handover_allows_loss(&state, 30 + loss * 226));
    CHECK(!handover_allows_loss(&state, 30 + 99 * 226 + 1));
}
