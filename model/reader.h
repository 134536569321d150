// What the reader of a file format fills in beside the model's own fields. model_open hands it a zeroed model
// with empty storage, and model_close frees the storage whether or not the reader succeeded.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/mapped_file.h"
#include "model/inventory.h"

enum { MAX_WEIGHT_FILES = 64 };

// What holds where a model's files are silent.
#define MODEL_CARD_GENERATION                                                                                \
    ((model_generation){.temperature = 1, .top_k = 20, .top_p = 0.95f, .repetition_penalty = 1})

typedef struct {
    mapped_file contents; // unmapped for an optional file that is absent
    uint64_t layout_hash; // of whatever says where in it each weight lies
    bool is_vision;       // it holds the vision tower, which has a fingerprint of its own
} weight_file;

typedef struct model_storage {
    weight_file files[MAX_WEIGHT_FILES]; // the matrices point into these
    int file_count;
    arena memory;        // holds the layers, the vectors and the bindings' text
    buffer bindings;     // of model_binding
    matrix frequencies;  // RoPE's, if the files store them
    const char *variant; // which published copy the model is built like
} model_storage;

// Goes on without an MTP head that could not be read, and warns of it. The head only proposes tokens, so the
// model gives the same replies. `bindings_length` is that of the storage's bindings before the attempt.
void reader_drop_mtp(model *opened, size_t bindings_length, const qw_error *cause);
