// Choosing GPUs and dividing layers, for described machines and a model of 40 layers of 0.4 GiB.
#include "base/memory.h"
#include "device/free_memory.h"
#include "engine/placement.h"
#include "engine/stages.h"
#include "engine/system_memory.h"
#include "tests/check.h"

enum { LAYERS = 40, MIB = 1 << 20 };

#define GPU(vendor_, name_, gibibytes, ...)                                                                  \
    {                                                                                                        \
        .vendor = (vendor_), .name = name_, .is_gpu = true, .memory_bytes = (uint64_t)(gibibytes)*GIB,       \
        .largest_buffer_bytes = 2ULL * GIB, __VA_ARGS__                                                      \
    }
static const device_info B390 = GPU(VENDOR_INTEL, "B390", 28, .shares_host_memory = true,
                                    .has_matrix_units = true),
                         METEOR_LAKE = GPU(VENDOR_INTEL, "Meteor Lake", 28, .shares_host_memory = true),
                         B580 = GPU(VENDOR_INTEL, "B580", 12, .has_matrix_units = true),
                         B50 = GPU(VENDOR_INTEL, "B50", 16, .has_matrix_units = true),
                         RTX_4090 = GPU(VENDOR_NVIDIA, "4090", 24, .has_matrix_units = true),
                         V100 = GPU(VENDOR_NVIDIA, "V100", 32, .driver = "570"),
                         MESA = GPU(VENDOR_AMD, "Radeon", 16, .driver = "Mesa"),
                         ROCM = GPU(VENDOR_AMD, "gfx1201", 16, .driver = "ROCm"),
                         ANCIENT = GPU(VENDOR_INTEL, "HD 620", 32, .unusable = "lacks work-groups of 1,024");

static const device_info *machine[4];
static uint64_t held_by_others[COUNT_OF(machine)];
static layer_weights layers[LAYERS];
static const model MODEL = {.config = {.layers = LAYERS, .vocabulary = 100, .max_positions = 262144},
                            .layers = layers};
static gpu_survey survey;
static placement chosen;
static memory_plan plan;
static qw_error error;

// The linker sends the product's calls here (--wrap), under names of its choosing.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(device_find) __wrap_device_find;
__typeof__(device_free_bytes) __wrap_device_free_bytes;
__typeof__(gpu_memory) __wrap_gpu_memory;
__typeof__(system_memory_available) __wrap_system_memory_available;

int __wrap_device_find(device_api api, bool allow_cpu, device_info found[DEVICE_MOST], qw_error *cause) {
    (void)allow_cpu;
    int count = 0;
    for (int i = 0; i < (int)COUNT_OF(machine) && machine[i]; i++) {
        found[count] = *machine[i];
        found[count].number = i;
        found[count].api = api;
        count += api == DEVICE_OPENCL || machine[i]->vendor == VENDOR_INTEL;
    }
    return count ? count : fail(cause, QW_ERROR_FAILED, "none");
}

uint64_t __wrap_device_free_bytes(const device_info *info) {
    return info->memory_bytes - held_by_others[info->number];
}

backend_memory __wrap_gpu_memory(const model *weights, const backend_options *options) {
    backend_memory memory = {.weight_bytes = options->layers_after ? 0 : GIB,
                             .scratch_bytes = (uint64_t)options->chunk * (options->prefers_planes ? 400 : 125)
                                              << 10};
    for (int i = options->layers_before; i < LAYERS - options->layers_after; i++) {
        memory.weight_bytes += 410 * MIB;
        memory.page_bytes += weights->layers[i].is_attention ? MIB / 2 : 0;
        memory.slot_bytes += weights->layers[i].is_attention ? 0 : 2 * MIB;
    }
    return memory;
}

uint64_t __wrap_system_memory_available(void) {
    return 28ULL * GIB;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static bool choose(qw_options options, const device_info *a, const device_info *b, const device_info *c) {
    for (int i = 0; i < LAYERS; i++)
        layers[i].is_attention = i % 4 == 3;
    machine[0] = a, machine[1] = b, machine[2] = c;
    placement_survey(&survey, &options);
    return placement_choose(&survey, &options, &MODEL, &chosen, &plan, &error);
}

static void expect_one(const device_info *a, const device_info *b, int number, const char *reason) {
    CHECK_OK(choose((qw_options){0}, a, b, NULL), error);
    CHECK_INT(chosen.count, 1);
    CHECK_INT(chosen.gpus[0].number, number);
    CHECK_CONTAINS(chosen.reason, reason);
}

TEST(auto_prefers_matrix_units_then_a_discrete_gpu_of_those_that_hold_the_model) {
    expect_one(&B390, NULL, 0, "only one");
    CHECK_INT(chosen.gpus[0].api, DEVICE_LEVEL_ZERO);
    expect_one(&METEOR_LAKE, &RTX_4090, 1, "matrix units");
    expect_one(&B390, &V100, 0, "matrix units");
    expect_one(&B390, &RTX_4090, 1, "discrete");
    expect_one(&METEOR_LAKE, &V100, 1, "discrete");
    expect_one(&B390, &B580, 0, "only one that holds the model");
    expect_one(&ANCIENT, &V100, 1, "only one");
}

TEST(a_gpu_that_does_not_start_gives_way_to_its_other_api_and_then_to_the_next) {
    expect_one(&B390, &V100, 0, "matrix units");
    for (int number = 0; number < 2; number++) {
        placement_pass_over(&survey, &chosen, "it broke");
        CHECK_OK(placement_choose(&survey, &(qw_options){0}, &MODEL, &chosen, &plan, &error), error);
        CHECK(chosen.gpus[0].number == number && chosen.gpus[0].api == DEVICE_OPENCL);
    }
}

TEST(a_named_gpu_is_taken_or_the_start_fails) {
    CHECK_OK(choose((qw_options){.gpus = {0}, .gpu_count = 1}, &METEOR_LAKE, &RTX_4090, NULL), error);
    CHECK_STRING(chosen.gpus[0].name, "Meteor Lake");
    CHECK(!choose((qw_options){.gpus = {2}, .gpu_count = 1}, &METEOR_LAKE, &RTX_4090, NULL));
    CHECK_CONTAINS(error.message, "no usable GPU 2");
    CHECK(!choose((qw_options){.gpus = {0}, .gpu_count = 1}, &ANCIENT, &RTX_4090, NULL));
    CHECK_CONTAINS(error.message, "HD 620: lacks work-groups");
    CHECK(!choose((qw_options){.gpus = {1}, .gpu_count = 1}, &B390, &B580, NULL));
    CHECK_INT(error.kind, QW_ERROR_MEMORY);
}

// Whatever the engine spends its budget on, each stage's share must fit beside that stage's weights.
static void expect_every_stage_to_fit(void) {
    for (int stage = 0, first = 0; stage < chosen.count; first = chosen.ends[stage++]) {
        backend_options options = stage_options(&MODEL, &plan.backend, first, chosen.ends[stage]);
        options.prefers_planes = !chosen.gpus[stage].has_matrix_units;
        backend_memory own = __wrap_gpu_memory(&MODEL, &options);
        double share = fmax((double)own.page_bytes / (double)plan.sizes.page_bytes,
                            (double)own.slot_bytes / (double)plan.sizes.slot_bytes);
        CHECK((double)(own.weight_bytes + own.scratch_bytes) + share * (double)plan.state_bytes <
              (double)chosen.gpus[stage].memory_bytes);
    }
}

TEST(auto_joins_the_fewest_cards_and_divides_by_their_memory) {
    CHECK_OK(choose((qw_options){0}, &B580, &B580, &B50), error);
    CHECK(chosen.count == 2 && chosen.gpus[0].number == 2 && chosen.gpus[1].number == 0);
    CHECK_CONTAINS(chosen.reason, "no single GPU");
    CHECK(chosen.ends[0] >= 23 && chosen.ends[0] <= 25 && chosen.ends[1] == LAYERS);
    CHECK_INT(plan.summary.context, 262144);
    expect_every_stage_to_fit();
    CHECK_OK(choose((qw_options){0}, &B580, &B580, NULL), error);
    CHECK_INT(plan.summary.context, 131072);
    expect_every_stage_to_fit();
    CHECK_OK(choose((qw_options){.gpus = {2, 1, 0}, .gpu_count = 3}, &B580, &V100, &MESA), error);
    expect_every_stage_to_fit();
}

TEST(what_other_programs_hold_is_left_out) {
    held_by_others[0] = 8ULL * GIB;
    expect_one(&RTX_4090, &B390, 1, "only one that holds the model");
    expect_one(&V100, &V100, 1, "most free memory");
    CHECK_OK(choose((qw_options){.gpus = {0, 1}, .gpu_count = 2}, &B50, &B50, NULL), error);
    CHECK(chosen.ends[0] >= 11 && chosen.ends[0] <= 15);
    expect_every_stage_to_fit();
}

// Each card has scratch memory of its own, which on the portable path is larger.
TEST(cards_that_are_short_of_memory_take_a_smaller_chunk_before_a_short_context) {
    for (int steps = 0; steps <= 96; steps++) {
        held_by_others[0] = held_by_others[1] = (uint64_t)steps * GIB / 16;
        if (!choose((qw_options){.gpus = {0, 1}, .gpu_count = 2}, &MESA, &MESA, NULL))
            continue;
        expect_every_stage_to_fit();
        CHECK(plan.summary.context >= 32768 || plan.summary.chunk <= 2048);
    }
    CHECK_INT(error.kind, QW_ERROR_MEMORY);
}

TEST(one_card_is_never_counted_twice) {
    CHECK(!choose((qw_options){0}, &MESA, &ROCM, NULL));
    CHECK_INT(error.kind, QW_ERROR_MEMORY);
    CHECK(!choose((qw_options){.gpus = {0, 0}, .gpu_count = 2}, &MESA, NULL, NULL));
    CHECK_INT(error.kind, QW_ERROR_MEMORY);
}

TEST(a_layers_pages_stay_within_the_largest_buffer) {
    CHECK_OK(choose((qw_options){0}, &V100, NULL, NULL), error);
    CHECK_INT(plan.page_limit, 4096);
}
