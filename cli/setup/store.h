// The folder in which setup stores a model of either format: whose it is, its room, and its lock.
#pragma once

#include "base/json_file.h"
#include "model/model.h"

bool store_holds_model(const char *folder);
bool store_check_disk(const char *folder, int64_t needed, qw_error *error);

// Where the folder's files come from, as store_claim wrote it, or NULL. The caller deletes it.
cJSON *store_read_origin(const char *folder);
// Fails if the folder holds a model from elsewhere. `source` is a repository with its `commit`, and for a
// GGUF its `quant`, or a path with neither.
bool store_claim(const char *folder, const char *source, const char *commit, const char *quant,
                 qw_error *error);
// After a refusal, frees the folder for another export. A folder that has weights is left as it is.
void store_take_back_layout(const char *folder);

int64_t store_file_bytes(const char *folder, const char *name); // 0 if it is not there
bool store_copy(const char *from_folder, const char *from_name, const char *to_folder, const char *to_name,
                qw_error *error);

// Takes the model over. NULL stands for one that did not open, and `error` then says why.
bool store_check_runs(model *opened, const char *folder, qw_error *error);
// Before a download, says so if the model will not fit, and which file would. `layout` may be NULL.
void store_warn_of_memory(const model *layout, const char *folder);

bool store_is_locked(const char *folder);
// Verifies the folder's lock, or makes one.
bool store_check_lock(const char *folder, bool record, qw_error *error);
