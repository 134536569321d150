// One GGUF file, mapped: its keys with their values, and its tensors. Opening checks every length, count and
// offset against the file, so that what the functions here return lies inside it. Nothing here knows the
// model.
#pragma once

#include "base/arena.h"
#include "base/mapped_file.h"
#include "model/model.h"

enum { GGUF_MAX_RANK = 4 };

// In the order of their numbers in a file.
typedef enum {
    GGUF_U8,
    GGUF_I8,
    GGUF_U16,
    GGUF_I16,
    GGUF_U32,
    GGUF_I32,
    GGUF_F32,
    GGUF_BOOL,
    GGUF_STRING,
    GGUF_ARRAY,
    GGUF_U64,
    GGUF_I64,
    GGUF_F64,
} gguf_value_type;

// A single value is held as an array of one.
typedef struct {
    const char *name;
    bool is_array;
    gguf_value_type type; // of the items
    uint64_t count;
    const uint8_t *items;
} gguf_key;

typedef struct {
    const char *bytes; // with no NUL after them
    size_t length;
} gguf_string;

typedef struct {
    const char *name;
    const char *type_name;
    bool has_known_type; // else qwarc cannot read it, and `type` and `bytes` mean nothing
    element_type type;
    uint64_t shape[GGUF_MAX_RANK]; // the fastest dimension first, and ones after the last
    uint64_t count;
    uint64_t offset, bytes; // in the file
    bool bound;             // for the caller
} gguf_tensor;

typedef struct {
    const char *path;
    mapped_file contents;
    uint64_t size; // up to the end of its last tensor
    uint64_t header_hash;
    gguf_key *keys;       // by name
    gguf_tensor *tensors; // by name
    size_t key_count, tensor_count;
    arena memory;
} gguf_file;

// Errors name the path. Unless `with_weights`, the file may end after its header, and its tensors' bytes must
// not be read. Close it whether or not this succeeds.
bool gguf_open(gguf_file *file, const char *path, bool with_weights, qw_error *error);
void gguf_close(gguf_file *file); // a zeroed one is fine

const gguf_key *gguf_find_key(const gguf_file *file, const char *name); // or NULL
gguf_tensor *gguf_find_tensor(const gguf_file *file, const char *name); // or NULL

// An item of any numeric type, or a bool. NaN if `key` is NULL, or has no such item.
double gguf_item(const gguf_key *key, uint64_t index);
// A key's single number, or NaN.
double gguf_number(const gguf_file *file, const char *name);
// A key's single string. Its bytes are NULL if it has none.
gguf_string gguf_text(const gguf_file *file, const char *name);
// Walks an array of strings: `*cursor` starts at the key's items, and this may be called `count` times.
gguf_string gguf_next_string(const uint8_t **cursor);

bool gguf_string_is(gguf_string string, const char *text);

// A file's string as part of a one-line message: cut short, in printable ASCII, or "missing".
typedef struct {
    char text[64];
} gguf_quotation;
gguf_quotation gguf_quote(gguf_string string);
