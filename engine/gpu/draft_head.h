// Keeps the head that drafts are chosen from (kernels/head/draft_head.cl) in step with backend.draft_tokens.
#pragma once

#include "engine/gpu/gpu.h"

// Copies the columns of the tokens that are new. Nothing waits for the device.
bool draft_head_update(gpu_backend *gpu, qw_error *error);
