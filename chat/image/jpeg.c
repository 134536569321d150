// JPEG, through libjpeg-turbo. It reports errors by a jump, and some damage only as a warning.
#include <setjmp.h>
#include <stdio.h> // jpeglib.h needs it first

#include <jerror.h>
#include <jpeglib.h>

#include "chat/image/exif.h"
#include "chat/image/formats.h"

// A scan of a few bytes costs a pass over the whole picture. Encoders write about ten.
enum { MAX_SCANS = 64 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    int orientation; // 0 until EXIF is found
    bool is_cut;
} jpeg_reader;

static void escape(j_common_ptr common) {
    longjmp(((jpeg_reader *)common)->escape, 1);
}

// The library would paint what is missing grey. Files that lack only their end marker, or whose last row of
// blocks is a little short, are common and show well.
static void judge_message(j_common_ptr common, int level) {
    jpeg_reader *self = (jpeg_reader *)common;
    const struct jpeg_decompress_struct *jpeg = &self->jpeg;
    int code = level < 0 ? self->errors.msg_code : JMSG_NOMESSAGE;
    self->is_cut |= code == JWRN_JPEG_EOF;
    bool lacks_blocks =
        code == JWRN_HIT_MARKER && (self->is_cut || jpeg->input_iMCU_row + 1 < jpeg->total_iMCU_rows);
    bool may_lack_scans = self->is_cut && (jpeg->comps_in_scan < jpeg->num_components ||
                                           jpeg->progressive_mode || jpeg->arith_code);
    if (lacks_blocks || may_lack_scans || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
        escape(common);
}

static void limit_scans(j_common_ptr common) {
    if (((jpeg_reader *)common)->jpeg.input_scan_number > MAX_SCANS)
        escape(common);
}

// An APP1 segment is its length in two bytes, and then EXIF or something else.
static boolean read_app1(j_decompress_ptr jpeg) {
    jpeg_reader *self = (jpeg_reader *)jpeg;
    const JOCTET *bytes = jpeg->src->next_input_byte;
    size_t length = jpeg->src->bytes_in_buffer >= 2 ? (size_t)(bytes[0] << 8 | bytes[1]) : 0;
    if (length < 2 || length > jpeg->src->bytes_in_buffer)
        escape((j_common_ptr)jpeg);
    span segment = {(const char *)bytes + 2, length - 2};
    if (!self->orientation && has_bytes_at(segment, 0, "Exif"))
        self->orientation = exif_orientation(segment);
    jpeg->src->skip_input_data(jpeg, (long)length);
    return TRUE;
}

// Adobe's programs store each ink inverted, and all others follow them.
static void convert_inks(uint8_t *row, int width) {
    for (uint8_t *pixel = row; pixel < row + (size_t)width * 4; pixel += 4) {
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = pixel[3] - divide_by_255((255 - pixel[channel]) * pixel[3]);
        pixel[3] = 255;
    }
}

static void read_pixels(struct jpeg_decompress_struct *jpeg, uint8_t *rgba) {
    bool has_inks = jpeg->out_color_space == JCS_CMYK;
    if (!has_inks)
        jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = rgba + (size_t)jpeg->output_scanline * jpeg->output_width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
        if (has_inks)
            convert_inks(row, (int)jpeg->output_width);
    }
}

// Reads the header, and unless `rgba` is NULL, the pixels. The caller destroys `self->jpeg`.
static bool read_file(jpeg_reader *self, span file, uint8_t *rgba) {
    self->jpeg.err = jpeg_std_error(&self->errors);
    self->errors.error_exit = escape;
    self->errors.emit_message = judge_message;
    self->progress.progress_monitor = limit_scans;
    if (setjmp(self->escape))
        return false;
    jpeg_create_decompress(&self->jpeg);
    self->jpeg.progress = &self->progress;
    jpeg_mem_src(&self->jpeg, (const unsigned char *)file.text, file.length);
    jpeg_set_marker_processor(&self->jpeg, JPEG_APP0 + 1, read_app1);
    jpeg_read_header(&self->jpeg, TRUE);
    if (rgba)
        read_pixels(&self->jpeg, rgba);
    return true;
}

static bool recognises(span file) {
    return has_bytes_at(file, 0, "\xff\xd8\xff");
}

static bool probe(span file, image_header *header) {
    jpeg_reader self = {0};
    bool good = read_file(&self, file, NULL);
    header->width = (int)self.jpeg.image_width;
    header->height = (int)self.jpeg.image_height;
    header->orientation = self.orientation ? self.orientation : 1;
    jpeg_destroy_decompress(&self.jpeg);
    return good;
}

static qw_error_kind decode(span file, const image_header *header, uint8_t *rgba) {
    (void)header;
    jpeg_reader self = {0};
    bool good = read_file(&self, file, rgba);
    bool lacked_memory = self.errors.msg_code == JERR_OUT_OF_MEMORY;
    jpeg_destroy_decompress(&self.jpeg);
    return good ? QW_OK : lacked_memory ? QW_ERROR_MEMORY : QW_ERROR_INPUT;
}

const image_format image_jpeg = {"JPEG", recognises, probe, decode};
