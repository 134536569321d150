#include "chat/image/exif.h"

#include <stdint.h>

enum { ORIENTATION_TAG = 0x0112, TYPE_SHORT = 3, TYPE_LONG = 4, ENTRY_BYTES = 12 };

// Zero for what lies past the end.
static uint32_t number_at(span tiff, uint64_t offset, int bytes) {
    uint32_t number = 0;
    bool is_big_endian = tiff.text[0] == 'M';
    for (int i = 0; i < bytes && offset + bytes <= tiff.length; i++)
        number = number << 8 | (uint8_t)tiff.text[offset + (is_big_endian ? i : bytes - 1 - i)];
    return number;
}

int exif_orientation(span exif) {
    size_t prefix = exif.length >= 6 && memcmp(exif.text, "Exif\0\0", 6) == 0 ? 6 : 0;
    span tiff = {exif.text + prefix, exif.length - prefix};
    if (tiff.length < 8 || (memcmp(tiff.text, "II*\0", 4) != 0 && memcmp(tiff.text, "MM\0*", 4) != 0))
        return 1;
    // The first directory is a count, and then entries of a tag, a type, a count and a value.
    uint64_t directory = number_at(tiff, 4, 4);
    for (uint64_t i = 0, count = number_at(tiff, directory, 2); i < count; i++) {
        uint64_t entry = directory + 2 + i * ENTRY_BYTES;
        uint32_t type = number_at(tiff, entry + 2, 2);
        if (number_at(tiff, entry, 2) != ORIENTATION_TAG || (type != TYPE_SHORT && type != TYPE_LONG))
            continue;
        uint32_t value = number_at(tiff, entry + 8, type == TYPE_SHORT ? 2 : 4);
        return value >= 1 && value <= 8 ? (int)value : 1;
    }
    return 1;
}
