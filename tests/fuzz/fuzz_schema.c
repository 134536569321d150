// An input is a schema, tried as an answer's and as a tool's. If it compiles, a random walk through its masks
// never meets a dead end, and an answer that ends is JSON.
#include <xxhash.h>

#include "chat/constraint.h"
#include "tests/fuzz/require.h"
#include "tests/text/byte_tokenizer.h"

enum { LONGEST_WALK = 80 };

static tokenizer *tok;
static vocabulary *tokens;

static bool is_allowed(const uint32_t *mask, int token) {
    return mask[token / 32] >> token % 32 & 1;
}

// Leans towards the bytes that close things, so that short walks get deep into the grammar.
static int32_t draw(const uint32_t *mask, unsigned *seed) {
    static const char favourites[] = "\"\"\"}]:,{[<\n";
    int start =
        rand_r(seed) % 4 ? favourites[rand_r(seed) % strlen(favourites)] : rand_r(seed) % SMALL_TOKEN_COUNT;
    for (int i = 0; i < SMALL_TOKEN_COUNT; i++)
        if (is_allowed(mask, (start + i) % SMALL_TOKEN_COUNT))
            return (start + i) % SMALL_TOKEN_COUNT;
    return -1;
}

static void walk(constraint *rules, bool is_json, unsigned seed) {
    buffer text = {0};
    for (int i = 0; i < LONGEST_WALK; i++) {
        const uint32_t *mask = constraint_mask(rules);
        if (!constraint_check(rules, NULL))
            break;
        if (is_json && is_allowed(mask, SMALL_END)) {
            json *value = json_parse(text.data, text.length, NULL, NULL);
            REQUIRE(value && utf8_valid_prefix(text.data, text.length) == text.length);
            json_free(value);
        }
        int32_t other = rand_r(&seed) % SMALL_TOKEN_COUNT, token = draw(mask, &seed);
        REQUIRE(is_allowed(mask, other) || !constraint_accept(rules, other));
        REQUIRE(token >= 0 && (constraint_accept(rules, token) || !constraint_check(rules, NULL)));
        if (token == SMALL_END)
            break;
        tok_decode(tok, &token, 1, &text);
    }
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!tok) {
        buffer file = small_tokenizer_json();
        tok = tok_parse(file.data, file.length, NULL);
        tokens = vocabulary_open(tok, SMALL_TOKEN_COUNT, &(int32_t){SMALL_END}, 1);
        buffer_free(&file);
    }
    json *schema = json_parse((const char *)data, size, NULL, NULL);
    if (!schema)
        return 0;
    unsigned seed = (unsigned)XXH3_64bits(data, size);
    bool strict = seed & 1, as_tool = seed & 2;
    constraint_spec spec = {.answer = as_tool ? CONSTRAINT_CALLS_ONLY : CONSTRAINT_JSON_SCHEMA,
                            .schema = schema,
                            .strict = strict,
                            .tools = &(constraint_tool){"f", schema, strict},
                            .tool_count = as_tool,
                            .parallel_calls = true};
    qw_error error = {0};
    constraint *rules = constraint_open(tokens, &spec, &error);
    json_free(schema);
    REQUIRE(rules || (strict && error.kind == QW_ERROR_INPUT && !strchr(error.message, '\n')));
    if (rules)
        walk(rules, !as_tool, seed);
    constraint_close(rules);
    return 0;
}
