#include "base/memory.h"
#include "engine/check/check_tower.h"
#include "engine/check/checker.h"

// One layer each, in this order. The last member says whether the self-check has it.
static const layer_case LAYER_CASES[] = {
    {"embedding, and attention with a sink", {STAGE_ATTENTION, TRAIT_SINK}, false},
    {"attention", {STAGE_ATTENTION, TRAIT_NONE}, true},
    {"attention, spread evenly", {STAGE_ATTENTION, TRAIT_EVEN}, true},
    {"DeltaNet, log-decay -1e-4 to -50", {STAGE_DELTA, TRAIT_NONE}, true},
    {"DeltaNet, outputs subnormal in f16", {STAGE_DELTA, TRAIT_QUIET}, true},
    {"experts", {STAGE_EXPERTS, TRAIT_NONE}, true},
    {"experts, the same for every row", {STAGE_EXPERTS, TRAIT_SAME_EXPERTS}, false},
    {"attention, channels 1,000 times the rest", {STAGE_ATTENTION, TRAIT_OUTLIERS}, false},
    {"DeltaNet, channels 1,000 times the rest", {STAGE_DELTA, TRAIT_OUTLIERS}, false},
    {"experts, channels 1,000 times the rest", {STAGE_EXPERTS, TRAIT_OUTLIERS}, false},
    {"experts, SwiGLU above 65,504", {STAGE_EXPERTS, TRAIT_HUGE_SWIGLU}, false},
};

// Plain layers are repeated until they have reached every format.
static int layers_of_case(const layer_case *own, const gpu_shapes *shapes, bool is_quick) {
    if ((is_quick && !own->is_quick) ||
        (own->recipe.trait == TRAIT_SINK && !check_model_can_have_sink(shapes)))
        return 0;
    bool is_repeated = own->recipe.trait == TRAIT_NONE && own->recipe.stage != STAGE_ATTENTION;
    return is_repeated ? check_model_layers_needed(shapes, own->recipe.stage) : 1;
}

bool check_kernels(device *on, const gpu_shapes *shapes, const gpu_tuning *tuning,
                   const check_request *request, qw_error *error) {
    enum { MOST_LAYERS = COUNT_OF(LAYER_CASES) + FORMAT_COUNT + FORMAT_COUNT * FORMAT_COUNT / 2 };
    const layer_case *cases[MOST_LAYERS];
    layer_recipe recipes[MOST_LAYERS];
    int layers = 0;
    for (const layer_case *each = LAYER_CASES; each < LAYER_CASES + COUNT_OF(LAYER_CASES); each++) {
        for (int left = layers_of_case(each, shapes, request->is_quick); left > 0; left--) {
            cases[layers] = each;
            recipes[layers++] = each->recipe;
        }
    }
    backend_options options = {.token_count = shapes->token_count,
                               .context = CHECK_PAGES * PAGE_POSITIONS,
                               .chunk = CHECK_CHUNK,
                               .image_tokens = shapes->vision.tokens ? CHECK_IMAGE_TOKENS : 0,
                               .kv = shapes->kv,
                               .exact = shapes->exact,
                               .fast = shapes->fast,
                               .with_mtp = !request->is_quick};
    model *weights = check_model_make(shapes, recipes, layers, options.with_mtp, error);
    if (!weights)
        return false;
    arena tower_memory = {0};
    weights->vision = options.image_tokens ? check_tower_make(&shapes->vision, &tower_memory) : NULL;
    gpu_backend *gpu = gpu_open_tuned(on, weights, &options, tuning, error);
    checker self = {request, cases, weights, gpu, (backend *)gpu, .error = error};
    for (int i = 0; i < CHECK_PAGES; i++)
        self.pages[i] = CHECK_PAGES - 1 - i;
    bool ran = gpu && self.on->resize(self.on, 2, CHECK_PAGES, error) &&
               (request->has_only_tower ||
                (check_stages(&self) && check_selection(&self) && check_neighbours(&self))) &&
               check_pictures(&self);
    if (gpu)
        self.on->close(self.on);
    check_model_free(weights);
    arena_free(&tower_memory);
    if (self.misses && (ran || error->kind == QW_ERROR_FAILED))
        return fail(error, QW_ERROR_FAILED, "%d results differ from the C reference; first, %s", self.misses,
                    self.first_miss.message);
    return ran;
}
