#include "chat/grammar/uri.h"

#include <ctype.h>
#include <stdlib.h>

// Offsets in "scheme://authority/path?query". A part that is absent ends where the one before does.
typedef struct {
    size_t scheme_end, authority_end, path_end;
} uri_parts;

static uri_parts split(const char *uri) {
    size_t word = strcspn(uri, ":/?"), scheme = word && uri[word] == ':' ? word + 1 : 0;
    size_t authority =
        strncmp(uri + scheme, "//", 2) == 0 ? scheme + 2 + strcspn(uri + scheme + 2, "/?") : scheme;
    return (uri_parts){scheme, authority, authority + strcspn(uri + authority, "?")};
}

// Appends the URI without the segments "." and "..".
static void append_normalised(const char *uri, buffer *out) {
    uri_parts parts = split(uri);
    size_t at = parts.authority_end + (uri[parts.authority_end] == '/');
    buffer_append(out, uri, at);
    size_t path_start = out->length;
    while (at < parts.path_end) {
        span segment = {uri + at, strcspn(uri + at, "/?")};
        size_t length = segment.length + (uri[at + segment.length] == '/');
        if (span_is(segment, "..") && out->length > path_start) {
            const char *slash = memrchr(out->data + path_start, '/', out->length - path_start - 1);
            out->length = slash ? (size_t)(slash + 1 - out->data) : path_start;
        } else if (!span_is(segment, ".") && !span_is(segment, "..")) {
            buffer_append(out, segment.text, length);
        }
        at += length;
    }
    buffer_append_string(out, uri + at);
}

void uri_resolve(const char *base, span reference, buffer *out) {
    buffer relative = {0}, joined = {0};
    buffer_append(&relative, reference.text, reference.length);
    uri_parts of_base = split(base), own = split(relative.data);
    const char *slash = memrchr(base + of_base.authority_end, '/', of_base.path_end - of_base.authority_end);
    size_t folder_end = slash ? (size_t)(slash + 1 - base) : of_base.authority_end;
    size_t kept = own.scheme_end            ? 0
                  : own.authority_end       ? of_base.scheme_end
                  : relative.data[0] == '/' ? of_base.authority_end
                  : own.path_end            ? folder_end
                  : relative.length         ? of_base.path_end
                                            : strlen(base);
    buffer_append(&joined, base, kept);
    bool bare_authority = !slash && of_base.authority_end > of_base.scheme_end;
    if (bare_authority && !own.authority_end && own.path_end && relative.data[0] != '/')
        buffer_append_string(&joined, "/");
    buffer_append_string(&joined, relative.data);
    append_normalised(joined.data, out);
    buffer_free(&relative);
    buffer_free(&joined);
}

void uri_decode(const char *text, buffer *out) {
    buffer_append(out, "", 0);
    for (; *text; text++) {
        char byte = *text;
        if (byte == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            byte = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        buffer_append(out, &byte, 1);
    }
}
