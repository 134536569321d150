// Brings a model into its folder and locks it. It never overwrites a model that came from elsewhere.
#pragma once

#include "base/error.h"

// With no source named, a model that is already there is kept, and an unfinished one is finished. One
// that was brought without its vision tower gets that from the same source.
typedef struct {
    const char *folder;                // it exists; or a GGUF file, which is then only locked
    const char *from_folder;           // an absolute path to copy from, or NULL for the hub
    const char *repository, *revision; // either may be NULL
    const char *quant;                 // which of the repository's GGUF models, or NULL for its export
} model_order;

// Refuses a model that the GPU kernels cannot run, before any of its weights are fetched or copied.
bool setup_model(const model_order *order, qw_error *error);
