// A picture of noise for tests and benchmarks. It needs no file: its hash seeds its pixels.
#pragma once

#include <string.h>

#include "engine.h"

static inline bool decode_noise(const qw_picture *picture, uint8_t *rgb, qw_error *error) {
    (void)error;
    uint32_t state;
    memcpy(&state, picture->hash, sizeof state);
    for (int i = 0; i < picture->rows * picture->columns * QW_TOKEN_SIDE * QW_TOKEN_SIDE * 3; i++)
        rgb[i] = (uint8_t)((state = state * 1664525 + 1013904223) >> 24);
    return true;
}

static inline qw_picture noise_picture(int position, int rows, int columns, uint32_t seed) {
    qw_picture made = {.position = position, .rows = rows, .columns = columns, .decode = decode_noise};
    memcpy(made.hash, &seed, sizeof seed);
    return made;
}
