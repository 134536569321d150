// A record store keeps runs of bytes by key, bounded in size and age. It holds stored responses, and the
// history of replies. All records are in memory. With a state folder, a thread of the store keeps a file for
// each.
//
// A record may have a *parent*, so that a conversation is stored one turn at a time. A parent is a *part*: it
// has no age and is never evicted by itself, but goes with the last record that has it as an ancestor.
//
// When the store is full, the scope that holds the most loses its least recently used record.
// Any thread may use a store. Only erasing and closing wait for the disk.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "chat/span.h"

// Keys are shorter than this, and hold only 0-9 and a-f. One of more than 32 digits starts with the 16 of its
// scope, which stands for an API key. The others share scope 0.
enum { RECORD_KEY_SIZE = 64 };

typedef struct record_store record_store;

typedef struct {
    const char *name; // of its folder inside the state folder
    int64_t max_bytes;
    const char *state_folder; // may be NULL
    uint64_t fingerprint;     // of the model
} record_store_options;

// Damaged files are removed with a warning. Those of another model, or that cannot be read, are skipped with
// one. They stay until they expire (base/expiry.h), up to another `max_bytes` of them.
record_store *record_store_open(const record_store_options *options);
void record_store_close(record_store *store); // waits for its files to be written

typedef struct {
    const char *key;
    span bytes;
    const char *parent; // the key of a part that the caller holds, or of the one before it in the same call
    bool is_part;
    bool memory_only; // it gets no file, and nor does any record that descends from it
} new_record;

// Adds all of `records[count]`, or none if with their ancestors they are larger than the whole store.
// Each replaces any record with its key, which must not be a part. A file that cannot be written is tried
// again.
bool record_store_put(record_store *store, const new_record *records, int count);
bool record_store_get(record_store *store, const char *key, buffer *out); // appends

// Keeps a record's ancestors from going until record_store_release is given the last one's key. Appends their
// keys, RECORD_KEY_SIZE bytes each, oldest first. False, with nothing held, if it or any of them is missing.
bool record_store_hold_ancestors(record_store *store, const char *key, buffer *keys);
void record_store_release(record_store *store, const char *parent);

// Picks records to erase. `bytes` is empty for a file that was skipped.
typedef bool record_filter(const char *key, span bytes, const void *user);

// Erases the records that `is_chosen` picks, and the parts that only they needed; with NULL, everything.
// It returns when their files are gone. A record whose file cannot be removed stays, and is an error.
bool record_store_erase(record_store *store, record_filter *is_chosen, const void *user, qw_error *error);

// For the process image that replaces this one (server/handover.h): the bytes suit only the same program.
// Importing takes nothing from another model's store, and a record that was memory-only stays so.
void record_store_export(record_store *store, buffer *out); // appends
void record_store_import(record_store *store, const buffer *exported);
