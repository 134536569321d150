#include "cli/help.h"

#include <string.h>

enum { LINE_WIDTH = 100, HELP_COLUMN = 30 };

// Prints from `column` on, breaking between words; later lines start at `column` too.
static void print_wrapped(FILE *out, const char *text, int column) {
    for (int at = column; *text;) {
        int length = (int)strcspn(text, " \n");
        if (at > column && at + 1 + length > LINE_WIDTH)
            at = fprintf(out, "\n%*s", column, "") - 1;
        at += fprintf(out, "%s%.*s", at > column ? " " : "", length, text);
        text += length;
        if (*text == '\n')
            at = fprintf(out, "\n%*s", column, "") - 1;
        text += *text != 0;
    }
    fputc('\n', out);
}

static void print_option(FILE *out, const option *entry) {
    int at = entry->letter ? fprintf(out, "  -%c, ", entry->letter) : fprintf(out, "      ");
    at += fprintf(out, "--%s", entry->name);
    if (entry->kind != OPTION_FLAG)
        at += fprintf(out, " %s", entry->value);
    if (at + 2 > HELP_COLUMN)
        at = fprintf(out, "\n") - 1;
    fprintf(out, "%*s", HELP_COLUMN - at, "");
    print_wrapped(out, entry->help, HELP_COLUMN);
}

void help_print_overview(FILE *out, const command *const *commands) {
    fputs("qwarc runs Qwen3.6-35B-A3B on an Intel Arc GPU.\n\nusage: qwarc COMMAND [OPTIONS]\n\n", out);
    for (const command *const *each = commands; *each; each++)
        fprintf(out, "  %-11s %s\n", (*each)->name, (*each)->summary);
    fputs("\n'qwarc COMMAND --help' lists a command's options, and 'qwarc --version' prints the version.\n",
          out);
}

void help_print_command(FILE *out, const command *self) {
    fprintf(out, "qwarc %s: %s\n\nusage: qwarc %s [OPTIONS]%s%s\n\n", self->name, self->summary, self->name,
            self->operands ? " " : "", self->operands ? self->operands : "");
    if (self->description) {
        print_wrapped(out, self->description, 0);
        fputc('\n', out);
    }
    const option *entry;
    for (int i = 0; (entry = command_option(self, i)); i++)
        print_option(out, entry);
    print_option(out, &(option){.name = "help", .letter = 'h', .help = "print this help"});
    if (command_option(self, 0))
        fputs("\nAn option --a-b can also be set as QWARC_A_B in the environment.\n", out);
}
