#include "engine/ttm_pool.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/proc.h"
#include "engine/xe_query.h"

static uint64_t meminfo(const char *key) {
    return proc_read_number("/proc/meminfo", key, 0);
}

// Memory that /proc/meminfo files under no heading: what drivers took straight from the page allocator.
static uint64_t unexplained_bytes(uint64_t page_bytes) {
    // No two of these overlap. Kernel stacks are part of VmallocUsed, and shared memory is on the lists.
    static const char *const headings[] = {
        "MemFree:",    "Active:",        "Inactive:",    "Unevictable:", "KReclaimable:", "SUnreclaim:",
        "PageTables:", "SecPageTables:", "VmallocUsed:", "Percpu:",      "Hugetlb:",      "Balloon:"};
    // Compressed swap. zram appears only in vmstat, whose figure includes zswap's where they share an
    // allocator.
    uint64_t zswap = meminfo("Zswap:"),
             both = proc_read_number("/proc/vmstat", "nr_zspages ", 0) * page_bytes;
    uint64_t explained = zswap > both ? zswap : both, total = meminfo("MemTotal:");
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        explained += meminfo(headings[i]);
    return total > explained ? total - explained : 0;
}

// The system memory in one xe device's buffers, whoever owns them. It is 0 if the device cannot be asked, and
// on early 6.17 kernels, which tell only privileged processes.
static uint64_t bytes_on_device(const char *node_name) {
    char path[PROC_FIELD_SIZE];
    snprintf(path, sizeof path, "/dev/dri/%s", node_name);
    int node = open(path, O_RDWR | O_CLOEXEC);
    if (node < 0)
        return 0;
    // The driver first says how large its answer is, and then accepts only that size.
    xe_memory_regions answer = {0};
    xe_query query = {.query = XE_QUERY_MEMORY_REGIONS, .data = (uintptr_t)&answer};
    bool answered = !ioctl(node, XE_QUERY_IOCTL, &query) && query.size <= sizeof answer &&
                    !ioctl(node, XE_QUERY_IOCTL, &query);
    close(node);
    uint64_t bytes = 0;
    for (size_t i = 0; answered && i < COUNT_OF(answer.regions); i++)
        bytes += answer.regions[i].memory_class == XE_SYSTEM_MEMORY ? answer.regions[i].used_bytes : 0;
    return bytes;
}

// The same figure from each GPU client's fdinfo, which only shows the processes that this one may inspect.
static uint64_t bytes_of_visible_clients(void) {
    glob_t files = {0};
    glob("/proc/[0-9]*/fdinfo/*", GLOB_NOSORT, NULL, &files);
    uint64_t bytes = 0,
             *clients = allocate(files.gl_pathc + 1, sizeof *clients); // each has any number of fds
    size_t client_count = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *file = files.gl_pathv[i];
        uint64_t client = proc_read_number(file, "drm-client-id:", 0);
        size_t known = 0;
        while (known < client_count && clients[known] != client)
            known++;
        if (!client || known < client_count)
            continue;
        clients[client_count++] = client;
        bytes += proc_read_number(file, "drm-resident-gtt:", 0) +
                 proc_read_number(file, "drm-resident-system:", 0);
    }
    free(clients);
    globfree(&files);
    return bytes;
}

// What is unexplained is either in the pool or in a buffer that is still in use.
static uint64_t estimate_pool(const glob_t *xe_nodes) {
    uint64_t page_bytes = (uint64_t)sysconf(_SC_PAGESIZE), unexplained = unexplained_bytes(page_bytes),
             in_use = 0;
    for (size_t i = 0; i < xe_nodes->gl_pathc; i++)
        in_use += bytes_on_device(strrchr(xe_nodes->gl_pathv[i], '/') + 1);
    if (!in_use)
        in_use = bytes_of_visible_clients();
    uint64_t pool = unexplained > in_use ? unexplained - in_use : 0;
    uint64_t most = proc_read_number("/sys/module/ttm/parameters/page_pool_size", "", 0) * page_bytes;
    return pool < most ? pool : most;
}

uint64_t ttm_pool_bytes(void) {
    uint64_t bytes = proc_read_number("/proc/meminfo", "GPUReclaim:", UINT64_MAX);
    if (bytes != UINT64_MAX)
        return bytes;
    glob_t xe_nodes = {0};
    glob("/sys/bus/pci/drivers/xe/*:*/drm/renderD*", 0, NULL, &xe_nodes);
    bytes = xe_nodes.gl_pathc ? estimate_pool(&xe_nodes) : 0;
    globfree(&xe_nodes);
    return bytes;
}
