#include "engine/gpu/weights.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/gpu/pack.h"

enum { PIECE_BYTES = 64 << 20, MAX_STACKED = 4 };

// Walks the model once to add up sizes (without a device), or to upload. After a failure it does nothing.
typedef struct {
    gpu_weights *weights;
    const model *source;
    const gpu_shapes *shapes;
    device *gpu;
    int lanes;
    const backend_options *options;
    uint64_t total_bytes;
    device_buffer *staging;
    size_t staging_bytes;
    bool ok;
    qw_error *error;
} uploader;

// Writes items [first, first + count) of something large into `out`.
typedef void piece_maker(const void *context, int first, int count, uint8_t *out);

static bool send_piece(uploader *up, device_buffer *to, size_t offset, size_t bytes) {
    device_list *list = device_list_new(up->gpu, false, up->error);
    if (!list)
        return false;
    device_list_copy(list, to, offset, up->staging, 0, bytes);
    bool sent = device_list_close(list, up->error) && device_submit(list, up->error) &&
                device_wait(up->gpu, up->error);
    device_list_free(list);
    return sent;
}

static device_buffer *upload(uploader *up, int items, size_t item_bytes, piece_maker *make,
                             const void *context) {
    gpu_weights *weights = up->weights;
    weights->bytes += (size_t)items * item_bytes;
    if (!up->gpu || !up->ok)
        return NULL;
    device_buffer *to = device_allocate(up->gpu, (size_t)items * item_bytes, up->error);
    weights->all = reallocate(weights->all, (size_t)weights->count + 1, sizeof(device_buffer *));
    weights->all[weights->count++] = to;
    up->ok = to != NULL;
    for (int first = 0, count; up->ok && first < items; first += count) {
        count = smaller(items - first, (int)(up->staging_bytes / item_bytes));
        make(context, first, count, device_staging_memory(up->staging));
        up->ok = send_piece(up, to, (size_t)first * item_bytes, (size_t)count * item_bytes);
    }
    const backend_options *options = up->options;
    if (up->ok && options->on_load &&
        !options->on_load(options->user, (int64_t)weights->bytes, (int64_t)up->total_bytes))
        up->ok = fail(up->error, QW_ERROR_CANCELLED, "loading was cancelled");
    return to;
}

static void release(const uploader *up, const matrix *copied) {
    if (up->gpu)
        model_release(up->source, copied);
}

static void copy_floats(const void *values, int first, int count, uint8_t *out) {
    memcpy(out, (const float *)values + first, (size_t)count * sizeof(float));
}

static device_buffer *upload_floats(uploader *up, const float *values, int count) {
    return upload(up, count, sizeof(float), copy_floats, values);
}

static device_buffer *upload_two_norms(uploader *up, const float *first, const float *second, int size) {
    float *both = allocate(2 * (size_t)size, sizeof *both);
    memcpy(both, first, (size_t)size * sizeof *both);
    memcpy(both + size, second, (size_t)size * sizeof *both);
    device_buffer *uploaded = upload_floats(up, both, 2 * size);
    free(both);
    return uploaded;
}

static void make_tiles(const void *plan, int first, int count, uint8_t *out) {
    pack_tiles(plan, first, count, out);
}

// Matrices with the same inputs, one after the other; columns past them are zeros.
typedef struct {
    const matrix *parts[MAX_STACKED];
    nibble_part nibbles[MAX_STACKED];
} stack;

static pack_column stacked_column(const void *context, int index) {
    const stack *stacked = context;
    for (int i = 0; i < MAX_STACKED && stacked->parts[i]; index -= stacked->parts[i++]->rows)
        if (index < stacked->parts[i]->rows)
            return (pack_column){stacked->parts[i], index, stacked->nibbles[i]};
    return (pack_column){0};
}

// The tiles of the first two parts alternate, and so do those of the last two.
static pack_column alternating_column(const void *context, int index) {
    const stack *stacked = context;
    int side = index / TILE_COLUMNS % 2,
        row = index / (2 * TILE_COLUMNS) * TILE_COLUMNS + index % TILE_COLUMNS;
    int first_rows = stacked->parts[0]->rows;
    return row < first_rows ? (pack_column){stacked->parts[side], row, NIBBLES_ALL}
                            : (pack_column){stacked->parts[2 + side], row - first_rows, NIBBLES_ALL};
}

static device_buffer *upload_packed(uploader *up, stack stacked, int columns, int group,
                                    pack_column (*column)(const void *, int)) {
    pack_plan plan = {up->lanes, stacked.parts[0]->columns, group, column, &stacked};
    device_buffer *packed =
        upload(up, columns / TILE_COLUMNS, pack_tile_bytes(plan.depth, group), make_tiles, &plan);
    for (int i = 0; i < MAX_STACKED && stacked.parts[i]; i++)
        release(up, stacked.parts[i]);
    return packed;
}

static device_buffer *upload_stack(uploader *up, stack stacked, int columns) {
    return upload_packed(up, stacked, columns, up->shapes->group, stacked_column);
}

static device_buffer *upload_delta_constants(uploader *up, const delta_weights *delta) {
    size_t channels = (size_t)up->shapes->conv_channels, heads = (size_t)up->shapes->config.value_heads;
    size_t count = CONV_TAPS * channels + DELTA_HEAD_SIZE + 2 * heads;
    float *constants = allocate(count, sizeof *constants), *rest = constants + CONV_TAPS * channels;
    for (size_t channel = 0; up->gpu && channel < channels; channel++) {
        float taps[CONV_TAPS];
        matrix_row(&delta->conv, (int)channel, taps);
        for (size_t tap = 0; tap < CONV_TAPS; tap++)
            constants[tap * channels + channel] = taps[tap];
    }
    memcpy(rest, delta->output_norm, DELTA_HEAD_SIZE * sizeof *rest);
    memcpy(rest + DELTA_HEAD_SIZE, delta->decay_rate, heads * sizeof *rest);
    memcpy(rest + DELTA_HEAD_SIZE + heads, delta->dt_bias, heads * sizeof *rest);
    device_buffer *uploaded = upload_floats(up, constants, (int)count);
    free(constants);
    return uploaded;
}

static gpu_layer upload_layer(uploader *up, const layer_weights *from) {
    const gpu_shapes *shapes = up->shapes;
    int hidden = shapes->config.hidden, experts = shapes->config.experts + 1;
    gpu_layer layer = {.is_attention = from->is_attention};
    layer.mixer_norm = upload_floats(up, from->mixer_norm, hidden);
    layer.moe_norm = upload_floats(up, from->moe_norm, hidden);
    if (from->is_attention) {
        const attention_weights *attention = &from->attention;
        layer.constants = upload_two_norms(up, attention->q_norm, attention->k_norm, HEAD_SIZE);
        layer.in = upload_stack(up, (stack){.parts = {&attention->k, &attention->v, &attention->q}},
                                shapes->attention_columns);
        layer.out = upload_stack(up, (stack){.parts = {&attention->out}}, hidden);
    } else {
        const delta_weights *delta = &from->delta;
        layer.constants = upload_delta_constants(up, delta);
        layer.in = upload_stack(up, (stack){.parts = {&delta->qkv, &delta->z, &delta->a, &delta->b}},
                                shapes->delta_columns);
        layer.out = upload_stack(up, (stack){.parts = {&delta->out}}, hidden);
    }
    const moe_weights *moe = &from->moe;
    stack router = {.parts = {&moe->router, &moe->shared_router}};
    if (moe->shared_router.type != TYPE_U4) // the exporter leaves a file's last matrix at 8 bits
        router = (stack){{&moe->router, &moe->shared_router, &moe->shared_router},
                         {NIBBLES_ALL, NIBBLES_HIGH, NIBBLES_LOW}};
    layer.router = upload_stack(up, router, shapes->router_columns);
    layer.gate_up =
        upload_packed(up, (stack){.parts = {&moe->gate, &moe->up, &moe->shared_gate, &moe->shared_up}},
                      experts * 2 * shapes->config.expert_size, shapes->group, alternating_column);
    layer.down = upload_stack(up, (stack){.parts = {&moe->down, &moe->shared_down}}, experts * hidden);
    return layer;
}

static bool is_8_bit(const matrix *weights) {
    return weights->type == TYPE_U8 || weights->type == TYPE_I8;
}

static size_t row_bytes(const matrix *table) {
    return (size_t)table->columns * (is_8_bit(table) ? 1 : table->type == TYPE_F32 ? 4 : 2);
}

static void copy_rows(const void *context, int first, int count, uint8_t *restrict out) {
    const matrix *table = context;
    const uint8_t *from = table->values + (size_t)first * row_bytes(table);
    uint64_t sign_bits = pack_sign_bit(table) * 0x0101010101010101U, eight;
    for (size_t i = 0, bytes = (size_t)count * row_bytes(table); i < bytes; i += sizeof eight) {
        memcpy(&eight, from + i, sizeof eight);
        eight ^= sign_bits;
        memcpy(out + i, &eight, sizeof eight);
    }
}

static void make_ranges(const void *table, int first, int count, uint8_t *out) {
    for (int i = 0; i < count; i++)
        ((pack_range *)out)[i] = is_8_bit(table) ? pack_row_range(table, first + i) : (pack_range){1, 0};
}

static void upload_model(uploader *up) {
    const model *source = up->source;
    const matrix *embedding = &source->embedding, *head = &source->head;
    gpu_weights *weights = up->weights;
    int layers = source->config.layers, hidden = source->config.hidden;
    if (up->shapes->first_layer == 0 || up->shapes->with_mtp) {
        weights->embedding = upload(up, embedding->rows, row_bytes(embedding), copy_rows, embedding);
        weights->embedding_ranges = upload(up, embedding->rows, sizeof(pack_range), make_ranges, embedding);
        release(up, embedding);
    }
    if (shapes_have_head(up->shapes)) {
        weights->head_ranges = upload(up, head->rows, sizeof(pack_range), make_ranges, head);
        weights->head_high =
            upload_packed(up, (stack){{head}, {NIBBLES_HIGH}}, head->rows, 0, stacked_column);
        weights->head_low = upload_packed(up, (stack){{head}, {NIBBLES_LOW}}, head->rows, 0, stacked_column);
    }
    weights->final_norm = upload_floats(up, source->final_norm, hidden);
    weights->layers = allocate((size_t)layers + 1, sizeof *weights->layers);
    for (int i = up->shapes->first_layer; i < up->shapes->end_layer; i++)
        weights->layers[i] = upload_layer(up, &source->layers[i]);
    if (up->shapes->with_mtp) {
        const mtp_weights *mtp = source->mtp;
        weights->mtp_norms = upload_two_norms(up, mtp->embedding_norm, mtp->hidden_norm, hidden);
        weights->mtp_final_norm = upload_floats(up, mtp->final_norm, hidden);
        weights->mtp_fc = upload_stack(up, (stack){.parts = {&mtp->fc}}, hidden);
        weights->layers[layers] = upload_layer(up, &mtp->layer);
    }
}

uint64_t weights_bytes(const model *source, const gpu_shapes *shapes) {
    gpu_weights counted = {0};
    upload_model(&(uploader){.weights = &counted, .source = source, .shapes = shapes, .ok = true});
    weights_free(&counted);
    return counted.bytes;
}

bool weights_upload(gpu_weights *weights, device *gpu, const model *source, const gpu_shapes *shapes,
                    int lanes, const backend_options *options, qw_error *error) {
    uint64_t total = weights_bytes(source, shapes);
    uploader up = {
        weights,    source,        shapes, gpu,
        lanes,      options,       total,  .staging_bytes = total < PIECE_BYTES ? total : PIECE_BYTES,
        .ok = true, .error = error};
    up.staging = device_allocate_staging(gpu, up.staging_bytes, error);
    if (!up.staging)
        return false;
    upload_model(&up);
    device_free(up.staging);
    return up.ok;
}

void weights_free(gpu_weights *weights) {
    for (int i = 0; i < weights->count; i++)
        device_free(weights->all[i]);
    free((void *)weights->all);
    free(weights->layers);
}
