#include "engine/cache/prefix_cache.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "engine/system_memory.h"

static const uint64_t NEGLIGIBLE_BYTES = 64 << 20;

static snapshot *snapshot_at(const prefix_cache *self, int index) {
    return (snapshot *)self->list.items[index];
}

static void count_bytes(prefix_cache *self) {
    const block_array *pages = &self->pool->arrays[STATE_PAGE];
    for (int index = 0; index < pages->size; index++)
        if (pages->blocks[index])
            pages->blocks[index]->counted = false;
    self->bytes = (uint64_t)self->list.count * self->pool->arrays[STATE_SLOT].bytes;
    for (int i = 0; i < self->list.count; i++) {
        const held_state *state = &snapshot_at(self, i)->state;
        for (int page = 0; page < state->page_count; page++) {
            self->bytes += state->pages[page]->counted ? 0 : pages->bytes;
            state->pages[page]->counted = true;
        }
    }
}

static void discard(prefix_cache *self, snapshot *saved) {
    if (saved == self->saving) {
        disk_cache_abandon(self->disk);
        self->saving = NULL;
    }
    prefix_list_remove(&self->list, &saved->key);
    state_release(self->pool, &saved->state);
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

static bool evict(prefix_cache *self, bool (*preferred)(const prefix *item)) {
    prefix *least = prefix_list_least_worth(&self->list, self->now, preferred);
    if (!least)
        least = prefix_list_least_worth(&self->list, self->now, NULL);
    if (!least)
        return false;
    discard(self, (snapshot *)least);
    self->evictions++;
    return true;
}

void prefix_cache_trim(prefix_cache *self, uint64_t bytes) {
    while (self->bytes > bytes && evict(self, NULL))
        continue;
}

bool prefix_cache_strains_memory(const prefix_cache *self) {
    return self->bytes >= NEGLIGIBLE_BYTES && system_memory_is_below(self->low_memory);
}

bool prefix_cache_make_room(prefix_cache *self, state_kind kind, int count, qw_error *error) {
    if (pool_free_count(self->pool, kind) >= count)
        return true;
    bool may_grow = !prefix_cache_strains_memory(self);
    do {
        if (pool_free_count(self->pool, kind) >= count)
            return true;
        if (may_grow && pool_should_grow(self->pool, kind, count)) {
            if (pool_grow(self->pool, kind, count, error))
                return true;
            if (error->kind != QW_ERROR_MEMORY)
                return false;
            may_grow = false;
        }
    } while (evict(self, kind == STATE_SLOT ? frees_a_slot : frees_a_page));
    return pool_grow(self->pool, kind, count, error);
}

void prefix_cache_mark_used(prefix_cache *self, snapshot *used, const qw_retention *retention) {
    prefix_mark_used(&used->key, self->now);
    if (self->disk)
        disk_cache_renew_retention(self->disk, &used->key, retention);
}

void prefix_cache_add(prefix_cache *self, uint64_t scope, const qw_retention *retention,
                      const int32_t *tokens, const held_state *state, snapshot_place place) {
    const block_array *arrays = self->pool->arrays;
    if (state->length == 0 ||
        arrays[STATE_SLOT].bytes + (uint64_t)pages_for(state->length) * arrays[STATE_PAGE].bytes >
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
        saved->key.retention = retention_copy(retention);
        prefix_list_add(&self->list, &saved->key);
    }
    prefix_cache_mark_used(self, saved, retention);
    saved->key.incidental &= place == AT_CHUNK_END;
    saved->wants_saving |= place == AT_SESSION_END;
    count_bytes(self);
    prefix_cache_trim(self, self->budget);
}

void prefix_cache_forget_along(prefix_cache *self, const prefix *tokens) {
    int shared = 0;
    for (prefix *item; (item = prefix_list_longest(&self->list, tokens, tokens->length, &shared));)
        discard(self, (snapshot *)item);
    if (self->disk)
        disk_cache_remove_along(self->disk, tokens);
}

bool prefix_cache_forget(prefix_cache *self, uint64_t owner, qw_error *error) {
    if (owner == QW_EVERY_OWNER) {
        self->forgotten_at = clock_seconds();
        picture_decoder_forget(self->pictures.decoder);
    }
    if (!self->disk)
        return true;
    disk_cache_erase(self->disk, owner);
    return !error || disk_cache_confirm_erased(self->disk, error);
}

void prefix_cache_drop_forgotten(prefix_cache *self) {
    double forgotten_at = atomic_exchange(&self->forgotten_at, 0);
    for (int i = self->list.count - 1; forgotten_at && i >= 0; i--)
        if (self->list.items[i]->retention.asked_at <= forgotten_at)
            discard(self, snapshot_at(self, i));
    if (forgotten_at)
        picture_cache_drop_asked_before(&self->pictures, forgotten_at);
}

void prefix_cache_drop_saved(prefix_cache *self) {
    if (!self->disk)
        return;
    disk_cache_flush(self->disk);
    picture_cache_drop_saved(&self->pictures);
    for (int i = self->list.count - 1; i >= 0; i--) {
        const prefix *key = self->list.items[i];
        if (key->incidental || disk_cache_holds(self->disk, key))
            discard(self, snapshot_at(self, i));
    }
}

void prefix_cache_clear(prefix_cache *self) {
    while (self->list.count > 0)
        discard(self, snapshot_at(self, self->list.count - 1));
    free(self->list.items);
    self->list.items = NULL;
}
