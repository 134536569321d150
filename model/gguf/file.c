// The layout is that of ggml's docs/gguf.md: a header of keys and of tensors' records, padding, and the
// tensors' bytes. Numbers are little-endian, like every host of qwarc.
#include "model/gguf/file.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "model/gguf/types.h"

enum { MOST_RECORDS = 1 << 16, LONGEST_NAME = 255, DEFAULT_ALIGNMENT = 32, LARGEST_ALIGNMENT = 1 << 20 };
static const uint64_t MAX_NUMBER = UINT64_C(1) << 44; // so that no sum or size in bits overflows

static const size_t ITEM_BYTES[] = {
    [GGUF_U8] = 1,  [GGUF_I8] = 1,   [GGUF_U16] = 2, [GGUF_I16] = 2, [GGUF_U32] = 4, [GGUF_I32] = 4,
    [GGUF_F32] = 4, [GGUF_BOOL] = 1, [GGUF_U64] = 8, [GGUF_I64] = 8, [GGUF_F64] = 8};

typedef struct {
    gguf_file *file;
    size_t at;
    qw_error fault;
} reader;

#define REFUSE(self, ...) fail(&(self)->fault, QW_ERROR_INPUT, __VA_ARGS__)

static bool skip(reader *self, uint64_t count, size_t item_bytes) {
    size_t size = self->file->contents.size;
    if (count > (size - self->at) / item_bytes)
        return REFUSE(
            self, "cut short or damaged: its header goes on beyond its %zu bytes; download it again", size);
    self->at += count * item_bytes;
    return true;
}

static bool read_number(reader *self, size_t bytes, uint64_t *number) {
    const uint8_t *start = self->file->contents.bytes + self->at;
    *number = 0;
    if (!skip(self, 1, bytes))
        return false;
    memcpy(number, start, bytes);
    return true;
}

static bool skip_string(reader *self) {
    uint64_t length;
    return read_number(self, 8, &length) && skip(self, length, 1);
}

static void copy_printable(gguf_string string, char *out) {
    for (size_t i = 0; i < string.length; i++)
        out[i] = (char)(string.bytes[i] >= ' ' && string.bytes[i] <= '~' ? string.bytes[i] : '?');
}

// Names end up in one-line messages, so only printable ASCII stays.
static bool read_name(reader *self, const char **name) {
    const uint8_t *start = self->file->contents.bytes + self->at;
    if (!skip_string(self))
        return false;
    gguf_string stored = gguf_next_string(&start);
    if (stored.length == 0 || stored.length > LONGEST_NAME)
        return REFUSE(self, "damaged: its header has a name of %zu bytes; download it again", stored.length);
    char *copy = arena_allocate(&self->file->memory, stored.length + 1, 1);
    copy_printable(stored, copy);
    *name = copy;
    return true;
}

static bool read_key(reader *self, gguf_key *key) {
    uint64_t type;
    if (!read_name(self, &key->name) || !read_number(self, 4, &type))
        return false;
    key->is_array = type == GGUF_ARRAY;
    key->count = 1;
    if (key->is_array && !(read_number(self, 4, &type) && read_number(self, 8, &key->count)))
        return false;
    if (type > GGUF_F64 || type == GGUF_ARRAY)
        return REFUSE(self, "key %s has values of an unknown type, %" PRIu64, key->name, type);
    key->type = (gguf_value_type)type;
    key->items = self->file->contents.bytes + self->at;
    if (type != GGUF_STRING)
        return skip(self, key->count, ITEM_BYTES[type]);
    for (uint64_t i = 0; i < key->count; i++)
        if (!skip_string(self))
            return false;
    return true;
}

static bool read_shape(reader *self, gguf_tensor *tensor) {
    uint64_t rank;
    if (!read_number(self, 4, &rank))
        return false;
    if (rank > GGUF_MAX_RANK)
        return REFUSE(self, "tensor %s has %" PRIu64 " dimensions", tensor->name, rank);
    tensor->count = 1;
    for (uint64_t i = 0; i < GGUF_MAX_RANK; i++) {
        uint64_t *size = &tensor->shape[i];
        *size = 1;
        if (i < rank && !read_number(self, 8, size))
            return false;
        if (*size == 0 || *size > MAX_NUMBER / tensor->count)
            return REFUSE(self, "tensor %s has a dimension of %" PRIu64, tensor->name, *size);
        tensor->count *= *size;
    }
    return true;
}

static bool read_tensor(reader *self, gguf_tensor *tensor) {
    uint64_t id;
    if (!read_name(self, &tensor->name) || !read_shape(self, tensor) || !read_number(self, 4, &id) ||
        !read_number(self, 8, &tensor->offset))
        return false;
    tensor->type_name = gguf_type_name(id);
    tensor->has_known_type = gguf_element_type(id, &tensor->type);
    size_t block = tensor->has_known_type ? element_layouts[tensor->type].elements : 1;
    if (tensor->shape[0] % block != 0)
        return REFUSE(self, "tensor %s has rows of %" PRIu64 " values, but %s has blocks of %zu",
                      tensor->name, tensor->shape[0], tensor->type_name, block);
    tensor->bytes = tensor->has_known_type ? element_bytes(tensor->type, tensor->count) : 0;
    return tensor->offset <= MAX_NUMBER ||
           REFUSE(self, "tensor %s has an offset of %" PRIu64, tensor->name, tensor->offset);
}

static bool read_preamble(reader *self) {
    gguf_file *file = self->file;
    uint64_t version, tensors, keys;
    if (file->contents.size < 4 || memcmp(file->contents.bytes, "GGUF", 4) != 0)
        return REFUSE(self, "not a GGUF file: it does not start with \"GGUF\"");
    if (!skip(self, 4, 1) || !read_number(self, 4, &version))
        return false;
    if (version == 3 << 24)
        return REFUSE(self, "a big-endian GGUF file; qwarc reads the usual, little-endian ones");
    if (version != 2 && version != 3)
        return REFUSE(self, "GGUF version %" PRIu64 "; qwarc reads versions 2 and 3", version);
    if (!read_number(self, 8, &tensors) || !read_number(self, 8, &keys))
        return false;
    if (tensors > MOST_RECORDS || keys > MOST_RECORDS)
        return REFUSE(self, "damaged: it counts %" PRIu64 " tensors and %" PRIu64 " keys; download it again",
                      tensors, keys);
    file->key_count = keys;
    file->tensor_count = tensors;
    file->keys = arena_allocate(&file->memory, keys + 1, sizeof *file->keys);
    file->tensors = arena_allocate(&file->memory, tensors + 1, sizeof *file->tensors);
    return true;
}

// Keys and tensors both start with their name.
static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool sort_by_name(reader *self, void *records, size_t count, size_t size) {
    qsort(records, count, size, compare_names);
    for (size_t i = 1; i < count; i++) {
        const char *record = (const char *)records + i * size;
        if (compare_names(record - size, record) == 0)
            return REFUSE(self, "it has %s twice", *(const char *const *)record);
    }
    return true;
}

static int compare_offsets(const void *a, const void *b) {
    uint64_t left = ((const gguf_tensor *)a)->offset, right = ((const gguf_tensor *)b)->offset;
    return (left > right) - (left < right);
}

// Tensors follow one another with only padding between them, so a record with the wrong type or shape shows
// here. Their offsets count from the start of the file afterwards, and `*end` is where the last one ends.
static bool place_tensors(reader *self, uint64_t *end) {
    gguf_file *file = self->file;
    double stated =
        gguf_find_key(file, "general.alignment") ? gguf_number(file, "general.alignment") : DEFAULT_ALIGNMENT;
    if (!(stated >= 1 && stated <= LARGEST_ALIGNMENT) || exp2(floor(log2(stated))) != stated)
        return REFUSE(self, "general.alignment is not a power of two up to %d", LARGEST_ALIGNMENT);
    uint64_t padding = (uint64_t)stated - 1, start = (self->at + padding) & ~padding;
    qsort(file->tensors, file->tensor_count, sizeof *file->tensors, compare_offsets);
    *end = self->at;
    for (size_t i = 0; i < file->tensor_count; i++) {
        gguf_tensor *tensor = &file->tensors[i];
        const gguf_tensor *before = i ? tensor - 1 : NULL;
        tensor->offset += start;
        if ((!before || before->has_known_type) && tensor->offset != ((*end + padding) & ~padding))
            return REFUSE(self, "damaged: tensor %s does not start where %s ends; download it again",
                          tensor->name, before ? before->name : "the header");
        *end = tensor->offset + tensor->bytes;
    }
    return true;
}

static bool read_header(reader *self, uint64_t *end) {
    gguf_file *file = self->file;
    if (!read_preamble(self))
        return false;
    for (size_t i = 0; i < file->key_count; i++)
        if (!read_key(self, &file->keys[i]))
            return false;
    for (size_t i = 0; i < file->tensor_count; i++)
        if (!read_tensor(self, &file->tensors[i]))
            return false;
    file->header_hash = XXH3_64bits(file->contents.bytes, self->at);
    return sort_by_name(self, file->keys, file->key_count, sizeof *file->keys) && place_tensors(self, end) &&
           sort_by_name(self, file->tensors, file->tensor_count, sizeof *file->tensors);
}

bool gguf_open(gguf_file *file, const char *path, bool with_weights, qw_error *error) {
    *file = (gguf_file){0};
    file->path = arena_copy_text(&file->memory, path, strlen(path));
    if (!file_map(path, &file->contents, error))
        return false;
    reader self = {.file = file};
    uint64_t end = 0;
    if (!read_header(&self, &end))
        return fail(error, QW_ERROR_INPUT, "%s: %s", path, self.fault.message);
    if (with_weights && end > file->contents.size)
        return fail(error, QW_ERROR_INPUT,
                    "%s: cut short: it has %zu bytes and its tensors need %" PRIu64 "; download it again",
                    path, file->contents.size, end);
    file->size = end;
    return true;
}

void gguf_close(gguf_file *file) {
    file_unmap(&file->contents);
    arena_free(&file->memory);
    *file = (gguf_file){0};
}

const gguf_key *gguf_find_key(const gguf_file *file, const char *name) {
    return bsearch((const void *)&name, file->keys, file->key_count, sizeof *file->keys, compare_names);
}

gguf_tensor *gguf_find_tensor(const gguf_file *file, const char *name) {
    return bsearch((const void *)&name, file->tensors, file->tensor_count, sizeof *file->tensors,
                   compare_names);
}

double gguf_item(const gguf_key *key, uint64_t index) {
    if (!key || key->type == GGUF_STRING || index >= key->count)
        return NAN;
    union {
        uint64_t whole;
        float single;
        double wide;
    } item = {0};
    size_t bytes = ITEM_BYTES[key->type];
    memcpy(&item, key->items + index * bytes, bytes);
    if (key->type == GGUF_F32 || key->type == GGUF_F64)
        return key->type == GGUF_F32 ? item.single : item.wide;
    bool is_signed =
        key->type == GGUF_I8 || key->type == GGUF_I16 || key->type == GGUF_I32 || key->type == GGUF_I64;
    uint64_t sign = is_signed ? UINT64_C(1) << (8 * bytes - 1) : 0;
    return item.whole & sign ? -(double)(2 * sign - item.whole) : (double)item.whole;
}

double gguf_number(const gguf_file *file, const char *name) {
    const gguf_key *key = gguf_find_key(file, name);
    return key && !key->is_array ? gguf_item(key, 0) : NAN;
}

gguf_string gguf_text(const gguf_file *file, const char *name) {
    const gguf_key *key = gguf_find_key(file, name);
    if (!key || key->is_array || key->type != GGUF_STRING)
        return (gguf_string){0};
    const uint8_t *cursor = key->items;
    return gguf_next_string(&cursor);
}

gguf_string gguf_next_string(const uint8_t **cursor) {
    uint64_t length;
    memcpy(&length, *cursor, sizeof length);
    gguf_string string = {(const char *)*cursor + sizeof length, length};
    *cursor += sizeof length + length;
    return string;
}

bool gguf_string_is(gguf_string string, const char *text) {
    return string.bytes && string.length == strlen(text) && memcmp(string.bytes, text, string.length) == 0;
}

gguf_quotation gguf_quote(gguf_string string) {
    if (!string.bytes)
        return (gguf_quotation){"missing"};
    gguf_quotation quoted = {""};
    string.length = string.length < sizeof quoted.text ? string.length : sizeof quoted.text - 1;
    copy_printable(string, quoted.text);
    return quoted;
}
