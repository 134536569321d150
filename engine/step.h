// One step of decoding for a batch of sessions. It decodes each one's last token and any drafts, hands out
// the tokens that plain decoding would have chosen, and tells the backend how many rows to keep.
#pragma once

#include "engine/internal.h"

// Asks the caller about the session's next token, unless it has said. False if the mask is not ready by
// `deadline` (on clock_seconds), or if the answer failed the session.
bool step_learn_rule(qw_session *session, double deadline);

// The sessions have their memory, a ring each, and their rules. Some may end or fail.
void step_run(qw_engine *engine, qw_session *const *sessions, int count);

// How long a step waits for masks in all. Most take a few microseconds, and their threads take longer to
// wake.
static const double MASK_PATIENCE_SECONDS = 300e-6;
