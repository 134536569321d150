// A Level Zero driver for tests. The real loader loads it through ZE_ENABLE_ALT_DRIVERS, and it runs kernels
// through an executor (executor.h). It is stricter than a GPU, so that what hardware punishes now and then
// fails here every time: work runs only at the wait, new memory is NaN, and each buffer ends at a guard page.
//
// QWARC_TEST_DRIVER may name a folder through which a test steers it:
//   lose       holds N: the device is lost after N more submissions and waits. The driver then removes it
//   quiet      while it exists, a loss shows only in zeDeviceGetStatus, as it can on Intel's driver
//   hang       while it exists, no work finishes
//   bytes      written by the driver: the memory now allocated
//
// A lost device stays lost until the process image ends. So it is on Linux's xe: the kernel bans an execution
// queue, and Intel's driver keeps that queue with its device and gives it to every later context.
#pragma once

#include <level_zero/ze_ddi.h>
#include <stdbool.h>

enum { MAX_ARGUMENTS = 32 };

// Ends the process, for a mistake that a real driver would let through.
void violation(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));
void *zeroed(size_t bytes);

// control.c
bool is_lost(void);
bool is_hung(void);
bool expects_normal_priority(void);
bool loss_is_quiet(void);
void count_moment(void);
void report_bytes(size_t bytes);

// memory.c
typedef struct allocation {
    struct allocation *next;
    char *start, *mapping;
    size_t bytes, mapping_bytes;
    bool on_host, freed;
    int uses_in_flight;
} allocation;

// A part of an allocation that a command uses.
typedef struct {
    allocation *owner;
    char *start;
    size_t bytes;
    uint64_t hash_at_submission;
} region;

region find_region(const void *start, size_t bytes, const char *role); // 0 bytes: to the allocation's end
void forget_allocations(void);

extern int live_objects; // all must be gone before their context

// Each sets single fields, since the loader's table may be shorter or longer than this header's.
#define TABLE(Name, name)                                                                                    \
    ZE_DLLEXPORT ze_result_t zeGet##Name##ProcAddrTable(ze_api_version_t version,                            \
                                                        ze_##name##_dditable_t *table)
#define OK ZE_RESULT_SUCCESS
