// What a session holds on the device, and how it comes to an end.
#pragma once

#include "engine/internal.h"

// Its slot and pages, as the backend takes them. The result is good until the pool next makes room.
sequence session_sequence(const qw_session *session);
// Offers the prefix cache a state that the session's tokens led to.
void session_snapshot(qw_session *session, const held_state *state, snapshot_place place);

// Lets go of the chunk that is under way, finished or not.
void engine_release_chunk(qw_engine *engine);
float *engine_logits(qw_engine *engine); // room for MAX_STEP_ROWS rows

// Each gives back all that the session holds on the device. Neither may come between decode and accept.
void session_finish(qw_session *session); // its state stays in the prefix cache
void session_fail(qw_session *session, const qw_error *error);
