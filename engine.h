// qwarc's public API: tokens in, tokens out.
//
// An *engine* is a model on a device, with the memory for its sequences and the prefix cache. A *session* is
// one prompt and the reply that continues it. The caller owns both, and the loop: it opens sessions as
// requests come, calls qw_engine_step over and over, and closes each session that has ended or is no longer
// wanted. The engine decides whose turn it is, and hands out tokens through callbacks:
//
//     qw_session *session = qw_session_open(engine, &prompt, &generation, &error);
//     while (qw_engine_step(engine))
//         continue;
//     bool answered = qw_session_look(session)->phase == QW_SESSION_DONE;
//     qw_session_close(session);
//
// Sessions share steps and memory, but none changes another's reply: its tokens and log-probabilities are bit
// for bit those that it would get alone, from the same saved prefix.
//
// One thread at a time uses an engine and its sessions, but for the functions that say otherwise.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "engine/logprobs.h"

typedef struct qw_engine qw_engine;
typedef struct qw_session qw_session;

enum { QW_MAX_BATCH = 16 }; // sessions in one step; more take turns

typedef enum { QW_DEVICE_AUTO, QW_DEVICE_LEVEL_ZERO, QW_DEVICE_OPENCL, QW_DEVICE_CPU } qw_device;
typedef enum { QW_KV_DEFAULT, QW_KV_F16, QW_KV_INT8, QW_KV_MIXED } qw_kv_format;
typedef enum { QW_SPECULATE_AUTO, QW_SPECULATE_OFF, QW_SPECULATE_MTP, QW_SPECULATE_NGRAM } qw_speculation;

// Called between pieces of long work. Returning false stops that work.
typedef bool qw_progress(void *user, int64_t done, int64_t total);

enum { QW_MAX_SCRIPTS = 16, QW_MAX_GPUS = 8 };

// Zero means the default throughout.
typedef struct {
    const char *model_folder; // or its GGUF file
    const char *mmproj_file;  // a vision tower in place of the model's own, or NULL
    int token_count;          // ids from here up have no token and are never chosen
    // NULL, or [token_count] numbers below QW_MAX_SCRIPTS: equal for tokens of one writing system. They steer
    // drafts.
    const uint8_t *token_scripts;
    qw_device device;
    int gpus[QW_MAX_GPUS], gpu_count; // by `qwarc doctor`'s numbers; several divide the layers in this order
    bool normal_priority; // on an Intel GPU, share it equally with the desktop instead of giving way
    int context, chunk;
    int image_tokens; // the most in one picture; negative leaves the vision tower out
    qw_kv_format kv;
    bool exact; // the least rounding: 16-bit integer activations, f16 KV and the full head
    bool fast;  // lossy: 8-bit activations in prefill, and by default 8-bit KV
    qw_speculation speculation;
    int draft_depth;          // tokens drafted per step; with QW_SPECULATE_AUTO, the most
    int64_t cache_bytes;      // for saved prefixes; negative turns the cache off
    int64_t shared_bytes;     // for other sessions and saved prefixes, beyond one full context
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
    qw_device device; // never QW_DEVICE_AUTO
    const char *device_name;
    int context, vocabulary;
    qw_sampling sampling; // the model's defaults
    int32_t end_tokens[8];
    int end_token_count;
    int layers, active_experts;
    uint64_t fingerprint;     // of the model
    int image_tokens;         // the most in one picture; 0 if it takes no pictures
    const char *why_no_sight; // if it takes none: the reason, as a clause for the user
} qw_engine_info;

typedef struct {
    int context, chunk;
    uint64_t weight_bytes, scratch_bytes;
    uint64_t context_bytes;   // KV and recurrent state for one full context; taken as it is needed
    uint64_t picture_bytes;   // the most for pictures' pixels and embeddings; 0 beside a GPU's own memory
    uint64_t cache_bytes;     // what saved prefixes may hold
    uint64_t available_bytes; // what the machine has
    char advice[128]; // if memory is short, and a smaller file of the model would fit: a clause on that
} qw_memory_plan;

// What the GPU backend (or with QW_DEVICE_CPU, the reference) would need in this machine's memory.
// It opens no device. If that does not fit, it fails with QW_ERROR_MEMORY and the plan is still filled in.
bool qw_plan_memory(const qw_options *options, qw_memory_plan *plan, qw_error *error);

qw_engine *qw_engine_open(const qw_options *options, qw_error *error);
void qw_engine_close(qw_engine *engine); // saves state first; close its sessions before
const qw_engine_info *qw_engine_describe(const qw_engine *engine); // never changes, so any thread may read it

// Does one short piece of housekeeping: handing state to the thread that writes the state folder, or giving
// memory back when the machine runs low. True if there is more. Call it every second or so between steps;
// while idle, until it returns false and then every few seconds.
bool qw_engine_tidy(qw_engine *engine);

// Fails, with the first cause, once the engine is broken (see qw_engine_stats). It does not use the device.
bool qw_engine_check(const qw_engine *engine, qw_error *error);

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
    int paused_sessions;                            // that have begun, and now wait for memory
    int kernel_fallbacks;                           // how many of the GPU's features the self-check gave up
    uint64_t evictions, loads;                      // since the engine opened, as are the next
    uint64_t steps, step_sessions;                  // the second is summed over the steps
    uint64_t cheap_head_rows, cheap_head_fallbacks; // the rows that it took, and left to the full head
    uint64_t parked_bytes;                          // moved from paused sessions to host memory
    uint64_t pictures_decoded, pictures_encoded;    // by qw_picture.decode, and by the vision tower
    uint64_t picture_bytes;                         // of their embeddings in host memory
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

// What one token did in every layer, for comparing runs.
typedef struct {
    int position;
    const float *norms;     // [layers], the L2 norm of the residual after each
    const int32_t *experts; // [layers][active_experts], best first
} qw_trace;

typedef struct {
    int32_t token;
    const qw_logprobs *logprobs; // if asked for; NULL for a token that `revise` put in another's place
    const float *logits;         // [vocabulary], before penalties, if asked for
} qw_token;

// What comes with each qw_token. It lasts only during the callback.
typedef struct {
    bool logprobs;
    int top_logprobs; // 0 to QW_MAX_TOP_LOGPROBS
    bool logits;      // for tools: they take a trip to the device of their own
} qw_details;

enum { QW_TOKEN_SIDE = 32 }; // a picture has one token for each square of this many pixels a side

// What the memory plan allows for all calls of qw_picture.decode that run at once.
enum { QW_DECODING_BYTES = 256 << 20 };

// A picture in a prompt. It stays in its file's form until its pixels are needed, which they are not if the
// engine has its embeddings, or a saved prefix that goes past it.
typedef struct qw_picture qw_picture;
struct qw_picture {
    int position;      // of its first token in the prompt
    int rows, columns; // of tokens, which follow one another row by row
    uint8_t hash[32];  // of the file: with the rows and columns, it must determine the pixels
    const void *file;  // in any form that `decode` reads
    size_t file_bytes;
    // Fills rgb[rows * QW_TOKEN_SIDE][columns * QW_TOKEN_SIDE][3], or fails with QW_ERROR_INPUT if the file
    // is damaged. It runs on other threads than the engine's, on a copy of the picture and its file, and
    // perhaps after the session has closed. So it may use nothing but its arguments.
    bool (*decode)(const qw_picture *picture, uint8_t *rgb, qw_error *error);
};

// Whether a picture can be decoded, so that a caller can leave a damaged one out of its prompt. One that the
// engine has met in this cache scope gets its answer at once. Any other is decoded on the calling thread, and
// its pixels are kept for a session while there is room. Any thread may call it; `position` is not used.
bool qw_engine_check_picture(qw_engine *engine, uint64_t cache_scope, const qw_picture *picture,
                             qw_error *error);

typedef struct {
    const int32_t *tokens;
    int count;
    // Ascending. Their embeddings replace those of the tokens at their positions, and the last token of the
    // prompt is not among those. The session copies the array, but the files must last until it is closed.
    const qw_picture *pictures;
    int picture_count;
    const int *branch_points; // ascending positions where later prompts may diverge, such as message starts
    int branch_point_count;
    uint64_t cache_scope; // prefixes are shared only within a scope
    bool no_cache;
    qw_retention retention;
    int chunk; // the most rows to read at once, if that is to be less than the engine's; else 0

    // Optional. Takes tokens[position] with what the model predicted there, once for each position from
    // `score_from` (at least 1) on. Saved prefixes are then reused only up to there.
    void (*on_score)(void *user, int position, const qw_token *token);
    int score_from;
    qw_details details;
    // Optional, and slow: takes each token that the session reads, of the reply too. It turns drafting off.
    void (*on_trace)(void *user, const qw_trace *trace);
    void *user;
} qw_prompt;

// How to continue a prompt. The callbacks run inside qw_engine_step while other sessions wait, so they must
// be quick, and must not call the engine but for qw_session_look. All are optional.
typedef struct {
    int max_tokens; // the context may end the reply sooner; 0 only reads the prompt
    qw_sampling sampling;
    const qw_bias *biases;
    int bias_count;
    qw_details details;
    // May dictate the next token: returns it, or -1. It can be asked more than once for the same token.
    int32_t (*force)(void *user);
    // May restrict a token that is not dictated: sets `*mask` to one bit per token id, set if allowed, or
    // leaves it NULL. If the mask is still being computed after `patience` seconds it returns false, and the
    // session sits out steps until it returns true. The mask must last until the next on_token.
    bool (*mask)(void *user, double patience, const uint32_t **mask);
    // May replace a token that was sampled, before it joins the session: returns the one to use. It is asked
    // once for each token that was not dictated.
    int32_t (*revise)(void *user, int32_t token);
    // Takes each token. Returning false ends the reply after it; end tokens are the caller's to judge.
    bool (*on_token)(void *user, const qw_token *token);
    void *user;
} qw_generation;

// Checks and copies both arguments, and loads the device if it was unloaded. It never refuses for lack of
// room: the session waits for it. Without `generation` the session only reads its prompt.
qw_session *qw_session_open(qw_engine *engine, const qw_prompt *prompt, const qw_generation *generation,
                            qw_error *error);
void qw_session_close(qw_session *session); // in any phase; what it has read stays in the prefix cache

// Does one short piece of work for the open sessions: a step that gives a token or more to each of up to
// QW_MAX_BATCH replies, or one submission of a prompt. If all are waiting for a mask or the disk, it sleeps a
// few milliseconds at most. It returns false once every session is done or has failed.
bool qw_engine_step(qw_engine *engine);

// A session goes through these in order, though it may fail in any.
typedef enum {
    QW_SESSION_WAITING, // for memory, or for another session to read a prefix that they share
    QW_SESSION_READING,
    QW_SESSION_DECODING,
    QW_SESSION_DONE,
    QW_SESSION_FAILED,
} qw_phase;

typedef struct {
    int cached_tokens, prompt_tokens, output_tokens; // prompt_tokens were really read
    double prompt_seconds, output_seconds;           // of its own chunks, and of the steps that it was in
    double output_share_seconds; // as output_seconds, with each step divided among its sessions
    int drafted, drafts_accepted;
    int common_prefix; // the most tokens that any saved conversation shared with the prompt
} qw_timings;

typedef struct {
    qw_phase phase;
    int read; // tokens of the prompt that are done with, cached ones included
    qw_timings timings;
    qw_error error; // of QW_SESSION_FAILED
} qw_session_report;

// It lasts as long as the session, and each qw_engine_step may change it.
const qw_session_report *qw_session_look(const qw_session *session);
