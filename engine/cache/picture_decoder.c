#include "engine/cache/picture_decoder.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"

enum { VERDICT_SETS = 1024, VERDICT_WAYS = 8 };

static const double KEPT_SECONDS = 60;

typedef struct {
    uint64_t id;
    char *damage; // NULL if it is sound
} verdict;

struct picture_decoding {
    uint64_t id;
    qw_picture picture; // its file is a copy, or NULL once it is not needed
    uint8_t *rgb;
    qw_error error;
    bool is_done, is_cancelled;
    double kept_at;
    picture_decoding *next;
};

struct picture_decoder {
    _Atomic uint64_t count;

    pthread_mutex_t lock; // guards all below, and the decodings until they are done
    pthread_cond_t changed;
    verdict verdicts[VERDICT_SETS][VERDICT_WAYS]; // each set has its latest first
    picture_decoding *kept;                       // by checks
    size_t kept_bytes;
    picture_decoding *queue; // the oldest first
    pthread_t thread;
    bool has_thread, is_closing;
};

// Verdicts. The caller holds the lock.

// Moves the picture's verdict to the front of its set. If it has none, it is the set's oldest that moves.
static verdict *bring_forward(picture_decoder *self, uint64_t id) {
    verdict *set = self->verdicts[(id >> 1) % VERDICT_SETS];
    int way = 0;
    while (way < VERDICT_WAYS - 1 && set[way].id != id)
        way++;
    verdict found = set[way];
    memmove(set + 1, set, (size_t)way * sizeof *set);
    set[0] = found;
    return set;
}

static const verdict *find_verdict(picture_decoder *self, uint64_t id) {
    for (int way = 0; way < VERDICT_WAYS; way++)
        if (self->verdicts[(id >> 1) % VERDICT_SETS][way].id == id)
            return bring_forward(self, id);
    return NULL;
}

static void set_verdict(picture_decoder *self, uint64_t id, const char *damage) {
    verdict *place = bring_forward(self, id);
    free(place->damage);
    *place = (verdict){id, damage ? copy_string(damage) : NULL};
}

// Decoding

static void free_decoding(picture_decoding *decoding) {
    free((void *)decoding->picture.file);
    free(decoding->rgb);
    free(decoding);
}

static uint8_t *decode(picture_decoder *self, const qw_picture *picture, qw_error *error) {
    uint8_t *rgb = malloc(picture_rgb_bytes(picture));
    self->count++;
    if (rgb ? picture->decode(picture, rgb, error)
            : fail(error, QW_ERROR_MEMORY, "there is no memory for a picture's pixels"))
        return rgb;
    free(rgb);
    return NULL;
}

static void *decode_queue(void *user) {
    picture_decoder *self = user;
    pthread_mutex_lock(&self->lock);
    while (self->queue || !self->is_closing) {
        picture_decoding *first = self->queue;
        if (!first) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        self->queue = first->next;
        if (!first->is_cancelled) {
            pthread_mutex_unlock(&self->lock);
            first->rgb = decode(self, &first->picture, &first->error);
            pthread_mutex_lock(&self->lock);
        }
        first->is_done = true;
        if (first->is_cancelled)
            free_decoding(first);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

// The thread takes no signals, so they go on reaching the threads that expect them.
static bool start_thread(picture_decoder *self, qw_error *error) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int cause = pthread_create(&self->thread, NULL, decode_queue, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    self->has_thread = !cause;
    return !cause || fail(error, QW_ERROR_MEMORY, "cannot start a thread: %s", strerror(cause));
}

// Kept pixels. The caller holds the lock.

static picture_decoding *take_kept(picture_decoder *self, picture_decoding **link) {
    picture_decoding *taken = *link;
    *link = taken->next;
    self->kept_bytes -= picture_rgb_bytes(&taken->picture);
    return taken;
}

static void free_kept_before(picture_decoder *self, double time) {
    for (picture_decoding **link = &self->kept; *link;)
        if ((*link)->kept_at <= time)
            free_decoding(take_kept(self, link));
        else
            link = &(*link)->next;
}

static void keep(picture_decoder *self, uint64_t id, const qw_picture *picture, uint8_t *rgb) {
    if (self->kept_bytes + picture_rgb_bytes(picture) > KEPT_PIXEL_BYTES) {
        free(rgb);
        return;
    }
    picture_decoding *kept = allocate(1, sizeof *kept);
    *kept = (picture_decoding){.id = id,
                               .picture = {.rows = picture->rows, .columns = picture->columns},
                               .rgb = rgb,
                               .is_done = true,
                               .kept_at = clock_seconds(),
                               .next = self->kept};
    self->kept = kept;
    self->kept_bytes += picture_rgb_bytes(picture);
}

// The public calls

picture_decoder *picture_decoder_open(void) {
    picture_decoder *self = allocate(1, sizeof *self);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    return self;
}

void picture_decoder_close(picture_decoder *self) {
    pthread_mutex_lock(&self->lock);
    self->is_closing = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    if (self->has_thread)
        pthread_join(self->thread, NULL);
    picture_decoder_forget(self);
    free(self);
}

uint64_t picture_decoder_count(picture_decoder *self) {
    return self->count;
}

bool picture_decoder_check(picture_decoder *self, uint64_t id, const qw_picture *picture, qw_error *error) {
    pthread_mutex_lock(&self->lock);
    const verdict *known = find_verdict(self, id);
    bool is_sound = known && (!known->damage || fail(error, QW_ERROR_INPUT, "%s", known->damage));
    pthread_mutex_unlock(&self->lock);
    if (known)
        return is_sound;

    qw_error cause;
    uint8_t *rgb = decode(self, picture, &cause);
    is_sound = rgb != NULL;
    pthread_mutex_lock(&self->lock);
    if (is_sound || cause.kind == QW_ERROR_INPUT)
        set_verdict(self, id, is_sound ? NULL : cause.message);
    if (is_sound)
        keep(self, id, picture, rgb);
    pthread_mutex_unlock(&self->lock);
    return is_sound || fail(error, cause.kind, "%s", cause.message);
}

void picture_decoder_note_sound(picture_decoder *self, uint64_t id) {
    pthread_mutex_lock(&self->lock);
    set_verdict(self, id, NULL);
    pthread_mutex_unlock(&self->lock);
}

void picture_decoder_tidy(picture_decoder *self) {
    pthread_mutex_lock(&self->lock);
    free_kept_before(self, clock_seconds() - KEPT_SECONDS);
    pthread_mutex_unlock(&self->lock);
}

void picture_decoder_forget(picture_decoder *self) {
    pthread_mutex_lock(&self->lock);
    free_kept_before(self, clock_seconds());
    for (int set = 0; set < VERDICT_SETS; set++)
        for (int way = 0; way < VERDICT_WAYS; way++)
            free(self->verdicts[set][way].damage);
    memset(self->verdicts, 0, sizeof self->verdicts);
    pthread_mutex_unlock(&self->lock);
}

static picture_decoding *enqueue(picture_decoder *self, const qw_picture *picture) {
    picture_decoding *made = allocate(1, sizeof *made);
    void *file = malloc(picture->file_bytes + 1);
    made->picture = *picture;
    made->picture.file = file;
    if (file && picture->file_bytes)
        memcpy(file, picture->file, picture->file_bytes);
    pthread_mutex_lock(&self->lock);
    if (file ? self->has_thread || start_thread(self, &made->error)
             : fail(&made->error, QW_ERROR_MEMORY, "there is no memory to decode a picture")) {
        picture_decoding **last = &self->queue;
        while (*last)
            last = &(*last)->next;
        *last = made;
        pthread_cond_signal(&self->changed);
    } else {
        made->is_done = true;
    }
    pthread_mutex_unlock(&self->lock);
    return made;
}

picture_decoding *picture_decoding_start(picture_decoder *self, uint64_t id, const qw_picture *picture) {
    pthread_mutex_lock(&self->lock);
    picture_decoding **link = &self->kept;
    while (*link && ((*link)->id != id || picture_rgb_bytes(&(*link)->picture) != picture_rgb_bytes(picture)))
        link = &(*link)->next;
    picture_decoding *kept = *link ? take_kept(self, link) : NULL;
    pthread_mutex_unlock(&self->lock);
    return kept ? kept : enqueue(self, picture);
}

bool picture_decoding_is_done(picture_decoder *self, const picture_decoding *decoding) {
    pthread_mutex_lock(&self->lock);
    bool is_done = decoding->is_done;
    pthread_mutex_unlock(&self->lock);
    return is_done;
}

uint8_t *picture_decoding_finish(picture_decoding *decoding, qw_error *error) {
    uint8_t *rgb = decoding->rgb;
    if (!rgb)
        *error = decoding->error;
    decoding->rgb = NULL;
    free_decoding(decoding);
    return rgb;
}

void picture_decoding_cancel(picture_decoder *self, picture_decoding *decoding) {
    pthread_mutex_lock(&self->lock);
    if (decoding->is_done)
        free_decoding(decoding);
    else
        decoding->is_cancelled = true;
    pthread_mutex_unlock(&self->lock);
}
