// A fake of everything below the engine: the model, the device, the backends and the system's memory.
// Its "model" is a hash. Logits depend on the slot and on every position in the pages, so any state that the
// engine loses, mixes up or overwrites changes the reply. A call that breaks backend.h's rules aborts.
#pragma once

#include "engine/backend.h"

enum {
    FAKE_VOCABULARY = 96,
    FAKE_TOKENS = 80,
    FAKE_HIDDEN = 4,
    FAKE_SLOT_BYTES = 16,
    FAKE_RING_BYTES = 8,
    FAKE_PAGE_BYTES = PAGE_POSITIONS
};

typedef struct {
    // Set by tests.
    uint64_t fingerprint, tower_fingerprint, weight_bytes, available_bytes;
    uint64_t mtp_bytes;  // of weights
    uint64_t page_bytes; // at least FAKE_PAGE_BYTES
    bool has_mtp, has_tower, has_level_zero, has_opencl;
    bool tower_fails_check;
    bool feels_chunks;                 // as on a GPU, the bits depend on where chunks were cut
    int32_t (*favoured)(int position); // gets a large logit there
    int32_t (*mtp_guess)(int position);
    int fail_after; // this many more backend calls, then one fails; 0 is never
    qw_error_kind failure;
    int submission_microseconds, step_microseconds;
    int most_pages; // resize refuses more; 0 is no limit
    int most_rings; // and resize_rings likewise
    int nan_at;     // the length at which the logits are NaN; 0 is never

    // Read by tests.
    int open_backends, opened_references, rows_prefilled, steps, resizes;
    int chunk_rows[64], chunk_count;
    int picture_submissions;
    int32_t rope[1024][3]; // of the latest row at each index
} fake_world;

extern fake_world fake;
