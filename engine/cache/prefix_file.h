// What a prefix file holds: a prefix, its owners, and the names of its blocks.
#pragma once

#include "base/buffer.h"
#include "engine/cache/prefix.h"

// `blocks` is [pages + 1]. The caller frees the result.
buffer prefix_file_encode(const prefix *key, const uint64_t *blocks);
// False if the payload is no whole prefix. Otherwise the caller frees `*key` and `*blocks`.
bool prefix_file_decode(const void *payload, uint64_t bytes, prefix *key, uint64_t **blocks);
