// The model loader. An input is config.json and the three graphs, with a form feed between each two.
// Whatever loads must lie inside its .bin, and whatever does not must say why in one line.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "model/folder.h"
#include "model/inventory.h"

enum { BIN_BYTES = 4 << 20 };

static const char *const TEXTS[] = {"config.json", "openvino_language_model.xml",
                                    "openvino_text_embeddings_model.xml", "openvino_mtp_model.xml"};
static const char *const BINS[] = {"openvino_language_model.bin", "openvino_text_embeddings_model.bin",
                                   "openvino_mtp_model.bin"};
static char folder[] = "/dev/shm/qwarc-fuzz-XXXXXX";

static void require(bool good) {
    if (!good)
        abort();
}

// Writes the file, or removes it if `bytes` is NULL.
static void put(const char *name, const void *bytes, size_t length) {
    char *path = folder_path(folder, name);
    FILE *file = fopen(path, "wb");
    require(file && (!bytes || fwrite(bytes, 1, length, file) == length) && fclose(file) == 0);
    require(bytes || unlink(path) == 0);
    free(path);
}

static void remove_folder(void) {
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        put(TEXTS[i], NULL, 0);
    for (size_t i = 0; i < COUNT_OF(BINS); i++)
        put(BINS[i], NULL, 0);
    rmdir(folder);
}

static void create_folder(void) {
    log_set_level(LOG_LEVEL_ERROR); // most inputs break the MTP graph, which is only a warning
    require(mkdtemp(folder) && atexit(remove_folder) == 0);
    char *weights = memset(allocate(BIN_BYTES, 1), 0x3c, BIN_BYTES); // positive and finite in every type
    for (size_t i = 0; i < COUNT_OF(BINS); i++)
        put(BINS[i], weights, BIN_BYTES);
    free(weights);
}

static void check_inside(const uint8_t *bin, const uint8_t *array, size_t bytes) {
    require(!array || (array >= bin && (size_t)(array - bin) + bytes <= BIN_BYTES));
}

static void check_binding(const model_binding *binding) {
    const matrix *stored = &binding->stored;
    const uint8_t *bin = stored->values - binding->offset;
    size_t count = (size_t)stored->rows * stored->columns, groups = count / stored->group;
    check_inside(bin, stored->values, element_bytes(stored->type, count));
    check_inside(bin, stored->zero_points, element_bytes(stored->type, groups));
    check_inside(bin, stored->scales, element_bytes(TYPE_F16, groups));
    float *row = allocate(stored->columns, sizeof *row);
    matrix_row(stored, stored->rows - 1, row);
    free(row);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static bool created;
    if (!created)
        create_folder();
    created = true;
    for (size_t i = 0, at = 0; i < COUNT_OF(TEXTS); i++) {
        const uint8_t *end = at < size ? memchr(data + at, '\f', size - at) : NULL;
        size_t length = end ? (size_t)(end - data) - at : size - at;
        put(TEXTS[i], length ? data + at : (const uint8_t *)"", length);
        at += length + (end != NULL);
    }

    qw_error error = {0};
    model *weights = model_open(folder, &error);
    if (!weights) {
        require(error.kind == QW_ERROR_INPUT && strstr(error.message, folder) &&
                !strchr(error.message, '\n'));
        return 0;
    }
    size_t count;
    const model_binding *bindings = model_bindings(weights, &count);
    for (size_t i = 0; i < count; i++)
        check_binding(&bindings[i]);
    model_close(weights);
    return 0;
}
