// Chains of drafts on an OpenCL runtime against the reference's: their confidences, and where they end.
// tests/engine/check_kernels.py runs this.
#include "device/device.h"
#include "engine/backend.h"
#include "tests/check.h"

// With so few tokens to choose from, even a random model's head is often confident.
enum { FEW_TOKENS = 3, SPANS = 3, STEPS = 12 };

static qw_error error;
static const int32_t PAGES[SPANS] = {0, 1, 2};

// Step `turn` of a run in which every step keeps its one row. Odd steps have only the first span.
static int draft_after(backend *on, int turn, const draft_odds *odds, decode_span *spans) {
    int count = turn % 2 ? 1 : SPANS;
    int32_t token = 100 + turn;
    for (int i = 0; i < count; i++)
        spans[i] = (decode_span){{i, i ? turn / 2 : turn, PAGES + i, .page_count = 1},
                                 &token,
                                 1,
                                 .sampling = {.top_p = 1, .repetition_penalty = 1},
                                 .kept = 1,
                                 .next_token = 200 + 7 * turn + i,
                                 .depth = MAX_DRAFT_DEPTH - 2 * i,
                                 .odds = i == SPANS - 1 ? NULL : odds};
    CHECK_OK(on->decode(on, spans, count, NULL, &error) && on->accept(on, spans, count, &error), error);
    return count;
}

TEST(chains_end_where_the_references_do) {
    const backend_options options = {.token_count = FEW_TOKENS,
                                     .context = PAGE_POSITIONS,
                                     .chunk = 8,
                                     .kv = QW_KV_MIXED,
                                     .with_mtp = true};
    model *weights = model_open("build/models/tiny", &error);
    device *gpu = weights ? device_open(DEVICE_OPENCL, true, &error) : NULL;
    CHECK_OK(gpu, error);
    backend *both[] = {gpu_open(gpu, weights, &options, &error), reference_open(weights, &options, &error)};
    draft_odds odds;
    for (int draft = 0; draft < MAX_DRAFT_DEPTH; draft++) {
        for (int level = 0; level < CONFIDENCE_LEVELS; level++)
            odds.chances[draft][level] = 1 - 0.7f / (float)(1 << 2 * level);
        odds.least_survival[draft] = 0.35f;
    }
    for (int i = 0; i < 2; i++)
        CHECK_OK(both[i] && both[i]->resize(both[i], SPANS, SPANS, &error) &&
                     both[i]->resize_rings(both[i], SPANS, &error),
                 error);

    int chains = 0, equal = 0;
    unsigned lengths = 0, levels = 0; // a bit for each that was seen
    for (int turn = 0; turn < STEPS; turn++) {
        decode_span got[SPANS], wanted[SPANS];
        draft_after(both[1], turn, &odds, wanted);
        for (int i = draft_after(both[0], turn, &odds, got) - 1; i >= 0; i--, chains++) {
            size_t made = (size_t)wanted[i].drafted;
            equal += got[i].drafted == wanted[i].drafted &&
                     memcmp(got[i].drafts, wanted[i].drafts, made * sizeof *got->drafts) == 0 &&
                     memcmp(got[i].confidences, wanted[i].confidences, made * sizeof *got->confidences) == 0;
            CHECK(got[i].odds || got[i].drafted == got[i].depth);
            lengths |= 1U << made;
            levels |= 1U << wanted[i].confidences[0];
        }
    }
    // Rounding can move a confidence that lies at the edge of its level.
    CHECK_THAT(equal >= chains - 2, "%d of %d chains are equal", equal, chains);
    CHECK(__builtin_popcount(lengths) >= 4 && __builtin_popcount(levels) >= 3);
    for (int i = 0; i < 2; i++)
        both[i]->close(both[i]);
    device_close(gpu);
    model_close(weights);
}
