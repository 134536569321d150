#include "engine/gpu/scratch.h"

#include "engine/gpu/tuning.h"

int scratch_page_count(const gpu_shapes *shapes) {
    return divide_up(shapes->context + MAX_STEP_ROWS + MAX_DRAFT_DEPTH, PAGE_KEYS);
}

size_t scratch_bytes(const gpu_shapes *shapes, scratch_id which) {
    const size_t word = 4, rows = (size_t)larger(shapes->chunk, 2 * STEP_ROWS);
    size_t hidden = (size_t)shapes->config.hidden, vocabulary = (size_t)shapes->config.vocabulary;
    size_t depth =
        (size_t)larger(larger(shapes->delta_output, shapes->attention_output), 2 * shapes->config.hidden);
    size_t chosen = (size_t)shapes->chosen_experts, group = (size_t)shapes->group;
    size_t splits = (size_t)STEP_ROWS * (size_t)shapes->config.query_heads * MAX_ATTENTION_SPLITS;
    // Rows times planes. A stored number takes two bytes per plane.
    size_t plane_rows = shapes->exact ? 2 * rows : (size_t)larger((int)rows, 2 * EXACT_CHUNK_ROWS);
    size_t column_bytes = shapes->fast ? plane_rows : 2 * rows; // of a matrix product's input
    size_t swiglu = chosen * (size_t)shapes->config.expert_size;
    const size_t sizes[SCRATCH_COUNT] = {
        [STEP] = sizeof(step_state),
        [DRAFT_STEP] = sizeof(step_state),
        [TOKENS] = word * (rows + 1),
        [PAGE_TABLE] = word * (size_t)scratch_page_count(shapes),
        [RESIDUAL] = word * rows * hidden,
        [DRAFT_RESIDUAL] = word * (shapes->with_mtp ? rows * hidden : 1),
        [VALUES] = column_bytes * depth,
        [SCALES] = word * plane_rows * depth / group,
        [FINE_VALUES] = 2 * rows * hidden,
        [FINE_SCALES] = word * 2 * rows * hidden / group,
        [QUERIES_KEYS] = shapes->exact || shapes->fast
                             ? word
                             : word * rows * (size_t)(shapes->conv_channels - shapes->delta_output),
        [PROJECTED] = 2 * plane_rows * (size_t)shapes->projected_size,
        [CONVOLVED] = 2 * plane_rows * (size_t)shapes->conv_channels +
                      4 * word * rows * (size_t)shapes->config.value_heads,
        [DELTA_OPERANDS] =
            shapes->exact ? word : (size_t)divide_up((int)rows, DELTA_BLOCK) * shapes->delta_block_bytes,
        [MIXED] = 2 * plane_rows * depth,
        [ATTENTION_RING] = word * RING_POSITIONS * (size_t)shapes->projected_size,
        [SPLIT_SUMS] = word * splits * HEAD_SIZE,
        [SPLIT_WEIGHTS] = word * splits * 2,
        [ROUTER_LOGITS] = word * rows * (size_t)shapes->router_columns,
        [ROUTER_SUMS] = 2 * word * STEP_ROWS * (size_t)shapes->router_columns,
        [EXPERTS] = word * rows * chosen,
        [SHARES] = word * rows * chosen,
        [EXPERT_TRACE] = word * 2 * rows * chosen,
        [PAIR_COUNTS] = word * COUNT_STRIDE * (size_t)shapes->config.experts,
        [PAIRS] = word * rows * (size_t)(shapes->config.experts + 1),
        [EXPERT_TILES] = sizeof(expert_tile) * (rows * chosen + (size_t)shapes->config.experts + 1),
        [SWIGLU_VALUES] = column_bytes * swiglu,
        [SWIGLU_SCALES] = word * plane_rows * swiglu / group,
        [EXPERT_OUTPUTS] = 2 * plane_rows * chosen * hidden,
        [LOGITS] = word * STEP_ROWS * vocabulary,
        [SCORES] = word * STEP_ROWS * vocabulary,
        [TILE_SCORES] = word * STEP_ROWS * vocabulary / TILE_COLUMNS,
        [CUTS] = word * STEP_ROWS * vocabulary / TILE_COLUMNS,
        [CHOSEN] = word * STEP_ROWS,
        [ADJUSTMENTS] = sizeof(token_adjustment) * vocabulary,
        [ENTRY_OF] = word * vocabulary,
        [MASK] = vocabulary / 8,
    };
    return sizes[which];
}
