#include "cli/setup/service.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "cli/child.h"
#include "cli/setup/gpu_access.h"
#include "model/folder.h"
#include "server/keys.h"

#define SETTINGS_FILE "qwarc.env"

// What ProtectHome and PrivateTmp hide.
static const char *const hidden_folders[] = {"/home", "/root", "/run/user", "/tmp", "/var/tmp"};

static bool check_visible(const char *path, qw_error *error) {
    for (size_t i = 0; i < COUNT_OF(hidden_folders); i++) {
        size_t length = strlen(hidden_folders[i]);
        if (strncmp(path, hidden_folders[i], length) == 0 && (path[length] == '/' || !path[length]))
            return fail(error, QW_ERROR_INPUT, "the service cannot see into %s, where %s is",
                        hidden_folders[i], path);
    }
    char *prefix = copy_string(path);
    bool open = true;
    for (char *end; open && (end = strrchr(prefix, '/')); *end = 0) {
        struct stat status;
        open = stat(prefix, &status) != 0 || status.st_mode & (S_ISDIR(status.st_mode) ? S_IXOTH : S_IROTH) ||
               fail(error, QW_ERROR_INPUT, "the service's user may not read %s (chmod o+rX would allow it)",
                    prefix);
    }
    free(prefix);
    return open;
}

bool service_can_read(const char *folder, qw_error *error) {
    bool readable = check_visible(folder, error);
    DIR *listing = opendir(folder);
    // Files may be links that lead elsewhere, as in a Hugging Face cache.
    for (struct dirent *entry; readable && listing && (entry = readdir(listing));) {
        char *path = folder_path(folder, entry->d_name),
             *real = entry->d_name[0] == '.' ? NULL : realpath(path, NULL);
        readable = !real || check_visible(real, error);
        free(path);
        free(real);
    }
    if (listing)
        closedir(listing);
    return readable;
}

// The value on a line that sets `name`, or NULL.
static const char *value_on(const char *line, const char *name) {
    line += strspn(line, " \t");
    if (strncmp(line, name, strlen(name)) != 0)
        return NULL;
    line += strlen(name) + strspn(line + strlen(name), " \t");
    return *line == '=' ? line + 1 + strspn(line + 1, " \t") : NULL;
}

static const char *next_line(const char *line) {
    const char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

char *service_setting(const char *config_folder, const char *name) {
    char *path = folder_path(config_folder, SETTINGS_FILE);
    buffer text = {0}, found = {0};
    file_read(path, &text, NULL);
    for (const char *line = text.data, *value; line && *line; line = next_line(line)) {
        if (!(value = value_on(line, name)))
            continue;
        size_t length = strcspn(value, "\r\n");
        while (length > 0 && strchr(" \t", value[length - 1]))
            length--;
        size_t quotes = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
        buffer_clear(&found);
        buffer_append(&found, value + quotes, length - 2 * quotes);
    }
    free(path);
    buffer_free(&text);
    if (found.length == 0)
        buffer_free(&found);
    return found.data;
}

// Every other line stays as its owner wrote it.
static bool set_model(const char *config_folder, const char *model_folder, qw_error *error) {
    char *current = service_setting(config_folder, "QWARC_MODEL");
    bool is_set = strcmp(current ? current : SERVICE_MODEL_FOLDER, model_folder) == 0;
    free(current);
    if (is_set)
        return true;
    if (strpbrk(model_folder, "'\n"))
        return fail(error, QW_ERROR_INPUT, SETTINGS_FILE " cannot hold a path with a quote or a line break");
    char *path = folder_path(config_folder, SETTINGS_FILE);
    buffer before = {0}, after = {0};
    struct stat status = {.st_mode = 0644};
    bool done = stat(path, &status) != 0 || file_read(path, &before, error);
    for (const char *line = before.data; line && *line; line = next_line(line))
        if (!value_on(line, "QWARC_MODEL"))
            buffer_printf(&after, "%.*s\n", (int)strcspn(line, "\n"), line);
    buffer_printf(&after, "QWARC_MODEL='%s'\n", model_folder);
    done = done && file_replace(path, after.data, after.length, status.st_mode & 0777, error);
    free(path);
    buffer_free(&before);
    buffer_free(&after);
    return done;
}

static bool make_key(const char *path, qw_error *error) {
    unsigned char random[24];
    if (getrandom(random, sizeof random, 0) != sizeof random)
        return fail(error, QW_ERROR_FAILED, "cannot make a key: %s", strerror(errno));
    buffer key = {0};
    buffer_append_string(&key, "qw-");
    for (size_t i = 0; i < sizeof random; i++)
        buffer_printf(&key, "%02x", random[i]);
    buffer_append_string(&key, "\n");
    bool made = file_replace(path, key.data, key.length, 0600, error);
    buffer_free(&key);
    return made;
}

// systemd's folders lie beside the settings, also where those are under another root.
static bool allow_gpus(const char *config_folder, qw_error *error) {
    char *root = copy_string(config_folder), *usual = strstr(root, SERVICE_CONFIG_FOLDER);
    *(usual && strcmp(usual, SERVICE_CONFIG_FOLDER) == 0 ? usual : root) = 0;
    bool done = gpu_access_configure(root, error);
    free(root);
    return done;
}

bool service_configure(const char *config_folder, const char *model_folder, qw_error *error) {
    char *key_path = folder_path(config_folder, SERVICE_KEY_FILE);
    bool done = set_model(config_folder, model_folder, error) && allow_gpus(config_folder, error) &&
                (access(key_path, F_OK) == 0 || make_key(key_path, error));
    free(key_path);
    return done;
}

static bool run(const char *const *words, const char *advice, qw_error *error) {
    child program = {.words = words};
    bool done = child_run(&program, error) &&
                (program.status == 0 || fail(error, QW_ERROR_FAILED, "%s %s failed: %s\n%s", words[0],
                                             words[1], program.complaint.data, advice));
    child_free(&program);
    return done;
}

static void find_url(const char *config_folder, buffer *url) {
    char *hosts = service_setting(config_folder, "QWARC_HOST"),
         *port = service_setting(config_folder, "QWARC_PORT");
    char *rest = hosts;
    const char *host = strsep(&rest, ",");
    if (!host || strcmp(host, "0.0.0.0") == 0)
        host = "127.0.0.1";
    else if (strcmp(host, "::") == 0)
        host = "::1";
    bool bracket = strchr(host, ':') && *host != '[';
    buffer_printf(url, "http://%s%s%s:%s", bracket ? "[" : "", host, bracket ? "]" : "",
                  port ? port : "8000");
    free(hosts);
    free(port);
}

bool service_open_client(const char *config_folder, client *service, qw_error *error) {
    *service = (client){.key_source = KEY_FROM_COPY, .is_service = true};
    find_url(config_folder, &service->url);
    char *key_path = folder_path(config_folder, SERVICE_KEY_FILE);
    bool has_key = keys_read_file(key_path, &service->key, error);
    free(key_path);
    return has_key;
}

bool service_start(qw_error *error) {
    const char *not_installed = "Install qwarc first, from its .deb or with `sudo make install`.";
    if (!run((const char *[]){"systemd-sysusers", "qwarc.conf", NULL}, not_installed, error) ||
        !run((const char *[]){"systemctl", "enable", "qwarc.service", NULL}, not_installed, error))
        return false;
    // It may have used up its restarts before this run mended the cause.
    run((const char *[]){"systemctl", "reset-failed", "qwarc.service", NULL}, "", NULL);
    log_info("starting the service; the first start also compiles, checks and tunes the kernels");
    return run((const char *[]){"systemctl", "restart", "qwarc.service", NULL},
               "`journalctl -u qwarc -e` has its log, and `qwarc doctor` looks for the cause.", error);
}
