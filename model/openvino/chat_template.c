#include "model/openvino/chat_template.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_file.h"
#include "base/mapped_file.h"
#include "model/chat_template.h"
#include "model/folder.h"

static void check_jinja_file(const char *path) {
    mapped_file file = {0};
    bool is_read = file_map(path, &file, NULL);
    chat_template_check(path, is_read ? (const char *)file.bytes : "", file.size);
    file_unmap(&file);
}

static void check_json_file(const char *path) {
    cJSON *root = json_file_read(path, NULL);
    const cJSON *template = json_file_get(root, "chat_template");
    const char *text = cJSON_IsString(template) ? template->valuestring : "";
    if (template)
        chat_template_check(path, text, strlen(text));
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
