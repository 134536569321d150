// Byte-level BPE, read from a Hugging Face tokenizer.json or a GGUF. Once open it never changes: any thread
// may use it. Control tokens are the file's added tokens, such as <|im_end|>, <think> and <tool_call>.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct tokenizer tokenizer;

// A growing run of token ids. A zeroed list is empty.
typedef struct {
    int32_t *ids;
    int count, capacity;
} token_list;

void token_list_append(token_list *list, const int32_t *ids, int count);
void token_list_push(token_list *list, int32_t id);
void token_list_free(token_list *list);

tokenizer *tok_open(const char *model_path, qw_error *error); // its tokenizer.json, or a GGUF's keys
tokenizer *tok_parse(const char *text, size_t length, qw_error *error); // from a tokenizer.json's bytes
void tok_close(tokenizer *tok);

// Both append to `out`, in near linear time. Invalid UTF-8 reads as U+FFFD. `length` is below 1 GiB.
// Plain text: nothing in it can become a control token.
void tok_encode(const tokenizer *tok, const char *text, size_t length, token_list *out);
// A raw prompt: control tokens are recognised by their spelling, as Hugging Face's encode() does.
void tok_encode_with_controls(const tokenizer *tok, const char *text, size_t length, token_list *out);

int tok_count(const tokenizer *tok); // ids are below this; a model may have more rows
// A token's bytes, which may be part of a character, or a control token's spelling. Empty for any other id.
const char *tok_bytes(const tokenizer *tok, int32_t id, size_t *length);
void tok_decode(const tokenizer *tok, const int32_t *ids, int count, buffer *out); // appends their bytes
bool tok_is_control(const tokenizer *tok, int32_t id);
int32_t tok_control(const tokenizer *tok, const char *spelling); // -1 if there is none
