// The files of the prefix cache, and the thread that reads and writes them.
//
// A *block file* holds one KV page or one slot of recurrent state. A *prefix file* holds the tokens of a
// saved prefix and the names of its blocks. Each has a checksum, appears by rename, and never changes
// afterwards. Work is queued and done in order, so a file can be read or removed as soon as its write is
// queued. Any thread may call these functions.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

#define CACHE_FILES_FOLDER "prefixes" // inside the state folder

enum { CACHE_FILE_HEADER_BYTES = 40 };

typedef enum { CACHE_FILE_BLOCK, CACHE_FILE_PREFIX } cache_file_kind;

// On disk: IDENTITY-NAME.v2.state or IDENTITY-NAME.v2.prefix.
typedef struct {
    uint64_t identity; // a hash of all that the bytes depend on, such as the model and the KV format
    uint64_t name;     // random, and never 0
    cache_file_kind kind;
    uint64_t bytes; // of the payload
    int64_t date;   // of its last use, in Unix seconds; on disk it is the modification time
} cache_file;

typedef struct cache_files cache_files;

// Makes the folder and locks it against other processes. Removes unfinished files, and those of the first
// format, which do not say whose text they hold.
cache_files *cache_files_open(const char *folder, qw_error *error);
void cache_files_close(cache_files *self); // finishes what is queued
// Removes every file from a folder that no process has open. A folder that does not exist is fine.
bool cache_files_erase_folder(const char *folder, qw_error *error);

cache_file *cache_files_list(cache_files *self, int *count); // oldest first; the caller frees it
uint64_t cache_files_new_name(void);

void cache_files_write(cache_files *self, const cache_file *file, void *payload); // frees the payload
void cache_files_set_date(cache_files *self, const cache_file *file);
void cache_files_remove(cache_files *self, const cache_file *file);
// Hands out, once each, the files that could not be written, with the errno.
bool cache_files_take_failure(cache_files *self, cache_file *failed, int *cause);
// False if so much waits to be written, even a millisecond later, that no more should be queued.
bool cache_files_have_room(cache_files *self);

void cache_files_flush(cache_files *self); // waits for all that has been queued so far
// Also waits until the disk has the removals. Fails if a file that was to be removed is still there.
bool cache_files_confirm_removals(cache_files *self, qw_error *error);

// A queued read. Whoever starts one ends it, with cache_files_finish_read or cache_files_cancel_read.
typedef struct cache_file_job cache_file_job;

cache_file_job *cache_files_start_read(cache_files *self, const cache_file *file);
bool cache_files_read_is_done(cache_files *self, const cache_file_job *read, int wait_milliseconds);
// Waits if need be. Returns the payload, which the caller frees, or NULL if the file is missing or damaged.
void *cache_files_finish_read(cache_files *self, cache_file_job *read, qw_error *error);
void cache_files_cancel_read(cache_files *self, cache_file_job *read);
