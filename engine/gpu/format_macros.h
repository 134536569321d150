// Tells a module which formats it meets, as the macros that kernels/formats/ is compiled with.
#pragma once

#include "base/buffer.h"
#include "engine/gpu/shapes.h"

// A bit for each matrix_role.
typedef unsigned role_set;
enum { LAYER_ROLES = (1 << ROLE_HEAD) - 1 };

void define_formats(buffer *source, const gpu_shapes *shapes, role_set roles);
