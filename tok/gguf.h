// The tokenizer among a GGUF's keys.
#pragma once

#include "base/json_file.h"

// Restates it as the tokenizer.json that it was converted from, so that one reader checks both. `path` is a
// model's first part. The caller deletes the result. Errors name the path.
cJSON *tok_restate_gguf(const char *path, qw_error *error);
