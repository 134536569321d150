// The rings through which steps feed Gated DeltaNet.
//
// A step never writes the state of its own rows, since some may be rejected drafts. The slot lags behind, and
// each step first replays the kept tokens from the sequence's *ring*, which holds its latest positions.
// Writing only every few tokens also nearly halves the state's traffic. A replayed token goes through the
// same arithmetic, so the lag changes no bit.

// A ring is two circular buffers of such rows. The first holds RING_TOKENS as the delta rule takes them:
// convolved [CONV_CHANNELS], then delta_gates [VALUE_HEADS]. The second holds RING_INPUTS of the convolution.
#define RING_ROW_SIZE ROUND_UP(CONV_CHANNELS + 4 * VALUE_HEADS, 16)

INLINE global float *ring_token(global float *rings, const step_span *span, int position) {
    return rings + (span->ring * (RING_TOKENS + RING_INPUTS) + (uint)position % RING_TOKENS) * RING_ROW_SIZE;
}

INLINE global float *ring_input(global float *rings, const step_span *span, int position) {
    return rings + (span->ring * (RING_TOKENS + RING_INPUTS) + RING_TOKENS + (uint)position % RING_INPUTS) *
                       RING_ROW_SIZE;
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
        : position >= span->ring_start ? ring_input(rings, span, position)
                                       : history_row(slots, span, position - span->ring_start + 3);
    float8 input = load_floats(row, octet);
    return position < 0 ? (float8)0 : input;
}

// Convolves an octet of one of the span's rows, by a cluster. It also gives the row's own input.
INLINE float8 convolve_row(float8 *input, global const float *projected, global float *rings,
                           global float *slots, global const float *constants, const step_span *span, int row,
                           int octet) {
    float8 inputs[4], taps[4];
    UNROLLED(tap, 4) {
        inputs[tap] = conv_input(projected, rings, slots, span, span->position + row + tap - 3, octet);
        taps[tap] = load_floats(constants + tap * CONV_CHANNELS, octet);
    }
    *input = inputs[3];
    return convolve_head(inputs, taps, octet / CLUSTER);
}

// A value head also brings its gates.
INLINE void add_to_ring(global float *rings, const step_span *span, int row, int octet, float8 input,
                        float8 convolved, float4 gates) {
    global float *token = ring_token(rings, span, span->position + row);
    int value_head = octet / CLUSTER - 2 * KEY_HEADS;
    ((global float8 *)ring_input(rings, span, span->position + row))[octet] = input;
    ((global float8 *)token)[octet] = convolved;
    if (value_head >= 0 && octet % CLUSTER == 0)
        ((global float4 *)(token + CONV_CHANNELS))[value_head] = gates;
}

#define TOKEN_QUADS ((int)(sizeof(delta_token) / sizeof(float4)))

// Where a ring's token has the `quad`-th float4 of the work-group's delta_token.
INLINE int ring_quad(int quad) {
    const int head_quads = DELTA_SIZE / 4;
    if (quad == TOKEN_QUADS - 1)
        return CONV_CHANNELS / 4 + delta_head();
    if (quad >= 2 * head_quads)
        return 2 * KEY_HEADS * head_quads + get_group_id(0) * (DELTA_GROUP_COLUMNS / 4) + quad -
               2 * head_quads;
    return (quad / head_quads * KEY_HEADS + delta_key_head()) * head_quads + quad % head_quads;
}

// Fetches the `count` tokens that follow the slot's state. It starts with the last work-items, as the first
// may be convolving.
INLINE void fetch_tokens(local delta_token *tokens, global float *rings, const step_span *span, int count) {
#pragma unroll 2
    for (int i = DELTA_WORK_ITEMS - 1 - work_item(); i < count * TOKEN_QUADS; i += DELTA_WORK_ITEMS) {
        global float *token = ring_token(rings, span, span->state_position + i / TOKEN_QUADS);
        ((local float4 *)tokens)[i] = ((global const float4 *)token)[ring_quad(i % TOKEN_QUADS)];
    }
}

// The delta rule: first the replayed tokens, then the span's own. `output` is the span's first row.
INLINE void run_span(delta_state *state, local const delta_token *tokens, global float *slots,
                     const step_span *span, global float *output) {
    int lag = span->position - span->state_position;
    for (int token = 0; token < lag; token++) delta_rule(state, &tokens[token]);
    if (span->writes_state)
        store_state(slots, span->slot, state);

        // A row's output is made at the start of the next round. At the end of its own, Xe3's compiler would
        // keep both the old state and the new.
#pragma unroll 1
    for (int row = 0; row <= span->rows; row++) {
        if (row > 0)
            store_delta_output(output + (row - 1) * STEP_DELTA_OUTPUT, state, &tokens[lag + row - 1]);
        if (row < span->rows)
            delta_rule(state, &tokens[lag + row]);
    }
}
