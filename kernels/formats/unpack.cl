// Turns packed weights of any format into what a product needs: int8 with scales, f16, or plain floats.

// Floats have no codes. For int8 products they are rounded to 16 bits, as activations are, and take two
// planes.
#define F16_codes(octet) (uint2)0
#define BF16_codes F16_codes
#define F32_codes F16_codes
#define F16_range(run, second)                                                                               \
    (weight_range) {                                                                                         \
        128, float_from_f16((run).d) * (256.0f / FLOAT_LEVELS)                                               \
    }
#define BF16_range F16_range
#define F32_range F16_range

#define UNPACKER_CASE(name, result, format, function, arguments)                                             \
    if (IS_FORMAT(USED_SET, format, FORMAT_##name))                                                          \
        result = name##function arguments;                                                                   \
    else

INLINE uint2 codes_of(const packed_octet *octet, const int format) {
    uint2 codes;
    USED_FORMATS(UNPACKER_CASE, codes, format, _codes, (octet)) {}
    return codes;
}

// `second` is 1 for the run's last 16 weights.
INLINE weight_range range_of(packed_run run, const int format, uint second) {
    weight_range range;
    USED_FORMATS(UNPACKER_CASE, range, format, _range, (run, second)) {}
    return range;
}

INLINE float8 octet_weights(const packed_octet *octet, const int format) {
    if (is_float(format) && traits_of(format).bits == 32)
        return *(global const float8 *)octet->floats;
    if (is_float(format)) {
        uint4 pairs = *(global const uint4 *)octet->floats;
        return format == FORMAT_BF16 ? as_float8(((uint8)(pairs << 16, pairs & 0xffff0000)).s04152637)
                                     : (float8)(floats_from_f16(pairs.x), floats_from_f16(pairs.y),
                                                floats_from_f16(pairs.z), floats_from_f16(pairs.w));
    }
    weight_range range = range_of(octet->run, format, octet->quarter / 2);
    uint8 codes = codes_of(octet, format).xyxyxyxy >> (uint8)(0, 0, 8, 8, 16, 16, 24, 24) & 255;
    float8 scaled = (as_float8(codes | as_uint(ROUNDER)) - (ROUNDER + range.zero)) * range.scale;
    return traits_of(format).has_offset ? scaled - range.min * range.min_scale : scaled;
}

// Int8. One GROUP of a strip, ready to multiply:

#define MOST_RUNS (GROUP / SHORTEST_RUN)

typedef struct {
    b_operand blocks[GROUP_BLOCKS]; // code - zero
    float scale[MOST_RUNS][LANE_COLUMNS];
    b_operand second[GROUP_BLOCKS]; // a second term: each weight's min, or for floats, the finer digit
    float second_scale[LANE_COLUMNS];
} weight_group;

INLINE void set_octet(b_operand *to, const int column, const int i, uint2 bytes) {
    to->word[2 * (column * COLUMN_OCTETS + i)] = bytes.x;
    to->word[2 * (column * COLUMN_OCTETS + i) + 1] = bytes.y;
}

INLINE void unpack_group(weight_group *to, packed_tile from, const int format, int index, const strip *packed,
                         const int group) {
    const int run = traits_of(format).run;
    UNROLLED(column, LANE_COLUMNS) {
        UNROLLED(i, MOST_RUNS)
            if (i * run < GROUP) {
                const int first = group * GROUP + i * run;
                weight_range range =
                    range_of(own_run(&packed->header, format, column, first / 32), format, first / 16 % 2);
                to->scale[i][column] = range.scale;
                to->second_scale[column] = is_float(format) ? range.scale * (1.0f / 256) : -range.min_scale;
            }
        UNROLLED(block, GROUP_BLOCKS)
            UNROLLED(i, COLUMN_OCTETS) {
                const int side = group * GROUP_BLOCKS + block;
                packed_octet octet = own_packed_octet(from, format, index, side, &packed->blocks[side],
                                                      &packed->header, column, i);
                if (is_float(format)) {
                    // With 128 added to each of its bytes, a 16-bit integer is two digits whose zero is 128.
                    float inverse = 256 * fast_reciprocal(to->scale[0][column]);
                    uint8 digits = as_uint8(fma(octet_weights(&octet, format), inverse, ROUNDER + 0x8080));
                    set_octet(&to->blocks[block], column, i, low_bytes(digits >> 8) ^ 0x80808080);
                    set_octet(&to->second[block], column, i, low_bytes(digits) ^ 0x80808080);
                } else {
                    // Each byte is lifted by 128 for the subtraction, so that none borrows from its
                    // neighbour.
                    weight_range range = range_of(octet.run, format, octet.quarter / 2);
                    uint lift = 0x80808080 - range.zero * 0x01010101;
                    set_octet(&to->blocks[block], column, i, (codes_of(&octet, format) + lift) ^ 0x80808080);
                    set_octet(&to->second[block], column, i, (range.min & 255) * 0x01010101u);
                }
            }
    }
}

// Integer sums start at ROUNDER's bits, so they come out as floats with no conversion.
INLINE void add_scaled(tile *sums, const int_tile *exact, const activation_group *rows, const float *scale) {
    EACH_ITEM(column, row) {
        float product = fma(as_float(exact->at[column][row]), scale[column], -ROUNDER * scale[column]);
        sums->at[column][row] = fma(product, rows->scale[row], sums->at[column][row]);
    }
}

// An instruction is 32 deep, so for a run of 16 inputs, from `first` on, the other half of its weights are
// zeroed.
INLINE b_operand run_of_operand(const b_operand *columns, const int first, const int run) {
    b_operand own = *columns;
    UNROLLED(word, 2 * BLOCK_WORDS)
        if (run == 16 && own_octet(word / 2 % COLUMN_OCTETS) / 2 % 2 != first / 16 % 2)
            own.word[word] = 0;
    return own;
}

// sums += scale * (columns . rows), over `run` inputs of the group from `first` on.
INLINE void multiply_run(tile *sums, const activation_group *rows, const b_operand *columns,
                         const float *scale, const int first, const int run) {
    int_tile exact;
    EACH_ITEM(column, row) exact.at[column][row] = as_int(ROUNDER) + OPAQUE_ZERO;
    if (run == GROUP) {
        UNROLLED(i, GROUP_BLOCKS) multiply_i8(&exact, rows->blocks[i], &columns[i]);
    } else {
        b_operand own = run_of_operand(&columns[first / 64], first, run);
        multiply_i8_part(&exact, rows->blocks[first / 64], &own, first / 32 % 2);
    }
    add_scaled(sums, &exact, rows, scale);
}

INLINE void multiply_group(tile *sums, const activation_group *rows, const weight_group *columns,
                           const int format) {
    const int run = traits_of(format).run;
    UNROLLED(i, MOST_RUNS)
        if (i * run < GROUP)
            multiply_run(sums, rows, columns->blocks, columns->scale[i], i * run, run);
    if (is_float(format) || traits_of(format).has_offset)
        multiply_run(sums, rows, columns->second, columns->second_scale, 0, GROUP);
}

// unpack_group and multiply_group for U4 and one row on NVIDIA, whose matrix units then have time to spare.
// They compute codes . row + (-zero) . row, which is the same integer as (codes - zero) . row.
INLINE void unpack_codes(weight_group *to, packed_tile from, const strip *packed, const int group) {
    UNROLLED(column, LANE_COLUMNS)
        UNROLLED(block, GROUP_BLOCKS)
            UNROLLED(i, COLUMN_OCTETS) {
                const int side = group * GROUP_BLOCKS + block;
                packed_octet octet = own_packed_octet(from, FORMAT_U4, 0, side, &packed->blocks[side],
                                                      &packed->header, column, i);
                weight_range range = U4_range(octet.run, 0);
                to->scale[0][column] = range.scale;
                set_octet(&to->blocks[block], column, i, U4_codes(&octet));
                set_octet(&to->second[block], column, i, (-range.zero & 255) * 0x01010101u);
            }
}

INLINE void multiply_codes(tile *sums, const activation_group *rows, const weight_group *columns) {
    int_tile exact;
    EACH_ITEM(column, row) exact.at[column][row] = as_int(ROUNDER);
    UNROLLED(i, GROUP_BLOCKS) multiply_i8(&exact, rows->blocks[i], &columns->second[i]);
    UNROLLED(i, GROUP_BLOCKS) multiply_i8(&exact, rows->blocks[i], &columns->blocks[i]);
    add_scaled(sums, &exact, rows, columns->scale[0]);
}
