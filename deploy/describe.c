// Writes the man page or the shell completion from the option table: describe man|bash.
#include <stdio.h>
#include <string.h>

#include "base/version.h"
#include "cli/options.h"

static void print_roff(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++) {
        if (*text == '-' || *text == '\\' || *text == '\n')
            fputs(*text == '-' ? "\\-" : *text == '\\' ? "\\e" : "\n.br\n\\&", stdout);
        else
            putchar(*text);
    }
}

static void print_manual_entry(const command *self) {
    printf(".SS qwarc %s %s\n", self->name, self->operands ? self->operands : "");
    print_roff(self->summary);
    puts(".");
    if (self->description) {
        print_roff(self->description);
        putchar('\n');
    }
    const option *entry;
    for (int i = 0; (entry = command_option(self, i)); i++) {
        fputs(".TP\n\\fB", stdout);
        if (entry->letter)
            printf("\\-%c, ", entry->letter);
        fputs("\\-\\-", stdout);
        print_roff(entry->name);
        fputs("\\fR \\fI", stdout);
        print_roff(entry->kind == OPTION_FLAG ? "" : entry->value);
        puts("\\fR");
        print_roff(entry->help);
        putchar('\n');
    }
}

static void print_manual(void) {
    puts(".TH QWARC 1 \"\" \"qwarc " QWARC_VERSION "\"\n"
         ".SH NAME\nqwarc \\- serve Qwen3.6\\-35B\\-A3B on an Intel Arc GPU\n"
         ".SH SYNOPSIS\n.B qwarc\n.I COMMAND\n.RI [ OPTIONS ]\n"
         ".SH DESCRIPTION\n"
         "qwarc reads the model's OpenVINO or GGUF files, runs it on its own kernels, and answers\n"
         "OpenAI\\- and Anthropic\\-style requests with text and images. Start with\n"
         ".B qwarc doctor\nand\n.BR \"sudo qwarc setup\" .\n"
         ".SH COMMANDS");
    for (const command *const *each = command_list; *each; each++)
        print_manual_entry(*each);
    puts(
        ".SH ENVIRONMENT\n"
        ".TP\n.B QWARC_A_B\nsets the option \\-\\-a\\-b. The command line wins.\n"
        ".TP\n.B QWARC_API_KEY\na key that clients of the server must send; chat, status and env send it.\n"
        ".TP\n.BR CACHE_DIRECTORY \", \" XDG_CACHE_HOME\nwhere compiled kernels and tunings are kept.\n"
        ".SH FILES\n"
        ".TP\n.I /etc/qwarc/qwarc.env\nthe service's settings\n"
        ".TP\n.I /etc/qwarc/api\\-key\nits keys, one a line\n"
        ".TP\n.I ~/.config/qwarc\nyour copy of its key, and its URL\n"
        ".TP\n.I ~/.local/state/qwarc/chat\\-history\nwhat you have typed in chat\n"
        ".TP\n.I /var/lib/qwarc\\-model\nits model\n"
        ".TP\n.IR /var/lib/qwarc \", \" /var/cache/qwarc\nits saved conversations, and its compiled kernels\n"
        ".SH EXIT STATUS\n0 when done, 1 on failure, 2 on wrong usage.");
}

static void print_value_case(const command *self, const option *entry) {
    printf("    %s:--%s", self->name, entry->name);
    if (entry->letter)
        printf(" | %s:-%c", self->name, entry->letter);
    if (entry->kind == OPTION_PATH || (entry->kind == OPTION_LIST && strcmp(entry->value, "FILE") == 0)) {
        puts(") compopt -o default && return ;;");
        return;
    }
    fputs(") words='", stdout);
    for (const char *at = entry->kind == OPTION_CHOICE ? entry->value : ""; *at; at++)
        putchar(*at == '|' ? ' ' : *at);
    puts("' ;;");
}

static void print_completion(void) {
    puts("_qwarc() {\n"
         "    local current=${2#=} previous=$3 words\n"
         "    [ \"$previous\" != = ] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case ${COMP_WORDS[1]}:$previous in");
    printf("    *:\"${COMP_WORDS[0]}\" | help:help) words='--help --version");
    for (const command *const *each = command_list; *each; each++)
        printf(" %s", (*each)->name);
    puts("' ;;");
    for (const command *const *each = command_list; *each; each++) {
        const option *entry;
        for (int i = 0; (entry = command_option(*each, i)); i++)
            if (entry->kind != OPTION_FLAG)
                print_value_case(*each, entry);
        printf("    %s:*) words='--help", (*each)->name);
        for (int i = 0; (entry = command_option(*each, i)); i++)
            printf(" --%s", entry->name);
        puts("' ;;");
    }
    puts("    esac\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "}\n"
         "complete -F _qwarc qwarc");
}

int main(int argc, char **argv) {
    if (argc != 2 || (strcmp(argv[1], "man") != 0 && strcmp(argv[1], "bash") != 0))
        return EXIT_USAGE;
    (strcmp(argv[1], "man") == 0 ? print_manual : print_completion)();
    return fflush(stdout) == 0 ? EXIT_DONE : EXIT_FAILED;
}
