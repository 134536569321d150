// Reads the vision tower of an export: three IRs, for the patches, their positions, and the blocks with the
// merger.
#pragma once

#include "model/model.h"

// Sets the model's `vision`, or else its `why_no_vision`. The language model is already read.
void openvino_read_vision(const char *folder, bool with_weights, model *self);
