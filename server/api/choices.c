#include "server/api/choices.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { MAX_CHOICES = 128, MAX_CHOICES_IN_ALL = 2048 };

// An echo costs no generation, so many can be ready at once and wait for slow readers. They share this much.
enum { MAX_ECHOED_BYTES_IN_ALL = 2 * API_MAX_REPLY_BYTES };
static _Atomic int64_t echoed_bytes_in_all;

static int64_t reserve_echo(reader *r, int64_t bytes) {
    limit_reply_bytes(r, "echo", bytes);
    if (r->failed || !bytes)
        return 0;
    if (atomic_fetch_add(&echoed_bytes_in_all, bytes) + bytes <= MAX_ECHOED_BYTES_IN_ALL)
        return bytes;
    echoed_bytes_in_all -= bytes;
    r->failed =
        !api_fail(r->error, 429, "server_busy", "echo",
                  "Other requests' echoes take all the %d MiB that there is for them. Try again shortly.",
                  MAX_ECHOED_BYTES_IN_ALL >> 20);
    return 0;
}

choices_exchange *choices_open(reader *r, size_t size, int64_t echoed_bytes) {
    choices_exchange envelope = {.call = r->call, .created = time(NULL)};
    envelope.base.stream = read_flag(r, r->body, "stream", false);
    envelope.base.wants_progress = read_flag(r, r->body, "return_progress", false);
    const json *options = optional(r, r->body, "stream_options", JSON_OBJECT);
    envelope.include_usage = json_is_true(json_get(options, "include_usage"));
    r->request->choices = read_integer(r, r->body, "n", 1, MAX_CHOICES, 1);
    if (r->request->prompt_count * r->request->choices > MAX_CHOICES_IN_ALL)
        reject(r, "prompt", "times 'n' makes more than %d choices", MAX_CHOICES_IN_ALL);
    envelope.base.echoed_bytes = reserve_echo(r, echoed_bytes * r->request->choices);
    envelope.base.request = reader_close(r);
    if (!envelope.base.request)
        return NULL;
    choices_exchange *x = allocate(1, size);
    *x = envelope;
    // A chat's one prompt has not been rendered yet.
    x->count = x->unfinished = larger(x->base.request->prompt_count, 1) * x->base.request->choices;
    x->outputs = allocate((size_t)x->count, sizeof *x->outputs);
    return x;
}

void choices_close(api_exchange *exchange) {
    choices_exchange *x = (choices_exchange *)exchange;
    echoed_bytes_in_all -= exchange->echoed_bytes;
    chat_request_free(exchange->request);
    for (int i = 0; i < x->count; i++) {
        buffer_free(&x->outputs[i].whole);
        buffer_free(&x->outputs[i].chunk_start);
    }
    free(x->outputs);
    free(x);
}

static void open_envelope(const choices_exchange *x, json_writer *writer) {
    put_formatted(writer, "id", "%s-%s", x->id_prefix, x->call->id);
    json_put_string(writer, "object", x->object);
    json_put_int(writer, "created", x->created);
    json_put_string(writer, "model", x->call->service->model_name);
    json_begin_array(writer, "choices");
}

choice_output *choice_select(choices_exchange *x, const chat_event *event) {
    x->choice = event ? event->choice : 0;
    while (!event && x->choice < x->count - 1 && x->outputs[x->choice].is_finished)
        x->choice++;
    return &x->outputs[x->choice];
}

static json_writer open_choice(const choices_exchange *x, json_writer writer) {
    json_begin_object(&writer, NULL);
    json_put_int(&writer, "index", x->choice);
    return writer;
}

// Chunks are written between two steps, while the device is idle, so their common start is written only once.
json_writer choice_begin(choices_exchange *x, buffer *out) {
    choice_output *output = &x->outputs[x->choice];
    if (!x->base.stream)
        return open_choice(x, (json_writer){.out = &output->whole});
    if (!output->chunk_start.length) {
        json_writer writer = frame_begin(&output->chunk_start, NULL);
        open_envelope(x, &writer);
        open_choice(x, writer);
    }
    buffer_append(out, output->chunk_start.data, output->chunk_start.length);
    return (json_writer){.out = out, .after_value = true};
}

void choice_end(choices_exchange *x, json_writer *writer, const chat_event *finish,
                const api_progress *progress) {
    json_put_string(writer, "finish_reason", finish ? chat_finish_name(finish->reply->finish) : NULL);
    json_end_object(writer);
    x->outputs[x->choice].is_finished = finish != NULL;
    x->unfinished -= finish != NULL;
    if (x->base.stream) {
        json_end_array(writer);
        if (progress && x->base.wants_progress) {
            json_begin_object(writer, "prompt_progress");
            json_put_bool(writer, "queued", progress->queued);
            json_put_int(writer, "processed", progress->done);
            json_put_int(writer, "total", progress->total);
            json_put_int(writer, "time_ms", (int64_t)(progress->seconds * 1000));
            json_end_object(writer);
        }
        if (finish && x->unfinished == 0 && !x->include_usage)
            put_timings(writer, &finish->usage->timings);
        frame_end(writer);
    }
}

static void put_usage(json_writer *writer, const chat_usage *usage) {
    json_begin_object(writer, "usage");
    json_put_int(writer, "prompt_tokens", usage->prompt_tokens);
    json_put_int(writer, "completion_tokens", usage->output_tokens);
    json_put_int(writer, "total_tokens", (int64_t)usage->prompt_tokens + usage->output_tokens);
    json_begin_object(writer, "prompt_tokens_details");
    json_put_int(writer, "cached_tokens", usage->cached_tokens);
    json_end_object(writer);
    json_begin_object(writer, "completion_tokens_details");
    json_put_int(writer, "reasoning_tokens", usage->reasoning_tokens);
    json_end_object(writer);
    json_end_object(writer);
    put_timings(writer, &usage->timings);
}

// Benchmarks time the first chunk as the first token, so an empty one would flatter us.
void choices_begin(api_exchange *exchange, buffer *out) {
    (void)exchange;
    (void)out;
}

void choices_done(choices_exchange *x, const chat_usage *usage, buffer *out) {
    if (!x->base.stream) {
        json_writer writer = {.out = out};
        json_begin_object(&writer, NULL);
        open_envelope(x, &writer);
        for (int i = 0; i < x->count; i++) {
            json_put_raw(&writer, NULL, x->outputs[i].whole.data, x->outputs[i].whole.length);
            buffer_free(&x->outputs[i].whole);
        }
        json_end_array(&writer);
        put_usage(&writer, usage);
        json_end_object(&writer);
        return;
    }
    if (x->include_usage) {
        json_writer writer = frame_begin(out, NULL);
        open_envelope(x, &writer);
        json_end_array(&writer);
        put_usage(&writer, usage);
        frame_end(&writer);
    }
    buffer_append_string(out, "data: [DONE]\n\n");
}

void choices_fail(api_exchange *exchange, const api_error *error, buffer *out) {
    (void)exchange;
    buffer_append_string(out, "data: ");
    api_write_openai_error(error, out);
    buffer_append_string(out, "\n\ndata: [DONE]\n\n");
}
