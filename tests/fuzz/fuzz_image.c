// The input is read as EXIF, as a data URL and as a picture's file. Its base64 decodes to itself.
#include <openssl/evp.h>

#include "base/memory.h"
#include "chat/image/exif.h"
#include "chat/image/image.h"
#include "model/vision.h"
#include "server/api/data_url.h"
#include "tests/fuzz/require.h"

enum { MOST_DECODED_PIXELS = 1 << 14 }; // more would only slow the search

static void read_file(span file) {
    image_header header;
    qw_error error = {0};
    if (!image_probe(file, &header, &error)) {
        REQUIRE(error.kind == QW_ERROR_INPUT && error.message[0]);
        return;
    }
    REQUIRE(header.orientation >= 1 && header.orientation <= 8);
    image_grid grid = image_fit(&header, 2048);
    REQUIRE(grid.rows > 0 && grid.columns > 0 && grid.rows * grid.columns <= 2048);
    if (header.width * header.height > MOST_DECODED_PIXELS)
        return;
    grid = image_fit(&header, 2);
    uint8_t *rgb = allocate((size_t)grid.rows * grid.columns * TOKEN_SIDE * TOKEN_SIDE, 3);
    REQUIRE(image_decode(file, &header, grid, rgb, &error) || error.kind == QW_ERROR_INPUT);
    free(rgb);
}

static void round_trip(span bytes) {
    unsigned char *digits = allocate(bytes.length / 3 * 4 + 5, 1);
    int count = EVP_EncodeBlock(digits, (const unsigned char *)bytes.text, (int)bytes.length);
    buffer decoded = {0};
    REQUIRE(data_url_decode((span){(const char *)digits, (size_t)count}, &decoded));
    REQUIRE(span_equal(span_of(&decoded), bytes));
    buffer_free(&decoded);
    free(digits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    span input = {(const char *)data, size};
    int orientation = exif_orientation(input);
    REQUIRE(orientation >= 1 && orientation <= 8);
    read_file(input);
    round_trip(input);
    buffer file = {0};
    if (!data_url_is_link(input) && data_url_decode(input, &file))
        read_file(span_of(&file));
    REQUIRE(file.length + data_url_type(input).length <= size);
    buffer_free(&file);
    return 0;
}
