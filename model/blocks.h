// GGUF's quantized types. Each stores a row as *blocks* of 32 or 256 weights, whose fields are scattered over
// the block's bytes in a way of the type's own. This reads them out a *run* of 32 weights at a time:
//
//   weight = d * scale * integer - dmin * min
//
// The integer is a code less a constant, or what the code stands for in a codebook. The names are ggml's.
#pragma once

#include "model/model.h"

enum { RUN_WEIGHTS = 32, RUN_OCTETS = RUN_WEIGHTS / 8 };

#define EACH_BYTE 0x0101010101010101U // times a byte, it gives an octet of eight such

typedef struct {
    uint16_t d, dmin;       // f16; a block's runs share them
    int scales[2], mins[2]; // for each 16 weights. MXFP4 has no d, and its scale is an exponent
    // A byte for each weight's code, lowest first. An IQ2 type has the octet's index in its codebook instead,
    // and an IQ3 type two indices of 16 bits.
    uint64_t octets[RUN_OCTETS];
    uint8_t signs[RUN_OCTETS]; // of IQ2 and IQ3: a set bit negates its weight
} block_run;

static inline bool is_block_type(element_type type) {
    return type >= TYPE_Q8_0;
}

// What a 4-bit code stands for.
extern const int8_t iq4_values[16], mxfp4_values[16];

// The `index`-th run of the whole matrix, counting along its rows.
block_run blocks_run(const matrix *weights, size_t index);
void blocks_dequantize(element_type type, const block_run *run, float out[RUN_WEIGHTS]);

// Where a block has its d and its dmin, in bytes; -1 for one that it lacks.
int blocks_d_offset(element_type type);
int blocks_dmin_offset(element_type type);
