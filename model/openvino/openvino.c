#include "model/openvino/openvino.h"

#include <stdlib.h>
#include <string.h>

#include "model/folder.h"
#include "model/limits.h"
#include "model/openvino/chat_template.h"
#include "model/openvino/config.h"
#include "model/openvino/files.h"
#include "model/openvino/generation.h"
#include "model/openvino/vision.h"
#include "model/openvino/weights.h"

// The order is part of every model's fingerprint.
typedef enum { LANGUAGE_GRAPH, EMBEDDING_GRAPH, MTP_GRAPH, GRAPH_COUNT } graph;

static const char *const STEMS[GRAPH_COUNT] = {"openvino_language_model", "openvino_text_embeddings_model",
                                               "openvino_mtp_model"};

typedef struct {
    const char *folder;
    bool with_weights;
    model *model;
    bool is_attention[MAX_LAYERS];
} export_reader;

static bool check_recipe(const ir_file *ir, qw_error *error) {
    if (ir->uses_awq)
        return fail(error, QW_ERROR_INPUT, "%s: an AWQ export, which rescales activations. " OPENVINO_ADVICE,
                    ir->xml_path);
    for (size_t i = 0; i < ir->constant_count; i++)
        if (strstr(ir->constants[i].name, "experts.gate_up_proj"))
            return fail(error, QW_ERROR_INPUT,
                        "%s: an early export with a fused gate_up_proj. " OPENVINO_ADVICE, ir->xml_path);
    return true;
}

static bool bind_graph(export_reader *self, graph which, ir_file *ir, qw_error *error) {
    binder from = {.ir = ir, .storage = self->model->storage, .role_prefix = ""};
    if (which == LANGUAGE_GRAPH)
        openvino_bind_language_model(&from, self->is_attention, self->model);
    else if (which == EMBEDDING_GRAPH)
        openvino_bind_embedding(&from, self->model);
    else
        openvino_bind_mtp(&from, self->model);
    // No weight is smaller than dt_bias. What is smaller is an epsilon or the like.
    int value_heads = self->model->config.value_heads;
    return bind_finish(&from, value_heads > 2 ? value_heads : 2, error);
}

// The model takes the mapped .bin over. Nothing else of the IR is needed afterwards.
static bool read_graph(export_reader *self, graph which, qw_error *error) {
    ir_file ir;
    bool good = ir_open(&ir, self->folder, STEMS[which], self->with_weights, error) &&
                check_recipe(&ir, error) && bind_graph(self, which, &ir, error);
    self->model->storage->files[which] = (weight_file){.contents = ir.bin, .layout_hash = ir.xml_hash};
    ir.bin = (mapped_file){0};
    ir_close(&ir);
    return good;
}

static void read_mtp(export_reader *self) {
    if (!folder_has(self->folder, "openvino_mtp_model.xml") &&
        !folder_has(self->folder, "openvino_mtp_model.bin"))
        return;
    model_storage *storage = self->model->storage;
    size_t bindings_without = storage->bindings.length;
    qw_error cause;
    if (read_graph(self, MTP_GRAPH, &cause) && limits_check_mtp(self->model, &cause))
        return;
    reader_drop_mtp(self->model, bindings_without, &cause);
    file_unmap(&storage->files[MTP_GRAPH].contents);
    storage->files[MTP_GRAPH].layout_hash = 0;
}

// The copies of the real model differ in group size, and in whether they went through f16.
static const char *name_variant(const model *opened) {
    size_t count;
    const model_binding *bindings = model_bindings(opened, &count);
    bool has_f16_norms = false;
    for (size_t i = 0; i < count; i++)
        has_f16_norms |= strcmp(bindings[i].role, "norm") == 0 && bindings[i].stored.type == TYPE_F16;
    const matrix *experts = &opened->layers[0].moe.gate;
    if (experts->type != TYPE_U4 || experts->group == 32 || (has_f16_norms && experts->group != 64))
        return "other";
    return has_f16_norms ? "L" : experts->group == 64 ? "P2" : "P3";
}

bool openvino_read(const char *folder, bool with_weights, model *self, qw_error *error) {
    export_reader reader = {.folder = folder, .with_weights = with_weights, .model = self};
    self->storage->file_count = GRAPH_COUNT;
    if (!openvino_read_config(folder, &self->config, reader.is_attention, error) ||
        !openvino_read_generation(folder, self->config.vocabulary, &self->generation, error) ||
        !read_graph(&reader, LANGUAGE_GRAPH, error) || !read_graph(&reader, EMBEDDING_GRAPH, error))
        return false;
    read_mtp(&reader);
    openvino_read_vision(folder, with_weights, self);
    self->storage->variant = name_variant(self);
    openvino_check_chat_template(folder);
    return true;
}
