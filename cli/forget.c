// qwarc forget: erases every conversation from a state folder.
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/options.h"
#include "cli/setup/service.h"
#include "server/state_folder.h"

static const option forget_options[] = {
    {"state-dir", 0, OPTION_PATH, "DIR",
     .help = "as given to `qwarc serve` (default: the service's, " SERVICE_STATE_FOLDER ")"},
    {0},
};

static int forget(const arguments *given) {
    const char *folder = argument_text(given, "state-dir", SERVICE_STATE_FOLDER);
    qw_error error;
    if (state_folder_forget(folder, &error)) {
        printf("Erased the saved prefixes, the history of replies and the stored responses in %s.\n", folder);
        return EXIT_DONE;
    }
    if (access(folder, W_OK) != 0 && errno == EACCES)
        fail(&error, error.kind, "%s; run this with sudo", error.message);
    else if (!argument_given(given, "state-dir") && access(folder, F_OK) != 0)
        fail(&error, error.kind, "%s; name another with --state-dir", error.message);
    return report_failure(&error);
}

const command forget_command = {
    .name = "forget",
    .summary = "erase the conversations that a server has stored",
    .description =
        "The server may be running, and then drops them from its memory too. This cannot be undone.",
    .tables = {forget_options},
    .run = forget,
};
