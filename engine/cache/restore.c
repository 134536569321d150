// Gives a session the longest saved prefix of its prompt, from memory or from disk.
//
// A load from disk takes its pages and its slot at the start. The thread of cache_files.c then reads their
// files a little ahead, and each call of prefix_cache_restore copies those that have arrived to the device.
#include <stdlib.h>

#include "base/memory.h"
#include "engine/cache/prefix_cache.h"

// A call stops once it has copied this much, since other requests wait for it.
static const uint64_t BYTES_PER_CALL = 16 << 20;
static const uint64_t READ_AHEAD_BYTES = 64 << 20;
enum { WAIT_MILLISECONDS = 5 };

// Blocks are numbered as on disk: the pages in order, then the slot.
struct prefix_load {
    held_state state;
    cache_file *files;      // [block_count]
    cache_file_job **reads; // [block_count], NULL where none is under way
    bool *is_resident;      // [block_count]: a page that memory had already
    int block_count;
    int next_copy, next_read; // the blocks between these are being read
    uint64_t reading_bytes;
};

// From disk

static void read_ahead(prefix_cache *self, prefix_load *load) {
    for (; load->next_read < load->block_count && load->reading_bytes < READ_AHEAD_BYTES; load->next_read++) {
        int index = load->next_read;
        if (load->is_resident[index])
            continue;
        load->reads[index] = cache_files_start_read(disk_cache_files(self->disk), &load->files[index]);
        load->reading_bytes += load->files[index].bytes;
    }
}

void prefix_cache_cancel_load(prefix_cache *self, prefix_load **load) {
    prefix_load *ended = *load;
    if (!ended)
        return;
    for (int index = ended->next_copy; index < ended->next_read; index++)
        if (ended->reads[index])
            cache_files_cancel_read(disk_cache_files(self->disk), ended->reads[index]);
    state_release(self->pool, &ended->state);
    free(ended->files);
    free(ended->reads);
    free(ended->is_resident);
    free(ended);
    *load = NULL;
}

// Takes over `saved.blocks`. Returns NULL if the pool has no room, or the device fails.
static prefix_load *start_load(prefix_cache *self, prefix_location saved, qw_error *error) {
    int pages = pages_for(saved.length), missing = pages;
    prefix_load *load = allocate(1, sizeof *load);
    *load = (prefix_load){
        .state = {.length = saved.length,
                  .pages = allocate((size_t)pages, sizeof(state_block *)),
                  .page_count = pages},
        .files = saved.blocks,
        .reads = allocate((size_t)pages + 1, sizeof(cache_file_job *)),
        .is_resident = allocate((size_t)pages + 1, sizeof(bool)),
        .block_count = pages + 1,
    };
    held_state *state = &load->state;
    for (int index = 0; is_full_page(state, index); index++) {
        state_block *resident = pool_find_page(self->pool, load->files[index].name);
        state->pages[index] = resident ? pool_share(resident) : NULL;
        load->is_resident[index] = resident != NULL;
        missing -= resident != NULL;
    }
    if (prefix_cache_make_room(self, STATE_SLOT, 1, error))
        state->slot = pool_take(self->pool, STATE_SLOT);
    if (!state->slot || !prefix_cache_make_room(self, STATE_PAGE, missing, error)) {
        prefix_cache_cancel_load(self, &load);
        return NULL;
    }
    for (int index = 0; index < pages; index++)
        if (!load->is_resident[index])
            state->pages[index] = pool_take(self->pool, STATE_PAGE);
    return load;
}

typedef enum { LOAD_PENDING, LOAD_COMPLETE, LOAD_UNREADABLE, LOAD_DEVICE_FAILED } load_status;

static load_status continue_load(prefix_cache *self, prefix_load *load, qw_error *error) {
    cache_files *files = disk_cache_files(self->disk);
    backend *device = self->pool->device;
    const held_state *state = &load->state;
    for (uint64_t copied = 0; load->next_copy < load->block_count; load->next_copy++) {
        read_ahead(self, load);
        int index = load->next_copy;
        if (load->is_resident[index])
            continue;
        if (copied >= BYTES_PER_CALL || !cache_files_read_is_done(files, load->reads[index], 0))
            return LOAD_PENDING;

        const cache_file *file = &load->files[index];
        qw_error cause;
        void *bytes = cache_files_finish_read(files, load->reads[index], &cause);
        load->reads[index] = NULL;
        load->reading_bytes -= file->bytes;
        if (!bytes) {
            disk_cache_remove_users(self->disk, file->name, &cause);
            return LOAD_UNREADABLE;
        }
        state_block *block = index < state->page_count ? state->pages[index] : state->slot;
        bool loaded = device->load_state(device, block->kind, block->index, bytes, error);
        free(bytes);
        if (!loaded)
            return LOAD_DEVICE_FAILED;
        // Only now may another load find this page by its name.
        block->file = is_full_page(state, index) ? file->name : 0;
        copied += file->bytes;
    }
    return LOAD_COMPLETE;
}

void prefix_cache_wait_for_load(prefix_cache *self, const prefix_load *load) {
    cache_files_read_is_done(disk_cache_files(self->disk), load->reads[load->next_copy], WAIT_MILLISECONDS);
}

// From memory

// The session that made the snapshot may have written further into its last page.
static bool own_last_page(prefix_cache *self, held_state *state, qw_error *error) {
    if (state->length % PAGE_POSITIONS == 0)
        return true;
    if (!prefix_cache_make_room(self, STATE_PAGE, 1, error))
        return false;
    backend *device = self->pool->device;
    state_block *shared = state->pages[state->page_count - 1], *own = pool_take(self->pool, STATE_PAGE);
    state->pages[state->page_count - 1] = own;
    bool copied = device->copy_state(device, STATE_PAGE, own->index, shared->index, error);
    pool_release(self->pool, shared);
    return copied;
}

// With no room for its last page, the session stays where it was.
static qw_status restore_snapshot(prefix_cache *self, snapshot *saved, const prefix *prompt,
                                  held_state *state, qw_error *error) {
    prefix_cache_mark_used(self, saved, &prompt->retention);
    saved->key.incidental = false;
    saved->wants_saving = true;
    held_state restored = state_share(&saved->state, saved->state.length, saved->state.slot);
    if (!own_last_page(self, &restored, error)) {
        state_release(self->pool, &restored);
        return error->kind == QW_ERROR_MEMORY ? QW_DONE : QW_FAILED;
    }
    state_release(self->pool, state);
    *state = restored;
    return QW_DONE;
}

// Ends a load that is no longer pending. A complete one becomes the session's state, and a snapshot.
static void end_load(prefix_cache *self, prefix_load **load, load_status status, const prefix *prompt,
                     held_state *state) {
    if (status == LOAD_COMPLETE) {
        state_release(self->pool, state);
        *state = (*load)->state;
        (*load)->state = (held_state){0};
        prefix_cache_add(self, prompt->scope, &prompt->retention, prompt->tokens, state, AT_SESSION_END);
    }
    prefix_cache_cancel_load(self, load);
}

qw_status prefix_cache_restore(prefix_cache *self, const prefix *prompt, int limit, prefix_load **load,
                               held_state *state, int *shared, qw_error *error) {
    prefix_cache_drop_forgotten(self);
    // After a load the search starts again. If a file was unreadable, it finds the next best prefix.
    for (bool try_disk = self->disk != NULL;;) {
        if (*load) {
            load_status status = continue_load(self, *load, error);
            if (status == LOAD_PENDING)
                return QW_PAUSED;
            end_load(self, load, status, prompt, state);
            if (status == LOAD_DEVICE_FAILED)
                return QW_FAILED;
        }
        snapshot *resident = (snapshot *)prefix_list_longest(&self->list, prompt, limit, shared);
        if (resident && resident->key.length <= state->length)
            resident = NULL;
        prefix_location saved =
            try_disk ? disk_cache_longest(self->disk, prompt, limit, shared) : (prefix_location){0};
        if (saved.length <= (resident ? resident->key.length : state->length)) {
            free(saved.blocks);
            return resident ? restore_snapshot(self, resident, prompt, state, error) : QW_DONE;
        }
        *load = start_load(self, saved, error);
        if (!*load && error->kind != QW_ERROR_MEMORY)
            return QW_FAILED;
        try_disk = *load != NULL;
    }
}
