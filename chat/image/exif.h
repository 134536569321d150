// The one EXIF tag that matters here: cameras store a photo as the sensor lay, and say how to turn it.
#pragma once

#include "chat/span.h"

// From 1, which is upright, to 8. `exif` is a TIFF structure, with or without JPEG's "Exif\0\0" in front.
// Without a readable tag, the result is 1.
int exif_orientation(span exif);
