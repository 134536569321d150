// Small records by key, bounded in bytes and age. Any thread may use a store, and none waits for the disk.
// All records are in memory. With a state folder, a thread of the store keeps one file for each.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

enum { RECORD_KEY_SIZE = 64 }; // keys are shorter, and hold only 0-9 and a-f

typedef struct record_store record_store;

typedef struct {
    const char *name; // of its folder inside the state folder
    uint32_t version; // of what the records hold
    int64_t max_bytes, max_age_seconds;
    const char *state_folder; // may be NULL
    uint64_t fingerprint;     // of the model
} record_store_options;

// Damaged files are removed with a warning. Those of another version or model are skipped with one, and are
// left in place until they expire, up to another `max_bytes` of them.
record_store *record_store_open(const record_store_options *options);
void record_store_close(record_store *store); // waits for its files to be written

// The least recently used records make room. One that is larger than the whole store is not kept.
void record_store_put(record_store *store, const char *key, const void *bytes, size_t length);
bool record_store_get(record_store *store, const char *key, buffer *out); // appends
bool record_store_delete(record_store *store, const char *key);

// For the process image that replaces this one (server/handover.h): the bytes suit only the same program.
// Importing takes nothing from another model's store, and gives no file to a record that had none.
void record_store_export(record_store *store, buffer *out); // appends
void record_store_import(record_store *store, const buffer *exported);
