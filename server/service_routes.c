// Health, status, metrics and unloading. None of them wakes an unloaded model.
#include "server/metrics.h"
#include "server/request.h"
#include "server/status.h"

static const double UNLOAD_PATIENCE_SECONDS = 3;

static enum MHD_Result answer_status(http_request *request, int status, const char *word) {
    buffer body = {0};
    buffer_printf(&body, "{\"status\":\"%s\"}\n", word);
    return respond_with(request, status, "application/json", &body);
}

static enum MHD_Result answer_health(http_request *request) {
    bool failed = request->daemon->phase == PHASE_FAILED;
    return answer_status(request, failed ? 503 : 200, failed ? "failed" : "ok");
}

static enum MHD_Result answer_readiness(http_request *request) {
    daemon_phase phase = request->daemon->phase;
    return answer_status(request, phase == PHASE_READY ? 200 : 503, status_phase_name(phase));
}

// Clients of llama.cpp and vLLM poll /health until it says "ok", and then send requests.
static enum MHD_Result answer_peer_health(http_request *request) {
    return request->daemon->phase == PHASE_READY ? answer_health(request) : answer_readiness(request);
}

static metric_gauges measure(daemon_state *daemon) {
    queue_census jobs = queue_count(daemon->jobs);
    return (metric_gauges){
        .ready = daemon->phase == PHASE_READY,
        .running = jobs.running,
        .waiting = jobs.waiting,
        .max_requests = daemon->options->max_requests,
        .connections = connections_count(daemon->connections).open,
        .started_at = daemon->service.started_at,
        .restarts = daemon->restarts,
        .engine = worker_look(daemon->worker).engine,
    };
}

static enum MHD_Result answer_full_status(http_request *request) {
    const metric_gauges gauges = measure(request->daemon);
    buffer body = {0};
    status_write(request->daemon, &gauges, &body);
    return respond_with(request, 200, "application/json", &body);
}

static enum MHD_Result answer_metrics(http_request *request) {
    const metric_gauges gauges = measure(request->daemon);
    buffer body = {0};
    metrics_write(&gauges, &body);
    return respond_with(request, 200, "text/plain; version=0.0.4; charset=utf-8", &body);
}

static enum MHD_Result answer_unload(http_request *request) {
    if (request->daemon->phase != PHASE_READY)
        api_fail(&request->error, 503, "not_ready", NULL, "The server is starting or stopping.");
    else if (!worker_unload(request->daemon->worker, UNLOAD_PATIENCE_SECONDS))
        api_fail(&request->error, 409, "server_busy", NULL,
                 "Requests are running, so the model stays loaded.");
    return request->error.status ? respond_with_error(request) : answer_status(request, 200, "unloaded");
}

const service_route service_routes[] = {
    {"GET", "/healthz", OPEN_TO_ALL, .answer = answer_health},
    {"GET", "/health", OPEN_TO_ALL, .answer = answer_peer_health},
    {"GET", "/v1/health", OPEN_TO_ALL, .answer = answer_peer_health},
    {"GET", "/readyz", OPEN_TO_ALL, .answer = answer_readiness},
    {"GET", "/status", BEHIND_KEY, .answer = answer_full_status},
    {"GET", "/metrics", BEHIND_KEY, .answer = answer_metrics},
    {"POST", "/unload", BEHIND_KEY, .answer = answer_unload},
    {0},
};
