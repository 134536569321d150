// Runs constraints for the Python tests: `driver MODEL_FOLDER` answers each line of JSON with another.
//   in:  answer, schema, strict, tools, parallel  the constraint
//        documents                                texts to feed it
//        samples, limit, seed, prefer             outputs to draw from a random model
//        phrase                                   a text which that model now and then tries to write
//   out: error; or allowed (per document) and outputs (per sample; null if it did not finish),
//        and overrun if the masks ran out of their budget
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "chat/constraint.h"

enum { ROWS_WITHOUT_TOKEN = 43, AUDIT_EVERY = 16, PHRASE_EVERY = 12 };

typedef struct {
    tokenizer *tok;
    int rows;
    int32_t end;
    constraint *rules;
    unsigned seed;
    token_list phrase;
} driver;

static void require(bool condition, const char *what) {
    if (condition)
        return;
    fprintf(stderr, "driver: %s\n", what);
    abort();
}

static bool is_allowed(const uint32_t *mask, int32_t token) {
    return !mask || mask[token / 32] >> token % 32 & 1;
}

static bool feed(driver *d, int32_t token) {
    bool allowed = is_allowed(constraint_mask(d->rules), token);
    bool accepted = constraint_accept(d->rules, token), within_budget = constraint_check(d->rules, NULL);
    require(accepted == allowed || !within_budget, "the mask and the machine disagree");
    return allowed && within_budget;
}

static bool feed_document(driver *d, const json *text) {
    token_list tokens = {0};
    tok_encode_with_controls(d->tok, text->text, text->length, &tokens);
    token_list_push(&tokens, d->end);
    constraint_restart(d->rules);
    int done = 0;
    while (done < tokens.count && feed(d, tokens.ids[done]))
        done++;
    bool whole = done == tokens.count;
    token_list_free(&tokens);
    return whole;
}

// Every allowed token is as likely as any other.
static int32_t draw(driver *d, const uint32_t *mask) {
    if (!mask)
        return rand_r(&d->seed) % tok_count(d->tok);
    int count = 0;
    for (int word = 0; word < (d->rows + 31) / 32; word++)
        count += __builtin_popcount(mask[word]);
    require(count > 0, "no token is allowed");
    int skip = rand_r(&d->seed) % count, word = 0;
    for (; skip >= __builtin_popcount(mask[word]); word++)
        skip -= __builtin_popcount(mask[word]);
    uint32_t bits = mask[word];
    while (skip--)
        bits &= bits - 1;
    return 32 * word + __builtin_ctz(bits);
}

static void audit(driver *d) {
    const uint32_t *mask = constraint_mask(d->rules);
    for (int32_t token = 0; mask && token < d->rows; token++)
        require(is_allowed(mask, token) ? token < tok_count(d->tok) : !constraint_accept(d->rules, token),
                "a mask is wrong about a token");
}

static void put_sample(driver *d, int64_t limit, const token_list *preferred, json_writer *out) {
    buffer text = {0};
    int32_t token = -1;
    int said = d->phrase.count;
    constraint_restart(d->rules);
    for (int64_t i = 0; i < limit && token != d->end; i++) {
        if (i < 4 * AUDIT_EVERY && rand_r(&d->seed) % AUDIT_EVERY == 0)
            audit(d);
        const uint32_t *mask = constraint_mask(d->rules);
        token = draw(d, mask);
        if (said == d->phrase.count && rand_r(&d->seed) % PHRASE_EVERY == 0)
            said = 0;
        if (said < d->phrase.count && is_allowed(mask, d->phrase.ids[said]))
            token = d->phrase.ids[said++];
        else
            said = d->phrase.count;
        for (int j = preferred->count - 1; j >= 0; j--)
            token = is_allowed(mask, preferred->ids[j]) ? preferred->ids[j] : token;
        if (!feed(d, token)) {
            require(!constraint_check(d->rules, NULL), "an allowed token was refused");
            token = -1;
            break;
        }
        tok_decode(d->tok, &token, token != d->end, &text);
    }
    if (token == d->end) {
        require(utf8_valid_prefix(text.data, text.length) == text.length, "an output is not UTF-8");
        json_put_text(out, NULL, text.data, text.length);
    } else {
        json_put_null(out, NULL);
    }
    buffer_free(&text);
}

static int64_t number_of(const json *job, const char *key, int64_t fallback) {
    json_to_int64(json_get(job, key), &fallback);
    return fallback;
}

static constraint *open_rules(const vocabulary *tokens, const json *job, qw_error *error) {
    static const char *const answers[] = {"text", "object", "schema", "calls"};
    constraint_tool *tools = allocate((size_t)json_count(json_get(job, "tools")), sizeof *tools);
    constraint_spec spec = {.schema = json_get(job, "schema"),
                            .strict = json_is_true(json_get(job, "strict")),
                            .tools = tools,
                            .parallel_calls = json_is_true(json_get(job, "parallel"))};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (json_is_string(json_get(job, "answer"), answers[i]))
            spec.answer = (constraint_answer)i;
    JSON_FOR_EACH (tool, json_get(job, "tools"))
        tools[spec.tool_count++] =
            (constraint_tool){tool->key, tool->type == JSON_NULL ? NULL : tool, spec.strict};
    constraint *rules = constraint_open(tokens, &spec, error);
    free(tools);
    return rules;
}

static void put_results(driver *d, const json *job, json_writer *out) {
    json_begin_array(out, "allowed");
    JSON_FOR_EACH (document, json_get(job, "documents"))
        json_put_bool(out, NULL, feed_document(d, document));
    json_end_array(out);
    token_list preferred = {0};
    JSON_FOR_EACH (text, json_get(job, "prefer"))
        tok_encode_with_controls(d->tok, text->text, text->length, &preferred);
    const json *phrase = json_get(job, "phrase");
    if (phrase)
        tok_encode(d->tok, phrase->text, phrase->length, &d->phrase);
    d->seed = (unsigned)number_of(job, "seed", 1);
    json_begin_array(out, "outputs");
    for (int64_t i = 0; i < number_of(job, "samples", 0); i++)
        put_sample(d, number_of(job, "limit", 20000), &preferred, out);
    json_end_array(out);
    token_list_free(&preferred);
    token_list_free(&d->phrase);
}

int main(int argc, char **argv) {
    qw_error error;
    require(argc == 2, "usage: driver MODEL_FOLDER");
    driver d = {.tok = tok_open(argv[1], &error)};
    require(d.tok, error.message);
    d.rows = tok_count(d.tok) + ROWS_WITHOUT_TOKEN;
    d.end = tok_control(d.tok, "<|im_end|>");
    vocabulary *tokens = vocabulary_open(d.tok, d.rows, &d.end, 1);
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&line, &capacity, stdin)) > 0;) {
        json *job = json_parse(line, (size_t)length, NULL, &error);
        require(job, error.message);
        buffer reply = {0};
        json_writer out = {.out = &reply};
        json_begin_object(&out, NULL);
        d.rules = open_rules(tokens, job, &error);
        if (d.rules)
            put_results(&d, job, &out);
        if (d.rules && !constraint_check(d.rules, &error))
            json_put_string(&out, "overrun", error.message);
        if (!d.rules)
            json_put_string(&out, "error", error.message);
        json_end_object(&out);
        puts(reply.data);
        fflush(stdout);
        buffer_free(&reply);
        constraint_close(d.rules);
        json_free(job);
    }
    free(line);
    vocabulary_close(tokens);
    tok_close(d.tok);
    return 0;
}
