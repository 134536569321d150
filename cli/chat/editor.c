// libedit knows nothing of bracketed paste, in which a terminal puts marks around pasted text. So the first
// mark is bound as a key here, and its function reads up to the second. No pasted line break sends a message.
#include "cli/chat/editor.h"

#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/terminal.h"

#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"
#define PASTE_END "\033[201~"

// libedit cannot edit more than a screen. So a longer paste is folded: a label stands in its place.
enum { MAX_SHOWN_LINES = 10, MAX_SHOWN_BYTES = 800, HISTORY_SIZE = 1000 };

typedef struct {
    char label[48];
    buffer text;
} folded_paste;

struct editor {
    EditLine *line;
    History *history;
    buffer history_path;  // empty if it is not saved
    folded_paste *pastes; // [paste_count], of the message being written
    int paste_count;
    bool is_dropped; // by Ctrl-C
};

static editor *editor_of(EditLine *line) {
    editor *self;
    el_get(line, EL_CLIENTDATA, &self);
    return self;
}

// Terminals send a pasted line break as CR, and a Windows file's as CR LF.
static void read_paste(EditLine *line, buffer *text) {
    size_t end_length = strlen(PASTE_END);
    buffer_append_string(text, "");
    for (wchar_t code, previous = 0; el_wgetc(line, &code) == 1; previous = code) {
        if (code && !(code == '\n' && previous == '\r'))
            utf8_append(text, code == '\r' ? '\n' : code);
        if (text->length >= end_length && strcmp(text->data + text->length - end_length, PASTE_END) == 0) {
            text->data[text->length -= end_length] = 0;
            return;
        }
    }
}

static unsigned char take_paste(EditLine *line, wint_t key) {
    (void)key;
    editor *self = editor_of(line);
    buffer text = {0};
    read_paste(line, &text);
    int lines = 1;
    for (size_t i = 0; i + 1 < text.length; i++)
        lines += text.data[i] == '\n';
    if (lines <= MAX_SHOWN_LINES && text.length <= MAX_SHOWN_BYTES) {
        el_insertstr(line, text.data);
        buffer_free(&text);
        return CC_REFRESH;
    }
    self->pastes = reallocate(self->pastes, (size_t)self->paste_count + 1, sizeof *self->pastes);
    folded_paste *paste = &self->pastes[self->paste_count++];
    paste->text = text;
    snprintf(paste->label, sizeof paste->label, "[paste %d: %d line%s]", self->paste_count, lines,
             lines == 1 ? "" : "s");
    el_insertstr(line, paste->label);
    return CC_REFRESH;
}

static unsigned char break_line(EditLine *line, wint_t key) {
    (void)key;
    el_insertstr(line, "\n");
    return CC_REFRESH;
}

static unsigned char drop_message(EditLine *line, wint_t key) {
    (void)key;
    editor_of(line)->is_dropped = true;
    el_push(line, "\005\n"); // to the end of the message, so that the next prompt comes below it
    return CC_NORM;
}

static char *prompt(EditLine *line) {
    (void)line;
    return "> ";
}

static void bind_keys(EditLine *line) {
    // el_set would leak its copies of these names.
    el_wset(line, EL_ADDFN, L"paste", L"Insert pasted text", take_paste);
    el_wset(line, EL_ADDFN, L"break-line", L"Begin another line", break_line);
    el_wset(line, EL_ADDFN, L"drop-message", L"Drop the message", drop_message);
    el_set(line, EL_SETTY, "-d", "-intr", NULL); // while editing, Ctrl-C is a key and no signal
    el_set(line, EL_SETTY, "-d", "-inlcr", "-icrnl", NULL);
    static const char *const keys[][2] = {
        {"\\e[200~", "paste"},        {"\\e\\r", "break-line"},      {"^C", "drop-message"},
        {"^R", "em-inc-search-prev"}, {"^W", "ed-delete-prev-word"}, {"\\e[3~", "ed-delete-next-char"},
        {"\\e[1;5C", "em-next-word"}, {"\\e[1;5D", "ed-prev-word"},  {"\\e[1~", "ed-move-to-beg"},
        {"\\e[4~", "ed-move-to-end"},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        el_set(line, EL_BIND, keys[i][0], keys[i][1], NULL);
}

static History *new_history(void) {
    History *made = history_init();
    if (!made)
        abort();
    history(made, &(HistEvent){0}, H_SETSIZE, HISTORY_SIZE);
    history(made, &(HistEvent){0}, H_SETUNIQUE, 1);
    return made;
}

static void load_history(editor *self) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state)
        buffer_printf(&self->history_path, "%s/qwarc", state);
    else if (home && *home)
        buffer_printf(&self->history_path, "%s/.local/state/qwarc", home);
    else
        return;
    qw_error error;
    if (!folder_create(self->history_path.data, 0700, &error)) {
        log_warning("what you type is not saved: %s", error.message);
        buffer_clear(&self->history_path);
        return;
    }
    buffer_append_string(&self->history_path, "/chat-history");
    history(self->history, &(HistEvent){0}, H_LOAD, self->history_path.data);
}

editor *editor_open(bool saves_history) {
    setlocale(LC_CTYPE, "C.UTF-8"); // in the C locale, libedit drops all that is not ASCII
    editor *self = allocate(1, sizeof *self);
    self->history = new_history();
    self->line = el_init("qwarc", stdin, stderr, stderr);
    if (!self->line)
        abort();
    if (saves_history)
        load_history(self);
    el_set(self->line, EL_CLIENTDATA, self);
    el_set(self->line, EL_EDITOR, "emacs");
    el_set(self->line, EL_SIGNAL, 1);
    el_set(self->line, EL_PROMPT, prompt);
    el_set(self->line, EL_HIST, history, self->history);
    bind_keys(self->line);
    return self;
}

void editor_close(editor *self) {
    if (terminal_can_redraw(stderr))
        fputs(PASTE_MARKS_OFF, stderr);
    el_end(self->line);
    history_end(self->history);
    buffer_free(&self->history_path);
    free(self->pastes);
    free(self);
}

static void unfold(const editor *self, const char *typed, buffer *message) {
    while (*typed) {
        const folded_paste *paste = NULL;
        for (int i = 0; i < self->paste_count; i++)
            if (strncmp(typed, self->pastes[i].label, strlen(self->pastes[i].label)) == 0)
                paste = &self->pastes[i];
        buffer_append(message, paste ? paste->text.data : typed, paste ? paste->text.length : 1);
        typed += paste ? strlen(paste->label) : 1;
    }
}

static void remember(editor *self, const char *message) {
    history(self->history, &(HistEvent){0}, H_ENTER, message);
    if (!self->history_path.length)
        return;
    History *saved = new_history(); // read anew, since a chat in another terminal may have added to it
    history(saved, &(HistEvent){0}, H_LOAD, self->history_path.data);
    history(saved, &(HistEvent){0}, H_ENTER, message);
    history(saved, &(HistEvent){0}, H_SAVE, self->history_path.data);
    history_end(saved);
}

// The marks stay on during a reply, so that text which is pasted meanwhile is still one message.
bool editor_read(editor *self, buffer *message) {
    if (terminal_can_redraw(stderr))
        fputs(PASTE_MARKS_ON, stderr);
    self->is_dropped = false;
    el_resize(self->line); // libedit hears of a new window size only while it reads
    const char *typed = el_gets(self->line, &(int){0});
    buffer_clear(message);
    buffer_append_string(message, "");
    if (typed && !self->is_dropped)
        unfold(self, typed, message);
    else if (typed && strcmp(typed, "\n") == 0)
        fputs("Ctrl-D or /bye leaves.\n", stderr);
    if (message->length && message->data[message->length - 1] == '\n')
        message->data[--message->length] = 0;
    if (message->length && !self->paste_count)
        remember(self, message->data);
    while (self->paste_count)
        buffer_free(&self->pastes[--self->paste_count].text);
    return typed != NULL;
}
