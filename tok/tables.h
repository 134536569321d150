// What tok/load.c builds and tok.c reads.
#pragma once

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/arena.h"
#include "tok.h"

enum { ID_BITS = 21, MAX_TOKENS = 1 << ID_BITS, RANK_BITS = 22, NO_MERGE = (1 << RANK_BITS) - 1, NONE = -1 };

typedef struct {
    const char *bytes; // NULL if no token has this id
    uint32_t length;
    bool control;
} token;

struct tokenizer {
    arena memory;
    token *tokens; // [count]
    int count;
    int32_t byte_tokens[256];
    // A merge's rank counts from 1, and the lowest goes first.
    uint64_t *merges; // open addressing, [merge_mask + 1]: left id, right id, rank; 0 is free
    size_t merge_mask;
    int32_t *merged;                    // by rank: the resulting token
    uint32_t byte_pair_ranks[256][256]; // every word starts with these, so they skip the hash table
    token_list controls;
    bool starts_control[256];
    bool normalises;
    pcre2_code *word_pattern;
};

// The pair's slot, or the free one where it would go.
static inline uint64_t *find_merge(const tokenizer *tok, int32_t left, int32_t right) {
    uint64_t pair = (uint64_t)left << ID_BITS | (uint64_t)right;
    for (size_t slot = (pair * UINT64_C(0x9E3779B97F4A7C15)) >> 36;; slot++) {
        uint64_t *entry = &tok->merges[slot & tok->merge_mask];
        if (!*entry || *entry >> RANK_BITS == pair)
            return entry;
    }
}

static inline uint32_t rank_of(const tokenizer *tok, int32_t left, int32_t right) {
    uint64_t entry = *find_merge(tok, left, right);
    return entry ? entry & NO_MERGE : NO_MERGE;
}

// For a hash table that stays half empty.
static inline size_t mask_for(size_t count) {
    size_t slots = 2;
    while (slots < 2 * count)
        slots *= 2;
    return slots - 1;
}
