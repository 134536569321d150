#include "cli/setup/hub_settings.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text_file.h"

enum { DEFAULT_STALL_SECONDS = 60 };

// NULL also for an empty one.
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool is_switched_on(const char *name) {
    const char *value = variable(name);
    return value && (!strcmp(value, "1") || !strcasecmp(value, "on") || !strcasecmp(value, "yes") ||
                     !strcasecmp(value, "true"));
}

// Where `hf auth login` saves the token.
static bool find_token_file(char path[static PATH_MAX]) {
    static const char *const places[][2] = {{"HF_TOKEN_PATH", ""},
                                            {"HF_HOME", "/token"},
                                            {"XDG_CACHE_HOME", "/huggingface/token"},
                                            {"HOME", "/.cache/huggingface/token"}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (variable(places[i][0])) {
            snprintf(path, PATH_MAX, "%s%s", variable(places[i][0]), places[i][1]);
            return access(path, F_OK) == 0;
        }
    }
    return false;
}

static bool take_token(const char *text, const char *source, hub_settings *settings, qw_error *error) {
    size_t length = text_trim(&text, strlen(text));
    bool plain = length < sizeof settings->token;
    for (size_t i = 0; i < length; i++)
        plain &= text[i] > ' ' && text[i] <= '~';
    if (!plain)
        return fail(error, QW_ERROR_INPUT, "%s must hold a token and nothing else", source);
    memcpy(settings->token, text, length);
    return true;
}

static bool read_token(hub_settings *settings, qw_error *error) {
    if (is_switched_on("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
        return true;
    const char *name = variable("HF_TOKEN") ? "HF_TOKEN" : "HUGGING_FACE_HUB_TOKEN";
    if (variable(name))
        return take_token(variable(name), name, settings, error);
    char path[PATH_MAX];
    buffer saved = {0};
    bool good = !find_token_file(path) ||
                (text_file_read(path, &saved, error) && take_token(saved.data, path, settings, error));
    buffer_free(&saved);
    return good;
}

bool hub_settings_read(hub_settings *settings, qw_error *error) {
    *settings = (hub_settings){.stall_seconds = DEFAULT_STALL_SECONDS};
    if (is_switched_on("HF_HUB_OFFLINE"))
        return fail(error, QW_ERROR_INPUT,
                    "HF_HUB_OFFLINE forbids downloads; unset it, or give a copy of the model with --from");
    const char *timeout = variable("HF_HUB_DOWNLOAD_TIMEOUT"), *endpoint = variable("HF_ENDPOINT");
    if (timeout && (timeout[strspn(timeout, "0123456789")] || strlen(timeout) > 6))
        return fail(error, QW_ERROR_INPUT,
                    "HF_HUB_DOWNLOAD_TIMEOUT must be a whole number of seconds, below a million");
    if (timeout && atoi(timeout) > 0)
        settings->stall_seconds = atoi(timeout);

    endpoint = endpoint ? endpoint : "https://huggingface.co";
    size_t length = strlen(endpoint);
    while (length > 0 && endpoint[length - 1] == '/')
        length--;
    // curl would take a bare host for plain HTTP, and so send the token unencrypted.
    if ((strncasecmp(endpoint, "https://", 8) != 0 && strncasecmp(endpoint, "http://", 7) != 0) ||
        length >= sizeof settings->endpoint)
        return fail(error, QW_ERROR_INPUT, "HF_ENDPOINT must be a URL that begins with https:// or http://");
    memcpy(settings->endpoint, endpoint, length);
    return read_token(settings, error);
}
