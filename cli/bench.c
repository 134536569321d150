// qwarc bench
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/json.h"
#include "base/log.h"
#include "base/memory.h"
#include "cli/direct.h"
#include "engine/tune/measure.h"

enum { MAX_LENGTHS = 32 };

static const option bench_options[] = {
    {"lengths", 0, OPTION_TEXT, "N,N", .help = "prompt lengths, such as 2K,32K (default: 2K,8K)"},
    {"batch", 0, OPTION_TEXT, "N,N", .help = "also decode this many requests together, such as 4,8,16"},
    {"pictures", 0, OPTION_TEXT, "N,N",
     .help = "encode pictures of this many tokens, such as 1000,2K; prompts then need --lengths"},
    {"tokens", 'n', OPTION_COUNT, "N", "tokens to decode after each prompt (default: 128)", 1, 65536},
    {"kernels", 0, OPTION_FLAG, .help = "list each kernel's share of the time, and its rates"},
    {"verbose", 'v', OPTION_FLAG, .help = "log details"},
    {"compare", 0, OPTION_LIST, "KNOB=N",
     .help = "measure again with these changes of tuning; may be repeated"},
    {0},
};

typedef struct {
    int at[MAX_LENGTHS], count;
} number_list;

// What is to be measured, and for each length, what was found for each batch.
typedef struct {
    number_list lengths, batches, pictures;
    int tokens;
    gpu_tuning own_tuning;
    length_measurements found;
    measurement batch_steps[MAX_LENGTHS];
} bench_plan;

// Numbers from `least` to `most`, between commas. A K multiplies by 1,024.
static bool parse_numbers(const char *text, int least, int most, number_list *list) {
    while (list->count < MAX_LENGTHS) {
        char *end;
        long length = strtol(text, &end, 10);
        if ((*end == 'K' || *end == 'k') && length > 0 && length < 1 << 20) {
            length *= 1024;
            end++;
        }
        if (length < least || length > most || (*end && *end != ','))
            break;
        list->at[list->count++] = (int)length;
        if (!*end)
            return true;
        text = end + 1;
    }
    return false;
}

static void put_cost(json_writer *out, const kernel_cost *cost) {
    json_put_float(out, "launches", (float)cost->launches);
    json_put_float(out, "kernel_ms", (float)(cost->seconds * 1e3));
    json_put_float(out, "bytes", (float)cost->bytes);
    json_put_float(out, "multiply_adds", (float)cost->multiply_adds);
}

static void put_measurement(json_writer *out, const char *name, const measurement *work, int tokens) {
    json_begin_object(out, name);
    json_put_float(out, "ms", (float)(work->seconds * 1e3));
    if (tokens)
        json_put_float(out, "tokens_per_second", (float)(tokens / work->seconds));
    json_put_float(out, "waits", (float)work->waits);
    put_cost(out, &work->total);
    json_begin_array(out, "kernels");
    for (const kernel_cost *cost = work->kernels; cost < work->kernels + work->kernel_count; cost++) {
        json_begin_object(out, NULL);
        json_put_string(out, "name", cost->name);
        json_put_int(out, "sub_groups", cost->sub_groups);
        json_put_bool(out, "two_planes", cost->has_two_planes);
        put_cost(out, cost);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void put_length(json_writer *out, const bench_plan *plan, const char *tuning) {
    const length_measurements *found = &plan->found;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, found->token_hash);
    json_begin_object(out, NULL);
    json_put_int(out, "length", found->length);
    json_put_string(out, "tuning", tuning);
    json_put_string(out, "token_hash", hash);
    json_put_float(out, "decode_p95_over_p50", (float)found->decode_jitter);
    put_measurement(out, "prefill", &found->prefill, found->length);
    put_measurement(out, "decode", &found->decode, 1);
    put_measurement(out, "follow_up", &found->follow_up, FOLLOW_UP_TOKENS);
    if (found->verify.seconds > 0)
        put_measurement(out, "verify", &found->verify, 0);
    json_begin_array(out, "batches");
    for (int i = 0; i < plan->batches.count; i++) {
        json_begin_object(out, NULL);
        json_put_int(out, "requests", plan->batches.at[i]);
        put_measurement(out, "decode", &plan->batch_steps[i], plan->batches.at[i]);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void print_kernels(const char *name, const measurement *work) {
    if (!work->kernel_count)
        return;
    printf("  %s: %.3f ms, %.3f ms of it in %.0f kernels that move %.0f MB\n", name, work->seconds * 1e3,
           work->total.seconds * 1e3, work->total.launches, work->total.bytes / 1e6);
    for (const kernel_cost *cost = work->kernels; cost < work->kernels + work->kernel_count; cost++)
        printf("    %-20s%-9s %5.1f%% %5.0f x %9.1f us %6.0f GB/s %6.1f TMAC/s\n", cost->name,
               cost->has_two_planes ? "2 planes" : "", 100 * cost->seconds / work->total.seconds,
               cost->launches, cost->seconds / cost->launches * 1e6, cost->bytes / cost->seconds / 1e9,
               cost->multiply_adds / cost->seconds / 1e12);
}

static void print_length(const bench_plan *plan, bool lists_kernels) {
    const length_measurements *found = &plan->found;
    printf("%6d tokens: prefill %.0f tok/s, decode %.1f tok/s (P95/P50 %.2f), %d more in %.1f ms",
           found->length, found->length / found->prefill.seconds, 1 / found->decode.seconds,
           found->decode_jitter, FOLLOW_UP_TOKENS, found->follow_up.seconds * 1e3);
    if (found->verify.seconds > 0)
        printf(", %d drafts made and verified in %.2f ms", VERIFIED_DRAFTS, found->verify.seconds * 1e3);
    putchar('\n');
    if (lists_kernels) {
        print_kernels("prefill", &found->prefill);
        print_kernels("decode", &found->decode);
        print_kernels("verification", &found->verify);
    }
    for (int i = 0; i < plan->batches.count; i++) {
        const measurement *step = &plan->batch_steps[i];
        printf("%6d requests together: %.0f tok/s in all, %.2f ms a step\n", plan->batches.at[i],
               plan->batches.at[i] / step->seconds, step->seconds * 1e3);
        if (lists_kernels)
            print_kernels("a step", step);
    }
    fflush(stdout);
}

// Measures all of one kind with one tuning. It writes to `out`, or without one, prints.
typedef bool bench_round(const arguments *given, const workbench *bench, bench_plan *plan, const char *tuning,
                         json_writer *out, qw_error *error);

static bool measure_lengths(const arguments *given, const workbench *bench, bench_plan *plan,
                            const char *tuning, json_writer *out, qw_error *error) {
    for (const int *length = plan->lengths.at; length < plan->lengths.at + plan->lengths.count; length++) {
        if (!measure_length(bench, *length, &plan->found, error))
            return false;
        for (int i = 0; i < plan->batches.count; i++)
            if (!measure_batch(bench, *length, plan->batches.at[i], &plan->batch_steps[i], error))
                return false;
        if (out)
            put_length(out, plan, tuning);
        else
            print_length(plan, argument_flag(given, "kernels"));
    }
    return true;
}

static bool measure_pictures(const arguments *given, const workbench *bench, bench_plan *plan,
                             const char *tuning, json_writer *out, qw_error *error) {
    for (const int *tokens = plan->pictures.at; tokens < plan->pictures.at + plan->pictures.count; tokens++) {
        measurement found;
        if (!measure_picture(bench, *tokens, &found, error))
            return false;
        if (out) {
            json_begin_object(out, NULL);
            json_put_int(out, "tokens", *tokens);
            json_put_string(out, "tuning", tuning);
            put_measurement(out, "encode", &found, *tokens);
            json_end_object(out);
            continue;
        }
        printf("%6d tokens of a picture: encoded in %.1f ms\n", *tokens, found.seconds * 1e3);
        if (argument_flag(given, "kernels"))
            print_kernels("the vision tower", &found);
        fflush(stdout);
    }
    return true;
}

// The first round has the device's own tuning; each --compare is one more.
static bool measure_rounds(const arguments *given, const workbench *bench, bench_plan *plan,
                           bench_round *measure, json_writer *out, qw_error *error) {
    bool ok = true;
    const char *changes = "";
    for (int round = 0; ok && changes;
         changes = bench->gpu ? argument_item(given, "compare", round++) : NULL) {
        gpu_tuning tuning = plan->own_tuning;
        buffer text = {0};
        ok = tuning_parse(&tuning, changes, error) && (!bench->gpu || gpu_retune(bench->gpu, &tuning, error));
        if (bench->gpu)
            tuning_print(&tuning, &text);
        if (ok && !out && *changes)
            printf("with %s:\n", changes);
        ok = ok && measure(given, bench, plan, text.data, out, error);
        buffer_free(&text);
    }
    return ok;
}

static bool report(const arguments *given, const direct_model *opened, bench_plan *plan, qw_error *error) {
    const model_config *config = &opened->weights->config;
    const char *kind = config->is_synthetic ? "synthetic" : config->is_demo ? "demo" : "trained";
    char kernels[17];
    snprintf(kernels, sizeof kernels, "%016" PRIx64, program_fingerprint());
    workbench bench = {opened->on, opened->gpu, &opened->options, plan->tokens, config->hidden};
    if (opened->gpu)
        plan->own_tuning = opened->gpu->tuning;
    const char *mode = opened->options.exact ? "exact" : opened->options.fast ? "fast" : "default";
    const char *kv = kv_format_name(opened->options.kv);
    if (!argument_flag(given, "json")) {
        printf("%s, %s weights (loaded in %.1f s), kernels %s, %s mode, %s KV\n", opened->on->device_name,
               kind, opened->load_seconds, kernels, mode, kv);
        return (!plan->lengths.count || measure_rounds(given, &bench, plan, measure_lengths, NULL, error)) &&
               (!plan->pictures.count || measure_rounds(given, &bench, plan, measure_pictures, NULL, error));
    }
    buffer text = {0};
    json_writer out = {.out = &text};
    json_begin_object(&out, NULL);
    json_put_string(&out, "device", opened->on->device_name);
    json_put_string(&out, "driver", opened->placed.count ? opened->placed.gpus[0].driver : NULL);
    json_put_string(&out, "weights", kind);
    json_put_string(&out, "kernels", kernels);
    json_put_string(&out, "mode", mode);
    json_put_string(&out, "kv", kv);
    json_put_float(&out, "load_seconds", (float)opened->load_seconds);
    json_put_int(&out, "chunk", opened->options.chunk);
    json_begin_array(&out, "runs");
    bool ok = measure_rounds(given, &bench, plan, measure_lengths, &out, error);
    json_end_array(&out);
    json_begin_array(&out, "pictures");
    ok = ok && measure_rounds(given, &bench, plan, measure_pictures, &out, error);
    json_end_array(&out);
    if (opened->placed.count) {
        json_put_int(&out, "cheap_head_rows", (int64_t)opened->on->cheap_head_rows);
        json_put_int(&out, "cheap_head_fallbacks", (int64_t)opened->on->cheap_head_fallbacks);
    }
    json_end_object(&out);
    puts(text.data); // after a failure too, for the runs before it
    buffer_free(&text);
    return ok;
}

static bool check_pictures(const direct_model *opened, const number_list *pictures, qw_error *error) {
    for (const int *tokens = pictures->at; tokens < pictures->at + pictures->count; tokens++) {
        if (!opened->weights->vision)
            return fail(error, QW_ERROR_INPUT, "no picture can be timed: %s",
                        opened->weights->why_no_vision ? opened->weights->why_no_vision
                                                       : "there is no vision tower");
        if (*tokens > opened->options.image_tokens)
            return fail(error, QW_ERROR_INPUT, "a picture of %d tokens needs --image-tokens %d", *tokens,
                        *tokens);
    }
    return true;
}

static int bench(const arguments *given) {
    bench_plan plan = {.tokens = (int)argument_integer(given, "tokens", 128)};
    const char *batches = argument_text(given, "batch", NULL);
    if (batches && !parse_numbers(batches, 1, MAX_STEP_SPANS, &plan.batches))
        return usage_error(given, "--batch takes numbers of requests from 1 to %d, such as 4,8,16",
                           MAX_STEP_SPANS);
    const char *pictures = argument_text(given, "pictures", NULL);
    if (pictures && !parse_numbers(pictures, 1, MOST_IMAGE_TOKENS, &plan.pictures))
        return usage_error(given, "--pictures takes numbers of tokens from 1 to %d, such as 1000,2K",
                           MOST_IMAGE_TOKENS);
    const char *prompts = argument_text(given, "lengths", pictures && !batches ? NULL : "2K,8K");
    if (prompts && !parse_numbers(prompts, 2, 1 << 30, &plan.lengths))
        return usage_error(given, "--lengths takes up to %d lengths of 2 or more, such as 2K,32K",
                           MAX_LENGTHS);
    int *lengths = plan.lengths.at, count = plan.lengths.count, tokens = plan.tokens;
    int context = measure_context(0, tokens);
    for (int i = 0; i < count; i++)
        context = larger(context, measure_context(lengths[i], tokens));
    qw_error error;
    if (argument_flag(given, "verbose"))
        log_set_level(LOG_LEVEL_DEBUG);
    direct_model opened;
    bool ok = direct_open(&opened, given, context, &error) &&
              check_pictures(&opened, &plan.pictures, &error) && direct_load(&opened, &error);
    // The last bucket is the model's whole context, and the reply needs some of it.
    for (int i = 0; ok && i < count; i++)
        if (lengths[i] > opened.weights->config.max_positions)
            ok = fail(&error, QW_ERROR_CONTEXT, "the model has %d positions, not %d",
                      opened.weights->config.max_positions, lengths[i]);
        else
            lengths[i] = smaller(lengths[i], opened.options.context - measure_context(0, tokens));
    ok = ok && report(given, &opened, &plan, &error);
    direct_close(&opened);
    return ok ? EXIT_DONE : report_failure(&error);
}

const command bench_command = {
    .name = "bench",
    .summary = "measure prefill, decode and pictures by length, and each kernel's share",
    .description = "Prompts are random tokens, and decoding is greedy.",
    .tables = {bench_options, common_model_options, common_engine_options, common_json_options},
    .run = bench,
};
