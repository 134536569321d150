// The matrix instruction, from documentation/visa/instructions/DPAS.md of Intel's graphics compiler. Nothing
// here comes from qwarc's kernels or from their stand-in for it.
//
//   result[rows][16] = sums[rows][16] + A[rows][K] x B[K][16]
//
// A is the last source, in row-major order. B is the one before it: each lane holds one column, packed into
// its word of successive registers with the lowest k in the lowest bits. K is 8 stages of 2, 4 or 8 elements.
#include <immintrin.h>
#include <stdio.h>
#include <string.h>

#include "tests/xe3/interpreter/machine.h"

enum { COLUMNS = 16, STAGES = 8, MAX_ROWS = 8, MAX_DEPTH = 64 };

// 0 for a type that dpas does not take here.
static int bits_of(data_type type) {
    static const uint8_t BITS[TYPE_COUNT] = {
        [HF] = 16, [UB] = 8, [B] = 8, [U4] = 4, [S4] = 4, [U2] = 2, [S2] = 2};
    return BITS[type];
}

const char *decode_dpas(const instruction *source, operation *out) {
    const operand *result = &source->destination, *sums = &source->sources[0], *b = &source->sources[1],
                  *a = &source->sources[2];
    int rows = 0;
    bool is_f16 = a->type == HF;
    if (sscanf(source->opcode, "dpas.8x%d", &rows) != 1 || rows < 1 || rows > MAX_ROWS ||
        source->lanes != COLUMNS || source->source_count != 3 || source->choice.predicate != NO_PREDICATE ||
        !bits_of(a->type) || !bits_of(b->type) || is_f16 != (b->type == HF) || size_of(result->type) != 4 ||
        size_of(sums->type) != 4 || is_f16 != (result->type == F))
        return "unknown form of dpas";
    if ((result->place | sums->place | b->place) % REGISTER_BYTES)
        return "an operand of dpas does not start a register";
    out->action = DO_DPAS;
    out->product = (matrix_product){.result = result->place,
                                    .sums = sums->place,
                                    .has_sums = sums->kind != OPERAND_NULL,
                                    .a = a->place,
                                    .b = b->place,
                                    .rows = (uint8_t)rows,
                                    .a_type = (uint8_t)a->type,
                                    .b_type = (uint8_t)b->type};
    return NULL;
}

static __m256 widen_halves(__m128i halves, bool flushes) {
    if (flushes) {
        __m128i is_subnormal =
            _mm_cmpeq_epi16(_mm_and_si128(halves, _mm_set1_epi16(0x7c00)), _mm_setzero_si128());
        halves = _mm_andnot_si128(_mm_and_si128(is_subnormal, _mm_set1_epi16(0x7fff)), halves);
    }
    return _mm256_cvtph_ps(halves);
}

// Both operands are first widened to words that the host can multiply: one float, or two 16-bit integers.
// A row of B, or of the sums, is two vectors of 8 columns.
typedef struct {
    _Alignas(32) int32_t a[MAX_ROWS * MAX_DEPTH / 2]; // [rows][words]
    __m256i b[MAX_DEPTH / 2][2];                      // [words][columns]
} widened;

static void widen_reals(const __m128i *a, const __m256i *b, int rows, bool flushes, widened *out) {
    for (int i = 0; i < 2 * rows; i++)
        ((__m256 *)out->a)[i] = widen_halves(_mm_loadu_si128(a + i), flushes);
    // Rows k and k + 1 of B are the low and the high halves of the words in register k / 2.
    for (int k = 0; k < 2 * STAGES; k += 2) {
        for (int side = 0; side < 2; side++) {
            __m256i words = b[k + side], low = _mm256_and_si256(words, _mm256_set1_epi32(0xffff)),
                    both = _mm256_permute4x64_epi64(_mm256_packus_epi32(low, _mm256_srli_epi32(words, 16)),
                                                    0xd8);
            out->b[k][side] = (__m256i)widen_halves(_mm256_castsi256_si128(both), flushes);
            out->b[k + 1][side] = (__m256i)widen_halves(_mm256_extracti128_si256(both, 1), flushes);
        }
    }
}

// The element that starts at `bit` of each word, with or without its sign.
static ALWAYS_INLINE __m256i element_of(__m256i words, int bit, data_type type) {
    int bits = bits_of(type);
    __m256i on_top = _mm256_slli_epi32(words, 32 - bit - bits);
    return is_signed(type) ? _mm256_srai_epi32(on_top, 32 - bits) : _mm256_srli_epi32(on_top, 32 - bits);
}

static ALWAYS_INLINE void widen_integers(const char *a, const __m256i *b, int rows, int depth,
                                         data_type a_type, data_type b_type, widened *out) {
    for (int i = 0; a_type == B && i < rows * depth / 16; i++)
        ((__m256i *)out->a)[i] = _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)a + i));
    for (int i = 0; a_type != B && i < rows * depth; i++) {
        int bit = i * bits_of(a_type);
        ((int16_t *)out->a)[i] =
            (int16_t)_mm256_cvtsi256_si32(element_of(_mm256_set1_epi32(a[bit / 8]), bit % 8, a_type));
    }
#pragma GCC unroll 16
    for (int k = 0; k < depth; k += 2) {
        for (int side = 0; side < 2; side++) {
            int bit = k * bits_of(b_type);
            __m256i words = b[bit / 32 * 2 + side], even = element_of(words, bit % 32, b_type),
                    odd = element_of(words, bit % 32 + bits_of(b_type), b_type);
            out->b[k / 2][side] = _mm256_blend_epi16(even, _mm256_slli_epi32(odd, 16), 0xaa);
        }
    }
}

static ALWAYS_INLINE void multiply(thread *self, const matrix_product *product, const widened *in, int words,
                                   bool has_reals) {
    // Intel's compiler lets the result overlap the old sums at any offset (visa/GraphColor.cpp), so all of
    // those are read first.
    __m256i old[2 * 8];
    if (product->has_sums)
        memcpy(old, self->registers + product->sums, 2 * (size_t)product->rows * sizeof *old);
    __m256i *result = (__m256i *)(self->registers + product->result);
    for (int row = 0, rows = product->rows; row < rows; row++) {
        __m256i sums[2];
        for (int side = 0; side < 2; side++)
            sums[side] = product->has_sums ? old[2 * row + side] : _mm256_setzero_si256();
#pragma GCC unroll 16
        for (int k = 0; k < words; k++) {
            __m256i a = _mm256_set1_epi32(in->a[row * words + k]);
            for (int side = 0; side < 2; side++)
                sums[side] = has_reals ? (__m256i)_mm256_fmadd_ps((__m256)a, (__m256)in->b[k][side],
                                                                  (__m256)sums[side])
                                       : _mm256_add_epi32(sums[side], _mm256_madd_epi16(a, in->b[k][side]));
        }
        for (int side = 0; side < 2; side++)
            result[2 * row + side] = sums[side];
    }
}

static ALWAYS_INLINE void multiply_integers(thread *self, const matrix_product *product, data_type a_type,
                                            data_type b_type) {
    int depth = STAGES * (bits_of(a_type) == 8 || bits_of(b_type) == 8 ? 4 : 8);
    widened operands;
    widen_integers(self->registers + product->a, (const __m256i *)(self->registers + product->b),
                   product->rows, depth, a_type, b_type, &operands);
    multiply(self, product, &operands, depth / 2, false);
}

void run_dpas(thread *self, const matrix_product *product) {
    if (product->a_type == HF) {
        widened operands;
        widen_reals((const __m128i *)(self->registers + product->a),
                    (const __m256i *)(self->registers + product->b), product->rows,
                    self->group->launch->dpas_flushes_subnormals, &operands);
        multiply(self, product, &operands, 2 * STAGES, true);
    } else if (product->a_type == B &&
               product->b_type == B) { // the usual types, as constants for the compiler
        multiply_integers(self, product, B, B);
    } else {
        multiply_integers(self, product, product->a_type, product->b_type);
    }
}
