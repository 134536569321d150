// The prefix cache lets a prompt start where an earlier one left off.
//
// A *snapshot* is the model's state after some tokens: a slot of recurrent state, and KV pages that it shares
// with sessions and other snapshots (pool.h). The cache owns its snapshots, and evicts the least useful when
// the pool runs short. With a state folder it also saves them to disk (save.c) and loads them back
// (restore.c).
//
// The engine owns the cache. Its functions are for the engine's thread, and fail only if the device does,
// unless they say otherwise.
#pragma once

#include <stdatomic.h>

#include "engine/cache/disk_cache.h"
#include "engine/cache/picture_cache.h"
#include "engine/cache/pool.h"
#include "engine/cache/prefix.h"

typedef enum {
    AT_CHUNK_END,
    AT_BRANCH_POINT,
    AT_SESSION_END, // the only kind that goes to disk before it has proved useful
} snapshot_place;

typedef struct {
    prefix key;
    held_state state;
    bool wants_saving;
} snapshot;

// A saved prefix on its way from disk to the device. It belongs to whoever called prefix_cache_restore.
typedef struct prefix_load prefix_load;

typedef struct {
    state_pool *pool;
    disk_cache *disk;    // NULL without a state folder
    uint64_t budget;     // in bytes; 0 turns the cache off
    uint64_t low_memory; // with less than this available, evict rather than grow; 0 on a GPU's own memory

    picture_cache pictures; // saved and forgotten along with the snapshots

    prefix_list list; // of snapshot
    snapshot *saving; // the one that is being copied to disk, or NULL
    uint64_t bytes, evictions;
    int64_t now;                 // prompts so far
    _Atomic double forgotten_at; // by clock_seconds: when all was last to be forgotten, or 0 once it has been
} prefix_cache;

// prefix_cache.c: the snapshots in memory.

// Keeps a reference to `state`, which is that after tokens[0, state->length).
void prefix_cache_add(prefix_cache *self, uint64_t scope, const qw_retention *retention,
                      const int32_t *tokens, const held_state *state, snapshot_place place);

// Whether the machine is low on memory, and the cache is large enough to matter.
bool prefix_cache_strains_memory(const prefix_cache *self);
// Makes `count` blocks of the pool free, by growing it or else by evicting. May fail with QW_ERROR_MEMORY.
bool prefix_cache_make_room(prefix_cache *self, state_kind kind, int count, qw_error *error);
void prefix_cache_trim(prefix_cache *self, uint64_t bytes); // evicts until it holds no more than that
// Drops every prefix that these tokens start with, from memory and from disk.
void prefix_cache_forget_along(prefix_cache *self, const prefix *tokens);
// As qw_engine_forget, and so for any thread. Forgetting every owner also drops the snapshots in memory,
// before the cache is next searched or saved; prefix_cache_drop_forgotten does that.
bool prefix_cache_forget(prefix_cache *self, uint64_t owner, qw_error *error);
void prefix_cache_drop_forgotten(prefix_cache *self);
// Notes that a prompt with this retention starts with the snapshot's tokens.
void prefix_cache_mark_used(prefix_cache *self, snapshot *used, const qw_retention *retention);
void prefix_cache_drop_saved(prefix_cache *self); // drops from memory what is safely on disk
void prefix_cache_clear(prefix_cache *self);      // drops all from memory

// restore.c: from the cache to a session.

// Replaces `*state` by the longest saved one of at most `limit` tokens that `prompt` starts with, if that is
// longer. Its last page is then its own to write to. `*shared` is as in prefix_list_longest.
//
// It never waits for the disk. QW_PAUSED means that the best prefix is being loaded: `*load`, which starts as
// NULL, then holds the pages and the slot for it. Call again with the same prompt, or cancel the load. Each
// call copies a few megabytes to the device. After QW_DONE or QW_FAILED, `*load` is NULL again.
qw_status prefix_cache_restore(prefix_cache *self, const prefix *prompt, int limit, prefix_load **load,
                               held_state *state, int *shared, qw_error *error);
void prefix_cache_cancel_load(prefix_cache *self, prefix_load **load); // `*load` may be NULL
// For a caller with nothing else to do: sleeps until the load can go on, or for a few milliseconds.
void prefix_cache_wait_for_load(prefix_cache *self, const prefix_load *load);

// save.c: from the cache to disk.

// Copies a few megabytes off the device for the thread that writes files, and removes the files that have
// expired. `*more` says whether more waits to be saved. The device may be closed.
bool prefix_cache_save_some(prefix_cache *self, bool *more, qw_error *error);
void prefix_cache_want_all_saved(prefix_cache *self); // all that may go to disk, but for mere ends of chunks
