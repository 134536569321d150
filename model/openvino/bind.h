// Finds weights among an IR's constants and checks each against the shape that config.json promises.
// The first fault is kept and later calls do nothing, so a caller can list its weights and ask once.
#pragma once

#include "model/openvino/ir.h"
#include "model/reader.h"

typedef struct {
    ir_file *ir;
    model_storage *storage;  // gets a model_binding for each weight, and the vectors
    const char *role_prefix; // "mtp." or ""
    char scope[32];          // "layers.3." or "", in front of every name asked for
    qw_error fault;
} binder;

// By name. `pattern` is an fnmatch pattern for the end of the name, where that is not the role itself.
matrix bind_matrix(binder *self, const char *role, const char *pattern, int rows, int columns);

// The exporter numbers small vectors instead of naming them, so these go by use: the float constant of that
// size which feeds an operation of this type in this module. The result is a copy as f32, or NULL.
const float *bind_vector(binder *self, const char *role, const char *module, const char *operation,
                         int count);

// Marks the RoPE frequencies as accounted for, however they are stored. Its `values` are NULL if the graph
// holds none.
matrix bind_frequencies(binder *self);

// Reports the first fault, or a constant of `smallest_weight` or more values that nothing asked for.
bool bind_finish(binder *self, int smallest_weight, qw_error *error);
