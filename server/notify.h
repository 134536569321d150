// systemd's notification protocol, sd_notify(3).
#pragma once

// Sends one datagram of NAME=VALUE lines. Does nothing if `socket_path` is NULL.
void notify(const char *socket_path, const char *format, ...) __asm__("notify_send")
    __attribute__((format(printf, 2, 3)));
