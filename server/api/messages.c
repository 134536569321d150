// Anthropic's POST /v1/messages: each part of the reply is a content block.
#include <stdlib.h>

#include "base/memory.h"
#include "chat/prepare.h"
#include "server/api/api.h"
#include "server/api/fields.h"
#include "server/api/output.h"

typedef struct {
    api_exchange base;
    const api_call *call;
} message_exchange;

static api_exchange *open_message(const api_call *call, api_error *error) {
    reader r = reader_open(call, error);
    read_anthropic_conversation(&r);
    read_output_format(&r);
    read_settings(&r, API_MESSAGES);
    for (int i = 0; i < r.request->tool_count; i++)
        r.request->tools[i].freeform = false; // this API's input is always an object
    bool stream = read_flag(&r, r.body, "stream", false);
    chat_request *request = reader_close(&r);
    if (!request)
        return NULL;
    message_exchange *x = allocate(1, sizeof *x);
    *x = (message_exchange){.base = {.request = request, .stream = stream}, .call = call};
    return &x->base;
}

bool count_message_tokens(const api_call *call, buffer *out, api_error *error) {
    reader r = reader_open(call, error);
    read_anthropic_conversation(&r);
    read_output_format(&r);
    refuse_unsupported(&r, API_MESSAGES);
    return answer_token_count(&r, "{", out);
}

static void close_message(api_exchange *exchange) {
    chat_request_free(exchange->request);
    free(exchange);
}

// While a block is streamed, its start holds none of its text.
static void put_block(const message_exchange *x, json_writer *writer, const char *key,
                      const chat_part *part) {
    json_begin_object(writer, key);
    if (part->kind == CHAT_PART_TEXT) {
        json_put_string(writer, "type", "text");
        put_buffer(writer, "text", &part->text);
    } else if (part->kind == CHAT_PART_REASONING) {
        json_put_string(writer, "type", "thinking");
        put_buffer(writer, "thinking", x->base.request->hide_thinking ? &(buffer){0} : &part->text);
        json_put_string(writer, "signature",
                        x->base.stream ? "" : x->call->id); // clients drop unsigned thinking
    } else {
        json_put_string(writer, "type", "tool_use");
        put_formatted(writer, "id", "toolu_%s_%d", x->call->id, part->call_index);
        json_put_string(writer, "name", part->name);
        json *input = json_parse(part->text.data, part->text.length, NULL, NULL);
        if (input)
            json_put_value(writer, "input", input);
        else
            json_put_raw(writer, "input", "{}", 2);
        json_free(input);
    }
    json_end_object(writer);
}

static bool fills_context(const message_exchange *x, const chat_usage *usage) {
    return usage->prompt_tokens + usage->output_tokens >= x->call->service->context &&
           usage->output_tokens != x->base.request->max_tokens;
}

static void put_stop_reason(const message_exchange *x, json_writer *writer, const chat_reply *reply,
                            const chat_usage *usage) {
    static const char *const reasons[] = {
        [CHAT_FINISH_END] = "end_turn",
        [CHAT_FINISH_CALLS] = "tool_use",
        [CHAT_FINISH_STOP] = "stop_sequence",
        [CHAT_FINISH_LENGTH] = "max_tokens",
    };
    if (reply && reply->finish == CHAT_FINISH_LENGTH && fills_context(x, usage))
        json_put_string(writer, "stop_reason", "model_context_window_exceeded");
    else
        json_put_string(writer, "stop_reason", reply ? reasons[reply->finish] : NULL);
    if (reply && reply->finish == CHAT_FINISH_STOP)
        put_buffer(writer, "stop_sequence", reply->stop);
    else
        json_put_null(writer, "stop_sequence");
}

static void put_usage(json_writer *writer, const chat_usage *usage) {
    json_begin_object(writer, "usage");
    json_put_int(writer, "input_tokens", usage->prompt_tokens - usage->cached_tokens);
    json_put_int(writer, "cache_read_input_tokens", usage->cached_tokens);
    json_put_int(writer, "cache_creation_input_tokens", 0);
    json_put_int(writer, "output_tokens", usage->output_tokens);
    json_begin_object(writer, "output_tokens_details");
    json_put_int(writer, "thinking_tokens", usage->reasoning_tokens);
    json_end_object(writer);
    json_end_object(writer);
}

// `reply` is NULL at the start of a stream.
static void put_message(const message_exchange *x, json_writer *writer, const char *key,
                        const chat_reply *reply, const chat_usage *usage) {
    json_begin_object(writer, key);
    put_formatted(writer, "id", "msg_%s", x->call->id);
    json_put_string(writer, "type", "message");
    json_put_string(writer, "role", "assistant");
    json_put_string(writer, "model", x->call->service->model_name);
    json_begin_array(writer, "content");
    // A call that was cut short has no input object to show, and an empty one might be run.
    for (int i = 0; reply && i < reply->part_count; i++)
        if (reply->parts[i].complete)
            put_block(x, writer, NULL, &reply->parts[i]);
    json_end_array(writer);
    put_stop_reason(x, writer, reply, usage);
    put_usage(writer, usage);
    if (reply)
        put_timings(writer, &usage->timings);
    json_end_object(writer);
}

static void begin_stream(api_exchange *exchange, buffer *out) {
    chat_usage usage = {.prompt_tokens = chat_prompt_tokens(exchange->request)};
    json_writer writer = frame_begin(out, "message_start");
    put_message((message_exchange *)exchange, &writer, "message", NULL, &usage);
    frame_end(&writer);
}

static json_writer block_frame(const char *type, const chat_event *event, buffer *out) {
    json_writer writer = frame_begin(out, type);
    json_put_int(&writer, "index", event->reply->part_count - 1);
    return writer;
}

static void stream_delta(const chat_event *event, const char *type, const char *key, span text, buffer *out) {
    json_writer writer = block_frame("content_block_delta", event, out);
    json_begin_object(&writer, "delta");
    json_put_string(&writer, "type", type);
    json_put_text(&writer, key, text.text, text.length);
    json_end_object(&writer);
    frame_end(&writer);
}

static void stream_end(const message_exchange *x, const chat_event *event, buffer *out) {
    json_writer writer = frame_begin(out, "message_delta");
    json_begin_object(&writer, "delta");
    put_stop_reason(x, &writer, event->reply, event->usage);
    json_end_object(&writer);
    put_usage(&writer, event->usage);
    put_timings(&writer, &event->usage->timings);
    frame_end(&writer);
    writer = frame_begin(out, "message_stop");
    frame_end(&writer);
}

static void on_event(api_exchange *exchange, const chat_event *event, buffer *out) {
    static const char *const deltas[][2] = {
        [CHAT_PART_REASONING] = {"thinking_delta", "thinking"},
        [CHAT_PART_TEXT] = {"text_delta", "text"},
        [CHAT_PART_CALL] = {"input_json_delta", "partial_json"},
    };
    const message_exchange *x = (message_exchange *)exchange;
    if (!exchange->stream) {
        if (event->kind == CHAT_EVENT_DONE)
            put_message(x, &(json_writer){.out = out}, NULL, event->reply, event->usage);
    } else if (event->kind == CHAT_EVENT_PART_BEGIN) {
        json_writer writer = block_frame("content_block_start", event, out);
        put_block(x, &writer, "content_block", event->part);
        frame_end(&writer);
    } else if (event->kind == CHAT_EVENT_DELTA) {
        const char *const *names = deltas[event->part->kind];
        if (event->part->kind != CHAT_PART_REASONING || !exchange->request->hide_thinking)
            stream_delta(event, names[0], names[1], (span){event->text, event->length}, out);
    } else if (event->kind == CHAT_EVENT_PART_END) {
        if (event->part->kind == CHAT_PART_REASONING)
            stream_delta(event, "signature_delta", "signature", (span){x->call->id, strlen(x->call->id)},
                         out);
        json_writer writer = block_frame("content_block_stop", event, out);
        frame_end(&writer);
    } else if (event->kind == CHAT_EVENT_DONE) {
        stream_end(x, event, out);
    }
}

static void stream_ping(api_exchange *exchange, const api_progress *progress, buffer *out) {
    (void)exchange;
    (void)progress;
    json_writer writer = frame_begin(out, "ping");
    frame_end(&writer);
}

static void stream_error(api_exchange *exchange, const api_error *error, buffer *out) {
    (void)exchange;
    buffer_append_string(out, "event: error\ndata: ");
    api_write_anthropic_error(error, out);
    buffer_append_string(out, "\n\n");
}

const api_codec messages_codec = {
    .open = open_message,
    .begin = begin_stream,
    .event = on_event,
    .heartbeat = stream_ping,
    .fail = stream_error,
    .close = close_message,
};
