// The prefix cache: snapshots of the recurrent state over shared KV pages, on the device and, behind that, in
// the state folder. Its functions fail only if the device does, or where they say so.
#pragma once

#include "engine/cache/pool.h"
#include "engine/cache/prefix.h"
#include "engine/cache/store.h"

typedef enum {
    AT_CHUNK_END,
    AT_BRANCH_POINT,
    AT_SESSION_END, // the only kind that goes to disk before it has proved useful
} snapshot_place;

typedef struct {
    prefix key;
    held_state state;
    bool wants_storing;
} snapshot;

typedef struct {
    pool *pieces;
    store *folder;       // NULL without one
    uint64_t budget;     // 0 turns the cache off
    uint64_t low_memory; // with less than this available, evict rather than grow; 0 on a GPU's own memory

    prefix_list list; // of snapshot
    snapshot *storing;
    uint64_t bytes, evictions;
    int64_t now; // prompts so far
} snapshots;

// Keeps a reference to `state`, which is that after tokens[0, state->length).
void snapshots_add(snapshots *self, uint64_t scope, const int32_t *tokens, const held_state *state,
                   snapshot_place place);

// Replaces `*state` by the longest saved one of at most `limit` tokens that `prompt` starts with, if that is
// longer. Its last page is then its own to write to. `*shared` is as in prefix_list_longest.
bool snapshots_restore(snapshots *self, const prefix *prompt, int limit, held_state *state, int *shared,
                       qw_error *error);

// Whether the machine is low on memory, and the cache is large enough to matter.
bool snapshots_strain_memory(const snapshots *self);
// Makes `count` pieces of the pool free, by growing it or else by evicting. May fail with QW_ERROR_MEMORY.
bool snapshots_make_room(snapshots *self, state_kind kind, int count, qw_error *error);
void snapshots_trim(snapshots *self, uint64_t bytes);
void snapshots_forget_along(snapshots *self, const prefix *tokens); // all that these tokens start with
void snapshots_forget_stored(snapshots *self);                      // all that the state folder has too
void snapshots_clear(snapshots *self);                              // on the device only

// Hands a few pieces to the state folder. `*more` says whether others are waiting.
bool snapshots_store_some(snapshots *self, bool *more, qw_error *error);
void snapshots_want_all_stored(snapshots *self);
// For snapshots.c: loads `saved` into `*state`, which stays empty if the files let it down.
bool snapshots_load(snapshots *self, stored_prefix *saved, held_state *state, qw_error *error);
