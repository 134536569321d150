// Reads prompts in chunks, a submission at a time, and leaves snapshots on the way.
#pragma once

#include "engine/internal.h"

// Fetches the pictures of the session's next chunk, without waiting, and sets its `lacks_pictures`.
void prefill_prepare(qw_session *session);
// Begins the session's next chunk, or first a picture that it needs. Neither may be under way, and the
// session must have its memory and its pictures. Returns the tokens of what it began.
int prefill_start(qw_session *session);
// Runs one submission of what is under way, or reports the scores of a few of the chunk's rows.
void prefill_advance(qw_engine *engine);
