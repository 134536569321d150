// Wakes the connections' threads on behalf of the engine's.
//
// A step gives bytes to many streams, and each wake is a system call during which the device would be idle.
// So the engine's thread wakes one stream at most, and none if the last step had several. It hands the rest
// to the waker's thread, which wakes them while the next step runs. All functions are for the engine's
// thread.
#pragma once

#include "server/job.h"

typedef struct waker waker;

waker *waker_start(qw_error *error);
void waker_stop(waker *self); // and frees it; NULL is fine

// The job has bytes for its reader, who is woken now or soon after the next waker_flush.
void waker_add(waker *self, job *added);
void waker_flush(waker *self);
