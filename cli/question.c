#include "cli/question.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text_file.h"
#include "chat/image/image.h"

bool question_read_file(const char *path, buffer *text, qw_error *error) {
    if (strcmp(path, "-") != 0)
        return text_file_read(path, text, error);
    buffer_append_string(text, "");
    char block[65536];
    for (size_t length; (length = fread(block, 1, sizeof block, stdin));)
        buffer_append(text, block, length);
    if (ferror(stdin))
        return fail(error, QW_ERROR_INPUT, "cannot read stdin");
    return text_decode(text, error) || fail(error, error->kind, "stdin: %s", error->message);
}

bool question_read_picture(const char *path, int most_mib, buffer *bytes, qw_error *error) {
    struct stat file;
    if (stat(path, &file) == 0 && file.st_size > (off_t)most_mib << 20)
        return fail(error, QW_ERROR_INPUT, "%s is larger than %d MiB", path, most_mib);
    return file_read(path, bytes, error) && (image_probe(span_of(bytes), &(image_header){0}, error) ||
                                             fail(error, QW_ERROR_INPUT, "%s: %s", path, error->message));
}

bool question_check_option(const arguments *given, const char *name, qw_error *error) {
    buffer text = {0};
    buffer_append_string(&text, argument_text(given, name, ""));
    bool valid = text_check(&text, error) || fail(error, error->kind, "--%s: %s", name, error->message);
    buffer_free(&text);
    return valid;
}

bool question_is_given(const arguments *given) {
    return argument_operand(given, 0) || !isatty(STDIN_FILENO);
}

bool question_read(const arguments *given, buffer *question, qw_error *error) {
    if (!isatty(STDIN_FILENO) && !question_read_file("-", question, error))
        return false;
    buffer words = {0};
    buffer_append_string(&words, "");
    for (int i = 0; argument_operand(given, i); i++)
        buffer_printf(&words, "%s%s", i ? " " : "", argument_operand(given, i));
    bool valid = text_check(&words, error) || fail(error, error->kind, "the question: %s", error->message);
    if (question->length && words.length)
        buffer_append_string(question, question->data[question->length - 1] == '\n' ? "\n" : "\n\n");
    buffer_append(question, words.data, words.length);
    buffer_free(&words);
    const char *text = question->data;
    return valid &&
           (text_trim(&text, question->length) ||
            fail(error, QW_ERROR_INPUT, "there is no question: give it as an argument, or pipe it in"));
}
