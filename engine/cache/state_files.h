// The files of the state folder: each one checksummed, named by its checksum, and written in the background.
// One thread calls these; the writing thread is internal.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { STATE_FILE_HEADER_BYTES = 40 };

typedef enum { FILE_OF_PIECE, FILE_OF_PREFIX } state_file_kind;

// On disk: IDENTITY-NAME.state or IDENTITY-NAME.prefix.
typedef struct {
    uint64_t identity; // of the model, the state's format and the files' version
    uint64_t name;     // XXH3 of the payload
    state_file_kind kind;
    uint64_t bytes;  // of the payload
    double modified; // only from state_files_list
} state_file;

typedef struct state_files state_files;

// Makes the folder, and locks it against other processes. `format` says all that the bytes depend on.
state_files *state_files_open(const char *folder, const char *format, qw_error *error);
void state_files_close(state_files *self); // finishes what is queued
uint64_t state_files_identity(const state_files *self);
state_file state_files_describe(const state_files *self, state_file_kind kind, const void *payload,
                                size_t bytes);

// All that look like ours, whatever their identity, oldest first. Removes unfinished ones. The caller frees
// it.
state_file *state_files_list(state_files *self, int *count);
// Waits for the queue, then reads payload[file->bytes] and checks it.
bool state_files_read(state_files *self, const state_file *file, void *payload, qw_error *error);

// These three are queued, and done in order.
void state_files_write(state_files *self, const state_file *file, void *payload); // frees the payload
void state_files_remove(state_files *self, const state_file *file);
void state_files_touch(state_files *self, const state_file *file);

void state_files_flush(state_files *self); // waits until the queue is empty
// False if so much is queued, even after a short wait, that no more should be.
bool state_files_have_room(state_files *self);
// Hands out, once each, the files that could not be written.
bool state_files_take_failure(state_files *self, state_file *failed, int *cause);
