// WebP, through libwebp. A still picture is read as an animation of one frame.
#include <webp/decode.h>
#include <webp/demux.h>

#include "chat/image/exif.h"
#include "chat/image/formats.h"

static WebPDemuxer *open_container(span file) {
    return WebPDemux(&(WebPData){(const uint8_t *)file.text, file.length});
}

static bool recognises(span file) {
    return has_bytes_at(file, 0, "RIFF") && has_bytes_at(file, 8, "WEBP");
}

static bool probe(span file, image_header *header) {
    WebPDemuxer *container = open_container(file);
    if (!container)
        return false;
    header->width = (int)WebPDemuxGetI(container, WEBP_FF_CANVAS_WIDTH);
    header->height = (int)WebPDemuxGetI(container, WEBP_FF_CANVAS_HEIGHT);
    WebPChunkIterator exif;
    if (WebPDemuxGetChunk(container, "EXIF", 1, &exif)) {
        header->orientation = exif_orientation((span){(const char *)exif.chunk.bytes, exif.chunk.size});
        WebPDemuxReleaseChunkIterator(&exif);
    }
    WebPDemuxDelete(container);
    return true;
}

// The container has checked that the frame lies within the canvas.
static VP8StatusCode decode_frame(const WebPIterator *frame, const image_header *header, uint8_t *rgba) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return VP8_STATUS_INVALID_PARAM;
    size_t stride = (size_t)header->width * 4, start = frame->y_offset * stride + (size_t)frame->x_offset * 4;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = (WebPRGBABuffer){
        .rgba = rgba + start, .stride = (int)stride, .size = header->height * stride - start};
    return WebPDecode(frame->fragment.bytes, frame->fragment.size, &config);
}

static qw_error_kind decode(span file, const image_header *header, uint8_t *rgba) {
    WebPDemuxer *container = open_container(file);
    if (!container)
        return QW_ERROR_MEMORY; // it opened when it was probed
    VP8StatusCode status = VP8_STATUS_BITSTREAM_ERROR;
    WebPIterator frame;
    if (WebPDemuxGetFrame(container, 1, &frame)) {
        status = decode_frame(&frame, header, rgba);
        WebPDemuxReleaseIterator(&frame);
    }
    WebPDemuxDelete(container);
    return status == VP8_STATUS_OK              ? QW_OK
           : status == VP8_STATUS_OUT_OF_MEMORY ? QW_ERROR_MEMORY
                                                : QW_ERROR_INPUT;
}

const image_format image_webp = {"WebP", recognises, probe, decode};
