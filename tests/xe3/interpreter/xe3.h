// An interpreter of Xe3 machine code, for tests. It takes the native binary that Intel's compiler makes for a
// B390 and executes its kernels on the host's memory.
//
// Work-groups run one after another. Within one, each hardware thread (a sub-group) runs alone up to its next
// barrier, so a missing barrier shows as a wrong result. Registers, local memory and scratch memory start as
// NaN. It ends the process, naming the kernel and the instruction, on anything that it does not know, on an
// access that is misaligned or outside a buffer, and on a barrier or dpas that some lanes do not reach.
//
// It does not model time, caches, the scoreboard, or the last bits of `math` and of the sums in dpas.
// One thread of the host uses it at a time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { XE3_MAX_ARGUMENTS = 32, XE3_CACHE_LINE = 64 };

typedef struct xe3_module xe3_module;
typedef struct xe3_code xe3_code;

// What the binary's notes say of a kernel. Its module owns it.
typedef struct {
    char *name;
    size_t lanes, registers;                        // of one thread
    size_t local_bytes, scratch_bytes, spill_bytes; // local: of a work-group; the others: of a thread
    size_t required_group_size[3];
    int argument_count;
    const char *argument_names[XE3_MAX_ARGUMENTS];
    size_t argument_sizes[XE3_MAX_ARGUMENTS]; // 0 for one that the compiler left out of the payload
    xe3_code *code;
} xe3_kernel;

// Copies what it needs of the binary. Returns NULL if that is not one of Intel's GPU binaries.
xe3_module *xe3_module_load(const void *binary, size_t bytes);
void xe3_module_free(xe3_module *module);
const xe3_kernel *xe3_module_find(xe3_module *module, const char *name); // or NULL

// A buffer, or with no `start` a number. A kernel may touch no global memory but its buffers and its
// constants.
typedef struct {
    char *start;
    size_t bytes;
    int32_t number;
    size_t bytes_read,
        bytes_written; // set by xe3_run: whole cache lines, each counted once in each direction
} xe3_argument;

typedef struct {
    const xe3_kernel *kernel;
    uint32_t groups[3], group_size; // work-items lie along dimension 0
    xe3_argument arguments[XE3_MAX_ARGUMENTS];
    bool in_reverse;              // the last work-group first, and in each the last thread
    bool dpas_flushes_subnormals; // of its f16 operands; Intel's document does not say whether it does
    uint64_t instructions;        // set by xe3_run
} xe3_launch;

void xe3_run(xe3_launch *launch);
