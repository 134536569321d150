// What speculation costs when no draft is ever right. The reply is forced to arbitrary tokens, so every step
// gives one token: `mtp` then shows the cost of a step with drafts, and `auto` what its probing loses.
#include <stdlib.h>

#include "base/memory.h"
#include "bench/bench_main.h"

enum { MOST_REPEATS = 99 };

static const option own_options[] = {
    {"prompt-tokens", 0, OPTION_COUNT, "N", "the context to decode at (default: 2K)", 1, 1 << 18},
    {"reply-tokens", 0, OPTION_COUNT, "N", "the length of each reply (default: 512)", 1, 1 << 16},
    {"repeats", 0, OPTION_INTEGER, "N", "replies in each mode, after one to warm up (default: 5)", 1,
     MOST_REPEATS},
    {0},
};

typedef struct {
    int position, vocabulary;
} reply;

static int32_t next_token(void *user) {
    const reply *self = user;
    return arbitrary_token(self->position, self->vocabulary);
}

static bool take_token(void *user, const qw_token *token) {
    (void)token;
    ((reply *)user)->position++;
    return true;
}

static bool time_reply(qw_engine *engine, const qw_prompt *prompt, qw_timings *timings, qw_error *error) {
    const qw_engine_info *info = qw_engine_describe(engine);
    reply forced = {prompt->count, info->vocabulary};
    qw_generation generation = {
        .max_tokens = info->context, .force = next_token, .on_token = take_token, .user = &forced};
    qw_session *session = qw_session_open(engine, prompt, &generation, error);
    return run_to_end(engine, session, timings, error);
}

static int by_time(const void *left, const void *right) {
    double a = ((const qw_timings *)left)->output_seconds, b = ((const qw_timings *)right)->output_seconds;
    return (a > b) - (a < b);
}

// `*plain_seconds` is that of the first mode measured.
static bool time_mode(const arguments *given, const qw_options *options, const char *name,
                      double *plain_seconds, qw_error *error) {
    qw_engine *engine = qw_engine_open(options, error);
    if (!engine)
        return false;
    int count = (int)argument_integer(given, "prompt-tokens", 2048),
        repeats = (int)argument_integer(given, "repeats", 5);
    int32_t *tokens = allocate((size_t)count, sizeof *tokens);
    for (int position = 0; position < count; position++)
        tokens[position] = arbitrary_token(position, qw_engine_describe(engine)->vocabulary);
    qw_timings runs[1 + MOST_REPEATS];
    bool working = true;
    for (int i = 0; working && i <= repeats; i++)
        working = time_reply(engine, &(qw_prompt){.tokens = tokens, .count = count}, &runs[i], error);
    if (working) {
        qsort(runs + 1, (size_t)repeats, sizeof *runs, by_time);
        const qw_timings *median = &runs[1 + repeats / 2];
        double to_milliseconds = 1e3 / median->output_tokens;
        *plain_seconds = *plain_seconds ? *plain_seconds : median->output_seconds;
        printf("%-4s %.3f ms a token (%.3f to %.3f), %.3f times off; %d drafted, %d accepted; at %d on %s\n",
               name, median->output_seconds * to_milliseconds, runs[1].output_seconds * to_milliseconds,
               runs[repeats].output_seconds * to_milliseconds, median->output_seconds / *plain_seconds,
               median->drafted, median->drafts_accepted, count, qw_engine_describe(engine)->device_name);
    }
    free(tokens);
    qw_engine_close(engine);
    return working;
}

static int run(const arguments *given) {
    static const struct {
        qw_speculation mode;
        const char *name;
    } modes[] = {{QW_SPECULATE_OFF, "off"}, {QW_SPECULATE_AUTO, "auto"}, {QW_SPECULATE_MTP, "mtp"}};
    qw_options options;
    qw_error error;
    if (!common_read_engine_options(given, &options, &error))
        return report_failure(&error);
    options.context =
        (int)(argument_integer(given, "prompt-tokens", 2048) + argument_integer(given, "reply-tokens", 512));
    double plain_seconds = 0;
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (i > 0 && argument_given(given, "speculate") &&
            argument_choice(given, "speculate", 0) != (int)modes[i].mode)
            continue;
        options.speculation = modes[i].mode;
        if (!time_mode(given, &options, modes[i].name, &plain_seconds, &error))
            return report_failure(&error);
    }
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    static const command speculation = {.name = "speculation",
                                        .summary = "time off, auto and mtp with no draft accepted",
                                        .description =
                                            "With --speculate, only that mode is compared with off.",
                                        .tables = {own_options, common_model_options, common_engine_options},
                                        .run = run};
    return bench_main(&speculation, argc, argv);
}
