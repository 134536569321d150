#include "chat/records.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/expiry.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "chat/record_table.h"

enum { FIRST_RETRY_SECONDS = 1, LONGEST_RETRY_SECONDS = 60, IDLE_SECONDS = 3600 };

struct record_store {
    record_store_options options;
    char *folder; // NULL if there are no files
    pthread_t writer;

    // Held while a file is written or removed, and taken before `lock`. So a record that is erased while it
    // is being written does not get its file back.
    pthread_mutex_t files_lock;

    pthread_mutex_t lock; // guards all below, and is never held while a record's file is touched
    pthread_cond_t changed;
    record_table table;
    expiry_clock clock;
    buffer unwritten; // keys, RECORD_KEY_SIZE bytes each, of records that need a file
    bool has_work, closing;
};

static span bytes_of(const record *entry) {
    return (span){entry->bytes, entry->length};
}

static void lock_store(record_store *store) {
    pthread_mutex_lock(&store->lock);
}

static void unlock_store(record_store *store) {
    pthread_mutex_unlock(&store->lock);
}

// The functions from here to the next heading are called with the lock held.

static void wake_writer(record_store *store) {
    store->has_work = true;
    pthread_cond_signal(&store->changed);
}

static void want_file(record_store *store, record *entry) {
    entry->has_file = false;
    if (!entry->memory_only)
        buffer_append(&store->unwritten, entry->label.key, RECORD_KEY_SIZE);
    wake_writer(store);
}

static record *find_usable(record_store *store, const char *key) {
    record *entry = record_table_find(&store->table, key);
    bool is_usable = entry && !entry->is_skipped &&
                     (entry->label.is_part || !expiry_hides(&store->clock, entry->label.date));
    return is_usable ? entry : NULL;
}

static void drop_by_keys(record_store *store, buffer *keys) {
    for (size_t at = 0; at < keys->length; at += RECORD_KEY_SIZE)
        record_table_drop(&store->table, record_table_find(&store->table, keys->data + at));
    buffer_free(keys);
    wake_writer(store);
}

static void apply_expiry(record_store *store) {
    if (!expiry_advance(&store->clock))
        return;
    buffer expired = {0};
    for (record *entry = NULL; (entry = record_table_next(&store->table, entry));) {
        if (entry->label.is_part)
            continue;
        if (expiry_removes(&store->clock, entry->label.date)) {
            buffer_append(&expired, entry->label.key, RECORD_KEY_SIZE);
        } else if (!entry->is_skipped && expiry_is_postdated(&store->clock, entry->label.date)) {
            entry->label.date = time(NULL);
            want_file(store, entry);
        }
    }
    if (expired.length)
        log_info("%zu records of %s have expired", expired.length / RECORD_KEY_SIZE, store->options.name);
    drop_by_keys(store, &expired);
}

// After records have been added in any order: links them, and drops the parts that nothing needs.
static void link_records(record_store *store) {
    buffer orphans = {0};
    for (record *entry = NULL; (entry = record_table_next(&store->table, entry));)
        record_table_link(&store->table, entry);
    for (record *entry = NULL; (entry = record_table_next(&store->table, entry));)
        if (entry->label.is_part && !entry->references)
            buffer_append(&orphans, entry->label.key, RECORD_KEY_SIZE);
    drop_by_keys(store, &orphans);
}

// Putting and getting

static record *make_new_record(const record_store *store, const new_record *given) {
    record_label label = {.fingerprint = store->options.fingerprint, .is_part = given->is_part};
    snprintf(label.key, sizeof label.key, "%s", given->key);
    snprintf(label.parent, sizeof label.parent, "%s", given->parent ? given->parent : "");
    record *entry = record_make(&label, given->bytes);
    entry->memory_only = given->memory_only || !store->folder;
    return entry;
}

static void add_new_record(record_store *store, record *entry) {
    const record *parent = record_table_find(&store->table, entry->label.parent);
    entry->label.date = expiry_date(&store->clock, time(NULL));
    entry->label.chain_bytes = entry->cost + (parent ? parent->label.chain_bytes : 0);
    entry->memory_only |= parent && parent->memory_only;
    record_table_add(&store->table, entry);
    record_table_link(&store->table, entry);
    want_file(store, entry);
}

bool record_store_put(record_store *store, const new_record *records, int count) {
    record **entries = allocate((size_t)count, sizeof(record *));
    int64_t bytes = 0;
    for (int i = 0; i < count; i++) {
        entries[i] = make_new_record(store, &records[i]);
        bytes += entries[i]->cost;
    }
    lock_store(store);
    apply_expiry(store);
    const record *parent = records[0].parent ? record_table_find(&store->table, records[0].parent) : NULL;
    bool fits = bytes + (parent ? parent->label.chain_bytes : 0) <= store->options.max_bytes;
    for (int i = 0; i < count; i++)
        if (fits)
            add_new_record(store, entries[i]);
        else
            free(entries[i]);
    record_table_trim(&store->table, store->options.max_bytes);
    unlock_store(store);
    free(entries);
    return fits;
}

bool record_store_get(record_store *store, const char *key, buffer *out) {
    lock_store(store);
    record *entry = find_usable(store, key);
    if (entry) {
        buffer_append(out, entry->bytes, entry->length);
        record_table_mark_used(entry);
    }
    unlock_store(store);
    return entry != NULL;
}

static void append_ancestors(const record *entry, size_t count, buffer *keys) {
    char(*listed)[RECORD_KEY_SIZE] = allocate(count, sizeof *listed);
    for (size_t left = count; left > 0; entry = entry->parent)
        memcpy(listed[--left], entry->parent->label.key, RECORD_KEY_SIZE);
    buffer_append(keys, listed, count * sizeof *listed);
    free(listed);
}

bool record_store_hold_ancestors(record_store *store, const char *key, buffer *keys) {
    lock_store(store);
    record *entry = find_usable(store, key);
    const record *oldest = entry;
    size_t count = 0;
    for (; oldest && oldest->parent && !oldest->parent->is_skipped; oldest = oldest->parent)
        count++;
    bool is_whole = oldest && !oldest->label.parent[0];
    if (is_whole && entry->parent) {
        entry->parent->references++;
        append_ancestors(entry, count, keys);
    }
    if (is_whole)
        record_table_mark_used(entry);
    unlock_store(store);
    return is_whole;
}

void record_store_release(record_store *store, const char *parent) {
    lock_store(store);
    record_table_release(&store->table, record_table_find(&store->table, parent));
    wake_writer(store);
    unlock_store(store);
}

// Keeping the files up to date

// Removes the files of dropped records. Those that will not go stay listed. The caller holds files_lock.
static bool remove_dropped_files(record_store *store, qw_error *error) {
    lock_store(store);
    buffer keys = store->table.dropped;
    store->table.dropped = (buffer){0};
    bool removed = true;
    for (size_t at = 0; at < keys.length; at += RECORD_KEY_SIZE) {
        const char *key = keys.data + at;
        const record *successor = record_table_find(&store->table, key);
        if (successor && successor->has_file)
            continue;
        unlock_store(store);
        bool is_gone = record_file_remove(store->folder, key, error);
        lock_store(store);
        if (!is_gone)
            buffer_append(&store->table.dropped, key, RECORD_KEY_SIZE);
        removed &= is_gone;
    }
    unlock_store(store);
    buffer_free(&keys);
    return removed;
}

static bool write_file(record_store *store, const char *key, qw_error *error) {
    pthread_mutex_lock(&store->files_lock);
    lock_store(store);
    record *entry = record_table_find(&store->table, key);
    buffer file = {0};
    if (entry && !entry->has_file && !entry->memory_only) {
        file = record_file_encode(&entry->label, bytes_of(entry));
        entry->has_file =
            true; // set now, so that a record that replaces it meanwhile is not taken as written
    }
    unlock_store(store);
    bool written = !file.length || record_file_write(store->folder, key, &file, error);
    lock_store(store);
    if (!written && (entry = record_table_find(&store->table, key))) {
        entry->has_file = false;
        buffer_append(&store->unwritten, key, RECORD_KEY_SIZE);
    }
    unlock_store(store);
    pthread_mutex_unlock(&store->files_lock);
    buffer_free(&file);
    return written;
}

// Removals go first, as they make room on a full disk.
static bool update_files(record_store *store, qw_error *error) {
    pthread_mutex_lock(&store->files_lock);
    bool updated = remove_dropped_files(store, error);
    pthread_mutex_unlock(&store->files_lock);
    lock_store(store);
    buffer keys = store->unwritten;
    store->unwritten = (buffer){0};
    unlock_store(store);
    for (size_t at = 0; at < keys.length; at += RECORD_KEY_SIZE)
        updated &= write_file(store, keys.data + at, error);
    buffer_free(&keys);
    return updated;
}

// After a failure, new work waits for the retry too: each attempt goes through all that is unwritten.
// Returns true if the store is closing.
static bool wait_for_work(record_store *store, int retry_seconds) {
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_sec += retry_seconds ? retry_seconds : IDLE_SECONDS;
    lock_store(store);
    while (!store->closing && (retry_seconds || !store->has_work) &&
           pthread_cond_clockwait(&store->changed, &store->lock, CLOCK_MONOTONIC, &deadline) == 0)
        continue;
    apply_expiry(store);
    store->has_work = false;
    bool closing = store->closing;
    unlock_store(store);
    return closing;
}

static void *run_writer(void *user) {
    record_store *store = user;
    int retry_seconds = 0;
    for (bool closing = false; !closing;) {
        closing = wait_for_work(store, retry_seconds);
        qw_error error;
        if (update_files(store, &error)) {
            if (retry_seconds)
                log_info("%s is up to date again", store->folder);
            retry_seconds = 0;
            continue;
        }
        if (closing || !retry_seconds)
            log_warning("%s; %s", error.message,
                        closing ? "the state folder is not up to date" : "this will be tried again");
        retry_seconds = retry_seconds ? 2 * retry_seconds : FIRST_RETRY_SECONDS;
        if (retry_seconds > LONGEST_RETRY_SECONDS)
            retry_seconds = LONGEST_RETRY_SECONDS;
    }
    return NULL;
}

// Erasing. The callers of the static functions hold files_lock.

// Each file goes before its record, so what cannot be removed is still there to be seen and erased again.
static bool erase_chosen(record_store *store, record_filter *is_chosen, const void *user, qw_error *error) {
    buffer keys = {0};
    lock_store(store);
    for (record *entry = NULL; (entry = record_table_next(&store->table, entry));)
        if (!entry->label.is_part && (!is_chosen || is_chosen(entry->label.key, bytes_of(entry), user)))
            buffer_append(&keys, entry->label.key, RECORD_KEY_SIZE);
    unlock_store(store);
    bool erased = true;
    for (size_t at = 0; at < keys.length; at += RECORD_KEY_SIZE) {
        if (store->folder && !record_file_remove(store->folder, keys.data + at, error)) {
            erased = false;
            continue;
        }
        lock_store(store);
        record *entry = record_table_find(&store->table, keys.data + at);
        if (entry)
            record_table_drop(&store->table, entry);
        unlock_store(store);
    }
    buffer_free(&keys);
    return erased;
}

// What is left now is held by running requests, or came in meanwhile. It goes on in memory.
static bool erase_remaining_files(record_store *store, qw_error *error) {
    lock_store(store);
    for (record *entry = NULL; (entry = record_table_next(&store->table, entry));) {
        entry->memory_only = true;
        entry->has_file = false;
    }
    unlock_store(store);
    return record_files_erase_folder(store->folder, error);
}

bool record_store_erase(record_store *store, record_filter *is_chosen, const void *user, qw_error *error) {
    pthread_mutex_lock(&store->files_lock);
    bool erased = erase_chosen(store, is_chosen, user, error);
    if (erased && store->folder)
        erased = remove_dropped_files(store, error) &&
                 (is_chosen ? folder_sync(store->folder, error) : erase_remaining_files(store, error));
    pthread_mutex_unlock(&store->files_lock);
    return erased;
}

// Export and import. An export is the fingerprint, then records as they lie in memory, each scope's in the
// order of their use.

static void export_record(const record *entry, buffer *out) {
    buffer_append(out, entry, sizeof *entry + entry->length);
}

void record_store_export(record_store *store, buffer *out) {
    buffer_append(out, &store->options.fingerprint, sizeof store->options.fingerprint);
    lock_store(store);
    for (const record *entry = NULL; (entry = record_table_next(&store->table, entry));)
        if (entry->label.is_part && !entry->is_skipped)
            export_record(entry, out);
    for (int i = 0; i < store->table.scope_count; i++)
        for (const record *entry = store->table.scopes[i]->oldest; entry; entry = entry->newer)
            export_record(entry, out);
    unlock_store(store);
}

// A record that had a file has just been loaded from it, unless it was erased between the two processes.
static void import_record(record_store *store, const record *head, span bytes) {
    record *loaded = record_table_find(&store->table, head->label.key);
    if (loaded && (head->has_file || loaded->label.is_part)) {
        record_table_mark_used(loaded);
    } else if (!head->has_file || !store->folder) {
        record *entry = record_make(&head->label, bytes);
        entry->memory_only = head->memory_only || !store->folder;
        record_table_add(&store->table, entry);
        record_table_link(&store->table, entry);
        want_file(store, entry);
    }
}

void record_store_import(record_store *store, const buffer *exported) {
    size_t at = sizeof store->options.fingerprint;
    if (exported->length < at || memcmp(exported->data, &store->options.fingerprint, at) != 0)
        return;
    lock_store(store);
    for (record head; at < exported->length; at += sizeof head + head.length) {
        memcpy(&head, exported->data + at, sizeof head);
        import_record(store, &head, (span){exported->data + at + sizeof head, head.length});
    }
    link_records(store);
    unlock_store(store);
}

// Opening and closing

typedef struct {
    record_store *store;
    record **entries;
    int count, foreign_count;
    bool any_unreadable;
} loaded_files;

static void take_file(void *user, record_file_state state, const record_label *label, span bytes) {
    loaded_files *loaded = user;
    if (state == RECORD_FILE_DAMAGED) {
        buffer_append(&loaded->store->table.dropped, label->key, RECORD_KEY_SIZE);
        return;
    }
    bool is_whole = state == RECORD_FILE_WHOLE;
    bool is_usable = is_whole && label->fingerprint == loaded->store->options.fingerprint;
    record *entry = record_make(label, is_usable ? bytes : (span){"", 0});
    entry->cost = record_file_cost(bytes.length);
    entry->has_file = true;
    entry->is_skipped = !is_usable;
    loaded->foreign_count += is_whole && !is_usable;
    loaded->any_unreadable |= !is_whole;
    loaded->entries = reallocate(loaded->entries, (size_t)loaded->count + 1, sizeof(record *));
    loaded->entries[loaded->count++] = entry;
}

static int oldest_first(const void *left, const void *right) {
    int64_t a = (*(record *const *)left)->label.date, b = (*(record *const *)right)->label.date;
    return (a > b) - (a < b);
}

static void load_folder(record_store *store) {
    loaded_files loaded = {.store = store, .entries = allocate(1, sizeof(record *))};
    qw_error error;
    if (!record_files_load(store->folder, take_file, &loaded, &error))
        log_warning("%s", error.message);
    if (loaded.foreign_count)
        log_warning("skipping %d files in %s: they are from another model", loaded.foreign_count,
                    store->folder);
    qsort(loaded.entries, (size_t)loaded.count, sizeof(record *), oldest_first);
    for (int i = 0; i < loaded.count; i++)
        record_table_add(&store->table, loaded.entries[i]);
    for (int i = 0; i < loaded.count; i++)
        record_table_link(&store->table, loaded.entries[i]);
    // A part that seems unneeded may be the parent of a file that could not be read, so it stays for this
    // run.
    for (int i = 0; loaded.any_unreadable && i < loaded.count; i++)
        if (loaded.entries[i]->label.is_part && !loaded.entries[i]->references)
            loaded.entries[i]->references = 1;
    free(loaded.entries);
    link_records(store);
    apply_expiry(store);
    record_table_trim(&store->table, store->options.max_bytes);
}

record_store *record_store_open(const record_store_options *options) {
    record_store *store = allocate(1, sizeof *store);
    store->options = *options;
    pthread_mutex_init(&store->files_lock, NULL);
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->changed, NULL);
    buffer folder = {0};
    if (options->state_folder)
        buffer_printf(&folder, "%s/%s", options->state_folder, options->name);
    store->folder = folder.data;
    expiry_open(&store->clock, store->folder, (int64_t)STORED_DAYS * DAY_SECONDS);
    if (!store->folder)
        return store;
    load_folder(store);
    if (pthread_create(&store->writer, NULL, run_writer, store) != 0)
        abort(); // as when memory runs out
    return store;
}

void record_store_close(record_store *store) {
    if (!store)
        return;
    if (store->folder) {
        lock_store(store);
        store->closing = true;
        wake_writer(store);
        unlock_store(store);
        pthread_join(store->writer, NULL);
    }
    record_table_free(&store->table);
    expiry_close(&store->clock);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    pthread_mutex_destroy(&store->files_lock);
    buffer_free(&store->unwritten);
    free(store->folder);
    free(store);
}
