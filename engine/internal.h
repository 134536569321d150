// What the engine's own files share. All of it belongs to the thread that is calling engine.h, but for the
// members that say otherwise.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "device/device.h"
#include "engine.h"
#include "engine/adjustments.h"
#include "engine/cache/prefix_cache.h"
#include "engine/drafting.h"
#include "engine/plan.h"

struct qw_engine {
    qw_options options; // but for `tuning`, its strings last only while the engine opens
    char *tuning;
    qw_engine_info info;
    char *device_name;
    model *weights;
    memory_plan plan;
    qw_device placed_on; // never QW_DEVICE_AUTO once open: a reload does not fall back to the CPU
    device *gpu;         // NULL for the reference, and while unloaded
    state_pool pool;     // holds the backend
    prefix_cache cache;
    qw_session *sessions;
    draft_policy drafting;
    adjustments adjusted; // of the session that is generating
    float *logits;        // [LOGIT_ROWS][vocabulary], once wanted
    qw_error breakdown;   // QW_OK until the device is beyond help
    double memory_checked, seconds_asleep;
    uint64_t loads;
    int failed_loads; // in a row

    _Atomic double last_progress; // 0 while idle; any thread reads it
    pthread_mutex_t published_lock;
    qw_engine_stats published;
};

enum { LOGIT_ROWS = 32 };

struct qw_session {
    qw_engine *engine;
    qw_session *next;
    int positions;

    // The last token is always held back: `state` has read at most the count - 1 before it.
    int32_t *tokens; // [positions]
    int count, prompt_count;
    uint64_t scope;
    bool uses_cache;
    qw_retention retention; // a copy of the prompt's
    prefix_load *load;      // while a saved prefix comes in from disk
    held_state state;
    int32_t *page_table; // [state.page_count], for the backend

    bool is_syncing;                          // the prompt has not been read to its end
    bool is_placed;                           // the cache has been searched for these tokens
    int snapshot_points[MAX_CHUNK_SNAPSHOTS]; // still to be reached
    int snapshot_point_count, last_snapshot;
    int logits_reported, trace_reported; // positions below these

    drafter drafts;
    void (*on_trace)(void *user, const qw_trace *trace);
    void *trace_user;
    qw_timings timings;
};

static inline void engine_beat(qw_engine *engine) {
    atomic_store_explicit(&engine->last_progress, clock_seconds(), memory_order_relaxed);
}

// engine.c: brackets each public call that may use the device.
bool engine_enter(qw_engine *engine, qw_error *error); // false once the engine is broken
void engine_leave(qw_engine *engine);
void engine_publish(qw_engine *engine);
bool engine_relieve_memory(qw_engine *engine, qw_error *error);

// engine/loading.c
bool engine_place(qw_engine *engine, qw_error *error); // chooses the device, plans, and loads
bool engine_load(qw_engine *engine, qw_error *error);  // if it is not loaded
void engine_close_device(qw_engine *engine);
bool engine_probe_after_sleep(qw_engine *engine, qw_error *error);
// Every error from the backend must pass through this. A lost or hung device breaks the engine for good, as
// the driver gives one process no second queue. True if the error was of that kind.
bool engine_breaks(qw_engine *engine, const qw_error *error);

// engine/session.c
void session_drop_state(qw_session *session);
void session_snapshot(qw_session *session, const held_state *state, snapshot_place place);
bool session_may_grow(const qw_session *session, int positions);
qw_status session_reserve(qw_session *session, int positions, qw_error *error); // QW_PAUSED: it must wait
sequence session_sequence(const qw_session *session);
void session_fail(qw_session *session, qw_error *error); // drops what a failed call leaves in doubt
float *engine_logits(qw_engine *engine);

// engine/trace.c: both accept a session that is not traced.
forward_trace *trace_open(const qw_session *session, int rows);
void trace_close(qw_session *session, forward_trace *trace, int rows, bool succeeded);

// engine/prefill.c: reads all but the last token. `prompt` and `progress` may be NULL.
qw_status session_catch_up(qw_session *session, const qw_prompt *prompt, qw_progress *progress, void *user,
                           qw_error *error);
