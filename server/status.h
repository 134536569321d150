// GET /status: what a person wants to know of the daemon, as one JSON object. `qwarc status` prints it.
#pragma once

#include "server/daemon.h"
#include "server/metrics.h"

const char *status_phase_name(daemon_phase phase);
void status_write(const daemon_state *daemon, const metric_gauges *gauges, buffer *out);
