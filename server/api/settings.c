#include <stdlib.h>
#include <xxhash.h>

#include "base/memory.h"
#include "server/api/fields.h"

enum { MAX_STOPS = 64, MAX_STOP_BYTES = 1024, MAX_BIASES = 1000 };

static void read_seed(reader *r, const json *object) {
    const json *seed = optional(r, object, "seed", JSON_NUMBER);
    uint64_t *out = &r->request->sampling.seed;
    int64_t negative;
    if (!seed || json_to_uint64(seed, out))
        return;
    if (json_to_int64(seed, &negative))
        *out = (uint64_t)negative;
    else if (json_is_whole(seed))
        *out = XXH3_64bits(seed->text, seed->length);
    else
        reject(r, "seed", "must be a whole number");
}

static void read_stops(reader *r, const json *object, const char *key) {
    const json *stops = json_get(object, key);
    int count = json_is(stops, JSON_ARRAY) ? stops->count : stops != NULL;
    for (int i = 0; i < count && !r->failed; i++) {
        const json *stop = stops->type == JSON_ARRAY ? &stops->items[i] : stops;
        if (stop->type != JSON_STRING || stop->length > MAX_STOP_BYTES || count > MAX_STOPS)
            reject(r, key, "must be a string or up to %d of them, each of at most %d bytes", MAX_STOPS,
                   MAX_STOP_BYTES);
        else
            chat_add_stop(r->request, stop->text, stop->length);
    }
}

static void read_biases(reader *r) {
    const json *biases = optional(r, r->body, "logit_bias", JSON_OBJECT);
    int token_count = tok_count(r->call->service->model->tok);
    if (json_count(biases) > MAX_BIASES)
        reject(r, "logit_bias", "may have at most %d entries", MAX_BIASES);
    for (int i = 0; i < json_count(biases) && !r->failed; i++) {
        const json *entry = &biases->items[i];
        long token = strtol(entry->key, NULL, 10);
        double bias;
        if (!entry->key_length || strspn(entry->key, "0123456789") != entry->key_length ||
            token >= token_count)
            reject(r, "logit_bias", "must have token ids from 0 to %d as its keys", token_count - 1);
        else if (!json_to_double(entry, &bias) || bias < -100 || bias > 100)
            reject(r, "logit_bias", "must have numbers from -100 to 100 as its values");
        else
            chat_add_bias(r->request, (int32_t)token, (float)bias);
    }
}

static void read_sampling(reader *r, const json *object) {
    qw_sampling *s = &r->request->sampling;
    s->temperature = read_number(r, object, "temperature", 0, 2, s->temperature);
    s->top_p = read_number(r, object, "top_p", 0, 1, s->top_p);
    s->min_p = read_number(r, object, "min_p", 0, 1, s->min_p);
    if (json_get(object, "top_k")) {
        int top_k = read_token_limit(r, object, "top_k", 0, 0);
        s->top_k = top_k == CHAT_UNLIMITED || top_k >= r->call->service->model->vocabulary ? 0 : top_k;
    }
    if (s->top_p == 0) {
        s->top_k = 1;
        s->top_p = 1;
    }
    s->presence_penalty = read_number(r, object, "presence_penalty", -2, 2, s->presence_penalty);
    s->frequency_penalty = read_number(r, object, "frequency_penalty", -2, 2, s->frequency_penalty);
    s->repetition_penalty = read_number(r, object, "repeat_penalty", 0.01f, 100, s->repetition_penalty);
    s->repetition_penalty = read_number(r, object, "repetition_penalty", 0.01f, 100, s->repetition_penalty);
    read_seed(r, object);
    read_stops(r, object, "stop");
    read_stops(r, object, "stop_sequences");
}

// Later fields override earlier ones.
static void read_output_limit(reader *r, const json *object, int least) {
    static const char *const limits[] = {"n_predict",  "num_predict",           "max_new_tokens",
                                         "max_tokens", "max_completion_tokens", "max_output_tokens"};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        r->request->max_tokens = read_token_limit(r, object, limits[i], least, r->request->max_tokens);
}

void read_settings(reader *r, api_dialect dialect) {
    chat_request *request = r->request;
    const json *body = r->body, *options = json_get(body, "options");
    refuse_unsupported(r, dialect);
    if (json_is(options, JSON_OBJECT)) { // where Ollama has them
        size_t mark = reader_enter(r, "options", -1);
        read_sampling(r, options);
        read_output_limit(r, options, 1);
        reader_leave(r, mark);
    }
    read_sampling(r, body);
    read_biases(r);
    // A limit of 0 only reads the prompt, to score it or to have it cached.
    read_output_limit(r, body, dialect & (API_COMPLETIONS | API_MESSAGES | API_INFILL) ? 0 : 1);
    if (json_is_true(json_get(json_get(body, "prompt_cache_options"), "prewarm")) ||
        (dialect == API_RESPONSES && !read_flag(r, body, "generate", true)))
        request->max_tokens = 0;
    request->ignore_end = read_flag(r, body, "ignore_eos", false);
    request->no_cache =
        !read_flag(r, body, "prefix_cache", true) || !read_flag(r, body, "cache_prompt", true);
    if (!read_flag(r, body, "store", true) && !r->call->service->model->stores_always)
        request->retention.memory_only = true;
}
