#include "base/json_file.h"

#include <math.h>
#include <string.h>

#include "base/mapped_file.h"
#include "base/text_file.h"

enum { MOST_BYTES = 128 << 20, QUOTED_BYTES = 24 }; // the real tokenizer's file has 20 MB
#define WHITE_SPACE " \t\r\n"

// The comma before a closing bracket, which deleting a file's last setting leaves behind, or NULL.
// cJSON stops at an array's bracket, and just after an object's.
static const char *find_trailing_comma(const char *start, const char *stop) {
    const char *at = *stop == ']' ? stop : stop > start && stop[-1] == '}' ? stop - 1 : start;
    while (at > start && strchr(WHITE_SPACE, at[-1]))
        at--;
    return at > start && at[-1] == ',' ? at - 1 : NULL;
}

// cJSON says only where it stopped, so the message quotes that place.
static void refuse_at(const buffer *text, const char *at, qw_error *error) {
    const char *comma = find_trailing_comma(text->data, at);
    if (comma) {
        fail(error, QW_ERROR_INPUT, "invalid JSON at line %zu: no comma may follow the last item",
             text_line_at(text->data, (size_t)(comma - text->data)));
        return;
    }
    const char *line_start = memrchr(text->data, '\n', (size_t)(at - text->data));
    size_t line = text_line_at(text->data, (size_t)(at - text->data)),
           column = (size_t)(line_start ? at - line_start : at - text->data + 1);
    int quoted = 0;
    while (quoted < QUOTED_BYTES && at[quoted] >= ' ' && at[quoted] <= '~')
        quoted++;
    fail(error, QW_ERROR_INPUT, "invalid JSON at line %zu, column %zu, near '%.*s'", line, column, quoted,
         at);
}

// Whether the text ends inside a string, an array or an object, as a download that broke off does.
static bool is_cut_short(const char *text) {
    int depth = 0;
    bool in_string = false;
    for (const char *at = text; *at; at++) {
        if (in_string && *at == '\n')
            return false; // a quote is missing on this line
        if (in_string && *at == '\\' && at[1])
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string)
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    }
    return depth > 0 || !text[strspn(text, WHITE_SPACE)];
}

// cJSON ends a string at \u0000, and takes a \u with other than four hexadecimal digits for that too.
static const char *find_nul_escape(const char *text) {
    for (const char *at = strchr(text, '\\'); at && at[1]; at = strchr(at + 2, '\\'))
        if (at[1] == 'u' && (strspn(at + 2, "0123456789abcdefABCDEF") < 4 || strspn(at + 2, "0") >= 4))
            return at;
    return NULL;
}

static cJSON *parse_decoded(const buffer *text, qw_error *error) {
    const char *stop = find_nul_escape(text->data);
    cJSON *root = stop ? NULL : cJSON_ParseWithLengthOpts(text->data, text->length + 1, &stop, true);
    if (!root && is_cut_short(text->data))
        fail(error, QW_ERROR_INPUT, "invalid JSON: the text ends at line %zu, before its value does",
             text_line_at(text->data, text->length));
    else if (!root)
        refuse_at(text, stop, error);
    return root;
}

cJSON *json_file_parse(const char *text, size_t length, qw_error *error) {
    if (length > MOST_BYTES) {
        fail(error, QW_ERROR_INPUT, "the JSON is longer than %d MiB", MOST_BYTES >> 20);
        return NULL;
    }
    buffer decoded = {0};
    buffer_append(&decoded, length ? text : "", length);
    cJSON *root = text_decode(&decoded, error) ? parse_decoded(&decoded, error) : NULL;
    buffer_free(&decoded);
    return root;
}

cJSON *json_file_read(const char *path, qw_error *error) {
    mapped_file file;
    if (!file_map(path, &file, error))
        return NULL;
    qw_error cause;
    cJSON *root = json_file_parse((const char *)file.bytes, file.size, &cause);
    file_unmap(&file);
    if (!root)
        fail(error, cause.kind, "%s: %s", path, cause.message);
    return root;
}

const cJSON *json_file_get(const cJSON *object, const char *key) {
    const cJSON *found = NULL;
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member; member = member->next)
        if (strcmp(member->string, key) == 0)
            found = member;
    return cJSON_IsNull(found) ? NULL : found;
}

bool json_file_is_string(const cJSON *value, const char *text) {
    return cJSON_IsString(value) && strcmp(value->valuestring, text) == 0;
}

bool json_file_number(const cJSON *value, double *out) {
    if (!cJSON_IsNumber(value) || !isfinite(value->valuedouble))
        return false;
    *out = value->valuedouble;
    return true;
}

bool json_file_whole(const cJSON *value, int64_t *out) {
    double number;
    if (!json_file_number(value, &number) || number != trunc(number) || fabs(number) >= 0x1p53)
        return false;
    *out = (int64_t)number;
    return true;
}
