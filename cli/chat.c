// qwarc chat: a conversation with the running server, in the terminal.
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wordexp.h>

#include "base/memory.h"
#include "base/text_file.h"
#include "cli/chat/conversation.h"
#include "cli/chat/editor.h"
#include "cli/question.h"
#include "cli/terminal.h"

static const option chat_options[] = {
    {"system", 0, OPTION_TEXT, "TEXT", .help = "a system message"},
    {"image", 0, OPTION_LIST, "FILE", .help = "a picture for the first question; may be repeated"},
    {"nothink", 0, OPTION_FLAG, .help = "answer without thinking first"},
    {"temp", 0, OPTION_NUMBER, "T", "temperature; 0 is greedy (default: the server's)", 0, 2},
    {"no-history", 0, OPTION_FLAG, .help = "do not save what is typed in ~/.local/state/qwarc/chat-history"},
    {0},
};

typedef struct {
    client server;
    served_model model;
    conversation talk;
    bool is_over;
} chat_state;

static bool attach(chat_state *chat, const char *path, qw_error *error) {
    if (!chat->model.sees_images)
        return fail(error, QW_ERROR_INPUT, "%s has no vision tower, so it cannot see pictures",
                    chat->model.name);
    return conversation_attach(&chat->talk, path, error);
}

// ---- Commands. Each gets the rest of its line.

static bool start_anew(chat_state *chat, const char *rest, qw_error *error) {
    (void)rest;
    (void)error;
    conversation_clear(&chat->talk);
    fputs("This is a new conversation.\n", stderr);
    return true;
}

static bool switch_thinking(chat_state *chat, const char *rest, qw_error *error) {
    if (*rest && strcasecmp(rest, "on") != 0 && strcasecmp(rest, "off") != 0)
        return fail(error, QW_ERROR_INPUT, "/think takes on, off or nothing");
    bool was_on = chat->talk.thinking < 0 ? chat->model.thinks : chat->talk.thinking;
    chat->talk.thinking = *rest ? strcasecmp(rest, "on") == 0 : !was_on;
    fprintf(stderr, "Thinking is %s.\n", chat->talk.thinking ? "on" : "off");
    return true;
}

// A path may be typed plainly, or as for a shell: with ~, or quoted as a terminal writes a dropped file.
static bool attach_picture(chat_state *chat, const char *rest, qw_error *error) {
    if (!*rest)
        return fail(error, QW_ERROR_INPUT, "/image takes a picture's file");
    wordexp_t words;
    bool is_expanded = access(rest, F_OK) != 0 && wordexp(rest, &words, WRDE_NOCMD) == 0;
    const char *path = is_expanded && words.we_wordc == 1 ? words.we_wordv[0] : rest;
    bool attached = attach(chat, path, error);
    if (attached)
        terminal_print(stderr, "%s goes with your next message.\n", path);
    if (is_expanded)
        wordfree(&words);
    return attached;
}

static bool retry(chat_state *chat, const char *rest, qw_error *error) {
    (void)rest;
    return conversation_retry(&chat->talk, error);
}

static bool leave(chat_state *chat, const char *rest, qw_error *error) {
    (void)rest;
    (void)error;
    chat->is_over = true;
    return true;
}

static bool print_help(chat_state *chat, const char *rest, qw_error *error) {
    (void)chat;
    (void)rest;
    (void)error;
    fputs("  /new             start a new conversation\n"
          "  /think [on|off]  switch thinking\n"
          "  /image FILE      send a picture with the next message\n"
          "  /retry           ask the last question again\n"
          "  /bye, Ctrl-D     leave\n"
          "  Ctrl-C           stop the reply, or drop what is typed\n"
          "  Alt-Enter        begin another line; pasted text keeps its lines\n"
          "  Up, Ctrl-R       find an earlier message\n",
          stderr);
    return true;
}

static const struct {
    const char *name;
    bool (*obey)(chat_state *chat, const char *rest, qw_error *error);
} commands[] = {
    {"/new", start_anew},       {"/clear", start_anew}, {"/think", switch_thinking},
    {"/image", attach_picture}, {"/retry", retry},      {"/bye", leave},
    {"/exit", leave},           {"/quit", leave},       {"/help", print_help},
    {"/?", print_help},
};

// A command is one line that begins with a slash and a word. So "/etc/hosts" and "/* ... */" are questions.
static bool take_message(chat_state *chat, buffer *message, qw_error *error) {
    char *text = message->data;
    size_t length = *text == '/' ? 1 + strspn(text + 1, "abcdefghijklmnopqrstuvwxyz?") : 0;
    if (length < 2 || (text[length] && text[length] != ' ') || strchr(text, '\n'))
        return conversation_ask(&chat->talk, message, error);
    const char *rest = text + length;
    size_t rest_length = text_trim(&rest, strlen(rest));
    text[(size_t)(rest - text) + rest_length] = 0;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strlen(commands[i].name) == length && strncmp(commands[i].name, text, length) == 0)
            return commands[i].obey(chat, rest, error);
    return fail(error, QW_ERROR_INPUT,
                "there is no command %.*s; /help lists them. To send it, put a space before it", (int)length,
                text);
}

// ---- The two ways to chat

static void on_interrupt(int signal_number) {
    (void)signal_number;
    conversation_stop = 1;
}

static void talk_until_told(chat_state *chat, bool saves_history) {
    terminal_print(stderr, "%s on %s. /help lists the commands, and Ctrl-D leaves.\n\n", chat->model.name,
                   chat->model.device);
    chat->talk.context = chat->model.context;
    editor *prompt = editor_open(saves_history);
    buffer message = {0};
    while (!chat->is_over && editor_read(prompt, &message)) {
        const char *text = message.data;
        qw_error error;
        if (!text_trim(&text, message.length))
            continue;
        if (!take_message(chat, &message, &error)) {
            if (error.kind == QW_ERROR_CONTEXT && chat->talk.earlier.length)
                fail(&error, error.kind, "%s /new starts a new conversation.", error.message);
            else if (error.kind == QW_ERROR_FAILED)
                fail(&error, error.kind, "%s\n/retry asks again.", error.message);
            report_failure(&error);
        }
        if (!chat->is_over)
            fputc('\n', stderr);
    }
    if (!chat->is_over)
        fputc('\n', stderr);
    buffer_free(&message);
    editor_close(prompt);
}

static bool open_chat(chat_state *chat, const arguments *given, qw_error *error) {
    chat->talk =
        (conversation){.server = &chat->server,
                       .system = argument_text(given, "system", NULL),
                       .temperature = argument_number(given, "temp", NAN),
                       .thinking = argument_given(given, "nothink") ? !argument_flag(given, "nothink") : -1};
    bool opened = question_check_option(given, "system", error) &&
                  client_open(&chat->server, argument_text(given, "url", NULL), error) &&
                  client_describe_model(&chat->server, &chat->model, error);
    for (int i = 0; opened && argument_item(given, "image", i); i++)
        opened = attach(chat, argument_item(given, "image", i), error);
    return opened;
}

static int chat_with_server(const arguments *given) {
    chat_state chat = {0};
    buffer question = {0};
    qw_error error;
    bool is_once = question_is_given(given);
    bool done = open_chat(&chat, given, &error) && (!is_once || question_read(given, &question, &error));
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART}, NULL);
    if (done && is_once)
        done = conversation_ask(&chat.talk, &question, &error);
    else if (done)
        talk_until_told(&chat, !argument_flag(given, "no-history"));
    buffer_free(&question);
    conversation_clear(&chat.talk);
    client_close(&chat.server);
    if (is_once && conversation_stop) { // ending by the signal lets a shell's loop end too
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    return done ? EXIT_DONE : report_failure(&error);
}

const command chat_command = {
    .name = "chat",
    .summary = "talk to the running server",
    .description =
        "With TEXT, or with input from a pipe, or both, it answers once. The answer goes to stdout, and "
        "thinking to stderr. The key is QWARC_API_KEY, or the copy that `qwarc setup` gave you.",
    .operands = "[TEXT]",
    .tables = {chat_options, client_options},
    .run = chat_with_server,
};
