// A model's sizes and its defaults for sampling, from the keys of a GGUF's first part. Errors name the path.
#pragma once

#include "model/gguf/file.h"
#include "model/limits.h"

// A whole number from 0 to INT_MAX. This error does not name the path.
bool gguf_read_size(const gguf_file *file, const char *key, int *size, qw_error *error);

// `vocabulary` is the rows of the embedding, which no key states.
bool gguf_read_config(const gguf_file *file, int vocabulary, model_config *config,
                      bool is_attention[static MAX_LAYERS], qw_error *error);
bool gguf_check_architecture(const gguf_file *file, qw_error *error);

bool gguf_read_generation(const gguf_file *file, int vocabulary, model_generation *generation,
                          qw_error *error);
