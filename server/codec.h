// The seam between the daemon and an endpoint. The daemon does HTTP, keys, the queue and the clock; an
// endpoint turns a body into a chat_request and events into bytes. It never sees a socket or the engine.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "chat/chat.h"
#include "chat/reply.h"
#include "chat/request.h"
#include "server/responses_store.h"

enum {
    API_MAX_BODY_BYTES = 256 << 20,  // the most that --max-body allows
    API_MAX_REPLY_BYTES = 128 << 20, // of what one reply may make the server hold
};

// The same for every call, and safe to use from any thread.
typedef struct {
    const char *model_name;
    int64_t started_at; // Unix seconds
    const char *device_name;
    int context;
    chat_model *model;
    response_store *responses;
} api_service;

// One HTTP request. It and its strings outlive the exchange opened on it.
typedef struct {
    const api_service *service;
    const char *id;   // 24 hex digits, also in the logs and in X-Request-Id
    const char *tail; // what follows a route that ends in '/', such as a model or response id
    const char *body; // NUL-terminated
    size_t body_length;
    uint64_t scope; // stands for the API key, and is stable across restarts
} api_call;

typedef struct {
    int status;       // HTTP
    const char *code; // such as "context_length_exceeded"; a literal, or NULL
    char param[128];  // the field at fault, or empty
    char message[1024];
} api_error;

// Fills `error` and returns false. `code` and `param` may be NULL.
bool api_fail(api_error *error, int status, const char *code, const char *param, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
// Gives an error of a lower layer its status and code. Returns false.
bool api_fail_from(api_error *error, const qw_error *cause);

// Writes an error as a JSON body, in the dialect of an endpoint.
typedef void api_error_writer(const api_error *error, buffer *out);
api_error_writer api_write_openai_error, api_write_anthropic_error;

// An endpoint that answers at once, on the connection's thread, with a JSON body and status 200.
typedef bool api_handler(const api_call *call, buffer *out, api_error *error);

// An endpoint's state for one generation begins with this.
typedef struct {
    chat_request *request; // owned by the exchange
    bool stream;
    bool wants_progress;        // the client asked to hear of every step of prefill
    bool ends_with_whole_reply; // even when it streams
    int64_t echoed_bytes;       // of the prompts, which a stream may get faster than any client reads
    int64_t held_bytes;         // of the reply so far, as api_count_held_bytes estimates them
} api_exchange;

// Call it before the codec gets an event. Fails once the reply is too large for the server to hold.
bool api_count_held_bytes(api_exchange *exchange, const chat_event *event, api_error *error);

typedef struct {
    bool queued;
    int done, total; // prompt tokens, cached ones included
    double seconds;  // since the request arrived
} api_progress;

// An endpoint that generates. The calls for one exchange come from two threads, but never overlap.
// `out` takes whole SSE frames if the exchange streams, and otherwise the JSON body, at the last event.
typedef struct {
    api_exchange *(*open)(const api_call *call, api_error *error);
    // Streams only: the first frames, sent with the headers before the request waits for its turn.
    void (*begin)(api_exchange *exchange, buffer *out);
    // Runs on the engine's thread, so it must not block.
    void (*event)(api_exchange *exchange, const chat_event *event, buffer *out);
    // Streams only: a real event that adds nothing to the reply. It can come at any point before the end.
    // `progress` is NULL once the prompt is read.
    void (*heartbeat)(api_exchange *exchange, const api_progress *progress, buffer *out);
    // Streams only: the last frames of a reply that cannot finish. Other replies get the route's error body.
    void (*fail)(api_exchange *exchange, const api_error *error, buffer *out);
    void (*close)(api_exchange *exchange);
} api_codec;

typedef struct {
    const char *method, *path; // a path that ends in '/' matches all that is below it
    api_handler *handler;      // one of these two
    const api_codec *codec;
    api_error_writer *write_error; // NULL is OpenAI's
} api_route;

// The endpoints behind the key, up to a row of zeros.
extern const api_route api_routes[];
// What to do instead, if the path is another server's or comes from a wrong base URL. Otherwise NULL.
const char *api_advice_for(const char *path);
