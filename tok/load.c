// Reads a tokenizer.json, and refuses by name whatever in it would make our ids differ from Hugging Face's.
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/json_file.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "tok/gguf.h"
#include "tok/tables.h"

// Finds a vocabulary entry by its spelling in the file.
typedef struct {
    const cJSON **slots; // open addressing, [mask + 1]
    size_t mask;
} spelling_index;

static const cJSON **find_spelling(const spelling_index *index, const char *text, size_t length) {
    for (size_t slot = XXH3_64bits(text, length);; slot++) {
        const cJSON **entry = &index->slots[slot & index->mask];
        if (!*entry || (strncmp((*entry)->string, text, length) == 0 && !(*entry)->string[length]))
            return entry;
    }
}

static int32_t read_id(const cJSON *value) {
    int64_t id;
    return json_file_whole(value, &id) && id >= 0 && id < MAX_TOKENS ? (int32_t)id : NONE;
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

static bool read_entry(tokenizer *tok, const cJSON *entry, qw_error *error) {
    int32_t id = read_id(entry);
    const char *spelling = entry->string;
    token *slot = &tok->tokens[id];
    if (slot->control && strcmp(slot->bytes, spelling) == 0)
        return true;
    if (slot->bytes)
        return fail(error, QW_ERROR_INPUT, "two tokens have the id %d", id);
    size_t length = strlen(spelling);
    char *bytes = arena_allocate(&tok->memory, length + 1, 1);
    slot->bytes = bytes;
    for (size_t at = 0; at < length;) {
        int32_t code;
        at += (size_t)utf8_decode(spelling + at, length - at, &code);
        if (byte_of_letter(code) == NONE)
            return fail(error, QW_ERROR_INPUT, "token %d is not spelled in the byte-level alphabet", id);
        bytes[slot->length++] = (char)byte_of_letter(code);
    }
    if (slot->length == 1)
        tok->byte_tokens[(uint8_t)bytes[0]] = id;
    return true;
}

static bool read_control(tokenizer *tok, const cJSON *added, qw_error *error) {
    const char *content = cJSON_GetStringValue(json_file_get(added, "content"));
    int32_t id = read_id(json_file_get(added, "id"));
    if (!content || !*content)
        return fail(error, QW_ERROR_INPUT, "added token %d has no content", id);
    if (cJSON_IsTrue(json_file_get(added, "lstrip")) || cJSON_IsTrue(json_file_get(added, "rstrip")) ||
        cJSON_IsTrue(json_file_get(added, "single_word")))
        return fail(error, QW_ERROR_INPUT, "added token %d sets lstrip, rstrip or single_word", id);
    if (tok->tokens[id].bytes)
        return fail(error, QW_ERROR_INPUT, "two tokens have the id %d", id);
    tok->tokens[id] =
        (token){arena_copy_text(&tok->memory, content, strlen(content)), (uint32_t)strlen(content), true};
    tok->starts_control[(uint8_t)content[0]] = true;
    token_list_push(&tok->controls, id);
    return true;
}

static bool count_id(tokenizer *tok, const cJSON *value, qw_error *error) {
    int32_t id = read_id(value);
    tok->count = id >= tok->count ? id + 1 : tok->count;
    return id != NONE ||
           fail(error, QW_ERROR_INPUT, "a token's id is not a whole number below %d", MAX_TOKENS);
}

static bool read_tokens(tokenizer *tok, const cJSON *vocab, const cJSON *added_tokens, qw_error *error) {
    const cJSON *entry, *added;
    cJSON_ArrayForEach (entry, vocab)
        if (!count_id(tok, entry, error))
            return false;
    cJSON_ArrayForEach (added, added_tokens)
        if (!count_id(tok, json_file_get(added, "id"), error))
            return false;
    tok->tokens = arena_allocate(&tok->memory, (size_t)tok->count, sizeof(token));
    memset(tok->byte_tokens, NONE, sizeof tok->byte_tokens);
    cJSON_ArrayForEach (added, added_tokens)
        if (!read_control(tok, added, error))
            return false;
    cJSON_ArrayForEach (entry, vocab)
        if (!read_entry(tok, entry, error))
            return false;
    for (int byte = 0; byte <= 0xF4; byte++) // UTF-8 never holds C0, C1 or the bytes above F4
        if (tok->byte_tokens[byte] == NONE && byte != 0xC0 && byte != 0xC1)
            return fail(error, QW_ERROR_INPUT, "the vocabulary has no token for the byte 0x%02X", byte);
    return true;
}

// Writes a merge's two spellings one after the other. Newer files store ["a", "b"] and older ones "a b".
static bool join_merge(const cJSON *pair, buffer *joined, size_t *left_length) {
    const char *whole = cJSON_GetStringValue(pair), *space = whole ? strchr(whole, ' ') : NULL;
    const char *left = cJSON_GetStringValue(cJSON_GetArrayItem(pair, 0)),
               *right = cJSON_GetStringValue(cJSON_GetArrayItem(pair, 1));
    buffer_clear(joined);
    if (space || (left && right)) {
        *left_length = space ? (size_t)(space - whole) : strlen(left);
        buffer_append(joined, space ? whole : left, *left_length);
        buffer_append_string(joined, space ? space + 1 : right);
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

static bool read_merges(tokenizer *tok, const cJSON *vocab, const cJSON *merges, qw_error *error) {
    int count = cJSON_GetArraySize(merges);
    if (count >= NO_MERGE)
        return fail(error, QW_ERROR_INPUT, "there are %d merges or more", NO_MERGE);
    spelling_index index = {.mask = mask_for((size_t)cJSON_GetArraySize(vocab))};
    index.slots = allocate(index.mask + 1, sizeof(cJSON *));
    for (const cJSON *entry = vocab->child; entry; entry = entry->next)
        *find_spelling(&index, entry->string, strlen(entry->string)) = entry;
    tok->merge_mask = mask_for((size_t)count);
    tok->merges = arena_allocate(&tok->memory, tok->merge_mask + 1, sizeof(uint64_t));
    tok->merged = arena_allocate(&tok->memory, (size_t)count + 1, sizeof(int32_t));
    buffer joined = {0};
    size_t split = 0;
    int done = 0;
    for (const cJSON *pair = merges->child;
         pair && join_merge(pair, &joined, &split) && add_merge(tok, &index, &joined, split, done + 1);
         pair = pair->next)
        done++;
    buffer_free(&joined);
    free(index.slots);
    for (int left = 0; left < 256; left++)
        for (int right = 0; right < 256; right++)
            tok->byte_pair_ranks[left][right] = rank_of(tok, tok->byte_tokens[left], tok->byte_tokens[right]);
    return done == count || fail(error, QW_ERROR_INPUT,
                                 "merge %d does not join two tokens of the vocabulary into a third", done);
}

// The pattern is written for Oniguruma, whose \s leaves out U+180E where PCRE2's takes it.
static void translate_pattern(const char *pattern, buffer *out) {
    for (const char *at = pattern; *at; at++) {
        bool is_escape = at[0] == '\\' && at[1];
        if (is_escape && (at[1] == 's' || at[1] == 'S'))
            buffer_append_string(out, at[1] == 's' ? "\\p{White_Space}" : "\\P{White_Space}");
        else
            buffer_append(out, at, is_escape ? 2 : 1);
        at += is_escape;
    }
}

static bool read_word_pattern(tokenizer *tok, const cJSON *pre_tokenizer, qw_error *error) {
    const cJSON *steps = json_file_get(pre_tokenizer, "pretokenizers");
    const cJSON *split = cJSON_GetArrayItem(steps, 0), *bytes = cJSON_GetArrayItem(steps, 1);
    const char *pattern = cJSON_GetStringValue(json_file_get(json_file_get(split, "pattern"), "Regex"));
    if (cJSON_GetArraySize(steps) != 2 || !pattern || !*pattern ||
        !json_file_is_string(json_file_get(split, "behavior"), "Isolated") ||
        cJSON_IsTrue(json_file_get(split, "invert")) ||
        !json_file_is_string(json_file_get(bytes, "type"), "ByteLevel") ||
        cJSON_IsTrue(json_file_get(bytes, "use_regex")) ||
        cJSON_IsTrue(json_file_get(bytes, "add_prefix_space")))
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

static bool read_file(tokenizer *tok, const cJSON *root, qw_error *error) {
    const cJSON *model = json_file_get(root, "model"), *normalizer = json_file_get(root, "normalizer");
    const cJSON *vocab = json_file_get(model, "vocab"), *merges = json_file_get(model, "merges");
    if (!cJSON_IsObject(vocab) || !cJSON_IsArray(merges))
        return fail(error, QW_ERROR_INPUT,
                    "this is not a BPE tokenizer: it lacks model.vocab or model.merges");
    static const char *const unsupported[] = {"ignore_merges", "continuing_subword_prefix",
                                              "end_of_word_suffix"};
    for (size_t i = 0; i < COUNT_OF(unsupported); i++) {
        const cJSON *option = json_file_get(model, unsupported[i]);
        if (option && !cJSON_IsFalse(option) && !json_file_is_string(option, ""))
            return fail(error, QW_ERROR_INPUT, "model.%s is set, which Qwen's tokenizer leaves off",
                        unsupported[i]);
    }
    tok->normalises = json_file_is_string(json_file_get(normalizer, "type"), "NFC");
    if (normalizer && !tok->normalises)
        return fail(error, QW_ERROR_INPUT, "the normalizer is not NFC");
    return read_word_pattern(tok, json_file_get(root, "pre_tokenizer"), error) &&
           read_tokens(tok, vocab, json_file_get(root, "added_tokens"), error) &&
           read_merges(tok, vocab, merges, error);
}

// Takes the document over.
static tokenizer *from_document(cJSON *root, qw_error *error) {
    tokenizer *tok = allocate(1, sizeof *tok);
    bool ok = read_file(tok, root, error);
    cJSON_Delete(root);
    if (ok)
        return tok;
    tok_close(tok);
    return NULL;
}

tokenizer *tok_parse(const char *text, size_t length, qw_error *error) {
    cJSON *root = json_file_parse(text, length, error);
    return root ? from_document(root, error) : NULL;
}

tokenizer *tok_open(const char *model_path, qw_error *error) {
    bool is_gguf = gguf_is_meant(model_path);
    char *path = is_gguf ? gguf_find_model(model_path, error) : folder_path(model_path, "tokenizer.json");
    cJSON *root = path ? (is_gguf ? tok_restate_gguf : json_file_read)(path, error) : NULL;
    tokenizer *tok = root ? from_document(root, error) : NULL;
    if (root && !tok && error)
        fail(error, error->kind, "%s: %s", path, error->message);
    free(path);
    malloc_trim(0); // the document was 100 MB of small blocks, which free() alone leaves with the process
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
