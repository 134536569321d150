// The files of the one published copy that passes --require-lock without a lock file.
#pragma once

#include <stdint.h>

typedef struct {
    const char *name;
    uint64_t bytes;
    const char *sha256;
} known_file;

extern const known_file LOCKED_COPY[]; // ends with a NULL name
