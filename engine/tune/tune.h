// Finds the fastest tuning that gives right results on a device, one knob at a time, and remembers it.
#pragma once

#include "engine/tune/timing.h"

typedef struct {
    const char *knob;
    int value;
    double gain;         // the shares of prefill's time and of decode's that it saves, added
    const char *dropped; // why it cannot be used, or NULL
    bool is_kept;
} tune_trial;

typedef struct {
    bool is_quick;  // try only the neighbours of each value, and only once
    double seconds; // no variant is begun after this
    void (*on_trial)(void *user, const tune_trial *trial); // optional
    void *user;
} tune_request;

typedef struct {
    token_seconds before, after;
    bool ran_out_of_time, on_battery;
} tune_outcome;

// Starts from *tuning, and leaves there and in the cache one that has passed the self-check.
bool tune_search(const check_subject *subject, const tune_request *request, gpu_tuning *tuning,
                 tune_outcome *outcome, qw_error *error);

// The defaults, then what the cache holds, then options->tuning. With `may_tune` and no options->tuning, a
// quick tune comes first if the cache has none, or one made on battery and the machine is now plugged in.
bool tuning_to_start_with(const check_subject *subject, bool may_tune, gpu_tuning *tuning, qw_error *error);
