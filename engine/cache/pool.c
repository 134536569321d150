#include "engine/cache/pool.h"

#include <stdlib.h>

#include "base/memory.h"

// Resizing is slow, so a shelf doubles, by a step within these bounds.
static const int SMALLEST_STEP[] = {[STATE_SLOT] = 3, [STATE_PAGE] = 32};
static const uint64_t LARGEST_STEP_BYTES = 512 << 20;

uint64_t pool_device_bytes(const pool *self) {
    const shelf *slots = &self->shelves[STATE_SLOT], *pages = &self->shelves[STATE_PAGE];
    return self->device ? (uint64_t)slots->size * slots->bytes + (uint64_t)pages->size * pages->bytes : 0;
}

static void set_size(shelf *resized, int size) {
    resized->pieces = reallocate(resized->pieces, (size_t)size, sizeof(piece *));
    for (int index = resized->size; index < size; index++)
        resized->pieces[index] = NULL;
    resized->size = size;
}

static bool resize(pool *self, state_kind kind, int size, qw_error *error) {
    int sizes[] = {self->shelves[STATE_SLOT].size, self->shelves[STATE_PAGE].size};
    sizes[kind] = size;
    if (!self->device->resize(self->device, sizes[STATE_SLOT], sizes[STATE_PAGE], error))
        return false;
    set_size(&self->shelves[kind], size);
    return true;
}

bool pool_grow(pool *self, state_kind kind, int count, qw_error *error) {
    const shelf *growing = &self->shelves[kind];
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

static int first_free(const shelf *searched) {
    int index = 0;
    while (searched->pieces[index])
        index++;
    return index;
}

piece *pool_take(pool *self, state_kind kind) {
    shelf *from = &self->shelves[kind];
    piece *taken = allocate(1, sizeof *taken);
    *taken = (piece){.kind = kind, .index = first_free(from), .references = 1};
    from->pieces[taken->index] = taken;
    from->used++;
    return taken;
}

piece *pool_share(piece *held) {
    held->references++;
    return held;
}

void pool_release(pool *self, piece *held) {
    if (!held || --held->references > 0)
        return;
    self->shelves[held->kind].pieces[held->index] = NULL;
    self->shelves[held->kind].used--;
    free(held->parked);
    free(held);
}

piece *pool_find_page(const pool *self, uint64_t file) {
    const shelf *pages = &self->shelves[STATE_PAGE];
    for (int index = 0; index < pages->size; index++)
        if (pages->pieces[index] && pages->pieces[index]->file == file)
            return pages->pieces[index];
    return NULL;
}

bool pool_compact(pool *self, qw_error *error) {
    for (state_kind kind = STATE_SLOT; kind <= STATE_PAGE; kind++) {
        shelf *packed = &self->shelves[kind];
        for (int from = packed->used; from < packed->size; from++) {
            if (!packed->pieces[from])
                continue;
            int to = first_free(packed);
            if (self->device && !self->device->copy_state(self->device, kind, to, from, error))
                return false;
            packed->pieces[to] = packed->pieces[from];
            packed->pieces[to]->index = to;
            packed->pieces[from] = NULL;
        }
        bool shrank =
            !self->device || packed->used == packed->size || resize(self, kind, packed->used, error);
        set_size(packed, packed->used); // even a failed shrink may have taken the rest away
        if (!shrank)
            return false;
    }
    return true;
}

bool pool_park(pool *self, qw_error *error) {
    for (state_kind kind = STATE_SLOT; kind <= STATE_PAGE; kind++)
        for (int index = 0; index < self->shelves[kind].size; index++) {
            piece *held = self->shelves[kind].pieces[index];
            if (!held)
                continue;
            held->parked = malloc(self->shelves[kind].bytes);
            if (!held->parked)
                return fail(error, QW_ERROR_MEMORY, "no memory to keep the saved prefixes in");
            if (!self->device->save_state(self->device, kind, index, held->parked, error))
                return false;
        }
    return true;
}

bool pool_attach(pool *self, backend *device, qw_error *error) {
    pool_compact(self, error); // cannot fail without a device
    self->device = device;
    int slots = self->shelves[STATE_SLOT].size, pages = self->shelves[STATE_PAGE].size;
    if (slots + pages > 0 && !device->resize(device, slots, pages, error))
        return false;
    for (state_kind kind = STATE_SLOT; kind <= STATE_PAGE; kind++)
        for (int index = 0; index < self->shelves[kind].size; index++) {
            piece *held = self->shelves[kind].pieces[index];
            if (!device->load_state(device, kind, index, held->parked, error))
                return false;
            free(held->parked);
            held->parked = NULL;
        }
    return true;
}

void pool_free(pool *self) {
    free(self->shelves[STATE_SLOT].pieces);
    free(self->shelves[STATE_PAGE].pieces);
}

held_state state_share(const held_state *from, int length, piece *slot) {
    held_state shared = {.length = length, .slot = pool_share(slot), .page_count = pages_for(length)};
    shared.pages = allocate((size_t)shared.page_count, sizeof(piece *));
    for (int page = 0; page < shared.page_count; page++)
        shared.pages[page] = pool_share(from->pages[page]);
    return shared;
}

void state_release(pool *from, held_state *state) {
    pool_release(from, state->slot);
    for (int page = 0; page < state->page_count; page++)
        pool_release(from, state->pages[page]);
    free(state->pages);
    *state = (held_state){0};
}
