// Remembers a machine's steps, and masks, by state. A walk of the vocabulary takes the same few steps
// thousands of times.
#pragma once

#include "chat/grammar/machine.h"

enum { MEMO_UNKNOWN = -1 };

// NULL for what has not been worked out.
typedef struct {
    int32_t *next;        // [SYMBOL_COUNT] states, or MEMO_UNKNOWN
    uint32_t *mask;       // [words]
    uint32_t *plain_mask; // [words]
} memo_entry;

typedef struct {
    machine machine;
    memo_entry *entries; // [entry_count], by state
    int entry_count;
    arena memory;
} memo;

memo_entry *memo_of(memo *known, int32_t state); // valid until the next call on `known`
// Past the limit on memory, the machine is exhausted.
int32_t memo_learn_step(memo *known, int32_t state, int symbol);
// Forgets all else if much is held. Returns the state's new id.
int32_t memo_trim(memo *known, int32_t state);
void memo_free(memo *known); // closes its machine too

// `state` must have an entry, and the result has one.
static inline int32_t memo_step(memo *known, int32_t state, int symbol) {
    const int32_t *next = known->entries[state].next;
    return next && next[symbol] != MEMO_UNKNOWN ? next[symbol] : memo_learn_step(known, state, symbol);
}
