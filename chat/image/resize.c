#include "chat/image/resize.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    FRACTION_BITS = 22, // of a weight; a sum of bytes times weights then fits 32 bits
    BAND_ROWS = 16,     // are resized together, so that the cache serves a view that is stored by columns too
};

// How one axis is resized. Output i is the weighted sum of counts[i] inputs, from firsts[i] on.
typedef struct {
    int *firsts, *counts; // [outputs]
    int32_t *weights;     // [outputs][most]
    int most;
} axis_filter;

// Keys's cubic, with a = -0.5.
static double cubic(double x) {
    x = fabs(x);
    return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? (((x - 5) * x + 8) * x - 4) * -0.5 : 0;
}

static axis_filter make_filter(int inputs, int outputs) {
    // To shrink, the cubic is widened so that every input counts.
    double scale = (double)inputs / outputs, widening = fmax(scale, 1), reach = 2 * widening;
    axis_filter filter = {.most = 2 * (int)ceil(reach) + 1};
    filter.firsts = allocate((size_t)outputs, sizeof(int));
    filter.counts = allocate((size_t)outputs, sizeof(int));
    filter.weights = allocate((size_t)outputs * filter.most, sizeof(int32_t));
    double *exact = allocate((size_t)filter.most, sizeof *exact);
    for (int i = 0; i < outputs; i++) {
        double centre = (i + 0.5) * scale, sum = 0;
        int first = inputs == outputs ? i : larger((int)(centre - reach + 0.5), 0);
        int count = inputs == outputs ? 1 : smaller((int)(centre + reach + 0.5), inputs) - first;
        for (int j = 0; j < count; j++)
            sum += exact[j] = cubic((first + j - centre + 0.5) * (1 / widening));
        for (int j = 0; j < count; j++) {
            double weight = exact[j] / sum * (1 << FRACTION_BITS);
            filter.weights[(size_t)i * filter.most + j] = (int32_t)(weight + copysign(0.5, weight));
        }
        filter.firsts[i] = first;
        filter.counts[i] = count;
    }
    free(exact);
    return filter;
}

static uint8_t round_to_byte(int32_t sum) {
    return (uint8_t)smaller(larger(sum + (1 << (FRACTION_BITS - 1)), 0) >> FRACTION_BITS, 255);
}

static void mix_pixels(const uint8_t *in, ptrdiff_t step, const int32_t *weights, int count, uint8_t *out) {
    int32_t red = 0, green = 0, blue = 0;
    for (int j = 0; j < count; j++) {
        red += in[j * step] * weights[j];
        green += in[j * step + 1] * weights[j];
        blue += in[j * step + 2] * weights[j];
    }
    out[0] = round_to_byte(red);
    out[1] = round_to_byte(green);
    out[2] = round_to_byte(blue);
}

// The two views have one height.
static void resize_across(pixel_view from, pixel_view to) {
    axis_filter filter = make_filter(from.width, to.width);
    for (int band = 0; band < to.height; band += BAND_ROWS)
        for (int x = 0; x < to.width; x++)
            for (int y = band; y < smaller(band + BAND_ROWS, to.height); y++)
                mix_pixels(from.first + filter.firsts[x] * from.x_step + y * from.y_step, from.x_step,
                           filter.weights + (size_t)x * filter.most, filter.counts[x],
                           to.first + x * to.x_step + y * to.y_step);
    free(filter.firsts);
    free(filter.counts);
    free(filter.weights);
}

bool resize_bicubic(pixel_view from, pixel_view to) {
    // The first pass is rounded to bytes, so the order counts. Pillow goes down first only in a tall strip.
    if (from.height > from.width * 100 && to.height < from.height) {
        from = view_transposed(from);
        to = view_transposed(to);
    }
    pixel_view half_way = view_of_rows(malloc((size_t)to.width * from.height * 3), to.width, from.height, 3);
    if (!half_way.first)
        return false;
    resize_across(from, half_way);
    resize_across(view_transposed(half_way), view_transposed(to));
    free(half_way.first);
    return true;
}
