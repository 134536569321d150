// Gated DeltaNet for a chunk: the causal convolution, and for two planes, the delta rule token by token.

// Where the other inputs are f16, queries and keys have a projection of their own, in two planes and to f24.
#define FINE_CHANNELS (F16_INPUTS ? 2 * KEY_HEADS * DELTA_SIZE : 0)

typedef struct {
    global const stored *projected;
    global const uint4 *queries_keys;
} conv_source;

INLINE float8 fine_input(conv_source from, int row, int octet) {
    return load_f24_octet(from.queries_keys + (size_t)row * (3 * FINE_CHANNELS / sizeof(uint4)), octet);
}

// The convolution's input at a row of the chunk. Rows -3 to -1 are the history in the slot.
INLINE float8 conv_input(conv_source from, global const float *slots, int slot, int row, int octet) {
    if (row >= 0)
        return octet < FINE_CHANNELS / 8 ? fine_input(from, row, octet)
                                         : load_octet(from.projected + projected_row(row), octet);
    if (slot < 0)
        return 0;
    return load_floats(slots + (size_t)slot * SLOT_SIZE + SLOT_HISTORY + (row + 3) * CONV_CHANNELS, octet);
}

// Convolves an octet of CONV_ROWS rows from `first` on, by a cluster. Rows past the end repeat the last's
// input.
INLINE void convolve_run(float8 *convolved, conv_source from, global const float *constants,
                         global const float *slots, int slot, int first, int rows, int octet) {
    float8 inputs[CONV_ROWS + 3], taps[4];
    UNROLLED(tap, 4) taps[tap] = load_floats(constants + tap * CONV_CHANNELS, octet);
    UNROLLED(i, 3) inputs[i] = conv_input(from, slots, slot, min(first + i - 3, rows - 1), octet);
    // One branch for all the rows, so that their loads go out together.
    if (octet < FINE_CHANNELS / 8) {
        UNROLLED(i, CONV_ROWS) inputs[i + 3] = fine_input(from, min(first + i, rows - 1), octet);
    } else {
        UNROLLED(i, CONV_ROWS)
            inputs[i + 3] = load_octet(from.projected + projected_row(min(first + i, rows - 1)), octet);
    }
    UNROLLED(i, CONV_ROWS) convolved[i] = convolve_head(inputs + i, taps, octet / CLUSTER);
}

// Stores the convolution's history in `to_slot`: its three inputs before row `rows`. Groups: [CONV_HEADS].
KERNEL(LANES)
save_history(global const stored *restrict projected, global const uint4 *restrict queries_keys,
             global float *slots, int slot, int to_slot, int rows) {
    if (lane() >= CLUSTER)
        return;
    int octet = get_group_id(0) * CLUSTER + lane();
    const conv_source from = {projected, queries_keys};
    float8 inputs[3];
    UNROLLED(age, 3) inputs[age] = conv_input(from, slots, slot, rows + age - 3, octet);
    UNROLLED(age, 3)
        ((global float8 *)(slots + (size_t)to_slot * SLOT_SIZE + SLOT_HISTORY + age * CONV_CHANNELS))[octet] =
            inputs[age];
}

// In a chunk with two planes the delta rule stays in f32. delta_blocks.cl has the faster form.
#if PLANES == 2

// After the convolution a row is stored [CONV_CHANNELS], then each value head's gates.
INLINE global float *convolved_row(global const float *convolved, int row) {
    return (global float *)convolved + (size_t)row * (CONV_CHANNELS + 4 * VALUE_HEADS);
}

// convolved[row] = silu(the convolution over that row and the three before), with queries and keys
// normalised, followed by the row's gates. A work-item takes 8 channels down CONV_ROWS rows.
// Groups: [CONV_CHANNELS / 8 / WIDE_GROUP][rows / CONV_ROWS].
KERNEL(WIDE_GROUP)
convolve_rows(global const float *restrict projected, global const float *restrict constants,
              global const float *restrict slots, global float *restrict convolved, int slot, int rows) {
    int octet = min((int)get_global_id(0) / CLUSTER, CONV_HEADS - 1) * CLUSTER + work_item() % CLUSTER;
    int first = get_group_id(1) * CONV_ROWS;
    float8 run[CONV_ROWS];
    convolve_run(run, (conv_source){projected}, constants, slots, slot, first, rows, octet);
    UNROLLED(i, CONV_ROWS)
        if (first + i < rows)
            ((global float8 *)convolved_row(convolved, first + i))[octet] = run[i];

    // The first work-group of these rows also makes their gates.
    for (int i = work_item(); get_group_id(0) == 0 && i < min(rows - first, CONV_ROWS) * VALUE_HEADS;
         i += WIDE_GROUP) {
        int row = first + i / VALUE_HEADS, head = i % VALUE_HEADS;
        ((global float4 *)(convolved_row(convolved, row) + CONV_CHANNELS))[head] =
            delta_gates(projected + projected_row(row), constants, head);
    }
}

#define STAGED_TOKENS 8
#define TOKEN_QUADS ((int)(sizeof(delta_token) / sizeof(float4)))
#define FETCHED_QUADS ((STAGED_TOKENS * TOKEN_QUADS + DELTA_WORK_ITEMS - 1) / DELTA_WORK_ITEMS)

// A quad is four floats. This is where the work-group finds one of a delta_token's in a convolved row.
INLINE int token_quad_source(int quad) {
    const int head_quads = DELTA_SIZE / 4;
    if (quad < 2 * head_quads)
        return (quad / head_quads * KEY_HEADS + delta_key_head()) * head_quads + quad % head_quads;
    if (quad < TOKEN_QUADS - 1)
        return 2 * (KEY_HEADS - 1) * head_quads + get_group_id(0) * (DELTA_COLUMNS / 4) + quad;
    return CONV_CHANNELS / 4 + delta_head();
}

INLINE void fetch_tokens(float4 *fetched, global const float *convolved, int first, int end) {
    UNROLLED(i, FETCHED_QUADS) {
        int index = i * DELTA_WORK_ITEMS + work_item(), row = min(first + index / TOKEN_QUADS, end - 1);
        fetched[i] =
            ((global const float4 *)convolved_row(convolved, row))[token_quad_source(index % TOKEN_QUADS)];
    }
}

// Takes the state from `slot` through rows [first, end) to `to_slot`, token by token, and stores those rows
// of output[rows][DELTA_OUTPUT].
//
// A work-group keeps DELTA_COLUMNS value dimensions of one head's state in registers. The tokens go through
// local memory eight at a time, and the next eight are fetched meanwhile. Groups: [DELTA_OUTPUT /
// DELTA_COLUMNS].
KERNEL(DELTA_WORK_ITEMS)
delta_rows(global const float *restrict convolved, global float *slots, global stored *restrict output,
           int slot, int to_slot, int first, int end) {
    local float4 staged[2][FETCHED_QUADS * DELTA_WORK_ITEMS];
    delta_state state = load_state(slots, slot);
    float4 fetched[FETCHED_QUADS];
    fetch_tokens(fetched, convolved, first, end);
    for (int side = 0; first < end; first += STAGED_TOKENS, side ^= 1) {
        UNROLLED(i, FETCHED_QUADS) staged[side][i * DELTA_WORK_ITEMS + work_item()] = fetched[i];
        local_barrier();
        fetch_tokens(fetched, convolved, first + STAGED_TOKENS, end);
        int count = min(end - first, STAGED_TOKENS);
#pragma unroll 4
        for (int i = 0; i < count; i++) {
            local const delta_token *token = (local const delta_token *)staged[side] + i;
            delta_rule(&state, token);
            store_delta_output(output + (size_t)(first + i) * DELTA_OUTPUT, &state, token);
        }
    }
    store_state(slots, to_slot, &state);
}

#endif
