// Moves snapshots between the device and the state folder.
#include <stdlib.h>

#include "base/memory.h"
#include "engine/cache/snapshots.h"

// What one call copies off the device, and so what a request that arrives meanwhile waits for.
static const uint64_t TURN_BYTES = 32 << 20;

static piece *piece_at(const held_state *state, int index) {
    return index < state->page_count ? state->pages[index] : state->slot;
}

// A session may still be writing to the last page; a full one never changes.
static bool is_full_page(const held_state *state, int index) {
    return index < state->length / PAGE_POSITIONS;
}

static snapshot *next_to_store(snapshots *self) {
    snapshot *best = NULL;
    double best_worth = 0;
    for (int i = 0; i < self->list.count; i++) {
        snapshot *each = (snapshot *)self->list.items[i];
        double worth = each->wants_storing ? prefix_worth(&self->list, &each->key, self->now) : 0;
        if (worth > best_worth) {
            best = each;
            best_worth = worth;
        }
    }
    return best;
}

static bool store_piece(snapshots *self, int index, uint64_t *copied, qw_error *error) {
    const held_state *state = &self->storing->state;
    piece *held = piece_at(state, index);
    if (held->file && store_put_known(self->folder, held->file))
        return true;
    backend *device = self->pieces->device;
    uint64_t size = self->pieces->shelves[held->kind].bytes;
    void *bytes = malloc(size);
    if (!bytes || !device->save_state(device, held->kind, held->index, bytes, error)) {
        store_abandon(self->folder);
        bool device_failed = bytes != NULL;
        free(bytes);
        return !device_failed;
    }
    uint64_t name = store_put(self->folder, bytes);
    held->file = is_full_page(state, index) ? name : 0;
    *copied += size;
    return true;
}

bool snapshots_store_some(snapshots *self, bool *more, qw_error *error) {
    *more = self->folder && self->pieces->device;
    for (uint64_t copied = 0; *more && copied < TURN_BYTES && store_is_ready(self->folder);) {
        int index = store_next_piece(self->folder);
        if (index >= 0) {
            if (!store_piece(self, index, &copied, error))
                return false;
            continue;
        }
        self->storing = next_to_store(self);
        *more = self->storing != NULL;
        if (self->storing) {
            self->storing->wants_storing = false;
            store_begin(self->folder, &self->storing->key, self->now);
        }
    }
    return true;
}

void snapshots_want_all_stored(snapshots *self) {
    for (int i = 0; i < self->list.count; i++)
        ((snapshot *)self->list.items[i])->wants_storing |= !self->list.items[i]->incidental;
}

static bool load_pieces(snapshots *self, stored_prefix *saved, held_state *state, bool *intact,
                        qw_error *error) {
    const shelf *shelves = self->pieces->shelves;
    uint64_t slot_bytes = shelves[STATE_SLOT].bytes, page_bytes = shelves[STATE_PAGE].bytes;
    void *bytes = malloc(slot_bytes > page_bytes ? slot_bytes : page_bytes);
    if (!bytes)
        return fail(error, QW_ERROR_MEMORY, "no memory to read a saved prefix into");
    backend *device = self->pieces->device;
    bool working = true;
    for (int index = 0; working && *intact && index <= state->page_count; index++) {
        piece **place = index < state->page_count ? &state->pages[index] : &state->slot;
        if (*place || !(*intact = store_read(self->folder, saved, index, bytes)))
            continue;
        *place = pool_take(self->pieces, index < state->page_count ? STATE_PAGE : STATE_SLOT);
        (*place)->file = is_full_page(state, index) ? saved->pieces[index] : 0;
        working = device->load_state(device, (*place)->kind, (*place)->index, bytes, error);
    }
    free(bytes);
    return working;
}

bool snapshots_load(snapshots *self, stored_prefix *saved, held_state *state, qw_error *error) {
    *state = (held_state){.length = saved->key.length, .page_count = pages_for(saved->key.length)};
    state->pages = allocate((size_t)state->page_count, sizeof(piece *));
    int missing = state->page_count;
    for (int index = 0; is_full_page(state, index); index++) {
        piece *resident = pool_find_page(self->pieces, saved->pieces[index]);
        state->pages[index] = resident ? pool_share(resident) : NULL;
        missing -= resident != NULL;
    }
    bool intact = true;
    bool working = snapshots_make_room(self, STATE_PAGE, missing, error) &&
                   snapshots_make_room(self, STATE_SLOT, 1, error) &&
                   load_pieces(self, saved, state, &intact, error);
    if (!working || !intact)
        state_release(self->pieces, state);
    return working;
}
