// HTTP through libmicrohttpd, with a thread for each connection: routing, admission and uploads.
#pragma once

#include "server/daemon.h"
#include "server/listen.h"

typedef struct http_server http_server;

// Takes over the listeners' sockets.
http_server *http_start(daemon_state *daemon, listener_list *listeners, qw_error *error);
// Stops accepting, and gives the sockets back. New clients wait in their backlog.
void http_return_listeners(http_server *server, listener_list *listeners);
// Cuts the connections and waits for their threads. Every job must have ended.
void http_stop(http_server *server);
