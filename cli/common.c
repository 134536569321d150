#include "cli/common.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "cli/lock_file.h"
#include "model/folder.h"

const option common_model_options[] = {
    {"model", 'm', OPTION_PATH, "PATH",
     .help = "the model's folder, or its GGUF file (default: the demo model)"},
    {0},
};

// Choices are in the order of their enums in engine.h.
const option common_engine_options[] = {
    {"device", 0, OPTION_CHOICE, "auto|level-zero|opencl|cpu",
     .help = "where to compute; cpu is the plain C reference (default: auto)"},
    {"gpu", 0, OPTION_TEXT, "N,...",
     .help = "the GPUs, as `qwarc doctor` numbers them; several divide the layers (default: auto)"},
    {"gpu-priority", 0, OPTION_CHOICE, "low|normal",
     .help = "on an Intel GPU, low lets the desktop draw first (default: low)"},
    {"ctx", 0, OPTION_COUNT, "N",
     "the most tokens of prompt and reply (default: the largest bucket that leaves memory to spare)", 2,
     1 << 30},
    {"chunk", 0, OPTION_COUNT, "N", "prompt tokens read in one pass (default: 4096)", 1, 16384},
    {"mmproj", 0, OPTION_PATH, "FILE", .help = "a vision tower in a GGUF file (default: the model's own)"},
    {"image-tokens", 0, OPTION_INTEGER, "N",
     "the most tokens for one picture; 0 leaves the vision tower out (default: 2048)", 0, 16384},
    {"kv", 0, OPTION_CHOICE, "f16|int8|mixed",
     .help = "the KV cache's format (default: mixed; f16 with --exact, int8 with --fast)"},
    {"fast", 0, OPTION_FLAG, .help = "8-bit activations and KV: quicker on prompts, and less accurate"},
    {"exact", 0, OPTION_FLAG,
     .help = "the least rounding: 16-bit integer activations, f16 KV and the full head"},
    {"speculate", 0, OPTION_CHOICE, "auto|off|mtp|ngram",
     .help = "where drafts come from; the reply is the same with each (default: auto)"},
    {"draft-depth", 0, OPTION_INTEGER, "N", "the most tokens drafted per step (default: 3 for mtp, else 7)",
     1, 7},
    {"tuning", 0, OPTION_TEXT, "KNOB=N,...", .help = "overrides the kernels' tuning; `qwarc tune` lists it"},
    {"require-lock", 0, OPTION_FLAG,
     .help = "refuse a model that `qwarc lock` has not pinned, or that changed"},
    LOCK_FILE_OPTION,
    {0},
};

const option common_json_options[] = {
    {"json", 0, OPTION_FLAG, .help = "print one JSON object"},
    {0},
};

const char *common_demo_folder(void) {
    // From PREFIX/bin/qwarc, build/qwarc and build/VARIANT/qwarc.
    static const struct {
        int levels_up;
        const char *path;
    } places[] = {{2, "share/qwarc/demo"}, {2, "demo/model"}, {3, "demo/model"}};
    static char folder[PATH_MAX + 32];
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char root[PATH_MAX] = "";
        if (readlink("/proc/self/exe", root, sizeof root - 1) < 0)
            return NULL;
        for (int level = 0; level < places[i].levels_up && strrchr(root, '/'); level++)
            *strrchr(root, '/') = 0;
        snprintf(folder, sizeof folder, "%s/%s/config.json", root, places[i].path);
        bool found = access(folder, R_OK) == 0;
        *strrchr(folder, '/') = 0;
        if (found)
            return folder;
    }
    return NULL;
}

const char *common_model_folder(const arguments *given, qw_error *error) {
    if (argument_given(given, "model"))
        return folder_resolve(argument_text(given, "model", NULL));
    const char *folder = common_demo_folder();
    if (folder)
        log_info("no --model given: using the demo model in %s, a toy that is not Qwen", folder);
    else
        fail(error, QW_ERROR_INPUT,
             "no --model given, and the demo model is not installed beside this program");
    return folder;
}

static bool read_gpus(const char *text, qw_options *options, qw_error *error) {
    if (strcasecmp(text, "auto") == 0)
        return true;
    if (options->device == QW_DEVICE_CPU)
        return fail(error, QW_ERROR_INPUT, "--device cpu rules out --gpu");
    for (const char *rest = text;; rest++) {
        int length = 0;
        char digits[4];
        if (options->gpu_count == QW_MAX_GPUS || sscanf(rest, " %3[0-9] %n", digits, &length) != 1 ||
            (rest[length] && rest[length] != ','))
            return fail(error, QW_ERROR_INPUT, "--gpu takes auto, or up to %d numbers such as 0,1, not '%s'",
                        QW_MAX_GPUS, text);
        options->gpus[options->gpu_count++] = atoi(digits);
        if (!*(rest += length))
            return true;
    }
}

bool common_read_engine_options(const arguments *given, qw_options *options, qw_error *error) {
    return common_read_engine_options_for(given, common_model_folder(given, error), options, error);
}

bool common_read_engine_options_for(const arguments *given, const char *folder, qw_options *options,
                                    qw_error *error) {
    int image_tokens = (int)argument_integer(given, "image-tokens", 0);
    *options = (qw_options){
        .model_folder = folder,
        .mmproj_file = argument_text(given, "mmproj", NULL),
        .device = (qw_device)argument_choice(given, "device", QW_DEVICE_AUTO),
        .normal_priority = argument_choice(given, "gpu-priority", 0) == 1,
        .context = (int)argument_integer(given, "ctx", 0),
        .chunk = (int)argument_integer(given, "chunk", 0),
        .image_tokens = image_tokens == 0 && argument_given(given, "image-tokens") ? -1 : image_tokens,
        .kv = (qw_kv_format)(argument_choice(given, "kv", -1) + QW_KV_F16),
        .fast = argument_flag(given, "fast"),
        .exact = argument_flag(given, "exact"),
        .speculation = (qw_speculation)argument_choice(given, "speculate", QW_SPECULATE_AUTO),
        .draft_depth = (int)argument_integer(given, "draft-depth", 0),
        .tuning = argument_text(given, "tuning", NULL),
        .require_lock = argument_flag(given, "require-lock"),
    };
    if (!read_gpus(argument_text(given, "gpu", "auto"), options, error) || !options->model_folder ||
        !folder_check(options->model_folder, error))
        return false;
    options->lock_file = lock_file_path(given, options->model_folder);
    return true;
}
