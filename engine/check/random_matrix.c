#include "engine/check/random_matrix.h"

#include <stdlib.h>
#include <string.h>

#include "base/half.h"
#include "base/memory.h"
#include "model/blocks.h"

enum { NOISE_OFFSETS = 1 << 16, MEASURED_WEIGHTS = 1 << 14 };

uint64_t next_random(uint64_t *state) {
    uint64_t x = *state += 0x9e3779b97f4a7c15U;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

// GGUF's widest blocks take a sixteenth more than a byte for each weight.
bool random_source_open(random_source *source, size_t most_weights) {
    size_t words = (most_weights + most_weights / 16 + NOISE_OFFSETS) / sizeof(uint64_t);
    uint64_t *noise = malloc(words * sizeof *noise);
    *source = (random_source){1, .noise = (uint8_t *)noise};
    for (size_t i = 0; noise && i < words; i++)
        noise[i] = next_random(&source->state);
    return noise != NULL;
}

void random_source_close(random_source *source) {
    for (int i = 0; i < source->block_count; i++)
        free(source->blocks[i]);
    free((void *)source->blocks);
    free(source->noise);
}

void *random_source_allocate(random_source *source, size_t count, size_t size) {
    source->blocks =
        (void **)reallocate((void *)source->blocks, (size_t)source->block_count + 1, sizeof(void *));
    return source->blocks[source->block_count++] = allocate(count, size);
}

static const uint8_t *some_noise(random_source *source) {
    return source->noise + next_random(&source->state) % NOISE_OFFSETS;
}

// Either sign, and from `lowest` up to twice that.
static float random_scale(random_source *source, float lowest) {
    return lowest * float_from_f16((uint16_t)(0x3c00 | (next_random(&source->state) & 0x83ff)));
}

static void store_f16(uint8_t *to, float value) {
    uint16_t bits = f16_from_float(value);
    memcpy(to, &bits, sizeof bits);
}

static void multiply_f16(uint8_t *at, float factor) {
    uint16_t bits;
    memcpy(&bits, at, sizeof bits);
    store_f16(at, float_from_f16(bits) * factor);
}

void store_float(element_type type, uint8_t *to, float value) {
    if (type == TYPE_F16)
        store_f16(to, value);
    else // a bf16 is the upper half
        memcpy(to, (const uint8_t *)&value + 4 - element_bytes(type, 1), element_bytes(type, 1));
}

// A row of bytes has one zero point, so an arbitrary one gives all its weights a common part. If every row
// had one, a product's error would be a single random number, far from its usual size as often as that is. So
// most are near the middle, as in trained weights.
static const uint8_t *row_zero_points(random_source *source, int rows) {
    const uint8_t *noise = some_noise(source);
    uint8_t *points = random_source_allocate(source, (size_t)rows, 1);
    for (int row = 0; row < rows; row++)
        points[row] = row % 17 == 0 ? noise[row] : (uint8_t)(120 + noise[row] % 16);
    return points;
}

static matrix random_integers(random_source *source, matrix made, float size) {
    static const float deviations[] = {
        [TYPE_U4] = 6.5f, [TYPE_U8] = 76, [TYPE_I8] = 74, [TYPE_I4] = 4.6f, [TYPE_U2] = 1.2f};
    size_t count = (size_t)made.rows * (size_t)(made.columns / made.group);
    uint16_t *scales = random_source_allocate(source, count, sizeof *scales);
    uint16_t lowest = f16_from_float(size / (1.5f * deviations[made.type]));
    for (size_t i = 0; size > 0 && i < count; i++) // either sign, and up to twice the lowest
        scales[i] = (uint16_t)(lowest + (next_random(&source->state) & 0x83ff));
    made.values = some_noise(source);
    made.zero_points = made.type == TYPE_U4   ? some_noise(source)
                       : made.type == TYPE_U8 ? row_zero_points(source, made.rows)
                                              : NULL;
    made.scales = (const uint8_t *)scales;
    return made;
}

// Each dmin is its d times the mean code, so that weights are 0 on average.
static void set_factors(random_source *source, const matrix *made, size_t blocks, float lowest) {
    element_type type = made->type;
    float mean_code = type == TYPE_Q2_K ? 1.5f : type == TYPE_Q4_K ? 7.5f : 15.5f;
    uint8_t *block = (uint8_t *)made->values;
    for (size_t i = 0; i < blocks; i++, block += element_layouts[type].bytes) {
        float d = random_scale(source, lowest);
        if (type == TYPE_MXFP4)
            block[0] = (uint8_t)(ilogbf(d) + 128);
        else
            store_f16(block + blocks_d_offset(type), d);
        if (blocks_dmin_offset(type) >= 0)
            store_f16(block + blocks_dmin_offset(type), d * mean_code);
    }
}

// The first blocks are measured with factors near 1, to find those that give the weights their size.
static void fill_blocks(random_source *source, const matrix *made, float size) {
    size_t count = (size_t)made->rows * (size_t)made->columns,
           elements = element_layouts[made->type].elements;
    size_t measured = count < MEASURED_WEIGHTS ? count : MEASURED_WEIGHTS;
    memcpy((uint8_t *)made->values, some_noise(source), element_bytes(made->type, count));
    set_factors(source, made, measured / elements, 1);
    float weights[MEASURED_WEIGHTS], squares = 0;
    matrix_row(&(matrix){made->type, 1, (int)measured, .values = made->values}, 0, weights);
    for (size_t i = 0; i < measured; i++)
        squares += weights[i] * weights[i];
    set_factors(source, made, count / elements, size / sqrtf(squares / (float)measured));
}

matrix random_matrix(random_source *source, element_type type, int group, int rows, int columns, float gain) {
    float size = gain / sqrtf((float)columns); // of a weight
    matrix made = {type, rows, columns, .group = type == TYPE_U8 || type == TYPE_I8 ? columns : group};
    if (type < TYPE_F16)
        return random_integers(source, made, size);
    size_t count = (size_t)rows * (size_t)columns, bytes = element_bytes(type, 1);
    uint8_t *values = random_source_allocate(source, element_bytes(type, count), 1);
    made.values = values;
    // Zeros take no memory, but would all look up one entry of a large codebook. Those types get a d of 0.
    if ((gain > 0 && is_block_type(type)) || type >= TYPE_IQ3_XXS)
        fill_blocks(source, &made, size);
    else
        for (size_t i = 0; gain > 0 && i < count; i++)
            store_float(type, values + i * bytes,
                        (float)(int32_t)next_random(&source->state) * 0x1p-31f * sqrtf(3) * size);
    return made;
}

static void scale_blocks(const matrix *rows, float factor) {
    element_type type = rows->type;
    uint8_t *block = (uint8_t *)rows->values,
            *end = block + element_bytes(type, (size_t)rows->rows * (size_t)rows->columns);
    for (; block < end; block += element_layouts[type].bytes) {
        if (type == TYPE_MXFP4) // its largest exponent overflows
            block[0] = isnan(factor) ? 255 : (uint8_t)(block[0] + ilogbf(factor));
        else
            multiply_f16(block + blocks_d_offset(type), factor);
        if (blocks_dmin_offset(type) >= 0)
            multiply_f16(block + blocks_dmin_offset(type), factor);
    }
}

void random_matrix_scale_rows(const matrix *weights, int first, int end, float factor) {
    size_t columns = (size_t)weights->columns, count = (size_t)(end - first) * columns;
    matrix rows = *weights;
    rows.rows = end - first;
    rows.values += element_bytes(rows.type, (size_t)first * columns);
    if (rows.scales) {
        for (size_t i = 0, group = (size_t)rows.group; i < count / group; i++)
            multiply_f16((uint8_t *)rows.scales + 2 * ((size_t)first * columns / group + i), factor);
    } else if (is_block_type(rows.type)) {
        scale_blocks(&rows, factor);
    } else {
        for (size_t i = 0; i < count; i++) {
            uint8_t *at = (uint8_t *)rows.values + element_bytes(rows.type, i);
            float value;
            matrix_row(&(matrix){rows.type, 1, 1, .values = at}, 0, &value);
            store_float(rows.type, at, value * factor);
        }
    }
}
