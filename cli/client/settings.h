// What to tell other programs about a server, for `qwarc env` and `qwarc setup`. A key is never printed: the
// settings say where it is.
#pragma once

#include "cli/client/client.h"

// The addresses, the model and its context, for a person to read.
void settings_print_summary(const client *server, const served_model *model);

void settings_list_clients(buffer *names); // "claude, codex, ..."
bool settings_know_client(const char *name);
// Shell code, or the contents of a settings file, for a client that is known.
void settings_print_for(const char *name, const client *server, const served_model *model);
