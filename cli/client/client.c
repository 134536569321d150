#include "cli/client/client.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "cli/child.h"
#include "cli/client/key_copy.h"
#include "server/keys.h"

#define DEFAULT_URL "http://127.0.0.1:8000"
#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._:/"

enum { CURL_CANNOT_CONNECT = 7, CURL_TIMED_OUT = 28 }; // its exit statuses
enum { HEALTH_SECONDS = 10, LOADING_SECONDS = 600 };

const option client_options[] = {
    {"url", 0, OPTION_TEXT, "URL", .help = "the server (default: the service, else " DEFAULT_URL ")"},
    {0},
};

static void remove_ending(buffer *text, const char *ending) {
    size_t length = strlen(ending);
    if (text->length >= length && strcmp(text->data + text->length - length, ending) == 0)
        text->data[text->length -= length] = 0;
}

// People also give "host:8000", or the base URL of an OpenAI client.
static bool set_url(client *self, const char *url, qw_error *error) {
    buffer_printf(&self->url, "%s%s", strstr(url, "://") ? "" : "http://", url);
    remove_ending(&self->url, "/");
    remove_ending(&self->url, "/v1");
    const char *text = self->url.data;
    bool is_web = strncmp(text, "http://", 7) == 0 || strncmp(text, "https://", 8) == 0;
    return (is_web && !text[strspn(text, PLAIN_CHARACTERS "[]%~")]) ||
           fail(error, QW_ERROR_INPUT, "'%s' is not a server's URL; one looks like " DEFAULT_URL, url);
}

bool client_open(client *self, const char *url, qw_error *error) {
    *self = (client){0};
    key_copy_load_url(&self->service_url);
    const char *service = self->service_url.length ? self->service_url.data : NULL;
    if (!set_url(self, url ? url : service ? service : DEFAULT_URL, error))
        return false;
    self->is_service = service && strcmp(service, self->url.data) == 0;
    const char *key = getenv("QWARC_API_KEY");
    if (key && *key) {
        self->key_source = KEY_FROM_ENVIRONMENT;
        return keys_add(key, strlen(key), "QWARC_API_KEY", &self->key, error);
    }
    self->key_source = self->is_service ? KEY_FROM_COPY : KEY_NONE;
    return !self->is_service || key_copy_load_key(&self->key, error);
}

void client_close(client *self) {
    buffer_free(&self->url);
    buffer_free(&self->service_url);
    buffer_free(&self->key);
}

// ---- One request

typedef struct {
    const client *server;
    const char *path;
    const buffer *body;        // NULL makes it a GET
    int patience_seconds;      // 0 is no limit
    client_listener *listener; // of a stream
    void *user;

    buffer line;  // the unfinished one of a stream
    buffer reply; // all that is not an event, or the event that was an error
    bool is_done, hung_up;
} exchange;

static void take_line(exchange *x) {
    const char *data = strncmp(x->line.data, "data: ", 6) == 0 ? x->line.data + 6 : NULL;
    json *event = data ? json_parse(data, x->line.length - 6, NULL, NULL) : NULL;
    if (!data)
        buffer_append(&x->reply, x->line.data, x->line.length);
    else if (json_get(event, "error"))
        buffer_append_string(&x->reply, data);
    else if (event)
        x->hung_up = !x->listener(x->user, event);
    else
        x->is_done |= strncmp(data, "[DONE]", 6) == 0;
    json_free(event);
    buffer_clear(&x->line);
}

static bool take_stream(void *user, const char *bytes, size_t length) {
    exchange *x = user;
    x->hung_up = !x->listener(x->user, NULL);
    for (const char *end; !x->hung_up && (end = memchr(bytes, '\n', length)); bytes = end + 1) {
        buffer_append(&x->line, bytes, (size_t)(end - bytes));
        length -= (size_t)(end + 1 - bytes);
        take_line(x);
    }
    buffer_append(&x->line, bytes, length);
    return !x->hung_up;
}

static bool fail_to_reach(const client *server, const child *curl, qw_error *error) {
    const char *url = server->url.data;
    if (curl->status == CURL_TIMED_OUT)
        return fail(error, QW_ERROR_FAILED, "%s did not answer in time", url);
    if (curl->status != CURL_CANNOT_CONNECT)
        return fail(error, QW_ERROR_FAILED, "the connection to %s failed: %.*s", url,
                    (int)strcspn(curl->complaint.data, "\n"), curl->complaint.data);
    return fail(error, QW_ERROR_FAILED, "no server answers at %s. %s", url,
                server->is_service ? "`sudo systemctl start qwarc` starts the service; if its address has "
                                     "changed, run `sudo qwarc setup` again"
                                   : "`qwarc serve` starts one, and --url names another");
}

static bool fail_as_refused(const exchange *x, int status, qw_error *error) {
    static const char *const key_advice[] = {
        [KEY_NONE] = "needs a key: set QWARC_API_KEY. For this machine's service, `sudo qwarc setup` gives "
                     "you a copy",
        [KEY_FROM_ENVIRONMENT] = "refused the key in QWARC_API_KEY",
        [KEY_FROM_COPY] = "refused the key in ~/" KEY_COPY_FILE "; `sudo qwarc setup` renews it",
    };
    const char *url = x->server->url.data;
    if (status == 401 && x->server->key_source == KEY_NONE && x->server->service_url.length)
        return fail(error, QW_ERROR_INPUT,
                    "%s needs a key: set QWARC_API_KEY. Your copy of the service's key goes only to %s", url,
                    x->server->service_url.data);
    if (status == 401)
        return fail(error, QW_ERROR_INPUT, "%s %s", url, key_advice[x->server->key_source]);
    if (status == 404)
        return fail(error, QW_ERROR_FAILED, "%s has no %s, so it is not qwarc, or an older one", url,
                    x->path);
    json *reply = json_parse(x->reply.data, x->reply.length, NULL, NULL);
    const json *cause = json_get(reply, "error");
    const char *message = json_string(json_get(cause, "message"));
    bool is_too_long = json_is_string(json_get(cause, "code"), "context_length_exceeded");
    if (message)
        fail(error, is_too_long ? QW_ERROR_CONTEXT : QW_ERROR_FAILED, "%s", message);
    else if (status == 200)
        fail(error, QW_ERROR_FAILED, "%s ended the reply before it was complete", url);
    else
        fail(error, QW_ERROR_FAILED, "%s answered with HTTP status %d", url, status);
    json_free(reply);
    return false;
}

static bool judge(exchange *x, const child *curl, qw_error *error) {
    if (x->hung_up)
        return fail(error, QW_ERROR_CANCELLED, "stopped");
    if (curl->status != 0)
        return fail_to_reach(x->server, curl, error);
    int status = (int)strtol(curl->complaint.data, NULL, 10);
    const buffer *rest = x->listener ? &x->line : &curl->output;
    buffer_append(&x->reply, rest->data ? rest->data : "", rest->length);
    bool is_whole = !x->listener || (x->is_done && !strchr(x->reply.data, '{'));
    return (status == 200 && is_whole) || fail_as_refused(x, status, error);
}

// The key and the body go through descriptors, since any user can read a program's arguments.
static bool perform(exchange *x, qw_error *error) {
    buffer url = {0}, headers = {0};
    char patience[16];
    snprintf(patience, sizeof patience, "%d", x->patience_seconds);
    buffer_printf(&url, "%s%s", x->server->url.data, x->path);
    buffer_append_string(&headers, "Content-Type: application/json\n");
    if (x->server->key.length)
        buffer_printf(&headers, "Authorization: Bearer %s\n", x->server->key.data);
    // clang-format off
    const char *words[] = {
        "curl", "--disable", "--silent", "--show-error", "--no-buffer", "--globoff", "--noproxy", "*",
        "--connect-timeout", "10", "--max-time", patience, "--write-out", "%{stderr}%{http_code}",
        "--header", "@/dev/fd/3", "--url", url.data, x->body ? "--data-binary" : NULL, "@-", NULL};
    // clang-format on
    child curl = {.words = words,
                  .input = x->body ? x->body->data : NULL,
                  .second_input = headers.data,
                  .on_output = x->listener ? take_stream : NULL,
                  .user = x};
    bool answered = child_run(&curl, error) && judge(x, &curl, error);
    child_free(&curl);
    buffer_free(&url);
    buffer_free(&headers);
    buffer_free(&x->line);
    return answered;
}

json *client_get(const client *self, const char *path, int patience_seconds, qw_error *error) {
    exchange x = {.server = self, .path = path, .patience_seconds = patience_seconds};
    json *reply = NULL;
    if (perform(&x, error) && !(reply = json_parse(x.reply.data, x.reply.length, NULL, NULL)))
        fail(error, QW_ERROR_FAILED, "%s did not answer with JSON, so it is not qwarc", self->url.data);
    buffer_free(&x.reply);
    return reply;
}

bool client_stream(const client *self, const char *path, const buffer *body, client_listener *listener,
                   void *user, qw_error *error) {
    exchange x = {.server = self, .path = path, .body = body, .listener = listener, .user = user};
    bool answered = perform(&x, error);
    buffer_free(&x.reply);
    return answered;
}

// ---- The model

static bool read_model(const json *entry, served_model *model) {
    const char *name = json_string(json_get(entry, "id")), *device = json_string(json_get(entry, "device"));
    int64_t context;
    if (!name || !json_to_int64(json_get(entry, "context_length"), &context) || context < 1 ||
        context > INT32_MAX)
        return false;
    *model = (served_model){.context = (int)context, .thinks = json_is_true(json_get(entry, "thinking"))};
    // The name ends up in shell code and in settings. The server takes any name, so an awkward one can go.
    bool is_plain = *name && !name[strspn(name, PLAIN_CHARACTERS " +")];
    snprintf(model->name, sizeof model->name, "%s", is_plain ? name : "qwarc");
    snprintf(model->device, sizeof model->device, "%s", device ? device : "an unnamed device");
    JSON_FOR_EACH (modality, json_get(entry, "input_modalities"))
        model->sees_images |= json_is_string(modality, "image");
    return true;
}

bool client_describe_model(const client *self, served_model *model, qw_error *error) {
    json *status = client_get(self, "/status", HEALTH_SECONDS, error);
    if (!status)
        return false;
    if (json_is_string(json_get(status, "state"), "loading"))
        log_info("waiting for %s to load its model", self->url.data);
    json_free(status);
    json *list = client_get(self, "/v1/models", LOADING_SECONDS, error);
    bool described = list && (read_model(json_at(json_get(list, "data"), 0), model) ||
                              fail(error, QW_ERROR_FAILED, "%s names no model and context", self->url.data));
    json_free(list);
    return described;
}
