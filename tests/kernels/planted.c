// The self-check against faults planted between the product and Intel's CPU runtime, as a driver's would be.
#include "base/cache.h"
#include "base/memory.h"
#include "engine/check/self_check.h"
#include "engine/gpu/gpu.h"
#include "tests/check.h"

// DPAS at sub-group 16, from the text of cl_intel_subgroup_matrix_multiply_accumulate: component m of `a` is
// row m, of which a lane has two bytes, and `b` is the lane's column. FIRST_LANE is 0 in the true order.
static const char DPAS[] =
    "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    "#define MAD(name, sums, product) __attribute__((noinline)) sums name(short8 a, int8 b, sums c) {"
    "  _Pragma(\"unroll 1\") for (uint lane = 0; lane < 16; lane++) {"
    "    int8 x = intel_sub_group_shuffle(convert_int8(a), lane ^ FIRST_LANE);"
    "    short y = b[lane / 2] >> lane % 2 * 16;"
    "    c += product;"
    "  } return c; }\n"
    "MAD(planted_i8, int8, (x << 24 >> 24) * (int)(char)y + (x >> 8) * (y >> 8))\n"
    "MAD(planted_f16, float8, convert_float8(as_half8(convert_short8(x))) * (float)as_half(y))\n"
    "int8 intel_sub_group_i8_u4_matrix_mad_k32(short8, uint4, int8);\n" // the default tuning never calls it
    "#define intel_sub_group_i8_i8_matrix_mad_k32 planted_i8\n"
    "#define intel_sub_group_f16_f16_matrix_mad_k16 planted_f16\n";

// Beside DPAS, pairs of f16 are combined by the GPU's assembly, which no CPU can run. This is what it says.
static const char ASSEMBLY[] =
    "#define __asm__(...) ({ half16 by = as_half16(operand.xyxyxyxy);"
    "  result = as_uint8(multiplies ? as_half16(pairs) * by : as_half16(pairs) - by); })\n";

static const char REVERSED_BLOCK_READ[] =
    "#define intel_sub_group_block_read8(from) intel_sub_group_block_read8(from).s76543210\n";

static struct {
    const char *kernel;    // only modules with this in their text are touched; the rest are portable
    const char *dpas_lane; // FIRST_LANE
    const char *assembly, *block_read, *always;
} planted = {"", "0", ASSEMBLY, "", ""};

static buffer passes; // the keys that the self-check has cached, in place of the disk
static int builds;

static void set_flag(char *source, const char *definition, char value) {
    strstr(source, definition)[strlen(definition)] = value;
}

// The linker sends the product's calls here (--wrap), under names of its choosing.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(device_build) __real_device_build, __wrap_device_build;
__typeof__(cache_load) __real_cache_load, __wrap_cache_load;
__typeof__(cache_store) __real_cache_store, __wrap_cache_store;

device_module *__wrap_device_build(device *gpu, const char *source, const char *options, qw_error *error) {
    buffer text = {0};
    bool is_touched = strstr(source, planted.kernel);
    if (is_touched && strstr(source, "#define DPAS 1"))
        buffer_printf(&text, "#define FIRST_LANE %s\n%s", planted.dpas_lane, DPAS);
    if (is_touched && strstr(source, "#define ASSEMBLY 1"))
        buffer_append_string(&text, planted.assembly);
    if (is_touched && strstr(source, "#define BLOCK_READS 1"))
        buffer_append_string(&text, planted.block_read);
    buffer_printf(&text, "%s%s", is_touched ? planted.always : "", source);
    if (!is_touched) { // this form is in the cache, which saves minutes
        set_flag(text.data, "#define DPAS ", '0');
        set_flag(text.data, "#define ASSEMBLY ", '0');
        set_flag(text.data, "#define BLOCK_READS ", '1');
    }
    builds++;
    device_module *module = __real_device_build(gpu, text.data, options, error);
    buffer_free(&text);
    return module;
}

bool __wrap_cache_load(const char *kind, const char *key, buffer *value) {
    return strcmp(kind, "kernels") == 0 ? __real_cache_load(kind, key, value)
                                        : passes.data && strstr(passes.data, key);
}

void __wrap_cache_store(const char *kind, const char *key, const void *value, size_t bytes) {
    if (strcmp(kind, "kernels") == 0)
        __real_cache_store(kind, key, value, bytes);
    else
        buffer_append_string(&passes, key);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static qw_error error;
static model *tiny;
static device *cpu;
static const backend_options OPTIONS = {1805, PAGE_POSITIONS, 32, .kv = QW_KV_MIXED,
                                        .tuning = "matrix_units=1"};

static gpu_backend *start(void) {
    CHECK_OK(tiny || (tiny = model_open("build/models/tiny", &error)), error);
    CHECK_OK(cpu || (cpu = device_open(DEVICE_OPENCL, true, &error)), error);
    return (gpu_backend *)gpu_open(cpu, tiny, &OPTIONS, &error);
}

// Closes the backend.
static void read_prompt(backend *on, float *logits) {
    CHECK_OK(on, error);
    int32_t tokens[] = {11, 500, 7, 1200, 93, 4}, page = 0;
    CHECK_OK(on->resize(on, 1, 1, &error) &&
                 backend_prefill(on, &(sequence){.pages = &page, .page_count = 1},
                                 &(prefill_chunk){tokens, .rows = 5}, &error) &&
                 on->read_logits(on, OF_CHUNK, 4, 1, logits, &error),
             error);
    on->close(on);
}

static double error_of_answer(gpu_backend *gpu) {
    float got[2048], wanted[2048];
    read_prompt((backend *)gpu, got);
    read_prompt(reference_open(tiny, &OPTIONS, &error), wanted);
    double difference = 0, size = 0;
    for (size_t i = 0; i < COUNT_OF(got); i++) {
        difference += pow(got[i] - wanted[i], 2);
        size += pow(wanted[i], 2);
    }
    return sqrt(difference / size);
}

static void expect_start(int matrix_units, int block_reads, int assembly) {
    gpu_backend *gpu = start();
    CHECK_OK(gpu, error);
    CHECK_INT(gpu->tuning.matrix_units, matrix_units);
    CHECK_INT(gpu->tuning.block_reads, block_reads);
    CHECK_INT(gpu->tuning.assembly, assembly);
    CHECK_INT(gpu->base.kernel_fallbacks, 3 - matrix_units - block_reads - assembly);
    CHECK_NEAR(error_of_answer(gpu), 0, 0.02);
}

TEST(dpas_as_specified_passes_and_is_not_checked_twice) {
    expect_start(1, 1, 1);
    builds = 0;
    gpu_backend *again = start();
    CHECK_OK(again, error);
    CHECK_INT(builds, 0);
    again->base.close(&again->base);
}

TEST(a_wrong_dpas_operand_order_is_caught_and_answers_stay_right) {
    planted.kernel = "project_rows";
    planted.dpas_lane = "1";
    expect_start(0, 1, 1);
    gpu_tuning unchecked = tuning_defaults(device_describe(cpu));
    unchecked.matrix_units = 1;
    CHECK(error_of_answer(gpu_open_tuned(cpu, tiny, &OPTIONS, &unchecked, &error)) > 0.5);
}

TEST(wrong_block_reads_give_way_to_plain_loads) {
    planted.kernel = "project_rows";
    planted.block_read = REVERSED_BLOCK_READ;
    expect_start(1, 0, 1);
}

TEST(a_dpas_that_does_not_build_gives_way_too) {
    planted.kernel = "project_rows";
    planted.dpas_lane = "no such lane";
    expect_start(0, 1, 1);
}

TEST(assembly_that_does_not_build_does_not_cost_dpas) {
    planted.kernel = "project_rows";
    planted.assembly = "#define __asm__(...) no such instruction\n";
    expect_start(1, 1, 0);
}

TEST(a_compilers_error_names_the_file_and_the_line) {
    planted.always = "#define sub_group_reduce_max(...) no_such_name\n";
    CHECK(!start());
    const char *place = strstr(error.message, "kernels/arch/lanes.cl:");
    CHECK_THAT(place, "%s", error.message);
    FILE *file = fopen("kernels/arch/lanes.cl", "r");
    char line[256] = "";
    for (long number = strtol(strchr(place, ':') + 1, NULL, 10); number > 0; number--)
        CHECK(fgets(line, sizeof line, file));
    fclose(file);
    CHECK_CONTAINS(line, "sub_group_reduce_max(");
}

TEST(a_fault_with_no_fallback_stops_the_start) {
    planted.kernel = "project_rows";
    planted.always = "#define fma(a, b, c) (fma(a, b, c) * 1.01f)\n";
    CHECK(!start());
    CHECK_CONTAINS(error.message, "failed their self-check");
    CHECK(!passes.data);
}

TEST(a_fault_in_the_tower_costs_pictures_and_nothing_else) {
    backend_options options = OPTIONS;
    options.image_tokens = 4;
    planted.kernel = "attend_patches";
    CHECK_OK(tiny = model_open("build/models/seeing", &error), error);
    CHECK_OK(cpu = device_open(DEVICE_OPENCL, true, &error), error);
    for (int is_wrong = 1; is_wrong >= 0; is_wrong--) {
        planted.dpas_lane = is_wrong ? "1" : "0";
        gpu_backend *gpu = (gpu_backend *)gpu_open(cpu, tiny, &options, &error);
        CHECK_OK(gpu, error);
        CHECK_INT(gpu->base.has_failed_tower, is_wrong);
        CHECK_INT(gpu->shapes.vision.tokens, is_wrong ? 0 : 4);
        CHECK_INT(gpu->base.kernel_fallbacks, 0);
        CHECK_NEAR(error_of_answer(gpu), 0, 0.02);
    }
}
