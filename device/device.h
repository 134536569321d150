// One compute device: buffers, compiled modules and recorded lists, over Level Zero or OpenCL.
// One thread uses a device at a time. Everything runs in the order it was asked for.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct device device;
typedef struct device_buffer device_buffer;
typedef struct device_module device_module;
typedef struct device_list device_list;

typedef enum { DEVICE_LEVEL_ZERO, DEVICE_OPENCL } device_api;
typedef enum { VENDOR_INTEL, VENDOR_NVIDIA, VENDOR_AMD, VENDOR_OTHER } device_vendor;

enum { DEVICE_MOST = 16 };

typedef struct {
    int number; // the same through both APIs: GPUs count from 0 in the order of the PCI bus, and CPUs follow
    device_api api;
    device_vendor vendor;
    char name[256], driver[128];
    const char *unusable; // NULL, or why the kernels cannot run on it
    bool is_gpu;
    bool shares_host_memory; // device memory is system memory, as on the B390
    bool has_matrix_units;   // that we use: DPAS from Xe2 on, or NVIDIA's mma from compute capability 8.0 on
    bool has_warp_groups;    // wgmma, which only NVIDIA's compute capability 9.0 has
    bool has_integer_dot;    // one instruction for the dot product of four int8
    int compute_units;       // Xe cores, multiprocessors or CPU cores
    uint64_t memory_bytes, largest_buffer_bytes;
} device_info;

// Describes the GPUs that an API reaches, usable or not, and with `allow_cpu` also CPU OpenCL runtimes.
// Returns their count. With none, `error` says why.
int device_find(device_api api, bool allow_cpu, device_info found[DEVICE_MOST], qw_error *error);
// Higher is better: first matrix units, then memory of its own, then being a GPU.
static inline int device_rank(const device_info *info) {
    return 4 * info->has_matrix_units + 2 * !info->shares_host_memory + info->is_gpu;
}

// Of an Intel GPU's queue. At the low one the desktop's drawing goes first, but each list is a system call.
typedef enum { DEVICE_PRIORITY_LOW, DEVICE_PRIORITY_NORMAL } device_priority;

// Each call makes a context of its own, also for a device that is already open.
device *device_open_numbered(device_api api, int number, device_priority priority, qw_error *error);
device *device_open(device_api api, bool allow_cpu, qw_error *error); // the first of the highest rank
void device_close(device *gpu); // also frees the buffers, modules and lists that remain
const device_info *device_describe(const device *gpu);
uint64_t device_allocated_bytes(const device *gpu);

// New buffers hold garbage. The four transfers wait for submitted work, then for themselves.
device_buffer *device_allocate(device *gpu, size_t bytes, qw_error *error);
// Host memory that lists copy to and from. Touch it only while nothing that uses it is in flight.
device_buffer *device_allocate_staging(device *gpu, size_t bytes, qw_error *error);
void *device_staging_memory(device_buffer *staging);
void device_free(device_buffer *memory); // NULL is fine
bool device_write(device_buffer *to, size_t offset, const void *from, size_t bytes, qw_error *error);
bool device_read(device_buffer *from, size_t offset, void *to, size_t bytes, qw_error *error);
bool device_zero(device_buffer *to, size_t offset, size_t bytes, qw_error *error);
bool device_copy(device_buffer *to, size_t to_offset, device_buffer *from, size_t from_offset, size_t bytes,
                 qw_error *error);

// Compiles OpenCL C. `options` holds -D values; the back end adds what its compiler needs.
device_module *device_build(device *gpu, const char *source, const char *options, qw_error *error);
void device_module_free(device_module *module);

enum { DEVICE_MAX_ARGUMENTS = 20 };

// A kernel argument: a whole buffer, or a 32-bit integer where `memory` is NULL.
typedef struct {
    device_buffer *memory;
    int32_t value;
} device_argument;

typedef struct {
    device_module *module;
    const char *kernel; // outlives the list
    int groups[3];      // work-groups; 0 counts as 1
    int group_size;     // work-items in each, along dimension 0
    int argument_count;
    device_argument arguments[DEVICE_MAX_ARGUMENTS];
    double bytes_moved, multiply_adds; // for benchmarks; the device only keeps them
} device_launch;

// A list is recorded once, closed, then submitted any number of times, but not while it is in flight.
// Recording never fails on the spot: the first error is kept for device_list_close.
device_list *device_list_new(device *gpu, bool timed, qw_error *error);
void device_list_launch(device_list *list, const device_launch *launch);
void device_list_copy(device_list *list, device_buffer *to, size_t to_offset, device_buffer *from,
                      size_t from_offset, size_t bytes); // at most one side is staging; a NULL `from` zeroes
bool device_list_close(device_list *list, qw_error *error);
void device_list_free(device_list *list); // NULL is fine
bool device_submit(device_list *list, qw_error *error);
// Waits for all that was submitted. Finite: it ends in QW_ERROR_DEVICE_HUNG or QW_ERROR_DEVICE_LOST.
bool device_wait(device *gpu, qw_error *error);
// Runs the least work there is, to learn whether the device has been lost.
bool device_probe(device *gpu, qw_error *error);

// What a list holds, and for a timed list, how long each launch took on the device when it last ran.
int device_list_launch_count(const device_list *list);
const device_launch *device_list_launch_at(const device_list *list, int index);
double device_list_launch_seconds(const device_list *list, int index);
