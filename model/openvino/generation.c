#include "model/openvino/generation.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_file.h"
#include "base/log.h"
#include "base/memory.h"
#include "model/folder.h"
#include "model/reader.h"

// Settings of transformers that change a reply and that qwarc does not have, with the number that turns each
// off. False, null and an empty list do so too.
static const struct {
    const char *key;
    double off;
} UNSUPPORTED[] = {
    {"typical_p", 1},     {"epsilon_cutoff", 0},       {"eta_cutoff", 0},      {"top_h", 0},
    {"num_beams", 1},     {"no_repeat_ngram_size", 0}, {"penalty_alpha", 0},   {"guidance_scale", 1},
    {"min_length", 0},    {"min_new_tokens", 0},       {"max_new_tokens", -1}, {"stop_strings", 0},
    {"bad_words_ids", 0}, {"suppress_tokens", 0},      {"sequence_bias", 0},   {"begin_suppress_tokens", 0},
};

static void warn_of_unsupported(const cJSON *config, const char *path) {
    for (size_t i = 0; i < COUNT_OF(UNSUPPORTED); i++) {
        const cJSON *value = json_file_get(config, UNSUPPORTED[i].key);
        bool is_off = !value || cJSON_IsFalse(value) || (cJSON_IsArray(value) && !value->child) ||
                      (cJSON_IsNumber(value) && value->valuedouble == UNSUPPORTED[i].off);
        if (!is_off)
            log_warning_once("%s: qwarc does not apply %s", path, UNSUPPORTED[i].key);
    }
}

// Each setting's letters, and those of llama.cpp's names for it.
static const struct {
    const char *letters, *key;
} SPELLINGS[] = {
    {"dosample", "do_sample"},
    {"temperature", "temperature"},
    {"temp", "temperature"},
    {"topk", "top_k"},
    {"topp", "top_p"},
    {"minp", "min_p"},
    {"presencepenalty", "presence_penalty"},
    {"frequencypenalty", "frequency_penalty"},
    {"repetitionpenalty", "repetition_penalty"},
    {"repeatpenalty", "repetition_penalty"},
    {"eostokenid", "eos_token_id"},
    {"eostokenids", "eos_token_id"},
};

// Unknown keys are ignored, so "top-k" or "Temperature" would leave the default in force without a word.
static bool check_spelling(const char *key, qw_error *error) {
    char letters[32] = "";
    for (size_t at = 0, count = 0; key[at] && count < sizeof letters - 1; at++)
        if (isalnum((unsigned char)key[at]))
            letters[count++] = (char)tolower((unsigned char)key[at]);
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (strcmp(letters, SPELLINGS[i].letters) == 0 && strcmp(key, SPELLINGS[i].key) != 0)
            return fail(error, QW_ERROR_INPUT, "\"%s\" must be spelled \"%s\"", key, SPELLINGS[i].key);
    return true;
}

static const char *hint_for(const cJSON *value) {
    return cJSON_IsString(value) ? ", without quotes" : "";
}

static bool read_setting(const cJSON *config, const char *key, double least, double most, float *setting,
                         qw_error *error) {
    const cJSON *value = json_file_get(config, key);
    double number = *setting;
    if (value && (!json_file_number(value, &number) || number < least || number > most))
        return fail(error, QW_ERROR_INPUT, "%s must be a number from %g to %g%s", key, least, most,
                    hint_for(value));
    *setting = (float)number;
    return true;
}

// transformers turns top-k off with 0, and vLLM with -1.
static bool read_top_k(const cJSON *value, int *top_k, qw_error *error) {
    int64_t count = *top_k;
    if (value && (!json_file_whole(value, &count) || count < -1 || count > INT_MAX))
        return fail(error, QW_ERROR_INPUT, "top_k must be a whole number%s; 0 and -1 turn it off",
                    hint_for(value));
    *top_k = count < 0 ? 0 : (int)count;
    return true;
}

static bool read_sampling(const cJSON *config, model_generation *out, qw_error *error) {
    const cJSON *do_sample = json_file_get(config, "do_sample");
    if (!cJSON_IsObject(config))
        return fail(error, QW_ERROR_INPUT, "it must hold one JSON object");
    for (const cJSON *member = config->child; member; member = member->next)
        if (!check_spelling(member->string, error))
            return false;
    if (do_sample && !cJSON_IsBool(do_sample))
        return fail(error, QW_ERROR_INPUT, "do_sample must be true or false%s", hint_for(do_sample));
    bool good = read_setting(config, "temperature", 0, 100, &out->temperature, error) &&
                read_top_k(json_file_get(config, "top_k"), &out->top_k, error) &&
                read_setting(config, "top_p", 0, 1, &out->top_p, error) &&
                read_setting(config, "min_p", 0, 1, &out->min_p, error) &&
                read_setting(config, "presence_penalty", -2, 2, &out->presence_penalty, error) &&
                read_setting(config, "frequency_penalty", -2, 2, &out->frequency_penalty, error) &&
                read_setting(config, "repetition_penalty", 0.01, 100, &out->repetition_penalty, error);
    if (cJSON_IsFalse(do_sample))
        out->temperature = 0;
    return good;
}

static bool add_end_token(const cJSON *id, int vocabulary, model_generation *out, qw_error *error) {
    int64_t token;
    if (!json_file_whole(id, &token) || token < 0 || token >= vocabulary)
        return fail(error, QW_ERROR_INPUT,
                    "eos_token_id must be a token id from 0 to %d, or a list of them%s", vocabulary - 1,
                    hint_for(id));
    if (out->end_token_count == MAX_END_TOKENS)
        return fail(error, QW_ERROR_INPUT, "eos_token_id lists more than %d tokens", MAX_END_TOKENS);
    out->end_tokens[out->end_token_count++] = (int32_t)token;
    return true;
}

// The first place that names any end tokens names them all.
static bool read_end_tokens(const cJSON *config, int vocabulary, model_generation *out, qw_error *error) {
    const cJSON *ids = out->end_token_count ? NULL : json_file_get(config, "eos_token_id");
    if (!ids || !cJSON_IsArray(ids))
        return !ids || add_end_token(ids, vocabulary, out, error);
    for (const cJSON *id = ids->child; id; id = id->next)
        if (!add_end_token(id, vocabulary, out, error))
            return false;
    return true;
}

static bool read_file(const char *folder, const char *name, bool has_sampling, int vocabulary,
                      model_generation *out, qw_error *error) {
    if (!folder_has(folder, name))
        return true;
    char *path = folder_path(folder, name);
    cJSON *config = json_file_read(path, error);
    qw_error cause;
    bool good = config && (!has_sampling || read_sampling(config, out, &cause)) &&
                read_end_tokens(config, vocabulary, out, &cause) &&
                read_end_tokens(json_file_get(config, "text_config"), vocabulary, out, &cause);
    if (config && !good)
        fail(error, QW_ERROR_INPUT, "%s: %s", path, cause.message);
    if (good && has_sampling)
        warn_of_unsupported(config, path);
    cJSON_Delete(config);
    free(path);
    return good;
}

bool openvino_read_generation(const char *folder, int vocabulary, model_generation *generation,
                              qw_error *error) {
    *generation = MODEL_CARD_GENERATION;
    return read_file(folder, "generation_config.json", true, vocabulary, generation, error) &&
           (generation->end_token_count > 0 ||
            read_file(folder, "config.json", false, vocabulary, generation, error));
}
