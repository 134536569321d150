#include "engine/check/check_tower.h"

#include <string.h>
#include <xxhash.h>

#include "base/half.h"

enum { BLOCKS = 2, NOISE_OFFSETS = 1 << 16 };
static const float RESIDUAL_SIZE = 1e5f, BYTE_DEVIATION = 74;

typedef struct {
    arena *memory;
    element_type type;
    uint64_t draws;
    const uint8_t *noise; // random bytes, which all matrices share as their values
} maker;

static uint64_t draw(maker *self) {
    self->draws++;
    return XXH3_64bits(&self->draws, sizeof self->draws);
}

static float between(maker *self, float least, float most) {
    return least + (most - least) * (float)(draw(self) % 1024) / 1024;
}

static const float *new_vector(maker *self, int count, float least, float most) {
    float *values = arena_allocate(self->memory, (size_t)count, sizeof *values);
    for (int i = 0; i < count; i++)
        values[i] = between(self, least, most);
    return values;
}

// It turns inputs of size 1 into outputs of about `gain`. Its scales have either sign.
static matrix new_matrix(maker *self, int rows, int columns, float gain) {
    uint16_t *scales = arena_allocate(self->memory, (size_t)rows, sizeof *scales);
    float typical = gain / BYTE_DEVIATION / sqrtf((float)columns);
    for (int row = 0; row < rows; row++)
        scales[row] = f16_from_float(between(self, 0.7f, 1.3f) * (draw(self) % 2 ? typical : -typical));
    uint8_t *zero_points = memset(arena_allocate(self->memory, (size_t)rows, 1), 128, (size_t)rows);
    return (matrix){.type = self->type,
                    .rows = rows,
                    .columns = columns,
                    .group = columns,
                    .values = self->noise + draw(self) % NOISE_OFFSETS,
                    .zero_points = self->type == TYPE_U8 ? zero_points : NULL,
                    .scales = (const uint8_t *)scales};
}

static vision_linear new_linear(maker *self, int rows, int columns, float gain) {
    matrix weights = new_matrix(self, rows, columns, gain);
    return (vision_linear){weights, new_vector(self, rows, -0.3f * gain, 0.3f * gain)};
}

static layer_norm new_norm(maker *self, int width) {
    const float *gain = new_vector(self, width, 0.75f, 1.25f);
    return (layer_norm){gain, new_vector(self, width, -0.3f, 0.3f)};
}

static const uint8_t *new_noise(maker *self, const vision_config *config) {
    int width = config->width, merged = TOKEN_PATCHES * width;
    int most_rows = larger(larger(config->mlp_size, config->position_side * config->position_side),
                           larger(TOKEN_PATCHES * larger(merged, config->output), PATCH_VALUES));
    size_t words = ((size_t)most_rows * (size_t)width + NOISE_OFFSETS) / sizeof(uint64_t);
    uint64_t *noise = arena_allocate(self->memory, words, sizeof *noise);
    for (size_t i = 0; i < words; i++)
        noise[i] = draw(self);
    return (const uint8_t *)noise;
}

const vision_weights *check_tower_make(const vision_shapes *like, arena *memory) {
    const vision_config *config = &like->config;
    int width = config->width, merged = TOKEN_PATCHES * width, side = config->position_side;
    // A matrix with zero points goes to the device as f16.
    maker self = {.memory = memory, .type = like->weight_bytes == 1 ? TYPE_I8 : TYPE_U8};
    self.noise = new_noise(&self, config);

    vision_weights *tower = arena_allocate(memory, 1, sizeof *tower);
    vision_block *blocks = arena_allocate(memory, BLOCKS, sizeof *blocks);
    tower->config = *config;
    tower->config.blocks = BLOCKS;
    tower->patch = new_linear(&self, width, PATCH_VALUES, RESIDUAL_SIZE);
    tower->positions = new_matrix(&self, side * side, width, 0.5f * RESIDUAL_SIZE * sqrtf((float)width));
    for (int i = 0; i < BLOCKS; i++) {
        blocks[i].attention_norm = new_norm(&self, width);
        blocks[i].qkv = new_linear(&self, 3 * width, width, i == 0 ? 1 : 2);
        blocks[i].out = new_linear(&self, width, width, RESIDUAL_SIZE * (i == 0 ? 2 : 0.5f));
        blocks[i].mlp_norm = new_norm(&self, width);
        blocks[i].up = new_linear(&self, config->mlp_size, width, 1);
        blocks[i].down = new_linear(&self, width, config->mlp_size, RESIDUAL_SIZE);
    }
    tower->blocks = blocks;
    tower->merger_norm = new_norm(&self, width);
    tower->merger_up = new_linear(&self, merged, merged, 1);
    tower->merger_down = new_linear(&self, config->output, merged, 1);
    return tower;
}
