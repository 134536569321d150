#include "engine/cache/pool.h"

#include <stdlib.h>

#include "base/memory.h"

// Resizing is slow, so an array doubles, by a step within these bounds.
static const int SMALLEST_STEP[] = {[STATE_SLOT] = 3, [STATE_PAGE] = 32};
static const uint64_t LARGEST_STEP_BYTES = 512 << 20;

uint64_t pool_device_bytes(const state_pool *self) {
    const block_array *slots = &self->arrays[STATE_SLOT], *pages = &self->arrays[STATE_PAGE];
    return self->device ? (uint64_t)slots->size * slots->bytes + (uint64_t)pages->size * pages->bytes : 0;
}

static void set_size(block_array *resized, int size) {
    resized->blocks = reallocate(resized->blocks, (size_t)size, sizeof(state_block *));
    for (int index = resized->size; index < size; index++)
        resized->blocks[index] = NULL;
    resized->size = size;
}

static bool resize(state_pool *self, state_kind kind, int size, qw_error *error) {
    int sizes[] = {self->arrays[STATE_SLOT].size, self->arrays[STATE_PAGE].size};
    sizes[kind] = size;
    if (!self->device->resize(self->device, sizes[STATE_SLOT], sizes[STATE_PAGE], error))
        return false;
    set_size(&self->arrays[kind], size);
    return true;
}

bool pool_grow(state_pool *self, state_kind kind, int count, qw_error *error) {
    const block_array *growing = &self->arrays[kind];
    int needed = growing->used + count;
    if (needed <= growing->size)
        return true;
    if (needed > growing->limit)
        return fail(error, QW_ERROR_MEMORY, "the memory planned for %s is all in use",
                    kind == STATE_SLOT ? "recurrent state" : "the KV cache");
    int step = growing->size > SMALLEST_STEP[kind] ? growing->size : SMALLEST_STEP[kind];
    int largest_step = (int)(LARGEST_STEP_BYTES / growing->bytes);
    int generous = needed + (step < largest_step ? step : largest_step);
    return resize(self, kind, generous < growing->limit ? generous : growing->limit, error) ||
           (error->kind == QW_ERROR_MEMORY && resize(self, kind, needed, error));
}

static int first_free(const block_array *searched) {
    int index = 0;
    while (searched->blocks[index])
        index++;
    return index;
}

state_block *pool_take(state_pool *self, state_kind kind) {
    block_array *from = &self->arrays[kind];
    state_block *taken = allocate(1, sizeof *taken);
    *taken = (state_block){.kind = kind, .index = first_free(from), .references = 1};
    from->blocks[taken->index] = taken;
    from->used++;
    return taken;
}

state_block *pool_share(state_block *held) {
    held->references++;
    return held;
}

void pool_release(state_pool *self, state_block *held) {
    if (!held || --held->references > 0)
        return;
    self->arrays[held->kind].blocks[held->index] = NULL;
    self->arrays[held->kind].used--;
    free(held->parked);
    free(held);
}

state_block *pool_find_page(const state_pool *self, uint64_t file) {
    const block_array *pages = &self->arrays[STATE_PAGE];
    for (int index = 0; index < pages->size; index++)
        if (pages->blocks[index] && pages->blocks[index]->file == file)
            return pages->blocks[index];
    return NULL;
}

bool pool_compact(state_pool *self, qw_error *error) {
    for (state_kind kind = STATE_SLOT; kind <= STATE_PAGE; kind++) {
        block_array *packed = &self->arrays[kind];
        for (int from = packed->used; from < packed->size; from++) {
            if (!packed->blocks[from])
                continue;
            int to = first_free(packed);
            if (self->device && !self->device->copy_state(self->device, kind, to, from, error))
                return false;
            packed->blocks[to] = packed->blocks[from];
            packed->blocks[to]->index = to;
            packed->blocks[from] = NULL;
        }
        bool shrank =
            !self->device || packed->used == packed->size || resize(self, kind, packed->used, error);
        set_size(packed, packed->used); // even a failed shrink may have taken the rest away
        if (!shrank)
            return false;
    }
    return true;
}

bool pool_park(state_pool *self, qw_error *error) {
    for (state_kind kind = STATE_SLOT; kind <= STATE_PAGE; kind++)
        for (int index = 0; index < self->arrays[kind].size; index++) {
            state_block *held = self->arrays[kind].blocks[index];
            if (!held)
                continue;
            held->parked = malloc(self->arrays[kind].bytes);
            if (!held->parked)
                return fail(error, QW_ERROR_MEMORY, "no memory to keep the saved prefixes in");
            if (!self->device->save_state(self->device, kind, index, held->parked, error))
                return false;
        }
    return true;
}

bool pool_attach(state_pool *self, backend *device, qw_error *error) {
    pool_compact(self, error); // cannot fail without a device
    self->device = device;
    int slots = self->arrays[STATE_SLOT].size, pages = self->arrays[STATE_PAGE].size;
    if (slots + pages > 0 && !device->resize(device, slots, pages, error))
        return false;
    for (state_kind kind = STATE_SLOT; kind <= STATE_PAGE; kind++)
        for (int index = 0; index < self->arrays[kind].size; index++) {
            state_block *held = self->arrays[kind].blocks[index];
            if (!device->load_state(device, kind, index, held->parked, error))
                return false;
            free(held->parked);
            held->parked = NULL;
        }
    return true;
}

void pool_free(state_pool *self) {
    free(self->arrays[STATE_SLOT].blocks);
    free(self->arrays[STATE_PAGE].blocks);
}

held_state state_share(const held_state *from, int length, state_block *slot) {
    held_state shared = {.length = length, .slot = pool_share(slot), .page_count = pages_for(length)};
    shared.pages = allocate((size_t)shared.page_count, sizeof(state_block *));
    for (int page = 0; page < shared.page_count; page++)
        shared.pages[page] = pool_share(from->pages[page]);
    return shared;
}

void state_release(state_pool *from, held_state *state) {
    pool_release(from, state->slot);
    for (int page = 0; page < state->page_count; page++)
        pool_release(from, state->pages[page]);
    free(state->pages);
    *state = (held_state){0};
}
