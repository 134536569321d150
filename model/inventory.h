// What the reader found, for `qwarc inspect`. Everything here lives as long as the model.
#pragma once

#include "model/model.h"

typedef struct {
    const char *role;     // "layers.3.self_attn.q_proj"
    const char *file;     // its name in the folder
    const char *constant; // its name in that file
    matrix stored;        // a vector is one row
    uint64_t offset;      // of the values
    uint64_t bytes;       // with zero points and scales
} model_binding;

const model_binding *model_bindings(const model *opened, size_t *count);

// Which published copy the model is built like: "L" (the f16 copy), "P2" (the earlier one), "P3" (the current
// one) or "other". A GGUF's is "GGUF".
const char *model_variant(const model *opened);

// The ROTARY_SIZE / 2 frequencies that the files store, as one column, or NULL. qwarc computes its own.
const matrix *model_stored_frequencies(const model *opened);
