// Gated DeltaNet for a step.
//
// A step never writes the state of its own rows, since some may be rejected drafts. The slot lags behind, and
// each step first replays the kept tokens from the sequence's *ring*, which holds the inputs of its latest
// positions. Writing only every few tokens also halves the state's traffic. A replayed token goes through the
// same arithmetic, so the lag changes no bit.

// A ring's row: the convolution's inputs [CONV_CHANNELS], then delta_gates [VALUE_HEADS].
#define RING_ROW_SIZE ROUND_UP(CONV_CHANNELS + 4 * VALUE_HEADS, 16)

INLINE global float *ring_row(global float *rings, const step_span *span, int position) {
    return rings + (span->ring * RING_POSITIONS + (uint)position % RING_POSITIONS) * RING_ROW_SIZE;
}

// The slot's history holds the three inputs before the ring's first.
INLINE global float *history_row(global float *slots, const step_span *span, int age) {
    return slots + (size_t)span->slot * SLOT_SIZE + SLOT_HISTORY + age * CONV_CHANNELS;
}

// An octet of the convolution's input at a position, wherever that is kept. `projected` is the span's first
// row.
INLINE float8 conv_input(global const float *projected, global float *rings, global float *slots,
                         const step_span *span, int position, int octet) {
    global const float *row =
        position >= span->position     ? projected + projected_row(position - span->position)
        : position >= span->ring_start ? ring_row(rings, span, position)
                                       : history_row(slots, span, position - span->ring_start + 3);
    float8 input = load_floats(row, octet);
    return position < 0 ? (float8)0 : input;
}

// output [rows] = o, then its gates, for each span. A work-group takes DELTA_COLUMNS of one value head's
// state. Groups: [DELTA_OUTPUT / DELTA_COLUMNS][spans].
KERNEL(DELTA_WORK_ITEMS)
delta_step(global const step_table *restrict step, global const float *restrict projected,
           global float *rings, global const float *restrict constants, global float *slots,
           global float *restrict output) {
    local delta_token tokens[MAX_STATE_LAG + SPAN_ROWS];
    const step_span span = step->spans[get_group_id(1)];
    int lag = span.position - span.state_position;
    projected += projected_row(span.first_row);
    output += span.first_row * STEP_DELTA_OUTPUT;
    delta_state state = load_state(slots, span.state_position ? span.slot : -1);

    // Convolve. A cluster takes the query, the key or the value of one token.
    EACH_OCTET(job, 3 * (lag + span.rows) * CLUSTER, DELTA_WORK_ITEMS) {
        int token = job / CLUSTER / 3, part = job / CLUSTER % 3,
            row = token - lag; // negative for a replayed token
        int head = part * KEY_HEADS + (part == 2 ? delta_head() : delta_key_head());
        int octet = head * CLUSTER + job % CLUSTER;
        float8 inputs[4], taps[4];
        UNROLLED(tap, 4) {
            inputs[tap] = conv_input(projected, rings, slots, &span, span.position + row + tap - 3, octet);
            taps[tap] = load_floats(constants + tap * CONV_CHANNELS, octet);
        }
        global float *in_ring = ring_row(rings, &span, span.position + row);
        global float4 *ring_gates = (global float4 *)(in_ring + CONV_CHANNELS) + delta_head();
        float4 gates =
            row >= 0 ? delta_gates(projected + projected_row(row), constants, delta_head()) : *ring_gates;
        float8 y = convolve_head(inputs, taps, head);

        // Of a value, the work-group keeps its own columns.
        int own = job % CLUSTER - (part == 2 ? get_group_id(0) * DELTA_COLUMNS % DELTA_SIZE / 8 : 0);
        if (part < 2 || (own >= 0 && own < DELTA_COLUMNS / 8)) {
            local float4 *to = (local float4 *)&tokens[token] + part * (DELTA_SIZE / 4) + 2 * own;
            to[0] = y.lo;
            to[1] = y.hi;
        }
        if (job % (3 * CLUSTER) == 0)
            tokens[token].gates = gates;

        // The first work-group that uses a head adds it to the ring.
        int sharers = DELTA_SIZE / DELTA_COLUMNS * (part == 2 ? 1 : VALUE_HEADS / KEY_HEADS);
        if (row >= 0 && get_group_id(0) % sharers == 0) {
            ((global float8 *)in_ring)[octet] = inputs[3];
            if (part == 2 && job % CLUSTER == 0)
                *ring_gates = gates;
        }
    }

    // The output's gates. The last work-items have had the least to do.
    for (int i = DELTA_WORK_ITEMS - 1 - work_item(); i < span.rows * DELTA_COLUMNS / 8;
         i += DELTA_WORK_ITEMS) {
        int row = i / (DELTA_COLUMNS / 8),
            octet = get_group_id(0) * (DELTA_COLUMNS / 8) + i % (DELTA_COLUMNS / 8);
        ((global float8 *)(output + row * STEP_DELTA_OUTPUT + DELTA_OUTPUT))[octet] =
            output_gates(projected + projected_row(row), constants, octet);
    }
    local_barrier();

    // The delta rule: first the replayed tokens, then the span's own.
    for (int token = 0; token < lag; token++) delta_rule(&state, &tokens[token], 0);
    if (span.writes_state)
        store_state(slots, span.slot, &state);
    for (int row = 0; row < span.rows; row++)
        delta_rule(&state, &tokens[lag + row], output + row * STEP_DELTA_OUTPUT);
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
