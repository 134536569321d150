// A view of bytes that something else owns.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/buffer.h"

typedef struct {
    const char *text; // never NULL
    size_t length;
} span;

static inline span span_of(const buffer *bytes) {
    return (span){bytes->data ? bytes->data : "", bytes->length};
}

static inline bool span_equal(span a, span b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

static inline bool span_is(span a, const char *text) {
    return span_equal(a, (span){text, strlen(text)});
}

static inline bool is_ascii_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

span span_trim(span whole); // as Python's strip() and so Jinja's trim: Unicode white space too
span span_trim_start(span whole);
span span_trim_end(span whole);
