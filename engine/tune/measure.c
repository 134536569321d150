#include "engine/tune/measure.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/clock.h"
#include "base/memory.h"

enum { WARM_UP_STEPS = 4, TIMED_STEPS = 8, VERIFY_STEPS = 16, REPEATS = 3, REPEATED_UP_TO = 16384 };
enum { PROMPT_SLOT, WORKING_SLOT, SLOT_COUNT };

typedef struct {
    const workbench *bench;
    int32_t *prompt; // random tokens
    int length;      // of the part that prefill reads
    sequence at;
    int32_t next[MAX_STEP_ROWS]; // the token to feed, then drafts
    uint64_t token_hash;
    qw_error *error;
} trial;

typedef bool unit_of_work(trial *run);

int measure_context(int length, int tokens) {
    int verified = (WARM_UP_STEPS + VERIFY_STEPS + TIMED_STEPS) * (VERIFIED_DRAFTS + 1);
    return length + larger(larger(WARM_UP_STEPS + tokens + TIMED_STEPS, verified), FOLLOW_UP_TOKENS) +
           MAX_STEP_ROWS;
}

static bool step(trial *run, int rows, int depth) {
    backend *on = run->bench->on;
    int32_t chosen[MAX_STEP_ROWS];
    decode_step greedy = {
        .tokens = run->next, .rows = rows, .sampling = {.top_p = 1, .repetition_penalty = 1}};
    if (!on->decode(on, &run->at, &greedy, chosen, run->error))
        return false;
    run->at.length += rows;
    run->next[0] = chosen[rows - 1];
    run->token_hash = XXH3_64bits_withSeed(chosen, sizeof *chosen, run->token_hash);
    return on->accept(on, rows, run->next[0], depth, run->next + 1, run->error);
}

static bool plain_step(trial *run) {
    return step(run, 1, 0);
}

// Every draft counts as right, which is the dearest case.
static bool verifying_step(trial *run) {
    return step(run, VERIFIED_DRAFTS + 1, VERIFIED_DRAFTS);
}

// Reads the prompt on up to its token `end`, which is held back for a step.
static bool read_prompt(trial *run, int end, int to_slot) {
    backend *on = run->bench->on;
    while (run->at.length < end) {
        prefill_chunk chunk = {.tokens = run->prompt + run->at.length,
                               .to_slot = to_slot,
                               .rows = smaller(end - run->at.length, run->bench->options->chunk)};
        if (!on->prefill(on, &run->at, &chunk, run->error))
            return false;
        run->at.length += chunk.rows;
        run->at.slot = to_slot;
    }
    run->next[0] = run->prompt[end];
    return true;
}

static bool resume_after_prompt(trial *run) {
    run->at.slot = WORKING_SLOT;
    run->at.length = run->length - 1;
    for (int row = 0; row < MAX_STEP_ROWS; row++)
        run->next[row] = run->prompt[run->at.length + row];
    return run->bench->on->copy_state(run->bench->on, STATE_SLOT, WORKING_SLOT, PROMPT_SLOT, run->error);
}

static bool whole_prompt(trial *run) {
    run->at.length = 0;
    return read_prompt(run, run->length - 1, PROMPT_SLOT) && resume_after_prompt(run) && plain_step(run);
}

static bool follow_up(trial *run) {
    run->at.slot = PROMPT_SLOT;
    run->at.length = run->length - 1;
    return read_prompt(run, run->at.length + FOLLOW_UP_TOKENS - 1, WORKING_SLOT) && plain_step(run);
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

typedef struct {
    double mean, median, p95;
} timing;

static bool time_work(trial *run, unit_of_work *work, int warm_ups, int count, timing *out) {
    double *seconds = allocate((size_t)count, sizeof *seconds), total = 0;
    bool ok = true;
    for (int i = -warm_ups; ok && i < count; i++) {
        double start = clock_seconds();
        ok = work(run);
        if (i >= 0)
            total += seconds[i] = clock_seconds() - start;
    }
    qsort(seconds, (size_t)count, sizeof *seconds, ascending);
    *out = (timing){total / count, seconds[count / 2], seconds[count * 95 / 100]};
    free(seconds);
    return ok;
}

typedef struct {
    const gpu_backend *gpu;
    measurement *into;
    int count; // of units of work
} tally;

static void add_cost(kernel_cost *cost, const device_launch *launch, double seconds, int count) {
    cost->launches += 1.0 / count;
    cost->seconds += seconds / count;
    cost->bytes += launch->bytes_moved / count;
    cost->multiply_adds += launch->multiply_adds / count;
}

static void note_launch(void *user, const device_launch *launch, double seconds) {
    const tally *notes = user;
    measurement *into = notes->into;
    int groups = strcmp(launch->kernel, "project_step") == 0 ? launch->groups[1] : 0, index = 0;
    bool has_two_planes = launch->module == notes->gpu->modules[MODULE_GEMM];
    while (index < into->kernel_count &&
           (strcmp(into->kernels[index].name, launch->kernel) != 0 || into->kernels[index].groups != groups ||
            into->kernels[index].has_two_planes != has_two_planes))
        index++;
    add_cost(&into->total, launch, seconds, notes->count);
    if (index == MAX_KERNEL_KINDS)
        return;
    kernel_cost *cost = &into->kernels[index];
    if (index == into->kernel_count)
        into->kernels[into->kernel_count++] =
            (kernel_cost){.name = launch->kernel, .groups = groups, .has_two_planes = has_two_planes};
    cost->sub_groups = launch->groups[0] * larger(launch->groups[1], 1) * larger(launch->groups[2], 1) *
                       (launch->group_size / notes->gpu->tuning.lanes);
    add_cost(cost, launch, seconds, notes->count);
}

static int dearest_first(const void *left, const void *right) {
    return ascending(&((const kernel_cost *)right)->seconds, &((const kernel_cost *)left)->seconds);
}

static bool time_kernels(trial *run, unit_of_work *work, int count, measurement *into) {
    gpu_backend *gpu = run->bench->gpu;
    if (!gpu)
        return true;
    bool ok = gpu_observe(gpu, note_launch, &(tally){gpu, into, count}, run->error);
    int64_t waits = gpu->waits;
    for (int i = 0; ok && i < count; i++)
        ok = work(run);
    into->waits = (double)(gpu->waits - waits) / count;
    ok &= gpu_observe(gpu, NULL, NULL, ok ? run->error : NULL);
    qsort(into->kernels, (size_t)into->kernel_count, sizeof *into->kernels, dearest_first);
    return ok;
}

static bool measure_all(trial *run, length_measurements *out) {
    timing prefill = {0}, decode = {0}, verify = {0}, more = {0};
    // Timing the kernels comes first, since it also warms the device up.
    bool ok = time_kernels(run, whole_prompt, 1, &out->prefill) &&
              time_work(run, whole_prompt, 0, run->length <= REPEATED_UP_TO ? REPEATS : 1, &prefill);
    run->token_hash = 0;
    ok = ok && time_work(run, plain_step, WARM_UP_STEPS, run->bench->tokens, &decode);
    out->token_hash = run->token_hash;
    ok = ok && time_kernels(run, plain_step, TIMED_STEPS, &out->decode);
    if (run->bench->options->with_mtp)
        ok = ok && resume_after_prompt(run) &&
             time_work(run, verifying_step, WARM_UP_STEPS, VERIFY_STEPS, &verify) &&
             time_kernels(run, verifying_step, TIMED_STEPS, &out->verify);
    ok = ok && time_work(run, follow_up, 1, REPEATS, &more) &&
         time_kernels(run, follow_up, 1, &out->follow_up);
    out->prefill.seconds = prefill.median;
    out->decode.seconds = decode.mean;
    out->decode_jitter = decode.p95 / decode.median;
    out->verify.seconds = verify.mean;
    out->follow_up.seconds = more.median;
    return ok;
}

bool measure_length(const workbench *bench, int length, length_measurements *out, qw_error *error) {
    int context = measure_context(length, bench->tokens), page_count = divide_up(context, PAGE_POSITIONS);
    int32_t *pages = allocate((size_t)page_count, sizeof *pages);
    trial run = {bench, allocate((size_t)context, sizeof *run.prompt), length,
                 .at = {.pages = pages, .page_count = page_count}, .error = error};
    for (int i = 0; i < page_count; i++)
        pages[i] = i;
    for (int i = 0; i < context; i++)
        run.prompt[i] = (int32_t)(XXH3_64bits(&i, sizeof i) % (uint64_t)bench->options->token_count);
    *out = (length_measurements){.length = length};
    bool ok = bench->on->resize(bench->on, SLOT_COUNT, page_count, error) && measure_all(&run, out);
    free(run.prompt);
    free(pages);
    return ok;
}
