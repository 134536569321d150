#include "engine/gpu/step_launches.h"

#include "engine/gpu/costs.h"

int step_attention_splits(const gpu_backend *gpu, const step_batch *batch) {
    int last = 0;
    for (int row = 0; row < batch->rows; row++)
        last = larger(last, batch->table->inputs[row].position + larger(batch->depth - 1, 0));
    if (last >= gpu->tuning.short_context)
        return gpu->tuning.attention_splits;
    // A split with no page ends at once, but each row multiplies the work-groups to be dispatched.
    int pages = divide_up(gpu->tuning.short_context, PAGE_KEYS);
    for (int halvings = 0; batch->rows > 1 && halvings < 2 && last < pages / 2 * PAGE_KEYS; halvings++)
        pages /= 2;
    return smaller(gpu->tuning.attention_splits, pages);
}

void step_embed(const step_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    recorder_launch(record, MODULE_BATCH,
                    (device_launch){.kernel = "embed",
                                    .groups = {pass->batch->rows},
                                    .group_size = gpu->shapes.config.hidden / 8,
                                    ARGUMENTS(TABLE(pass->batch->id), BUFFER(gpu->weights.embedding),
                                              BUFFER(gpu->weights.embedding_ranges), SCRATCH(pass->residual)),
                                    .bytes_moved = cost_embedding(&gpu->shapes, pass->batch->rows)});
}

void step_delta_rule(const step_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const step_batch *batch = pass->batch;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "delta_step",
                        .groups = {gpu->shapes.delta_output / DELTA_COLUMNS, batch->spans},
                        .group_size = DELTA_COLUMNS / gpu->tuning.delta_lane_columns * DELTA_KEY_LANES,
                        ARGUMENTS(TABLE(batch->id), SCRATCH(STEP_PROJECTED), BUFFER(gpu->rings[layer]),
                                  BUFFER(gpu->weights.layers[layer].constants), BUFFER(gpu->pools[layer]),
                                  SCRATCH(STEP_MIXED)),
                        .bytes_moved =
                            cost_convolution(&gpu->shapes, batch->rows, batch->spans) +
                            cost_delta_rule(&gpu->shapes, gpu->tuning.state_lag, batch->rows, batch->spans)});
}

void step_settle_history(const step_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){
            .kernel = "settle_history",
            .groups = {gpu->shapes.conv_channels / DELTA_HEAD_SIZE, pass->batch->spans},
            .group_size = gpu->tuning.lanes,
            ARGUMENTS(TABLE(pass->batch->id), BUFFER(gpu->rings[layer]), BUFFER(gpu->pools[layer])),
            .bytes_moved = 2 * cost_floats(pass->batch->spans * (CONV_TAPS - 1), gpu->shapes.conv_channels)});
}

void step_store_keys_values(const step_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int rows = pass->batch->rows;
    recorder_launch(
        record, MODULE_STEP_ATTENTION,
        (device_launch){
            .kernel = "store_keys_values",
            .groups = {divide_up(2 * rows * gpu->tuning.lanes, WIDE_GROUP), gpu->shapes.config.kv_heads},
            .group_size = WIDE_GROUP,
            ARGUMENTS(TABLE(pass->batch->id), SCRATCH(STEP_PROJECTED),
                      BUFFER(gpu->weights.layers[layer].constants), BUFFER(gpu->pools[layer]), NUMBER(rows)),
            .bytes_moved = cost_step_keys(&gpu->shapes, pass->batch->table, rows)});
}

void step_attend(const step_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const step_batch *batch = pass->batch;
    int splits = step_attention_splits(gpu, batch);
    attention_cost cost =
        cost_step_attention(&gpu->shapes, gpu->tuning.attention_splits, batch->table, batch->rows);
    recorder_launch(
        record, MODULE_STEP_ATTENTION,
        (device_launch){.kernel = batch->rows == batch->spans ? "attend_step_1" : "attend_step_4",
                        .groups = {batch->rows, gpu->shapes.config.kv_heads, splits},
                        .group_size = gpu->tuning.split_sub_groups * gpu->tuning.lanes,
                        ARGUMENTS(TABLE(batch->id), SCRATCH(STEP_PROJECTED),
                                  BUFFER(gpu->weights.layers[layer].constants), BUFFER(gpu->pools[layer]),
                                  SCRATCH(SPLIT_SUMS), SCRATCH(SPLIT_WEIGHTS)),
                        .bytes_moved = cost.page_bytes + cost.row_bytes + cost.split_bytes,
                        .multiply_adds = cost.multiply_adds});
}

void step_merge_splits(const step_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const step_batch *batch = pass->batch;
    attention_cost cost =
        cost_step_attention(&gpu->shapes, gpu->tuning.attention_splits, batch->table, batch->rows);
    recorder_launch(
        record, MODULE_STEP_ATTENTION,
        (device_launch){.kernel = "merge_splits",
                        .groups = {HEAD_SIZE / MERGE_DIMENSIONS, gpu->shapes.config.query_heads, batch->rows},
                        .group_size = WIDE_GROUP,
                        ARGUMENTS(TABLE(batch->id), SCRATCH(STEP_PROJECTED), SCRATCH(SPLIT_SUMS),
                                  SCRATCH(SPLIT_WEIGHTS), SCRATCH(STEP_MIXED)),
                        .bytes_moved =
                            cost.split_bytes + 2 * cost_floats(batch->rows, gpu->shapes.attention_output)});
}

void step_join_mtp_inputs(const step_pass *pass, int draft) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_weights *weights = &gpu->weights;
    int rows = pass->batch->rows, hidden = gpu->shapes.config.hidden;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "join_mtp_step",
                        .groups = {rows},
                        .group_size = hidden / 8,
                        ARGUMENTS(TABLE(pass->batch->id), SCRATCH(RESULTS), BUFFER(weights->embedding),
                                  BUFFER(weights->embedding_ranges),
                                  SCRATCH(draft ? DRAFT_RESIDUAL : STEP_RESIDUAL),
                                  BUFFER(draft ? weights->mtp_final_norm : weights->final_norm),
                                  BUFFER(weights->mtp_norms), SCRATCH(STEP_OPERANDS), NUMBER(draft)),
                        .bytes_moved = cost_embedding(&gpu->shapes, rows) + cost_floats(3, hidden) +
                                       cost_staging(&gpu->shapes, rows, 2 * hidden)});
}

void step_mtp_fc(const step_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int rows = pass->batch->rows, hidden = gpu->shapes.config.hidden;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "mtp_fc_step",
                        .groups = {hidden / TILE_COLUMNS},
                        .group_size = shapes_gemv_work_items(2 * hidden, 1, gpu->tuning.lanes),
                        ARGUMENTS(SCRATCH(STEP_OPERANDS), BUFFER(gpu->weights.mtp_fc.buffer),
                                  SCRATCH(pass->residual), NUMBER(rows), NUMBER(gpu->weights.mtp_fc.formats)),
                        .bytes_moved = cost_batch_product(&gpu->shapes, &gpu->weights.mtp_fc, rows, hidden)});
}

void single_project(const step_pass *pass, const gpu_layer *layer, int columns) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int hidden = gpu->shapes.config.hidden;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "project_step",
                        .groups = {columns / TILE_COLUMNS / GEMV_TILES},
                        .group_size = gpu_norm_work_items(gpu),
                        ARGUMENTS(SCRATCH(pass->residual), BUFFER(layer->mixer_norm),
                                  BUFFER(layer->in.buffer), SCRATCH(STEP_PROJECTED), SCRATCH(ROUTER_SUMS),
                                  NUMBER(layer->in.formats), NUMBER(layer->in.splits)),
                        .bytes_moved =
                            cost_columns(&layer->in, 0, columns) + cost_floats(1, 2 * hidden + columns)});
}

void single_project_out(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    int hidden = shapes->config.hidden, depth = layer->out.depth;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = layer->is_attention ? "attention_out_step" : "delta_out_step",
                        .groups = {hidden / TILE_COLUMNS},
                        .group_size = shapes_gemv_work_items(depth, 1, gpu->tuning.lanes),
                        ARGUMENTS(SCRATCH(STEP_MIXED), BUFFER(layer->out.buffer), SCRATCH(pass->residual),
                                  BUFFER(layer->moe_norm), BUFFER(layer->router.buffer), SCRATCH(ROUTER_SUMS),
                                  NUMBER(layer->out.formats), NUMBER(layer->router.formats)),
                        .bytes_moved = cost_matrix(&layer->out) + cost_router(shapes, &layer->router, 1) +
                                       cost_floats(layer->is_attention ? 1 : 2, depth) +
                                       cost_floats(1, hidden)});
}

void single_gate_up(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    int hidden = shapes->config.hidden, size = shapes->config.expert_size;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "gate_up_step",
                        .groups = {shapes->chosen_experts, size / TILE_COLUMNS},
                        .group_size = gpu_norm_work_items(gpu),
                        ARGUMENTS(SCRATCH(pass->residual), BUFFER(layer->moe_norm), SCRATCH(ROUTER_SUMS),
                                  BUFFER(layer->gate_up.buffer), SCRATCH(STEP_SWIGLU), SCRATCH(STEP_EXPERTS),
                                  SCRATCH(STEP_SHARES), SCRATCH(EXPERT_TRACE),
                                  NUMBER(recorder_forces_experts(record)), NUMBER(layer->gate_up.formats)),
                        .bytes_moved = cost_experts(shapes, &layer->gate_up, 1) + cost_floats(2, hidden) +
                                       cost_floats(shapes->chosen_experts, size)});
}

void single_down(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    int hidden = shapes->config.hidden, size = shapes->config.expert_size;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){.kernel = "down_step",
                        .groups = {hidden / TILE_COLUMNS},
                        .group_size = shapes_gemv_work_items(size, shapes->chosen_experts, gpu->tuning.lanes),
                        ARGUMENTS(SCRATCH(STEP_SWIGLU), SCRATCH(STEP_EXPERTS), SCRATCH(STEP_SHARES),
                                  BUFFER(layer->down.buffer), SCRATCH(pass->residual),
                                  NUMBER(layer->down.formats)),
                        .bytes_moved = cost_experts(shapes, &layer->down, 1) + cost_floats(2, hidden) +
                                       cost_floats(shapes->chosen_experts, size)});
}

void batch_norm(const step_pass *pass, device_buffer *norm, bool adds_experts) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int rows = pass->batch->rows, hidden = shapes->config.hidden;
    int rows_moved = 1 + rows * (adds_experts ? 2 + shapes->chosen_experts : 1);
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "norm_batch",
                        .groups = {rows},
                        .group_size = gpu_norm_work_items(record->gpu),
                        ARGUMENTS(SCRATCH(pass->residual), SCRATCH(STEP_EXPERT_OUTPUTS), SCRATCH(STEP_SHARES),
                                  BUFFER(norm), SCRATCH(STEP_OPERANDS), SCRATCH(INVERSE_RMS),
                                  SCRATCH(ROUTER_SUMS), SCRATCH(EXPERT_ROWS), NUMBER(adds_experts)),
                        .bytes_moved = cost_floats(rows_moved, hidden) + cost_staging(shapes, rows, hidden) +
                                       cost_floats(rows, 2 * shapes->router_columns)});
}

void batch_project(const step_pass *pass, const gpu_layer *layer, int columns) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int rows = pass->batch->rows;
    recorder_launch(record, MODULE_BATCH,
                    (device_launch){.kernel = "project_batch",
                                    .groups = {columns / TILE_COLUMNS / GEMV_TILES},
                                    .group_size = gpu_norm_work_items(record->gpu),
                                    ARGUMENTS(SCRATCH(STEP_OPERANDS), SCRATCH(INVERSE_RMS),
                                              BUFFER(layer->in.buffer), SCRATCH(STEP_PROJECTED), NUMBER(rows),
                                              NUMBER(layer->in.formats), NUMBER(layer->in.splits)),
                                    .bytes_moved = cost_batch_product(shapes, &layer->in, rows, columns)});
}

void batch_convolve(const step_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const step_batch *batch = pass->batch;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "convolve_batch",
                        .groups = {batch->rows, divide_up(gpu->shapes.conv_channels / 8, WIDE_GROUP)},
                        .group_size = WIDE_GROUP,
                        ARGUMENTS(TABLE(batch->id), SCRATCH(STEP_PROJECTED), BUFFER(gpu->rings[layer]),
                                  BUFFER(gpu->weights.layers[layer].constants), BUFFER(gpu->pools[layer])),
                        .bytes_moved = cost_convolution(&gpu->shapes, batch->rows, batch->spans)});
}

void batch_delta_rule(const step_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    int rows = pass->batch->rows, spans = pass->batch->spans;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "delta_batch",
                        .groups = {shapes->config.value_heads, spans},
                        .group_size =
                            DELTA_HEAD_SIZE / tuning_batch_lane_columns(&gpu->tuning) * DELTA_KEY_LANES,
                        ARGUMENTS(TABLE(pass->batch->id), SCRATCH(STEP_PROJECTED), BUFFER(gpu->rings[layer]),
                                  BUFFER(gpu->weights.layers[layer].constants), BUFFER(gpu->pools[layer]),
                                  SCRATCH(STEP_MIXED), SCRATCH(STEP_OPERANDS)),
                        .bytes_moved = cost_floats(rows, shapes->conv_channels) +
                                       cost_delta_rule(shapes, gpu->tuning.state_lag, rows, spans) +
                                       cost_staging(shapes, rows, shapes->delta_output)});
}

void batch_stage_mixed(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int rows = pass->batch->rows, depth = layer->out.depth;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "stage_mixed",
                        .groups = {rows, divide_up(depth / 8, WIDE_GROUP)},
                        .group_size = WIDE_GROUP,
                        ARGUMENTS(SCRATCH(STEP_MIXED), SCRATCH(STEP_OPERANDS), NUMBER(layer->is_attention)),
                        .bytes_moved = cost_floats(rows * (layer->is_attention ? 1 : 2), depth) +
                                       cost_staging(shapes, rows, depth)});
}

void batch_project_out(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int rows = pass->batch->rows, hidden = shapes->config.hidden, depth = layer->out.depth;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = layer->is_attention ? "attention_out_batch" : "delta_out_batch",
                        .groups = {hidden / TILE_COLUMNS},
                        .group_size = shapes_gemv_work_items(depth, 1, record->gpu->tuning.lanes),
                        ARGUMENTS(SCRATCH(STEP_OPERANDS), BUFFER(layer->out.buffer), SCRATCH(pass->residual),
                                  BUFFER(layer->moe_norm), BUFFER(layer->router.buffer), SCRATCH(ROUTER_SUMS),
                                  NUMBER(rows), NUMBER(layer->out.formats), NUMBER(layer->router.formats)),
                        .bytes_moved = cost_batch_product(shapes, &layer->out, rows, hidden) +
                                       cost_router(shapes, &layer->router, rows)});
}

void batch_route(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int rows = pass->batch->rows, hidden = shapes->config.hidden;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "route_batch",
                        .groups = {rows},
                        .group_size = gpu_norm_work_items(record->gpu),
                        ARGUMENTS(SCRATCH(pass->residual), BUFFER(layer->moe_norm), SCRATCH(ROUTER_SUMS),
                                  SCRATCH(STEP_OPERANDS), SCRATCH(INVERSE_RMS), SCRATCH(STEP_EXPERTS),
                                  SCRATCH(STEP_SHARES), SCRATCH(EXPERT_ROWS), SCRATCH(STEP_PAIRS),
                                  SCRATCH(EXPERT_TRACE), NUMBER(recorder_forces_experts(record))),
                        .bytes_moved = cost_floats(rows + 1, hidden) + cost_staging(shapes, rows, hidden) +
                                       cost_routing(shapes, rows, sizeof(int64_t))});
}

void batch_gate_up(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int rows = pass->batch->rows, pairs = rows * shapes->chosen_experts;
    int hidden = shapes->config.hidden, size = shapes->config.expert_size;
    recorder_launch(
        record, MODULE_BATCH,
        (device_launch){.kernel = "gate_up_batch",
                        .groups = {size / TILE_COLUMNS, pairs},
                        .group_size = gpu_norm_work_items(record->gpu),
                        ARGUMENTS(SCRATCH(STEP_OPERANDS), SCRATCH(INVERSE_RMS), SCRATCH(STEP_EXPERTS),
                                  SCRATCH(EXPERT_ROWS), SCRATCH(STEP_PAIRS), BUFFER(layer->gate_up.buffer),
                                  SCRATCH(STEP_SWIGLU), NUMBER(layer->gate_up.formats)),
                        .bytes_moved = cost_experts(shapes, &layer->gate_up, rows) +
                                       cost_operands(shapes, rows, hidden) + cost_floats(pairs, size)});
}

void batch_down(const step_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int rows = pass->batch->rows, pairs = rows * shapes->chosen_experts;
    int hidden = shapes->config.hidden, size = shapes->config.expert_size;
    recorder_launch(
        record, MODULE_STEP,
        (device_launch){
            .kernel = "down_batch",
            .groups = {hidden / TILE_COLUMNS / DOWN_GROUP_TILES, pairs},
            .group_size = shapes_gemv_work_items(size, DOWN_GROUP_TILES, record->gpu->tuning.lanes),
            ARGUMENTS(SCRATCH(STEP_SWIGLU), SCRATCH(STEP_EXPERTS), SCRATCH(EXPERT_ROWS), SCRATCH(STEP_PAIRS),
                      BUFFER(layer->down.buffer), SCRATCH(STEP_EXPERT_OUTPUTS), NUMBER(layer->down.formats)),
            .bytes_moved = cost_experts(shapes, &layer->down, rows) + cost_floats(pairs, size + hidden)});
}
