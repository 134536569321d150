// Steps that read regions of registers into lanes, and write lanes back.
#include <immintrin.h>
#include <xxhash.h>

#include "tests/xe3/interpreter/steps.h"

enum { CONSTANT_COUNT = 1 << 16, MAX_STRIDE = 4, GENERAL_PLACES = ACCUMULATORS - 1 };
enum { ROUNDING_BITS = 0x30, KEEPS_SUBNORMALS = 0x4c0, UNUSED_MODE_BITS = 0x40000000 }; // of cr0

_Alignas(REGISTER_BYTES) char constants[CONSTANT_COUNT * TEMPORARY_BYTES];

// Constants are laid down in order, so that a kernel's own lie together, and found again through a hash
// table.
uint32_t constant_place(const void *lanes, size_t bytes) {
    static uint32_t places[2 * CONSTANT_COUNT], count, end;
    size_t slot = XXH3_64bits(lanes, bytes) % (2 * CONSTANT_COUNT);
    for (; places[slot]; slot = (slot + 1) % (2 * CONSTANT_COUNT)) {
        uint32_t start = places[slot] - CONSTANT;
        if (start + bytes <= end && memcmp(constants + start, lanes, bytes) == 0)
            return places[slot];
    }
    if (++count == CONSTANT_COUNT)
        violation("the kernels have more than %d different immediates", CONSTANT_COUNT);
    memcpy(constants + end, lanes, bytes);
    places[slot] = CONSTANT + end;
    end += (uint32_t)bytes;
    return places[slot];
}

// A strided element is read as the low part of a wider one, which vectorises better.
#define READERS(name, lane, element, twice, four_times)                                                      \
    LANE_STEP(name##_0, lane, element, a[0])                                                                 \
    LANE_STEP(name##_1, lane, element, a[i])                                                                 \
    LANE_STEP(name##_2, lane, twice, (element)a[i * 2 * sizeof(element) / sizeof(twice)])                    \
    LANE_STEP(name##_4, lane, four_times, (element)a[i * 4 * sizeof(element) / sizeof(four_times)])
// NOLINTBEGIN(bugprone-signed-char-misuse,cert-str34-c)
READERS(read_ub, int32_t, uint8_t, uint16_t, uint32_t)
READERS(read_b, int32_t, int8_t, uint16_t, uint32_t)
// NOLINTEND(bugprone-signed-char-misuse,cert-str34-c)
READERS(read_uw, int32_t, uint16_t, uint32_t, uint64_t)
READERS(read_w, int32_t, int16_t, uint32_t, uint64_t)
READERS(read_d, uint32_t, uint32_t, uint64_t, uint32_t)
READERS(read_q, uint64_t, uint64_t, uint64_t, uint64_t)

#define BY_STRIDE(name)                                                                                      \
    { name##_0, name##_1, name##_2, NULL, name##_4 }

step_function *strided_reader(data_type type, int stride) {
    static step_function *const READ[DF + 1][MAX_STRIDE + 1] = {
        [UB] = BY_STRIDE(read_ub), [B] = BY_STRIDE(read_b),  [UW] = BY_STRIDE(read_uw),
        [W] = BY_STRIDE(read_w),   [UD] = BY_STRIDE(read_d), [D] = BY_STRIDE(read_d),
        [UQ] = BY_STRIDE(read_q),  [Q] = BY_STRIDE(read_q),  [HF] = BY_STRIDE(read_uw),
        [F] = BY_STRIDE(read_d),   [DF] = BY_STRIDE(read_q)};
    return stride >= 0 && stride <= MAX_STRIDE ? READ[type][stride] : NULL;
}

// The result is never a register, so it cannot overlap the elements.
static void read_elements(thread *self, const step *step, const uint32_t *places) {
    const char *registers = self->registers;
    int32_t *to = at(self, step->to);
    int lanes = step->lanes;
    data_type type = step->detail;
    if (size_of(type) == 4) {
        for (int i = 0; i < lanes; i++)
            to[i] = *(const int32_t *)(registers + places[i]);
    } else if (size_of(type) == 8) {
        for (int i = 0; i < lanes; i++)
            ((int64_t *)to)[i] = *(const int64_t *)(registers + places[i]);
    } else {
        int shift = 32 - 8 * size_of(type);
        for (int i = 0; i < lanes; i++) {
            uint32_t on_top = *(const uint32_t *)(registers + places[i]) << shift;
            to[i] = is_signed(type) ? (int32_t)on_top >> shift : (int32_t)(on_top >> shift);
        }
    }
}

// Widths are powers of two.
static void places_of_region(const step *step, uint32_t start, uint32_t wrap, uint32_t *places) {
    operand_region shape = step->region;
    int row_shift = __builtin_ctz(shape.width), size = size_of(step->detail);
    for (int i = 0; i < MAX_LANES; i++) {
        int element = (i >> row_shift) * shape.vertical + (i & (shape.width - 1)) * shape.horizontal;
        places[i] = (start + (uint32_t)(element * size)) & wrap;
    }
}

void read_region(thread *self, const step *step) {
    uint32_t places[MAX_LANES];
    places_of_region(step, step->a, UINT32_MAX, places);
    read_elements(self, step, places);
}

void read_indirect(thread *self, const step *step) {
    uint32_t places[MAX_LANES];
    places_of_region(step, (uint32_t)(*(uint16_t *)at(self, step->a) + step->offset), GENERAL_PLACES, places);
    read_elements(self, step, places);
}

void read_indirect_per_lane(thread *self, const step *step) {
    const uint16_t *addresses = at(self, step->a);
    uint32_t places[MAX_LANES];
    for (int i = 0; i < MAX_LANES; i++)
        places[i] = (uint32_t)(addresses[i] + step->offset) & GENERAL_PLACES;
    read_elements(self, step, places);
}

static void read_packed_halves(thread *self, const step *step) {
    __m128i halves[MAX_LANES / 8];
    memcpy(halves, at(self, step->a), sizeof halves);
    for (int i = 0; i < (step->lanes <= 16 ? 2 : 4); i++)
        _mm256_storeu_ps((float *)at(self, step->to) + 8 * i, _mm256_cvtph_ps(halves[i]));
}

step_function *packed_half_reader(void) {
    return read_packed_halves;
}

// All lanes are converted before one is stored, since the two may overlap.
static void write_packed_halves(thread *self, const step *step) {
    const float *lanes = at(self, step->a);
    __m128i halves[MAX_LANES / 8];
    for (int i = 0; i < step->lanes / 8; i++)
        halves[i] = _mm256_cvtps_ph(_mm256_loadu_ps(lanes + 8 * i), _MM_FROUND_CUR_DIRECTION);
    for (int i = 0; i < step->lanes / 8; i++)
        _mm_storeu_si128((__m128i *)at(self, step->to) + i, halves[i]);
}

step_function *packed_half_writer(void) {
    return write_packed_halves;
}

LANE_STEP(write_8_1, uint8_t, uint32_t, a[i])
LANE_STEP(write_16_1, uint16_t, uint32_t, a[i])

// `b` is the destination too. Each lane replaces the low part of a wider element, and keeps the rest.
#define MERGING_WRITER(name, wide, element)                                                                  \
    LANE_STEP(name, wide, wide, (b[i] & ~(wide)(element)-1) | (element)((const uint32_t *)a)[i])
MERGING_WRITER(write_8_2, uint16_t, uint8_t)
MERGING_WRITER(write_8_4, uint32_t, uint8_t)
MERGING_WRITER(write_16_2, uint32_t, uint16_t)
MERGING_WRITER(write_32_2, uint64_t, uint32_t)

step_function *strided_writer(data_type type, int stride) {
    static step_function *const WRITE[8 + 1][MAX_STRIDE + 1] = {
        [1] = {[1] = write_8_1, [2] = write_8_2, [4] = write_8_4},
        [2] = {[1] = write_16_1, [2] = write_16_2},
        [4] = {[1] = read_d_1, [2] = write_32_2},
        [8] = {[1] = read_q_1}};
    return stride >= 0 && stride <= MAX_STRIDE ? WRITE[size_of(type)][stride] : NULL;
}

// The lanes come from a temporary or a constant, unless there is only one.
static void write_enabled(thread *self, const step *step, char *to) {
    const uint32_t *from = at(self, step->a);
    size_t size = (size_t)size_of(step->detail), stride = step->region.vertical;
    for (uint32_t lanes = self->mask; lanes; lanes &= lanes - 1) {
        size_t i = (size_t)__builtin_ctz(lanes);
        if (size == 4)
            ((uint32_t *)to)[i * stride] = from[i];
        else if (size == 8)
            ((uint64_t *)to)[i * stride] = ((const uint64_t *)from)[i];
        else if (size == 2)
            ((uint16_t *)to)[i * stride] = (uint16_t)from[i];
        else
            ((uint8_t *)to)[i * stride] = (uint8_t)from[i];
    }
}

void write_masked(thread *self, const step *step) {
    write_enabled(self, step, at(self, step->to));
}

void write_indirect(thread *self, const step *step) {
    write_enabled(self, step,
                  at(self, (uint32_t)(*(uint16_t *)at(self, step->to) + step->offset) & GENERAL_PLACES));
}

void write_flags(thread *self, const step *step) {
    const float *lanes = at(self, step->a);
    uint32_t set = 0;
    for (int first = 0; first < step->lanes; first += 8)
        set |= (uint32_t)_mm256_movemask_ps(_mm256_loadu_ps(lanes + first)) << first;
    uint64_t *flags = at(self, FLAG_REGISTERS + step->detail / 32U * 4);
    int shift = step->detail % 32;
    *flags = (*flags & ~((uint64_t)self->mask << shift)) | (uint64_t)(set & self->mask) << shift;
}

void control_register_changed(thread *self, const step *step) {
    uint32_t modes = *(uint32_t *)at(self, step->to);
    if ((modes & ~(uint32_t)(ROUNDING_BITS | UNUSED_MODE_BITS)) != KEEPS_SUBNORMALS)
        stop(self, "unknown floating-point mode 0x%x", modes);
    apply_rounding(self);
}
