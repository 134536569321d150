// Reports what each token did in each layer, for qw_prompt's on_trace.
#pragma once

#include "engine/internal.h"

forward_trace trace_open(const qw_engine *engine, int rows); // for a chunk or a step of so many rows
// Gives the session the `row`-th of those `rows`, which read its token at `position`.
void trace_report(const qw_session *session, const forward_trace *trace, int row, int rows, int position);
void trace_close(forward_trace *trace); // a zeroed one is fine
