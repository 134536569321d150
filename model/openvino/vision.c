#include "model/openvino/vision.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_file.h"
#include "base/log.h"
#include "model/folder.h"
#include "model/limits.h"
#include "model/openvino/bind.h"
#include "model/vision.h"

enum { SMALLEST_WEIGHT = 16 }; // values; what is smaller is an epsilon or the like

typedef void graph_binder(binder *from, const model *self, vision_weights *tower);

// A size that is missing or is no size becomes 0, which the checks refuse by name.
static int size_of(const cJSON *section, const char *key) {
    int64_t value;
    return json_file_whole(json_file_get(section, key), &value) && value > 0 && value < 1 << 30 ? (int)value
                                                                                                : 0;
}

static bool expect_size(const cJSON *section, const char *key, int expected, qw_error *error) {
    return size_of(section, key) == expected ||
           fail(error, QW_ERROR_INPUT, "vision_config.%s must be %d", key, expected);
}

static bool read_sizes(const cJSON *section, int hidden, vision_config *config, qw_error *error) {
    if (!section)
        return fail(error, QW_ERROR_INPUT, "config.json has no vision_config");
    *config = (vision_config){.blocks = size_of(section, "depth"),
                              .width = size_of(section, "hidden_size"),
                              .heads = size_of(section, "num_heads"),
                              .mlp_size = size_of(section, "intermediate_size"),
                              .position_side = (int)sqrt(size_of(section, "num_position_embeddings")),
                              .output = hidden};
    const cJSON *activation = json_file_get(section, "hidden_act");
    if (activation && !json_file_is_string(activation, "gelu_pytorch_tanh"))
        return fail(error, QW_ERROR_INPUT, "vision_config.hidden_act must be \"gelu_pytorch_tanh\"");
    if (cJSON_GetArraySize(json_file_get(section, "deepstack_visual_indexes")) > 0)
        return fail(error, QW_ERROR_INPUT, "vision_config.deepstack_visual_indexes must be empty");
    return vision_check_sizes(config, error) && expect_size(section, "out_hidden_size", hidden, error) &&
           expect_size(section, "patch_size", PATCH_SIDE, error) &&
           expect_size(section, "spatial_merge_size", 2, error) &&
           expect_size(section, "temporal_patch_size", 2, error);
}

static bool read_config(const char *folder, int hidden, vision_config *config, qw_error *error) {
    char *path = folder_path(folder, "config.json");
    cJSON *root = json_file_read(path, error);
    bool good = root && read_sizes(json_file_get(root, "vision_config"), hidden, config, error);
    cJSON_Delete(root);
    free(path);
    return good;
}

static const float *bind_bias(binder *from, const char *module, int count) {
    char role[64];
    snprintf(role, sizeof role, "%s.bias", module);
    return bind_vector(from, role, module, "Add", count);
}

static vision_linear bind_linear(binder *from, const char *module, int rows, int columns) {
    matrix weights = bind_matrix(from, module, NULL, rows, columns);
    return (vision_linear){weights, bind_bias(from, module, rows)};
}

static layer_norm bind_norm(binder *from, const char *module, int width) {
    const float *gain = bind_vector(from, module, module, "Multiply", width);
    return (layer_norm){gain, bind_bias(from, module, width)};
}

static void bind_patches(binder *from, const model *self, vision_weights *tower) {
    tower->patch = bind_linear(from, "proj", tower->config.width, 2 * PATCH_VALUES);
    if (from->fault.kind == QW_OK)
        tower->patch.weights = vision_fold_frames(self, &tower->patch.weights, 1);
}

// The table is its file's only matrix, whatever its name.
static void bind_positions(binder *from, const model *self, vision_weights *tower) {
    (void)self;
    int side = tower->config.position_side;
    tower->positions = bind_matrix(from, "pos_embed", "*", side * side, tower->config.width);
}

static void bind_blocks(binder *from, const model *self, vision_weights *tower) {
    const vision_config *config = &tower->config;
    int width = config->width, merged = TOKEN_PATCHES * width;
    vision_block *blocks = arena_allocate(&self->storage->memory, config->blocks, sizeof *blocks);
    for (int i = 0; i < config->blocks; i++) {
        snprintf(from->scope, sizeof from->scope, "blocks.%d.", i);
        blocks[i].attention_norm = bind_norm(from, "norm1", width);
        blocks[i].qkv = bind_linear(from, "attn.qkv", 3 * width, width);
        blocks[i].out = bind_linear(from, "attn.proj", width, width);
        blocks[i].mlp_norm = bind_norm(from, "norm2", width);
        blocks[i].up = bind_linear(from, "mlp.linear_fc1", config->mlp_size, width);
        blocks[i].down = bind_linear(from, "mlp.linear_fc2", width, config->mlp_size);
    }
    tower->blocks = blocks;
    snprintf(from->scope, sizeof from->scope, "merger.");
    tower->merger_norm = bind_norm(from, "norm", width);
    tower->merger_up = bind_linear(from, "linear_fc1", merged, merged);
    tower->merger_down = bind_linear(from, "linear_fc2", config->output, merged);
}

// The model takes the mapped .bin over, as its next file.
static bool read_graph(const char *folder, const char *stem, bool with_weights, graph_binder *bind,
                       model *self, vision_weights *tower, qw_error *error) {
    ir_file ir;
    binder from = {.ir = &ir, .storage = self->storage, .role_prefix = VISION_ROLE_PREFIX};
    bool good = ir_open(&ir, folder, stem, with_weights, error);
    if (good)
        bind(&from, self, tower);
    good = good && bind_finish(&from, SMALLEST_WEIGHT, error);
    self->storage->files[self->storage->file_count++] =
        (weight_file){.contents = ir.bin, .layout_hash = ir.xml_hash, .is_vision = true};
    ir.bin = (mapped_file){0};
    ir_close(&ir);
    return good;
}

void openvino_read_vision(const char *folder, bool with_weights, model *self) {
    if (!folder_has(folder, "openvino_vision_embeddings_merger_model.xml") &&
        !folder_has(folder, "openvino_vision_embeddings_merger_model.bin")) {
        self->why_no_vision =
            "the model's folder has no vision tower (the files openvino_vision_embeddings_*)";
        return;
    }
    model_storage *storage = self->storage;
    size_t bindings_without = storage->bindings.length;
    int files_without = storage->file_count;
    vision_weights *tower = arena_allocate(&storage->memory, 1, sizeof *tower);
    qw_error cause, reason;
    if (read_config(folder, self->config.hidden, &tower->config, &cause) &&
        read_graph(folder, "openvino_vision_embeddings_model", with_weights, bind_patches, self, tower,
                   &cause) &&
        read_graph(folder, "openvino_vision_embeddings_pos_model", with_weights, bind_positions, self, tower,
                   &cause) &&
        read_graph(folder, "openvino_vision_embeddings_merger_model", with_weights, bind_blocks, self, tower,
                   &cause) &&
        limits_check_vision(self, &cause)) {
        self->vision = tower;
        return;
    }
    // Text needs no tower, so the model loads without it.
    fail(&reason, QW_ERROR_INPUT, "the vision tower cannot be used: %s", cause.message);
    log_warning_once("pictures are off, because %s", reason.message);
    self->why_no_vision = arena_copy_text(&storage->memory, reason.message, strlen(reason.message));
    self->has_unusable_tower = true;
    storage->bindings.length = bindings_without;
    while (storage->file_count > files_without)
        file_unmap(&storage->files[--storage->file_count].contents);
}
