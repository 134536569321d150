// What image.c needs of each file format. The work is done by the format's library.
#pragma once

#include "chat/image/image.h"

typedef struct image_format {
    const char *name;
    bool (*recognises)(span file);
    // Sets the width, the height and perhaps the orientation. False for a damaged file.
    bool (*probe)(span file, image_header *header);
    // Writes to rgba[height][width][4], which is all zeros. Returns QW_OK, QW_ERROR_INPUT or QW_ERROR_MEMORY.
    qw_error_kind (*decode)(span file, const image_header *header, uint8_t *rgba);
} image_format;

extern const image_format image_jpeg, image_png, image_webp, image_gif;

static inline bool has_bytes_at(span file, size_t offset, const char *bytes) {
    return file.length >= offset + strlen(bytes) && memcmp(file.text + offset, bytes, strlen(bytes)) == 0;
}

// a * b / 255 for bytes, or a sum of such products, rounded as Pillow does.
static inline uint8_t divide_by_255(unsigned product) {
    product += 128;
    return (uint8_t)((product + (product >> 8)) >> 8);
}
