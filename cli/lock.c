// qwarc lock
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/json.h"
#include "cli/common.h"
#include "cli/lock_file.h"
#include "cli/progress.h"
#include "model/lock.h"
#include "model/model.h"

static const option lock_options[] = {
    LOCK_FILE_OPTION,
    {"verify", 0, OPTION_FLAG, .help = "only verify; never write a lock"},
    {"update", 0, OPTION_FLAG, .help = "pin the files as they are now, in place of an earlier lock"},
    {0},
};

static bool create_parent(const char *path, qw_error *error) {
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%s", path);
    char *slash = strrchr(parent, '/');
    if (!slash || slash == parent)
        return true;
    *slash = '\0';
    return folder_create(parent, 0755, error);
}

// Only a model that loads is worth pinning.
static bool record(const lock_request *request, bool *is_locked_copy, qw_error *error) {
    model *weights = model_open(request->folder, error);
    if (!weights)
        return false;
    model_close(weights);
    return create_parent(request->lock_file, error) && lock_record(request, is_locked_copy, error);
}

static void print_json(const lock_request *request, bool has_lock, bool recorded, bool is_locked_copy) {
    buffer text = {0};
    json_writer writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "model", request->folder);
    json_put_string(&writer, "action", recorded ? "recorded" : "verified");
    json_put_string(&writer, "lock_file", has_lock || recorded ? request->lock_file : NULL);
    if (recorded || !has_lock)
        json_put_bool(&writer, "is_locked_copy", is_locked_copy);
    json_end_object(&writer);
    puts(text.data);
    buffer_free(&text);
}

static int run_lock(const arguments *given) {
    if (argument_flag(given, "verify") && argument_flag(given, "update"))
        return usage_error(given, "--verify rules out --update");
    qw_error error;
    const char *folder = common_model_folder(given, &error);
    if (!folder)
        return report_failure(&error);
    progress_bar bar = {.label = "hashing", .counts_bytes = true};
    lock_request request = {folder, lock_file_path(given, folder), progress_bar_update, &bar,
                            .thorough = true};
    bool has_lock = access(request.lock_file, F_OK) == 0;
    bool records = argument_flag(given, "update") || (!has_lock && !argument_flag(given, "verify"));
    bool is_locked_copy = !has_lock; // nothing else passes without a lock
    bool good = records ? record(&request, &is_locked_copy, &error) : lock_verify(&request, &error);
    progress_bar_clear(&bar);
    if (!good)
        return report_failure(&error);

    if (argument_flag(given, "json"))
        print_json(&request, has_lock, records, is_locked_copy);
    else if (records)
        printf("Pinned %s in %s.%s\n", folder, request.lock_file,
               is_locked_copy ? " It is the locked copy of Qwen3.6-35B-A3B." : "");
    else
        printf("%s matches %s.\n", folder,
               has_lock ? request.lock_file : "the locked copy of Qwen3.6-35B-A3B");
    return EXIT_DONE;
}

const command lock_command = {
    .name = "lock",
    .summary = "record or verify the model's fingerprint",
    .description =
        "The first run pins every file that qwarc reads. Later runs check them, as --require-lock does "
        "at each start. The lock of a read-only folder goes in ~/.local/state/qwarc/locks.",
    .tables = {lock_options, common_model_options, common_json_options},
    .run = run_lock,
};
