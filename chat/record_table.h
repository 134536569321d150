// The records of a store (records.h) as they lie in memory: found by key, linked to their parents, and listed
// by scope in the order of use. It knows nothing of files or threads.
#pragma once

#include "chat/record_files.h"

typedef struct record record;

// One scope's records, or those of the files that were skipped.
typedef struct {
    uint64_t scope;
    int64_t bytes;           // parts included
    record *oldest, *newest; // by use; parts are not listed
} record_group;

struct record {
    record_label label;
    int64_t cost;
    bool memory_only;
    bool has_file;   // and it is up to date
    bool is_skipped; // it only stands for its file, and has no bytes

    record *parent; // NULL if it has none, or that was lost
    int references; // to a part: its children and holders
    record_group *group;
    record *next_in_bucket, *older, *newer;

    size_t length;
    char bytes[];
};

enum { RECORD_BUCKETS = 1 << 14 };

// A zeroed table is empty.
typedef struct {
    record *buckets[RECORD_BUCKETS];
    record_group **scopes, skipped;
    int scope_count;
    int64_t bytes;  // of all but the skipped
    buffer dropped; // keys, RECORD_KEY_SIZE bytes each, of dropped records that may have a file
} record_table;

record *record_make(const record_label *label, span bytes);

record *record_table_find(const record_table *table, const char *key);
// Every record once, in no order: pass NULL for the first. Nothing may be dropped meanwhile.
record *record_table_next(const record_table *table, const record *entry);

void record_table_add(record_table *table, record *entry);  // takes it over, in place of one with its key
void record_table_link(record_table *table, record *entry); // to its parent, if that is there
void record_table_mark_used(record *entry);
void record_table_drop(record_table *table, record *entry);   // and the parts that only it needed
void record_table_release(record_table *table, record *part); // gives up one reference
// Evicts until the scopes together, and the skipped files by themselves, hold no more than `max_bytes`.
void record_table_trim(record_table *table, int64_t max_bytes);
void record_table_free(record_table *table);
