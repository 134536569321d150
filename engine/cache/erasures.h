// Remembers which owners were erased from the state folder, and when. Their text may still be in memory, in a
// snapshot or a running session, and must not reach the disk from there.
#pragma once

#include "engine.h"

enum { REMEMBERED_ERASURES = 1024 };

// Times are by clock_seconds. A zeroed log is empty.
typedef struct {
    struct {
        uint64_t owner;
        double at;
    } latest[REMEMBERED_ERASURES]; // a ring; an entry that is overwritten counts as an erasure of every owner
    int next;
    double all_erased_at;
} erasure_log;

void erasure_log_add(erasure_log *self, uint64_t owner);
// Whether one of its owners has been erased since it was asked for.
bool erasure_log_bars(const erasure_log *self, const qw_retention *retention);
bool retention_has_owner(const qw_retention *retention, uint64_t owner); // all have QW_EVERY_OWNER
