// The steps that arithmetic is made of. Between reading and writing, a value is an array of lanes in one of
// four formats. A step may compute more lanes than its instruction has, but only the writing steps touch
// registers, unless the instruction fills all 16 or 32.
#pragma once

#include <immintrin.h>
#include <string.h>

#include "tests/xe3/interpreter/machine.h"

typedef enum { INT32, INT64, REAL32, REAL64, FORMAT_COUNT } lane_format;

static inline int lane_bytes(lane_format format) {
    return format == INT64 || format == REAL64 ? 8 : 4;
}

// A place with this bit lies in `constants`, which holds each immediate once, already spread over the lanes.
enum { CONSTANT = 1 << 30 };
extern char constants[];
uint32_t constant_place(const void *lanes, size_t bytes);

static inline void *at(thread *self, uint32_t place) {
    char *const starts[] = {self->registers, constants}; // indexed, since a branch here is hard to predict
    return starts[place / CONSTANT] + place % CONSTANT;
}

// GCC's memcpy stores in pieces, and the next step's whole load would wait for them to reach the cache.
static ALWAYS_INLINE void copy_vectors(char *to, const void *from, size_t bytes) {
    if (bytes < sizeof(__m256i))
        memcpy(to, from, bytes);
    for (size_t i = 0; i < bytes / sizeof(__m256i); i++)
        _mm256_storeu_si256((__m256i *)to + i, _mm256_loadu_si256((const __m256i *)from + i));
}

// Defines a step that sets each lane i to an expression of the source arrays a, b and c. It reads all lanes
// before it writes one, so the result may overlap a source.
#define LANE_STEP(name, to_type, from_type, expression)                                                      \
    static ALWAYS_INLINE void name##_lanes(thread *self, const step *step, int count) {                      \
        __attribute__((unused)) const from_type *a = at(self, step->a), *b = at(self, step->b),              \
                                                *c = at(self, step->c);                                      \
        __attribute__((unused)) const int detail = step->detail;                                             \
        to_type results[MAX_LANES];                                                                          \
        _Pragma("GCC unroll 4") for (int i = 0; i < count; i++) results[i] = (to_type)(expression);          \
        copy_vectors(self->registers + step->to, results, (size_t)count * sizeof(to_type));                  \
    }                                                                                                        \
    static void name(thread *self, const step *step) {                                                       \
        if (step->lanes <= 16)                                                                               \
            name##_lanes(self, step, 16);                                                                    \
        else                                                                                                 \
            name##_lanes(self, step, 32);                                                                    \
    }

// operands.c: between registers and lanes.

// Integers of up to 32 bits become INT32, by their sign. Every other type keeps its bits, HF as UW does.
// Returns NULL for a stride, in elements, that only read_region takes.
step_function *strided_reader(data_type type, int stride);
step_function read_region, read_indirect, read_indirect_per_lane; // `detail` is the type
step_function *packed_half_reader(void);                          // to REAL32

// These truncate each lane. The first writes all 16 or 32, and returns NULL for a stride that it does not
// have.
step_function *strided_writer(data_type type, int stride);
step_function *packed_half_writer(void);    // from REAL32
step_function write_masked, write_indirect; // `detail` is the type; `to` is the operand's place

// Sets the enabled lanes' flags from INT32 lanes of 0 or -1. `detail` is the first flag's bit.
step_function write_flags;
step_function control_register_changed;

// arithmetic.c: from lanes to lanes.

typedef struct {
    const char *opcode;
    int sources;
    step_function *run[FORMAT_COUNT]; // NULL where there is no such instruction
} arithmetic;

// Takes an opcode, or one of these names for the parts of instructions: negate, abs, saturate, select, blend,
// min, max, umin and umax. Returns NULL for any other.
const arithmetic *find_arithmetic(const char *opcode);

// Gives INT32 lanes of 0 or -1.
step_function *comparer(lane_format format, bool is_unsigned, condition test);

// The step that takes lanes of one type to another, where one step does: see the table in arithmetic.c.
step_function *converter(data_type from, data_type to);
