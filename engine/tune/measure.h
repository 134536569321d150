// Times a backend: prefill, decode and verification steps, and on a device, every kernel in them.
#pragma once

#include "engine/gpu/gpu.h"

enum { FOLLOW_UP_TOKENS = 200, VERIFIED_DRAFTS = 3, MAX_KERNEL_KINDS = 48 };

// All launches of one kernel at one width, per unit of work.
typedef struct {
    const char *name;
    int groups;          // tells apart the widths of a step's projections
    int sub_groups;      // in the last launch
    bool has_two_planes; // a chunk's kernel that takes both planes of its activations
    double launches, seconds, bytes, multiply_adds;
} kernel_cost;

typedef struct {
    double seconds; // on the clock, with no kernel being timed
    kernel_cost total, kernels[MAX_KERNEL_KINDS];
    int kernel_count; // 0 where there are no kernels
    double waits;
} measurement;

typedef struct {
    int length;
    measurement prefill;   // the whole prompt and its first token
    measurement decode;    // per token
    measurement verify;    // per step of VERIFIED_DRAFTS drafts, drafting included; zeros without an MTP head
    measurement follow_up; // FOLLOW_UP_TOKENS more of the prompt, and a token
    double decode_jitter;  // P95 / P50
    uint64_t token_hash;   // of the greedy tokens
} length_measurements;

typedef struct {
    backend *on;
    gpu_backend *gpu; // the same, or NULL for the C reference
    const backend_options *options;
    int tokens; // to decode
    int hidden; // the model's
} workbench;

// The context that measuring this length needs.
int measure_context(int length, int tokens);
bool measure_length(const workbench *bench, int length, length_measurements *out, qw_error *error);
// A step of 1 to MAX_STEP_SPANS requests, each with a prompt of its own of this length.
bool measure_batch(const workbench *bench, int length, int requests, measurement *out, qw_error *error);
// A picture of random pixels, as square as that many tokens can be: from its bytes to its rows on the host.
bool measure_picture(const workbench *bench, int tokens, measurement *out, qw_error *error);
