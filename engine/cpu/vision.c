// Qwen3.6's vision tower. A picture is cut into patches, each of which is a row of x:
//
//   x = linear(pixels) + learned position
//   in each block:  x += linear(attention(layer_norm(x)))    every patch sees all of the picture's
//                   x += linear(gelu(linear(layer_norm(x))))
//   the merger:     a token = linear(gelu(linear(layer_norm(x) of its four patches)))
//
// Patches are in the order of their tokens, and within a token: top left, top right, bottom left, bottom
// right. Functions that return floats return a new [rows][...] array, which the caller frees.
#include "engine/cpu/vision.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/cpu/reference.h"
#include "engine/cpu/sums.h"

// Each stage goes through the patches in pieces, which bounds the wait for the next step.
enum { PIECE_PATCHES = 256 };

struct reference_picture {
    const vision_weights *tower;
    int down, across, patches; // the grid of patches
    int padded;                // `patches`, rounded up to DOT_BATCH
    int stage, first, count;   // the piece that comes next

    uint8_t *rgb;   // [height][width][3]
    float *x;       // [patches][width]
    float *queries; // [patches][heads][head size]
    float *keys;    // [heads][padded][head size]
    float *values;  // [heads][head size][padded]
    float *tokens;  // [patches / 4][output]
    float floats[]; // holds all of those
};

static int patch_row(const reference_picture *self, int patch) {
    return patch / TOKEN_PATCHES / (self->across / 2) * 2 + patch / 2 % 2;
}

static int patch_column(const reference_picture *self, int patch) {
    return patch / TOKEN_PATCHES % (self->across / 2) * 2 + patch % 2;
}

static float *piece_of(const reference_picture *self, float *rows) {
    return rows + (size_t)self->first * self->tower->config.width;
}

// Frees `in`.
static float *linear(const vision_linear *layer, float *in, int rows) {
    size_t outputs = layer->weights.rows;
    float *out = allocate(rows * outputs, sizeof *out);
    reference_matmul(&layer->weights, in, rows, out);
    for (size_t row = 0; row < (size_t)rows; row++)
        for (size_t i = 0; i < outputs; i++)
            out[row * outputs + i] += layer->bias[i];
    free(in);
    return out;
}

static float *normed_piece(const reference_picture *self, const layer_norm *norm) {
    size_t width = self->tower->config.width;
    float *out = allocate(self->count * width, sizeof *out);
    for (size_t row = 0; row < (size_t)self->count; row++) {
        const float *x = piece_of(self, self->x) + row * width;
        double mean = 0, variance = 0;
        for (size_t i = 0; i < width; i++)
            mean += x[i] / (double)width;
        for (size_t i = 0; i < width; i++)
            variance += (x[i] - mean) * (x[i] - mean) / (double)width;
        double inverse_deviation = 1 / sqrt(variance + VISION_NORM_EPSILON);
        for (size_t i = 0; i < width; i++)
            out[row * width + i] = (float)((x[i] - mean) * inverse_deviation) * norm->gain[i] + norm->bias[i];
    }
    return out;
}

static void add_and_free(const reference_picture *self, float *update) {
    float *x = piece_of(self, self->x);
    for (size_t i = 0; i < (size_t)self->count * self->tower->config.width; i++)
        x[i] += update[i];
    free(update);
}

static float tanh_gelu(float x) {
    return 0.5f * x * (1 + tanhf(0.7978845608f * (x + 0.044715f * x * x * x)));
}

static float exact_gelu(float x) {
    return 0.5f * x * (1 + erff(x * (float)M_SQRT1_2));
}

// Frees `in`.
static float *mlp(const vision_linear *up, float gelu(float), const vision_linear *down, float *in,
                  int rows) {
    float *inner = linear(up, in, rows);
    for (size_t i = 0; i < (size_t)rows * up->weights.rows; i++)
        inner[i] = gelu(inner[i]);
    return linear(down, inner, rows);
}

// x += a bilinear sample of the table of positions, whose corners lie on the picture's corner patches.
static void add_position(const reference_picture *self, int patch, float *x) {
    int width = self->tower->config.width, last = self->tower->config.position_side - 1;
    double row = (double)last * patch_row(self, patch) / (self->down - 1);
    double column = (double)last * patch_column(self, patch) / (self->across - 1);
    double below = row - floor(row), right = column - floor(column);
    float *entry = allocate(width, sizeof *entry);
    for (int corner = 0; corner < 4; corner++) {
        int index =
            smaller((int)row + corner / 2, last) * (last + 1) + smaller((int)column + corner % 2, last);
        float share = (float)((corner / 2 ? below : 1 - below) * (corner % 2 ? right : 1 - right));
        matrix_row(&self->tower->positions, index, entry);
        for (int i = 0; i < width; i++)
            x[i] += share * entry[i];
    }
    free(entry);
}

static void embed_patches(const reference_picture *self) {
    float *pixels = allocate((size_t)self->count * PATCH_VALUES, sizeof *pixels); // [count][channel][y][x]
    for (int i = 0; i < self->count; i++) {
        int patch = self->first + i;
        for (int at = 0; at < PATCH_VALUES; at++) {
            size_t y = patch_row(self, patch) * PATCH_SIDE + at / PATCH_SIDE % PATCH_SIDE;
            size_t x = patch_column(self, patch) * PATCH_SIDE + at % PATCH_SIDE;
            uint8_t level = self->rgb[(y * self->across * PATCH_SIDE + x) * 3 + at / (PATCH_VALUES / 3)];
            pixels[i * PATCH_VALUES + at] = (float)level / 127.5f - 1;
        }
        add_position(self, patch, self->x + (size_t)patch * self->tower->config.width);
    }
    add_and_free(self, linear(&self->tower->patch, pixels, self->count));
}

// RoPE on x[heads][head size], where value j pairs with value j + head size / 2. The first half of the pairs
// turn by the patch's row, and the others by its column.
static void rotate(const reference_picture *self, int patch, float *x, int heads) {
    int size = vision_head_size(&self->tower->config), pairs = size / 2, axis_pairs = size / 4;
    for (int j = 0; j < pairs; j++) {
        int position = j < axis_pairs ? patch_row(self, patch) : patch_column(self, patch);
        double angle = position * pow(VISION_ROPE_THETA, -(double)(j % axis_pairs) / axis_pairs);
        float cosine = (float)cos(angle), sine = (float)sin(angle);
        for (float *first = x + j; first < x + (size_t)heads * size; first += size) {
            float a = first[0], b = first[pairs];
            first[0] = a * cosine - b * sine;
            first[pairs] = b * cosine + a * sine;
        }
    }
}

static void project_heads(const reference_picture *self, const vision_block *block) {
    const vision_config *config = &self->tower->config;
    size_t width = config->width, size = vision_head_size(config);
    float *projected = linear(&block->qkv, normed_piece(self, &block->attention_norm), self->count);
    for (size_t i = 0; i < (size_t)self->count; i++) {
        size_t patch = self->first + i;
        float *query = projected + i * 3 * width, *key = query + width, *value = key + width;
        rotate(self, (int)patch, query, 2 * config->heads);
        for (size_t at = 0; at < width; at++) {
            self->queries[patch * width + at] = query[at];
            self->keys[(at / size * self->padded + patch) * size + at % size] = key[at];
            self->values[at * self->padded + patch] = value[at];
        }
    }
    free(projected);
}

// out[head size] = softmax(query . keys / sqrt(head size)) . values. weights[padded] is scratch memory.
static void attend_head(const reference_picture *self, size_t head, const float *query, float *weights,
                        float *out) {
    size_t size = vision_head_size(&self->tower->config), padded = self->padded;
    for (size_t key = 0; key < padded; key += DOT_BATCH)
        dot_batch(query, self->keys + (head * padded + key) * size, (int)size, weights + key);

    float highest = -INFINITY, scale = 1 / sqrtf((float)size);
    double total = 0;
    for (int key = 0; key < self->patches; key++)
        highest = weights[key] > highest ? weights[key] : highest;
    for (int key = 0; key < self->patches; key++)
        total += weights[key] = expf((weights[key] - highest) * scale);

    // The padding's values are zeros.
    for (size_t at = 0; at < size; at += DOT_BATCH)
        dot_batch(weights, self->values + (head * size + at) * padded, (int)padded, out + at);
    for (size_t at = 0; at < size; at++)
        out[at] /= (float)total;
}

static void finish_block(const reference_picture *self, const vision_block *block) {
    const vision_config *config = &self->tower->config;
    size_t width = config->width, size = vision_head_size(config);
    float *attended = allocate(self->count * width, sizeof *attended);
    float *weights = allocate(self->padded, sizeof *weights);
    for (size_t head = 0; head < (size_t)config->heads; head++)
        for (size_t at = head * size; at < self->count * width; at += width)
            attend_head(self, head, piece_of(self, self->queries) + at, weights, attended + at);
    free(weights);
    add_and_free(self, linear(&block->out, attended, self->count));
    add_and_free(self,
                 mlp(&block->up, tanh_gelu, &block->down, normed_piece(self, &block->mlp_norm), self->count));
}

// Four adjacent rows of patches are one row of the merger.
static void merge_patches(const reference_picture *self) {
    const vision_weights *tower = self->tower;
    size_t output = tower->config.output, count = self->count / TOKEN_PATCHES;
    float *normed = normed_piece(self, &tower->merger_norm);
    float *tokens = mlp(&tower->merger_up, exact_gelu, &tower->merger_down, normed, (int)count);
    memcpy(self->tokens + self->first / TOKEN_PATCHES * output, tokens, count * output * sizeof *tokens);
    free(tokens);
}

// A block is two stages, because attention needs the keys and values of all patches.
bool reference_picture_advance(reference_picture *self, float *rows) {
    const vision_weights *tower = self->tower;
    int last_stage = 2 * tower->config.blocks + 1;
    self->count = smaller(self->patches - self->first, PIECE_PATCHES);
    if (self->stage == 0)
        embed_patches(self);
    else if (self->stage == last_stage)
        merge_patches(self);
    else if (self->stage % 2)
        project_heads(self, &tower->blocks[self->stage / 2]);
    else
        finish_block(self, &tower->blocks[self->stage / 2 - 1]);

    self->first = (self->first + self->count) % self->patches;
    self->stage += self->first == 0;
    if (self->stage <= last_stage)
        return false;
    memcpy(rows, self->tokens, (size_t)self->patches / TOKEN_PATCHES * tower->config.output * sizeof *rows);
    return true;
}

uint64_t reference_picture_bytes(const vision_config *config, int tokens) {
    uint64_t padded = round_up(tokens * TOKEN_PATCHES, DOT_BATCH);
    uint64_t floats = 4 * padded * config->width + (uint64_t)tokens * config->output;
    return sizeof(reference_picture) + floats * sizeof(float) + padded * PATCH_VALUES;
}

reference_picture *reference_picture_new(const vision_weights *tower, const picture_pixels *pixels) {
    int tokens = picture_tokens(pixels);
    reference_picture *self = calloc(1, reference_picture_bytes(&tower->config, tokens));
    if (!self)
        return NULL;
    self->tower = tower;
    self->down = pixels->height / PATCH_SIDE;
    self->across = pixels->width / PATCH_SIDE;
    self->patches = tokens * TOKEN_PATCHES;
    self->padded = round_up(self->patches, DOT_BATCH);
    size_t floats = (size_t)self->padded * tower->config.width;
    self->x = self->floats;
    self->queries = self->x + floats;
    self->keys = self->queries + floats;
    self->values = self->keys + floats;
    self->tokens = self->values + floats;
    self->rgb = (uint8_t *)(self->tokens + (size_t)tokens * tower->config.output);
    memcpy(self->rgb, pixels->rgb, (size_t)self->patches * PATCH_VALUES);
    return self;
}

void reference_picture_free(reference_picture *picture) {
    free(picture);
}
