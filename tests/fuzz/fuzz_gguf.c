// The GGUF reader and its tokenizer. An input is the start of a file, whose other bytes are fixed. It is read
// as a model, and as the tower of one. Whatever loads must lie inside the file, and whatever does not must
// say why in one line.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "model/gguf/tower.h"
#include "model/reader.h"
#include "tests/fuzz/require.h"
#include "tok.h"

enum { FILE_BYTES = 8 << 20, MOST_INPUT = 64 << 10 };

static char folder[] = "/dev/shm/qwarc-fuzz-XXXXXX", path[64];
static FILE *file;

static void remove_file(void) {
    unlink(path);
    rmdir(folder);
}

// After the input comes a byte that is negative and finite in every type, as DeltaNet's decay must be.
static void put(const uint8_t *data, size_t size, size_t filled) {
    static uint8_t filling[FILE_BYTES];
    memset(filling, 0xbc, filled);
    memcpy(filling, data, size);
    REQUIRE(pwrite(fileno(file), filling, filled, 0) == (ssize_t)filled);
}

static void create_file(void) {
    log_set_level(LOG_LEVEL_ERROR); // many inputs break only the MTP head, which is a warning
    REQUIRE(mkdtemp(folder) && atexit(remove_file) == 0);
    snprintf(path, sizeof path, "%s/model.gguf", folder);
    file = fopen(path, "wb");
    REQUIRE(file);
    put((const uint8_t *)"", 0, FILE_BYTES);
}

static void check_refusal(const qw_error *error) {
    REQUIRE(error->kind == QW_ERROR_INPUT && strstr(error->message, path) && !strchr(error->message, '\n'));
}

static void check_bindings(const model *weights) {
    size_t count;
    const model_binding *bindings = model_bindings(weights, &count);
    for (size_t i = 0; i < count; i++) {
        const matrix *stored = &bindings[i].stored;
        size_t bytes = element_bytes(stored->type, (size_t)stored->rows * stored->columns);
        REQUIRE(bindings[i].offset + bytes <= FILE_BYTES);
        float *row = allocate(stored->columns, sizeof *row);
        matrix_row(stored, stored->rows - 1, row);
        free(row);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!file)
        create_file();
    put(data, size < MOST_INPUT ? size : MOST_INPUT, MOST_INPUT);

    qw_error error = {0};
    model *weights = model_open(path, &error);
    if (weights)
        check_bindings(weights);
    else
        check_refusal(&error);
    model_close(weights);

    weights = allocate(1, sizeof *weights);
    *weights = (model){.config.hidden = 256, .storage = allocate(1, sizeof(model_storage))};
    if (gguf_read_tower(path, true, weights, &error))
        check_bindings(weights);
    else
        check_refusal(&error);
    model_close(weights);

    tokenizer *tok = tok_open(path, &error);
    token_list tokens = {0};
    if (tok)
        tok_encode_with_controls(tok, "ab <think> c", 12, &tokens);
    else
        check_refusal(&error);
    token_list_free(&tokens);
    tok_close(tok);
    return 0;
}
