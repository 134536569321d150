// What `qwarc run` (run.c) shares with the code that writes its results (run_output.c).
#pragma once

#include <stdio.h>

#include "base/json.h"
#include "chat/request.h"
#include "cli/options.h"

typedef struct {
    buffer text;
    size_t written; // the rest ends inside a character
} run_stream;

typedef struct {
    const arguments *given;
    tokenizer *tok;
    chat_model *chat;
    const qw_engine_info *info;
    buffer question;
    buffer *images; // [image_count] files, until the request takes them
    int image_count;
    token_list prompt, forced, output;
    chat_request *request; // has the sampling, and the pictures of a chat
    int max_tokens;
    bool is_chat, is_thinking, has_ended;

    bool as_json;
    int top_logprobs; // or -1
    run_stream reasoning, answer;
    buffer logprobs; // the items of a JSON array
    FILE *logits_file, *trace_file;
    int traced;
    qw_error write_error; // the first
} run_state;

bool run_output_open(run_state *run, qw_error *error);
bool run_output_token(run_state *run, const qw_token *token); // false once a write has failed
void run_output_trace(void *user, const qw_trace *trace);
bool run_output_finish(run_state *run, const qw_timings *timings, qw_error *error);
void run_output_close(run_state *run);
