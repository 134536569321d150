#include "server/worker.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "server/awake.h"

static const double SLICE_SECONDS = 0.5;
static const double TIDY_SECONDS = 5, BUSY_TIDY_SECONDS = 1;

struct worker {
    worker_options options;
    pthread_t thread;
    qw_error failure;

    pthread_mutex_t lock;        // keeps the engine open while another thread measures it
    pthread_mutex_t forget_lock; // and this while another waits in qw_engine_forget
    qw_engine *engine;

    _Atomic worker_state state;
    _Atomic double progress_at; // NAN when idle
    _Atomic double loaded_fraction;
    atomic_bool slow_work, stopping, finished, unloading;
    atomic_int unload_callers, unloads;

    // The thread's own.
    job *running;
    double slice_end, last_job_at, tidied_at;
    int tokens_read;
    bool at_boundary; // a pause here loses no work
};

static void note_progress(worker *self, bool slow_work) {
    self->progress_at = awake_seconds();
    self->slow_work = slow_work;
}

static void set_state(worker *self, worker_state state) {
    self->state = state;
    eventfd_write(self->options.changed_fd, 1);
}

static bool on_load(void *user, int64_t done, int64_t total) {
    worker *self = user;
    const qw_options *callers = &self->options.engine;
    note_progress(self, true);
    self->loaded_fraction = total ? (double)done / (double)total : 0;
    return (!callers->on_load || callers->on_load(callers->user, done, total)) && !self->stopping;
}

static void on_prefill(void *user, int done, int total) {
    worker *self = user;
    self->at_boundary = done > self->tokens_read;
    self->tokens_read = done;
    job_note_progress(self->running, done, total);
}

static void on_event(void *user, const chat_event *event) {
    worker *self = user;
    self->at_boundary |= event->kind == CHAT_EVENT_TOKEN;
    job_note_event(self->running, event);
}

static bool keep_going(void *user) {
    worker *self = user;
    note_progress(self, false);
    if (self->running->outcome != JOB_LIVE)
        return false;
    return !self->at_boundary || awake_seconds() < self->slice_end ||
           !queue_has_rival(self->options.jobs, self->running);
}

static void fail_for_good(worker *self, const qw_error *cause) {
    api_error error;
    api_fail(&error, 503, "device_failed", NULL, "The device failed, so send this request again: %s",
             cause->message);
    self->failure = *cause;
    set_state(self, WORKER_FAILED);
    queue_fail_all(self->options.jobs, &error);
}

static void fail_job(worker *self, job *failed, const qw_error *cause) {
    if (qw_engine_measure(self->engine).broken) {
        fail_for_good(self, cause);
        return;
    }
    api_error error;
    api_fail_from(&error, cause);
    job_fail(failed, &error);
}

static qw_status run_slice(worker *self, job *next, qw_error *error) {
    const chat_hooks hooks = {on_event, on_prefill, keep_going, self};
    if (!next->turn)
        next->turn = chat_turn_open(next->call.service->model, next->exchange->request, &hooks);
    self->running = next;
    self->slice_end = awake_seconds() + SLICE_SECONDS;
    self->tokens_read = INT32_MAX; // so that each slice reads at least one chunk
    self->at_boundary = false;
    qw_status status = chat_turn_run(next->turn, self->engine, error);
    job_note_usage(next, chat_turn_usage(next->turn));
    return status;
}

static void give_turn(worker *self, job *next) {
    queue *jobs = self->options.jobs;
    qw_error error;
    qw_status status = next->outcome == JOB_LIVE ? run_slice(self, next, &error) : QW_DONE;
    if (status == QW_PAUSED) {
        queue_put_back(jobs, next);
        return;
    }
    if (status == QW_FAILED) {
        if (error.kind == QW_ERROR_MEMORY && chat_turn_is_waiting(next->turn) && queue_hold_back(jobs, next))
            return;
        fail_job(self, next, &error);
    }
    if (next->turn)
        chat_turn_close(next->turn);
    queue_remove(jobs, next);
}

static void unload(worker *self, const char *reason) {
    qw_error error;
    self->unloading = true;
    note_progress(self, true);
    if (qw_engine_unload(self->engine, &error)) {
        malloc_trim(0);
        log_info("unloaded the model %s", reason);
        self->unloads++;
    } else {
        fail_for_good(self, &error);
    }
    self->unloading = false;
}

// Returns how long to wait for a job before the next call.
static double keep_house(worker *self) {
    bool more = qw_engine_tidy(self->engine);
    self->tidied_at = awake_seconds();
    qw_engine_stats stats = qw_engine_measure(self->engine);
    if (stats.broken) {
        fail_for_good(self, &(qw_error){QW_ERROR_DEVICE_LOST, "the device failed between requests"});
        return 0;
    }
    if (!stats.loaded || !queue_count(self->options.jobs).empty)
        return more ? 0 : TIDY_SECONDS;
    double limit = self->options.idle_unload ? self->options.idle_unload : INFINITY;
    double left = self->last_job_at + limit - awake_seconds();
    if (self->unload_callers || left <= 0)
        unload(self, left <= 0 ? "while idle" : "on request");
    return more ? 0 : fmax(0, fmin(left, TIDY_SECONDS));
}

static void serve(worker *self) {
    queue *jobs = self->options.jobs;
    double patience = 0;
    self->last_job_at = awake_seconds();
    // A failed engine still has sessions to close, and by then all jobs have ended.
    for (;;) {
        self->progress_at = NAN;
        job *next = queue_take(jobs, patience);
        note_progress(self, next && !qw_engine_measure(self->engine).loaded);
        if (next) {
            log_set_request(next->id);
            give_turn(self, next);
            log_set_request(NULL);
            self->last_job_at = awake_seconds();
            patience = 0;
            if (self->state == WORKER_SERVING && self->last_job_at > self->tidied_at + BUSY_TIDY_SECONDS)
                keep_house(self);
        } else if (self->state == WORKER_FAILED || self->stopping) {
            return;
        } else {
            patience = keep_house(self);
        }
    }
}

static void set_engine(worker *self, qw_engine *engine) {
    pthread_mutex_lock(&self->forget_lock);
    pthread_mutex_lock(&self->lock);
    self->engine = engine;
    pthread_mutex_unlock(&self->lock);
    pthread_mutex_unlock(&self->forget_lock);
}

static void *run(void *user) {
    worker *self = user;
    qw_options options = self->options.engine;
    options.on_load = on_load;
    options.user = self;
    qw_engine *engine = qw_engine_open(&options, &self->failure);
    if (engine && self->options.on_open(self->options.user, qw_engine_describe(engine), &self->failure)) {
        set_engine(self, engine);
        set_state(self, WORKER_SERVING);
        serve(self);
        set_engine(self, NULL);
    } else if (self->failure.kind != QW_ERROR_CANCELLED) {
        set_state(self, WORKER_FAILED);
    }
    if (self->state != WORKER_FAILED)
        set_state(self, WORKER_STOPPED);
    note_progress(self, self->state != WORKER_FAILED);
    if (engine)
        qw_engine_close(engine);
    self->finished = true;
    eventfd_write(self->options.changed_fd, 1);
    return NULL;
}

worker *worker_start(const worker_options *options, qw_error *error) {
    worker *self = allocate(1, sizeof *self);
    self->options = *options;
    pthread_mutex_init(&self->lock, NULL);
    pthread_mutex_init(&self->forget_lock, NULL);
    note_progress(self, true);
    int cause = pthread_create(&self->thread, NULL, run, self);
    if (!cause)
        return self;
    fail(error, QW_ERROR_FAILED, "cannot start the engine's thread: %s", strerror(cause));
    free(self);
    return NULL;
}

worker_status worker_look(worker *self) {
    worker_status status = {.finished = self->finished, .loaded_fraction = self->loaded_fraction};
    status.state = self->state;
    pthread_mutex_lock(&self->lock);
    if (self->engine)
        status.engine = qw_engine_measure(self->engine);
    pthread_mutex_unlock(&self->lock);
    status.slow_work = self->slow_work;
    double since = self->progress_at;
    status.stalled_seconds = isnan(since) || status.finished ? 0 : awake_seconds() - since;
    // The engine also makes progress that no callback reports, as when it reads a prompt again after sleep.
    if (status.engine.stalled_seconds > 0)
        status.stalled_seconds = fmin(status.stalled_seconds, status.engine.stalled_seconds);
    return status;
}

const qw_error *worker_failure(const worker *self) {
    return &self->failure;
}

void worker_stop(worker *self) {
    self->stopping = true;
    queue_wake(self->options.jobs);
}

void worker_join(worker *self) {
    pthread_join(self->thread, NULL);
    pthread_mutex_destroy(&self->lock);
    pthread_mutex_destroy(&self->forget_lock);
    free(self);
}

bool worker_unload(worker *self, double patience) {
    double give_up_at = awake_seconds() + patience;
    int unloads_before = self->unloads;
    self->unload_callers++;
    queue_wake(self->options.jobs);
    bool done;
    for (;; usleep(10000)) {
        bool unloading = self->unloading;
        done = self->unloads != unloads_before ||
               (!unloading && !worker_look(self).engine.loaded && queue_count(self->options.jobs).empty);
        if (done || (!unloading && awake_seconds() > give_up_at))
            break;
    }
    self->unload_callers--;
    return done;
}

bool worker_forget(worker *self, uint64_t owner, qw_error *error) {
    pthread_mutex_lock(&self->forget_lock);
    bool forgotten = self->engine ? qw_engine_forget(self->engine, owner, error)
                                  : fail(error, QW_ERROR_FAILED, "the server is starting or stopping");
    pthread_mutex_unlock(&self->forget_lock);
    return forgotten;
}
