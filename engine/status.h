// Whether the engine works, and the figures that other threads may read.
#pragma once

#include "engine/internal.h"

// These two bracket each public call that may use the device.
bool engine_enter(qw_engine *engine, qw_error *error); // false once the engine is broken
void engine_leave(qw_engine *engine);
void engine_publish(qw_engine *engine);

// A sign of progress inside a long call.
static inline void engine_beat(qw_engine *engine) {
    atomic_store_explicit(&engine->last_progress, clock_seconds(), memory_order_relaxed);
}

// Every error from the backend must pass through this. A lost or hung device breaks the engine for good, as
// the driver gives one process no second queue. True if the error was of that kind.
bool engine_breaks(qw_engine *engine, const qw_error *error);
