#include "engine/gpu/step_launches.h"

#include "engine/gpu/launches.h"
#include "engine/gpu/pack.h"

// Drafts come from the first tokens, which are the commonest, and the last, which are the control tokens.
enum { DRAFT_FIRST_TILES = 2016, DRAFT_LAST_TILES = 32 };

// The model and the MTP head run the same layers over different buffers.
typedef struct {
    scratch_id step, residual;
} stream;

static const stream MODEL = {STEP, RESIDUAL}, MTP = {DRAFT_STEP, DRAFT_RESIDUAL};

// GEMV_WORK_ITEMS in kernels/lib/gemv.cl.
static int gemv_size(const gpu_backend *gpu, int depth, int tiles) {
    int slice = depth % 512 == 0 ? 512 : depth % 256 == 0 ? 256 : STRIP_DEPTH;
    return depth / slice * tiles * gpu->tuning.lanes;
}

// A step's tile holds two planes of each row.
static int row_groups(const recorder *record) {
    return divide_up(record->rows, TILE_ROWS / 2);
}

static void send_step(recorder *record, scratch_id to, staging_id from) {
    recorder_copy(record, record->gpu->scratch[to], 0, record->gpu->staging[from], 0, sizeof(step_state));
}

static void fetch_chosen(recorder *record) {
    recorder_copy(record, record->gpu->staging[STAGED_CHOSEN], 0, record->gpu->scratch[CHOSEN], 0,
                  STEP_ROWS * sizeof(int32_t));
}

static void project(recorder *record, stream on, device_buffer *norm, device_buffer *weights, int columns,
                    device_buffer *ring) {
    const gpu_backend *gpu = record->gpu;
    int hidden = gpu->shapes.config.hidden;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "project_step",
                        .groups = {row_groups(record), columns / TILE_COLUMNS / GEMV_TILES},
                        .group_size = gemv_size(gpu, hidden, GEMV_TILES),
                        ARGUMENTS(SCRATCH(on.step), SCRATCH(on.residual), BUFFER(norm), BUFFER(weights),
                                  BUFFER(ring), SCRATCH(ROUTER_SUMS), NUMBER(record->rows)),
                        .bytes_moved =
                            packed_bytes(gpu, hidden, columns) + 4.0 * record->rows * (hidden + columns)});
}

// Also sums the router's logits for the experts that follow.
static void project_out(recorder *record, stream on, const char *kernel, const gpu_layer *layer, int depth) {
    const gpu_backend *gpu = record->gpu;
    int hidden = gpu->shapes.config.hidden;
    recorder_launch(record, MODULE_STEP,
                    (device_launch){.kernel = kernel,
                                    .groups = {row_groups(record), hidden / TILE_COLUMNS},
                                    .group_size = gemv_size(gpu, depth, 1),
                                    ARGUMENTS(SCRATCH(MIXED), BUFFER(layer->out), SCRATCH(on.residual),
                                              NUMBER(record->rows), BUFFER(layer->moe_norm),
                                              BUFFER(layer->router), SCRATCH(ROUTER_SUMS)),
                                    .bytes_moved = packed_bytes(gpu, depth, hidden) +
                                                   packed_bytes(gpu, hidden, gpu->shapes.router_columns) +
                                                   4.0 * record->rows * (depth + 2 * hidden)});
}

static void delta_rule(recorder *record, int layer) {
    const gpu_backend *gpu = record->gpu;
    double state_bytes = 4.0 * gpu->shapes.delta_output * DELTA_HEAD_SIZE, lag = gpu->tuning.state_lag;
    double written = record->rows < lag ? record->rows / lag : 1,
           ring_rows = 3 + (lag + 1) / 2 + record->rows;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "delta_step",
                        .groups = {gpu->shapes.delta_output / DELTA_COLUMNS},
                        .group_size = DELTA_COLUMNS / gpu->tuning.delta_lane_columns * DELTA_KEY_LANES,
                        ARGUMENTS(SCRATCH(STEP), BUFFER(gpu->rings[layer]),
                                  BUFFER(gpu->weights.layers[layer].constants), BUFFER(gpu->pools[layer]),
                                  SCRATCH(MIXED), NUMBER(record->rows)),
                        .bytes_moved = state_bytes * (1 + written) +
                                       4.0 * gpu->shapes.conv_channels * (CONV_TAPS + ring_rows)});
}

static void delta_mixer(recorder *record, int index) {
    const gpu_backend *gpu = record->gpu;
    const gpu_layer *layer = &gpu->weights.layers[index];
    project(record, MODEL, layer->mixer_norm, layer->in, gpu->shapes.delta_columns, gpu->rings[index]);
    delta_rule(record, index);
    project_out(record, MODEL, "delta_out_step", layer, gpu->shapes.delta_output);
}

static void attention_mixer(recorder *record, stream on, int index) {
    const gpu_backend *gpu = record->gpu;
    const gpu_layer *layer = &gpu->weights.layers[index];
    const model_config *config = &gpu->shapes.config;
    int rows = record->rows, positions = record->position + rows, pages = divide_up(positions, PAGE_KEYS);
    int bucket = profile_for(gpu, positions) == PROFILE_SHORT ? gpu->tuning.short_context
                                                              : config->max_positions + PAGE_KEYS;
    int splits = smaller(divide_up(bucket, PAGE_KEYS), gpu->tuning.attention_splits);
    double partial_bytes = 4.0 * rows * smaller(splits, pages) * gpu->shapes.attention_output;
    project(record, on, layer->mixer_norm, layer->in, gpu->shapes.attention_columns,
            gpu->scratch[ATTENTION_RING]);
    recorder_launch(
        record, MODULE_STEP_ATTENTION,
        (device_launch){.kernel = rows == 1 ? "attend_step_1" : "attend_step_4",
                        .groups = {divide_up(rows, 4), config->kv_heads, splits},
                        .group_size = gpu->tuning.attention_sub_groups * gpu->tuning.lanes,
                        ARGUMENTS(SCRATCH(on.step), SCRATCH(ATTENTION_RING), BUFFER(layer->constants),
                                  SCRATCH(PAGE_TABLE), BUFFER(gpu->pools[index]), SCRATCH(SPLIT_SUMS),
                                  SCRATCH(SPLIT_WEIGHTS), NUMBER(rows)),
                        .bytes_moved =
                            attended_bytes(&gpu->shapes, record->position, positions) + partial_bytes,
                        .multiply_adds = 2.0 * gpu->shapes.attention_output * rows * positions});
    recorder_launch(record, MODULE_STEP_ATTENTION,
                    (device_launch){.kernel = "merge_splits",
                                    .groups = {HEAD_SIZE / gpu->tuning.lanes, config->query_heads, rows},
                                    .group_size = WIDE_GROUP,
                                    ARGUMENTS(SCRATCH(on.step), SCRATCH(ATTENTION_RING), SCRATCH(SPLIT_SUMS),
                                              SCRATCH(SPLIT_WEIGHTS), SCRATCH(MIXED)),
                                    .bytes_moved = partial_bytes});
    project_out(record, on, "attention_out_step", layer, gpu->shapes.attention_output);
}

static void experts(recorder *record, stream on, const gpu_layer *layer) {
    const gpu_backend *gpu = record->gpu;
    const model_config *config = &gpu->shapes.config;
    int rows = record->rows, chosen = gpu->shapes.chosen_experts, hidden = config->hidden,
        size = config->expert_size;
    double distinct = 1 + expected_experts(config, rows), swiglu_bytes = 4.0 * rows * chosen * size;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "gate_up_step",
                        .groups = {rows * chosen, size / TILE_COLUMNS},
                        .group_size = gemv_size(gpu, hidden, 2),
                        ARGUMENTS(SCRATCH(on.residual), BUFFER(layer->moe_norm), SCRATCH(ROUTER_SUMS),
                                  BUFFER(layer->gate_up), SCRATCH(SWIGLU_VALUES), SCRATCH(EXPERTS),
                                  SCRATCH(SHARES), SCRATCH(EXPERT_TRACE), NUMBER(is_forced(record)),
                                  NUMBER(rows)),
                        .bytes_moved = distinct * packed_bytes(gpu, hidden, 2 * size) + swiglu_bytes});
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "down_step",
                        .groups = {rows, hidden / TILE_COLUMNS},
                        .group_size = gemv_size(gpu, size, chosen),
                        ARGUMENTS(SCRATCH(SWIGLU_VALUES), SCRATCH(EXPERTS), SCRATCH(SHARES),
                                  BUFFER(layer->down), SCRATCH(on.residual)),
                        .bytes_moved = distinct * packed_bytes(gpu, size, hidden) + swiglu_bytes});
}

void record_forward(recorder *record) {
    const gpu_backend *gpu = record->gpu;
    send_step(record, STEP, STAGED_STEP);
    record_embedding(record, MODULE_STEP, STEP);
    for (int index = 0; index < gpu->shapes.config.layers; index++) {
        recorder_before_layer(record, index);
        if (gpu->weights.layers[index].is_attention)
            attention_mixer(record, MODEL, index);
        else
            delta_mixer(record, index);
        experts(record, MODEL, &gpu->weights.layers[index]);
        recorder_after_layer(record, index);
    }
}

void record_index_adjustments(recorder *record) {
    recorder_launch(record, MODULE_HEAD,
                    (device_launch){.kernel = "index_adjustments",
                                    .groups = {8},
                                    .group_size = WIDE_GROUP,
                                    ARGUMENTS(SCRATCH(STEP), SCRATCH(ADJUSTMENTS), SCRATCH(ENTRY_OF))});
}

// Which tiles of the head are scanned: `count` of them, jumping to the last ones at `skip_from`.
typedef struct {
    int count, skip_from;
} head_tiles;

static head_tiles all_tiles(const gpu_backend *gpu) {
    int count = gpu->shapes.config.vocabulary / TILE_COLUMNS;
    return (head_tiles){count, count};
}

static void scan_head(recorder *record, stream on, device_buffer *norm, int first_row, bool is_full,
                      head_tiles tiles) {
    const gpu_backend *gpu = record->gpu;
    const gpu_weights *weights = &gpu->weights;
    int groups = device_describe(gpu->device)->compute_units * gpu->tuning.head_groups;
    double tile_bytes =
        (double)pack_tile_bytes(gpu->shapes.config.hidden, 0) + 4.0 * TILE_COLUMNS * record->rows;
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){
            .kernel = "scan_head",
            .groups = {smaller(groups, divide_up(tiles.count, HEAD_SUB_GROUPS))},
            .group_size = HEAD_SUB_GROUPS * gpu->tuning.lanes,
            ARGUMENTS(SCRATCH(on.step), SCRATCH(ADJUSTMENTS), SCRATCH(ENTRY_OF), SCRATCH(MASK),
                      SCRATCH(on.residual), BUFFER(norm), BUFFER(weights->head_high),
                      BUFFER(weights->head_low), BUFFER(weights->head_ranges), SCRATCH(LOGITS),
                      SCRATCH(SCORES), SCRATCH(TILE_SCORES), NUMBER(first_row), NUMBER(record->rows),
                      NUMBER(is_full), NUMBER(tiles.count), NUMBER(tiles.skip_from)),
            .bytes_moved =
                tiles.count * ((1 + is_full) * tile_bytes + (double)sizeof(pack_range) * TILE_COLUMNS)});
}

static void select_tokens(recorder *record, stream on, int first_choice, bool is_full, head_tiles tiles) {
    recorder_launch(record, MODULE_HEAD,
                    (device_launch){.kernel = "select_tokens",
                                    .groups = {record->rows},
                                    .group_size = WIDE_GROUP,
                                    ARGUMENTS(SCRATCH(on.step), SCRATCH(SCORES), SCRATCH(TILE_SCORES),
                                              SCRATCH(CUTS), SCRATCH(CHOSEN), NUMBER(first_choice),
                                              NUMBER(is_full), NUMBER(tiles.count), NUMBER(tiles.skip_from)),
                                    .bytes_moved = 4.0 * record->rows * tiles.count});
}

void record_cheap_head(recorder *record) {
    const gpu_backend *gpu = record->gpu;
    const gpu_weights *weights = &gpu->weights;
    int groups = divide_up(all_tiles(gpu).count, RESCORE_CANDIDATES);
    scan_head(record, MODEL, weights->final_norm, 0, false, all_tiles(gpu));
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){.kernel = "rescore_head",
                        .groups = {record->rows, groups},
                        .group_size = HEAD_SUB_GROUPS * gpu->tuning.lanes,
                        ARGUMENTS(SCRATCH(STEP), SCRATCH(ADJUSTMENTS), SCRATCH(ENTRY_OF), SCRATCH(MASK),
                                  SCRATCH(RESIDUAL), BUFFER(weights->final_norm), BUFFER(weights->head_low),
                                  BUFFER(weights->head_ranges), SCRATCH(LOGITS), SCRATCH(SCORES),
                                  SCRATCH(TILE_SCORES), SCRATCH(CUTS)),
                        .bytes_moved = (double)pack_tile_bytes(gpu->shapes.config.hidden, 0) * record->rows *
                                       groups * HEAD_SUB_GROUPS});
    select_tokens(record, MODEL, 0, false, all_tiles(gpu));
    fetch_chosen(record);
}

void record_logits(recorder *record, int first_row) {
    scan_head(record, MODEL, record->gpu->weights.final_norm, first_row, true, all_tiles(record->gpu));
}

void record_full_head(recorder *record) {
    record_logits(record, 0);
    select_tokens(record, MODEL, 0, true, all_tiles(record->gpu));
    fetch_chosen(record);
}

// The first draft follows the model's hidden state and the step's token; later ones follow the draft before.
static void mtp_input(recorder *record, int draft) {
    const gpu_weights *weights = &record->gpu->weights;
    record_mtp_input(record, MODULE_STEP,
                     draft ? (mtp_source){DRAFT_STEP, CHOSEN, draft - 1, true}
                           : (mtp_source){DRAFT_STEP, DRAFT_STEP, 0, false});
    int hidden = record->gpu->shapes.config.hidden;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){
            .kernel = "mtp_fc_step",
            .groups = {row_groups(record), hidden / TILE_COLUMNS},
            .group_size = gemv_size(record->gpu, 2 * hidden, 1),
            ARGUMENTS(SCRATCH(MIXED), BUFFER(weights->mtp_fc), SCRATCH(DRAFT_RESIDUAL), NUMBER(record->rows)),
            .bytes_moved = packed_bytes(record->gpu, 2 * hidden, hidden) + 12.0 * record->rows * hidden});
}

void record_mtp_upkeep(recorder *record) {
    const gpu_backend *gpu = record->gpu;
    int index = gpu->shapes.config.layers;
    const gpu_layer *layer = &gpu->weights.layers[index];
    send_step(record, DRAFT_STEP, STAGED_UPKEEP);
    mtp_input(record, 0);
    project(record, MTP, layer->mixer_norm, layer->in, 2 * gpu->shapes.config.kv_heads * HEAD_SIZE,
            gpu->scratch[ATTENTION_RING]);
    record_keys_values(record, MODULE_STEP_ATTENTION, DRAFT_STEP, ATTENTION_RING, index);
}

void record_drafts(recorder *record) {
    const gpu_backend *gpu = record->gpu;
    int depth = record->rows, index = gpu->shapes.config.layers;
    head_tiles tiles = all_tiles(gpu);
    if (tiles.count > DRAFT_FIRST_TILES + DRAFT_LAST_TILES)
        tiles = (head_tiles){DRAFT_FIRST_TILES + DRAFT_LAST_TILES, DRAFT_FIRST_TILES};
    // Each draft is a single row. The last one's position picks the profile for all.
    record->position += depth - 1;
    record->rows = 1;
    send_step(record, DRAFT_STEP, STAGED_DRAFT);
    for (int draft = 0; draft < depth; draft++) {
        mtp_input(record, draft);
        attention_mixer(record, MTP, index);
        experts(record, MTP, &gpu->weights.layers[index]);
        scan_head(record, MTP, gpu->weights.mtp_final_norm, 0, true, tiles);
        select_tokens(record, MTP, draft, true, tiles);
    }
    fetch_chosen(record);
}

static void move_history(recorder *record, bool to_slot) {
    const gpu_backend *gpu = record->gpu;
    send_step(record, STEP, STAGED_STEP);
    for (int layer = 0; layer < gpu->shapes.config.layers; layer++) {
        if (gpu->weights.layers[layer].is_attention)
            continue;
        if (to_slot)
            delta_rule(record, layer);
        recorder_launch(record, MODULE_STEP,
                        (device_launch){.kernel = "move_history",
                                        .groups = {gpu->shapes.conv_channels / DELTA_HEAD_SIZE},
                                        .group_size = DELTA_HEAD_SIZE,
                                        ARGUMENTS(SCRATCH(STEP), BUFFER(gpu->rings[layer]),
                                                  BUFFER(gpu->pools[layer]), NUMBER(to_slot))});
    }
}

void record_take_history(recorder *record) {
    move_history(record, false);
}

void record_settle(recorder *record) {
    move_history(record, true);
}
