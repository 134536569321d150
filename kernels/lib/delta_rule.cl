// The delta rule, token by token.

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
