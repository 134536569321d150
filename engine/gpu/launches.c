#include "engine/gpu/launches.h"

#include <math.h>

void record_embedding(recorder *record, module_id module, scratch_id tokens) {
    const gpu_weights *weights = &record->gpu->weights;
    int hidden = record->gpu->shapes.config.hidden;
    recorder_launch(record, module,
                    (device_launch){.kernel = "embed",
                                    .groups = {record->rows},
                                    .group_size = hidden / 8,
                                    ARGUMENTS(SCRATCH(tokens), BUFFER(weights->embedding),
                                              BUFFER(weights->embedding_ranges), SCRATCH(RESIDUAL)),
                                    .bytes_moved = 6.0 * record->rows * hidden});
}

void record_mtp_input(recorder *record, module_id module, mtp_source source) {
    const gpu_weights *weights = &record->gpu->weights;
    int hidden = record->gpu->shapes.config.hidden;
    recorder_launch(record, module,
                    (device_launch){.kernel = "mtp_input",
                                    .groups = {record->rows},
                                    .group_size = hidden / 8,
                                    ARGUMENTS(SCRATCH(source.step), SCRATCH(source.tokens),
                                              BUFFER(weights->embedding), BUFFER(weights->embedding_ranges),
                                              SCRATCH(source.follows_draft ? DRAFT_RESIDUAL : RESIDUAL),
                                              BUFFER(source.follows_draft ? weights->mtp_final_norm
                                                                          : weights->final_norm),
                                              BUFFER(weights->mtp_norms), SCRATCH(MIXED),
                                              NUMBER(source.first_token), NUMBER(source.follows_draft)),
                                    .bytes_moved = 14.0 * record->rows * hidden});
}

void record_keys_values(recorder *record, module_id module, scratch_id step, scratch_id projected,
                        int layer) {
    const gpu_backend *gpu = record->gpu;
    int kv_heads = gpu->shapes.config.kv_heads;
    recorder_launch(
        record, module,
        (device_launch){
            .kernel = "store_keys_values",
            .groups = {divide_up(2 * record->rows * gpu->tuning.lanes, WIDE_GROUP), kv_heads},
            .group_size = WIDE_GROUP,
            ARGUMENTS(SCRATCH(step), SCRATCH(projected), BUFFER(gpu->weights.layers[layer].constants),
                      SCRATCH(PAGE_TABLE), BUFFER(gpu->pools[layer]), NUMBER(record->rows)),
            .bytes_moved =
                record->rows * (8.0 * kv_heads * HEAD_SIZE + (double)gpu->shapes.page_bytes / PAGE_KEYS)});
}

double attended_bytes(const gpu_shapes *shapes, int first_position, int end) {
    int pages = divide_up(end, PAGE_KEYS),
        old_pages = larger(first_position / PAGE_KEYS + 1 - RECENT_PAGES, 0);
    return (double)shapes->page_bytes * pages - (double)shapes->fine_page_bytes * old_pages;
}

double expected_experts(const model_config *config, int rows) {
    return config->experts * (1 - pow(1 - (double)config->active_experts / config->experts, rows));
}
