#include "chat/records.h"

#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "chat/array.h"

enum { BUCKETS = 1 << 14, DISK_BLOCK = 4096 };

// A file is this header, then the record. Numbers are little-endian.
typedef struct {
    uint64_t checksum; // XXH3 of all that follows, seeded with that of the key
    char magic[4];
    uint32_t version;
    uint64_t fingerprint;
    int64_t written_at; // Unix seconds
} file_header;

static const char magic[4] = {'q', 'w', 'r', '1'};

typedef struct record {
    char key[RECORD_KEY_SIZE];
    int64_t written_at;
    struct record *next_in_bucket, *older, *newer;
    size_t length;
    char bytes[];
} record;

struct record_store {
    record_store_options options;
    char *folder; // NULL if there are no files
    pthread_t writer;

    pthread_mutex_t lock; // guards all below
    pthread_cond_t changed;
    record *buckets[BUCKETS];
    record *oldest, *newest; // by use
    int64_t bytes;
    buffer stale; // keys, RECORD_KEY_SIZE bytes each, whose files are to be written or removed
    bool closing;
};

static uint64_t hash_key(const char *key) {
    return XXH3_64bits(key, strlen(key));
}

// As a disk counts it.
static int64_t cost_of(size_t length) {
    return (int64_t)((length + sizeof(file_header) + DISK_BLOCK - 1) / DISK_BLOCK * DISK_BLOCK);
}

static bool has_expired(const record_store *store, int64_t written_at) {
    return time(NULL) - written_at > store->options.max_age_seconds;
}

static record **slot_of(record_store *store, const char *key) {
    record **slot = &store->buckets[hash_key(key) % BUCKETS];
    while (*slot && strcmp((*slot)->key, key) != 0)
        slot = &(*slot)->next_in_bucket;
    return slot;
}

static void mark_stale(record_store *store, const record *entry) {
    if (!store->folder)
        return;
    buffer_append(&store->stale, entry->key, RECORD_KEY_SIZE);
    pthread_cond_signal(&store->changed);
}

static void unlist(record_store *store, record *entry) {
    *(entry->older ? &entry->older->newer : &store->oldest) = entry->newer;
    *(entry->newer ? &entry->newer->older : &store->newest) = entry->older;
}

static void list_as_newest(record_store *store, record *entry) {
    entry->older = store->newest;
    entry->newer = NULL;
    *(store->newest ? &store->newest->newer : &store->oldest) = entry;
    store->newest = entry;
}

static void drop(record_store *store, record *entry) {
    mark_stale(store, entry);
    *slot_of(store, entry->key) = entry->next_in_bucket;
    unlist(store, entry);
    store->bytes -= cost_of(entry->length);
    free(entry);
}

static record *find(record_store *store, const char *key) {
    record *entry = *slot_of(store, key);
    if (!entry || !has_expired(store, entry->written_at))
        return entry;
    drop(store, entry);
    return NULL;
}

static record *new_record(const char *key, const void *bytes, size_t length, int64_t written_at) {
    record *entry = allocate(1, sizeof *entry + length);
    snprintf(entry->key, sizeof entry->key, "%s", key);
    entry->written_at = written_at;
    entry->length = length;
    memcpy(entry->bytes, bytes, length);
    return entry;
}

static void insert(record_store *store, record *entry) {
    record *replaced = *slot_of(store, entry->key);
    if (replaced)
        drop(store, replaced);
    int64_t cost = cost_of(entry->length);
    for (record *old = store->oldest, *next; old && store->bytes + cost > store->options.max_bytes;
         old = next) {
        next = old->newer;
        drop(store, old);
    }
    *slot_of(store, entry->key) = entry;
    list_as_newest(store, entry);
    store->bytes += cost;
}

void record_store_put(record_store *store, const char *key, const void *bytes, size_t length) {
    if (cost_of(length) > store->options.max_bytes)
        return;
    record *entry = new_record(key, bytes, length, time(NULL));
    pthread_mutex_lock(&store->lock);
    insert(store, entry);
    mark_stale(store, entry);
    pthread_mutex_unlock(&store->lock);
}

bool record_store_get(record_store *store, const char *key, buffer *out) {
    pthread_mutex_lock(&store->lock);
    record *entry = find(store, key);
    if (entry) {
        buffer_append(out, entry->bytes, entry->length);
        unlist(store, entry);
        list_as_newest(store, entry);
    }
    pthread_mutex_unlock(&store->lock);
    return entry != NULL;
}

bool record_store_delete(record_store *store, const char *key) {
    pthread_mutex_lock(&store->lock);
    record *entry = find(store, key);
    bool found = entry != NULL;
    if (found)
        drop(store, entry);
    pthread_mutex_unlock(&store->lock);
    return found;
}

// An export is the fingerprint, then each record as it lies in memory, least recently used first.

void record_store_export(record_store *store, buffer *out) {
    buffer_append(out, &store->options.fingerprint, sizeof store->options.fingerprint);
    pthread_mutex_lock(&store->lock);
    for (const record *entry = store->oldest; entry; entry = entry->newer)
        buffer_append(out, entry, sizeof *entry + entry->length);
    pthread_mutex_unlock(&store->lock);
}

// Replacing a record would rewrite its file, so one that was loaded unchanged only moves up the order of use.
static void import_record(record_store *store, record *entry) {
    record *loaded = *slot_of(store, entry->key);
    if (loaded && loaded->length == entry->length && !memcmp(loaded->bytes, entry->bytes, entry->length)) {
        unlist(store, loaded);
        list_as_newest(store, loaded);
        free(entry);
    } else {
        entry->next_in_bucket = NULL;
        insert(store, entry);
    }
}

void record_store_import(record_store *store, const buffer *exported) {
    size_t at = sizeof store->options.fingerprint;
    if (exported->length < at || memcmp(exported->data, &store->options.fingerprint, at) != 0)
        return;
    pthread_mutex_lock(&store->lock);
    while (at < exported->length) {
        record head;
        memcpy(&head, exported->data + at, sizeof head);
        size_t size = sizeof head + head.length;
        import_record(store, memcpy(allocate(1, size), exported->data + at, size));
        at += size;
    }
    pthread_mutex_unlock(&store->lock);
}

// Files

static uint64_t checksum_of(const buffer *file, const char *key) {
    return XXH3_64bits_withSeed(file->data + sizeof(uint64_t), file->length - sizeof(uint64_t),
                                hash_key(key));
}

// Makes the key's file match its record, or the lack of one.
static bool update_file(record_store *store, const char *key, qw_error *error) {
    buffer file = {0}, path = {0};
    pthread_mutex_lock(&store->lock);
    const record *entry = *slot_of(store, key);
    if (entry) {
        file_header header = {0, {0}, store->options.version, store->options.fingerprint, entry->written_at};
        memcpy(header.magic, magic, sizeof magic);
        buffer_append(&file, &header, sizeof header);
        buffer_append(&file, entry->bytes, entry->length);
    }
    pthread_mutex_unlock(&store->lock);

    bool ok = true;
    buffer_printf(&path, "%s/%s", store->folder, key);
    if (file.length) {
        uint64_t checksum = checksum_of(&file, key);
        memcpy(file.data, &checksum, sizeof checksum);
        ok = file_replace(path.data, file.data, file.length, 0600, error);
    } else if (unlink(path.data) != 0 && errno != ENOENT) {
        ok = fail(error, QW_ERROR_FAILED, "cannot remove %s: %s", path.data, strerror(errno));
    }
    buffer_free(&file);
    buffer_free(&path);
    return ok;
}

static void drop_expired(record_store *store) {
    for (record *entry = store->oldest, *next; entry; entry = next) {
        next = entry->newer;
        if (has_expired(store, entry->written_at))
            drop(store, entry);
    }
}

static void *write_files(void *user) {
    record_store *store = user;
    bool failing = false;
    pthread_mutex_lock(&store->lock);
    while (store->stale.length || !store->closing) {
        if (!store->stale.length) {
            struct timespec in_an_hour = {.tv_sec = time(NULL) + 3600};
            if (pthread_cond_timedwait(&store->changed, &store->lock, &in_an_hour) == ETIMEDOUT)
                drop_expired(store);
            continue;
        }
        buffer keys = store->stale;
        store->stale = (buffer){0};
        pthread_mutex_unlock(&store->lock);
        for (size_t at = 0; at < keys.length; at += RECORD_KEY_SIZE) {
            qw_error error;
            bool ok = update_file(store, keys.data + at, &error);
            if (!ok && !failing)
                log_warning("%s; %s will not survive a restart", error.message, store->options.name);
            failing = !ok;
        }
        buffer_free(&keys);
        pthread_mutex_lock(&store->lock);
    }
    pthread_mutex_unlock(&store->lock);
    return NULL;
}

// Returns what is wrong with a file, or NULL.
static const char *check_file(const char *key, const buffer *file, file_header *header) {
    if (file->length < sizeof *header)
        return "it is cut short";
    memcpy(header, file->data, sizeof *header);
    if (memcmp(header->magic, magic, sizeof magic) != 0)
        return "it is not a record";
    return header->checksum != checksum_of(file, key) ? "its checksum is wrong" : NULL;
}

// Files of another model or version. They stay, so that one start with the wrong model loses nothing.
typedef struct {
    int count;
    int64_t bytes;
} foreign_files;

static record *take_file(const record_store *store, const char *key, const char *path, const buffer *file,
                         foreign_files *foreign) {
    file_header header;
    const char *fault = check_file(key, file, &header);
    if (fault)
        log_warning("skipping %s: %s", path, fault);
    if (fault || has_expired(store, header.written_at)) {
        unlink(path);
        return NULL;
    }
    size_t length = file->length - sizeof header;
    if (header.version == store->options.version && header.fingerprint == store->options.fingerprint)
        return new_record(key, file->data + sizeof header, length, header.written_at);
    foreign->count++;
    foreign->bytes += cost_of(length);
    if (foreign->bytes > store->options.max_bytes)
        unlink(path);
    return NULL;
}

static record *load_file(const record_store *store, const char *name, foreign_files *foreign) {
    size_t digits = strspn(name, "0123456789abcdef");
    bool is_temporary = name[digits] == '.' && strlen(name + digits) == strlen(".XXXXXX"); // left by a crash
    if (!digits || digits >= RECORD_KEY_SIZE || (name[digits] && !is_temporary))
        return NULL;
    buffer path = {0}, file = {0};
    buffer_printf(&path, "%s/%s", store->folder, name);
    record *entry = NULL;
    qw_error error;
    if (is_temporary)
        unlink(path.data);
    else if (file_read(path.data, &file, &error))
        entry = take_file(store, name, path.data, &file, foreign);
    else
        log_warning("%s", error.message);
    buffer_free(&file);
    buffer_free(&path);
    return entry;
}

static int compare_ages(const void *a, const void *b) {
    int64_t first = (*(record *const *)a)->written_at, second = (*(record *const *)b)->written_at;
    return (first > second) - (first < second);
}

static void load_files(record_store *store, DIR *listing) {
    record **entries = NULL;
    int count = 0;
    foreign_files foreign = {0};
    for (const struct dirent *item; (item = readdir(listing));) {
        record *entry = load_file(store, item->d_name, &foreign);
        if (entry)
            *ARRAY_ADD(entries, count) = entry;
    }
    if (foreign.count)
        log_warning("skipping %d files in %s: they are from another model or version", foreign.count,
                    store->folder);
    if (count)
        qsort(entries, (size_t)count, sizeof *entries, compare_ages);
    for (int i = 0; i < count; i++)
        insert(store, entries[i]);
    free(entries);
}

static bool open_folder(record_store *store, qw_error *error) {
    if (!folder_create(store->folder, 0700, error))
        return false;
    DIR *listing = opendir(store->folder);
    if (!listing)
        return fail(error, QW_ERROR_FAILED, "cannot list %s: %s", store->folder, strerror(errno));
    load_files(store, listing);
    closedir(listing);
    int cause = pthread_create(&store->writer, NULL, write_files, store);
    return !cause || fail(error, QW_ERROR_FAILED, "cannot start a thread: %s", strerror(cause));
}

record_store *record_store_open(const record_store_options *options) {
    record_store *store = allocate(1, sizeof *store);
    store->options = *options;
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->changed, NULL);
    if (!options->state_folder)
        return store;
    buffer folder = {0};
    buffer_printf(&folder, "%s/%s", options->state_folder, options->name);
    store->folder = folder.data;
    qw_error error;
    if (!open_folder(store, &error)) {
        log_warning("%s; %s will not survive a restart", error.message, options->name);
        buffer_free(&folder);
        store->folder = NULL;
    }
    return store;
}

void record_store_close(record_store *store) {
    if (!store)
        return;
    if (store->folder) {
        pthread_mutex_lock(&store->lock);
        store->closing = true;
        pthread_cond_signal(&store->changed);
        pthread_mutex_unlock(&store->lock);
        pthread_join(store->writer, NULL);
    }
    for (record *entry = store->oldest, *next; entry; entry = next) {
        next = entry->newer;
        free(entry);
    }
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    buffer_free(&store->stale);
    free(store->folder);
    free(store);
}
