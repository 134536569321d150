// qwarc env: settings that point another program at the running server.
#include "cli/client/settings.h"

static int print_settings(const arguments *given) {
    const char *name = argument_operand(given, 0);
    if (argument_operand(given, 1) || (name && !settings_know_client(name))) {
        buffer names = {0};
        settings_list_clients(&names);
        int status = usage_error(given, "name one of these clients: %s", names.data);
        buffer_free(&names);
        return status;
    }
    client server;
    served_model model;
    qw_error error;
    bool described = client_open(&server, argument_text(given, "url", NULL), &error) &&
                     client_describe_model(&server, &model, &error);
    if (described && name)
        settings_print_for(name, &server, &model);
    else if (described)
        settings_print_summary(&server, &model);
    client_close(&server);
    return described ? EXIT_DONE : report_failure(&error);
}

const command env_command = {
    .name = "env",
    .summary = "print a client's settings for the running server",
    .description = "For claude (Claude Code), aider, and the openai and anthropic SDKs they are shell code: "
                   "eval \"$(qwarc env claude)\". For codex, opencode and crush they are a settings file. "
                   "Without CLIENT it prints the addresses, the model and the context.",
    .operands = "[CLIENT]",
    .tables = {client_options},
    .run = print_settings,
};
