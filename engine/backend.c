// What is the same for every backend.
#include "engine/backend.h"

bool backend_prefill(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    bool ok = self->start_chunk(self, at, chunk, error);
    for (bool done = false; ok && !done;)
        ok = self->advance_chunk(self, &done, error);
    return ok;
}

bool backend_encode_picture(backend *self, const picture_pixels *picture, float *rows, qw_error *error) {
    bool ok = self->start_picture(self, picture, error);
    for (bool done = false; ok && !done;)
        ok = self->advance_picture(self, rows, &done, error);
    return ok;
}

bool backend_check_picture(const picture_pixels *picture, int most_tokens, qw_error *error) {
    int width = picture->width, height = picture->height;
    if (width > 0 && height > 0 && width % TOKEN_SIDE == 0 && height % TOKEN_SIDE == 0 &&
        width / TOKEN_SIDE <= most_tokens / (height / TOKEN_SIDE))
        return true;
    return fail(error, QW_ERROR_INPUT, "a picture of %d x %d pixels is not 1 to %d whole tokens of %d x %d",
                width, height, most_tokens, TOKEN_SIDE, TOKEN_SIDE);
}

bool backend_check_choice(int32_t chosen, qw_error *error) {
    if (chosen == NO_TOKEN_ALLOWED)
        return fail(error, QW_ERROR_INPUT, "the constraints and biases leave no token to choose");
    return chosen >= 0 || fail(error, QW_ERROR_FAILED,
                               "the model gave a logit that is not finite: an activation probably "
                               "overflowed f16; start qwarc with --exact, which has the range of f32. If it "
                               "is already on, the weights may be damaged");
}
