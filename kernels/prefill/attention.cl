// Attention for a chunk, whose keys and values are already in their pages.

#define GROUP_OCTETS (GROUP_HEADS * HEAD_SIZE / 8) // of one token

// Stores attention * sigmoid(gate) as the input of out_rows, for [first_row, end_row) of the chunk's `rows`.
//
// A work-group takes ATTENTION_TOKENS rows of one KV head through all the pages that they see, as
// lib/attention.cl describes. Groups: [KV_HEADS][rows / ATTENTION_TOKENS].
KERNEL(ATTENTION_WORK_ITEMS)
attend_rows(global const row_input *restrict inputs, global const stored *restrict projected,
            global const float *restrict norms, global uchar *restrict pool, global uint2 *restrict values,
            global float *restrict scales, int rows, int first_row, int end_row) {
    DECLARE_ATTENTION_STAGE(staged, ATTENTION_TOKENS);
    // The last rows have the most keys, so they start first.
    first_row += (get_num_groups(1) - 1 - get_group_id(1)) * ATTENTION_TOKENS;
    int kv_head = get_group_id(0), count = min(end_row - first_row, ATTENTION_TOKENS);

    stage_queries(staged, projected, norms, inputs, first_row, count, kv_head);
    publish_panels();
    local_barrier();
    attention_state state;
    attend_pages(&state, staged, pool, inputs, kv_head, first_row, count, 0, 1);

    // Divide by the softmax's denominator. The outputs take the place of both queries and weights.
    local float *outputs = (local float *)staged.queries; // [tokens][GROUP_HEADS][HEAD_SIZE]
    local_barrier();
    UNROLLED(token, ATTENTION_TOKENS)
        UNROLLED(row, LANE_ROWS) {
            float scale = VALUE_UNIT * MIXED_GAIN * fast_reciprocal(of_row(&state.total, token, row));
            local float *to = outputs + (token * GROUP_HEADS + lane_row() + row) * HEAD_SIZE;
            UNROLLED(i, OWN_TILES)
                UNROLLED(column, LANE_COLUMNS)
                    to[own_column(i) + column] = state.output.at[token][i].at[column][row] * scale;
        }
    local_barrier();

    // Each lane then takes 8 adjacent ones, to gate and store.
#pragma unroll 2
    EACH_OCTET(index, count * GROUP_OCTETS, ATTENTION_WORK_ITEMS) {
        int row = first_row + index / GROUP_OCTETS, octet = kv_head * GROUP_OCTETS + index % GROUP_OCTETS;
        int gate = gate_column(octet / (HEAD_SIZE / 8), octet % (HEAD_SIZE / 8) * 8);
        float8 gates = load_octet(projected + projected_row(row), gate / 8);
        local const float4 *quads = (local const float4 *)outputs + 2 * index;
        store_input(values, scales, rows, QUERY_HEADS * HEAD_SIZE, row, octet,
                    (float8)(quads[0], quads[1]) * octet_sigmoid(gates));
    }
}
