// A 32 GB laptop's memory, before and after the GPU's pages have gone to the kernel's pool. The engine runs
// on the fake backend, but judges memory by its own code. The linker wraps that code's calls, so that it
// finds /proc, /sys and /dev in the scratch folder.
#include <glob.h>
#include <limits.h>
#include <stdarg.h>

#include "base/files.h"
#include "engine/system_memory.h"
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

enum { MIB = 1024, GIB = 1024 * MIB, TOTAL = 31 * GIB }; // sizes are in KiB, as in /proc/meminfo

typedef enum {
    REPORTS_THE_POOL,    // as GPUReclaim
    REPORTS_BUFFERS,     // through xe's query
    REPORTS_ONLY_CLIENTS // through fdinfo
} kernel_kind;

typedef struct {
    long pool, gpu_buffers, programs, zram; // beyond the 4 GiB that the desktop holds
} memory_use;

static uint64_t queried_bytes;
static int queries;

static const char *in_scratch(const char *path, char moved[static PATH_MAX]) {
    bool is_the_kernels =
        !strncmp(path, "/proc/", 6) || !strncmp(path, "/sys/", 5) || !strncmp(path, "/dev/", 5);
    snprintf(moved, PATH_MAX, "%s%s", is_the_kernels ? scratch_folder() : "", path);
    return moved;
}

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the linker chooses these names.
FILE *__real_fopen(const char *path, const char *mode);
int __real_open(const char *path, int flags, mode_t mode);
int __real_glob(const char *pattern, int flags, void *on_error, glob_t *found);

FILE *__wrap_fopen(const char *path, const char *mode) {
    return __real_fopen(in_scratch(path, (char[PATH_MAX]){0}), mode);
}

int __wrap_open(const char *path, int flags, mode_t mode) {
    return __real_open(in_scratch(path, (char[PATH_MAX]){0}), flags, mode);
}

int __wrap_glob(const char *pattern, int flags, void *on_error, glob_t *found) {
    return __real_glob(in_scratch(pattern, (char[PATH_MAX]){0}), flags, on_error, found);
}

// Answers by the numbers of the kernel's xe_drm.h, so that a slip in engine/xe_query.h shows.
int __wrap_ioctl(int node, unsigned long request, uint32_t query[static 10]) {
    enum { KIND = 2, SIZE = 3, DATA = 4, ANSWER_BYTES = 8 + 88 };
    CHECK(node >= 0 && request == 0xc0286440 && query[KIND] == 1);
    queries++;
    uint64_t *answer;
    memcpy(&answer, query + DATA, sizeof answer);
    if (query[SIZE]) {
        CHECK_INT(query[SIZE], ANSWER_BYTES);
        memcpy(answer, (uint64_t[12]){1, 4096ULL << 32, (uint64_t)TOTAL << 10, queried_bytes}, ANSWER_BYTES);
    }
    query[SIZE] = ANSWER_BYTES;
    return 0;
}
// NOLINTEND(*-reserved-identifier,cert-dcl*)

__attribute__((format(printf, 2, 3))) static void write_file(const char *path, const char *format, ...) {
    char moved[PATH_MAX], folder[PATH_MAX], text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    *strrchr(in_scratch(path, folder), '/') = 0;
    CHECK_OK(folder_create(folder, 0700, &error), error);
    CHECK_OK(file_replace(in_scratch(path, moved), text, strlen(text), 0600, &error), error);
}

// With nothing in `use`, 27 GiB are available.
static void show(kernel_kind kernel, memory_use use) {
    long available = 27L * GIB - use.pool - use.gpu_buffers - use.programs - use.zram;
    long files = available / 4, anonymous = 2L * GIB + use.programs, buffers = GIB + use.gpu_buffers;
    char gpu_lines[128] = "";
    if (kernel == REPORTS_THE_POOL)
        snprintf(gpu_lines, sizeof gpu_lines, "GPUActive: %ld kB\nGPUReclaim: %ld kB\n", buffers, use.pool);
    write_file(
        "/proc/meminfo",
        "MemTotal:       %d kB\nMemFree:        %ld kB\nMemAvailable:   %ld kB\nCached:   %ld kB\n"
        "Active:   %ld kB\nInactive:   %ld kB\nActive(anon):   %ld kB\nInactive(file):   %ld kB\n"
        "Unevictable:   65536 kB\nZswap:   0 kB\nAnonPages:   %ld kB\nKReclaimable:   262144 kB\n"
        "Slab:   720896 kB\nSReclaimable:   262144 kB\nSUnreclaim:   458752 kB\nKernelStack:   32768 kB\n"
        "PageTables:   98304 kB\nSecPageTables:   16384 kB\nVmallocUsed:   131072 kB\n"
        "Percpu:   16384 kB\n%sHugetlb:   0 kB\n",
        TOTAL, available - files, available, files, anonymous, files, anonymous, files, anonymous, gpu_lines);
    write_file("/proc/vmstat", "nr_mlock 0\nnr_zspages %ld\n", use.zram / 4);
    write_file("/sys/module/ttm/parameters/page_pool_size", "%d\n", TOTAL / 2 / 4);
    write_file("/sys/bus/pci/drivers/xe/0000:00:02.0/drm/renderD128/dev", "226:128\n");
    write_file("/dev/dri/renderD128", "\n");
    queried_bytes = kernel == REPORTS_BUFFERS ? (uint64_t)buffers << 10 : 0;
    if (kernel != REPORTS_ONLY_CLIENTS)
        return;
    // The desktop has one client under two descriptors, and another program has the rest.
    const char *const files_of_desktop[] = {"/proc/900/fdinfo/7", "/proc/900/fdinfo/8"};
    for (int i = 0; i < 2; i++)
        write_file(files_of_desktop[i], "pos:\t0\ndrm-driver:\txe\ndrm-client-id:\t3\n"
                                        "drm-resident-system:\t24 MiB\ndrm-resident-gtt:\t1000 MiB\n");
    write_file("/proc/900/fdinfo/0", "pos:\t0\nflags:\t02\n");
    write_file("/proc/4000/fdinfo/5",
               "drm-client-id:\t9\ndrm-resident-system:\t0\ndrm-resident-gtt:\t%ld KiB\n", use.gpu_buffers);
}

static void be_full_size(void) {
    fake.weight_bytes = 18ULL << 30;
    fake.page_bytes = 4 << 20;
}

static int context_at_start(void) {
    qw_engine *engine = open_engine((qw_options){0});
    int context = qw_engine_describe(engine)->context;
    qw_engine_close(engine);
    return context;
}

static long available(void) {
    return (long)(system_memory_available() >> 10);
}

TEST(a_start_and_a_wake_after_an_unload_get_the_same_context) {
    be_full_size();
    for (kernel_kind kernel = 0; kernel <= REPORTS_ONLY_CLIENTS; kernel++) {
        show(kernel, (memory_use){0});
        CHECK_INT(available(), 27L * GIB);
        qw_engine *engine = open_engine((qw_options){0});
        CHECK_INT(qw_engine_describe(engine)->context, 262144);
        CHECK_OK(qw_engine_unload(engine, &error), error);

        show(kernel, (memory_use){.pool = 14L * GIB}); // MemAvailable is 13 GiB
        CHECK_INT(available(), 27L * GIB);
        qw_session *session =
            qw_session_open(engine, &(qw_prompt){.tokens = (int32_t[]){1}, .count = 1}, NULL, &error);
        CHECK_OK(session, error);
        qw_session_close(session);
        qw_engine_close(engine);
        CHECK_INT(context_at_start(), 262144);
    }
}

TEST(the_same_figures_are_refused_when_the_memory_is_really_held) {
    be_full_size();
    const memory_use holders[] = {{.gpu_buffers = 14L * GIB}, {.programs = 14L * GIB}, {.zram = 14L * GIB}};
    for (kernel_kind kernel = 0; kernel <= REPORTS_ONLY_CLIENTS; kernel++)
        for (int i = 0; i < 3; i++) {
            show(kernel, holders[i]);
            CHECK(!qw_engine_open(&(qw_options){.model_folder = "no-folder"}, &error));
            CHECK_INT(error.kind, QW_ERROR_MEMORY);
            CHECK_CONTAINS(error.message, "13.0 GiB are available");
        }
}

TEST(a_pool_beside_held_memory_counts_for_itself_alone) {
    be_full_size();
    for (kernel_kind kernel = 0; kernel <= REPORTS_ONLY_CLIENTS; kernel++) {
        show(kernel, (memory_use){.pool = 11L * GIB, .gpu_buffers = 2L * GIB, .programs = GIB});
        CHECK_INT(available(), 24L * GIB);
        CHECK_INT(context_at_start(), 65536);
    }
}

TEST(the_estimate_needs_an_xe_device_and_stays_within_the_pools_limit) {
    show(REPORTS_BUFFERS, (memory_use){.pool = 14L * GIB});
    write_file("/sys/module/ttm/parameters/page_pool_size", "%d\n", GIB / 4);
    CHECK_INT(available(), 14L * GIB);
    char moved[PATH_MAX];
    nftw(in_scratch("/sys/bus", moved), remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    CHECK_INT(available(), 13L * GIB);
}

TEST(a_control_group_gains_nothing_from_the_pool) {
    show(REPORTS_THE_POOL, (memory_use){.pool = 14L * GIB});
    write_file("/proc/self/cgroup", "0::/system.slice/qwarc.service\n");
    write_file("/sys/fs/cgroup/system.slice/qwarc.service/memory.max", "max\n");
    write_file("/sys/fs/cgroup/system.slice/memory.max", "%llu\n", 8ULL << 30);
    write_file("/sys/fs/cgroup/system.slice/memory.current", "%llu\n", 3ULL << 30);
    write_file("/sys/fs/cgroup/system.slice/memory.stat", "active_file %llu\ninactive_file 0\n", 1ULL << 30);
    CHECK_INT(available(), 6L * GIB);
    CHECK(system_memory_is_below(7ULL << 30) && !system_memory_is_below(5ULL << 30));
}

TEST(memory_is_low_only_when_the_pool_is_empty_too) {
    for (kernel_kind kernel = 0; kernel <= REPORTS_ONLY_CLIENTS; kernel++) {
        show(kernel, (memory_use){.gpu_buffers = 20L * GIB});
        queries = 0;
        CHECK(!system_memory_is_below(1 << 30));
        CHECK_INT(queries, 0); // an idle GPU stays asleep
        show(kernel, (memory_use){.gpu_buffers = 20L * GIB, .pool = 6L * GIB + 512L * MIB});
        CHECK(!system_memory_is_below(1 << 30));
        show(kernel, (memory_use){.gpu_buffers = 20L * GIB, .programs = 6L * GIB + 512L * MIB});
        CHECK(system_memory_is_below(1 << 30));
    }
}
