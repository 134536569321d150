#include "engine/cache/prefix_file.h"

#include <string.h>

#include "base/memory.h"
#include "engine/cache/pool.h"

enum { MAX_LENGTH = 1 << 24 };

// The payload is this, u64 blocks[], u64 owners[owner_count] and i32 tokens[length], little-endian.
typedef struct {
    uint64_t scope;
    int32_t length, incidental;
    int32_t owner_count, is_picture;
} prefix_header;

int prefix_file_block_count(const prefix *key) {
    return key->is_picture ? 1 : pages_for(key->length) + 1;
}

buffer prefix_file_encode(const prefix *key, const uint64_t *blocks) {
    prefix_header header = {key->scope, key->length, key->incidental, key->retention.owner_count,
                            key->is_picture};
    buffer payload = {0};
    buffer_append(&payload, &header, sizeof header);
    buffer_append(&payload, blocks, (size_t)prefix_file_block_count(key) * sizeof *blocks);
    buffer_append(&payload, key->retention.owners, (size_t)header.owner_count * sizeof(uint64_t));
    buffer_append(&payload, key->tokens, (size_t)key->length * sizeof(int32_t));
    return payload;
}

bool prefix_file_decode(const void *payload, uint64_t bytes, prefix *key, uint64_t **blocks) {
    const prefix_header *header = payload;
    if (bytes < sizeof *header || header->length < 1 || header->length > MAX_LENGTH ||
        header->owner_count < 0)
        return false;
    int count =
        prefix_file_block_count(&(prefix){.length = header->length, .is_picture = header->is_picture != 0});
    size_t list_bytes = (size_t)count * sizeof(uint64_t);
    if (bytes != sizeof *header + list_bytes + (size_t)header->owner_count * sizeof(uint64_t) +
                     (size_t)header->length * sizeof(int32_t))
        return false;
    const uint64_t *names = (const uint64_t *)(header + 1), *owners = names + count;
    *blocks = memcpy(allocate(list_bytes, 1), names, list_bytes);
    *key = prefix_make(header->scope, (const int32_t *)(owners + header->owner_count), header->length, 0);
    key->incidental = header->incidental != 0;
    key->is_picture = header->is_picture != 0;
    key->retention = retention_copy(&(qw_retention){.owners = owners, .owner_count = header->owner_count});
    return true;
}
