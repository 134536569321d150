// What every response carries, and the line that every request leaves in the log.
#include <math.h>
#include <string.h>

#include "base/log.h"
#include "server/awake.h"
#include "server/metrics.h"
#include "server/request.h"

static const char *route_name(const http_request *request) {
    return request->service_route ? request->service_route->path
           : request->api_route   ? request->api_route->path
                                  : "other";
}

static void add_status_headers(const http_request *request, int status, struct MHD_Response *response) {
    if (status == 401)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (status == 405)
        MHD_add_response_header(response, "Allow", request->other_methods);
    if (status == 429 || status == 503)
        MHD_add_response_header(response, "Retry-After", "2");
}

enum MHD_Result respond(http_request *request, int status, const char *type, struct MHD_Response *response) {
    if (!response)
        return MHD_NO;
    if (type)
        MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "X-Request-Id", request->id);
    MHD_add_response_header(response, "Request-Id", request->id); // as Anthropic's SDKs read it
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    add_status_headers(request, status, response);
    const char *origin = request_header(request, "Origin");
    if (access_lists_origin(request->daemon->access, origin)) {
        MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
        MHD_add_response_header(response, "Access-Control-Expose-Headers",
                                "X-Request-Id, Request-Id, Retry-After");
        MHD_add_response_header(response, "Vary", "Origin");
    }
    if (request->daemon->phase > PHASE_READY)
        MHD_add_response_header(response, "Connection", "close");

    request->status = status;
    metrics_count_response(route_name(request), status);
    enum MHD_Result result = MHD_queue_response(request->http, (unsigned)status, response);
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result respond_with(http_request *request, int status, const char *type, buffer *body) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body->length, body->data, MHD_RESPMEM_MUST_COPY);
    buffer_free(body);
    return respond(request, status, type, response);
}

enum MHD_Result respond_with_error(http_request *request) {
    const api_route *route = request->api_route;
    buffer body = {0};
    api_error_writer *write_error = route ? route->write_error : NULL;
    if (!route && request_header(request, "Anthropic-Version"))
        write_error = api_write_anthropic_error;
    (write_error ? write_error : api_write_openai_error)(&request->error, &body);
    return respond_with(request, request->error.status, "application/json", &body);
}

enum MHD_Result respond_to_preflight(http_request *request) {
    struct MHD_Response *response = MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT);
    const char *wanted = request_header(request, "Access-Control-Request-Headers");
    if (response) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, POST, DELETE");
        MHD_add_response_header(response, "Access-Control-Allow-Private-Network", "true");
        MHD_add_response_header(response, "Access-Control-Max-Age", "600");
        if (wanted)
            MHD_add_response_header(response, "Access-Control-Allow-Headers", wanted);
    }
    return respond(request, 204, NULL, response);
}

static log_field milliseconds(const char *name, double seconds) {
    return (log_field){name, .number = round(seconds * 1e4) / 10};
}

static log_field *add_generation(log_field *field, job *ended, api_error *failure) {
    job_report report = job_read_report(ended);
    *field++ = (log_field){"prompt_tokens", .number = report.usage.prompt_tokens};
    *field++ = (log_field){"cached_tokens", .number = report.usage.cached_tokens};
    *field++ = (log_field){"output_tokens", .number = report.usage.output_tokens};
    if (report.started)
        *field++ = milliseconds("queue_ms", report.started);
    if (report.first_token)
        *field++ = milliseconds("first_token_ms", report.first_token);
    if (ended->outcome == JOB_COMPLETED)
        *field++ = (log_field){"finish", .text = chat_finish_name(report.finish)};
    if (ended->outcome == JOB_FAILED)
        *failure = report.failure;
    return field;
}

void log_request(http_request *request, bool delivered) {
    api_error *error = &request->error;
    log_field fields[16], *field = fields;
    *field++ = (log_field){"method", .text = request->method};
    *field++ = (log_field){"path", .text = request->path};
    if (request->status)
        *field++ = (log_field){"status", .number = request->status};
    *field++ = milliseconds("ms", awake_seconds() - request->arrived);
    if (request->job)
        field = add_generation(field, request->job, error);
    // A message about the client's request may quote it, so only the server's own faults are spelled out.
    if (error->status && error->code)
        *field++ = (log_field){"error", .text = error->code};
    if (error->status >= 500)
        *field++ = (log_field){"detail", .text = error->message};

    bool routine = request->service_route && !error->status && strcmp(request->method, "POST") != 0;
    bool left = !delivered || (request->job && request->job->outcome == JOB_ABANDONED);
    log_level level = error->status >= 500 ? LOG_LEVEL_WARNING : routine ? LOG_LEVEL_DEBUG : LOG_LEVEL_INFO;
    log_fields(level, left ? "request abandoned" : "request", fields, (size_t)(field - fields));
}
