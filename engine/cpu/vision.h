// The vision tower in plain f32 C: the reference backend runs it, and the kernels are tested against it.
#pragma once

#include "engine/backend.h"

typedef struct reference_picture reference_picture;

// Copies the pixels. NULL if there is no memory.
reference_picture *reference_picture_new(const vision_weights *tower, const picture_pixels *pixels);
void reference_picture_free(reference_picture *picture); // NULL is fine
uint64_t reference_picture_bytes(const vision_config *config, int tokens);

// Does a short piece of the work. The last piece returns true, and fills rows[tokens][config.output].
bool reference_picture_advance(reference_picture *picture, float *rows);
