#include "chat/image/image.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "chat/image/formats.h"
#include "chat/image/resize.h"
#include "model/vision.h"

enum { FEWEST_TOKENS = 64 }; // the model's preprocessor_config.json enlarges a smaller picture

static bool fail_as_damaged(const image_header *header, qw_error *error) {
    return fail(error, QW_ERROR_INPUT, "its %s data is damaged or cut short", header->format->name);
}

static const image_format *format_of(span file) {
    static const image_format *const formats[] = {&image_jpeg, &image_png, &image_webp, &image_gif};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->recognises(file))
            return formats[i];
    return NULL;
}

bool image_recognises(span file) {
    return format_of(file) != NULL;
}

bool image_probe(span file, image_header *header, qw_error *error) {
    *header = (image_header){.format = format_of(file), .orientation = 1};
    if (!header->format)
        return fail(error, QW_ERROR_INPUT,
                    file.length ? "it is not a JPEG, PNG, WebP or GIF file" : "it is empty");
    if (!header->format->probe(file, header) || header->width < 1 || header->height < 1)
        return fail_as_damaged(header, error);
    if ((int64_t)header->width * header->height > IMAGE_MAX_PIXELS ||
        larger(header->width, header->height) > IMAGE_MAX_SIDE)
        return fail(error, QW_ERROR_INPUT,
                    "it has %d x %d pixels, and the limits are %d million in all and %d a side",
                    header->width, header->height, IMAGE_MAX_PIXELS / 1000000, IMAGE_MAX_SIDE);
    return true;
}

static bool lies_on_its_side(const image_header *header) {
    return header->orientation >= 5;
}

image_grid image_fit(const image_header *header, int most_tokens) {
    const double token_area = TOKEN_SIDE * TOKEN_SIDE;
    double height = lies_on_its_side(header) ? header->width : header->height;
    double width = lies_on_its_side(header) ? header->height : header->width;
    image_grid grid = {(int)rint(height / TOKEN_SIDE), (int)rint(width / TOKEN_SIDE)}; // halves go to even
    if (grid.rows * grid.columns < FEWEST_TOKENS) {
        double growth = sqrt(FEWEST_TOKENS * token_area / (height * width));
        grid = (image_grid){(int)ceil(height * growth / TOKEN_SIDE), (int)ceil(width * growth / TOKEN_SIDE)};
    }
    if (grid.rows * grid.columns > most_tokens) {
        // Only a thin strip meets the two bounds.
        double shrinkage = sqrt(height * width / (most_tokens * token_area));
        grid.rows = smaller(larger((int)(height / shrinkage / TOKEN_SIDE), 1), most_tokens);
        grid.columns = smaller(larger((int)(width / shrinkage / TOKEN_SIDE), 1), most_tokens);
    }
    return grid;
}

static void lay_on_white(uint8_t *rgba, size_t pixels) {
    for (uint8_t *pixel = rgba; pixel < rgba + pixels * 4; pixel += 4)
        for (int channel = 0; pixel[3] != 255 && channel < 3; channel++)
            pixel[channel] = divide_by_255(pixel[channel] * pixel[3] + 255 * (255 - pixel[3]));
}

static pixel_view upright_view(const image_header *header, uint8_t *rgba) {
    pixel_view view = view_of_rows(rgba, header->width, header->height, 4);
    if (lies_on_its_side(header))
        view = view_transposed(view);
    // In each four of EXIF's codes: no mirror, left to right, both ways, and top to bottom.
    int mirrors = (header->orientation - 1) % 4;
    if (mirrors == 1 || mirrors == 2) {
        view.first += (view.width - 1) * view.x_step;
        view.x_step = -view.x_step;
    }
    if (mirrors == 2 || mirrors == 3) {
        view.first += (view.height - 1) * view.y_step;
        view.y_step = -view.y_step;
    }
    return view;
}

// The pixels that all threads are decoding. Whoever waits for room holds `line`, so that a large picture is
// not passed by small ones for ever.
static struct {
    pthread_mutex_t line, lock;
    pthread_cond_t shrunk;
    size_t pixels;
} in_hand = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};

static void take_room(size_t pixels) {
    pthread_mutex_lock(&in_hand.line);
    pthread_mutex_lock(&in_hand.lock);
    while (in_hand.pixels + pixels > IMAGE_MAX_PIXELS)
        pthread_cond_wait(&in_hand.shrunk, &in_hand.lock);
    in_hand.pixels += pixels;
    pthread_mutex_unlock(&in_hand.lock);
    pthread_mutex_unlock(&in_hand.line);
}

static void give_room(size_t pixels) {
    pthread_mutex_lock(&in_hand.lock);
    in_hand.pixels -= pixels;
    pthread_cond_signal(&in_hand.shrunk);
    pthread_mutex_unlock(&in_hand.lock);
}

bool image_decode(span file, const image_header *header, image_grid grid, uint8_t *rgb, qw_error *error) {
    size_t pixels = (size_t)header->width * header->height;
    take_room(pixels);
    uint8_t *rgba = calloc(pixels, 4);
    qw_error_kind outcome = rgba ? header->format->decode(file, header, rgba) : QW_ERROR_MEMORY;
    if (outcome == QW_OK) {
        lay_on_white(rgba, pixels);
        pixel_view resized = view_of_rows(rgb, grid.columns * TOKEN_SIDE, grid.rows * TOKEN_SIDE, 3);
        outcome = resize_bicubic(upright_view(header, rgba), resized) ? QW_OK : QW_ERROR_MEMORY;
    }
    free(rgba);
    give_room(pixels);
    if (outcome == QW_ERROR_MEMORY)
        return fail(error, outcome, "there was not enough memory to decode its %d x %d pixels", header->width,
                    header->height);
    return outcome == QW_OK || fail_as_damaged(header, error);
}
