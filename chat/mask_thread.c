#include "chat/mask_thread.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"

struct mask_thread {
    chat_choice *choice;
    pthread_t thread;
    pthread_mutex_t lock; // of the rest
    pthread_cond_t changed;
    bool is_busy, is_closing;
    const uint32_t *mask;
};

static void *compute_masks(void *user) {
    mask_thread *self = user;
    pthread_mutex_lock(&self->lock);
    while (!self->is_closing) {
        if (!self->is_busy) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        pthread_mutex_unlock(&self->lock);
        const uint32_t *mask = chat_choice_mask(self->choice);
        pthread_mutex_lock(&self->lock);
        self->mask = mask;
        self->is_busy = false;
        pthread_cond_signal(&self->changed);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static void destroy(mask_thread *self) {
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

mask_thread *mask_thread_open(chat_choice *choice, qw_error *error) {
    mask_thread *self = allocate(1, sizeof *self);
    self->choice = choice;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    int cause = pthread_create(&self->thread, NULL, compute_masks, self);
    if (!cause)
        return self;
    fail(error, QW_ERROR_MEMORY, "cannot start a thread for the output format: %s", strerror(cause));
    destroy(self);
    return NULL;
}

static void tell(mask_thread *self, bool *flag) {
    pthread_mutex_lock(&self->lock);
    *flag = true;
    pthread_mutex_unlock(&self->lock);
    pthread_cond_signal(&self->changed);
}

void mask_thread_close(mask_thread *self) {
    if (!self)
        return;
    tell(self, &self->is_closing);
    pthread_join(self->thread, NULL);
    destroy(self);
}

void mask_thread_start(mask_thread *self) {
    tell(self, &self->is_busy);
}

bool mask_thread_wait(mask_thread *self, double patience, const uint32_t **mask) {
    struct timespec deadline = clock_deadline(patience);
    pthread_mutex_lock(&self->lock);
    while (self->is_busy && patience > 0 &&
           !pthread_cond_clockwait(&self->changed, &self->lock, CLOCK_MONOTONIC, &deadline))
        continue;
    bool is_ready = !self->is_busy;
    if (is_ready)
        *mask = self->mask;
    pthread_mutex_unlock(&self->lock);
    return is_ready;
}
