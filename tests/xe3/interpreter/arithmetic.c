// What each arithmetic instruction computes in one lane. The meanings are those of the vISA pages in Intel's
// graphics compiler. Integer steps wrap around; lower.c widens their sources where an instruction must not.
#include <immintrin.h>
#include <math.h>

#include "base/memory.h"
#include "tests/xe3/interpreter/steps.h"

#define INTEGER_STEPS(name, expression)                                                                      \
    LANE_STEP(name##_32, uint32_t, uint32_t, expression)                                                     \
    LANE_STEP(name##_64, uint64_t, uint64_t, expression)
#define SIGNED_STEPS(name, expression)                                                                       \
    LANE_STEP(name##_32, int32_t, int32_t, expression)                                                       \
    LANE_STEP(name##_64, int64_t, int64_t, expression)
#define REAL_STEPS(name, expression)                                                                         \
    LANE_STEP(name##_f32, float, float, expression)                                                          \
    LANE_STEP(name##_f64, double, double, expression)

// For the host's library functions, which are too slow to waste on lanes that the instruction does not have.
#define LIBRARY_STEP(name, expression) LANE_STEP(name, float, float, i < step->lanes ? (expression) : 0)

#define BITS (8 * (int)sizeof *a)

INTEGER_STEPS(add, a[i] + b[i])
INTEGER_STEPS(add3, a[i] + b[i] + c[i])
INTEGER_STEPS(mul, a[i] * b[i])
INTEGER_STEPS(mad, a[i] + b[i] * c[i])
INTEGER_STEPS(negate, -a[i])
INTEGER_STEPS(bit_and, a[i] & b[i])
INTEGER_STEPS(bit_or, a[i] | b[i])
INTEGER_STEPS(bit_xor, a[i] ^ b[i])
INTEGER_STEPS(bit_not, ~a[i])
INTEGER_STEPS(shl, a[i] << (b[i] & (BITS - 1)))
INTEGER_STEPS(shr, a[i] >> (b[i] & (BITS - 1)))
INTEGER_STEPS(umin, a[i] < b[i] ? a[i] : b[i])
INTEGER_STEPS(umax, a[i] < b[i] ? b[i] : a[i])
SIGNED_STEPS(asr, a[i] >> (b[i] & (BITS - 1)))
SIGNED_STEPS(abs, a[i] < 0 ? 0 - (uint64_t)a[i] : (uint64_t)a[i])
SIGNED_STEPS(min, a[i] < b[i] ? a[i] : b[i])
SIGNED_STEPS(max, a[i] < b[i] ? b[i] : a[i])

// `detail` is the type of the first source, whose width a rotation has.
static uint64_t rotate_left(uint64_t value, uint64_t count, data_type type) {
    unsigned width = 8U * (unsigned)size_of(type);
    value &= UINT64_MAX >> (64 - width);
    return value << (count & (width - 1)) | value >> (-count & (width - 1));
}
INTEGER_STEPS(rol, rotate_left(a[i], b[i], detail))
INTEGER_STEPS(ror, rotate_left(a[i], -b[i], detail))

// The predicate chooses, or else INT32 lanes in c do.
INTEGER_STEPS(select, (self->predicate >> i & 1 ? a : b)[i])
INTEGER_STEPS(blend, (((const int32_t *)c)[i] ? a : b)[i])

// Any function of three bits: bit (a + 2b + 4c) of `table` is the result.
static inline uint32_t by_table(int table, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t result = 0;
#pragma GCC unroll 8
    for (int row = 0; row < 8; row++)
        result |=
            (uint32_t)(-(table >> row & 1)) & (row & 1 ? a : ~a) & (row & 2 ? b : ~b) & (row & 4 ? c : ~c);
    return result;
}
LANE_STEP(bfn_32, uint32_t, uint32_t, by_table(detail, a[i], b[i], c[i]))

static uint32_t reverse_bits(uint32_t bits) {
    uint32_t reversed = 0;
    for (int i = 0; i < 32; i++)
        reversed |= (bits >> i & 1) << (31 - i);
    return reversed;
}
LANE_STEP(bfrev_32, uint32_t, uint32_t, reverse_bits(a[i]))
LANE_STEP(cbit_32, uint32_t, uint32_t, __builtin_popcount(a[i]))
LANE_STEP(lzd_32, uint32_t, uint32_t, a[i] ? __builtin_clz(a[i]) : 32)
LANE_STEP(fbl_32, uint32_t, uint32_t, a[i] ? __builtin_ctz(a[i]) : -1)

// Bits 0 and 1 of `signs` say whether the bytes of b and of c are signed.
static uint32_t dot_of_bytes(uint32_t b, uint32_t c, int signs) {
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum += (signs & 1 ? (int8_t)(b >> shift) : (uint8_t)(b >> shift)) *
               (signs & 2 ? (int8_t)(c >> shift) : (uint8_t)(c >> shift));
    return (uint32_t)sum;
}
LANE_STEP(dp4a_32, uint32_t, uint32_t, a[i] + dot_of_bytes(b[i], c[i], detail))

static int64_t clamp_to(int64_t value, data_type type) {
    int64_t highest =
                size_of(type) == 8 ? INT64_MAX : (INT64_C(1) << (8 * size_of(type) - is_signed(type))) - 1,
            lowest = is_signed(type) ? -highest - 1 : 0;
    return value < lowest ? lowest : value > highest ? highest : value;
}
LANE_STEP(saturate_64, int64_t, int64_t, clamp_to(a[i], detail))

// The smaller or larger of a number and a NaN is the number, and a saturated NaN is 0.
REAL_STEPS(add, a[i] + b[i])
REAL_STEPS(mul, a[i] * b[i])
REAL_STEPS(negate, -a[i])
REAL_STEPS(min, ((a[i] < b[i]) | (b[i] != b[i])) ? a[i] : b[i])
REAL_STEPS(max, ((a[i] >= b[i]) | (b[i] != b[i])) ? a[i] : b[i])
REAL_STEPS(saturate, a[i] > 1 ? 1 : a[i] > 0 ? a[i] : 0)
REAL_STEPS(inv, 1 / a[i])
LANE_STEP(abs_f32, float, float, fabsf(a[i]))
LANE_STEP(abs_f64, double, double, fabs(a[i]))
LANE_STEP(mad_f32, float, float, fmaf(b[i], c[i], a[i]))
LANE_STEP(mad_f64, double, double, fma(b[i], c[i], a[i]))
LANE_STEP(rndz_f32, float, float, truncf(a[i]))
LANE_STEP(rndd_f32, float, float, floorf(a[i]))
LANE_STEP(rndu_f32, float, float, ceilf(a[i]))
LANE_STEP(rnde_f32, float, float, roundevenf(a[i]))
LANE_STEP(frc_f32, float, float, a[i] - floorf(a[i]))
LANE_STEP(sqt_f32, float, float, sqrtf(a[i]))
LANE_STEP(rsqt_f32, float, float, 1 / sqrtf(a[i]))
LIBRARY_STEP(exp_f32, exp2f(a[i]))
LIBRARY_STEP(log_f32, log2f(a[i]))
LIBRARY_STEP(sin_f32, sinf(a[i]))
LIBRARY_STEP(cos_f32, cosf(a[i]))

#define INTEGERS(name) [INT32] = name##_32, [INT64] = name##_64
#define REALS(name) [REAL32] = name##_f32, [REAL64] = name##_f64

static const arithmetic ARITHMETIC[] = {
    {"add", 2, {INTEGERS(add), REALS(add)}},
    {"add3", 3, {INTEGERS(add3)}},
    {"mul", 2, {INTEGERS(mul), REALS(mul)}},
    {"mad", 3, {INTEGERS(mad), REALS(mad)}},
    {"and", 2, {INTEGERS(bit_and)}},
    {"or", 2, {INTEGERS(bit_or)}},
    {"xor", 2, {INTEGERS(bit_xor)}},
    {"not", 1, {INTEGERS(bit_not)}},
    {"shl", 2, {INTEGERS(shl)}},
    {"shr", 2, {INTEGERS(shr)}},
    {"asr", 2, {INTEGERS(asr)}},
    {"rol", 2, {INTEGERS(rol)}},
    {"ror", 2, {INTEGERS(ror)}},
    {"bfn", 3, {[INT32] = bfn_32}},
    {"bfrev", 1, {[INT32] = bfrev_32}},
    {"cbit", 1, {[INT32] = cbit_32}},
    {"lzd", 1, {[INT32] = lzd_32}},
    {"fbl", 1, {[INT32] = fbl_32}},
    {"dp4a", 3, {[INT32] = dp4a_32}},
    {"rndz", 1, {[REAL32] = rndz_f32}},
    {"rndd", 1, {[REAL32] = rndd_f32}},
    {"rndu", 1, {[REAL32] = rndu_f32}},
    {"rnde", 1, {[REAL32] = rnde_f32}},
    {"frc", 1, {[REAL32] = frc_f32}},
    {"math.inv", 1, {REALS(inv)}},
    {"math.sqt", 1, {[REAL32] = sqt_f32}},
    {"math.rsqt", 1, {[REAL32] = rsqt_f32}},
    {"math.exp", 1, {[REAL32] = exp_f32}},
    {"math.log", 1, {[REAL32] = log_f32}},
    {"math.sin", 1, {[REAL32] = sin_f32}},
    {"math.cos", 1, {[REAL32] = cos_f32}},
    {"negate", 1, {INTEGERS(negate), REALS(negate)}},
    {"abs", 1, {INTEGERS(abs), REALS(abs)}},
    {"saturate", 1, {[INT64] = saturate_64, REALS(saturate)}},
    {"select", 2, {INTEGERS(select), [REAL32] = select_32, [REAL64] = select_64}},
    {"blend", 3, {INTEGERS(blend), [REAL32] = blend_32, [REAL64] = blend_64}},
    {"min", 2, {INTEGERS(min), REALS(min)}},
    {"max", 2, {INTEGERS(max), REALS(max)}},
    {"umin", 2, {INTEGERS(umin)}},
    {"umax", 2, {INTEGERS(umax)}},
};

const arithmetic *find_arithmetic(const char *opcode) {
    for (size_t i = 0; i < COUNT_OF(ARITHMETIC); i++)
        if (strcmp(ARITHMETIC[i].opcode, opcode) == 0)
            return &ARITHMETIC[i];
    return NULL;
}

// Only "not equal" holds for a NaN, as in C.
#define COMPARERS(name, type)                                                                                \
    LANE_STEP(name##_eq, int32_t, type, -(a[i] == b[i]))                                                     \
    LANE_STEP(name##_ne, int32_t, type, -(a[i] != b[i]))                                                     \
    LANE_STEP(name##_lt, int32_t, type, -(a[i] < b[i]))                                                      \
    LANE_STEP(name##_le, int32_t, type, -(a[i] <= b[i]))                                                     \
    LANE_STEP(name##_gt, int32_t, type, -(a[i] > b[i]))                                                      \
    LANE_STEP(name##_ge, int32_t, type, -(a[i] >= b[i]))                                                     \
    static step_function *const name[] = {NULL,      name##_eq, name##_ne, name##_lt,                        \
                                          name##_le, name##_gt, name##_ge};
COMPARERS(compare_d, int32_t)
COMPARERS(compare_ud, uint32_t)
COMPARERS(compare_q, int64_t)
COMPARERS(compare_uq, uint64_t)
COMPARERS(compare_f, float)
COMPARERS(compare_df, double)

step_function *comparer(lane_format format, bool is_unsigned, condition test) {
    step_function *const *const BY_FORMAT[FORMAT_COUNT][2] = {
        {compare_d, compare_ud}, {compare_q, compare_uq}, {compare_f, compare_f}, {compare_df, compare_df}};
    return BY_FORMAT[format][is_unsigned][test];
}

// A real becomes an integer by rounding towards zero. It stops at the ends of the range, and a NaN becomes 0.
static int64_t signed_from(double value) {
    return value >= 0x1p63 ? INT64_MAX : value < -0x1p63 ? INT64_MIN : isnan(value) ? 0 : (int64_t)value;
}

static uint64_t unsigned_from(double value) {
    return value >= 0x1p64 ? UINT64_MAX : value > 0 ? (uint64_t)value : 0;
}

LANE_STEP(q_from_d, int64_t, int32_t, a[i])
LANE_STEP(q_from_ud, int64_t, uint32_t, a[i])
LANE_STEP(d_from_q, uint32_t, uint64_t, a[i])
LANE_STEP(f_from_d, float, int32_t, a[i])
LANE_STEP(f_from_q, float, int64_t, a[i])
LANE_STEP(f_from_uq, float, uint64_t, a[i])
LANE_STEP(f_from_df, float, double, a[i])
LANE_STEP(df_from_q, double, int64_t, a[i])
LANE_STEP(df_from_uq, double, uint64_t, a[i])
LANE_STEP(df_from_f, double, float, a[i])
LANE_STEP(q_from_df, int64_t, double, signed_from(a[i]))
LANE_STEP(uq_from_df, uint64_t, double, unsigned_from(a[i]))

// Here a half lies in the low bits of an INT32 lane.
static void f_from_hf(thread *self, const step *step) {
    const __m128i *from = at(self, step->a);
    __m256 reals[MAX_LANES / 8];
    int count = step->lanes <= 16 ? 2 : 4;
    for (int i = 0; i < count; i++)
        reals[i] = _mm256_cvtph_ps(
            _mm_packus_epi32(_mm_loadu_si128(from + 2 * i), _mm_loadu_si128(from + 2 * i + 1)));
    for (int i = 0; i < count; i++)
        _mm256_storeu_ps((float *)at(self, step->to) + 8 * i, reals[i]);
}

static void hf_from_f(thread *self, const step *step) {
    const float *from = at(self, step->a);
    for (int i = 0; i < (step->lanes <= 16 ? 2 : 4); i++) {
        __m128i halves = _mm256_cvtps_ph(_mm256_loadu_ps(from + 8 * i), _MM_FROUND_CUR_DIRECTION);
        _mm256_storeu_si256((__m256i *)at(self, step->to) + i, _mm256_cvtepu16_epi32(halves));
    }
}

step_function *converter(data_type from, data_type to) {
    static step_function *const CONVERT[DF + 1][DF + 1] = {
        [D] = {[Q] = q_from_d, [F] = f_from_d},
        [UD] = {[Q] = q_from_ud},
        [Q] = {[D] = d_from_q, [F] = f_from_q, [DF] = df_from_q},
        [UQ] = {[F] = f_from_uq, [DF] = df_from_uq},
        [HF] = {[F] = f_from_hf},
        [F] = {[HF] = hf_from_f, [DF] = df_from_f},
        [DF] = {[F] = f_from_df, [Q] = q_from_df, [UQ] = uq_from_df}};
    return CONVERT[from][to];
}
