// qwarc's public API: tokens in, tokens out. One thread at a time uses an engine and its sessions.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct qw_engine qw_engine;
typedef struct qw_session qw_session;

typedef enum { QW_DEVICE_AUTO, QW_DEVICE_LEVEL_ZERO, QW_DEVICE_OPENCL, QW_DEVICE_CPU } qw_device;
typedef enum { QW_KV_DEFAULT, QW_KV_F16, QW_KV_INT8, QW_KV_MIXED } qw_kv_format;
typedef enum { QW_SPECULATE_AUTO, QW_SPECULATE_OFF, QW_SPECULATE_MTP, QW_SPECULATE_NGRAM } qw_speculation;

// Called between pieces of long work. Returning false stops that work.
typedef bool qw_progress(void *user, int64_t done, int64_t total);

// Zero means the default throughout.
typedef struct {
    const char *model_folder;
    int token_count; // ids from here up have no token and are never chosen
    qw_device device;
    int context, chunk;
    qw_kv_format kv;
    bool exact; // the least rounding: 16-bit integer activations, f16 KV and the full head
    bool fast;  // lossy: 8-bit activations in prefill, and by default 8-bit KV
    qw_speculation speculation;
    int draft_depth;          // tokens drafted per step; with QW_SPECULATE_AUTO, the most
    int64_t cache_bytes;      // for saved prefixes; negative turns the cache off
    const char *state_folder; // where saved prefixes outlive the process
    int64_t state_bytes;      // the most that the state folder holds
    const char *tuning;       // "knob=value,...", over the kernels' own tuning for the device
    bool require_lock;
    const char *lock_file; // NULL for qwarc.lock in the model folder
    qw_progress *on_load;  // bytes; also called whenever the device is loaded again
    void *user;
} qw_options;

typedef struct {
    int32_t token;
    float bias; // -INFINITY bans the token
} qw_bias;

typedef struct {
    float temperature; // 0 is greedy
    int top_k;         // 0 is off
    float top_p, min_p;
    float presence_penalty, frequency_penalty; // over the output
    float repetition_penalty;                  // over prompt and output; 1 is off
    uint64_t seed;
} qw_sampling;

typedef struct {
    const char *device_name;
    int context, vocabulary;
    qw_sampling sampling; // the model's defaults
    int32_t end_tokens[8];
    int end_token_count;
    int layers, active_experts;
    uint64_t fingerprint; // of the model
} qw_engine_info;

typedef struct {
    int context, chunk;
    uint64_t weight_bytes, scratch_bytes;
    uint64_t context_bytes;   // KV and recurrent state for one full context; taken as it is needed
    uint64_t cache_bytes;     // what saved prefixes may hold
    uint64_t available_bytes; // what the machine has
} qw_memory_plan;

// What the GPU backend (or with QW_DEVICE_CPU, the reference) would need in this machine's memory.
// It opens no device. If that does not fit, it fails with QW_ERROR_MEMORY and the plan is still filled in.
bool qw_plan_memory(const qw_options *options, qw_memory_plan *plan, qw_error *error);

qw_engine *qw_engine_open(const qw_options *options, qw_error *error);
void qw_engine_close(qw_engine *engine); // saves state first; close its sessions before
const qw_engine_info *qw_engine_describe(const qw_engine *engine); // never changes, so any thread may read it

// Does one short piece of housekeeping: handing state to the thread that writes the state folder, or giving
// memory back when the machine runs low. True if there is more. Call it between requests until it returns
// false, and every few seconds while idle.
bool qw_engine_tidy(qw_engine *engine);

// Saves state and closes the device. No session may be open; the next one loads the device again.
bool qw_engine_unload(qw_engine *engine, qw_error *error);

enum { QW_EVERY_OWNER = 0 };

// Erases from the state folder the saved prefixes of an owner (see qw_retention), and keeps them from being
// saved again. It returns when their files are gone. Any thread may call it, and it does not wake the device.
// With a NULL `error` it returns at once, and the files go in the background.
bool qw_engine_forget(qw_engine *engine, uint64_t owner, qw_error *error);

typedef struct {
    bool loaded;
    // The device hung, was lost, or cannot be loaded again. Every call now fails: only a new process helps.
    bool broken;
    double stalled_seconds; // how long the work in hand has made no progress; 0 when idle
    uint64_t weight_bytes, scratch_bytes, state_bytes; // on the device; state is all KV and recurrent state
    uint64_t cache_bytes, state_folder_bytes;          // of saved prefixes
    int snapshots;
    int kernel_fallbacks;      // of DPAS and block reads, how many the self-check replaced with stand-ins
    uint64_t evictions, loads; // since the engine opened
} qw_engine_stats;

qw_engine_stats qw_engine_measure(qw_engine *engine); // any thread, at any time; it does not wake the device

typedef enum { QW_DONE, QW_PAUSED, QW_FAILED } qw_status;

// Where the state of a prompt and its output may be kept. Zero lets it into the state folder.
typedef struct {
    bool memory_only;
    const uint64_t *owners; // [owner_count], the caller's names for the turns whose text it holds; never 0
    int owner_count;
    double asked_at; // by clock_seconds, or 0 for now; qw_engine_forget reaches what was asked before it
} qw_retention;

typedef struct {
    const int32_t *tokens;
    int count;
    const int *branch_points; // ascending positions where later prompts may diverge, such as message starts
    int branch_point_count;
    uint64_t cache_scope; // prefixes are shared only within a scope
    bool no_cache;
    qw_retention retention;
    // Optional. Takes the raw logits[vocabulary] that predict tokens[position], once for each position from
    // `logits_from` (at least 1) on. Saved prefixes are then reused only up to there.
    void (*on_logits)(void *user, int position, const float *logits);
    int logits_from;
    void *user;
} qw_prompt;

// A session may grow to `positions` tokens of prompt and output, and takes memory only as it does.
// QW_ERROR_MEMORY means: wait for another to close. When sessions outgrow the memory together, one can always
// go on, and sync and generate return QW_PAUSED at once for those that must wait for it.
qw_session *qw_session_open(qw_engine *engine, int positions, qw_error *error);
void qw_session_close(qw_session *session); // what it has read stays in the prefix cache

// Brings the session to these tokens, reusing the longest saved prefix. If `progress` stops it, the result
// is QW_PAUSED, finished chunks are kept, and the same call goes on from there. `progress` counts tokens,
// cached ones included. It is called before each chunk and between a chunk's submissions, where `done` stays
// as it was: to pause without losing work, return false only when `done` has just grown.
qw_status qw_session_sync(qw_session *session, const qw_prompt *prompt, qw_progress *progress, void *user,
                          qw_error *error);

typedef struct {
    int32_t token;
    const float *logits; // [vocabulary], before penalties; only with want_logits, and only during the call
} qw_token;

typedef struct {
    qw_sampling sampling;
    const qw_bias *biases;
    int bias_count;
    bool want_logits;
    // May restrict the next token: returns NULL, or one bit per token id, set if allowed. Optional.
    // It can be asked more than once for the same token.
    const uint32_t *(*mask)(void *user);
    // May dictate the next token: returns it, or -1. Optional, and it can be asked more than once.
    int32_t (*force)(void *user);
    // May replace a token that was sampled, before it joins the session: returns the one to use. Optional,
    // and asked once for each token that was not dictated.
    int32_t (*revise)(void *user, int32_t token);
    // Takes each token. Returning false pauses after it; end tokens and limits are the caller's to judge.
    bool (*on_token)(void *user, const qw_token *token);
    void *user;
} qw_generation;

// Generates until on_token pauses it (call again to go on) or the session's positions are full (QW_DONE).
qw_status qw_generate(qw_session *session, const qw_generation *generation, qw_error *error);

typedef struct {
    int cached_tokens, prompt_tokens, output_tokens; // prompt_tokens were really read
    double prompt_seconds, output_seconds;
    int drafted, drafts_accepted;
    int common_prefix; // the most tokens that any saved conversation shared with the prompt
} qw_timings;

const qw_timings *qw_session_timings(const qw_session *session);

// What one token did in every layer, for comparing runs.
typedef struct {
    int position;
    const float *norms;     // [layers], the L2 norm of the residual after each
    const int32_t *experts; // [layers][active_experts], best first
} qw_trace;

// From now on, reports each token that the session reads. It is slow, and turns drafting off.
void qw_session_trace(qw_session *session, void (*on_trace)(void *user, const qw_trace *trace), void *user);
