#include "cli/terminal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/utf8.h"

static void write_inert(FILE *file, const char *text, size_t length) {
    buffer shown = {0};
    for (const char *end = text + length; text < end;) {
        int32_t code;
        text += utf8_decode(text, (size_t)(end - text), &code);
        bool is_control = (code >= 0 && code < ' ') || (code >= 0x7f && code < 0xa0);
        if (!is_control || code == '\n' || code == '\t')
            utf8_append(&shown, code);
        else if (code != '\r')
            buffer_printf(&shown, "\\x%02x", (unsigned)code);
    }
    if (shown.length)
        fwrite(shown.data, shown.length, 1, file);
    buffer_free(&shown);
}

bool terminal_write(FILE *file, const char *text, size_t length) {
    if (length && isatty(fileno(file)))
        write_inert(file, text, length);
    else if (length)
        fwrite(text, length, 1, file);
    return fflush(file) == 0 && !ferror(file);
}

void terminal_print(FILE *file, const char *format, ...) {
    char *text;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    if (length < 0)
        abort();
    terminal_write(file, text, (size_t)length);
    free(text);
}

static void place_word(terminal_flow *flow, int columns, buffer *out) {
    if (!flow->word.length)
        return;
    if (!flow->has_words && strncmp(flow->word.data, "```", 3) == 0)
        flow->is_in_code = !flow->is_in_code;
    bool fits_alone = flow->word_width < columns;
    if (flow->has_words && !flow->is_in_code && fits_alone && flow->column + flow->word_width >= columns) {
        buffer_append_string(out, "\n");
        flow->column = 0;
    }
    buffer_append(out, flow->word.data, flow->word.length);
    flow->column = (flow->column + flow->word_width) % columns;
    flow->has_words = true;
    flow->word_width = 0;
    buffer_clear(&flow->word);
}

static void place_character(terminal_flow *flow, int32_t code, int columns, buffer *out) {
    if (code == ' ' || code == '\t' || code == '\n') {
        place_word(flow, columns, out);
        utf8_append(out, code);
        flow->column = code == '\n' ? 0 : code == '\t' ? (flow->column | 7) + 1 : flow->column + 1;
        flow->has_words &= code != '\n';
        return;
    }
    int width = utf8proc_charwidth(code);
    utf8_append(&flow->word, code);
    flow->word_width += width;
    if (width == 2 || flow->word_width >= columns) // Chinese and Japanese have no spaces to wait for
        place_word(flow, columns, out);
}

bool terminal_flow_write(terminal_flow *flow, const char *text, size_t length, bool is_last) {
    struct winsize screen;
    bool has_width = ioctl(fileno(flow->file), TIOCGWINSZ, &screen) == 0 && screen.ws_col > 0;
    buffer wrapped = {0};
    if (!has_width)
        buffer_append(&wrapped, text, length);
    for (const char *end = text + length; has_width && text < end;) {
        int32_t code;
        text += utf8_decode(text, (size_t)(end - text), &code);
        place_character(flow, code, screen.ws_col, &wrapped);
    }
    if (is_last) {
        place_word(flow, has_width ? screen.ws_col : 1, &wrapped);
        buffer_free(&flow->word);
        *flow = (terminal_flow){.file = flow->file};
    }
    bool written = terminal_write(flow->file, wrapped.data, wrapped.length);
    buffer_free(&wrapped);
    return written;
}

bool terminal_can_redraw(FILE *file) {
    const char *kind = getenv("TERM");
    return isatty(fileno(file)) && kind && strcmp(kind, "dumb") != 0;
}

void terminal_dim(FILE *file, bool dim) {
    const char *plain = getenv("NO_COLOR");
    if (terminal_can_redraw(file) && !(plain && *plain)) {
        fputs(dim ? "\033[2m" : "\033[0m", file);
        fflush(file);
    }
}
