// POST /v1/responses: each part of the reply is an output item.
#include "server/api/responses.h"

#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "server/api/api.h"
#include "server/api/fields.h"
#include "server/api/output.h"
#include "server/api/responses_echo.h"
#include "server/api/tools.h"

typedef struct {
    api_exchange base;
    const api_call *call;
    int64_t created;
    bool store;
    response_turn turn;               // for the store
    buffer settings;                  // the members of the request that every response object repeats
    buffer output;                    // the finished items
    int sequence;                     // of the next event
    int first_logprob, logprobs_sent; // of the item in progress
} response;

static void close_response(api_exchange *exchange) {
    response *x = (response *)exchange;
    chat_request_free(exchange->request);
    response_turn_free(x->call, &x->turn);
    buffer_free(&x->settings);
    buffer_free(&x->output);
    free(x);
}

// The settings come first, since an item may update them.
static void read_conversation(reader *r, response_turn *turn) {
    read_tools(r, API_RESPONSES);
    read_thinking(r);
    read_output_format(r);
    read_response_input(r, turn);
    read_tool_choice(r);
    const json *input = json_get(r->body, "input");
    if (json_is_string(json_get(json_at(input, json_count(input) - 1), "type"), "compaction_trigger"))
        reject(r, "input",
               "ends in a 'compaction_trigger', which is not supported; ask for a summary in a message");
}

bool count_response_tokens(const api_call *call, buffer *out, api_error *error) {
    reader r = reader_open(call, error);
    response_turn turn = {0};
    read_conversation(&r, &turn);
    response_turn_free(call, &turn);
    refuse_unsupported(&r, API_RESPONSES);
    return answer_token_count(&r, "{\"object\":\"response.input_tokens\",", out);
}

static api_exchange *open_response(const api_call *call, api_error *error) {
    response *x = allocate(1, sizeof *x);
    *x = (response){.call = call, .created = time(NULL)};
    reader r = reader_open(call, error);
    read_conversation(&r, &x->turn);
    read_settings(&r, API_RESPONSES);
    r.request->wants_truncation = json_is_string(json_get(r.body, "truncation"), "auto");
    r.request->top_logprobs = read_integer(&r, r.body, "top_logprobs", 0, QW_MAX_TOP_LOGPROBS, 0);
    r.request->logprobs = r.request->top_logprobs > 0;
    JSON_FOR_EACH (name, optional(&r, r.body, "include", JSON_ARRAY))
        r.request->logprobs |= json_is_string(name, "message.output_text.logprobs");
    x->base.stream = read_flag(&r, r.body, "stream", false);
    x->base.ends_with_whole_reply = true;
    x->store = read_flag(&r, r.body, "store", true);
    if (!x->store)
        response_turn_free(call, &x->turn);
    echo_response_settings(&r, &x->settings);
    x->base.request = reader_close(&r);
    if (x->base.request)
        return &x->base;
    close_response(&x->base);
    return NULL;
}

// Items

static const builtin_items *builtin_of(const chat_part *part) {
    return part->kind == CHAT_PART_CALL && part->tool ? builtin_items_of(part->tool->builtin) : NULL;
}

static bool is_hidden(const response *x, const chat_part *part) {
    return part->kind == CHAT_PART_REASONING && x->base.request->hide_thinking;
}

static void put_item_id(const response *x, json_writer *writer, const char *key, const chat_event *event) {
    const chat_part *part = event->part;
    const char *prefix = part->kind == CHAT_PART_REASONING ? "rs"
                         : part->kind == CHAT_PART_TEXT    ? "msg"
                         : is_freeform_call(part)          ? "ctc"
                                                           : "fc";
    put_formatted(writer, key, "%s_%s_%d", prefix, x->call->id, event->reply->part_count - 1);
}

static void put_item_logprobs(const response *x, json_writer *writer, const chat_reply *reply, int first) {
    put_logprobs(writer, "logprobs", x->call->service->model->tok, reply, first);
}

// Reasoning goes out as a summary: Codex and the AI SDK show nothing else.
static void put_content(const response *x, json_writer *writer, const char *key, const chat_event *event) {
    const chat_part *part = event->part;
    json_begin_object(writer, key);
    json_put_string(writer, "type", part->kind == CHAT_PART_TEXT ? "output_text" : "summary_text");
    put_buffer(writer, "text", &part->text);
    if (part->kind == CHAT_PART_TEXT) {
        put_empty_array(writer, "annotations");
        put_item_logprobs(x, writer, event->reply,
                          part->complete ? x->first_logprob : event->reply->logprob_count);
    }
    json_end_object(writer);
}

static void put_item(const response *x, json_writer *writer, const char *key, const chat_event *event,
                     const char *status) {
    const chat_part *part = event->part;
    json_begin_object(writer, key);
    put_item_id(x, writer, "id", event);
    json_put_string(writer, "status", status);
    if (part->kind == CHAT_PART_CALL)
        put_formatted(writer, "call_id", "call_%s_%d", x->call->id, part->call_index);
    if (builtin_of(part)) {
        json_put_string(writer, "type", builtin_of(part)->call);
        put_builtin_arguments(writer, builtin_of(part), &part->text);
    } else if (part->kind == CHAT_PART_CALL) {
        json_put_string(writer, "type", is_freeform_call(part) ? "custom_tool_call" : "function_call");
        json_put_string(writer, "name", called_name(part));
        if (part->tool && part->tool->space)
            json_put_string(writer, "namespace", part->tool->space);
        put_buffer(writer, is_freeform_call(part) ? "input" : "arguments", &part->text);
    } else {
        bool is_message = part->kind == CHAT_PART_TEXT;
        json_put_string(writer, "type", is_message ? "message" : "reasoning");
        if (is_message)
            json_put_string(writer, "role", "assistant");
        json_begin_array(writer, is_message ? "content" : "summary");
        if (part->complete && !is_hidden(x, part))
            put_content(x, writer, NULL, event);
        json_end_array(writer);
    }
    json_end_object(writer);
}

static void add_output(response *x, const chat_event *event, const char *status) {
    json_writer writer = {.out = &x->output, .after_value = x->output.length > 0};
    put_item(x, &writer, NULL, event, status);
    if (event->part->kind == CHAT_PART_TEXT)
        x->first_logprob = event->reply->logprob_count;
    // The turn's copy has no log-probabilities, which every later turn would have to read.
    writer = (json_writer){.out = &x->turn.items, .after_value = x->turn.items.length > 0};
    if (x->store)
        put_item(x, &writer, NULL, event, status);
}

// The response object

static void put_usage(json_writer *writer, const chat_usage *usage) {
    json_begin_object(writer, "usage");
    json_put_int(writer, "input_tokens", usage->prompt_tokens);
    json_begin_object(writer, "input_tokens_details");
    json_put_int(writer, "cached_tokens", usage->cached_tokens);
    json_put_int(writer, "cache_write_tokens", 0);
    json_end_object(writer);
    json_put_int(writer, "output_tokens", usage->output_tokens);
    json_begin_object(writer, "output_tokens_details");
    json_put_int(writer, "reasoning_tokens", usage->reasoning_tokens);
    json_end_object(writer);
    json_put_int(writer, "total_tokens", usage->prompt_tokens + usage->output_tokens);
    json_end_object(writer);
    put_timings(writer, &usage->timings);
}

static void write_response(const response *x, const char *status, const chat_usage *usage,
                           const api_error *error, buffer *out) {
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    put_formatted(&writer, "id", "resp_%s", x->call->id);
    json_put_string(&writer, "object", "response");
    json_put_int(&writer, "created_at", x->created);
    if (strcmp(status, "completed") == 0)
        json_put_int(&writer, "completed_at", time(NULL));
    else
        json_put_null(&writer, "completed_at");
    json_put_string(&writer, "status", status);
    json_put_string(&writer, "model", x->call->service->model_name);
    json_put_raw(&writer, NULL, x->settings.data, x->settings.length);
    echo_response_sampling(&writer, &x->base.request->sampling);
    json_begin_array(&writer, "output");
    if (x->output.length)
        json_put_raw(&writer, NULL, x->output.data, x->output.length);
    json_end_array(&writer);
    const char *details = strcmp(status, "incomplete") == 0 ? "{\"reason\":\"max_output_tokens\"}" : "null";
    json_put_raw(&writer, "incomplete_details", details, strlen(details));
    if (error) {
        json_begin_object(&writer, "error");
        json_put_string(&writer, "code", error->status == 429 ? "rate_limit_exceeded" : "server_error");
        json_put_string(&writer, "message", error->message);
        json_end_object(&writer);
    } else {
        json_put_null(&writer, "error");
    }
    if (usage)
        put_usage(&writer, usage);
    else
        json_put_null(&writer, "usage");
    json_end_object(&writer);
}

// Events

static json_writer event_frame(response *x, const char *type, buffer *out) {
    json_writer writer = frame_begin(out, type);
    json_put_int(&writer, "sequence_number", x->sequence++);
    return writer;
}

static void stream_object(response *x, const char *type, const buffer *object, buffer *out) {
    json_writer writer = event_frame(x, type, out);
    json_put_raw(&writer, "response", object->data, object->length);
    frame_end(&writer);
}

static void stream_status(response *x, const char *type, const api_error *error, buffer *out) {
    buffer object = {0};
    write_response(x, error ? "failed" : "in_progress", NULL, error, &object);
    stream_object(x, type, &object, out);
    buffer_free(&object);
}

static void stream_item(response *x, const char *type, const chat_event *event, const char *status,
                        buffer *out) {
    json_writer writer = event_frame(x, type, out);
    json_put_int(&writer, "output_index", event->reply->part_count - 1);
    put_item(x, &writer, "item", event, status);
    frame_end(&writer);
}

typedef struct {
    const char *index_key, *part_added, *part_done; // NULL for calls
    const char *delta, *done, *done_key;
} item_events;

static const item_events *events_of(const chat_part *part) {
    static const item_events reasoning = {"summary_index",
                                          "response.reasoning_summary_part.added",
                                          "response.reasoning_summary_part.done",
                                          "response.reasoning_summary_text.delta",
                                          "response.reasoning_summary_text.done",
                                          "text"};
    static const item_events text = {"content_index",
                                     "response.content_part.added",
                                     "response.content_part.done",
                                     "response.output_text.delta",
                                     "response.output_text.done",
                                     "text"};
    static const item_events function = {.delta = "response.function_call_arguments.delta",
                                         .done = "response.function_call_arguments.done",
                                         .done_key = "arguments"};
    static const item_events freeform = {.delta = "response.custom_tool_call_input.delta",
                                         .done = "response.custom_tool_call_input.done",
                                         .done_key = "input"};
    if (part->kind == CHAT_PART_CALL)
        return is_freeform_call(part) ? &freeform : &function;
    return part->kind == CHAT_PART_TEXT ? &text : &reasoning;
}

static json_writer item_frame(response *x, const char *type, const chat_event *event, buffer *out) {
    json_writer writer = event_frame(x, type, out);
    put_item_id(x, &writer, "item_id", event);
    json_put_int(&writer, "output_index", event->reply->part_count - 1);
    const char *index_key = events_of(event->part)->index_key;
    if (index_key)
        json_put_int(&writer, index_key, 0);
    return writer;
}

static void stream_content(response *x, const char *type, const chat_event *event, buffer *out) {
    if (!type)
        return;
    json_writer writer = item_frame(x, type, event, out);
    put_content(x, &writer, "part", event);
    frame_end(&writer);
}

static void stream_part(response *x, const chat_event *event, buffer *out) {
    const chat_part *part = event->part;
    const item_events *names = events_of(part);
    // These items have no deltas, and a built-in call is not valid until all its arguments are there.
    if (builtin_of(part) || is_hidden(x, part)) {
        if (event->kind == CHAT_EVENT_PART_END) {
            stream_item(x, "response.output_item.added", event, "in_progress", out);
            stream_item(x, "response.output_item.done", event, "completed", out);
        }
        return;
    }
    if (event->kind == CHAT_EVENT_PART_BEGIN) {
        stream_item(x, "response.output_item.added", event, "in_progress", out);
        stream_content(x, names->part_added, event, out);
        return;
    }
    bool ends = event->kind == CHAT_EVENT_PART_END;
    json_writer writer = item_frame(x, ends ? names->done : names->delta, event, out);
    if (ends)
        put_buffer(&writer, names->done_key, &part->text);
    else
        json_put_text(&writer, "delta", event->text, event->length);
    if (part->kind == CHAT_PART_TEXT) {
        put_item_logprobs(x, &writer, event->reply, ends ? x->first_logprob : x->logprobs_sent);
        x->logprobs_sent = event->reply->logprob_count;
    } else if (ends && part->kind == CHAT_PART_CALL) {
        json_put_string(&writer, "name", called_name(part));
    }
    frame_end(&writer);
    if (ends) {
        stream_content(x, names->part_done, event, out);
        stream_item(x, "response.output_item.done", event, "completed", out);
    }
}

static void finish(response *x, const chat_event *event, buffer *out) {
    const chat_reply *reply = event->reply;
    // A call that was cut short gets no "done" event, or agents would run it.
    const chat_part *last = reply->part_count ? &reply->parts[reply->part_count - 1] : NULL;
    if (last && !last->complete && !builtin_of(last))
        add_output(x, &(chat_event){.reply = reply, .part = last}, "incomplete");
    bool cut = reply->finish == CHAT_FINISH_LENGTH;
    buffer object = {0};
    write_response(x, cut ? "incomplete" : "completed", event->usage, NULL, &object);
    if (x->store)
        store_response(x->call, &object, &x->turn);
    if (x->base.stream)
        stream_object(x, cut ? "response.incomplete" : "response.completed", &object, out);
    else
        buffer_append(out, object.data, object.length);
    buffer_free(&object);
}

static void on_event(api_exchange *exchange, const chat_event *event, buffer *out) {
    response *x = (response *)exchange;
    if (event->part && exchange->stream)
        stream_part(x, event, out);
    if (event->part && event->kind == CHAT_EVENT_PART_END)
        add_output(x, event, "completed");
    else if (event->kind == CHAT_EVENT_DONE)
        finish(x, event, out);
}

static void begin_stream(api_exchange *exchange, buffer *out) {
    stream_status((response *)exchange, "response.created", NULL, out);
    stream_status((response *)exchange, "response.in_progress", NULL, out);
}

static void stream_heartbeat(api_exchange *exchange, const api_progress *progress, buffer *out) {
    (void)progress;
    stream_status((response *)exchange, "response.in_progress", NULL, out);
}

static void stream_failure(api_exchange *exchange, const api_error *error, buffer *out) {
    stream_status((response *)exchange, "response.failed", error, out);
}

const api_codec responses_codec = {
    .open = open_response,
    .begin = begin_stream,
    .event = on_event,
    .heartbeat = stream_heartbeat,
    .fail = stream_failure,
    .close = close_response,
};
