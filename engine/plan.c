#include "engine/plan.h"

#include <stdio.h>

#include "engine/cache/picture_cache.h"
#include "engine/system_memory.h"
#include "model/gguf/downloads.h"
#include "model/limits.h"

enum {
    DEFAULT_CHUNK = 4096,
    SMALLEST_BUCKET = 2048,
    USEFUL_CONTEXT = 32768, // an agent's prompt alone takes about half of this
    FEWEST_SLOTS = 8,       // a few sessions and snapshots, however little memory is left
    MOST_SLOTS = 64,
};

static const uint64_t HOST_SPARE_BYTES = 4ULL * GIB; // for the desktop, when it shares our memory
static const uint64_t DEVICE_SPARE_BYTES = GIB;      // for the driver, when it does not
// What a model of the real size needs beside its weights, with the least that gives a useful context.
static const uint64_t LEAST_OVERHEAD_BYTES = 3ULL * GIB / 2;
// Beyond one full context, for snapshots and for other sessions with their rings. A 128K plan then stays
// under 24 GiB on the device, or 24.5 with the vision tower.
static const uint64_t DEFAULT_SHARED_BYTES = 2ULL * GIB;
static const uint64_t PICTURE_BYTES = (uint64_t)PICTURE_CACHE_BYTES + KEPT_PIXEL_BYTES + QW_DECODING_BYTES;

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t less(uint64_t amount, uint64_t taken) {
    return amount > taken ? amount - taken : 0;
}

static double gibibytes(uint64_t bytes) {
    return (double)bytes / GIB;
}

static bool check_options(const qw_options *options, const model *weights, qw_error *error) {
    const model_config *config = &weights->config;
    if (options->context < 0 || options->context > config->max_positions)
        return fail(error, QW_ERROR_INPUT, "a context of %d tokens is beyond this model's %d positions",
                    options->context, config->max_positions);
    if (options->chunk < 0 || options->draft_depth < 0 || options->token_count < 0)
        return fail(error, QW_ERROR_INPUT, "chunk, draft_depth and token_count cannot be negative");
    if (options->image_tokens > MOST_IMAGE_TOKENS)
        return fail(error, QW_ERROR_INPUT, "a picture can have at most %d tokens, not %d", MOST_IMAGE_TOKENS,
                    options->image_tokens);
    if (!limits_check_tokens(config, options->model_folder, options->token_count, error))
        return false;
    if (options->exact && options->fast)
        return fail(error, QW_ERROR_INPUT, "--exact rules out --fast");
    if (options->exact && options->kv != QW_KV_DEFAULT && options->kv != QW_KV_F16)
        return fail(error, QW_ERROR_INPUT, "--exact rules out --kv %s", kv_format_name(options->kv));
    if (options->speculation == QW_SPECULATE_MTP && !weights->mtp && !weights->has_unusable_mtp)
        return fail(error, QW_ERROR_INPUT,
                    "--speculate mtp needs an MTP head (openvino_mtp_model.xml, or a GGUF's), which %s lacks",
                    options->model_folder);
    return true;
}

static int plan_image_tokens(const qw_options *options, const model *weights) {
    if (!weights->vision || options->image_tokens < 0)
        return 0;
    return options->image_tokens ? options->image_tokens : DEFAULT_IMAGE_TOKENS;
}

// Fills in the plan for this context, and returns the bytes that it needs.
static uint64_t size_up(const qw_options *options, const model *weights, bool on_reference, int context,
                        memory_plan *plan) {
    int chunk = options->chunk ? options->chunk : DEFAULT_CHUNK;
    plan->backend = (backend_options){
        .token_count = options->token_count ? options->token_count : weights->config.vocabulary,
        .context = context,
        .chunk = chunk < context ? chunk : context,
        .image_tokens = plan_image_tokens(options, weights),
        .kv = options->kv != QW_KV_DEFAULT ? options->kv : default_kv_format(options->exact, options->fast),
        .exact = options->exact,
        .fast = options->fast,
        .tuning = options->tuning,
        .prefers_planes = plan->backend.prefers_planes,
        .with_mtp = weights->mtp &&
                    (options->speculation == QW_SPECULATE_AUTO || options->speculation == QW_SPECULATE_MTP),
    };
    plan->sizes = (on_reference ? reference_memory : gpu_memory)(weights, &plan->backend);
    plan->page_limit = pages_for_session(context) + 1; // one more while a shared page is being copied
    qw_memory_plan *summary = &plan->summary;
    summary->context = context;
    summary->chunk = plan->backend.chunk;
    summary->weight_bytes = plan->sizes.weight_bytes;
    summary->scratch_bytes = plan->sizes.scratch_bytes;
    summary->context_bytes =
        FEWEST_SLOTS * plan->sizes.slot_bytes + (uint64_t)plan->page_limit * plan->sizes.page_bytes;
    summary->picture_bytes = plan->shares_host_memory && plan->backend.image_tokens ? PICTURE_BYTES : 0;
    return summary->weight_bytes + summary->scratch_bytes + summary->context_bytes + summary->picture_bytes;
}

// Sizes up the largest bucket, up to `context`, that needs no more than `budget`, or else the smallest.
static uint64_t fit_context(const qw_options *options, const model *weights, bool on_reference, int context,
                            uint64_t budget, memory_plan *plan) {
    uint64_t needed = size_up(options, weights, on_reference, context, plan);
    while (needed > budget && context > SMALLEST_BUCKET) {
        int bucket = SMALLEST_BUCKET;
        while (bucket * 2 < context)
            bucket *= 2;
        context = bucket;
        needed = size_up(options, weights, on_reference, context, plan);
    }
    return needed;
}

// Gives up what the user did not ask for until `context` fits: half of the chunk, then the tower, and then
// the MTP head.
static uint64_t economise(const qw_options *options, const model *weights, bool on_reference, int context,
                          uint64_t budget, memory_plan *plan) {
    qw_options lean = *options;
    if (!lean.chunk && size_up(&lean, weights, on_reference, context, plan) > budget)
        lean.chunk = DEFAULT_CHUNK / 2;
    if (weights->vision && !lean.image_tokens &&
        size_up(&lean, weights, on_reference, context, plan) > budget) {
        lean.image_tokens = -1;
        plan->lacks_room_for_tower = true;
    }
    if (weights->mtp && lean.speculation == QW_SPECULATE_AUTO &&
        size_up(&lean, weights, on_reference, context, plan) > budget) {
        lean.speculation = QW_SPECULATE_NGRAM;
        plan->lacks_room_for_mtp = true;
    }
    return fit_context(&lean, weights, on_reference, context, budget, plan);
}

// Names the largest file that has room for a useful context within `budget`, or else the smallest, if that
// would run at all.
static void advise_smaller_file(const model *weights, bool on_reference, uint64_t budget,
                                qw_memory_plan *summary) {
    const gguf_download *file = gguf_download_for(less(budget, LEAST_OVERHEAD_BYTES));
    memory_plan bare = {0};
    size_up(&(qw_options){.image_tokens = -1, .speculation = QW_SPECULATE_OFF}, weights, on_reference,
            SMALLEST_BUCKET, &bare);
    uint64_t own = bare.summary.weight_bytes, least = bare.summary.scratch_bytes + bare.summary.context_bytes;
    if (file->bytes + least <= summary->available_bytes && file->bytes < own - own / 20) // not this very file
        snprintf(summary->advice, sizeof summary->advice,
                 "`qwarc setup --quant %s` brings a file of %.1f GB that fits", file->quant,
                 (double)file->bytes / 1e9);
}

// By default the cache may also fill the part of the context that no session is using.
static void share_out(const qw_options *options, uint64_t room, memory_plan *plan) {
    uint64_t asked = options->cache_bytes > 0 ? (uint64_t)options->cache_bytes : 0;
    uint64_t shared = options->shared_bytes > 0 ? (uint64_t)options->shared_bytes : DEFAULT_SHARED_BYTES;
    plan->slot_limit = MOST_SLOTS;
    plan->page_limit *= MOST_SLOTS;
    uint64_t most = MOST_SLOTS * plan->sizes.slot_bytes +
                    (uint64_t)plan->page_limit * plan->sizes.page_bytes +
                    (MAX_STEP_SPANS - 1) * plan->sizes.ring_bytes;
    plan->state_bytes =
        smaller(plan->summary.context_bytes + smaller(room, asked > shared ? asked : shared), most);
    plan->summary.cache_bytes =
        options->cache_bytes == 0 ? plan->state_bytes : smaller(asked, plan->state_bytes);
}

static bool refuse(const qw_options *options, const memory_plan *plan, qw_error *error) {
    const qw_memory_plan *summary = &plan->summary;
    uint64_t fixed = summary->weight_bytes + summary->scratch_bytes;
    return fail(
        error, QW_ERROR_MEMORY,
        "not enough memory: %.1f GiB are needed (weights %.1f, scratch %.1f, a context of %d tokens %.1f) "
        "and %.1f GiB are available; %s%s%s",
        gibibytes(fixed + summary->context_bytes), gibibytes(summary->weight_bytes),
        gibibytes(summary->scratch_bytes), summary->context, gibibytes(summary->context_bytes),
        gibibytes(summary->available_bytes),
        options->context && summary->weight_bytes < summary->available_bytes
            ? "try a smaller --ctx or --chunk"
            : "close other programs",
        *summary->advice ? ", or take a smaller model: " : "", summary->advice);
}

bool plan_memory(const qw_options *options, const model *weights, bool on_reference, const device_info *gpu,
                 memory_plan *plan, qw_error *error) {
    *plan = (memory_plan){.shares_host_memory = !gpu || gpu->shares_host_memory,
                          .backend.prefers_planes = gpu && !gpu->has_matrix_units && gpu->is_gpu};
    if (!check_options(options, weights, error))
        return false;
    uint64_t available = gpu ? gpu->memory_bytes : UINT64_MAX;
    uint64_t comfortable = less(available, smaller(DEVICE_SPARE_BYTES, available / 16));
    uint64_t tight = comfortable; // it leaves the desktop less, where a useful context needs that
    if (plan->shares_host_memory) {
        uint64_t host = system_memory_available();
        available = smaller(available, host);
        comfortable = smaller(comfortable, host - smaller(HOST_SPARE_BYTES, host / 4));
        tight = smaller(tight, host - smaller(HOST_SPARE_BYTES, host / 8));
    }
    plan->summary.available_bytes = available;
    plan->low_memory = plan->shares_host_memory ? smaller(GIB, available / 8) : 0;

    int longest = weights->config.max_positions, useful = (int)smaller(USEFUL_CONTEXT, longest);
    uint64_t budget = comfortable;
    uint64_t needed = options->context ? size_up(options, weights, on_reference, options->context, plan)
                                       : fit_context(options, weights, on_reference, longest, budget, plan);
    if (!options->context && plan->summary.context < useful) {
        budget = tight;
        needed = economise(options, weights, on_reference, useful, budget, plan);
    }
    // Pictures seldom take all of theirs, and give it up when memory is low, so that never stops a start.
    bool fits = needed - plan->summary.picture_bytes <= available;
    if (!fits || (!options->context && plan->summary.context < useful))
        advise_smaller_file(weights, on_reference, tight, &plan->summary);
    share_out(options, less(budget, needed), plan);
    return fits || refuse(options, plan, error);
}

bool plan_still_fits(const memory_plan *plan, qw_error *error) {
    uint64_t needed = plan->summary.weight_bytes + plan->summary.scratch_bytes;
    uint64_t available = plan->shares_host_memory ? system_memory_available() : UINT64_MAX;
    return needed <= available ||
           fail(error, QW_ERROR_MEMORY,
                "not enough memory to load the model again: %.1f GiB are needed and %.1f GiB are available",
                gibibytes(needed), gibibytes(available));
}
