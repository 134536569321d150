// The head outside of a step: whole rows of logits, and the logprobs of a prompt.
#include <string.h>

#include "engine/gpu/step_forward.h"
#include "engine/gpu/table.h"

bool gpu_read_logits(backend *self, row_source source, int first_row, int rows, float *logits,
                     qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    size_t vocabulary = (size_t)gpu->shapes.config.vocabulary, row_bytes = vocabulary * sizeof *logits;
    if (source == OF_STEP && gpu->step.has_logits)
        return device_read(gpu->scratch[LOGITS], (size_t)first_row * row_bytes, logits,
                           (size_t)rows * row_bytes, error);
    gpu->step.has_logits = false;
    for (int done = 0; done < rows; done += STEP_ROWS) {
        head_request request = {source == OF_STEP ? STEP_RESIDUAL : RESIDUAL, first_row + done,
                                smaller(rows - done, STEP_ROWS), .has_full_rows = true};
        recorder record = recorder_start(gpu, error);
        step_record_logits(&record, &request);
        if (!recorder_run(&record) ||
            !device_read(gpu->scratch[LOGITS], 0, logits + (size_t)done * vocabulary,
                         (size_t)request.rows * row_bytes, error))
            return false;
    }
    return true;
}

// To the head this is a step in which every row's choice is forced.
bool gpu_score_chunk(backend *self, int first_row, int rows, const int32_t *next_tokens, int top,
                     qw_logprobs *logprobs, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    step_table table = {.spans = {{.top_logprobs = top, .repetition_penalty = 1}}};
    for (int row = 0; row < rows; row++)
        table.rows[row].forced = next_tokens[row];
    table_start(&gpu->tables[TABLE_STEP], sizeof table);
    if (!table_send(gpu, TABLE_STEP, &table, sizeof table, error))
        return false;
    recorder record = recorder_start(gpu, error);
    step_record_head(&record, &(head_request){RESIDUAL, first_row, rows, .has_full_rows = true,
                                              .with_logprobs = true, .table = &table});
    if (!recorder_run(&record))
        return false;
    const step_results *results = device_staging_memory(gpu->results);
    for (int row = 0; row < rows; row++)
        if (!backend_check_choice(results->chosen[0][row], error))
            return false;
    memcpy(logprobs, results->logprobs, (size_t)rows * sizeof *logprobs);
    return true;
}
