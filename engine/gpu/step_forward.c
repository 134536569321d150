// The forward pass of a step, as kernel launches in order. engine/cpu/forward.c is the same pass in plain C:
//
//   x += mixer(norm(x))    Gated DeltaNet, or gated attention in every fourth layer
//   x += experts(norm(x))
//
// One row takes the fewest launches (kernels/decode/single.cl). More rows take a few more, which stage each
// row once and list the rows by expert (kernels/decode/batch.cl). A row gets the same bits from both.
#include "engine/gpu/step_forward.h"

static void mix(const step_pass *pass, int index) {
    if (pass->record->gpu->weights.layers[index].is_attention) {
        step_attend(pass, index);
        step_merge_splits(pass);
    } else {
        step_delta_rule(pass, index); // with the convolution
    }
}

static int input_columns(const gpu_backend *gpu, const gpu_layer *layer) {
    return layer->is_attention ? gpu->shapes.attention_columns : gpu->shapes.delta_columns;
}

static void single_layer(const step_pass *pass, int index) {
    const gpu_layer *layer = &pass->record->gpu->weights.layers[index];
    single_project(pass, layer, input_columns(pass->record->gpu, layer)); // with the norm
    mix(pass, index);
    single_project_out(pass, layer); // with the router's logits
    single_gate_up(pass, layer);     // with the norm and the routing
    single_down(pass, layer);
}

// It starts from staged rows, and ends by staging them for what follows.
static void batch_layer(const step_pass *pass, int index, device_buffer *next_norm) {
    const gpu_layer *layer = &pass->record->gpu->weights.layers[index];
    batch_project(pass, layer, input_columns(pass->record->gpu, layer));
    if (layer->is_attention || pass->batch->spans == 1) {
        mix(pass, index);
        batch_stage_mixed(pass, layer);
    } else {
        batch_convolve(pass, index);
        batch_delta_rule(pass, index); // with the staging
    }
    batch_project_out(pass, layer); // with the router's logits
    batch_route(pass, layer);       // with the norm
    batch_gate_up(pass, layer);
    batch_down(pass, layer);
    batch_norm(pass, next_norm, true); // adds the experts' outputs first
}

// Layers [first, end), over the pass's residual.
static void run_layers(const step_pass *pass, int first, int end) {
    const gpu_layer *layers = pass->record->gpu->weights.layers;
    int rows = pass->batch->rows;
    if (rows > 1)
        batch_norm(pass, layers[first].mixer_norm, false);
    for (int index = first; index < end; index++) {
        recorder_before_layer(pass->record, index, rows);
        if (rows == 1)
            single_layer(pass, index);
        else // nothing reads what the last layer stages
            batch_layer(pass, index, layers[smaller(index + 1, end - 1)].mixer_norm);
        recorder_after_layer(pass->record, index, rows, pass->residual);
    }
}

void step_record_forward(recorder *record, const void *batch) {
    step_pass pass = {record, batch, STEP_RESIDUAL};
    const gpu_backend *gpu = record->gpu;
    size_t residual_bytes = (size_t)pass.batch->rows * (size_t)gpu->shapes.config.hidden * sizeof(float);
    if (gpu->shapes.first_layer == 0)
        step_embed(&pass);
    else
        recorder_copy(record, gpu->scratch[STEP_RESIDUAL], 0, gpu->residuals[OF_STEP], 0, residual_bytes);
    run_layers(&pass, gpu->shapes.first_layer, gpu->shapes.end_layer);
    if (!shapes_have_head(&gpu->shapes))
        recorder_copy(record, gpu->residuals[OF_STEP], 0, gpu->scratch[STEP_RESIDUAL], 0, residual_bytes);
}

void step_record_logits(recorder *record, const head_request *request) {
    head_pass pass = head_of_model(record, request);
    head_stage(&pass, false);
    head_scan(&pass, false);
}

static void select_and_fetch(const head_pass *pass) {
    head_select(pass, 0);
    if (pass->request.with_logprobs)
        head_list_logprobs(pass);
    head_fetch_results(pass);
}

void step_record_head(recorder *record, const void *request) {
    head_pass pass = head_of_model(record, request);
    head_stage(&pass, true);
    head_scan(&pass, true);
    if (pass.request.has_cheap_rows)
        head_rescore(&pass);
    select_and_fetch(&pass);
}

void step_record_choice(recorder *record, const void *request) {
    head_pass pass = head_of_model(record, request);
    head_score_again(&pass);
    select_and_fetch(&pass);
}

// The MTP head joins a hidden state with the next token's embedding, and takes that through one more layer.
void step_record_upkeep(recorder *record, const void *batch) {
    step_pass pass = {record, batch, DRAFT_RESIDUAL};
    const gpu_backend *gpu = record->gpu;
    int index = gpu->shapes.config.layers, keys_and_values = 2 * gpu->shapes.config.kv_heads * HEAD_SIZE;
    const gpu_layer *layer = &gpu->weights.layers[index];
    step_join_mtp_inputs(&pass, 0);
    step_mtp_fc(&pass);
    if (pass.batch->rows == 1) {
        single_project(&pass, layer, keys_and_values);
    } else {
        batch_norm(&pass, layer->mixer_norm, false);
        batch_project(&pass, layer, keys_and_values);
    }
    step_store_keys_values(&pass, index);
}

void step_record_drafts(recorder *record, const void *batch) {
    step_pass pass = {record, batch, DRAFT_RESIDUAL};
    head_request request = head_request_for(DRAFT_RESIDUAL, pass.batch->table, pass.batch->rows);
    head_pass head = head_of_drafts(record, &request);
    int index = record->gpu->shapes.config.layers;
    for (int draft = 0; draft < pass.batch->depth; draft++) {
        step_join_mtp_inputs(&pass, draft);
        step_mtp_fc(&pass);
        run_layers(&pass, index, index + 1);
        head_stage(&head, true);
        head_scan(&head, true);
        head_select(&head, draft);
    }
    head_fetch_results(&head);
}

void step_record_settle(recorder *record, const void *batch) {
    step_pass pass = {record, batch, STEP_RESIDUAL};
    for (int index = record->gpu->shapes.first_layer; index < record->gpu->shapes.end_layer; index++) {
        if (!record->gpu->weights.layers[index].is_attention) {
            step_delta_rule(&pass, index);
            step_settle_history(&pass, index);
        }
    }
}
