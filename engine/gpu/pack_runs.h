// Puts a run of 32 weights into the words and the field that its unpacker in kernels/formats/ reads.
#pragma once

#include "engine/gpu/formats.h"
#include "model/blocks.h"

// Each octet's bits for each plane of kernels/formats/tiles.cl. Those of the narrow planes are as the first
// octet of a word has them.
typedef struct {
    uint32_t nibbles[2][RUN_OCTETS], two_bits[RUN_OCTETS], one_bit[RUN_OCTETS];
    uint32_t field;
} run_planes;

void planes_of_run(weight_format format, const block_run *run, run_planes *out);

// Nibble i is the low one of byte i.
static inline uint32_t gather_nibbles(uint64_t bytes) {
    bytes &= 0x0f0f0f0f0f0f0f0fU;
    bytes = (bytes | bytes >> 4) & 0x00ff00ff00ff00ffU;
    bytes = (bytes | bytes >> 8) & 0x0000ffff0000ffffU;
    return (uint32_t)(bytes | bytes >> 16);
}

void write_codebooks(codebooks *out);
