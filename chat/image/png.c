// PNG, through libpng. The header is read here, as libpng reaches EXIF behind the pixels only by decoding
// them.
#include <limits.h>
#include <png.h>
#include <stdlib.h>

#include "chat/image/exif.h"
#include "chat/image/formats.h"

// After the signature come chunks: a length, a name, the data and a checksum, each but the data of 4 bytes.
enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, IHDR_BYTES = 13 };

typedef struct {
    span rest;
    bool lacked_memory;
} png_source;

static uint32_t number_at(span file, size_t offset) {
    return png_get_uint_32((png_const_bytep)file.text + offset);
}

static bool recognises(span file) {
    return has_bytes_at(file, 0, "\x89PNG\r\n\x1a\n");
}

static bool probe(span file, image_header *header) {
    if (file.length < SIGNATURE_BYTES + CHUNK_FRAME_BYTES + IHDR_BYTES ||
        !has_bytes_at(file, SIGNATURE_BYTES + 4, "IHDR"))
        return false;
    uint32_t width = number_at(file, SIGNATURE_BYTES + 8), height = number_at(file, SIGNATURE_BYTES + 12);
    if (width > INT_MAX || height > INT_MAX)
        return false;
    header->width = (int)width;
    header->height = (int)height;
    for (size_t at = SIGNATURE_BYTES; file.length - at >= CHUNK_FRAME_BYTES;) {
        size_t length = number_at(file, at);
        if (length > file.length - at - CHUNK_FRAME_BYTES)
            break;
        if (has_bytes_at(file, at + 4, "eXIf")) {
            header->orientation = exif_orientation((span){file.text + at + 8, length});
            break;
        }
        at += CHUNK_FRAME_BYTES + length;
    }
    return true;
}

static void escape(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static png_voidp take_memory(png_structp png, png_alloc_size_t size) {
    void *block = malloc(size);
    ((png_source *)png_get_mem_ptr(png))->lacked_memory |= !block;
    return block;
}

static void take_bytes(png_structp png, png_bytep out, size_t length) {
    span *rest = &((png_source *)png_get_io_ptr(png))->rest;
    if (length > rest->length)
        png_error(png, "cut short");
    memcpy(out, rest->text, length);
    *rest = (span){rest->text + length, rest->length - length};
}

static void read_pixels(png_structp png, png_infop info, const image_header *header, uint8_t *rgba) {
    // Skips every optional chunk but transparency, so compressed text and profiles cost nothing.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < (size_t)header->height; y++)
            png_read_row(png, rgba + y * header->width * 4, NULL);
}

static bool try_reading(png_structp png, png_infop info, const image_header *header, uint8_t *rgba) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    read_pixels(png, info, header, rgba);
    return true;
}

static qw_error_kind decode(span file, const image_header *header, uint8_t *rgba) {
    png_source source = {.rest = file};
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, NULL, escape, ignore, &source, take_memory, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &source, take_bytes);
    bool good = info && try_reading(png, info, header, rgba);
    png_destroy_read_struct(&png, &info, NULL);
    return good ? QW_OK : source.lacked_memory ? QW_ERROR_MEMORY : QW_ERROR_INPUT;
}

const image_format image_png = {"PNG", recognises, probe, decode};
