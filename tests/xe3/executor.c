// The test driver's executor that interprets Xe3 machine code. It poses as a B390, so qwarc compiles its
// modules with Intel's real GPU driver, which poses as one too. The environment steers it:
//
//   QWARC_TEST_XE3_REVERSE  if set, work-groups and their threads run in reverse order
//   QWARC_TEST_XE3_FLUSH    if set, dpas flushes subnormal f16 operands to zero
//   QWARC_TEST_XE3_NO_SPILL if set, launching a kernel that spills ends the process
//   QWARC_TEST_XE3_LOG      a file that gets a line for each launch: the kernel, its instructions, and for
//                           each buffer NAME:SIZE:READ:WRITTEN in bytes
#include "tests/level_zero/driver/executor.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/xe3/interpreter/xe3.h"

enum { B390_DEVICE_ID = 0xb080 };

bool executor_open(void) {
    return true;
}

void executor_identify(ze_device_properties_t *properties) {
    snprintf(properties->name, sizeof properties->name, "Level Zero test driver (Xe3 interpreter)");
    properties->deviceId = B390_DEVICE_ID;
}

ze_result_t executor_load_module(const ze_module_desc_t *description, void **module) {
    *module = xe3_module_load(description->pInputModule, description->inputSize);
    return *module ? OK : ZE_RESULT_ERROR_INVALID_NATIVE_BINARY;
}

void executor_free_module(void *module) {
    xe3_module_free(module);
}

bool executor_find_kernel(void *module, const char *name, kernel_code *found) {
    const xe3_kernel *kernel = xe3_module_find(module, name);
    if (!kernel)
        return false;
    const size_t *required = kernel->required_group_size;
    *found = (kernel_code){.handle = (void *)kernel,
                           .argument_count = (uint32_t)kernel->argument_count,
                           .local_bytes = kernel->local_bytes,
                           .spill_bytes = kernel->spill_bytes,
                           .required_group_size = {required[0], required[1], required[2]}};
    return true;
}

void executor_free_kernel(kernel_code *code) {
    code->handle = NULL; // its module owns it
}

bool executor_takes_argument(const kernel_code *code, uint32_t index, size_t size, const void *value) {
    size_t wanted = ((const xe3_kernel *)code->handle)->argument_sizes[index];
    return value && (wanted == 0 || wanted == size);
}

static void log_launch(const xe3_launch *launch) {
    const char *path = getenv("QWARC_TEST_XE3_LOG");
    if (!path)
        return;
    FILE *log = fopen(path, "ae");
    if (!log)
        violation("cannot write %s", path);
    fprintf(log, "%s %" PRIu64, launch->kernel->name, launch->instructions);
    for (int i = 0; i < launch->kernel->argument_count; i++) {
        const xe3_argument *each = &launch->arguments[i];
        if (each->start)
            fprintf(log, " %s:%zu:%zu:%zu", launch->kernel->argument_names[i], each->bytes, each->bytes_read,
                    each->bytes_written);
    }
    fputc('\n', log);
    fclose(log);
}

void executor_launch(const struct _ze_kernel_handle_t *kernel, const ze_group_count_t *groups) {
    if (kernel->group_size[1] != 1 || kernel->group_size[2] != 1)
        violation("the interpreter takes work-groups of one dimension only");
    if (kernel->code.spill_bytes && getenv("QWARC_TEST_XE3_NO_SPILL"))
        violation("%s spills", ((const xe3_kernel *)kernel->code.handle)->name);
    xe3_launch launch = {.kernel = kernel->code.handle,
                         .groups = {groups->groupCountX, groups->groupCountY, groups->groupCountZ},
                         .group_size = (uint32_t)kernel->group_size[0],
                         .in_reverse = getenv("QWARC_TEST_XE3_REVERSE") != NULL,
                         .dpas_flushes_subnormals = getenv("QWARC_TEST_XE3_FLUSH") != NULL};
    for (uint32_t i = 0; i < kernel->code.argument_count; i++)
        launch.arguments[i] = (xe3_argument){.start = kernel->buffers[i].start,
                                             .bytes = kernel->buffers[i].bytes,
                                             .number = kernel->numbers[i]};
    xe3_run(&launch);
    log_launch(&launch);
}

bool executor_finish(void) {
    return true;
}
