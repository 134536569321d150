#include "engine/drafting.h"

#include <math.h>

#include "base/numbers.h"

enum {
    DEFAULT_MTP_DEPTH = 3,
    PLAIN_STEP_EVERY = 64, // costs are relative to a plain step, whose time moves with the context
    MTP_PROBE_EVERY = 16,
};

static const double FADE = 0.95;       // of a hit rate's past, with each trial
static const double PRIOR_TRIALS = 3;  // the weight of the first guess at a hit rate
static const double SMOOTHING = 0.125; // of costs
static const double MARGIN = 1.03;     // the gain that drafting must promise
// First guesses at what a row and an MTP draft add to the step of a lone session.
static const double ROW_COST = 0.2, MTP_COST = 0.08;

static const int CLASS_FROM[NGRAM_CLASSES] = {NGRAM_SHORTEST, 6, 12};
static const double CLASS_PRIOR[NGRAM_CLASSES] = {0.3, 0.55, 0.8}, MTP_PRIOR = 0.7;

typedef struct {
    int depth;
    double speed; // tokens per plain step
} choice;

draft_policy draft_policy_make(qw_speculation mode, bool has_mtp, int depth) {
    if (mode == QW_SPECULATE_MTP && !has_mtp) // the model was opened without its damaged head
        mode = QW_SPECULATE_OFF;
    draft_policy policy = {.mode = mode, .has_mtp = has_mtp, .depth = depth};
    for (int spans = 1; spans <= MAX_STEP_SPANS; spans++)
        policy.costs[spans - 1] =
            (draft_costs){.row_cost = ROW_COST * spans / (1 + ROW_COST * (spans - 1)), .mtp_cost = MTP_COST};
    return policy;
}

void drafter_start(drafter *self, const draft_policy *policy) {
    *self = (drafter){.policy = policy, .mtp = {MTP_PRIOR * PRIOR_TRIALS, PRIOR_TRIALS}};
    for (int i = 0; i < NGRAM_CLASSES; i++)
        self->ngram[i] = (hit_rate){CLASS_PRIOR[i] * PRIOR_TRIALS, PRIOR_TRIALS};
}

void drafter_free(drafter *self) {
    ngram_free(&self->index);
}

// Each right guess makes an n-gram match one longer.
static hit_rate *rate_of(drafter *self, bool is_mtp, int guess) {
    int class = NGRAM_CLASSES - 1;
    while (class > 0 && self->ngram_match + guess < CLASS_FROM[class])
        class --;
    return is_mtp ? &self->mtp : &self->ngram[class];
}

static choice best_depth(drafter *self, const draft_costs *costs, bool is_mtp, int most) {
    double draft_cost = costs->row_cost + (is_mtp ? costs->mtp_cost : 0);
    choice best = {0, MARGIN};
    double all_right = 1, tokens = 1;
    for (int depth = 1; depth <= most; depth++) {
        const hit_rate *rate = rate_of(self, is_mtp, depth - 1);
        all_right *= rate->hits / rate->trials;
        tokens += all_right;
        double speed = tokens / (1 + depth * draft_cost);
        if (speed > best.speed)
            best = (choice){depth, speed};
    }
    return best;
}

static void use_mtp(drafter *self, int depth) {
    self->drafts = self->mtp_guesses;
    self->draft_count = self->mtp_count = depth;
}

static void plan_by_measure(drafter *self, const draft_costs *costs, int most) {
    int most_mtp = self->policy->has_mtp ? smaller(most, MAX_DRAFT_DEPTH) : 0;
    choice ngram = best_depth(self, costs, false, self->ngram_match ? most : 0),
           mtp = best_depth(self, costs, true, most_mtp);
    if (costs->steps_since_plain >= PLAIN_STEP_EVERY)
        return;
    if (mtp.speed > ngram.speed)
        use_mtp(self, mtp.depth);
    else if (ngram.depth > 0)
        self->draft_count = ngram.depth;
    else if (self->steps_since_mtp >= MTP_PROBE_EVERY)
        self->mtp_count = smaller(1, most_mtp);
}

void drafter_plan(drafter *self, const int32_t *tokens, int count, int room, int spans) {
    const draft_policy *policy = self->policy;
    self->ngram_match = self->mtp_count = self->draft_count = 0;
    int usual = policy->mode == QW_SPECULATE_MTP ? DEFAULT_MTP_DEPTH : MAX_DRAFTS;
    int most = smaller(smaller(policy->depth ? policy->depth : usual, MAX_DRAFTS), room);
    if (policy->mode == QW_SPECULATE_OFF || most < 1)
        return;
    if (policy->mode == QW_SPECULATE_MTP) {
        use_mtp(self, smaller(most, MAX_DRAFT_DEPTH));
        return;
    }
    self->ngram_match = ngram_draft(&self->index, tokens, count, MAX_DRAFTS, self->ngram_guesses);
    self->drafts = self->ngram_guesses;
    if (policy->mode == QW_SPECULATE_AUTO)
        plan_by_measure(self, &policy->costs[spans - 1], most);
    else if (self->ngram_match)
        self->draft_count = most;
}

static void score(drafter *self, bool is_mtp, const int32_t *guesses, const int32_t *tokens, int count) {
    bool hit = true;
    for (int i = 0; hit && i < count; i++) {
        hit_rate *rate = rate_of(self, is_mtp, i);
        hit = guesses[i] == tokens[i];
        *rate = (hit_rate){rate->hits * FADE + hit, rate->trials * FADE + 1};
    }
}

void drafter_learn(drafter *self, const int32_t *tokens, int count) {
    if (self->ngram_match)
        score(self, false, self->ngram_guesses, tokens, smaller(count, MAX_DRAFTS));
    // Probes are rare, so old evidence fades by the step as well, or they could not outweigh it.
    if (self->mtp_count && self->steps_since_mtp >= MTP_PROBE_EVERY && self->mtp.trials > PRIOR_TRIALS)
        self->mtp = (hit_rate){self->mtp.hits / self->mtp.trials * PRIOR_TRIALS, PRIOR_TRIALS};
    score(self, true, self->mtp_guesses, tokens, smaller(count, self->mtp_count));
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
