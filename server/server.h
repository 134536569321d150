// The daemon. The calling thread keeps the time and takes the signals, one thread owns the engine
// (server/worker.h), and each connection has a thread of its own (server/http.h).
#pragma once

#include "chat/chat.h"
#include "engine.h"
#include "server/access.h"

// Times are in seconds. Lists end with NULL.
typedef struct {
    qw_options engine;    // but for token_count and token_scripts
    chat_options chat;    // but for sampling and what comes from the engine
    qw_sampling sampling; // replaces the model's default wherever it is not NAN, or for top_k, negative
    const char *model_name;
    bool never_persists; // the state folder is neither read nor written, though `qwarc forget` is answered

    const char *const *hosts;
    int port; // 0 picks a free one
    access_options access;
    bool allow_no_key; // beyond loopback

    int max_requests; // running or waiting
    size_t max_body;
    double upload_timeout, heartbeat;
    double queue_timeout, request_timeout, stall_timeout, idle_unload; // 0 is never
    double drain_delay, drain_timeout;

    const char *notify_socket; // systemd's, or NULL
    double watchdog;           // systemd's limit, or 0
} server_options;

// Serves until SIGTERM or SIGINT, which it blocks for good. Call it before any other thread starts.
// If the device is lost, the program starts again in the same process (server/handover.h).
// If the device hangs, this fails with QW_ERROR_DEVICE_HUNG and leaves a thread stuck in the driver:
// the process must then end by _exit().
bool server_run(const server_options *options, qw_error *error);
