#include "chat/grammar/memo.h"

#include <stdlib.h>

#include "chat/array.h"

enum { TRIMMED_FROM = 16 << 20, ROW_COST = 8 }; // bytes; work

memo_entry *memo_of(memo *known, int32_t state) {
    while (known->entry_count <= state)
        (void)ARRAY_ADD(known->entries, known->entry_count);
    return &known->entries[state];
}

static size_t bytes_held(const memo *known) {
    return known->memory.bytes + machine_bytes(&known->machine);
}

int32_t memo_learn_step(memo *known, int32_t state, int symbol) {
    known->machine.exhausted |= bytes_held(known) > MACHINE_MOST_BYTES;
    if (known->machine.exhausted)
        return STATE_DEAD;
    int32_t shared = machine_skip_blanks(&known->machine, state, symbol);
    memo_of(known, shared);
    int32_t next =
        shared == state ? machine_step(&known->machine, state, symbol) : memo_step(known, shared, symbol);
    memo_of(known, next);
    memo_entry *from = memo_of(known, state);
    if (!from->next) {
        machine_spend(&known->machine, ROW_COST);
        from->next = memset(arena_allocate(&known->memory, SYMBOL_COUNT, sizeof next), MEMO_UNKNOWN,
                            SYMBOL_COUNT * sizeof next);
    }
    return from->next[symbol] = next;
}

int32_t memo_trim(memo *known, int32_t state) {
    if (bytes_held(known) < TRIMMED_FROM)
        return state;
    arena_free(&known->memory);
    known->entry_count = 0;
    state = machine_keep_only(&known->machine, state);
    memo_of(known, state);
    return state;
}

void memo_free(memo *known) {
    machine_close(&known->machine);
    arena_free(&known->memory);
    free(known->entries);
}
