// One matrix instruction, for both vendors: an 8 x 16 tile of sums gains A[8 rows] * B[16 columns].
// A holds activations, queries or attention's weights, and B weights, keys or values.
// We always issue two, which makes both operands 64 bytes deep: 64 int8 values or 32 f16.
//
// The vendors differ in how many lanes share a column. With DPAS, one lane holds a whole column of the
// B operand and of the sums. With mma, four lanes share a pair of columns: each has a quarter of
// their depth in the B operand, and two of the eight rows in the sums.

#define IS_PORTABLE (LANES == 16 && !DPAS) // then each row of a tile costs its own instructions
#define LANES_PER_COLUMN (LANES == 16 ? 1 : 4)
#define COLUMN_LANES (LANES / LANES_PER_COLUMN) // lanes that hold different columns of a row
#define LANE_ROWS (TILE_ROWS / LANES_PER_COLUMN)
#define LANE_COLUMNS (LANES == 16 ? 1 : 2)
#define BLOCK_WORDS (128 / LANES)           // a lane's share of 512 bytes
#define A_RUN_BYTES (LANES == 16 ? 32 : 64) // bytes of a row that lie together in an A operand

typedef struct {
    uint word[BLOCK_WORDS];
} block; // 512 bytes across the sub-group; an A operand is one

typedef struct {
    uint word[2 * BLOCK_WORDS]; // [LANE_COLUMNS][depth]
} b_operand;

typedef struct {
    float at[LANE_COLUMNS][LANE_ROWS];
} tile;

typedef struct {
    int at[LANE_COLUMNS][LANE_ROWS];
} int_tile;

// A lane's part of one row of two adjacent tiles.
typedef struct {
    float at[2][LANE_COLUMNS];
} row_pair;

INLINE int lane_row(void) {
    return lane() % LANES_PER_COLUMN * LANE_ROWS;
}

INLINE int lane_column(void) {
    return lane() / LANES_PER_COLUMN * LANE_COLUMNS;
}

// Where a byte of a row goes among the A operands of 8 rows.
ALWAYS_INLINE uint a_offset(uint row, uint byte) {
    return byte / A_RUN_BYTES * (TILE_ROWS * A_RUN_BYTES) + row * A_RUN_BYTES + byte % A_RUN_BYTES;
}

// A lane holds COLUMN_OCTETS of each of its columns' eight octets in a B operand of int8. They are dealt to
// the column's lanes in turn, so that each of the two instructions takes 32 adjacent inputs.
#define COLUMN_OCTETS (8 / LANES_PER_COLUMN)

INLINE uint own_octet(const int i) {
    return i * LANES_PER_COLUMN + (uint)lane() % LANES_PER_COLUMN;
}

// So this is the place that an octet of int8 activations must take in its row.
ALWAYS_INLINE uint octet_place(uint octet) {
    return octet / 8 * 8 + octet % LANES_PER_COLUMN * COLUMN_OCTETS + octet % 8 / LANES_PER_COLUMN;
}

// Where a lane's word lies in a plane that has `count` for each lane.
ALWAYS_INLINE uint plane_word_index(uint of_lane, uint word, uint count) {
    return LANES == 16 ? word * LANES + of_lane : of_lane * count + word;
}

// Where a lane's word lies in consecutive blocks: Intel's block reads interleave lanes by the word.
INLINE uint block_word_index(uint of_lane, uint word) {
    uint within =
        LANES == 16 ? word % BLOCK_WORDS * LANES + of_lane : of_lane * BLOCK_WORDS + word % BLOCK_WORDS;
    return word / BLOCK_WORDS * 128 + within;
}

ALWAYS_INLINE float2 floats_from_f16(uint pair) {
    return (float2)(float_from_f16(pair), float_from_f16(pair >> 16));
}
