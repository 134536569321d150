// utf8proc decomposes and composes. The marks are ordered here, because its own sort is quadratic.
#include "tok/nfc.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/utf8.h"

enum {
    LONGEST_DECOMPOSITION = 4,
    HANGUL_NO_TRAIL = 0x11A7,
};

static const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;

typedef struct {
    int32_t *codes;
    size_t count, capacity;
} code_list;

static int combining_class(int32_t code) {
    return utf8proc_get_property(code)->combining_class;
}

// A stable counting sort by combining class.
static void sort_marks(int32_t *marks, size_t count) {
    size_t starts[257] = {0};
    int32_t *sorted = allocate(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        starts[combining_class(marks[i]) + 1]++;
    for (size_t i = 1; i < COUNT_OF(starts); i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; i < count; i++)
        sorted[starts[combining_class(marks[i])]++] = marks[i];
    memcpy(marks, sorted, count * sizeof *marks);
    free(sorted);
}

static void flush(code_list *pending, buffer *out) {
    if (pending->count == 0)
        return;
    int32_t *codes = pending->codes;
    for (size_t first = 0, end = 0; first < pending->count; first = ++end) {
        while (end < pending->count && combining_class(codes[end]))
            end++;
        if (end - first > 1)
            sort_marks(codes + first, end - first);
    }
    utf8proc_ssize_t count = utf8proc_normalize_utf32(codes, (utf8proc_ssize_t)pending->count, options);
    for (utf8proc_ssize_t i = 0; i < count; i++)
        utf8_append(out, codes[i]);
    pending->count = 0;
}

static void decompose(code_list *pending, int32_t code) {
    if (pending->count + LONGEST_DECOMPOSITION > pending->capacity) {
        pending->capacity = 2 * pending->capacity + 64;
        pending->codes = reallocate(pending->codes, pending->capacity, sizeof(int32_t));
    }
    pending->count += (size_t)utf8proc_decompose_char(code, pending->codes + pending->count,
                                                      LONGEST_DECOMPOSITION, options, NULL);
}

// Latin, Cyrillic, kana, Han, Hangul and full-width forms: already composed, and joining nothing before them.
static bool is_settled(int32_t code) {
    return (code >= 0 && code < 0x300) || (code >= 0x400 && code <= 0x482) ||
           (code >= 0x3041 && code <= 0x3096) || (code >= 0x30A0 && code <= 0xA4CF) ||
           (code >= 0xAC00 && code <= 0xD7A3) || (code >= 0xFF00 && code <= 0xFFEF);
}

static int32_t next_character(const char *text, size_t length, size_t *at) {
    int32_t code = (uint8_t)text[*at];
    *at += code < 0x80 ? 1 : (size_t)utf8_decode(text + *at, length - *at, &code);
    return code;
}

void nfc_append(buffer *out, const char *text, size_t length) {
    code_list pending = {0};
    for (size_t at = 0; at < length;) {
        // A run of settled characters is copied, but for its last, which may yet take a mark.
        size_t last = at, end = at, next = at;
        while (end < length && is_settled(next_character(text, length, &next))) {
            last = end;
            end = next;
        }
        size_t start = at;
        at = last;
        int32_t code = next_character(text, length, &at);
        // utf8proc would swallow HANGUL_NO_TRAIL into the syllable before it.
        if (end > start || code == HANGUL_NO_TRAIL)
            flush(&pending, out);
        buffer_append(out, text + start, last - start);
        decompose(&pending, code < 0 ? UTF8_REPLACEMENT : code);
    }
    flush(&pending, out);
    free(pending.codes);
}
