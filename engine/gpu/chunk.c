// Prefill: the kernels of one chunk, in order. Its lists are recorded afresh, each while the last one runs.
#include "engine/gpu/launches.h"

// A submission should end within 0.2 s, because the GPU also draws the screen and a client may have left.
// The rates are multiply-adds that one compute unit should do in half of that.
static double submission_multiply_adds(const gpu_backend *gpu) {
    double per_unit = gpu->tuning.lanes == 32 ? 1.2e11 : gpu->tuning.matrix_units ? 6e10 : 2e9;
    return per_unit * device_describe(gpu->device)->compute_units;
}

typedef struct {
    recorder *record;
    const prefill_chunk *chunk;
    int slot;   // the state before the chunk, or -1 for none
    int planes; // of activations: two of int8, or in a large chunk one, of f16 or int8
} chunk_pass;

static int gemm_tokens(const gpu_backend *gpu, int planes) {
    return gpu->tuning.gemm_row_tiles * TILE_ROWS / planes;
}

// Of one input to a matrix product.
static int input_bytes(const gpu_backend *gpu, int planes) {
    return planes == 1 && gpu->shapes.fast ? 1 : 2;
}

static int gemm_size(const gpu_backend *gpu) {
    return GEMM_COLUMNS / TILE_COLUMNS / gpu->tuning.gemm_column_tiles * gpu->tuning.lanes;
}

// The geometry and cost of a dense product whose results take `result_bytes` each.
static void launch_dense(recorder *record, int planes, int depth, int columns, int result_bytes,
                         device_launch launch) {
    const gpu_backend *gpu = record->gpu;
    int column_groups = divide_up(columns, GEMM_COLUMNS), bands = divide_up(column_groups, GEMM_BAND);
    launch.groups[0] = divide_up(column_groups, bands);
    launch.groups[1] = divide_up(record->rows, gemm_tokens(gpu, planes));
    launch.groups[2] = bands;
    launch.group_size = gemm_size(gpu);
    launch.bytes_moved = packed_bytes(gpu, depth, columns) +
                         (double)record->rows * (input_bytes(gpu, planes) * depth + result_bytes * columns);
    launch.multiply_adds = (double)record->rows * depth * columns * planes;
    recorder_launch(record, chunk_module(MODULE_GEMM, planes), launch);
}

// PROJECTED gets the columns from `first` on.
static void project(const chunk_pass *pass, device_buffer *weights, int first, int columns) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    launch_dense(record, pass->planes, shapes->config.hidden, columns - first, 2 * pass->planes,
                 (device_launch){.kernel = "project_rows",
                                 ARGUMENTS(SCRATCH(VALUES), SCRATCH(SCALES), BUFFER(weights),
                                           SCRATCH(PROJECTED), NUMBER(record->rows), NUMBER(first),
                                           NUMBER(columns), NUMBER(shapes->projected_size))});
}

// From two planes to f32, whatever the rest of the chunk has.
static void project_finely(recorder *record, device_buffer *weights, int columns, scratch_id out) {
    launch_dense(
        record, 2, record->gpu->shapes.config.hidden, columns, 4,
        (device_launch){.kernel = "project_rows",
                        ARGUMENTS(SCRATCH(FINE_VALUES), SCRATCH(FINE_SCALES), BUFFER(weights), SCRATCH(out),
                                  NUMBER(record->rows), NUMBER(0), NUMBER(columns), NUMBER(columns))});
}

// Where a DeltaNet query and key nearly cancel, the gated norm magnifies their errors beyond what f16 allows.
static bool has_fine_keys(const chunk_pass *pass, const gpu_layer *layer) {
    return pass->planes == 1 && !pass->record->gpu->shapes.fast && !layer->is_attention;
}

static void project_out(const chunk_pass *pass, device_buffer *weights, int depth, scratch_id residual,
                        bool keeps) {
    recorder *record = pass->record;
    launch_dense(
        record, pass->planes, depth, record->gpu->shapes.config.hidden, 8,
        (device_launch){.kernel = "out_rows",
                        ARGUMENTS(SCRATCH(VALUES), SCRATCH(SCALES), BUFFER(weights), SCRATCH(residual),
                                  NUMBER(record->rows), NUMBER(depth), NUMBER(keeps))});
}

static void launch_rows(const chunk_pass *pass, device_launch launch) {
    recorder_launch(pass->record, chunk_module(MODULE_ROWS, pass->planes), launch);
}

static void norm(const chunk_pass *pass, scratch_id residual, device_buffer *weights, bool adds_experts,
                 bool also_fine) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int hidden = shapes->config.hidden;
    launch_rows(pass, (device_launch){
                          .kernel = "norm_rows",
                          .groups = {record->rows},
                          .group_size = hidden / 8,
                          ARGUMENTS(SCRATCH(residual), SCRATCH(EXPERT_OUTPUTS), SCRATCH(SHARES),
                                    BUFFER(weights), SCRATCH(VALUES), SCRATCH(SCALES), SCRATCH(FINE_VALUES),
                                    SCRATCH(FINE_SCALES), NUMBER(adds_experts), NUMBER(also_fine)),
                          .bytes_moved = (double)record->rows * hidden *
                                         (4 + input_bytes(record->gpu, pass->planes) + 2 * also_fine +
                                          adds_experts * (4 + 2 * pass->planes * shapes->chosen_experts))});
}

static void quantize_mixed(const chunk_pass *pass, int depth) {
    recorder *record = pass->record;
    launch_rows(pass,
                (device_launch){.kernel = "quantize_rows",
                                .groups = {record->rows},
                                .group_size = WIDE_GROUP,
                                ARGUMENTS(SCRATCH(MIXED), SCRATCH(VALUES), SCRATCH(SCALES), NUMBER(depth)),
                                .bytes_moved = (2.0 * pass->planes + input_bytes(record->gpu, pass->planes)) *
                                               record->rows * depth});
}

// Takes the state from `slot` through rows [first, end) into `to_slot`. `first` starts a block.
static void delta_rule(const chunk_pass *pass, int layer, int slot, int to_slot, int first, int end) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    double outputs = (double)(end - first) * shapes->delta_output,
           state_bytes = 2.0 * (double)shapes->slot_bytes;
    if (pass->planes == 1)
        launch_rows(pass,
                    (device_launch){
                        .kernel = "delta_blocks",
                        .groups = {shapes->delta_output / DELTA_COLUMNS},
                        .group_size = DELTA_HEAD_SIZE / TILE_COLUMNS * gpu->tuning.lanes,
                        ARGUMENTS(SCRATCH(CONVOLVED), SCRATCH(DELTA_OPERANDS), BUFFER(gpu->pools[layer]),
                                  SCRATCH(MIXED), NUMBER(slot), NUMBER(to_slot), NUMBER(first), NUMBER(end)),
                        .bytes_moved = state_bytes + 4 * outputs +
                                       (double)shapes->delta_block_bytes * (end - first) / DELTA_BLOCK,
                        .multiply_adds = outputs * (3 * DELTA_HEAD_SIZE + 2 * DELTA_BLOCK)});
    else
        launch_rows(
            pass, (device_launch){
                      .kernel = "delta_rows",
                      .groups = {shapes->delta_output / DELTA_COLUMNS},
                      .group_size = DELTA_COLUMNS / gpu->tuning.delta_lane_columns * DELTA_KEY_LANES,
                      ARGUMENTS(SCRATCH(CONVOLVED), BUFFER(gpu->pools[layer]), SCRATCH(MIXED), NUMBER(slot),
                                NUMBER(to_slot), NUMBER(first), NUMBER(end)),
                      .bytes_moved = state_bytes + 4 * outputs + 4.0 * (end - first) * shapes->conv_channels,
                      .multiply_adds = outputs * 4 * DELTA_HEAD_SIZE});
}

static void save_history(const chunk_pass *pass, int layer, int to_slot, int rows) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    launch_rows(
        pass, (device_launch){.kernel = "save_history",
                              .groups = {gpu->shapes.conv_channels / DELTA_HEAD_SIZE},
                              .group_size = gpu->tuning.lanes,
                              ARGUMENTS(SCRATCH(PROJECTED), SCRATCH(QUERIES_KEYS), BUFFER(gpu->pools[layer]),
                                        NUMBER(pass->slot), NUMBER(to_slot), NUMBER(rows))});
}

// A snapshot branches off at the start of its block, so it changes no bit of the rows after it.
static void delta_rule_with_snapshots(const chunk_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const prefill_chunk *chunk = pass->chunk;
    int rows = record->rows, blocks = divide_up(rows, DELTA_BLOCK), slot = pass->slot, done = 0;
    if (pass->planes == 1)
        launch_rows(pass, (device_launch){
                              .kernel = "prepare_blocks",
                              .groups = {gpu->shapes.config.key_heads, blocks},
                              .group_size = 2 * DELTA_BLOCK / TILE_COLUMNS * gpu->tuning.lanes,
                              ARGUMENTS(SCRATCH(CONVOLVED), SCRATCH(DELTA_OPERANDS), NUMBER(rows)),
                              .bytes_moved = (double)gpu->shapes.delta_block_bytes * blocks +
                                             4.0 * rows * gpu->shapes.config.key_heads * DELTA_HEAD_SIZE});
    for (int i = 0; i < chunk->snapshot_count; i++) {
        int block_start = chunk->snapshots[i].rows / DELTA_BLOCK * DELTA_BLOCK;
        if (block_start > done) {
            delta_rule(pass, layer, slot, chunk->to_slot, done, block_start);
            slot = chunk->to_slot;
            done = block_start;
        }
        delta_rule(pass, layer, slot, chunk->snapshots[i].slot, done, chunk->snapshots[i].rows);
        save_history(pass, layer, chunk->snapshots[i].slot, chunk->snapshots[i].rows);
    }
    delta_rule(pass, layer, slot, chunk->to_slot, done, rows);
    save_history(pass, layer, chunk->to_slot, rows);
}

static void delta_mixer(const chunk_pass *pass, int index) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    const gpu_layer *layer = &gpu->weights.layers[index];
    int rows = record->rows, slot = pass->slot;
    int fine_columns = has_fine_keys(pass, layer) ? shapes->conv_channels - shapes->delta_output : 0;
    if (fine_columns)
        project_finely(record, layer->in, fine_columns, QUERIES_KEYS);
    project(pass, layer->in, fine_columns, shapes->delta_columns);
    launch_rows(pass,
                (device_launch){
                    .kernel = "convolve_rows",
                    .groups = {divide_up(shapes->conv_channels / 8, WIDE_GROUP), divide_up(rows, CONV_ROWS)},
                    .group_size = WIDE_GROUP,
                    ARGUMENTS(SCRATCH(PROJECTED), SCRATCH(QUERIES_KEYS), BUFFER(layer->constants),
                              BUFFER(gpu->pools[index]), SCRATCH(CONVOLVED), NUMBER(slot), NUMBER(rows)),
                    .bytes_moved = rows * (4.0 * pass->planes * shapes->conv_channels + 2 * fine_columns)});
    delta_rule_with_snapshots(pass, index);
    launch_rows(pass, (device_launch){.kernel = "gated_norm_rows",
                                      .groups = {rows},
                                      .group_size = WIDE_GROUP,
                                      ARGUMENTS(SCRATCH(MIXED), SCRATCH(PROJECTED), BUFFER(layer->constants),
                                                SCRATCH(VALUES), SCRATCH(SCALES)),
                                      .bytes_moved = (4.0 * pass->planes + input_bytes(gpu, pass->planes)) *
                                                     rows * shapes->delta_output});
    project_out(pass, layer->out, shapes->delta_output, RESIDUAL, true);
}

static void attention_mixer(const chunk_pass *pass, int index) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    const gpu_layer *layer = &gpu->weights.layers[index];
    module_id module = chunk_module(MODULE_ATTENTION, pass->planes);
    project(pass, layer->in, 0, shapes->attention_columns);
    record_keys_values(record, module, STEP, PROJECTED, index);
    // Late in a long context, one layer's attention is several submissions.
    double per_key = 2.0 * shapes->attention_output,
           all = per_key * record->rows * (record->position + record->rows / 2.0);
    int part_rows =
        divide_up(divide_up(record->rows, (int)(all / record->most_multiply_adds) + 1), STEP_ROWS) *
        STEP_ROWS;
    for (int first = 0; first < record->rows; first += part_rows) {
        int rows = smaller(part_rows, record->rows - first), positions = record->position + first + rows;
        recorder_launch(
            record, module,
            (device_launch){
                .kernel = "attend_rows",
                .groups = {shapes->config.kv_heads, divide_up(rows, gpu->tuning.attention_tokens)},
                .group_size = gpu->tuning.attention_sub_groups * gpu->tuning.lanes,
                ARGUMENTS(SCRATCH(STEP), SCRATCH(PROJECTED), BUFFER(layer->constants), SCRATCH(PAGE_TABLE),
                          BUFFER(gpu->pools[index]), SCRATCH(MIXED), NUMBER(first), NUMBER(first + rows)),
                .bytes_moved = attended_bytes(shapes, positions - rows, positions) +
                               6.0 * pass->planes * rows * shapes->attention_output,
                .multiply_adds = per_key * rows * (positions - rows / 2.0)});
    }
    quantize_mixed(pass, shapes->attention_output);
    project_out(pass, layer->out, shapes->attention_output, RESIDUAL, true);
}

// Leaves each pair's output in EXPERT_OUTPUTS; the next norm adds them up.
static void experts(const chunk_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    int rows = record->rows, planes = pass->planes, hidden = shapes->config.hidden,
        size = shapes->config.expert_size;
    int pairs = rows * shapes->chosen_experts, tile_pairs = gemm_tokens(gpu, planes);
    int tiles = smaller(pairs, pairs / tile_pairs + shapes->config.experts + 1);
    double distinct = 1 + expected_experts(&shapes->config, rows),
           per_matrix = (double)pairs * hidden * size * planes;
    // A flipped expert costs more than any rounding, so the router always gets both planes.
    norm(pass, RESIDUAL, layer->moe_norm, false, true);
    project_finely(record, layer->router, shapes->router_columns, ROUTER_LOGITS);
    launch_rows(pass, (device_launch){.kernel = "route_rows",
                                      .groups = {divide_up(rows * gpu->tuning.lanes, WIDE_GROUP)},
                                      .group_size = WIDE_GROUP,
                                      ARGUMENTS(SCRATCH(ROUTER_LOGITS), SCRATCH(EXPERTS), SCRATCH(SHARES),
                                                SCRATCH(EXPERT_TRACE), SCRATCH(PAIR_COUNTS), SCRATCH(PAIRS),
                                                NUMBER(is_forced(record)), NUMBER(rows)),
                                      .bytes_moved = 4.0 * rows * shapes->router_columns});
    launch_rows(pass, (device_launch){.kernel = "list_tiles",
                                      .groups = {1},
                                      .group_size = LIST_WORK_ITEMS,
                                      ARGUMENTS(SCRATCH(PAIR_COUNTS), SCRATCH(EXPERT_TILES), NUMBER(rows),
                                                NUMBER(__builtin_ctz((unsigned)tile_pairs)), NUMBER(tiles)),
                                      .bytes_moved = (double)sizeof(expert_tile) * tiles});
    recorder_launch(
        record, chunk_module(MODULE_GEMM, planes),
        (device_launch){
            .kernel = "gate_up_rows",
            .groups = {2 * size / GEMM_COLUMNS, tiles},
            .group_size = gemm_size(gpu),
            ARGUMENTS(SCRATCH(VALUES), SCRATCH(SCALES), BUFFER(layer->gate_up), SCRATCH(EXPERT_TILES),
                      SCRATCH(PAIRS), SCRATCH(SWIGLU_VALUES), SCRATCH(SWIGLU_SCALES), NUMBER(rows)),
            .bytes_moved = distinct * packed_bytes(gpu, hidden, 2 * size) +
                           input_bytes(gpu, planes) * ((double)rows * hidden + (double)pairs * size),
            .multiply_adds = 2 * per_matrix});
    recorder_launch(record, chunk_module(MODULE_GEMM, planes),
                    (device_launch){.kernel = "down_rows",
                                    .groups = {hidden / GEMM_COLUMNS, tiles},
                                    .group_size = gemm_size(gpu),
                                    ARGUMENTS(SCRATCH(SWIGLU_VALUES), SCRATCH(SWIGLU_SCALES),
                                              BUFFER(layer->down), SCRATCH(EXPERT_TILES), SCRATCH(PAIRS),
                                              SCRATCH(EXPERT_OUTPUTS), SCRATCH(SHARES), NUMBER(rows)),
                                    .bytes_moved = distinct * packed_bytes(gpu, size, hidden) +
                                                   (double)pairs * (input_bytes(gpu, planes) * size +
                                                                    2 * planes * hidden),
                                    .multiply_adds = per_matrix});
}

// Over a prompt, the MTP head needs only to fill its pages.
static void mtp_keys_values(const chunk_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const model_config *config = &gpu->shapes.config;
    const gpu_layer *layer = &gpu->weights.layers[config->layers];
    record_mtp_input(record, chunk_module(MODULE_ROWS, pass->planes), (mtp_source){STEP, TOKENS, 1, false});
    quantize_mixed(pass, 2 * config->hidden);
    project_out(pass, gpu->weights.mtp_fc, 2 * config->hidden, DRAFT_RESIDUAL, false);
    norm(pass, DRAFT_RESIDUAL, layer->mixer_norm, false, false);
    project(pass, layer->in, 0, 2 * config->kv_heads * HEAD_SIZE);
    record_keys_values(record, chunk_module(MODULE_ATTENTION, pass->planes), STEP, PROJECTED, config->layers);
}

static void record_chunk(const chunk_pass *pass) {
    recorder *record = pass->record;
    const gpu_weights *weights = &record->gpu->weights;
    int layers = record->gpu->shapes.config.layers;
    // A chunk that was cancelled may have left counts behind.
    recorder_copy(record, record->gpu->scratch[PAIR_COUNTS], 0, NULL, 0,
                  scratch_bytes(&record->gpu->shapes, PAIR_COUNTS));
    record_embedding(record, chunk_module(MODULE_ROWS, pass->planes), TOKENS);
    norm(pass, RESIDUAL, weights->layers[0].mixer_norm, false, has_fine_keys(pass, &weights->layers[0]));
    for (int index = 0; record->ok && index < layers; index++) {
        recorder_before_layer(record, index);
        if (weights->layers[index].is_attention)
            attention_mixer(pass, index);
        else
            delta_mixer(pass, index);
        experts(pass, &weights->layers[index]);
        const gpu_layer *next = &weights->layers[index + 1];
        if (index + 1 < layers)
            norm(pass, RESIDUAL, next->mixer_norm, true, has_fine_keys(pass, next));
        else
            norm(pass, RESIDUAL, weights->final_norm, true, false);
        recorder_after_layer(record, index);
        if (index == 0)
            recorder_submit(record); // the device should not wait for the rest to be recorded
    }
    if (record->gpu->shapes.with_mtp)
        mtp_keys_values(pass);
}

bool gpu_prefill(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    step_state step = {.position = at->length, .repetition_penalty = 1};
    gpu->has_logits = false;
    if (!gpu_settle(gpu, error) || !gpu_use_pages(gpu, at, chunk->rows, error) ||
        !device_write(gpu->scratch[STEP], 0, &step, sizeof step, error) ||
        !device_write(gpu->scratch[TOKENS], 0, chunk->tokens,
                      (size_t)(chunk->rows + 1) * sizeof *chunk->tokens, error))
        return false;
    recorder record = recorder_start(gpu, at->length, chunk->rows, error);
    record.trace = chunk->trace;
    record.keep_going = chunk->keep_going;
    record.user = chunk->user;
    record.most_multiply_adds = submission_multiply_adds(gpu);
    record_chunk(&(chunk_pass){.record = &record,
                               .chunk = chunk,
                               .slot = at->length ? at->slot : -1,
                               .planes = !gpu->shapes.exact && chunk->rows > EXACT_CHUNK_ROWS ? 1 : 2});
    return recorder_finish(&record);
}
