// The open connections, each with a deadline for its next request. The HTTP library's own time-out starts
// over at every byte, so it would let a client that sends one a minute stay for ever. Any thread may use
// this.
#pragma once

#include <stdbool.h>

typedef struct connection_list connection_list;
typedef struct connection connection;

connection_list *connections_open(double upload_timeout);
void connections_close(connection_list *list);

// The socket must stay open until connection_remove.
connection *connection_add(connection_list *list, int socket);
void connection_remove(connection *self);

// Only CONNECTION_ANSWERING has no deadline.
typedef enum { CONNECTION_IDLE, CONNECTION_UPLOADING, CONNECTION_ANSWERING } connection_stage;

void connection_enter(connection *self, connection_stage stage);

typedef struct {
    int open, uploading, answering;
} connection_census;

connection_census connections_count(connection_list *list);
void connections_expire(connection_list *list); // shuts down those that are past their deadline
