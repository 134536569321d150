// A linear layer is packed in *stages* of 8 channels by 64 inputs, which become two f16 A operands in local
// memory. f16 weights are those operands as they stand. 8-bit ones, with 128 added, are 32 pieces of 16
// bytes: the first half of a piece widens to that piece of the first operand, and the other half to that of
// the second.
#include "engine/gpu/vision_weights.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/half.h"
#include "base/memory.h"

enum { OPERAND_DEPTH = 32, OPERAND_BYTES = 512, PATCH_AREA = PATCH_SIDE * PATCH_SIDE };

typedef struct {
    gpu_tower *tower;
    const model *source;
    const vision_shapes *shapes;
    device *gpu; // NULL only counts the bytes
    int lanes;
    const backend_options *options;
    bool ok;
    qw_error *error;
} uploader;

// How a layer differs from its matrix in the file.
typedef enum {
    AS_STORED,
    OF_PIXELS, // its inputs are bytes [y][x][colour] less 127.5, not yet divided by that
    TO_HEADS,  // the values that RoPE pairs become adjacent channels, and the queries take the scores' scale
    OF_CORNERS // its inputs are four patches, each padded
} layer_form;

// Takes `bytes` over, which is NULL when counting.
static device_buffer *upload(uploader *up, void *bytes, size_t size) {
    gpu_tower *tower = up->tower;
    const backend_options *options = up->options;
    device_buffer *memory = NULL;
    tower->bytes += size;
    if (bytes && options->on_load && !options->on_load(options->user, 0, 1))
        up->ok = up->ok && fail(up->error, QW_ERROR_CANCELLED, "loading was cancelled");
    if (bytes && up->ok) {
        memory = device_allocate(up->gpu, size, up->error);
        tower->all =
            (device_buffer **)reallocate((void *)tower->all, (size_t)tower->count + 1, sizeof(void *));
        tower->all[tower->count++] = memory;
        up->ok = memory && device_write(memory, 0, bytes, size, up->error);
    }
    free(bytes);
    return memory;
}

static void *new_bytes(const uploader *up, size_t size) {
    return up->gpu && up->ok ? allocate(size, 1) : NULL;
}

// The bytes of a row that lie together in an A operand; see kernels/arch/layout.cl.
static int run_bytes(int lanes) {
    return lanes == 16 ? 32 : 64;
}

// The byte of a stage that holds this input's weight for the first channel. Each next channel's is one run
// on.
static int place_in_stage(int input, int lanes, int weight_bytes) {
    int lane_rows = lanes == 16 ? 8 : 2, run = run_bytes(lanes);
    int operand = input / OPERAND_DEPTH, tile = input % OPERAND_DEPTH / TILE_ROWS, row = input % TILE_ROWS;
    int byte = 2 * ((row / lane_rows * 4 + tile) * lane_rows + row % lane_rows); // byte_that_meets
    int offset = byte / run * TILE_ROWS * run + byte % run;                      // a_offset
    if (weight_bytes == 2)
        return operand * OPERAND_BYTES + offset;
    int value = offset % 16 / 2; // of the piece's eight; widening swaps the middle two of each four
    return offset / 16 * 16 + operand * 8 + value / 4 * 4 + value % 2 * 2 + value / 2 % 2;
}

// For each column of the file's matrix, where its weight lies among a tile's stages. The caller frees the
// list.
static int *place_columns(const uploader *up, int columns, layer_form form, int weight_bytes) {
    int *places = allocate((size_t)columns, sizeof *places), width = up->shapes->config.width;
    for (int column = 0; column < columns; column++) {
        int input = form == OF_CORNERS  ? column / width * up->shapes->padded_width + column % width
                    : form == OF_PIXELS ? column % PATCH_AREA * 3 + column / PATCH_AREA
                                        : column;
        places[column] = input / VISION_STAGE_DEPTH * weight_bytes * OPERAND_BYTES +
                         place_in_stage(input % VISION_STAGE_DEPTH, up->lanes, weight_bytes);
    }
    return places;
}

// These two return the row's scale.
static float pack_bytes(const matrix *weights, int row, const int *places, uint8_t *out) {
    const uint8_t *values = weights->values + (size_t)row * (size_t)weights->columns;
    for (int column = 0, columns = weights->columns; column < columns; column++)
        out[places[column]] = values[column] ^ 128;
    uint16_t scale;
    memcpy(&scale, weights->scales + (size_t)row * sizeof scale, sizeof scale);
    return float_from_f16(scale);
}

// The scale is a power of two that brings the largest weight near 256, so that small ones are not subnormal.
static float pack_halves(const matrix *weights, int row, const int *places, uint8_t *out) {
    float *values = allocate((size_t)weights->columns, sizeof *values), largest = 0x1p-100f;
    matrix_row(weights, row, values);
    for (int column = 0; column < weights->columns; column++)
        largest = fabsf(values[column]) > largest ? fabsf(values[column]) : largest;
    float scale = float_from_bits(bits_of_float(largest) & 0x7f800000) / 256, inverse = 1 / scale;
    for (int column = 0; column < weights->columns; column++) {
        uint16_t half = f16_from_float(values[column] * inverse);
        memcpy(out + places[column], &half, sizeof half);
    }
    free(values);
    return scale;
}

static int source_row(const vision_config *config, layer_form form, int channel) {
    int size = vision_head_size(config), at = channel % size;
    return form == TO_HEADS && channel < 2 * config->width ? channel - at + at / 2 + at % 2 * size / 2
                                                           : channel;
}

static float factor_of(const vision_config *config, layer_form form, int channel) {
    return form == TO_HEADS && channel < config->width ? (float)(M_LOG2E / sqrt(vision_head_size(config)))
                                                       : 1;
}

// Inputs in the padding are zeros, so their weights do not matter. Channels in the padding have a scale of
// zero.
static gpu_linear upload_linear(uploader *up, const vision_linear *layer, layer_form form, int channels,
                                int depth) {
    const vision_config *config = &up->shapes->config;
    const matrix *weights = &layer->weights;
    gpu_linear packed = {.channels = channels,
                         .depth = depth,
                         .weight_bytes = form == OF_PIXELS ? 2 : up->shapes->weight_bytes};
    size_t row_bytes = (size_t)depth * (size_t)packed.weight_bytes, size = (size_t)channels * row_bytes;
    size_t ranges_size = (size_t)channels * 2 * sizeof(float);
    uint8_t *bytes = new_bytes(up, size);
    float(*ranges)[2] = new_bytes(up, ranges_size);
    if (bytes && ranges) {
        int *places = place_columns(up, weights->columns, form, packed.weight_bytes);
        for (int channel = 0; channel < weights->rows; channel++) {
            int row = source_row(config, form, channel), within = channel % TILE_ROWS;
            uint8_t *out =
                bytes + (size_t)(channel - within) * row_bytes + (size_t)(within * run_bytes(up->lanes));
            float scale = (packed.weight_bytes == 1 ? pack_bytes : pack_halves)(weights, row, places, out);
            ranges[channel][0] = scale * factor_of(config, form, channel) / (form == OF_PIXELS ? 127.5f : 1);
            ranges[channel][1] = layer->bias[row] * factor_of(config, form, channel);
        }
        free(places);
        model_release(up->source, weights);
    }
    packed.weights = upload(up, bytes, size);
    packed.ranges = upload(up, ranges, ranges_size);
    return packed;
}

static device_buffer *upload_norm(uploader *up, const layer_norm *norm) {
    size_t width = (size_t)up->shapes->config.width;
    float(*pairs)[2] = new_bytes(up, width * sizeof *pairs);
    for (size_t i = 0; pairs && i < width; i++) {
        pairs[i][0] = norm->gain[i];
        pairs[i][1] = norm->bias[i];
    }
    return upload(up, pairs, width * sizeof *pairs);
}

static device_buffer *upload_table(uploader *up, const matrix *table) {
    size_t size = (size_t)table->rows * (size_t)table->columns * sizeof(float);
    float *values = new_bytes(up, size);
    for (int row = 0; values && row < table->rows; row++)
        matrix_row(table, row, values + (size_t)row * (size_t)table->columns);
    return upload(up, values, size);
}

static void upload_all(uploader *up) {
    if (!up->shapes->tokens)
        return;
    const vision_weights *source = up->source->vision;
    gpu_tower *tower = up->tower;
    int width = source->config.width, padded_width = up->shapes->padded_width,
        padded_mlp = up->shapes->padded_mlp;
    tower->patch = upload_linear(up, &source->patch, OF_PIXELS, width, PATCH_VALUES);
    tower->positions = upload_table(up, &source->positions);
    tower->blocks = allocate((size_t)source->config.blocks, sizeof *tower->blocks);
    for (int i = 0; i < source->config.blocks; i++) {
        const vision_block *block = &source->blocks[i];
        tower->blocks[i].attention_norm = upload_norm(up, &block->attention_norm);
        tower->blocks[i].qkv = upload_linear(up, &block->qkv, TO_HEADS, 3 * width, padded_width);
        tower->blocks[i].out = upload_linear(up, &block->out, AS_STORED, width, padded_width);
        tower->blocks[i].mlp_norm = upload_norm(up, &block->mlp_norm);
        tower->blocks[i].up = upload_linear(up, &block->up, AS_STORED, padded_mlp, padded_width);
        tower->blocks[i].down = upload_linear(up, &block->down, AS_STORED, width, padded_mlp);
    }
    tower->merger_norm = upload_norm(up, &source->merger_norm);
    tower->merger_up = upload_linear(up, &source->merger_up, OF_CORNERS, 4 * width, 4 * padded_width);
    tower->merger_down = upload_linear(up, &source->merger_down, AS_STORED, source->config.output, 4 * width);
}

uint64_t tower_bytes(const model *source, const gpu_shapes *shapes) {
    gpu_tower counted = {0};
    upload_all(&(uploader){.tower = &counted, .source = source, .shapes = &shapes->vision});
    tower_free(&counted);
    return counted.bytes;
}

bool tower_upload(gpu_tower *tower, device *gpu, const model *source, const gpu_shapes *shapes, int lanes,
                  const backend_options *options, qw_error *error) {
    uploader up = {tower, source, &shapes->vision, gpu, lanes, options, true, error};
    upload_all(&up);
    return up.ok;
}

void tower_free(gpu_tower *tower) {
    for (int i = 0; i < tower->count; i++)
        device_free(tower->all[i]);
    free((void *)tower->all);
    free(tower->blocks);
}
