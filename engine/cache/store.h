// The prefixes in the state folder. Each is a small file of tokens and names, and a file per page and slot;
// prefixes share the pages that they have in common. It never fails its caller: trouble costs only the cache.
#pragma once

#include "engine/cache/pool.h"
#include "engine/cache/prefix.h"
#include "engine/cache/state_files.h"

typedef struct {
    prefix key;
    state_file file;
    uint64_t *pieces; // the names of its pages in order, then of its slot
    int piece_count;  // short of pages + 1 while it is being written
} stored_prefix;

typedef struct store store;

typedef struct {
    const char *folder, *format;
    uint64_t slot_bytes, page_bytes, capacity;
} store_options;

store *store_open(const store_options *options, qw_error *error);
void store_close(store *self);
void store_flush(store *self); // waits for the disk, and forgets what it did not take
uint64_t store_bytes(const store *self);

// As prefix_list_longest. The result lasts until the store is next written to or fails a read.
stored_prefix *store_longest(store *self, const prefix *prompt, int limit, int *shared);
void store_touch(store *self, const prefix *used); // if it is stored
// If this fails, all that depends on the piece is forgotten, `saved` included.
bool store_read(store *self, const stored_prefix *saved, int index, void *bytes);

// One prefix is written at a time, piece by piece, and is complete with its last one.
// store_begin returns false if it is stored already, or cannot be.
bool store_begin(store *self, const prefix *key, int64_t now);
int store_next_piece(store *self); // the index wanted next; -1 if none is being written any more
bool store_is_ready(store *self);  // false while the disk lags behind
bool store_put_known(store *self, uint64_t name); // false if the folder lacks that piece
uint64_t store_put(store *self, void *bytes);     // takes over the malloc'd bytes, and returns their name
void store_abandon(store *self);
