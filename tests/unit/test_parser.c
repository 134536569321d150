#include "tests/check.h"
#include "tests/reply_check.h"

#define CALL(parameters) "<tool_call>\n<function=f>\n" parameters "</function>\n</tool_call>"
#define PARAMETER(key, value) "<parameter=" key ">\n" value "\n</parameter>\n"

// Returns the reply, having checked that no split of the output changes it.
static buffer parse_every_way(unsigned options, const char *output) {
    chat_request *request = sample_request(options);
    size_t length = strlen(output);
    buffer whole = {0}, split = {0};
    CHECK(parse_in_pieces(request, output, length, 0, 1, options & TURN_ENDS, &whole));
    for (size_t first = 0; first <= length; first++) {
        CHECK(parse_in_pieces(request, output, length, first, length, options & TURN_ENDS, &split));
        CHECK_THAT(same_bytes(&whole, &split), "split at %zu of:\n%s\n%s\n%s", first, output, whole.data,
                   split.data);
    }
    buffer_free(&split);
    chat_request_free(request);
    return whole;
}

static void check_reply(unsigned options, const char *output, const char *expected) {
    buffer reply = parse_every_way(options, output);
    CHECK_STRING(reply.data, expected);
    buffer_free(&reply);
}

enum { AGENT = WITH_THINKING | WITH_TOOLS | TURN_ENDS };

TEST(tags_count_also_when_spelled_in_pieces) {
    check_reply(AGENT, "Hm.\n</think>\n\nSo.\n\n" CALL(PARAMETER("s", "\xc3\xa9") PARAMETER("i", "5")),
                "[0 |Hm.][1 |So.][2 f|{\"s\":\"\xc3\xa9\",\"i\":5}] tool_calls");
    check_reply(AGENT, "I need it.\n" CALL(""), "[0 |I need it.][2 f|{}] tool_calls");
    check_reply(AGENT, "Or " CALL("") " not.</think>Done.", "[0 |Or " CALL("") " not.][1 |Done.] stop");
}

TEST(a_quoted_think_tag_does_not_end_thinking) {
    check_reply(AGENT, "It has `</think>` in it.</think>Yes.", "[0 |It has `</think>` in it.][1 |Yes.] stop");
}

TEST(only_the_last_call_in_thinking_is_real) {
    check_reply(AGENT, CALL("") " No: <" CALL(PARAMETER("i", "1")),
                "[0 |" CALL("") " No: <][2 f|{\"i\":1}] tool_calls");
}

TEST(the_first_stop_string_to_end_wins) {
    check_reply(WITH_STOPS, "a EENEND", "[1 |a E] stop");
    check_reply(WITH_STOPS, "a \xc3\xa8 EN", "[1 |a \xc3\xa8 EN] length");
    check_reply(WITH_STOPS, "END", " stop");
}

TEST(a_call_cut_at_any_byte_is_either_whole_or_left_open) {
    const char *output = CALL(PARAMETER("s", "ab") PARAMETER("a", "[1]"));
    chat_request *request = sample_request(WITH_TOOLS);
    buffer reply = {0};
    int whole = 0, open = 0;
    for (size_t length = 0; length <= strlen(output); length++) {
        CHECK(parse_in_pieces(request, output, length, 0, 1, false, &reply));
        CHECK_CONTAINS(reply.data, " length");
        if (strchr(reply.data, '}')) {
            CHECK_STRING(reply.data, "[2 f|{\"s\":\"ab\",\"a\":[1]}] length");
            whole++;
        } else {
            open += strncmp(reply.data, "[2 f|", 5) == 0;
        }
    }
    CHECK_INT(whole, strlen("\n</tool_call>") + 1);
    CHECK(open > 0);
    buffer_free(&reply);
    chat_request_free(request);
}

TEST(random_outputs_parse_alike_wherever_they_are_split) {
    // clang-format off
    static const char *const pieces[] = {
        "<tool_call>\n<function=f>\n", "<tool_call>", "<function=f>", "<function=g>\n", "<parameter=s>\n",
        "<parameter=i>\n", "<parameter=a>", "<parameter=u>\n", "\n</parameter>\n", "</parameter>",
        "</function>", "\n</tool_call>", (CALL("")), (CALL(PARAMETER("s", "x"))), "</think>", "\n", "\n", " ", "<",
        "```\n", "```sh\n", "`", "> ", "    ", ">", "<p>\n", "<think>", "<parameter=s\n", "</function_x>", "<tool_call>\n{\"name\":\"f\",\"arguments\":{}}",
        ("\n\n" CALL(PARAMETER("a", "[1]"))), ("\n" CALL("") "\n"),
        "EN", "D", "None", "1", "['", "\"", "\\", "\xc3\xa9", "\xf0\x9f", "\xa6\x80", "text"};
    // clang-format on
    unsigned seed = 1;
    int with_calls = 0;
    for (int round = 0; round < 1500; round++) {
        buffer output = {0};
        for (int count = 1 + rand_r(&seed) % 12; count > 0; count--)
            buffer_append_string(&output, pieces[(size_t)rand_r(&seed) % COUNT_OF(pieces)]);
        CHECK(output.data);
        buffer reply = parse_every_way((unsigned)rand_r(&seed) >> 8, output.data);
        with_calls += strstr(reply.data, "[2 ") != NULL;
        buffer_free(&reply);
        buffer_free(&output);
    }
    CHECK_THAT(with_calls > 100, "only %d outputs had a call", with_calls);
}

// ---- Seeded properties. Each knows what the model meant, and so what the reply must be.

#define PICK(choices, seed) (choices)[(size_t)rand_r(seed) % COUNT_OF(choices)]

// Checks the reply to an output that comes a byte at a time.
static void check_streamed(const buffer *output, const buffer *expected) {
    chat_request *request = sample_request(WITH_TOOLS);
    buffer reply = {0};
    CHECK(parse_in_pieces(request, output->data, output->length, 0, 1, true, &reply));
    CHECK_THAT(same_bytes(&reply, expected), "%s\ngave\n%s", output->data, reply.data);
    buffer_free(&reply);
    chat_request_free(request);
}

TEST(a_quoted_call_is_text_and_a_real_one_after_it_is_a_call) {
    static const char *const quotes[][2] = {{"```\n", "\n```"},
                                            {"```xml\n# example\n\n", "\n\n```"},
                                            {"~~~\n", "\n~~~"},
                                            {"````\n```\n", "\n```\n````"},
                                            {"```md\n```\n", "\n```\n```"},
                                            {"```md\n```sh\nls\n```\n\nThen.\n\n", "\n```"},
                                            {"<example>\nYes.\n\n", "\n</example>"},
                                            {"1. So:\n   ```\n", "\n   ```"},
                                            {"Use `", "`"},
                                            {"Use ``", "``."},
                                            {"It is \"", "\"."},
                                            {"<pre>\n", "\n</pre>"},
                                            {"<!--\n", "\n-->"},
                                            {"I could write ", " here."}};
    static const char *const calls[] = {CALL(""),
                                        CALL(PARAMETER("s", "rm -r out")),
                                        CALL(PARAMETER("i", "1")) "\n" CALL(PARAMETER("s", "x")),
                                        CALL(PARAMETER("s", "```\n" CALL(PARAMETER("i", "2")) "\n```")),
                                        "<tool_call>\n{\"name\": \"f\", \"arguments\": {}}\n</tool_call>",
                                        "<tool_call>\n<function=f>\n<parameter=s>\n..."};
    unsigned seed = 2;
    for (int round = 0; round < 2000; round++) {
        buffer output = {0}, expected = {0};
        buffer_append_string(&output, "Look.");
        for (int count = 1 + rand_r(&seed) % 2; count > 0; count--) {
            const char *const *quote = PICK(quotes, &seed);
            buffer_printf(&output, "\n\n%s%s%s", quote[0], PICK(calls, &seed), quote[1]);
        }
        bool real = rand_r(&seed) % 2;
        buffer_printf(&expected, "[1 |%s]%s", output.data,
                      real ? "[2 f|{\"s\":\"go\"}] tool_calls" : " stop");
        buffer_append_string(&output, real ? "\n\n" CALL(PARAMETER("s", "go")) : "");
        check_streamed(&output, &expected);
        buffer_free(&output);
        buffer_free(&expected);
    }
}

TEST(a_value_that_holds_markup_arrives_whole) {
    static const char *const lines[] = {"</parameter>\n</function>\nmore",
                                        "</parameter>\n</function>\n</tool_call>\nmore",
                                        "</function>\n</tool_call>\nmore",
                                        "</parameter>\n</config>",
                                        "<parameter name=\"x\">\n1\n</parameter>",
                                        "  <parameter name=\"x\">\n    1\n  </parameter>",
                                        "  </parameter>\n  </function>\nmore",
                                        "```\n" CALL(PARAMETER("s", "x") PARAMETER("i", "1")) "\n```",
                                        "An example:\n" CALL(PARAMETER("u", "x")) "\n" CALL(""),
                                        PARAMETER("i", "7") "and",
                                        "</think>",
                                        "```",
                                        "text"};
    unsigned seed = 3;
    for (int round = 0; round < 3000; round++) {
        buffer value = {0}, output = {0}, expected = {0};
        for (int count = 1 + rand_r(&seed) % 4; count > 0; count--)
            buffer_printf(&value, "%s%s", value.length ? "\n" : "", PICK(lines, &seed));
        bool more = rand_r(&seed) % 2, again = rand_r(&seed) % 2;
        buffer_printf(&output, CALL(PARAMETER("s", "%s") "%s") "%s", value.data,
                      more ? PARAMETER("i", "5") : "", again ? "\n" CALL(PARAMETER("s", "y")) : "");
        buffer_append_string(&expected, "[2 f|{\"s\":\"");
        json_escape(&expected, value.data, value.length);
        buffer_printf(&expected, "\"%s}]%s tool_calls", more ? ",\"i\":5" : "",
                      again ? "[2 f|{\"s\":\"y\"}]" : "");
        check_streamed(&output, &expected);
        buffer_free(&value);
        buffer_free(&output);
        buffer_free(&expected);
    }
}

TEST(a_damaged_array_of_any_length_is_itself_or_its_text) {
    chat_request *request = sample_request(WITH_TOOLS);
    unsigned seed = 4;
    int as_text = 0;
    for (int round = 0; round < 2000; round++) {
        buffer value = {0}, output = {0}, reply = {0};
        for (int count = 1 + rand_r(&seed) % 12; count > 0; count--)
            buffer_printf(&value, "%s{\"k\": [1.5e3, true, \"\\u00e9\\\"\"], \"n\": {}}",
                          value.length ? ", " : "[");
        buffer_append_string(&value, "]");
        value.data[(size_t)rand_r(&seed) % value.length] = "{}[],:\"x "[rand_r(&seed) % 9];
        buffer_printf(&output, CALL(PARAMETER("s", "p") PARAMETER("a", "%s") PARAMETER("i", "5")),
                      value.data);
        CHECK(parse_in_pieces(request, output.data, output.length, 0, 7, true, &reply));
        json *arguments =
            json_parse(reply.data + strlen("[2 f|"), reply.length - strlen("[2 f|] tool_calls"), NULL, NULL);
        json *meant = json_parse(value.data, value.length, NULL, NULL);
        const json *got = json_get(arguments, "a");
        CHECK_THAT(json_is_string(json_get(arguments, "s"), "p") && json_get(arguments, "i"), "%s",
                   reply.data);
        // A trailing comma or a lone backslash is forgiven, so what is not JSON may still be an array.
        CHECK_THAT(meant ? json_equal(got, meant)
                         : json_is_string(got, value.data) || json_is(got, JSON_ARRAY),
                   "%s", reply.data);
        as_text += json_is(got, JSON_STRING);
        json_free(arguments);
        json_free(meant);
        buffer_free(&value);
        buffer_free(&output);
        buffer_free(&reply);
    }
    CHECK_THAT(as_text > 1000, "only %d became text", as_text);
    chat_request_free(request);
}
