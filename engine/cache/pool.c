#include "engine/cache/pool.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"

// Resizing copies an array and makes the back end record its command lists again, so an array grows in
// strides: it doubles, within these bounds.
static const int SMALLEST_STRIDE[] = {[STATE_SLOT] = 3, [STATE_PAGE] = 32};
static const uint64_t LARGEST_STRIDE_BYTES = 1 << 30;
enum {
    OWN_MEMORY_STRIDES = 3, // on a GPU with memory of its own, a stride is this part of the budget
    SMALL_PART = 8,         // less than this part of the budget is not worth another resize
};

uint64_t pool_bytes_for(const state_pool *self, int slots, int pages, int rings) {
    return (uint64_t)slots * self->arrays[STATE_SLOT].bytes +
           (uint64_t)pages * self->arrays[STATE_PAGE].bytes +
           (uint64_t)larger(rings - 1, 0) * self->ring_bytes;
}

uint64_t pool_device_bytes(const state_pool *self) {
    return self->device ? pool_bytes_for(self, self->arrays[STATE_SLOT].size, self->arrays[STATE_PAGE].size,
                                         self->rings)
                        : 0;
}

// What would be left after pool_compact.
static uint64_t held_bytes(const state_pool *self, int rings) {
    return pool_bytes_for(self, self->arrays[STATE_SLOT].used, self->arrays[STATE_PAGE].used, rings);
}

bool pool_has_room(const state_pool *self, int slots, int pages) {
    const block_array *slot_array = &self->arrays[STATE_SLOT], *page_array = &self->arrays[STATE_PAGE];
    slots = larger(slot_array->used + slots, slot_array->size);
    pages = larger(page_array->used + pages, page_array->size);
    return slots <= slot_array->limit && pages <= page_array->limit &&
           pool_bytes_for(self, slots, pages, self->rings) <= self->budget;
}

static bool has_room_for(const state_pool *self, state_kind kind, int count) {
    return pool_has_room(self, kind == STATE_SLOT ? count : 0, kind == STATE_PAGE ? count : 0);
}

// Whether `count` more blocks would fit after pool_compact.
static bool could_hold(const state_pool *self, state_kind kind, int count) {
    const block_array *growing = &self->arrays[kind];
    uint64_t held = held_bytes(self, smaller(self->rings, self->rings_needed));
    return growing->used + count <= growing->limit && held + (uint64_t)count * growing->bytes <= self->budget;
}

bool pool_compaction_pays(const state_pool *self, state_kind kind, int count) {
    uint64_t free_bytes = self->budget - held_bytes(self, smaller(self->rings, self->rings_needed));
    return !has_room_for(self, kind, count) && could_hold(self, kind, count) &&
           free_bytes >= self->budget / SMALL_PART;
}

bool pool_should_grow(const state_pool *self, state_kind kind, int count) {
    return has_room_for(self, kind, count) || (!self->is_pinned && pool_compaction_pays(self, kind, count));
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

// How many blocks to add beyond those that are needed. It leaves half of what is left to the other kinds.
static int stride(const state_pool *self, state_kind kind, int needed) {
    const block_array *growing = &self->arrays[kind];
    uint64_t left =
        self->budget - pool_device_bytes(self) - (uint64_t)(needed - growing->size) * growing->bytes;
    uint64_t share = left < self->budget / SMALL_PART ? left : left / 2;
    uint64_t bytes = (uint64_t)larger(growing->size, SMALLEST_STRIDE[kind]) * growing->bytes;
    if (self->has_own_memory)
        bytes = self->budget / OWN_MEMORY_STRIDES;
    else if (bytes > LARGEST_STRIDE_BYTES)
        bytes = LARGEST_STRIDE_BYTES;
    return smaller((int)((bytes < share ? bytes : share) / growing->bytes), growing->limit - needed);
}

bool pool_grow(state_pool *self, state_kind kind, int count, qw_error *error) {
    int needed = self->arrays[kind].used + count;
    if (needed <= self->arrays[kind].size)
        return true;
    if (!has_room_for(self, kind, count) && could_hold(self, kind, count) && !self->is_pinned &&
        !pool_compact(self, error))
        return false;
    if (!has_room_for(self, kind, count))
        return fail(error, QW_ERROR_MEMORY, "the memory planned for %s is all in use",
                    kind == STATE_SLOT ? "recurrent state" : "the KV cache");
    return resize(self, kind, needed + stride(self, kind, needed), error) ||
           (error->kind == QW_ERROR_MEMORY && resize(self, kind, needed, error));
}

static bool resize_rings(state_pool *self, int rings, qw_error *error) {
    bool resized = !self->device || self->device->resize_rings(self->device, rings, error);
    self->rings = resized ? rings : smaller(self->rings, rings);
    return resized;
}

static bool has_room_for_rings(const state_pool *self, int rings) {
    return pool_bytes_for(self, self->arrays[STATE_SLOT].size, self->arrays[STATE_PAGE].size, rings) <=
           self->budget;
}

bool pool_could_hold_rings(const state_pool *self, int rings) {
    return held_bytes(self, rings) <= self->budget;
}

bool pool_grow_rings(state_pool *self, int rings, qw_error *error) {
    if (!has_room_for_rings(self, rings) && pool_could_hold_rings(self, rings) && !self->is_pinned &&
        !pool_compact(self, error))
        return false;
    if (!has_room_for_rings(self, rings))
        return fail(error, QW_ERROR_MEMORY, "the memory planned for sessions is all in use");
    int generous = self->has_own_memory ? MAX_STEP_SPANS : smaller(2 * rings, MAX_STEP_SPANS);
    return resize_rings(self, has_room_for_rings(self, generous) ? generous : rings, error) ||
           (error->kind == QW_ERROR_MEMORY && resize_rings(self, rings, error));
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
    int rings = larger(self->rings_needed, 1);
    return self->rings <= rings || resize_rings(self, rings, error);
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
    self->rings = 1;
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
