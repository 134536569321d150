#include "engine/gpu/chunk_launches.h"

#include "engine/gpu/costs.h"

static int expert_tokens(const gpu_backend *gpu, int planes) {
    return gpu->tuning.gemm_row_tiles * TILE_ROWS / planes;
}

// Of one input to a matrix product: an f16, or planes of int8 that have a scale for each group.
static double input_bytes(const gpu_backend *gpu, int planes) {
    return planes == 1 && !gpu->shapes.fast ? 2 : planes * (1 + 4.0 / gpu->shapes.group);
}

// Of one input to the experts' last product, which has those scales even as an f16.
static double swiglu_bytes(const gpu_backend *gpu, int planes) {
    return planes == 1 && !gpu->shapes.fast ? 2 + 4.0 / gpu->shapes.group : input_bytes(gpu, planes);
}

// Of one row of the convolution's inputs. Beside f16 values, the queries and keys are f24.
static double conv_input_bytes(const gpu_shapes *shapes, int planes) {
    int fine_columns = planes == 1 && !shapes->fast ? shapes->conv_channels - shapes->delta_output : 0;
    return 2.0 * planes * shapes->conv_channels + fine_columns;
}

// Of one row of convolve_rows' outputs, which end with each value head's gates.
static double convolved_bytes(const gpu_shapes *shapes) {
    return cost_floats(1, shapes->conv_channels + 4 * shapes->config.value_heads);
}

// The convolution's taps for some channels, and their history if rows from `first` on need it.
static double conv_constant_bytes(const chunk_pass *pass, int first, int channels) {
    return cost_floats(CONV_TAPS + (pass->slot >= 0 && first == 0) * (CONV_TAPS - 1), channels);
}

static int gemm_size(const gpu_backend *gpu) {
    return GEMM_COLUMNS / TILE_COLUMNS / gpu->tuning.gemm_column_tiles * gpu->tuning.lanes;
}

// The geometry and cost of a dense product for the columns [first, end), whose results take `result_bytes`
// each.
static void launch_dense(const chunk_pass *pass, int planes, const packed_matrix *weights, int first, int end,
                         double result_bytes, device_launch launch) {
    const gpu_backend *gpu = pass->record->gpu;
    int depth = weights->depth, columns = end - first;
    int row_tiles =
        tuning_dense_row_tiles(&gpu->tuning, &gpu->shapes.formats, planes == 1 && !gpu->shapes.fast);
    int column_groups = divide_up(columns, GEMM_COLUMNS), bands = divide_up(column_groups, GEMM_BAND);
    launch.groups[0] = divide_up(column_groups, bands);
    int tokens = row_tiles * TILE_ROWS / planes, cores = device_describe(gpu->device)->compute_units;
    if (row_tiles == MOST_ROW_TILES && column_groups * divide_up(pass->rows, tokens / 2) <= cores)
        tokens /= 2; // see DENSE_MAY_HALVE
    launch.groups[1] = divide_up(pass->rows, tokens);
    launch.groups[2] = bands;
    launch.group_size = gemm_size(gpu);
    launch.bytes_moved += cost_columns(weights, first, end) +
                          (double)pass->rows * (input_bytes(gpu, planes) * depth + result_bytes * columns);
    launch.multiply_adds = (double)pass->rows * depth * columns * planes;
    recorder_launch(pass->record, chunk_module(MODULE_GEMM, planes), launch);
}

static void launch_rows(const chunk_pass *pass, device_launch launch) {
    recorder_launch(pass->record, chunk_module(MODULE_ROWS, pass->planes), launch);
}

void chunk_embed(const chunk_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    launch_rows(pass, (device_launch){.kernel = "embed",
                                      .groups = {pass->rows},
                                      .group_size = gpu->shapes.config.hidden / 8,
                                      ARGUMENTS(TABLE(TABLE_CHUNK), BUFFER(gpu->weights.embedding),
                                                BUFFER(gpu->weights.embedding_ranges), SCRATCH(RESIDUAL)),
                                      .bytes_moved = cost_embedding(&gpu->shapes, pass->rows)});
}

void chunk_norm(const chunk_pass *pass, scratch_id residual, device_buffer *weights, bool adds_experts,
                bool also_fine) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    int hidden = shapes->config.hidden;
    double element_bytes = 4 + input_bytes(record->gpu, pass->planes) +
                           also_fine * input_bytes(record->gpu, 2) +
                           adds_experts * (4 + 2 * pass->planes * shapes->chosen_experts);
    launch_rows(pass, (device_launch){
                          .kernel = "norm_rows",
                          .groups = {pass->rows},
                          .group_size = hidden / 8,
                          ARGUMENTS(SCRATCH(residual), SCRATCH(EXPERT_OUTPUTS), SCRATCH(SHARES),
                                    BUFFER(weights), SCRATCH(VALUES), SCRATCH(SCALES), SCRATCH(FINE_VALUES),
                                    SCRATCH(FINE_SCALES), NUMBER(adds_experts), NUMBER(also_fine)),
                          .bytes_moved = cost_floats(1, hidden) + element_bytes * pass->rows * hidden});
}

typedef struct {
    int planes;
    scratch_id values, scales, out;
    int stride; // of the rows of `out`
} projection;

// A launch serves one format, so the columns [first, end) take as many as they have runs of parts.
static void project(const chunk_pass *pass, projection how, const packed_matrix *weights, int first,
                    int end) {
    recorder *record = pass->record;
    bool as_f24 = how.out == QUERIES_KEYS;
    for (int i = 0, next; i < weights->part_count; i = next) {
        weight_format format = weights->parts[i].formats[0];
        for (next = i + 1; next < weights->part_count && weights->parts[next].formats[0] == format;)
            next++;
        int start = weights->parts[i].first_column, from = larger(first, start),
            to = next < weights->part_count ? smaller(end, weights->parts[next].first_column) : end;
        if (from >= to)
            continue;
        size_t offset = weights->parts[i].offset +
                        (size_t)((from - start) / TILE_COLUMNS) *
                            format_tile_bytes(format, weights->depth, record->gpu->shapes.group);
        launch_dense(pass, how.planes, weights, from, to, as_f24 ? 3 : 2 * how.planes,
                     (device_launch){.kernel = "project_rows",
                                     ARGUMENTS(SCRATCH(how.values), SCRATCH(how.scales),
                                               BUFFER(weights->buffer), SCRATCH(how.out), NUMBER(pass->rows),
                                               NUMBER(from), NUMBER(to), NUMBER(how.stride),
                                               NUMBER((int)format), NUMBER((int)offset), NUMBER(as_f24))});
    }
}

void chunk_project(const chunk_pass *pass, const packed_matrix *weights, int first, int columns) {
    int stride = pass->record->gpu->shapes.projected_size;
    project(pass, (projection){pass->planes, VALUES, SCALES, PROJECTED, stride}, weights, first, columns);
}

void chunk_project_finely(const chunk_pass *pass, const packed_matrix *weights, int columns, scratch_id out) {
    int row_words = out == QUERIES_KEYS ? columns / 4 * 3 : columns;
    project(pass, (projection){2, FINE_VALUES, FINE_SCALES, out, row_words}, weights, 0, columns);
}

void chunk_project_out(const chunk_pass *pass, const packed_matrix *weights, scratch_id values,
                       scratch_id residual, bool keeps) {
    recorder *record = pass->record;
    launch_dense(pass, pass->planes, weights, 0, record->gpu->shapes.config.hidden, 8,
                 (device_launch){.kernel = "out_rows",
                                 ARGUMENTS(SCRATCH(values), SCRATCH(values == VALUES ? SCALES : GATED_SCALES),
                                           BUFFER(weights->buffer), SCRATCH(residual), NUMBER(pass->rows),
                                           NUMBER(weights->depth), NUMBER(keeps), NUMBER(weights->formats))});
}

void chunk_quantize_mixed(const chunk_pass *pass, int depth) {
    recorder *record = pass->record;
    launch_rows(pass,
                (device_launch){.kernel = "quantize_rows",
                                .groups = {pass->rows},
                                .group_size = WIDE_GROUP,
                                ARGUMENTS(SCRATCH(MIXED), SCRATCH(VALUES), SCRATCH(SCALES), NUMBER(depth)),
                                .bytes_moved = (2.0 * pass->planes + input_bytes(record->gpu, pass->planes)) *
                                               pass->rows * depth});
}

void chunk_convolve(const chunk_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int rows = pass->rows, channels = gpu->shapes.conv_channels;
    double row_bytes = conv_input_bytes(&gpu->shapes, 2) + convolved_bytes(&gpu->shapes);
    launch_rows(pass,
                (device_launch){.kernel = "convolve_rows",
                                .groups = {divide_up(channels / 8, WIDE_GROUP), divide_up(rows, CONV_ROWS)},
                                .group_size = WIDE_GROUP,
                                ARGUMENTS(SCRATCH(PROJECTED), BUFFER(gpu->weights.layers[layer].constants),
                                          BUFFER(gpu->pools[layer]), SCRATCH(CONVOLVED), NUMBER(pass->slot),
                                          NUMBER(rows)),
                                .bytes_moved = rows * row_bytes + conv_constant_bytes(pass, 0, channels)});
}

void chunk_prepare_blocks(const chunk_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    int rows = pass->rows, blocks = divide_up(rows, DELTA_BLOCK);
    // It reads the convolution's inputs less the values, and each value head's two gates.
    double row_bytes =
        conv_input_bytes(shapes, 1) - 2.0 * shapes->delta_output + cost_lines(4 * shapes->config.value_heads);
    launch_rows(
        pass,
        (device_launch){
            .kernel = "prepare_blocks",
            .groups = {shapes->config.key_heads, blocks},
            .group_size = 2 * DELTA_BLOCK / TILE_COLUMNS * gpu->tuning.lanes,
            ARGUMENTS(SCRATCH(PROJECTED), SCRATCH(QUERIES_KEYS), BUFFER(gpu->weights.layers[layer].constants),
                      BUFFER(gpu->pools[layer]), SCRATCH(DELTA_OPERANDS), NUMBER(pass->slot), NUMBER(rows)),
            .bytes_moved = rows * row_bytes + blocks * (double)shapes->delta_block_bytes +
                           conv_constant_bytes(pass, 0, shapes->conv_channels - shapes->delta_output)});
}

void chunk_delta_rule(const chunk_pass *pass, int layer, int slot, int to_slot, int first, int end) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    double outputs = (double)(end - first) * shapes->delta_output,
           state_bytes = (slot < 0 ? 1 : 2) * cost_floats(shapes->delta_output, DELTA_HEAD_SIZE);
    if (pass->planes == 1)
        launch_rows(
            pass, (device_launch){
                      .kernel = "delta_blocks",
                      .groups = {shapes->delta_output / DELTA_COLUMNS},
                      .group_size = DELTA_HEAD_SIZE / TILE_COLUMNS * gpu->tuning.lanes,
                      ARGUMENTS(SCRATCH(PROJECTED), BUFFER(gpu->weights.layers[layer].constants),
                                SCRATCH(DELTA_OPERANDS), BUFFER(gpu->pools[layer]), SCRATCH(MIXED),
                                NUMBER(slot), NUMBER(to_slot), NUMBER(first), NUMBER(end)),
                      .bytes_moved =
                          state_bytes + 4 * outputs + conv_constant_bytes(pass, first, shapes->delta_output) +
                          (double)shapes->delta_block_bytes * larger(divide_up(end - first, DELTA_BLOCK), 1),
                      .multiply_adds = outputs * (3 * DELTA_HEAD_SIZE + 2 * DELTA_BLOCK)});
    else
        launch_rows(pass, (device_launch){
                              .kernel = "delta_rows",
                              .groups = {shapes->delta_output / DELTA_COLUMNS},
                              .group_size = DELTA_COLUMNS / gpu->tuning.delta_lane_columns * DELTA_KEY_LANES,
                              ARGUMENTS(SCRATCH(CONVOLVED), BUFFER(gpu->pools[layer]), SCRATCH(MIXED),
                                        NUMBER(slot), NUMBER(to_slot), NUMBER(first), NUMBER(end)),
                              .bytes_moved = state_bytes + 4 * outputs +
                                             larger(end - first, 1) * convolved_bytes(shapes),
                              .multiply_adds = outputs * 4 * DELTA_HEAD_SIZE});
}

void chunk_save_history(const chunk_pass *pass, int layer, int to_slot, int rows) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int own_rows = smaller(rows, CONV_TAPS - 1), older_rows = pass->slot < 0 ? 0 : CONV_TAPS - 1 - own_rows;
    launch_rows(pass, (device_launch){
                          .kernel = "save_history",
                          .groups = {gpu->shapes.conv_channels / DELTA_HEAD_SIZE},
                          .group_size = gpu->tuning.lanes,
                          ARGUMENTS(SCRATCH(PROJECTED), SCRATCH(QUERIES_KEYS), BUFFER(gpu->pools[layer]),
                                    NUMBER(pass->slot), NUMBER(to_slot), NUMBER(rows)),
                          .bytes_moved = own_rows * conv_input_bytes(&gpu->shapes, pass->planes) +
                                         cost_floats(older_rows + CONV_TAPS - 1, gpu->shapes.conv_channels)});
}

void chunk_gate(const chunk_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const packed_matrix *in = &layer->in;
    int z = in->part_count - 1;
    launch_dense(
        pass, pass->planes, in, in->parts[z].first_column, gpu->shapes.delta_columns,
        2 * pass->planes + input_bytes(gpu, pass->planes),
        (device_launch){.kernel = "gate_rows",
                        ARGUMENTS(SCRATCH(VALUES), SCRATCH(SCALES), BUFFER(in->buffer), SCRATCH(MIXED),
                                  BUFFER(layer->constants), SCRATCH(GATED_VALUES), SCRATCH(GATED_SCALES),
                                  NUMBER(pass->rows), NUMBER((int)in->parts[z].formats[0]),
                                  NUMBER((int)in->parts[z].offset)),
                        .bytes_moved = cost_floats(1, DELTA_HEAD_SIZE)});
}

void chunk_store_keys_values(const chunk_pass *pass, int layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    recorder_launch(
        record, chunk_module(MODULE_ATTENTION, pass->planes),
        (device_launch){.kernel = "store_keys_values",
                        .groups = {divide_up(2 * pass->rows * gpu->tuning.lanes, WIDE_GROUP),
                                   gpu->shapes.config.kv_heads},
                        .group_size = WIDE_GROUP,
                        ARGUMENTS(TABLE(TABLE_CHUNK), SCRATCH(PROJECTED),
                                  BUFFER(gpu->weights.layers[layer].constants), BUFFER(gpu->pools[layer]),
                                  NUMBER(pass->rows)),
                        .bytes_moved = cost_stored_keys(&gpu->shapes, pass->position,
                                                        pass->position + pass->rows, 2 * pass->planes)});
}

double chunk_attention_multiply_adds(const chunk_pass *pass, int first, int end) {
    return 2.0 * pass->record->gpu->shapes.attention_output * (end - first) *
           (pass->position + (first + end) / 2.0);
}

void chunk_attend(const chunk_pass *pass, int layer, int first, int end) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_shapes *shapes = &gpu->shapes;
    recorder_launch(
        record, chunk_module(MODULE_ATTENTION, pass->planes),
        (device_launch){
            .kernel = "attend_rows",
            .groups = {shapes->config.kv_heads, divide_up(end - first, gpu->tuning.attention_tokens)},
            .group_size = gpu->tuning.attention_sub_groups * gpu->tuning.lanes,
            ARGUMENTS(TABLE(TABLE_CHUNK), SCRATCH(PROJECTED), BUFFER(gpu->weights.layers[layer].constants),
                      BUFFER(gpu->pools[layer]), SCRATCH(VALUES), SCRATCH(SCALES), NUMBER(pass->rows),
                      NUMBER(first), NUMBER(end)),
            .bytes_moved = cost_pages(shapes, pass->position + first, pass->position + end) +
                           (4.0 * pass->planes + input_bytes(gpu, pass->planes)) * (end - first) *
                               shapes->attention_output,
            .multiply_adds = chunk_attention_multiply_adds(pass, first, end)});
}

// The most tiles of pairs that the routing can lead to: each expert may have one that is not full.
static int expert_tiles(const chunk_pass *pass) {
    const gpu_backend *gpu = pass->record->gpu;
    int pairs = pass->rows * gpu->shapes.chosen_experts;
    return smaller(pairs, pairs / expert_tokens(gpu, pass->planes) + gpu->shapes.config.experts + 1);
}

void chunk_route(const chunk_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    launch_rows(pass, (device_launch){.kernel = "route_rows",
                                      .groups = {divide_up(pass->rows * gpu->tuning.lanes, WIDE_GROUP)},
                                      .group_size = WIDE_GROUP,
                                      ARGUMENTS(SCRATCH(ROUTER_LOGITS), SCRATCH(EXPERTS), SCRATCH(SHARES),
                                                SCRATCH(EXPERT_TRACE), SCRATCH(PAIR_COUNTS), SCRATCH(PAIRS),
                                                NUMBER(recorder_forces_experts(record)), NUMBER(pass->rows)),
                                      .bytes_moved = cost_routing(&gpu->shapes, pass->rows, sizeof(float)) +
                                                     cost_pair_lists(&gpu->shapes, pass->rows)});
}

void chunk_list_tiles(const chunk_pass *pass) {
    recorder *record = pass->record;
    int tiles = expert_tiles(pass),
        tile_shift = __builtin_ctz((unsigned)expert_tokens(record->gpu, pass->planes));
    launch_rows(pass, (device_launch){.kernel = "list_tiles",
                                      .groups = {1},
                                      .group_size = LIST_WORK_ITEMS,
                                      ARGUMENTS(SCRATCH(PAIR_COUNTS), SCRATCH(EXPERT_TILES),
                                                NUMBER(pass->rows), NUMBER(tile_shift), NUMBER(tiles)),
                                      .bytes_moved =
                                          (double)sizeof(expert_tile) * tiles +
                                          2 * cost_floats(record->gpu->shapes.config.experts, COUNT_STRIDE)});
}

void chunk_gate_up(const chunk_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int rows = pass->rows, hidden = gpu->shapes.config.hidden, size = gpu->shapes.config.expert_size;
    double pairs = rows * gpu->shapes.chosen_experts;
    recorder_launch(
        record, chunk_module(MODULE_GEMM, pass->planes),
        (device_launch){.kernel = "gate_up_rows",
                        .groups = {2 * size / GEMM_COLUMNS, expert_tiles(pass)},
                        .group_size = gemm_size(gpu),
                        ARGUMENTS(SCRATCH(VALUES), SCRATCH(SCALES), BUFFER(layer->gate_up.buffer),
                                  SCRATCH(EXPERT_TILES), SCRATCH(PAIRS), SCRATCH(SWIGLU_VALUES),
                                  SCRATCH(SWIGLU_SCALES), NUMBER(rows), NUMBER(layer->gate_up.formats)),
                        .bytes_moved = cost_experts(&gpu->shapes, &layer->gate_up, rows) +
                                       input_bytes(gpu, pass->planes) * rows * hidden +
                                       swiglu_bytes(gpu, pass->planes) * pairs * size,
                        .multiply_adds = 2 * pairs * hidden * size * pass->planes});
}

void chunk_down(const chunk_pass *pass, const gpu_layer *layer) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int rows = pass->rows, hidden = gpu->shapes.config.hidden, size = gpu->shapes.config.expert_size;
    double pairs = rows * gpu->shapes.chosen_experts;
    recorder_launch(
        record, chunk_module(MODULE_GEMM, pass->planes),
        (device_launch){.kernel = "down_rows",
                        .groups = {hidden / GEMM_COLUMNS, expert_tiles(pass)},
                        .group_size = gemm_size(gpu),
                        ARGUMENTS(SCRATCH(SWIGLU_VALUES), SCRATCH(SWIGLU_SCALES), BUFFER(layer->down.buffer),
                                  SCRATCH(EXPERT_TILES), SCRATCH(PAIRS), SCRATCH(EXPERT_OUTPUTS),
                                  SCRATCH(SHARES), NUMBER(rows), NUMBER(layer->down.formats)),
                        .bytes_moved =
                            cost_experts(&gpu->shapes, &layer->down, rows) +
                            pairs * (swiglu_bytes(gpu, pass->planes) * size + 2 * pass->planes * hidden),
                        .multiply_adds = pairs * hidden * size * pass->planes});
}

void chunk_join_mtp_inputs(const chunk_pass *pass) {
    recorder *record = pass->record;
    const gpu_weights *weights = &record->gpu->weights;
    const gpu_shapes *shapes = &record->gpu->shapes;
    launch_rows(pass, (device_launch){
                          .kernel = "join_mtp_rows",
                          .groups = {pass->rows},
                          .group_size = shapes->config.hidden / 8,
                          ARGUMENTS(TABLE(TABLE_CHUNK), BUFFER(weights->embedding),
                                    BUFFER(weights->embedding_ranges), SCRATCH(RESIDUAL),
                                    BUFFER(weights->final_norm), BUFFER(weights->mtp_norms), SCRATCH(MIXED)),
                          .bytes_moved = cost_embedding(shapes, pass->rows) +
                                         cost_floats(3 + pass->rows * pass->planes, shapes->config.hidden)});
}
