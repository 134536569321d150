// What the kernels can take. The sizes hold for every device, and each reader checks them before it looks for
// weights.
#pragma once

#include "model/model.h"

enum { MAX_LAYERS = 256 };

// Messages give a size the name that it has in Hugging Face's config.json.
bool limits_check_size(const char *name, int size, int step, int most, qw_error *error);
bool limits_check_sizes(const model_config *config, qw_error *error);

// Each token of the folder's tokenizer needs a row of the embedding and of the head.
bool limits_check_tokens(const model_config *config, const char *folder, int token_count, qw_error *error);

// For a reader that has just bound the MTP head: that its scales are finite.
bool limits_check_mtp(const model *opened, qw_error *error);
// Likewise for the vision tower, whose kernels take every type.
bool limits_check_vision(const model *opened, qw_error *error);
