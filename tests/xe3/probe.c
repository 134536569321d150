// Stands between qwarc, or the kernel table, and its device. It records what each launch declares, and plants
// faults. The environment steers it:
//
//   QWARC_TEST_XE3_DECLARED    a file that gets a line for each launch submitted: the kernel, bytes_moved,
//                              and for the experts' products, the bytes of their weights
//                              that are always read and those of one routed expert, true and declared
//   QWARC_TEST_XE3_PLANT       KERNEL@OLD@NEW: in the modules that name the kernel, NEW replaces each OLD
//   QWARC_TEST_XE3_MISDECLARE  a kernel whose launches declare a tenth too few bytes
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "device/device.h"
#include "engine/gpu/costs.h"
#include "engine/gpu/lists.h"

// The latest stacks of experts that have been costed. A freed buffer's address may come again.
static struct {
    const device_buffer *buffer;
    double always_read, each;
} stacks[1024];
static size_t stack_count;

static void log_experts(FILE *log, const device_launch *launch, double factor) {
    for (size_t age = 1; age <= stack_count && age <= COUNT_OF(stacks); age++) {
        size_t own = (stack_count - age) % COUNT_OF(stacks);
        for (int i = 0; i < launch->argument_count; i++)
            if (launch->arguments[i].memory == stacks[own].buffer) {
                fprintf(log, " %.0f %.0f %.0f", stacks[own].always_read, stacks[own].each,
                        factor * stacks[own].each);
                return;
            }
    }
}

static void plant(const char *fault, const char *source, buffer *planted) {
    char *words = strdup(fault), *new_text = words;
    const char *kernel = strsep(&new_text, "@"), *old_text = strsep(&new_text, "@");
    if (strstr(source, kernel)) {
        for (const char *found; (found = strstr(source, old_text)); source = found + strlen(old_text)) {
            buffer_printf(planted, "%.*s%s", (int)(found - source), source, new_text);
            fputs("probe: planted\n", stderr);
        }
    }
    buffer_append_string(planted, source);
    free(words);
}

// The linker sends the product's calls here (--wrap), under names of its choosing.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(device_build) __real_device_build, __wrap_device_build;
__typeof__(device_submit) __real_device_submit, __wrap_device_submit;
__typeof__(lists_find) __wrap_lists_find;
__typeof__(cost_experts) __real_cost_experts, __wrap_cost_experts;
__typeof__(cost_pair_lists) __real_cost_pair_lists, __wrap_cost_pair_lists;
__typeof__(cost_rescored_tiles) __real_cost_rescored_tiles, __wrap_cost_rescored_tiles;

device_module *__wrap_device_build(device *gpu, const char *source, const char *options, qw_error *error) {
    const char *fault = getenv("QWARC_TEST_XE3_PLANT");
    buffer planted = {0};
    if (fault)
        plant(fault, source, &planted);
    device_module *module = __real_device_build(gpu, fault ? planted.data : source, options, error);
    buffer_free(&planted);
    return module;
}

// A list declares the bytes of the step that it was recorded for, so here each step records its own.
device_list *__wrap_lists_find(gpu_backend *gpu, list_key key) {
    (void)gpu, (void)key;
    return NULL;
}

bool __wrap_device_submit(device_list *list, qw_error *error) {
    const char *path = getenv("QWARC_TEST_XE3_DECLARED"), *misdeclared = getenv("QWARC_TEST_XE3_MISDECLARE");
    FILE *log = path ? fopen(path, "ae") : NULL;
    for (int i = 0; log && i < device_list_launch_count(list); i++) {
        const device_launch *launch = device_list_launch_at(list, i);
        double factor = misdeclared && strcmp(launch->kernel, misdeclared) == 0 ? 0.9 : 1;
        fprintf(log, "%s %.0f", launch->kernel, factor * launch->bytes_moved);
        log_experts(log, launch, factor);
        fputc('\n', log);
    }
    if (log)
        fclose(log);
    return __real_device_submit(list, error);
}

// Which experts and which tiles of the head a launch reads depends on the data, so it can only declare an
// expected number. Here it declares no routed expert's weights, every expert's list and every tile, and
// traffic.py counts those that it read.
double __wrap_cost_experts(const gpu_shapes *shapes, const packed_matrix *weights, int rows) {
    (void)rows;
    size_t i = stack_count++ % COUNT_OF(stacks);
    stacks[i].buffer = weights->buffer;
    stacks[i].each = (double)weights->parts[0].bytes / shapes->config.experts;
    return stacks[i].always_read = __real_cost_experts(shapes, weights, 0);
}

double __wrap_cost_pair_lists(const gpu_shapes *shapes, int rows) {
    (void)rows;
    return __real_cost_pair_lists(shapes, INT_MAX);
}

double __wrap_cost_rescored_tiles(const gpu_shapes *shapes, int groups, int rows) {
    (void)rows;
    return __real_cost_rescored_tiles(shapes, groups, INT_MAX);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
