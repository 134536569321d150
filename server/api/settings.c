#include <stdlib.h>
#include <xxhash.h>

#include "base/memory.h"
#include "server/api/fields.h"

enum { MAX_STOPS = 64, MAX_STOP_BYTES = 1024, MAX_BIASES = 1000 };

static void read_seed(reader *r) {
    const json *seed = optional(r, r->body, "seed", JSON_NUMBER);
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

static void read_stops(reader *r, const char *key) {
    const json *stops = json_get(r->body, key);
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

void read_sampling(reader *r) {
    chat_request *request = r->request;
    qw_sampling *s = &request->sampling;
    const json *body = r->body;
    s->temperature = read_number(r, body, "temperature", 0, 2, s->temperature);
    s->top_p = read_number(r, body, "top_p", 0, 1, s->top_p);
    s->min_p = read_number(r, body, "min_p", 0, 1, s->min_p);
    if (json_get(body, "top_k")) {
        int top_k = read_token_limit(r, body, "top_k", 0, 0);
        s->top_k = top_k == CHAT_UNLIMITED || top_k >= r->call->service->model->vocabulary ? 0 : top_k;
    }
    if (s->top_p == 0) {
        s->top_k = 1;
        s->top_p = 1;
    }
    s->presence_penalty = read_number(r, body, "presence_penalty", -2, 2, s->presence_penalty);
    s->frequency_penalty = read_number(r, body, "frequency_penalty", -2, 2, s->frequency_penalty);
    s->repetition_penalty = read_number(r, body, "repetition_penalty", 0.01f, 100, s->repetition_penalty);
    read_seed(r);
    read_biases(r);
    read_stops(r, "stop");
    read_stops(r, "stop_sequences");

    static const char *const limits[] = {"max_tokens", "max_completion_tokens", "max_output_tokens"};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        request->max_tokens = read_token_limit(r, body, limits[i], request->raw ? 0 : 1, request->max_tokens);
    request->ignore_end = read_flag(r, body, "ignore_eos", false);
    request->no_cache = !read_flag(r, body, "prefix_cache", true);
}

static void read_schema(reader *r, const json *holder, bool strict_by_default) {
    const json *schema = json_get(holder, "schema");
    if (!json_is(schema, JSON_BOOLEAN))
        schema = optional(r, holder, "schema", JSON_OBJECT);
    chat_request *request = r->request;
    request->strict_schema = read_flag(r, holder, "strict", strict_by_default);
    request->format = schema ? CHAT_FORMAT_JSON_SCHEMA : CHAT_FORMAT_JSON_OBJECT;
    json_free(request->schema);
    request->schema = schema ? copy_json(schema) : NULL;
}

void read_output_format(reader *r, const json *parent, const char *key) {
    const json *format = optional(r, parent, key, JSON_OBJECT);
    size_t mark = reader_enter(r, key, -1);
    const json *type = optional(r, format, "type", JSON_STRING);
    const json *nested = optional(r, format, "json_schema", JSON_OBJECT);
    if (json_is_string(type, "json_schema") && nested) {
        reader_enter(r, "json_schema", -1);
        read_schema(r, nested, false);
    } else if (json_is_string(type, "json_schema")) {
        if (!json_get(format, "schema"))
            reject(r, "", "of type json_schema has no schema");
        read_schema(r, format, !json_get(format, "name")); // Anthropic's have no name, and are always strict
    } else if (json_is_string(type, "json_object")) {
        read_schema(r, format, false);
    } else if (type && !json_is_string(type, "text")) {
        reject(r, "type", "must be text, json_object or json_schema");
    }
    reader_leave(r, mark);
}
