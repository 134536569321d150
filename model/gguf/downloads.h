// The files that `qwarc setup --quant` finds in GGUF_REPOSITORY, for telling someone which one would fit.
#pragma once

#include <stdint.h>

typedef struct {
    const char *quant;
    uint64_t bytes;
} gguf_download;

// The largest file of at most `bytes`, or else the smallest.
const gguf_download *gguf_download_for(uint64_t bytes);
