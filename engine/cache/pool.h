// The state pool hands out the back end's memory for sequences, in *blocks* of two kinds: a *slot* holds one
// sequence's recurrent state, and a *page* the keys and values of PAGE_POSITIONS positions.
// The engine owns the pool. Sessions and snapshots share its blocks by reference count.
#pragma once

#include "engine/backend.h"

// One slot or one page.
typedef struct {
    state_kind kind;
    int index; // the backend's; pool_compact changes it
    int references;
    uint64_t file; // what the state folder calls these bytes, once they are final and saved; else 0
    void *parked;  // its bytes, while the device is closed
    bool counted;  // scratch for those who add up shared blocks
} state_block;

// All blocks of one kind.
typedef struct {
    state_block **blocks; // [size], NULL where free
    int size, used;       // `size` is what the backend has allocated
    int limit;            // from the memory plan
    uint64_t bytes;       // of each
} block_array;

typedef struct {
    backend *device;       // NULL while the device is closed
    block_array arrays[2]; // by state_kind
} state_pool;

// The model's state after `length` tokens. Pages hold positions from `length` on only for the one session
// that is still writing them, so a snapshot can share its last page with that session.
typedef struct {
    int length;
    state_block *slot; // NULL while length is 0
    state_block **pages;
    int page_count;
} held_state;

static inline int pages_for(int positions) {
    return (positions + PAGE_POSITIONS - 1) / PAGE_POSITIONS;
}

// A session may still be writing to its last page; a full one never changes.
static inline bool is_full_page(const held_state *state, int index) {
    return index < state->length / PAGE_POSITIONS;
}

static inline int pool_free_count(const state_pool *self, state_kind kind) {
    return self->arrays[kind].size - self->arrays[kind].used;
}

uint64_t pool_device_bytes(const state_pool *self);
// Makes `count` blocks free by growing in a large step. Fails with QW_ERROR_MEMORY past the limit.
bool pool_grow(state_pool *self, state_kind kind, int count, qw_error *error);
state_block *pool_take(state_pool *self, state_kind kind); // one must be free
state_block *pool_share(state_block *held);
void pool_release(state_pool *self, state_block *held); // NULL is fine
state_block *pool_find_page(const state_pool *self, uint64_t file);

// Moves what is held to the front, and gives the rest back.
bool pool_compact(state_pool *self, qw_error *error);
// Copy all that is held to host memory before the device closes, and back once another is open.
bool pool_park(state_pool *self, qw_error *error);
bool pool_attach(state_pool *self, backend *device, qw_error *error);
void pool_free(state_pool *self); // nothing may be held

// The first `length` tokens of `from`, whose recurrent state is in `slot`.
held_state state_share(const held_state *from, int length, state_block *slot);
void state_release(state_pool *from, held_state *state); // leaves it empty
