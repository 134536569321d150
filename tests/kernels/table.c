// Runs the kernel table on a device, and lists any kernel in the source that it never launched.
//
//   table [--level-zero] [--tuning KNOB=N,...] [--quick] [--fast|--exact] [--build|--print MODULE]
//         [--meteor-lake] [--formats NAME,... | --formats-of MODEL] SHAPE
//
// The device is OpenCL's by default. `wide` has the real widths, but few experts and tokens.
// --meteor-lake starts from that GPU's tuning, whose tiles are the smallest, in place of the device's own.
// Three shapes have f16 KV. The others have their mode's default.
// Matrices are U4 and the head has 8 bits. With --formats, every kind of matrix takes each of those, the head
// the first and the embedding the last; the first gate also meets the last up matrix. Most need the shape
// `blocks`.
// --build only compiles one module into the cache, so that several processes can share that work.
// It lists each kernel's bytes of local memory, and its spills. --print comes first and needs no device: it
// writes the source that an NVIDIA GPU from before Ampere would get.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "device/compiler.h"
#include "engine/check/table.h"
#include "engine/gpu/program.h"
#include "engine/gpu/stacks.h"

// The arguments are in the order of the fields that they fill.
#define CONFIG(width, tokens, queries, kv, keys, values, all, active, size)                                  \
    {                                                                                                        \
        .hidden = (width), .vocabulary = (tokens), .max_positions = 262144, .query_heads = (queries),        \
        .kv_heads = (kv), .key_heads = (keys), .value_heads = (values), .experts = (all),                    \
        .active_experts = (active), .expert_size = (size), .norm_epsilon = 1e-6f, .rope_theta = 1e7,         \
        .is_synthetic = true                                                                                 \
    }
#define TINY CONFIG(256, 2048, 8, 1, 2, 4, 16, 4, 128)
#define ONE_KEY CONFIG(256, 2048, 8, 1, 1, 2, 16, 4, 128)
#define SMALL CONFIG(256, 16384, 16, 2, 2, 4, 32, 8, 128)
#define BLOCKS CONFIG(256, 2048, 8, 1, 2, 4, 16, 4, 256)
#define WIDE CONFIG(2048, 16384, 16, 2, 16, 32, 32, 8, 512)
#define REAL CONFIG(2048, 248320, 16, 2, 16, 32, 256, 8, 512)

static const struct {
    const char *name;
    model_config config;
    int group;
    weight_format embedding;
    backend_options options;
} SHAPES[] = {
    {"tiny", TINY, 128, FORMAT_U8, {.token_count = 1805}},
    {"one-key", ONE_KEY, 128, FORMAT_U8, {.token_count = 1805}},
    {"small", SMALL, 64, FORMAT_BF16, {16141, .kv = QW_KV_F16}},
    {"blocks", BLOCKS, 128, FORMAT_U8, {1805, .kv = QW_KV_F16}},
    {"wide", WIDE, 64, FORMAT_U8, {.token_count = 16141}},
    {"real", REAL, 128, FORMAT_U8, {.token_count = 248077}},
    {"real-64", REAL, 64, FORMAT_F16, {248077, .kv = QW_KV_F16}},
};

// Blocks, width, heads, the MLP's size, the side of the table of positions, and the hidden size. A shape that
// is not listed has no vision tower.
static const struct {
    const char *shape;
    vision_config config;
    int weight_bytes;
} TOWERS[] = {
    {"tiny", {2, 144, 2, 208, 6, 256}, 1},          {"small", {2, 128, 2, 512, 48, 256}, 2},
    {"wide", {27, 1152, 16, 4304, 48, 2048}, 1},    {"real", {27, 1152, 16, 4304, 48, 2048}, 1},
    {"real-64", {27, 1152, 16, 4304, 48, 2048}, 2},
};

static buffer compiled, launched; // names, each between two semicolons
static int module_count;
static bool only_builds;

static bool lists(const buffer *names, const char *name) {
    char wanted[128];
    snprintf(wanted, sizeof wanted, ";%s;", name);
    return names->data && strstr(names->data, wanted);
}

static unsigned long long kernel_bytes(cl_kernel kernel, cl_device_id id, cl_kernel_work_group_info which) {
    cl_ulong bytes = 0;
    clGetKernelWorkGroupInfo(kernel, id, which, sizeof bytes, &bytes, NULL);
    return bytes;
}

// Intel's driver reports spills apart. Mesa's counts them as private memory.
static void print_resources(const compiler *with, cl_program program, char *names) {
    for (char *name; (name = strsep(&names, ";"));) {
        cl_kernel kernel = clCreateKernel(program, name, NULL);
        if (!kernel)
            continue;
        printf("kernel %s local %llu private %llu spill %llu\n", name,
               kernel_bytes(kernel, with->id, CL_KERNEL_LOCAL_MEM_SIZE),
               kernel_bytes(kernel, with->id, CL_KERNEL_PRIVATE_MEM_SIZE),
               kernel_bytes(kernel, with->id, CL_KERNEL_SPILL_MEM_SIZE_INTEL));
        clReleaseKernel(kernel);
    }
}

// The linker sends the product's calls here (--wrap), under names of its choosing.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(compiler_build) __real_compiler_build, __wrap_compiler_build;
__typeof__(device_list_launch) __real_device_list_launch, __wrap_device_list_launch;

cl_program __wrap_compiler_build(const compiler *with, const char *source, const char *options,
                                 buffer *binary, qw_error *error) {
    cl_program program = __real_compiler_build(with, source, options, binary, error);
    char names[4096];
    if (program &&
        clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, sizeof names, names, NULL) == CL_SUCCESS) {
        buffer_printf(&compiled, ";%s;", names);
        module_count++;
        if (only_builds)
            print_resources(with, program, names);
    }
    return program;
}

void __wrap_device_list_launch(device_list *list, const device_launch *launch) {
    if (!lists(&launched, launch->kernel))
        buffer_printf(&launched, ";%s;", launch->kernel);
    __real_device_list_launch(list, launch);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void print_result(void *user, const check_result *result) {
    ++*(int *)user;
    printf("%-6s %-42s %-30s %8.2g of %.2g\n", result->passed ? "ok" : "FAILED", result->stage, result->form,
           result->error, result->bar);
}

static void print_idle_kernels(void) {
    printf("modules not built: %d\nkernels not launched:", MODULE_COUNT - module_count);
    buffer seen = {0};
    for (char *rest = compiled.data, *name; (name = strsep(&rest, ";"));) {
        if (*name && !lists(&launched, name) && !lists(&seen, name))
            printf(" %s", name);
        buffer_printf(&seen, ";%s;", name);
    }
    buffer_free(&seen);
    printf("\n");
}

static const char *option(int argc, char **argv, const char *name) {
    for (int i = 1; i + 1 < argc && argv[i]; i++)
        if (strcmp(argv[i], name) == 0)
            return argv[i + 1];
    return NULL;
}

static vision_shapes find_tower(const char *shape) {
    for (size_t i = 0; i < COUNT_OF(TOWERS); i++)
        if (strcmp(TOWERS[i].shape, shape) == 0)
            return vision_shapes_make(&TOWERS[i].config, DEFAULT_IMAGE_TOKENS, TOWERS[i].weight_bytes);
    return (vision_shapes){0};
}

static bool find_shapes(const char *name, bool exact, bool fast, gpu_shapes *shapes, qw_error *error) {
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        if (strcmp(SHAPES[i].name, name) == 0) {
            backend_options options = SHAPES[i].options;
            options.fast = fast;
            options.exact = exact;
            if (options.kv == QW_KV_DEFAULT)
                options.kv = default_kv_format(exact, fast);
            *shapes = shapes_of(&(model){SHAPES[i].config, .embedding.type = TYPE_I8, .head.type = TYPE_I8},
                                &options);
            shapes->group = SHAPES[i].group;
            shapes->vision = find_tower(name);
            for (matrix_role role = 0; role < ROLE_HEAD; role++)
                shapes->formats.of[role] = shapes->formats.up_with[FORMAT_U4] = format_bit(FORMAT_U4);
            shapes->formats.of[ROLE_EMBEDDING] = format_bit(SHAPES[i].embedding);
            return true;
        }
    }
    return fail(error, QW_ERROR_INPUT,
                "the last argument is tiny, one-key, small, blocks, wide, real or real-64");
}

static bool take_formats(const char *names, gpu_shapes *shapes, qw_error *error) {
    formats_in_use used = {0};
    for (size_t length; (length = strcspn(names, ",")); names += length + (names[length] == ',')) {
        weight_format format = 0;
        while (strlen(format_names[format]) != length || strncmp(format_names[format], names, length) != 0)
            if (++format == FORMAT_COUNT)
                return fail(error, QW_ERROR_INPUT, "%.*s is no format", (int)length, names);
        for (matrix_role role = 0; role < ROLE_HEAD; role++)
            used.of[role] |= format_bit(format);
        used.up_with[format] = used.of[ROLE_EMBEDDING] = format_bit(format);
        used.of[ROLE_HEAD] = used.of[ROLE_HEAD] ? used.of[ROLE_HEAD] : format_bit(format);
        shapes->group = format_table[format].run ? STRIP_DEPTH / 2 : shapes->group;
        shapes->config.value_heads_are_tiled |= format >= FORMAT_Q8_0;
    }
    shapes->formats = used;
    shapes->formats.up_with[shapes_format_of(shapes, ROLE_HEAD)] |= used.of[ROLE_EMBEDDING];
    return true;
}

static bool take_formats_of(const char *path, gpu_shapes *shapes, qw_error *error) {
    model *opened = model_open(path, error);
    if (!opened)
        return false;
    shapes->group = stacks_survey(opened, opened->mtp, &shapes->formats);
    shapes->config.value_heads_are_tiled = opened->config.value_heads_are_tiled;
    model_close(opened);
    return true;
}

static bool print_source(module_id module, const gpu_shapes *shapes, const gpu_tuning *tuning,
                         const device_info *info) {
    buffer source = {0};
    program_source(module, shapes, tuning, info, &source);
    fputs(source.data, stdout);
    buffer_free(&source);
    return true;
}

// `gpu` is NULL for --print.
static bool run(device *gpu, int argc, char **argv, qw_error *error) {
    static const device_info OLDER_NVIDIA = {
        .vendor = VENDOR_NVIDIA, .is_gpu = true, .has_integer_dot = true};
    static const device_info METEOR_LAKE = {.vendor = VENDOR_INTEL, .is_gpu = true, .has_integer_dot = true};
    const device_info *info = gpu ? device_describe(gpu) : &OLDER_NVIDIA;
    const char *choices = option(argc, argv, "--tuning"), *module = option(argc, argv, "--build");
    gpu_tuning tuning = tuning_defaults(option(argc, argv, "--meteor-lake") ? &METEOR_LAKE : info);
    const char *formats = option(argc, argv, "--formats"), *like = option(argc, argv, "--formats-of");
    gpu_shapes shapes;
    if (!find_shapes(argv[argc - 1], option(argc, argv, "--exact"), option(argc, argv, "--fast"), &shapes,
                     error) ||
        (formats && !take_formats(formats, &shapes, error)) ||
        (like && !take_formats_of(like, &shapes, error)) ||
        (choices && !tuning_override(&tuning, info, choices, error)))
        return false;
    const char *printed = option(argc, argv, "--print");
    if (printed)
        return print_source(atoi(printed), &shapes, &tuning, info);
    only_builds = module != NULL;
    if (module)
        return atoi(module) >= MODULE_COUNT || (atoi(module) == MODULE_VISION && !shapes.vision.tokens) ||
               program_build(gpu, atoi(module), &shapes, &tuning, error);
    int results = 0;
    double start = clock_seconds();
    check_request request = {option(argc, argv, "--quick") != NULL, print_result, .user = &results};
    bool passed = check_kernels(gpu, &shapes, &tuning, &request, error);
    print_idle_kernels();
    printf("%s on %s, %d lanes: %d results, %s, %.1f s\n", argv[argc - 1], device_describe(gpu)->name,
           tuning.lanes, results, passed ? "passed" : "FAILED", clock_seconds() - start);
    return passed;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    qw_error error;
    bool on_level_zero = argc > 1 && strcmp(argv[1], "--level-zero") == 0;
    bool only_prints = argc > 1 && strcmp(argv[1], "--print") == 0;
    device *gpu =
        only_prints ? NULL : device_open(on_level_zero ? DEVICE_LEVEL_ZERO : DEVICE_OPENCL, true, &error);
    bool ok = (gpu || only_prints) && run(gpu, argc, argv, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    device_close(gpu);
    buffer_free(&compiled);
    buffer_free(&launched);
    return !ok;
}
