// Activations as integers, for decode and prefill alike. formats/unpack.cl multiplies them by weights.
//
// Activations are scaled per GROUP inputs and rounded to int8: the first plane. The second plane holds what
// that rounding lost, 254 times finer, so that the two are a 16-bit number. Planes are simply adjacent
// rows of the tile, added at the end. Sums within a group are exact integers, and nothing can overflow.

#define STRIP_GROUPS (STRIP_DEPTH / GROUP)
#define GROUP_BLOCKS (GROUP / 64)
#define ROUNDER 12582912.0f // 1.5 * 2^23: its low mantissa bits count in ones

typedef struct {
    uint2 bytes[2]; // by plane
    float scale[2];
} quantized_octet;

// Even inputs come first, as they do when the weights' nibbles are unpacked.
INLINE uint2 low_bytes(uint8 words) {
    uint8 bytes = words & 0xff;
    return bytes.s01 | bytes.s23 << 8 | bytes.s45 << 16 | bytes.s67 << 24;
}

// Magnitudes are compared as integers, so that a NaN reaches the scale and is not lost.
INLINE uint largest_in_group(float8 x) {
    uint4 four = max(as_uint4(fabs(x.lo)), as_uint4(fabs(x.hi)));
    uint largest = max(max(max(four.x, four.y), max(four.z, four.w)), as_uint(1e-30f));
    UNROLLED(step, 4)
        if (8 << step < GROUP)
            largest = max(largest, bits_across(largest, 1 << step));
    return largest;
}

INLINE quantized_octet quantize_octet(float8 x) {
    float scale = as_float(largest_in_group(x)) * (1.0f / 127);
    float8 inverse = fast_reciprocal(scale);
    float8 coarse = fma(x, inverse, (float8)ROUNDER);
    float8 fine = fma(fma(x, inverse, ROUNDER - coarse), (float8)254, (float8)ROUNDER);
    return (quantized_octet){{low_bytes(as_uint8(coarse)), low_bytes(as_uint8(fine))},
                             {scale, scale * (1.0f / 254)}};
}

// One group of 8 staged rows.
typedef struct {
    a_operand blocks[GROUP_BLOCKS];
    float scale[LANE_ROWS];
} activation_group;

INLINE activation_group load_activations(OPERAND_SPACE const uchar *values,
                                         OPERAND_SPACE const float *scales) {
    activation_group loaded;
    UNROLLED(i, GROUP_BLOCKS) loaded.blocks[i] = load_a_operand(values + 512 * i);
    UNROLLED(pair, LANE_ROWS / 2) {
        float2 two = ((OPERAND_SPACE const float2 *)(scales + lane_row()))[pair];
        loaded.scale[2 * pair] = two.x;
        loaded.scale[2 * pair + 1] = two.y;
    }
    return loaded;
}

INLINE tile zero_tile(void) {
    tile zeros;
    EACH_ITEM(column, row) zeros.at[column][row] = 0;
    return zeros;
}

// The lane's `token`-th token of a tile: the sum of its planes.
INLINE float joined_planes(const tile *sums, int column, int token) {
    return PLANES == 1 ? sums->at[column][token]
                       : sums->at[column][2 * token] + sums->at[column][2 * token + 1];
}

#define TILE_TOKENS (TILE_ROWS / PLANES)
#define LANE_TOKENS (LANE_ROWS / PLANES)
