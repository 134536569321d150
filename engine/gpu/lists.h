// Runs command lists, and keeps those that steps replay.
#pragma once

#include "engine/gpu/gpu.h"

bool lists_submit(gpu_backend *gpu, device_list *list, qw_error *error);
// Waits for all that was submitted.
bool lists_wait(gpu_backend *gpu, qw_error *error);

// The list that is kept under this key, or NULL.
device_list *lists_find(gpu_backend *gpu, list_key key);
// Keeps it, in place of the one that has gone unused for longest.
void lists_keep(gpu_backend *gpu, list_key key, device_list *list);
// Frees every list that is recorded ahead, since something that they name is about to change.
bool lists_forget(gpu_backend *gpu, qw_error *error);
