// The disk cache keeps prefixes in the state folder, where they outlive the process.
//
// A saved prefix is one prefix file and its *blocks*: a file for each KV page, in order, then one for its
// slot. Prefixes share the full pages that they have in common, and a block goes with the last prefix that
// uses it. This is the index of those files. It decides what is kept, by size, age and owner; cache_files.h
// does the I/O. A picture's embeddings are kept in the same way, as a prefix with a single block.
//
// The engine's thread calls it, but for the two calls that erase. Trouble with the disk costs only the cache.
#pragma once

#include "engine/cache/cache_files.h"
#include "engine/cache/pool.h"
#include "engine/cache/prefix.h"

typedef struct disk_cache disk_cache;

typedef struct {
    const char *folder;
    const char *format; // says all that the bytes depend on; files of another format are never loaded
    uint64_t slot_bytes, page_bytes, capacity;
    uint64_t picture_row_bytes; // one token's embedding
} disk_cache_options;

disk_cache *disk_cache_open(const disk_cache_options *options, qw_error *error);
void disk_cache_close(disk_cache *self);
void disk_cache_flush(disk_cache *self); // waits for the disk, and forgets what it did not take
uint64_t disk_cache_bytes(disk_cache *self);
cache_files *disk_cache_files(const disk_cache *self); // to read blocks from

// Finding

// Where the blocks of a saved prefix are. They may be removed at any time, and reading them then fails.
typedef struct {
    int length;         // in tokens; 0 if there is no such prefix
    cache_file *blocks; // in order; the caller frees it
} prefix_location;

// As prefix_list_longest.
prefix_location disk_cache_longest(disk_cache *self, const prefix *prompt, int limit, int *shared);
bool disk_cache_holds(disk_cache *self, const prefix *key);
void disk_cache_visit(disk_cache *self, void (*visit)(void *user, const prefix *saved), void *user);

// Saving. One prefix is written at a time, block by block, and is complete with its last block.

// A key that is barred from disk, as memory-only or erased since, takes the retention of the next prompt that
// brings the same tokens.
void disk_cache_renew_retention(disk_cache *self, prefix *key, const qw_retention *retention);
// Starts to write a prefix, if it may be saved and fits. One that is there already only counts as used.
void disk_cache_begin(disk_cache *self, const prefix *key, int64_t now);
int disk_cache_next_block(disk_cache *self); // the index wanted next; -1 if no prefix is being written
bool disk_cache_put_known(disk_cache *self, uint64_t name); // false if the folder lacks that block
uint64_t disk_cache_put(disk_cache *self, void *bytes);     // frees the bytes; returns their name, or 0
void disk_cache_abandon(disk_cache *self);

// After a write has failed, as on a full disk, saving rests for a minute.
typedef enum {
    DISK_WORKING,
    DISK_RESTING,
    DISK_RESTED, // reported once after each rest: what was lost should be saved again
} disk_health;

disk_health disk_cache_check(disk_cache *self); // also removes what has expired
void disk_cache_end_rest(disk_cache *self);

// Removing

// Removes every prefix that uses a block that could not be read, with a warning if there was any.
void disk_cache_remove_users(disk_cache *self, uint64_t block, const qw_error *cause);
void disk_cache_remove_along(disk_cache *self, const prefix *tokens); // all that these tokens start with
// Removes an owner's prefixes, of any format, and bars those asked for until now from being saved.
void disk_cache_erase(disk_cache *self, uint64_t owner);
bool disk_cache_confirm_erased(disk_cache *self, qw_error *error); // waits until their files are gone
