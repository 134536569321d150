// Copies snapshots from the device to the state folder.
#include <stdlib.h>

#include "base/memory.h"
#include "engine/cache/prefix_cache.h"

// What one call copies off the device, and so what a request that arrives meanwhile waits for.
static const uint64_t TURN_BYTES = 32 << 20;

static state_block *block_at(const held_state *state, int index) {
    return index < state->page_count ? state->pages[index] : state->slot;
}

static snapshot *next_to_store(prefix_cache *self) {
    snapshot *best = NULL;
    double best_worth = 0;
    for (int i = 0; i < self->list.count; i++) {
        snapshot *each = (snapshot *)self->list.items[i];
        double worth = each->wants_saving && !each->key.retention.memory_only
                           ? prefix_worth(&self->list, &each->key, self->now)
                           : 0;
        if (worth > best_worth) {
            best = each;
            best_worth = worth;
        }
    }
    return best;
}

static bool store_block(prefix_cache *self, int index, uint64_t *copied, qw_error *error) {
    const held_state *state = &self->saving->state;
    state_block *held = block_at(state, index);
    if (held->file && disk_cache_put_known(self->disk, held->file))
        return true;
    backend *device = self->pool->device;
    uint64_t size = self->pool->arrays[held->kind].bytes;
    void *bytes = malloc(size);
    if (!bytes || !device->save_state(device, held->kind, held->index, bytes, error)) {
        disk_cache_abandon(self->disk);
        bool device_failed = bytes != NULL;
        free(bytes);
        return !device_failed;
    }
    uint64_t name = disk_cache_put(self->disk, bytes);
    held->file = is_full_page(state, index) ? name : 0;
    *copied += size;
    return true;
}

bool prefix_cache_save_some(prefix_cache *self, bool *more, qw_error *error) {
    *more = self->disk && self->pool->device;
    for (uint64_t copied = 0; *more && copied < TURN_BYTES && disk_cache_is_ready(self->disk);) {
        int index = disk_cache_next_block(self->disk);
        if (index >= 0) {
            if (!store_block(self, index, &copied, error))
                return false;
            continue;
        }
        self->saving = next_to_store(self);
        *more = self->saving != NULL;
        if (self->saving) {
            self->saving->wants_saving = false;
            disk_cache_begin(self->disk, &self->saving->key, self->now);
        }
    }
    return true;
}

void prefix_cache_want_all_saved(prefix_cache *self) {
    for (int i = 0; i < self->list.count; i++)
        ((snapshot *)self->list.items[i])->wants_saving |= !self->list.items[i]->incidental;
}
