#include "engine/cache/snapshots.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/system_memory.h"

static const uint64_t NEGLIGIBLE_BYTES = 64 << 20;

static snapshot *snapshot_at(const snapshots *self, int index) {
    return (snapshot *)self->list.items[index];
}

static void count_bytes(snapshots *self) {
    const shelf *pages = &self->pieces->shelves[STATE_PAGE];
    for (int index = 0; index < pages->size; index++)
        if (pages->pieces[index])
            pages->pieces[index]->counted = false;
    self->bytes = (uint64_t)self->list.count * self->pieces->shelves[STATE_SLOT].bytes;
    for (int i = 0; i < self->list.count; i++) {
        const held_state *state = &snapshot_at(self, i)->state;
        for (int page = 0; page < state->page_count; page++) {
            self->bytes += state->pages[page]->counted ? 0 : pages->bytes;
            state->pages[page]->counted = true;
        }
    }
}

static void discard(snapshots *self, snapshot *saved) {
    if (saved == self->storing) {
        store_abandon(self->folder);
        self->storing = NULL;
    }
    prefix_list_remove(&self->list, &saved->key);
    state_release(self->pieces, &saved->state);
    prefix_free(&saved->key);
    free(saved);
    count_bytes(self);
}

static bool frees_a_slot(const prefix *item) {
    return ((const snapshot *)item)->state.slot->references == 1;
}

static bool frees_a_page(const prefix *item) {
    const held_state *state = &((const snapshot *)item)->state;
    return state->pages[state->page_count - 1]->references == 1;
}

static bool evict(snapshots *self, bool (*preferred)(const prefix *item)) {
    prefix *least = prefix_list_least_worth(&self->list, self->now, preferred);
    if (!least)
        least = prefix_list_least_worth(&self->list, self->now, NULL);
    if (!least)
        return false;
    discard(self, (snapshot *)least);
    self->evictions++;
    return true;
}

void snapshots_trim(snapshots *self, uint64_t bytes) {
    while (self->bytes > bytes && evict(self, NULL))
        continue;
}

bool snapshots_strain_memory(const snapshots *self) {
    return self->bytes >= NEGLIGIBLE_BYTES && system_memory_available() < self->low_memory;
}

bool snapshots_make_room(snapshots *self, state_kind kind, int count, qw_error *error) {
    if (pool_free_count(self->pieces, kind) >= count)
        return true;
    bool may_grow = !snapshots_strain_memory(self);
    do {
        const shelf *wanted = &self->pieces->shelves[kind];
        if (pool_free_count(self->pieces, kind) >= count)
            return true;
        if (may_grow && wanted->used + count <= wanted->limit) {
            if (pool_grow(self->pieces, kind, count, error))
                return true;
            if (error->kind != QW_ERROR_MEMORY)
                return false;
            may_grow = false;
        }
    } while (evict(self, kind == STATE_SLOT ? frees_a_slot : frees_a_page));
    return pool_grow(self->pieces, kind, count, error);
}

void snapshots_add(snapshots *self, uint64_t scope, const int32_t *tokens, const held_state *state,
                   snapshot_place place) {
    const shelf *shelves = self->pieces->shelves;
    if (state->length == 0 ||
        shelves[STATE_SLOT].bytes + (uint64_t)pages_for(state->length) * shelves[STATE_PAGE].bytes >
            self->budget)
        return;
    prefix key = prefix_make(scope, tokens, state->length, self->now);
    snapshot *saved = (snapshot *)prefix_list_find(&self->list, &key);
    if (saved) {
        prefix_free(&key);
    } else {
        saved = allocate(1, sizeof *saved);
        *saved = (snapshot){.key = key, .state = state_share(state, state->length, state->slot)};
        saved->key.incidental = true;
        prefix_list_add(&self->list, &saved->key);
    }
    saved->key.last_used = self->now;
    saved->key.incidental &= place == AT_CHUNK_END;
    saved->wants_storing |= place == AT_SESSION_END;
    count_bytes(self);
    snapshots_trim(self, self->budget);
}

// The session that made the snapshot may have written further into its last page.
static bool own_last_page(snapshots *self, held_state *state, qw_error *error) {
    if (state->length % PAGE_POSITIONS == 0)
        return true;
    if (!snapshots_make_room(self, STATE_PAGE, 1, error))
        return false;
    backend *device = self->pieces->device;
    piece *shared = state->pages[state->page_count - 1], *own = pool_take(self->pieces, STATE_PAGE);
    state->pages[state->page_count - 1] = own;
    bool copied = device->copy_state(device, STATE_PAGE, own->index, shared->index, error);
    pool_release(self->pieces, shared);
    return copied;
}

static bool restore_resident(snapshots *self, snapshot *saved, held_state *state, qw_error *error) {
    saved->key.last_used = self->now;
    saved->key.incidental = false;
    saved->wants_storing = true;
    *state = state_share(&saved->state, saved->state.length, saved->state.slot);
    return own_last_page(self, state, error);
}

bool snapshots_restore(snapshots *self, const prefix *prompt, int limit, held_state *state, int *shared,
                       qw_error *error) {
    held_state restored = {0};
    bool working = true;
    // A damaged prefix is forgotten when it fails to load, and the next best is tried.
    for (bool try_folder = self->folder != NULL; working && restored.length == 0;) {
        snapshot *resident = (snapshot *)prefix_list_longest(&self->list, prompt, limit, shared);
        stored_prefix *stored = try_folder ? store_longest(self->folder, prompt, limit, shared) : NULL;
        bool resident_helps = resident && resident->key.length > state->length;
        if (stored && stored->key.length > (resident_helps ? resident->key.length : state->length)) {
            working = snapshots_load(self, stored, &restored, error);
            if (!working && error->kind == QW_ERROR_MEMORY) {
                working = true;
                try_folder = false;
            }
            snapshots_add(self, prompt->scope, prompt->tokens, &restored, AT_SESSION_END);
        } else if (resident_helps) {
            working = restore_resident(self, resident, &restored, error);
        } else {
            return true;
        }
    }
    if (!working) {
        state_release(self->pieces, &restored);
        return error->kind == QW_ERROR_MEMORY;
    }
    state_release(self->pieces, state);
    *state = restored;
    return true;
}

void snapshots_forget_along(snapshots *self, const prefix *tokens) {
    int shared = 0;
    for (prefix *item; (item = prefix_list_longest(&self->list, tokens, tokens->length, &shared));)
        discard(self, (snapshot *)item);
}

void snapshots_forget_stored(snapshots *self) {
    if (!self->folder)
        return;
    store_flush(self->folder);
    for (int i = self->list.count - 1; i >= 0; i--) {
        const prefix *key = self->list.items[i];
        int shared = 0;
        const stored_prefix *stored = store_longest(self->folder, key, key->length, &shared);
        if (key->incidental || (stored && stored->key.length == key->length))
            discard(self, snapshot_at(self, i));
    }
}

void snapshots_clear(snapshots *self) {
    while (self->list.count > 0)
        discard(self, snapshot_at(self, self->list.count - 1));
    free(self->list.items);
    self->list.items = NULL;
}
