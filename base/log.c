#include "base/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <xxhash.h>

#include "base/json.h"
#include "base/utf8.h"

static const char *const level_names[] = {"debug", "info", "warning", "error"};

static log_level lowest_level = LOG_LEVEL_INFO;
static log_format line_format = LOG_FORMAT_TEXT;
static _Thread_local char request_id[32];

void log_set_level(log_level lowest) {
    lowest_level = lowest;
}

void log_set_format(log_format format) {
    line_format = format;
}

void log_set_request(const char *id) {
    snprintf(request_id, sizeof request_id, "%s", id ? id : "");
}

// Nothing in `text` can steer the terminal or pass for a line of its own.
static void append_inert(buffer *line, const char *text) {
    for (size_t left = strlen(text); left;) {
        int32_t code;
        int size = utf8_decode(text, left, &code);
        if (code == '\n')
            buffer_append_string(line, "\n    ");
        else if ((code >= 0 && code < ' ' && code != '\t') || (code >= 0x7f && code < 0xa0))
            buffer_printf(line, "\\x%02x", (unsigned)code);
        else
            utf8_append(line, code);
        text += size;
        left -= (size_t)size;
    }
}

static void write_text(buffer *line, log_level level, const char *message, const log_field *fields,
                       size_t count) {
    buffer_append_string(line, "qwarc: ");
    if (level == LOG_LEVEL_WARNING)
        buffer_append_string(line, "warning: ");
    if (*request_id)
        buffer_printf(line, "[%.8s] ", request_id);
    append_inert(line, message);
    for (const log_field *field = fields; count--; field++) {
        buffer_printf(line, " %s=", field->name);
        if (field->text)
            append_inert(line, field->text);
        else
            buffer_printf(line, "%.15g", field->number);
    }
}

static void write_json(buffer *line, log_level level, const char *message, const log_field *fields,
                       size_t count) {
    struct timespec now;
    struct tm parts;
    char stamp[48];
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(stamp, sizeof stamp, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    snprintf(stamp + length, sizeof stamp - length, ".%03ldZ", now.tv_nsec / 1000000);

    json_writer writer = {.out = line};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "time", stamp);
    json_put_string(&writer, "level", level_names[level]);
    if (*request_id)
        json_put_string(&writer, "request", request_id);
    json_put_string(&writer, "message", message);
    for (const log_field *field = fields; count--; field++) {
        char digits[32];
        if (field->text)
            json_put_string(&writer, field->name, field->text);
        else
            json_put_raw(&writer, field->name, digits,
                         (size_t)snprintf(digits, sizeof digits, "%.15g", field->number));
    }
    json_end_object(&writer);
}

void log_fields(log_level level, const char *message, const log_field *fields, size_t count) {
    if (level < lowest_level)
        return;
    int callers_errno = errno;
    buffer line = {0};
    (line_format == LOG_FORMAT_JSON ? write_json : write_text)(&line, level, message, fields, count);
    buffer_append(&line, "\n", 1);
    fwrite(line.data, 1, line.length, stderr);
    buffer_free(&line);
    errno = callers_errno;
}

void log_message(log_level level, const char *format, ...) {
    if (level < lowest_level)
        return;
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log_fields(level, message, NULL, 0);
}

void log_warning_once(const char *format, ...) {
    enum { REMEMBERED = 32 }; // later warnings may repeat
    static _Atomic uint64_t logged[REMEMBERED];
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    uint64_t hash = XXH3_64bits(message, strlen(message)) | 1;
    for (int i = 0; i < REMEMBERED; i++) {
        uint64_t held = 0;
        if (atomic_compare_exchange_strong(&logged[i], &held, hash))
            break;
        if (held == hash)
            return;
    }
    log_fields(LOG_LEVEL_WARNING, message, NULL, 0);
}
