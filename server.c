#include "server/server.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "chat/records.h"
#include "chat/scripts.h"
#include "server/awake.h"
#include "server/handover.h"
#include "server/http.h"
#include "server/notify.h"
#include "server/state_folder.h"

enum { LARGE_PARSES = 2 };

static const double BUSY_TICK_SECONDS = 0.1, IDLE_TICK_SECONDS = 1;
static const double FLUSH_SECONDS = 2;    // for the last bytes to reach their clients
static const double SLOW_WORK_FACTOR = 5; // on the stall limit: building kernels reports no progress

typedef struct {
    daemon_state daemon;
    tokenizer *tok;
    uint8_t *token_scripts;
    http_server *http;
    state_folder *state;       // NULL unless this process holds its lock
    const char *stores_folder; // its path, if the stores use it
    handover handover;         // from the previous process image, and for the next
    int signal_fd, changed_fd;
    double started_at, notified_at, seconds_asleep;
    double refuse_at, cancel_at; // of a drain
    bool hung;
    qw_error failure;
} server;

// Notes the device for later images. A daemon must not carry on with another device, or through a slower
// driver, because its own is missing for a moment.
static bool keep_device(handover_facts *facts, const qw_engine_info *info, qw_error *error) {
    if (*facts->device_name &&
        strncmp(facts->device_name, info->device_name, sizeof facts->device_name - 1) != 0)
        return fail(error, QW_ERROR_FAILED, "%s has not come back", facts->device_name);
    facts->device = info->device;
    snprintf(facts->device_name, sizeof facts->device_name, "%s", info->device_name);
    return true;
}

static void take_over_records(record_store *store, buffer *exported) {
    record_store_import(store, exported);
    buffer_free(exported);
}

static bool forget_prefixes(void *user, uint64_t owner, qw_error *error) {
    return worker_forget(((server *)user)->daemon.worker, owner, error);
}

static bool check_picture(void *user, uint64_t scope, const qw_picture *picture, qw_error *error) {
    return worker_check_picture(((server *)user)->daemon.worker, scope, picture, error);
}

static bool open_service(void *user, const qw_engine_info *info, qw_error *error) {
    server *self = user;
    const server_options *options = self->daemon.options;
    api_service *service = &self->daemon.service;
    chat_options chat = options->chat;
    chat.sampling = &options->sampling;
    chat.state_folder = self->stores_folder;
    chat.fingerprint = info->fingerprint;
    chat.check_picture = check_picture;
    chat.user = self;
    if (!keep_device(&self->handover.facts, info, error) ||
        !(service->model = chat_model_open(self->tok, info, &chat, error)))
        return false;
    service->responses = response_store_open(
        &(response_store_options){chat.state_folder, info->fingerprint, forget_prefixes, self});
    take_over_records(service->responses->records, &self->handover.parts[HANDOVER_RESPONSES]);
    take_over_records(service->model->history, &self->handover.parts[HANDOVER_HISTORY]);
    service->device_name = copy_string(info->device_name);
    service->context = info->context;
    return true;
}

static void close_service(api_service *service) {
    if (!service->model)
        return;
    response_store_close(service->responses);
    chat_model_close(service->model);
    service->model = NULL;
}

// Does what `qwarc forget` has asked for. Each store is erased even if another fails.
static void answer_forget(server *self) {
    if (!self->state || !state_folder_is_asked_to_forget(self->state))
        return;
    const api_service *service = &self->daemon.service;
    qw_error error;
    bool erased = forget_prefixes(self, QW_EVERY_OWNER, &error);
    erased &= record_store_erase(service->model->history, NULL, NULL, &error);
    erased &= record_store_erase(service->responses->records, NULL, NULL, &error);
    erased &= self->stores_folder || state_folder_erase(self->state, &error);
    if (erased)
        log_info("erased all stored conversations, as `qwarc forget` asked");
    else
        log_error("could not erase all stored conversations: %s", error.message);
    state_folder_answer(self->state, erased ? NULL : &error);
}

static void become_ready(server *self) {
    const api_service *service = &self->daemon.service;
    self->daemon.phase = PHASE_READY;
    notify(self->daemon.options->notify_socket, "READY=1\nSTATUS=Serving %s on %s", service->model_name,
           service->device_name);
    const log_field fields[] = {
        {"model", .text = service->model_name},
        {"device", .text = service->device_name},
        {"context", .number = service->context},
        {"seconds", .number = round((awake_seconds() - self->started_at) * 10) / 10},
    };
    log_fields(LOG_LEVEL_INFO, "ready", fields, COUNT_OF(fields));
}

// A second signal ends the drain at once. One that comes after a loss calls off the restart.
static void begin_drain(server *self) {
    daemon_state *daemon = &self->daemon;
    const server_options *options = daemon->options;
    double now = awake_seconds();
    if (daemon->phase == PHASE_RESTARTING)
        daemon->phase = PHASE_FAILED;
    if (daemon->phase > PHASE_READY) {
        self->refuse_at = self->cancel_at = now;
        return;
    }
    daemon->phase = daemon->phase == PHASE_READY && options->drain_delay ? PHASE_LEAVING : PHASE_DRAINING;
    self->refuse_at = now + (daemon->phase == PHASE_LEAVING ? options->drain_delay : 0);
    self->cancel_at = self->refuse_at + options->drain_timeout;
    notify(options->notify_socket, "STOPPING=1\nSTATUS=Draining");
    queue_census jobs = queue_count(daemon->jobs);
    log_fields(LOG_LEVEL_INFO, "draining", &(log_field){"requests", .number = jobs.running + jobs.waiting},
               1);
}

static void continue_drain(server *self) {
    daemon_state *daemon = &self->daemon;
    double now = awake_seconds();
    if (now < self->refuse_at)
        return;
    daemon->phase = PHASE_DRAINING;
    bool empty = queue_count(daemon->jobs).empty;
    if (empty || now >= self->cancel_at) {
        api_error error;
        api_fail(&error, 503, "shutting_down", NULL, "The server shut down before this reply was complete.");
        queue_fail_all(daemon->jobs, &error);
    }
    if (empty)
        worker_stop(daemon->worker);
}

// Waits for the requests in hand to get their last bytes, which may be an error.
static void flush_responses(const daemon_state *daemon) {
    double until = clock_seconds() + FLUSH_SECONDS;
    connection_census busy;
    do {
        usleep(10000); // also first, for a connection that was accepted a moment ago
        busy = connections_count(daemon->connections);
    } while (busy.uploading + busy.answering && clock_seconds() < until);
}

static void end_service(server *self, daemon_phase phase, const qw_error *cause) {
    self->daemon.phase = phase;
    self->failure = *cause;
    bool restarts = phase == PHASE_RESTARTING;
    api_error error;
    api_fail(&error, 503, "device_failed", NULL, "The server is %s: %s", restarts ? "restarting" : "exiting",
             cause->message);
    queue_fail_all(self->daemon.jobs, &error);
    // After STOPPING=1 systemd would wait for the process to end.
    notify(self->daemon.options->notify_socket, "%s: %.*s",
           restarts ? "STATUS=Restarting" : "STOPPING=1\nSTATUS=Failed", (int)strcspn(cause->message, "\n"),
           cause->message);
}

static void give_up(server *self, const qw_error *cause) {
    if (self->daemon.phase != PHASE_FAILED)
        end_service(self, PHASE_FAILED, cause);
}

// Clients retry only a few times, so a retry must reach the next image and not this one. That is why the
// connections end now, before the engine has closed.
static void begin_restart(server *self, const qw_error *cause) {
    log_warning("restarting: %s", cause->message);
    http_return_listeners(self->http, &self->handover.facts.listeners);
    end_service(self, PHASE_RESTARTING, cause);
    flush_responses(&self->daemon);
    http_stop(self->http);
    self->http = NULL;
}

static void check_for_stall(server *self, const worker_status *status) {
    double limit = self->daemon.options->stall_timeout * (status->slow_work ? SLOW_WORK_FACTOR : 1);
    if (!limit || status->stalled_seconds <= limit)
        return;
    qw_error cause;
    fail(&cause, QW_ERROR_DEVICE_HUNG, "the device has made no progress for %g s (--stall-timeout)", limit);
    give_up(self, &cause);
    self->hung = true;
}

// This is not reached once the engine has stalled, so systemd's watchdog follows the engine's progress.
static void reassure_systemd(server *self, const worker_status *status, double interval) {
    const server_options *options = self->daemon.options;
    if (awake_seconds() < self->notified_at + interval)
        return;
    self->notified_at = awake_seconds();
    if (options->watchdog)
        notify(options->notify_socket, "WATCHDOG=1");
    if (self->daemon.phase == PHASE_LOADING)
        notify(options->notify_socket, "EXTEND_TIMEOUT_USEC=30000000\nSTATUS=Loading the model: %.0f%%",
               100 * status->loaded_fraction);
    else if (self->daemon.phase != PHASE_READY)
        notify(options->notify_socket, "EXTEND_TIMEOUT_USEC=30000000");
}

static void wait_a_tick(server *self, double seconds) {
    struct pollfd watched[] = {{.fd = self->signal_fd, .events = POLLIN},
                               {.fd = self->changed_fd, .events = POLLIN}};
    double before = clock_seconds();
    poll(watched, COUNT_OF(watched), (int)ceil(seconds * 1000));
    awake_note_wait(seconds, clock_seconds() - before);
    struct signalfd_siginfo signal;
    if (watched[0].revents && read(self->signal_fd, &signal, sizeof signal) > 0)
        begin_drain(self);
    if (watched[1].revents)
        eventfd_read(self->changed_fd, &(eventfd_t){0});
}

// Stays in PHASE_LOADING for a while, unless a signal comes: health checks are answered, and requests wait.
static void linger(server *self, double seconds) {
    for (double until = awake_seconds() + seconds;
         self->daemon.phase == PHASE_LOADING && awake_seconds() < until;) {
        connections_expire(self->daemon.connections);
        reassure_systemd(self, &(worker_status){0}, BUSY_TICK_SECONDS);
        wait_a_tick(self, BUSY_TICK_SECONDS);
    }
}

// A loss leads to a new image. So does a failure of that image to load the model, after a pause: the GPU, or
// its memory, may need time to come back.
static void answer_failure(server *self, qw_error cause) {
    const daemon_state *daemon = &self->daemon;
    bool restarts =
        cause.kind == QW_ERROR_DEVICE_LOST || (daemon->restarts && cause.kind != QW_ERROR_DEVICE_HUNG);
    double now = clock_seconds_since_boot();
    restarts =
        restarts && daemon->phase <= PHASE_READY && handover_allows_restart(&self->handover, now, &cause);
    if (restarts && !daemon->service.model) {
        double seconds = handover_pause_seconds(&self->handover, now);
        log_warning("cannot load the model, and will try again in %.0f s: %s", seconds, cause.message);
        linger(self, seconds);
    }
    if (restarts && daemon->phase <= PHASE_READY)
        begin_restart(self, &cause);
    else
        give_up(self, &cause);
}

// Runs until the engine's thread has ended or hung.
static void supervise(server *self) {
    daemon_state *daemon = &self->daemon;
    const server_options *options = daemon->options;
    double idle_tick = options->watchdog ? fmin(IDLE_TICK_SECONDS, options->watchdog / 4) : IDLE_TICK_SECONDS;
    for (;;) {
        worker_status status = worker_look(daemon->worker);
        if (status.state == WORKER_FAILED && daemon->phase < PHASE_RESTARTING)
            answer_failure(self, *worker_failure(daemon->worker));
        check_for_stall(self, &status);
        if (status.finished || self->hung)
            return;
        if (status.state == WORKER_SERVING)
            answer_forget(self);
        if (status.state == WORKER_SERVING && daemon->phase == PHASE_LOADING)
            become_ready(self);
        if (daemon->phase == PHASE_LEAVING || daemon->phase == PHASE_DRAINING)
            continue_drain(self);
        if (clock_notices_sleep(&self->seconds_asleep))
            queue_wake(daemon->jobs); // for the housekeeping that probes the device
        queue_expire(daemon->jobs, options->queue_timeout, options->request_timeout);
        connections_expire(daemon->connections);
        reassure_systemd(self, &status, idle_tick);
        bool busy = daemon->phase != PHASE_READY || connections_count(daemon->connections).open;
        wait_a_tick(self, busy ? fmin(BUSY_TICK_SECONDS, idle_tick) : idle_tick);
    }
}

// Returns only if it fails. An image that never served passes on the records that it was given. A signal that
// comes now stays pending, and stops the next image.
static void restart(server *self) {
    daemon_state *daemon = &self->daemon;
    const api_service *service = &daemon->service;
    handover *next = &self->handover;
    if (daemon->options->watchdog)
        notify(daemon->options->notify_socket, "WATCHDOG=1");
    next->facts.context = service->context; // 0 after a failed load: a shorter context beats none
    if (service->model) {
        record_store_export(service->responses->records, &next->parts[HANDOVER_RESPONSES]);
        record_store_export(service->model->history, &next->parts[HANDOVER_HISTORY]);
    }
    close_service(&daemon->service); // which finishes writing the state folder
    buffer_clear(&next->parts[HANDOVER_KEYS]);
    access_export_keys(daemon->access, &next->parts[HANDOVER_KEYS]);
    qw_error cause;
    handover_execute(next, &cause);
    give_up(self, &cause);
}

static bool take_signals(server *self, qw_error *error) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    struct sigaction hangup;
    if (!sigaction(SIGHUP, NULL, &hangup) && hangup.sa_handler != SIG_IGN) // nohup ignores it
        sigaddset(&stops, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); // a limit on file size should cost only the cache
    self->signal_fd = signalfd(-1, &stops, SFD_CLOEXEC);
    self->changed_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return (self->signal_fd >= 0 && self->changed_fd >= 0) ||
           fail(error, QW_ERROR_FAILED, "cannot wait for signals: %s", strerror(errno));
}

// Without the folder's lock, the server runs as if it had been given none.
static void open_state_folder(server *self) {
    const server_options *options = self->daemon.options;
    const char *path = options->engine.state_folder;
    qw_error error;
    if (!path)
        return;
    if (!(self->state = state_folder_open(path, &error)))
        log_warning("nothing will outlive this process: %s", error.message);
    else if (!options->never_persists)
        self->stores_folder = path;
    else if (state_folder_holds_files(self->state))
        log_warning("%s still holds conversations from before --persist never; `qwarc forget` erases them",
                    path);
}

// The port comes before the model: a taken one shows at once, and health checks are answered while loading.
static bool start(server *self, qw_error *error) {
    daemon_state *daemon = &self->daemon;
    const server_options *options = daemon->options;
    if (!take_signals(self, error) || !handover_receive(&self->handover, error))
        return false;
    daemon->restarts = self->handover.facts.restarts;
    access_options access = options->access;
    access.exported_keys = daemon->restarts ? &self->handover.parts[HANDOVER_KEYS] : NULL;
    if (!(daemon->access = access_open(&access, error)))
        return false;
    listener_list *listeners = &self->handover.facts.listeners;
    bool loopback_only = !access_has_keys(daemon->access) && !options->allow_no_key;
    if ((!daemon->restarts &&
         !listeners_open(listeners, options->hosts, options->port, loopback_only, error)) ||
        !(self->tok = tok_open(options->engine.model_folder, error)))
        return false;
    worker_options work = {options->engine, daemon->jobs, options->idle_unload,
                           open_service,    self,         self->changed_fd};
    if (!work.engine.context) // conversations that fitted before a restart must still fit
        work.engine.context = self->handover.facts.context;
    if (work.engine.device == QW_DEVICE_AUTO)
        work.engine.device = self->handover.facts.device;
    open_state_folder(self);
    work.engine.state_folder = self->stores_folder;
    work.engine.token_count = tok_count(self->tok);
    work.engine.token_scripts = self->token_scripts = scripts_of_tokens(self->tok);
    for (int i = 0; i < listeners->count; i++)
        log_info("listening on %s", listeners->items[i].url);
    if (!(daemon->worker = worker_start(&work, error)))
        return false;
    if (!(self->http = http_start(daemon, listeners, error)))
        worker_stop(daemon->worker);
    return self->http != NULL;
}

static void release(server *self) {
    daemon_state *daemon = &self->daemon;
    if (self->http)
        http_stop(self->http);
    if (daemon->worker)
        worker_join(daemon->worker);
    queue_close(daemon->jobs);
    connections_close(daemon->connections);
    close_service(&daemon->service);
    state_folder_close(self->state);
    handover_free(&self->handover);
    free((char *)daemon->service.device_name);
    free(self->token_scripts);
    tok_close(self->tok);
    access_close(daemon->access);
    sem_destroy(&daemon->large_parses);
    close(self->signal_fd);
    close(self->changed_fd);
    free(self);
}

bool server_run(const server_options *options, qw_error *error) {
    server *self = allocate(1, sizeof *self);
    daemon_state *daemon = &self->daemon;
    self->started_at = awake_seconds();
    daemon->options = options;
    daemon->service = (api_service){.model_name = options->model_name, .started_at = time(NULL)};
    daemon->jobs = queue_open(options->max_requests);
    daemon->connections = connections_open(options->upload_timeout);
    sem_init(&daemon->large_parses, 0, LARGE_PARSES);

    bool ok = start(self, error);
    if (ok) {
        supervise(self);
        if (daemon->phase == PHASE_RESTARTING)
            restart(self);
        flush_responses(daemon);
        ok = daemon->phase != PHASE_FAILED;
        if (!ok)
            *error = self->failure;
    }
    if (self->hung) {
        error->kind = QW_ERROR_DEVICE_HUNG;
        return false; // NOLINT(clang-analyzer-unix.Malloc): the stuck thread still points into `self`
    }
    release(self);
    return ok;
}
