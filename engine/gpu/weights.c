#include "engine/gpu/weights.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/gpu/pack.h"
#include "engine/gpu/pack_runs.h"

enum { PIECE_BYTES = 64 << 20 };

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

static device_buffer *new_buffer(uploader *up, size_t bytes) {
    gpu_weights *weights = up->weights;
    weights->bytes += bytes;
    if (!up->gpu || !up->ok)
        return NULL;
    device_buffer *made = device_allocate(up->gpu, bytes, up->error);
    weights->all = reallocate(weights->all, (size_t)weights->count + 1, sizeof(device_buffer *));
    weights->all[weights->count++] = made;
    up->ok = made != NULL;
    return made;
}

static void fill(uploader *up, device_buffer *to, size_t offset, int items, size_t item_bytes,
                 piece_maker *make, const void *context) {
    if (!up->gpu)
        return;
    for (int first = 0, count; up->ok && first < items; first += count) {
        count = smaller(items - first, (int)(up->staging_bytes / item_bytes));
        make(context, first, count, device_staging_memory(up->staging));
        up->ok = send_piece(up, to, offset + (size_t)first * item_bytes, (size_t)count * item_bytes);
    }
    const backend_options *options = up->options;
    if (up->ok && options->on_load &&
        !options->on_load(options->user, (int64_t)up->weights->bytes, (int64_t)up->total_bytes))
        up->ok = fail(up->error, QW_ERROR_CANCELLED, "loading was cancelled");
}

static device_buffer *upload(uploader *up, int items, size_t item_bytes, piece_maker *make,
                             const void *context) {
    device_buffer *to = new_buffer(up, (size_t)items * item_bytes);
    fill(up, to, 0, items, item_bytes, make, context);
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

static void make_pairs(const void *plan, int first, int count, uint8_t *out) {
    pack_pairs(plan, first, count, out);
}

static void make_codebooks(const void *context, int first, int count, uint8_t *out) {
    (void)context, (void)first, (void)count;
    write_codebooks((codebooks *)out);
}

// All of a packed matrix but its buffer.
static packed_matrix lay_out(const uploader *up, const stack *stacked, int group) {
    const formats_in_use *used = &up->shapes->formats;
    format_set peers = stacked->role == ROLE_GATE ? formats_of_gate_up(used) : used->of[stacked->role];
    bool is_experts = stacked->role == ROLE_GATE || stacked->role == ROLE_DOWN;
    packed_matrix packed = {.depth = stacked->depth, .part_count = stacked->part_count};
    size_t offset = formats_need_codebooks(peers) ? sizeof(codebooks) : 0;
    for (int i = 0, column = 0; i < stacked->part_count; column += stacked->parts[i++].columns) {
        const stack_part *part = &stacked->parts[i];
        packed.parts[i].first_column = column;
        packed.parts[i].columns = part->columns;
        packed.parts[i].offset = offset;
        packed.parts[i].bytes = (size_t)(part->columns / (2 * TILE_COLUMNS)) *
                                pack_pair_bytes(&(pack_plan){part, .group = group});
        memcpy(packed.parts[i].formats, part->formats, sizeof part->formats);
        offset += packed.parts[i].bytes;
        packed.formats |= (int)(is_experts ? (part->formats[0] | part->formats[1] << 8) << 16 * i
                                           : part->formats[0] << 8 * i);
        if (stacked->role == ROLE_IN && i > 0)
            packed.splits |= column / TILE_COLUMNS << 16 * (i - 1);
    }
    return packed;
}

static packed_matrix upload_packed(uploader *up, stack stacked, int group) {
    packed_matrix packed = lay_out(up, &stacked, group);
    int last = packed.part_count - 1;
    packed.buffer = new_buffer(up, packed.parts[last].offset + packed.parts[last].bytes);
    if (packed.parts[0].offset)
        fill(up, packed.buffer, 0, 1, sizeof(codebooks), make_codebooks, NULL);
    for (int i = 0; i <= last; i++) {
        const stack_part *part = &stacked.parts[i];
        pack_plan plan = {part, up->lanes, group};
        fill(up, packed.buffer, packed.parts[i].offset, part->columns / (2 * TILE_COLUMNS),
             pack_pair_bytes(&plan), make_pairs, &plan);
        for (int source = 0; source < MAX_PART_SOURCES && part->sources[source]; source++)
            release(up, part->sources[source]);
    }
    return packed;
}

static packed_matrix upload_stack(uploader *up, stack stacked) {
    return upload_packed(up, stacked, up->shapes->group);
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
    int hidden = up->shapes->config.hidden;
    gpu_layer layer = {.is_attention = from->is_attention};
    layer.mixer_norm = upload_floats(up, from->mixer_norm, hidden);
    layer.moe_norm = upload_floats(up, from->moe_norm, hidden);
    layer.constants = from->is_attention
                          ? upload_two_norms(up, from->attention.q_norm, from->attention.k_norm, HEAD_SIZE)
                          : upload_delta_constants(up, &from->delta);
    layer.in = upload_stack(up, stack_of_inputs(from));
    layer.out = upload_stack(up, stack_of_output(from));
    layer.router = upload_stack(up, stack_of_router(&from->moe));
    layer.gate_up = upload_stack(up, stack_of_gate_up(&from->moe));
    layer.down = upload_stack(up, stack_of_down(&from->moe));
    return layer;
}

static void copy_rows(const void *context, int first, int count, uint8_t *restrict out) {
    const matrix *table = context;
    const uint8_t *from = table->values + (size_t)first * (size_t)table->columns;
    uint64_t sign_bits = pack_sign_bit(table) * 0x0101010101010101U, eight;
    for (size_t i = 0, bytes = (size_t)count * (size_t)table->columns; i < bytes; i += sizeof eight) {
        memcpy(&eight, from + i, sizeof eight);
        eight ^= sign_bits;
        memcpy(out + i, &eight, sizeof eight);
    }
}

static void make_ranges(const void *table, int first, int count, uint8_t *out) {
    for (int i = 0; i < count; i++)
        ((pack_range *)out)[i] = pack_row_range(table, first + i);
}

// See kernels/lib/embedding.cl.
static void upload_embedding(uploader *up, const matrix *table) {
    gpu_weights *weights = up->weights;
    if (format_of(table) != FORMAT_U8) {
        weights->embedding = weights->embedding_ranges =
            upload_stack(up, stack_of_one(table, ROLE_EMBEDDING)).buffer;
        return;
    }
    weights->embedding = upload(up, table->rows, (size_t)table->columns, copy_rows, table);
    weights->embedding_ranges = upload(up, table->rows, sizeof(pack_range), make_ranges, table);
    release(up, table);
}

static device_buffer *upload_nibbles(uploader *up, const matrix *head, nibble_part nibbles) {
    stack_part part = {{head}, {nibbles}, .columns = head->rows, .formats = {FORMAT_U4, FORMAT_U4}};
    return upload_packed(up, (stack){ROLE_HEAD, head->columns, 1, {part}}, 0).buffer;
}

// See kernels/head/scan.cl.
static void upload_head(uploader *up, const matrix *head) {
    gpu_weights *weights = up->weights;
    if (format_of(head) != FORMAT_U8) {
        weights->head_high = weights->head_low = weights->head_ranges =
            upload_stack(up, stack_of_one(head, ROLE_HEAD)).buffer;
        return;
    }
    weights->head_ranges = upload(up, head->rows, sizeof(pack_range), make_ranges, head);
    weights->head_high = upload_nibbles(up, head, NIBBLES_HIGH);
    weights->head_low = upload_nibbles(up, head, NIBBLES_LOW);
}

static void upload_model(uploader *up) {
    const model *source = up->source;
    gpu_weights *weights = up->weights;
    int layers = source->config.layers, hidden = source->config.hidden;
    if (up->shapes->first_layer == 0 || up->shapes->with_mtp)
        upload_embedding(up, &source->embedding);
    if (shapes_have_head(up->shapes))
        upload_head(up, &source->head);
    weights->final_norm = upload_floats(up, source->final_norm, hidden);
    weights->layers = allocate((size_t)layers + 1, sizeof *weights->layers);
    for (int i = up->shapes->first_layer; i < up->shapes->end_layer; i++)
        weights->layers[i] = upload_layer(up, &source->layers[i]);
    if (up->shapes->with_mtp) {
        const mtp_weights *mtp = source->mtp;
        weights->mtp_norms = upload_two_norms(up, mtp->embedding_norm, mtp->hidden_norm, hidden);
        weights->mtp_final_norm = upload_floats(up, mtp->final_norm, hidden);
        weights->mtp_fc = upload_stack(up, stack_of_one(&mtp->fc, ROLE_OUT));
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
