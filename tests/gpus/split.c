// A model divided among several contexts of one device, against the same model whole: every bit is the same.
#include "base/buffer.h"
#include "base/memory.h"
#include "engine/check/self_check.h"
#include "engine/placement.h"
#include "engine/stages.h"
#include "tests/check.h"

enum { LAYERS = 4, VOCABULARY = 2048, HIDDEN = 256, TOKENS = 1805, CHUNK = 66, PAGES = 3, DEPTH = 2 };
enum { PROMPT_SLOT, SNAPSHOT_SLOT, OTHER_SLOT, RESTORED_SLOT, SLOTS };

static const backend_options OPTIONS = {.token_count = TOKENS,
                                        .context = PAGE_POSITIONS,
                                        .chunk = CHUNK,
                                        .image_tokens = 1,
                                        .kv = QW_KV_MIXED,
                                        .with_mtp = true};
static const int32_t PAGE_NUMBERS[PAGES] = {0, 1, 2};

static qw_error error;
static int32_t tokens[PAGE_POSITIONS];
static buffer seen;           // all that a backend has handed back
static device *broken;        // whose waits fail,
static qw_error_kind failure; // with this

// Other tests have the self-check, and a driver that executes nothing could not pass it.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(self_check_or_fall_back) __wrap_self_check_or_fall_back;
__typeof__(self_check_tower) __wrap_self_check_tower;
__typeof__(device_wait) __real_device_wait, __wrap_device_wait;

bool __wrap_device_wait(device *gpu, qw_error *cause) {
    return __real_device_wait(gpu, cause) && (gpu != broken || fail(cause, failure, "it was unplugged"));
}

bool __wrap_self_check_or_fall_back(const check_subject *subject, gpu_tuning *tuning, qw_error *cause) {
    (void)subject, (void)tuning, (void)cause;
    return true;
}

bool __wrap_self_check_tower(const check_subject *subject, const gpu_tuning *tuning, qw_error *cause) {
    (void)subject, (void)tuning, (void)cause;
    return true;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static sequence sequence_at(int slot, int length, int page) {
    return (sequence){slot, length, PAGE_NUMBERS + page, .page_count = 1};
}

static void note_logits(backend *on, row_source source, int first_row, int rows) {
    static float logits[MAX_STEP_ROWS * VOCABULARY];
    CHECK_OK(on->read_logits(on, source, first_row, rows, logits, &error), error);
    buffer_append(&seen, logits, (size_t)rows * VOCABULARY * sizeof *logits);
}

// Each sequence gets `rows` rows, keeps all but the last of several, and drafts.
static void step(backend *on, sequence *sequences, int count, int rows) {
    decode_span spans[MAX_STEP_SPANS];
    for (int i = 0; i < count; i++)
        spans[i] = (decode_span){sequences[i],
                                 tokens + sequences[i].length,
                                 rows,
                                 .want_logits = true,
                                 .sampling = {.top_p = 1, .repetition_penalty = 1},
                                 .kept = rows > 1 ? rows - 1 : 1,
                                 .next_token = 7,
                                 .depth = DEPTH};
    CHECK_OK(on->decode(on, spans, count, NULL, &error), error);
    note_logits(on, OF_STEP, 0, count * rows);
    CHECK_OK(on->accept(on, spans, count, &error), error);
    for (int i = 0; i < count; i++) {
        buffer_append(&seen, spans[i].chosen, (size_t)rows * sizeof(int32_t));
        buffer_append(&seen, spans[i].drafts, DEPTH * sizeof(int32_t));
        sequences[i].length += spans[i].kept;
    }
}

// The chunk's tokens and embedding are overwritten as soon as the backend has been given them.
static void read_chunk(backend *on, sequence *at, int rows, bool may_finish_late, int snapshot_rows) {
    int32_t own[CHUNK + 1];
    float embedding[HIDDEN];
    memcpy(own, tokens + at->length, (size_t)(rows + 1) * sizeof *own);
    own[2] = -1;
    for (int i = 0; i < HIDDEN; i++)
        embedding[i] = (float)(i % 7 - 3) / 50;
    prefill_chunk chunk = {own,
                           rows,
                           {embedding, .embedding_count = 1},
                           at->slot,
                           .snapshots = {{snapshot_rows, SNAPSHOT_SLOT}},
                           .snapshot_count = snapshot_rows > 0,
                           .may_finish_late = may_finish_late};
    CHECK_OK(on->start_chunk(on, at, &chunk, &error), error);
    memset(own, 0, sizeof own);
    memset(embedding, 0, sizeof embedding);
    for (bool done = false; !done;)
        CHECK_OK(on->advance_chunk(on, &done, &error), error);
    at->length += rows;
}

static void see_picture(backend *on) {
    uint8_t rgb[TOKEN_SIDE * TOKEN_SIDE * 3];
    float row[HIDDEN];
    for (size_t i = 0; i < sizeof rgb; i++)
        rgb[i] = (uint8_t)(i * 37);
    CHECK_OK(backend_encode_picture(on, &(picture_pixels){rgb, TOKEN_SIDE, TOKEN_SIDE}, row, &error), error);
    buffer_append(&seen, row, sizeof row);
}

static void save_and_restore(backend *on, state_kind kind, int from, int to, int positions) {
    size_t bytes = kind == STATE_SLOT ? on->memory.slot_bytes : on->memory.page_bytes;
    void *state = allocate(bytes, 1);
    CHECK_OK(on->save_state(on, kind, from, state, &error), error);
    if (kind == STATE_PAGE)
        on->clear_page_tail(on, state, positions);
    buffer_append(&seen, state, bytes);
    CHECK_OK(on->load_state(on, kind, to, state, &error), error);
    free(state);
}

// Most of what follows a chunk that may finish late needs that chunk's results.
static void converse(backend *on) {
    enum { SNAPSHOT_ROWS = 5 };
    sequence all[3] = {sequence_at(PROMPT_SLOT, 0, 0), sequence_at(OTHER_SLOT, 0, 1)};
    CHECK_OK(on->resize(on, SLOTS, PAGES, &error) && on->resize_rings(on, 3, &error), error);
    buffer_append_string(&seen, on->state_format);
    read_chunk(on, &all[1], 4, true, 0);
    step(on, &all[1], 1, 1);

    read_chunk(on, &all[0], CHUNK, true, 0);
    step(on, &all[1], 1, 3);
    read_chunk(on, &all[0], 9, true, SNAPSHOT_ROWS);
    save_and_restore(on, STATE_SLOT, SNAPSHOT_SLOT, RESTORED_SLOT, 0);
    save_and_restore(on, STATE_PAGE, 0, 2, CHUNK + SNAPSHOT_ROWS);
    all[2] = sequence_at(RESTORED_SLOT, CHUNK + SNAPSHOT_ROWS, 2);

    read_chunk(on, &all[0], 3, true, 0);
    see_picture(on);
    read_chunk(on, &all[0], 4, true, 0);
    read_chunk(on, &all[0], 6, false, 0);
    note_logits(on, OF_CHUNK, 0, 6);
    step(on, all, 3, 2);

    read_chunk(on, &all[2], 3, true, 0);
    CHECK_OK(on->copy_state(on, STATE_SLOT, SNAPSHOT_SLOT, RESTORED_SLOT, &error), error);
    all[2].slot = SNAPSHOT_SLOT;
    step(on, all + 1, 2, 1);
}

static buffer run_divided(const model *weights, const int *ends, int count) {
    device *devices[LAYERS];
    for (int i = 0; i < count; i++)
        CHECK_OK(devices[i] = device_open(DEVICE_OPENCL, true, &error), error);
    backend *on = count == 1 ? gpu_open(devices[0], weights, &OPTIONS, &error)
                             : stages_open(devices, ends, count, weights, &OPTIONS, &error);
    CHECK_OK(on, error);
    seen = (buffer){0};
    converse(on);
    on->close(on);
    for (int i = 0; i < count; i++)
        device_close(devices[i]);
    return seen;
}

TEST(every_cut_gives_the_bits_of_the_whole) {
    static const struct {
        int count, ends[LAYERS];
    } CUTS[] = {{2, {1, 4}}, {2, {2, 4}}, {2, {3, 4}}, {4, {1, 2, 3, 4}}};
    model *weights = model_open("build/models/tiny-deep", &error);
    CHECK_OK(weights, error);
    for (int i = 0; i < PAGE_POSITIONS; i++)
        tokens[i] = i * 631 % TOKENS;
    buffer whole = run_divided(weights, NULL, 1);
    for (size_t i = 0; i < COUNT_OF(CUTS); i++) {
        buffer divided = run_divided(weights, CUTS[i].ends, CUTS[i].count);
        CHECK_THAT(divided.length == whole.length && memcmp(divided.data, whole.data, whole.length) == 0,
                   "%d stages, the first of %d layers, differ from the whole", CUTS[i].count,
                   CUTS[i].ends[0]);
        buffer_free(&divided);
    }
    buffer_free(&whole);
    model_close(weights);
}

// Two chunks, of which the first is reported done while the second device has yet to read it. Returns the
// kind of error that the second chunk ends with.
static qw_error_kind break_in_a_prompt(const model *weights, int stage, qw_error_kind kind) {
    device *devices[2];
    for (int i = 0; i < 2; i++)
        CHECK_OK(devices[i] = device_open(DEVICE_OPENCL, true, &error), error);
    backend *on = stages_open(devices, (int[]){2, LAYERS}, 2, weights, &OPTIONS, &error);
    CHECK_OK(on && on->resize(on, SLOTS, PAGES, &error), error);
    sequence at = sequence_at(PROMPT_SLOT, 0, 0);
    failure = kind;
    broken = devices[1];
    read_chunk(on, &at, 3, true, 0);
    broken = devices[stage];
    CHECK(!backend_prefill(on, &at, &(prefill_chunk){tokens, 3, .to_slot = OTHER_SLOT}, &error));
    CHECK_CONTAINS(error.message, "it was unplugged");
    on->close(on);
    broken = NULL;
    device_close(devices[0]);
    device_close(devices[1]);
    return error.kind;
}

// Even a lack of memory counts as a loss here, since the engine has already kept the first chunk's state.
TEST(either_device_can_be_lost_while_both_read) {
    model *weights = model_open("build/models/tiny-deep", &error);
    CHECK_OK(weights, error);
    CHECK_INT(break_in_a_prompt(weights, 0, QW_ERROR_DEVICE_LOST), QW_ERROR_DEVICE_LOST);
    CHECK_INT(break_in_a_prompt(weights, 1, QW_ERROR_DEVICE_HUNG), QW_ERROR_DEVICE_HUNG);
    CHECK_INT(break_in_a_prompt(weights, 1, QW_ERROR_MEMORY), QW_ERROR_DEVICE_LOST);
    model_close(weights);
}

// For Intel's driver, posing as two cards. It looks at no result.
TEST(two_cards_accept_every_call) {
    model *weights = model_open("build/models/tiny-deep", &error);
    CHECK_OK(weights, error);
    const qw_options options = {.gpus = {0, 1}, .gpu_count = 2};
    gpu_survey survey;
    placement placed;
    memory_plan plan;
    device *devices[2];
    placement_survey(&survey, &options);
    CHECK_OK(placement_choose(&survey, &options, weights, &placed, &plan, &error) &&
                 placement_open_devices(&placed, devices, &error),
             error);
    for (int i = 0; i < 2; i++) {
        const device_info *card = device_describe(devices[i]);
        CHECK(card->number == i && card->api == DEVICE_LEVEL_ZERO);
        CHECK(card->has_matrix_units && !card->shares_host_memory);
    }
    backend *on = placement_open_backend(&placed, devices, weights, &OPTIONS, &error);
    CHECK_OK(on, error);
    converse(on);
    on->close(on);
    device_close(devices[0]);
    device_close(devices[1]);
}
