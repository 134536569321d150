// Bicubic resizing of RGB bytes, equal to Pillow 12's in every bit.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Pixel (x, y) is the three bytes at first + x * x_step + y * y_step. So turning or mirroring copies nothing.
typedef struct {
    uint8_t *first;
    int width, height;
    ptrdiff_t x_step, y_step;
} pixel_view;

static inline pixel_view view_of_rows(uint8_t *pixels, int width, int height, int pixel_bytes) {
    return (pixel_view){pixels, width, height, pixel_bytes, (ptrdiff_t)width * pixel_bytes};
}

static inline pixel_view view_transposed(pixel_view view) {
    return (pixel_view){view.first, view.height, view.width, view.y_step, view.x_step};
}

bool resize_bicubic(pixel_view from, pixel_view to); // false for lack of memory
