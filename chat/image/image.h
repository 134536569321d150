// From the bytes of a JPEG, PNG, WebP or GIF file to the pixels that the vision tower reads. They equal those
// of Hugging Face's processor with Pillow; docs/internals/images.md lists the exceptions.
// Any thread may call these.
//
// A failure's message is a clause about the file, such as "its PNG data is damaged or cut short".
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "chat/span.h"

enum {
    IMAGE_MAX_PIXELS = 1 << 26, // of a file; a 64-megapixel photo fits
    IMAGE_MAX_SIDE = 65535,
};

typedef struct {
    const struct image_format *format;
    int width, height; // as stored
    int orientation;   // EXIF's, from 1 to 8
} image_header;

// A size in tokens, each of which stands for TOKEN_SIDE x TOKEN_SIDE pixels.
typedef struct {
    int rows, columns;
} image_grid;

bool image_recognises(span file); // by its first bytes

// Tells the format by content, and reads the header but no pixels. It refuses a picture past the limits.
bool image_probe(span file, image_header *header, qw_error *error);

// The model's size rule, for the picture turned upright. The grid has at most `most_tokens`.
image_grid image_fit(const image_header *header, int most_tokens);

// Writes the first frame, upright, on white and resized, to rgb[rows * TOKEN_SIDE][columns * TOKEN_SIDE][3].
// A small file can stand for many pixels, so calls wait their turn while others hold IMAGE_MAX_PIXELS.
// Fails with QW_ERROR_INPUT or QW_ERROR_MEMORY.
bool image_decode(span file, const image_header *header, image_grid grid, uint8_t *rgb, qw_error *error);
