// The forward pass of a chunk, as kernel launches in order. engine/cpu/forward.c is the same pass in plain C:
//
//   x += mixer(norm(x))    Gated DeltaNet, or gated attention in every fourth layer
//   x += experts(norm(x))
#include "engine/gpu/chunk_forward.h"

// Where a DeltaNet query and key nearly cancel, the gated norm magnifies their errors beyond what f16 allows.
static bool has_fine_keys(const chunk_pass *pass, const gpu_layer *layer) {
    return pass->planes == 1 && !pass->record->gpu->shapes.fast && !layer->is_attention;
}

// A snapshot branches off at the start of its block, so it changes no bit of the rows after it.
static void delta_rule_with_snapshots(const chunk_pass *pass, int layer) {
    const prefill_chunk *chunk = pass->chunk;
    int slot = pass->slot, done = 0;
    for (int i = 0; i < chunk->snapshot_count; i++) {
        int block_start = chunk->snapshots[i].rows / DELTA_BLOCK * DELTA_BLOCK;
        if (block_start > done) {
            chunk_delta_rule(pass, layer, slot, chunk->to_slot, done, block_start);
            slot = chunk->to_slot;
            done = block_start;
        }
        chunk_delta_rule(pass, layer, slot, chunk->snapshots[i].slot, done, chunk->snapshots[i].rows);
        chunk_save_history(pass, layer, chunk->snapshots[i].slot, chunk->snapshots[i].rows);
    }
    chunk_delta_rule(pass, layer, slot, chunk->to_slot, done, pass->rows);
    chunk_save_history(pass, layer, chunk->to_slot, pass->rows);
}

static void gated_delta_net(const chunk_pass *pass, int index) {
    const gpu_shapes *shapes = &pass->record->gpu->shapes;
    const gpu_layer *layer = &pass->record->gpu->weights.layers[index];
    int fine_columns = has_fine_keys(pass, layer) ? shapes->conv_channels - shapes->delta_output : 0;
    if (fine_columns)
        chunk_project_finely(pass, &layer->in, fine_columns, QUERIES_KEYS);
    chunk_project(pass, &layer->in, fine_columns, shapes->delta_columns - shapes->delta_output); // all but z
    if (pass->planes == 1)
        chunk_prepare_blocks(pass, index); // with the convolution of queries and keys
    else
        chunk_convolve(pass, index);
    delta_rule_with_snapshots(pass, index);
    chunk_gate(pass, layer);
    chunk_project_out(pass, &layer->out, GATED_VALUES, RESIDUAL, true);
}

static void gated_attention(const chunk_pass *pass, int index) {
    const gpu_shapes *shapes = &pass->record->gpu->shapes;
    const gpu_layer *layer = &pass->record->gpu->weights.layers[index];
    chunk_project(pass, &layer->in, 0, shapes->attention_columns);
    chunk_store_keys_values(pass, index);
    // Late in a long context, one layer's attention is too much for one submission.
    int parts = (int)(chunk_attention_multiply_adds(pass, 0, pass->rows) / pass->attention_multiply_adds) + 1;
    int part_rows = round_up(divide_up(pass->rows, parts), TILE_ROWS);
    for (int first = 0; first < pass->rows; first += part_rows)
        chunk_attend(pass, index, first, smaller(first + part_rows, pass->rows));
    chunk_project_out(pass, &layer->out, VALUES, RESIDUAL, true);
}

// Leaves each pair's output in EXPERT_OUTPUTS; the next norm adds them up.
static void mixture_of_experts(const chunk_pass *pass, const gpu_layer *layer) {
    // A flipped expert costs more than any rounding, so the router always gets both planes.
    chunk_norm(pass, RESIDUAL, layer->moe_norm, false, true);
    chunk_project_finely(pass, &layer->router, pass->record->gpu->shapes.router_columns, ROUTER_LOGITS);
    chunk_route(pass);
    chunk_list_tiles(pass);
    chunk_gate_up(pass, layer);
    chunk_down(pass, layer);
}

// Over a prompt, the MTP head needs only to fill its pages.
static void mtp_keys_values(const chunk_pass *pass) {
    const gpu_backend *gpu = pass->record->gpu;
    const model_config *config = &gpu->shapes.config;
    const gpu_layer *layer = &gpu->weights.layers[config->layers];
    chunk_join_mtp_inputs(pass);
    chunk_quantize_mixed(pass, 2 * config->hidden);
    chunk_project_out(pass, &gpu->weights.mtp_fc, VALUES, MTP_RESIDUAL, false);
    chunk_norm(pass, MTP_RESIDUAL, layer->mixer_norm, false, false);
    chunk_project(pass, &layer->in, 0, 2 * config->kv_heads * HEAD_SIZE);
    chunk_store_keys_values(pass, config->layers);
}

void chunk_record_forward(const chunk_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const gpu_layer *layers = gpu->weights.layers;
    int first = gpu->shapes.first_layer, end = gpu->shapes.end_layer;
    size_t residual_bytes = (size_t)pass->rows * (size_t)gpu->shapes.config.hidden * sizeof(float);
    // A chunk that was abandoned may have left counts behind.
    recorder_copy(record, gpu->scratch[PAIR_COUNTS], 0, NULL, 0, scratch_bytes(&gpu->shapes, PAIR_COUNTS));
    if (first == 0)
        chunk_embed(pass);
    else
        recorder_copy(record, gpu->scratch[RESIDUAL], 0, gpu->residuals[OF_CHUNK], 0, residual_bytes);
    chunk_norm(pass, RESIDUAL, layers[first].mixer_norm, false, has_fine_keys(pass, &layers[first]));
    for (int index = first; index < end; index++) {
        recorder_before_layer(record, index, pass->rows);
        if (layers[index].is_attention)
            gated_attention(pass, index);
        else
            gated_delta_net(pass, index);
        mixture_of_experts(pass, &layers[index]);
        if (index + 1 < end)
            chunk_norm(pass, RESIDUAL, layers[index + 1].mixer_norm, true,
                       has_fine_keys(pass, &layers[index + 1]));
        else
            chunk_norm(pass, RESIDUAL, gpu->weights.final_norm, true, false);
        recorder_after_layer(record, index, pass->rows, RESIDUAL);
    }
    if (!shapes_have_head(&gpu->shapes))
        recorder_copy(record, gpu->residuals[OF_CHUNK], 0, gpu->scratch[RESIDUAL], 0, residual_bytes);
    if (gpu->shapes.with_mtp)
        mtp_keys_values(pass);
}
