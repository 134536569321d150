// No neighbour changes a bit: some sequences take a few steps alone, and then the same steps together,
// between the submissions of a chunk. Alone they share one ring, so they also settle after every step.
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"
#include "engine/check/checker.h"

enum { QUICK_SPANS = 3, TURNS = 3, CHUNK_ROWS = 9, POISONED_SPAN = 7 };
// The stages left a slot and pages, which every sequence starts from. Each has its own copy of the second
// page.
enum { SAVED_SLOT = 0, CHUNK_SLOT = 1, FIRST_OWN_SLOT = 2, FIRST_OWN_PAGE = CHECK_PAGES };

// The rows of each span add up to MAX_STEP_ROWS in the first turn. In the next, each has one.
static const int FIRST_ROWS[MAX_STEP_SPANS] = {1, 3, 2, 8, 1, 1, 5, 2, 1, 1, 1, 2, 1, 1, 1, 1};

typedef struct {
    sequence at;
    int32_t pages[2], tokens[MAX_SPAN_ROWS + 1];
    token_adjustment adjustment;
    cheap_head_history history;
    qw_logprobs logprobs[MAX_SPAN_ROWS];
    uint64_t hash; // of all its results so far
} member;

typedef struct {
    checker *checker;
    int count, turns;
    member members[MAX_STEP_SPANS];
    uint32_t *mask; // [vocabulary / 32]
    float *logits;  // [MAX_STEP_ROWS][vocabulary]
} party;

static bool start_members(party *all) {
    backend *on = all->checker->on;
    bool ok = true;
    for (int i = 0; ok && i < all->count; i++) {
        member *own = &all->members[i];
        bool is_new = i == 2;
        *own = (member){.at = {FIRST_OWN_SLOT + i, is_new ? 0 : PAGE_POSITIONS + 3 * i, own->pages, 2, i % 2},
                        .pages = {is_new ? FIRST_OWN_PAGE + i : all->checker->pages[0], FIRST_OWN_PAGE + i}};
        ok = on->copy_state(on, STATE_SLOT, own->at.slot, SAVED_SLOT, all->checker->error) &&
             on->copy_state(on, STATE_PAGE, FIRST_OWN_PAGE + i, all->checker->pages[1], all->checker->error);
    }
    return ok;
}

// Every span has another mixture of sampler, mask, bias, head, logprobs and drafts.
static decode_span span_of(party *all, int i, int turn) {
    member *own = &all->members[i];
    int rows = turn == 1 ? 1 : FIRST_ROWS[i], kept = turn == 0 ? (rows + 1) / 2 : rows;
    for (int row = 0; row <= rows; row++)
        own->tokens[row] =
            check_model_token(all->checker->gpu->shapes.token_count, 1 + 31 * i + 9 * turn + row);
    if (i == POISONED_SPAN)
        own->tokens[0] = NAN_TOKEN;
    own->adjustment = (token_adjustment){.token = 64 + i, .bias = 1e4f};
    return (decode_span){
        own->at,
        own->tokens,
        rows,
        .sampling = {(float)(i % 3), i % 6 == 5 ? 0 : 20, 0.9f, 0, (float)(i % 2), 0, 1, (uint64_t)i},
        .output_position = (uint32_t)own->at.length,
        .adjustments = &own->adjustment,
        .adjustment_count = i % 4 == 1,
        .masks = {i % 5 == 0 ? all->mask : NULL},
        .history = &own->history,
        .logprobs = i % 4 == 2 ? own->logprobs : NULL,
        .top_logprobs = i,
        .kept = kept,
        .next_token = own->tokens[kept],
        .depth = all->checker->weights->mtp ? i % 3 : 0};
}

static void add_to_hash(member *own, const void *bytes, size_t length) {
    own->hash = XXH3_64bits_withSeed(bytes, length, own->hash);
}

// One step of members [first, first + count).
static bool take_step(party *all, int first, int count, int turn) {
    backend *on = all->checker->on;
    size_t vocabulary = all->checker->weights->config.vocabulary;
    decode_span spans[MAX_STEP_SPANS];
    int rows = 0;
    for (int i = 0; i < count; i++) {
        spans[i] = span_of(all, first + i, turn);
        rows += spans[i].rows;
    }
    if (!checker_keep_going(all->checker) || !on->decode(on, spans, count, NULL, all->checker->error) ||
        !on->read_logits(on, OF_STEP, 0, rows, all->logits, all->checker->error) ||
        !on->accept(on, spans, count, all->checker->error))
        return false;
    const float *logits = all->logits;
    for (const decode_span *span = spans; span < spans + count; logits += span++->rows * vocabulary) {
        member *own = &all->members[first + (span - spans)];
        own->at.length += span->kept;
        add_to_hash(own, span->chosen, span->rows * sizeof *span->chosen);
        if (own == &all->members[POISONED_SPAN]) // a NaN's bits mean nothing
            continue;
        add_to_hash(own, logits, span->rows * vocabulary * sizeof *logits);
        add_to_hash(own, span->drafts, span->depth * sizeof *span->drafts);
        add_to_hash(own, &own->history, sizeof own->history);
        for (int row = 0; span->logprobs && row < span->rows; row++)
            add_to_hash(own, &own->logprobs[row],
                        offsetof(qw_logprobs, top) + span->top_logprobs * sizeof(qw_logprob));
    }
    return true;
}

// Reads a chunk in many small submissions. If `with_steps`, everybody's turns come between the first of them.
static bool read_chunk(party *all, bool with_steps, uint64_t *hash) {
    checker *self = all->checker;
    int32_t tokens[CHUNK_ROWS + 1];
    for (int row = 0; row <= CHUNK_ROWS; row++)
        tokens[row] = check_model_token(self->gpu->shapes.token_count, row);
    sequence at = {.pages = self->pages + CHECK_PAGES - 1, .page_count = 1};
    double usual = self->gpu->chunk.most_multiply_adds;
    self->gpu->chunk.most_multiply_adds = with_steps ? 1 : usual;
    bool done = false;
    bool ok = self->on->start_chunk(self->on, &at,
                                    &(prefill_chunk){tokens, CHUNK_ROWS, .to_slot = CHUNK_SLOT}, self->error);
    for (int turn = 0; ok && !done; turn++)
        ok = self->on->advance_chunk(self->on, &done, self->error) &&
             (!with_steps || turn >= all->turns || take_step(all, 0, all->count, turn));
    self->gpu->chunk.most_multiply_adds = usual;
    ok = ok && self->on->read_logits(self->on, OF_CHUNK, CHUNK_ROWS - 1, 1, all->logits, self->error);
    *hash = XXH3_64bits(all->logits, self->weights->config.vocabulary * sizeof(float));
    return ok;
}

bool check_neighbours(checker *self) {
    backend *on = self->on;
    size_t vocabulary = self->weights->config.vocabulary;
    party *all = allocate(1, sizeof *all);
    *all = (party){self, self->request->is_quick ? QUICK_SPANS : MAX_STEP_SPANS,
                   self->request->is_quick ? 1 : TURNS,
                   .mask = memset(allocate(vocabulary / 8, 1), 0x10, vocabulary / 8),
                   .logits = allocate(MAX_STEP_ROWS * vocabulary, sizeof(float))};
    uint64_t alone[MAX_STEP_SPANS] = {0}, chunk_alone = 0, chunk_among_steps = 0;

    bool ok = on->resize(on, FIRST_OWN_SLOT + all->count, FIRST_OWN_PAGE + all->count, self->error) &&
              read_chunk(all, false, &chunk_alone) && start_members(all);
    for (int turn = 0; turn < all->turns; turn++)
        for (int i = 0; ok && i < all->count; i++)
            ok = take_step(all, i, 1, turn);
    for (int i = 0; i < all->count; i++)
        alone[i] = all->members[i].hash;

    ok = ok && on->resize_rings(on, all->count, self->error) && start_members(all) &&
         read_chunk(all, true, &chunk_among_steps);
    int changed = 0;
    for (int i = 0; i < all->count; i++)
        changed += all->members[i].hash != alone[i];
    if (ok) {
        checker_report(self, "a span's bits", "whatever its neighbours", changed, 0);
        checker_report(self, "a chunk's bits", "with steps between its parts",
                       chunk_among_steps != chunk_alone, 0);
    }
    free(all->mask), free(all->logits), free(all);
    return ok;
}
