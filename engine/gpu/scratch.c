#include "engine/gpu/scratch.h"

#include "engine/gpu/tuning.h"

static const size_t word = 4;

// Of the deepest matrix product.
static int greatest_depth(const gpu_shapes *shapes) {
    return larger(larger(shapes->delta_output, shapes->attention_output), 2 * shapes->config.hidden);
}

static size_t chunk_bytes(const gpu_shapes *shapes, scratch_id which) {
    size_t rows = (size_t)larger(shapes->chunk, STEP_ROWS);
    size_t hidden = (size_t)shapes->config.hidden, depth = (size_t)greatest_depth(shapes);
    size_t chosen = (size_t)shapes->chosen_experts, group = (size_t)shapes->group;
    // Rows times planes. A stored number takes two bytes per plane.
    size_t plane_rows = shapes->two_planes ? 2 * rows : (size_t)larger((int)rows, 2 * EXACT_CHUNK_ROWS);
    size_t column_bytes = shapes->fast ? plane_rows : 2 * rows; // of a matrix product's input
    size_t swiglu = chosen * (size_t)shapes->config.expert_size;
    const size_t sizes[SCRATCH_COUNT] = {
        [RESIDUAL] = word * rows * hidden,
        [MTP_RESIDUAL] = word * (shapes->with_mtp ? rows * hidden : 1),
        [VALUES] = column_bytes * depth,
        [SCALES] = word * plane_rows * depth / group,
        [FINE_VALUES] = 2 * rows * hidden,
        [FINE_SCALES] = word * 2 * rows * hidden / group,
        [GATED_VALUES] = column_bytes * (size_t)shapes->delta_output,
        [GATED_SCALES] = word * plane_rows * (size_t)shapes->delta_output / group,
        [QUERIES_KEYS] = shapes->two_planes || shapes->fast
                             ? word
                             : 3 * rows * (size_t)(shapes->conv_channels - shapes->delta_output),
        [PROJECTED] = 2 * plane_rows * (size_t)shapes->projected_size,
        [CONVOLVED] = word * (shapes->two_planes ? rows : EXACT_CHUNK_ROWS) *
                      (size_t)(shapes->conv_channels + 4 * shapes->config.value_heads),
        [DELTA_OPERANDS] =
            shapes->two_planes ? word : (size_t)divide_up((int)rows, DELTA_BLOCK) * shapes->delta_block_bytes,
        [MIXED] = 2 * plane_rows * depth,
        [ROUTER_LOGITS] = word * rows * (size_t)shapes->router_columns,
        [EXPERTS] = word * rows * chosen,
        [SHARES] = word * rows * chosen,
        [PAIR_COUNTS] = word * COUNT_STRIDE * (size_t)shapes->config.experts,
        [PAIRS] = word * rows * (size_t)(shapes->config.experts + 1),
        [EXPERT_TILES] = sizeof(expert_tile) * (rows * chosen + (size_t)shapes->config.experts + 1),
        [SWIGLU_VALUES] = column_bytes * swiglu,
        [SWIGLU_SCALES] = word * plane_rows * swiglu / group,
        [EXPERT_OUTPUTS] = 2 * plane_rows * chosen * hidden,
        [EXPERT_TRACE] = word * 2 * rows * chosen,
    };
    return sizes[which];
}

static size_t step_bytes(const gpu_shapes *shapes, scratch_id which) {
    const size_t rows = STEP_ROWS;
    size_t hidden = (size_t)shapes->config.hidden, vocabulary = (size_t)shapes->config.vocabulary;
    size_t chosen = (size_t)shapes->chosen_experts, experts = (size_t)shapes->config.experts + 1;
    size_t draft_tokens = shapes->with_mtp ? (size_t)draft_list_size(shapes->config.vocabulary) : 1;
    size_t splits = rows * (size_t)shapes->config.query_heads * MAX_ATTENTION_SPLITS;
    const size_t sizes[SCRATCH_COUNT] = {
        [STEP_RESIDUAL] = word * rows * hidden,
        [DRAFT_RESIDUAL] = word * rows * hidden,
        [STEP_OPERANDS] = rows / STEP_TILE_TOKENS * shapes_operand_tile_bytes(shapes, greatest_depth(shapes)),
        [INVERSE_RMS] = word * rows,
        [STEP_PROJECTED] = word * rows * (size_t)shapes->projected_size,
        [SPLIT_SUMS] = word * splits * HEAD_SIZE,
        [SPLIT_WEIGHTS] = word * splits * 2,
        [STEP_MIXED] = word * rows * (size_t)larger(2 * shapes->delta_output, shapes->attention_output),
        [ROUTER_SUMS] = 2 * word * rows * (size_t)shapes->router_columns,
        [STEP_EXPERTS] = word * rows * chosen,
        [STEP_SHARES] = word * rows * chosen,
        [EXPERT_ROWS] = word * experts,
        [STEP_PAIRS] = word * experts * rows,
        [STEP_SWIGLU] = word * rows * chosen * (size_t)shapes->config.expert_size,
        [STEP_EXPERT_OUTPUTS] = word * rows * chosen * hidden,
        [HEAD_ROWS] = sizeof(head_row) * rows,
        [LOW_SCALES] = word * rows * 2 * hidden / (size_t)shapes->group,
        [ENTRY_OF] = word * STEP_SPANS * vocabulary,
        [LOGITS] = word * rows * vocabulary,
        [SCORES] = word * rows * vocabulary,
        [TILE_SCORES] = word * rows * vocabulary / TILE_COLUMNS,
        [TILE_LOGITS] = word * rows * vocabulary / TILE_COLUMNS * 2,
        [CUTS] =
            word * rows * (size_t)divide_up(shapes->config.vocabulary / TILE_COLUMNS, RESCORE_CANDIDATES),
        [RESULTS] = sizeof(step_results),
        [DRAFT_HIGH] = draft_tokens * hidden / 2,
        [DRAFT_LOW] = draft_tokens * hidden / 2,
        [DRAFT_RANGES] = word * draft_tokens * 2,
        [DRAFT_TOKENS] = word * draft_tokens,
    };
    return sizes[which];
}

static size_t picture_bytes(const gpu_shapes *shapes, scratch_id which) {
    const vision_shapes *vision = &shapes->vision;
    int width = vision->config.width;
    const int per_patch[SCRATCH_COUNT] = {
        [PATCH_RESIDUAL] = 4 * width,
        [PATCH_INPUTS] = 2 * vision->padded_width,
        [PATCH_INNER] = 2 * larger(larger(PATCH_VALUES, vision->padded_mlp), width),
        [KEY_BLOCKS] = vision->key_value_bytes,
        [PATCH_QUERIES] = larger(larger(PATCH_VALUES, 2 * width), 4 * shapes->config.hidden / TOKEN_PATCHES),
    };
    return (size_t)vision_patch_tiles(vision->tokens) * TILE_COLUMNS * (size_t)per_patch[which];
}

size_t scratch_bytes(const gpu_shapes *shapes, scratch_id which) {
    size_t own = which < STEP_RESIDUAL ? chunk_bytes(shapes, which) : step_bytes(shapes, which);
    return own > picture_bytes(shapes, which) ? own : picture_bytes(shapes, which);
}
