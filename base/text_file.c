#include "base/text_file.h"

#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/utf8.h"

size_t text_line_at(const char *text, size_t offset) {
    size_t line = 1;
    for (size_t at = 0; at < offset; at++)
        line += text[at] == '\n';
    return line;
}

size_t text_trim(const char **text, size_t length) {
    for (; length && isspace((unsigned char)**text); length--)
        ++*text;
    while (length && isspace((unsigned char)(*text)[length - 1]))
        length--;
    return length;
}

static bool begins_with(const buffer *text, const char *mark) {
    return strncmp(text->data, mark, strlen(mark)) == 0;
}

static bool convert_utf16(buffer *text) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return false;
    size_t unread = text->length, room = 2 * text->length;
    char *from = text->data, *converted = allocate(room, 1), *to = converted;
    bool valid = iconv(converter, &from, &unread, &to, &room) != (size_t)-1;
    buffer_clear(text);
    buffer_append(text, converted, (size_t)(to - converted));
    free(converted);
    iconv_close(converter);
    return valid;
}

bool text_apply_mark(buffer *text, qw_error *error) {
    buffer_append(text, "", 0);
    if (begins_with(text, "\xEF\xBB\xBF"))
        memmove(text->data, text->data + 3, (text->length -= 3) + 1);
    else if ((begins_with(text, "\xFF\xFE") || begins_with(text, "\xFE\xFF")) && !convert_utf16(text))
        return fail(error, QW_ERROR_INPUT, "line %zu is not the UTF-16 that the text begins as",
                    text_line_at(text->data, text->length));
    return true;
}

bool text_check(const buffer *text, qw_error *error) {
    size_t before_nul = strlen(text->data), valid = utf8_valid_prefix(text->data, before_nul);
    if (valid < before_nul)
        return fail(
            error, QW_ERROR_INPUT,
            "line %zu is not UTF-8: it has the byte 0x%02X, as text in Windows-1252 or Latin-1 might; "
            "save it as UTF-8",
            text_line_at(text->data, valid), (uint8_t)text->data[valid]);
    if (before_nul < text->length)
        return fail(error, QW_ERROR_INPUT,
                    "line %zu has a NUL byte, as binary files and UTF-16 do; save it as UTF-8 text",
                    text_line_at(text->data, before_nul));
    return true;
}

bool text_decode(buffer *text, qw_error *error) {
    return text_apply_mark(text, error) && text_check(text, error);
}

bool text_file_read(const char *path, buffer *text, qw_error *error) {
    qw_error cause;
    return file_read(path, text, error) &&
           (text_decode(text, &cause) || fail(error, cause.kind, "%s: %s", path, cause.message));
}
