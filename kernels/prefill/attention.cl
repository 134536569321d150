// Attention for a chunk, whose keys and values are already in their pages.

// output[rows][QUERY_HEADS][256] = attention * sigmoid(gate), for rows [first_row, end_row).
//
// A work-group takes ATTENTION_TOKENS rows of one KV head through all the pages that they see, as
// lib/attention.cl describes. Groups: [KV_HEADS][rows / ATTENTION_TOKENS].
KERNEL(ATTENTION_WORK_ITEMS)
attend_rows(global const row_input *restrict inputs, global const stored *restrict projected,
            global const float *restrict norms, global uchar *restrict pool, global stored *restrict output,
            int first_row, int end_row) {
    DECLARE_ATTENTION_STAGE(staged, ATTENTION_TOKENS);
    // The last rows have the most keys, so they start first.
    first_row += (get_num_groups(1) - 1 - get_group_id(1)) * ATTENTION_TOKENS;
    int kv_head = get_group_id(0), count = min(end_row - first_row, ATTENTION_TOKENS);

    stage_queries(staged, projected, norms, inputs, first_row, count, kv_head);
    local_barrier();
    attention_state state;
    attend_pages(&state, staged, pool, inputs, kv_head, first_row, count, 0, 1);

    // Divide by the softmax's denominator, and gate. A token's gates are all loaded before any store.
    int head = kv_head * GROUP_HEADS + lane_row();
    UNROLLED(token, ATTENTION_TOKENS)
        if (token < count) {
            global const stored *own = projected + projected_row(first_row + token);
            stored gates[OWN_TILES][LANE_COLUMNS][LANE_ROWS];
            UNROLLED(i, OWN_TILES)
                EACH_ITEM(column, row)
                    gates[i][column][row] = own[gate_column(head + row, own_column(i) + column)];
            UNROLLED(row, LANE_ROWS) {
                float scale = VALUE_UNIT * fast_reciprocal(of_row(&state.total, token, row));
                global stored *to =
                    output + ((size_t)(first_row + token) * QUERY_HEADS + head + row) * HEAD_SIZE;
                UNROLLED(i, OWN_TILES) {
                    float values[LANE_COLUMNS];
                    UNROLLED(column, LANE_COLUMNS)
                        values[column] = state.output.at[token][i].at[column][row] * scale *
                                         sigmoid(from_stored(gates[i][column][row]));
                    STORE_COLUMNS(global, to + own_column(i), values);
                }
            }
        }
}
