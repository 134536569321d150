// Request bodies: the first byte picks the route, from 'B' on. A request that is accepted gets a reply made
// of its own bytes, and all that the endpoint then writes must be JSON.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "chat/parser.h"
#include "chat/prepare.h"
#include "server/api/responses.h"
#include "server/codec.h"

// No merges: a token for each byte, then the control tokens.
static tokenizer *byte_tokenizer(void) {
    static const char *const controls[] = {
        "<|im_start|>",   "<|im_end|>",      "<think>",          "</think>",       "<tool_call>",
        "</tool_call>",   "<tool_response>", "</tool_response>", "<|fim_prefix|>", "<|fim_suffix|>",
        "<|fim_middle|>", "<|fim_pad|>",     "<|repo_name|>",    "<|file_sep|>",   "<|vision_start|>",
        "<|image_pad|>",  "<|vision_end|>"};
    buffer text = {0};
    buffer_append_string(&text, "{\"added_tokens\":[");
    for (int i = 0; i < (int)COUNT_OF(controls); i++)
        buffer_printf(&text, "%s{\"id\":%d,\"content\":\"%s\"}", i ? "," : "", 256 + i, controls[i]);
    buffer_append_string(&text,
                         "],\"pre_tokenizer\":{\"type\":\"Sequence\",\"pretokenizers\":[{\"type\":\"Split\","
                         "\"pattern\":{\"Regex\":\"\\\\s+|\\\\S+\"},\"behavior\":\"Isolated\"},"
                         "{\"type\":\"ByteLevel\",\"add_prefix_space\":false,\"use_regex\":false}]},"
                         "\"decoder\":{\"type\":\"ByteLevel\"},"
                         "\"model\":{\"type\":\"BPE\",\"merges\":[],\"vocab\":{");
    for (int byte = 0, shifted = 256; byte < 256; byte++) {
        bool printable = byte > 32 && (byte < 127 || byte > 160) && byte != 173;
        buffer_printf(&text, "%s\"\\u%04x\":%d", byte ? "," : "", printable ? byte : shifted++, byte);
    }
    buffer_append_string(&text, "}}}");
    qw_error error;
    tokenizer *tok = tok_parse(text.data, text.length, &error);
    if (!tok) {
        log_error("%s", error.message);
        abort();
    }
    buffer_free(&text);
    return tok;
}

// fuzz_image.c has the pixels.
static bool check_picture(void *user, uint64_t scope, const qw_picture *picture, qw_error *error) {
    (void)user, (void)scope;
    return picture->hash[0] % 4 || fail(error, QW_ERROR_INPUT, "it is damaged");
}

static const api_service *service(void) {
    static api_service shared = {.model_name = "model", .device_name = "none", .context = 4096};
    if (!shared.model) {
        log_set_level(LOG_LEVEL_ERROR);
        qw_engine_info info = {.context = shared.context, .vocabulary = 288, .image_tokens = 2048};
        shared.model =
            chat_model_open(byte_tokenizer(), &info, &(chat_options){.check_picture = check_picture}, NULL);
        shared.responses = response_store_open(&(response_store_options){0});
    }
    return &shared;
}

static void require_json(const char *text, size_t length) {
    json *value = json_parse(text, length, &(json_limits){.depth = 2 * JSON_MAX_DEPTH}, NULL);
    if (!value || utf8_valid_prefix(text, length) != length)
        abort();
    json_free(value);
}

static void require_json_frames(const buffer *out) {
    for (const char *line = out->data, *end; line && (end = strchr(line, '\n')); line = end + 1)
        if (strncmp(line, "data: {", 7) == 0)
            require_json(line + 6, (size_t)(end - line - 6));
}

typedef struct {
    const api_codec *codec;
    api_exchange *exchange;
    int choice;
    buffer out;
} relay;

static void pass_on(void *user, const chat_event *event) {
    relay *to = user;
    chat_event numbered = *event;
    numbered.choice = to->choice;
    to->codec->event(to->exchange, &numbered, &to->out);
}

// The reply calls the request's first tool.
static void answer_choice(relay *to, const api_call *call, bool is_last) {
    static const char opening[] = "Hm.\n</think>\n\nSo.\n\n<tool_call>\n<function=";
    static const char closing[] = "\n</parameter>\n</function>\n</tool_call>";
    const chat_request *request = to->exchange->request;
    buffer text = {0};
    buffer_printf(&text, "%s%s>\n<parameter=a>\n", opening,
                  request->tool_count ? request->tools[0].name : "f");
    buffer_append(&text, call->body, call->body_length);
    buffer_append_string(&text, call->body_length % 2 ? closing : "");

    chat_reply reply = {0};
    chat_event event = {.kind = CHAT_EVENT_BEGIN, .reply = &reply, .usage = &(chat_usage){0}};
    pass_on(to, &event);
    reply_parser *parser = reply_parser_open(request, &reply, pass_on, to);
    reply_parser_feed(parser, text.data, text.length);
    reply_parser_finish(parser, true);
    event.kind = CHAT_EVENT_FINISH;
    pass_on(to, &event);
    event.kind = CHAT_EVENT_DONE;
    if (is_last)
        pass_on(to, &event);
    reply_parser_close(parser);
    chat_reply_free(&reply);
    buffer_free(&text);
}

static void answer(relay *to, const api_call *call) {
    if (to->exchange->stream) {
        to->codec->begin(to->exchange, &to->out);
        to->codec->heartbeat(to->exchange, &(api_progress){0}, &to->out);
    }
    int count = to->exchange->request->prompt_count * to->exchange->request->choices;
    for (to->choice = 0; to->choice < count; to->choice++)
        answer_choice(to, call, to->choice == count - 1);
    if (to->exchange->stream)
        require_json_frames(&to->out);
    else
        require_json(to->out.data, to->out.length);
}

static bool generate(const api_codec *codec, const api_call *call, api_error *error) {
    relay to = {.codec = codec, .exchange = codec->open(call, error)};
    if (!to.exchange)
        return false;
    qw_error cause;
    bool ok =
        chat_prepare(call->service->model, to.exchange->request, 0, &cause) || api_fail_from(error, &cause);
    if (ok)
        answer(&to, call);
    codec->close(to.exchange);
    buffer_free(&to.out);
    return ok;
}

// Ids never repeat once they are stored. The first is the one that the seeds refer to.
static void choose_id(char id[25]) {
    static unsigned long long count;
    api_call known = {.service = service()};
    buffer stored = {0};
    if (load_response(&known, "resp_0123456789abcdef01234567", &stored))
        snprintf(id, 25, "%024llx", ++count);
    else
        snprintf(id, 25, "0123456789abcdef01234567");
    buffer_free(&stored);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size)
        return 0;
    size_t count = 1;
    while (api_routes[count].path)
        count++;
    const api_route *route = &api_routes[(uint8_t)(data[0] - 'B') % count];
    buffer body = {0}, out = {0};
    buffer_append(&body, data + 1, size - 1);
    char id[25];
    choose_id(id);
    api_call call = {service(), id, body.data, body.data, body.length, 0};
    api_error error;
    if (!(route->codec ? generate(route->codec, &call, &error) : route->handler(&call, &out, &error))) {
        if (error.status >= 500)
            abort();
        (route->write_error ? route->write_error : api_write_openai_error)(&error, &out);
    }
    if (out.length)
        require_json(out.data, out.length);
    buffer_free(&body);
    buffer_free(&out);
    return 0;
}
