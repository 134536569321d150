// Every subcommand, in the order that help lists them.
#include <string.h>

#include "cli/options.h"

extern const command doctor_command, setup_command;
extern const command help_command;
extern const command serve_command;
extern const command run_command;
extern const command tokenize_command;
extern const command inspect_command;
extern const command lock_command;
extern const command forget_command;
extern const command bench_command, tune_command;

// clang-format off
const command *const commands[] = {
    &serve_command,
    &run_command,
    &tokenize_command,
    &inspect_command,
    &lock_command,
    &doctor_command,
    &bench_command,
    &tune_command,
    &setup_command,
    &forget_command,
    &help_command,
    NULL,
};
// clang-format on

const command *command_find(const char *name) {
    for (const command *const *each = commands; *each; each++)
        if (strcmp((*each)->name, name) == 0)
            return *each;
    return NULL;
}
