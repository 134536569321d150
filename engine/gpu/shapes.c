#include "engine/gpu/shapes.h"

#include "engine/gpu/stacks.h"

_Static_assert((int)STEP_ROWS == (int)MAX_STEP_ROWS && (int)STEP_SPANS == (int)MAX_STEP_SPANS &&
                   (int)SPAN_ROWS == (int)MAX_SPAN_ROWS && (int)PAGE_KEYS == (int)PAGE_POSITIONS,
               "the kernels are built for these");
_Static_assert(offsetof(draft_chain, survival) == sizeof(draft_odds), "the odds are handed on as they are");
_Static_assert(sizeof(row_logprobs) == sizeof(qw_logprobs) &&
                   (int)CHOICE_NOT_FINITE == (int)NO_TOKEN_NOT_FINITE &&
                   (int)CHOICE_NONE_ALLOWED == (int)NO_TOKEN_ALLOWED,
               "a step's results are handed on as they are");

gpu_shapes shapes_of(const model *weights, const backend_options *options) {
    const model_config *config = &weights->config;
    gpu_shapes shapes = {
        .config = *config,
        .token_count = options->token_count,
        .context = options->context,
        .chunk = options->chunk,
        .first_layer = options->layers_before,
        .end_layer = config->layers - options->layers_after,
        .exact = options->exact,
        .fast = options->fast,
        .two_planes = options->exact || (options->prefers_planes && !options->fast),
        .with_mtp = options->with_mtp && weights->mtp,
        .kv = options->kv,
        .conv_channels = (2 * config->key_heads + config->value_heads) * DELTA_HEAD_SIZE,
        .delta_output = config->value_heads * DELTA_HEAD_SIZE,
        .attention_output = config->query_heads * HEAD_SIZE,
        .attention_columns = 2 * (config->kv_heads + config->query_heads) * HEAD_SIZE,
        .router_columns = round_up(config->experts + 2, GEMV_TILES * TILE_COLUMNS),
        .chosen_experts = config->active_experts + 1,
        .vision = vision_shapes_of(weights->vision, options->image_tokens),
    };
    shapes.delta_columns = round_up(shapes.conv_channels + shapes.delta_output + 2 * config->value_heads,
                                    MOST_COLUMN_TILES * TILE_COLUMNS);
    shapes.projected_size = larger(shapes.delta_columns, shapes.attention_columns);
    shapes.slot_bytes = sizeof(float) * (size_t)(shapes.delta_output * DELTA_HEAD_SIZE +
                                                 (CONV_TAPS - 1) * shapes.conv_channels);
    shapes.ring_bytes = // see kernels/decode/ring.cl
        sizeof(float) * (RING_TOKENS + RING_INPUTS) *
        (size_t)round_up(shapes.conv_channels + 4 * config->value_heads, TILE_COLUMNS);
    shapes.delta_block_bytes =
        (size_t)DELTA_BLOCK * (size_t)(config->key_heads * 2 * 2 * DELTA_HEAD_SIZE +
                                       config->value_heads * (2 * 2 * DELTA_BLOCK + 4));
    // See kernels/lib/kv_cache.cl.
    size_t keys = (size_t)PAGE_KEYS * (size_t)config->kv_heads;
    shapes.page_bytes = keys * 2 * ((shapes.kv == QW_KV_F16 ? 2 * HEAD_SIZE : HEAD_SIZE) + sizeof(float));
    if (shapes.kv == QW_KV_MIXED) {
        shapes.fine_page_bytes = keys * HEAD_SIZE;
        shapes.page_bytes += keys * HEAD_SIZE / 4 + shapes.fine_page_bytes;
    }
    shapes.group = stacks_survey(weights, shapes.with_mtp, &shapes.formats);
    // All else is the whole model's, so that every stage builds the same kernels.
    shapes.with_mtp &= shapes_have_head(&shapes);
    shapes.attention_layers = shapes.with_mtp;
    for (int i = shapes.first_layer; i < shapes.end_layer; i++) {
        shapes.attention_layers += weights->layers[i].is_attention;
        shapes.delta_layers += !weights->layers[i].is_attention;
    }
    return shapes;
}

int shapes_gemv_work_items(int depth, int tiles, int lanes) {
    int slice = depth % 512 == 0 ? 512 : depth % 256 == 0 ? 256 : STRIP_DEPTH;
    return depth / slice * tiles * lanes;
}

size_t shapes_operand_tile_bytes(const gpu_shapes *shapes, int depth) {
    return TILE_ROWS * ((size_t)depth + sizeof(float) * (size_t)(depth / shapes->group));
}
