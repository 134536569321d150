#include "tok/gguf.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "model/gguf/config.h"
#include "tok/tables.h"

// A GGUF only names these two steps, as tokenizer.ggml.pre = "qwen35".
static const char QWEN_STEPS[] =
    "{\"normalizer\": {\"type\": \"NFC\"}, \"pre_tokenizer\": {\"pretokenizers\": ["
    "{\"behavior\": \"Isolated\", \"pattern\": {}}, {\"type\": \"ByteLevel\"}]}}";
static const char QWEN_PATTERN[] = "(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\\r\\n\\p{L}\\p{N}]?[\\p{L}\\p{M}]+|\\p{N}"
                                   "| ?[^\\s\\p{L}\\p{M}\\p{N}]+[\\r\\n]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+";

enum { TOKEN_CONTROL = 3, TOKEN_USER_DEFINED = 4, TOKEN_UNUSED = 5 }; // of tokenizer.ggml.token_type

static const gguf_key *find_strings(const gguf_file *file, const char *name, qw_error *error) {
    const gguf_key *key = gguf_find_key(file, name);
    if (key && key->is_array && key->type == GGUF_STRING && key->count <= MAX_TOKENS)
        return key;
    fail(error, QW_ERROR_INPUT, "%s must be a list of up to %d strings", name, MAX_TOKENS);
    return NULL;
}

static bool next_text(const gguf_key *key, const uint8_t **cursor, buffer *text, qw_error *error) {
    gguf_string string = gguf_next_string(cursor);
    buffer_clear(text);
    buffer_append(text, string.bytes, string.length);
    return (string.length > 0 && strlen(text->data) == string.length) ||
           fail(error, QW_ERROR_INPUT, "%s has a string that is empty, or holds a NUL", key->name);
}

// Converters fill the embedding's spare rows with such names. Ollama's gives them the type of added tokens.
static bool is_padding(const char *spelling, int id) {
    char padding[32];
    return spelling[0] == '[' && snprintf(padding, sizeof padding, "[PAD%d]", id) > 0 &&
           strcmp(spelling, padding) == 0;
}

static bool add_tokens(const gguf_file *file, cJSON *vocab, cJSON *added_tokens, qw_error *error) {
    const gguf_key *tokens = find_strings(file, "tokenizer.ggml.tokens", error),
                   *types = gguf_find_key(file, "tokenizer.ggml.token_type");
    if (!tokens)
        return false;
    if (!types || types->type == GGUF_STRING || types->count != tokens->count)
        return fail(error, QW_ERROR_INPUT, "tokenizer.ggml.token_type must have a number for each token");
    const uint8_t *cursor = tokens->items;
    buffer text = {0};
    int id = 0;
    for (; id < (int)tokens->count && next_text(tokens, &cursor, &text, error); id++) {
        double type = gguf_item(types, id);
        if (type == TOKEN_UNUSED || is_padding(text.data, id))
            continue;
        if (type == TOKEN_CONTROL || type == TOKEN_USER_DEFINED) {
            cJSON *added = cJSON_CreateObject();
            cJSON_AddNumberToObject(added, "id", id);
            cJSON_AddStringToObject(added, "content", text.data);
            cJSON_AddItemToArray(added_tokens, added);
        } else {
            cJSON_AddNumberToObject(vocab, text.data, id);
        }
    }
    buffer_free(&text);
    return id == (int)tokens->count;
}

static bool add_merges(const gguf_file *file, cJSON *out, qw_error *error) {
    const gguf_key *merges = find_strings(file, "tokenizer.ggml.merges", error);
    if (!merges)
        return false;
    const uint8_t *cursor = merges->items;
    buffer text = {0};
    uint64_t done = 0;
    for (; done < merges->count && next_text(merges, &cursor, &text, error); done++)
        cJSON_AddItemToArray(out, cJSON_CreateString(text.data));
    buffer_free(&text);
    return done == merges->count;
}

static bool expect_text(const gguf_file *file, const char *name, const char *expected, qw_error *error) {
    gguf_string text = gguf_text(file, name);
    return gguf_string_is(text, expected) || fail(error, QW_ERROR_INPUT, "%s is %s, and Qwen3.6's is %s",
                                                  name, gguf_quote(text).text, expected);
}

static bool restate(const gguf_file *file, cJSON *root, qw_error *error) {
    cJSON *steps = cJSON_GetObjectItem(cJSON_GetObjectItem(root, "pre_tokenizer"), "pretokenizers");
    cJSON_AddStringToObject(cJSON_GetObjectItem(cJSON_GetArrayItem(steps, 0), "pattern"), "Regex",
                            QWEN_PATTERN);
    cJSON *bpe = cJSON_AddObjectToObject(root, "model");
    return expect_text(file, "tokenizer.ggml.model", "gpt2", error) &&
           expect_text(file, "tokenizer.ggml.pre", "qwen35", error) &&
           add_tokens(file, cJSON_AddObjectToObject(bpe, "vocab"),
                      cJSON_AddArrayToObject(root, "added_tokens"), error) &&
           add_merges(file, cJSON_AddArrayToObject(bpe, "merges"), error);
}

cJSON *tok_restate_gguf(const char *path, qw_error *error) {
    gguf_file file;
    cJSON *root = gguf_open(&file, path, false, error) ? cJSON_Parse(QWEN_STEPS) : NULL;
    qw_error cause;
    if (root && !(gguf_check_architecture(&file, error) &&
                  (restate(&file, root, &cause) || fail(error, cause.kind, "%s: %s", path, cause.message)))) {
        cJSON_Delete(root);
        root = NULL;
    }
    gguf_close(&file);
    return root;
}
