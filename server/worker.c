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
#include "server/waker.h"

// How often the engine keeps house: when idle, between steps, and between steps while it has more to save.
static const double TIDY_SECONDS = 5, BUSY_TIDY_SECONDS = 1, SAVING_TIDY_SECONDS = 0.1;
static const double MASK_POLL_SECONDS = 0.005;

struct worker {
    worker_options options;
    pthread_t thread;
    qw_error failure;

    pthread_mutex_t lock;          // keeps the engine open while another thread measures it
    pthread_mutex_t forget_lock;   // and this while another waits in qw_engine_forget
    pthread_rwlock_t picture_lock; // and this while others check pictures
    qw_engine *engine;

    _Atomic worker_state state;
    _Atomic double progress_at; // NAN when idle
    _Atomic double loaded_fraction;
    atomic_bool slow_work, stopping, finished, unloading;
    atomic_int unload_callers, unloads;

    // The thread's own.
    job *taken; // oldest first
    waker *streams;
    double last_job_at, tidy_at;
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

static void on_progress(void *user, int done, int total) {
    job_note_progress(user, done, total);
}

static void on_event(void *user, const chat_event *event) {
    job *own = user;
    if (job_note_event(own, event))
        waker_add(own->streams, own);
}

static void fail_for_good(worker *self, const qw_error *cause) {
    api_error error;
    api_fail(&error, 503, "device_failed", NULL, "The device failed, so send this request again: %s",
             cause->message);
    self->failure = *cause;
    set_state(self, WORKER_FAILED);
    queue_fail_all(self->options.jobs, &error);
}

// A job's own cause may be another than what broke the engine, and only that decides on a restart.
static void fail_job(worker *self, job *failed, const qw_error *cause) {
    qw_error breakdown;
    if (!qw_engine_check(self->engine, &breakdown)) {
        fail_for_good(self, &breakdown);
        return;
    }
    api_error error;
    api_fail_from(&error, cause);
    job_fail(failed, &error);
}

// Waits at most `patience` seconds for the first.
static void take_new_jobs(worker *self, double patience) {
    job **last = &self->taken;
    while (*last)
        last = &(*last)->next_taken;
    while ((*last = queue_take(self->options.jobs, patience))) {
        job *added = *last;
        added->streams = self->streams;
        patience = 0;
        added->turn = chat_turn_open(added->call.service->model, added->exchange->request, self->engine,
                                     &(chat_hooks){on_event, on_progress, added});
        last = &added->next_taken;
    }
}

// Returns whether the job is still to be kept. One that has ended is, until its last mask has been computed.
static bool advance_job(worker *self, job *each) {
    qw_error error;
    if (each->outcome == JOB_LIVE && chat_turn_advance(each->turn, &error) == QW_FAILED)
        fail_job(self, each, &error);
    bool is_kept = each->outcome == JOB_LIVE || !chat_turn_stop(each->turn);
    job_note_usage(each, chat_turn_usage(each->turn));
    return is_kept;
}

static void advance_jobs(worker *self) {
    for (job **link = &self->taken, *each; (each = *link);) {
        log_set_request(each->id);
        if (advance_job(self, each)) {
            link = &each->next_taken;
        } else {
            *link = each->next_taken;
            chat_turn_close(each->turn);
            log_set_request(NULL);
            queue_remove(self->options.jobs, each);
        }
    }
    log_set_request(NULL);
}

static bool has_live_job(const worker *self) {
    for (const job *each = self->taken; each; each = each->next_taken)
        if (each->outcome == JOB_LIVE)
            return true;
    return false;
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
    self->tidy_at = awake_seconds() + (more ? SAVING_TIDY_SECONDS : BUSY_TIDY_SECONDS);
    qw_error breakdown;
    if (!qw_engine_check(self->engine, &breakdown)) {
        fail_for_good(self, &breakdown);
        return 0;
    }
    if (!qw_engine_measure(self->engine).loaded || !queue_count(self->options.jobs).empty)
        return more ? 0 : TIDY_SECONDS;
    double limit = self->options.idle_unload ? self->options.idle_unload : INFINITY;
    double left = self->last_job_at + limit - awake_seconds();
    if (self->unload_callers || left <= 0)
        unload(self, left <= 0 ? "while idle" : "on request");
    return more ? 0 : fmax(0, fmin(left, TIDY_SECONDS));
}

// One round for the jobs in hand. Returns how long to wait for a new one before the next.
static double work(worker *self) {
    note_progress(self, !qw_engine_measure(self->engine).loaded);
    advance_jobs(self);
    waker_flush(self->streams);
    note_progress(self, false);
    bool is_live = has_live_job(self);
    if (is_live)
        qw_engine_step(self->engine);
    waker_flush(self->streams);
    self->last_job_at = awake_seconds();
    if (is_live && self->last_job_at > self->tidy_at)
        keep_house(self);
    return self->taken && !is_live ? MASK_POLL_SECONDS : 0;
}

static void serve(worker *self) {
    double patience = 0;
    self->last_job_at = awake_seconds();
    // A failed engine still has sessions to close, and by then all jobs have ended.
    for (;;) {
        if (!self->taken)
            self->progress_at = NAN;
        take_new_jobs(self, patience);
        if (self->taken) {
            patience = work(self);
        } else if (self->state == WORKER_FAILED || self->stopping) {
            return;
        } else {
            note_progress(self, false);
            patience = keep_house(self);
        }
    }
}

static void set_engine(worker *self, qw_engine *engine) {
    pthread_rwlock_wrlock(&self->picture_lock);
    pthread_mutex_lock(&self->forget_lock);
    pthread_mutex_lock(&self->lock);
    self->engine = engine;
    pthread_mutex_unlock(&self->lock);
    pthread_mutex_unlock(&self->forget_lock);
    pthread_rwlock_unlock(&self->picture_lock);
}

static void *run(void *user) {
    worker *self = user;
    qw_options options = self->options.engine;
    options.on_load = on_load;
    options.user = self;
    self->streams = waker_start(&self->failure);
    qw_engine *engine = self->streams ? qw_engine_open(&options, &self->failure) : NULL;
    if (engine && self->options.on_open(self->options.user, qw_engine_describe(engine), &self->failure)) {
        set_engine(self, engine);
        set_state(self, WORKER_SERVING);
        serve(self);
        set_engine(self, NULL);
    } else if (self->failure.kind != QW_ERROR_CANCELLED) {
        set_state(self, WORKER_FAILED);
    }
    waker_stop(self->streams);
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
    // By default, requests with many pictures to check could keep the engine from closing.
    self->picture_lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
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
    pthread_rwlock_destroy(&self->picture_lock);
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

bool worker_check_picture(worker *self, uint64_t scope, const qw_picture *picture, qw_error *error) {
    pthread_rwlock_rdlock(&self->picture_lock);
    bool is_sound = self->engine ? qw_engine_check_picture(self->engine, scope, picture, error)
                                 : fail(error, QW_ERROR_FAILED, "the server is starting or stopping");
    pthread_rwlock_unlock(&self->picture_lock);
    return is_sound;
}
