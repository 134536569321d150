// What the daemon's threads share. server.c sets it up before the first connection.
#pragma once

#include <semaphore.h>
#include <stdatomic.h>

#include "server/codec.h"
#include "server/connections.h"
#include "server/queue.h"
#include "server/server.h"
#include "server/worker.h"

// Only PHASE_READY passes /readyz. The phase never goes back.
typedef enum {
    PHASE_LOADING, // requests wait
    PHASE_READY,
    PHASE_LEAVING,    // requests are still taken, while a proxy notices
    PHASE_DRAINING,   // those in hand finish
    PHASE_RESTARTING, // the device was lost, and a new process image will take over
    PHASE_FAILED,
} daemon_phase;

typedef struct {
    const server_options *options;
    _Atomic daemon_phase phase;
    api_service service; // whole from PHASE_READY on
    access_policy *access;
    connection_list *connections;
    queue *jobs;
    worker *worker;
    uint64_t restarts;        // process images before this one
    atomic_size_t body_bytes; // held by all requests
    sem_t large_parses;
} daemon_state;
