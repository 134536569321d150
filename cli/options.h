// The option table. A subcommand is one file that defines a `command`, and one line in cli/commands.c.
// Flags, QWARC_* variables, usage errors and help all come from these tables.
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

typedef enum {
    OPTION_FLAG,     // no value; `--flag=false` overrides the environment
    OPTION_TEXT,     // the last one given wins
    OPTION_PATH,     // text that names a file or a folder
    OPTION_LIST,     // text that may be repeated; comma-separated in the environment
    OPTION_CHOICE,   // `value` lists the choices: "f16|int8"
    OPTION_INTEGER,  // 8000
    OPTION_COUNT,    // 4096 or 4K, where K is 1,024
    OPTION_NUMBER,   // 0.7
    OPTION_BYTES,    // 512M, 4GiB or 1.5G, in powers of 1,024
    OPTION_DURATION, // 90, 90s, 500ms, 10m, 2h or 1d; read as seconds
} option_kind;

typedef struct {
    const char *name; // "state-dir" is --state-dir and QWARC_STATE_DIR; NULL ends a table
    char letter;      // 'm' is -m; 0 for none
    option_kind kind;
    const char *value;       // as help shows it: "DIR"
    const char *help;        // one phrase, ending with the default where there is one
    double minimum, maximum; // of numeric kinds; both 0 allows whatever is not negative
} option;

typedef struct arguments arguments;

enum { MAX_OPTION_TABLES = 4 };

typedef struct {
    const char *name;
    const char *summary;                     // one phrase
    const char *description;                 // optional sentences for --help
    const char *operands;                    // as help shows them: "[COMMAND]"; NULL if it takes none
    const option *tables[MAX_OPTION_TABLES]; // its own, then shared ones from cli/common.h
    int (*run)(const arguments *given);      // returns the exit status
} command;

extern const command *const command_list[]; // ends with NULL
const command *command_find(const char *name);

// The command's options one by one, across its tables; NULL past the last.
const option *command_option(const command *self, int index);
void option_variable(const option *entry, char name[static 64]);

// Reads the words after the subcommand, then the environment. Every value is checked here.
arguments *arguments_parse(const command *self, int count, char **words, qw_error *error);
void arguments_free(arguments *given);
bool arguments_ask_for_help(const arguments *given);

// These abort on a name that is not in the command's tables. Text lives as long as `given`.
bool argument_given(const arguments *given, const char *name);
bool argument_flag(const arguments *given, const char *name);
const char *argument_text(const arguments *given, const char *name, const char *fallback);
const char *argument_item(const arguments *given, const char *name, int index);       // NULL past the last
int argument_choice(const arguments *given, const char *name, int fallback);          // its place in the list
int64_t argument_integer(const arguments *given, const char *name, int64_t fallback); // also counts, bytes
double argument_number(const arguments *given, const char *name, double fallback);    // also durations
const char *argument_operand(const arguments *given, int index);                      // NULL past the last

// Each prints one line on stderr and returns the exit status that goes with it.
// To the linker, these short names carry their module.
int usage_error(const arguments *given, const char *format, ...) __asm__("command_usage_error")
    __attribute__((format(printf, 2, 3)));
int report_failure(const qw_error *error) __asm__("command_report_failure");
