// Who holds which of a backend's slots and pages. Sessions and snapshots share them by reference count.
#pragma once

#include "engine/backend.h"

// One slot or one page.
typedef struct {
    state_kind kind;
    int index; // the backend's; pool_compact changes it
    int references;
    uint64_t file; // what the state folder calls these bytes, once they are final and saved; else 0
    void *parked;  // its bytes, while the device is closed
    bool counted;  // scratch for those who add up shared pieces
} piece;

typedef struct {
    piece **pieces; // [size], NULL where free
    int size, used; // `size` is what the backend has allocated
    int limit;      // from the memory plan
    uint64_t bytes; // of each
} shelf;

typedef struct {
    backend *device;  // NULL while the device is closed
    shelf shelves[2]; // by state_kind
} pool;

// The model's state after `length` tokens. Pages hold positions from `length` on only for the one session
// that is still writing them, so a snapshot can share its last page with that session.
typedef struct {
    int length;
    piece *slot; // NULL while length is 0
    piece **pages;
    int page_count;
} held_state;

static inline int pages_for(int positions) {
    return (positions + PAGE_POSITIONS - 1) / PAGE_POSITIONS;
}

static inline int pool_free_count(const pool *self, state_kind kind) {
    return self->shelves[kind].size - self->shelves[kind].used;
}

uint64_t pool_device_bytes(const pool *self);
// Makes `count` pieces free by growing in a large step. Fails with QW_ERROR_MEMORY past the limit.
bool pool_grow(pool *self, state_kind kind, int count, qw_error *error);
piece *pool_take(pool *self, state_kind kind); // one must be free
piece *pool_share(piece *held);
void pool_release(pool *self, piece *held); // NULL is fine
piece *pool_find_page(const pool *self, uint64_t file);

// Moves what is held to the front, and gives the rest back.
bool pool_compact(pool *self, qw_error *error);
// Copy all that is held to host memory before the device closes, and back once another is open.
bool pool_park(pool *self, qw_error *error);
bool pool_attach(pool *self, backend *device, qw_error *error);
void pool_free(pool *self); // nothing may be held

// The first `length` tokens of `from`, whose recurrent state is in `slot`.
held_state state_share(const held_state *from, int length, piece *slot);
void state_release(pool *from, held_state *state); // leaves it empty
