// JSON in and out. Strings carry their length, numbers keep their source digits, and all text is valid UTF-8.
// A parsed document never changes, so any thread may read it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef enum { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT } json_type;

typedef struct json json;
struct json {
    json_type type;
    bool boolean;
    int count;         // of an array's items or an object's members
    const json *items; // [count], in source order
    const char *text;  // a string's bytes or a number's digits; NUL follows, and a string may hold more
    size_t length;
    const char *key; // of a member of an object, else NULL
    size_t key_length;
};

enum { JSON_MAX_BYTES = 64 << 20, JSON_MAX_DEPTH = 64, JSON_MAX_NODES = 1 << 20 };

// Zero means the default above.
typedef struct {
    size_t bytes;
    int depth, nodes;
} json_limits;

// The grammar is RFC 8259's, with nothing after the value. A leading byte order mark is skipped, lone
// surrogates and invalid UTF-8 become U+FFFD, and of members with one key the last value stays, in the first
// one's place. `text` needs no terminator and is not kept. `limits` may be NULL. Fails with QW_ERROR_INPUT.
json *json_parse(const char *text, size_t length, const json_limits *limits, qw_error *error);
void json_free(json *root);

// All of these accept NULL and values of other types, so calls can be chained.
const json *json_get(const json *object, const char *key);                       // NULL if absent or null
const json *json_member(const json *object, const char *key, size_t key_length); // NULL only if absent
const json *json_at(const json *array, int index);
bool json_is_true(const json *value);
bool json_is_string(const json *value, const char *text); // the whole string, NULs and all
bool json_key_is(const json *member, const char *key);
const char *json_string(const json *value); // NULL unless a string; use ->length where NULs matter

static inline bool json_is(const json *value, json_type type) {
    return value && value->type == type;
}

static inline int json_count(const json *value) {
    return value ? value->count : 0;
}

const char *json_type_name(json_type type); // as JSON Schema has them: "string", "array"...

// These return false and leave `out` alone if the value is no number or does not fit.
bool json_to_double(const json *value, double *out);   // finite
bool json_to_int64(const json *value, int64_t *out);   // whole, also when written 1.0 or 1e3; exact
bool json_to_uint64(const json *value, uint64_t *out); // likewise
bool json_is_whole(const json *value);                 // of any size

bool json_equal(const json *a, const json *b); // members in any order; 1.0 equals 1

#define JSON_FOR_EACH(item, container)                                                                       \
    for (const json *item##_parent = (container),                                                            \
                    *item = json_count(item##_parent) ? item##_parent->items : NULL;                         \
         item; item = item + 1 < item##_parent->items + item##_parent->count ? item + 1 : NULL)

typedef enum {
    JSON_COMPACT, // {"a":[1,2]}
    JSON_PYTHON,  // {"a": [1, 2]}, as json.dumps(ensure_ascii=False) spaces and escapes
} json_style;

// Start one as `json_writer writer = {.out = &text}`. It adds the commas. `key` is NULL outside an object.
typedef struct {
    buffer *out;
    json_style style;
    bool after_value;
} json_writer;

void json_begin_object(json_writer *writer, const char *key);
void json_end_object(json_writer *writer);
void json_begin_array(json_writer *writer, const char *key);
void json_end_array(json_writer *writer);
void json_put_key(json_writer *writer, const char *key, size_t length); // then pass NULL as the value's key
void json_put_null(json_writer *writer, const char *key);
void json_put_bool(json_writer *writer, const char *key, bool value);
void json_put_int(json_writer *writer, const char *key, int64_t value);
void json_put_double(json_writer *writer, const char *key,
                     double value); // reads back equal; null if not finite
void json_put_float(json_writer *writer, const char *key, float value);       // likewise, in fewer digits
void json_put_string(json_writer *writer, const char *key, const char *text); // null for NULL
void json_put_text(json_writer *writer, const char *key, const char *text, size_t length);
void json_put_value(json_writer *writer, const char *key, const json *value);                // null for NULL
void json_put_raw(json_writer *writer, const char *key, const char *written, size_t length); // already JSON

void json_write(buffer *out, const json *value, json_style style);
// A string's inside, without quotes. U+FFFD replaces bad bytes.
void json_escape(buffer *out, const char *text, size_t length);
