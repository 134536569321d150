// One HTTP request, from its headers to the end of its response. It belongs to its connection's thread.
#pragma once

#include <microhttpd.h>

#include "server/daemon.h"

typedef struct http_request http_request;

// A route that the daemon answers itself.
typedef struct {
    const char *method, *path;
    enum {
        OPEN_TO_ALL,
        OPEN_WITHOUT_KEY, // but not to a foreign Host or Origin
        BEHIND_KEY,
    } audience;
    enum MHD_Result (*answer)(http_request *request);
    const char *file; // its contents, if the route is one of the chat page's files
} service_route;

extern const service_route service_routes[], page_routes[]; // each up to a row of zeros

struct http_request {
    daemon_state *daemon;
    struct MHD_Connection *http;
    connection *connection;
    int socket;
    char id[REQUEST_ID_SIZE];
    double arrived;
    char method[16];
    char *path;

    // At most one of the two routes is set.
    const service_route *service_route;
    const api_route *api_route;
    char other_methods[64]; // that the path allows, if it has no route for this one
    uint64_t scope;

    buffer body;
    size_t received, held; // bytes of the body; those that count in daemon->body_bytes
    api_error error;       // with a status, the request is refused
    int status;            // once answered

    job *job;
    buffer sending; // of a stream
    size_t sent;
};

static inline const char *request_header(const http_request *request, const char *name) {
    return MHD_lookup_connection_value(request->http, MHD_HEADER_KIND, name);
}

// respond.c. Each takes over its response or body, and adds the headers that all responses carry.
enum MHD_Result respond(http_request *request, int status, const char *type,
                        struct MHD_Response *response) __asm__("respond_send");
enum MHD_Result respond_with(http_request *request, int status, const char *type, buffer *body);
enum MHD_Result respond_with_error(http_request *request); // request->error, in the route's dialect
enum MHD_Result respond_to_preflight(http_request *request);
void log_request(http_request *request, bool delivered);

// api_answer.c
enum MHD_Result answer_api_route(http_request *request);
