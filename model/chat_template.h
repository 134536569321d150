// qwarc has Qwen3.6's chat template built in, and runs no other. Whoever brings another should hear of that.
#pragma once

#include <stddef.h>

// Warns unless the text is Qwen3.6's template. `path` is the file that holds it.
void chat_template_check(const char *path, const char *text, size_t length);
