// GIF, through giflib's calls for one record at a time, so that only the first frame is read.
#include <gif_lib.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "chat/image/formats.h"

typedef struct {
    span rest;
    GifFileType *gif;
    int transparent; // a colour's index, or NO_TRANSPARENT_COLOR
} gif_reader;

static int take_bytes(GifFileType *gif, GifByteType *out, int wanted) {
    span *rest = &((gif_reader *)gif->UserData)->rest;
    size_t length = (size_t)wanted < rest->length ? (size_t)wanted : rest->length;
    memcpy(out, rest->text, length);
    *rest = (span){rest->text + length, rest->length - length};
    return (int)length;
}

// A block is its length in one byte, and then its data.
static bool read_extension(gif_reader *self) {
    int code;
    GifByteType *block;
    GraphicsControlBlock control;
    if (!DGifGetExtension(self->gif, &code, &block))
        return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block && DGifExtensionToGCB(block[0], block + 1, &control))
        self->transparent = control.TransparentColor;
    while (block)
        if (!DGifGetExtensionNext(self->gif, &block))
            return false;
    return true;
}

// Reads up to the first frame's pixels. The caller closes `self->gif` either way.
static bool find_frame(gif_reader *self, span file) {
    *self = (gif_reader){.rest = file, .transparent = NO_TRANSPARENT_COLOR};
    self->gif = DGifOpen(self, take_bytes, NULL);
    for (GifRecordType type; self->gif && DGifGetRecordType(self->gif, &type);)
        if (type != EXTENSION_RECORD_TYPE || !read_extension(self))
            return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageHeader(self->gif) &&
                   self->gif->Image.Width > 0 && self->gif->Image.Height > 0;
    return false;
}

static bool recognises(span file) {
    return has_bytes_at(file, 0, "GIF87a") || has_bytes_at(file, 0, "GIF89a");
}

static bool probe(span file, image_header *header) {
    gif_reader self;
    bool good = find_frame(&self, file);
    if (good) {
        const GifImageDesc *frame = &self.gif->Image;
        header->width = larger(self.gif->SWidth, frame->Left + frame->Width);
        header->height = larger(self.gif->SHeight, frame->Top + frame->Height);
    }
    DGifCloseFile(self.gif, NULL);
    return good;
}

// An index past the palette is black. Without a palette, indexes are greys.
static void paint_row(const gif_reader *self, const GifPixelType *indexes, uint8_t *pixel) {
    const GifImageDesc *frame = &self->gif->Image;
    const ColorMapObject *palette = frame->ColorMap ? frame->ColorMap : self->gif->SColorMap;
    for (int x = 0; x < frame->Width; x++, pixel += 4) {
        GifPixelType index = indexes[x];
        GifColorType colour = !palette                      ? (GifColorType){index, index, index}
                              : index < palette->ColorCount ? palette->Colors[index]
                                                            : (GifColorType){0};
        memcpy(pixel,
               (uint8_t[]){colour.Red, colour.Green, colour.Blue, index == self->transparent ? 0 : 255}, 4);
    }
}

static bool read_pixels(const gif_reader *self, const image_header *header, uint8_t *rgba) {
    static const struct {
        int first, step;
    } passes[] = {{0, 1}, /* or, interlaced: */ {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *frame = &self->gif->Image;
    GifPixelType *indexes = allocate((size_t)frame->Width, sizeof *indexes);
    bool good = true;
    for (int pass = frame->Interlace ? 1 : 0; pass <= (frame->Interlace ? 4 : 0); pass++) {
        for (int y = passes[pass].first; good && y < frame->Height; y += passes[pass].step) {
            good = DGifGetLine(self->gif, indexes, frame->Width);
            paint_row(self, indexes, rgba + ((size_t)(frame->Top + y) * header->width + frame->Left) * 4);
        }
    }
    free(indexes);
    return good;
}

static qw_error_kind decode(span file, const image_header *header, uint8_t *rgba) {
    gif_reader self;
    qw_error_kind outcome = QW_ERROR_MEMORY; // the frame was found when the file was probed
    if (find_frame(&self, file))
        outcome = read_pixels(&self, header, rgba) ? QW_OK : QW_ERROR_INPUT;
    DGifCloseFile(self.gif, NULL);
    return outcome;
}

const image_format image_gif = {"GIF", recognises, probe, decode};
