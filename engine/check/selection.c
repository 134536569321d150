// A step's promises: its tokens are those that engine/sampling.c picks from the full head's logits, whichever
// head ran, and a row's bits do not depend on how many rows there are.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/check/checker.h"
#include "engine/sampling.h"

// A step's rows cross the edge of a page, at which the first page also stops being recent.
enum { START = RECENT_PAGES * PAGE_POSITIONS - 3, SAVED_SLOT = 0, WORKING_SLOT = 1, DRAWN_ROWS = 4 };

typedef enum {
    NO_RULES,
    HISTORY,   // two tokens in three have been seen, and most of those output
    BIASES,    // bans, nudges, and a great push for an id that has no token
    MANY_TIES, // so many tokens share the best score that the cheap head must give way to the full one
    MASK_MOST, // one token in 64 is allowed, in every other row
} rule_kind;

// Each rule is set so tight that a draw which ignored it would seldom obey it.
static const struct {
    const char *name;
    qw_sampling sampling; // 0 for top_p or the repetition penalty stands for 1
    rule_kind rules;
    bool is_quick;
} DRAWS[] = {
    {"greedy", {.temperature = 0}, NO_RULES, true},
    {"temperature", {.temperature = 1.3f}, NO_RULES, false},
    {"top-k", {.temperature = 4, .top_k = 20}, NO_RULES, false},
    {"a large top-k", {.temperature = 4, .top_k = 100}, NO_RULES, false},
    {"top-p", {.temperature = 2, .top_p = 0.1f}, NO_RULES, true},
    {"top-k and top-p", {.temperature = 4, .top_k = 40, .top_p = 0.2f}, NO_RULES, false},
    {"a large top-k and top-p", {.temperature = 4, .top_k = 200, .top_p = 0.2f}, NO_RULES, false},
    {"min-p", {.temperature = 3, .min_p = 0.5f}, NO_RULES, false},
    {"presence penalty", {.presence_penalty = 4}, HISTORY, false},
    {"frequency penalty", {.frequency_penalty = -1.5f}, HISTORY, false},
    {"repetition penalty", {.repetition_penalty = 2}, HISTORY, false},
    {"drafts count as output", {.presence_penalty = -40}, NO_RULES, false},
    {"logit bias", {.temperature = 1, .top_k = 20}, BIASES, false},
    {"mask", {.temperature = 1, .top_k = 5}, MASK_MOST, false},
    {"a top-k above what a mask allows", {.temperature = 4, .top_k = 5000, .top_p = 0.5f}, MASK_MOST, false},
    {"ties under top-p", {.temperature = 1, .top_p = 0.5f}, MANY_TIES, false},
    {"ties", {.temperature = 1, .top_k = 20}, MANY_TIES, false},
    {"all rules at once", {0.8f, 20, 0.9f, 0.05f, 1.5f, 0.2f, 1.1f, 0}, HISTORY, true},
};

typedef struct {
    checker *checker;
    sequence at;
    int32_t tokens[MAX_SPAN_ROWS + 1];
    float *logits;                 // [2][MAX_SPAN_ROWS][vocabulary]
    token_adjustment *adjustments; // [vocabulary]
    uint32_t *mask;
} trial;

static const qw_sampling GREEDY = {.top_p = 1, .repetition_penalty = 1};

// The slot and the pages hold whatever the stages left, which serves as well as any prompt.
static bool rewind_trial(trial *run) {
    run->at.length = START;
    return checker_keep_going(run->checker) &&
           run->checker->on->copy_state(run->checker->on, STATE_SLOT, WORKING_SLOT, SAVED_SLOT,
                                        run->checker->error);
}

// It leaves the span's results in it, and the full head's logits in `logits` unless that is NULL.
static bool take_step(trial *run, decode_span *span, const forward_trace *trace, float *logits) {
    backend *on = run->checker->on;
    qw_error *error = run->checker->error;
    span->at = run->at;
    span->kept = span->rows;
    span->next_token = span->tokens[span->rows];
    run->at.length += span->rows;
    return on->decode(on, span, 1, trace, error) &&
           (!logits || on->read_logits(on, OF_STEP, 0, span->rows, logits, error)) &&
           on->accept(on, span, 1, error);
}

// The whole step is traced and its parts are replayed, so this also ties the stages' results to replay.
static bool check_row_counts(trial *run) {
    size_t vocabulary = run->checker->weights->config.vocabulary, floats = MAX_SPAN_ROWS * vocabulary;
    float *whole = run->logits, *parts = whole + floats;
    decode_span span = {.tokens = run->tokens, MAX_SPAN_ROWS, .sampling = GREEDY};
    bool ok = rewind_trial(run) && take_step(run, &span, &(forward_trace){0}, whole);
    int changed = 0, splits = run->checker->request->is_quick ? 1 : MAX_SPAN_ROWS / 2;
    for (int first = 1; ok && first <= splits; first++) {
        decode_span start = {.tokens = run->tokens, first, .sampling = GREEDY};
        decode_span rest = {.tokens = run->tokens + first, MAX_SPAN_ROWS - first, .sampling = GREEDY};
        ok = rewind_trial(run) && take_step(run, &start, NULL, parts) &&
             take_step(run, &rest, NULL, parts + first * vocabulary);
        for (size_t at = 0; at < floats; at += vocabulary)
            changed += memcmp((void *)(whole + at), (void *)(parts + at), vocabulary * sizeof(float)) != 0;
    }
    if (ok)
        checker_report(run->checker, "a row's bits", "whatever the step's row count", changed, 0);
    return ok;
}

static void set_rules(trial *run, rule_kind rules, decode_span *span) {
    int vocabulary = run->checker->weights->config.vocabulary,
        token_count = run->checker->gpu->shapes.token_count, count = 0;
    for (int token = vocabulary - 1; token >= 0; token--) {
        if (rules == HISTORY && token % 3)
            run->adjustments[count++] = (token_adjustment){token, token % 5, 1, 0};
        if (rules == BIASES && token % 4)
            run->adjustments[count++] =
                (token_adjustment){token, .bias = token >= token_count ? 100
                                                  : token % 2          ? -INFINITY
                                                                       : (float)(token % 7 - 3)};
        if (rules == MANY_TIES && token % 3 == 0)
            run->adjustments[count++] = (token_adjustment){token, .bias = 1e9f};
        if (token % 32 == 0)
            run->mask[token / 32] = token % 64 ? 0 : 1U << (token / 64 % 32);
    }
    span->adjustments = run->adjustments;
    span->adjustment_count = count;
    span->masks[0] = span->masks[2] = rules == MASK_MOST ? run->mask : NULL;
}

static bool check_draw(trial *run, size_t index) {
    checker *self = run->checker;
    decode_span span = {.tokens = run->tokens,
                        DRAWN_ROWS,
                        .sampling = DRAWS[index].sampling,
                        .output_position = 7 * (uint32_t)index,
                        .history = &(cheap_head_history){0}};
    span.sampling.seed = 0x123456789abcdefU + index;
    span.sampling.top_p = span.sampling.top_p > 0 ? span.sampling.top_p : 1;
    span.sampling.repetition_penalty =
        span.sampling.repetition_penalty > 0 ? span.sampling.repetition_penalty : 1;
    set_rules(run, DRAWS[index].rules, &span);
    if (!checker_keep_going(self) || !take_step(run, &span, NULL, run->logits))
        return false;
    int wrong = 0;
    for (int row = 0; row < span.rows; row++)
        wrong +=
            span.chosen[row] < 0 ||
            span.chosen[row] != sampling_choose(run->logits + (size_t)row * self->weights->config.vocabulary,
                                                self->gpu->shapes.token_count, &span, row);
    checker_report(self, "sampling", DRAWS[index].name, wrong, 0);
    return true;
}

static int best_first(const void *left, const void *right) {
    float a = *(const float *)left, b = *(const float *)right;
    return (a < b) - (a > b);
}

// How far the cheap head's cut for one group of tiles is from that of the exact logits, over the group's
// best.
static double cut_error(const gpu_backend *gpu, const float *logits, int group, int groups, float cut) {
    float bests[RESCORE_CANDIDATES];
    for (int i = 0; i < RESCORE_CANDIDATES; i++) {
        int first = (i * groups + group) * TILE_COLUMNS;
        bests[i] = -INFINITY;
        for (int token = first; token < smaller(first + TILE_COLUMNS, gpu->shapes.token_count); token++)
            bests[i] = fmaxf(bests[i], logits[token]);
    }
    qsort(bests, RESCORE_CANDIDATES, sizeof *bests, best_first);
    return isfinite(cut) ? fabsf((cut - bests[HEAD_SUB_GROUPS]) / bests[0]) : INFINITY;
}

// Early in a reply, channels 1,000 times the rest must not blur the cheap head's estimates. Unread, they
// would move its cuts by a tenth of the best logit.
static bool check_loud_channels(trial *run) {
    enum { LOUD_CHANNELS = 16 };
    gpu_backend *gpu = run->checker->gpu;
    qw_error *error = run->checker->error;
    const model_config *config = &gpu->shapes.config;
    int groups = divide_up(config->vocabulary / TILE_COLUMNS, RESCORE_CANDIDATES);
    size_t hidden = (size_t)config->hidden, cut_count = (size_t)groups * MAX_SPAN_ROWS;
    float *norm = allocate(hidden, sizeof *norm), *cuts = allocate(cut_count, sizeof *cuts);
    for (size_t i = 0; i < hidden; i++) // in the second strip and in the last
        norm[i] = i - STRIP_DEPTH < LOUD_CHANNELS || hidden - i <= LOUD_CHANNELS ? 1000 : 1;
    decode_span plain = {
        .tokens = run->tokens, MAX_SPAN_ROWS, .sampling = GREEDY, .history = &(cheap_head_history){0}};
    bool ok = device_write(gpu->weights.final_norm, 0, norm, hidden * sizeof *norm, error) &&
              take_step(run, &plain, NULL, run->logits) &&
              device_read(gpu->scratch[CUTS], 0, cuts, cut_count * sizeof *cuts, error) &&
              device_write(gpu->weights.final_norm, 0, run->checker->weights->final_norm,
                           hidden * sizeof *norm, error);
    double worst = 0;
    for (int i = 0; ok && i < (int)cut_count; i++)
        worst = fmax(worst, cut_error(gpu, run->logits + (size_t)(i / groups) * config->vocabulary,
                                      i % groups, groups, cuts[i]));
    if (ok)
        checker_report(run->checker, "cheap head", "reads loud channels exactly", worst, 0.01);
    free(norm), free(cuts);
    return ok;
}

// This many fallbacks in a row should be more than the cheap head's patience.
static bool check_giving_up(trial *run) {
    enum { STEPS = 3 };
    const gpu_backend *gpu = run->checker->gpu;
    decode_span span = {
        .tokens = run->tokens, MAX_SPAN_ROWS, .sampling = GREEDY, .history = &(cheap_head_history){0}};
    set_rules(run, MANY_TIES, &span);
    uint64_t before = gpu->base.cheap_head_rows;
    for (int i = 0; i < STEPS; i++, span.output_position += MAX_SPAN_ROWS)
        if (!take_step(run, &span, NULL, NULL))
            return false;
    checker_report(run->checker, "cheap head", "rests if it keeps falling back",
                   gpu->base.cheap_head_rows - before == (uint64_t)STEPS * MAX_SPAN_ROWS, 0);
    return true;
}

// The worst difference from the logprobs that the host makes of the same logits; infinite for a wrong token.
static double logprobs_error(const trial *run, const qw_logprobs *got, const int32_t *tokens, int rows,
                             int top) {
    double worst = 0;
    for (int row = 0; row < rows; row++, got++) {
        qw_logprobs wanted =
            sampling_logprobs(run->logits + (size_t)row * run->checker->weights->config.vocabulary,
                              run->checker->gpu->shapes.token_count, tokens[row], top);
        for (int i = -1; i < wanted.top_count; i++) {
            qw_logprob a = i < 0 ? got->own : got->top[i], b = i < 0 ? wanted.own : wanted.top[i];
            double error = fabsf(a.logprob - b.logprob);
            worst = got->top_count == wanted.top_count && a.token == b.token && !isnan(error)
                        ? fmax(worst, error)
                        : INFINITY;
        }
    }
    return worst;
}

// A step's, with its first token forced, and then a chunk's.
static bool check_logprobs(trial *run) {
    enum { STEP_TOP = QW_MAX_TOP_LOGPROBS, CHUNK_TOP = 3, CHUNK_ROWS = MAX_SPAN_ROWS };
    const double bar = 1e-4; // a few roundings of an f32 logit
    checker *self = run->checker;
    backend *on = self->on;
    qw_logprobs got[CHUNK_ROWS];
    decode_span span = {.tokens = run->tokens,
                        2,
                        .sampling = {1, 5, 1, .repetition_penalty = 1},
                        .logprobs = got,
                        .top_logprobs = STEP_TOP,
                        .is_forced = true,
                        .forced = 77};
    if (!take_step(run, &span, NULL, run->logits))
        return false;
    checker_report(self, "logprobs", "of a step",
                   span.chosen[0] == span.forced && span.chosen[1] >= 0
                       ? logprobs_error(run, got, span.chosen, span.rows, STEP_TOP)
                       : INFINITY,
                   bar);
    if (self->request->is_quick)
        return true;
    prefill_chunk chunk = {run->tokens, CHUNK_ROWS, .to_slot = WORKING_SLOT};
    if (!backend_prefill(on, &run->at, &chunk, self->error) ||
        !on->score_chunk(on, 1, CHUNK_ROWS - 1, run->tokens + 2, CHUNK_TOP, got, self->error) ||
        !on->read_logits(on, OF_CHUNK, 1, CHUNK_ROWS - 1, run->logits, self->error))
        return false;
    run->at.length += CHUNK_ROWS;
    checker_report(self, "logprobs", "of a chunk",
                   logprobs_error(run, got, run->tokens + 2, CHUNK_ROWS - 1, CHUNK_TOP), bar);
    return true;
}

// A row that is chosen again must get the token and the logprob of its new mask.
static bool check_choosing_again(trial *run) {
    checker *self = run->checker;
    backend *on = self->on;
    qw_logprobs got[DRAWN_ROWS];
    decode_span span = {run->at,
                        run->tokens,
                        DRAWN_ROWS,
                        .sampling = {2, 20, 0.9f, 0, 1.5f, 0.2f, 1.1f, 7},
                        .want_logits = true,
                        .logprobs = got,
                        .kept = DRAWN_ROWS,
                        .next_token = run->tokens[DRAWN_ROWS]};
    set_rules(run, HISTORY, &span);
    bool ok = on->decode(on, &span, 1, NULL, self->error) &&
              on->read_logits(on, OF_STEP, 0, span.rows, run->logits, self->error);
    int wrong = 0;
    for (int row = 1; ok && row < span.rows; row += 2) {
        span.masks[row] = run->mask;
        ok = on->choose_again(on, &span, 0, row, self->error);
        const float *logits = run->logits + (size_t)row * self->weights->config.vocabulary;
        wrong += span.chosen[row] != sampling_choose(logits, self->gpu->shapes.token_count, &span, row) ||
                 got[row].own.token != span.chosen[row];
    }
    run->at.length += span.rows;
    if (ok)
        checker_report(self, "sampling", "again, under a late mask", wrong, 0);
    return ok && on->accept(on, &span, 1, self->error);
}

static bool check_refusal(trial *run, const char *name, decode_span span, int32_t wanted) {
    span.history = &(cheap_head_history){0};
    if (!rewind_trial(run) || !take_step(run, &span, NULL, NULL))
        return false;
    checker_report(run->checker, "refusing", name, span.chosen[0] != wanted, 0);
    return true;
}

bool check_selection(checker *self) {
    size_t vocabulary = self->weights->config.vocabulary;
    const gpu_backend *gpu = self->gpu;
    trial run = {self,
                 {WORKING_SLOT, START, self->pages, CHECK_PAGES, 0},
                 .logits = allocate(vocabulary * 2 * MAX_SPAN_ROWS, sizeof(float)),
                 .adjustments = allocate(vocabulary, sizeof(token_adjustment)),
                 .mask = allocate(vocabulary / 32, sizeof(uint32_t))};
    for (int i = 0; i <= MAX_SPAN_ROWS; i++)
        run.tokens[i] = check_model_token(gpu->shapes.token_count, i + 1);
    bool ok = check_row_counts(&run), is_quick = self->request->is_quick;
    for (size_t i = 0; ok && i < COUNT_OF(DRAWS); i++)
        ok = (is_quick && !DRAWS[i].is_quick) || check_draw(&run, i);
    if (ok && !is_quick && gpu->base.cheap_head_rows) {
        checker_report(self, "cheap head", "falls back on ties", gpu->base.cheap_head_fallbacks < DRAWN_ROWS,
                       0);
        checker_report(self, "cheap head", "serves most rows",
                       2 * gpu->base.cheap_head_fallbacks > gpu->base.cheap_head_rows, 0);
        ok = check_loud_channels(&run) && check_giving_up(&run);
    }
    ok = ok && check_choosing_again(&run);
    memset(run.mask, 0, vocabulary / 8);
    ok = ok && check_logprobs(&run) &&
         check_refusal(&run, "an empty mask",
                       (decode_span){.tokens = run.tokens, 1, .sampling = GREEDY, .masks = {run.mask}},
                       NO_TOKEN_ALLOWED) &&
         check_refusal(&run, "a NaN",
                       (decode_span){.tokens = (int32_t[]){NAN_TOKEN, SINK_TOKEN}, 1, .sampling = GREEDY},
                       NO_TOKEN_NOT_FINITE);
    free(run.logits), free(run.adjustments), free(run.mask);
    return ok;
}
