// Random matrices of every type, for the model that the kernels are checked on.
#pragma once

#include "model/model.h"

// Owns the memory of the matrices that are made from it.
typedef struct {
    uint64_t state;
    uint8_t *noise; // random bytes, which all of OpenVINO's types share as their values
    void **blocks;  // every other allocation
    int block_count;
} random_source;

// For matrices of up to `most_weights`. False if memory is short; close it either way.
bool random_source_open(random_source *source, size_t most_weights);
void random_source_close(random_source *source);

// SplitMix64.
uint64_t next_random(uint64_t *state);
// Zeroed.
void *random_source_allocate(random_source *source, size_t count, size_t size);

// It turns inputs of size 1 into outputs of about `gain`, which may be 0. Its scales have either sign, and
// its codes and zero points take every value. Only OpenVINO's types of under 8 bits have a `group`.
matrix random_matrix(random_source *source, element_type type, int group, int rows, int columns, float gain);

// Multiplies rows [first, end) of such a matrix by a power of two, or by NaN.
void random_matrix_scale_rows(const matrix *weights, int first, int end, float factor);

// Stores one element of a float type.
void store_float(element_type type, uint8_t *to, float value);
