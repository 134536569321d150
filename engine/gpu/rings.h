// Which sequence has which ring; kernels/decode/ring.cl says what a ring is for.
//
// A sequence gets one at its first step and keeps it until its slot is needed elsewhere, or until others need
// the ring. Then it *settles*: the ring's tokens are folded into the slot.
#pragma once

#include "engine/gpu/gpu.h"

// Fills rings[count], settling the sequences that have gone longest without a step if there are too few.
bool rings_assign(gpu_backend *gpu, const decode_span *spans, int count, int *rings, qw_error *error);
// A launch lasts as long as its longest replay, so when one state is due to be written, all are, and from
// then on they are due together. With drafts they would drift apart again, so each keeps its own time. When a
// state is written changes no bit.
bool rings_write_together(const gpu_backend *gpu, const decode_span *spans, int count, const int *rings);
// The part of a span that says where its state is. The step is taken to run, and write the state if it is
// due, or `writes_early`.
step_span rings_begin_span(gpu_backend *gpu, int ring, int rows, bool writes_early);

// Before a slot is read by anything but a step. Nothing waits for the device.
bool rings_settle_slot(gpu_backend *gpu, int slot, qw_error *error);
bool rings_settle_all(gpu_backend *gpu, qw_error *error);
// Before a slot is overwritten: its ring, if it has one, is simply given up.
void rings_drop_slot(gpu_backend *gpu, int slot);
