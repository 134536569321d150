// What device.c asks of Level Zero or OpenCL. device.c has checked ranges and states before any call here.
#pragma once

#include "device/device.h"

enum { GPU_WAIT_SECONDS = 60, CPU_WAIT_SECONDS = 3600 };

typedef struct link_node {
    struct link_node *previous, *next;
} link_node;

struct device_buffer {
    link_node node;
    device *gpu;
    size_t bytes;
    bool is_staging;
    void *handle; // the driver's
    void *host;   // staging only
};

struct device_module {
    link_node node;
    device *gpu;
    void *handle;
};

typedef struct {
    device_launch launch;
    double seconds;
    void *kernel, *event; // the driver's
} recorded_launch;

// A copy, or with no `from`, a run of zeros.
typedef struct {
    device_buffer *to, *from;
    size_t to_offset, from_offset, bytes;
    int launches_before;
} recorded_transfer;

struct device_list {
    link_node node;
    device *gpu;
    bool timed, closed;
    recorded_launch *launches;
    recorded_transfer *transfers;
    int launch_count, transfer_count;
    device_list *next_in_flight;
    bool in_flight, accepted; // accepted: the driver took all of its last submission
    qw_error error;           // the first one made while recording
    void *handle;
};

// The free_* functions are also given objects whose making failed halfway.
typedef struct {
    bool (*allocate)(device_buffer *memory, qw_error *error);
    bool (*free_buffer)(device_buffer *memory, qw_error *error);
    bool (*build)(device_module *module, const char *source, const char *options, qw_error *error);
    void (*free_module)(device_module *module);
    bool (*prepare)(device_list *list, qw_error *error);
    void (*free_list)(device_list *list);
    bool (*submit)(device_list *list, qw_error *error);
    bool (*wait)(device *gpu, qw_error *error);
    bool (*read_times)(device_list *list, qw_error *error);
    void (*close)(device *gpu);
} device_driver;

// A driver's own device starts with this.
struct device {
    const device_driver *driver;
    device_info info;
    link_node buffers, modules, lists;
    uint64_t allocated_bytes;
    device_list *in_flight;
    device_buffer *bounce; // staging for device_write and device_read
    qw_error failure;      // once lost or hung, every later call repeats this
};

// As in device.h. To open is to fill in `driver` and `info`.
int opencl_find(bool allow_cpu, device_info found[DEVICE_MOST], qw_error *error);
int level_zero_find_gpus(device_info found[DEVICE_MOST], qw_error *error);
device *opencl_open(int number, device_priority priority, qw_error *error);
device *level_zero_open(int number, device_priority priority, qw_error *error);

// Calls the two functions on a list's commands, in their order, until one fails. The second may be NULL.
bool list_visit(device_list *list, bool (*on_launch)(device_list *, recorded_launch *, qw_error *),
                bool (*on_transfer)(device_list *, const recorded_transfer *, qw_error *), qw_error *error);
