// dry_run [--tuning TEXT] MODEL...: asks Level Zero for every module, allocation and list that serving needs,
// and looks at no result. The first model's layers are repeated up to the real model's 40, and
// what a decoded token then submits by default is held to a budget.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/gpu/recorder.h"
#include "engine/plan.h"

enum { REAL_LAYERS = 40, CHUNK = 4096, CONTEXT = 262144, PAGES = CONTEXT / PAGE_POSITIONS };

static int32_t tokens[CHUNK + 1], pages[PAGES];
static bool over_budget;

// What one decoded token may cost: the B390 is limited by its memory, and needs many threads to saturate it.
static const struct {
    int position;
    double bytes;
} BUDGETS[] = {{2048, 1800e6}, {131072, 3250e6}};
enum { MOST_LAUNCHES = 260, FEWEST_SUB_GROUPS = 384, LARGE_KERNEL_BYTES = 1000000 };

static struct tally {
    double bytes;
    int launches, fewest_sub_groups;
    const char *narrowest;
    buffer large_kernels; // a line each, for tools/check_intel.py
} submitted;

static void note_large_kernel(const device_launch *launch, int sub_groups) {
    if (!submitted.narrowest || sub_groups < submitted.fewest_sub_groups) {
        submitted.fewest_sub_groups = sub_groups;
        submitted.narrowest = launch->kernel;
    }
    buffer_printf(&submitted.large_kernels, "moves %s %.0f\n", launch->kernel,
                  launch->bytes_moved / sub_groups);
}

// The linker sends the backend's submissions through here.
bool __real_device_submit(device_list *list, qw_error *error);
bool __wrap_device_submit(device_list *list, qw_error *error) {
    for (int i = 0; i < device_list_launch_count(list); i++) {
        const device_launch *launch = device_list_launch_at(list, i);
        int sub_groups = launch->groups[0] * launch->groups[1] * launch->groups[2] * launch->group_size / 16;
        submitted.bytes += launch->bytes_moved;
        submitted.launches++;
        if (launch->bytes_moved > LARGE_KERNEL_BYTES)
            note_large_kernel(launch, sub_groups);
    }
    return __real_device_submit(list, error);
}

static bool count_token(gpu_backend *gpu, int position, double most_bytes, qw_error *error) {
    sequence at = {.length = position, .pages = pages, .page_count = PAGES};
    decode_step step = {tokens, 1, .sampling = {.top_p = 1, .repetition_penalty = 1}};
    int32_t chosen;
    bool ok = gpu_forget_lists(gpu, error); // a list's byte counts are those of where it was recorded
    int64_t waits = 0;
    // The first token also takes the sequence up, so the second is the one to count.
    for (int token = 0; ok && token < 2; token++, at.length++) {
        buffer_free(&submitted.large_kernels);
        submitted = (struct tally){0};
        waits = gpu->waits;
        ok = gpu_decode(&gpu->base, &at, &step, &chosen, error) &&
             gpu_accept(&gpu->base, 1, 0, 0, &chosen, error);
    }
    if (!ok)
        return false;
    waits = gpu->waits - waits;
    fputs(submitted.large_kernels.data, stdout);
    printf("a token at %d, group %d: %.0f MB (at most %.0f), %d launches (%d), %d waits (1); of the kernels "
           "over 1 MB, %s has the fewest sub-groups, %d (at least %d)\n",
           position, gpu->shapes.group, submitted.bytes / 1e6, most_bytes / 1e6, submitted.launches,
           MOST_LAUNCHES, (int)waits, submitted.narrowest, submitted.fewest_sub_groups, FEWEST_SUB_GROUPS);
    over_budget |= submitted.bytes > most_bytes || submitted.launches > MOST_LAUNCHES || waits > 1 ||
                   submitted.fewest_sub_groups < FEWEST_SUB_GROUPS;
    return true;
}

// With memory to spare, so that the cache gets all that it may have.
static bool count_memory(const model *weights, qw_error *error) {
    const double most = 24;
    memory_plan plan;
    if (!plan_memory(&(qw_options){.context = 131072}, weights, false,
                     &(device_info){.memory_bytes = 64ULL * GIB}, &plan, error))
        return false;
    double planned =
        (double)(plan.summary.weight_bytes + plan.summary.scratch_bytes + plan.summary.cache_bytes) / GIB;
    printf("a context of 128K with the default cache: %.1f GiB (at most %.0f)\n", planned, most);
    over_budget |= planned > most;
    return true;
}

static bool run_passes(backend *gpu, int depth, qw_error *error) {
    static uint32_t mask[1 << 14];
    static float logits[1 << 18];
    for (int i = 0; i < PAGES; i++)
        pages[i] = i;
    // No kernel will ever write the chosen tokens, so make them all 0.
    memset(device_staging_memory(((gpu_backend *)gpu)->staging[STAGED_CHOSEN]), 0, sizeof(step_state));
    bool ok = gpu->resize(gpu, 2, PAGES, error);
    // At each end of the context, so that both profiles are recorded.
    for (int end = 0; ok && end < 2; end++) {
        sequence at = {.length = end * (CONTEXT - 2 * CHUNK), .pages = pages, .page_count = PAGES};
        for (int rows = CHUNK; ok && rows > 1; rows /= 64) {
            prefill_chunk chunk = {tokens, rows, .snapshots = {{rows / 2, 1}}, .snapshot_count = 1};
            ok = gpu->prefill(gpu, &at, &chunk, error) && gpu->read_logits(gpu, 0, 1, logits, error);
            at.length += rows;
        }
        for (int rows = 1; ok && rows <= MAX_STEP_ROWS; rows++) {
            decode_step step = {
                tokens,
                rows,
                {.temperature = (float)(rows % 2), .top_k = 20, .top_p = 1, .repetition_penalty = 1},
                .adjustments = &(token_adjustment){.bias = 1},
                .adjustment_count = rows == 3,
                .mask = rows == 1 ? mask : NULL,
                .want_logits = rows == 2};
            int32_t chosen[MAX_STEP_ROWS];
            ok = gpu->decode(gpu, &at, &step, chosen, error) &&
                 gpu->accept(gpu, rows, 0, depth, chosen, error);
            at.length += rows;
        }
    }
    return ok && gpu->copy_state(gpu, STATE_SLOT, 1, 0, error) &&
           gpu->copy_state(gpu, STATE_PAGE, 1, 0, error);
}

static bool run_model(device *on, const model *weights, qw_kv_format kv, bool fast, const char *choices,
                      qw_error *error) {
    backend_options options = {weights->config.vocabulary,      CONTEXT, CHUNK, kv, .fast = fast,
                               .with_mtp = weights->mtp != NULL};
    gpu_tuning tuning = tuning_defaults(device_describe(on));
    backend *gpu = tuning_parse(&tuning, choices, error)
                       ? (backend *)gpu_open_tuned(on, weights, &options, &tuning, error)
                       : NULL;
    bool ok = gpu && run_passes(gpu, options.with_mtp ? MAX_DRAFT_DEPTH : 0, error);
    for (size_t i = 0; ok && kv == QW_KV_MIXED && i < COUNT_OF(BUDGETS); i++)
        ok = count_token((gpu_backend *)gpu, BUDGETS[i].position, BUDGETS[i].bytes, error);
    if (ok)
        printf("%d layers, %s KV%s: accepted, with %.1f GB allocated\n", weights->config.layers,
               kv_format_name(kv), fast ? ", fast" : "", (double)device_allocated_bytes(on) / 1e9);
    if (gpu)
        gpu->close(gpu);
    return ok;
}

static bool run_folder(device *on, const char *folder, bool is_first, const char *choices, qw_error *error) {
    model *opened = model_open(folder, error);
    if (!opened)
        return false;
    model deep = *opened;
    layer_weights *layers = allocate(REAL_LAYERS, sizeof *layers);
    for (int i = 0; i < REAL_LAYERS; i++)
        layers[i] = opened->layers[i % opened->config.layers];
    deep.layers = layers;
    deep.config.layers = REAL_LAYERS;
    bool ok = is_first ? run_model(on, &deep, QW_KV_MIXED, false, choices, error)
                       : run_model(on, opened, QW_KV_F16, false, choices, error);
    ok = ok && run_model(on, opened, QW_KV_INT8, true, choices, error);
    ok = ok && count_memory(&deep, error);
    free(layers);
    model_close(opened);
    return ok;
}

int main(int argc, char **argv) {
    int first = argc > 2 && strcmp(argv[1], "--tuning") == 0 ? 3 : 1;
    qw_error error;
    device *on = device_open(DEVICE_LEVEL_ZERO, false, &error);
    if (on)
        printf("%s, driver %s\n", device_describe(on)->name, device_describe(on)->driver);
    bool ok = on != NULL;
    for (int i = first; ok && i < argc; i++)
        ok = run_folder(on, argv[i], i == first, first > 1 ? argv[2] : "", &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    device_close(on);
    return !ok || over_budget;
}
