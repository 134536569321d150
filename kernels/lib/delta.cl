// Gated DeltaNet: the causal convolution and the gated norm, for both steps and chunks.

#define DELTA_SIZE 128
#define CONV_HEADS (2 * KEY_HEADS + VALUE_HEADS)
#define CONV_CHANNELS (CONV_HEADS * DELTA_SIZE)
#define DELTA_OUTPUT (VALUE_HEADS * DELTA_SIZE)
#define A_COLUMN CONV_CHANNELS
#define B_COLUMN (A_COLUMN + VALUE_HEADS)
#define Z_COLUMN ROUND_UP(B_COLUMN + VALUE_HEADS, MOST_COLUMN_TILES * TILE_COLUMNS)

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
INLINE float8 gates_from_z(float8 z, global const float *constants, int octet) {
    return load_floats(constants + OUTPUT_NORM, octet % CLUSTER) * octet_silu(z);
}

INLINE float8 output_gates(global const stored *projected, global const float *constants, int octet) {
    return gates_from_z(load_octet(projected + Z_COLUMN, octet), constants, octet);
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
