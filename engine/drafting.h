// Decides, step by step, whose drafts to verify and how many. It never affects which tokens come out.
//
// A step with d drafts, where the i-th is right with chance p(i) if those before it are, yields
// 1 + p(1) + p(1) p(2) + ... tokens. `auto` takes the source and the d with the most tokens per unit of cost.
// A guess that is not worth verifying is still compared with the token that comes, so learning is free.
//
// In a batch the cost is that of one more draft for every session, so that the choice serves their total. It
// rises with the batch: the weights that all rows share are then a smaller part of a step.
#pragma once

#include "engine/backend.h"
#include "engine/ngram.h"

enum { MAX_DRAFTS = 7, NGRAM_CLASSES = 3 };

// What has been measured of steps with one number of sessions.
typedef struct {
    double row_cost;                            // of verifying one more row for each, in plain steps
    double mtp_cost;                            // of drafting one more token for each
    double plain_seconds, plain_accept_seconds; // of a step without drafts
    uint64_t plain_sessions;                    // those that it had, as in step_timing
    int steps_since_plain;
} draft_costs;

// One for each engine.
typedef struct {
    qw_speculation mode;
    bool has_mtp;
    int depth;                         // 0 for the default
    draft_costs costs[MAX_STEP_SPANS]; // by the number of sessions, less 1
} draft_policy;

typedef struct {
    int spans, rows;
    int mtp_drafts;    // that accept made, of all spans
    uint64_t sessions; // any number that differs when they do
    double decode_seconds, accept_seconds;
} step_timing;

typedef struct {
    double hits, trials; // old ones fade
} hit_rate;

// One for each reply.
typedef struct {
    const draft_policy *policy;
    ngram_index index;
    hit_rate mtp, ngram[NGRAM_CLASSES]; // by the length of the match
    int steps_since_mtp;

    // The guesses at what follows the last token.
    int32_t ngram_guesses[MAX_DRAFTS], mtp_guesses[MAX_DRAFT_DEPTH];
    int ngram_match, mtp_count;
    const int32_t *drafts; // those of them to verify
    int draft_count;
} drafter;

draft_policy draft_policy_make(qw_speculation mode, bool has_mtp, int depth);
void draft_policy_time(draft_policy *policy, const step_timing *step);

void drafter_start(drafter *self, const draft_policy *policy);
void drafter_free(drafter *self);

// Plans at most `room` drafts after tokens[count], for a step of `spans` sessions. The backend then fills
// mtp_guesses[mtp_count].
void drafter_plan(drafter *self, const int32_t *tokens, int count, int room, int spans);
// Tells it the tokens that a step gave.
void drafter_learn(drafter *self, const int32_t *tokens, int count);
