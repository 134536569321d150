// A picture's file in memory. Requests that hold the same bytes share one copy: many small requests may name
// one stored conversation that is full of screenshots. Any thread may use these.
#pragma once

#include "chat/image/image.h"

typedef struct {
    uint8_t sha256[32];
    buffer bytes;
    image_header header;
    int holders; // file.c's
} image_file;

// Takes the bytes over, whatever the result. Fails as image_probe does.
const image_file *image_file_hold(buffer *bytes, qw_error *error);
void image_file_release(const image_file *file);
