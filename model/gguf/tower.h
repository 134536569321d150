// Reads the vision tower from an `mmproj` file, as llama.cpp's converter writes it.
#pragma once

#include "model/model.h"

// Gives an open model of either format this tower, in place of any that it has. After a failure it has none.
bool gguf_read_tower(const char *path, bool with_weights, model *self, qw_error *error);
