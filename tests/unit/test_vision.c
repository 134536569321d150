// A picture's turns with chunks and other pictures, on the C reference.
#include "engine/backend.h"
#include "tests/check.h"

enum { MOST_TOKENS = 6, HIDDEN = 256 };

static qw_error error;
static model *weights;
static uint8_t rgb[MOST_TOKENS * TOKEN_PATCHES * PATCH_VALUES];
static float rows[2][MOST_TOKENS * HIDDEN];
static const picture_pixels WIDE = {rgb, 96, 64}, TALL = {rgb, 64, 96};

static backend *open_backend(void) {
    CHECK_OK(weights = model_open("build/models/seeing", &error), error);
    backend_options options = {.context = PAGE_POSITIONS, .chunk = 4, .image_tokens = MOST_TOKENS};
    backend *on = reference_open(weights, &options, &error);
    CHECK_OK(on && on->resize(on, 1, 1, &error), error);
    for (size_t i = 0; i < sizeof rgb; i++)
        rgb[i] = (uint8_t)(i * i / 7);
    return on;
}

static void close_backend(backend *on) {
    on->close(on);
    model_close(weights);
}

TEST(a_picture_of_the_wrong_size_is_refused) {
    backend *on = open_backend();
    const int sides[][2] = {{0, 32}, {32, 0}, {-32, -32}, {48, 32}, {32, 16}, {224, 32}, {1 << 30, 1 << 30}};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        CHECK(!on->start_picture(on, &(picture_pixels){rgb, sides[i][0], sides[i][1]}, &error));
        CHECK_CONTAINS(error.message, "is not 1 to 6 whole tokens");
    }
    close_backend(on);
}

TEST(an_abandoned_picture_leaves_no_trace_in_the_next) {
    backend *on = open_backend();
    bool done;
    CHECK_OK(backend_encode_picture(on, &WIDE, rows[0], &error), error);
    CHECK_OK(on->start_picture(on, &TALL, &error) && on->advance_picture(on, rows[1], &done, &error), error);
    CHECK(!done);
    CHECK_OK(backend_encode_picture(on, &WIDE, rows[1], &error), error);
    for (int i = 0; i < MOST_TOKENS * HIDDEN; i++)
        CHECK(rows[0][i] == rows[1][i]);
    close_backend(on);
}

// On a device they share memory. The reference keeps the same rule, so that tests on it catch a scheduler's
// mistake.
TEST(a_picture_and_a_chunk_abandon_each_other) {
    backend *on = open_backend();
    const int32_t tokens[] = {5, 6, 7}, page = 0;
    const sequence at = {.pages = &page, .page_count = 1};
    const prefill_chunk chunk = {.tokens = tokens, .rows = 2};
    bool done;
    CHECK_OK(on->start_picture(on, &WIDE, &error) && on->start_chunk(on, &at, &chunk, &error), error);
    CHECK(!on->advance_picture(on, rows[0], &done, &error));
    CHECK_OK(on->start_picture(on, &WIDE, &error), error);
    CHECK(!on->advance_chunk(on, &done, &error));
    close_backend(on);
}
