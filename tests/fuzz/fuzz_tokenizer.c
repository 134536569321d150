// An input is a text, and perhaps a form feed and a tokenizer.json to use in place of the small one.
// Decoding gives the text back, cleaned up, and plain text makes no control token.
#include "tests/fuzz/require.h"
#include "tests/text/byte_tokenizer.h"
#include "tok.h"
#include "tok/nfc.h"

static bool same(const buffer *a, const buffer *b) {
    return a->length == b->length && (a->length == 0 || memcmp(a->data, b->data, a->length) == 0);
}

static void check_text(const tokenizer *tok, const char *text, size_t length) {
    token_list tokens = {0};
    buffer decoded = {0}, normal = {0}, valid = {0}, twice = {0};
    tok_encode(tok, text, length, &tokens);
    for (int i = 0; i < tokens.count; i++)
        REQUIRE(tokens.ids[i] >= 0 && tokens.ids[i] < tok_count(tok) && !tok_is_control(tok, tokens.ids[i]));
    tok_decode(tok, tokens.ids, tokens.count, &decoded);
    nfc_append(&normal, text, length);
    utf8_append_valid(&valid, text, length);
    REQUIRE(same(&decoded, &normal) || same(&decoded, &valid));
    nfc_append(&twice, normal.data, normal.length);
    REQUIRE(same(&twice, &normal));
    tok_encode_with_controls(tok, text, length, &tokens);
    token_list_free(&tokens);
    buffer_free(&decoded);
    buffer_free(&normal);
    buffer_free(&valid);
    buffer_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static tokenizer *small;
    if (!small) {
        buffer file = small_tokenizer_json();
        small = tok_parse(file.data, file.length, NULL);
        buffer_free(&file);
    }
    const char *text = (const char *)data, *split = memchr(text, '\f', size);
    size_t length = split ? (size_t)(split - text) : size;
    qw_error error = {0};
    tokenizer *own = split ? tok_parse(split + 1, size - length - 1, &error) : NULL;
    REQUIRE(own || !split || error.message[0]);
    check_text(own ? own : small, text, length);
    tok_close(own);
    return 0;
}
