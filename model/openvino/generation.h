// generation_config.json: the defaults for sampling, and the end tokens.
#pragma once

#include "model/model.h"

// Without that file: Qwen's own settings, and config.json's end tokens. A value of the wrong type or out of
// range is refused by name, and a setting that qwarc does not have gets a warning.
bool openvino_read_generation(const char *folder, int vocabulary, model_generation *generation,
                              qw_error *error);
