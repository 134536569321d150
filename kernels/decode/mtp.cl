// The start of the MTP head in a step. Its one layer then runs like any other.

// Moves a row on to its next draft, or ends its chain. The launches that are left then still run, but those
// that move the most bytes, attention and the head, skip the row.
INLINE void advance_chain(global step_table *step, int row, int draft, int last_confidence) {
    global draft_chain *chain = (global draft_chain *)table_words(step->inputs, step->spans[row].chain);
    chain->survival *= chain->chances[draft - 1][last_confidence];
    if (chain->survival < chain->least_survival[draft]) {
        step->rows[row].is_skipped = true;
        step->rows[row].attention_rows = 0;
        return;
    }
    step->inputs[row].position++;
    UNROLLED(axis, 3) step->inputs[row].rope[axis]++;
    step->rows[row].output_position++;
}

// Stages each row's joined input. Draft 0 follows a row of the model's residual, with the token in its table.
// A later draft follows the one before: its residual, its choice, and one position further on. Groups:
// [rows].
KERNEL(ROW_WORK_ITEMS)
join_mtp_step(global step_table *step, global const step_results *restrict results,
              global const uchar *restrict embedding, global const float2 *restrict ranges,
              global const float *restrict x, global const float *restrict final_norm,
              global const float *restrict norms, global uint4 *restrict operands, int draft) {
    local float partials[3 * ROW_SUB_GROUPS];
    int row = get_group_id(0);
    // A draft that could not be chosen is negative, and any guess is safe.
    int token = draft ? max(results->chosen[draft - 1][row], 0) : step->inputs[row].token;
    float16 both =
        mtp_input(embedding_octet(step->inputs, embedding, ranges, token),
                  x + (draft ? row : step->rows[row].hidden_row) * HIDDEN, final_norm, norms, partials);
    operand_tile staged = tile_of_row(operands, 2 * HIDDEN, row);
    stage_octet(staged, row % TILE_TOKENS, work_item(), both.lo);
    stage_octet(staged, row % TILE_TOKENS, ROW_WORK_ITEMS + work_item(), both.hi);
    if (draft && work_item() == 0 && !step->rows[row].is_skipped)
        advance_chain(step, row, draft, results->confidence[draft - 1][row]);
}

// x = weights * those. Groups: [HIDDEN / 16].
THREADS_PER_EU(4)
KERNEL(GEMV_WORK_ITEMS(2 * HIDDEN, 1))
mtp_fc_step(global uint4 *restrict operands, global const uchar *restrict weights, global float *restrict x,
            int rows, int format) {
    local partial_sums partials[STEP_TILES * SLICES(2 * HIDDEN)];
    slice own = output_slice(weights, format, 2 * HIDDEN);
    load_slice(&own);
    gemv_batch(partials, SLICES(2 * HIDDEN), &own, operands, 2 * HIDDEN, first_rows(rows), false);
    for (int i = work_item(); i < rows * TILE_COLUMNS; i += GEMV_WORK_ITEMS(2 * HIDDEN, 1))
        x[i / TILE_COLUMNS * HIDDEN + get_group_id(0) * TILE_COLUMNS + i % TILE_COLUMNS] =
            batch_result(partials, SLICES(2 * HIDDEN), 2 * HIDDEN, i / TILE_COLUMNS, i % TILE_COLUMNS);
}
