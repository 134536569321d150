// qwarc setup: from an installed program to a running service.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/expiry.h"
#include "base/files.h"
#include "base/log.h"
#include "cli/client/key_copy.h"
#include "cli/client/settings.h"
#include "cli/options.h"
#include "cli/setup/model.h"
#include "cli/setup/service.h"
#include "engine.h"
#include "model/folder.h"
#include "model/gguf/names.h"
#include "model/openvino/files.h"

static const option setup_options[] = {
    {"from", 0, OPTION_PATH, "PATH",
     .help = "copy the model from this folder or GGUF file instead of downloading it"},
    {"to", 0, OPTION_PATH, "DIR", .help = "where the model goes (default: " SERVICE_MODEL_FOLDER ")"},
    {"quant", 0, OPTION_TEXT, "NAME",
     .help = "download a GGUF, such as UD-Q4_K_M or UD-IQ2_XXS, instead of the OpenVINO export"},
    {"repo", 0, OPTION_TEXT, "ID",
     .help = "the hub's repository (default: " OPENVINO_REPOSITORY ", or with --quant " GGUF_REPOSITORY ")"},
    {"revision", 0, OPTION_TEXT, "REV",
     .help = "its branch, tag or commit (default: the commit that main names at the first run)"},
    {"no-service", 0, OPTION_FLAG, .help = "only bring the model and lock it"},
    {"config-dir", 0, OPTION_PATH, "DIR",
     .help = "where the unit reads its settings and key (default: " SERVICE_CONFIG_FOLDER ")"},
    {0},
};

// Returns its absolute path, which the caller frees.
static char *writable_folder(const char *path, qw_error *error) {
    if (!folder_create(path, 0755, error) ||
        (access(path, W_OK) != 0 &&
         !fail(error, QW_ERROR_FAILED, "cannot write to %s: %s", path, strerror(errno)))) {
        fail(error, error->kind, "%s%s", error->message, geteuid() == 0 ? "" : "; run this with sudo");
        return NULL;
    }
    char *absolute = realpath(path, NULL);
    if (!absolute)
        fail(error, QW_ERROR_INPUT, "cannot use %s: %s", path, strerror(errno));
    return absolute;
}

static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

// A file keeps its own name, even if it is a link: its other parts and its tower are found by that.
static char *absolute_path(const char *path) {
    if (!is_file(path))
        return realpath(path, NULL);
    char *folder = folder_of(path), *real = realpath(folder, NULL);
    char *absolute = real ? folder_path(real, folder_name_in(path)) : NULL;
    free(folder), free(real);
    return absolute;
}

static bool names_hub(const arguments *given) {
    return argument_given(given, "repo") || argument_given(given, "revision") ||
           argument_given(given, "quant");
}

// Where the model is or will be, which the caller frees. The service's may be a GGUF file: that is kept where
// it is, and another model gets a folder.
static char *choose_place(const arguments *given, const char *in_use, qw_error *error) {
    bool keeps_file = !names_hub(given) && !argument_given(given, "from");
    const char *place = argument_text(
        given, "to", in_use && (keeps_file || !is_file(in_use)) ? in_use : SERVICE_MODEL_FOLDER);
    char *file = keeps_file && is_file(place) ? absolute_path(place) : NULL;
    return file ? file : writable_folder(place, error);
}

static bool bring_model(const arguments *given, const char *folder, qw_error *error) {
    const char *from = argument_text(given, "from", NULL);
    char *absolute = from ? absolute_path(folder_resolve(from)) : NULL;
    if (from && !absolute)
        return fail(error, QW_ERROR_INPUT, "cannot read %s: %s", from, strerror(errno));
    model_order order = {
        .folder = folder,
        .from_folder = absolute,
        .repository = argument_text(given, "repo", NULL),
        .revision = argument_text(given, "revision", NULL),
        .quant = argument_text(given, "quant", NULL),
    };
    bool done = setup_model(&order, error);
    if (done)
        printf("The model is in %s, and locked.\n", folder);
    fflush(stdout);
    free(absolute);
    return done;
}

static void print_fit(const char *folder) {
    qw_memory_plan plan;
    qw_error error;
    if (qw_plan_memory(&(qw_options){.model_folder = folder}, &plan, &error))
        printf("With the memory now free, its context is %d tokens%s%s.\n", plan.context,
               *plan.advice ? "; for more, " : "", plan.advice);
    else
        log_warning("%s", error.message);
    printf("Serve it with: qwarc serve --model '%s'\n", folder);
    printf("That stores no conversation on disk. With --state-dir, they are kept there for %d days.\n",
           STORED_DAYS);
}

static void print_what_is_stored(const char *config_folder) {
    char *persist = service_setting(config_folder, "QWARC_PERSIST");
    bool never = persist && strcmp(persist, "never") == 0, always = persist && strcmp(persist, "always") == 0;
    if (never)
        printf("\nNo conversation is stored on disk, as QWARC_PERSIST is never.\n");
    else
        printf(
            "\nConversations (prompts, replies and reasoning) are stored unencrypted in " SERVICE_STATE_FOLDER
            ",\nfor %d days after their last use, %s a request says \"store\": false.\n"
            "To store none, set QWARC_PERSIST=never in %s/qwarc.env.\n",
            STORED_DAYS, always ? "even if" : "unless", config_folder);
    printf("`sudo qwarc forget` erases all that is stored.\n");
    free(persist);
}

static void print_settings(const char *config_folder, const client *service, const served_model *model) {
    qw_error error;
    if (!key_copy_save(service->url.data, service->key.data, &error))
        log_warning("you have no copy of the key (%s). In its place, set QWARC_API_KEY to the key in "
                    "%s/" SERVICE_KEY_FILE,
                    error.message, config_folder);
    printf("The service is running. Give your clients these settings:\n\n");
    settings_print_summary(service, model);
    printf("The context is the largest that fits the memory free at each start; to fix it, set QWARC_CTX in\n"
           "%s/qwarc.env.\n",
           config_folder);
    print_what_is_stored(config_folder);
}

static bool start_service(const char *config_folder, const char *folder, qw_error *error) {
    if (!service_can_read(folder, error) || !service_configure(config_folder, folder, error) ||
        !service_start(error))
        return false;
    client service;
    served_model model;
    bool answers = service_open_client(config_folder, &service, error) &&
                   (client_describe_model(&service, &model, error) ||
                    fail(error, QW_ERROR_FAILED,
                         "the service is enabled, but does not answer at %s; see `systemctl status qwarc`",
                         service.url.data));
    if (answers)
        print_settings(config_folder, &service, &model);
    client_close(&service);
    return answers;
}

static int setup(const arguments *given) {
    if (argument_given(given, "from") && names_hub(given))
        return usage_error(given, "--from goes with neither --repo nor --revision nor --quant");
    umask(022); // the service's user must read what is written here
    qw_error error;
    bool with_service = !argument_flag(given, "no-service");
    char *config_folder =
        with_service ? writable_folder(argument_text(given, "config-dir", SERVICE_CONFIG_FOLDER), &error)
                     : NULL;
    if (with_service && !config_folder)
        return report_failure(&error);

    char *in_use = with_service ? service_setting(config_folder, "QWARC_MODEL") : NULL;
    char *folder = choose_place(given, in_use, &error);
    // The folder is checked before the download too, so that a wrong --to costs no hour.
    bool done = folder && (!with_service || service_can_read(folder, &error)) &&
                bring_model(given, folder, &error) &&
                (!with_service || start_service(config_folder, folder, &error));
    if (done && !with_service)
        print_fit(folder);
    free(config_folder);
    free(in_use);
    free(folder);
    return done ? EXIT_DONE : report_failure(&error);
}

const command setup_command = {
    .name = "setup",
    .summary = "download and lock the model, start the service, print client settings",
    .description = "It is safe to run again: a download resumes, the model and key that are there stay, and "
                   "a vision tower that is missing is added. "
                   "HF_ENDPOINT names another hub, and HF_TOKEN, or the token that `hf auth login` saved, is "
                   "sent to it.",
    .tables = {setup_options},
    .run = setup,
};
