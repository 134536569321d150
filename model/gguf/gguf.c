#include "model/gguf/gguf.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "model/chat_template.h"
#include "model/gguf/config.h"
#include "model/gguf/files.h"
#include "model/gguf/names.h"
#include "model/gguf/tower.h"
#include "model/gguf/weights.h"

_Static_assert(GGUF_MAX_PARTS + 2 <= MAX_WEIGHT_FILES, "there is room for the parts, a head and a tower");

typedef struct {
    model *model;
    bool with_weights;
    gguf_files paths;
    gguf_file parts[GGUF_MAX_PARTS];
    bool has_mtp, has_tower; // among the parts' tensors
} model_reader;

// A file that was never split has none of these keys.
static bool check_part(const gguf_file *file, int part, int count, qw_error *error) {
    bool is_split = gguf_find_key(file, "split.count") && gguf_number(file, "split.count") != 0;
    double stated = is_split ? gguf_number(file, "split.count") : 1,
           number = is_split ? gguf_number(file, "split.no") : 0;
    return (stated == count && number == part) ||
           fail(error, QW_ERROR_INPUT,
                "%s is part %g of %g, which its name does not say; parts are named NAME-00001-of-00003.gguf",
                file->path, number + 1, stated);
}

static bool open_parts(model_reader *self, qw_error *error) {
    size_t tensors = 0;
    for (int part = 0; part < self->paths.part_count; part++) {
        gguf_file *file = &self->parts[part];
        if (!gguf_open(file, self->paths.parts[part], self->with_weights, error) ||
            !check_part(file, part, self->paths.part_count, error) ||
            (part == 0 && !gguf_check_architecture(file, error)) ||
            !gguf_keep_mapping(file, self->with_weights, self->model->storage, error))
            return false;
        tensors += file->tensor_count;
    }
    return self->paths.part_count == 1 ||
           gguf_number(&self->parts[0], "split.tensors.count") == (double)tensors ||
           fail(error, QW_ERROR_INPUT, "%s: its parts are not from one split: they hold %zu tensors, not %g",
                self->parts[0].path, tensors, gguf_number(&self->parts[0], "split.tensors.count"));
}

static bool count_vocabulary(const model_reader *self, int *rows, qw_error *error) {
    for (int part = 0; part < self->paths.part_count; part++) {
        const gguf_tensor *embedding = gguf_find_tensor(&self->parts[part], "token_embd.weight");
        if (embedding) {
            *rows = embedding->shape[1] < INT32_MAX ? (int)embedding->shape[1] : INT32_MAX;
            return true;
        }
    }
    return fail(error, QW_ERROR_INPUT, "%s: it has no tensor token_embd.weight", self->parts[0].path);
}

static gguf_binder binder_of_parts(model_reader *self) {
    model_storage *storage = self->model->storage;
    return (gguf_binder){.parts = self->parts,
                         .mapped = storage->files,
                         .part_count = self->paths.part_count,
                         .storage = storage};
}

static bool read_language_model(model_reader *self, qw_error *error) {
    model *opened = self->model;
    const gguf_file *keys = &self->parts[0];
    bool is_attention[MAX_LAYERS];
    int vocabulary = 0;
    if (!count_vocabulary(self, &vocabulary, error) ||
        !gguf_read_config(keys, vocabulary, &opened->config, is_attention, error) ||
        !gguf_read_generation(keys, vocabulary, &opened->generation, error))
        return false;

    gguf_binder from = binder_of_parts(self);
    if (gguf_number(keys, GGUF_ARCHITECTURE ".nextn_predict_layers") > 0) {
        snprintf(from.scope, sizeof from.scope, "blk.%d.", opened->config.layers);
        self->has_mtp = gguf_pass_over(&from, from.scope);
        from.scope[0] = '\0';
    }
    self->has_mtp |= gguf_pass_over(&from, "mtp.");
    self->has_tower = gguf_pass_over(&from, "v.");
    gguf_pass_over(&from, "mm.");
    if (self->has_mtp && !gguf_has_tensor(&from, "blk.0.attn_norm.weight"))
        gguf_refuse(&from, "an MTP head alone; give the model, and leave this file beside it");
    gguf_bind_language_model(&from, is_attention, opened);
    gguf_check_all_bound(&from);
    return gguf_finish(&from, error);
}

static bool bind_mtp(gguf_binder from, model *opened, qw_error *error) {
    gguf_bind_mtp(&from, opened);
    return gguf_finish(&from, error) && limits_check_mtp(opened, error);
}

// Such a file also has an embedding and an output head, for llama.cpp. The model's own serve here.
static bool read_mtp_file(model_reader *self, qw_error *error) {
    model_storage *storage = self->model->storage;
    gguf_file file;
    gguf_binder from = {
        .parts = &file, .mapped = &storage->files[storage->file_count], .part_count = 1, .storage = storage};
    bool good = gguf_open(&file, self->paths.mtp, self->with_weights, error) &&
                gguf_keep_mapping(&file, self->with_weights, storage, error) &&
                bind_mtp(from, self->model, error);
    gguf_close(&file);
    return good;
}

static void read_mtp(model_reader *self) {
    model_storage *storage = self->model->storage;
    size_t bindings_without = storage->bindings.length;
    qw_error cause;
    if (self->has_mtp ? bind_mtp(binder_of_parts(self), self->model, &cause)
                      : !self->paths.mtp || read_mtp_file(self, &cause))
        return;
    reader_drop_mtp(self->model, bindings_without, &cause);
    while (storage->file_count > self->paths.part_count)
        file_unmap(&storage->files[--storage->file_count].contents);
}

static void read_tower(model_reader *self) {
    model *opened = self->model;
    qw_error cause;
    if (!self->paths.tower) {
        opened->why_no_vision =
            self->has_tower ? "qwarc does not read the tower inside Ollama's file; give one with --mmproj"
                            : "the model has no mmproj file beside it; --mmproj names one";
    } else if (!gguf_read_tower(self->paths.tower, self->with_weights, opened, &cause)) {
        // Text needs no tower, so the model loads without it.
        fail(&cause, QW_ERROR_INPUT, "the vision tower cannot be used: %s", cause.message);
        log_warning_once("pictures are off, because %s", cause.message);
        opened->why_no_vision =
            arena_copy_text(&opened->storage->memory, cause.message, strlen(cause.message));
        opened->has_unusable_tower = true;
    }
}

bool gguf_read(const char *path, bool with_weights, model *self, qw_error *error) {
    model_reader reader = {.model = self, .with_weights = with_weights};
    self->storage->variant = "GGUF";
    bool good = gguf_find_files(path, &reader.paths, error) && open_parts(&reader, error) &&
                read_language_model(&reader, error);
    if (good) {
        read_mtp(&reader);
        read_tower(&reader);
        gguf_string template = gguf_text(&reader.parts[0], "tokenizer.chat_template");
        if (template.bytes)
            chat_template_check(reader.parts[0].path, template.bytes, template.length);
    }
    for (int part = 0; part < reader.paths.part_count; part++)
        gguf_close(&reader.parts[part]);
    gguf_files_free(&reader.paths);
    return good;
}
