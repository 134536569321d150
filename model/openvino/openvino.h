// Reads a folder that optimum-intel exported: the JSON files, and an IR each for the language model, the
// embedding table and, optionally, the multi-token prediction head and the vision tower.
#pragma once

#include "model/model.h"

// Fills in `self` as model/reader.h says. Unless `with_weights`, zeros stand in for the .bin files.
bool openvino_read(const char *folder, bool with_weights, model *self, qw_error *error);
