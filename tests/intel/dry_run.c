// dry_run [--tuning TEXT] MODEL...: asks Level Zero for every module, allocation and list that serving needs,
// and looks at no result. The first model's layers and vision blocks are repeated up to the real model's, and
// what a step then submits by default is held to a budget. A GGUF is taken as it is, and a step of one
// request is held against the bytes that its file and its state make it read.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/gpu/costs.h"
#include "engine/gpu/lists.h"
#include "engine/gpu/rings.h"
#include "engine/gpu/step_launches.h"
#include "engine/plan.h"

enum {
    REAL_LAYERS = 40,
    REAL_VISION_BLOCKS = 27,
    CHUNK = 4096,
    CONTEXT = 262144,
    PAGES = CONTEXT / PAGE_POSITIONS
};

static int32_t tokens[CHUNK + 1], pages[PAGES];
static bool over_budget;

// What one step may cost: the B390 is limited by its memory, and needs many threads to saturate it.
typedef struct {
    int requests, position;
    double bytes;
    int launches;
} budget;

static const budget BUDGETS[] = {
    {1, 2048, 1800e6, 260}, {1, 131072, 3250e6, 260}, {4, 2048, 3900e6, 380}, {8, 2048, 6500e6, 380}};
static const double MOST_SUBMITTED = 0.8e12; // multiply-adds between two steps: about 0.1 s
static const double MOST_DRAFTED_BYTES = 2950e6, MOST_TOKEN_BYTES = 10.5e6;
enum { FEWEST_SUB_GROUPS = 384, LARGE_KERNEL_BYTES = 1000000 };

static struct tally {
    double bytes, multiply_adds;
    int launches, fewest_sub_groups;
    const char *narrowest;
    buffer large_kernels; // a line each, for tools/check_intel.py
} submitted;

static void note_large_kernel(const device_launch *launch, int sub_groups) {
    if (!submitted.narrowest || sub_groups < submitted.fewest_sub_groups) {
        submitted.fewest_sub_groups = sub_groups;
        submitted.narrowest = launch->kernel;
    }
    buffer_printf(&submitted.large_kernels, "moves %s %.0f %d\n", launch->kernel,
                  launch->bytes_moved / sub_groups, sub_groups);
}

static bool routes_overlap;

// In the trained model, r consecutive tokens reach about 8 r^0.66 experts of a layer: 20 for 4.
__typeof__(cost_experts) __real_cost_experts;
double __wrap_cost_experts(const gpu_shapes *shapes, const packed_matrix *weights, int rows) {
    double each = (double)weights->parts[0].bytes / shapes->config.experts;
    return routes_overlap ? __real_cost_experts(shapes, weights, 1) +
                                each * shapes->config.active_experts * (pow(rows, 0.66) - 1)
                          : __real_cost_experts(shapes, weights, rows);
}

// The linker sends the backend's submissions through here.
bool __real_device_submit(device_list *list, qw_error *error);
bool __wrap_device_submit(device_list *list, qw_error *error) {
    for (int i = 0; i < device_list_launch_count(list); i++) {
        const device_launch *launch = device_list_launch_at(list, i);
        int sub_groups = launch->groups[0] * launch->groups[1] * launch->groups[2] * launch->group_size / 16;
        submitted.bytes += launch->bytes_moved;
        submitted.multiply_adds += launch->multiply_adds;
        submitted.launches++;
        if (launch->bytes_moved > LARGE_KERNEL_BYTES)
            note_large_kernel(launch, sub_groups);
    }
    return __real_device_submit(list, error);
}

static bool count_step(gpu_backend *gpu, budget most, qw_error *error) {
    decode_span spans[MAX_STEP_SPANS];
    cheap_head_history history = {0};
    for (int i = 0; i < most.requests; i++)
        spans[i] = (decode_span){{i, most.position, pages, PAGES, 0},
                                 tokens,
                                 1,
                                 .sampling = {.top_p = 1, .repetition_penalty = 1},
                                 .history = &history,
                                 .kept = 1};
    // A list's byte counts are those of where it was recorded.
    bool ok = rings_settle_all(gpu, error) && lists_forget(gpu, error);
    buffer_free(&submitted.large_kernels);
    submitted = (struct tally){0};
    int64_t waits = gpu->waits;
    if (!ok || !gpu_decode(&gpu->base, spans, most.requests, NULL, error) ||
        !gpu_accept(&gpu->base, spans, most.requests, error))
        return false;
    waits = gpu->waits - waits;
    fputs(submitted.large_kernels.data, stdout);
    printf("a step of %d at %d, group %d: %.0f MB (at most %.0f), %d launches (%d), %d waits (1); of the "
           "kernels "
           "over 1 MB, %s has the fewest sub-groups, %d (at least %d)\n",
           most.requests, most.position, gpu->shapes.group, submitted.bytes / 1e6, most.bytes / 1e6,
           submitted.launches, most.launches, (int)waits, submitted.narrowest, submitted.fewest_sub_groups,
           FEWEST_SUB_GROUPS);
    over_budget |= submitted.bytes > most.bytes || submitted.launches > most.launches || waits > 1 ||
                   submitted.fewest_sub_groups < FEWEST_SUB_GROUPS;
    return true;
}

// A step that verifies three drafts, keeps them all, and makes three more. The model has few layers, so its
// forward pass is counted as often as makes up the real ones.
static bool count_drafted_step(gpu_backend *gpu, bool overlaps, qw_error *error) {
    enum { DRAFTS = 3, POSITION = 2048 };
    decode_span span = {{0, POSITION, pages, PAGES, 0},
                        tokens,
                        1 + DRAFTS,
                        .sampling = {.top_p = 1, .repetition_penalty = 1},
                        .history = &(cheap_head_history){0},
                        .kept = 1 + DRAFTS,
                        .depth = DRAFTS};
    bool ok = true;
    routes_overlap = overlaps;
    for (int round = 0; ok && round < 2; round++) { // the first also fills the head that drafts come from
        ok = rings_settle_all(gpu, error) && lists_forget(gpu, error);
        submitted.bytes = submitted.launches = 0;
        ok = ok && gpu_decode(&gpu->base, &span, 1, NULL, error) && gpu_accept(&gpu->base, &span, 1, error);
    }
    routes_overlap = false;
    int splits = step_attention_splits(gpu, &(step_batch){.table = &gpu->step.table, .rows = span.rows});
    const device_list *forward = lists_find(gpu, (list_key){LIST_FORWARD, span.rows, 1, splits});
    int repeats = REAL_LAYERS / gpu->shapes.config.layers - 1;
    for (int i = 2; ok && i < device_list_launch_count(forward); i++) { // after the embedding and its norm
        submitted.bytes += repeats * device_list_launch_at(forward, i)->bytes_moved;
        submitted.launches += repeats;
    }
    printf("a step with %d drafts at %d, group %d, routed %s: %.0f MB, %d launches\n", DRAFTS, POSITION,
           gpu->shapes.group, overlaps ? "as trained" : "independently", submitted.bytes / 1e6,
           submitted.launches);
    over_budget |= overlaps && submitted.bytes > MOST_DRAFTED_BYTES;
    return ok;
}

static bool count_drafting(device *on, const model *weights, const char *choices, qw_error *error) {
    backend_options options = {weights->config.vocabulary, CONTEXT, CHUNK, .kv = QW_KV_MIXED,
                               .with_mtp = true};
    gpu_tuning tuning = tuning_defaults(device_describe(on));
    gpu_backend *gpu = tuning_override(&tuning, device_describe(on), choices, error)
                           ? gpu_open_tuned(on, weights, &options, &tuning, error)
                           : NULL;
    if (!gpu)
        return false;
    memset(device_staging_memory(gpu->results), 0, sizeof(step_results));
    bool ok = gpu_resize(&gpu->base, 1, PAGES, error) && count_drafted_step(gpu, false, error) &&
              count_drafted_step(gpu, true, error);
    gpu->base.close(&gpu->base);
    return ok;
}

// What a chunk moves for each further token at 2K, which leaves out the weights.
static bool count_activations(backend *gpu, qw_error *error) {
    enum { ROWS = 1024 };
    double bytes[2];
    for (int i = 0; i < 2; i++) {
        submitted.bytes = 0;
        if (!backend_prefill(gpu, &(sequence){0, 0, pages, PAGES, 0},
                             &(prefill_chunk){tokens, .rows = ROWS << i}, error))
            return false;
        bytes[i] = submitted.bytes;
    }
    double each = (bytes[1] - bytes[0]) / ROWS;
    printf("a chunk of 2K: %.2f MB of activations a token (at most %.2f), and %.2f MB with the weights\n",
           each / 1e6, MOST_TOKEN_BYTES / 1e6, bytes[1] / (2 * ROWS) / 1e6);
    over_budget |= each > MOST_TOKEN_BYTES;
    return true;
}

// Runs a step after every submission of a chunk, none of which may be long.
static bool count_submissions(gpu_backend *gpu, int position, qw_error *error) {
    backend *on = &gpu->base;
    decode_span span = {{1, 2048, pages, PAGES, 0}, tokens, 1, .kept = 1};
    bool ok = on->start_chunk(on, &(sequence){0, position, pages, PAGES, 0},
                              &(prefill_chunk){tokens, .rows = CHUNK}, error);
    int count = 0;
    double largest = 0;
    for (bool done = false; ok && !done; count++, span.at.length++) {
        submitted.multiply_adds = 0;
        ok = on->advance_chunk(on, &done, error);
        largest = fmax(largest, submitted.multiply_adds);
        ok = ok && on->decode(on, &span, 1, NULL, error) && on->accept(on, &span, 1, error);
    }
    printf("a chunk at %d: a step after each of %d submissions, of at most %.2f TMAC (%.2f)\n", position,
           count, largest / 1e12, MOST_SUBMITTED / 1e12);
    over_budget |= largest > MOST_SUBMITTED;
    return ok;
}

static bool count_picture(backend *on, int down, int across, int hidden, qw_error *error) {
    size_t count = (size_t)down * (size_t)across;
    uint8_t *rgb = allocate(count * TOKEN_PATCHES, PATCH_VALUES);
    float *rows = allocate(count * (size_t)hidden, sizeof *rows);
    bool ok = on->start_picture(on, &(picture_pixels){rgb, across * TOKEN_SIDE, down * TOKEN_SIDE}, error);
    int submissions = 0;
    double largest = 0;
    for (bool done = false; ok && !done; submissions++) {
        submitted.multiply_adds = 0;
        ok = on->advance_picture(on, rows, &done, error);
        largest = fmax(largest, submitted.multiply_adds);
    }
    printf("a picture of %zu tokens: %d submissions, of at most %.2f TMAC (%.2f)\n", count, submissions,
           largest / 1e12, MOST_SUBMITTED / 1e12);
    over_budget |= largest > MOST_SUBMITTED;
    free(rows), free(rgb);
    return ok;
}

// The linker sends the plan's question here.
uint64_t __wrap_system_memory_available(void) {
    return 64ULL * GIB;
}

// With memory to spare, so that the cache gets all that it may have. By default a machine keeps 4 GiB free,
// so one with 27 GiB available gets this context if all but the cache fits in 23, with what pictures may
// take on the host.
static bool count_memory(const model *weights, bool with_tower, qw_error *error) {
    const double most = with_tower ? 24.5 : 24, most_needed = 23;
    memory_plan plan;
    if (!plan_memory(&(qw_options){.context = 131072, .image_tokens = with_tower ? 0 : -1}, weights, false,
                     &(device_info){.memory_bytes = 64ULL * GIB, .shares_host_memory = true}, &plan, error))
        return false;
    const qw_memory_plan *sizes = &plan.summary;
    double fixed = (double)(sizes->weight_bytes + sizes->scratch_bytes) / GIB;
    double planned = fixed + (double)sizes->cache_bytes / GIB,
           needed = fixed + (double)(sizes->context_bytes + sizes->picture_bytes) / GIB;
    printf("a context of 128K %s the vision tower: %.2f GiB (at most %.0f), and %.2f on the device with the "
           "default cache (%.1f)\n",
           with_tower ? "with" : "without", needed, most_needed, planned, most);
    over_budget |= planned > most || needed > most_needed;
    return true;
}

static bool run_passes(backend *gpu, int depth, qw_error *error) {
    static uint32_t mask[1 << 14];
    static float logits[1 << 18];
    static qw_logprobs logprobs[MAX_STEP_ROWS];
    static cheap_head_history history;
    static const token_adjustment adjustment = {.bias = 1};
    for (int i = 0; i < PAGES; i++)
        pages[i] = i;
    // No kernel will ever write the chosen tokens, so make them all 0.
    memset(device_staging_memory(((gpu_backend *)gpu)->results), 0, sizeof(step_results));
    bool ok = gpu->resize(gpu, MAX_STEP_SPANS, PAGES, error) && gpu->resize_rings(gpu, MAX_STEP_SPANS, error);
    // At each end of the context, so that both profiles are recorded.
    for (int end = 0; ok && end < 2; end++) {
        sequence at = {.length = end * (CONTEXT - 2 * CHUNK), .pages = pages, .page_count = PAGES};
        for (int rows = CHUNK; ok && rows > 1; rows /= 64) {
            prefill_chunk chunk = {tokens, rows, .snapshots = {{rows / 2, 1}}, .snapshot_count = 1};
            ok = backend_prefill(gpu, &at, &chunk, error) &&
                 gpu->read_logits(gpu, OF_CHUNK, 0, 1, logits, error) &&
                 gpu->score_chunk(gpu, 0, MAX_STEP_ROWS, tokens, 1, logprobs, error);
            at.length += rows;
        }
        // Spans and their rows: one row, drafts, and the fullest steps.
        static const int STEPS[][2] = {{1, 1}, {1, 3}, {1, 8}, {2, 1}, {16, 1}, {16, 2}, {4, 8}};
        for (size_t i = 0; ok && i < COUNT_OF(STEPS); i++) {
            int count = STEPS[i][0], rows = STEPS[i][1];
            decode_span spans[MAX_STEP_SPANS];
            for (int slot = 0; slot < count; slot++) {
                at.slot = slot;
                spans[slot] = (decode_span){at,
                                            tokens,
                                            rows,
                                            .sampling = {.temperature = (float)(rows % 2),
                                                         .top_k = 20,
                                                         .top_p = 1,
                                                         .repetition_penalty = 1},
                                            .adjustments = &adjustment,
                                            .adjustment_count = rows == 3,
                                            .masks = {rows == 1 ? mask : NULL},
                                            .history = &history,
                                            .logprobs = slot == 1 ? logprobs : NULL,
                                            .kept = rows,
                                            .depth = depth};
            }
            ok = gpu->decode(gpu, spans, count, NULL, error) && gpu->accept(gpu, spans, count, error);
            at.length += rows;
        }
    }
    return ok && gpu->copy_state(gpu, STATE_SLOT, 1, 0, error) &&
           gpu->copy_state(gpu, STATE_PAGE, 1, 0, error);
}

static backend *open_backend(device *on, const model *weights, qw_kv_format kv, bool fast,
                             const char *choices, qw_error *error) {
    backend_options options = {weights->config.vocabulary,
                               CONTEXT,
                               CHUNK,
                               weights->vision ? MOST_IMAGE_TOKENS : 0,
                               .kv = kv,
                               .fast = fast,
                               .with_mtp = weights->mtp != NULL};
    gpu_tuning tuning = tuning_defaults(device_describe(on));
    return tuning_override(&tuning, device_describe(on), choices, error)
               ? (backend *)gpu_open_tuned(on, weights, &options, &tuning, error)
               : NULL;
}

static bool run_model(device *on, const model *weights, qw_kv_format kv, bool fast, const char *choices,
                      qw_error *error) {
    backend *gpu = open_backend(on, weights, kv, fast, choices, error);
    bool ok = gpu && run_passes(gpu, weights->mtp ? MAX_DRAFT_DEPTH : 0, error);
    for (size_t i = 0; ok && kv == QW_KV_MIXED && i < COUNT_OF(BUDGETS); i++)
        ok = count_step((gpu_backend *)gpu, BUDGETS[i], error);
    for (int position = 0; ok && kv == QW_KV_MIXED && position <= 131072; position += 131072)
        ok = count_submissions((gpu_backend *)gpu, position, error);
    ok = ok && (kv != QW_KV_MIXED || count_activations(gpu, error));
    if (weights->vision)
        ok = ok && count_picture(gpu, 32, 64, weights->config.hidden, error) &&
             (fast || count_picture(gpu, 128, 128, weights->config.hidden, error));
    if (ok)
        printf("%d layers, %s KV%s: accepted, with %.1f GB allocated\n", weights->config.layers,
               kv_format_name(kv), fast ? ", fast" : "", (double)device_allocated_bytes(on) / 1e9);
    if (gpu)
        gpu->close(gpu);
    return ok;
}

static double file_bytes(const matrix *weights) {
    return (double)element_bytes(weights->type, (size_t)weights->rows * (size_t)weights->columns);
}

static double weight_bytes_per_token(const model *weights) {
    double bytes = file_bytes(&weights->head);
    for (const layer_weights *layer = weights->layers; layer < weights->layers + weights->config.layers;
         layer++) {
        const stack all[] = {stack_of_inputs(layer), stack_of_output(layer), stack_of_router(&layer->moe),
                             stack_of_gate_up(&layer->moe), stack_of_down(&layer->moe)};
        for (const stack *each = all; each < all + COUNT_OF(all); each++)
            for (int part = 0; part < each->part_count; part++) {
                bool is_routed = part == 0 && (each->role == ROLE_GATE || each->role == ROLE_DOWN);
                double share =
                    is_routed ? (double)weights->config.active_experts / weights->config.experts : 1;
                for (int i = 0; i < MAX_PART_SOURCES && each->parts[part].sources[i]; i++)
                    bytes += share * file_bytes(each->parts[part].sources[i]);
            }
    }
    return bytes;
}

static bool run_gguf(device *on, const model *weights, const char *choices, qw_error *error) {
    const int position = 2048;
    bool ok = true;
    for (int fast = 0; ok && fast < 2; fast++) {
        backend *gpu = open_backend(on, weights, fast ? QW_KV_INT8 : QW_KV_MIXED, fast, choices, error);
        if (!gpu)
            return false;
        double least = weight_bytes_per_token(weights) + (double)gpu->memory.slot_bytes +
                       (double)gpu->memory.page_bytes * position / PAGE_POSITIONS;
        ok = run_passes(gpu, weights->mtp ? MAX_DRAFT_DEPTH : 0, error) &&
             (fast || count_step((gpu_backend *)gpu, (budget){1, position, 1.1 * least, 260}, error));
        gpu->close(gpu);
    }
    return ok;
}

static bool run_folder(device *on, const char *folder, bool is_first, const char *choices, qw_error *error) {
    model *opened = model_open(folder, error);
    if (!opened)
        return false;
    if (opened->config.value_heads_are_tiled) {
        bool passed = run_gguf(on, opened, choices, error);
        model_close(opened);
        return passed;
    }
    model deep = *opened;
    layer_weights *layers = allocate(REAL_LAYERS, sizeof *layers);
    for (int i = 0; i < REAL_LAYERS; i++)
        layers[i] = opened->layers[i % opened->config.layers];
    deep.layers = layers;
    deep.config.layers = REAL_LAYERS;
    vision_weights tower;
    vision_block blocks[REAL_VISION_BLOCKS];
    if (opened->vision) {
        tower = *opened->vision;
        for (int i = 0; i < REAL_VISION_BLOCKS; i++)
            blocks[i] = tower.blocks[i % tower.config.blocks];
        tower.blocks = blocks;
        tower.config.blocks = REAL_VISION_BLOCKS;
        deep.vision = &tower;
    }
    bool ok = is_first ? run_model(on, &deep, QW_KV_MIXED, false, choices, error)
                       : run_model(on, opened, QW_KV_F16, false, choices, error);
    ok = ok && run_model(on, opened, QW_KV_INT8, true, choices, error);
    ok = ok && (!opened->mtp || count_drafting(on, opened, choices, error));
    ok = ok && count_memory(&deep, false, error) && (!deep.vision || count_memory(&deep, true, error));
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
