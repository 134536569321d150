// The jobs in hand, from their arrival to their end. Their turns on the device are the engine's to decide.
// Any thread may use it.
#pragma once

#include "server/job.h"

typedef struct queue queue;

queue *queue_open(int capacity);
void queue_close(queue *jobs); // releases the jobs that are left

// A request takes its place before it is parsed, so that the capacity bounds that work too.
bool queue_reserve(queue *jobs);
void queue_submit(queue *jobs, job *added);  // fills the place; NULL gives it up
void queue_withdraw(queue *jobs, job *gone); // its client wants no more of it

// Fails the jobs that have waited or run too long. A limit of 0 is none.
void queue_expire(queue *jobs, double wait_limit, double total_limit);
// Fails every job, and every later one, with the first error that it was given.
void queue_fail_all(queue *jobs, const api_error *error);

typedef struct {
    int running, waiting; // live jobs
    bool empty;           // not even an ended job or a reserved place
} queue_census;

queue_census queue_count(queue *jobs);

// The rest is for the engine's thread, but for queue_wake.

// The next job that has not been taken. NULL after `seconds`, or after queue_wake.
job *queue_take(queue *jobs, double seconds);
void queue_wake(queue *jobs);
void queue_remove(queue *jobs, job *ended); // each job that was taken, in the end
