// `qwarc tokenize`: text to token ids, and back.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "base/log.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "cli/common.h"
#include "tok.h"

enum { LONGEST_INPUT = 1 << 29 };

static bool read_input(buffer *input, qw_error *error) {
    char block[1 << 16];
    while (!feof(stdin) && !ferror(stdin) && input->length <= LONGEST_INPUT)
        buffer_append(input, block, fread(block, 1, sizeof block, stdin));
    if (ferror(stdin))
        return fail(error, QW_ERROR_INPUT, "standard input: %s", strerror(errno));
    return input->length <= LONGEST_INPUT ||
           fail(error, QW_ERROR_INPUT, "standard input is longer than %d MiB", LONGEST_INPUT >> 20);
}

static void encode(const tokenizer *tok, const buffer *text, bool plain, buffer *out) {
    qw_error cause;
    if (!text_check(text, &cause)) // any bytes may be tokenized, but they are seldom meant
        log_warning("standard input: %s", cause.message);
    token_list tokens = {0};
    (plain ? tok_encode : tok_encode_with_controls)(tok, text->data, text->length, &tokens);
    json_writer writer = {.out = out};
    json_begin_array(&writer, NULL);
    for (int i = 0; i < tokens.count; i++)
        json_put_int(&writer, NULL, tokens.ids[i]);
    json_end_array(&writer);
    buffer_append_string(out, "\n");
    token_list_free(&tokens);
}

static bool decode(const tokenizer *tok, const buffer *input, buffer *out, qw_error *error) {
    json *ids = json_parse(input->data, input->length,
                           &(json_limits){.bytes = LONGEST_INPUT, .nodes = 1 << 24}, error);
    if (!ids)
        return fail(error, QW_ERROR_INPUT, "standard input: %s", error->message);
    bool ok = ids->type == JSON_ARRAY ||
              fail(error, QW_ERROR_INPUT, "standard input is not a JSON array of token ids");
    buffer bytes = {0};
    for (int i = 0; ok && i < ids->count; i++) {
        int64_t id;
        if (json_to_int64(&ids->items[i], &id) && id >= 0 && id < tok_count(tok))
            tok_decode(tok, &(int32_t){(int32_t)id}, 1, &bytes);
        else
            ok = fail(error, QW_ERROR_INPUT, "item %d is not a token id from 0 to %d", i, tok_count(tok) - 1);
    }
    utf8_append_valid(out, bytes.data, bytes.length);
    buffer_free(&bytes);
    json_free(ids);
    return ok;
}

static int run_tokenize(const arguments *given) {
    qw_error error;
    const char *folder = common_model_folder(given, &error);
    tokenizer *tok = folder ? tok_open(folder, &error) : NULL;
    buffer input = {0}, output = {0};
    bool ok = tok && read_input(&input, &error);
    if (ok && argument_flag(given, "decode"))
        ok = decode(tok, &input, &output, &error);
    else if (ok)
        encode(tok, &input, argument_flag(given, "plain"), &output);
    if (ok && (fwrite(output.data, 1, output.length, stdout) != output.length || fflush(stdout) != 0))
        ok = fail(&error, QW_ERROR_FAILED, "standard output: %s", strerror(errno));
    buffer_free(&input);
    buffer_free(&output);
    tok_close(tok);
    return ok ? EXIT_DONE : report_failure(&error);
}

static const option tokenize_options[] = {
    {.name = "decode", .kind = OPTION_FLAG, .help = "read a JSON array of ids, and print their text"},
    {.name = "plain",
     .kind = OPTION_FLAG,
     .help = "treat spellings such as <|im_end|> as text, as messages do"},
    {0},
};

const command tokenize_command = {
    .name = "tokenize",
    .summary = "turn standard input into a JSON array of token ids, or back",
    .description = "Only the model's tokenizer is read. The output is JSON with or without --json.",
    .tables = {tokenize_options, common_model_options, common_json_options},
    .run = run_tokenize,
};
