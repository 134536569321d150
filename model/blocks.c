#include "model/blocks.h"

#include <math.h>
#include <string.h>

#include "base/half.h"
#include "model/codebooks.h"

const int8_t iq4_values[16] = {-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113};
const int8_t mxfp4_values[16] = {0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12}; // twice E2M1's

static inline uint64_t load(const uint8_t *bytes, size_t count) {
    uint64_t bits = 0;
    memcpy(&bits, bytes, count);
    return bits;
}

// Takes `width` bits from `shift` on out of each of 32 bytes, as each code's bits from `place` on.
static inline void add_bits(block_run *run, const uint8_t *bytes, int shift, int width, int place) {
    for (size_t i = 0; i < RUN_OCTETS; i++)
        run->octets[i] |= (load(bytes + 8 * i, 8) >> shift & EACH_BYTE * ((1U << width) - 1)) << place;
}

// 16 bytes, whose low nibbles are the first 16 codes.
static inline void add_halves(block_run *run, const uint8_t *bytes) {
    for (size_t i = 0; i < RUN_OCTETS; i++)
        run->octets[i] = load(bytes + i % 2 * 8, 8) >> i / 2 * 4 & EACH_BYTE * 15;
}

static inline void set_scale(block_run *run, int scale) {
    run->scales[0] = run->scales[1] = scale;
}

// Each reader gets a block and the number `n` of a run in it. Its comment lists the block's bytes.

// d, codes[32], signed.
static void read_q8_0(block_run *run, const uint8_t *block, size_t n) {
    for (size_t i = 0; i < RUN_OCTETS; i++)
        run->octets[i] = load(block + 2 + 32 * n + 8 * i, 8) ^ EACH_BYTE * 128;
}

// d, nibbles[16]. IQ4_NL is the same.
static void read_q4_0(block_run *run, const uint8_t *block, size_t n) {
    add_halves(run, block + 2 + 16 * n);
}

// d, fifth bits[4], nibbles[16].
static void read_q5_0(block_run *run, const uint8_t *block, size_t n) {
    add_halves(run, block + 6 + 16 * n);
    for (size_t i = 0; i < RUN_OCTETS; i++) // each bit goes to a byte of its own
        run->octets[i] |=
            (((block[2 + i] * EACH_BYTE & 0x8040201008040201U) + EACH_BYTE * 127) >> 3) & EACH_BYTE * 16;
}

// An exponent, nibbles[16].
static void read_mxfp4(block_run *run, const uint8_t *block, size_t n) {
    add_halves(run, block + 1 + 16 * n);
    set_scale(run, block[0]);
}

// Scales and mins as nibbles[16], pairs of bits[64], d, dmin.
static void read_q2_k(block_run *run, const uint8_t *block, size_t n) {
    add_bits(run, block + 16 + n / 4 * 32, (int)n % 4 * 2, 2, 0);
    for (size_t half = 0; half < 2; half++) {
        run->scales[half] = block[2 * n + half] & 15;
        run->mins[half] = block[2 * n + half] >> 4;
    }
}

// Third bits[32], pairs of bits[64], the scales' low nibbles[8] and their high pairs[4], d.
static void read_q3_k(block_run *run, const uint8_t *block, size_t n) {
    add_bits(run, block + 32 + n / 4 * 32, (int)n % 4 * 2, 2, 0);
    add_bits(run, block, (int)n, 1, 2);
    for (size_t i = 2 * n; i < 2 * n + 2; i++)
        run->scales[i % 2] =
            ((block[96 + i % 8] >> i / 8 * 4 & 15) | (block[104 + i % 4] >> i / 4 * 2 & 3) << 4) - 32;
}

// Eight scales and mins of 6 bits in 12 bytes. The first four of each have a byte, whose spare bits complete
// the nibbles of the last four.
static void read_six_bit_scales(block_run *run, const uint8_t *bytes, size_t n) {
    set_scale(run, n < 4 ? bytes[n] & 63 : (bytes[n + 4] & 15) | bytes[n - 4] >> 6 << 4);
    run->mins[0] = run->mins[1] = n < 4 ? bytes[n + 4] & 63 : bytes[n + 4] >> 4 | bytes[n] >> 6 << 4;
}

// d, dmin, scales and mins[12], nibbles[128].
static void read_q4_k(block_run *run, const uint8_t *block, size_t n) {
    read_six_bit_scales(run, block + 4, n);
    add_bits(run, block + 16 + n / 2 * 32, (int)n % 2 * 4, 4, 0);
}

// d, dmin, scales and mins[12], fifth bits[32], nibbles[128].
static void read_q5_k(block_run *run, const uint8_t *block, size_t n) {
    read_six_bit_scales(run, block + 4, n);
    add_bits(run, block + 48 + n / 2 * 32, (int)n % 2 * 4, 4, 0);
    add_bits(run, block + 16, (int)n, 1, 4);
}

// Nibbles[128], high pairs of bits[64], signed scales[16], d.
static void read_q6_k(block_run *run, const uint8_t *block, size_t n) {
    add_bits(run, block + n / 4 * 64 + n % 2 * 32, (int)n % 4 / 2 * 4, 4, 0);
    add_bits(run, block + 128 + n / 4 * 32, (int)n % 4 * 2, 2, 4);
    for (size_t half = 0; half < 2; half++)
        run->scales[half] = (block[192 + 2 * n + half] ^ 128) - 128;
}

// d, the scales' high pairs of bits[2] and their nibbles[4], nibbles[128].
static void read_iq4_xs(block_run *run, const uint8_t *block, size_t n) {
    add_halves(run, block + 8 + 16 * n);
    set_scale(run, ((block[4 + n / 2] >> n % 2 * 4 & 15) | (int)(load(block + 2, 2) >> 2 * n & 3) << 4) - 32);
}

// The IQ2 and IQ3 types store a scale s in a nibble, and mean 2s + 1.
static inline int odd_scale(uint64_t nibble) {
    return 2 * (int)(nibble & 15) + 1;
}

// Where seven signs are stored, the eighth makes their number even.
static inline uint8_t with_parity(uint64_t bits) {
    return (uint8_t)((bits & 127) | (unsigned)__builtin_parityll(bits & 127) << 7);
}

// A word of four times seven signs, and then a scale.
static void read_signs_and_scale(block_run *run, const uint8_t *bytes) {
    for (size_t i = 0; i < RUN_OCTETS; i++)
        run->signs[i] = with_parity(load(bytes, 4) >> 7 * i);
    set_scale(run, odd_scale(bytes[3] >> 4));
}

// d, and for each run: indices[4], signs and scale[4].
static void read_iq2_xxs(block_run *run, const uint8_t *block, size_t n) {
    for (size_t i = 0; i < RUN_OCTETS; i++)
        run->octets[i] = block[2 + 8 * n + i];
    read_signs_and_scale(run, block + 6 + 8 * n);
}

// d, for each octet 9 bits of index and 7 signs [64], scales[8].
static void read_iq2_xs(block_run *run, const uint8_t *block, size_t n) {
    for (size_t i = 0; i < RUN_OCTETS; i++) {
        uint64_t both = load(block + 2 + 8 * n + 2 * i, 2);
        run->octets[i] = both & 511;
        run->signs[i] = with_parity(both >> 9);
        run->scales[i / 2] = odd_scale(block[66 + n] >> i / 2 * 4);
    }
}

// d, the indices' low bytes[32], signs[32], their high pairs of bits[8], scales[8].
static void read_iq2_s(block_run *run, const uint8_t *block, size_t n) {
    for (size_t i = 0; i < RUN_OCTETS; i++) {
        run->octets[i] = block[2 + 4 * n + i] | (block[66 + n] >> 2 * i & 3U) << 8;
        run->signs[i] = block[34 + 4 * n + i];
        run->scales[i / 2] = odd_scale(block[74 + n] >> i / 2 * 4);
    }
}

// d, indices[64], signs and scales[32].
static void read_iq3_xxs(block_run *run, const uint8_t *block, size_t n) {
    for (size_t i = 0; i < 8; i++)
        run->octets[i / 2] |= (uint64_t)block[2 + 8 * n + i] << i % 2 * 16;
    read_signs_and_scale(run, block + 66 + 4 * n);
}

// d, the indices' low bytes[64] and their ninth bits[8], signs[32], scales[4].
static void read_iq3_s(block_run *run, const uint8_t *block, size_t n) {
    for (size_t i = 0; i < 8; i++)
        run->octets[i / 2] |= (uint64_t)(block[2 + 8 * n + i] | (block[66 + n] >> i & 1U) << 8) << i % 2 * 16;
    memcpy(run->signs, block + 74 + 4 * n, RUN_OCTETS);
    set_scale(run, odd_scale(block[106 + n / 2] >> n % 2 * 4));
}

static const struct {
    void (*read)(block_run *run, const uint8_t *block, size_t n);
    int d_offset, dmin_offset; // a dmin is never at 0
    int zero;                  // the code that stands for 0,
    const int8_t *values;      // or what each stands for,
    const uint8_t *grid;       // or the codebook,
    int grid_width;            // with this many magnitudes to an entry
    int unit_shift;            // the scale counts in halves, quarters...
} TYPES[TYPE_COUNT] = {
    [TYPE_Q8_0] = {read_q8_0, .zero = 128},
    [TYPE_Q4_0] = {read_q4_0, .zero = 8},
    [TYPE_Q5_0] = {read_q5_0, .zero = 16},
    [TYPE_Q2_K] = {read_q2_k, 80, .dmin_offset = 82},
    [TYPE_Q3_K] = {read_q3_k, 108, .zero = 4},
    [TYPE_Q4_K] = {read_q4_k, 0, .dmin_offset = 2},
    [TYPE_Q5_K] = {read_q5_k, 0, .dmin_offset = 2},
    [TYPE_Q6_K] = {read_q6_k, 208, .zero = 32},
    [TYPE_IQ4_NL] = {read_q4_0, .values = iq4_values},
    [TYPE_IQ4_XS] = {read_iq4_xs, .values = iq4_values},
    [TYPE_MXFP4] = {read_mxfp4, -1, .values = mxfp4_values},
    [TYPE_IQ3_XXS] = {read_iq3_xxs, .grid = (const uint8_t *)iq3_xxs_grid, 4, 2},
    [TYPE_IQ3_S] = {read_iq3_s, .grid = (const uint8_t *)iq3_s_grid, 4, 0},
    [TYPE_IQ2_XXS] = {read_iq2_xxs, .grid = (const uint8_t *)iq2_xxs_grid, 8, 3},
    [TYPE_IQ2_XS] = {read_iq2_xs, .grid = (const uint8_t *)iq2_xs_grid, 8, 3},
    [TYPE_IQ2_S] = {read_iq2_s, .grid = (const uint8_t *)iq2_s_grid, 8, 3},
};

int blocks_d_offset(element_type type) {
    return TYPES[type].d_offset;
}

int blocks_dmin_offset(element_type type) {
    return TYPES[type].dmin_offset ? TYPES[type].dmin_offset : -1;
}

block_run blocks_run(const matrix *weights, size_t index) {
    element_type type = weights->type;
    const element_layout *layout = &element_layouts[type];
    size_t shift = layout->elements == RUN_WEIGHTS ? 0 : 3; // a block is one run or eight
    const uint8_t *block = weights->values + (index >> shift) * layout->bytes;
    block_run run = {.scales = {1, 1}};
    TYPES[type].read(&run, block, index & ((1U << shift) - 1));
    if (TYPES[type].d_offset >= 0)
        run.d = (uint16_t)load(block + TYPES[type].d_offset, 2);
    if (TYPES[type].dmin_offset)
        run.dmin = (uint16_t)load(block + TYPES[type].dmin_offset, 2);
    return run;
}

static void find_integers(element_type type, const block_run *run, int8_t integers[RUN_WEIGHTS]) {
    const uint8_t *codes = (const uint8_t *)run->octets, *grid = TYPES[type].grid;
    if (grid) {
        size_t width = (size_t)TYPES[type].grid_width;
        for (size_t i = 0; i < RUN_WEIGHTS; i += width)
            memcpy(integers + i, grid + (run->octets[i / 8] >> i % 8 * 4 & 0xffff) * width, width);
        for (size_t i = 0; i < RUN_WEIGHTS; i++)
            integers[i] = (int8_t)(integers[i] * (1 - 2 * (run->signs[i / 8] >> i % 8 & 1)));
    } else if (TYPES[type].values) {
        for (size_t i = 0; i < RUN_WEIGHTS; i++)
            integers[i] = TYPES[type].values[codes[i]];
    } else {
        for (size_t i = 0; i < RUN_WEIGHTS; i++)
            integers[i] = (int8_t)(codes[i] - TYPES[type].zero);
    }
}

void blocks_dequantize(element_type type, const block_run *run, float out[RUN_WEIGHTS]) {
    int8_t integers[RUN_WEIGHTS];
    find_integers(type, run, integers);
    float unit = float_from_f16(run->d) / (float)(1 << TYPES[type].unit_shift);
    for (size_t half = 0; half < 2; half++) {
        float scale =
            type == TYPE_MXFP4 ? ldexpf(1, run->scales[half] - 128) : unit * (float)run->scales[half];
        float offset = float_from_f16(run->dmin) * (float)run->mins[half];
        for (size_t i = 0; i < 16; i++)
            out[16 * half + i] = scale * (float)integers[16 * half + i] - offset;
    }
}
