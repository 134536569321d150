#include "chat/argument.h"

#include <inttypes.h>

#include "chat/grammar/parameter_types.h"

// A value this short is held whole, so that it can still become a string if it turns out not to be JSON.
enum { HELD_BYTES = 256 };

bool argument_is_declared(const json *parameters, span key) {
    schema_references references = {.root = parameters};
    bool declared = parameter_is_declared(&references, key);
    references_free(&references);
    return declared;
}

bool argument_may_be_text(const argument *value) {
    return value->types & ALLOWS_STRING;
}

static void put_key(const argument *value, buffer *out) {
    json_put_key(&(json_writer){.out = out}, value->key.text, value->key.length);
}

static void put_string_byte(char byte, buffer *out) {
    if (byte & 0x80)
        buffer_append(out, &byte, 1); // of a character that the parser has checked
    else
        json_escape(out, &byte, 1);
}

static void release_held(argument *value, bool as_string, buffer *out) {
    value->mode = as_string ? ARGUMENT_STRING : ARGUMENT_CONTAINER;
    if (as_string)
        buffer_append_string(out, "\"");
    for (size_t i = 0; i < value->held.length; i++)
        argument_feed(value, value->held.data[i], out);
}

void argument_begin(argument *value, const json *parameters, span key, buffer *out) {
    if (value->references.root != parameters) {
        references_free(&value->references);
        value->references.root = parameters;
    }
    value->key = key;
    value->types = parameter_types(&value->references, key);
    value->mode = ARGUMENT_HELD;
    value->literal = (literal_reader){0};
    buffer_clear(&value->held);
    put_key(value, out);
    if (value->types == ALLOWS_STRING)
        release_held(value, true, out);
}

static bool holds_container(const argument *value) {
    const char *first = value->held.data + strspn(value->held.data, " \t\r\n");
    return (*first == '[' && value->types & ALLOWS_ARRAY) || (*first == '{' && value->types & ALLOWS_OBJECT);
}

// Returns false if `text` cannot begin a value.
static bool rewrite(span text, literal_reader *reader, buffer *out) {
    for (size_t i = 0; i < text.length; i++)
        literal_feed(reader, text.text[i], out);
    return !reader->broken;
}

static bool begins_well(span text) {
    buffer rewritten = {0};
    bool well = rewrite(text, &(literal_reader){0}, &rewritten);
    buffer_free(&rewritten);
    return well;
}

void argument_feed(argument *value, char byte, buffer *out) {
    if (value->mode == ARGUMENT_STRING) {
        put_string_byte(byte, out);
    } else if (value->mode == ARGUMENT_CONTAINER) {
        literal_feed(&value->literal, byte, out);
    } else {
        buffer_append(&value->held, &byte, 1);
        if (value->held.length != HELD_BYTES)
            return;
        // What may yet be either a container or text stays held.
        bool text_allowed = value->types & ALLOWS_STRING;
        if (holds_container(value) != text_allowed)
            release_held(value, text_allowed || !begins_well(span_of(&value->held)), out);
    }
}

// Where text is allowed, only exact JSON is taken for anything else.
static json *parse_value(span text, unsigned types) {
    if (types & ALLOWS_STRING) {
        const char *word = literal_python_word(text.text, text.length);
        return json_parse(word ? word : text.text, word ? strlen(word) : text.length, NULL, NULL);
    }
    buffer rewritten = {0};
    literal_reader reader = {0};
    text = span_trim(text);
    rewrite(text.length ? text : (span){"null", strlen("null")}, &reader, &rewritten);
    json *parsed =
        literal_end(&reader, &rewritten) ? json_parse(rewritten.data, rewritten.length, NULL, NULL) : NULL;
    buffer_free(&rewritten);
    return parsed;
}

// Writes `text` as a value of one of the types other than string, if it is one.
static bool put_typed(span text, unsigned types, buffer *out) {
    json *parsed = parse_value(text, types);
    if (json_is(parsed, JSON_STRING) && !(types & ALLOWS_STRING)) { // such as "1000" for an integer
        json *inside = parse_value((span){parsed->text, parsed->length}, types);
        json_free(parsed);
        parsed = inside;
    }
    bool typed = parsed && parameter_type_of(parsed) & types & ~(unsigned)ALLOWS_STRING;
    int64_t whole;
    if (typed && json_to_int64(parsed, &whole))
        buffer_printf(out, "%" PRId64, whole); // Codex refuses 1000.0, even where it declares a "number"
    else if (typed)
        json_write(out, parsed, JSON_COMPACT);
    json_free(parsed);
    return typed;
}

// The start of the array or object has been sent. So it is closed, and the key comes again with the text:
// JSON readers take the last value of a key, or refuse the object.
static void replace_broken(argument *value, span text, buffer *out) {
    literal_close(&value->literal, out);
    buffer_append_string(out, ",");
    put_key(value, out);
    json_put_text(&(json_writer){.out = out}, NULL, text.text, text.length);
}

void argument_end(argument *value, span text, buffer *out) {
    if (value->mode == ARGUMENT_HELD && !put_typed(text, value->types, out))
        release_held(value, true, out);
    if (value->mode == ARGUMENT_STRING)
        buffer_append_string(out, "\"");
    else if (value->mode == ARGUMENT_CONTAINER && !literal_end(&value->literal, out))
        replace_broken(value, text, out);
}

void argument_cut(argument *value, buffer *out) {
    if (value->mode == ARGUMENT_HELD && value->held.length)
        release_held(value, value->types & ALLOWS_STRING && !holds_container(value), out);
}

void argument_free(argument *value) {
    buffer_free(&value->held);
    references_free(&value->references);
}
