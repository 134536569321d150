// Allocation for small or bounded sizes: out of memory aborts, so callers need not check.
// Sizes that scale with the model or the context use malloc and report QW_ERROR_MEMORY.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// To the linker, these short names carry their module.
void *allocate(size_t count, size_t size) __asm__("memory_allocate")
    __attribute__((returns_nonnull)); // zeroed
void *reallocate(void *block, size_t count, size_t size) __asm__("memory_reallocate")
    __attribute__((returns_nonnull));
char *copy_string(const char *text) __asm__("memory_copy_string") __attribute__((returns_nonnull));
