// POST /infill: fill-in-the-middle as llama.cpp's editor plugins ask for it, and in that server's replies.
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chat/infill.h"
#include "server/api/api.h"
#include "server/api/fields.h"
#include "server/api/output.h"

enum { MAX_CHOICES = 16, MAX_RESPONSE_FIELDS = 64 };

typedef struct {
    api_exchange base;
    const api_call *call;
    json *fields; // the names that the client wants of a result, or NULL for all
    struct {
        int tokens;
        buffer result; // once it has finished, if the reply is not streamed
    } choices[MAX_CHOICES];
} infill_exchange;

bool check_infill_is_known(reader *r, const char *key) {
    if (!infill_is_known(r->call->service->model->tok))
        reject(r, key, "needs fill-in-the-middle tokens such as <|fim_prefix|>, which this model lacks");
    return !r->failed;
}

static void read_other_file(reader *r, const json *file) {
    infill_add_file(r->call->service->model->tok, r->request,
                    string_span(optional(r, file, "filename", JSON_STRING)),
                    string_span(required(r, file, "text", JSON_STRING)));
}

// "prompt" is the cursor's line, up to the cursor.
static void read_prompt(reader *r) {
    buffer before = {0};
    append_string(&before, required(r, r->body, "input_prefix", JSON_STRING));
    append_string(&before, optional(r, r->body, "prompt", JSON_STRING));
    span after = string_span(required(r, r->body, "input_suffix", JSON_STRING));
    if (check_infill_is_known(r, "input_suffix")) {
        chat_add_prompt(r->request);
        read_each(r, optional(r, r->body, "input_extra", JSON_ARRAY), "input_extra", read_other_file);
        infill_add_gap(r->call->service->model->tok, r->request, span_of(&before), after);
    }
    buffer_free(&before);
}

static api_exchange *open_infill(const api_call *call, api_error *error) {
    reader r = reader_open(call, error);
    read_prompt(&r);
    read_output_format(&r);
    read_settings(&r, API_INFILL);
    r.request->infill.least_indent = read_integer(&r, r.body, "n_indent", -1, INT_MAX, 0);
    r.request->infill.seconds = read_number(&r, r.body, "t_max_predict_ms", -1, 1e12f, 0) / 1000;
    r.request->choices =
        read_integer(&r, r.body, json_get(r.body, "n_cmpl") ? "n_cmpl" : "n", 1, MAX_CHOICES, 1);
    const json *fields = optional(&r, r.body, "response_fields", JSON_ARRAY);
    if (json_count(fields) > MAX_RESPONSE_FIELDS)
        reject(&r, "response_fields", "may have at most %d names", MAX_RESPONSE_FIELDS);

    infill_exchange opened = {.call = call,
                              .fields = json_count(fields) && !r.failed ? copy_json(fields) : NULL};
    opened.base.stream = read_flag(&r, r.body, "stream", false);
    if (!(opened.base.request = reader_close(&r))) {
        json_free(opened.fields);
        return NULL;
    }
    infill_exchange *x = allocate(1, sizeof *x);
    *x = opened;
    return &x->base;
}

static void write_result(const infill_exchange *x, const chat_event *finish, buffer *out) {
    const chat_reply *reply = finish->reply;
    buffer text = {0};
    if (!x->base.stream)
        chat_reply_join(reply, CHAT_PART_TEXT, &text);
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    json_put_int(&writer, "index", finish->choice);
    put_buffer(&writer, "content", &text);
    json_put_bool(&writer, "stop", true);
    json_put_string(&writer, "stop_type",
                    reply->finish == CHAT_FINISH_LENGTH ? "limit"
                    : reply->finish == CHAT_FINISH_STOP ? "word"
                                                        : "eos");
    put_buffer(&writer, "stopping_word", reply->stop ? reply->stop : &(buffer){0});
    json_put_string(&writer, "model", x->call->service->model_name);
    int prompt_tokens = x->base.request->prompts->count, tokens = x->choices[finish->choice].tokens;
    json_put_int(&writer, "tokens_evaluated", prompt_tokens);
    json_put_int(&writer, "tokens_predicted", tokens);
    json_put_int(&writer, "tokens_cached", prompt_tokens + tokens); // plugins show it as the context in use
    json_put_bool(&writer, "truncated", false);
    json_begin_object(&writer, "generation_settings");
    json_put_int(&writer, "n_ctx", x->call->service->context);
    json_end_object(&writer);
    put_timings(&writer, &finish->usage->timings);
    json_end_object(&writer);
    buffer_free(&text);
}

// Writes the members that `fields` names. One inside another is named, and written, as "timings/prompt_n".
static void put_wanted(json_writer *writer, const json *fields, const json *object, const char *path) {
    JSON_FOR_EACH (member, object) {
        buffer name = {0};
        buffer_printf(&name, "%s%s%s", path, *path ? "/" : "", member->key);
        bool is_wanted = false;
        JSON_FOR_EACH (field, fields)
            is_wanted |= json_is_string(field, name.data);
        if (is_wanted)
            json_put_value(writer, name.data, member);
        if (member->type == JSON_OBJECT)
            put_wanted(writer, fields, member, name.data);
        buffer_free(&name);
    }
}

static void write_wanted_of_result(const infill_exchange *x, const chat_event *finish, buffer *out) {
    buffer whole = {0};
    write_result(x, finish, &whole);
    json *result = json_parse(whole.data, whole.length, &(json_limits){.bytes = whole.length}, NULL);
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    put_wanted(&writer, x->fields, result, "");
    json_end_object(&writer);
    json_free(result);
    buffer_free(&whole);
}

static void write_piece(int choice, const char *text, size_t length, buffer *out) {
    json_writer writer = frame_begin(out, NULL);
    json_put_int(&writer, "index", choice);
    json_put_text(&writer, "content", text, length);
    json_put_bool(&writer, "stop", false);
    frame_end(&writer);
}

// One choice is an object, and several are an array of them.
static void write_whole_reply(const infill_exchange *x, buffer *out) {
    int count = x->base.request->choices;
    json_writer writer = {.out = out};
    if (count > 1)
        json_begin_array(&writer, NULL);
    for (int i = 0; i < count; i++)
        json_put_raw(&writer, NULL, x->choices[i].result.data, x->choices[i].result.length);
    if (count > 1)
        json_end_array(&writer);
}

static void on_event(api_exchange *exchange, const chat_event *event, buffer *out) {
    infill_exchange *x = (infill_exchange *)exchange;
    if (event->kind == CHAT_EVENT_TOKEN) {
        x->choices[event->choice].tokens++;
    } else if (event->kind == CHAT_EVENT_DELTA && exchange->stream) {
        write_piece(event->choice, event->text, event->length, out);
    } else if (event->kind == CHAT_EVENT_FINISH) {
        buffer *result = &x->choices[event->choice].result;
        (x->fields ? write_wanted_of_result : write_result)(x, event, result);
        if (exchange->stream)
            buffer_printf(out, "data: %s\n\n", result->data);
    } else if (event->kind == CHAT_EVENT_DONE && !exchange->stream) {
        write_whole_reply(x, out);
    }
}

static void begin_stream(api_exchange *exchange, buffer *out) {
    (void)exchange;
    (void)out;
}

static void stream_heartbeat(api_exchange *exchange, const api_progress *progress, buffer *out) {
    (void)exchange;
    (void)progress;
    write_piece(0, "", 0, out);
}

static void fail_stream(api_exchange *exchange, const api_error *error, buffer *out) {
    (void)exchange;
    buffer_append_string(out, "data: ");
    api_write_openai_error(error, out);
    buffer_append_string(out, "\n\n");
}

static void close_infill(api_exchange *exchange) {
    infill_exchange *x = (infill_exchange *)exchange;
    for (int i = 0; i < MAX_CHOICES; i++)
        buffer_free(&x->choices[i].result);
    json_free(x->fields);
    chat_request_free(exchange->request);
    free(x);
}

const api_codec infill_codec = {
    .open = open_infill,
    .begin = begin_stream,
    .event = on_event,
    .heartbeat = stream_heartbeat,
    .fail = fail_stream,
    .close = close_infill,
};
