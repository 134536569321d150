// Gated DeltaNet for a step.
//
// A step never writes the state of its own rows, since some may be rejected drafts. The slot lags behind,
// and each step first replays the kept tokens from the ring. Writing only every few tokens also halves the
// state's traffic. A replayed token goes through the same arithmetic, so the lag changes no bit.

KERNEL(DELTA_WORK_ITEMS)
delta_step(global const step_state *restrict step, global const float *restrict ring,
           global const float *restrict constants, global float *slots, global float *restrict output,
           int rows) {
    local delta_token tokens[MAX_STATE_LAG + STEP_ROWS];
    int first = step->state_position, lag = step->position - first, count = lag + rows;
    delta_state state = load_state(slots, step->slot);

    EACH_UNIT(job, 3 * count * TEAM, DELTA_WORK_ITEMS) {
        int token = job / TEAM / 3, part = job / TEAM % 3, unit = job % TEAM;
        int head = part * KEY_HEADS + (part == 2 ? delta_head() : delta_key_head());
        float8 inputs[4], taps[4];
        UNROLLED(tap, 4) {
            inputs[tap] = load_floats(ring + projected_row(first, token + tap - 3), head * TEAM + unit);
            taps[tap] = load_floats(constants + tap * CONV_CHANNELS, head * TEAM + unit);
        }
        float4 gates = delta_gates(ring + projected_row(first, token), constants, delta_head());
        float8 y = convolve_head(inputs, taps, head);
        if (part == 2)
            unit -= get_group_id(0) * DELTA_COLUMNS % DELTA_SIZE / 8;
        if (part < 2 || (unit >= 0 && unit < DELTA_COLUMNS / 8)) {
            local float4 *to = (local float4 *)&tokens[token] + part * (DELTA_SIZE / 4) + 2 * unit;
            to[0] = y.lo;
            to[1] = y.hi;
        }
        if (part == 0 && unit == 0)
            tokens[token].gates = gates;
    }
    // The last work-items have the least to do. Every work-group of the next kernel would repeat this.
    for (int i = DELTA_WORK_ITEMS - 1 - work_item(); i < rows * DELTA_COLUMNS / 8; i += DELTA_WORK_ITEMS) {
        int row = i / (DELTA_COLUMNS / 8),
            unit = get_group_id(0) * (DELTA_COLUMNS / 8) + i % (DELTA_COLUMNS / 8);
        ((global float8 *)(output + row * STEP_DELTA_OUTPUT + DELTA_OUTPUT))[unit] =
            output_gates(ring + projected_row(step->position, row), constants, unit);
    }
    local_barrier();

    for (int token = 0; token < lag; token++) delta_rule(&state, &tokens[token], 0);
    if (step->writes_state)
        store_state(slots, step->slot, &state);
    for (int row = 0; row < rows; row++)
        delta_rule(&state, &tokens[lag + row], output + row * STEP_DELTA_OUTPUT);
}

// Copies the three inputs before the step's position from the ring to the slot, or back.
KERNEL(DELTA_SIZE)
move_history(global const step_state *restrict step, global float *ring, global float *slots, int to_slot) {
    int channel = get_global_id(0);
    UNROLLED(age, 3) {
        global float *in_ring = ring + projected_row(step->position, age - 3) + channel;
        global float *in_slot =
            slots + (size_t)step->slot * SLOT_SIZE + SLOT_HISTORY + age * CONV_CHANNELS + channel;
        if (to_slot)
            *in_slot = *in_ring;
        else
            *in_ring = *in_slot;
    }
}
