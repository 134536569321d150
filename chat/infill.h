// Fill-in-the-middle: the model writes what belongs between two pieces of a file, as an editor asks at its
// cursor. The prompt has the form that Qwen's models are trained on. Its first line is there only
// if other files are shown:
//
//     <|repo_name|>project\n  <|file_sep|>NAME\nTEXT ...  <|file_sep|>NAME\n
//     <|fim_prefix|>BEFORE<|fim_suffix|>AFTER<|fim_middle|>
//
// All of the caller's text is plain text, so a file that spells a control token does not become one.
#pragma once

#include "chat/request.h"
#include "chat/span.h"

bool infill_is_known(const tokenizer *tok); // whether the vocabulary has these tokens

// Each appends to the request's last prompt. Other files come first, and the gap ends the prompt.
void infill_add_file(const tokenizer *tok, chat_request *request, span name, span text);
void infill_add_gap(const tokenizer *tok, chat_request *request, span before, span after);

// The model ends a middle by padding, or by starting on another file or gap.
bool infill_is_end_token(const tokenizer *tok, int32_t token);

// Holds one reply to the limits in chat_infill. A zeroed one is at the reply's start.
typedef struct {
    double started;    // when the first token came
    bool is_in_indent; // never on the first line, which goes on from the cursor
    int indent;        // of the current line, so far
} infill_progress;

// How many of the next token's bytes belong to the reply. If that is not all of them, the reply is over.
size_t infill_take(const chat_infill *limits, infill_progress *progress, span bytes);
