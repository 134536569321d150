#include "engine/gpu/head_launches.h"

#include "engine/gpu/costs.h"

// Drafts come from the first tokens, which are the commonest, and the last, which are the control tokens.
enum { DRAFT_FIRST_TILES = 2016, DRAFT_LAST_TILES = 32 };

head_pass head_of_model(recorder *record, const head_request *request) {
    int tiles = record->gpu->shapes.config.vocabulary / TILE_COLUMNS;
    return (head_pass){record, *request, TABLE_STEP, record->gpu->weights.final_norm, tiles, tiles};
}

head_pass head_of_drafts(recorder *record, int rows) {
    int tiles =
        smaller(record->gpu->shapes.config.vocabulary / TILE_COLUMNS, DRAFT_FIRST_TILES + DRAFT_LAST_TILES);
    return (head_pass){record,       {DRAFT_RESIDUAL, .rows = rows, .has_full_rows = true},
                       TABLE_DRAFTS, record->gpu->weights.mtp_final_norm,
                       tiles,        DRAFT_FIRST_TILES};
}

void head_stage(const head_pass *pass, bool with_rules) {
    recorder *record = pass->record;
    const gpu_shapes *shapes = &record->gpu->shapes;
    const head_request *request = &pass->request;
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
                                       cost_staging(shapes, request->rows, shapes->config.hidden)});
}

void head_scan(const head_pass *pass, bool with_rules) {
    recorder *record = pass->record;
    const gpu_backend *gpu = record->gpu;
    const head_request *request = &pass->request;
    int groups = device_describe(gpu->device)->compute_units * gpu->tuning.head_groups;
    int tiles = pass->tile_count, tokens = tiles * TILE_COLUMNS;
    int scored = request->has_full_rows * tokens + (1 + 2 * request->with_logprobs) * tiles;
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){.kernel = "scan_head",
                        .groups = {smaller(groups, divide_up(tiles, HEAD_SUB_GROUPS))},
                        .group_size = HEAD_SUB_GROUPS * gpu->tuning.lanes,
                        ARGUMENTS(TABLE(pass->table), SCRATCH(ENTRY_OF), SCRATCH(STEP_OPERANDS),
                                  SCRATCH(LOW_SCALES), SCRATCH(HEAD_ROWS), BUFFER(gpu->weights.head_high),
                                  BUFFER(gpu->weights.head_low), BUFFER(gpu->weights.head_ranges),
                                  SCRATCH(LOGITS), SCRATCH(SCORES), SCRATCH(TILE_SCORES),
                                  SCRATCH(TILE_LOGITS), NUMBER(request->rows), NUMBER(tiles),
                                  NUMBER(pass->skip_from), NUMBER(with_rules)),
                        .bytes_moved = (1 + request->has_full_rows) * cost_nibbles(&gpu->shapes, tiles) +
                                       cost_operands(&gpu->shapes, request->rows, gpu->shapes.config.hidden) +
                                       cost_floats(2, tokens) +
                                       cost_floats(request->rows, tokens + with_rules * scored)});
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
                      BUFFER(gpu->weights.head_low), BUFFER(gpu->weights.head_ranges), SCRATCH(LOGITS),
                      SCRATCH(SCORES), SCRATCH(TILE_SCORES), SCRATCH(CUTS), NUMBER(rows)),
            .bytes_moved =
                cost_rescored_tiles(&gpu->shapes, groups, rows) +
                cost_operands(&gpu->shapes, rows, gpu->shapes.config.hidden) +
                2 * cost_floats(rows * groups, RESCORE_CANDIDATES + HEAD_SUB_GROUPS * TILE_COLUMNS)});
}

void head_select(const head_pass *pass, int draft) {
    recorder *record = pass->record;
    recorder_launch(
        record, MODULE_HEAD,
        (device_launch){.kernel = "select_tokens",
                        .groups = {pass->request.rows},
                        .group_size = WIDE_GROUP,
                        ARGUMENTS(TABLE(pass->table), SCRATCH(HEAD_ROWS), SCRATCH(SCORES),
                                  SCRATCH(TILE_SCORES), SCRATCH(CUTS), SCRATCH(RESULTS), NUMBER(draft),
                                  NUMBER(pass->tile_count), NUMBER(pass->skip_from)),
                        .bytes_moved = cost_floats(pass->request.rows, pass->tile_count)});
}

void head_list_logprobs(const head_pass *pass) {
    recorder *record = pass->record;
    recorder_launch(record, MODULE_HEAD,
                    (device_launch){.kernel = "list_logprobs",
                                    .groups = {pass->request.rows},
                                    .group_size = WIDE_GROUP,
                                    ARGUMENTS(TABLE(pass->table), SCRATCH(LOGITS), SCRATCH(TILE_LOGITS),
                                              SCRATCH(RESULTS)),
                                    .bytes_moved = cost_floats(pass->request.rows, 2 * pass->tile_count)});
}

void head_fetch_results(const head_pass *pass) {
    size_t bytes = pass->request.with_logprobs ? sizeof(step_results) : offsetof(step_results, logprobs);
    recorder_copy(pass->record, pass->record->gpu->results, 0, pass->record->gpu->scratch[RESULTS], 0, bytes);
}
