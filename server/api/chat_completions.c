// POST /v1/chat/completions
#include "server/api/api.h"
#include "server/api/choices.h"
#include "server/api/fields.h"

static api_exchange *open_chat(const api_call *call, api_error *error) {
    reader r = reader_open(call, error);
    read_chat_conversation(&r);
    read_output_format(&r);
    read_settings(&r, API_CHAT);
    r.request->top_logprobs = read_integer(&r, r.body, "top_logprobs", 0, QW_MAX_TOP_LOGPROBS, 0);
    r.request->logprobs = read_flag(&r, r.body, "logprobs", r.request->top_logprobs > 0);
    choices_exchange *x = choices_open(&r, sizeof *x, 0);
    if (!x)
        return NULL;
    x->id_prefix = "chatcmpl";
    x->object = x->base.stream ? "chat.completion.chunk" : "chat.completion";
    return &x->base;
}

static void put_new_logprobs(choices_exchange *x, json_writer *writer, const chat_reply *reply) {
    int *sent = &x->outputs[x->choice].logprobs_sent;
    if (!reply || !x->base.request->logprobs || (x->base.stream && *sent == reply->logprob_count)) {
        json_put_null(writer, "logprobs");
        return;
    }
    json_begin_object(writer, "logprobs");
    put_logprobs(writer, "content", x->call->service->model->tok, reply, *sent);
    json_put_null(writer, "refusal");
    json_end_object(writer);
    *sent = reply->logprob_count;
}

// A chunk names a call only once.
static void put_call(const choices_exchange *x, json_writer *writer, const chat_part *call, bool with_name,
                     span arguments) {
    const char *type = is_freeform_call(call) ? "custom" : "function";
    json_begin_object(writer, NULL);
    if (x->base.stream)
        json_put_int(writer, "index", call->call_index);
    if (with_name) {
        put_formatted(writer, "id", "call_%s_%d_%d", x->call->id, x->choice, call->call_index);
        json_put_string(writer, "type", type);
    }
    json_begin_object(writer, type);
    if (with_name)
        json_put_string(writer, "name", call->name);
    json_put_text(writer, is_freeform_call(call) ? "input" : "arguments", arguments.text, arguments.length);
    json_end_object(writer);
    json_end_object(writer);
}

static void write_choice(choices_exchange *x, const chat_event *finish) {
    const chat_reply *reply = finish->reply;
    buffer text = {0}, reasoning = {0};
    chat_reply_join(reply, CHAT_PART_TEXT, &text);
    chat_reply_join(reply, CHAT_PART_REASONING, &reasoning);
    json_writer writer = choice_begin(x, NULL);
    json_begin_object(&writer, "message");
    json_put_string(&writer, "role", "assistant");
    if (text.length || !reply->call_count)
        put_buffer(&writer, "content", &text);
    else
        json_put_null(&writer, "content");
    if (reasoning.length && !x->base.request->hide_thinking)
        put_buffer(&writer, "reasoning_content", &reasoning);
    if (reply->call_count) {
        json_begin_array(&writer, "tool_calls");
        for (int i = 0; i < reply->part_count; i++)
            if (reply->parts[i].kind == CHAT_PART_CALL)
                put_call(x, &writer, &reply->parts[i], true, span_of(&reply->parts[i].text));
        json_end_array(&writer);
    }
    json_put_null(&writer, "refusal");
    json_end_object(&writer);
    put_new_logprobs(x, &writer, reply);
    choice_end(x, &writer, finish, NULL);
    buffer_free(&text);
    buffer_free(&reasoning);
}

// The role rides on a choice's first chunk, whatever that holds.
static json_writer delta_begin(choices_exchange *x, buffer *out) {
    json_writer writer = choice_begin(x, out);
    json_begin_object(&writer, "delta");
    if (!x->outputs[x->choice].role_sent)
        json_put_string(&writer, "role", "assistant");
    x->outputs[x->choice].role_sent = true;
    return writer;
}

static bool has_no_answer(const chat_reply *reply) {
    return !reply->part_count || reply->parts[reply->part_count - 1].kind == CHAT_PART_REASONING;
}

static void stream_event(choices_exchange *x, const chat_event *event, buffer *out) {
    bool names_call = event->kind == CHAT_EVENT_PART_BEGIN && event->part->kind == CHAT_PART_CALL;
    bool finishes = event->kind == CHAT_EVENT_FINISH;
    bool adds_text = event->kind == CHAT_EVENT_DELTA &&
                     !(event->part->kind == CHAT_PART_REASONING && x->base.request->hide_thinking);
    if (!adds_text && !names_call && !finishes)
        return;
    json_writer writer = delta_begin(x, out);
    if (!finishes && event->part->kind == CHAT_PART_CALL) {
        json_begin_array(&writer, "tool_calls");
        put_call(x, &writer, event->part, names_call, (span){names_call ? "" : event->text, event->length});
        json_end_array(&writer);
    } else if (!finishes) {
        json_put_text(&writer, event->part->kind == CHAT_PART_TEXT ? "content" : "reasoning_content",
                      event->text, event->length);
    }
    if (finishes && has_no_answer(event->reply)) // SDKs would make its content null
        json_put_string(&writer, "content", "");
    json_end_object(&writer);
    put_new_logprobs(x, &writer, event->reply);
    choice_end(x, &writer, finishes ? event : NULL, NULL);
}

static void on_event(api_exchange *exchange, const chat_event *event, buffer *out) {
    choices_exchange *x = (choices_exchange *)exchange;
    choice_select(x, event);
    if (event->kind == CHAT_EVENT_DONE)
        choices_done(x, event->usage, out);
    else if (exchange->stream)
        stream_event(x, event, out);
    else if (event->kind == CHAT_EVENT_FINISH)
        write_choice(x, event);
}

static void stream_heartbeat(api_exchange *exchange, const api_progress *progress, buffer *out) {
    choices_exchange *x = (choices_exchange *)exchange;
    choice_select(x, NULL);
    json_writer writer = delta_begin(x, out);
    json_end_object(&writer);
    put_new_logprobs(x, &writer, NULL);
    choice_end(x, &writer, NULL, progress);
}

const api_codec chat_completions_codec = {
    .open = open_chat,
    .begin = choices_begin,
    .event = on_event,
    .heartbeat = stream_heartbeat,
    .fail = choices_fail,
    .close = choices_close,
};
