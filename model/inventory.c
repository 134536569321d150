#include "model/inventory.h"

#include "model/reader.h"

const model_binding *model_bindings(const model *opened, size_t *count) {
    *count = opened->storage->bindings.length / sizeof(model_binding);
    return (const model_binding *)opened->storage->bindings.data;
}

const char *model_variant(const model *opened) {
    return opened->storage->variant;
}

const matrix *model_stored_frequencies(const model *opened) {
    return opened->storage->frequencies.values ? &opened->storage->frequencies : NULL;
}
