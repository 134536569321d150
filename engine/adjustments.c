#include "engine/adjustments.h"

#include <stdlib.h>

#include "base/memory.h"

static token_adjustment *entry_of(adjustments *self, int32_t token) {
    if (self->places[token])
        return &self->items[self->places[token] - 1];
    if (self->count == self->capacity) {
        self->capacity = 2 * self->capacity + 64;
        self->items = reallocate(self->items, (size_t)self->capacity, sizeof *self->items);
    }
    self->items[self->count] = (token_adjustment){.token = token};
    self->places[token] = self->count + 1;
    return &self->items[self->count++];
}

adjustments adjustments_make(const qw_generation *generation, const int32_t *prompt, int count,
                             int vocabulary) {
    const qw_sampling *sampling = &generation->sampling;
    bool penalises_repeats = sampling->repetition_penalty > 0 && sampling->repetition_penalty != 1;
    adjustments made = {.counts_output = penalises_repeats || sampling->presence_penalty != 0 ||
                                         sampling->frequency_penalty != 0};
    if (!made.counts_output && generation->bias_count <= 0)
        return made;
    made.places = allocate((size_t)vocabulary, sizeof *made.places);
    for (int i = 0; i < generation->bias_count; i++)
        entry_of(&made, generation->biases[i].token)->bias += generation->biases[i].bias;
    for (int i = 0; penalises_repeats && i < count; i++)
        if (prompt[i] >= 0) // the rest are pictures
            entry_of(&made, prompt[i])->seen = 1;
    return made;
}

void adjustments_add_output(adjustments *self, int32_t token) {
    if (!self->counts_output)
        return;
    token_adjustment *entry = entry_of(self, token);
    entry->output_count++;
    entry->seen = 1;
}

void adjustments_free(adjustments *self) {
    free(self->items);
    free(self->places);
}
