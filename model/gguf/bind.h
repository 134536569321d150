// Finds weights among the tensors of a GGUF's parts, and checks each against the shape that its keys promise.
// The first fault is kept and later calls do nothing, so a caller can list its weights and ask once.
#pragma once

#include "model/gguf/file.h"
#include "model/reader.h"

typedef struct {
    gguf_file *parts;
    const weight_file *mapped; // [part_count]: the model's own mappings of them, which matrices point into
    int part_count;
    model_storage *storage; // gets a model_binding for each weight, and the vectors
    char scope[32];         // "blk.3." or "", in front of every tensor's name
    char role_scope[32];    // "layers.3." or "", in front of every role
    qw_error fault;         // it names the file
} gguf_binder;

bool gguf_has_tensor(const gguf_binder *self, const char *name);

// A role is the weight's name in Hugging Face's checkpoint. Dimensions of 1 do not count.
matrix gguf_bind_matrix(gguf_binder *self, const char *role, const char *name, int rows, int columns);
// The same for any shape, which is given slowest dimension first and ends with 0. The matrix has `rows`.
matrix gguf_bind_tensor(gguf_binder *self, const char *role, const char *name, const int *shape, int rows);
// A copy as f32, which the caller may change, or NULL.
float *gguf_bind_vector(gguf_binder *self, const char *role, const char *name, int count);

// Keeps a fault of the caller's, in the first part's name, unless there is one already.
void gguf_refuse(gguf_binder *self, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Marks the tensors whose names start so as accounted for, and says whether there are any.
bool gguf_pass_over(gguf_binder *self, const char *prefix);
// Refuses a tensor that nothing asked for.
void gguf_check_all_bound(gguf_binder *self);
// Reports the first fault.
bool gguf_finish(const gguf_binder *self, qw_error *error);

// Adds the file to the storage's, which takes its mapping over. Unless `with_weights`, it gets zeros instead.
bool gguf_keep_mapping(gguf_file *file, bool with_weights, model_storage *storage, qw_error *error);
