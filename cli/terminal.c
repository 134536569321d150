#include "cli/terminal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
