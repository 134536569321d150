#include "chat/grammar/vocabulary.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "chat/array.h"
#include "chat/grammar/automaton.h"

typedef struct {
    const char *bytes;
    size_t length;
    int32_t token;
    bool plain;
} entry;

bool vocabulary_is_end(const vocabulary *tokens, int32_t token) {
    for (int i = 0; i < tokens->end_tokens.count; i++)
        if (tokens->end_tokens.ids[i] == token)
            return true;
    return false;
}

const char *vocabulary_text(const vocabulary *tokens, int32_t token, size_t *length) {
    bool is_text =
        token < tokens->rows && !tok_is_control(tokens->tok, token) && !vocabulary_is_end(tokens, token);
    return tok_bytes(tokens->tok, is_text ? token : -1, length);
}

// How many characters a plain token has, or 0 for any other.
static int plain_length(const char *bytes, size_t length) {
    int count = 0;
    for (size_t at = 0; at < length; count++) {
        int32_t code;
        at += (size_t)utf8_decode(bytes + at, length - at, &code);
        if (!count_plain_characters(code, code) || count == LONGEST_PLAIN)
            return 0;
    }
    return count;
}

static int by_bytes(const void *left, const void *right) {
    const entry *a = left, *b = right;
    int order = memcmp(a->bytes, b->bytes, a->length < b->length ? a->length : b->length);
    return order ? order : (a->length > b->length) - (a->length < b->length);
}

static trie build_trie(const entry *sorted, int count, bool plain, size_t longest) {
    trie built = {0};
    int32_t *path = allocate(longest, sizeof *path); // the nodes of the token before
    size_t depth = 0;
    for (const entry *one = sorted; one < sorted + count; one++) {
        if (one->plain != plain)
            continue;
        size_t shared = 0;
        while (shared < depth && shared + 1 < one->length &&
               built.nodes[path[shared]].byte == (uint8_t)one->bytes[shared])
            shared++;
        for (depth = shared; depth < one->length; depth++) {
            built.nodes = array_grow(built.nodes, built.count, sizeof(trie_node));
            built.nodes[built.count] = (trie_node){.byte = (uint8_t)one->bytes[depth],
                                                   .depth = depth,
                                                   .token = depth + 1 == one->length ? one->token : -1};
            path[depth] = built.count++;
        }
        const char *comma = memrchr(one->bytes, ',', one->length);
        for (size_t i = 0; i < depth; i++) {
            built.nodes[path[i]].after = built.count;
            built.nodes[path[i]].leads_to_comma |= comma && one->bytes + i <= comma;
        }
    }
    free(path);
    return built;
}

static int32_t control_with_row(const vocabulary *tokens, const char *spelling) {
    int32_t token = tok_control(tokens->tok, spelling);
    return token < tokens->rows ? token : -1;
}

vocabulary *vocabulary_open(const tokenizer *tok, int rows, const int32_t *end_tokens, int end_token_count) {
    vocabulary *tokens = allocate(1, sizeof *tokens);
    *tokens = (vocabulary){.tok = tok, .rows = rows, .words = (rows + 31) / 32};
    for (int i = 0; i < end_token_count; i++)
        if (end_tokens[i] >= 0 && end_tokens[i] < rows)
            token_list_push(&tokens->end_tokens, end_tokens[i]);
    tokens->call_open = control_with_row(tokens, "<tool_call>");
    tokens->call_close = control_with_row(tokens, "</tool_call>");
    size_t words = (size_t)tokens->words;
    tokens->plain_masks = allocate((LONGEST_PLAIN + 1) * words, sizeof(uint32_t));
    entry *entries = allocate((size_t)rows, sizeof *entries);
    int count = 0;
    for (int32_t token = 0; token < rows; token++) {
        size_t length;
        const char *bytes = vocabulary_text(tokens, token, &length);
        int characters = plain_length(bytes, length);
        if (length)
            entries[count++] = (entry){bytes, length, token, characters > 0};
        if (characters)
            mask_allow(tokens->plain_masks + (size_t)characters * words, token);
        tokens->longest = length > tokens->longest ? length : tokens->longest;
    }
    for (size_t i = words; i < (LONGEST_PLAIN + 1) * words; i++)
        tokens->plain_masks[i] |= tokens->plain_masks[i - words];
    qsort(entries, (size_t)count, sizeof *entries, by_bytes);
    tokens->plain = build_trie(entries, count, true, tokens->longest);
    tokens->other = build_trie(entries, count, false, tokens->longest);
    free(entries);
    return tokens;
}

void vocabulary_close(vocabulary *tokens) {
    if (!tokens)
        return;
    free(tokens->plain.nodes);
    free(tokens->other.nodes);
    free(tokens->plain_masks);
    token_list_free(&tokens->end_tokens);
    free(tokens);
}
