#include "model/gguf/tower.h"

#include <stdio.h>
#include <string.h>

#include "model/gguf/bind.h"
#include "model/gguf/config.h"
#include "model/vision.h"

#define KEY(name) "clip.vision." name

// Other towers of this type differ in these, and the kernels have them fixed.
static bool check_arithmetic(const gguf_file *file, qw_error *error) {
    gguf_string type = gguf_text(file, "clip.projector_type");
    if (!gguf_string_is(type, "qwen3vl_merger"))
        return fail(error, QW_ERROR_INPUT, "not this model's tower: clip.projector_type is %s",
                    gguf_quote(type).text);
    if (gguf_number(file, KEY("patch_size")) != PATCH_SIDE ||
        gguf_number(file, KEY("spatial_merge_size")) != 2)
        return fail(error, QW_ERROR_INPUT, "not this model's tower: it must merge 2 x 2 patches of %d pixels",
                    PATCH_SIDE);
    return true;
}

static bool read_config(const gguf_file *file, int hidden, vision_config *config, qw_error *error) {
    int image_size = 0;
    if (!check_arithmetic(file, error) || !gguf_read_size(file, KEY("block_count"), &config->blocks, error) ||
        !gguf_read_size(file, KEY("embedding_length"), &config->width, error) ||
        !gguf_read_size(file, KEY("attention.head_count"), &config->heads, error) ||
        !gguf_read_size(file, KEY("feed_forward_length"), &config->mlp_size, error) ||
        !gguf_read_size(file, KEY("projection_dim"), &config->output, error) ||
        !gguf_read_size(file, KEY("image_size"), &image_size, error))
        return false;
    config->position_side = image_size / PATCH_SIDE;
    if (config->output != hidden)
        return fail(error, QW_ERROR_INPUT, "not this model's tower: its output is %d wide, and the model %d",
                    config->output, hidden);
    return vision_check_sizes(config, error);
}

static const float *bind_part(gguf_binder *from, const char *module, const char *stem, const char *part,
                              int count) {
    char role[48], name[48];
    snprintf(role, sizeof role, "%s.%s", module, part);
    snprintf(name, sizeof name, "%s.%s", stem, part);
    return gguf_bind_vector(from, role, name, count);
}

static layer_norm bind_norm(gguf_binder *from, const char *module, const char *stem, int width) {
    layer_norm norm = {.gain = bind_part(from, module, stem, "weight", width)};
    norm.bias = bind_part(from, module, stem, "bias", width);
    return norm;
}

static vision_linear bind_linear(gguf_binder *from, const char *module, const char *stem, int rows,
                                 int columns) {
    char name[48];
    snprintf(name, sizeof name, "%s.weight", stem);
    vision_linear linear = {.weights = gguf_bind_matrix(from, module, name, rows, columns)};
    linear.bias = bind_part(from, module, stem, "bias", rows);
    return linear;
}

static void bind_block(gguf_binder *from, const vision_config *config, vision_block *block) {
    int width = config->width;
    block->attention_norm = bind_norm(from, "norm1", "ln1", width);
    block->qkv = bind_linear(from, "attn.qkv", "attn_qkv", 3 * width, width);
    block->out = bind_linear(from, "attn.proj", "attn_out", width, width);
    block->mlp_norm = bind_norm(from, "norm2", "ln2", width);
    block->up = bind_linear(from, "mlp.linear_fc1", "ffn_up", config->mlp_size, width);
    block->down = bind_linear(from, "mlp.linear_fc2", "ffn_down", width, config->mlp_size);
}

static void bind_tower(gguf_binder *from, const model *self, vision_weights *tower) {
    const vision_config *config = &tower->config;
    int width = config->width, merged = TOKEN_PATCHES * width;
    vision_block *blocks = arena_allocate(&self->storage->memory, config->blocks, sizeof *blocks);
    for (int block = 0; block < config->blocks; block++) {
        snprintf(from->scope, sizeof from->scope, "v.blk.%d.", block);
        snprintf(from->role_scope, sizeof from->role_scope, VISION_ROLE_PREFIX "blocks.%d.", block);
        bind_block(from, config, &blocks[block]);
    }
    tower->blocks = blocks;
    from->scope[0] = '\0';
    strcpy(from->role_scope, VISION_ROLE_PREFIX);

    const int kernel[] = {width, 3, PATCH_SIDE, PATCH_SIDE, 0};
    matrix frames[2];
    frames[0] = gguf_bind_tensor(from, "patch_embed.proj.0", "v.patch_embd.weight", kernel, width);
    frames[1] = gguf_bind_tensor(from, "patch_embed.proj.1", "v.patch_embd.weight.1", kernel, width);
    if (frames[1].values)
        tower->patch.weights = vision_fold_frames(self, frames, 2);
    tower->patch.bias = bind_part(from, "patch_embed.proj", "v.patch_embd", "bias", width);
    tower->positions = gguf_bind_matrix(from, "pos_embed", "v.position_embd.weight",
                                        config->position_side * config->position_side, width);
    tower->merger_norm = bind_norm(from, "merger.norm", "v.post_ln", width);
    tower->merger_up = bind_linear(from, "merger.linear_fc1", "mm.0", merged, merged);
    tower->merger_down = bind_linear(from, "merger.linear_fc2", "mm.2", config->output, merged);
    gguf_check_all_bound(from);
}

// Every reader reads the tower last, so its files and its bindings come after all others.
static void drop_tower(model *self) {
    model_storage *storage = self->storage;
    while (storage->file_count > 0 && storage->files[storage->file_count - 1].is_vision)
        file_unmap(&storage->files[--storage->file_count].contents);
    size_t count;
    const model_binding *bindings = model_bindings(self, &count);
    while (count > 0 &&
           strncmp(bindings[count - 1].role, VISION_ROLE_PREFIX, strlen(VISION_ROLE_PREFIX)) == 0)
        count--;
    storage->bindings.length = count * sizeof *bindings;
    self->vision = NULL;
}

bool gguf_read_tower(const char *path, bool with_weights, model *self, qw_error *error) {
    drop_tower(self);
    model_storage *storage = self->storage;
    weight_file *mapped = &storage->files[storage->file_count];
    vision_weights *tower = arena_allocate(&storage->memory, 1, sizeof *tower);
    gguf_file file;
    gguf_binder from = {.parts = &file, .mapped = mapped, .part_count = 1, .storage = storage};
    qw_error cause;
    bool good = gguf_open(&file, path, with_weights, error) &&
                (read_config(&file, self->config.hidden, &tower->config, &cause) ||
                 fail(error, QW_ERROR_INPUT, "%s: %s", path, cause.message)) &&
                gguf_keep_mapping(&file, with_weights, storage, error);
    if (good) {
        mapped->is_vision = true;
        bind_tower(&from, self, tower);
        good = gguf_finish(&from, error) && limits_check_vision(self, error);
    }
    gguf_close(&file);
    if (!good) {
        drop_tower(self);
        return false;
    }
    self->vision = tower;
    self->why_no_vision = NULL;
    return true;
}
