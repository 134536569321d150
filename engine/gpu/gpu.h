// The backend that runs on a device. This header is for engine/gpu/, the benchmark and the kernels' checks.
//
// The host never computes: it *records* kernel launches into lists, and submits those. A step's lists are
// kept for each recent size of step and replayed, since all that changes between steps is in a table
// (kernels/shared.h). A chunk's are recorded afresh. step_forward.c and chunk_forward.c are the forward pass
// of each.
#pragma once

#include "engine/gpu/program.h"
#include "engine/gpu/scratch.h"
#include "engine/gpu/vision_weights.h"
#include "engine/gpu/weights.h"

typedef enum {
    TABLE_STEP,
    TABLE_UPKEEP,
    TABLE_DRAFTS,
    TABLE_DRAFT_HEAD,
    TABLE_SETTLE,
    TABLE_CHUNK,
    TABLE_COUNT
} table_id;

// A table on its way to the device; see table.h.
typedef struct {
    buffer bytes;
    device_buffer *staging, *on_device; // [capacity]
    size_t capacity;
    int64_t waits_when_sent; // its staging buffer is in use until the backend has waited again
} gpu_table;

typedef enum {
    LIST_TABLE,
    LIST_FORWARD,
    LIST_HEAD,
    LIST_CHOICE,
    LIST_UPKEEP,
    LIST_DRAFTS,
    LIST_DRAFT_HEAD,
    LIST_SETTLE
} list_kind;

// All that a replayed list depends on.
typedef struct {
    list_kind kind;
    int rows, spans, variant;
} list_key;

typedef struct {
    list_key key;
    device_list *list; // NULL for a free entry
    int64_t last_used;
} kept_list;

// A sequence that is being decoded. Its slot lags behind, and its ring holds the rest; see step_span.
typedef struct {
    bool in_use;
    int slot, start, state_position, position;
    int64_t last_used;
} ring_owner;

// Gets each launch with its time on the device, once it has run.
typedef void launch_observer(void *user, const device_launch *launch, double seconds);

enum { MAX_IN_FLIGHT = 12, MAX_KEPT_LISTS = 128 };

typedef struct {
    backend base;
    device *device;
    gpu_shapes shapes;
    gpu_tuning tuning;
    device_module *modules[MODULE_COUNT];
    gpu_weights weights;
    gpu_tower tower;
    device_buffer *scratch[SCRATCH_COUNT];
    device_buffer *results;      // staging, for step_results
    device_buffer *residuals[2]; // staging, behind base.residuals
    gpu_table tables[TABLE_COUNT];
    char state_format[64];
    int32_t *copied_tokens; // NULL, or what DRAFT_TOKENS holds

    // By layer, the MTP head's last: DeltaNet's slots or attention's pages, and DeltaNet's rings.
    device_buffer **pools, **rings;
    int slot_count, page_count, ring_count;
    ring_owner ring_owners[MAX_STEP_SPANS];

    // The step that awaits `accept`.
    struct {
        step_table table;
        int rows;
        size_t table_bytes;                   // with all that follows that header
        uint8_t head_outcomes[MAX_STEP_ROWS]; // see cheap_head.h
        bool has_logits;                      // LOGITS holds the full head's, for every row
    } step;

    // The chunk that is under way, or was last done.
    struct {
        prefill_chunk shape; // its tokens and pictures are not to be read: TABLE_CHUNK has them
        int slot, position;  // before it; the slot is -1 at position 0
        int done_commands;   // launches and copies that have run
        device_list *next;   // NULL, or the submission that follows those
        int next_commands;   // done_commands after that one
        bool next_is_last;
        device_list *running[2]; // submitted and not yet waited for: a lead-in or NULL, and the rest
        device_list *spent[2];   // those that ran last, and have yet to be freed
        bool is_submitted, running_is_last;
        double most_multiply_adds; // in one submission
    } chunk;

    // The picture that is under way.
    struct {
        int tokens, across; // no tokens if there is none
        int done_commands;
    } picture;

    kept_list lists[MAX_KEPT_LISTS];
    device_list *in_flight[MAX_IN_FLIGHT];
    int in_flight_count;
    int64_t waits, clock; // the clock ticks at each use of a list or a ring
    launch_observer *observer;
    void *observer_user;
} gpu_backend;

gpu_backend *gpu_open_tuned(device *on, const model *weights, const backend_options *given,
                            const gpu_tuning *tuning, qw_error *error);
// Builds a module when it is first needed.
device_module *gpu_module(gpu_backend *gpu, module_id module, qw_error *error);
// Drops the modules that the change affects, and keeps all else. The layout (`lanes`) cannot change.
bool gpu_retune(gpu_backend *gpu, const gpu_tuning *tuning, qw_error *error);
// From now on lists are timed, or with NULL, no longer.
bool gpu_observe(gpu_backend *gpu, launch_observer *observer, void *user, qw_error *error);

// The members of `backend`. In chunk.c:
bool gpu_start_chunk(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error);
bool gpu_submit_chunk(backend *self, qw_error *error);
bool gpu_advance_chunk(backend *self, bool *done, qw_error *error);

// vision.c:
bool gpu_start_picture(backend *self, const picture_pixels *picture, qw_error *error);
bool gpu_advance_picture(backend *self, float *rows, bool *done, qw_error *error);

// step.c:
bool gpu_decode(backend *self, decode_span *spans, int count, const forward_trace *trace, qw_error *error);
bool gpu_choose_again(backend *self, decode_span *spans, int index, int row, qw_error *error);
bool gpu_accept(backend *self, decode_span *spans, int count, qw_error *error);

// logits.c:
bool gpu_read_logits(backend *self, row_source source, int first_row, int rows, float *logits,
                     qw_error *error);
bool gpu_score_chunk(backend *self, int first_row, int rows, const int32_t *next_tokens, int top,
                     qw_logprobs *logprobs, qw_error *error);

// pools.c:
bool gpu_resize(backend *self, int slots, int pages, qw_error *error);
bool gpu_resize_rings(backend *self, int rings, qw_error *error);
bool gpu_copy_state(backend *self, state_kind kind, int to, int from, qw_error *error);
bool gpu_save_state(backend *self, state_kind kind, int index, void *bytes, qw_error *error);
bool gpu_load_state(backend *self, state_kind kind, int index, const void *bytes, qw_error *error);
bool gpu_clear_slot(gpu_backend *gpu, int slot, qw_error *error);

static inline int gpu_layer_count(const gpu_backend *gpu) {
    return gpu->shapes.config.layers + gpu->shapes.with_mtp;
}

// NORM_WORK_ITEMS in kernels/lib/gemv.cl.
static inline int gpu_norm_work_items(const gpu_backend *gpu) {
    return shapes_gemv_work_items(gpu->shapes.config.hidden, GEMV_TILES, gpu->tuning.lanes);
}
