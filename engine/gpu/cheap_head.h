// Decides which rows try the cheap head (kernels/head/scan.cl), from how it has fared on their reply.
//
// The cheap head is an estimate, so which head a token gets must not depend on drafts or neighbours. A
// request has its own history, and an outcome counts only MAX_SPAN_ROWS tokens later, when it is known
// however the reply was cut into steps.
#pragma once

#include "engine/gpu/shapes.h"

// A row's outcomes.
enum { HEAD_NOT_TRIED, HEAD_SERVED, HEAD_FELL_BACK };

// False if the span and its drafts must have the full head, whatever its sampler.
bool cheap_head_is_open_to(const gpu_shapes *shapes, const decode_span *span);
// Sets `head` in rows[span->rows].
void cheap_head_choose(const gpu_shapes *shapes, const decode_span *span, step_row *rows);
// Adds the outcomes of the span's kept rows to its history.
void cheap_head_learn(const decode_span *span, const uint8_t *outcomes);
