#include "server/queue.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "server/awake.h"

struct queue {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    job *first; // in order of arrival; each holds a reference
    int capacity, reserved;
    bool woken, failing;
    api_error failure;
};

queue *queue_open(int capacity) {
    queue *jobs = allocate(1, sizeof *jobs);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&jobs->changed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&jobs->lock, NULL);
    jobs->capacity = capacity;
    return jobs;
}

void queue_close(queue *jobs) {
    while (jobs->first)
        queue_remove(jobs, jobs->first);
    pthread_cond_destroy(&jobs->changed);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs);
}

// The link that points to `wanted`, or else the last one.
static job **link_to(queue *jobs, const job *wanted) {
    job **link = &jobs->first;
    while (*link && *link != wanted)
        link = &(*link)->next;
    return link;
}

static queue_census count(const queue *jobs) {
    queue_census census = {.waiting = jobs->reserved, .empty = !jobs->first && !jobs->reserved};
    for (const job *each = jobs->first; each; each = each->next)
        if (each->outcome == JOB_LIVE)
            ++*(each->started ? &census.running : &census.waiting);
    return census;
}

queue_census queue_count(queue *jobs) {
    pthread_mutex_lock(&jobs->lock);
    queue_census census = count(jobs);
    pthread_mutex_unlock(&jobs->lock);
    return census;
}

bool queue_reserve(queue *jobs) {
    pthread_mutex_lock(&jobs->lock);
    queue_census census = count(jobs);
    bool fits = census.running + census.waiting < jobs->capacity;
    jobs->reserved += fits;
    pthread_mutex_unlock(&jobs->lock);
    return fits;
}

void queue_submit(queue *jobs, job *added) {
    pthread_mutex_lock(&jobs->lock);
    jobs->reserved--;
    if (added && jobs->failing) {
        job_fail(added, &jobs->failure);
    } else if (added) {
        job_retain(added);
        *link_to(jobs, NULL) = added;
        pthread_cond_signal(&jobs->changed);
    }
    pthread_mutex_unlock(&jobs->lock);
}

void queue_withdraw(queue *jobs, job *gone) {
    job_abandon(gone);
    pthread_mutex_lock(&jobs->lock);
    job **link = link_to(jobs, gone);
    bool unlink = *link && !gone->taken; // only the engine's thread can close what it has begun
    if (unlink)
        *link = gone->next;
    pthread_mutex_unlock(&jobs->lock);
    if (unlink)
        job_release(gone);
}

void queue_expire(queue *jobs, double wait_limit, double total_limit) {
    pthread_mutex_lock(&jobs->lock);
    for (job *each = jobs->first; each; each = each->next) {
        api_error error;
        double age = awake_seconds() - each->arrived;
        if (wait_limit && age > wait_limit && !each->started)
            api_fail(&error, 503, "queue_timeout", NULL,
                     "The request waited %g s without a turn on the device (--queue-timeout).", wait_limit);
        else if (total_limit && age > total_limit)
            api_fail(&error, 408, "request_timeout", NULL,
                     "The request did not finish in %g s (--request-timeout).", total_limit);
        else
            continue;
        job_fail(each, &error);
    }
    pthread_mutex_unlock(&jobs->lock);
}

void queue_fail_all(queue *jobs, const api_error *error) {
    pthread_mutex_lock(&jobs->lock);
    if (!jobs->failing)
        jobs->failure = *error;
    jobs->failing = true;
    for (job *each = jobs->first; each; each = each->next)
        job_fail(each, &jobs->failure);
    pthread_cond_signal(&jobs->changed);
    pthread_mutex_unlock(&jobs->lock);
}

static job *first_untaken(const queue *jobs) {
    job *each = jobs->first;
    while (each && each->taken)
        each = each->next;
    return each;
}

job *queue_take(queue *jobs, double seconds) {
    struct timespec deadline = clock_deadline(seconds);
    pthread_mutex_lock(&jobs->lock);
    job *next;
    while (!(next = first_untaken(jobs)) && !jobs->woken && seconds > 0 &&
           !pthread_cond_timedwait(&jobs->changed, &jobs->lock, &deadline))
        ;
    if (next)
        next->taken = true;
    else
        jobs->woken = false;
    pthread_mutex_unlock(&jobs->lock);
    return next;
}

void queue_wake(queue *jobs) {
    pthread_mutex_lock(&jobs->lock);
    jobs->woken = true;
    pthread_cond_signal(&jobs->changed);
    pthread_mutex_unlock(&jobs->lock);
}

void queue_remove(queue *jobs, job *ended) {
    pthread_mutex_lock(&jobs->lock);
    *link_to(jobs, ended) = ended->next;
    pthread_mutex_unlock(&jobs->lock);
    job_release(ended);
}
