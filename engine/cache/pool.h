// The state pool hands out the back end's memory for sequences, in *blocks* of two kinds: a *slot* holds one
// sequence's recurrent state, and a *page* the keys and values of PAGE_POSITIONS positions.
// It also sizes the back end's rings. All three come out of one budget of bytes.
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
    int limit;            // however much of the budget is left
    uint64_t bytes;       // of each
} block_array;

typedef struct {
    backend *device;         // NULL while the device is closed
    block_array arrays[2];   // by state_kind
    int rings, rings_needed; // the first is not charged, as the back end's scratch memory holds it
    uint64_t ring_bytes, budget;
    bool has_own_memory; // nobody else could use what it leaves, so it takes much at once
    bool is_pinned;      // a chunk is under way, so no block may move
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
uint64_t pool_bytes_for(const state_pool *self, int slots, int pages, int rings); // against the budget

// Whether so many more blocks are free, or can be added without moving any.
bool pool_has_room(const state_pool *self, int slots, int pages);
// Whether `count` more blocks need pool_compact, and that would free enough to be worth its copying.
bool pool_compaction_pays(const state_pool *self, state_kind kind, int count);
// Whether pool_grow is a better way to `count` free blocks than giving up some that are held.
bool pool_should_grow(const state_pool *self, state_kind kind, int count);
// Makes `count` blocks free by growing in a large stride, after compacting if the budget needs that.
// Fails with QW_ERROR_MEMORY past the budget.
bool pool_grow(state_pool *self, state_kind kind, int count, qw_error *error);
// Whether so many rings fit beside the blocks that are held; and growing to that many, as pool_grow does.
bool pool_could_hold_rings(const state_pool *self, int rings);
bool pool_grow_rings(state_pool *self, int rings, qw_error *error);

state_block *pool_take(state_pool *self, state_kind kind); // one must be free
state_block *pool_share(state_block *held);
void pool_release(state_pool *self, state_block *held); // NULL is fine
state_block *pool_find_page(const state_pool *self, uint64_t file);

// Moves what is held to the front, and gives the rest back. The pool must not be pinned.
bool pool_compact(state_pool *self, qw_error *error);
// Copy all that is held to host memory before the device closes, and back once another is open.
bool pool_park(state_pool *self, qw_error *error);
bool pool_attach(state_pool *self, backend *device, qw_error *error);
void pool_free(state_pool *self); // nothing may be held

// The first `length` tokens of `from`, whose recurrent state is in `slot`.
held_state state_share(const held_state *from, int length, state_block *slot);
void state_release(state_pool *from, held_state *state); // leaves it empty
