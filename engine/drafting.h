// Decides, step by step, whose drafts to verify and how many. It never affects which tokens come out.
//
// A step with d drafts, where the i-th is right with chance p(i) if those before it are, yields
// 1 + p(1) + p(1) p(2) + ... tokens. `auto` takes the source and the d with the most tokens per unit of cost.
// A guess that is not worth verifying is still compared with the token that comes, so learning is free.
//
// The MTP head says how confident it is of each draft, and a reply learns how often each level of confidence
// is right. So its chains have no fixed length: each goes on while the next draft is likely to pay.
//
// In a batch the cost is that of one more draft for every session, so that the choice serves their total. It
// rises with the batch: the weights that all rows share are then a smaller part of a step.
#pragma once

#include "engine/backend.h"
#include "engine/ngram.h"

enum {
    NGRAM_CLASSES = 3, // by the length of the match
    MTP_CLASSES = 3,   // first drafts, second ones, and all later ones
};

// What has been measured of steps with one number of sessions.
typedef struct {
    double row_cost;                            // of verifying one more row for each, in plain steps
    double mtp_cost;                            // of drafting one more token for each
    double plain_seconds, plain_accept_seconds; // of a step without drafts
    uint64_t plain_sessions;                    // those that it had, as in step_timing
    int steps_since_plain;
} draft_costs;

typedef struct {
    double hits, trials; // old ones fade
} hit_rate;

typedef struct {
    hit_rate ngram[NGRAM_CLASSES], mtp[MTP_CLASSES][CONFIDENCE_LEVELS];
} draft_record;

// One for each engine.
typedef struct {
    qw_speculation mode;
    bool has_mtp;
    int depth;                         // 0 for the default
    draft_costs costs[MAX_STEP_SPANS]; // by the number of sessions, less 1
    // The last reply's, which the next starts from if it has the same cache scope: agents' replies are short.
    draft_record last_record;
    uint64_t last_scope;
} draft_policy;

typedef struct {
    int spans, rows;
    int mtp_drafts;    // that accept made, of all spans
    uint64_t sessions; // any number that differs when they do
    double decode_seconds, accept_seconds;
} step_timing;

// A step, or the average of several.
typedef struct {
    double tokens;             // expected
    double drafts, mtp_drafts; // verified, and made by the MTP head
} step_yield;

// One for each reply.
typedef struct {
    draft_policy *policy;
    uint64_t scope;
    const draft_costs *costs; // for the step that is planned
    ngram_index index;
    draft_record record;
    step_yield mtp_yield; // of recent steps that used the MTP head
    double mtp_limit;     // the drafts to launch; those after a chain's end cost little, but not nothing
    int mtp_steps, steps_since_mtp;

    // The guesses at what follows the last token.
    int32_t ngram_guesses[MAX_DRAFT_DEPTH], mtp_guesses[MAX_DRAFT_DEPTH];
    int mtp_confidences[MAX_DRAFT_DEPTH];
    int ngram_match, mtp_count;
    bool ends_by_odds; // the MTP head's chain
    draft_odds odds;
    const int32_t *drafts; // those of them to verify
    int draft_count;
} drafter;

draft_policy draft_policy_make(qw_speculation mode, bool has_mtp, int depth);
void draft_policy_time(draft_policy *policy, const step_timing *step);

void drafter_start(drafter *self, draft_policy *policy, uint64_t scope);
void drafter_free(drafter *self);

// Plans at most `room` drafts after tokens[count], for a step of `spans` sessions. The backend is then to
// guess up to mtp_count, and draft_count is an upper limit until drafter_take has had that span.
void drafter_plan(drafter *self, const int32_t *tokens, int count, int room, int spans);
void drafter_take(drafter *self, const decode_span *span);
// Tells it the tokens that a step gave.
void drafter_learn(drafter *self, const int32_t *tokens, int count);
