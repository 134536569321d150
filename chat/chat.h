// What all requests to one model share. Any thread may use it.
//
// A request's way through chat/: request.h holds it, prepare.h checks it and has template.h turn it into
// tokens, turn.h runs those on the engine, choice.h steers each continuation, and parser.h turns its tokens
// into the events of reply.h.
#pragma once

#include <math.h>
#include <stdint.h>

#include "base/error.h"
#include "engine.h"
#include "tok.h"

enum { CHAT_DEFAULT_THINKING_BUDGET = 16384, CHAT_UNLIMITED = -1 };

// Sampling in which nothing is set yet: defaults.h fills in each NAN, and a negative top_k.
#define CHAT_UNSET_SAMPLING                                                                                  \
    ((qw_sampling){.temperature = NAN,                                                                       \
                   .top_k = -1,                                                                              \
                   .top_p = NAN,                                                                             \
                   .min_p = NAN,                                                                             \
                   .presence_penalty = NAN,                                                                  \
                   .frequency_penalty = NAN,                                                                 \
                   .repetition_penalty = NAN})

// As qw_engine_check_picture, for whoever owns the engine.
typedef bool chat_picture_check(void *user, uint64_t scope, const qw_picture *picture, qw_error *error);

// Zero means the default throughout.
typedef struct {
    const qw_sampling *sampling;       // the owner's defaults, which may be partly unset
    bool no_thinking;                  // unless a request asks for it
    int thinking_budget;               // tokens, or CHAT_UNLIMITED
    bool budget_caps_effort;           // no effort level gets more than `thinking_budget`, even if that is 0
    const char *state_folder;          // where remembered replies outlive the process
    bool stores_always;                // there, even for requests that ask to stay in memory
    uint64_t fingerprint;              // of the model; files of another are skipped
    chat_picture_check *check_picture; // without it, no picture is shown
    void *user;
} chat_options;

// The control tokens of the chat format. One that the tokenizer lacks is -1, and is spelled as text.
typedef struct {
    int32_t turn_start, turn_end;
    int32_t think_start, think_end;
    int32_t call_start, call_end;
    int32_t result_start, result_end;
    int32_t picture_start, picture_pad, picture_end;
} chat_controls;

typedef struct chat_model {
    const tokenizer *tok;
    chat_controls controls;
    int context, vocabulary;
    int32_t end_tokens[9];
    int end_token_count;
    qw_sampling owner_sampling, file_sampling; // the first may be partly unset
    bool thinking;
    int thinking_budget, largest_effort; // tokens, or CHAT_UNLIMITED
    struct vocabulary *mask_vocabulary;
    struct record_store *history;
    bool stores_always;
    int image_tokens;       // the most in one picture, or 0
    char why_no_sight[256]; // with 0: a clause for the user
    chat_picture_check *check_picture;
    void *user;
} chat_model;

// `tok` must outlive the result; `info` need not. `options` may be NULL.
chat_model *chat_model_open(const tokenizer *tok, const qw_engine_info *info, const chat_options *options,
                            qw_error *error);
void chat_model_close(chat_model *model); // waits for its files to be written
bool chat_is_end_token(const chat_model *model, int32_t token);
