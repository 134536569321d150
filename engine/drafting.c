#include "engine/drafting.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

enum {
    DEFAULT_MTP_DEPTH = 3,
    PLAIN_STEP_EVERY = 64, // costs are relative to a plain step, whose time moves with the context
    MTP_PROBE_EVERY = 16,
    YIELD_STEPS = 16, // that the MTP head's yield is averaged over
};

static const double FADE = 0.985;      // of a hit rate's past, with each step
static const double PRIOR_TRIALS = 3;  // the weight of the first guess at a hit rate
static const double SMOOTHING = 0.125; // of costs
static const double MARGIN = 1.03;     // the gain that drafting must promise
// First guesses at what a row and an MTP draft add to the step of a lone session.
static const double ROW_COST = 0.2, MTP_COST = 0.08;

static const int CLASS_FROM[NGRAM_CLASSES] = {NGRAM_SHORTEST, 6, 12};
static const double CLASS_PRIOR[NGRAM_CLASSES] = {0.3, 0.55, 0.8};

// A head is taken to be somewhat less often right than it says.
static const double LEVEL_PRIOR[CONFIDENCE_LEVELS] = {0.3, 0.55, 0.72, 0.82, 0.88, 0.94}, MOST_CHANCE = 0.99;
static const step_yield FIRST_MTP_YIELD = {1.7, 1, 1};
// What a chain that its limit cut short adds to the limit, and what any other takes off. So one in five is
// cut.
static const double LIMIT_RISE = 1, LIMIT_FALL = 0.25;

draft_policy draft_policy_make(qw_speculation mode, bool has_mtp, int depth) {
    if (mode == QW_SPECULATE_MTP && !has_mtp) // the model was opened without its damaged head
        mode = QW_SPECULATE_OFF;
    draft_policy policy = {.mode = mode, .has_mtp = has_mtp, .depth = depth};
    for (int spans = 1; spans <= MAX_STEP_SPANS; spans++)
        policy.costs[spans - 1] =
            (draft_costs){.row_cost = ROW_COST * spans / (1 + ROW_COST * (spans - 1)), .mtp_cost = MTP_COST};
    return policy;
}

void drafter_start(drafter *self, draft_policy *policy, uint64_t scope) {
    *self = (drafter){policy, scope, .mtp_yield = FIRST_MTP_YIELD, .mtp_limit = DEFAULT_MTP_DEPTH,
                      .mtp_steps = 2};
    if (scope == policy->last_scope)
        self->record = policy->last_record;
}

void drafter_free(drafter *self) {
    if (self->costs) { // it has planned a step
        self->policy->last_record = self->record;
        self->policy->last_scope = self->scope;
    }
    ngram_free(&self->index);
}

static double chance_of(hit_rate rate, double prior) {
    return (rate.hits + PRIOR_TRIALS * prior) / (rate.trials + PRIOR_TRIALS);
}

// Each right guess makes an n-gram match one longer.
static int ngram_class(const drafter *self, int guess) {
    int class = NGRAM_CLASSES - 1;
    while (class > 0 && self->ngram_match + guess < CLASS_FROM[class])
        class --;
    return class;
}

static hit_rate *mtp_rates(drafter *self, int guess) {
    return self->record.mtp[smaller(guess, MTP_CLASSES - 1)];
}

// In tokens per plain step.
static double speed_of(const drafter *self, step_yield step) {
    return step.tokens / (1 + step.drafts * self->costs->row_cost + step.mtp_drafts * self->costs->mtp_cost);
}

// A plain step's time could bring this many tokens in any case, so that is the price of time.
static double going_speed(const drafter *self) {
    return fmax(self->policy->has_mtp ? speed_of(self, self->mtp_yield) : 1, 1);
}

// The step that verifies those of `count` guesses whose survival is worth a row.
static step_yield worthwhile_drafts(const drafter *self, const double *chances, int count, double speed) {
    step_yield step = {1, 0, 0};
    double survival = 1;
    for (int i = 0; i < count && (survival *= chances[i]) > speed * self->costs->row_cost; i++)
        step = (step_yield){step.tokens + survival, i + 1, 0};
    return step;
}

// The n-gram's best depth. A deeper one adds to the speed, which raises the bar for each row, so it is
// searched.
static step_yield ngram_yield(const drafter *self, int most) {
    step_yield best = {1, 0, 0}, step = best;
    double survival = 1;
    for (int i = 0; self->ngram_match && i < most; i++) {
        survival *= chance_of(self->record.ngram[ngram_class(self, i)], CLASS_PRIOR[ngram_class(self, i)]);
        step = (step_yield){step.tokens + survival, i + 1, 0};
        best = speed_of(self, step) > speed_of(self, best) ? step : best;
    }
    return best;
}

// The survival from which one more draft pays. It costs the head's time in any case, and a row only if its
// confidence turns out high enough. So try each level as the lowest that is verified.
static double least_survival(const drafter *self, const hit_rate *rates, const float *chances) {
    double all = PRIOR_TRIALS, verified = 0, right = 0, least = INFINITY;
    for (int level = 0; level < CONFIDENCE_LEVELS; level++)
        all += rates[level].trials;
    for (int level = CONFIDENCE_LEVELS - 1; level >= 0; level--) {
        double share = (rates[level].trials + PRIOR_TRIALS / CONFIDENCE_LEVELS) / all;
        verified += share;
        right += share * chances[level];
        least = fmin(least, (self->costs->mtp_cost + verified * self->costs->row_cost) / right);
    }
    return going_speed(self) * least;
}

// A level that has had few trials borrows from the others: its prior is scaled by how all of them have fared
// against theirs, and that ratio in turn starts from the one of the draft before.
static void calibrate(drafter *self) {
    double ratio = 1;
    for (int guess = 0; guess < MAX_DRAFT_DEPTH; guess++) {
        const hit_rate *rates = mtp_rates(self, guess);
        hit_rate against_priors = {0};
        for (int level = 0; level < CONFIDENCE_LEVELS; level++) {
            against_priors.hits += rates[level].hits;
            against_priors.trials += rates[level].trials * LEVEL_PRIOR[level];
        }
        ratio = guess < MTP_CLASSES ? chance_of(against_priors, ratio) : ratio;
        float *chances = self->odds.chances[guess];
        for (int level = 0; level < CONFIDENCE_LEVELS; level++)
            chances[level] = (float)chance_of(rates[level], fmin(LEVEL_PRIOR[level] * ratio, MOST_CHANCE));
        self->odds.least_survival[guess] = (float)least_survival(self, rates, chances);
    }
}

static void use_mtp(drafter *self, int depth) {
    self->drafts = self->mtp_guesses;
    self->draft_count = self->mtp_count = depth;
}

static void plan_by_measure(drafter *self, int most) {
    if (self->costs->steps_since_plain >= PLAIN_STEP_EVERY)
        return;
    step_yield ngram = ngram_yield(self, most);
    bool has_ngram = speed_of(self, ngram) > MARGIN;
    self->ends_by_odds = self->policy->has_mtp &&
                         (has_ngram ? going_speed(self) > speed_of(self, ngram)
                                    : going_speed(self) > MARGIN || self->steps_since_mtp >= MTP_PROBE_EVERY);
    if (self->ends_by_odds) {
        calibrate(self);
        use_mtp(self, smaller((int)self->mtp_limit, most));
    } else if (has_ngram) {
        self->draft_count = (int)ngram.drafts;
    }
}

void drafter_plan(drafter *self, const int32_t *tokens, int count, int room, int spans) {
    const draft_policy *policy = self->policy;
    self->ngram_match = self->mtp_count = self->draft_count = 0;
    self->ends_by_odds = false;
    self->costs = &policy->costs[spans - 1];
    int usual = policy->mode == QW_SPECULATE_MTP ? DEFAULT_MTP_DEPTH : MAX_DRAFT_DEPTH;
    int most = smaller(smaller(policy->depth ? policy->depth : usual, MAX_DRAFT_DEPTH), room);
    if (policy->mode == QW_SPECULATE_OFF || most < 1)
        return;
    if (policy->mode == QW_SPECULATE_MTP) {
        use_mtp(self, most);
        return;
    }
    self->ngram_match = ngram_draft(&self->index, tokens, count, MAX_DRAFT_DEPTH, self->ngram_guesses);
    self->drafts = self->ngram_guesses;
    if (policy->mode == QW_SPECULATE_AUTO)
        plan_by_measure(self, most);
    else if (self->ngram_match)
        self->draft_count = most;
}

static void average_in(step_yield *average, step_yield step, double weight) {
    average->tokens += weight * (step.tokens - average->tokens);
    average->drafts += weight * (step.drafts - average->drafts);
    average->mtp_drafts += weight * (step.mtp_drafts - average->mtp_drafts);
}

void drafter_take(drafter *self, const decode_span *span) {
    self->mtp_count = span->drafted;
    memcpy(self->mtp_guesses, span->drafts, sizeof self->mtp_guesses);
    memcpy(self->mtp_confidences, span->confidences, sizeof self->mtp_confidences);
    if (!self->ends_by_odds)
        return;
    double chances[MAX_DRAFT_DEPTH], survival = 1;
    for (int i = 0; i < span->drafted; i++)
        survival *= chances[i] = self->odds.chances[i][span->confidences[i]];
    step_yield step = worthwhile_drafts(self, chances, span->drafted, going_speed(self));
    step.mtp_drafts = span->drafted;
    self->draft_count = (int)step.drafts;

    // The first steps weigh more, and so does a probe, since those are rare.
    self->mtp_steps =
        self->steps_since_mtp >= MTP_PROBE_EVERY ? 2 : smaller(self->mtp_steps + 1, YIELD_STEPS);
    average_in(&self->mtp_yield, step, 1.0 / self->mtp_steps);
    bool was_cut = span->drafted == span->depth &&
                   survival >= self->odds.least_survival[smaller(span->drafted, MAX_DRAFT_DEPTH - 1)];
    self->mtp_limit =
        fmin(fmax(self->mtp_limit + (was_cut ? LIMIT_RISE : -LIMIT_FALL), 1), MAX_DRAFT_DEPTH + LIMIT_RISE);
}

static void fade(hit_rate *rates, int count) {
    for (hit_rate *rate = rates; rate < rates + count; rate++)
        *rate = (hit_rate){rate->hits * FADE, rate->trials * FADE};
}

static bool add_trial(hit_rate *rate, bool hit) {
    *rate = (hit_rate){rate->hits + hit, rate->trials + 1};
    return hit;
}

// Evidence fades by the step, so that a kind of draft that has been given up is tried again in time. A guess
// counts only if those before it were right.
void drafter_learn(drafter *self, const int32_t *tokens, int count) {
    fade(self->record.ngram, NGRAM_CLASSES);
    for (int class = 0; class < MTP_CLASSES; class ++)
        fade(self->record.mtp[class], CONFIDENCE_LEVELS);
    for (int i = 0; self->ngram_match && i < smaller(count, MAX_DRAFT_DEPTH); i++)
        if (!add_trial(&self->record.ngram[ngram_class(self, i)], self->ngram_guesses[i] == tokens[i]))
            break;
    for (int i = 0; i < smaller(count, self->mtp_count); i++)
        if (!add_trial(&mtp_rates(self, i)[self->mtp_confidences[i]], self->mtp_guesses[i] == tokens[i]))
            break;
    self->steps_since_mtp = self->mtp_count ? 0 : self->steps_since_mtp + 1;
}

// A time can be too long, when the machine was busy with something else, but never too short.
static void track_time(double *seconds, double measured) {
    *seconds = *seconds == 0 || measured < *seconds
                   ? measured
                   : *seconds + SMOOTHING * fmin(measured - *seconds, *seconds);
}

static void track_cost(double *cost, double measured) {
    *cost += SMOOTHING * (fmin(fmax(measured, 0), 2 * *cost + 0.1) - *cost);
}

// A step's time depends on its sessions' lengths, so it is compared only with a plain step of the same ones.
void draft_policy_time(draft_policy *policy, const step_timing *step) {
    draft_costs *costs = &policy->costs[step->spans - 1];
    int drafts = step->rows - step->spans;
    costs->steps_since_plain = drafts == 0 ? 0 : costs->steps_since_plain + 1;
    if (drafts == 0 && costs->plain_sessions != step->sessions) {
        costs->plain_sessions = step->sessions;
        costs->plain_seconds = 0;
    }
    if (drafts == 0)
        track_time(&costs->plain_seconds, step->decode_seconds);
    if (step->mtp_drafts == 0)
        track_time(&costs->plain_accept_seconds, step->accept_seconds);
    if (costs->plain_seconds == 0 || costs->plain_sessions != step->sessions)
        return;
    double plain_per_span = (costs->plain_seconds + costs->plain_accept_seconds) / step->spans;
    if (drafts > 0)
        track_cost(&costs->row_cost, (step->decode_seconds - costs->plain_seconds) / drafts / plain_per_span);
    if (step->mtp_drafts > 0)
        track_cost(&costs->mtp_cost,
                   (step->accept_seconds - costs->plain_accept_seconds) / step->mtp_drafts / plain_per_span);
}
