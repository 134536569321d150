// Every subcommand, in the order that help lists them.
#include <string.h>

#include "cli/help.h"
#include "cli/options.h"

extern const command doctor_command, setup_command;
extern const command serve_command;
extern const command chat_command, status_command, env_command;
extern const command run_command;
extern const command tokenize_command;
extern const command inspect_command;
extern const command lock_command;
extern const command forget_command;
extern const command bench_command, tune_command;

static int run_help(const arguments *given) {
    const char *name = argument_operand(given, 0);
    if (name && !command_find(name))
        return usage_error(given, "there is no command '%s'", name);
    if (name)
        help_print_command(stdout, command_find(name));
    else
        help_print_overview(stdout, command_list);
    return EXIT_DONE;
}

static const command help_command = {
    .name = "help",
    .summary = "list the commands, or one command's options",
    .operands = "[COMMAND]",
    .run = run_help,
};

// clang-format off
const command *const command_list[] = {
    &serve_command,
    &chat_command,
    &status_command,
    &env_command,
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
    for (const command *const *each = command_list; *each; each++)
        if (strcmp((*each)->name, name) == 0)
            return *each;
    return NULL;
}
