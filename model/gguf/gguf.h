// Reads a model from GGUF files, as llama.cpp's converter or Ollama's writes them: its parts, a multi-token
// prediction head inside or beside them, and a vision tower beside them.
#pragma once

#include "model/model.h"

// Fills in `self` as model/reader.h says. `path` is any part, or a folder with one model. Unless
// `with_weights`, the files need only their headers, and zeros stand in for the rest.
bool gguf_read(const char *path, bool with_weights, model *self, qw_error *error);
