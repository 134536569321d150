// The short list of tokens whose logits get a penalty or a bias, kept up to date as a reply grows.
#pragma once

#include "engine/backend.h"

typedef struct {
    token_adjustment *items; // [count]
    int count, capacity;
    int32_t *places; // [vocabulary]: 1 + a token's place in `items`, or 0; NULL if there will be no items
    bool counts_output;
} adjustments;

// For a reply to prompt[count]. All ids are valid.
adjustments adjustments_make(const qw_generation *generation, const int32_t *prompt, int count,
                             int vocabulary);
void adjustments_add_output(adjustments *self, int32_t token); // it may move `items`
void adjustments_free(adjustments *self);
