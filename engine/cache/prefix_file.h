// What a prefix file holds: a prefix, its owners, and the names of its blocks.
#pragma once

#include "base/buffer.h"
#include "engine/cache/prefix.h"

int prefix_file_block_count(const prefix *key); // its pages and its slot; or 1 for a picture

// The caller frees the result.
buffer prefix_file_encode(const prefix *key, const uint64_t *blocks);
// False if the payload is no whole prefix. Otherwise the caller frees `*key` and `*blocks`.
bool prefix_file_decode(const void *payload, uint64_t bytes, prefix *key, uint64_t **blocks);
