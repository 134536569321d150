// A step's promises: its tokens are those that engine/sampling.c picks from the full head's logits, whichever
// head ran, and a row's bits do not depend on how many rows there are.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/check/rig.h"
#include "engine/sampling.h"

// A step's rows cross the edge of a page, at which the first page also stops being recent.
enum { START = RECENT_PAGES * PAGE_POSITIONS - 3, SAVED_SLOT = 0, WORKING_SLOT = 1, DRAWN_ROWS = 4 };

typedef enum {
    NO_RULES,
    HISTORY,   // two tokens in three have been seen, and most of those output
    BIASES,    // bans, nudges, and a great push for an id that has no token
    MANY_TIES, // so many tokens share the best score that the cheap head must give way to the full one
    MASK_MOST, // one token in 64 is allowed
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
    {"ties", {.temperature = 1, .top_k = 20}, MANY_TIES, false},
    {"all rules at once", {0.8f, 20, 0.9f, 0.05f, 1.5f, 0.2f, 1.1f, 0}, HISTORY, true},
};

typedef struct {
    rig *rig;
    sequence at;
    int32_t tokens[MAX_STEP_ROWS + 1], chosen[MAX_STEP_ROWS];
    float *logits;                 // [2][MAX_STEP_ROWS][vocabulary]
    token_adjustment *adjustments; // [vocabulary]
    uint32_t *mask;
} trial;

static const qw_sampling GREEDY = {.top_p = 1, .repetition_penalty = 1};

// The slot and the pages hold whatever the stages left, which serves as well as any prompt.
static bool rewind_trial(trial *run) {
    run->at.length = START;
    return rig_keep_going(run->rig) &&
           run->rig->on->copy_state(run->rig->on, STATE_SLOT, WORKING_SLOT, SAVED_SLOT, run->rig->error);
}

static bool take_step(trial *run, const decode_step *step, float *logits) {
    backend *on = run->rig->on;
    qw_error *error = run->rig->error;
    bool ok = on->decode(on, &run->at, step, run->chosen, error) &&
              on->read_logits(on, 0, step->rows, logits, error) &&
              on->accept(on, step->rows, step->tokens[step->rows], 0, NULL, error);
    run->at.length += step->rows;
    return ok;
}

// The whole step is traced and its parts are replayed, so this also ties the stages' results to replay.
static bool check_row_counts(trial *run) {
    size_t vocabulary = run->rig->weights->config.vocabulary, floats = MAX_STEP_ROWS * vocabulary;
    float *whole = run->logits, *parts = whole + floats;
    decode_step step = {run->tokens, MAX_STEP_ROWS, GREEDY, .want_logits = true,
                        .trace = &(forward_trace){0}};
    bool ok = rewind_trial(run) && take_step(run, &step, whole);
    int changed = 0, splits = run->rig->request->is_quick ? 1 : MAX_STEP_ROWS / 2;
    for (int first = 1; ok && first <= splits; first++) {
        decode_step start = {run->tokens, first, GREEDY, .want_logits = true};
        decode_step rest = {run->tokens + first, MAX_STEP_ROWS - first, GREEDY, .want_logits = true};
        ok = rewind_trial(run) && take_step(run, &start, parts) &&
             take_step(run, &rest, parts + first * vocabulary);
        for (size_t at = 0; at < floats; at += vocabulary)
            changed += memcmp((void *)(whole + at), (void *)(parts + at), vocabulary * sizeof(float)) != 0;
    }
    if (ok)
        rig_report(run->rig, "a row's bits", "whatever the step's row count", changed, 0);
    return ok;
}

static void set_rules(trial *run, rule_kind rules, decode_step *step) {
    int vocabulary = run->rig->weights->config.vocabulary, token_count = run->rig->gpu->shapes.token_count,
        count = 0;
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
    step->adjustments = run->adjustments;
    step->adjustment_count = count;
    step->mask = rules == MASK_MOST ? run->mask : NULL;
}

static bool check_draw(trial *run, size_t index) {
    rig *self = run->rig;
    decode_step step = {run->tokens, DRAWN_ROWS, DRAWS[index].sampling,
                        .output_position = 7 * (uint32_t)index};
    step.sampling.seed = 0x123456789abcdefU + index;
    step.sampling.top_p = step.sampling.top_p > 0 ? step.sampling.top_p : 1;
    step.sampling.repetition_penalty =
        step.sampling.repetition_penalty > 0 ? step.sampling.repetition_penalty : 1;
    set_rules(run, DRAWS[index].rules, &step);
    if (!rig_keep_going(self) || !take_step(run, &step, run->logits))
        return false;
    int wrong = 0;
    for (int row = 0; row < step.rows; row++) {
        int32_t wanted;
        wrong += !select_token(run->logits + (size_t)row * self->weights->config.vocabulary,
                               self->gpu->shapes.token_count, &step, row, &wanted, NULL) ||
                 wanted != run->chosen[row];
    }
    rig_report(self, "sampling", DRAWS[index].name, wrong, 0);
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

// After a fallback, channels 1,000 times the rest must not blur the cheap head's estimates. Unread, they
// would move its cuts by a tenth of the best logit.
static bool check_loud_channels(trial *run) {
    enum { LOUD_CHANNELS = 16 };
    gpu_backend *gpu = run->rig->gpu;
    qw_error *error = run->rig->error;
    const model_config *config = &gpu->shapes.config;
    int groups = divide_up(config->vocabulary / TILE_COLUMNS, RESCORE_CANDIDATES);
    size_t hidden = (size_t)config->hidden, cut_count = (size_t)groups * MAX_STEP_ROWS;
    float *norm = allocate(hidden, sizeof *norm), *cuts = allocate(cut_count, sizeof *cuts);
    for (size_t i = 0; i < hidden; i++) // in the second strip and in the last
        norm[i] = i - STRIP_DEPTH < LOUD_CHANNELS || hidden - i <= LOUD_CHANNELS ? 1000 : 1;
    decode_step ties = {run->tokens, 1, .sampling = GREEDY},
                plain = {run->tokens, MAX_STEP_ROWS, .sampling = GREEDY};
    set_rules(run, MANY_TIES, &ties);
    bool ok =
        take_step(run, &ties, run->logits) &&
        device_write(gpu->weights.final_norm, 0, norm, hidden * sizeof *norm, error) &&
        take_step(run, &plain, run->logits) &&
        device_read(gpu->scratch[CUTS], 0, cuts, cut_count * sizeof *cuts, error) &&
        device_write(gpu->weights.final_norm, 0, run->rig->weights->final_norm, hidden * sizeof *norm, error);
    double worst = 0;
    for (int i = 0; ok && i < (int)cut_count; i++)
        worst = fmax(worst, cut_error(gpu, run->logits + (size_t)(i / groups) * config->vocabulary,
                                      i % groups, groups, cuts[i]));
    if (ok)
        rig_report(run->rig, "cheap head", "reads loud channels exactly", worst, 0.01);
    free(norm), free(cuts);
    return ok;
}

// This many fallbacks in a row should be more than the cheap head's patience.
static bool check_giving_up(trial *run) {
    enum { STEPS = 11 };
    const gpu_backend *gpu = run->rig->gpu;
    decode_step step = {run->tokens, 1, .sampling = GREEDY};
    set_rules(run, MANY_TIES, &step);
    int64_t before = gpu->cheap_head_rows;
    for (int i = 0; i < STEPS; i++)
        if (!take_step(run, &step, run->logits))
            return false;
    rig_report(run->rig, "cheap head", "rests if it keeps falling back",
               gpu->cheap_head_rows - before == STEPS, 0);
    return true;
}

static bool check_refusal(trial *run, const char *name, const decode_step *step, qw_error_kind wanted) {
    if (!rewind_trial(run))
        return false;
    qw_error error = {0};
    run->rig->on->decode(run->rig->on, &run->at, step, run->chosen, &error);
    rig_report(run->rig, "refusing", name, error.kind != wanted, 0);
    return true;
}

bool check_selection(rig *self) {
    size_t vocabulary = self->weights->config.vocabulary;
    const gpu_backend *gpu = self->gpu;
    trial run = {self,
                 {WORKING_SLOT, START, self->pages, RIG_PAGES},
                 .logits = allocate(vocabulary * 2 * MAX_STEP_ROWS, sizeof(float)),
                 .adjustments = allocate(vocabulary, sizeof(token_adjustment)),
                 .mask = allocate(vocabulary / 32, sizeof(uint32_t))};
    for (int i = 0; i <= MAX_STEP_ROWS; i++)
        run.tokens[i] = specimen_token(gpu->shapes.token_count, i + 1);
    bool ok = check_row_counts(&run), is_quick = self->request->is_quick;
    for (size_t i = 0; ok && i < COUNT_OF(DRAWS); i++)
        ok = (is_quick && !DRAWS[i].is_quick) || check_draw(&run, i);
    if (ok && !is_quick && gpu->cheap_head_rows) {
        rig_report(self, "cheap head", "falls back on ties", gpu->cheap_head_fallbacks < DRAWN_ROWS, 0);
        rig_report(self, "cheap head", "serves most rows",
                   2 * gpu->cheap_head_fallbacks > gpu->cheap_head_rows, 0);
        ok = check_loud_channels(&run) && check_giving_up(&run);
    }
    memset(run.mask, 0, vocabulary / 8);
    ok = ok &&
         check_refusal(&run, "an empty mask", &(decode_step){run.tokens, 1, GREEDY, .mask = run.mask},
                       QW_ERROR_INPUT) &&
         check_refusal(&run, "a NaN", &(decode_step){&(int32_t){NAN_TOKEN}, 1, .sampling = GREEDY},
                       QW_ERROR_FAILED);
    free(run.logits), free(run.adjustments), free(run.mask);
    return ok;
}
