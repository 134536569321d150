// Attachments that hold text are shown with their titles. Any other becomes a note.
#include <ctype.h>
#include <openssl/evp.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text_file.h"
#include "server/api/content.h"

static const char FILE_KIND[] = "A file";

static const char *kind_of(const json *part) {
    static const struct {
        const char *kind, *types[6];
    } kinds[] = {
        {"An image", {"image", "image_url", "input_image", "output_image", "computer_screenshot"}},
        {"Audio", {"audio", "audio_url", "input_audio", "output_audio"}},
        {"A video", {"video", "video_url", "input_video"}},
        {FILE_KIND, {"file", "input_file", "document", "search_result"}},
    };
    const json *type = json_get(part, "type");
    for (size_t k = 0; k < COUNT_OF(kinds); k++)
        for (const char *const *name = kinds[k].types; *name; name++)
            if (type ? json_is_string(type, *name) : json_count(part) == 1 && json_get(part, *name))
                return kinds[k].kind;
    return NULL;
}

bool is_attachment(const json *part) {
    return kind_of(part) != NULL;
}

bool has_attached_data(const json *part) {
    static const char *const keys[] = {"source",    "data",      "base64",     "file_id",
                                       "file_data", "file_url",  "image_url",  "image",
                                       "audio_url", "video_url", "input_audio"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_get(part, keys[i]))
            return true;
    return json_is(json_get(part, "file"), JSON_OBJECT) || json_count(part) == 1;
}

void note_attachment(reader *r, const char *kind, buffer *out) {
    begin_line(out);
    buffer_printf(out, "[%s was attached here, but the model cannot see it: it reads only text.]\n", kind);
    r->media_parts++;
}

static void put_label(buffer *out, const char *label, const json *value) {
    if (!string_span(value).length)
        return;
    begin_line(out);
    buffer_printf(out, "[%s: ", label);
    append_string(out, value);
    buffer_append_string(out, "]\n");
}

// Takes the alphabet of URLs too, and does without the padding.
static bool decode_base64(span text, buffer *out) {
    unsigned char *digits = allocate(text.length + 3, 1), *bytes = allocate(text.length + 3, 1);
    int count = 0, padding = 0;
    for (size_t i = 0; i < text.length; i++) {
        unsigned char digit = (unsigned char)text.text[i];
        if (digit != '=' && !isspace(digit))
            digits[count++] = digit == '-' ? '+' : digit == '_' ? '/' : digit;
    }
    for (; count % 4; padding++)
        digits[count++] = '=';
    int size = padding < 3 ? EVP_DecodeBlock(bytes, digits, count) : -1;
    if (size >= 0)
        buffer_append(out, bytes, (size_t)(size - padding));
    free(digits);
    free(bytes);
    return size >= 0;
}

static void decode_percent_escapes(span text, buffer *out) {
    for (const char *at = text.text, *end = at + text.length; at < end; at++) {
        char byte = *at;
        if (byte == '%' && end - at > 2 && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
            at += 2;
        }
        buffer_append(out, &byte, 1);
    }
}

static bool starts_with(span text, const char *start) {
    return strncmp(text.text, start, strlen(start)) == 0;
}

// `data` is base64, bare or in a data URL. Clients call source code anything from text/plain to
// application/octet-stream, so a file counts as text unless its type or its bytes say otherwise.
static bool read_text_file(span data, span media_type, buffer *out) {
    const char *comma = starts_with(data, "data:") ? memchr(data.text, ',', data.length) : NULL;
    if (comma) {
        media_type = (span){data.text + strlen("data:"), (size_t)(comma - data.text) - strlen("data:")};
        data = (span){comma + 1, data.length - (size_t)(comma + 1 - data.text)};
    }
    if (!data.length || starts_with(media_type, "application/pdf") || starts_with(media_type, "image/"))
        return false;
    buffer file = {0};
    bool ok = true;
    if (comma && !memmem(media_type.text, media_type.length, ";base64", strlen(";base64")))
        decode_percent_escapes(data, &file);
    else
        ok = decode_base64(data, &file);
    ok = ok && text_decode(&file, NULL) && !starts_with(span_of(&file), "%PDF-");
    if (ok)
        buffer_append(out, file.data, file.length);
    buffer_free(&file);
    return ok;
}

static void read_lines(reader *r, const json *content, buffer *out) {
    append_string(out, content);
    JSON_FOR_EACH (part, content) {
        begin_line(out);
        read_content_part(r, part, out);
    }
}

static const json *first_of(const json *object, const char *key, const char *other_key) {
    return json_get(object, key) ? json_get(object, key) : json_get(object, other_key);
}

void read_attachment(reader *r, const json *part, buffer *out) {
    if (kind_of(part) != FILE_KIND) {
        note_attachment(r, kind_of(part), out);
        return;
    }
    // Chat has the contents under "file", Anthropic under "source", and Responses in the part itself.
    const json *inner = first_of(part, "file", "source"), *file = json_is(inner, JSON_OBJECT) ? inner : part;
    const json *encoded =
        json_get(file, "base64") ? json_get(file, "base64") : first_of(file, "file_data", "data");
    begin_line(out);
    put_label(out, "File", json_get(file, "filename"));
    put_label(out, "Title", json_get(part, "title"));
    put_label(out, "Source", json_is(inner, JSON_STRING) ? inner : first_of(file, "url", "file_url"));
    put_label(out, "Context", json_get(part, "context"));
    if (json_is_string(json_get(file, "type"), "text"))
        append_string(out, json_get(file, "data"));
    else if (first_of(file, "content", "text"))
        read_lines(r, first_of(file, "content", "text"), out);
    else if (!read_text_file(string_span(encoded), string_span(first_of(file, "media_type", "mime_type")),
                             out))
        note_attachment(r, FILE_KIND, out);
    begin_line(out);
}
