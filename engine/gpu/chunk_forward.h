// What a chunk's lists hold.
#pragma once

#include "engine/gpu/chunk_launches.h"

// The whole pass. It leaves the final residual in RESIDUAL.
void chunk_record_forward(const chunk_pass *pass);
