// A *prefix* is the tokens that a saved state stands for. It is the key of the prefix cache, in memory and on
// disk alike, and this file says how to find the best one for a prompt and which one to give up first.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine.h"

typedef struct {
    uint64_t scope;
    int32_t *tokens; // [length]
    int length;
    uint64_t *block_hashes; // of all tokens up to the end of each whole block, to compare prefixes quickly
    int64_t last_used;      // counted in prompts
    int64_t used_at;        // the same moment in Unix seconds, from which it expires on disk
    bool incidental;        // it is where a chunk ended, not where a conversation is likely to go on
    bool is_picture;        // it stands for one picture's embeddings, not for a state: see picture_cache.h
    qw_retention retention; // prefix_free frees its owners
} prefix;

qw_retention retention_copy(const qw_retention *from);
void retention_free(qw_retention *copy); // leaves it empty

prefix prefix_make(uint64_t scope, const int32_t *tokens, int length, int64_t now); // copies the tokens
void prefix_free(prefix *self);
void prefix_mark_used(prefix *self, int64_t now);
int prefix_shared_length(const prefix *a, const prefix *b); // 0 across scopes and kinds

// It does not own the prefixes, each of which is the first member of what it stands for.
typedef struct {
    prefix **items;
    int count;
} prefix_list;

void prefix_list_add(prefix_list *list, prefix *item);
void prefix_list_remove(prefix_list *list, const prefix *item); // moves the last item into its place

// The longest item of at most `limit` tokens that `prompt` starts with, or NULL.
// Raises `*shared` to the most tokens that any item has in common with the prompt.
prefix *prefix_list_longest(const prefix_list *list, const prefix *prompt, int limit, int *shared);
prefix *prefix_list_find(const prefix_list *list, const prefix *same);

// The reading that an item is likely to save, in tokens, discounted by the prompts since it was last used.
double prefix_worth(const prefix_list *list, const prefix *item, int64_t now);
// Among those for which `eligible` holds, or all if it is NULL. NULL if there is none.
prefix *prefix_list_least_worth(const prefix_list *list, int64_t now, bool (*eligible)(const prefix *item));
