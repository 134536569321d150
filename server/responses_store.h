// Responses kept for previous_response_id, item_reference and GET. Any thread may use the store.
#pragma once

#include <stdint.h>

#include "chat/records.h"

#define RESPONSES_FOLDER "responses" // inside the state folder

typedef struct {
    const char *state_folder; // where responses outlive the process; may be NULL
    uint64_t fingerprint;     // of the model; files of another are skipped
    // Optional. Erases the saved prefixes of a response that is deleted, as qw_engine_forget does.
    bool (*forget_prefixes)(void *user, uint64_t owner, qw_error *error);
    void *user;
} response_store_options;

typedef struct {
    record_store *records;
    response_store_options options;
} response_store;

response_store *response_store_open(const response_store_options *options);
void response_store_close(response_store *store); // waits for its files to be written
