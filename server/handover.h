// What a daemon hands to the process image that replaces it. When the GPU is lost, the kernel has banned the
// execution queue that the driver keeps for the whole process, so only a new image can use the GPU again. It
// comes from execve(): the process id, and with it systemd's trust, stays the same, and clients wait in the
// listening sockets' backlog. The handover travels in a memory file, so none of it touches a disk.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "engine.h"
#include "server/listen.h"

// The daemon exits at this many losses within the window.
enum { HANDOVER_MOST_LOSSES = 5, HANDOVER_WINDOW_MINUTES = 15 };

typedef enum { HANDOVER_KEYS, HANDOVER_RESPONSES, HANDOVER_HISTORY, HANDOVER_PART_COUNT } handover_part;

// Plain data, as the same program is at both ends.
typedef struct {
    listener_list listeners;
    uint64_t restarts;
    double lost_at[HANDOVER_MOST_LOSSES]; // seconds since boot, latest first; 0 where there was none
    qw_device device;                     // QW_DEVICE_AUTO until an image has served
    char device_name[256];                // empty until then
    int context;                          // that the last image served, or 0
} handover_facts;

// The caller owns the parts, each of which is its module's export.
typedef struct {
    handover_facts facts;
    buffer parts[HANDOVER_PART_COUNT];
} handover;

// Fills in a zeroed handover from the previous image, if there was one. Call it before any thread starts.
bool handover_receive(handover *out, qw_error *error);

// Whether to answer this failure with a new image; if not, `cause` gains the reason. `now` is in seconds
// since boot. Every failure counts as a loss, except a shortage of memory: that is usually another program's
// doing, so it is waited out for the length of the window.
bool handover_allows_restart(handover *self, double now, qw_error *cause);
// How long an image that could not load the model waits. It grows with the time since the last loss.
double handover_pause_seconds(const handover *self, double now);

// Runs this program again with the same arguments, even if its file has since been replaced or deleted.
// It returns only if that fails.
void handover_execute(const handover *self, qw_error *error);

void handover_free(handover *self); // and closes its listeners
