// The vision tower that the kernels are checked on: two blocks of random weights, made in memory.
//
// The second block's attention is sharp, so that the online softmax must often rescale. The residual is far
// beyond f16's range, as a few channels of a trained tower's are.
#pragma once

#include "base/arena.h"
#include "engine/gpu/shapes.h"

// It has the sizes of `like`, and weights that are packed like those. It lives as long as `memory`.
const vision_weights *check_tower_make(const vision_shapes *like, arena *memory);
