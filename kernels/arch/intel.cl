// Intel's matrix tile: DPAS at sub-group 16, block reads, and assembly for pairs of f16. Each has a stand-in
// with the same operands.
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

#define DPAS_TWICE(instruction, a, low, high, sums)                                                          \
    instruction(a.rows[1], high, instruction(a.rows[0], low, sums))
#define dpas_i8(...) DPAS_TWICE(intel_sub_group_i8_i8_matrix_mad_k32, __VA_ARGS__)
#define dpas_f16(...) DPAS_TWICE(intel_sub_group_f16_f16_matrix_mad_k16, __VA_ARGS__)

#else

// Every lane needs all of the A operand, so the stand-in leaves it in memory.
typedef OPERAND_SPACE const uint *a_operand;

INLINE a_operand load_a_operand(OPERAND_SPACE const uchar *from) {
    return (a_operand)from;
}

// Saying that all lanes have the same pointer saves a CPU its gathers.
#if ON_GPU
#define SAME_IN_ALL_LANES(rows) (rows)
#else
#define SAME_IN_ALL_LANES(rows) ((a_operand)sub_group_broadcast((ulong)(rows), 0))
#endif

ALWAYS_INLINE int dot_i8(uint a, uint b) {
    return (char)a * (char)b + (char)(a >> 8) * (char)(b >> 8) + (char)(a >> 16) * (char)(b >> 16) +
           (char)(a >> 24) * (char)(b >> 24);
}

ALWAYS_INLINE float dot_f16(uint a, uint b) {
    float2 products = floats_from_f16(a) * floats_from_f16(b);
    return products.x + products.y;
}

// A loop, and out of line: unrolled at every use, it takes compilers many minutes.
#define DPAS_STAND_IN(name, sums_type, dot)                                                                  \
    __attribute__((noinline)) sums_type name(a_operand rows, int8 low, int8 high, sums_type sums) {          \
        int16 column = (int16)(low, high);                                                                   \
        rows = SAME_IN_ALL_LANES(rows);                                                                      \
        _Pragma("unroll 1") for (int word = 0; word < 16; word++, column = column.s123456789abcdef0) {       \
            a_operand a = rows + a_offset(0, 4 * word) / 4;                                                  \
            uint b = column.s0;                                                                              \
            sums += (sums_type)(dot(a[0], b), dot(a[8], b), dot(a[16], b), dot(a[24], b), dot(a[32], b),     \
                                dot(a[40], b), dot(a[48], b), dot(a[56], b));                                \
        }                                                                                                    \
        return sums;                                                                                         \
    }
DPAS_STAND_IN(dpas_i8, int8, dot_i8)
DPAS_STAND_IN(dpas_f16, float8, dot_f16)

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

#else

INLINE uint8 combine_eight_pairs(uint8 pairs, uint2 operand, const bool multiplies) {
    uint words[8];
    vstore8(pairs, 0, words);
    UNROLLED(i, 8) {
        uint by = i % 2 ? operand.y : operand.x;
        words[i] = multiplies ? f16_pair_product(words[i], by) : f16_pair_difference(words[i], by);
    }
    return vload8(0, words);
}

#endif

// Combines a column's even words with its operand's x, and its odd ones with y.
INLINE void combine_pairs(b_operand *halves, const uint2 *operands, const bool multiplies) {
    UNROLLED(part, 2)
        vstore8(combine_eight_pairs(vload8(part, halves->word), operands[0], multiplies), part, halves->word);
}

#define HALVES_OF(columns) as_int8(vload8(0, (columns)->word)), as_int8(vload8(1, (columns)->word))

INLINE void multiply_i8(int_tile *sums, a_operand rows, const b_operand *columns) {
    vstore8(dpas_i8(rows, HALVES_OF(columns), vload8(0, sums->at[0])), 0, sums->at[0]);
}

// One of multiply_i8's two instructions: the first 32 inputs, or the last.
INLINE void multiply_i8_part(int_tile *sums, a_operand rows, const b_operand *columns, const int part) {
    int8 own = as_int8(vload8(part, columns->word)), before = vload8(0, sums->at[0]);
#if DPAS
    vstore8(intel_sub_group_i8_i8_matrix_mad_k32(rows.rows[part], own, before), 0, sums->at[0]);
#else
    vstore8(dpas_i8(rows, part ? (int8)0 : own, part ? own : (int8)0, before), 0, sums->at[0]);
#endif
}

INLINE void multiply_f16(tile *sums, a_operand rows, const b_operand *columns) {
    vstore8(dpas_f16(rows, HALVES_OF(columns), vload8(0, sums->at[0])), 0, sums->at[0]);
}
