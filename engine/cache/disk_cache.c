#include "engine/cache/disk_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"

enum { MAX_PREFIXES = 256, MAX_PREFIX_FILE_BYTES = 64 << 20 };
static const double REST_SECONDS = 60; // after a write has failed

// A prefix file's payload, little-endian: this, uint64 names[pages + 1], then int32 tokens[length].
typedef struct {
    uint64_t scope;
    int32_t length, incidental;
} prefix_record;

typedef struct {
    cache_file file;
    int references;
} stored_block;

struct disk_cache {
    cache_files *files;
    uint64_t block_bytes[2]; // by state_kind
    uint64_t capacity, bytes;
    prefix_list prefixes; // of stored_prefix, `writing` included
    stored_prefix *writing;
    stored_block *blocks; // by name, ascending
    int block_count;
    cache_file *foreign; // newest first
    int foreign_count;
    int64_t now;
    double rest_until;
};

static uint64_t disk_bytes(uint64_t payload_bytes) {
    return payload_bytes + CACHE_FILE_HEADER_BYTES;
}

static uint64_t record_bytes(int length) {
    return sizeof(prefix_record) + (uint64_t)(pages_for(length) + 1) * sizeof(uint64_t) +
           (uint64_t)length * sizeof(int32_t);
}

static uint64_t block_bytes(const disk_cache *self, const stored_prefix *saved, int index) {
    return self->block_bytes[index < pages_for(saved->key.length) ? STATE_PAGE : STATE_SLOT];
}

static int place_of(const disk_cache *self, uint64_t name) {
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

static stored_block *find_block(const disk_cache *self, uint64_t name) {
    int place = place_of(self, name);
    return place < self->block_count && self->blocks[place].file.name == name ? &self->blocks[place] : NULL;
}

static void add_block(disk_cache *self, const cache_file *file) {
    int place = place_of(self, file->name);
    self->blocks = reallocate(self->blocks, (size_t)self->block_count + 1, sizeof(stored_block));
    memmove(self->blocks + place + 1, self->blocks + place,
            (size_t)(self->block_count++ - place) * sizeof(stored_block));
    self->blocks[place] = (stored_block){.file = *file};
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

static void free_prefix(stored_prefix *saved) {
    prefix_free(&saved->key);
    free(saved->blocks);
    free(saved);
}

static void forget(disk_cache *self, stored_prefix *saved) {
    if (saved == self->writing)
        self->writing = NULL;
    else
        remove_file(self, &saved->file);
    for (int i = 0; i < saved->block_count; i++)
        find_block(self, saved->blocks[i])->references--;
    remove_unused_blocks(self);
    prefix_list_remove(&self->prefixes, &saved->key);
    free_prefix(saved);
}

static void forget_users_of(disk_cache *self, uint64_t name) {
    for (int i = self->prefixes.count - 1; i >= 0; i--) {
        stored_prefix *saved = (stored_prefix *)self->prefixes.items[i];
        bool uses = saved->file.name == name;
        for (int index = 0; index < saved->block_count; index++)
            uses |= saved->blocks[index] == name;
        if (uses)
            forget(self, saved);
    }
}

// The prefix being written competes with the rest, and may be what goes.
static void make_room(disk_cache *self, uint64_t bytes) {
    while (self->foreign_count > 0 && self->bytes + bytes > self->capacity)
        remove_file(self, &self->foreign[--self->foreign_count]);
    bool is_writing = self->writing != NULL;
    while (self->prefixes.count > 0 && is_writing == (self->writing != NULL) &&
           (self->bytes + bytes > self->capacity || self->prefixes.count > MAX_PREFIXES))
        forget(self, (stored_prefix *)prefix_list_least_worth(&self->prefixes, self->now, NULL));
}

static stored_prefix *new_prefix(disk_cache *self, prefix key) {
    stored_prefix *saved = allocate(1, sizeof *saved);
    saved->key = key;
    saved->blocks = allocate((size_t)pages_for(key.length) + 1, sizeof(uint64_t));
    prefix_list_add(&self->prefixes, &saved->key);
    return saved;
}

static bool refer_to_block(disk_cache *self, stored_prefix *saved, uint64_t name) {
    stored_block *found = find_block(self, name);
    if (!found || found->file.bytes != block_bytes(self, saved, saved->block_count))
        return false;
    found->references++;
    saved->blocks[saved->block_count++] = name;
    return true;
}

static bool adopt_record(disk_cache *self, const cache_file *file, const prefix_record *record,
                         int64_t last_used) {
    if (file->bytes < sizeof *record || record->length < 1 || record->length > MAX_PREFIX_FILE_BYTES ||
        file->bytes != record_bytes(record->length))
        return false;
    const uint64_t *names = (const uint64_t *)(record + 1);
    int pages = pages_for(record->length);
    for (int i = 0; i <= pages; i++) {
        const stored_block *found = find_block(self, names[i]);
        if (!found || found->file.bytes != self->block_bytes[i < pages ? STATE_PAGE : STATE_SLOT])
            return false;
    }
    stored_prefix *saved = new_prefix(
        self, prefix_make(record->scope, (const int32_t *)(names + pages + 1), record->length, last_used));
    saved->key.incidental = record->incidental != 0;
    saved->file = *file;
    for (int i = 0; i <= pages; i++)
        refer_to_block(self, saved, names[i]);
    return true;
}

static void adopt_prefix(disk_cache *self, const cache_file *file, int64_t last_used) {
    qw_error error;
    fail(&error, QW_ERROR_FAILED, "its files are incomplete");
    prefix_record *record = file->bytes <= MAX_PREFIX_FILE_BYTES ? allocate(file->bytes, 1) : NULL;
    if (!record || !cache_files_read(self->files, file, record, &error) ||
        !adopt_record(self, file, record, last_used)) {
        log_warning("skipping a saved prefix: %s", error.message);
        remove_file(self, file);
    }
    free(record);
}

static void read_folder(disk_cache *self, const char *folder) {
    int count, age = 0;
    cache_file *files = cache_files_list(self->files, &count);
    uint64_t identity = cache_files_identity(self->files);
    self->foreign = allocate((size_t)count, sizeof *files);
    for (int i = count - 1; i >= 0; i--) {
        self->bytes += disk_bytes(files[i].bytes);
        if (files[i].identity != identity)
            self->foreign[self->foreign_count++] = files[i];
        else if (files[i].kind == FILE_OF_BLOCK)
            add_block(self, &files[i]);
    }
    for (int i = count - 1; i >= 0; i--)
        if (files[i].identity == identity && files[i].kind == FILE_OF_PREFIX)
            adopt_prefix(self, &files[i], -age++);
    free(files);
    if (self->foreign_count)
        log_warning("skipping %d files in %s: they are from another model, device, KV format or version",
                    self->foreign_count, folder);
    remove_unused_blocks(self);
    make_room(self, 0);
    if (self->prefixes.count)
        log_info("found %d saved prefixes in %s", self->prefixes.count, folder);
}

disk_cache *disk_cache_open(const disk_cache_options *options, qw_error *error) {
    cache_files *files = cache_files_open(options->folder, options->format, error);
    if (!files)
        return NULL;
    disk_cache *self = allocate(1, sizeof *self);
    *self = (disk_cache){.files = files,
                    .block_bytes = {[STATE_SLOT] = options->slot_bytes, [STATE_PAGE] = options->page_bytes},
                    .capacity = options->capacity};
    self->blocks = allocate(0, sizeof(stored_block));
    read_folder(self, options->folder);
    return self;
}

static void notice_failures(disk_cache *self) {
    cache_file failed;
    int cause;
    while (cache_files_take_failure(self->files, &failed, &cause)) {
        if (clock_seconds() >= self->rest_until)
            log_warning("cannot write to the state folder: %s; prefixes stay in memory for now",
                        strerror(cause));
        self->rest_until = clock_seconds() + REST_SECONDS;
        forget_users_of(self, failed.name);
        disk_cache_abandon(self);
    }
}

void disk_cache_flush(disk_cache *self) {
    cache_files_flush(self->files);
    notice_failures(self);
}

void disk_cache_close(disk_cache *self) {
    disk_cache_abandon(self);
    disk_cache_flush(self);
    cache_files_close(self->files);
    for (int i = 0; i < self->prefixes.count; i++)
        free_prefix((stored_prefix *)self->prefixes.items[i]);
    free(self->prefixes.items);
    free(self->blocks);
    free(self->foreign);
    free(self);
}

uint64_t disk_cache_bytes(const disk_cache *self) {
    return self->bytes;
}

stored_prefix *disk_cache_longest(disk_cache *self, const prefix *prompt, int limit, int *shared) {
    notice_failures(self);
    stored_prefix *longest = (stored_prefix *)prefix_list_longest(&self->prefixes, prompt, limit, shared);
    if (longest && longest == self->writing)
        return (stored_prefix *)prefix_list_longest(&self->prefixes, prompt, longest->key.length - 1, shared);
    return longest;
}

void disk_cache_touch(disk_cache *self, const prefix *used) {
    stored_prefix *saved = (stored_prefix *)prefix_list_find(&self->prefixes, used);
    if (!saved || saved == self->writing || saved->key.last_used >= used->last_used)
        return;
    saved->key.last_used = used->last_used;
    self->now = used->last_used > self->now ? used->last_used : self->now;
    cache_files_touch(self->files, &saved->file);
}

bool disk_cache_read(disk_cache *self, const stored_prefix *saved, int index, void *bytes) {
    qw_error error;
    if (cache_files_read(self->files, &find_block(self, saved->blocks[index])->file, bytes, &error))
        return true;
    log_warning("skipping a saved prefix: %s", error.message);
    forget_users_of(self, saved->blocks[index]);
    return false;
}

bool disk_cache_begin(disk_cache *self, const prefix *key, int64_t now) {
    notice_failures(self);
    self->now = now;
    disk_cache_touch(self, key);
    uint64_t bytes = (uint64_t)pages_for(key->length) * disk_bytes(self->block_bytes[STATE_PAGE]) +
                     disk_bytes(self->block_bytes[STATE_SLOT]) + disk_bytes(record_bytes(key->length));
    if (bytes > self->capacity || clock_seconds() < self->rest_until ||
        prefix_list_find(&self->prefixes, key))
        return false;
    self->writing = new_prefix(self, prefix_make(key->scope, key->tokens, key->length, key->last_used));
    self->writing->key.incidental = key->incidental;
    return true;
}

int disk_cache_next_block(disk_cache *self) {
    notice_failures(self);
    return self->writing ? self->writing->block_count : -1;
}

bool disk_cache_is_ready(disk_cache *self) {
    return cache_files_have_room(self->files);
}

static void write_file(disk_cache *self, const cache_file *file, void *payload) {
    self->bytes += disk_bytes(file->bytes);
    cache_files_write(self->files, file, payload);
}

// The prefix file goes last, so that one on disk always has its blocks.
static void finish_if_complete(disk_cache *self) {
    stored_prefix *saved = self->writing;
    if (saved->block_count <= pages_for(saved->key.length))
        return;
    size_t bytes = record_bytes(saved->key.length);
    make_room(self, disk_bytes(bytes));
    if (!self->writing)
        return;
    prefix_record *record = allocate(bytes, 1);
    *record = (prefix_record){saved->key.scope, saved->key.length, saved->key.incidental};
    uint64_t *names = memcpy(record + 1, saved->blocks, (size_t)saved->block_count * sizeof *names);
    memcpy(names + saved->block_count, saved->key.tokens, (size_t)saved->key.length * sizeof(int32_t));
    saved->file = cache_files_describe(self->files, FILE_OF_PREFIX, record, bytes);
    write_file(self, &saved->file, record);
    self->writing = NULL;
}

bool disk_cache_put_known(disk_cache *self, uint64_t name) {
    if (!refer_to_block(self, self->writing, name))
        return false;
    finish_if_complete(self);
    return true;
}

uint64_t disk_cache_put(disk_cache *self, void *bytes) {
    cache_file file = cache_files_describe(self->files, FILE_OF_BLOCK, bytes,
                                           block_bytes(self, self->writing, self->writing->block_count));
    if (!find_block(self, file.name))
        make_room(self, disk_bytes(file.bytes));
    if (self->writing && !find_block(self, file.name)) {
        add_block(self, &file);
        write_file(self, &file, bytes);
    } else {
        free(bytes);
    }
    if (self->writing && !disk_cache_put_known(self, file.name))
        disk_cache_abandon(self);
    return file.name;
}

void disk_cache_abandon(disk_cache *self) {
    if (self->writing)
        forget(self, self->writing);
}

bool disk_cache_erase(disk_cache *self, uint64_t owner, qw_error *error) {
    (void)self, (void)owner;
    return fail(error, QW_ERROR_FAILED, "saved prefixes do not record their owners");
}
