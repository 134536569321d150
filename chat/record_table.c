#include "chat/record_table.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"

enum { LONGEST_KEY_WITHOUT_SCOPE = 32 };

record *record_make(const record_label *label, span bytes) {
    record *entry = allocate(1, sizeof *entry + bytes.length);
    entry->label = *label;
    entry->cost = record_file_cost(bytes.length);
    entry->length = bytes.length;
    memcpy(entry->bytes, bytes.text, bytes.length);
    return entry;
}

static size_t bucket_of(const char *key) {
    return XXH3_64bits(key, strlen(key)) % RECORD_BUCKETS;
}

record *record_table_find(const record_table *table, const char *key) {
    record *entry = table->buckets[bucket_of(key)];
    while (entry && strcmp(entry->label.key, key) != 0)
        entry = entry->next_in_bucket;
    return entry;
}

record *record_table_next(const record_table *table, const record *entry) {
    if (entry && entry->next_in_bucket)
        return entry->next_in_bucket;
    for (size_t bucket = entry ? bucket_of(entry->label.key) + 1 : 0; bucket < RECORD_BUCKETS; bucket++)
        if (table->buckets[bucket])
            return table->buckets[bucket];
    return NULL;
}

static record_group *group_of_scope(record_table *table, const char *key) {
    char digits[17] = {0};
    if (strlen(key) > LONGEST_KEY_WITHOUT_SCOPE)
        memcpy(digits, key, sizeof digits - 1);
    uint64_t scope = strtoull(digits, NULL, 16);
    for (int i = 0; i < table->scope_count; i++)
        if (table->scopes[i]->scope == scope)
            return table->scopes[i];
    record_group *group = allocate(1, sizeof *group);
    group->scope = scope;
    table->scopes = reallocate(table->scopes, (size_t)table->scope_count + 1, sizeof(record_group *));
    return table->scopes[table->scope_count++] = group;
}

static void unlist(record *entry) {
    *(entry->older ? &entry->older->newer : &entry->group->oldest) = entry->newer;
    *(entry->newer ? &entry->newer->older : &entry->group->newest) = entry->older;
}

static void list_as_newest(record *entry) {
    record_group *group = entry->group;
    entry->older = group->newest;
    entry->newer = NULL;
    *(group->newest ? &group->newest->newer : &group->oldest) = entry;
    group->newest = entry;
}

void record_table_mark_used(record *entry) {
    if (entry->label.is_part)
        return;
    unlist(entry);
    list_as_newest(entry);
}

static void count_bytes(record_table *table, const record *entry, int64_t change) {
    entry->group->bytes += change;
    if (!entry->is_skipped)
        table->bytes += change;
}

void record_table_add(record_table *table, record *entry) {
    record *replaced = record_table_find(table, entry->label.key);
    if (replaced)
        record_table_drop(table, replaced);
    record **bucket = &table->buckets[bucket_of(entry->label.key)];
    entry->next_in_bucket = *bucket;
    *bucket = entry;
    entry->group = entry->is_skipped ? &table->skipped : group_of_scope(table, entry->label.key);
    count_bytes(table, entry, entry->cost);
    if (!entry->label.is_part)
        list_as_newest(entry);
}

// Comparing chain_bytes rules out a cycle, whatever the files say.
void record_table_link(record_table *table, record *entry) {
    record *parent = entry->parent ? NULL : record_table_find(table, entry->label.parent);
    if (parent && parent->label.is_part && parent->label.chain_bytes < entry->label.chain_bytes) {
        entry->parent = parent;
        parent->references++;
    }
}

void record_table_drop(record_table *table, record *entry) {
    while (entry) {
        record **link = &table->buckets[bucket_of(entry->label.key)], *parent = entry->parent;
        while (*link != entry)
            link = &(*link)->next_in_bucket;
        *link = entry->next_in_bucket;
        if (!entry->label.is_part)
            unlist(entry);
        count_bytes(table, entry, -entry->cost);
        if (!entry->memory_only)
            buffer_append(&table->dropped, entry->label.key, RECORD_KEY_SIZE);
        free(entry);
        entry = parent && --parent->references == 0 ? parent : NULL;
    }
}

void record_table_release(record_table *table, record *part) {
    if (--part->references == 0)
        record_table_drop(table, part);
}

static void evict_oldest(record_table *table, record_group *group) {
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): dropping a listed record moves `oldest` on
    record_table_drop(table, group->oldest);
}

void record_table_trim(record_table *table, int64_t max_bytes) {
    while (table->skipped.bytes > max_bytes && table->skipped.oldest)
        evict_oldest(table, &table->skipped);
    while (table->bytes > max_bytes) {
        record_group *heaviest = table->scopes[0];
        for (int i = 1; i < table->scope_count; i++)
            if (table->scopes[i]->bytes > heaviest->bytes)
                heaviest = table->scopes[i];
        if (!heaviest->oldest)
            return; // all that it has left is held by running requests, and goes when they end
        evict_oldest(table, heaviest);
    }
}

void record_table_free(record_table *table) {
    for (record *entry = record_table_next(table, NULL), *next; entry; entry = next) {
        next = record_table_next(table, entry);
        free(entry);
    }
    for (int i = 0; i < table->scope_count; i++)
        free(table->scopes[i]);
    free(table->scopes);
    buffer_free(&table->dropped);
}
