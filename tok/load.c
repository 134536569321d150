// Reads a tokenizer.json, and refuses by name whatever in it would make our ids differ from Hugging Face's.
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/json.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "tok/tables.h"

static const json_limits file_limits = {.bytes = 256 << 20, .nodes = NO_MERGE}; // so every rank fits

// Finds a vocabulary entry by its spelling in the file.
typedef struct {
    const json **slots; // open addressing, [mask + 1]
    size_t mask;
} spelling_index;

static const json **find_spelling(const spelling_index *index, const char *text, size_t length) {
    for (size_t slot = XXH3_64bits(text, length);; slot++) {
        const json **entry = &index->slots[slot & index->mask];
        if (!*entry || ((*entry)->key_length == length && memcmp((*entry)->key, text, length) == 0))
            return entry;
    }
}

static int32_t read_id(const json *value) {
    int64_t id;
    return json_to_int64(value, &id) && id >= 0 && id < MAX_TOKENS ? (int32_t)id : NONE;
}

// GPT-2's alphabet: printable Latin-1 bytes stand for themselves, and the other 68 follow from U+0100.
static int byte_of_letter(int32_t code) {
    if ((code >= '!' && code <= '~') || (code >= 0xA1 && code <= 0xFF && code != 0xAD))
        return code;
    if (code >= 0x100 && code <= 0x120)
        return code - 0x100;
    if (code >= 0x121 && code <= 0x142)
        return code - 0x121 + 0x7F;
    return code == 0x143 ? 0xAD : NONE;
}

static bool read_entry(tokenizer *tok, const json *entry, qw_error *error) {
    token *slot = &tok->tokens[read_id(entry)];
    if (slot->control && strcmp(slot->bytes, entry->key) == 0)
        return true;
    if (slot->bytes)
        return fail(error, QW_ERROR_INPUT, "two tokens have the id %s", entry->text);
    char *bytes = arena_allocate(&tok->memory, entry->key_length + 1, 1);
    slot->bytes = bytes;
    for (size_t at = 0; at < entry->key_length;) {
        int32_t code;
        at += (size_t)utf8_decode(entry->key + at, entry->key_length - at, &code);
        if (byte_of_letter(code) == NONE)
            return fail(error, QW_ERROR_INPUT, "token %s is not spelled in the byte-level alphabet",
                        entry->text);
        bytes[slot->length++] = (char)byte_of_letter(code);
    }
    if (slot->length == 1)
        tok->byte_tokens[(uint8_t)bytes[0]] = read_id(entry);
    return true;
}

static bool read_control(tokenizer *tok, const json *added, qw_error *error) {
    const json *content = json_get(added, "content");
    int32_t id = read_id(json_get(added, "id"));
    if (!json_is(content, JSON_STRING) || content->length == 0)
        return fail(error, QW_ERROR_INPUT, "added token %d has no content", id);
    if (json_is_true(json_get(added, "lstrip")) || json_is_true(json_get(added, "rstrip")) ||
        json_is_true(json_get(added, "single_word")))
        return fail(error, QW_ERROR_INPUT, "added token %d sets lstrip, rstrip or single_word", id);
    if (tok->tokens[id].bytes)
        return fail(error, QW_ERROR_INPUT, "two tokens have the id %d", id);
    tok->tokens[id] = (token){arena_copy_text(&tok->memory, content->text, content->length),
                              (uint32_t)content->length, true};
    tok->starts_control[(uint8_t)content->text[0]] = true;
    token_list_push(&tok->controls, id);
    return true;
}

static bool count_id(tokenizer *tok, const json *value, qw_error *error) {
    int32_t id = read_id(value);
    tok->count = id >= tok->count ? id + 1 : tok->count;
    return id != NONE ||
           fail(error, QW_ERROR_INPUT, "a token's id is not a whole number below %d", MAX_TOKENS);
}

static bool read_tokens(tokenizer *tok, const json *vocab, const json *added_tokens, qw_error *error) {
    JSON_FOR_EACH (entry, vocab)
        if (!count_id(tok, entry, error))
            return false;
    JSON_FOR_EACH (added, added_tokens)
        if (!count_id(tok, json_get(added, "id"), error))
            return false;
    tok->tokens = arena_allocate(&tok->memory, (size_t)tok->count, sizeof(token));
    memset(tok->byte_tokens, NONE, sizeof tok->byte_tokens);
    JSON_FOR_EACH (added, added_tokens)
        if (!read_control(tok, added, error))
            return false;
    JSON_FOR_EACH (entry, vocab)
        if (!read_entry(tok, entry, error))
            return false;
    for (int byte = 0; byte <= 0xF4; byte++) // UTF-8 never holds C0, C1 or the bytes above F4
        if (tok->byte_tokens[byte] == NONE && byte != 0xC0 && byte != 0xC1)
            return fail(error, QW_ERROR_INPUT, "the vocabulary has no token for the byte 0x%02X", byte);
    return true;
}

// Writes a merge's two spellings one after the other. Newer files store ["a", "b"] and older ones "a b".
static bool join_merge(const json *pair, buffer *joined, size_t *left_length) {
    const json *left = json_at(pair, 0), *right = json_at(pair, 1);
    const char *space = json_is(pair, JSON_STRING) ? strchr(pair->text, ' ') : NULL;
    buffer_clear(joined);
    if (space) {
        *left_length = (size_t)(space - pair->text);
        buffer_append(joined, pair->text, *left_length);
        buffer_append(joined, space + 1, pair->length - *left_length - 1);
    } else if (json_is(left, JSON_STRING) && json_is(right, JSON_STRING)) {
        *left_length = left->length;
        buffer_append(joined, left->text, left->length);
        buffer_append(joined, right->text, right->length);
    }
    return joined->length > 0;
}

static bool add_merge(tokenizer *tok, const spelling_index *index, const buffer *joined, size_t split,
                      int rank) {
    int32_t left = read_id(*find_spelling(index, joined->data, split));
    int32_t right = read_id(*find_spelling(index, joined->data + split, joined->length - split));
    int32_t merged = tok->merged[rank] = read_id(*find_spelling(index, joined->data, joined->length));
    if (left == NONE || right == NONE || merged == NONE)
        return false;
    if (!tok->tokens[merged].control) // so that plain text never becomes one
        *find_merge(tok, left, right) =
            ((uint64_t)left << ID_BITS | (uint64_t)right) << RANK_BITS | (uint64_t)rank;
    return true;
}

static bool read_merges(tokenizer *tok, const json *vocab, const json *merges, qw_error *error) {
    spelling_index index = {.mask = mask_for((size_t)vocab->count)};
    index.slots = allocate(index.mask + 1, sizeof(json *));
    JSON_FOR_EACH (entry, vocab)
        *find_spelling(&index, entry->key, entry->key_length) = entry;
    tok->merge_mask = mask_for((size_t)merges->count);
    tok->merges = arena_allocate(&tok->memory, tok->merge_mask + 1, sizeof(uint64_t));
    tok->merged = arena_allocate(&tok->memory, (size_t)merges->count + 1, sizeof(int32_t));
    buffer joined = {0};
    size_t split = 0;
    int done = 0;
    while (done < merges->count && join_merge(&merges->items[done], &joined, &split) &&
           add_merge(tok, &index, &joined, split, done + 1))
        done++;
    buffer_free(&joined);
    free(index.slots);
    for (int left = 0; left < 256; left++)
        for (int right = 0; right < 256; right++)
            tok->byte_pair_ranks[left][right] = rank_of(tok, tok->byte_tokens[left], tok->byte_tokens[right]);
    return done == merges->count ||
           fail(error, QW_ERROR_INPUT, "merge %d does not join two tokens of the vocabulary into a third",
                done);
}

// The pattern is written for Oniguruma, whose \s leaves out U+180E where PCRE2's takes it.
static void translate_pattern(const json *pattern, buffer *out) {
    for (const char *at = pattern->text; at < pattern->text + pattern->length; at++) {
        if (at[0] == '\\' && (at[1] == 's' || at[1] == 'S'))
            buffer_append_string(out, at[1] == 's' ? "\\p{White_Space}" : "\\P{White_Space}");
        else
            buffer_append(out, at, at[0] == '\\' ? 2 : 1);
        at += at[0] == '\\';
    }
}

static bool read_word_pattern(tokenizer *tok, const json *pre_tokenizer, qw_error *error) {
    const json *steps = json_get(pre_tokenizer, "pretokenizers");
    const json *split = json_at(steps, 0), *bytes = json_at(steps, 1);
    const json *pattern = json_get(json_get(split, "pattern"), "Regex");
    if (json_count(steps) != 2 || !json_is(pattern, JSON_STRING) || pattern->length == 0 ||
        !json_is_string(json_get(split, "behavior"), "Isolated") || json_is_true(json_get(split, "invert")) ||
        !json_is_string(json_get(bytes, "type"), "ByteLevel") || json_is_true(json_get(bytes, "use_regex")) ||
        json_is_true(json_get(bytes, "add_prefix_space")))
        return fail(
            error, QW_ERROR_INPUT,
            "pre_tokenizer is not Qwen's: an isolating Split, then ByteLevel with no regex or prefix space");
    buffer source = {0};
    translate_pattern(pattern, &source);
    int code;
    PCRE2_SIZE offset;
    tok->word_pattern = pcre2_compile((PCRE2_SPTR)source.data, source.length,
                                      PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C, &code, &offset, NULL);
    buffer_free(&source);
    if (!tok->word_pattern) {
        PCRE2_UCHAR reason[256];
        pcre2_get_error_message(code, reason, sizeof reason);
        return fail(error, QW_ERROR_INPUT, "the pre_tokenizer's pattern is invalid: %s", (char *)reason);
    }
    // Where executable memory is forbidden this fails, and PCRE2 interprets the pattern instead.
    pcre2_jit_compile(tok->word_pattern, PCRE2_JIT_COMPLETE);
    return true;
}

static bool read_file(tokenizer *tok, const json *root, qw_error *error) {
    const json *model = json_get(root, "model"), *normalizer = json_get(root, "normalizer");
    const json *vocab = json_get(model, "vocab"), *merges = json_get(model, "merges");
    if (!json_is(vocab, JSON_OBJECT) || !json_is(merges, JSON_ARRAY))
        return fail(error, QW_ERROR_INPUT,
                    "this is not a BPE tokenizer: it lacks model.vocab or model.merges");
    static const char *const unsupported[] = {"ignore_merges", "continuing_subword_prefix",
                                              "end_of_word_suffix"};
    for (size_t i = 0; i < COUNT_OF(unsupported); i++) {
        const json *option = json_get(model, unsupported[i]);
        if (option && (option->boolean || option->length))
            return fail(error, QW_ERROR_INPUT, "model.%s is set, which Qwen's tokenizer leaves off",
                        unsupported[i]);
    }
    tok->normalises = json_is_string(json_get(normalizer, "type"), "NFC");
    if (normalizer && !tok->normalises)
        return fail(error, QW_ERROR_INPUT, "the normalizer is not NFC");
    return read_word_pattern(tok, json_get(root, "pre_tokenizer"), error) &&
           read_tokens(tok, vocab, json_get(root, "added_tokens"), error) &&
           read_merges(tok, vocab, merges, error);
}

// Takes the document over.
static tokenizer *from_document(json *root, qw_error *error) {
    tokenizer *tok = allocate(1, sizeof *tok);
    bool ok = read_file(tok, root, error);
    json_free(root);
    if (ok)
        return tok;
    tok_close(tok);
    return NULL;
}

tokenizer *tok_parse(const char *text, size_t length, qw_error *error) {
    json *root = json_parse(text, length, &file_limits, error);
    return root ? from_document(root, error) : NULL;
}

tokenizer *tok_open(const char *model_folder, qw_error *error) {
    buffer path = {0};
    buffer_printf(&path, "%s/tokenizer.json", model_folder);
    json *root = json_parse_file(path.data, &file_limits, error);
    tokenizer *tok = root ? from_document(root, error) : NULL;
    if (root && !tok && error)
        fail(error, error->kind, "%s: %s", path.data, error->message);
    buffer_free(&path);
    return tok;
}

void tok_close(tokenizer *tok) {
    if (!tok)
        return;
    pcre2_code_free(tok->word_pattern);
    token_list_free(&tok->controls);
    arena_free(&tok->memory);
    free(tok);
}
