// Gated DeltaNet: the causal convolution, the delta rule and the gated norm, for both steps and chunks.

#define DELTA_SIZE 128
#define CONV_HEADS (2 * KEY_HEADS + VALUE_HEADS)
#define CONV_CHANNELS (CONV_HEADS * DELTA_SIZE)
#define DELTA_OUTPUT (VALUE_HEADS * DELTA_SIZE)
#define Z_COLUMN CONV_CHANNELS
#define A_COLUMN (Z_COLUMN + DELTA_OUTPUT)
#define B_COLUMN (A_COLUMN + VALUE_HEADS)

// A layer's constants: taps [4][CONV_CHANNELS], output norm [128], decay rates and dt biases [VALUE_HEADS].
#define OUTPUT_NORM (4 * CONV_CHANNELS)
#define DECAY_RATES (OUTPUT_NORM + DELTA_SIZE)
#define DT_BIASES (DECAY_RATES + VALUE_HEADS)

// A slot: the state [VALUE_HEADS][value 128][key 128], then the last inputs [3][CONV_CHANNELS], oldest first.
#define SLOT_HISTORY (DELTA_OUTPUT * DELTA_SIZE)
#define SLOT_SIZE (SLOT_HISTORY + 3 * CONV_CHANNELS)

// The trained model's state and outputs are so small that most are subnormal in f16, which a matrix unit may
// flush to zero. So a large chunk scales queries and values up, and with them the state and the outputs.
// Powers of two are exact. Slots hold the true state, and the gated norm takes the outputs' gain out again.
#define QUERY_GAIN (PLANES == 1 ? 16.0f : 1.0f)
#define VALUE_GAIN (PLANES == 1 ? 64.0f : 1.0f)
#define OUTPUT_GAIN (QUERY_GAIN * VALUE_GAIN)

// A log2 decay of -32 leaves nothing of the state. Lower ones would only cost a block's running sum its bits.
#define LOWEST_LOG_DECAY (-32.0f)

// silu(convolution), over four tokens' inputs.
INLINE float8 convolve_octet(const float8 *inputs, const float8 *taps) {
    float8 y = inputs[0] * taps[0];
    UNROLLED(tap, 3) y = fma(inputs[tap + 1], taps[tap + 1], y);
    return octet_silu(y);
}

// One head of one token, by a cluster: that, and then unit length for queries and keys.
INLINE float8 convolve_head(const float8 *inputs, const float8 *taps, int head) {
    float8 y = convolve_octet(inputs, taps);
    float inverse_length = rsqrt(cluster_sum(octet_sum(y * y), CLUSTER) + 1e-6f);
    return y * (head < KEY_HEADS       ? inverse_length * (0.08838834765f * QUERY_GAIN)
                : head < 2 * KEY_HEADS ? inverse_length
                                       : VALUE_GAIN);
}

// (decay, beta, log2 of the decay, 0) of one value head.
INLINE float4 delta_gates(global const stored *projected, global const float *constants, int head) {
    float a = from_stored(projected[A_COLUMN + head]) + constants[DT_BIASES + head];
    float softplus = fmax(a, 0.0f) + log1p(exp(-fabs(a)));
    float log_decay = -constants[DECAY_RATES + head] * softplus;
    return (float4)(exp(log_decay), sigmoid(from_stored(projected[B_COLUMN + head])),
                    fmax(log_decay * LOG2_E, LOWEST_LOG_DECAY), 0);
}

// The gated norm is rms(o) * norm * silu(z). These are its last two factors,
INLINE float8 output_gates(global const stored *projected, global const float *constants, int octet) {
    return load_floats(constants + OUTPUT_NORM, octet % CLUSTER) *
           octet_silu(load_octet(projected + Z_COLUMN, octet));
}

// and this is all of it, for one head, by a cluster.
INLINE float8 gated_norm(float8 output, float8 gates) {
    float squares = cluster_sum(octet_sum(output * output), CLUSTER);
    return output * rsqrt(fma(squares, 1.0f / DELTA_SIZE, NORM_EPSILON * OUTPUT_GAIN * OUTPUT_GAIN)) * gates;
}

#define STEP_DELTA_OUTPUT (2 * DELTA_OUTPUT) // a step's row of o, then of its gates

INLINE float8 gated_step_output(global const float *output, int row, int octet) {
    output += row * STEP_DELTA_OUTPUT;
    return gated_norm(load_floats(output, octet), load_floats(output + DELTA_OUTPUT, octet));
}

// Columns of the state never meet, so a work-group takes DELTA_GROUP_COLUMNS of them and keeps them in
// registers.
#define DELTA_WORK_ITEMS (DELTA_GROUP_COLUMNS / DELTA_LANE_COLUMNS * DELTA_KEY_LANES)
#define LANE_KEY_QUADS (DELTA_SIZE / 4 / DELTA_KEY_LANES)

typedef struct {
    float4 at[DELTA_LANE_COLUMNS][LANE_KEY_QUADS];
} delta_state;

typedef struct {
    float4 query[DELTA_SIZE / 4], key[DELTA_SIZE / 4];
    float value[DELTA_GROUP_COLUMNS];
    float4 gates;
} delta_token;

INLINE int delta_head(void) {
    return get_group_id(0) / (DELTA_SIZE / DELTA_GROUP_COLUMNS);
}

// Several value heads share a key head: neighbours, or as in a GGUF, every KEY_HEADS-th.
#define VALUE_HEADS_PER_KEY (VALUE_HEADS / KEY_HEADS)

INLINE int delta_key_head(void) {
    return TILED_VALUE_HEADS ? delta_head() % KEY_HEADS : delta_head() / VALUE_HEADS_PER_KEY;
}

// Which of its key head's value heads the work-group has.
INLINE int delta_head_rank(void) {
    return TILED_VALUE_HEADS ? delta_head() / KEY_HEADS : delta_head() % VALUE_HEADS_PER_KEY;
}

INLINE int value_head_of(int key_head, int rank) {
    return TILED_VALUE_HEADS ? rank * KEY_HEADS + key_head : key_head * VALUE_HEADS_PER_KEY + rank;
}

// Within the work-group's columns.
INLINE int delta_column(void) {
    return work_item() / DELTA_KEY_LANES * DELTA_LANE_COLUMNS;
}

INLINE int key_quad(int i) {
    return i * DELTA_KEY_LANES + (uint)work_item() % DELTA_KEY_LANES;
}

INLINE global float4 *state_column(global float *slots, int slot, int column) {
    int index = get_group_id(0) * DELTA_GROUP_COLUMNS + delta_column() + column;
    return (global float4 *)(slots + (size_t)slot * SLOT_SIZE + index * DELTA_SIZE);
}

// A negative slot is the state before the first token.
INLINE delta_state load_state(global float *slots, int slot) {
    delta_state state;
    UNROLLED(column, DELTA_LANE_COLUMNS)
        UNROLLED(i, LANE_KEY_QUADS) {
            global const uint4 *from = (global const uint4 *)state_column(slots, slot, column) + key_quad(i);
            state.at[column][i] = slot < 0 ? (float4)0 : as_float4(load_once(from));
        }
    return state;
}

INLINE void store_state(global float *slots, int slot, const delta_state *state) {
    UNROLLED(column, DELTA_LANE_COLUMNS)
        UNROLLED(i, LANE_KEY_QUADS) state_column(slots, slot, column)[key_quad(i)] = state->at[column][i];
}

// This lane's part of a key or a query.
INLINE void load_quads(float4 *own, local const float4 *vector) {
    vector += key_quad(0);
    UNROLLED(i, LANE_KEY_QUADS) own[i] = vector[i * DELTA_KEY_LANES];
}

INLINE float column_dot(const float4 *column, const float4 *vector) {
    float4 sum = column[0] * vector[0];
    UNROLLED(i, LANE_KEY_QUADS - 1) sum = fma(column[i + 1], vector[i + 1], sum);
    return cluster_sum((sum.x + sum.y) + (sum.z + sum.w), DELTA_KEY_LANES);
}

// S *= decay; d = beta (v - S^T k); S += k d^T.
INLINE void delta_rule(delta_state *state, local const delta_token *token) {
    float decay = token->gates.x, beta = token->gates.y;
    float4 key[LANE_KEY_QUADS];
    load_quads(key, token->key);
    UNROLLED(column, DELTA_LANE_COLUMNS) {
        float recalled = column_dot(state->at[column], key);
        float4 correction = beta * fma(-decay, recalled, token->value[delta_column() + column]);
        UNROLLED(i, LANE_KEY_QUADS)
            state->at[column][i] = fma(key[i], correction, state->at[column][i] * decay);
    }
}

// Stores o = S^T q in a row of output. The first lanes that share the columns each store one.
INLINE void store_delta_output(global stored *output, const delta_state *state,
                               local const delta_token *token) {
    uint own_column = (uint)work_item() % DELTA_KEY_LANES;
    float4 query[LANE_KEY_QUADS];
    load_quads(query, token->query);
    float own = 0;
    UNROLLED(column, DELTA_LANE_COLUMNS) {
        float sum = column_dot(state->at[column], query);
        own = column == own_column ? sum : own;
    }
    if (own_column < DELTA_LANE_COLUMNS)
        output[get_group_id(0) * DELTA_GROUP_COLUMNS + delta_column() + own_column] = to_stored(own);
}
