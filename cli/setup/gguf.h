// Brings a GGUF model into setup's folder, with the MTP head and the vision tower that go with it.
#pragma once

#include "cli/setup/hub.h"

bool setup_lists_gguf(const hub *source);

// `quant` is the end of a file's name, such as UD-Q4_K_M. If it is NULL or names none, the error lists them.
bool setup_download_gguf(const hub *source, const char *quant, const char *folder, qw_error *error);
bool setup_copy_gguf(const char *from, const char *folder, qw_error *error);
