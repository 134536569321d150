// A main for the programs here that take the engine's own options.
#pragma once

#include <stdio.h>

#include "cli/common.h"
#include "cli/help.h"

static inline int bench_main(const command *self, int argc, char **argv) {
    qw_error error;
    arguments *given = arguments_parse(self, argc - 1, argv + 1, &error);
    if (!given) {
        report_failure(&error);
        return EXIT_USAGE;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    int status = EXIT_DONE;
    if (arguments_ask_for_help(given))
        help_print_command(stdout, self);
    else
        status = self->run(given);
    arguments_free(given);
    return status;
}

// Runs a session to its end, alone, and closes it. It may be NULL, from a qw_session_open that set `error`.
static inline bool run_to_end(qw_engine *engine, qw_session *session, qw_timings *timings, qw_error *error) {
    if (!session)
        return false;
    while (qw_engine_step(engine))
        continue;
    *timings = qw_session_look(session)->timings;
    *error = qw_session_look(session)->error;
    qw_session_close(session);
    return error->kind == QW_OK;
}

// The same token for the same position on every run, with no pattern that a drafter could find.
static inline int32_t arbitrary_token(int position, int vocabulary) {
    uint64_t bits = (uint64_t)(position + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9U;
    return (int32_t)((bits >> 33) % (uint64_t)(vocabulary * 3 / 4)); // the last rows may have no token
}
