// One line per event on stderr. Safe from any thread. Never log prompt text or keys.
#pragma once

#include <stddef.h>

typedef enum { LOG_LEVEL_DEBUG, LOG_LEVEL_INFO, LOG_LEVEL_WARNING, LOG_LEVEL_ERROR } log_level;
typedef enum { LOG_FORMAT_TEXT, LOG_FORMAT_JSON } log_format;

// Set these before other threads start. The defaults are LOG_LEVEL_INFO and LOG_FORMAT_TEXT.
void log_set_level(log_level lowest);
void log_set_format(log_format format);
// This thread's lines carry the id from now on. NULL ends that.
void log_set_request(const char *id);

void log_message(log_level level, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define log_debug(...) log_message(LOG_LEVEL_DEBUG, __VA_ARGS__)
#define log_info(...) log_message(LOG_LEVEL_INFO, __VA_ARGS__)
#define log_warning(...) log_message(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_error(...) log_message(LOG_LEVEL_ERROR, __VA_ARGS__)

// For a fault that one process may come across several times: the same words are logged only once.
void log_warning_once(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct {
    const char *name;
    const char *text; // any bytes; NULL means `number`
    double number;
} log_field;

void log_fields(log_level level, const char *message, const log_field *fields, size_t count);
