#include "engine/tune/tune.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cache.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/power.h"

#define LEAST_GAIN 0.005 // less than this is noise
#define QUICK_SECONDS 30
enum { ROUNDS = 2 };

typedef struct {
    const check_subject *subject;
    const tune_request *request;
    tune_outcome *outcome;
    stopwatch *watch;
    gpu_tuning best;
    double deadline;
    bool checks_each; // winner, and not just the last
    qw_error *error;
} search;

// The layout is the weights' own, and the fallbacks are for the self-check to choose. A shorter
// short_context only adds empty work-groups, and is there for tests.
static bool is_tunable(const tuning_knob *knob) {
    for (int i = 0; i < GPU_FEATURE_COUNT; i++)
        if (knob->offset == gpu_features[i].offset)
            return false;
    return knob->offset != offsetof(gpu_tuning, lanes) &&
           knob->offset != offsetof(gpu_tuning, sub_group_size) &&
           knob->offset != offsetof(gpu_tuning, short_context) &&
           knob->offset < offsetof(gpu_tuning, vision_row_tiles);
}

static gpu_tuning with_value(gpu_tuning tuning, const tuning_knob *knob, int value) {
    *tuning_value(&tuning, knob) = value;
    return tuning;
}

// A knob that changes no module's text changes launches, which may be anyone's.
static module_set affected_modules(const search *self, const tuning_knob *knob) {
    gpu_shapes shapes = shapes_of(self->subject->weights, self->subject->options);
    const device_info *info = device_describe(self->subject->on);
    gpu_tuning first = with_value(self->best, knob, knob->choices[0]),
               last = with_value(self->best, knob, knob->choices[knob->choice_count - 1]);
    module_set affected = 0;
    for (module_id module = 0; module < MODULE_COUNT; module++)
        if (program_key(module, &shapes, &first, info) != program_key(module, &shapes, &last, info))
            affected |= 1U << module;
    return affected ? affected : ALL_MODULES;
}

static bool has_time(search *self) {
    self->outcome->ran_out_of_time |= clock_seconds() > self->deadline;
    return !self->outcome->ran_out_of_time;
}

// Fails only for what ends the whole search, such as a lost device.
static bool try_variant(search *self, gpu_tuning variant, tune_trial trial, module_set modules,
                        token_seconds *to_beat) {
    if (!subject_keep_going((void *)self->subject))
        return fail(self->error, QW_ERROR_CANCELLED, "tuning was cancelled");
    if (variant.matrix_units && smaller(variant.gemm_row_tiles, variant.dense_row_tiles) < 4)
        return true; // so few rows are only for the portable path
    token_seconds taken, whole = self->outcome->before;
    bool works = stopwatch_time(self->watch, &variant, modules, &taken, self->error);
    if (works)
        trial.gain = (to_beat->prefill - taken.prefill) / whole.prefill +
                     (to_beat->decode - taken.decode) / whole.decode;
    if (trial.gain > LEAST_GAIN) {
        works = !self->checks_each || self_check(self->subject, &variant, self->error);
        trial.is_kept = works;
    }
    if (!works && self->error->kind != QW_ERROR_FAILED)
        return false;
    if (trial.is_kept) {
        self->best = variant;
        *to_beat = taken;
    }
    trial.dropped = works ? NULL : self->error->message;
    if (self->request->on_trial)
        self->request->on_trial(self->request->user, &trial);
    return true;
}

// Both sides of a matrix tile draw on the same registers, so a better shape may lie behind worse neighbours.
static bool try_other_shape(search *self, module_set modules, token_seconds *to_beat) {
    gpu_tuning variant = self->best;
    variant.gemm_column_tiles = self->best.gemm_column_tiles == 2 ? 4 : 2;
    variant.gemm_row_tiles =
        self->best.gemm_row_tiles * self->best.gemm_column_tiles / variant.gemm_column_tiles;
    variant.dense_row_tiles =
        self->best.dense_row_tiles * self->best.gemm_column_tiles / variant.gemm_column_tiles;
    char choice[64];
    snprintf(choice, sizeof choice, "gemm_row_tiles=%d,dense_row_tiles=%d", variant.gemm_row_tiles,
             variant.dense_row_tiles);
    if (!tuning_parse(&variant, choice, NULL) || !has_time(self))
        return true;
    tune_trial trial = {.knob = "same area, columns", .value = variant.gemm_column_tiles};
    return try_variant(self, variant, trial, modules, to_beat);
}

static bool tune_knob(search *self, const tuning_knob *knob) {
    int own = *tuning_value(&self->best, knob), place = 0;
    while (place < knob->choice_count - 1 && knob->choices[place] != own)
        place++;
    module_set modules = affected_modules(self, knob);
    token_seconds to_beat; // timed afresh, since a laptop's speed drifts as it warms
    bool ok = stopwatch_time(self->watch, &self->best, modules, &to_beat, self->error);
    for (int i = 0; ok && i < knob->choice_count; i++)
        if (knob->choices[i] != own && (!self->request->is_quick || abs(i - place) == 1) && has_time(self))
            ok = try_variant(self, with_value(self->best, knob, knob->choices[i]),
                             (tune_trial){.knob = knob->name, .value = knob->choices[i]}, modules, &to_beat);
    if (ok && knob->offset == offsetof(gpu_tuning, gemm_column_tiles))
        ok = try_other_shape(self, modules, &to_beat);
    return ok;
}

// One knob's best value depends on the others', so a second round goes as far as the first one's last change.
static bool sweep(search *self, const gpu_tuning *start) {
    self->best = *start;
    self->outcome->ran_out_of_time = false;
    const tuning_knob *last_change = NULL, *end = NULL;
    for (int round = 0; round < (self->request->is_quick ? 1 : ROUNDS); round++) {
        for (const tuning_knob *knob = tuning_knobs; knob->name && knob != end && has_time(self); knob++) {
            int before = *tuning_value(&self->best, knob);
            if (is_tunable(knob) && !tune_knob(self, knob))
                return false;
            last_change = before != *tuning_value(&self->best, knob) ? knob : last_change;
        }
        end = last_change ? last_change : tuning_knobs;
    }
    return true;
}

// Another program on the device can make a poor variant look good, so the result races the start once more.
static bool confirm(search *self, const gpu_tuning *start) {
    token_seconds *before = &self->outcome->before, *after = &self->outcome->after;
    if (memcmp(start, &self->best, sizeof *start) == 0) {
        *after = *before;
        return true;
    }
    if (!stopwatch_time(self->watch, start, ALL_MODULES, before, self->error) ||
        !stopwatch_time(self->watch, &self->best, ALL_MODULES, after, self->error))
        return false;
    if (after->prefill / before->prefill + after->decode / before->decode < 2)
        return true;
    self->best = *start;
    *after = *before;
    return self_check(self->subject, start, self->error);
}

// Checking every winner would take longer than finding it, so that is done only once one has proved wrong.
static bool find_best(search *self, gpu_tuning start) {
    tune_outcome *outcome = self->outcome;
    bool ok = stopwatch_time(self->watch, &start, ALL_MODULES, &outcome->before, self->error);
    if (self->request->is_quick) // those kernels had to be built anyway, and may have used up all the time
        self->deadline = clock_seconds() + self->request->seconds;
    ok = ok && sweep(self, &start) && self_check(self->subject, &self->best, self->error);
    if (!ok && self->error->kind == QW_ERROR_FAILED) {
        log_warning("tuning again, and checking each variant: %s", self->error->message);
        self->checks_each = true;
        ok = self_check_or_fall_back(self->subject, &start, self->error) &&
             stopwatch_time(self->watch, &start, ALL_MODULES, &outcome->before, self->error);
        self->deadline = clock_seconds() + self->request->seconds;
        ok = ok && sweep(self, &start);
    }
    return ok && confirm(self, &start);
}

// The cache holds "battery " or "mains ", and then the tunable knobs.
static char *cache_key(const check_subject *subject, const gpu_tuning *tuning) {
    const device_info *info = device_describe(subject->on);
    gpu_tuning defaults = tuning_defaults(info);
    // The portable path, mma and wgmma are each tuned apart.
    if (!tuning->matrix_units)
        tuning_override(&defaults, info, "matrix_units=0", NULL);
    else if (!tuning->warp_groups)
        tuning_override(&defaults, info, "warp_groups=0", NULL);
    backend_options options = *subject->options;
    options.token_count = 0;  // only commands that open the tokenizer know it
    options.image_tokens = 0; // the tuner does not time the vision tower
    buffer key = {0};
    buffer_append_string(&key, "tuning 1\n");
    describe_kernels(&(check_subject){subject->on, subject->weights, &options}, &defaults, &key);
    return key.data;
}

static void remember(const check_subject *subject, gpu_tuning tuning, bool on_battery) {
    buffer text = {0};
    buffer_append_string(&text, on_battery ? "battery " : "mains ");
    for (const tuning_knob *knob = tuning_knobs; knob->name; knob++)
        if (is_tunable(knob))
            buffer_printf(&text, "%s=%d,", knob->name, *tuning_value(&tuning, knob));
    char *key = cache_key(subject, &tuning);
    cache_store("tuning", key, text.data, text.length);
    free(key);
    buffer_free(&text);
}

// True if the cache has a tuning that need not be made again.
static bool recall(const check_subject *subject, gpu_tuning *tuning) {
    buffer text = {0};
    char *key = cache_key(subject, tuning);
    const char *knobs = cache_load("tuning", key, &text) && text.length ? strchr(text.data, ' ') : NULL;
    gpu_tuning cached = *tuning;
    bool found = knobs && tuning_parse(&cached, knobs, NULL);
    if (found)
        *tuning = cached;
    bool is_stale = found && strncmp(text.data, "battery", 7) == 0 && !power_is_from_battery("");
    free(key);
    buffer_free(&text);
    return found && !is_stale;
}

bool tune_search(const check_subject *subject, const tune_request *request, gpu_tuning *tuning,
                 tune_outcome *outcome, qw_error *error) {
    *outcome = (tune_outcome){.on_battery = power_is_from_battery("")};
    search self = {subject, request, outcome, .deadline = clock_seconds() + request->seconds, .error = error};
    self.watch = stopwatch_open(subject, tuning, error);
    if (!self.watch)
        return false;
    bool found = find_best(&self, *tuning);
    stopwatch_close(self.watch);
    if (!found)
        return false;
    outcome->on_battery |= power_is_from_battery("");
    *tuning = self.best;
    remember(subject, *tuning, outcome->on_battery);
    return true;
}

static bool tune_quickly(const check_subject *subject, gpu_tuning start, qw_error *error) {
    log_info("tuning the kernels for %s, once; `qwarc tune` is more thorough",
             device_describe(subject->on)->name);
    remember(subject, start,
             false); // if a variant takes the device down, the next start will not try it again
    tune_outcome outcome;
    if (tune_search(subject, &(tune_request){.is_quick = true, .seconds = QUICK_SECONDS}, &start, &outcome,
                    error))
        return true;
    if (error->kind != QW_ERROR_FAILED && error->kind != QW_ERROR_MEMORY)
        return false;
    log_warning("the kernels stay untuned: %s", error->message);
    return true;
}

bool tuning_to_start_with(const check_subject *subject, bool may_tune, gpu_tuning *tuning, qw_error *error) {
    const char *overrides = subject->options->tuning ? subject->options->tuning : "";
    const device_info *info = device_describe(subject->on);
    gpu_tuning start = tuning_defaults(info);
    if (!tuning_override(&start, info, overrides,
                         error)) // first for the path, which is part of the cache's key
        return false;
    *tuning = start;
    if (!recall(subject, tuning) && may_tune && !*overrides) {
        if (!tune_quickly(subject, start, error))
            return false;
        recall(subject, tuning);
    }
    return tuning_override(tuning, info, overrides, error);
}
