// Which hub to ask and as whom, from the variables and the saved login that huggingface_hub reads.
#pragma once

#include "base/error.h"

typedef struct {
    char endpoint[1024]; // without a slash at its end
    char token[1024];    // or empty
    int stall_seconds;
} hub_settings;

// Fails also if HF_HUB_OFFLINE forbids downloads.
bool hub_settings_read(hub_settings *settings, qw_error *error);
