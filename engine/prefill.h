// Reads prompts in chunks, a submission at a time, and leaves snapshots on the way.
#pragma once

#include "engine/internal.h"

// Begins the session's next chunk. None may be under way, and the session must have its memory.
void prefill_start(qw_session *session);
// Runs one submission of the chunk that is under way, or reports the scores of a few of its rows.
void prefill_advance(qw_engine *engine);
