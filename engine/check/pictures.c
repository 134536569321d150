// Encodes pictures of random pixels on the device, and compares their rows with the C reference's.
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"
#include "engine/check/checker.h"
#include "engine/cpu/vision.h"

// Four times the worst that rounding to f16 has been seen to cause.
#define PICTURE_BAR 0.004

typedef struct {
    const char *name;
    int down, across; // tokens
} picture_case;

// The first is the self-check's. The last has several work-groups of patches on any device.
static const picture_case CASES[] = {{"3 x 7 tokens", 3, 7}, {"one token", 1, 1}, {"14 x 5 tokens", 14, 5}};
_Static_assert(14 * 5 == CHECK_IMAGE_TOKENS, "the largest picture fills the scratch memory");

static bool encode_in_reference(checker *self, const picture_pixels *pixels, float *rows) {
    reference_picture *twin = reference_picture_new(self->weights->vision, pixels);
    bool ok = twin || fail(self->error, QW_ERROR_MEMORY, "no memory to check the vision tower");
    while (ok && !reference_picture_advance(twin, rows))
        ok = checker_keep_going(self);
    reference_picture_free(twin);
    return ok;
}

static double worst_row(const float *expected, const float *found, size_t rows, size_t hidden) {
    double worst = 0;
    for (size_t row = 0; row < rows; row++) {
        double difference = 0, size = 0;
        for (size_t at = row * hidden; at < (row + 1) * hidden; at++) {
            difference += pow((double)found[at] - expected[at], 2);
            size += pow(expected[at], 2);
        }
        double error = sqrt(difference / size);
        worst = isnan(error) || error > worst ? error : worst;
    }
    return worst;
}

// With the shortest submissions there are, and a step among them.
static bool encode_interrupted(checker *self, const picture_pixels *pixels, float *rows) {
    enum { STEP_AFTER = 6 };
    backend *on = self->on;
    decode_span span = {.at = {.pages = self->pages, .page_count = CHECK_PAGES},
                        .tokens = (const int32_t[]){SINK_TOKEN},
                        .rows = 1,
                        .sampling = {.top_p = 1, .repetition_penalty = 1}};
    double usual = self->gpu->chunk.most_multiply_adds;
    self->gpu->chunk.most_multiply_adds = 1;
    bool ok = on->start_picture(on, pixels, self->error), done = false;
    for (int submissions = 1; ok && !done; submissions++) {
        ok = on->advance_picture(on, rows, &done, self->error);
        if (submissions == STEP_AFTER)
            ok = ok && on->decode(on, &span, 1, NULL, self->error) && on->accept(on, &span, 1, self->error);
    }
    self->gpu->chunk.most_multiply_adds = usual;
    return ok;
}

static bool check_picture(checker *self, const picture_case *shape) {
    size_t tokens = (size_t)shape->down * (size_t)shape->across,
           hidden = (size_t)self->weights->config.hidden;
    size_t bytes = tokens * TOKEN_PATCHES * PATCH_VALUES;
    uint8_t *rgb = allocate(bytes, 1);
    for (size_t i = 0; i < bytes; i++)
        rgb[i] = (uint8_t)XXH3_64bits_withSeed(&i, sizeof i, tokens);
    picture_pixels pixels = {rgb, shape->across * TOKEN_SIDE, shape->down * TOKEN_SIDE};
    float *expected = allocate(tokens * hidden, sizeof *expected),
          *found = allocate(tokens * hidden, sizeof *found);

    bool ok = backend_encode_picture(self->on, &pixels, found, self->error) &&
              encode_in_reference(self, &pixels, expected);
    if (ok)
        checker_report(self, "vision tower", shape->name, worst_row(expected, found, tokens, hidden),
                       PICTURE_BAR);
    if (ok && tokens == CHECK_IMAGE_TOKENS && (ok = encode_interrupted(self, &pixels, expected)))
        checker_report(self, "vision tower, in short submissions", "the same bits",
                       memcmp(expected, found, tokens * hidden * sizeof *found) != 0, 0);
    free(found), free(expected), free(rgb);
    return ok;
}

bool check_pictures(checker *self) {
    size_t count = !self->weights->vision ? 0 : self->request->is_quick ? 1 : COUNT_OF(CASES);
    for (size_t i = 0; i < count; i++)
        if (!check_picture(self, &CASES[i]))
            return false;
    return true;
}
