// The unpackers of formats whose codes are plain integers. An unpacker is two functions:
//
//   NAME_codes   an octet's codes, a byte each. Even inputs come first, as they do when nibbles are split
//   NAME_range   what the codes of a run stand for, in its first or second half

// A weight is (code - zero) * scale - min * min_scale. The min fits an int8, and a GROUP has one min_scale.
typedef struct {
    uint zero;
    float scale;
    int min;
    float min_scale;
} weight_range;

INLINE uint2 split_nibbles(uint word) {
    return (uint2)(word, word >> 4);
}

// Narrow planes interleave their octets, so that input i's bits are in nibble i. This moves them to the bits
// from `place` on of each code. One rotation would do, but Intel's compiler 2.40 turns rotate(x, -n) the
// wrong way.
INLINE uint2 bits_of_octet(uint word, uint slot, const int width, const int place) {
    uint2 from = slot % (4 / width) * width + (uint2)(0, 4);
    uint2 moved = from < (uint)place ? (uint2)word << (place - from) : (uint2)word >> (from - place);
    return moved & (0x01010101u * ((1 << width) - 1) << place);
}

INLINE uint2 two_bit_codes(const packed_octet *octet) {
    return bits_of_octet(octet->two_bits, octet->slot, 2, 0);
}

INLINE uint2 three_bit_codes(const packed_octet *octet) {
    return two_bit_codes(octet) | bits_of_octet(octet->one_bit, octet->slot, 1, 2);
}

INLINE uint2 four_bit_codes(const packed_octet *octet) {
    return split_nibbles(octet->nibbles[0]) & 0x0f0f0f0f;
}

INLINE uint2 five_bit_codes(const packed_octet *octet) {
    return four_bit_codes(octet) | bits_of_octet(octet->one_bit, octet->slot, 1, 4);
}

INLINE uint2 six_bit_codes(const packed_octet *octet) {
    return four_bit_codes(octet) | bits_of_octet(octet->two_bits, octet->slot, 2, 4);
}

INLINE uint2 eight_bit_codes(const packed_octet *octet) {
    return (uint2)(octet->nibbles[0], octet->nibbles[1]);
}

#define U2_codes two_bit_codes
#define U2_32_codes two_bit_codes
#define Q2_K_codes two_bit_codes
#define Q3_K_codes three_bit_codes
#define U4_codes four_bit_codes
#define U4_32_codes four_bit_codes
#define Q4_0_codes four_bit_codes
#define Q4_K_codes four_bit_codes
#define Q5_0_codes five_bit_codes
#define Q5_K_codes five_bit_codes
#define Q6_K_codes six_bit_codes
#define U8_codes eight_bit_codes
#define Q8_0_codes eight_bit_codes

// OpenVINO's have a scale and a zero point for each GROUP.
INLINE weight_range U4_range(packed_run run, uint second) {
    return (weight_range){run.field & 15, float_from_f16(run.d)};
}

#define U2_range U4_range

// A byte less its zero point may not fit an int8, so the zero point becomes the min.
INLINE weight_range U8_range(packed_run run, uint second) {
    float scale = float_from_f16(run.d);
    return (weight_range){128, scale, (int)(run.field & 255) - 128, scale};
}

// The field is an f16 scale, which U4_32 follows with a zero point.
INLINE weight_range scaled_by_field(packed_run run, uint zero) {
    return (weight_range){zero, float_from_f16(run.field)};
}

#define U4_32_range(run, second) scaled_by_field(run, (run).field >> 16 & 15)
#define U2_32_range(run, second) scaled_by_field(run, 2)
#define Q4_0_range(run, second) scaled_by_field(run, 8)
#define Q5_0_range(run, second) scaled_by_field(run, 16)
#define Q8_0_range(run, second) scaled_by_field(run, 128)

// In the K types the field has small integers, which the factors d and dmin multiply. Q4_K and Q5_K have a
// byte for the scale and one for the min,
INLINE weight_range Q4_K_range(packed_run run, uint second) {
    return (weight_range){0, float_from_f16(run.d) * (run.field & 255), run.field >> 8 & 255,
                          float_from_f16(run.dmin)};
}

#define Q5_K_range Q4_K_range

// Q2_K has a nibble of each for each half,
INLINE weight_range Q2_K_range(packed_run run, uint second) {
    uint both = run.field >> 8 * second;
    return (weight_range){0, float_from_f16(run.d) * (both & 15), both >> 4 & 15, float_from_f16(run.dmin)};
}

// and Q3_K and Q6_K have a signed byte for each half's scale.
INLINE weight_range scaled_by_byte(packed_run run, uint byte, uint zero) {
    return (weight_range){zero, float_from_f16(run.d) * ((int)(run.field << (24 - 8 * byte)) >> 24)};
}

#define Q3_K_range(run, second) scaled_by_byte(run, second, 4)
#define Q6_K_range(run, second) scaled_by_byte(run, second, 32)
