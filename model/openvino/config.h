// config.json: the model's sizes and arithmetic, checked against what the kernels can take.
#pragma once

#include "model/limits.h"

bool openvino_read_config(const char *folder, model_config *config, bool is_attention[static MAX_LAYERS],
                          qw_error *error);
