// Choosing a device and a context, on the fake backend.
#include "engine/internal.h"
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

static const uint64_t GIBIBYTE = 1 << 30;

static void be_full_size(double available_gibibytes) {
    fake.weight_bytes = 18 * GIBIBYTE;
    fake.has_tower = false;
    fake.page_bytes = 4 << 20; // so 64K tokens take 1 GiB
    fake.available_bytes = (uint64_t)(available_gibibytes * (double)GIBIBYTE);
}

static const char *refusal(qw_options options) {
    options.model_folder = "no-folder";
    CHECK(!qw_engine_open(&options, &error));
    CHECK_INT(fake.open_backends, 0);
    return error.message;
}

TEST(the_context_is_the_largest_bucket_that_leaves_4_gibibytes) {
    const struct {
        double available;
        int context;
    } cases[] = {{60, 262144}, {26.1, 262144}, {25.9, 131072}, {23.1, 65536}, {22.6, 32768}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        be_full_size(cases[i].available);
        qw_memory_plan plan;
        CHECK_OK(qw_plan_memory(&(qw_options){0}, &plan, &error), error);
        CHECK_INT(plan.context, cases[i].context);
        CHECK(plan.weight_bytes + plan.scratch_bytes + plan.cache_bytes <= plan.available_bytes);
    }
}

TEST(for_a_context_of_32k_the_desktop_keeps_only_an_eighth) {
    const struct {
        double available;
        int context, chunk;
    } cases[] = {{22.2, 32768, 4096}, {21.3, 32768, 4096}, {20.8, 8192, 2048}, {19, 2048, 2048}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        be_full_size(cases[i].available);
        qw_memory_plan plan;
        CHECK_OK(qw_plan_memory(&(qw_options){0}, &plan, &error), error);
        CHECK_INT(plan.context, cases[i].context);
        CHECK_INT(plan.chunk, cases[i].chunk);
        CHECK((plan.context < 32768) == (*plan.advice != 0));
    }
}

TEST(pictures_are_planned_for_beside_the_shared_part) {
    be_full_size(60);
    qw_memory_plan blind, plan;
    CHECK_OK(qw_plan_memory(&(qw_options){0}, &blind, &error), error);
    fake.has_tower = true;
    CHECK_OK(qw_plan_memory(&(qw_options){0}, &plan, &error), error);
    CHECK(blind.picture_bytes == 0 && plan.picture_bytes == 640 << 20);
    CHECK(plan.cache_bytes == blind.cache_bytes);

    fake.available_bytes = 26 * GIBIBYTE + GIBIBYTE / 2; // enough for 256K, but for the pictures
    CHECK_OK(qw_plan_memory(&(qw_options){0}, &plan, &error), error);
    CHECK_INT(plan.context, 131072);
    fake.available_bytes = 22 * GIBIBYTE + GIBIBYTE / 4; // they alone never cause a refusal
    CHECK_OK(qw_plan_memory(&(qw_options){.context = 262144}, &plan, &error), error);

    memory_plan on_a_card;
    static const vision_weights tower;
    const model weights = {.config = {.vocabulary = 100, .max_positions = 2048}, .vision = &tower};
    CHECK_OK(plan_memory(&(qw_options){0}, &weights, false, &(device_info){.memory_bytes = 24 * GIBIBYTE},
                         &on_a_card, &error),
             error);
    CHECK(on_a_card.backend.image_tokens > 0 && on_a_card.summary.picture_bytes == 0);
}

TEST(for_a_context_of_32k_the_tower_goes_before_the_mtp_head) {
    const struct {
        double available;
        qw_speculation speculation;
        int context;
        bool sees, has_mtp;
    } cases[] = {{22.6, QW_SPECULATE_AUTO, 32768, true, true},
                 {21.8, QW_SPECULATE_AUTO, 32768, false, true},
                 {21.5, QW_SPECULATE_AUTO, 32768, false, false},
                 {21.5, QW_SPECULATE_MTP, 16384, false, true}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        be_full_size(cases[i].available);
        fake.has_tower = fake.has_mtp = true;
        fake.mtp_bytes = GIBIBYTE / 2;
        qw_engine *engine = open_engine((qw_options){.speculation = cases[i].speculation});
        CHECK_INT(engine->info.context, cases[i].context);
        CHECK_INT(engine->info.image_tokens > 0, cases[i].sees);
        CHECK_INT(engine->drafting.has_mtp, cases[i].has_mtp);
        CHECK_INT(engine->plan.lacks_room_for_mtp, !cases[i].has_mtp);
        qw_engine_close(engine);
    }
}

TEST(the_file_that_fits_is_named) {
    be_full_size(13.5);
    CHECK_CONTAINS(refusal((qw_options){0}), "`qwarc setup --quant UD-IQ2_XXS`");
    be_full_size(16);
    CHECK_CONTAINS(refusal((qw_options){0}), "UD-IQ3_XXS");
    be_full_size(12.5); // with less than 32K
    CHECK_CONTAINS(refusal((qw_options){0}), "UD-IQ2_XXS");
    be_full_size(8);
    CHECK(!strstr(refusal((qw_options){0}), "--quant"));
}

TEST(the_kv_format_follows_the_mode_unless_it_is_given) {
    const struct {
        qw_options options;
        qw_kv_format kv;
    } cases[] = {{{0}, QW_KV_MIXED},
                 {{.exact = true}, QW_KV_F16},
                 {{.fast = true}, QW_KV_INT8},
                 {{.fast = true, .kv = QW_KV_MIXED}, QW_KV_MIXED}};
    const model weights = {.config = {.vocabulary = 100, .max_positions = 2048}};
    be_full_size(60);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        memory_plan plan;
        CHECK_OK(plan_memory(&cases[i].options, &weights, true, NULL, &plan, &error), error);
        CHECK_INT(plan.backend.kv, cases[i].kv);
    }
}

TEST(what_does_not_fit_is_refused_with_the_numbers) {
    be_full_size(12);
    CHECK_CONTAINS(refusal((qw_options){0}), "18.0 GiB are needed (weights 18.0");
    CHECK_CONTAINS(error.message, "12.0 GiB are available");
    be_full_size(20);
    CHECK_CONTAINS(refusal((qw_options){.context = 262144}), "a context of 262144 tokens 4.0");
    CHECK_INT(error.kind, QW_ERROR_MEMORY);
    qw_engine_close(open_engine((qw_options){.context = 100000})); // asked for, so it may use the spare
}

TEST(auto_puts_only_a_small_model_on_the_cpu) {
    fake.has_level_zero = false;
    qw_engine *engine = open_engine((qw_options){0});
    CHECK_STRING(qw_engine_describe(engine)->device_name, "fake CPU");
    qw_engine_close(engine);
    CHECK_CONTAINS(refusal((qw_options){.device = QW_DEVICE_LEVEL_ZERO}), "no such fake device");
    be_full_size(60);
    CHECK_CONTAINS(refusal((qw_options){0}), "Level Zero: no such fake device. OpenCL: no such");
    qw_engine_close(open_engine((qw_options){.device = QW_DEVICE_CPU}));
    fake.has_opencl = true;
    engine = open_engine((qw_options){0});
    CHECK_STRING(qw_engine_describe(engine)->device_name, "fake GPU");
    qw_engine_close(engine);
}

static bool cancel(void *user, int64_t done, int64_t total) {
    (void)user, (void)done, (void)total;
    return false;
}

TEST(options_that_cannot_be_met_are_refused) {
    CHECK_CONTAINS(refusal((qw_options){.context = 262145}), "262144 positions");
    CHECK_CONTAINS(refusal((qw_options){.exact = true, .kv = QW_KV_INT8}), "rules out --kv int8");
    CHECK_CONTAINS(refusal((qw_options){.exact = true, .kv = QW_KV_MIXED}), "rules out --kv mixed");
    CHECK_CONTAINS(refusal((qw_options){.exact = true, .fast = true}), "rules out --fast");
    CHECK_CONTAINS(refusal((qw_options){.speculation = QW_SPECULATE_MTP}), "openvino_mtp_model");
    CHECK_CONTAINS(refusal((qw_options){.token_count = 97}), "97 tokens");
    CHECK_CONTAINS(refusal((qw_options){.require_lock = true}), "not locked");
    CHECK_CONTAINS(refusal((qw_options){.on_load = cancel}), "cancelled");
    CHECK_INT(fake.opened_references, 0);
}
