#pragma once

#include "model/model.h"

// Like model_open, but the vision tower comes from the GGUF file `mmproj`, unless that is NULL. A tower that
// was asked for by name must load.
model *model_open_with_mmproj(const char *path, const char *mmproj, qw_error *error);
