#include "cli/client/settings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "cli/client/key_copy.h"

// How each client is told where the key is, by key_source. Without a key, clients still want some text.
static const char *const SHELL_KEY[] = {"none", "$QWARC_API_KEY", "$(cat ~/" KEY_COPY_FILE ")"};
static const char *const OPENCODE_KEY[] = {"none", "{env:QWARC_API_KEY}", "{file:~/" KEY_COPY_FILE "}"};
static const char *const CODEX_KEY[] = {"", "env_key = \"QWARC_API_KEY\"\n",
                                        "auth = { command = \"sh\", args = [\"-c\", \"cat ~/" KEY_COPY_FILE
                                        "\"] }\n"};

typedef struct {
    const char *name;
    const char *file; // where the text goes; NULL if it is shell code
    const char *const *key;
    const char *text; // with blanks such as <URL>, which print_filled lists
} client_form;

// clang-format off
static const client_form forms[] = {
    {"claude", NULL, SHELL_KEY,
     "export ANTHROPIC_BASE_URL='<URL>'\n"
     "export ANTHROPIC_AUTH_TOKEN=\"<KEY>\"\n"
     "export ANTHROPIC_MODEL='<MODEL>'\n"
     "export CLAUDE_CODE_MAX_CONTEXT_TOKENS=<CONTEXT>\n"
     "export CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1\n"
     "export ENABLE_TOOL_SEARCH=true\n"},
    {"codex", "~/.codex/config.toml", CODEX_KEY,
     "model = \"<MODEL>\"\n"
     "model_provider = \"qwarc\"\n"
     "model_context_window = <CONTEXT>\n"
     "\n"
     "[model_providers.qwarc]\n"
     "name = \"qwarc\"\n"
     "base_url = \"<URL>/v1\"\n"
     "wire_api = \"responses\"\n"
     "<KEY>"},
    {"opencode", "~/.config/opencode/opencode.json", OPENCODE_KEY,
     "{\n"
     "  \"model\": \"qwarc/<MODEL>\",\n"
     "  \"provider\": {\n"
     "    \"qwarc\": {\n"
     "      \"npm\": \"@ai-sdk/openai-compatible\",\n"
     "      \"options\": {\"baseURL\": \"<URL>/v1\", \"apiKey\": \"<KEY>\"},\n"
     "      \"models\": {\n"
     "        \"<MODEL>\": {\n"
     "          \"limit\": {\"context\": <CONTEXT>, \"output\": <OUTPUT>},\n"
     "          \"attachment\": <SEES>,\n"
     "          \"modalities\": {\"input\": [<INPUTS>], \"output\": [\"text\"]}\n"
     "        }\n"
     "      }\n"
     "    }\n"
     "  }\n"
     "}\n"},
    {"crush", "~/.config/crush/crush.json", SHELL_KEY,
     "{\n"
     "  \"providers\": {\n"
     "    \"qwarc\": {\n"
     "      \"type\": \"openai-compat\",\n"
     "      \"base_url\": \"<URL>/v1\",\n"
     "      \"api_key\": \"<KEY>\",\n"
     "      \"models\": [{\n"
     "        \"id\": \"<MODEL>\",\n"
     "        \"name\": \"<MODEL>\",\n"
     "        \"context_window\": <CONTEXT>,\n"
     "        \"default_max_tokens\": <OUTPUT>,\n"
     "        \"supports_attachments\": <SEES>\n"
     "      }]\n"
     "    }\n"
     "  },\n"
     "  \"options\": {\"disable_default_providers\": true, \"disable_provider_auto_update\": true, "
     "\"disable_metrics\": true}\n"
     "}\n"},
    // aider takes a model's context only from a file.
    {"aider", NULL, SHELL_KEY,
     "export AIDER_OPENAI_API_BASE='<URL>/v1'\n"
     "export AIDER_OPENAI_API_KEY=\"<KEY>\"\n"
     "export AIDER_MODEL='openai/<MODEL>'\n"
     "export AIDER_MODEL_METADATA_FILE=\"$HOME/" KEY_COPY_FOLDER "/aider.json\"\n"
     "mkdir -p ~/" KEY_COPY_FOLDER " && echo '{\"openai/<MODEL>\": {\n"
     "  \"litellm_provider\": \"openai\", \"mode\": \"chat\", \"supports_vision\": <SEES>,\n"
     "  \"max_input_tokens\": <CONTEXT>, \"max_output_tokens\": <OUTPUT>\n"
     "}}' >\"$AIDER_MODEL_METADATA_FILE\"\n"},
    {"openai", NULL, SHELL_KEY,
     "export OPENAI_BASE_URL='<URL>/v1'\n"
     "export OPENAI_API_KEY=\"<KEY>\"\n"
     "export OPENAI_MODEL='<MODEL>'\n"},
    {"anthropic", NULL, SHELL_KEY,
     "export ANTHROPIC_BASE_URL='<URL>'\n"
     "export ANTHROPIC_API_KEY=\"<KEY>\"\n"
     "export ANTHROPIC_MODEL='<MODEL>'\n"},
};
// clang-format on

static const client_form *find_form(const char *name) {
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (strcasecmp(forms[i].name, name) == 0)
            return &forms[i];
    return NULL;
}

bool settings_know_client(const char *name) {
    return find_form(name) != NULL;
}

void settings_list_clients(buffer *names) {
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        buffer_printf(names, "%s%s", i ? ", " : "", forms[i].name);
}

static void print_filled(const client_form *form, const client *server, const served_model *model) {
    char context[16], output[16];
    snprintf(context, sizeof context, "%d", model->context);
    // Agents hold the output limit free at all times, so it must leave most of a small context to the prompt.
    snprintf(output, sizeof output, "%d", smaller(32000, model->context / 4));
    const char *const blanks[][2] = {
        {"<URL>", server->url.data},
        {"<KEY>", form->key[server->key_source]},
        {"<MODEL>", model->name},
        {"<CONTEXT>", context},
        {"<OUTPUT>", output},
        {"<SEES>", model->sees_images ? "true" : "false"},
        {"<INPUTS>", model->sees_images ? "\"text\", \"image\"" : "\"text\""},
    };
    for (const char *at = form->text; *at;) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && strncmp(at, blanks[i][0], strlen(blanks[i][0])) != 0)
            i++;
        if (i == COUNT_OF(blanks)) {
            putchar(*at++);
        } else {
            fputs(blanks[i][1], stdout);
            at += strlen(blanks[i][0]);
        }
    }
}

static const char *images_note(const served_model *model) {
    return model->sees_images ? "Images work." : "Images do not work: no vision tower is loaded.";
}

void settings_print_for(const char *name, const client *server, const served_model *model) {
    const client_form *form = find_form(name);
    print_filled(form, server, model);
    if (!form->file || strstr(form->file, ".toml")) // JSON has no comments
        printf("# The context is %d tokens. %s\n", model->context, images_note(model));
    fflush(stdout);
    if (!isatty(STDOUT_FILENO))
        return;
    bool needs_url = server->key_source != KEY_FROM_COPY;
    if (form->file)
        fprintf(stderr, "\nPut this in %s, or merge it with what is there.\n", form->file);
    else
        fprintf(stderr, "\nTo apply it to this shell: eval \"$(qwarc env %s%s%s)\"\n", form->name,
                needs_url ? " --url " : "", needs_url ? server->url.data : "");
}

void settings_print_summary(const client *server, const served_model *model) {
    static const char *const keys[] = {"none is needed", "in QWARC_API_KEY", "cat ~/" KEY_COPY_FILE};
    const char *url = server->url.data;
    buffer names = {0};
    settings_list_clients(&names);
    printf("  OpenAI base URL     %s/v1\n"
           "  Anthropic base URL  %s\n"
           "  Model               %s\n"
           "  Context window      %d tokens\n"
           "  API key             %s\n\n"
           "%s\n"
           "`qwarc env CLIENT` has settings for %s.\n"
           "`qwarc chat` talks to it here, and %s/ in a browser.\n",
           url, url, model->name, model->context, keys[server->key_source], images_note(model), names.data,
           url);
    buffer_free(&names);
}
