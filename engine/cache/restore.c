// Gives a session the longest saved prefix of its prompt, from memory or from disk.
#include <stdlib.h>

#include "base/memory.h"
#include "engine/cache/prefix_cache.h"

static bool load_blocks(prefix_cache *self, stored_prefix *saved, held_state *state, bool *intact,
                        qw_error *error) {
    const block_array *arrays = self->pool->arrays;
    uint64_t slot_bytes = arrays[STATE_SLOT].bytes, page_bytes = arrays[STATE_PAGE].bytes;
    void *bytes = malloc(slot_bytes > page_bytes ? slot_bytes : page_bytes);
    if (!bytes)
        return fail(error, QW_ERROR_MEMORY, "no memory to read a saved prefix into");
    backend *device = self->pool->device;
    bool working = true;
    for (int index = 0; working && *intact && index <= state->page_count; index++) {
        state_block **place = index < state->page_count ? &state->pages[index] : &state->slot;
        if (*place || !(*intact = disk_cache_read(self->disk, saved, index, bytes)))
            continue;
        *place = pool_take(self->pool, index < state->page_count ? STATE_PAGE : STATE_SLOT);
        (*place)->file = is_full_page(state, index) ? saved->blocks[index] : 0;
        working = device->load_state(device, (*place)->kind, (*place)->index, bytes, error);
    }
    free(bytes);
    return working;
}

static bool load_prefix(prefix_cache *self, stored_prefix *saved, held_state *state, qw_error *error) {
    *state = (held_state){.length = saved->key.length, .page_count = pages_for(saved->key.length)};
    state->pages = allocate((size_t)state->page_count, sizeof(state_block *));
    int missing = state->page_count;
    for (int index = 0; is_full_page(state, index); index++) {
        state_block *resident = pool_find_page(self->pool, saved->blocks[index]);
        state->pages[index] = resident ? pool_share(resident) : NULL;
        missing -= resident != NULL;
    }
    bool intact = true;
    bool working = prefix_cache_make_room(self, STATE_PAGE, missing, error) &&
                   prefix_cache_make_room(self, STATE_SLOT, 1, error) &&
                   load_blocks(self, saved, state, &intact, error);
    if (!working || !intact)
        state_release(self->pool, state);
    return working;
}

// The session that made the snapshot may have written further into its last page.
static bool own_last_page(prefix_cache *self, held_state *state, qw_error *error) {
    if (state->length % PAGE_POSITIONS == 0)
        return true;
    if (!prefix_cache_make_room(self, STATE_PAGE, 1, error))
        return false;
    backend *device = self->pool->device;
    state_block *shared = state->pages[state->page_count - 1], *own = pool_take(self->pool, STATE_PAGE);
    state->pages[state->page_count - 1] = own;
    bool copied = device->copy_state(device, STATE_PAGE, own->index, shared->index, error);
    pool_release(self->pool, shared);
    return copied;
}

static bool restore_resident(prefix_cache *self, snapshot *saved, held_state *state, qw_error *error) {
    saved->key.last_used = self->now;
    saved->key.incidental = false;
    saved->wants_saving = true;
    *state = state_share(&saved->state, saved->state.length, saved->state.slot);
    return own_last_page(self, state, error);
}

static bool restore(prefix_cache *self, const prefix *prompt, int limit, held_state *state, int *shared,
                    qw_error *error) {
    held_state restored = {0};
    bool working = true;
    // A damaged prefix is forgotten when it fails to load, and the next best is tried.
    for (bool try_folder = self->disk != NULL; working && restored.length == 0;) {
        snapshot *resident = (snapshot *)prefix_list_longest(&self->list, prompt, limit, shared);
        stored_prefix *stored = try_folder ? disk_cache_longest(self->disk, prompt, limit, shared) : NULL;
        bool resident_helps = resident && resident->key.length > state->length;
        if (stored && stored->key.length > (resident_helps ? resident->key.length : state->length)) {
            working = load_prefix(self, stored, &restored, error);
            if (!working && error->kind == QW_ERROR_MEMORY) {
                working = true;
                try_folder = false;
            }
            prefix_cache_add(self, prompt->scope, &prompt->retention, prompt->tokens, &restored,
                             AT_SESSION_END);
        } else if (resident_helps) {
            working = restore_resident(self, resident, &restored, error);
        } else {
            return true;
        }
    }
    if (!working) {
        state_release(self->pool, &restored);
        return error->kind == QW_ERROR_MEMORY;
    }
    state_release(self->pool, state);
    *state = restored;
    return true;
}

qw_status prefix_cache_restore(prefix_cache *self, const prefix *prompt, int limit, prefix_load **load,
                               held_state *state, int *shared, qw_error *error) {
    *load = NULL;
    return restore(self, prompt, limit, state, shared, error) ? QW_DONE : QW_FAILED;
}

void prefix_cache_cancel_load(prefix_cache *self, prefix_load **load) {
    (void)self;
    *load = NULL;
}

void prefix_cache_wait_for_load(prefix_cache *self, const prefix_load *load) {
    (void)self, (void)load;
}
