// qwarc tune
#include "engine/tune/tune.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/log.h"
#include "cli/direct.h"

static const option tune_options[] = {
    {"time-limit", 0, OPTION_DURATION, "TIME", .help = "begin no variant after this long (default: 95s)"},
    {"list", 0, OPTION_FLAG, .help = "only show the knobs, their values in use, and their choices"},
    {"verbose", 'v', OPTION_FLAG, .help = "log details"},
    {0},
};

static void print_trial(void *user, const tune_trial *trial) {
    (void)user;
    printf("%22s=%-5d ", trial->knob, trial->value);
    if (trial->dropped)
        printf("dropped: %s\n", trial->dropped);
    else
        printf("%+6.1f%% time%s\n", -100 * trial->gain, trial->is_kept ? ", kept" : "");
    fflush(stdout);
}

static bool list_knobs(const check_subject *subject, qw_error *error) {
    gpu_tuning tuning;
    if (!tuning_to_start_with(subject, false, &tuning, error))
        return false;
    for (const tuning_knob *knob = tuning_knobs; knob->name; knob++) {
        printf("%22s=%-5d of", knob->name, *tuning_value(&tuning, knob));
        for (int i = 0; i < knob->choice_count; i++)
            printf(" %d", knob->choices[i]);
        printf("\n");
    }
    return true;
}

static bool search(const check_subject *subject, double seconds, qw_error *error) {
    const device_info *info = device_describe(subject->on);
    gpu_tuning tuning = tuning_defaults(info);
    tune_outcome outcome;
    double start = clock_seconds();
    if ((subject->options->tuning && !tuning_override(&tuning, info, subject->options->tuning, error)) ||
        !tune_search(subject, &(tune_request){.seconds = seconds, .on_trial = print_trial}, &tuning, &outcome,
                     error))
        return false;
    buffer text = {0};
    tuning_print(&tuning, &text);
    printf("\n%s, tuned in %.0f s. Kernel time per token:\n  prefill %.1f us, from %.1f\n  decode %.1f us, "
           "from %.1f\n"
           "Later starts use: %s\n",
           info->name, clock_seconds() - start, outcome.after.prefill * 1e6, outcome.before.prefill * 1e6,
           outcome.after.decode * 1e6, outcome.before.decode * 1e6, text.data);
    buffer_free(&text);
    if (outcome.ran_out_of_time)
        printf("Time ran out. A second run gets further, since the variants built so far are cached.\n");
    if (outcome.on_battery)
        printf("This was on battery, so the first start on mains power tunes again.\n");
    return true;
}

static int run_tune(const arguments *given) {
    if (argument_flag(given, "verbose"))
        log_set_level(LOG_LEVEL_DEBUG);
    qw_error error;
    direct_model opened;
    bool ok = direct_open(&opened, given, (int)argument_integer(given, "ctx", 0), &error) &&
              (opened.placed.count ||
               fail(&error, QW_ERROR_INPUT, "--device cpu runs no kernels, so there is nothing to tune"));
    for (int stage = 0; ok && stage < opened.placed.count; stage++) {
        check_subject subject = {opened.devices[stage], opened.weights, &opened.options};
        ok = argument_flag(given, "list")
                 ? list_knobs(&subject, &error)
                 : search(&subject, argument_number(given, "time-limit", 95), &error);
    }
    direct_close(&opened);
    return ok ? EXIT_DONE : report_failure(&error);
}

const command tune_command = {
    .name = "tune",
    .summary = "find the fastest variants of the kernels on this device, and keep them",
    .description =
        "Give it the same model, --kv, --fast and --exact as you serve with. --tuning sets where it starts.",
    .tables = {tune_options, common_model_options, common_engine_options},
    .run = run_tune,
};
