// A file mapped read-only, with what to tell someone whose download of it went wrong.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct {
    int descriptor;       // -1 for zeros
    const uint8_t *bytes; // NULL unless mapped
    size_t size;
} mapped_file;

// Refuses an empty file, and a Git LFS pointer that stands in for one. Errors name the path.
bool file_map(const char *path, mapped_file *file, qw_error *error);
// Stands in for a file that is not there yet. It takes no memory.
bool file_map_zeros(size_t size, mapped_file *file, qw_error *error);
void file_unmap(mapped_file *file); // a zeroed one is fine
