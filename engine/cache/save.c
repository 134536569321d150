// Copies snapshots from the device to the state folder. The engine's thread only reads them off the device;
// checksums and writing are left to the thread of cache_files.c.
#include <stdlib.h>

#include "engine/cache/prefix_cache.h"

// A call stops once it has copied this much, since requests wait for it. A larger block goes in one piece.
static const uint64_t BYTES_PER_CALL = 8 << 20;

// The most valuable one that waits to be saved, or NULL.
static snapshot *next_to_save(prefix_cache *self) {
    snapshot *best = NULL;
    double best_worth = 0;
    for (int i = 0; i < self->list.count; i++) {
        snapshot *each = (snapshot *)self->list.items[i];
        double worth = each->wants_saving ? prefix_worth(&self->list, &each->key, self->now) : 0;
        if (worth > best_worth) {
            best = each;
            best_worth = worth;
        }
    }
    return best;
}

static bool save_block(prefix_cache *self, int index, uint64_t *copied, qw_error *error) {
    const held_state *state = &self->saving->state;
    state_block *block = index < state->page_count ? state->pages[index] : state->slot;
    if (block->file && disk_cache_put_known(self->disk, block->file))
        return true;
    backend *device = self->pool->device;
    uint64_t size = self->pool->arrays[block->kind].bytes;
    void *bytes = malloc(size);
    if (!bytes || !device->save_state(device, block->kind, block->index, bytes, error)) {
        disk_cache_abandon(self->disk);
        bool device_failed = bytes != NULL;
        free(bytes);
        return !device_failed;
    }
    // Past the snapshot's end, its last page holds what came next, or what the page's previous user left.
    bool is_full = is_full_page(state, index);
    if (block->kind == STATE_PAGE && !is_full)
        device->clear_page_tail(device, bytes, state->length % PAGE_POSITIONS);
    uint64_t name = disk_cache_put(self->disk, bytes);
    if (is_full)
        block->file = name;
    *copied += size;
    return true;
}

// Whether the disk can take more now. After a rest, all that a failed write may have lost is tried again.
static bool disk_works(prefix_cache *self) {
    disk_health health = disk_cache_check(self->disk);
    if (health == DISK_RESTED)
        prefix_cache_want_all_saved(self);
    return health != DISK_RESTING;
}

bool prefix_cache_save_some(prefix_cache *self, bool *more, qw_error *error) {
    prefix_cache_drop_forgotten(self);
    for (uint64_t copied = 0;;) {
        *more = self->disk && disk_works(self) && self->pool->device;
        if (!*more || copied >= BYTES_PER_CALL || !cache_files_have_room(disk_cache_files(self->disk)))
            return true;
        int index = disk_cache_next_block(self->disk);
        uint64_t picture_bytes = index < 0 ? picture_cache_save_one(&self->pictures, self->now) : 0;
        if (picture_bytes > 0) {
            copied += picture_bytes;
        } else if (index >= 0) {
            if (!save_block(self, index, &copied, error))
                return false;
        } else if ((self->saving = next_to_save(self))) {
            self->saving->wants_saving = false;
            disk_cache_begin(self->disk, &self->saving->key, self->now);
        } else {
            *more = false;
            return true;
        }
    }
}

void prefix_cache_want_all_saved(prefix_cache *self) {
    if (self->disk)
        disk_cache_end_rest(self->disk);
    picture_cache_want_all_saved(&self->pictures);
    for (int i = 0; i < self->list.count; i++)
        ((snapshot *)self->list.items[i])->wants_saving |= !self->list.items[i]->incidental;
}
