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

static const int CLASS_FROM[NGRAM_CLASSES] = {NGRAM_SHORTEST, 6, 12};
static const double CLASS_PRIOR[NGRAM_CLASSES] = {0.3, 0.55, 0.8}, MTP_PRIOR = 0.7;

typedef struct {
    int depth;
    double speed; // tokens per plain step
} choice;

draft_policy draft_policy_make(qw_speculation mode, bool has_mtp, int depth) {
    if (mode == QW_SPECULATE_MTP && !has_mtp) // the model was opened without its damaged head
        mode = QW_SPECULATE_OFF;
    return (draft_policy){
        .mode = mode, .has_mtp = has_mtp, .depth = depth, .row_cost = 0.2, .mtp_cost = 0.08};
}

void drafter_start(drafter *self, draft_policy *policy) {
    drafter_free(self);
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

static choice best_depth(drafter *self, bool is_mtp, int most) {
    double draft_cost = self->policy->row_cost + (is_mtp ? self->policy->mtp_cost : 0);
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

static void plan_by_measure(drafter *self, int most) {
    int most_mtp = self->policy->has_mtp ? smaller(most, MAX_DRAFT_DEPTH) : 0;
    choice ngram = best_depth(self, false, self->ngram_match ? most : 0),
           mtp = best_depth(self, true, most_mtp);
    if (self->steps_since_plain >= PLAIN_STEP_EVERY)
        return;
    if (mtp.speed > ngram.speed)
        use_mtp(self, mtp.depth);
    else if (ngram.depth > 0)
        self->draft_count = ngram.depth;
    else if (self->steps_since_mtp >= MTP_PROBE_EVERY)
        self->mtp_count = smaller(1, most_mtp);
}

void drafter_plan(drafter *self, const int32_t *tokens, int count, int room) {
    const draft_policy *policy = self->policy;
    drafter_drop(self);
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
        plan_by_measure(self, most);
    else if (self->ngram_match)
        self->draft_count = most;
}

void drafter_drop(drafter *self) {
    self->ngram_match = self->mtp_count = self->draft_count = 0;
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

void drafter_time(drafter *self, int rows, double decode_seconds, double accept_seconds) {
    draft_policy *policy = self->policy;
    self->steps_since_plain = rows == 1 ? 0 : self->steps_since_plain + 1;
    if (rows == 1)
        track_time(&self->plain_seconds, decode_seconds);
    if (self->mtp_count == 0)
        track_time(&self->plain_accept_seconds, accept_seconds);
    double plain = self->plain_seconds + self->plain_accept_seconds;
    if (self->plain_seconds == 0)
        return;
    if (rows > 1)
        track_cost(&policy->row_cost, (decode_seconds - self->plain_seconds) / plain / (rows - 1));
    if (self->mtp_count > 0)
        track_cost(&policy->mtp_cost,
                   (accept_seconds - self->plain_accept_seconds) / plain / self->mtp_count);
}
