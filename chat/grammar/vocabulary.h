// The tokens in two tries. Inside a free string all plain tokens are allowed at once, so only the few others
// need to be tried.
#pragma once

#include "chat/constraint.h"

enum { LONGEST_PLAIN = 32 }; // characters; longer tokens count as not plain

typedef struct {
    uint32_t byte : 8;
    uint32_t leads_to_comma : 1; // this byte or one below it is a comma
    uint32_t depth : 23;         // 0 for a token's first byte
    int32_t token;               // that ends here, or -1
    int32_t after;               // the first node that is not below this one
} trie_node;

typedef struct {
    trie_node *nodes; // depth first
    int count;
} trie;

struct vocabulary {
    const tokenizer *tok;
    int rows, words; // words in a mask
    trie plain, other;
    size_t longest;        // token, in bytes
    uint32_t *plain_masks; // [LONGEST_PLAIN + 1][words]: the plain tokens of at most so many characters
    token_list end_tokens;
    int32_t call_open, call_close; // -1 if the tokenizer lacks them
};

bool vocabulary_is_end(const vocabulary *tokens, int32_t token);
// A token's bytes. Control tokens, end tokens and ids without a row have none.
const char *vocabulary_text(const vocabulary *tokens, int32_t token, size_t *length);

static inline void mask_allow(uint32_t *mask, int32_t token) {
    mask[token / 32] |= 1U << token % 32;
}

static inline void mask_forbid(uint32_t *mask, int32_t token) {
    mask[token / 32] &= ~(1U << token % 32);
}
