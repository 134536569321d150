// Health, status, metrics, unloading and the chat page. None of them wakes an unloaded model.
#include <string.h>

#include "base/embed.h"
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

// The distribution's libraries are built in, so that the program needs no file beside it.
#ifndef MARKED_JS
#define MARKED_JS "/usr/share/javascript/marked/marked.umd.js"
#endif
#ifndef KATEX_JS
#define KATEX_JS "/usr/share/javascript/katex/katex.min.js"
#endif

EMBED_FILE(page_marked_js, MARKED_JS);
EMBED_FILE(page_katex_js, KATEX_JS);
EMBED_FILE(page_html, "server/page/index.html");
EMBED_FILE(page_css, "server/page/chat.css");
EMBED_FILE(page_api_js, "server/page/api.js");
EMBED_FILE(page_chat_js, "server/page/chat.js");
EMBED_FILE(page_composer_js, "server/page/composer.js");
EMBED_FILE(page_dom_js, "server/page/dom.js");
EMBED_FILE(page_markdown_js, "server/page/markdown.js");
EMBED_FILE(page_settings_js, "server/page/settings.js");
EMBED_FILE(page_storage_js, "server/page/storage.js");
EMBED_FILE(page_turn_js, "server/page/turn.js");

static enum MHD_Result answer_file(http_request *request) {
    const char *text = request->service_route->file, *ending = strrchr(request->service_route->path, '.');
    const char *type = !ending                       ? "text/html; charset=utf-8"
                       : strcmp(ending, ".css") == 0 ? "text/css; charset=utf-8"
                                                     : "text/javascript; charset=utf-8";
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_PERSISTENT);
    if (response) {
        MHD_add_response_header(
            response, "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
            "img-src 'self' data:; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'; require-trusted-types-for 'script'");
        MHD_add_response_header(response, "Referrer-Policy", "same-origin");
    }
    return respond(request, 200, type, response);
}

const service_route service_routes[] = {
    {"GET", "/healthz", OPEN_TO_ALL, .answer = answer_health},
    {"GET", "/health", OPEN_TO_ALL, .answer = answer_peer_health},
    {"GET", "/v1/health", OPEN_TO_ALL, .answer = answer_peer_health},
    {"GET", "/readyz", OPEN_TO_ALL, .answer = answer_readiness},
    {"GET", "/", OPEN_WITHOUT_KEY, answer_file, page_html},
    {"GET", "/chat.css", OPEN_WITHOUT_KEY, answer_file, page_css},
    {"GET", "/api.js", OPEN_WITHOUT_KEY, answer_file, page_api_js},
    {"GET", "/chat.js", OPEN_WITHOUT_KEY, answer_file, page_chat_js},
    {"GET", "/composer.js", OPEN_WITHOUT_KEY, answer_file, page_composer_js},
    {"GET", "/dom.js", OPEN_WITHOUT_KEY, answer_file, page_dom_js},
    {"GET", "/katex.js", OPEN_WITHOUT_KEY, answer_file, page_katex_js},
    {"GET", "/markdown.js", OPEN_WITHOUT_KEY, answer_file, page_markdown_js},
    {"GET", "/marked.js", OPEN_WITHOUT_KEY, answer_file, page_marked_js},
    {"GET", "/settings.js", OPEN_WITHOUT_KEY, answer_file, page_settings_js},
    {"GET", "/storage.js", OPEN_WITHOUT_KEY, answer_file, page_storage_js},
    {"GET", "/turn.js", OPEN_WITHOUT_KEY, answer_file, page_turn_js},
    {"GET", "/status", BEHIND_KEY, .answer = answer_full_status},
    {"GET", "/metrics", BEHIND_KEY, .answer = answer_metrics},
    {"POST", "/unload", BEHIND_KEY, .answer = answer_unload},
    {0},
};
