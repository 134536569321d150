// The prefixes in the state folder. Each is a small file of tokens and names, and a file per page and slot;
// prefixes share the pages that they have in common. It never fails its caller: trouble costs only the cache.
#pragma once

#include "engine/cache/cache_files.h"
#include "engine/cache/pool.h"
#include "engine/cache/prefix.h"

typedef struct {
    prefix key;
    cache_file file;
    uint64_t *blocks; // the names of its pages in order, then of its slot
    int block_count;  // short of pages + 1 while it is being written
} stored_prefix;

typedef struct disk_cache disk_cache;

typedef struct {
    const char *folder, *format;
    uint64_t slot_bytes, page_bytes, capacity;
} disk_cache_options;

disk_cache *disk_cache_open(const disk_cache_options *options, qw_error *error);
void disk_cache_close(disk_cache *self);
void disk_cache_flush(disk_cache *self); // waits for the disk, and forgets what it did not take
uint64_t disk_cache_bytes(const disk_cache *self);

bool disk_cache_erase(disk_cache *self, uint64_t owner, qw_error *error); // as qw_engine_forget

// As prefix_list_longest. The result lasts until the store is next written to or fails a read.
stored_prefix *disk_cache_longest(disk_cache *self, const prefix *prompt, int limit, int *shared);
void disk_cache_touch(disk_cache *self, const prefix *used); // if it is stored
// If this fails, all that depends on the block is forgotten, `saved` included.
bool disk_cache_read(disk_cache *self, const stored_prefix *saved, int index, void *bytes);

// One prefix is written at a time, block by block, and is complete with its last one.
// disk_cache_begin returns false if it is stored already, or cannot be.
bool disk_cache_begin(disk_cache *self, const prefix *key, int64_t now);
int disk_cache_next_block(disk_cache *self); // the index wanted next; -1 if none is being written any more
bool disk_cache_is_ready(disk_cache *self);  // false while the disk lags behind
bool disk_cache_put_known(disk_cache *self, uint64_t name); // false if the folder lacks that block
uint64_t disk_cache_put(disk_cache *self,
                        void *bytes); // takes over the malloc'd bytes, and returns their name
void disk_cache_abandon(disk_cache *self);
