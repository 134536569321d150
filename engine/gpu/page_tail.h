// Clears the unused end of a KV page that has been copied to the host.
#pragma once

#include "engine/gpu/shapes.h"

// As backend.clear_page_tail. `page` is [attention layers][KV heads][one head's keys and values].
void gpu_clear_page_tail(const gpu_shapes *shapes, int lanes, void *page, int positions);
