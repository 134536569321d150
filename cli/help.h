// Help, printed from the option table.
#pragma once

#include <stdio.h>

#include "cli/options.h"

void help_print_overview(FILE *out, const command *const *commands); // the list ends with NULL
void help_print_command(FILE *out, const command *self);
