// Gated DeltaNet for a step of one sequence, in one launch: each work-group convolves the heads that it
// needs. See ring.cl for the method.

// output [rows] = o, then its gates, for each span. A work-group takes DELTA_COLUMNS of one value head's
// state. Groups: [DELTA_OUTPUT / DELTA_COLUMNS][spans].
KERNEL(DELTA_WORK_ITEMS)
delta_step(global const step_table *restrict step, global const float *restrict projected,
           global float *rings, global const float *restrict constants, global float *slots,
           global float *restrict output) {
    local delta_token tokens[RING_TOKENS];
    const step_span span = step->spans[get_group_id(1)];
    int lag = span.position - span.state_position;
    projected += projected_row(span.first_row);
    output += span.first_row * STEP_DELTA_OUTPUT;
    // `zero` is 0, as no field is negative. Using it makes NVIDIA's compiler load these fields before the
    // state. Otherwise the rows' loads, which need the fields, would wait for the state too.
    int fields = span.first_row | span.rows | span.position | span.ring | span.ring_start | span.writes_state;
    int zero = PTX ? fields >> 31 : 0;
    delta_state state = load_state(slots, (span.state_position ? span.slot : -1) | zero);

    // Convolve the span's rows. A cluster takes the query, the key or the value of one.
    EACH_OCTET(job, 3 * span.rows * CLUSTER, DELTA_WORK_ITEMS) {
        int row = job / CLUSTER / 3, part = job / CLUSTER % 3;
        int head = part * KEY_HEADS + (part == 2 ? delta_head() : delta_key_head());
        int octet = head * CLUSTER + job % CLUSTER;
        float8 input, y = convolve_row(&input, projected, rings, slots, constants, &span, row, octet);
        float4 gates = delta_gates(projected + projected_row(row), constants, delta_head());

        // Of a value, the work-group keeps its own columns.
        int own = job % CLUSTER - (part == 2 ? get_group_id(0) * DELTA_COLUMNS % DELTA_SIZE / 8 : 0);
        if (part < 2 || (own >= 0 && own < DELTA_COLUMNS / 8)) {
            local float4 *to = (local float4 *)&tokens[lag + row] + part * (DELTA_SIZE / 4) + 2 * own;
            to[0] = y.lo;
            to[1] = y.hi;
        }
        if (job % (3 * CLUSTER) == 0)
            tokens[lag + row].gates = gates;

        // The first work-group that uses a head adds it to the ring.
        if (get_group_id(0) % (DELTA_SIZE / DELTA_COLUMNS) == 0 && (part == 2 || delta_head_rank() == 0))
            add_to_ring(rings, &span, row, octet, input, y, gates);
    }
    fetch_tokens(tokens, rings, &span, lag);

    // The output's gates, by work-items in the middle.
    for (int i = work_item() ^ DELTA_WORK_ITEMS / 2; i < span.rows * DELTA_COLUMNS / 8;
         i += DELTA_WORK_ITEMS) {
        int row = i / (DELTA_COLUMNS / 8),
            octet = get_group_id(0) * (DELTA_COLUMNS / 8) + i % (DELTA_COLUMNS / 8);
        ((global float8 *)(output + row * STEP_DELTA_OUTPUT + DELTA_OUTPUT))[octet] =
            output_gates(projected + projected_row(row), constants, octet);
    }
    local_barrier();
    run_span(&state, tokens, slots, &span, output);
}

// Brings the slot's history up to the span's position, once delta_step has done so for its state. A work-item
// takes an octet. Groups: [CONV_HEADS][spans].
KERNEL(LANES)
settle_history(global const step_table *restrict step, global float *rings, global float *slots) {
    const step_span span = step->spans[get_group_id(1)];
    int octet = get_group_id(0) * CLUSTER + lane();
    if (lane() >= CLUSTER)
        return;
    float8 inputs[3];
    UNROLLED(age, 3) inputs[age] = conv_input(0, rings, slots, &span, span.position - 3 + age, octet);
    UNROLLED(age, 3) ((global float8 *)history_row(slots, &span, age))[octet] = inputs[age];
}
