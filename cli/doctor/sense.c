// Questions that only a rightly loaded model answers.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chat/pictures.h"
#include "chat/prepare.h"
#include "chat/turn.h"
#include "cli/doctor/doctor.h"
#include "cli/progress.h"

enum { RECALL_TOKENS = 4096, REPLY_TOKENS = 96, SENSE_CONTEXT = 8192 };
#define MOST_MEAN_LOSS 1.0

static const char *const REMEDY =
    "if `qwarc lock --verify` passes, qwarc misreads this copy of the model: do not "
    "serve it, and report the output of `qwarc doctor --json`";

typedef struct {
    const char *prompt, *continuation; // raw text, with control tokens
    const char *question, *fact;
} known_answers;

// The continuation is the public export's own greedy one, as OpenVINO ran it for labscommunity/cascadia.
static const known_answers QWEN = {
    "user: Explain how rainbows form.",
    "\n\n<think>\nHere's a thinking process:\n\n1.  **Understand User Query:** The user asks \"Explain how "
    "rainbows form.\" This is a straightforward science question about meteorology/optics.\n\n2.  **Identify "
    "Key Concepts:** \n   - Rainbows are optical phenomena\n   - Ca",
    "What is the capital of Australia? Answer in one word.",
    "Canberra",
};

static const known_answers DEMO = {
    "<|im_start|>user\nRepeat this line: The rain falls on 58 green hills.<|im_end|>\n"
    "<|im_start|>assistant\n<think>\n\n</think>\n\n",
    "The rain falls on 58 green hills.<|im_end|>",
    "Who are you?",
    "qwarc-demo",
};

typedef struct {
    report *to;
    qw_engine *engine;
    const chat_model *chat;
} subject;

static void add_loss(void *user, int position, const qw_token *token) {
    (void)position;
    *(double *)user -= token->logprobs->own.logprob;
}

static void check_continuation(const subject *with, const known_answers *known) {
    token_list tokens = {0};
    tok_encode_with_controls(with->chat->tok, known->prompt, strlen(known->prompt), &tokens);
    int first = tokens.count;
    tok_encode_with_controls(with->chat->tok, known->continuation, strlen(known->continuation), &tokens);
    double loss = 0;
    qw_prompt prompt = {.tokens = tokens.ids,
                        .count = tokens.count,
                        .no_cache = true,
                        .on_score = add_loss,
                        .score_from = first,
                        .details.logprobs = true,
                        .user = &loss};
    qw_error error;
    qw_session *session = qw_session_open(with->engine, &prompt, NULL, &error);
    while (qw_engine_step(with->engine))
        continue;
    if (session)
        error = qw_session_look(session)->error;
    if (error.kind == QW_OK) {
        double mean = loss / (tokens.count - first);
        report_add(with->to, "continuation", verdict_of(mean < MOST_MEAN_LOSS), REMEDY,
                   "mean loss %.3f nat over %d known tokens; it must be under %.0f", mean,
                   tokens.count - first, MOST_MEAN_LOSS);
    } else {
        report_add(with->to, "continuation", VERDICT_FAILED, NULL, "%s", error.message);
    }
    qw_session_close(session);
    token_list_free(&tokens);
}

// Keeps the reply as text, with each call as NAME(ARGUMENTS).
static void keep_reply(void *user, const chat_event *event) {
    if (event->kind != CHAT_EVENT_FINISH)
        return;
    for (const chat_part *part = event->reply->parts; part < event->reply->parts + event->reply->part_count;
         part++) {
        const char *text = part->text.data ? part->text.data : "";
        if (part->kind == CHAT_PART_CALL && part->complete)
            buffer_printf(user, "%s(%s)", part->name, text);
        else if (part->kind == CHAT_PART_TEXT)
            buffer_append_string(user, text);
    }
}

// Takes the request, and the picture's file unless that is NULL. The reply must hold `expected`; one about a
// picture may have it in any case.
static void check_reply(const subject *with, const char *check, chat_request *request, buffer *picture,
                        const char *question, const char *expected) {
    chat_message *message = chat_add_message(request, CHAT_USER);
    if (picture)
        pictures_add(with->chat, request, picture, false);
    buffer_append_string(&message->content, question);
    request->thinking = false;
    request->max_tokens = REPLY_TOKENS;
    request->sampling = (qw_sampling){.top_p = 1, .repetition_penalty = 1};
    buffer reply = {0};
    buffer_append_string(&reply, "");
    qw_error error;
    chat_turn *turn = NULL;
    if (chat_prepare(with->chat, request, 0, &error))
        turn = chat_turn_open(with->chat, request, with->engine,
                              &(chat_hooks){.on_event = keep_reply, .user = &reply});
    qw_status status = QW_FAILED;
    while (turn && (status = chat_turn_advance(turn, &error)) == QW_PAUSED)
        qw_engine_step(with->engine);
    if (status == QW_DONE)
        report_add(with->to, check, verdict_of((picture ? strcasestr : strstr)(reply.data, expected)), REMEDY,
                   "wanted %s after %d tokens; got: %.70s", expected, chat_prompt_tokens(request),
                   reply.data);
    else
        report_add(with->to, check, error.kind == QW_ERROR_CONTEXT ? VERDICT_SKIPPED : VERDICT_FAILED, NULL,
                   "%s", error.message);
    if (turn)
        chat_turn_close(turn);
    chat_request_free(request);
    buffer_free(&reply);
}

static void check_tool_call(const subject *with) {
    static const char definition[] = "{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", "
                                     "\"description\": \"Get the weather for a city\", "
                                     "\"parameters\": {\"type\": \"object\", \"properties\": {\"city\": "
                                     "{\"type\": \"string\"}}, \"required\": [\"city\"]}}}";
    chat_request *request = chat_request_new(with->chat);
    chat_tool *tool = chat_add_tool(request);
    tool->bare_name = tool->name = copy_string("get_weather");
    tool->definition = json_parse(definition, strlen(definition), NULL, NULL);
    tool->parameters = json_get(json_get(tool->definition, "function"), "parameters");
    check_reply(with, "tool call", request, NULL, "What is the weather in Paris?",
                "get_weather({\"city\":\"Paris");
}

static void check_recall(const subject *with) {
    buffer text = {0};
    buffer_append_string(&text, "The secret code is 48271.");
    token_list tokens = {0};
    for (int line = 1; tokens.count < RECALL_TOKENS; line++) {
        size_t start = text.length;
        buffer_printf(&text, " Note %d: The grass is green and the sky is blue.", line);
        tok_encode(with->chat->tok, text.data + start, text.length - start, &tokens);
    }
    buffer_append_string(&text, "\n\nWhat is the secret code?");
    check_reply(with, "recall", chat_request_new(with->chat), NULL, text.data, "48271");
    token_list_free(&tokens);
    buffer_free(&text);
}

static void check_sight(const subject *with) {
    // A GIF of one pixel: its size, a palette that starts with a blue, the frame, and its compressed index 0.
    static const char file[] = "GIF89a\1\0\1\0\x80\0\0"
                               "\x14\x3c\xe6\0\0\0"
                               ",\0\0\0\0\1\0\1\0\0"
                               "\2\2\x44\1\0;";
    buffer picture = {0};
    buffer_append(&picture, file, sizeof file - 1);
    check_reply(with, "sight", chat_request_new(with->chat), &picture, "What colour is this?", "blue");
}

static bool check_picture(void *engine, uint64_t scope, const qw_picture *picture, qw_error *error) {
    return qw_engine_check_picture(engine, scope, picture, error);
}

static const known_answers *answers_for(const model_config *config) {
    bool has_qwen_shape = config->layers == 40 && config->hidden == 2048 && config->experts == 256;
    return config->is_demo ? &DEMO : has_qwen_shape && !config->is_synthetic ? &QWEN : NULL;
}

void doctor_examine_sense(report *to, const model_config *config, qw_options options) {
    qw_error error;
    progress_bar bar = {.label = "loading", .counts_bytes = true};
    tokenizer *tok = tok_open(options.model_folder, &error);
    options.token_count = tok ? tok_count(tok) : 0;
    if (options.context == 0)
        options.context = config->max_positions < SENSE_CONTEXT ? config->max_positions : SENSE_CONTEXT;
    options.on_load = progress_bar_update;
    options.user = &bar;
    qw_engine *engine = tok ? qw_engine_open(&options, &error) : NULL;
    chat_options seeing = {.check_picture = check_picture, .user = engine};
    chat_model *chat = engine ? chat_model_open(tok, qw_engine_describe(engine), &seeing, &error) : NULL;
    progress_bar_clear(&bar);
    report_add(to, "loading", verdict_of(chat), NULL, "%s",
               chat ? qw_engine_describe(engine)->device_name : error.message);

    const known_answers *known = answers_for(config);
    subject with = {to, engine, chat};
    if (chat && known) {
        check_continuation(&with, known);
        check_reply(&with, "fact", chat_request_new(chat), NULL, known->question, known->fact);
        check_tool_call(&with);
        check_recall(&with);
        if (chat->image_tokens)
            check_sight(&with);
    } else if (chat) {
        report_add(to, "answers", VERDICT_SKIPPED, NULL,
                   "they are known only for Qwen3.6-35B-A3B and the demo model");
    }
    if (chat)
        chat_model_close(chat);
    if (engine)
        qw_engine_close(engine);
    if (tok)
        tok_close(tok);
}
