// The files of a record store (records.h): one for each record, named by its key.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "chat/records.h"
#include "chat/span.h"

// All that a file says about its record, besides the bytes.
typedef struct {
    char key[RECORD_KEY_SIZE];
    char parent[RECORD_KEY_SIZE]; // its key, or empty
    uint64_t fingerprint;         // of the model
    int64_t date;                 // Unix seconds
    int64_t chain_bytes;          // what it and all its ancestors cost; always more than its parent's
    bool is_part;
} record_label;

int64_t record_file_cost(size_t length); // of a record of that length, in whole disk blocks

buffer record_file_encode(const record_label *label, span bytes); // the caller frees it
bool record_file_write(const char *folder, const char *key, const buffer *encoded, qw_error *error);
bool record_file_remove(const char *folder, const char *key, qw_error *error); // a missing one is fine

typedef enum {
    RECORD_FILE_WHOLE,
    RECORD_FILE_DAMAGED,
    RECORD_FILE_UNREADABLE, // for now, or by this version; its label has only the key and the file's date
} record_file_state;

typedef void record_file_visitor(void *user, record_file_state state, const record_label *label, span bytes);

// Makes the folder, removes what a crash left half written, and visits every file. Warns of those not whole.
bool record_files_load(const char *folder, record_file_visitor *visit, void *user, qw_error *error);
bool record_files_erase_folder(const char *folder, qw_error *error); // one that does not exist is fine
