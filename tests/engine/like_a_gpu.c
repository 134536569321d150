// Linked into neighbours-on-fake, so that its backend has what makes a GPU's replies hard to repeat.
#include <stdlib.h>

#include "tests/fakes/backend.h"

// One of the tokens that bench/neighbours.c biases replies toward.
static int32_t guess_a_favourite(int position) {
    return position % 3;
}

// A planted fault: a row's logits depend on the step that it is in.
static int32_t favour_by_step(int position) {
    (void)position;
    return fake.steps % 16 == 0;
}

__attribute__((constructor)) static void set_up_the_fake(void) {
    fake.feels_chunks = fake.has_mtp = true;
    fake.mtp_guess = guess_a_favourite;
    fake.favoured = getenv("QWARC_TEST_STEPS_LEAK") ? favour_by_step : NULL;
}
