// Answers a request to one of api_routes: at once, or through the queue as JSON or as a stream.
#include <poll.h>
#include <string.h>

#include "server/awake.h"
#include "server/request.h"

// A parse can take many times its body's size, so only a few large ones run at once.
enum { LARGE_BODY_BYTES = 1 << 20, STREAM_BLOCK_BYTES = 16 << 10 };

static bool wait_until_serving(http_request *request) {
    const daemon_state *daemon = request->daemon;
    double limit = daemon->options->queue_timeout;
    while (daemon->phase == PHASE_LOADING) {
        struct pollfd client = {.fd = request->socket, .events = POLLRDHUP};
        if (poll(&client, 1, 50) > 0 || (limit && awake_seconds() - request->arrived > limit))
            return api_fail(&request->error, 503, "model_loading", NULL, "The model is still loading.");
    }
    if (daemon->phase == PHASE_RESTARTING)
        return api_fail(&request->error, 503, "device_failed", NULL,
                        "The device failed, so send this request again.");
    return daemon->phase <= PHASE_LEAVING ||
           api_fail(&request->error, 503, "shutting_down", NULL, "The server is shutting down.");
}

static ssize_t read_stream(void *user, uint64_t position, char *out, size_t room) {
    (void)position;
    http_request *request = user;
    if (request->sent == request->sending.length) {
        request->sent = 0;
        if (!job_take_output(request->job, request->socket, request->daemon->options->heartbeat,
                             &request->sending))
            return MHD_CONTENT_READER_END_OF_STREAM;
    }
    size_t left = request->sending.length - request->sent, size = left < room ? left : room;
    memcpy(out, request->sending.data + request->sent, size);
    request->sent += size;
    return (ssize_t)size;
}

static enum MHD_Result answer_job(http_request *request) {
    if (request->job->exchange->stream) {
        struct MHD_Response *response = MHD_create_response_from_callback(
            MHD_SIZE_UNKNOWN, STREAM_BLOCK_BYTES, read_stream, request, NULL);
        if (response)
            MHD_add_response_header(response, "X-Accel-Buffering", "no"); // for nginx
        return respond(request, 200, "text/event-stream; charset=utf-8", response);
    }
    if (job_take_output(request->job, request->socket, 0, &request->sending))
        return respond_with(request, 200, "application/json", &request->sending);
    if (request->job->outcome != JOB_FAILED)
        return MHD_NO;
    request->error = job_read_report(request->job).failure;
    return respond_with_error(request);
}

static bool submit(http_request *request, const api_call *call) {
    daemon_state *daemon = request->daemon;
    if (!queue_reserve(daemon->jobs))
        return api_fail(&request->error, 429, "queue_full", NULL,
                        "The server already holds %d requests (--max-requests). Try again shortly.",
                        daemon->options->max_requests);
    request->body = (buffer){0}; // the job's now
    request->job = job_open(request->api_route->codec, call, request->arrived, &request->error);
    queue_submit(daemon->jobs, request->job);
    return request->job != NULL;
}

enum MHD_Result answer_api_route(http_request *request) {
    if (!wait_until_serving(request))
        return respond_with_error(request);
    daemon_state *daemon = request->daemon;
    const api_route *route = request->api_route;
    buffer_append(&request->body, "", 0);
    const api_call call = {
        .service = &daemon->service,
        .id = request->id,
        .tail = request->path + strlen(route->path),
        .body = request->body.data,
        .body_length = request->body.length,
        .scope = request->scope,
    };
    bool large = call.body_length > LARGE_BODY_BYTES;
    while (large && sem_wait(&daemon->large_parses))
        ;
    buffer answer = {0};
    bool ok = route->codec ? submit(request, &call) : route->handler(&call, &answer, &request->error);
    if (large)
        sem_post(&daemon->large_parses);

    if (ok)
        return route->codec ? answer_job(request) : respond_with(request, 200, "application/json", &answer);
    buffer_free(&answer);
    return respond_with_error(request);
}
