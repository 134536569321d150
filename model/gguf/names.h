// What a GGUF file's name says. These are conventions of llama.cpp and of those who publish for it:
//   NAME-00002-of-00003.gguf   a part of a model
//   mtp-NAME.gguf              a multi-token prediction head
//   *mmproj*.gguf              a vision tower
#pragma once

#include <stdbool.h>

#define GGUF_ARCHITECTURE "qwen35moe"
#define GGUF_REPOSITORY "unsloth/Qwen3.6-35B-A3B-GGUF"

// Ends each refusal of how weights are stored.
#define GGUF_ADVICE                                                                                          \
    "`qwarc setup --quant UD-Q4_K_M` downloads a file that it runs, and docs/models.md lists more"

typedef enum { GGUF_OTHER, GGUF_MODEL, GGUF_LATER_PART, GGUF_MTP, GGUF_TOWER } gguf_role;

// `name` has no folder in it. GGUF_MODEL is a whole model, or its first part.
gguf_role gguf_role_of(const char *name);

// How many parts a name or path speaks of: 1 unless it is a part's.
int gguf_part_count(const char *path);
// The name or path of another part, counted from 0, or a copy if it is not a part's. The caller frees it.
char *gguf_part_path(const char *path, int part);
