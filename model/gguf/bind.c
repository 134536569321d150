#include "model/gguf/bind.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "model/folder.h"
#include "model/gguf/names.h"

enum { MAX_NAME = 128 };

static bool has_failed(const gguf_binder *self) {
    return self->fault.kind != QW_OK;
}

void gguf_refuse(gguf_binder *self, const char *format, ...) {
    char cause[sizeof self->fault.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!has_failed(self))
        fail(&self->fault, QW_ERROR_INPUT, "%s: %s", self->parts[0].path, cause);
}

static gguf_tensor *find(const gguf_binder *self, const char *name, int *part) {
    char whole[MAX_NAME];
    snprintf(whole, sizeof whole, "%s%s", self->scope, name);
    gguf_tensor *tensor = NULL;
    for (*part = 0; *part < self->part_count; ++*part)
        if ((tensor = gguf_find_tensor(&self->parts[*part], whole)))
            break;
    return tensor;
}

bool gguf_has_tensor(const gguf_binder *self, const char *name) {
    int part;
    return find(self, name, &part) != NULL;
}

static void describe_size(uint64_t size, buffer *shape) {
    if (size != 1)
        buffer_printf(shape, "%s%" PRIu64, shape->length ? " x " : "", size);
}

static void check_tensor(gguf_binder *self, const gguf_tensor *tensor, const int *shape) {
    buffer stored = {0}, wanted = {0};
    buffer_append_string(&stored, "");
    buffer_append_string(&wanted, "");
    for (int i = GGUF_MAX_RANK - 1; i >= 0; i--)
        describe_size(tensor->shape[i], &stored);
    for (; *shape; shape++)
        describe_size(*shape, &wanted);
    if (!tensor->has_known_type)
        gguf_refuse(self, "tensor %s is stored as %s, which qwarc does not read. " GGUF_ADVICE, tensor->name,
                    tensor->type_name);
    if (strcmp(stored.data, wanted.data) != 0)
        gguf_refuse(self, "tensor %s is %s, but the file's keys call for %s", tensor->name,
                    stored.length ? stored.data : "1", wanted.length ? wanted.data : "1");
    buffer_free(&stored);
    buffer_free(&wanted);
}

static const char *keep(gguf_binder *self, const char *text) {
    return arena_copy_text(&self->storage->memory, text, strlen(text));
}

matrix gguf_bind_tensor(gguf_binder *self, const char *role, const char *name, const int *shape, int rows) {
    int part;
    gguf_tensor *tensor = find(self, name, &part);
    if (tensor)
        check_tensor(self, tensor, shape);
    else
        gguf_refuse(self, "it has no tensor %s%s", self->scope, name);
    if (!tensor || has_failed(self))
        return (matrix){0};

    int columns = (int)(tensor->count / rows);
    char whole_role[MAX_NAME];
    snprintf(whole_role, sizeof whole_role, "%s%s", self->role_scope, role);
    model_binding binding = {.role = keep(self, whole_role),
                             .file = keep(self, folder_name_in(self->parts[part].path)),
                             .constant = keep(self, tensor->name),
                             .stored = {.type = tensor->type,
                                        .rows = rows,
                                        .columns = columns,
                                        .group = columns,
                                        .values = self->mapped[part].contents.bytes + tensor->offset},
                             .offset = tensor->offset,
                             .bytes = tensor->bytes};
    buffer_append(&self->storage->bindings, &binding, sizeof binding);
    tensor->bound = true;
    return binding.stored;
}

matrix gguf_bind_matrix(gguf_binder *self, const char *role, const char *name, int rows, int columns) {
    return gguf_bind_tensor(self, role, name, (const int[]){rows, columns, 0}, rows);
}

float *gguf_bind_vector(gguf_binder *self, const char *role, const char *name, int count) {
    matrix stored = gguf_bind_matrix(self, role, name, 1, count);
    if (!stored.values)
        return NULL;
    float *values = arena_allocate(&self->storage->memory, count, sizeof *values);
    matrix_row(&stored, 0, values);
    for (int i = 0; i < count; i++)
        if (!isfinite(values[i]))
            gguf_refuse(self, "damaged: tensor %s%s is not finite; download it again", self->scope, name);
    return values;
}

bool gguf_pass_over(gguf_binder *self, const char *prefix) {
    bool found = false;
    for (gguf_file *part = self->parts; part < self->parts + self->part_count; part++)
        for (size_t i = 0; i < part->tensor_count; i++)
            if (strncmp(part->tensors[i].name, prefix, strlen(prefix)) == 0)
                found = part->tensors[i].bound = true;
    return found;
}

void gguf_check_all_bound(gguf_binder *self) {
    for (const gguf_file *part = self->parts; part < self->parts + self->part_count; part++)
        for (size_t i = 0; i < part->tensor_count; i++)
            if (!part->tensors[i].bound)
                gguf_refuse(self, "tensor %s is left over: the model has no place for it",
                            part->tensors[i].name);
}

bool gguf_finish(const gguf_binder *self, qw_error *error) {
    return !has_failed(self) || fail(error, self->fault.kind, "%s", self->fault.message);
}

bool gguf_keep_mapping(gguf_file *file, bool with_weights, model_storage *storage, qw_error *error) {
    weight_file *kept = &storage->files[storage->file_count++];
    *kept = (weight_file){.layout_hash = file->header_hash};
    if (!with_weights)
        return file_map_zeros(file->size, &kept->contents, error);
    kept->contents = file->contents;
    file->contents = (mapped_file){0};
    return true;
}
