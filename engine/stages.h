// A backend that joins several GPUs by layer. Each *stage* is a GPU backend with a range of the layers. The
// first also has the embedding and the vision tower, and the last the output head and the MTP head.
//
// Every device has a context of its own, and the residual crosses through host memory: copies between cards,
// and events that two cards share, fail on common machines. A step goes through the stages in turn, so it is
// no faster than on one device. A long prompt is faster, because the stages work on successive chunks at
// once.
//
// Results have the bits that one such device would give. A saved slot or page is the stages' parts in order,
// which are the bytes that one device would save.
#pragma once

#include "engine/backend.h"

// Stage i is on devices[i], and has the layers up to ends[i].
backend *stages_open(struct device *const *devices, const int *ends, int count, const model *weights,
                     const backend_options *options, qw_error *error);

// The options of a stage with layers [first, end).
backend_options stage_options(const model *weights, const backend_options *whole, int first, int end);
