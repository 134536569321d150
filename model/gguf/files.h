// Which files make up a GGUF model, given the path of one of them or of their folder.
#pragma once

#include "base/error.h"

enum { GGUF_MAX_PARTS = 60 };

// Paths, which the struct owns. Links are not followed, so a Hugging Face cache keeps its names.
typedef struct {
    char *parts[GGUF_MAX_PARTS];
    int part_count;
    char *mtp, *tower; // beside the first part, or NULL
} gguf_files;

// True for any file, and for a folder that has GGUF files and no OpenVINO export.
bool gguf_is_meant(const char *path);

// The first part, which has the keys. The caller frees it. A folder must hold exactly one model.
char *gguf_find_model(const char *path, qw_error *error);

// Heads and towers of other models are passed over, since people keep many models in one folder. Of several
// that fit, one with the model's general.name is taken, and then the first by name. Free `files` either way.
bool gguf_find_files(const char *path, gguf_files *files, qw_error *error);
void gguf_files_free(gguf_files *files);
