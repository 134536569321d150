// The files of an OpenVINO export that qwarc reads, and where to get an export that qwarc can run.
#pragma once

#include <stdbool.h>

#define OPENVINO_MAIN_FILE "openvino_language_model.xml" // a folder that has it is taken for an export
#define OPENVINO_REPOSITORY "OpenVINO/Qwen3.6-35B-A3B-int4-ov"

// Ends each refusal of how weights are stored.
#define OPENVINO_ADVICE                                                                                      \
    "`qwarc setup` downloads " OPENVINO_REPOSITORY ", and docs/internals/model.md says how to export one"

typedef struct {
    const char *name;
    bool is_required;
    bool is_pinned;  // by a lock, also when it is absent: it decides what the model computes
    bool is_weights; // the others are small, and say whether these are worth fetching
    bool is_mtp;
    bool is_vision; // a lock that does not name it still holds: it changes no reply to text
} openvino_file;

enum { OPENVINO_FILE_COUNT = 17 };

extern const openvino_file OPENVINO_FILES[OPENVINO_FILE_COUNT]; // the largest come last
