// A model's life: opening it through its format's reader, telling it from others, and giving its pages back.
#include "model/model.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/memory.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "model/gguf/gguf.h"
#include "model/openvino/openvino.h"
#include "model/reader.h"
#include "model/vision.h"

static model *open_model(const char *path, bool with_weights, qw_error *error) {
    model *self = allocate(1, sizeof *self);
    self->storage = allocate(1, sizeof *self->storage);
    if (folder_check(path, error) &&
        (gguf_is_meant(path) ? gguf_read : openvino_read)(path, with_weights, self, error))
        return self;
    model_close(self);
    return NULL;
}

model *model_open(const char *path, qw_error *error) {
    return open_model(path, true, error);
}

model *model_open_layout(const char *path, qw_error *error) {
    return open_model(path, false, error);
}

void model_close(model *opened) {
    if (!opened)
        return;
    model_storage *storage = opened->storage;
    for (int file = 0; file < storage->file_count; file++)
        file_unmap(&storage->files[file].contents);
    buffer_free(&storage->bindings);
    arena_free(&storage->memory);
    free(storage), free(opened);
}

uint64_t model_weight_bytes(const model *opened) {
    uint64_t bytes = 0;
    for (int file = 0; opened->storage && file < opened->storage->file_count; file++)
        bytes += opened->storage->files[file].contents.size;
    return bytes;
}

static uint64_t sample_files(const model *opened, bool of_vision, uint64_t hash) {
    enum { SAMPLES = 256, SAMPLE_BYTES = 256 << 10 };
    for (int i = 0; i < opened->storage->file_count; i++) {
        const weight_file *file = &opened->storage->files[i];
        if (file->is_vision != of_vision)
            continue;
        hash = XXH3_64bits_withSeed(&file->layout_hash, sizeof file->layout_hash, hash);
        size_t size = file->contents.size,
               stride = size / SAMPLES > SAMPLE_BYTES ? size / SAMPLES : SAMPLE_BYTES;
        for (size_t at = 0; at < size; at += stride)
            hash = XXH3_64bits_withSeed(file->contents.bytes + at,
                                        size - at < SAMPLE_BYTES ? size - at : SAMPLE_BYTES, hash);
    }
    return hash;
}

uint64_t model_fingerprint(const model *opened) {
    // The layouts fix every size, but not these two settings.
    double settings[] = {opened->config.norm_epsilon, opened->config.rope_theta};
    return sample_files(opened, false, XXH3_64bits(settings, sizeof settings));
}

uint64_t model_vision_fingerprint(const model *opened) {
    if (!opened->vision)
        return 0;
    return sample_files(opened, true, XXH3_64bits(&opened->vision->config, sizeof opened->vision->config));
}

// Drops the whole pages of a range, first from this process and then from the page cache.
static void release_bytes(const model *opened, const uint8_t *bytes, size_t length) {
    size_t page = sysconf(_SC_PAGESIZE);
    for (int file = 0; bytes && opened->storage && file < opened->storage->file_count; file++) {
        const mapped_file *mapped = &opened->storage->files[file].contents;
        size_t offset = (uintptr_t)bytes - (uintptr_t)mapped->bytes;
        size_t start = (offset + page - 1) / page * page, end = (offset + length) / page * page;
        if (offset >= mapped->size || start >= end)
            continue;
        madvise((void *)(mapped->bytes + start), end - start, MADV_DONTNEED);
        posix_fadvise(mapped->descriptor, (off_t)start, (off_t)(end - start), POSIX_FADV_DONTNEED);
    }
}

void model_release(const model *opened, const matrix *copied) {
    if (copied->expert_values) {
        size_t bytes = element_bytes(copied->type, (size_t)copied->expert_rows * copied->columns);
        for (int expert = 0; expert < copied->rows / copied->expert_rows; expert++)
            release_bytes(opened, copied->expert_values[expert], bytes);
        return;
    }
    size_t count = (size_t)copied->rows * copied->columns,
           groups = copied->scales ? count / copied->group : 0;
    release_bytes(opened, copied->values, element_bytes(copied->type, count));
    release_bytes(opened, copied->zero_points, element_bytes(copied->type, groups));
    release_bytes(opened, copied->scales, element_bytes(TYPE_F16, groups));
}
