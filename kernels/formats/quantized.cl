// The inner product of 4-bit weights and integer activations, shared by decode and prefill.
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
INLINE uint2 low_bytes(float8 rounded) {
    uint8 bytes = as_uint8(rounded) & 0xff;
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
    return (quantized_octet){{low_bytes(coarse), low_bytes(fine)}, {scale, scale * (1.0f / 254)}};
}

// A matrix is a run of tiles of 16 output columns. A tile holds its strips' nibbles, two blocks each, and
// then per strip: f16 scales [16][STRIP_GROUPS], and a byte of zero points per column.
#define STRIP_SCALE_BYTES (TILE_COLUMNS * (2 * STRIP_GROUPS + 1))

// Intel's compiler waits on the spot for a load of less than a word. So there a lane loads the whole words
// that hold its scales and zero points, and skips the columns before its own when it unpacks them.
#define COLUMNS_BEFORE(per_word) (LANES == 16 ? (uint)lane() % (per_word) : 0)
#define SCALE_WORDS ((LANE_COLUMNS * STRIP_GROUPS + 1) / 2)

typedef struct {
    block nibbles[2];
    uint scales[SCALE_WORDS], zero_points; // f16 [column][group]; a byte per column
} strip;

INLINE global const uchar *weight_tile(global const uchar *weights, int depth, int index) {
    return weights + (size_t)index * ROUND_UP(depth / STRIP_DEPTH * (STRIP_BYTES + STRIP_SCALE_BYTES), 64);
}

INLINE void load_nibbles(strip *loaded, global const uchar *from) {
    global const uint *words = (global const uint *)from;
    UNROLLED(i, 2) loaded->nibbles[i] = STEP ? load_block_once(words + 128 * i) : load_block(words + 128 * i);
}

INLINE void load_scales(strip *loaded, global const uchar *of_tile, int depth, int index) {
    global const uchar *scales = of_tile + depth / STRIP_DEPTH * STRIP_BYTES + index * STRIP_SCALE_BYTES;
    global const uchar *zero_points = scales + 2 * STRIP_GROUPS * TILE_COLUMNS;
#if LANE_COLUMNS == 2
    scales += 2 * STRIP_GROUPS * lane_column();
    if (SCALE_WORDS == 2)
        vstore2(*(global const uint2 *)scales, 0, loaded->scales);
    else
        loaded->scales[0] = *(global const uint *)scales;
    loaded->zero_points = *(global const ushort *)(zero_points + lane_column());
#else
    loaded->scales[0] = ((global const uint *)scales)[(uint)lane() * STRIP_GROUPS / 2];
    loaded->zero_points = ((global const uint *)zero_points)[(uint)lane() / 4];
#endif
}

INLINE strip load_strip(global const uchar *of_tile, int depth, int index) {
    strip loaded;
    load_nibbles(&loaded, of_tile + index * STRIP_BYTES);
    load_scales(&loaded, of_tile, depth, index);
    return loaded;
}

// Where a tile has the word that holds an octet of one of its columns.
INLINE uint nibble_word_index(uint column, uint octet) {
    const uint column_words = BLOCK_WORDS / LANE_COLUMNS, word = octet % 8;
    uint owner = column / LANE_COLUMNS * LANES_PER_COLUMN + word / column_words;
    return octet / 8 * 128 +
           block_word_index(owner, column % LANE_COLUMNS * column_words + word % column_words);
}

// 16 adjacent weights of one column, for a work-item on its own.
typedef struct {
    uint nibbles[2], scale, zero_point;
} weight_run;

INLINE weight_run load_run(global const uchar *weights, int depth, uint column, uint first) {
    global const uchar *of_tile = weight_tile(weights, depth, column / TILE_COLUMNS);
    global const uchar *scales =
        of_tile + depth / STRIP_DEPTH * STRIP_BYTES + first / STRIP_DEPTH * STRIP_SCALE_BYTES;
    uint group = first % STRIP_DEPTH / GROUP;
    column %= TILE_COLUMNS;
    weight_run run;
    UNROLLED(i, 2)
        run.nibbles[i] = ((global const uint *)of_tile)[nibble_word_index(column, first / 16 * 2 + i)];
    run.scale = ((global const ushort *)scales)[column * STRIP_GROUPS + group];
    run.zero_point = scales[2 * STRIP_GROUPS * TILE_COLUMNS + column] >> 4 * group;
    return run;
}

INLINE float16 run_weights(weight_run run) {
    const uint8 shifts = (uint8)(0, 4, 8, 12, 16, 20, 24, 28);
    uint16 nibbles = (uint16)((uint8)run.nibbles[0] >> shifts, (uint8)run.nibbles[1] >> shifts) & 15;
    return (as_float16(nibbles | as_uint(ROUNDER)) - (ROUNDER + (run.zero_point & 15))) *
           float_from_f16(run.scale);
}

// A column's scale, in both halves of an f16 pair, and its zero point.
INLINE uint scale_of(const strip *packed, int column, int group) {
    int index = column * STRIP_GROUPS + group;
    return spread_half(packed->scales[index / 2], COLUMNS_BEFORE(2 / STRIP_GROUPS) + index % 2);
}

INLINE uint zero_point_of(const strip *packed, int column, int group) {
    return packed->zero_points >> (8 * (COLUMNS_BEFORE(4) + column) + 4 * group) & 15;
}

// One group of a strip, ready to multiply: (nibble - zero point) as int8.
typedef struct {
    b_operand blocks[GROUP_BLOCKS];
    float scale[LANE_COLUMNS], offset[LANE_COLUMNS];
} weight_group;

INLINE weight_group unpack_group(const strip *packed, int group) {
    weight_group unpacked;
    UNROLLED(column, LANE_COLUMNS) {
        unpacked.scale[column] = float_from_f16(scale_of(packed, column, group));
        unpacked.offset[column] = -ROUNDER * unpacked.scale[column];
        // Each byte is lifted by 128 for the subtraction, so that none borrows from its neighbour.
        uint lift = 0x80808080 - zero_point_of(packed, column, group) * 0x01010101;
        UNROLLED(i, GROUP_BLOCKS)
            UNROLLED(j, BLOCK_WORDS / LANE_COLUMNS) {
                int word = column * (BLOCK_WORDS / LANE_COLUMNS) + j;
                uint nibbles = packed->nibbles[group * GROUP_BLOCKS + i].word[word];
                unpacked.blocks[i].word[2 * word] = ((nibbles & 0x0f0f0f0f) + lift) ^ 0x80808080;
                unpacked.blocks[i].word[2 * word + 1] = ((nibbles >> 4 & 0x0f0f0f0f) + lift) ^ 0x80808080;
            }
    }
    return unpacked;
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

// The integer sums start at ROUNDER's bits, so they come out as floats with no conversion.
INLINE void multiply_group(tile *sums, const activation_group *rows, const weight_group *columns) {
    int_tile exact;
    EACH_ITEM(column, row) exact.at[column][row] = as_int(ROUNDER) + OPAQUE_ZERO;
    UNROLLED(i, GROUP_BLOCKS) multiply_i8(&exact, rows->blocks[i], &columns->blocks[i]);
    EACH_ITEM(column, row) {
        float product = fma(as_float(exact.at[column][row]), columns->scale[column], columns->offset[column]);
        sums->at[column][row] = fma(product, rows->scale[row], sums->at[column][row]);
    }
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
