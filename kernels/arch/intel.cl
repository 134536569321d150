// Intel's matrix tile: DPAS at sub-group 16, block reads, and assembly for pairs of f16. The last two have
// plain forms here, which portable.cl uses too.
// In an A operand, lane l holds bytes 2l and 2l+1 of each row: 8 shorts per instruction.

INLINE block load_block(global const uint *from) {
    block loaded;
#if BLOCK_READS
    vstore8(intel_sub_group_block_read8(from), 0, loaded.word);
#else
    UNROLLED(i, BLOCK_WORDS) loaded.word[i] = from[i * LANES + lane()];
#endif
    return loaded;
}

INLINE block load_block_once(global const uint *from) {
    return load_block(from);
}

// These three take the address of the pair's first column. A block message needs only that one.
INLINE row_pair load_row_pair(global const float *from) {
#if BLOCK_READS
    float2 both = as_float2(intel_sub_group_block_read2((global const uint *)from));
    return (row_pair){{{both.x}, {both.y}}};
#else
    return (row_pair){{{from[lane()]}, {from[TILE_COLUMNS + lane()]}}};
#endif
}

INLINE void store_row_pair(global float *to, row_pair pair) {
#if BLOCK_READS
    intel_sub_group_block_write2((global uint *)to, as_uint2((float2)(pair.at[0][0], pair.at[1][0])));
#else
    UNROLLED(i, 2) to[i * TILE_COLUMNS + lane()] = pair.at[i][0];
#endif
}

INLINE void store_f16_row_pair(global ushort *to, row_pair pair) {
    ushort2 halves = as_ushort2(f16_pair(pair.at[0][0], pair.at[1][0]));
#if BLOCK_READS
    intel_sub_group_block_write_us2(to, halves);
#else
    to[lane()] = halves.x;
    to[TILE_COLUMNS + lane()] = halves.y;
#endif
}

// Stores 16 bits for each column of a tile. `own` has this lane's.
INLINE void store_shorts(global ushort *to, const uint *own) {
#if BLOCK_READS
    intel_sub_group_block_write_us(to, (ushort)own[0]);
#else
    to[lane()] = own[0];
#endif
}

#if DPAS

typedef struct {
    short8 rows[2];
} a_operand;

INLINE a_operand load_a_operand(OPERAND_SPACE const uchar *from) {
    a_operand loaded;
    UNROLLED(part, 2) {
        OPERAND_SPACE const ushort *at = (OPERAND_SPACE const ushort *)from + part * 128;
#if BLOCK_READS
        loaded.rows[part] = as_short8(intel_sub_group_block_read_us8(at));
#else
        at += lane();
        loaded.rows[part] = (short8)(at[0], at[16], at[32], at[48], at[64], at[80], at[96], at[112]);
#endif
    }
    return loaded;
}

// One of multiply_i8's two instructions: the first 32 inputs, or the last.
INLINE void multiply_i8_part(int_tile *sums, a_operand rows, const b_operand *columns, const int part) {
    int8 own = as_int8(vload8(part, columns->word)), before = vload8(0, sums->at[0]);
    vstore8(intel_sub_group_i8_i8_matrix_mad_k32(rows.rows[part], own, before), 0, sums->at[0]);
}

#define DPAS_TWICE(instruction, sums, a, b)                                                                  \
    vstore8(instruction(a.rows[1], as_int8(vload8(1, b->word)),                                              \
                        instruction(a.rows[0], as_int8(vload8(0, b->word)), vload8(0, sums->at[0]))),        \
            0, sums->at[0])

INLINE void multiply_i8(int_tile *sums, a_operand rows, const b_operand *columns) {
    DPAS_TWICE(intel_sub_group_i8_i8_matrix_mad_k32, sums, rows, columns);
}

// The B operand is a lane's block of nibbles.
INLINE void multiply_u4(int_tile *sums, a_operand rows, uint8 nibbles) {
    int8 first = intel_sub_group_i8_u4_matrix_mad_k32(rows.rows[0], nibbles.lo, vload8(0, sums->at[0]));
    vstore8(intel_sub_group_i8_u4_matrix_mad_k32(rows.rows[1], nibbles.hi, first), 0, sums->at[0]);
}

INLINE void multiply_f16(tile *sums, a_operand rows, const b_operand *columns) {
    DPAS_TWICE(intel_sub_group_f16_f16_matrix_mad_k16, sums, rows, columns);
}

// The first of multiply_f16's two instructions alone, which takes the first half of each of a lane's columns.
INLINE void multiply_f16_half(tile *sums, a_operand rows, const b_operand *columns) {
    int8 own = as_int8(vload8(0, columns->word));
    vstore8(intel_sub_group_f16_f16_matrix_mad_k16(rows.rows[0], own, vload8(0, sums->at[0])), 0,
            sums->at[0]);
}

#endif

#if ASSEMBLY

// The compiler would take each pair apart, add twice and put it together: five instructions for this one.
// Operands of vISA, Intel's assembly, are never tied here: the compiler can lose the input of a "+rw".
#define ON_HALVES(instruction, sign, index, parity)                                                          \
    instruction " (M1_NM, 32) OUT(" #index ",0)<1> IN(" #index ",0)<1;1,0> " sign "BY(" #parity ",0)<1;1,0>" \
                "\n"
#define ON_PAIRS(...)                                                                                        \
    "{\n.decl OUT v_type=G type=hf num_elts=256 alias=<%0, 0>\n"                                             \
    ".decl IN v_type=G type=hf num_elts=256 alias=<%1, 0>\n"                                                 \
    ".decl BY v_type=G type=hf num_elts=64 alias=<%2, 0>\n" ON_HALVES(__VA_ARGS__, 0, 0)                     \
        ON_HALVES(__VA_ARGS__, 1, 1) ON_HALVES(__VA_ARGS__, 2, 0) ON_HALVES(__VA_ARGS__, 3, 1)               \
            ON_HALVES(__VA_ARGS__, 4, 0) ON_HALVES(__VA_ARGS__, 5, 1) ON_HALVES(__VA_ARGS__, 6, 0)           \
                ON_HALVES(__VA_ARGS__, 7, 1) "}"
INLINE uint8 combine_eight_pairs(uint8 pairs, uint2 operand, const bool multiplies) {
    uint8 result;
    if (multiplies)
        __asm__(ON_PAIRS("mul", "") : "=rw"(result) : "rw"(pairs), "rw"(operand));
    else
        __asm__(ON_PAIRS("add", "(-)") : "=rw"(result) : "rw"(pairs), "rw"(operand));
    return result;
}

#endif

// Combines a column's even words with its operand's x, and its odd ones with y.
INLINE void combine_pairs(b_operand *halves, const uint2 *operands, const bool multiplies) {
#if ASSEMBLY
    UNROLLED(part, 2)
        vstore8(combine_eight_pairs(vload8(part, halves->word), operands[0], multiplies), part, halves->word);
#else
    UNROLLED(i, 2 * BLOCK_WORDS) {
        uint operand = i % 2 ? operands[0].y : operands[0].x;
        halves->word[i] = multiplies ? f16_pair_product(halves->word[i], operand)
                                     : f16_pair_difference(halves->word[i], operand);
    }
#endif
}
