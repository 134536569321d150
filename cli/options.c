#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/log.h"
#include "base/memory.h"

typedef struct {
    const option *entry; // NULL for an operand
    char *text;
    int64_t integer;
    double number;
} value;

struct arguments {
    const command *owner;
    value *values;
    int count;
    bool help;
};

typedef struct {
    const char *suffix;
    double factor;
} unit;

static const unit no_units[] = {{"", 1}, {0}};
static const unit count_units[] = {{"", 1}, {"k", 0x1p10}, {0}};
static const unit byte_units[] = {
    {"", 1},         {"b", 1},       {"k", 0x1p10},   {"kb", 0x1p10},  {"kib", 0x1p10},
    {"m", 0x1p20},   {"mb", 0x1p20}, {"mib", 0x1p20}, {"g", 0x1p30},   {"gb", 0x1p30},
    {"gib", 0x1p30}, {"t", 0x1p40},  {"tb", 0x1p40},  {"tib", 0x1p40}, {0}};
static const unit time_units[] = {{"", 1},     {"ms", 1e-3}, {"s", 1},     {"m", 60},
                                  {"min", 60}, {"h", 3600},  {"d", 86400}, {0}};

const option *command_option(const command *self, int index) {
    for (int table = 0; table < MAX_OPTION_TABLES; table++)
        for (const option *entry = self->tables[table]; entry && entry->name; entry++)
            if (index-- == 0)
                return entry;
    return NULL;
}

void option_variable(const option *entry, char name[static 64]) {
    snprintf(name, 64, "QWARC_%s", entry->name);
    for (char *letter = name; *letter; letter++)
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
}

// The place of `word` in "a|b|c", or -1.
static int place_in(const char *choices, const char *word) {
    for (int place = 0;; place++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(word) && strncasecmp(choices, word, length) == 0)
            return place;
        if (!choices[length])
            return -1;
        choices += length + 1;
    }
}

static bool read_quantity(value *read, const unit *units) {
    char *suffix;
    double number = strtod(read->text, &suffix);
    for (; suffix != read->text && units->suffix; units++)
        if (strcasecmp(suffix, units->suffix) == 0 && fabs(number * units->factor) < 0x1p63) {
            read->number = number * units->factor;
            read->integer = (int64_t)read->number;
            return true;
        }
    return false;
}

static bool read_integer(value *read) {
    char *end;
    errno = 0;
    read->integer = strtoll(read->text, &end, 10);
    read->number = (double)read->integer;
    return end != read->text && !*end && errno == 0;
}

// Returns what the text should have been, or NULL if it is fine.
static const char *convert(value *read) {
    switch (read->entry->kind) {
    case OPTION_FLAG:
        read->integer = place_in("1|true|yes|on", read->text) >= 0;
        return read->integer || place_in("0|false|no|off", read->text) >= 0 ? NULL : "true or false";
    case OPTION_CHOICE:
        read->integer = place_in(read->entry->value, read->text);
        return read->integer >= 0 ? NULL : read->entry->value;
    case OPTION_INTEGER:
        return read_integer(read) ? NULL : "a whole number";
    case OPTION_COUNT:
        return read_quantity(read, count_units) && read->number == floor(read->number)
                   ? NULL
                   : "a whole number, such as 4096 or 4K";
    case OPTION_NUMBER:
        return read_quantity(read, no_units) ? NULL : "a number";
    case OPTION_BYTES:
        return read_quantity(read, byte_units) ? NULL : "a size, such as 512M or 4G";
    case OPTION_DURATION:
        return read_quantity(read, time_units) ? NULL : "a duration, such as 90s or 10m";
    case OPTION_PATH:
        return *read->text ? NULL : "a path";
    default:
        return NULL;
    }
}

static value *add_value(arguments *given, const option *entry, const char *text) {
    given->values = reallocate(given->values, (size_t)given->count + 1, sizeof(value));
    given->values[given->count] = (value){.entry = entry, .text = copy_string(text)};
    return &given->values[given->count++];
}

// `source` is the flag or the variable as the user wrote it.
static bool take(arguments *given, const option *entry, const char *source, const char *text,
                 qw_error *error) {
    value *read = add_value(given, entry, text);
    const char *expected = convert(read);
    if (expected)
        return fail(error, QW_ERROR_INPUT, "%s takes %s, not '%s'", source, expected, text);
    if (entry->kind < OPTION_INTEGER)
        return true;
    bool bounded = entry->maximum > entry->minimum;
    if (bounded && (read->number < entry->minimum || read->number > entry->maximum))
        return fail(error, QW_ERROR_INPUT, "%s must be from %.15g to %.15g, not %s", source, entry->minimum,
                    entry->maximum, text);
    if (read->number < entry->minimum)
        return fail(error, QW_ERROR_INPUT, "%s must be at least %.15g, not %s", source, entry->minimum, text);
    return true;
}

static const option *find_option(const command *self, const char *flag) {
    const option *entry;
    for (int i = 0; (entry = command_option(self, i)); i++)
        if (flag[1] == '-' ? strcmp(flag + 2, entry->name) == 0 : flag[1] == entry->letter)
            break;
    return entry;
}

static bool unknown_option(const command *self, const char *flag, qw_error *error) {
    const option *entry;
    bool is_long = flag[1] == '-' && flag[2];
    for (int i = 0; is_long && (entry = command_option(self, i)); i++)
        if (strstr(entry->name, flag + 2) || strstr(flag + 2, entry->name))
            return fail(error, QW_ERROR_INPUT, "unknown option %s; did you mean --%s?", flag, entry->name);
    return fail(error, QW_ERROR_INPUT, "unknown option %s", flag);
}

static bool read_words(arguments *given, int count, char **words, qw_error *error) {
    bool only_operands = false;
    for (int i = 0; i < count && !given->help; i++) {
        const char *word = words[i];
        if (only_operands || word[0] != '-' || !word[1]) {
            if (!given->owner->operands)
                return fail(error, QW_ERROR_INPUT, "unexpected argument '%s'", word);
            add_value(given, NULL, word);
            continue;
        }
        only_operands = strcmp(word, "--") == 0;
        given->help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
        if (only_operands || given->help)
            continue;
        char flag[80];
        int length = word[1] == '-' ? (int)strcspn(word, "=") : 2;
        snprintf(flag, sizeof flag, "%.*s", length, word);
        const option *entry = find_option(given->owner, flag);
        if (!entry)
            return unknown_option(given->owner, flag, error);
        const char *text = "true";
        if (word[length])
            text = word + length + (word[length] == '=');
        else if (entry->kind != OPTION_FLAG && i + 1 == count)
            return fail(error, QW_ERROR_INPUT, "%s needs a value: %s", flag, entry->value);
        else if (entry->kind != OPTION_FLAG)
            text = words[++i];
        if (!take(given, entry, flag, text, error))
            return false;
    }
    return true;
}

static bool read_environment(arguments *given, qw_error *error) {
    const option *entry;
    for (int i = 0; (entry = command_option(given->owner, i)); i++) {
        char variable[64];
        option_variable(entry, variable);
        const char *text = getenv(variable);
        if (!text || !*text || argument_given(given, entry->name))
            continue;
        if (entry->kind != OPTION_LIST) {
            if (!take(given, entry, variable, text, error))
                return false;
            continue;
        }
        char *items = copy_string(text), *rest = NULL;
        for (char *item = strtok_r(items, ", ", &rest); item; item = strtok_r(NULL, ", ", &rest))
            add_value(given, entry, item);
        free(items);
    }
    return true;
}

arguments *arguments_parse(const command *self, int count, char **words, qw_error *error) {
    arguments *given = allocate(1, sizeof *given);
    given->owner = self;
    if (read_words(given, count, words, error) && (given->help || read_environment(given, error)))
        return given;
    arguments_free(given);
    return NULL;
}

void arguments_free(arguments *given) {
    for (int i = 0; i < given->count; i++)
        free(given->values[i].text);
    free(given->values);
    free(given);
}

bool arguments_ask_for_help(const arguments *given) {
    return given->help;
}

static const option *declared(const arguments *given, const char *name) {
    const option *entry;
    for (int i = 0; (entry = command_option(given->owner, i)); i++)
        if (strcmp(entry->name, name) == 0)
            return entry;
    fprintf(stderr, "qwarc: bug: %s has no option --%s\n", given->owner->name, name);
    abort();
}

static const value *last_value(const arguments *given, const char *name) {
    const option *entry = declared(given, name);
    for (int i = given->count - 1; i >= 0; i--)
        if (given->values[i].entry == entry)
            return &given->values[i];
    return NULL;
}

static const char *nth_text(const arguments *given, const option *entry, int index) {
    for (int i = 0; i < given->count; i++)
        if (given->values[i].entry == entry && index-- == 0)
            return given->values[i].text;
    return NULL;
}

bool argument_given(const arguments *given, const char *name) {
    return last_value(given, name) != NULL;
}

bool argument_flag(const arguments *given, const char *name) {
    return argument_integer(given, name, 0) != 0;
}

const char *argument_text(const arguments *given, const char *name, const char *fallback) {
    const value *found = last_value(given, name);
    return found ? found->text : fallback;
}

const char *argument_item(const arguments *given, const char *name, int index) {
    return nth_text(given, declared(given, name), index);
}

int argument_choice(const arguments *given, const char *name, int fallback) {
    return (int)argument_integer(given, name, fallback);
}

int64_t argument_integer(const arguments *given, const char *name, int64_t fallback) {
    const value *found = last_value(given, name);
    return found ? found->integer : fallback;
}

double argument_number(const arguments *given, const char *name, double fallback) {
    const value *found = last_value(given, name);
    return found ? found->number : fallback;
}

const char *argument_operand(const arguments *given, int index) {
    return nth_text(given, NULL, index);
}

int usage_error(const arguments *given, const char *format, ...) {
    char message[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fprintf(stderr, "qwarc %s: %s (see 'qwarc %s --help')\n", given->owner->name, message,
            given->owner->name);
    return EXIT_USAGE;
}

int report_failure(const qw_error *error) {
    log_error("%s", error->message); // which keeps a file's or a server's text from steering the terminal
    return EXIT_FAILED;
}
