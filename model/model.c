// Which weights the model has, under which names and with which shapes.
#include "model/model.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/memory.h"
#include "model/config.h"
#include "model/openvino/bind.h"

enum { LANGUAGE_FILE, EMBEDDING_FILE, MTP_FILE, FILE_COUNT };

struct model_files {
    ir_file irs[FILE_COUNT];
    buffer bindings; // of model_binding
    matrix frequencies;
    bool is_attention[MAX_LAYERS];
    layer_weights *layers;
    mtp_weights mtp;
};

static matrix bind_linear(binder *from, const char *module, int rows, int columns) {
    return bind_matrix(from, module, NULL, rows, columns, QUANTISED);
}

static const float *bind_norm(binder *from, const char *module, int size) {
    return bind_vector(from, module, module, "Multiply", size);
}

static void bind_delta(binder *from, const model_config *config, delta_weights *delta) {
    int hidden = config->hidden, heads = config->value_heads, values = heads * DELTA_HEAD_SIZE;
    int channels = 2 * config->key_heads * DELTA_HEAD_SIZE + values;
    delta->qkv = bind_linear(from, "linear_attn.in_proj_qkv", channels, hidden);
    delta->z = bind_linear(from, "linear_attn.in_proj_z", values, hidden);
    delta->a = bind_linear(from, "linear_attn.in_proj_a", heads, hidden);
    delta->b = bind_linear(from, "linear_attn.in_proj_b", heads, hidden);
    delta->conv = bind_matrix(from, "linear_attn.conv1d", "linear_attn[./]*conv*", channels, CONV_TAPS,
                              QUANTISED_OR_FLOAT);
    delta->out = bind_linear(from, "linear_attn.out_proj", hidden, values);
    delta->decay_rate = bind_vector(from, "linear_attn.decay_rate", "linear_attn", "Multiply", heads);
    delta->dt_bias = bind_vector(from, "linear_attn.dt_bias", "linear_attn", "Add", heads);
    delta->output_norm = bind_norm(from, "linear_attn.norm", DELTA_HEAD_SIZE);

    // An exporter that folded the minus sign into the constant would turn decay into growth.
    for (int head = 0; delta->decay_rate && head < heads; head++)
        if (delta->decay_rate[head] < 0)
            fail(&from->fault, QW_ERROR_INPUT,
                 "%slinear_attn.decay_rate is negative, so it is not exp(A_log)", from->scope);
}

static void bind_attention(binder *from, const model_config *config, attention_weights *attention) {
    int hidden = config->hidden, queries = config->query_heads * HEAD_SIZE,
        keys = config->kv_heads * HEAD_SIZE;
    attention->q = bind_linear(from, "self_attn.q_proj", 2 * queries, hidden);
    attention->k = bind_linear(from, "self_attn.k_proj", keys, hidden);
    attention->v = bind_linear(from, "self_attn.v_proj", keys, hidden);
    attention->out = bind_linear(from, "self_attn.o_proj", hidden, queries);
    attention->q_norm = bind_norm(from, "self_attn.q_norm", HEAD_SIZE);
    attention->k_norm = bind_norm(from, "self_attn.k_norm", HEAD_SIZE);
}

static void bind_experts(binder *from, const model_config *config, moe_weights *moe) {
    int hidden = config->hidden, size = config->expert_size, experts = config->experts;
    moe->router = bind_linear(from, "mlp.gate", experts, hidden);
    // The exporter splits the checkpoint's gate_up_proj, and names the halves after that operation.
    moe->gate =
        bind_matrix(from, "mlp.experts.gate_proj", "mlp/*Split*.0", experts * size, hidden, QUANTISED);
    moe->up = bind_matrix(from, "mlp.experts.up_proj", "mlp/*Split*.1", experts * size, hidden, QUANTISED);
    moe->down = bind_linear(from, "mlp.experts.down_proj", experts * hidden, size);
    moe->shared_gate = bind_linear(from, "mlp.shared_expert.gate_proj", size, hidden);
    moe->shared_up = bind_linear(from, "mlp.shared_expert.up_proj", size, hidden);
    moe->shared_down = bind_linear(from, "mlp.shared_expert.down_proj", hidden, size);
    moe->shared_router = bind_linear(from, "mlp.shared_expert_gate", 1, hidden);
}

static void bind_layer(binder *from, const model_config *config, int index, bool is_attention,
                       layer_weights *layer) {
    snprintf(from->scope, sizeof from->scope, "layers.%d.", index);
    layer->is_attention = is_attention;
    layer->mixer_norm = bind_norm(from, "input_layernorm", config->hidden);
    if (is_attention)
        bind_attention(from, config, &layer->attention);
    else
        bind_delta(from, config, &layer->delta);
    layer->moe_norm = bind_norm(from, "post_attention_layernorm", config->hidden);
    bind_experts(from, config, &layer->moe);
    from->scope[0] = '\0';
}

static void bind_language_model(binder *from, model *self) {
    const model_config *config = &self->config;
    struct model_files *files = self->files;
    self->layers = files->layers = allocate(config->layers, sizeof *files->layers);
    for (int layer = 0; layer < config->layers; layer++)
        bind_layer(from, config, layer, files->is_attention[layer], &files->layers[layer]);
    self->final_norm = bind_norm(from, "norm", config->hidden);
    self->head = bind_linear(from, "lm_head", config->vocabulary, config->hidden);
    files->frequencies = bind_frequencies(from);
}

// The table is its file's only matrix, whatever its name.
static void bind_embedding(binder *from, model *self) {
    self->embedding = bind_matrix(from, "embed_tokens", "*", self->config.vocabulary, self->config.hidden,
                                  QUANTISED_OR_FLOAT);
}

static void bind_mtp(binder *from, model *self) {
    mtp_weights *mtp = &self->files->mtp;
    int hidden = self->config.hidden;
    from->role_prefix = "mtp.";
    mtp->embedding_norm = bind_norm(from, "pre_fc_norm_embedding", hidden);
    mtp->hidden_norm = bind_norm(from, "pre_fc_norm_hidden", hidden);
    mtp->fc = bind_linear(from, "fc", hidden, 2 * hidden);
    bind_layer(from, &self->config, 0, true, &mtp->layer);
    mtp->final_norm = bind_norm(from, "norm", hidden);
    bind_frequencies(from);
    self->mtp = mtp;
}

static bool check_recipe(const ir_file *ir, qw_error *error) {
    if (ir->uses_awq)
        return fail(error, QW_ERROR_INPUT,
                    "%s: an AWQ export, which rescales activations; export without --awq", ir->xml_path);
    for (size_t i = 0; i < ir->constant_count; i++)
        if (strstr(ir->constants[i].name, "experts.gate_up_proj"))
            return fail(error, QW_ERROR_INPUT,
                        "%s: an early export with a fused gate_up_proj; download the current one",
                        ir->xml_path);
    return true;
}

static bool load_file(model *self, const char *folder, int file, const char *stem,
                      void (*bind)(binder *, model *), qw_error *error) {
    binder from = {.ir = &self->files->irs[file], .bindings = &self->files->bindings, .role_prefix = ""};
    if (!ir_open(from.ir, folder, stem, error) || !check_recipe(from.ir, error))
        return false;
    bind(&from, self);
    // No weight is smaller than dt_bias. What is smaller is an epsilon or the like.
    return bind_finish(&from, self->config.value_heads > 2 ? self->config.value_heads : 2, error);
}

model *model_open(const char *folder, qw_error *error) {
    model *self = allocate(1, sizeof *self);
    self->files = allocate(1, sizeof *self->files);
    char *config_path = folder_path(folder, "config.json");
    bool has_mtp =
        folder_has(folder, "openvino_mtp_model.xml") || folder_has(folder, "openvino_mtp_model.bin");
    bool good =
        folder_check(folder, error) &&
        config_read(config_path, &self->config, self->files->is_attention, error) &&
        load_file(self, folder, LANGUAGE_FILE, "openvino_language_model", bind_language_model, error) &&
        load_file(self, folder, EMBEDDING_FILE, "openvino_text_embeddings_model", bind_embedding, error) &&
        (!has_mtp || load_file(self, folder, MTP_FILE, "openvino_mtp_model", bind_mtp, error));
    free(config_path);
    if (good)
        return self;
    model_close(self);
    return NULL;
}

void model_close(model *opened) {
    if (!opened)
        return;
    for (int file = 0; file < FILE_COUNT; file++)
        ir_close(&opened->files->irs[file]);
    buffer_free(&opened->files->bindings);
    free(opened->files->layers), free(opened->files), free(opened);
}

const model_binding *model_bindings(const model *opened, size_t *count) {
    *count = opened->files->bindings.length / sizeof(model_binding);
    return (const model_binding *)opened->files->bindings.data;
}

const matrix *model_stored_frequencies(const model *opened) {
    return opened->files->frequencies.values ? &opened->files->frequencies : NULL;
}

uint64_t model_weight_bytes(const model *opened) {
    uint64_t bytes = 0;
    for (int file = 0; opened->files && file < FILE_COUNT; file++)
        bytes += opened->files->irs[file].bin.size;
    return bytes;
}

uint64_t model_fingerprint(const model *opened) {
    enum { SAMPLES = 256, SAMPLE_BYTES = 256 << 10 };
    // The graphs fix every size. These two settings are only in config.json.
    double settings[] = {opened->config.norm_epsilon, opened->config.rope_theta};
    uint64_t hash = XXH3_64bits(settings, sizeof settings);
    for (int file = 0; file < FILE_COUNT; file++) {
        const ir_file *ir = &opened->files->irs[file];
        hash = XXH3_64bits_withSeed(&ir->xml_hash, sizeof ir->xml_hash, hash);
        size_t stride = ir->bin.size / SAMPLES > SAMPLE_BYTES ? ir->bin.size / SAMPLES : SAMPLE_BYTES;
        for (size_t at = 0; at < ir->bin.size; at += stride) {
            size_t left = ir->bin.size - at;
            hash = XXH3_64bits_withSeed(ir->bin.bytes + at, left < SAMPLE_BYTES ? left : SAMPLE_BYTES, hash);
        }
    }
    return hash;
}

// Drops the whole pages of a range, first from this process and then from the page cache.
static void release_bytes(const model *opened, const uint8_t *bytes, size_t length) {
    size_t page = sysconf(_SC_PAGESIZE);
    for (int file = 0; bytes && opened->files && file < FILE_COUNT; file++) {
        const mapped_file *bin = &opened->files->irs[file].bin;
        size_t offset = (uintptr_t)bytes - (uintptr_t)bin->bytes;
        size_t start = (offset + page - 1) / page * page, end = (offset + length) / page * page;
        if (offset >= bin->size || start >= end)
            continue;
        madvise((void *)(bin->bytes + start), end - start, MADV_DONTNEED);
        posix_fadvise(bin->descriptor, (off_t)start, (off_t)(end - start), POSIX_FADV_DONTNEED);
    }
}

void model_release(const model *opened, const matrix *copied) {
    size_t count = (size_t)copied->rows * copied->columns,
           groups = copied->scales ? count / copied->group : 0;
    release_bytes(opened, copied->values, element_bytes(copied->type, count));
    release_bytes(opened, copied->zero_points, element_bytes(copied->type, groups));
    release_bytes(opened, copied->scales, element_bytes(TYPE_F16, groups));
}
