// Structured output: which tokens may come next, so that the answer is valid JSON or a valid tool call.
// A constraint covers the answer only: feed it nothing until thinking has closed. One thread at a time uses
// it.
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/json.h"
#include "tok.h"

// The tokens, arranged for masking. Build it once; it never changes, so all threads share it.
typedef struct vocabulary vocabulary;

// `rows` is the model's vocabulary, which may exceed tok_count(). Masks have (rows + 31) / 32 words.
// The tokenizer must outlive the result.
vocabulary *vocabulary_open(const tokenizer *tok, int rows, const int32_t *end_tokens, int end_token_count);
void vocabulary_close(vocabulary *tokens);

typedef struct {
    const char *name;       // as the model writes it after <function=
    const json *parameters; // its schema; NULL means that it takes none
    bool strict;            // what cannot be enforced is an error; otherwise it is left free
} constraint_tool;

typedef enum {
    CONSTRAINT_TEXT,        // anything
    CONSTRAINT_JSON_OBJECT, // any JSON object
    CONSTRAINT_JSON_SCHEMA,
    CONSTRAINT_CALLS_ONLY, // tool_choice "required", or a named tool: then list that tool alone
} constraint_answer;

// The answer is what `answer` says, or calls of `tools`. With CONSTRAINT_TEXT, text may lead up to the calls.
typedef struct {
    constraint_answer answer;
    const json *schema;
    bool strict; // as for a tool
    const constraint_tool *tools;
    int tool_count;
    bool parallel_calls;
} constraint_spec;

typedef struct constraint constraint;

// Keeps nothing of `spec`. Fails with QW_ERROR_INPUT and a line that names the tool, the path and the
// keyword.
constraint *constraint_open(const vocabulary *tokens, const constraint_spec *spec, qw_error *error);
// Another constraint with the same rules, at the start of an answer. It shares with `origin`, which must
// outlive it, only what never changes, so each may be used by a thread of its own. Many `branches`
// at work together each get a smaller budget.
constraint *constraint_branch(const constraint *origin, int branches);
void constraint_close(constraint *rules);
void constraint_restart(constraint *rules); // for another answer to the same request

// One bit per token id, set if allowed, or NULL while anything is. Valid until the next call on `rules`;
// asking twice costs nothing. End tokens are allowed exactly when the answer is complete.
const uint32_t *constraint_mask(constraint *rules);
bool constraint_is_free(const constraint *rules); // whether that mask would be NULL; this is always quick
// Moves past a token. Returns false, and stays put, if the mask forbids it.
bool constraint_accept(constraint *rules, int32_t token);
// Masks have a budget of work and memory. Once one has overrun it, only end tokens are allowed, and the
// answer is of no use: this then fills `error` and returns false.
bool constraint_check(const constraint *rules, qw_error *error);
// Whether an answer of just these calls, spelled out in bytes, would be allowed. It leaves `rules` as it is.
bool constraint_admits_calls(const constraint *rules, const char *calls, size_t length);
