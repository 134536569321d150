// Text becomes tokens in four steps: cut out control tokens, normalise, split into words, merge byte pairs.
#include "tok.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "tok/nfc.h"
#include "tok/tables.h"

enum { MOST_RECENT_WORDS = 8192 };

void token_list_append(token_list *list, const int32_t *ids, int count) {
    if (count == 0)
        return;
    if (list->count + count > list->capacity) {
        list->capacity = list->count + list->count / 2 + count + 64;
        list->ids = reallocate(list->ids, (size_t)list->capacity, sizeof *ids);
    }
    memcpy(list->ids + list->count, ids, (size_t)count * sizeof *ids);
    list->count += count;
}

void token_list_push(token_list *list, int32_t id) {
    if (list->count < list->capacity)
        list->ids[list->count++] = id;
    else
        token_list_append(list, &id, 1);
}

void token_list_free(token_list *list) {
    free(list->ids);
    *list = (token_list){0};
}

int tok_count(const tokenizer *tok) {
    return tok->count;
}

const char *tok_bytes(const tokenizer *tok, int32_t id, size_t *length) {
    bool exists = id >= 0 && id < tok->count && tok->tokens[id].bytes;
    *length = exists ? tok->tokens[id].length : 0;
    return exists ? tok->tokens[id].bytes : "";
}

void tok_decode(const tokenizer *tok, const int32_t *ids, int count, buffer *out) {
    for (int i = 0; i < count; i++) {
        size_t length;
        const char *bytes = tok_bytes(tok, ids[i], &length);
        buffer_append(out, bytes, length);
    }
}

bool tok_is_control(const tokenizer *tok, int32_t id) {
    return id >= 0 && id < tok->count && tok->tokens[id].control;
}

// The longest control token that the text starts with.
static int32_t control_at(const tokenizer *tok, const char *text, size_t length) {
    int32_t best = NONE;
    for (int i = 0; i < tok->controls.count; i++) {
        const token *control = &tok->tokens[tok->controls.ids[i]];
        if (control->length <= length && memcmp(text, control->bytes, control->length) == 0 &&
            (best == NONE || control->length > tok->tokens[best].length))
            best = tok->controls.ids[i];
    }
    return best;
}

int32_t tok_control(const tokenizer *tok, const char *spelling) {
    int32_t id = control_at(tok, spelling, strlen(spelling));
    return id != NONE && tok->tokens[id].length == strlen(spelling) ? id : NONE;
}

typedef struct {
    int32_t id, previous, next; // the neighbours are positions in the word
} symbol;

// A word that this text has held before, and where its tokens are in the output.
typedef struct {
    const char *text;
    int32_t length, first_token, token_count;
} recent_word;

typedef struct {
    const tokenizer *tok;
    token_list *out;
    symbol *symbols; // [capacity]: a linked list
    uint64_t
        *winners; // [2 * capacity]: a tournament tree of rank << 32 | position, whose root is the next merge
    size_t capacity, length;
    recent_word *recent; // [recent_mask + 1], by hash
    size_t recent_mask;
} encoder;

static uint64_t lesser(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static void set_rank(encoder *e, int32_t position, uint32_t rank) {
    uint64_t *winners = e->winners, best = (uint64_t)rank << 32 | (uint32_t)position;
    size_t node = e->length + (size_t)position;
    for (; node > 1; node /= 2) {
        winners[node] = best;
        best = lesser(best, winners[node ^ 1]);
    }
    winners[1] = best;
}

// Byte-pair encoding itself, in O(n log n). Some vocabulary entries come from no merge, so even a whole word
// cannot simply be looked up.
static void merge_bytes(encoder *e, const char *text, size_t length) {
    const tokenizer *tok = e->tok;
    if (length > e->capacity) {
        e->capacity = length + 64;
        e->symbols = reallocate(e->symbols, e->capacity, sizeof(symbol));
        e->winners = reallocate(e->winners, 2 * e->capacity, sizeof(uint64_t));
    }
    e->length = length;
    const uint8_t *bytes = (const uint8_t *)text;
    symbol *symbols = e->symbols;
    int32_t end = (int32_t)length;
    for (int32_t i = 0; i < end; i++) {
        uint64_t rank = i + 1 < end ? tok->byte_pair_ranks[bytes[i]][bytes[i + 1]] : NO_MERGE;
        symbols[i] = (symbol){tok->byte_tokens[bytes[i]], i - 1, i + 1};
        e->winners[end + i] = rank << 32 | (uint32_t)i;
    }
    for (size_t node = length - 1; node > 0; node--)
        e->winners[node] = lesser(e->winners[2 * node], e->winners[2 * node + 1]);
    while (e->winners[1] >> 32 != NO_MERGE) {
        int32_t position = (int32_t)(e->winners[1] & UINT32_MAX);
        symbol *left = &symbols[position];
        int32_t right = left->next;
        left->id = tok->merged[e->winners[1] >> 32];
        left->next = symbols[right].next;
        uint32_t rank_after = left->next < end ? rank_of(tok, left->id, symbols[left->next].id) : NO_MERGE;
        if (left->previous >= 0)
            set_rank(e, left->previous, rank_of(tok, symbols[left->previous].id, left->id));
        if (left->next < end)
            symbols[left->next].previous = position;
        set_rank(e, right, NO_MERGE);
        set_rank(e, position, rank_after);
    }
}

// Outputs the merged tokens that start before `limit`, and returns how many bytes they cover.
static size_t keep_tokens(encoder *e, size_t limit) {
    size_t at = 0;
    for (; at < limit; at = (size_t)e->symbols[at].next)
        token_list_push(e->out, e->symbols[at].id);
    return at;
}

// Encodes a long word in windows that fit the processor's cache. Tokens are the whole word's encoding exactly
// if each two neighbours are their own bytes' encoding, so checking each seam proves the result. Returns
// false, with part of an output, if a seam fails.
static bool merge_in_windows(encoder *e, const char *text, size_t length) {
    enum { WINDOW = 256, OVERLAP = 24 };
    for (size_t at = 0; at < length;) {
        bool last = length - at <= WINDOW;
        int seam = e->out->count;
        merge_bytes(e, text + at, last ? length - at : WINDOW);
        size_t taken = keep_tokens(e, last ? length - at : WINDOW - OVERLAP);
        if (at > 0) {
            int32_t left = e->out->ids[seam - 1], right = e->out->ids[seam];
            size_t before = e->tok->tokens[left].length;
            merge_bytes(e, text + at - before, before + e->tok->tokens[right].length);
            if (e->symbols[0].id != left || e->symbols[before].id != right)
                return false;
        }
        at += taken;
    }
    return true;
}

static void encode_word(encoder *e, const char *text, size_t length) {
    if (length == 0)
        return;
    token_list *out = e->out;
    recent_word *known = &e->recent[XXH3_64bits(text, length) & e->recent_mask];
    if ((size_t)known->length == length && memcmp(known->text, text, length) == 0) {
        for (int i = 0; i < known->token_count; i++)
            token_list_push(out, out->ids[known->first_token + i]);
        return;
    }
    int first = out->count;
    if (!merge_in_windows(e, text, length)) {
        out->count = first;
        merge_bytes(e, text, length);
        keep_tokens(e, length);
    }
    *known = (recent_word){text, (int32_t)length, first, out->count - first};
}

void tok_encode(const tokenizer *tok, const char *text, size_t length, token_list *out) {
    if (length == 0)
        return;
    buffer clean = {0};
    (tok->normalises ? nfc_append : utf8_append_valid)(&clean, text, length);
    encoder e = {.tok = tok, .out = out, .recent_mask = mask_for(lesser(length / 16, MOST_RECENT_WORDS))};
    e.recent = allocate(e.recent_mask + 1, sizeof(recent_word));
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    if (!match || !limits)
        abort(); // out of memory, as in allocate()
    // A long run of spaces backtracks over its whole length, which PCRE2's fixed default would not allow.
    pcre2_set_match_limit(limits,
                          clean.length < (1U << 27) ? 16 * (uint32_t)clean.length + 1000 : UINT32_MAX);
    const PCRE2_SIZE *span = pcre2_get_ovector_pointer(match);
    size_t at = 0;
    while (at < clean.length &&
           pcre2_match(tok->word_pattern, (PCRE2_SPTR)clean.data, clean.length, at,
                       PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY, match, limits) >= 0 &&
           at <= span[0] && span[0] < span[1]) {
        encode_word(&e, clean.data + at, span[0] - at);
        encode_word(&e, clean.data + span[0], span[1] - span[0]);
        at = span[1];
    }
    encode_word(&e, clean.data + at, clean.length - at);
    pcre2_match_context_free(limits);
    pcre2_match_data_free(match);
    free(e.symbols);
    free(e.winners);
    free(e.recent);
    buffer_free(&clean);
}

void tok_encode_with_controls(const tokenizer *tok, const char *text, size_t length, token_list *out) {
    size_t plain = 0;
    for (size_t at = 0; at < length;) {
        int32_t id = tok->starts_control[(uint8_t)text[at]] ? control_at(tok, text + at, length - at) : NONE;
        if (id == NONE) {
            at++;
            continue;
        }
        tok_encode(tok, text + plain, at - plain, out);
        token_list_push(out, id);
        plain = at += tok->tokens[id].length;
    }
    if (plain < length)
        tok_encode(tok, text + plain, length - plain, out);
}
