// The files of the state folder: each one checksummed, named by its checksum, and written in the background.
// One thread calls these; the writing thread is internal.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { CACHE_FILE_HEADER_BYTES = 40 };

typedef enum { FILE_OF_BLOCK, FILE_OF_PREFIX } cache_file_kind;

// On disk: IDENTITY-NAME.state or IDENTITY-NAME.prefix.
typedef struct {
    uint64_t identity; // of the model, the state's format and the files' version
    uint64_t name;     // XXH3 of the payload
    cache_file_kind kind;
    uint64_t bytes;  // of the payload
    double modified; // only from cache_files_list
} cache_file;

typedef struct cache_files cache_files;

// Makes the folder, and locks it against other processes. `format` says all that the bytes depend on.
cache_files *cache_files_open(const char *folder, const char *format, qw_error *error);
void cache_files_close(cache_files *self); // finishes what is queued
uint64_t cache_files_identity(const cache_files *self);
cache_file cache_files_describe(const cache_files *self, cache_file_kind kind, const void *payload,
                                size_t bytes);

// All that look like ours, whatever their identity, oldest first. Removes unfinished ones. The caller frees
// it.
cache_file *cache_files_list(cache_files *self, int *count);
// Waits for the queue, then reads payload[file->bytes] and checks it.
bool cache_files_read(cache_files *self, const cache_file *file, void *payload, qw_error *error);

// These three are queued, and done in order.
void cache_files_write(cache_files *self, const cache_file *file, void *payload); // frees the payload
void cache_files_remove(cache_files *self, const cache_file *file);
void cache_files_touch(cache_files *self, const cache_file *file);

void cache_files_flush(cache_files *self); // waits until the queue is empty
// False if so much is queued, even after a short wait, that no more should be.
bool cache_files_have_room(cache_files *self);
// Hands out, once each, the files that could not be written.
bool cache_files_take_failure(cache_files *self, cache_file *failed, int *cause);
