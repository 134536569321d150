// Runs a grammar over bytes. A state is the set of frames that are still possible. Frames that differ only in
// what follows them are merged, so nested unions cannot multiply. Equal states have equal ids.
#pragma once

#include "chat/grammar/frame.h"

// The machine reads bytes and two control tokens.
enum { SYMBOL_CALL_OPEN = 256, SYMBOL_CALL_CLOSE, SYMBOL_COUNT };
enum { STATE_DEAD = 0 };
enum { MACHINE_MOST_BYTES = 64 << 20 };

typedef struct {
    const grammar *rules;
    intern_table states, seen_sets;
    intern_table unions;   // sets of states that have been joined
    int32_t *union_states; // by id in `unions`
    frame *gathered;       // a stack of the sets being built
    int gathered_count, gathered_capacity;
    int64_t work_left; // in frames handled, roughly; its owner tops it up
    bool exhausted;    // it ran out of work or memory, and every step since is meaningless
} machine;

void machine_open(machine *m, const grammar *rules, int64_t work);
void machine_close(machine *m);
bool machine_spend(machine *m, int64_t work); // false if it is exhausted
size_t machine_bytes(const machine *m);

int32_t machine_start(machine *m);
int32_t machine_step(machine *m, int32_t state, int symbol);
const frame *machine_frames(const machine *m, int32_t state, int *count);
int32_t machine_state_of(machine *m, const frame *frames, int count);
// Whether `test` holds for a frame of the state, or of what may come after white space there.
bool machine_has_frame(const machine *m, int32_t state, bool (*test)(const grammar *, const frame *));
// A state that takes the symbol just as this one does, and that many share.
int32_t machine_skip_blanks(const machine *m, int32_t state, int symbol);
bool machine_awaits_line_break(const machine *m, const frame *one);
// Forgets all states but this one and what follows it, and returns its new id.
int32_t machine_keep_only(machine *m, int32_t state);
