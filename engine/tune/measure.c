#include "engine/tune/measure.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/clock.h"
#include "base/memory.h"

enum { WARM_UP_STEPS = 4, TIMED_STEPS = 8, VERIFY_STEPS = 16, REPEATS = 3, REPEATED_UP_TO = 16384 };
enum { PROMPT_SLOT, WORKING_SLOT, SLOT_COUNT };

// One request.
typedef struct {
    const int32_t *prompt; // random tokens
    sequence at;
    int32_t next[MAX_SPAN_ROWS]; // the token to feed, then drafts
    cheap_head_history history;
} stream;

typedef struct {
    const workbench *bench;
    int length; // of the part of each prompt that prefill reads
    stream streams[MAX_STEP_SPANS];
    int stream_count;
    int32_t *prompts, *pages; // of all streams
    picture_pixels picture;
    float *picture_rows;
    uint64_t token_hash;
    qw_error *error;
} trial;

typedef bool unit_of_work(trial *run);

int measure_context(int length, int tokens) {
    int verified = (WARM_UP_STEPS + VERIFY_STEPS + TIMED_STEPS) * (VERIFIED_DRAFTS + 1);
    return length + larger(larger(WARM_UP_STEPS + tokens + TIMED_STEPS, verified), FOLLOW_UP_TOKENS) +
           MAX_SPAN_ROWS;
}

static bool step(trial *run, int rows, int depth) {
    backend *on = run->bench->on;
    decode_span spans[MAX_STEP_SPANS];
    for (int i = 0; i < run->stream_count; i++) {
        stream *own = &run->streams[i];
        spans[i] = (decode_span){own->at,
                                 own->next,
                                 rows,
                                 .sampling = {.top_p = 1, .repetition_penalty = 1},
                                 .output_position = (uint32_t)own->at.length,
                                 .history = &own->history,
                                 .kept = rows,
                                 .depth = depth};
    }
    if (!on->decode(on, spans, run->stream_count, NULL, run->error))
        return false;
    for (int i = 0; i < run->stream_count; i++) {
        spans[i].next_token = spans[i].chosen[rows - 1];
        if (!backend_check_choice(spans[i].next_token, run->error))
            return false;
        run->token_hash = XXH3_64bits_withSeed(spans[i].chosen, sizeof(int32_t), run->token_hash);
    }
    if (!on->accept(on, spans, run->stream_count, run->error))
        return false;
    for (int i = 0; i < run->stream_count; i++) {
        run->streams[i].at.length += rows;
        run->streams[i].next[0] = spans[i].next_token;
        memcpy(run->streams[i].next + 1, spans[i].drafts, (size_t)depth * sizeof(int32_t));
    }
    return true;
}

static bool plain_step(trial *run) {
    return step(run, 1, 0);
}

// Every draft counts as right, which is the dearest case.
static bool verifying_step(trial *run) {
    return step(run, VERIFIED_DRAFTS + 1, VERIFIED_DRAFTS);
}

// Reads a prompt on up to its token `end`, which is held back for a step.
static bool read_prompt(trial *run, stream *own, int end, int to_slot) {
    while (own->at.length < end) {
        prefill_chunk chunk = {.tokens = own->prompt + own->at.length,
                               .to_slot = to_slot,
                               .rows = smaller(end - own->at.length, run->bench->options->chunk)};
        chunk.may_finish_late = own->at.length + chunk.rows < end;
        if (!backend_prefill(run->bench->on, &own->at, &chunk, run->error))
            return false;
        own->at.length += chunk.rows;
        own->at.slot = to_slot;
    }
    own->next[0] = own->prompt[end];
    return true;
}

// These three are for a single stream.
static bool resume_after_prompt(trial *run) {
    stream *own = run->streams;
    own->at.slot = WORKING_SLOT;
    own->at.length = run->length - 1;
    memcpy(own->next, own->prompt + own->at.length, sizeof own->next);
    return run->bench->on->copy_state(run->bench->on, STATE_SLOT, WORKING_SLOT, PROMPT_SLOT, run->error);
}

static bool whole_prompt(trial *run) {
    run->streams->at.length = 0;
    return read_prompt(run, run->streams, run->length - 1, PROMPT_SLOT) && resume_after_prompt(run) &&
           plain_step(run);
}

static bool follow_up(trial *run) {
    stream *own = run->streams;
    own->at.slot = PROMPT_SLOT;
    own->at.length = run->length - 1;
    return read_prompt(run, own, own->at.length + FOLLOW_UP_TOKENS - 1, WORKING_SLOT) && plain_step(run);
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
    int groups = strcmp(launch->kernel, "project_step") == 0 || strcmp(launch->kernel, "project_batch") == 0
                     ? launch->groups[0]
                     : 0,
        index = 0;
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

// Gives each stream a prompt and pages of its own.
static bool start_trial(trial *run) {
    backend *on = run->bench->on;
    int context = measure_context(run->length, run->bench->tokens), count = run->stream_count;
    int page_count = divide_up(context, PAGE_POSITIONS);
    run->prompts = allocate((size_t)count * (size_t)context, sizeof *run->prompts);
    run->pages = allocate((size_t)count * (size_t)page_count, sizeof *run->pages);
    for (int i = 0; i < count * page_count; i++)
        run->pages[i] = i;
    for (int i = 0; i < count * context; i++)
        run->prompts[i] = (int32_t)(XXH3_64bits(&i, sizeof i) % (uint64_t)run->bench->options->token_count);
    for (size_t i = 0; i < (size_t)count; i++)
        run->streams[i] = (stream){run->prompts + i * context,
                                   .at = {.pages = run->pages + i * page_count, .page_count = page_count}};
    return on->resize(on, larger(count, SLOT_COUNT), count * page_count, run->error) &&
           on->resize_rings(on, count, run->error);
}

bool measure_length(const workbench *bench, int length, length_measurements *out, qw_error *error) {
    trial run = {bench, length, .stream_count = 1, .error = error};
    *out = (length_measurements){.length = length};
    bool ok = start_trial(&run) && measure_all(&run, out);
    free(run.prompts), free(run.pages);
    return ok;
}

bool measure_batch(const workbench *bench, int length, int requests, measurement *out, qw_error *error) {
    trial run = {bench, length, .stream_count = requests, .error = error};
    timing steps = {0};
    *out = (measurement){0};
    bool ok = start_trial(&run);
    for (int i = 0; ok && i < requests; i++)
        ok = read_prompt(&run, &run.streams[i], length - 1, i);
    ok = ok && time_work(&run, plain_step, WARM_UP_STEPS, bench->tokens, &steps) &&
         time_kernels(&run, plain_step, TIMED_STEPS, out);
    out->seconds = steps.mean;
    free(run.prompts), free(run.pages);
    return ok;
}

static bool encode_picture(trial *run) {
    return backend_encode_picture(run->bench->on, &run->picture, run->picture_rows, run->error);
}

bool measure_picture(const workbench *bench, int tokens, measurement *out, qw_error *error) {
    int down = 1;
    for (int side = 2; side * side <= tokens; side++)
        down = tokens % side ? down : side;
    size_t bytes = (size_t)tokens * TOKEN_PATCHES * PATCH_VALUES;
    uint8_t *rgb = allocate(bytes, 1);
    for (size_t i = 0; i < bytes; i++)
        rgb[i] = (uint8_t)XXH3_64bits(&i, sizeof i);
    trial run = {bench, .picture = {rgb, tokens / down * TOKEN_SIDE, down * TOKEN_SIDE},
                 .picture_rows = allocate((size_t)tokens * (size_t)bench->hidden, sizeof(float)),
                 .error = error};
    timing whole = {0};
    *out = (measurement){0};
    bool ok =
        time_work(&run, encode_picture, 1, REPEATS, &whole) && time_kernels(&run, encode_picture, 1, out);
    out->seconds = whole.median;
    free(run.picture_rows), free(rgb);
    return ok;
}
