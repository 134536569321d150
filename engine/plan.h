// The memory plan: the context, and the budget that slots, pages and rings share.
#pragma once

#include "device/device.h"
#include "engine/backend.h"

enum { GIB = 1 << 30 };

#define PLAN_NO_ROOM_FOR_TOWER                                                                               \
    "memory is too short for the vision tower; `--ctx 32K --chunk 2048` takes it anyway"

typedef struct {
    qw_memory_plan summary;
    backend_options backend; // without on_load
    backend_memory sizes;
    uint64_t state_bytes;       // the budget: one full context, and what other sessions and snapshots share
    int slot_limit, page_limit; // these bound a small model, whose budget would hold any number
    bool shares_host_memory;
    bool lacks_room_for_tower, lacks_room_for_mtp;
    uint64_t low_memory; // with less than this available, the desktop is about to feel it
} memory_plan;

// Checks the options against the model. `gpu` is NULL to plan for this machine's own memory.
bool plan_memory(const qw_options *options, const model *weights, bool on_reference, const device_info *gpu,
                 memory_plan *plan, qw_error *error);

// Whether the weights still fit, when the device is loaded again.
bool plan_still_fits(const memory_plan *plan, qw_error *error);

// The pages of a session that has grown to `positions`.
static inline int pages_for_session(int positions) {
    return (positions + MAX_DRAFT_DEPTH + PAGE_POSITIONS - 1) / PAGE_POSITIONS;
}
