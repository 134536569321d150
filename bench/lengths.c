// Checks that a prompt's length does not matter: every length answers, and its logits agree with those of the
// same tokens fed in pieces of other sizes. All prompts are prefixes of one run of tokens, so a single pass
// in pieces gives the logits to expect at every length.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench_main.h"

enum { SMALL_PIECE = 4, REPLY_TOKENS = 16 };

// Lengths at which another engine for this model failed or crawled, and a whole bucket.
static const int AWKWARD_LENGTHS[] = {16380, 32758, 65519, 131037, 131072};

static const option own_options[] = {
    {"longest", 0, OPTION_COUNT, "N", "the last bucket (default: 128K)", 64, 1 << 18},
    {"every-until", 0, OPTION_COUNT, "N", .help = "try every length up to this (default: 300)"},
    {"first-bucket", 0, OPTION_COUNT, "N", "buckets double from here (default: 2K)", 32, 1 << 18},
    {"short-context", 0, OPTION_COUNT, "N", "where the short profile ends (default: 8K)", 32, 1 << 18},
    {"piece", 0, OPTION_COUNT, "N", "the piece size that all else is compared with (default: 512)", 1, 16384},
    {"small-until", 0, OPTION_COUNT, "N",
     .help = "how far to go in pieces of 4 (default: the short profile's end)"},
    {"cold-until", 0, OPTION_COUNT, "N",
     .help = "longer prompts may start from a saved chunk end (default: the short profile's end)"},
    {"mean-kld", 0, OPTION_NUMBER, "X", .help = "the bar for each kind of comparison (default: 0.001)"},
    {0},
};

typedef struct {
    const char *name;
    int count, same_top, worst_length;
    double total, worst;
} tally;

typedef struct {
    qw_engine *engine;
    int vocabulary, end;
    int32_t *tokens;  // [end + 1]
    float **expected; // by prompt length: [vocabulary], or NULL where that length is not tried
    tally *into;      // NULL while `expected` is being filled
    int position;
    double last_kld;
    qw_error error;
} sweep;

static int best_of(const float *logits, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = logits[i] > logits[best] ? i : best;
    return best;
}

static double log_total(const float *logits, int count) {
    double top = logits[best_of(logits, count)], total = 0;
    for (int i = 0; i < count; i++)
        total += exp(logits[i] - top);
    return top + log(total);
}

static void take_logits(void *user, int length, const float *logits) {
    sweep *self = user;
    float *expected = self->expected[length];
    if (!expected)
        return;
    if (!self->into) {
        memcpy(expected, logits, (size_t)self->vocabulary * sizeof *logits);
        return;
    }
    double expected_total = log_total(expected, self->vocabulary),
           total = log_total(logits, self->vocabulary), kld = 0;
    for (int i = 0; i < self->vocabulary; i++)
        kld += exp(expected[i] - expected_total) * ((expected[i] - expected_total) - (logits[i] - total));
    tally *into = self->into;
    into->count++;
    into->same_top += best_of(expected, self->vocabulary) == best_of(logits, self->vocabulary);
    into->total += self->last_kld = fabs(kld);
    if (fabs(kld) > into->worst) {
        into->worst = fabs(kld);
        into->worst_length = length;
    }
}

static void take_score(void *user, int position, const qw_token *token) {
    take_logits(user, position, token->logits);
}

static bool feed_in_pieces(sweep *self, int piece, int end) {
    qw_prompt prompt = {.tokens = self->tokens,
                        .count = end + 1,
                        .no_cache = true,
                        .chunk = piece,
                        .on_score = take_score,
                        .details.logits = true,
                        .user = self};
    return run_to_end(self->engine, qw_session_open(self->engine, &prompt, NULL, &self->error),
                      &(qw_timings){0}, &self->error);
}

static int32_t next_token(void *user) {
    const sweep *self = user;
    return self->tokens[self->position];
}

static bool take_token(void *user, const qw_token *token) {
    sweep *self = user;
    take_logits(self, self->position++, token->logits);
    return true;
}

static bool answer(sweep *self, int length, int reply_tokens, bool is_cold, bool is_printed) {
    qw_prompt prompt = {.tokens = self->tokens, .count = length, .no_cache = is_cold};
    qw_generation generation = {.max_tokens = reply_tokens,
                                .details.logits = true,
                                .force = next_token,
                                .on_token = take_token,
                                .user = self};
    self->position = length;
    qw_timings timings;
    bool answered =
        run_to_end(self->engine, qw_session_open(self->engine, &prompt, &generation, &self->error), &timings,
                   &self->error);
    if (answered && is_printed)
        printf("  %6d tokens: read %6d at %6.0f tok/s, KLD %.2e\n", length, timings.prompt_tokens,
               timings.prompt_tokens / timings.prompt_seconds, self->last_kld);
    return answered || fail(&self->error, self->error.kind, "at length %d: %s", length, self->error.message);
}

static void want(sweep *self, bool *is_prompt, int first, int last) {
    for (int length = first < 1 ? 1 : first; length <= last && length <= self->end; length++) {
        if (!self->expected[length])
            self->expected[length] = allocate((size_t)self->vocabulary, sizeof(float));
        if (is_prompt)
            is_prompt[length] = true;
    }
}

static bool report(const tally *found, double bar) {
    double mean = found->total / found->count;
    printf("%s %-22s %4d lengths, KLD mean %.2e, worst %.2e at %d, same top token %d\n",
           mean <= bar ? "ok  " : "FAIL", found->name, found->count, mean, found->worst, found->worst_length,
           found->same_top);
    return mean <= bar;
}

static bool run_sweep(sweep *self, const arguments *given, int chunk, bool *is_prompt) {
    int every = (int)argument_integer(given, "every-until", 300),
        edge = (int)argument_integer(given, "short-context", 8192);
    int small_end = (int)argument_integer(given, "small-until", edge) + REPLY_TOKENS;
    int cold_end = (int)argument_integer(given, "cold-until", edge) + REPLY_TOKENS;
    if (edge + REPLY_TOKENS > self->end)
        return fail(&self->error, QW_ERROR_INPUT, "--short-context is beyond --longest");
    want(self, is_prompt, 1, every);
    // Prefill reads one token fewer than the prompt has, so each edge is tried for both counts.
    for (int bucket = (int)argument_integer(given, "first-bucket", 2048); bucket < self->end; bucket *= 2)
        want(self, is_prompt, bucket - 1, bucket + 2);
    for (int chunks = 1; chunks <= 3; chunks++)
        want(self, is_prompt, chunks * chunk - 1, chunks * chunk + 2);
    for (size_t i = 0; i < COUNT_OF(AWKWARD_LENGTHS); i++)
        want(self, is_prompt, AWKWARD_LENGTHS[i], AWKWARD_LENGTHS[i]);
    want(self, NULL, edge - REPLY_TOKENS / 2, edge + REPLY_TOKENS / 2);

    tally tallies[] = {{.name = "pieces of 4"}, {.name = "reply across profiles"}, {.name = "whole prompts"}};
    bool working = feed_in_pieces(self, (int)argument_integer(given, "piece", 512), self->end);
    self->into = &tallies[0];
    working = working && feed_in_pieces(self, SMALL_PIECE, small_end < self->end ? small_end : self->end);
    self->into = &tallies[1];
    working = working && answer(self, edge - REPLY_TOKENS / 2, REPLY_TOKENS, true, false);
    self->into = &tallies[2];
    for (int length = self->end; working && length >= 1; length--)
        working = !is_prompt[length] || answer(self, length, 1, length <= cold_end, length > every);
    self->into = NULL;
    if (!working)
        return false;
    bool agree = true;
    for (size_t i = 0; i < COUNT_OF(tallies); i++)
        agree &= report(&tallies[i], argument_number(given, "mean-kld", 0.001));
    return agree || fail(&self->error, QW_ERROR_FAILED, "the logits depend on how a prompt is fed");
}

static int run(const arguments *given) {
    sweep self = {.end = (int)argument_integer(given, "longest", 131072) + REPLY_TOKENS};
    qw_options options;
    if (!common_read_engine_options(given, &options, &self.error))
        return report_failure(&self.error);
    options.context = options.context ? options.context : self.end + 1;
    options.chunk = options.chunk ? options.chunk : 4096;
    options.speculation = QW_SPECULATE_OFF;
    self.engine = qw_engine_open(&options, &self.error);
    if (!self.engine)
        return report_failure(&self.error);
    self.vocabulary = qw_engine_describe(self.engine)->vocabulary;
    self.tokens = allocate((size_t)self.end + 1, sizeof *self.tokens);
    self.expected = allocate((size_t)self.end + 1, sizeof *self.expected);
    bool *is_prompt = allocate((size_t)self.end + 1, sizeof *is_prompt);
    for (int position = 0; position <= self.end; position++)
        self.tokens[position] = arbitrary_token(position, self.vocabulary);

    double started = clock_seconds();
    bool passed = run_sweep(&self, given, options.chunk, is_prompt);
    printf("on %s, in chunks of %d, in %.0f s\n", qw_engine_describe(self.engine)->device_name, options.chunk,
           clock_seconds() - started);
    qw_engine_close(self.engine);
    for (int length = 0; length <= self.end; length++)
        free(self.expected[length]);
    free(self.expected);
    free(self.tokens);
    free(is_prompt);
    return passed ? EXIT_DONE : report_failure(&self.error);
}

int main(int argc, char **argv) {
    static const command lengths = {.name = "lengths",
                                    .summary = "check that the logits do not depend on how a prompt is cut",
                                    .tables = {own_options, common_model_options, common_engine_options},
                                    .run = run};
    return bench_main(&lengths, argc, argv);
}
