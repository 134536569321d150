// The files that `qwarc setup --quant` finds in GGUF_REPOSITORY, for telling someone which one would fit.
#pragma once

#include <stdint.h>

typedef struct {
    const char *quant;
    uint64_t bytes;
} gguf_download;

// The largest file of at most `bytes`, or NULL.
const gguf_download *gguf_largest_download(uint64_t bytes);
