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
    {"tokens", 'n', OPTION_COUNT, "N", "tokens to decode after each prompt (default: 128)", 1, 65536},
    {"kernels", 0, OPTION_FLAG, .help = "list each kernel's share of the time, and its rates"},
    {"verbose", 'v', OPTION_FLAG, .help = "log details"},
    {"compare", 0, OPTION_LIST, "KNOB=N",
     .help = "measure again with these changes of tuning; may be repeated"},
    {0},
};

static int parse_lengths(const char *text, int *lengths) {
    for (int count = 0; count < MAX_LENGTHS;) {
        char *end;
        long length = strtol(text, &end, 10);
        if ((*end == 'K' || *end == 'k') && length > 0 && length < 1 << 20) {
            length *= 1024;
            end++;
        }
        if (length < 2 || length > 1 << 30 || (*end && *end != ','))
            break;
        lengths[count++] = (int)length;
        if (!*end)
            return count;
        text = end + 1;
    }
    return 0;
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

static void put_length(json_writer *out, const length_measurements *found, const char *tuning) {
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

static void print_length(const length_measurements *found, bool lists_kernels) {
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
    fflush(stdout);
}

// The first round has the device's own tuning; each --compare is one more.
static bool measure_rounds(const arguments *given, const workbench *bench, const int *lengths, int count,
                           json_writer *out, qw_error *error) {
    gpu_tuning own = bench->gpu ? bench->gpu->tuning : (gpu_tuning){0};
    length_measurements *found = allocate(1, sizeof *found);
    bool ok = true;
    const char *changes = "";
    for (int round = 0; ok && changes;
         changes = bench->gpu ? argument_item(given, "compare", round++) : NULL) {
        gpu_tuning tuning = own;
        buffer text = {0};
        ok = tuning_parse(&tuning, changes, error) && (!*changes || gpu_retune(bench->gpu, &tuning, error));
        if (bench->gpu)
            tuning_print(&tuning, &text);
        if (ok && !out && *changes)
            printf("with %s:\n", changes);
        for (int i = 0; ok && i < count && (ok = measure_length(bench, lengths[i], found, error)); i++) {
            if (out)
                put_length(out, found, text.data);
            else
                print_length(found, argument_flag(given, "kernels"));
        }
        buffer_free(&text);
    }
    free(found);
    return ok;
}

static bool report(const arguments *given, const direct_model *opened, const int *lengths, int count,
                   int tokens, qw_error *error) {
    const model_config *config = &opened->weights->config;
    const char *kind = config->is_synthetic ? "synthetic" : config->is_demo ? "demo" : "trained";
    char kernels[17];
    snprintf(kernels, sizeof kernels, "%016" PRIx64, program_fingerprint());
    workbench bench = {opened->on, opened->gpu, &opened->options, tokens};
    const char *mode = opened->options.exact ? "exact" : opened->options.fast ? "fast" : "default";
    const char *kv = kv_format_name(opened->options.kv);
    if (!argument_flag(given, "json")) {
        printf("%s, %s weights (loaded in %.1f s), kernels %s, %s mode, %s KV\n", opened->on->device_name,
               kind, opened->load_seconds, kernels, mode, kv);
        return measure_rounds(given, &bench, lengths, count, NULL, error);
    }
    buffer text = {0};
    json_writer out = {.out = &text};
    json_begin_object(&out, NULL);
    json_put_string(&out, "device", opened->on->device_name);
    json_put_string(&out, "driver", opened->device ? device_describe(opened->device)->driver : NULL);
    json_put_string(&out, "weights", kind);
    json_put_string(&out, "kernels", kernels);
    json_put_string(&out, "mode", mode);
    json_put_string(&out, "kv", kv);
    json_put_float(&out, "load_seconds", (float)opened->load_seconds);
    json_put_int(&out, "chunk", opened->options.chunk);
    json_begin_array(&out, "runs");
    bool ok = measure_rounds(given, &bench, lengths, count, &out, error);
    json_end_array(&out);
    if (opened->gpu) {
        json_put_int(&out, "cheap_head_rows", opened->gpu->cheap_head_rows);
        json_put_int(&out, "cheap_head_fallbacks", opened->gpu->cheap_head_fallbacks);
    }
    json_end_object(&out);
    puts(text.data); // after a failure too, for the runs before it
    buffer_free(&text);
    return ok;
}

static int bench(const arguments *given) {
    int lengths[MAX_LENGTHS], count = parse_lengths(argument_text(given, "lengths", "2K,8K"), lengths),
                              context = 0;
    int tokens = (int)argument_integer(given, "tokens", 128);
    if (!count)
        return usage_error(given, "--lengths takes up to %d lengths of 2 or more, such as 2K,32K",
                           MAX_LENGTHS);
    for (int i = 0; i < count; i++)
        context = larger(context, measure_context(lengths[i], tokens));
    qw_error error;
    if (argument_flag(given, "verbose"))
        log_set_level(LOG_LEVEL_DEBUG);
    direct_model opened;
    bool ok = direct_open(&opened, given, context, &error) && direct_load(&opened, &error);
    // The last bucket is the model's whole context, and the reply needs some of it.
    for (int i = 0; ok && i < count; i++)
        if (lengths[i] > opened.weights->config.max_positions)
            ok = fail(&error, QW_ERROR_CONTEXT, "the model has %d positions, not %d",
                      opened.weights->config.max_positions, lengths[i]);
        else
            lengths[i] = smaller(lengths[i], opened.options.context - measure_context(0, tokens));
    ok = ok && report(given, &opened, lengths, count, tokens, &error);
    direct_close(&opened);
    return ok ? EXIT_DONE : report_failure(&error);
}

const command bench_command = {
    .name = "bench",
    .summary = "measure prefill and decode by context length, and each kernel's share",
    .description = "Prompts are random tokens, and decoding is greedy.",
    .tables = {bench_options, model_options, engine_options, json_options},
    .run = bench,
};
