// Gives equal runs of bytes the same small number, so that comparing them is comparing numbers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct {
    const void *bytes; // aligned for any field up to a pointer, and never moved
    uint32_t size, hash;
} interned;

// A zeroed table is empty.
typedef struct {
    interned *entries; // [count], by id
    int count;
    int32_t *slots; // open addressing, [slot_count]: an id plus one
    size_t slot_count;
    arena memory;
} intern_table;

// New ids count up from 0.
int32_t intern(intern_table *table, const void *bytes, size_t size) __asm__("intern_add");
void intern_free(intern_table *table);
