#include "server/connections.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <sys/socket.h>

#include "base/memory.h"
#include "server/awake.h"
#include "server/codec.h"

struct connection {
    LIST_ENTRY(connection) links;
    connection_list *list;
    int socket;
    connection_stage stage;
    double deadline;
};

struct connection_list {
    pthread_mutex_t lock;
    LIST_HEAD(, connection) members;
    double upload_timeout;
};

connection_list *connections_open(double upload_timeout) {
    connection_list *list = allocate(1, sizeof *list);
    pthread_mutex_init(&list->lock, NULL);
    list->upload_timeout = upload_timeout;
    return list;
}

void connections_close(connection_list *list) {
    pthread_mutex_destroy(&list->lock);
    free(list);
}

connection *connection_add(connection_list *list, int socket) {
    connection *self = allocate(1, sizeof *self);
    *self = (connection){.list = list, .socket = socket, .deadline = awake_seconds() + list->upload_timeout};
    pthread_mutex_lock(&list->lock);
    LIST_INSERT_HEAD(&list->members, self, links);
    pthread_mutex_unlock(&list->lock);
    return self;
}

void connection_remove(connection *self) {
    pthread_mutex_lock(&self->list->lock);
    LIST_REMOVE(self, links);
    pthread_mutex_unlock(&self->list->lock);
    free(self);
}

void connection_enter(connection *self, connection_stage stage) {
    pthread_mutex_lock(&self->list->lock);
    self->stage = stage;
    self->deadline = stage == CONNECTION_ANSWERING ? INFINITY : awake_seconds() + self->list->upload_timeout;
    pthread_mutex_unlock(&self->list->lock);
}

connection_census connections_count(connection_list *list) {
    connection_census census = {0};
    pthread_mutex_lock(&list->lock);
    for (const connection *each = LIST_FIRST(&list->members); each; each = LIST_NEXT(each, links)) {
        census.open++;
        census.uploading += each->stage == CONNECTION_UPLOADING;
        census.answering += each->stage == CONNECTION_ANSWERING;
    }
    pthread_mutex_unlock(&list->lock);
    return census;
}

// The library cannot answer in the middle of an upload, so this goes straight to the socket.
static void say_too_slow(const connection *slow) {
    api_error error;
    buffer body = {0}, reply = {0};
    api_fail(&error, 408, "upload_timeout", NULL, "The body did not arrive in %g s (--upload-timeout).",
             slow->list->upload_timeout);
    api_write_openai_error(&error, &body);
    buffer_printf(&reply,
                  "HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Type: application/json\r\n"
                  "Content-Length: %zu\r\n\r\n%s",
                  body.length, body.data);
    send(slow->socket, reply.data, reply.length, MSG_DONTWAIT | MSG_NOSIGNAL);
    buffer_free(&body);
    buffer_free(&reply);
}

void connections_expire(connection_list *list) {
    double now = awake_seconds();
    pthread_mutex_lock(&list->lock);
    for (connection *each = LIST_FIRST(&list->members); each; each = LIST_NEXT(each, links)) {
        if (now < each->deadline)
            continue;
        if (each->stage == CONNECTION_UPLOADING)
            say_too_slow(each);
        shutdown(each->socket, SHUT_RDWR);
        each->deadline = INFINITY;
    }
    pthread_mutex_unlock(&list->lock);
}
