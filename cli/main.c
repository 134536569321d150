#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/version.h"
#include "cli/help.h"
#include "cli/options.h"
#include "engine/gpu/program.h"

static int parse_and_run(const command *chosen, int count, char **words) {
    qw_error error;
    arguments *given = arguments_parse(chosen, count, words, &error);
    if (!given) {
        fprintf(stderr, "qwarc %s: %s (see 'qwarc %s --help')\n", chosen->name, error.message, chosen->name);
        return EXIT_USAGE;
    }
    int status = EXIT_DONE;
    if (arguments_ask_for_help(given))
        help_print_command(stdout, chosen);
    else
        status = chosen->run(given);
    arguments_free(given);
    return status;
}

static int dispatch(int count, char **words) {
    if (count == 0) {
        help_print_overview(stderr, command_list);
        return EXIT_USAGE;
    }
    if (strcmp(words[0], "--version") == 0 || (count == 2 && strcmp(words[1], "--version") == 0)) {
        printf("qwarc " QWARC_VERSION "\nkernels %016" PRIx64 "\n", program_fingerprint());
        return EXIT_DONE;
    }
    bool asks_for_help = strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0;
    const command *chosen = command_find(asks_for_help ? "help" : words[0]);
    if (chosen)
        return parse_and_run(chosen, count - 1, words + 1);
    if (words[0][0] == '-')
        fprintf(stderr, "qwarc: a command goes before %s (see 'qwarc --help')\n", words[0]);
    else
        fprintf(stderr, "qwarc: there is no command '%s' (see 'qwarc --help')\n", words[0]);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    int status = dispatch(argc - 1, argv + 1);
    if (status == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        fprintf(stderr, "qwarc: cannot write the output: %s\n", strerror(errno));
        return EXIT_FAILED;
    }
    return status;
}
