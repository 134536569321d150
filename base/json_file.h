// JSON that no client or model wrote, read with cJSON: configs, the tokenizer's file, locks, hub listings.
// What cJSON would misread in silence is refused here: text after the value, and a NUL inside a string.
// The caller frees a document with cJSON_Delete. Requests and replies go through base/json.h instead.
#pragma once

#include <cJSON.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// `text` is decoded as base/text_file.h says, and is not kept. Fails with QW_ERROR_INPUT.
cJSON *json_file_parse(const char *text, size_t length, qw_error *error);
cJSON *json_file_read(const char *path, qw_error *error); // errors name the path

// These accept NULL and values of other types, so calls can be chained.
// A member, or NULL if it is absent or null. Of members with one key the last counts, as in Python.
const cJSON *json_file_get(const cJSON *object, const char *key);
bool json_file_is_string(const cJSON *value, const char *text);
bool json_file_number(const cJSON *value, double *out); // finite
bool json_file_whole(const cJSON *value, int64_t *out); // below 2^53, where a double is still exact
