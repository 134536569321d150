#include "server/http.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <sys/resource.h>

#include "base/log.h"
#include "base/memory.h"
#include "server/awake.h"
#include "server/request.h"

enum {
    MAX_CONNECTIONS = 4096,
    HEADER_BYTES = 128 << 10,
    SILENT_SECONDS = 120,    // frees the thread of a client that has stopped reading
    LARGEST_BODIES_HELD = 8, // but never more than API_MAX_BODY_BYTES in all
    MAX_PATH_BYTES = 512,
    // A refused body is read and dropped, or its sender would see a broken pipe in place of the reason.
    DISCARD_BYTES = 256 << 20,
};

struct http_server {
    struct MHD_Daemon *daemons[MAX_LISTENERS];
    int count;
};

// A base URL that ends in a slash gives "/v1//models", and some clients ask for "/v1/models/".
static char *tidy_path(const char *url) {
    char *path = allocate(MAX_PATH_BYTES + 1, 1);
    size_t length = 0;
    for (; *url && length < MAX_PATH_BYTES; url++)
        if (*url != '/' || !length || path[length - 1] != '/')
            path[length++] = *url;
    if (length > 1 && path[length - 1] == '/')
        path[length - 1] = '\0';
    return path;
}

static bool takes_method(http_request *request, const char *method) {
    if (!strcmp(method, !strcmp(request->method, "HEAD") ? "GET" : request->method))
        return true;
    size_t length = strlen(request->other_methods);
    snprintf(request->other_methods + length, sizeof request->other_methods - length, "%s%s",
             length ? ", " : "", method);
    return false;
}

static bool find_service_route(http_request *request, const service_route *routes) {
    for (const service_route *route = routes; route->path && !request->service_route; route++)
        if (!strcmp(request->path, route->path) && takes_method(request, route->method))
            request->service_route = route;
    return request->service_route != NULL;
}

static void find_route(http_request *request) {
    if (api_advice_for(request->path) || find_service_route(request, service_routes) ||
        find_service_route(request, page_routes))
        return;
    for (const api_route *route = api_routes; route->path && !request->api_route; route++) {
        size_t length = strlen(route->path);
        if (!strncmp(request->path, route->path, length + (route->path[length - 1] != '/')) &&
            takes_method(request, route->method))
            request->api_route = route;
    }
}

static bool is_preflight(const http_request *request) {
    return !strcmp(request->method, "OPTIONS") && request_header(request, "Origin");
}

static bool check_sender(http_request *request) {
    const access_policy *access = request->daemon->access;
    int audience = request->service_route ? request->service_route->audience : BEHIND_KEY;
    if (audience == OPEN_TO_ALL)
        return true;
    const char *host = request_header(request, "Host"), *origin = request_header(request, "Origin");
    char address[ADDRESS_SIZE];
    bool keyless = !access_has_keys(access);
    if (keyless && !access_knows_host(access, host, local_address_of(request->socket, address)))
        return api_fail(
            &request->error, 403, "foreign_host", NULL,
            "This server is not known as \"%.200s\". Add that name with --allow-host, or set a key.", host);
    if (origin && !access_lists_origin(access, origin) &&
        (is_preflight(request) || (keyless && !access_is_same_origin(origin, host))))
        return api_fail(&request->error, 403, "foreign_origin", NULL,
                        "Pages from \"%.200s\" may not use this server. Allow them with --cors-origin.",
                        origin);
    return audience != BEHIND_KEY || is_preflight(request) ||
           access_check_key(access, request_header(request, "Authorization"),
                            request_header(request, "X-Api-Key"), &request->scope) ||
           api_fail(&request->error, 401, "invalid_api_key", NULL,
                    "The API key is missing or wrong. Send it as \"Authorization: Bearer KEY\".");
}

static bool check_route(http_request *request) {
    if (request->service_route || request->api_route || is_preflight(request))
        return true;
    if (*request->other_methods)
        return api_fail(&request->error, 405, "method_not_allowed", NULL, "%s takes %s, not %s.",
                        request->path, request->other_methods, request->method);
    const char *advice = api_advice_for(request->path);
    return api_fail(&request->error, 404, "unknown_url", NULL, "There is no %s %.300s. %s", request->method,
                    request->path, advice ? advice : "The chat endpoint is POST /v1/chat/completions.");
}

static bool check_size(http_request *request, uint64_t size) {
    size_t limit = request->daemon->options->max_body;
    return size <= limit || api_fail(&request->error, 413, "request_too_large", NULL,
                                     "The body is larger than %zu bytes (--max-body). If it holds images, "
                                     "send fewer or smaller ones.",
                                     limit);
}

static uint64_t announced_size(const http_request *request) {
    const char *length = request_header(request, "Content-Length");
    return length ? strtoull(length, NULL, 10) : 0;
}

static bool check_body(http_request *request) {
    const char *encoding = request_header(request, "Content-Encoding");
    if (encoding && *encoding && strcasecmp(encoding, "identity") != 0)
        return api_fail(&request->error, 415, "unsupported_encoding", NULL,
                        "Content-Encoding \"%.40s\" is not supported. Send the body uncompressed.", encoding);
    return check_size(request, announced_size(request));
}

static http_request *begin_request(daemon_state *daemon, struct MHD_Connection *http, const char *method,
                                   const char *url) {
    http_request *request = allocate(1, sizeof *request);
    request->daemon = daemon;
    request->http = http;
    request->connection = MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    request->socket = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    request->arrived = awake_seconds();
    request->path = tidy_path(url);
    snprintf(request->method, sizeof request->method, "%s", method);
    uint32_t random[3];
    if (getrandom(random, sizeof random, 0) != sizeof random)
        abort(); // ids name stored responses, so they must not repeat
    snprintf(request->id, sizeof request->id, "%08x%08x%08x", random[0], random[1], random[2]);
    log_set_request(request->id);
    connection_enter(request->connection, CONNECTION_UPLOADING);
    find_route(request);
    return request;
}

static void drop_body(http_request *request) {
    request->daemon->body_bytes -= request->held;
    request->held = 0;
    buffer_free(&request->body);
}

static void take_upload(http_request *request, const char *bytes, size_t size) {
    daemon_state *daemon = request->daemon;
    request->received += size;
    if (request->error.status || !request->api_route)
        return;
    request->held += size;
    size_t held = atomic_fetch_add(&daemon->body_bytes, size) + size;
    if (held > LARGEST_BODIES_HELD * daemon->options->max_body || held > API_MAX_BODY_BYTES)
        api_fail(&request->error, 429, "server_busy", NULL, "The server holds too many large requests.");
    if (check_size(request, request->received) && !request->error.status)
        buffer_append(&request->body, bytes, size);
    else
        drop_body(request);
}

static enum MHD_Result answer(http_request *request) {
    connection_enter(request->connection, CONNECTION_ANSWERING);
    if (request->error.status)
        return respond_with_error(request);
    if (is_preflight(request))
        return respond_to_preflight(request);
    return request->service_route ? request->service_route->answer(request) : answer_api_route(request);
}

// Called once with the headers, then with each piece of the body, then once with none.
static enum MHD_Result on_request(void *daemon, struct MHD_Connection *http, const char *url,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **context) {
    (void)version;
    http_request *request = *context;
    if (!request) {
        *context = request = begin_request(daemon, http, method, url);
        bool admitted = check_sender(request) && check_route(request) && check_body(request);
        bool refuse_now = request_header(request, "Expect") || announced_size(request) > DISCARD_BYTES;
        return !admitted && refuse_now ? answer(request) : MHD_YES;
    }
    if (!*upload_size)
        return answer(request);
    take_upload(request, upload, *upload_size);
    *upload_size = 0;
    return request->error.status && request->received > DISCARD_BYTES + request->daemon->options->max_body
               ? MHD_NO
               : MHD_YES;
}

static void on_completed(void *unused, struct MHD_Connection *http, void **context,
                         enum MHD_RequestTerminationCode how) {
    (void)unused;
    (void)http;
    http_request *request = *context;
    if (!request)
        return;
    if (request->job)
        queue_withdraw(request->daemon->jobs, request->job);
    log_set_request(request->id);
    // A client may hang up at a stream's last event, before the library has ended the response.
    bool all_sent = request->job && request->job->outcome != JOB_ABANDONED && request->status &&
                    request->sent == request->sending.length;
    log_request(request, how == MHD_REQUEST_TERMINATED_COMPLETED_OK || all_sent);
    log_set_request(NULL);
    if (request->job)
        job_release(request->job);
    connection_enter(request->connection, CONNECTION_IDLE);
    drop_body(request);
    buffer_free(&request->sending);
    free(request->path);
    free(request);
    *context = NULL;
}

static void on_connection(void *user, struct MHD_Connection *http, void **context,
                          enum MHD_ConnectionNotificationCode what) {
    daemon_state *daemon = user;
    if (what == MHD_CONNECTION_NOTIFY_STARTED)
        *context =
            connection_add(daemon->connections,
                           MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    else if (*context)
        connection_remove(*context);
}

// High, because a connection past the limit is reset, be it a health check. The queue does the refusing.
static unsigned connection_limit(int max_requests, int listeners) {
    struct rlimit files = {1024, 1024};
    getrlimit(RLIMIT_NOFILE, &files);
    rlim_t others = 128 + (rlim_t)max_requests;
    rlim_t room = (files.rlim_cur > 2 * others ? files.rlim_cur - others : files.rlim_cur / 2) / listeners;
    return room < MAX_CONNECTIONS ? (unsigned)room : MAX_CONNECTIONS;
}

http_server *http_start(daemon_state *daemon, listener_list *listeners, qw_error *error) {
    http_server *server = allocate(1, sizeof *server);
    unsigned flags =
        MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL | MHD_USE_ITC;
    unsigned limit = connection_limit(daemon->options->max_requests, listeners->count);
    for (listener *each = listeners->items; server->count < listeners->count; each++) {
        // clang-format off
        struct MHD_Daemon *started = MHD_start_daemon(flags, 0, NULL, NULL, on_request, daemon,
            MHD_OPTION_LISTEN_SOCKET, each->fd,
            MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
            MHD_OPTION_NOTIFY_CONNECTION, on_connection, daemon,
            MHD_OPTION_CONNECTION_LIMIT, limit,
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_BYTES,
            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS,
            MHD_OPTION_END);
        // clang-format on
        each->fd = -1;
        if (!started) {
            fail(error, QW_ERROR_FAILED, "cannot start serving %s", each->url);
            http_stop(server);
            return NULL;
        }
        server->daemons[server->count++] = started;
    }
    return server;
}

void http_return_listeners(http_server *server, listener_list *listeners) {
    for (int i = 0; i < server->count; i++)
        listeners->items[i].fd = MHD_quiesce_daemon(server->daemons[i]);
}

void http_stop(http_server *server) {
    for (int i = 0; i < server->count; i++)
        MHD_stop_daemon(server->daemons[i]);
    free(server);
}
