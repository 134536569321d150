// NVIDIA's matrix tile: mma.sync, whose larger operand is its first. So it takes our B as its A, and our A
// as its B.
// A sum does not care in which order its terms come, so each lane takes 16 adjacent bytes of both.

INLINE block block_from(uint4 words) {
    return (block){{words.x, words.y, words.z, words.w}};
}

INLINE block load_block(global const uint *from) {
    return block_from(((global const uint4 *)from)[lane()]);
}

INLINE block load_block_once(global const uint *from) {
    return block_from(load_once((global const uint4 *)from + lane()));
}

// These three take the address of the pair's first column.
INLINE row_pair load_row_pair(global const float *from) {
    global const float2 *own = (global const float2 *)(from + lane_column());
    float2 first = own[0], second = own[TILE_COLUMNS / 2];
    return (row_pair){{{first.x, first.y}, {second.x, second.y}}};
}

INLINE void store_row_pair(global float *to, row_pair pair) {
    UNROLLED(i, 2)
        *(global float2 *)(to + i * TILE_COLUMNS + lane_column()) = (float2)(pair.at[i][0], pair.at[i][1]);
}

INLINE void store_f16_row_pair(global ushort *to, row_pair pair) {
    UNROLLED(i, 2)
        *(global uint *)(to + i * TILE_COLUMNS + lane_column()) = f16_pair(pair.at[i][0], pair.at[i][1]);
}

// Stores 16 bits for each column of a tile. `own` has this lane's.
INLINE void store_shorts(global ushort *to, const uint *own) {
    *(global uint *)(to + lane_column()) = (own[0] & 0xffff) | own[1] << 16;
}

typedef block a_operand;

INLINE a_operand load_a_operand(OPERAND_SPACE const uchar *from) {
    return block_from(((OPERAND_SPACE const uint4 *)from)[lane()]);
}

// Combines a column's even words with its operand's x, and its odd ones with y.
INLINE void combine_pairs(b_operand *halves, const uint2 *operands, const bool multiplies) {
    UNROLLED(i, 2 * BLOCK_WORDS) {
        uint operand = i % 2 ? operands[i / BLOCK_WORDS].y : operands[i / BLOCK_WORDS].x;
        halves->word[i] = multiplies ? f16_pair_product(halves->word[i], operand)
                                     : f16_pair_difference(halves->word[i], operand);
    }
}

// An instruction's registers, in its order.
#define MMA_SUMS(kind, own)                                                                                  \
    kind((own).at[0][0]), kind((own).at[0][1]), kind((own).at[1][0]), kind((own).at[1][1])
#define MMA_COLUMNS(columns, part)                                                                           \
    "r"(columns->word[2 * (part)]), "r"(columns->word[2 * (part) + 4]), "r"(columns->word[2 * (part) + 1]),  \
        "r"(columns->word[2 * (part) + 5])

#define MMA(shape_and_types, kind, sums, rows, columns, part)                                                \
    __asm__ volatile("mma.sync.aligned." shape_and_types                                                     \
                     " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"                      \
                     : MMA_SUMS(kind, *sums)                                                                 \
                     : MMA_COLUMNS(columns, part), "r"(rows.word[2 * part]), "r"(rows.word[2 * part + 1]))

// One of multiply_i8's two instructions. It takes 8 of each lane's 16 bytes.
INLINE void multiply_i8_part(int_tile *sums, a_operand rows, const b_operand *columns, const int part) {
    MMA("m16n8k32.row.col.s32.s8.s8.s32", "+r", sums, rows, columns, part);
}

INLINE void multiply_i8(int_tile *sums, a_operand rows, const b_operand *columns) {
    UNROLLED(part, 2) multiply_i8_part(sums, rows, columns, part);
}

INLINE void multiply_f16(tile *sums, a_operand rows, const b_operand *columns) {
    UNROLLED(part, 2) MMA("m16n8k16.row.col.f32.f16.f16.f32", "+f", sums, rows, columns, part);
}

// The first of multiply_f16's two instructions alone, which takes the first half of each of a lane's columns.
INLINE void multiply_f16_half(tile *sums, a_operand rows, const b_operand *columns) {
    MMA("m16n8k16.row.col.f32.f16.f16.f32", "+f", sums, rows, columns, 0);
}
