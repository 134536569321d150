// Text to a tree. Finished values wait on a stack until their container closes and moves them to the arena.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/utf8.h"

typedef struct {
    json root; // first, so that json_free can find the arena
    arena memory;
} document;

typedef struct {
    const char *start, *at, *end;
    json_limits limits;
    int nodes;
    arena memory;
    json *stack;
    int stack_count, stack_capacity;
    buffer scratch;
    qw_error *error;
} parser;

static int peek(const parser *p) {
    return p->at < p->end ? (uint8_t)*p->at : EOF;
}

static bool accept(parser *p, int byte) {
    if (peek(p) != byte)
        return false;
    p->at++;
    return true;
}

static bool expected(const parser *p, const char *what) {
    size_t line = 1, column = 1;
    for (const char *c = p->start; c < p->at; c++) {
        line += *c == '\n';
        column = *c == '\n' ? 1 : column + 1;
    }
    return fail(p->error, QW_ERROR_INPUT, "invalid JSON at line %zu, column %zu: %s %s", line, column,
                p->at == p->end ? "the text ends before" : "expected", what);
}

static void skip_space(parser *p) {
    while (peek(p) == ' ' || peek(p) == '\n' || peek(p) == '\t' || peek(p) == '\r')
        p->at++;
}

static bool accept_digits(parser *p) {
    const char *first = p->at;
    while (peek(p) >= '0' && peek(p) <= '9')
        p->at++;
    return p->at > first;
}

static bool accept_word(parser *p, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(p->end - p->at) < length || memcmp(p->at, word, length) != 0)
        return false;
    p->at += length;
    return true;
}

static bool parse_number(parser *p, json *value) {
    const char *first = p->at;
    accept(p, '-');
    if (!accept(p, '0') && !accept_digits(p))
        return expected(p, p->at == first ? "a value" : "a digit");
    if (accept(p, '.') && !accept_digits(p))
        return expected(p, "a digit");
    if (accept(p, 'e') || accept(p, 'E')) {
        if (!accept(p, '+'))
            accept(p, '-');
        if (!accept_digits(p))
            return expected(p, "a digit");
    }
    value->type = JSON_NUMBER;
    value->length = (size_t)(p->at - first);
    value->text = arena_copy_text(&p->memory, first, value->length);
    return true;
}

// The code unit of a `uXXXX`, or -1.
static int32_t accept_code_unit(parser *p) {
    if (p->end - p->at < 5 || *p->at != 'u')
        return -1;
    char digits[5] = {p->at[1], p->at[2], p->at[3], p->at[4], '\0'};
    if (strspn(digits, "0123456789abcdefABCDEF") != 4)
        return -1;
    p->at += 5;
    return (int32_t)strtol(digits, NULL, 16);
}

static bool parse_escape(parser *p) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = peek(p) > 0 ? strchr(letters, peek(p)) : NULL;
    if (letter) {
        p->at++;
        buffer_append(&p->scratch, &meanings[letter - letters], 1);
        return true;
    }
    int32_t code = accept_code_unit(p);
    if (code < 0)
        return expected(p, "an escape such as \\n or \\u00e9");
    if (code >= 0xD800 && code <= 0xDBFF) {
        const char *after_high = p->at;
        int32_t low = accept(p, '\\') ? accept_code_unit(p) : -1;
        if (low >= 0xDC00 && low <= 0xDFFF)
            code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
        else
            p->at = after_high;
    }
    utf8_append(&p->scratch, code);
    return true;
}

static bool parse_string(parser *p, const char **text, size_t *length) {
    buffer_clear(&p->scratch);
    for (;;) {
        const char *run = p->at;
        while (peek(p) >= ' ' && peek(p) != '"' && peek(p) != '\\')
            p->at++;
        utf8_append_valid(&p->scratch, run, (size_t)(p->at - run));
        if (accept(p, '"'))
            break;
        if (!accept(p, '\\'))
            return expected(p, "a closing quote (line breaks and tabs in a string must be escaped)");
        if (!parse_escape(p))
            return false;
    }
    *length = p->scratch.length;
    *text = arena_copy_text(&p->memory, p->scratch.data, *length);
    return true;
}

static int compare_keys(const json *a, const json *b) {
    if (a->key_length != b->key_length)
        return a->key_length < b->key_length ? -1 : 1;
    return memcmp(a->key, b->key, a->key_length);
}

static int by_key_then_place(const void *left, const void *right) {
    const json *a = *(const json *const *)left, *b = *(const json *const *)right;
    int order = compare_keys(a, b);
    return order ? order : (a > b) - (a < b);
}

// Returns how many members are left. Sorting keeps a huge object from costing quadratic time.
static int settle_duplicates(json *members, int count) {
    json **sorted = allocate((size_t)count, sizeof(json *));
    for (int i = 0; i < count; i++)
        sorted[i] = &members[i];
    qsort(sorted, (size_t)count, sizeof(json *), by_key_then_place);
    for (int first = 0, i = 1; i < count; i++) {
        if (compare_keys(sorted[first], sorted[i]) != 0) {
            first = i;
            continue;
        }
        *sorted[first] = *sorted[i];
        sorted[i]->key = NULL;
    }
    free(sorted);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (members[i].key)
            members[kept++] = members[i];
    return kept;
}

static bool parse_value(parser *p, json *value, int depth);

static bool parse_item(parser *p, bool has_key, int depth) {
    json item = {0};
    if (has_key) {
        skip_space(p);
        if (!accept(p, '"'))
            return expected(p, "a key in double quotes");
        if (!parse_string(p, &item.key, &item.key_length))
            return false;
        skip_space(p);
        if (!accept(p, ':'))
            return expected(p, "':'");
    }
    if (!parse_value(p, &item, depth))
        return false;
    if (p->stack_count == p->stack_capacity) {
        p->stack_capacity = 2 * p->stack_capacity + 64;
        p->stack = reallocate(p->stack, (size_t)p->stack_capacity, sizeof(json));
    }
    p->stack[p->stack_count++] = item;
    return true;
}

static bool parse_container(parser *p, json *value, json_type type, int depth) {
    if (depth > p->limits.depth)
        return fail(p->error, QW_ERROR_INPUT, "the JSON is nested deeper than %d levels", p->limits.depth);
    bool is_object = type == JSON_OBJECT;
    int first = p->stack_count, closer = is_object ? '}' : ']';
    value->type = type;
    skip_space(p);
    if (accept(p, closer))
        return true;
    do {
        if (!parse_item(p, is_object, depth))
            return false;
    } while (accept(p, ','));
    if (!accept(p, closer))
        return expected(p, is_object ? "',' or '}'" : "',' or ']'");
    value->count = p->stack_count - first;
    if (is_object && value->count > 1)
        value->count = settle_duplicates(p->stack + first, value->count);
    value->items = arena_copy(&p->memory, p->stack + first, (size_t)value->count, sizeof(json));
    p->stack_count = first;
    return true;
}

static bool parse_value(parser *p, json *value, int depth) {
    if (++p->nodes > p->limits.nodes)
        return fail(p->error, QW_ERROR_INPUT, "the JSON holds more than %d values", p->limits.nodes);
    bool ok = true;
    skip_space(p);
    if (accept(p, '"')) {
        value->type = JSON_STRING;
        ok = parse_string(p, &value->text, &value->length);
    } else if (accept(p, '{')) {
        ok = parse_container(p, value, JSON_OBJECT, depth + 1);
    } else if (accept(p, '[')) {
        ok = parse_container(p, value, JSON_ARRAY, depth + 1);
    } else if (accept_word(p, "true")) {
        value->type = JSON_BOOLEAN;
        value->boolean = true;
    } else if (accept_word(p, "false")) {
        value->type = JSON_BOOLEAN;
    } else if (!accept_word(p, "null")) {
        ok = parse_number(p, value);
    }
    skip_space(p);
    return ok;
}

static json_limits with_defaults(const json_limits *limits) {
    return (json_limits){.bytes = limits && limits->bytes ? limits->bytes : JSON_MAX_BYTES,
                         .depth = limits && limits->depth ? limits->depth : JSON_MAX_DEPTH,
                         .nodes = limits && limits->nodes ? limits->nodes : JSON_MAX_NODES};
}

json *json_parse(const char *text, size_t length, const json_limits *limits, qw_error *error) {
    text = length ? text : "";
    parser p = {
        .start = text, .at = text, .end = text + length, .limits = with_defaults(limits), .error = error};
    if (length > p.limits.bytes) {
        fail(error, QW_ERROR_INPUT, "the JSON is longer than %zu bytes", p.limits.bytes);
        return NULL;
    }
    accept_word(&p, "\xEF\xBB\xBF");
    json root = {0};
    bool ok = parse_value(&p, &root, 0) && (p.at == p.end || expected(&p, "nothing after the value"));
    free(p.stack);
    buffer_free(&p.scratch);
    if (!ok) {
        arena_free(&p.memory);
        return NULL;
    }
    document *parsed = allocate(1, sizeof *parsed);
    *parsed = (document){root, p.memory};
    return &parsed->root;
}

void json_free(json *root) {
    if (root)
        arena_free(&((document *)root)->memory);
    free(root);
}
