// What the engine relies on in a backend, shown bit for bit on the C reference. Its arithmetic is checked
// against OpenVINO by `make check-oracle`.
#include "base/memory.h"
#include "engine/backend.h"
#include "engine/cpu/reference.h"
#include "tests/check.h"

enum { LENGTH = 300, VOCABULARY = 2048, SLOTS = 4 };

static const int32_t FIRST_PAGES[] = {0, 1}, OTHER_PAGES[] = {3, 2};
static int32_t tokens[LENGTH + MAX_SPAN_ROWS];
static float expected[LENGTH][VOCABULARY], logits[LENGTH][VOCABULARY];
static model *weights;
static backend *cpu;
static qw_error error;

static void read_chunk(sequence *at, prefill_chunk chunk, float (*out)[VOCABULARY]) {
    chunk.tokens = tokens + at->length;
    CHECK_OK(backend_prefill(cpu, at, &chunk, &error), error);
    CHECK_OK(cpu->read_logits(cpu, OF_CHUNK, 0, chunk.rows, out[at->length], &error), error);
    at->slot = chunk.to_slot;
    at->length += chunk.rows;
}

// Leaves one whole reading of the tokens in slot 0, FIRST_PAGES and `expected`. Returns an empty sequence.
static sequence start(void) {
    CHECK_OK(weights = model_open("build/models/tiny", &error), error);
    backend_options options = {.token_count = VOCABULARY, .context = 512, .chunk = LENGTH, .with_mtp = true};
    CHECK_OK(cpu = reference_open(weights, &options, &error), error);
    CHECK_OK(cpu->resize(cpu, SLOTS, 4, &error), error);
    for (size_t i = 0; i < COUNT_OF(tokens); i++)
        tokens[i] = (int32_t)(i * i * 7919 % 1801);
    read_chunk(&(sequence){.pages = FIRST_PAGES, .page_count = 2}, (prefill_chunk){.rows = LENGTH}, expected);
    return (sequence){.slot = 1, .pages = OTHER_PAGES, .page_count = 2};
}

static void finish(void) {
    cpu->close(cpu);
    model_close(weights);
}

static bool same_bits(const void *a, const void *b, size_t bytes) {
    return memcmp(a, b, bytes) == 0;
}

static void check_logits_from(int first) {
    for (int row = first; row < LENGTH; row++)
        CHECK_THAT(same_bits(logits[row], expected[row], sizeof logits[row]), "row %d differs", row);
}

static bool same_state(state_kind kind, int a, int b) {
    size_t bytes = kind == STATE_SLOT ? cpu->memory.slot_bytes : cpu->memory.page_bytes;
    char *saved = allocate(2, bytes);
    CHECK(cpu->save_state(cpu, kind, a, saved, &error) &&
          cpu->save_state(cpu, kind, b, saved + bytes, &error));
    bool same = same_bits(saved, saved + bytes, bytes);
    free(saved);
    return same;
}

// Decodes `kept` right tokens and then `rejected` wrong ones.
static void step(sequence *at, int kept, int rejected, int depth, int32_t *drafts) {
    int32_t rows[MAX_SPAN_ROWS];
    for (int row = 0; row < kept + rejected; row++)
        rows[row] = tokens[at->length + row] + (row >= kept);
    decode_span span = {*at,
                        rows,
                        kept + rejected,
                        .want_logits = true,
                        .kept = kept,
                        .next_token = tokens[at->length + kept],
                        .depth = depth};
    CHECK_OK(cpu->decode(cpu, &span, 1, NULL, &error), error);
    CHECK_OK(cpu->read_logits(cpu, OF_STEP, 0, kept, logits[at->length], &error), error);
    at->length += kept;
    CHECK_OK(cpu->accept(cpu, &span, 1, &error), error);
    memcpy(drafts, span.drafts, sizeof span.drafts);
}

TEST(chunking_changes_no_bit) {
    sequence at = start();
    static const int chunks[] = {1, 2, 130, 122, 2, 43};
    for (size_t i = 0; i < COUNT_OF(chunks); i++)
        read_chunk(&at, (prefill_chunk){.rows = chunks[i], .to_slot = 1 + (int)i / 2}, logits);
    check_logits_from(0);
    CHECK(same_state(STATE_SLOT, 0, at.slot));
    CHECK(same_state(STATE_PAGE, FIRST_PAGES[1], OTHER_PAGES[1]));
    CHECK(!same_state(STATE_SLOT, 0, 1));
    finish();
}

TEST(rejected_rows_and_drafts_leave_no_trace) {
    sequence at = start();
    read_chunk(&at, (prefill_chunk){.rows = 240, .to_slot = 1}, logits);
    for (int turn = 0; at.length < LENGTH; turn++) {
        int32_t drafts[MAX_DRAFT_DEPTH];
        step(&at, 1 + turn % 5, turn % 4, turn % (MAX_DRAFT_DEPTH + 1), drafts);
    }
    check_logits_from(0);
    CHECK(same_state(STATE_SLOT, 0, 1));
    CHECK(same_state(STATE_PAGE, FIRST_PAGES[0], OTHER_PAGES[0]));
    finish();
}

TEST(drafts_do_not_depend_on_how_the_tokens_came) {
    sequence at = start();
    int32_t after_prefill[MAX_DRAFT_DEPTH], after_steps[MAX_DRAFT_DEPTH];
    read_chunk(&at, (prefill_chunk){.rows = 19, .to_slot = 1}, logits);
    step(&at, 1, 0, MAX_DRAFT_DEPTH, after_prefill);
    at.length = 0;
    while (at.length < 20)
        step(&at, 5, 2, MAX_DRAFT_DEPTH, after_steps);
    CHECK(same_bits(after_prefill, after_steps, sizeof after_steps));
    finish();
}

TEST(a_snapshot_inside_a_chunk_continues_like_the_original) {
    sequence at = start();
    prefill_chunk chunk = {.rows = 290, .to_slot = 1, .snapshots = {{130, 2}, {290, 3}}, .snapshot_count = 2};
    read_chunk(&at, chunk, logits);
    CHECK(same_state(STATE_SLOT, 1, 3));

    char *saved = allocate(1, cpu->memory.slot_bytes);
    CHECK(cpu->save_state(cpu, STATE_SLOT, 2, saved, &error));
    CHECK(cpu->resize(cpu, 2, 4, &error) && cpu->resize(cpu, SLOTS, 6, &error));
    CHECK(cpu->load_state(cpu, STATE_SLOT, 3, saved, &error));
    CHECK(cpu->copy_state(cpu, STATE_PAGE, 5, OTHER_PAGES[0], &error));
    free(saved);

    memset(logits, 0, sizeof logits);
    sequence restored = {.slot = 3, .length = 130, .pages = (const int32_t[]){5, 4}, .page_count = 2};
    read_chunk(&restored, (prefill_chunk){.rows = LENGTH - 130, .to_slot = 3}, logits);
    check_logits_from(130);
    finish();
}

TEST(an_abandoned_chunk_leaves_its_source_slot_alone) {
    sequence at = start();
    read_chunk(&at, (prefill_chunk){.rows = 10, .to_slot = 1}, logits);
    bool done;
    prefill_chunk chunk = {.tokens = tokens + 10, .rows = LENGTH - 10, .to_slot = 2};
    CHECK(cpu->start_chunk(cpu, &at, &chunk, &error) && cpu->advance_chunk(cpu, &done, &error) && !done);
    read_chunk(&at, (prefill_chunk){.rows = LENGTH - 10, .to_slot = 2}, logits);
    check_logits_from(0);
    finish();
}

TEST(forced_experts_replace_the_routers_choice_for_that_row_only) {
    enum { LAYERS = 2, ACTIVE = 4, LAST = LENGTH - 1 };
    static int32_t chosen[LAYERS][LENGTH][ACTIVE];
    sequence at = start();
    read_chunk(&at, (prefill_chunk){.rows = LENGTH, .trace = &(forward_trace){.experts = chosen[0][0]}},
               logits);
    bool taken[16] = {0};
    for (int rank = 0; rank < ACTIVE; rank++)
        taken[chosen[1][LAST][rank]] = true;
    for (chosen[1][LAST][0] = 0; taken[chosen[1][LAST][0]];)
        chosen[1][LAST][0]++;
    at.length = 0;
    read_chunk(&at,
               (prefill_chunk){.rows = LENGTH, .trace = &(forward_trace){.forced_experts = chosen[0][0]}},
               logits);
    CHECK(same_bits(logits, expected, LAST * sizeof logits[0]));
    CHECK(!same_bits(logits[LAST], expected[LAST], sizeof logits[0]));
    finish();
}

TEST(tied_experts_go_to_the_lower_number) {
    int32_t chosen[3];
    reference_choose_experts((const float[]){1, 5, 2, 5, 2}, 5, 3, chosen);
    CHECK(same_bits(chosen, (const int32_t[]){1, 3, 2}, sizeof chosen));
}

TEST(log_decay_holds_at_both_ends) {
    CHECK_NEAR(reference_log_decay(200, 0, 0.25f), -50, 1e-5);
    CHECK_NEAR(reference_log_decay(-20, 0, 1), -exp(-20), 1e-15);
}
