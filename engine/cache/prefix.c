#include "engine/cache/prefix.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/clock.h"
#include "base/memory.h"

enum {
    BLOCK_TOKENS = 256,
    CHUNK_OVERHEAD_TOKENS = 256, // starting a chunk takes about as long as reading this many
    INCIDENTAL_DISCOUNT = 32,
};

qw_retention retention_copy(const qw_retention *from) {
    uint64_t *owners = allocate((size_t)from->owner_count, sizeof *owners);
    for (int i = 0; i < from->owner_count; i++)
        owners[i] = from->owners[i];
    return (qw_retention){from->memory_only, owners, from->owner_count,
                          from->asked_at ? from->asked_at : clock_seconds()};
}

void retention_free(qw_retention *copy) {
    free((void *)copy->owners);
    *copy = (qw_retention){0};
}

prefix prefix_make(uint64_t scope, const int32_t *tokens, int length, int64_t now) {
    prefix made = {.scope = scope, .length = length, .last_used = now, .used_at = time(NULL)};
    made.tokens = memcpy(allocate((size_t)length, sizeof *tokens), tokens, (size_t)length * sizeof *tokens);
    made.block_hashes = allocate((size_t)length / BLOCK_TOKENS, sizeof(uint64_t));
    uint64_t hash = 0;
    for (int block = 0; block < length / BLOCK_TOKENS; block++) {
        hash = XXH3_64bits_withSeed(tokens + block * BLOCK_TOKENS, BLOCK_TOKENS * sizeof *tokens, hash);
        made.block_hashes[block] = hash;
    }
    return made;
}

void prefix_free(prefix *self) {
    free(self->tokens);
    free(self->block_hashes);
    retention_free(&self->retention);
}

void prefix_mark_used(prefix *self, int64_t now) {
    self->last_used = now;
    self->used_at = time(NULL);
}

int prefix_shared_length(const prefix *a, const prefix *b) {
    if (a->scope != b->scope || a->is_picture != b->is_picture)
        return 0;
    int most = a->length < b->length ? a->length : b->length;
    int equal_blocks = 0;
    for (int beyond = most / BLOCK_TOKENS; equal_blocks < beyond;) {
        int middle = (equal_blocks + beyond) / 2;
        if (a->block_hashes[middle] == b->block_hashes[middle])
            equal_blocks = middle + 1;
        else
            beyond = middle;
    }
    int shared = equal_blocks * BLOCK_TOKENS;
    while (shared < most && a->tokens[shared] == b->tokens[shared])
        shared++;
    return shared;
}

void prefix_list_add(prefix_list *list, prefix *item) {
    list->items = reallocate(list->items, (size_t)list->count + 1, sizeof(prefix *));
    list->items[list->count++] = item;
}

void prefix_list_remove(prefix_list *list, const prefix *item) {
    for (int i = 0; i < list->count; i++)
        if (list->items[i] == item)
            list->items[i] = list->items[--list->count];
}

prefix *prefix_list_longest(const prefix_list *list, const prefix *prompt, int limit, int *shared) {
    prefix *longest = NULL;
    for (int i = 0; i < list->count; i++) {
        prefix *item = list->items[i];
        int length = prefix_shared_length(item, prompt);
        *shared = length > *shared ? length : *shared;
        // The hashes only guide the search: what is reused is compared in full.
        if (length == item->length && length <= limit && (!longest || length > longest->length) &&
            memcmp(item->tokens, prompt->tokens, (size_t)length * sizeof(int32_t)) == 0)
            longest = item;
    }
    return longest;
}

prefix *prefix_list_find(const prefix_list *list, const prefix *same) {
    int shared = 0;
    prefix *longest = prefix_list_longest(list, same, same->length, &shared);
    return longest && longest->length == same->length ? longest : NULL;
}

// The end of a conversation stands for all of it, back to where a more recent one parted from it: so a long
// chat outlasts side requests, and a reply that was regenerated or edited away counts for itself alone.
// A point inside a conversation saves only the way from the point before it, so close ones are thinned first.
double prefix_worth(const prefix_list *list, const prefix *item, int64_t now) {
    int point_before = 0, parted_at = 0;
    bool is_inside = false;
    for (int i = 0; i < list->count; i++) {
        const prefix *other = list->items[i];
        int shared = other == item ? 0 : prefix_shared_length(item, other);
        is_inside |= shared == item->length;
        if (shared == other->length && shared > point_before)
            point_before = shared;
        if (other->last_used > item->last_used && shared > parted_at)
            parted_at = shared;
    }
    double saved = item->length - (is_inside ? point_before : parted_at) + CHUNK_OVERHEAD_TOKENS;
    if (is_inside && item->incidental)
        saved /= INCIDENTAL_DISCOUNT;
    return saved / (double)(1 + now - item->last_used);
}

prefix *prefix_list_least_worth(const prefix_list *list, int64_t now, bool (*eligible)(const prefix *item)) {
    prefix *least = NULL;
    double least_worth = 0;
    for (int i = 0; i < list->count; i++) {
        if (eligible && !eligible(list->items[i]))
            continue;
        double worth = prefix_worth(list, list->items[i], now);
        if (!least || worth < least_worth) {
            least = list->items[i];
            least_worth = worth;
        }
    }
    return least;
}
