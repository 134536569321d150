// A client of a running `qwarc serve`. curl makes the requests, so that this program links no TLS client.
// It uses no proxy and follows no redirect, so a key goes to the client's URL and nowhere else.
#pragma once

#include "base/json.h"
#include "cli/options.h"

typedef enum { KEY_NONE, KEY_FROM_ENVIRONMENT, KEY_FROM_COPY } key_source;

typedef struct {
    buffer url; // without /v1; it has no character that would need escaping in quotes
    buffer key; // empty with KEY_NONE
    key_source key_source;
    buffer service_url; // the one that `qwarc setup` saved for this user, or empty
    bool is_service;    // the two URLs are the same
} client;

extern const option client_options[]; // --url

// `url` may be NULL: then it is the service's if `qwarc setup` saved that, and else the default of `serve`.
// The key is QWARC_API_KEY, or else the user's copy if that belongs to this very URL. Close it either way.
bool client_open(client *self, const char *url, qw_error *error);
void client_close(client *self);

// The caller frees the reply. A refusal becomes an error that says what to do.
json *client_get(const client *self, const char *path, int patience_seconds, qw_error *error);

// Gets each event of a stream, and NULL several times a second. Returning false hangs up.
typedef bool client_listener(void *user, const json *event);
// Fails with QW_ERROR_CANCELLED if the listener hung up, and QW_ERROR_CONTEXT if the prompt is too long.
bool client_stream(const client *self, const char *path, const buffer *body, client_listener *listener,
                   void *user, qw_error *error);

typedef struct {
    char name[128]; // like the URL, it needs no escaping
    char device[256];
    int context;
    bool sees_images, thinks; // the second unless a request says otherwise
} served_model;

// Waits while the server is loading it.
bool client_describe_model(const client *self, served_model *model, qw_error *error);
