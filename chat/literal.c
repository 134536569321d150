#include "chat/literal.h"

#include <ctype.h>

#include "base/json.h"
#include "chat/span.h"

enum { UNICODE_ESCAPE_BYTES = 6 }; // as in \u00e9

const char *literal_python_word(const char *word, size_t length) {
    span text = {word, length};
    return span_is(text, "True")    ? "true"
           : span_is(text, "False") ? "false"
           : span_is(text, "None")  ? "null"
                                    : NULL;
}

static bool is_in(const literal_reader *reader, char closer) {
    return reader->depth && reader->closers[reader->depth - 1] == closer;
}

// Writes a token if it is `allowed`.
static bool put(literal_reader *reader, bool allowed, const char *token, size_t length, buffer *out) {
    reader->broken |= !allowed;
    if (reader->broken)
        return false;
    buffer_append(out, ",", reader->comma_held);
    buffer_append(out, token, length);
    reader->comma_held = false;
    return true;
}

static void end_value(literal_reader *reader) {
    reader->awaits = reader->depth ? LITERAL_COMMA : LITERAL_NOTHING;
}

static void end_word(literal_reader *reader, buffer *out) {
    if (!reader->word_length)
        return;
    const char *spelling = literal_python_word(reader->word, reader->word_length);
    span word = spelling ? (span){spelling, strlen(spelling)} : (span){reader->word, reader->word_length};
    json *parsed = json_parse(word.text, word.length, NULL, NULL);
    if (put(reader, parsed && reader->awaits == LITERAL_VALUE, word.text, word.length, out))
        end_value(reader);
    json_free(parsed);
    reader->word_length = 0;
}

static void end_string(literal_reader *reader, buffer *out) {
    buffer_append_string(out, "\"");
    reader->quote = 0;
    if (reader->awaits == LITERAL_KEY)
        reader->awaits = LITERAL_COLON;
    else
        end_value(reader);
}

// Returns false if the byte is no part of the escape.
static bool feed_escape(literal_reader *reader, char byte, buffer *out) {
    bool first = reader->word_length == 1;
    bool fits = first ? byte && strchr("'\"\\/bfnrtu", byte) : isxdigit((unsigned char)byte);
    if (!fits) {
        buffer_append_string(out, "\\"); // the backslash stands for itself, as in \d or C:\users
    } else {
        reader->word[reader->word_length++] = byte;
        if (reader->word[1] == 'u' && reader->word_length < UNICODE_ESCAPE_BYTES)
            return true;
    }
    if (fits && byte == '\'')
        buffer_append_string(out, "'");
    else
        buffer_append(out, reader->word, reader->word_length);
    reader->word_length = 0;
    return fits;
}

static void feed_string(literal_reader *reader, char byte, buffer *out) {
    if (reader->word_length && feed_escape(reader, byte, out))
        return;
    if (byte == '\\')
        reader->word[reader->word_length++] = byte;
    else if (byte == reader->quote)
        end_string(reader, out);
    else if (byte & 0x80)
        buffer_append(out, &byte, 1); // of a character that the parser has checked
    else
        json_escape(out, &byte, 1);
}

static void feed_punctuation(literal_reader *reader, char byte, buffer *out) {
    bool awaits_value = reader->awaits == LITERAL_VALUE;
    if (byte == '"' || byte == '\'') {
        if (put(reader, awaits_value || reader->awaits == LITERAL_KEY, "\"", 1, out))
            reader->quote = byte;
    } else if (byte == '[' || byte == '{') {
        if (!put(reader, awaits_value && reader->depth < LITERAL_DEEPEST, &byte, 1, out))
            return;
        reader->closers[reader->depth++] = byte == '[' ? ']' : '}';
        reader->awaits = byte == '[' ? LITERAL_VALUE : LITERAL_KEY;
    } else if (byte == ']' || byte == '}') {
        bool between =
            reader->awaits == LITERAL_COMMA || (byte == ']' ? awaits_value : reader->awaits == LITERAL_KEY);
        reader->comma_held = false;
        if (!put(reader, between && is_in(reader, byte), &byte, 1, out))
            return;
        reader->depth--;
        end_value(reader);
    } else if (byte == ':') {
        if (put(reader, reader->awaits == LITERAL_COLON, ":", 1, out))
            reader->awaits = LITERAL_VALUE;
    } else if (byte == ',' && reader->awaits == LITERAL_COMMA) {
        reader->comma_held = true;
        reader->awaits = is_in(reader, '}') ? LITERAL_KEY : LITERAL_VALUE;
    } else if (!is_ascii_space(byte)) {
        reader->broken = true;
    }
}

void literal_feed(literal_reader *reader, char byte, buffer *out) {
    bool in_word = isalnum((unsigned char)byte) || byte == '-' || byte == '+' || byte == '.';
    if (reader->broken)
        return;
    if (reader->quote) {
        feed_string(reader, byte, out);
    } else if (in_word && reader->word_length < sizeof reader->word) {
        reader->word[reader->word_length++] = byte;
    } else {
        end_word(reader, out);
        if (!reader->broken)
            feed_punctuation(reader, byte, out);
    }
}

bool literal_end(literal_reader *reader, buffer *out) {
    if (!reader->quote)
        end_word(reader, out);
    return !reader->broken && reader->awaits == LITERAL_NOTHING;
}

void literal_close(literal_reader *reader, buffer *out) {
    if (reader->quote)
        end_string(reader, out);
    if (reader->awaits == LITERAL_COLON)
        buffer_append_string(out, ":null");
    else if (reader->awaits == LITERAL_VALUE && is_in(reader, '}'))
        buffer_append_string(out, "null");
    while (reader->depth)
        buffer_append(out, &reader->closers[--reader->depth], 1);
}
