// One generation, shared by its connection's thread, which takes its bytes, and the engine's thread, which
// makes them. The engine never touches a socket, so a slow client holds up nobody.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "chat/turn.h"
#include "server/codec.h"

enum { REQUEST_ID_SIZE = 25 };

// Changes once, from JOB_LIVE.
typedef enum { JOB_LIVE, JOB_COMPLETED, JOB_ABANDONED, JOB_FAILED } job_outcome;

// Times are in seconds since the request arrived, and 0 for what has not happened.
typedef struct {
    chat_usage usage;
    chat_finish finish;
    double started, first_token, last_token;
    api_error failure; // of JOB_FAILED
} job_report;

typedef struct job {
    // Fixed once open.
    char id[REQUEST_ID_SIZE];
    api_call call;
    const api_codec *codec;
    api_exchange *exchange;
    double arrived; // by awake_seconds()
    int wake_fd;    // readable when there are bytes or an outcome to take

    atomic_int references;
    _Atomic job_outcome outcome;
    atomic_bool started; // the engine has admitted it

    pthread_mutex_t lock; // of the next four, and of calls to the codec
    buffer output;
    api_progress progress;
    bool decoding;
    job_report report;

    // The queue's, under its lock.
    struct job *next;
    bool taken;

    // The engine thread's.
    chat_turn *turn;
    struct waker *streams;
    struct job *next_taken;
} job;

// Decodes and prepares the request, so every fault of the client's shows here. Takes over `call->body`,
// which came from malloc. The caller holds one reference.
job *job_open(const api_codec *codec, const api_call *call, double arrived, api_error *error);
void job_retain(job *self);
void job_release(job *self);

// Any thread may end a job. Whatever comes after that is ignored.
void job_fail(job *self, const api_error *error);
void job_abandon(job *self);

// From the engine's thread.
void job_note_progress(job *self, int done, int total);
void job_note_usage(job *self, const chat_usage *usage);
// True if the event gave bytes to a reader that had none. Some thread must then call job_wake_reader.
bool job_note_event(job *self, const chat_event *event);
void job_wake_reader(job *self);

// Waits for bytes and puts them in place of `out`'s: for a stream, a heartbeat's if none come in time; else
// the whole body. False once there will be no more. If the client at `socket` leaves, the job is abandoned.
bool job_take_output(job *self, int socket, double heartbeat, buffer *out);
job_report job_read_report(job *self);
