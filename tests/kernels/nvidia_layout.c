// Linked with the kernel table, this runs NVIDIA's layout on Intel's CPU runtime: the device poses as
// NVIDIA's, and each module gets sub-groups of 32 and mma.cl in place of PTX. It shows who holds what, not
// the PTX itself.
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/embed.h"
#include "device/device.h"

EMBED_FILE(mma_source, "tests/kernels/mma.cl");

static void replace(buffer *source, const char *old_text, const char *new_text) {
    const char *found = strstr(source->data, old_text);
    if (!found)
        abort();
    buffer changed = {0};
    buffer_printf(&changed, "%.*s%s%s", (int)(found - source->data), source->data, new_text,
                  found + strlen(old_text));
    buffer_free(source);
    *source = changed;
}

// The linker sends the product's calls here (--wrap), under names of its choosing.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(device_describe) __real_device_describe, __wrap_device_describe;
__typeof__(device_build) __real_device_build, __wrap_device_build;

const device_info *__wrap_device_describe(const device *gpu) {
    static device_info posed;
    posed = *__real_device_describe(gpu);
    posed.vendor = VENDOR_NVIDIA;
    posed.has_matrix_units = posed.has_warp_groups = true;
    posed.compute_units = 6; // so that some dense products halve their tiles, and some do not
    return &posed;
}

device_module *__wrap_device_build(device *gpu, const char *source, const char *options, qw_error *error) {
    (void)options;
    buffer text = {0};
    buffer_append_string(&text, source);
    replace(&text, "#define MMA(", "#define UNUSED_MMA(");
    replace(&text, "#define WGMMA(", "#define UNUSED_WGMMA(");
    replace(&text, "a_operand load_from_panel(", "a_operand unused_load(");
    while (strstr(text.data, "__asm__ volatile("))
        replace(&text, "__asm__ volatile(", "WITHOUT_PTX(");
    replace(&text, "#define SUB_GROUP_SIZE 0", "#define SUB_GROUP_SIZE 32");
    replace(&text, "#define PTX 1", "#define PTX 0");
    replace(&text, "", mma_source);
    device_module *module = __real_device_build(gpu, text.data, "", error);
    buffer_free(&text);
    return module;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
