// The engine's thread. It opens the engine, steps it for all of the queue's jobs together, unloads the
// model when idle, and closes the engine. These functions are for the other threads.
#pragma once

#include "engine.h"
#include "server/queue.h"

typedef struct worker worker;

typedef struct {
    qw_options engine;
    queue *jobs;
    double idle_unload; // seconds; 0 is never
    // Runs on the engine's thread before any job. Returning false fails the worker.
    bool (*on_open)(void *user, const qw_engine_info *info, qw_error *error);
    void *user;
    int changed_fd; // an eventfd, written when the state changes
} worker_options;

// After WORKER_STOPPED or WORKER_FAILED the thread only closes the engine, if that, and ends.
typedef enum { WORKER_OPENING, WORKER_SERVING, WORKER_STOPPED, WORKER_FAILED } worker_state;

typedef struct {
    worker_state state;
    bool finished;          // the thread has ended
    bool slow_work;         // it is loading or saving, where signs of progress are further apart
    double stalled_seconds; // since the last sign of progress; 0 when idle
    double loaded_fraction;
    qw_engine_stats engine;
} worker_status;

worker *worker_start(const worker_options *options, qw_error *error);
worker_status worker_look(worker *self);
const qw_error *worker_failure(const worker *self); // once WORKER_FAILED
void worker_stop(worker *self);                     // once the queue is empty; loading stops at once
void worker_join(worker *self);                     // and frees it

// Waits until the model is off the device. False if jobs kept it there for `patience` seconds.
bool worker_unload(worker *self, double patience);
// As qw_engine_forget and qw_engine_check_picture. They fail while the engine is not open.
bool worker_forget(worker *self, uint64_t owner, qw_error *error);
bool worker_check_picture(worker *self, uint64_t scope, const qw_picture *picture, qw_error *error);
