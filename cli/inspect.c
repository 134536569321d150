// qwarc inspect
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"
#include "cli/common.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "model/inventory.h"
#include "model/limits.h"
#include "model/lock.h"
#include "model/mmproj.h"
#include "model/vision.h"
#include "tok.h"

enum { FREQUENCIES = ROTARY_SIZE / 2 };

typedef struct {
    const char *folder;
    const model *weights;
    const model_binding *bindings;
    size_t binding_count;
    char fingerprint[17], vision_fingerprint[17];
    const matrix *frequencies; // may be NULL
    double frequency_error;    // the largest, relative
    double angle_error;        // the largest that it makes of an angle, per position
    qw_memory_plan plan;
    const char *shortage; // why the plan does not fit, or NULL
} findings;

static void compare_frequencies(findings *found) {
    for (int i = 0; i < FREQUENCIES; i++) {
        float stored;
        matrix_row(found->frequencies, i, &stored);
        double exact = pow(found->weights->config.rope_theta, -(double)i / FREQUENCIES);
        found->frequency_error = fmax(found->frequency_error, fabs(stored - exact) / exact);
        found->angle_error = fmax(found->angle_error, fabs(stored - exact));
    }
}

static void put_config(json_writer *out, const model_config *config) {
    const struct {
        const char *name;
        int value;
    } sizes[] = {
        {"hidden", config->hidden},           {"layers", config->layers},
        {"vocabulary", config->vocabulary},   {"max_positions", config->max_positions},
        {"query_heads", config->query_heads}, {"kv_heads", config->kv_heads},
        {"key_heads", config->key_heads},     {"value_heads", config->value_heads},
        {"experts", config->experts},         {"active_experts", config->active_experts},
        {"expert_size", config->expert_size},
    };
    json_begin_object(out, "sizes");
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        json_put_int(out, sizes[i].name, sizes[i].value);
    json_end_object(out);
}

static void put_vision(json_writer *out, const findings *found) {
    const vision_weights *tower = found->weights->vision;
    json_put_string(out, "why_no_vision", found->weights->why_no_vision);
    if (!tower) {
        json_put_string(out, "vision", NULL);
        return;
    }
    json_begin_object(out, "vision");
    json_put_string(out, "fingerprint", found->vision_fingerprint);
    json_put_int(out, "blocks", tower->config.blocks);
    json_put_int(out, "width", tower->config.width);
    json_put_int(out, "heads", tower->config.heads);
    json_put_int(out, "mlp_size", tower->config.mlp_size);
    json_end_object(out);
}

static void put_rope(json_writer *out, const findings *found) {
    json_begin_object(out, "rope");
    json_put_double(out, "theta", found->weights->config.rope_theta);
    json_put_string(out, "stored_type",
                    found->frequencies ? element_type_name(found->frequencies->type) : NULL);
    if (found->frequencies) {
        json_put_double(out, "max_relative_error", found->frequency_error);
        json_put_double(out, "max_radians_per_position", found->angle_error);
    }
    json_end_object(out);
}

static void put_memory(json_writer *out, const findings *found) {
    json_begin_object(out, "memory");
    json_put_int(out, "context", found->plan.context);
    json_put_int(out, "chunk", found->plan.chunk);
    json_put_int(out, "weight_bytes", (int64_t)found->plan.weight_bytes);
    json_put_int(out, "scratch_bytes", (int64_t)found->plan.scratch_bytes);
    json_put_int(out, "context_bytes", (int64_t)found->plan.context_bytes);
    json_put_int(out, "picture_bytes", (int64_t)found->plan.picture_bytes);
    json_put_int(out, "cache_bytes", (int64_t)found->plan.cache_bytes);
    json_put_int(out, "available_bytes", (int64_t)found->plan.available_bytes);
    json_put_bool(out, "fits", !found->shortage);
    json_end_object(out);
}

static void put_binding(json_writer *out, const model_binding *binding) {
    json_begin_object(out, NULL);
    json_put_string(out, "role", binding->role);
    json_put_string(out, "file", binding->file);
    json_put_string(out, "constant", binding->constant);
    json_put_string(out, "type", element_type_name(binding->stored.type));
    json_put_int(out, "rows", binding->stored.rows);
    json_put_int(out, "columns", binding->stored.columns);
    if (binding->stored.scales)
        json_put_int(out, "group", binding->stored.group);
    json_put_int(out, "offset", (int64_t)binding->offset);
    json_put_int(out, "bytes", (int64_t)binding->bytes);
    json_end_object(out);
}

static void print_json(const findings *found) {
    buffer text = {0};
    json_writer out = {.out = &text};
    json_begin_object(&out, NULL);
    json_put_string(&out, "model", found->folder);
    json_put_string(&out, "variant", model_variant(found->weights));
    json_put_bool(&out, "demo", found->weights->config.is_demo);
    json_put_bool(&out, "synthetic", found->weights->config.is_synthetic);
    json_put_bool(&out, "mtp", found->weights->mtp != NULL);
    json_put_string(&out, "fingerprint", found->fingerprint);
    put_config(&out, &found->weights->config);
    put_vision(&out, found);
    put_rope(&out, found);
    put_memory(&out, found);
    json_begin_array(&out, "bindings");
    for (size_t i = 0; i < found->binding_count; i++)
        put_binding(&out, &found->bindings[i]);
    json_end_array(&out);
    json_end_object(&out);
    puts(text.data);
    buffer_free(&text);
}

typedef struct {
    char text[32];
} size_text;

static size_text show_size(uint64_t bytes) {
    int unit = bytes >> 30 ? 3 : bytes >> 20 ? 2 : 1;
    size_text size;
    snprintf(size.text, sizeof size.text, "%.1f %ciB", ldexp((double)bytes, -10 * unit), " KMG"[unit]);
    return size;
}

// 0 for a type that has no choice of group.
static int group_of(const matrix *stored) {
    return stored->scales && stored->type != TYPE_U8 && stored->type != TYPE_I8 ? stored->group : 0;
}

static void print_tensor_types(const findings *found) {
    const char *label = "tensors";
    for (int type = 0; type < TYPE_COUNT; type++) {
        for (int group = 0; group <= 128; group += 32) {
            int count = 0;
            uint64_t bytes = 0;
            for (const model_binding *each = found->bindings; each < found->bindings + found->binding_count;
                 each++) {
                bool counts = (int)each->stored.type == type && group_of(&each->stored) == group;
                count += counts;
                bytes += counts ? each->bytes : 0;
            }
            if (count == 0)
                continue;
            printf("%-12s %d %s", label, count, element_type_name((element_type)type));
            if (group)
                printf(" in groups of %d", group);
            printf(", %s\n", show_size(bytes).text);
            label = "";
        }
    }
}

// A GGUF model's other files are found by their names, so it is worth seeing which were taken.
static void print_files(const findings *found) {
    const char *label = "files";
    for (size_t i = 0; i < found->binding_count; i++) {
        size_t first = 0;
        while (strcmp(found->bindings[first].file, found->bindings[i].file) != 0)
            first++;
        if (first == i) {
            printf("%-12s %s\n", label, found->bindings[i].file);
            label = "";
        }
    }
}

static const char *describe_variant(const char *variant) {
    static const char *const words[][2] = {
        {"L", "like the export's f16 copy"},
        {"P2", "like the export's earlier copy"},
        {"P3", "like the export's current copy"},
        {"other", "an export unlike the published ones"},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(variant, words[i][0]) == 0)
            return words[i][1];
    return variant;
}

static void print_text(const findings *found) {
    const model_config *config = &found->weights->config;
    const qw_memory_plan *plan = &found->plan;
    const char *note = config->is_demo        ? " (the demo model, not Qwen)"
                       : config->is_synthetic ? " (random weights, not Qwen)"
                                              : "";
    printf("model        %s%s\n", found->folder, note);
    printf("variant      %s, %s an MTP head\n", describe_variant(model_variant(found->weights)),
           found->weights->mtp ? "with" : "without");
    if (gguf_is_meant(found->folder))
        print_files(found);
    printf("fingerprint  %s\n", found->fingerprint);
    printf("sizes        %d layers, hidden %d, vocabulary %d, up to %d positions\n", config->layers,
           config->hidden, config->vocabulary, config->max_positions);
    printf("heads        attention %d query and %d KV; Gated DeltaNet %d key and %d value\n",
           config->query_heads, config->kv_heads, config->key_heads, config->value_heads);
    printf("experts      %d of %d and a shared one, each of size %d\n", config->active_experts,
           config->experts, config->expert_size);
    const vision_weights *tower = found->weights->vision;
    if (tower)
        printf("vision       %d blocks, width %d, %d heads, MLP of %d; fingerprint %s\n",
               tower->config.blocks, tower->config.width, tower->config.heads, tower->config.mlp_size,
               found->vision_fingerprint);
    else if (found->weights->why_no_vision)
        printf("vision       none: %s\n", found->weights->why_no_vision);
    print_tensor_types(found);
    if (found->frequencies)
        printf("RoPE         the graph's %s frequencies are off by up to %.1e radians a position; qwarc uses "
               "exact ones\n",
               element_type_name(found->frequencies->type), found->angle_error);
    printf("memory       weights %s, scratch %s, %s for a context of %d; %s available\n",
           show_size(plan->weight_bytes).text, show_size(plan->scratch_bytes).text,
           show_size(plan->context_bytes).text, plan->context, show_size(plan->available_bytes).text);
    if (plan->picture_bytes)
        printf("             and up to %s for images\n", show_size(plan->picture_bytes).text);
    if (found->shortage || *plan->advice)
        printf("             %s\n", found->shortage ? found->shortage : plan->advice);
}

// Weights can be inspected without a tokenizer, but one that is there must fit them.
static bool check_runs(const model *weights, const qw_options *options, qw_error *error) {
    const char *folder = options->model_folder;
    if (!gguf_is_meant(folder) && !folder_has(folder, "tokenizer.json"))
        return true;
    tokenizer *tok = tok_open(folder, error);
    bool fits = tok && limits_check_tokens(&weights->config, folder, tok_count(tok), error);
    tok_close(tok);
    return fits;
}

static int run_inspect(const arguments *given) {
    qw_error error;
    qw_options options;
    if (!common_read_engine_options(given, &options, &error))
        return report_failure(&error);
    lock_request lock = {.folder = options.model_folder, .lock_file = options.lock_file};
    if (options.require_lock && !lock_verify(&lock, &error))
        return report_failure(&error);
    model *weights = model_open_with_mmproj(options.model_folder, options.mmproj_file, &error);
    if (!weights)
        return report_failure(&error);
    if (!check_runs(weights, &options, &error)) {
        model_close(weights);
        return report_failure(&error);
    }
    findings found = {
        .folder = options.model_folder, .weights = weights, .frequencies = model_stored_frequencies(weights)};
    found.bindings = model_bindings(weights, &found.binding_count);
    snprintf(found.fingerprint, sizeof found.fingerprint, "%016" PRIx64, model_fingerprint(weights));
    snprintf(found.vision_fingerprint, sizeof found.vision_fingerprint, "%016" PRIx64,
             model_vision_fingerprint(weights));
    if (found.frequencies)
        compare_frequencies(&found);

    // A model too large for this machine is a finding, not a failure.
    bool fits = qw_plan_memory(&options, &found.plan, &error),
         planned = fits || error.kind == QW_ERROR_MEMORY;
    found.shortage = fits ? NULL : error.message;
    if (planned)
        (argument_flag(given, "json") ? print_json : print_text)(&found);
    model_close(weights);
    return planned ? EXIT_DONE : report_failure(&error);
}

const command inspect_command = {
    .name = "inspect",
    .summary = "show a model's variant, shapes, tensor types and fingerprint, and the memory it will need",
    .description = "With --json it also lists which constant or tensor holds each weight.",
    .tables = {common_model_options, common_engine_options, common_json_options},
    .run = run_inspect,
};
