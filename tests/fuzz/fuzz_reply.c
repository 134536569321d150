// The reply parser: the first byte picks the request, the second a split, and the rest is the model's output.
#include <stdint.h>

#include "chat/constraint.h"
#include "chat/span.h"
#include "tests/fuzz/require.h"
#include "tests/reply_check.h"
#include "tests/text/byte_tokenizer.h"

enum { STRICT = 64 }; // an option beside sample_request()'s

static constraint *strict_rules(const chat_request *request) {
    static tokenizer *tok;
    static vocabulary *tokens;
    static constraint *rules;
    if (rules)
        return rules;
    buffer file = small_tokenizer_json();
    tok = tok_parse(file.data, file.length, NULL);
    buffer_free(&file);
    tokens = vocabulary_open(tok, SMALL_TOKEN_COUNT, &(int32_t){SMALL_END}, 1);
    constraint_spec spec = {.tools = &(constraint_tool){"f", request->tools[0].parameters, false},
                            .tool_count = 1,
                            .parallel_calls = true};
    rules = constraint_open(tokens, &spec, NULL);
    REQUIRE(rules);
    return rules;
}

static size_t tag_length(span rest, const char *tag) {
    return rest.length >= strlen(tag) && memcmp(rest.text, tag, strlen(tag)) == 0 ? strlen(tag) : 0;
}

// Drives the parser as chat/choice.c does: tags come as control tokens, and it is asked where it stands.
static void parse_as_tokens(const chat_request *request, span output, bool turn_ends) {
    chat_reply reply = {0};
    buffer streamed = {0}, whole = {0};
    reply_parser *parser = reply_parser_open(request, &reply, describe_event, &streamed);
    for (size_t at = 0, length; at < output.length; at += length) {
        span rest = {output.text + at, output.length - at};
        parser_phase phase = reply_parser_phase(parser);
        if (phase == PARSER_STOPPED)
            break;
        REQUIRE(!reply.call_count || reply_parser_has_answer(parser));
        if (phase == PARSER_THINKING && (length = tag_length(rest, "</think>"))) {
            reply_parser_end_thinking(parser);
            continue;
        }
        if ((length = tag_length(rest, "<tool_call>")))
            reply_parser_expect_call(parser);
        length = length ? length : 1;
        reply_parser_feed(parser, rest.text, length);
    }
    bool call_is_due = turn_ends && reply_parser_trial_would_pass(parser);
    reply_parser_finish(parser, turn_ends);
    REQUIRE(check_finished(&reply, &streamed, &whole));
    REQUIRE(!call_is_due || reply.call_count || reply.stop);
    reply_parser_close(parser);
    chat_reply_free(&reply);
    buffer_free(&streamed);
    buffer_free(&whole);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    chat_request *request = sample_request(data[0]);
    const char *output = (const char *)data + 2;
    size_t length = size - 2;
    bool turn_ends = data[0] & TURN_ENDS;
    buffer whole = {0}, split = {0};
    if (!parse_in_pieces(request, output, length, length, 1, turn_ends, &whole) ||
        !parse_in_pieces(request, output, length, 0, data[1] % 16 + 1U, turn_ends, &split) ||
        !same_bytes(&whole, &split))
        abort();
    buffer_free(&whole);
    buffer_free(&split);
    request->constraint = data[0] & STRICT && request->tool_count ? strict_rules(request) : NULL;
    parse_as_tokens(request, (span){output, length}, turn_ends);
    request->constraint = NULL;
    chat_request_free(request);
    return 0;
}
