// The host's view of the formats in kernels/formats/formats.h: which one holds a matrix, and in how many
// bytes.
#pragma once

#include "kernels/formats/formats.h"
#include "model/model.h"

extern const format_traits format_table[FORMAT_COUNT];
extern const char *const format_names[FORMAT_COUNT];

// A set of formats has a bit for each.
typedef uint32_t format_set;

static inline format_set format_bit(weight_format format) {
    return 1U << format;
}

static inline bool format_is_float(weight_format format) {
    return format_table[format].bits > 8;
}

// What a matrix is for. Each role's kernels are compiled for just the formats that the model has in it.
typedef enum {
    ROLE_IN,
    ROLE_OUT,
    ROLE_ROUTER,
    ROLE_GATE,
    ROLE_DOWN,
    ROLE_HEAD,
    ROLE_EMBEDDING,
    ROLE_COUNT
} matrix_role;

typedef struct {
    format_set of[ROLE_COUNT];
    format_set up_with[FORMAT_COUNT]; // by the format of the gate beside it
} formats_in_use;

// Those of the gates and of the up matrices, which share their kernels.
format_set formats_of_gate_up(const formats_in_use *used);
bool formats_are_all_u4(const formats_in_use *used); // in the layers
bool formats_need_codebooks(format_set set);
int formats_most_bits(format_set set); // of a code

weight_format format_of(const matrix *weights);
// The type of a matrix that takes this format. Its group is the format's run, where that is 32.
element_type format_source_type(weight_format format);
// The largest GROUP that suits the matrix.
int format_group(const matrix *weights);

size_t format_header_bytes(weight_format format, int group); // of one strip
size_t format_tile_bytes(weight_format format, int depth, int group);
size_t format_codebook_bytes(weight_format format); // that its unpacker may read
