#include "model/vision.h"

#include "model/limits.h"
#include "model/reader.h"

bool vision_check_sizes(const vision_config *config, qw_error *error) {
    if (!limits_check_size("vision_config.depth", config->blocks, 1, 64, error) ||
        !limits_check_size("vision_config.hidden_size", config->width, 16, 2048, error) ||
        !limits_check_size("vision_config.num_heads", config->heads, 1, 64, error) ||
        !limits_check_size("vision_config.intermediate_size", config->mlp_size, 16, 16384, error) ||
        !limits_check_size("the side of the tower's table of positions", config->position_side, 1, 256,
                           error))
        return false;
    if (config->width % config->heads != 0)
        return fail(error, QW_ERROR_INPUT, "the tower's width of %d does not divide into %d heads",
                    config->width, config->heads);
    return limits_check_size("the size of the tower's heads", vision_head_size(config), 8, 80, error);
}

matrix vision_fold_frames(const model *opened, const matrix *frames, int count) {
    enum { AREA = PATCH_SIDE * PATCH_SIDE };
    int width = frames[0].rows, frames_in_row = frames[0].columns / PATCH_VALUES;
    float *folded = arena_allocate(&opened->storage->memory, (size_t)width * PATCH_VALUES, sizeof *folded);
    float stored[2 * PATCH_VALUES];
    for (int part = 0; part < count; part++) {
        for (int row = 0; row < width; row++) {
            matrix_row(&frames[part], row, stored);
            for (int i = 0; i < frames[part].columns; i++)
                folded[row * PATCH_VALUES + i / (frames_in_row * AREA) * AREA + i % AREA] += stored[i];
        }
    }
    return (matrix){.type = TYPE_F32,
                    .rows = width,
                    .columns = PATCH_VALUES,
                    .group = PATCH_VALUES,
                    .values = (const uint8_t *)folded};
}
