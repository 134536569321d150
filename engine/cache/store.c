#include "engine/cache/store.h"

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
    state_file file;
    int references;
} stored_piece;

struct store {
    state_files *files;
    uint64_t piece_bytes[2]; // by state_kind
    uint64_t capacity, bytes;
    prefix_list prefixes; // of stored_prefix, `writing` included
    stored_prefix *writing;
    stored_piece *pieces; // by name, ascending
    int piece_count;
    state_file *foreign; // newest first
    int foreign_count;
    int64_t now;
    double rest_until;
};

static uint64_t disk_bytes(uint64_t payload_bytes) {
    return payload_bytes + STATE_FILE_HEADER_BYTES;
}

static uint64_t record_bytes(int length) {
    return sizeof(prefix_record) + (uint64_t)(pages_for(length) + 1) * sizeof(uint64_t) +
           (uint64_t)length * sizeof(int32_t);
}

static uint64_t piece_bytes(const store *self, const stored_prefix *saved, int index) {
    return self->piece_bytes[index < pages_for(saved->key.length) ? STATE_PAGE : STATE_SLOT];
}

static int place_of(const store *self, uint64_t name) {
    int low = 0;
    for (int high = self->piece_count; low < high;) {
        int middle = (low + high) / 2;
        if (self->pieces[middle].file.name < name)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static stored_piece *find_piece(const store *self, uint64_t name) {
    int place = place_of(self, name);
    return place < self->piece_count && self->pieces[place].file.name == name ? &self->pieces[place] : NULL;
}

static void add_piece(store *self, const state_file *file) {
    int place = place_of(self, file->name);
    self->pieces = reallocate(self->pieces, (size_t)self->piece_count + 1, sizeof(stored_piece));
    memmove(self->pieces + place + 1, self->pieces + place,
            (size_t)(self->piece_count++ - place) * sizeof(stored_piece));
    self->pieces[place] = (stored_piece){.file = *file};
}

static void remove_file(store *self, const state_file *file) {
    state_files_remove(self->files, file);
    self->bytes -= disk_bytes(file->bytes);
}

static void remove_unused_pieces(store *self) {
    int kept = 0;
    for (int i = 0; i < self->piece_count; i++)
        if (self->pieces[i].references > 0)
            self->pieces[kept++] = self->pieces[i];
        else
            remove_file(self, &self->pieces[i].file);
    self->piece_count = kept;
}

static void free_prefix(stored_prefix *saved) {
    prefix_free(&saved->key);
    free(saved->pieces);
    free(saved);
}

static void forget(store *self, stored_prefix *saved) {
    if (saved == self->writing)
        self->writing = NULL;
    else
        remove_file(self, &saved->file);
    for (int i = 0; i < saved->piece_count; i++)
        find_piece(self, saved->pieces[i])->references--;
    remove_unused_pieces(self);
    prefix_list_remove(&self->prefixes, &saved->key);
    free_prefix(saved);
}

static void forget_users_of(store *self, uint64_t name) {
    for (int i = self->prefixes.count - 1; i >= 0; i--) {
        stored_prefix *saved = (stored_prefix *)self->prefixes.items[i];
        bool uses = saved->file.name == name;
        for (int index = 0; index < saved->piece_count; index++)
            uses |= saved->pieces[index] == name;
        if (uses)
            forget(self, saved);
    }
}

// The prefix being written competes with the rest, and may be what goes.
static void make_room(store *self, uint64_t bytes) {
    while (self->foreign_count > 0 && self->bytes + bytes > self->capacity)
        remove_file(self, &self->foreign[--self->foreign_count]);
    bool is_writing = self->writing != NULL;
    while (self->prefixes.count > 0 && is_writing == (self->writing != NULL) &&
           (self->bytes + bytes > self->capacity || self->prefixes.count > MAX_PREFIXES))
        forget(self, (stored_prefix *)prefix_list_least_worth(&self->prefixes, self->now, NULL));
}

static stored_prefix *new_prefix(store *self, prefix key) {
    stored_prefix *saved = allocate(1, sizeof *saved);
    saved->key = key;
    saved->pieces = allocate((size_t)pages_for(key.length) + 1, sizeof(uint64_t));
    prefix_list_add(&self->prefixes, &saved->key);
    return saved;
}

static bool refer_to_piece(store *self, stored_prefix *saved, uint64_t name) {
    stored_piece *found = find_piece(self, name);
    if (!found || found->file.bytes != piece_bytes(self, saved, saved->piece_count))
        return false;
    found->references++;
    saved->pieces[saved->piece_count++] = name;
    return true;
}

static bool adopt_record(store *self, const state_file *file, const prefix_record *record,
                         int64_t last_used) {
    if (file->bytes < sizeof *record || record->length < 1 || record->length > MAX_PREFIX_FILE_BYTES ||
        file->bytes != record_bytes(record->length))
        return false;
    const uint64_t *names = (const uint64_t *)(record + 1);
    int pages = pages_for(record->length);
    for (int i = 0; i <= pages; i++) {
        const stored_piece *found = find_piece(self, names[i]);
        if (!found || found->file.bytes != self->piece_bytes[i < pages ? STATE_PAGE : STATE_SLOT])
            return false;
    }
    stored_prefix *saved = new_prefix(
        self, prefix_make(record->scope, (const int32_t *)(names + pages + 1), record->length, last_used));
    saved->key.incidental = record->incidental != 0;
    saved->file = *file;
    for (int i = 0; i <= pages; i++)
        refer_to_piece(self, saved, names[i]);
    return true;
}

static void adopt_prefix(store *self, const state_file *file, int64_t last_used) {
    qw_error error;
    fail(&error, QW_ERROR_FAILED, "its files are incomplete");
    prefix_record *record = file->bytes <= MAX_PREFIX_FILE_BYTES ? allocate(file->bytes, 1) : NULL;
    if (!record || !state_files_read(self->files, file, record, &error) ||
        !adopt_record(self, file, record, last_used)) {
        log_warning("skipping a saved prefix: %s", error.message);
        remove_file(self, file);
    }
    free(record);
}

static void read_folder(store *self, const char *folder) {
    int count, age = 0;
    state_file *files = state_files_list(self->files, &count);
    uint64_t identity = state_files_identity(self->files);
    self->foreign = allocate((size_t)count, sizeof *files);
    for (int i = count - 1; i >= 0; i--) {
        self->bytes += disk_bytes(files[i].bytes);
        if (files[i].identity != identity)
            self->foreign[self->foreign_count++] = files[i];
        else if (files[i].kind == FILE_OF_PIECE)
            add_piece(self, &files[i]);
    }
    for (int i = count - 1; i >= 0; i--)
        if (files[i].identity == identity && files[i].kind == FILE_OF_PREFIX)
            adopt_prefix(self, &files[i], -age++);
    free(files);
    if (self->foreign_count)
        log_warning("skipping %d files in %s: they are from another model, device, KV format or version",
                    self->foreign_count, folder);
    remove_unused_pieces(self);
    make_room(self, 0);
    if (self->prefixes.count)
        log_info("found %d saved prefixes in %s", self->prefixes.count, folder);
}

store *store_open(const store_options *options, qw_error *error) {
    state_files *files = state_files_open(options->folder, options->format, error);
    if (!files)
        return NULL;
    store *self = allocate(1, sizeof *self);
    *self = (store){.files = files,
                    .piece_bytes = {[STATE_SLOT] = options->slot_bytes, [STATE_PAGE] = options->page_bytes},
                    .capacity = options->capacity};
    self->pieces = allocate(0, sizeof(stored_piece));
    read_folder(self, options->folder);
    return self;
}

static void notice_failures(store *self) {
    state_file failed;
    int cause;
    while (state_files_take_failure(self->files, &failed, &cause)) {
        if (clock_seconds() >= self->rest_until)
            log_warning("cannot write to the state folder: %s; prefixes stay in memory for now",
                        strerror(cause));
        self->rest_until = clock_seconds() + REST_SECONDS;
        forget_users_of(self, failed.name);
        store_abandon(self);
    }
}

void store_flush(store *self) {
    state_files_flush(self->files);
    notice_failures(self);
}

void store_close(store *self) {
    store_abandon(self);
    store_flush(self);
    state_files_close(self->files);
    for (int i = 0; i < self->prefixes.count; i++)
        free_prefix((stored_prefix *)self->prefixes.items[i]);
    free(self->prefixes.items);
    free(self->pieces);
    free(self->foreign);
    free(self);
}

uint64_t store_bytes(const store *self) {
    return self->bytes;
}

stored_prefix *store_longest(store *self, const prefix *prompt, int limit, int *shared) {
    notice_failures(self);
    stored_prefix *longest = (stored_prefix *)prefix_list_longest(&self->prefixes, prompt, limit, shared);
    if (longest && longest == self->writing)
        return (stored_prefix *)prefix_list_longest(&self->prefixes, prompt, longest->key.length - 1, shared);
    return longest;
}

void store_touch(store *self, const prefix *used) {
    stored_prefix *saved = (stored_prefix *)prefix_list_find(&self->prefixes, used);
    if (!saved || saved == self->writing || saved->key.last_used >= used->last_used)
        return;
    saved->key.last_used = used->last_used;
    self->now = used->last_used > self->now ? used->last_used : self->now;
    state_files_touch(self->files, &saved->file);
}

bool store_read(store *self, const stored_prefix *saved, int index, void *bytes) {
    qw_error error;
    if (state_files_read(self->files, &find_piece(self, saved->pieces[index])->file, bytes, &error))
        return true;
    log_warning("skipping a saved prefix: %s", error.message);
    forget_users_of(self, saved->pieces[index]);
    return false;
}

bool store_begin(store *self, const prefix *key, int64_t now) {
    notice_failures(self);
    self->now = now;
    store_touch(self, key);
    uint64_t bytes = (uint64_t)pages_for(key->length) * disk_bytes(self->piece_bytes[STATE_PAGE]) +
                     disk_bytes(self->piece_bytes[STATE_SLOT]) + disk_bytes(record_bytes(key->length));
    if (bytes > self->capacity || clock_seconds() < self->rest_until ||
        prefix_list_find(&self->prefixes, key))
        return false;
    self->writing = new_prefix(self, prefix_make(key->scope, key->tokens, key->length, key->last_used));
    self->writing->key.incidental = key->incidental;
    return true;
}

int store_next_piece(store *self) {
    notice_failures(self);
    return self->writing ? self->writing->piece_count : -1;
}

bool store_is_ready(store *self) {
    return state_files_have_room(self->files);
}

static void write_file(store *self, const state_file *file, void *payload) {
    self->bytes += disk_bytes(file->bytes);
    state_files_write(self->files, file, payload);
}

// The prefix file goes last, so that one on disk always has its pieces.
static void finish_if_complete(store *self) {
    stored_prefix *saved = self->writing;
    if (saved->piece_count <= pages_for(saved->key.length))
        return;
    size_t bytes = record_bytes(saved->key.length);
    make_room(self, disk_bytes(bytes));
    if (!self->writing)
        return;
    prefix_record *record = allocate(bytes, 1);
    *record = (prefix_record){saved->key.scope, saved->key.length, saved->key.incidental};
    uint64_t *names = memcpy(record + 1, saved->pieces, (size_t)saved->piece_count * sizeof *names);
    memcpy(names + saved->piece_count, saved->key.tokens, (size_t)saved->key.length * sizeof(int32_t));
    saved->file = state_files_describe(self->files, FILE_OF_PREFIX, record, bytes);
    write_file(self, &saved->file, record);
    self->writing = NULL;
}

bool store_put_known(store *self, uint64_t name) {
    if (!refer_to_piece(self, self->writing, name))
        return false;
    finish_if_complete(self);
    return true;
}

uint64_t store_put(store *self, void *bytes) {
    state_file file = state_files_describe(self->files, FILE_OF_PIECE, bytes,
                                           piece_bytes(self, self->writing, self->writing->piece_count));
    if (!find_piece(self, file.name))
        make_room(self, disk_bytes(file.bytes));
    if (self->writing && !find_piece(self, file.name)) {
        add_piece(self, &file);
        write_file(self, &file, bytes);
    } else {
        free(bytes);
    }
    if (self->writing && !store_put_known(self, file.name))
        store_abandon(self);
    return file.name;
}

void store_abandon(store *self) {
    if (self->writing)
        forget(self, self->writing);
}
