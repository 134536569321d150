#include "engine/gpu/pack_runs.h"

#include <string.h>

#include "base/memory.h"
#include "model/codebooks.h"

static inline uint64_t even_bytes(uint64_t bytes) {
    bytes &= 0x00ff00ff00ff00ffU;
    bytes = (bytes | bytes >> 8) & 0x0000ffff0000ffffU;
    return (uint32_t)(bytes | bytes >> 16);
}

// The order in which the kernels unpack an octet.
static inline uint64_t even_bytes_first(uint64_t bytes) {
    return even_bytes(bytes) | even_bytes(bytes >> 8) << 32;
}

static inline uint32_t even_bits_first(uint32_t bits) {
    uint32_t swapped = (bits ^ bits >> 1) & 0x22;
    bits ^= swapped | swapped << 1;
    swapped = (bits ^ bits >> 2) & 0x0c;
    return bits ^ (swapped | swapped << 2);
}

// A code's low bits go to its widest plane.
static void split_codes(int bits, const block_run *run, run_planes *out) {
    for (int i = 0; i < RUN_OCTETS; i++) {
        uint64_t codes = run->octets[i];
        out->nibbles[0][i] = bits == 8 ? (uint32_t)even_bytes(codes) : gather_nibbles(codes);
        if (bits == 8)
            out->nibbles[1][i] = (uint32_t)even_bytes(codes >> 8);
        if (bits & 2)
            out->two_bits[i] = gather_nibbles(codes >> (bits & 4) & 3 * EACH_BYTE);
        if (bits & 1)
            out->one_bit[i] = gather_nibbles(codes >> (bits - 1) & EACH_BYTE);
    }
}

// For IQ2 and IQ3. Their scales go back to nibbles.
static void split_indices(weight_format format, const block_run *run, run_planes *out) {
    bool is_xxs = format == FORMAT_IQ2_XXS || format == FORMAT_IQ3_XXS;
    uint32_t first_scale = (uint32_t)run->scales[0] / 2, second_scale = (uint32_t)run->scales[1] / 2;
    out->field = is_xxs ? first_scale << 28 : first_scale | second_scale << 4;
    for (int i = 0; i < RUN_OCTETS; i++) {
        uint32_t first = run->octets[i] & 0xffff, second = (uint32_t)run->octets[i] >> 16;
        uint32_t signs = even_bits_first(run->signs[i]);
        out->one_bit[i] = format == FORMAT_IQ2_XXS ? first : signs;
        out->two_bits[i] = format == FORMAT_IQ2_XS  ? first | (signs & 127) << 9
                           : format == FORMAT_IQ2_S ? (first & 255) | signs << 8
                                                    : (first & 255) | (second & 255) << 8;
        if (is_xxs)
            out->field |= (signs & 127) << 7 * i;
        else if (format != FORMAT_IQ2_XS)
            out->field |= (first >> 8 | second >> 8 << 1) << (8 + 2 * i);
    }
}

static uint32_t field_of(weight_format format, const block_run *run) {
    uint32_t first = (uint8_t)run->scales[0], second = (uint8_t)run->scales[1], min = (uint8_t)run->mins[0];
    switch (format) {
    case FORMAT_Q2_K:
        return first | min << 4 | second << 8 | (uint32_t)run->mins[1] << 12;
    case FORMAT_Q3_K:
    case FORMAT_Q6_K:
        return first | second << 8;
    case FORMAT_Q4_K:
    case FORMAT_Q5_K:
        return first | min << 8;
    case FORMAT_IQ4_XS:
    case FORMAT_MXFP4:
        return first;
    default: // U4_32 has its zero point where others have a min
        return run->d | min << 16;
    }
}

void planes_of_run(weight_format format, const block_run *run, run_planes *out) {
    out->field = field_of(format, run);
    if (!format_table[format].has_codebook)
        split_codes(format_table[format].bits, run, out);
    else if (format_table[format].bits < 4)
        split_indices(format, run, out);
    else
        for (int i = 0; i < RUN_OCTETS; i++)
            out->nibbles[0][i] = gather_nibbles(even_bytes_first(run->octets[i]));
}

static void write_octets(unsigned (*out)[2], const uint8_t (*grid)[8], size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t codes;
        memcpy(&codes, grid[i], sizeof codes);
        codes = even_bytes_first(codes) | 128 * EACH_BYTE;
        memcpy(out[i], &codes, sizeof codes);
    }
}

static void write_halves(unsigned *out, const uint8_t (*grid)[4], size_t count) {
    for (size_t i = 0; i < count; i++)
        out[i] = (unsigned)(grid[i][0] | grid[i][2] << 8 | grid[i][1] << 16 | grid[i][3] << 24) | 0x80808080;
}

static void write_pairs(unsigned out[256], const int8_t values[16]) {
    for (int i = 0; i < 256; i++)
        out[i] = (unsigned)(values[i % 16] + 128) | (unsigned)(values[i / 16] + 128) << 8;
}

void write_codebooks(codebooks *out) {
    write_octets(out->iq2_xxs, iq2_xxs_grid, COUNT_OF(iq2_xxs_grid));
    write_octets(out->iq2_xs, iq2_xs_grid, COUNT_OF(iq2_xs_grid));
    write_octets(out->iq2_s, iq2_s_grid, COUNT_OF(iq2_s_grid));
    write_halves(out->iq3_xxs, iq3_xxs_grid, COUNT_OF(iq3_xxs_grid));
    write_halves(out->iq3_s, iq3_s_grid, COUNT_OF(iq3_s_grid));
    write_pairs(out->iq4, iq4_values);
    write_pairs(out->mxfp4, mxfp4_values);
}
