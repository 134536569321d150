#include "engine/cache/disk_cache.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/clock.h"
#include "base/expiry.h"
#include "base/log.h"
#include "base/memory.h"
#include "engine/cache/erasures.h"
#include "engine/cache/prefix_file.h"

enum { MAX_PREFIXES = 256 };
static const double REST_SECONDS = 60;

typedef struct {
    prefix key;
    cache_file file;
    uint64_t *blocks; // their names
    int block_count;  // fewer while it is being written
} saved_prefix;

typedef struct {
    cache_file file;
    int references;
} saved_block;

struct disk_cache {
    cache_files *files;
    uint64_t identity, capacity;
    uint64_t block_bytes[2]; // by state_kind
    uint64_t picture_row_bytes;

    pthread_mutex_t lock; // guards all below
    prefix_list usable;   // of saved_prefix, `writing` included
    prefix_list unusable; // of another format, or past their date; the first to go when room is needed
    saved_prefix *writing;
    saved_block *blocks; // [block_count], by name, ascending
    int block_count;
    uint64_t bytes;    // of all files
    int64_t now;       // in prompts, as the prefix cache counts them
    double rest_until; // 0 unless a write has failed
    expiry_clock clock;
    erasure_log erased;
};

// Blocks

static uint64_t disk_bytes(uint64_t payload_bytes) {
    return payload_bytes + CACHE_FILE_HEADER_BYTES;
}

static uint64_t block_bytes(const disk_cache *self, const prefix *key, int index) {
    if (key->is_picture)
        return (uint64_t)key->length * self->picture_row_bytes;
    return self->block_bytes[index < pages_for(key->length) ? STATE_PAGE : STATE_SLOT];
}

static int block_place(const disk_cache *self, uint64_t name) {
    int low = 0;
    for (int high = self->block_count; low < high;) {
        int middle = (low + high) / 2;
        if (self->blocks[middle].file.name < name)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static saved_block *find_block(const disk_cache *self, uint64_t name) {
    int place = block_place(self, name);
    return place < self->block_count && self->blocks[place].file.name == name ? &self->blocks[place] : NULL;
}

static void add_block(disk_cache *self, const cache_file *file) {
    int place = block_place(self, file->name);
    self->blocks = reallocate(self->blocks, (size_t)self->block_count + 1, sizeof(saved_block));
    memmove(self->blocks + place + 1, self->blocks + place,
            (size_t)(self->block_count++ - place) * sizeof(saved_block));
    self->blocks[place] = (saved_block){.file = *file};
}

static cache_file write_file(disk_cache *self, cache_file_kind kind, void *payload, uint64_t bytes) {
    cache_file file = {self->identity, cache_files_new_name(), kind, bytes, self->writing->file.date};
    self->bytes += disk_bytes(bytes);
    cache_files_write(self->files, &file, payload);
    return file;
}

static void remove_file(disk_cache *self, const cache_file *file) {
    cache_files_remove(self->files, file);
    self->bytes -= disk_bytes(file->bytes);
}

static void remove_unused_blocks(disk_cache *self) {
    int kept = 0;
    for (int i = 0; i < self->block_count; i++)
        if (self->blocks[i].references > 0)
            self->blocks[kept++] = self->blocks[i];
        else
            remove_file(self, &self->blocks[i].file);
    self->block_count = kept;
}

// Removing prefixes

static int prefix_count(const disk_cache *self) {
    return self->usable.count + self->unusable.count;
}

// Counting down from prefix_count visits each once, even if the one visited is removed.
static saved_prefix *prefix_at(const disk_cache *self, int index) {
    return (saved_prefix *)(index < self->usable.count ? self->usable.items[index]
                                                       : self->unusable.items[index - self->usable.count]);
}

static void free_prefix(saved_prefix *saved) {
    prefix_free(&saved->key);
    free(saved->blocks);
    free(saved);
}

static void remove_prefix(disk_cache *self, saved_prefix *saved) {
    if (saved == self->writing)
        self->writing = NULL;
    else
        remove_file(self, &saved->file);
    for (int i = 0; i < saved->block_count; i++)
        find_block(self, saved->blocks[i])->references--;
    remove_unused_blocks(self);
    prefix_list_remove(&self->usable, &saved->key);
    prefix_list_remove(&self->unusable, &saved->key);
    free_prefix(saved);
}

// `name` is that of a block or a prefix file. True if any prefix used it.
static bool remove_users(disk_cache *self, uint64_t name) {
    int count_before = prefix_count(self);
    for (int i = count_before - 1; i >= 0; i--) {
        saved_prefix *saved = prefix_at(self, i);
        bool uses = saved->file.name == name;
        for (int index = 0; index < saved->block_count; index++)
            uses |= saved->blocks[index] == name;
        if (uses)
            remove_prefix(self, saved);
    }
    return prefix_count(self) < count_before;
}

// The prefix being written competes with the rest. If it is the one to go, no more room is needed.
static void make_room(disk_cache *self, uint64_t bytes) {
    while (self->unusable.count > 0 && self->bytes + bytes > self->capacity)
        remove_prefix(self, (saved_prefix *)prefix_list_least_worth(&self->unusable, self->now, NULL));
    const saved_prefix *writing = self->writing;
    while (self->usable.count > 0 && writing == self->writing &&
           (self->bytes + bytes > self->capacity || self->usable.count > MAX_PREFIXES))
        remove_prefix(self, (saved_prefix *)prefix_list_least_worth(&self->usable, self->now, NULL));
}

static void set_date(disk_cache *self, saved_prefix *saved, int64_t date) {
    saved->file.date = date;
    cache_files_set_date(self->files, &saved->file);
}

// Sorts the prefixes into usable and unusable ones, and removes those whose time is up.
static void apply_expiry(disk_cache *self) {
    if (!expiry_advance(&self->clock))
        return;
    for (int i = prefix_count(self) - 1; i >= 0; i--) {
        saved_prefix *saved = prefix_at(self, i);
        if (expiry_removes(&self->clock, saved->file.date))
            remove_prefix(self, saved);
        else if (saved != self->writing && expiry_is_postdated(&self->clock, saved->file.date))
            set_date(self, saved, time(NULL));
    }
    prefix_list usable = {0}, unusable = {0};
    for (int i = 0; i < prefix_count(self); i++) {
        saved_prefix *saved = prefix_at(self, i);
        bool is_usable = saved == self->writing || (saved->file.identity == self->identity &&
                                                    !expiry_hides(&self->clock, saved->file.date));
        prefix_list_add(is_usable ? &usable : &unusable, &saved->key);
    }
    free(self->usable.items);
    free(self->unusable.items);
    self->usable = usable;
    self->unusable = unusable;
}

static void notice_failed_writes(disk_cache *self) {
    cache_file failed;
    int cause;
    while (cache_files_take_failure(self->files, &failed, &cause)) {
        if (!self->rest_until)
            log_warning("cannot write to the state folder: %s; prefixes stay in memory for now",
                        strerror(cause));
        self->rest_until = clock_seconds() + REST_SECONDS;
        remove_users(self, failed.name);
        if (self->writing)
            remove_prefix(self, self->writing);
    }
}

// Every public call takes the lock through this, and so works on an index that is up to date.
static void lock_index(disk_cache *self) {
    pthread_mutex_lock(&self->lock);
    notice_failed_writes(self);
    apply_expiry(self);
}

static void unlock_index(disk_cache *self) {
    pthread_mutex_unlock(&self->lock);
}

void disk_cache_remove_users(disk_cache *self, uint64_t block, const qw_error *cause) {
    lock_index(self);
    if (remove_users(self, block))
        log_warning("skipping a saved prefix: %s", cause->message);
    unlock_index(self);
}

void disk_cache_remove_along(disk_cache *self, const prefix *tokens) {
    lock_index(self);
    int shared = 0;
    for (prefix *item; (item = prefix_list_longest(&self->usable, tokens, tokens->length, &shared));)
        remove_prefix(self, (saved_prefix *)item);
    unlock_index(self);
}

void disk_cache_erase(disk_cache *self, uint64_t owner) {
    lock_index(self);
    erasure_log_add(&self->erased, owner);
    for (int i = prefix_count(self) - 1; i >= 0; i--)
        if (retention_has_owner(&prefix_at(self, i)->key.retention, owner))
            remove_prefix(self, prefix_at(self, i));
    unlock_index(self);
}

bool disk_cache_confirm_erased(disk_cache *self, qw_error *error) {
    return cache_files_confirm_removals(self->files, error);
}

// Opening and closing

static bool has_its_blocks(const disk_cache *self, const saved_prefix *saved) {
    for (int index = 0; index < prefix_file_block_count(&saved->key); index++) {
        const saved_block *found = find_block(self, saved->blocks[index]);
        if (!found || found->file.identity != saved->file.identity ||
            (found->file.identity == self->identity &&
             found->file.bytes != block_bytes(self, &saved->key, index)))
            return false;
    }
    return true;
}

static void load_prefix_file(disk_cache *self, const cache_file *file, int64_t last_used) {
    qw_error error;
    fail(&error, QW_ERROR_FAILED, "its files are incomplete");
    saved_prefix *saved = allocate(1, sizeof *saved);
    saved->file = *file;
    void *payload = cache_files_finish_read(self->files, cache_files_start_read(self->files, file), &error);
    if (payload && prefix_file_decode(payload, file->bytes, &saved->key, &saved->blocks) &&
        has_its_blocks(self, saved)) {
        saved->key.last_used = last_used;
        while (saved->block_count < prefix_file_block_count(&saved->key))
            find_block(self, saved->blocks[saved->block_count++])->references++;
        prefix_list_add(&self->unusable, &saved->key); // until apply_expiry has looked at it
    } else {
        log_warning("skipping a saved prefix: %s", error.message);
        remove_file(self, file);
        free_prefix(saved);
    }
    free(payload);
}

static void load_index(disk_cache *self, const char *folder) {
    int count, age = 0, foreign_count = 0;
    cache_file *files = cache_files_list(self->files, &count);
    for (int i = 0; i < count; i++) {
        self->bytes += disk_bytes(files[i].bytes);
        foreign_count += files[i].identity != self->identity;
        if (files[i].kind == CACHE_FILE_BLOCK)
            add_block(self, &files[i]);
    }
    for (int i = count - 1; i >= 0; i--)
        if (files[i].kind == CACHE_FILE_PREFIX)
            load_prefix_file(self, &files[i], -age++);
    free(files);
    if (foreign_count)
        log_warning("skipping %d files in %s: they are from another model, device, KV format or version",
                    foreign_count, folder);
    remove_unused_blocks(self);
    apply_expiry(self);
    make_room(self, 0);
    if (self->usable.count)
        log_info("found %d saved prefixes in %s", self->usable.count, folder);
}

disk_cache *disk_cache_open(const disk_cache_options *options, qw_error *error) {
    expiry_clock clock; // first, since it may go by when the folder last changed
    expiry_open(&clock, options->folder, (int64_t)STORED_DAYS * DAY_SECONDS);
    cache_files *files = cache_files_open(options->folder, error);
    if (!files) {
        expiry_close(&clock);
        return NULL;
    }
    disk_cache *self = allocate(1, sizeof *self);
    *self = (disk_cache){
        .files = files,
        .identity = XXH3_64bits(options->format, strlen(options->format)),
        .capacity = options->capacity,
        .block_bytes = {[STATE_SLOT] = options->slot_bytes, [STATE_PAGE] = options->page_bytes},
        .picture_row_bytes = options->picture_row_bytes,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .blocks = allocate(1, sizeof(saved_block)),
        .clock = clock,
    };
    load_index(self, options->folder);
    return self;
}

void disk_cache_flush(disk_cache *self) {
    cache_files_flush(self->files);
    lock_index(self);
    unlock_index(self);
}

void disk_cache_close(disk_cache *self) {
    disk_cache_abandon(self);
    disk_cache_flush(self);
    cache_files_close(self->files);
    for (int i = 0; i < prefix_count(self); i++)
        free_prefix(prefix_at(self, i));
    expiry_close(&self->clock);
    free(self->usable.items);
    free(self->unusable.items);
    free(self->blocks);
    free(self);
}

uint64_t disk_cache_bytes(disk_cache *self) {
    lock_index(self);
    uint64_t bytes = self->bytes;
    unlock_index(self);
    return bytes;
}

cache_files *disk_cache_files(const disk_cache *self) {
    return self->files;
}

disk_health disk_cache_check(disk_cache *self) {
    lock_index(self);
    disk_health health = !self->rest_until                    ? DISK_WORKING
                         : clock_seconds() < self->rest_until ? DISK_RESTING
                                                              : DISK_RESTED;
    if (health == DISK_RESTED)
        self->rest_until = 0;
    unlock_index(self);
    return health;
}

void disk_cache_end_rest(disk_cache *self) {
    lock_index(self);
    self->rest_until = 0;
    unlock_index(self);
}

// Finding

prefix_location disk_cache_longest(disk_cache *self, const prefix *prompt, int limit, int *shared) {
    lock_index(self);
    const saved_prefix *saved = (saved_prefix *)prefix_list_longest(&self->usable, prompt, limit, shared);
    if (saved && saved == self->writing)
        saved = (saved_prefix *)prefix_list_longest(&self->usable, prompt, saved->key.length - 1, shared);
    prefix_location location = {0};
    if (saved) {
        location =
            (prefix_location){saved->key.length, allocate((size_t)saved->block_count, sizeof(cache_file))};
        for (int index = 0; index < saved->block_count; index++)
            location.blocks[index] = find_block(self, saved->blocks[index])->file;
    }
    unlock_index(self);
    return location;
}

bool disk_cache_holds(disk_cache *self, const prefix *key) {
    lock_index(self);
    const saved_prefix *saved = (saved_prefix *)prefix_list_find(&self->usable, key);
    bool holds = saved && saved != self->writing;
    unlock_index(self);
    return holds;
}

void disk_cache_visit(disk_cache *self, void (*visit)(void *user, const prefix *saved), void *user) {
    lock_index(self);
    for (int i = 0; i < self->usable.count; i++)
        visit(user, self->usable.items[i]);
    unlock_index(self);
}

// Saving

static bool allows(const disk_cache *self, const qw_retention *retention) {
    return !retention->memory_only && !erasure_log_bars(&self->erased, retention);
}

void disk_cache_renew_retention(disk_cache *self, prefix *key, const qw_retention *retention) {
    lock_index(self);
    bool is_barred = !allows(self, &key->retention);
    unlock_index(self);
    if (is_barred) {
        retention_free(&key->retention);
        key->retention = retention_copy(retention);
    }
}

static bool blocks_fit(const disk_cache *self, const prefix *key) {
    uint64_t bytes = (uint64_t)key->length * sizeof(int32_t);
    for (int index = 0; index < prefix_file_block_count(key); index++)
        bytes += disk_bytes(block_bytes(self, key, index));
    return bytes <= self->capacity;
}

void disk_cache_begin(disk_cache *self, const prefix *key, int64_t now) {
    lock_index(self);
    self->now = now;
    int64_t date = expiry_date(&self->clock, key->used_at);
    saved_prefix *saved = (saved_prefix *)prefix_list_find(&self->usable, key);
    if (saved && saved->key.last_used < key->last_used) {
        saved->key.last_used = key->last_used;
        set_date(self, saved, date);
    } else if (!saved && allows(self, &key->retention) && !expiry_hides(&self->clock, date) &&
               blocks_fit(self, key)) {
        self->writing = saved = allocate(1, sizeof *saved);
        saved->key = prefix_make(key->scope, key->tokens, key->length, key->last_used);
        saved->key.incidental = key->incidental;
        saved->key.is_picture = key->is_picture;
        saved->key.retention = retention_copy(&key->retention);
        saved->file.date = date;
        saved->blocks = allocate((size_t)prefix_file_block_count(key), sizeof(uint64_t));
        prefix_list_add(&self->usable, &saved->key);
    }
    unlock_index(self);
}

int disk_cache_next_block(disk_cache *self) {
    lock_index(self);
    int index = self->writing ? self->writing->block_count : -1;
    unlock_index(self);
    return index;
}

// The prefix file follows the last block, so that one on disk always has its blocks.
static void append_block(disk_cache *self, saved_block *block) {
    saved_prefix *saved = self->writing;
    block->references++;
    saved->blocks[saved->block_count++] = block->file.name;
    if (saved->block_count < prefix_file_block_count(&saved->key))
        return;
    buffer payload = prefix_file_encode(&saved->key, saved->blocks);
    make_room(self, disk_bytes(payload.length));
    if (!self->writing) {
        buffer_free(&payload);
        return;
    }
    saved->file = write_file(self, CACHE_FILE_PREFIX, payload.data, payload.length);
    self->writing = NULL;
}

bool disk_cache_put_known(disk_cache *self, uint64_t name) {
    lock_index(self);
    saved_block *block = find_block(self, name);
    if (block && self->writing)
        append_block(self, block);
    unlock_index(self);
    return block != NULL;
}

uint64_t disk_cache_put(disk_cache *self, void *bytes) {
    lock_index(self);
    uint64_t size = self->writing ? block_bytes(self, &self->writing->key, self->writing->block_count) : 0;
    if (self->writing)
        make_room(self, disk_bytes(size));
    cache_file file = {0};
    if (self->writing) {
        file = write_file(self, CACHE_FILE_BLOCK, bytes, size);
        add_block(self, &file);
        append_block(self, find_block(self, file.name));
    } else {
        free(bytes);
    }
    unlock_index(self);
    return file.name;
}

void disk_cache_abandon(disk_cache *self) {
    lock_index(self);
    if (self->writing)
        remove_prefix(self, self->writing);
    unlock_index(self);
}
