// OpenCL devices as compilers. Both drivers build their modules here, through the disk cache.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <CL/cl_ext.h>

#include "base/buffer.h"
#include "device/device.h"

enum { PCI_VENDOR_INTEL = 0x8086, PCI_VENDOR_AMD = 0x1002, PCI_VENDOR_NVIDIA = 0x10de };

typedef struct {
    cl_device_id id;
    cl_context context;
    device_info info;
} compiler;

// Returns true for CL_SUCCESS; otherwise fails with the call's name and the status.
bool opencl_check(cl_int status, const char *call, qw_error *error);

// Those of every platform. A device's place in this list is its number.
int opencl_list_devices(cl_device_id devices[DEVICE_MOST]);
device_info opencl_describe(cl_device_id id);
bool opencl_has_extension(cl_device_id id, const char *name);

bool compiler_open(compiler *opened, cl_device_id id, qw_error *error);
void compiler_close(compiler *opened); // a zeroed one is fine

// Returns the built program, and puts its native form in `binary`.
cl_program compiler_build(const compiler *with, const char *source, const char *options, buffer *binary,
                          qw_error *error);
