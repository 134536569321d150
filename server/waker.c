#include "server/waker.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Each holds a reference to its jobs.
typedef struct {
    job **jobs; // [capacity]
    int count, capacity;
} job_list;

struct waker {
    pthread_t thread;
    // The engine thread's own.
    int added;        // since the last flush
    bool had_several; // at the last flush that had any

    pthread_mutex_t lock; // of the rest
    pthread_cond_t changed;
    job_list pending;
    bool is_stopping;
};

static void *wake_readers(void *user) {
    waker *self = user;
    job_list taken = {0};
    for (bool is_last = false; !is_last;) {
        pthread_mutex_lock(&self->lock);
        while (!self->pending.count && !self->is_stopping)
            pthread_cond_wait(&self->changed, &self->lock);
        job_list emptied = taken;
        taken = self->pending;
        self->pending = emptied;
        is_last = self->is_stopping;
        pthread_mutex_unlock(&self->lock);

        for (int i = 0; i < taken.count; i++) {
            job_wake_reader(taken.jobs[i]);
            job_release(taken.jobs[i]);
        }
        taken.count = 0;
    }
    free(taken.jobs);
    return NULL;
}

static void destroy(waker *self) {
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self->pending.jobs);
    free(self);
}

waker *waker_start(qw_error *error) {
    waker *self = allocate(1, sizeof *self);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    int cause = pthread_create(&self->thread, NULL, wake_readers, self);
    if (!cause)
        return self;
    fail(error, QW_ERROR_FAILED, "cannot start the thread that wakes streams: %s", strerror(cause));
    destroy(self);
    return NULL;
}

void waker_stop(waker *self) {
    if (!self)
        return;
    pthread_mutex_lock(&self->lock);
    self->is_stopping = true;
    pthread_mutex_unlock(&self->lock);
    pthread_cond_signal(&self->changed);
    pthread_join(self->thread, NULL);
    destroy(self);
}

void waker_add(waker *self, job *added) {
    if (self->added++ == 0 && !self->had_several) {
        job_wake_reader(added);
        return;
    }
    job_retain(added);
    pthread_mutex_lock(&self->lock);
    job_list *pending = &self->pending;
    if (pending->count == pending->capacity) {
        pending->capacity += QW_MAX_BATCH;
        pending->jobs = reallocate(pending->jobs, (size_t)pending->capacity, sizeof(job *));
    }
    pending->jobs[pending->count++] = added;
    pthread_mutex_unlock(&self->lock);
}

void waker_flush(waker *self) {
    if (self->added == 0)
        return;
    if (self->added > 1 || self->had_several)
        pthread_cond_signal(&self->changed);
    self->had_several = self->added > 1;
    self->added = 0;
}
