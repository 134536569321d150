// Decides, step by step, whose drafts to verify and how many. It never affects which tokens come out.
//
// A step with d drafts, where the i-th is right with chance p(i) if those before it are, yields
// 1 + p(1) + p(1) p(2) + ... tokens. `auto` takes the source and the d with the most tokens per unit of cost.
// A guess that is not worth verifying is still compared with the token that comes, so learning is free.
#pragma once

#include "engine/backend.h"
#include "engine/ngram.h"

enum { MAX_DRAFTS = 7, NGRAM_CLASSES = 3 };

// One for each engine. Costs are measured, in plain steps.
typedef struct {
    qw_speculation mode;
    bool has_mtp;
    int depth;       // 0 for the default
    double row_cost; // of verifying one more row
    double mtp_cost; // of drafting one more token
} draft_policy;

typedef struct {
    double hits, trials; // old ones fade
} hit_rate;

// One for each reply.
typedef struct {
    draft_policy *policy;
    ngram_index index;
    hit_rate mtp, ngram[NGRAM_CLASSES]; // by the length of the match
    double plain_seconds, plain_accept_seconds;
    int steps_since_plain, steps_since_mtp;

    // The guesses at what follows the last token.
    int32_t ngram_guesses[MAX_DRAFTS], mtp_guesses[MAX_DRAFT_DEPTH];
    int ngram_match, mtp_count;
    const int32_t *drafts; // those of them to verify
    int draft_count;
} drafter;

draft_policy draft_policy_make(qw_speculation mode, bool has_mtp, int depth);
void drafter_start(drafter *self, draft_policy *policy); // also frees what an earlier reply left
void drafter_free(drafter *self);

// Plans a step of at most `room` drafts after tokens[count]. The backend then fills mtp_guesses[mtp_count].
void drafter_plan(drafter *self, const int32_t *tokens, int count, int room);
void drafter_drop(drafter *self); // the plan will not be used
// Tells it the tokens that a step gave.
void drafter_learn(drafter *self, const int32_t *tokens, int count);
// Tells it how long a decode of so many rows took, and then the accept that drafted mtp_count tokens.
void drafter_time(drafter *self, int rows, double decode_seconds, double accept_seconds);
