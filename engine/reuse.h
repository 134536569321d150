// How a prompt uses the prefix cache: the saved prefix that it starts from, the positions where it leaves
// snapshots, and when it waits for another session to read a prefix that they share.
#pragma once

#include "engine/internal.h"

// The longest state in memory that a waiting session could start from, or NULL.
const held_state *reuse_find_saved(const qw_session *session);

// Whether a waiting session would start from well beyond `saved` if it let a running one read on. That one is
// then asked for a snapshot where they part.
bool reuse_waits_for_reader(const qw_session *session, const held_state *saved);

// Gives an admitted session its longest saved prefix, and sets `is_placed`. One that comes from disk takes
// several calls.
void reuse_place(qw_session *session);

bool reuse_wants_snapshot(const qw_session *session, int position);
