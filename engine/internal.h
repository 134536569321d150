// The engine and its sessions, as the engine's own files see them. Each file calls only those below it:
//
//     engine.c, session.c   opening and closing
//     scheduler.c           whose turn it is
//     step.c, prefill.c     the two kinds of work
//     reuse.c               where a prompt starts, and where it leaves snapshots
//     admission.c           who gets memory
//     session_state.c       what a session holds on the device, and how it ends
//     pictures.c            a prompt's pictures: their positions, and their embeddings for a chunk
//     loading.c             putting the model on a device
//     status.c              what other threads may see
//
// All of it belongs to the thread that is calling engine.h, but for the members that say otherwise.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "device/device.h"
#include "engine.h"
#include "engine/adjustments.h"
#include "engine/cache/prefix_cache.h"
#include "engine/draft_list.h"
#include "engine/drafting.h"
#include "engine/placement.h"

// The one chunk that is under way. It holds the slots that it writes, and pins the pool.
typedef struct {
    qw_session *session; // NULL if there is none
    int rows, submissions;
    bool is_computed; // and only its scores are still to be reported
    state_block *to_slot;
    struct {
        int position;
        state_block *slot;
    } snapshots[MAX_CHUNK_SNAPSHOTS]; // ascending
    int snapshot_count;
    forward_trace trace; // zeroed unless the session is traced
} running_chunk;

// The one picture that the tower is encoding. It and a chunk are never under way together.
typedef struct {
    qw_session *session; // NULL if there is none
    cached_picture *picture;
    float *embeddings; // [tokens][hidden], to be filled
} running_picture;

struct qw_engine {
    qw_options options; // but for `tuning`, its strings last only while the engine opens
    char *tuning;
    qw_engine_info info;
    char *device_name;
    model *weights;
    memory_plan plan;
    placement placed; // a reload goes to the same devices, and does not fall back to others or to the CPU
    device *gpus[QW_MAX_GPUS]; // [placed.count], or NULL while unloaded
    state_pool pool;           // holds the backend
    prefix_cache cache;
    draft_policy drafting;
    draft_list *draft_list;
    uint64_t followed_ranks, followed_scope; // a hash of the sessions that it follows, and their cache scope
    float *logits;                           // [MAX_STEP_ROWS][vocabulary], once wanted
    qw_error breakdown;                      // QW_OK until the device is beyond help
    double memory_checked, seconds_asleep;
    uint64_t loads, steps, step_sessions, parked_bytes, pictures_encoded;
    int failed_loads; // in a row

    qw_session *sessions; // in the order of their arrival
    running_chunk chunk;
    running_picture encoding;
    bool admission_is_due; // something has happened that may let a waiting session in
    uint64_t tickets;      // given out so far, for `rank` and `place_in_line`
    double step_credit;    // seconds that steps may take before the next submission of a chunk
    double streams_held;   // seconds of submissions since the last step
    int rows_past_oldest;  // read for other prompts since the oldest had a chunk

    _Atomic double last_progress; // 0 while idle; any thread reads it
    pthread_mutex_t published_lock;
    qw_engine_stats published;
};

// What the caller says about a session's next token.
typedef struct {
    bool is_known;
    bool was_awaited; // a step has been held back for its mask once already
    int32_t forced;   // or -1
    const uint32_t *mask;
    uint64_t mask_hash; // 0 without a mask
} token_rule;

enum { MAX_SNAPSHOT_POINTS = MAX_CHUNK_SNAPSHOTS + QW_MAX_BATCH };

struct qw_session {
    qw_engine *engine;
    qw_session *next;
    qw_prompt prompt;         // its arrays are the session's own
    qw_generation generation; // without its biases, which are in `adjusted`
    qw_session_report report;
    double opened_at;

    // The last token is always held back for the next step: `state` has read at most the count - 1 before it.
    int32_t *tokens; // [positions], the prompt and then the reply; a picture's are negative stand-ins
    int count, positions;
    held_state state;    // a page or slot that is NULL is parked, or has yet to be taken
    int32_t *page_table; // [state.page_count], for the backend

    // Memory.
    uint64_t rank;       // the order of admission, and 0 before it
    bool has_memory;     // for its next piece of work
    bool is_paused;      // it lacks memory that the budget does not have
    void **parked_pages; // [pages_for_session(positions)]: the bytes of a page that was given up, or NULL
    void *parked_slot;
    int parked_count; // of pages and slot
    double retry_at;  // after the device refused it memory

    // Reading.
    bool uses_cache;
    prefix key;                               // the prompt as the cache knows it, if it is used
    prefix_load *load;                        // while a saved prefix comes in from disk
    bool is_placed;                           // it knows where it starts, and holds that state
    int snapshot_points[MAX_SNAPSHOT_POINTS]; // the most wanted first
    int snapshot_point_count, last_snapshot;
    int awaited_until; // other sessions wait for it to have read this many tokens
    int scored;        // on_score has had the positions below this

    // Pictures.
    cached_picture **held;    // [prompt.picture_count]
    int first_held, end_held; // it holds those between, and has read those before
    bool lacks_pictures;      // its next chunk waits for room for them, for the disk or for their pixels

    // Decoding.
    token_rule rule;
    adjustments adjusted;
    cheap_head_history head_history;
    drafter drafts;
    int followed;           // tokens that the draft list has had
    uint64_t place_in_line; // for steps that have no room for all; the lowest goes first
    int steps_in_turn;
};

// Whether it has been admitted, and has not ended.
static inline bool session_is_running(const qw_session *session) {
    return session->report.phase == QW_SESSION_READING || session->report.phase == QW_SESSION_DECODING;
}

// The session whose chunk or picture is under way, or NULL.
static inline qw_session *engine_reader(const qw_engine *engine) {
    return engine->chunk.session ? engine->chunk.session : engine->encoding.session;
}

static inline bool engine_is_broken(const qw_engine *engine) {
    return engine->breakdown.kind != QW_OK;
}
