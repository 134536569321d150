// The vision tower on a device: the launches of kernels/vision/, in the order of engine/cpu/vision.c. Like a
// chunk, a picture is walked once for each submission, which keeps a window of its launches.
#include "engine/gpu/recorder.h"

// A range of tiles of 16 patches, or in the merger, of 16 tokens.
typedef struct {
    int first, end;
} tile_range;

static int patch_tiles(const gpu_backend *gpu) {
    return vision_patch_tiles(gpu->picture.tokens);
}

// The range from `first` on: whole work-groups, as many as one submission may take, and at least one.
static tile_range range_from(const gpu_backend *gpu, int first, int tiles, int group_tiles,
                             double tile_multiply_adds) {
    double most = gpu->chunk.most_multiply_adds / tile_multiply_adds;
    int count = most >= tiles ? tiles : larger((int)most / group_tiles, 1) * group_tiles;
    return (tile_range){first, smaller(first + count, tiles)};
}

static void launch_cut(recorder *record) {
    const gpu_backend *gpu = record->gpu;
    const vision_config *config = &gpu->shapes.vision.config;
    int tokens = gpu->picture.tokens, across = gpu->picture.across, side = config->position_side;
    // Along each axis a patch reads two entries of the table, and the last patch one.
    double entries = smaller(side, 4 * across - 1) * smaller(side, 4 * (tokens / across) - 1);
    double patches = patch_tiles(gpu) * TILE_COLUMNS;
    recorder_launch(
        record, MODULE_VISION,
        (device_launch){.kernel = "cut_patches",
                        .groups = {patch_tiles(gpu)},
                        .group_size = PATCH_SUB_GROUPS * gpu->tuning.lanes,
                        ARGUMENTS(SCRATCH(PICTURE_BYTES), BUFFER(gpu->tower.positions), SCRATCH(PATCH_INNER),
                                  SCRATCH(PATCH_RESIDUAL), NUMBER(tokens), NUMBER(across)),
                        .bytes_moved = (TOKEN_PATCHES * tokens + 2 * patches) * PATCH_VALUES +
                                       4 * (entries + patches) * config->width});
}

static void launch_norm(recorder *record, device_buffer *norm) {
    const gpu_backend *gpu = record->gpu;
    const vision_shapes *shapes = &gpu->shapes.vision;
    double patches = patch_tiles(gpu) * TILE_COLUMNS;
    recorder_launch(record, MODULE_VISION,
                    (device_launch){.kernel = "norm_patches",
                                    .groups = {patch_tiles(gpu)},
                                    .group_size = PATCH_SUB_GROUPS * gpu->tuning.lanes,
                                    ARGUMENTS(SCRATCH(PATCH_RESIDUAL), BUFFER(norm), SCRATCH(PATCH_INPUTS)),
                                    .bytes_moved = (4 * patches + 8) * shapes->config.width +
                                                   2 * patches * shapes->padded_width});
}

// `own` has the kernel's name, the arguments that follow those of every product, and the bytes of output that
// it moves for each patch. Its groups[0] may divide the layer into several products.
static void launch_product(recorder *record, const gpu_linear *layer, scratch_id inputs, int tiles,
                           device_launch own) {
    const gpu_backend *gpu = record->gpu;
    const gpu_tuning *tuning = &gpu->tuning;
    int group_tiles = tuning->vision_sub_groups * tuning->vision_column_tiles;
    const vision_shapes *shapes = &gpu->shapes.vision;
    int group_channels = // PRODUCT_ROW_TILES in kernels/vision/products.cl
        smaller(tuning->vision_row_tiles * TILE_ROWS, smaller(shapes->config.width, shapes->padded_mlp));
    int parts = larger(own.groups[0], 1);
    double weights = (double)layer->channels * layer->depth;
    for (tile_range range = {0}; range.end < tiles;) {
        range = range_from(gpu, range.end, tiles, group_tiles, weights * TILE_COLUMNS);
        double patches = (range.end - range.first) * TILE_COLUMNS;
        device_launch launch = {.kernel = own.kernel,
                                .groups = {parts * divide_up(layer->channels / parts, group_channels),
                                           divide_up(range.end - range.first, group_tiles)},
                                .group_size = tuning->vision_sub_groups * tuning->lanes,
                                ARGUMENTS(BUFFER(layer->weights), BUFFER(layer->ranges), SCRATCH(inputs),
                                          NUMBER(range.first), NUMBER(range.end)),
                                .bytes_moved = weights * layer->weight_bytes + 8.0 * layer->channels +
                                               patches * (2.0 * layer->depth + own.bytes_moved),
                                .multiply_adds = weights * patches};
        for (int i = 0; i < own.argument_count; i++)
            launch.arguments[launch.argument_count++] = own.arguments[i];
        recorder_launch(record, MODULE_VISION, launch);
    }
}

static void launch_embed(recorder *record, const gpu_linear *layer) {
    launch_product(record, layer, PATCH_INNER, patch_tiles(record->gpu),
                   (device_launch){.kernel = "embed_patches",
                                   ARGUMENTS(SCRATCH(PATCH_RESIDUAL)),
                                   .bytes_moved = 8.0 * layer->channels});
}

static void launch_project(recorder *record, const gpu_linear *layer) {
    const gpu_backend *gpu = record->gpu;
    const vision_shapes *shapes = &gpu->shapes.vision;
    launch_product(record, layer, PATCH_INPUTS, patch_tiles(gpu),
                   (device_launch){.kernel = "project_patches",
                                   .groups = {3},
                                   ARGUMENTS(SCRATCH(PATCH_QUERIES), SCRATCH(KEY_BLOCKS),
                                             NUMBER(gpu->picture.tokens), NUMBER(gpu->picture.across)),
                                   .bytes_moved = 2.0 * shapes->config.width + shapes->key_value_bytes});
}

static void launch_attention(recorder *record) {
    const gpu_backend *gpu = record->gpu;
    const gpu_tuning *tuning = &gpu->tuning;
    const vision_shapes *shapes = &gpu->shapes.vision;
    int tiles = patch_tiles(gpu),
        group_tiles = tuning->vision_attention_sub_groups * tuning->vision_query_tiles;
    double keys = tiles * TILE_COLUMNS, patch_multiply_adds = 2 * keys * shapes->config.width;
    for (tile_range range = {0}; range.end < tiles;) {
        range = range_from(gpu, range.end, tiles, group_tiles, patch_multiply_adds * TILE_COLUMNS);
        double patches = (range.end - range.first) * TILE_COLUMNS;
        recorder_launch(
            record, MODULE_VISION,
            (device_launch){.kernel = "attend_patches",
                            .groups = {divide_up(range.end - range.first, group_tiles), shapes->config.heads},
                            .group_size = tuning->vision_attention_sub_groups * tuning->lanes,
                            ARGUMENTS(SCRATCH(PATCH_QUERIES), SCRATCH(KEY_BLOCKS), SCRATCH(PATCH_INPUTS),
                                      NUMBER(range.first), NUMBER(range.end), NUMBER(gpu->picture.tokens)),
                            .bytes_moved =
                                keys * shapes->key_value_bytes + 4 * patches * shapes->config.width,
                            .multiply_adds = patches * patch_multiply_adds});
    }
}

static void launch_up(recorder *record, const char *kernel, const gpu_linear *layer, int tiles) {
    launch_product(record, layer, PATCH_INPUTS, tiles,
                   (device_launch){.kernel = kernel,
                                   ARGUMENTS(SCRATCH(PATCH_INNER)),
                                   .bytes_moved = 2.0 * layer->channels});
}

static void launch_out(recorder *record, const gpu_linear *layer, scratch_id inputs) {
    launch_product(record, layer, inputs, patch_tiles(record->gpu),
                   (device_launch){.kernel = "out_patches",
                                   ARGUMENTS(SCRATCH(PATCH_RESIDUAL), NUMBER(layer->depth)),
                                   .bytes_moved = 8.0 * layer->channels});
}

static void launch_embeddings(recorder *record, const gpu_linear *layer, int tiles) {
    launch_product(record, layer, PATCH_INNER, tiles,
                   (device_launch){.kernel = "out_merged",
                                   ARGUMENTS(SCRATCH(PICTURE_ROWS)),
                                   .bytes_moved = 4.0 * layer->channels});
}

static void record_tower(recorder *record) {
    const gpu_tower *tower = &record->gpu->tower;
    int tiles = patch_tiles(record->gpu);
    launch_cut(record);
    launch_embed(record, &tower->patch);
    for (int i = 0; i < record->gpu->shapes.vision.config.blocks; i++) {
        const gpu_vision_block *block = &tower->blocks[i];
        launch_norm(record, block->attention_norm);
        launch_project(record, &block->qkv);
        launch_attention(record);
        launch_out(record, &block->out, PATCH_INPUTS);

        launch_norm(record, block->mlp_norm);
        launch_up(record, "up_patches", &block->up, tiles);
        launch_out(record, &block->down, PATCH_INNER);
    }
    launch_norm(record, tower->merger_norm);
    launch_up(record, "up_merged", &tower->merger_up, tiles / TOKEN_PATCHES);
    launch_embeddings(record, &tower->merger_down, tiles / TOKEN_PATCHES);
}

bool gpu_start_picture(backend *self, const picture_pixels *picture, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    if (!backend_check_picture(picture, gpu->shapes.vision.tokens, error))
        return false;
    gpu->picture.tokens = picture_tokens(picture);
    gpu->picture.across = picture->width / TOKEN_SIDE;
    gpu->picture.done_commands = 0;
    size_t bytes = (size_t)gpu->picture.tokens * TOKEN_PATCHES * PATCH_VALUES;
    return device_write(gpu->scratch[PICTURE_BYTES], 0, picture->rgb, bytes, error);
}

bool gpu_advance_picture(backend *self, float *rows, bool *done, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    if (!gpu->picture.tokens)
        return fail(error, QW_ERROR_FAILED, "no picture is under way");
    recorder record = recorder_start(gpu, error);
    record.first_command = gpu->picture.done_commands;
    record.most_multiply_adds = gpu->chunk.most_multiply_adds;
    record_tower(&record);
    gpu->picture.done_commands += record.kept_commands;
    *done = !record.is_full;
    if (!recorder_run(&record) || !*done)
        return record.ok;
    size_t bytes = (size_t)gpu->picture.tokens * (size_t)gpu->shapes.config.hidden * sizeof *rows;
    gpu->picture.tokens = 0;
    return device_read(gpu->scratch[PICTURE_ROWS], 0, rows, bytes, error);
}
