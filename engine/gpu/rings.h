// Which sequence has which ring; kernels/decode/ring.cl says what a ring is for.
//
// A sequence gets one at its first step and keeps it until its slot is needed elsewhere, or until others need
// the ring. Then it *settles*: the ring's tokens are folded into the slot.
#pragma once

#include "engine/gpu/gpu.h"

// Fills rings[count], settling the sequences that have gone longest without a step if there are too few.
bool rings_assign(gpu_backend *gpu, const decode_span *spans, int count, int *rings, qw_error *error);
// The part of a span that says where its state is. The step is taken to run, and write the state if it is
// due.
step_span rings_begin_span(gpu_backend *gpu, int ring, int rows);

// Before a slot is read by anything but a step. Nothing waits for the device.
bool rings_settle_slot(gpu_backend *gpu, int slot, qw_error *error);
bool rings_settle_all(gpu_backend *gpu, qw_error *error);
// Before a slot is overwritten: its ring, if it has one, is simply given up.
void rings_drop_slot(gpu_backend *gpu, int slot);
