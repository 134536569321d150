// Linked into qwarc, this tells the drafting policy what each step would take on a B390 with the real model,
// in place of what it took. So `auto` chooses on the demo model as it would there. The times are arithmetic:
// docs/internals/performance.md has the counts behind them.
//
// Each step adds a line to the file that STEP_LOG names: its rows, the MTP head's drafts, and its seconds.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/drafting.h"

static const double BYTES_PER_SECOND = 112e9, LAUNCH_SECONDS = 5e-6;
static const double PLAIN_BYTES = 1731e6, EXPERT_BYTES = 67.8e6, ROW_BYTES = 45e6;
static const double DRAFT_BYTES = 90e6, UNTAKEN_DRAFT_BYTES = 35e6; // the latter after its chain has ended
enum { PLAIN_LAUNCHES = 215, BATCH_LAUNCHES = 336, DRAFT_LAUNCHES = 11 };

static int launched_drafts; // since the last step

static double seconds_of(double bytes, int launches) {
    return bytes / BYTES_PER_SECOND + launches * LAUNCH_SECONDS;
}

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the linker chooses these names
__typeof__(drafter_plan) __real_drafter_plan, __wrap_drafter_plan;
__typeof__(draft_policy_time) __real_draft_policy_time, __wrap_draft_policy_time;

void __wrap_drafter_plan(drafter *self, const int32_t *tokens, int count, int room, int spans) {
    __real_drafter_plan(self, tokens, count, room, spans);
    launched_drafts += self->mtp_count;
}

// For one request at a time, whose r consecutive tokens touch 8 r^0.66 experts in a layer.
void __wrap_draft_policy_time(draft_policy *policy, const step_timing *measured) {
    step_timing step = *measured;
    double more_bytes = 8 * (pow(step.rows, 0.66) - 1) * EXPERT_BYTES + (step.rows - 1) * ROW_BYTES;
    step.decode_seconds =
        seconds_of(PLAIN_BYTES + more_bytes, step.rows > 1 ? BATCH_LAUNCHES : PLAIN_LAUNCHES);
    step.accept_seconds =
        seconds_of(step.mtp_drafts * DRAFT_BYTES + (launched_drafts - step.mtp_drafts) * UNTAKEN_DRAFT_BYTES,
                   launched_drafts * DRAFT_LAUNCHES);
    launched_drafts = 0;
    __real_draft_policy_time(policy, &step);

    const char *path = getenv("STEP_LOG");
    FILE *log = path ? fopen(path, "ae") : NULL;
    if (log) {
        fprintf(log, "%d %d %g\n", step.rows, step.mtp_drafts, step.decode_seconds + step.accept_seconds);
        fclose(log);
    }
}
// NOLINTEND(*-reserved-identifier,cert-dcl*)
