#include "engine/gpu/vision_shapes.h"

enum { OPERAND_DEPTH = 32 };

vision_shapes vision_shapes_make(const vision_config *config, int tokens, int weight_bytes) {
    int head_size = vision_head_size(config);
    return (vision_shapes){.config = *config,
                           .tokens = tokens,
                           .weight_bytes = weight_bytes,
                           .padded_width = round_up(config->width, VISION_STAGE_DEPTH),
                           .padded_mlp = round_up(config->mlp_size, VISION_STAGE_DEPTH),
                           .key_value_bytes =
                               2 * config->heads * (round_up(head_size, OPERAND_DEPTH) + head_size)};
}

static bool has_one_scale_a_row(const vision_linear *layer) {
    const matrix *weights = &layer->weights;
    return weights->type == TYPE_I8 && weights->group == weights->columns && !weights->zero_points;
}

vision_shapes vision_shapes_of(const vision_weights *tower, int tokens) {
    if (!tokens)
        return (vision_shapes){0};
    bool keeps_bytes = has_one_scale_a_row(&tower->merger_up) && has_one_scale_a_row(&tower->merger_down);
    for (const vision_block *block = tower->blocks; block < tower->blocks + tower->config.blocks; block++)
        keeps_bytes = keeps_bytes && has_one_scale_a_row(&block->qkv) && has_one_scale_a_row(&block->out) &&
                      has_one_scale_a_row(&block->up) && has_one_scale_a_row(&block->down);
    return vision_shapes_make(&tower->config, tokens, keeps_bytes ? 1 : 2);
}
