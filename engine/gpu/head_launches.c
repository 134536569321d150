#include "engine/gpu/head_launches.h"

head_request head_request_for(scratch_id residual, const step_table *table, int rows) {
    head_request request = {residual, .rows = rows, .table = table};
    for (const step_row *row = table->rows; row < table->rows + rows; row++) {
        request.has_full_rows |= row->head == HEAD_FULL;
        request.has_cheap_rows |= row->head != HEAD_FULL;
        request.with_logprobs |= table->spans[row->span].top_logprobs >= 0;
    }
    return request;
}

int head_variant(const head_request *request) {
    return request->has_full_rows | request->has_cheap_rows << 1 | request->with_logprobs << 2;
}

static head_pass with_rule_cost(head_pass pass) {
    const gpu_backend *gpu = pass.record->gpu;
    if (pass.request.table)
        pass.rules =
            cost_rules(&gpu->shapes, pass.request.table, (const int32_t *)gpu->tables[pass.table].bytes.data,
                       pass.request.rows, pass.tile_count * TILE_COLUMNS);
    return pass;
}

head_pass head_of_model(recorder *record, const head_request *request) {
    const gpu_weights *weights = &record->gpu->weights;
    return with_rule_cost((head_pass){record, *request, TABLE_STEP, weights->final_norm, weights->head_high,
                                      weights->head_low, weights->head_ranges,
                                      .tile_count = record->gpu->shapes.config.vocabulary / TILE_COLUMNS});
}

head_pass head_of_drafts(recorder *record, const head_request *request) {
    const gpu_backend *gpu = record->gpu;
    return with_rule_cost(
        (head_pass){record, *request, TABLE_DRAFTS, gpu->weights.mtp_final_norm, gpu->scratch[DRAFT_HIGH],
                    gpu->scratch[DRAFT_LOW], gpu->scratch[DRAFT_RANGES],
                    .tile_count = draft_list_size(gpu->shapes.config.vocabulary) / TILE_COLUMNS});
}

void head_stage(const head_pass *pass, bool with_rules) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    const head_request *request = &pass->request;
    double scale_bytes = cost_floats(2, shapes->config.hidden / shapes->group); // of a row, which it copies
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){.kernel = "stage_head",
                        .groups = {request->rows},
                        .group_size = gpu_norm_work_items(record->gpu),
                        ARGUMENTS(TABLE(pass->table), SCRATCH(request->residual), BUFFER(pass->norm),
                                  SCRATCH(STEP_OPERANDS), SCRATCH(LOW_SCALES), SCRATCH(HEAD_ROWS),
                                  SCRATCH(ENTRY_OF), NUMBER(request->first_row),
                                  NUMBER(!request->has_cheap_rows), NUMBER(with_rules)),
                        .bytes_moved = cost_floats(request->rows + 1, shapes->config.hidden) +
                                       cost_staging(shapes, request->rows, shapes->config.hidden) +
                                       request->rows * (2 * scale_bytes + sizeof(head_row)) +
                                       pass->rules.table_bytes + pass->rules.index_bytes});
}

void head_scan(const head_pass *pass, bool with_rules) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const head_request *request = &pass->request;
    int groups = device_describe(gpu->device)->compute_units * gpu->tuning.head_groups;
    int tiles = pass->tile_count, tokens = tiles * TILE_COLUMNS;
    bool is_listed = pass->table == TABLE_DRAFTS;
    double weight_bytes =
        is_listed || shapes_have_bytes_in(&gpu->shapes, ROLE_HEAD)
            ? (1 + request->has_full_rows) * cost_nibbles(&gpu->shapes, tiles) + cost_floats(2, tokens)
            : cost_table_tiles(&gpu->shapes, ROLE_HEAD, tiles);
    int scored = (request->has_full_rows || is_listed) * tokens + (1 + 2 * request->with_logprobs) * tiles;
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){
            .kernel = is_listed ? "scan_draft_head" : "scan_head",
            .groups = {smaller(groups, divide_up(tiles, HEAD_SUB_GROUPS))},
            .group_size = HEAD_SUB_GROUPS * gpu->tuning.lanes,
            ARGUMENTS(TABLE(pass->table), SCRATCH(ENTRY_OF), SCRATCH(STEP_OPERANDS), SCRATCH(LOW_SCALES),
                      SCRATCH(HEAD_ROWS), BUFFER(pass->high), BUFFER(pass->low), BUFFER(pass->ranges),
                      SCRATCH(LOGITS), SCRATCH(SCORES), SCRATCH(TILE_SCORES), SCRATCH(TILE_LOGITS),
                      SCRATCH(DRAFT_TOKENS), NUMBER(request->rows), NUMBER(tiles), NUMBER(with_rules)),
            .bytes_moved =
                weight_bytes + cost_operands(&gpu->shapes, request->rows, gpu->shapes.config.hidden) +
                cost_floats(is_listed, tokens) + cost_floats(request->rows, tokens + with_rules * scored) +
                pass->rules.table_bytes + pass->rules.rule_bytes});
}

void head_rescore(const head_pass *pass) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    int rows = pass->request.rows, groups = divide_up(pass->tile_count, RESCORE_CANDIDATES);
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){
            .kernel = "rescore_head",
            .groups = {groups},
            .group_size = HEAD_SUB_GROUPS * gpu->tuning.lanes,
            ARGUMENTS(TABLE(pass->table), SCRATCH(ENTRY_OF), SCRATCH(STEP_OPERANDS), SCRATCH(HEAD_ROWS),
                      BUFFER(pass->low), BUFFER(pass->ranges), SCRATCH(LOGITS), SCRATCH(SCORES),
                      SCRATCH(TILE_SCORES), SCRATCH(CUTS), NUMBER(rows)),
            .bytes_moved =
                cost_rescored_tiles(&gpu->shapes, groups, rows) +
                cost_operands(&gpu->shapes, rows, gpu->shapes.config.hidden) +
                2 * cost_floats(rows * groups, RESCORE_CANDIDATES + HEAD_SUB_GROUPS * TILE_COLUMNS) +
                pass->rules.table_bytes + pass->rules.rule_bytes * HEAD_SUB_GROUPS / RESCORE_CANDIDATES});
}

void head_score_again(const head_pass *pass) {
    recorder *record = pass->record;
    int tokens = pass->tile_count * TILE_COLUMNS;
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){.kernel = "score_again",
                        .groups = {divide_up(tokens, WIDE_GROUP)},
                        .group_size = WIDE_GROUP,
                        ARGUMENTS(TABLE(pass->table), SCRATCH(ENTRY_OF), SCRATCH(LOGITS), SCRATCH(SCORES),
                                  SCRATCH(TILE_SCORES), NUMBER(pass->request.rows)),
                        .bytes_moved = cost_floats(1, 2 * tokens + pass->tile_count) +
                                       pass->rules.table_bytes + pass->rules.rule_bytes});
}

void head_select(const head_pass *pass, int draft) {
    recorder *record = pass->record;
    recorder_launch(record, MODULE_HEAD,
                    (device_launch){.kernel = "select_tokens",
                                    .groups = {pass->request.rows},
                                    .group_size = WIDE_GROUP,
                                    ARGUMENTS(TABLE(pass->table), SCRATCH(HEAD_ROWS), SCRATCH(SCORES),
                                              SCRATCH(TILE_SCORES), SCRATCH(CUTS), SCRATCH(DRAFT_TOKENS),
                                              SCRATCH(RESULTS), NUMBER(draft), NUMBER(pass->tile_count),
                                              NUMBER(pass->table == TABLE_DRAFTS)),
                                    .bytes_moved = cost_floats(pass->request.rows, pass->tile_count) +
                                                   pass->rules.table_bytes + pass->rules.score_bytes});
}

void head_list_logprobs(const head_pass *pass) {
    recorder *record = pass->record;
    recorder_launch(record, MODULE_HEAD,
                    (device_launch){.kernel = "list_logprobs",
                                    .groups = {pass->request.rows},
                                    .group_size = WIDE_GROUP,
                                    ARGUMENTS(TABLE(pass->table), SCRATCH(LOGITS), SCRATCH(TILE_LOGITS),
                                              SCRATCH(RESULTS)),
                                    .bytes_moved = pass->rules.table_bytes + pass->rules.logprob_bytes});
}

void head_fetch_results(const head_pass *pass) {
    size_t bytes = pass->request.with_logprobs ? sizeof(step_results) : offsetof(step_results, logprobs);
    recorder_copy(pass->record, pass->record->gpu->results, 0, pass->record->gpu->scratch[RESULTS], 0, bytes);
}

void head_copy_for_drafts(recorder *record, const void *copy) {
    const draft_copy *size = copy;
    const gpu_backend *gpu = record->gpu;
    recorder_launch(record, MODULE_HEAD,
                    (device_launch){.kernel = "copy_to_draft_head",
                                    .groups = {size->groups},
                                    .group_size = gpu->shapes.config.hidden / 8,
                                    ARGUMENTS(TABLE(TABLE_DRAFT_HEAD), BUFFER(gpu->weights.head_high),
                                              BUFFER(gpu->weights.head_low), BUFFER(gpu->weights.head_ranges),
                                              SCRATCH(DRAFT_HIGH), SCRATCH(DRAFT_LOW), SCRATCH(DRAFT_RANGES),
                                              SCRATCH(DRAFT_TOKENS)),
                                    .bytes_moved = cost_draft_changes(&gpu->shapes, size->changes)});
}
