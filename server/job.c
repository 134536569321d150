#include "server/job.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "chat/prepare.h"
#include "server/awake.h"
#include "server/metrics.h"

enum { MAX_UNREAD_BYTES = 16 << 20 };

static bool prepare(job *self, api_error *error) {
    qw_error cause;
    if (self->wake_fd < 0)
        return api_fail(error, 429, "server_busy", NULL, "The server is out of file descriptors.");
    if (!(self->exchange = self->codec->open(&self->call, error)))
        return false;
    chat_request *request = self->exchange->request;
    if (!chat_prepare(self->call.service->model, request, self->call.scope, &cause))
        return api_fail_from(error, &cause);
    if (request->unseen_pictures)
        log_warning("replaced %d of the request's images with a note; about one of them: %s",
                    request->unseen_pictures, request->why_unseen);
    return true;
}

job *job_open(const api_codec *codec, const api_call *call, double arrived, api_error *error) {
    job *self = allocate(1, sizeof *self);
    pthread_mutex_init(&self->lock, NULL);
    snprintf(self->id, sizeof self->id, "%s", call->id);
    self->references = 1;
    self->codec = codec;
    self->arrived = arrived;
    self->call = *call;
    self->call.id = self->id;
    self->call.tail = copy_string(call->tail);
    self->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (!prepare(self, error)) {
        job_release(self);
        return NULL;
    }
    self->progress = (api_progress){.queued = true, .total = chat_prompt_tokens(self->exchange->request)};
    if (self->exchange->stream)
        codec->begin(self->exchange, &self->output);
    return self;
}

void job_retain(job *self) {
    self->references++;
}

void job_release(job *self) {
    if (--self->references)
        return;
    if (self->exchange)
        self->codec->close(self->exchange);
    if (self->wake_fd >= 0)
        close(self->wake_fd);
    pthread_mutex_destroy(&self->lock);
    buffer_free(&self->output);
    free((char *)self->call.body);
    free((char *)self->call.tail);
    free(self);
}

// All functions down to job_fail need the lock.

static double age(const job *self) {
    return fmax(awake_seconds() - self->arrived, 1e-6);
}

static void add_to_recent(const job *self) {
    const chat_usage *usage = &self->report.usage;
    metric_generation ended = {.ended_at = time(NULL),
                               .wait_seconds = self->report.started,
                               .output_tokens = usage->output_tokens,
                               .reasoning_tokens = usage->reasoning_tokens,
                               .timings = usage->timings};
    memcpy(ended.id, self->id, sizeof ended.id - 1);
    metrics_add_generation(&ended);
}

static void end(job *self, job_outcome outcome) {
    static const metric_counter counters[] = {
        [JOB_COMPLETED] = METRIC_COMPLETED, [JOB_ABANDONED] = METRIC_ABANDONED, [JOB_FAILED] = METRIC_FAILED};
    metrics_add(counters[outcome], 1);
    if (outcome == JOB_COMPLETED)
        metrics_add(self->report.usage.cached_tokens ? METRIC_CACHE_HITS : METRIC_CACHE_MISSES, 1);
    if (self->started)
        add_to_recent(self);
    self->outcome = outcome;
    eventfd_write(self->wake_fd, 1);
}

static void end_in_error(job *self, const api_error *error) {
    self->report.failure = *error;
    if (self->exchange->stream)
        self->codec->fail(self->exchange, error, &self->output);
    end(self, JOB_FAILED);
}

static void write_heartbeat(job *self) {
    self->progress.seconds = age(self);
    self->codec->heartbeat(self->exchange, self->decoding ? NULL : &self->progress, &self->output);
}

static void start(job *self) {
    if (self->started)
        return;
    self->started = true;
    self->progress.queued = false;
    self->report.started = age(self);
    metrics_observe(METRIC_QUEUE_WAIT, self->report.started);
}

static void count_growth(metric_counter counter, double before, double now) {
    if (now > before)
        metrics_add(counter, now - before);
}

static void update_usage(job *self, const chat_usage *usage) {
    const qw_timings *before = &self->report.usage.timings, *now = &usage->timings;
    count_growth(METRIC_PROMPT_TOKENS_READ, before->prompt_tokens, now->prompt_tokens);
    count_growth(METRIC_PROMPT_TOKENS_CACHED, before->cached_tokens, now->cached_tokens);
    count_growth(METRIC_DRAFTED_TOKENS, before->drafted, now->drafted);
    count_growth(METRIC_ACCEPTED_TOKENS, before->drafts_accepted, now->drafts_accepted);
    count_growth(METRIC_PREFILL_SECONDS, before->prompt_seconds, now->prompt_seconds);
    count_growth(METRIC_DECODE_SECONDS, before->output_share_seconds, now->output_share_seconds);
    self->report.usage = *usage;
}

static void count_token(job *self) {
    double now = age(self);
    metrics_add(METRIC_OUTPUT_TOKENS, 1);
    if (self->decoding) {
        metrics_observe(METRIC_TIME_PER_TOKEN, now - self->report.last_token);
    } else {
        metrics_observe(METRIC_TIME_TO_FIRST_TOKEN, now);
        self->report.first_token = now;
    }
    self->report.last_token = now;
    self->decoding = true;
}

static void pass_on(job *self, const chat_event *event) {
    api_error error;
    if (self->exchange->stream &&
        self->output.length > MAX_UNREAD_BYTES + (size_t)self->exchange->echoed_bytes) {
        api_fail(&error, 408, "client_too_slow", NULL, "The client fell %d MiB behind the stream.",
                 MAX_UNREAD_BYTES >> 20);
        end_in_error(self, &error);
        return;
    }
    if (!api_count_held_bytes(self->exchange, event, &error)) {
        end_in_error(self, &error);
        return;
    }
    start(self);
    update_usage(self, event->usage);
    if (event->kind == CHAT_EVENT_TOKEN)
        count_token(self);
    if (event->kind == CHAT_EVENT_FINISH)
        self->report.finish = event->reply->finish;
    self->codec->event(self->exchange, event, &self->output);
    if (event->kind == CHAT_EVENT_DONE)
        end(self, JOB_COMPLETED);
}

void job_fail(job *self, const api_error *error) {
    pthread_mutex_lock(&self->lock);
    if (self->outcome == JOB_LIVE)
        end_in_error(self, error);
    pthread_mutex_unlock(&self->lock);
}

void job_abandon(job *self) {
    pthread_mutex_lock(&self->lock);
    if (self->outcome == JOB_LIVE)
        end(self, JOB_ABANDONED);
    pthread_mutex_unlock(&self->lock);
}

void job_note_progress(job *self, int done, int total) {
    pthread_mutex_lock(&self->lock);
    bool is_news = self->progress.queued || done != self->progress.done;
    start(self);
    self->progress.done = done;
    self->progress.total = total;
    if (is_news && self->outcome == JOB_LIVE && self->exchange->stream && self->exchange->wants_progress) {
        write_heartbeat(self);
        eventfd_write(self->wake_fd, 1);
    }
    pthread_mutex_unlock(&self->lock);
}

bool job_note_event(job *self, const chat_event *event) {
    pthread_mutex_lock(&self->lock);
    bool was_empty = !self->output.length;
    if (self->outcome == JOB_LIVE)
        pass_on(self, event);
    bool is_news = was_empty && self->output.length;
    pthread_mutex_unlock(&self->lock);
    return is_news;
}

void job_wake_reader(job *self) {
    eventfd_write(self->wake_fd, 1);
}

void job_note_usage(job *self, const chat_usage *usage) {
    pthread_mutex_lock(&self->lock);
    update_usage(self, usage);
    pthread_mutex_unlock(&self->lock);
}

bool job_take_output(job *self, int socket, double heartbeat, buffer *out) {
    bool stream = self->exchange->stream;
    double beat_at = clock_seconds() + heartbeat;
    buffer_clear(out);
    for (;;) {
        pthread_mutex_lock(&self->lock);
        job_outcome outcome = self->outcome;
        if (stream && outcome == JOB_LIVE && !self->output.length && clock_seconds() >= beat_at) {
            write_heartbeat(self);
            beat_at = clock_seconds() + heartbeat;
        }
        if (stream ? outcome != JOB_ABANDONED : outcome == JOB_COMPLETED) {
            buffer emptied = *out;
            *out = self->output;
            self->output = emptied;
        }
        pthread_mutex_unlock(&self->lock);
        if (out->length || outcome != JOB_LIVE)
            return out->length > 0;

        // The library sees a client leave only when it writes, so watch the socket here.
        struct pollfd watched[] = {{.fd = self->wake_fd, .events = POLLIN},
                                   {.fd = socket, .events = POLLRDHUP}};
        poll(watched, COUNT_OF(watched), stream ? (int)ceil(fmax(beat_at - clock_seconds(), 0) * 1000) : -1);
        if (watched[0].revents)
            eventfd_read(self->wake_fd, &(eventfd_t){0});
        if (watched[1].revents)
            job_abandon(self);
    }
}

job_report job_read_report(job *self) {
    pthread_mutex_lock(&self->lock);
    job_report report = self->report;
    pthread_mutex_unlock(&self->lock);
    return report;
}
