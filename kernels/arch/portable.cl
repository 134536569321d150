// The matrix tile without matrix units, in Intel's layout: a lane holds one column of the B operand and of
// the sums, and multiplies it by every row of the A operand. It does so a *run* at a time: 16 bytes of depth.
//
// Rows are independent, so where a caller reads only some rows' sums, the compiler leaves the others out.
#if IS_PORTABLE

#define OPERAND_RUNS 4

ALWAYS_INLINE float8 floats_from_octet(uint4 pairs) {
    return (float8)(floats_from_f16(pairs.x), floats_from_f16(pairs.y), floats_from_f16(pairs.z),
                    floats_from_f16(pairs.w));
}

// Every lane needs all of the A operand. A sub-group of exactly 16 keeps it in its registers, from where an
// Intel GPU broadcasts at no cost. Elsewhere it stays in memory, and all lanes read the same place.
#if SUB_GROUP_SIZE == LANES

typedef uint8 a_operand; // lane l has half of each run of row l / 2, and the next run comes first

INLINE a_operand load_a_operand(OPERAND_SPACE const uchar *from) {
    OPERAND_SPACE const uint2 *own =
        (OPERAND_SPACE const uint2 *)(from + a_offset(lane() / 2, lane() % 2 * 8));
    return (uint8)(own[0], own[a_offset(0, 16) / 8], own[a_offset(0, 32) / 8], own[a_offset(0, 48) / 8]);
}

ALWAYS_INLINE a_operand after_run(a_operand rows, int run) {
    return rows.s23456701;
}

ALWAYS_INLINE uint4 run_of(a_operand rows, const uint row) {
    return (uint4)(intel_sub_group_shuffle(rows.s01, 2 * row),
                   intel_sub_group_shuffle(rows.s01, 2 * row + 1));
}

ALWAYS_INLINE float8 run_as_floats(a_operand rows, const uint row) {
    float4 own = (float4)(floats_from_f16(rows.s0), floats_from_f16(rows.s1));
    return (float8)(intel_sub_group_shuffle(own, 2 * row), intel_sub_group_shuffle(own, 2 * row + 1));
}

#else

typedef OPERAND_SPACE const uint4 *a_operand; // row 0's next run

INLINE a_operand load_a_operand(OPERAND_SPACE const uchar *from) {
    return (a_operand)from;
}

ALWAYS_INLINE a_operand after_run(a_operand rows, int run) {
    return rows + (a_offset(0, 16 * run + 16) - a_offset(0, 16 * run)) / 16;
}

ALWAYS_INLINE uint4 run_of(a_operand rows, const uint row) {
    return rows[a_offset(row, 0) / 16];
}

ALWAYS_INLINE float8 run_as_floats(a_operand rows, const uint row) {
    return floats_from_octet(run_of(rows, row));
}

#endif

// ROCm lacks the function, but finds its instruction in the plain sum. Mesa gets the function even where it
// has no instruction, since it takes minutes to optimize thousands of those sums.
#if defined(__AMDGCN__)
#define CALLS_DOT 0
#elif !SUB_GROUP_SIZE && defined(__opencl_c_integer_dot_product_input_4x8bit_packed)
#define CALLS_DOT 1
#else
#define CALLS_DOT INTEGER_DOT
#endif

// sum + the dot product of two words of four int8.
ALWAYS_INLINE int dot_i8(uint a, uint b, int sum) {
#if PTX
    __asm__("dp4a.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    return sum;
#elif CALLS_DOT
    return sum + dot_4x8packed_ss_int(a, b);
#else
    return sum + (char)a * (char)b + (char)(a >> 8) * (char)(b >> 8) + (char)(a >> 16) * (char)(b >> 16) +
           (char)(a >> 24) * (char)(b >> 24);
#endif
}

ALWAYS_INLINE int add_run_i8(uint4 a, uint4 b, int sum) {
    return dot_i8(a.w, b.w, dot_i8(a.z, b.z, dot_i8(a.y, b.y, dot_i8(a.x, b.x, sum))));
}

ALWAYS_INLINE float add_run_f16(float8 a, float8 b, float sum) {
    sum = fma(a.s3, b.s3, fma(a.s2, b.s2, fma(a.s1, b.s1, fma(a.s0, b.s0, sum))));
    return fma(a.s7, b.s7, fma(a.s6, b.s6, fma(a.s5, b.s5, fma(a.s4, b.s4, sum))));
}

// Not vload8, which makes Mesa's compiler keep the operand in memory.
ALWAYS_INLINE uint8 half_of_column(const b_operand *columns, int part) {
    const uint *word = columns->word + 8 * part;
    return (uint8)(word[0], word[1], word[2], word[3], word[4], word[5], word[6], word[7]);
}

// The loops over runs turn their operands round, since registers cannot be indexed.
#define EACH_TILE_ROW(row) _Pragma("unroll") for (int row = 0; row < TILE_ROWS; row++)

// The first 32 inputs, or the last.
INLINE void multiply_i8_part(int_tile *sums, a_operand rows, const b_operand *columns, const int part) {
    int_tile own = *sums;
    uint8 column = half_of_column(columns, part);
    if (part)
        rows = after_run(after_run(rows, 0), 1);
    UNROLLED(run, OPERAND_RUNS / 2) {
        EACH_TILE_ROW(row) own.at[0][row] = add_run_i8(run_of(rows, row), column.lo, own.at[0][row]);
        rows = after_run(rows, run);
        column.lo = column.hi;
    }
    *sums = own;
}

INLINE void multiply_i8(int_tile *sums, a_operand rows, const b_operand *columns) {
    UNROLLED(part, 2) multiply_i8_part(sums, rows, columns, part);
}

// This stays a loop on a GPU too: unrolled at every use, attention would outgrow the instruction cache.
ALWAYS_INLINE void multiply_f16_runs(tile *sums, a_operand rows, const b_operand *columns, const int runs) {
    tile own = *sums;
    // As one uint16, turning it round would take a second, for which Intel's older GPUs have no room.
    uint8 first = half_of_column(columns, 0), last = half_of_column(columns, 1);
    uint4 now = first.lo, second = first.hi, third = last.lo, fourth = last.hi;
    // Mesa's optimizer gets no hints, so a zero that it cannot see stops it.
#pragma unroll 1
    for (int run = 0; run < runs + (OPTIMIZER ? (int)get_local_id(1) : 0); run++) {
        float8 b = floats_from_octet(now);
        EACH_TILE_ROW(row) own.at[0][row] = add_run_f16(run_as_floats(rows, row), b, own.at[0][row]);
        rows = after_run(rows, run);
        now = second, second = third, third = fourth;
    }
    *sums = own;
}

INLINE void multiply_f16(tile *sums, a_operand rows, const b_operand *columns) {
    multiply_f16_runs(sums, rows, columns, OPERAND_RUNS);
}

// The first 16 inputs alone.
INLINE void multiply_f16_half(tile *sums, a_operand rows, const b_operand *columns) {
    multiply_f16_runs(sums, rows, columns, OPERAND_RUNS / 2);
}

#endif
