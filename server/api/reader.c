#include "server/api/reader.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/log.h"

reader reader_open(const api_call *call, api_error *error) {
    reader r = {.call = call, .error = error, .request = chat_request_new(call->service->model)};
    qw_error cause;
    r.body = json_parse(call->body, call->body_length, &(json_limits){.bytes = API_MAX_BODY_BYTES}, &cause);
    if (!r.body) {
        r.failed =
            !api_fail(error, 400, "invalid_json", NULL, "The body cannot be read as JSON: %s", cause.message);
    } else if (r.body->type != JSON_OBJECT) {
        r.failed = !api_fail(error, 400, "invalid_json", NULL, "The body must be a JSON object.");
        json_free(r.body);
        r.body = NULL;
    }
    return r;
}

chat_request *reader_close(reader *r) {
    json_free(r->body);
    if (r->failed) {
        chat_request_free(r->request);
        return NULL;
    }
    if (r->media_parts)
        log_warning("replaced %d audio, video or file parts with a note: the model cannot read them",
                    r->media_parts);
    if (r->unknown_parts)
        log_warning("showed the model %d items or blocks of unknown type as JSON, first '%s'",
                    r->unknown_parts, r->unknown_type);
    return r->request;
}

size_t reader_enter(reader *r, const char *key, int index) {
    size_t mark = strlen(r->path);
    if (index < 0)
        snprintf(r->path + mark, sizeof r->path - mark, "%s.", key);
    else
        snprintf(r->path + mark, sizeof r->path - mark, "%s[%d].", key, index);
    return mark;
}

void reader_leave(reader *r, size_t mark) {
    r->path[mark] = 0;
}

void reject(reader *r, const char *key, const char *format, ...) {
    if (r->failed)
        return;
    r->failed = true;
    char problem[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    buffer param = {0};
    buffer_printf(&param, "%.*s%s", (int)strlen(r->path) - (!*key && *r->path), r->path, key);
    api_fail(r->error, 400, "invalid_value", param.data, "'%s' %s.", param.data, problem);
    buffer_free(&param);
}

const json *optional(reader *r, const json *object, const char *key, json_type type) {
    const json *value = json_get(object, key);
    if (!value || value->type == type)
        return value;
    reject(r, key, "must be of type %s, not %s", json_type_name(type), json_type_name(value->type));
    return NULL;
}

const json *required(reader *r, const json *object, const char *key, json_type type) {
    if (!json_get(object, key))
        reject(r, key, "is required");
    return optional(r, object, key, type);
}

bool read_flag(reader *r, const json *object, const char *key, bool fallback) {
    const json *value = optional(r, object, key, JSON_BOOLEAN);
    return value ? value->boolean : fallback;
}

int read_integer(reader *r, const json *object, const char *key, int least, int most, int fallback) {
    const json *value = optional(r, object, key, JSON_NUMBER);
    int64_t number;
    if (json_to_int64(value, &number) && number >= least && number <= most)
        return (int)number;
    if (value)
        reject(r, key, "must be a whole number from %d to %d", least, most);
    return fallback;
}

float read_number(reader *r, const json *object, const char *key, float least, float most, float fallback) {
    const json *value = optional(r, object, key, JSON_NUMBER);
    double number;
    if (json_to_double(value, &number) && (float)number >= least && (float)number <= most)
        return (float)number;
    if (value)
        reject(r, key, "must be from %g to %g", least, most);
    return fallback;
}

int read_token_limit(reader *r, const json *object, const char *key, int least, int fallback) {
    const json *value = optional(r, object, key, JSON_NUMBER);
    int64_t number = INT_MAX;
    if (!value)
        return fallback;
    bool whole = json_to_int64(value, &number) || (json_is_whole(value) && value->text[0] != '-');
    if (whole && (number >= least || number == CHAT_UNLIMITED))
        return number < INT_MAX ? (int)number : INT_MAX;
    reject(r, key, "must be a whole number of at least %d, or -1 for no limit", least);
    return fallback;
}

void read_token_ids(reader *r, const json *array, const char *key, token_list *out) {
    int count = tok_count(r->call->service->model->tok);
    JSON_FOR_EACH (item, array) {
        int64_t id;
        if (!json_to_int64(item, &id) || id < 0 || id >= count) {
            reject(r, key, "must hold token ids from 0 to %d, which item %d is not", count - 1,
                   (int)(item - array->items));
            return;
        }
        token_list_push(out, (int32_t)id);
    }
}

int64_t written_size(const tokenizer *tok, const token_list *tokens) {
    int64_t size = 0;
    buffer escaped = {0};
    for (int i = 0; i < tokens->count && size <= API_MAX_REPLY_BYTES; i++) {
        size_t length;
        const char *bytes = tok_bytes(tok, tokens->ids[i], &length);
        buffer_clear(&escaped);
        json_escape(&escaped, bytes, length);
        size += (int64_t)escaped.length;
    }
    buffer_free(&escaped);
    return size;
}

void limit_reply_bytes(reader *r, const char *key, int64_t bytes) {
    if (bytes > API_MAX_REPLY_BYTES)
        reject(r, key, "would make a reply of more than %d MiB; ask for less in each request",
               API_MAX_REPLY_BYTES >> 20);
}

void read_each(reader *r, const json *array, const char *key, item_reader *read) {
    for (int i = 0; i < json_count(array) && !r->failed; i++) {
        size_t mark = reader_enter(r, key, i);
        if (array->items[i].type == JSON_OBJECT)
            read(r, &array->items[i]);
        else
            reject(r, "", "must be an object");
        reader_leave(r, mark);
    }
}

void read_inside(reader *r, const json *parent, const char *key, item_reader *read) {
    const json *object = optional(r, parent, key, JSON_OBJECT);
    size_t mark = reader_enter(r, key, -1);
    if (object)
        read(r, object);
    reader_leave(r, mark);
}

chat_message *last_message(reader *r) {
    return r->request->message_count ? &r->request->messages[r->request->message_count - 1] : NULL;
}

span string_span(const json *string) {
    return json_is(string, JSON_STRING) ? (span){string->text, string->length} : (span){"", 0};
}

void append_string(buffer *out, const json *string) {
    if (json_is(string, JSON_STRING))
        buffer_append(out, string->text, string->length);
}

json *copy_json(const json *value) {
    buffer text = {0};
    json_write(&text, value, JSON_COMPACT);
    json *copy = json_parse(text.data, text.length, &(json_limits){.bytes = text.length}, NULL);
    buffer_free(&text);
    return copy;
}
