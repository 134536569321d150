// Who gets memory. Slots, pages and rings come out of one budget of bytes, and a session is charged for what
// it needs now: its prompt, and its reply so far. A page that several sessions share is charged once. What no
// session needs holds the prefix cache, which gives way.
//
// So sessions can outgrow the budget together. The one admitted last then pauses, and *parks* its pages in
// host memory, one by one as older sessions need them. It goes on, with the same bits, once all of it fits
// again. The oldest always fits, because the budget holds a full context.
#pragma once

#include "engine/internal.h"

// Whether a waiting session's prompt fits beside the running ones, if it starts from `saved` (or NULL).
bool admission_has_room(const qw_session *session, const held_state *saved);

// Gives a placed session the pages and the slot for its next piece of work, and sets `has_memory` if it has
// them all. It may pause newer sessions, and it fails the session if the device does.
void admission_provide(qw_session *session);

// For work that failed. If the device refused memory that the budget allows, a newer session gives some up,
// or this one waits for an older one to end. Otherwise, or if it is alone, the session fails.
void admission_handle_failure(qw_session *session, const qw_error *error);

// Takes rings for a step of `spans`, if there is memory for them. It fails only if the device does.
bool admission_provide_rings(qw_engine *engine, int spans, qw_error *error);

// Shrinks the prefix cache if the machine is low on memory.
bool admission_relieve_memory(qw_engine *engine, qw_error *error);
