// `qwarc run`: one prompt in, one answer out.
#include "cli/run.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/json.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "chat/array.h"
#include "chat/defaults.h"
#include "chat/pictures.h"
#include "chat/prepare.h"
#include "chat/reply.h"
#include "chat/scripts.h"
#include "cli/client/client.h"
#include "cli/common.h"
#include "cli/progress.h"
#include "cli/question.h"
#include "model/folder.h"

enum { MAX_PICTURE_MIB = 256 };

static const option run_options[] = {
    {"prompt", 'p', OPTION_TEXT, "TEXT", .help = "the question, in place of TEXT and stdin"},
    {"prompt-file", 0, OPTION_PATH, "FILE", .help = "read the question from a file; - is stdin"},
    {"tokens-file", 0, OPTION_PATH, "FILE",
     .help = "take the prompt as a JSON array of ids, with no template"},
    {"image", 0, OPTION_LIST, "FILE", .help = "a JPEG, PNG, WebP or GIF to ask about; may be repeated"},
    {"system", 0, OPTION_TEXT, "TEXT", .help = "a system message"},
    {"raw", 0, OPTION_FLAG, .help = "continue the text as it stands, with no chat template"},
    {"nothink", 0, OPTION_FLAG, .help = "answer without thinking first"},
    {"max-tokens", 'n', OPTION_COUNT, "N",
     "the most tokens to generate (default: until the reply or the context ends)", 0, INT_MAX},
    {"temp", 0, OPTION_NUMBER, "T", "temperature; 0 is greedy (default: the model's)", 0, 100},
    {"top-k", 0, OPTION_INTEGER, "K", "draw from the K likeliest tokens; 0 is off (default: the model's)", 0,
     INT_MAX},
    {"top-p", 0, OPTION_NUMBER, "P", "draw from the likeliest tokens that add up to P (default: the model's)",
     0, 1},
    {"min-p", 0, OPTION_NUMBER, "P",
     "drop tokens less than P times as likely as the best (default: the model's)", 0, 1},
    {"presence-penalty", 0, OPTION_NUMBER, "X", "taken off the logit of each token already output", -2, 2},
    {"frequency-penalty", 0, OPTION_NUMBER, "X", "taken off once for each time that it was output", -2, 2},
    {"repetition-penalty", 0, OPTION_NUMBER, "X",
     "divides the logits of tokens in the prompt or output; 1 is off", 0.01, 100},
    {"seed", 0, OPTION_INTEGER, "S", "makes sampling repeatable (default: random)", 0, 0},
    {"ignore-eos", 0, OPTION_FLAG, .help = "never choose an end token"},
    {"force-tokens", 0, OPTION_PATH, "FILE",
     .help = "output this JSON array of ids, whatever the model prefers"},
    {"dump-logits", 0, OPTION_PATH, "FILE", .help = "write a row of raw f32 logits for each generated token"},
    {"top-logprobs", 0, OPTION_INTEGER, "K", "report each token's log-probability and its K likeliest rivals",
     0, QW_MAX_TOP_LOGPROBS},
    {"trace-json", 0, OPTION_PATH, "FILE",
     .help = "write each layer's norm and chosen experts, for every token read"},
    {"verbose", 'v', OPTION_FLAG, .help = "log details"},
    {0},
};

static bool read_ids(const char *path, token_list *ids, qw_error *error) {
    buffer text = {0};
    if (!question_read_file(path, &text, error)) {
        buffer_free(&text);
        return false;
    }
    json *list = json_parse(text.data, text.length, NULL, error);
    buffer_free(&text);
    if (!list)
        return fail(error, QW_ERROR_INPUT, "%s: %s", path, error->message);
    bool valid =
        json_is(list, JSON_ARRAY) || fail(error, QW_ERROR_INPUT, "%s is not a JSON array of token ids", path);
    for (int i = 0; valid && i < list->count; i++) {
        int64_t id;
        if (json_to_int64(json_at(list, i), &id) && id >= 0 && id <= INT32_MAX)
            token_list_push(ids, (int32_t)id);
        else
            valid = fail(error, QW_ERROR_INPUT, "%s: item %d is not a token id", path, i);
    }
    json_free(list);
    return valid;
}

static bool read_question(const arguments *given, buffer *question, qw_error *error) {
    const char *path = argument_text(given, "prompt-file", NULL);
    if (!question_check_option(given, "prompt", error) || !question_check_option(given, "system", error))
        return false;
    if (!path && !argument_given(given, "prompt"))
        return question_read(given, question, error);
    buffer_append_string(question, path ? "" : argument_text(given, "prompt", ""));
    return !path || question_read_file(path, question, error);
}

static bool read_images(run_state *run, qw_error *error) {
    for (const char *path; (path = argument_item(run->given, "image", run->image_count));) {
        buffer *file = ARRAY_ADD(run->images, run->image_count);
        if (!question_read_picture(path, MAX_PICTURE_MIB, file, error))
            return false;
    }
    return true;
}

static void read_sampling(const arguments *given, qw_sampling *sampling) {
    sampling->temperature = (float)argument_number(given, "temp", sampling->temperature);
    sampling->top_k = (int)argument_integer(given, "top-k", sampling->top_k);
    sampling->top_p = (float)argument_number(given, "top-p", sampling->top_p);
    sampling->min_p = (float)argument_number(given, "min-p", sampling->min_p);
    sampling->presence_penalty =
        (float)argument_number(given, "presence-penalty", sampling->presence_penalty);
    sampling->frequency_penalty =
        (float)argument_number(given, "frequency-penalty", sampling->frequency_penalty);
    sampling->repetition_penalty =
        (float)argument_number(given, "repetition-penalty", sampling->repetition_penalty);
    sampling->seed = (uint64_t)argument_integer(given, "seed", (int64_t)sampling->seed);
}

// All that can fail quickly is done before the model takes its time to load.
static bool prepare_files(run_state *run, const char *folder, qw_error *error) {
    const arguments *given = run->given;
    const char *ids = argument_text(given, "tokens-file", NULL),
               *forced = argument_text(given, "force-tokens", NULL);
    if (!folder_check(folder, error) || !(run->tok = tok_open(folder, error)) ||
        !(ids ? read_ids(ids, &run->prompt, error) : read_question(given, &run->question, error)) ||
        !read_images(run, error) || (forced && !read_ids(forced, &run->forced, error)))
        return false;
    run->max_tokens = (int)argument_integer(given, "max-tokens", INT_MAX);
    if (forced && run->forced.count < run->max_tokens)
        run->max_tokens = run->forced.count;
    return run_output_open(run, error);
}

static bool check_picture(void *engine, uint64_t scope, const qw_picture *picture, qw_error *error) {
    return qw_engine_check_picture(engine, scope, picture, error);
}

static bool render_question(run_state *run, qw_error *error) {
    chat_request *request = run->request;
    if (argument_given(run->given, "system"))
        buffer_append_string(&chat_add_message(request, CHAT_SYSTEM)->content,
                             argument_text(run->given, "system", ""));
    chat_message *message = chat_add_message(request, CHAT_USER);
    for (int i = 0; i < run->image_count; i++)
        pictures_add(run->chat, request, &run->images[i], false);
    buffer_append(&message->content, run->question.data, run->question.length);
    if (!chat_prepare(run->chat, request, 0, error))
        return false;
    // No conversation has to go on, and a script must not take an answer without the image for one with it.
    if (request->unseen_pictures)
        return fail(error, QW_ERROR_INPUT, "the model cannot see %d of the images: %s",
                    request->unseen_pictures, request->why_unseen);
    token_list_append(&run->prompt, request->prompts[0].ids, request->prompts[0].count);
    run->is_thinking = request->thinking;
    return true;
}

static bool prepare_prompt(run_state *run, qw_engine *engine, qw_error *error) {
    const arguments *given = run->given;
    chat_options options = {
        .no_thinking = argument_flag(given, "nothink"), .check_picture = check_picture, .user = engine};
    if (!(run->chat = chat_model_open(run->tok, run->info, &options, error)))
        return false;
    run->request = chat_request_new(run->chat);
    read_sampling(given, &run->request->sampling);
    run->is_chat = !argument_flag(given, "raw") && !argument_given(given, "tokens-file");
    if (run->is_chat)
        return render_question(run, error);
    if (!argument_given(given, "tokens-file"))
        tok_encode_with_controls(run->tok, run->question.data, run->question.length, &run->prompt);
    run->request->raw = true;
    chat_apply_defaults(run->chat, run->request);
    return true;
}

static int32_t next_forced(void *user) {
    const run_state *run = user;
    if (run->output.count < run->forced.count)
        return run->forced.ids[run->output.count];
    return run->is_thinking && run->output.count == run->chat->thinking_budget ? run->chat->controls.think_end
                                                                               : -1;
}

static bool take_token(void *user, const qw_token *token) {
    run_state *run = user;
    bool is_free = run->output.count >= run->forced.count;
    run->has_ended = is_free && chat_is_end_token(run->chat, token->token);
    token_list_push(&run->output, token->token);
    return run_output_token(run, token) && !run->has_ended;
}

static bool run_session(run_state *run, qw_engine *engine, const qw_session *session, qw_error *error) {
    progress_bar bar = {.label = "reading the prompt"};
    const qw_session_report *report = qw_session_look(session);
    while (report->phase < QW_SESSION_DECODING && qw_engine_step(engine))
        progress_bar_update(&bar, report->read, run->prompt.count);
    progress_bar_clear(&bar);
    while (qw_engine_step(engine))
        continue;
    *error = report->error;
    return report->phase == QW_SESSION_DONE && run_output_finish(run, &report->timings, error);
}

static bool generate(run_state *run, qw_engine *engine, qw_error *error) {
    const chat_layout *layout = run->request->layout;
    qw_prompt prompt = {.tokens = run->prompt.ids,
                        .count = run->prompt.count,
                        .pictures = layout ? layout->pictures : NULL,
                        .picture_count = layout ? layout->picture_count : 0,
                        .on_trace = run->trace_file ? run_output_trace : NULL,
                        .user = run};
    qw_bias bans[sizeof run->chat->end_tokens / sizeof(int32_t)];
    for (int i = 0; i < run->chat->end_token_count; i++)
        bans[i] = (qw_bias){run->chat->end_tokens[i], -INFINITY};
    qw_generation generation = {.max_tokens = run->max_tokens,
                                .sampling = run->request->sampling,
                                .biases = bans,
                                .bias_count =
                                    argument_flag(run->given, "ignore-eos") ? run->chat->end_token_count : 0,
                                .details = {.logprobs = run->top_logprobs >= 0,
                                            .top_logprobs = larger(run->top_logprobs, 0),
                                            .logits = run->logits_file != NULL},
                                .force = next_forced,
                                .on_token = take_token,
                                .user = run};
    qw_session *session = qw_session_open(engine, &prompt, &generation, error);
    bool answered = session && run_session(run, engine, session, error);
    qw_session_close(session);
    return answered;
}

static bool answer(run_state *run, qw_engine *engine, qw_error *error) {
    run->info = qw_engine_describe(engine);
    if (!prepare_prompt(run, engine, error))
        return false;
    if (run->prompt.count >= run->info->context + (run->max_tokens == 0))
        return fail(error, QW_ERROR_CONTEXT,
                    "a prompt of %d tokens leaves no room for a reply in the context of %d",
                    run->prompt.count, run->info->context);
    return generate(run, engine, error);
}

static bool load_and_answer(run_state *run, qw_error *error) {
    qw_options options;
    if (!common_read_engine_options(run->given, &options, error) ||
        !prepare_files(run, options.model_folder, error))
        return false;
    progress_bar bar = {.label = "loading", .counts_bytes = true};
    options.token_count = tok_count(run->tok);
    uint8_t *scripts = scripts_of_tokens(run->tok);
    options.token_scripts = scripts;
    options.cache_bytes = -1;
    if (!run->image_count)
        options.image_tokens = -1; // the tower would only take time and memory
    options.on_load = progress_bar_update;
    options.user = &bar;
    qw_engine *engine = qw_engine_open(&options, error);
    free(scripts);
    progress_bar_clear(&bar);
    if (!engine)
        return false;
    bool answered = answer(run, engine, error);
    qw_engine_close(engine);
    return answered;
}

// Only a person at a terminal is told, so a script never waits for this.
static void point_to_chat(void) {
    if (!isatty(STDERR_FILENO))
        return;
    client service;
    bool is_set_up = client_open(&service, NULL, NULL) && service.is_service;
    json *health = is_set_up ? client_get(&service, "/healthz", 1, NULL) : NULL;
    if (health)
        log_info("the service is running, and `qwarc chat` asks it; `qwarc run` loads a model of its own");
    json_free(health);
    client_close(&service);
}

static int run_once(const arguments *given) {
    int sources = argument_given(given, "prompt") + argument_given(given, "prompt-file") +
                  argument_given(given, "tokens-file");
    if (sources + (argument_operand(given, 0) != NULL) > 1)
        return usage_error(given, "give only one of TEXT, -p, --prompt-file and --tokens-file");
    if (!sources && !question_is_given(given))
        return usage_error(given, "give a question, as in: qwarc run \"What is 48 + 37?\"");
    if ((argument_given(given, "system") || argument_given(given, "image")) &&
        (argument_flag(given, "raw") || argument_given(given, "tokens-file")))
        return usage_error(given, "--%s needs the chat template, so it rules out --raw and --tokens-file",
                           argument_given(given, "system") ? "system" : "image");
    if (argument_flag(given, "verbose"))
        log_set_level(LOG_LEVEL_DEBUG);

    point_to_chat();
    run_state run = {.given = given};
    qw_error error;
    int status = load_and_answer(&run, &error) ? EXIT_DONE : report_failure(&error);
    run_output_close(&run);
    chat_request_free(run.request);
    for (int i = 0; i < run.image_count; i++)
        buffer_free(&run.images[i]);
    free(run.images);
    if (run.chat)
        chat_model_close(run.chat);
    if (run.tok)
        tok_close(run.tok);
    buffer_free(&run.question);
    token_list_free(&run.prompt);
    token_list_free(&run.forced);
    token_list_free(&run.output);
    return status;
}

const command run_command = {
    .name = "run",
    .summary = "load the model and answer one prompt",
    .operands = "[TEXT]",
    .description =
        "The question is what is piped in, followed by TEXT. The answer goes to stdout as it is made. "
        "Thinking, progress and timings go to stderr. To ask a server that is running, use `qwarc chat`.",
    .tables = {run_options, common_model_options, common_engine_options, common_json_options},
    .run = run_once,
};
