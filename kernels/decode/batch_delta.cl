// Gated DeltaNet for a step of several sequences. See ring.cl for the method.
//
// One launch convolves every row into its ring. The next then has only to stream the states, which are most
// of the bytes. Each row gets the bits that delta.cl would give it.

// A work-item takes an octet. Groups: [rows][CONV_CHANNELS / 8 / WIDE_GROUP].
KERNEL(WIDE_GROUP)
convolve_batch(global const step_table *restrict step, global const float *restrict projected,
               global float *rings, global const float *restrict constants, global float *slots) {
    const step_span span = step->spans[step->rows[get_group_id(0)].span];
    int row = get_group_id(0) - span.first_row, first = get_group_id(1) * WIDE_GROUP;
    projected += projected_row(span.first_row);
    EACH_OCTET(within, min(CONV_CHANNELS / 8 - first, WIDE_GROUP), WIDE_GROUP) {
        int octet = first + within, value_head = max(octet / CLUSTER - 2 * KEY_HEADS, 0);
        float4 gates = delta_gates(projected + projected_row(row), constants, value_head);
        float8 input, y = convolve_row(&input, projected, rings, slots, constants, &span, row, octet);
        add_to_ring(rings, &span, row, octet, input, y, gates);
    }
}

// output [rows] = o, which it also stages after the gated norm. For that a work-group takes a whole value
// head. Groups: [VALUE_HEADS][spans].
THREADS_PER_EU(8)
KERNEL(DELTA_WORK_ITEMS)
delta_batch(global const step_table *restrict step, global const float *restrict projected,
            global float *restrict rings, global const float *restrict constants, global float *slots,
            global float *output, global uint4 *restrict operands) {
    local delta_token tokens[RING_TOKENS];
    const step_span span = step->spans[get_group_id(1)];
    delta_state state = load_state(slots, span.state_position ? span.slot : -1);
    fetch_tokens(tokens, rings, &span, span.position + span.rows - span.state_position);
    local_barrier();
    run_span(&state, tokens, slots, &span, output + span.first_row * STEP_DELTA_OUTPUT);

    // A cluster takes a row. One with no row left repeats the last.
    bool has_row = sub_group() * LANES < span.rows * CLUSTER;
    int row = span.first_row + min(work_item() / CLUSTER, span.rows - 1);
    int octet = delta_head() * CLUSTER + work_item() % CLUSTER;
    float8 gates = has_row ? output_gates(projected + projected_row(row), constants, octet) : (float8)0;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (has_row)
        stage_octet(tile_of_row(operands, DELTA_OUTPUT, row), row % TILE_TOKENS, octet,
                    gated_norm(load_floats(output + row * STEP_DELTA_OUTPUT, octet), gates));
}
