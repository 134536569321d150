#include "server/api/data_url.h"

#include <ctype.h>
#include <openssl/evp.h>
#include <stdlib.h>
#include <strings.h>

static const char SCHEME[] = "data:";

// Where a data URL's contents begin, or 0 for other text.
static size_t contents_offset(span text) {
    if (text.length < strlen(SCHEME) || strncasecmp(text.text, SCHEME, strlen(SCHEME)) != 0)
        return 0;
    const char *comma = memchr(text.text, ',', text.length);
    return comma ? (size_t)(comma + 1 - text.text) : 0;
}

span data_url_type(span text) {
    size_t offset = contents_offset(text);
    return offset ? (span){text.text + strlen(SCHEME), offset - 1 - strlen(SCHEME)} : (span){"", 0};
}

bool data_url_is_link(span text) {
    return !contents_offset(text) &&
           (memchr(text.text, '.', text.length) || memmem(text.text, text.length, "://", 3));
}

static bool says_base64(span type) {
    static const char word[] = "base64";
    for (size_t at = 0; at + strlen(word) <= type.length; at++)
        if (strncasecmp(type.text + at, word, strlen(word)) == 0)
            return true;
    return false;
}

// Takes the alphabet of URLs too, skips white space, and does without the padding.
static bool decode_base64(span text, buffer *out) {
    enum { PIECE = 4096 }; // digits
    unsigned char digits[PIECE], bytes[PIECE / 4 * 3];
    for (size_t at = 0; at < text.length;) {
        int count = 0, padding = 0;
        for (; at < text.length && count < PIECE; at++) {
            char digit = text.text[at];
            digits[count] = digit == '-' ? '+' : digit == '_' ? '/' : (unsigned char)digit;
            count += digit != '=' && !is_ascii_space(digit);
        }
        for (; count % 4; padding++)
            digits[count++] = '=';
        if (padding == 3 || EVP_DecodeBlock(bytes, digits, count) != count / 4 * 3)
            return false;
        buffer_append(out, bytes, (size_t)(count / 4 * 3 - padding));
    }
    return true;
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

bool data_url_decode(span text, buffer *out) {
    size_t offset = contents_offset(text);
    span contents = {text.text + offset, text.length - offset};
    if (offset && !says_base64(data_url_type(text))) {
        decode_percent_escapes(contents, out);
        return true;
    }
    if (!offset || !memchr(contents.text, '%', contents.length))
        return decode_base64(contents, out);
    buffer digits = {0};
    decode_percent_escapes(contents, &digits);
    bool good = decode_base64(span_of(&digits), out);
    buffer_free(&digits);
    return good;
}
