#include "model/openvino/chat_template.h"

#include <ctype.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_file.h"
#include "base/log.h"
#include "base/mapped_file.h"
#include "base/memory.h"
#include "base/text_file.h"
#include "model/folder.h"

// SHA-256s of the text without carriage returns, and without white space at its end.
static const char *const KNOWN_TEMPLATES[] = {
    "e84f32a23fdda27689f868aa4a1a5621f41133e51a48d7f3efcbea2839574259", // Qwen's
    "c3f7038f278583e1c1e0a3796a2f885472a75f9265c2ce75fd261908babb9700", // Intel's, which spells True, False
                                                                        // and None
};

static bool is_known(const char *text, size_t length) {
    buffer plain = {0}, hash = {0};
    buffer_append(&plain, text, length);
    size_t kept = 0;
    if (text_decode(&plain, NULL))
        for (size_t i = 0; i < plain.length; i++)
            if (plain.data[i] != '\r')
                plain.data[kept++] = plain.data[i];
    while (kept > 0 && isspace((unsigned char)plain.data[kept - 1]))
        kept--;
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)plain.data, kept, digest);
    for (size_t i = 0; i < sizeof digest; i++)
        buffer_printf(&hash, "%02x", digest[i]);
    bool known = false;
    for (size_t i = 0; i < COUNT_OF(KNOWN_TEMPLATES); i++)
        known |= strcmp(hash.data, KNOWN_TEMPLATES[i]) == 0;
    buffer_free(&plain);
    buffer_free(&hash);
    return known;
}

static void warn(const char *path) {
    log_warning_once("%s holds a chat template that qwarc does not know. Prompts follow Qwen3.6's own "
                     "template, so whatever this one changes has no effect",
                     path);
}

static void check_jinja_file(const char *path) {
    mapped_file file = {0};
    if (!file_map(path, &file, NULL) || !is_known((const char *)file.bytes, file.size))
        warn(path);
    file_unmap(&file);
}

static void check_json_file(const char *path) {
    cJSON *root = json_file_read(path, NULL);
    const cJSON *template = json_file_get(root, "chat_template");
    if (template &&
        !(cJSON_IsString(template) && is_known(template->valuestring, strlen(template->valuestring))))
        warn(path);
    cJSON_Delete(root);
}

// As in transformers, the Jinja file overrides a template in the JSON files of older versions.
void openvino_check_chat_template(const char *folder) {
    bool has_jinja = folder_has(folder, "chat_template.jinja");
    char *path = folder_path(folder, has_jinja                                  ? "chat_template.jinja"
                                     : folder_has(folder, "chat_template.json") ? "chat_template.json"
                                                                                : "tokenizer_config.json");
    (has_jinja ? check_jinja_file : check_json_file)(path);
    free(path);
}
