// Runs one kernel once:  run_kernel level-zero|opencl SOURCE KERNEL GROUPS GROUP_SIZE ARGUMENT...
// An argument is a number, or the path of a file that becomes a buffer and is written back afterwards.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "device/device.h"

enum { FIRST_ARGUMENT = 6 };

static bool load_argument(device *gpu, const char *text, device_argument *argument, buffer *contents,
                          qw_error *error) {
    char *end;
    argument->value = (int32_t)strtol(text, &end, 10);
    return *end == 0 || (file_read(text, contents, error) &&
                         (argument->memory = device_allocate(gpu, contents->length, error)) &&
                         device_write(argument->memory, 0, contents->data, contents->length, error));
}

static bool run(device *gpu, int argc, char **argv, buffer *source, buffer *contents, qw_error *error) {
    device_launch launch = {.kernel = argv[3],
                            .groups = {atoi(argv[4])},
                            .group_size = atoi(argv[5]),
                            .argument_count = argc - FIRST_ARGUMENT};
    char **texts = argv + FIRST_ARGUMENT;
    for (int i = 0; i < launch.argument_count; i++)
        if (!load_argument(gpu, texts[i], &launch.arguments[i], &contents[i], error))
            return false;
    device_list *list = device_list_new(gpu, false, error);
    if (!list || !file_read(argv[2], source, error) ||
        !(launch.module = device_build(gpu, source->data, "", error)))
        return false;
    device_list_launch(list, &launch);
    bool ok = device_list_close(list, error) && device_submit(list, error) && device_wait(gpu, error);
    for (int i = 0; ok && i < launch.argument_count; i++)
        ok = !launch.arguments[i].memory ||
             (device_read(launch.arguments[i].memory, 0, contents[i].data, contents[i].length, error) &&
              file_replace(texts[i], contents[i].data, contents[i].length, 0600, error));
    return ok;
}

int main(int argc, char **argv) {
    if (argc < FIRST_ARGUMENT || argc > FIRST_ARGUMENT + DEVICE_MAX_ARGUMENTS) {
        fputs("usage: run_kernel level-zero|opencl SOURCE KERNEL GROUPS GROUP_SIZE ARGUMENT...\n", stderr);
        return 2;
    }
    qw_error error;
    buffer source = {0}, contents[DEVICE_MAX_ARGUMENTS] = {0};
    device *gpu =
        device_open(strcmp(argv[1], "opencl") == 0 ? DEVICE_OPENCL : DEVICE_LEVEL_ZERO, true, &error);
    bool ok = gpu && run(gpu, argc, argv, &source, contents, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    device_close(gpu);
    buffer_free(&source);
    for (int i = 0; i < DEVICE_MAX_ARGUMENTS; i++)
        buffer_free(&contents[i]);
    return !ok;
}
