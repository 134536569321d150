// The second half of the chunkwise delta rule, which delta_operands.cl defines: the walk through the blocks.
// Everything here is transposed, so that a tile's rows are value dimensions.
#if PLANES == 1

#define VALUE_TILES (DELTA_COLUMNS / TILE_ROWS)
#define OWN_VALUE_TILES 2

// Stores factors[column] * sums as A operands, the tile's columns becoming depth. `factors` may be null.
INLINE void store_operand(local uint4 *to, int full_depth, int value_tile, int column_tile, const tile *sums,
                          const float *factors) {
    uint first = operand_offset(lane_row(), column_tile * TILE_COLUMNS + lane_column(), full_depth);
    local stored *own = (local stored *)to + first / 2 + value_tile * TILE_ROWS * full_depth;
    UNROLLED(row, LANE_ROWS) {
        float values[LANE_COLUMNS];
        UNROLLED(column, LANE_COLUMNS)
            values[column] = sums->at[column][row] * (factors ? factors[column] : 1);
        STORE_COLUMNS(local, own + row * (A_RUN_BYTES / 2), values);
    }
}

INLINE a_operand load_operand(local const uint4 *from, int index) {
    return load_a_operand((local const uchar *)from + 512 * index);
}

// Brings a block's operands into the cache. The work-groups of a key head each ask for a share.
INLINE void prefetch_operands(global const delta_operands *operands) {
    const int head_groups = DELTA_SIZE / DELTA_COLUMNS;
    int share = delta_head_rank() * head_groups + get_group_id(0) % head_groups;
    int offset = (work_item() * VALUE_HEADS_PER_KEY * head_groups + share) * CACHE_LINE;
    if (offset < sizeof *operands)
        prefetch_line((global const uchar *)operands + offset);
}

#define LANE_DEPTH (DELTA_BLOCK / LANES_PER_COLUMN)

// The sub-group's columns of K^T, gathered from K, which the cache has by now. A lane wants its key
// dimensions of several tokens, and a word holds a pair of dimensions of one.
INLINE b_operand load_transposed_keys(global const delta_operands *operands) {
    uint pairs[LANE_DEPTH];
    uint pair = (sub_group() * TILE_COLUMNS + lane_column()) / 2, quarter = pair / 4 % 4;
    UNROLLED(i, LANE_DEPTH / 4) {
        uint token = lane() % LANES_PER_COLUMN * LANE_DEPTH + 4 * i, column = token % TILE_COLUMNS;
        global const uint *words = operands->rows[0][token / TILE_COLUMNS][pair / 16].words;
        if (LANES_PER_COLUMN == 1) // then tokens are adjacent
            vstore4(*(global const uint4 *)&words[block_word_index(column, pair % 16)], i, pairs);
        else
            UNROLLED(j, 4)
                pairs[4 * i + j] = words[block_word_index(lane_of_quarter(column + j, quarter),
                                                          word_of_quarter(j, quarter) + pair % 4)];
    }
    b_operand transposed;
    UNROLLED(column, LANE_COLUMNS)
        UNROLLED(i, LANE_DEPTH / 2) {
            uint shift = (lane_column() + column) % 2 * 16;
            transposed.word[column * (LANE_DEPTH / 2) + i] =
                merge_bits(pairs[2 * i] >> shift, pairs[2 * i + 1] << (16 - shift), 0xffff);
        }
    return transposed;
}

// The sub-groups that work out O also convolve the values. A work-item takes an octet of VALUE_RUN tokens.
#define VALUE_OCTETS (DELTA_COLUMNS / 8)
#define VALUE_RUN (DELTA_BLOCK * VALUE_OCTETS / (4 * LANES))

typedef struct {
    float4 taps[4][2 * VALUE_OCTETS];
    float4 at[DELTA_BLOCK][2 * VALUE_OCTETS + 1]; // V; padded, against bank conflicts
} block_values;

INLINE int value_token(void) {
    return work_item() % (4 * LANES) / VALUE_OCTETS * VALUE_RUN;
}

// Among the convolution's channels.
INLINE int value_octet(void) {
    return 2 * KEY_HEADS * CLUSTER + get_group_id(0) * VALUE_OCTETS + work_item() % VALUE_OCTETS;
}

// The convolution's inputs, for a block that starts at row `first`, which is not the chunk's first.
INLINE void fetch_value_inputs(stored_octet *inputs, global const stored *projected, int first, int end) {
    UNROLLED(i, VALUE_RUN + 3) {
        uint row = min(first + value_token() + i - 3, max(end - 1, 0));
        inputs[i] = ((global const stored_octet *)projected)[row * (PROJECTED_SIZE / 8) + value_octet()];
    }
}

INLINE void convolve_values(local block_values *values, const float8 *inputs) {
    int quad = 2 * (work_item() % VALUE_OCTETS);
    float8 taps[4];
    UNROLLED(tap, 4) taps[tap] = (float8)(values->taps[tap][quad], values->taps[tap][quad + 1]);
    UNROLLED(i, VALUE_RUN) {
        float8 y = convolve_octet(inputs + i, taps) * VALUE_GAIN;
        values->at[value_token() + i][quad] = y.lo;
        values->at[value_token() + i][quad + 1] = y.hi;
    }
}

// sums = V - sums, for a tile whose first column in this lane is `token`.
INLINE void subtract_from_values(tile *sums, local const block_values *values, int token, int value_tile) {
    UNROLLED(column, LANE_COLUMNS) {
#if OPTIMIZER // the same place; Mesa's compiler crashes on the other spelling
        local const float2 *pairs = (local const float2 *)values->at +
                                    2 * ((token + column) * (2 * VALUE_OCTETS + 1) + 2 * value_tile);
#else
        local const float2 *pairs = (local const float2 *)&values->at[token + column][2 * value_tile];
#endif
        UNROLLED(i, LANE_ROWS / 2) {
            float2 pair = pairs[lane_row() / 2 + i];
            sums->at[column][2 * i] = pair.x - sums->at[column][2 * i];
            sums->at[column][2 * i + 1] = pair.y - sums->at[column][2 * i + 1];
        }
    }
}

// Fills `values` for the first block, whose inputs may reach back into the slot.
INLINE void start_values(local block_values *values, global const stored *projected,
                         global const float *constants, global const float *slots, int slot, int first,
                         int end, bool convolves) {
    if (work_item() < 4 * VALUE_OCTETS) {
        int tap = work_item() / VALUE_OCTETS, quad = 2 * (work_item() % VALUE_OCTETS);
        float8 taps = load_floats(constants + tap * CONV_CHANNELS, value_octet());
        values->taps[tap][quad] = taps.lo;
        values->taps[tap][quad + 1] = taps.hi;
    }
    local_barrier();
    if (!convolves)
        return;
    float8 inputs[VALUE_RUN + 3];
    UNROLLED(i, VALUE_RUN + 3) {
        int row = min(first + value_token() + i - 3, end - 1);
        inputs[i] = conv_input((conv_source){projected}, slots, slot, row, value_octet());
    }
    convolve_values(values, inputs);
}

// The first value dimension that this lane holds of a tile, over all heads.
INLINE int own_first_value(void) {
    return get_group_id(0) * DELTA_COLUMNS + lane_row();
}

// Where one of this lane's elements of the state lies among the slots.
INLINE size_t state_index(int slot, int value_tile, int column, int row) {
    return (size_t)slot * SLOT_SIZE + (own_first_value() + value_tile * TILE_ROWS + row) * DELTA_SIZE +
           sub_group() * TILE_COLUMNS + lane_column() + column;
}

// What a sub-group works out for each block, besides its part of the state.
typedef struct {
    int is_query;               // O if so, and otherwise D
    int token_tile, first_tile; // for these tokens, and OWN_VALUE_TILES tiles of value dimensions
    int token;                  // this lane's first, within the block
    int head;                   // among its key head's value heads
} block_role;

typedef struct {
    float own[LANE_COLUMNS], last; // g of this lane's tokens, and g_last
} log_decays;

// For the block that starts at row `first`.
INLINE log_decays fetch_log_decays(global const delta_operands *operands, const block_role *role, int first,
                                   int end) {
    global const float *all = operands->heads[role->head].log_decays;
    log_decays fetched = {.last = all[clamp(end - 1 - first, 0, DELTA_BLOCK - 1)]};
    UNROLLED(column, LANE_COLUMNS) fetched.own[column] = all[role->token + column];
    return fetched;
}

// Stores one tile of O, whose first column in this lane is the chunk's row `row`.
INLINE void store_output_tile(global stored *output, const tile *sums, int value_tile, int row, int end) {
    UNROLLED(column, LANE_COLUMNS)
        if (row + column < end)
            UNROLLED(pair, LANE_ROWS / 2) {
                size_t at =
                    (size_t)(row + column) * DELTA_OUTPUT + own_first_value() + value_tile * TILE_ROWS;
                ((global uint *)output)[at / 2 + pair] =
                    f16_pair(sums->at[column][2 * pair], sums->at[column][2 * pair + 1]);
            }
}

// Takes the state from `slot`, or from zero if that is negative, through rows [first, end) to `to_slot`, and
// stores those rows of output[rows][DELTA_OUTPUT]. `first` starts a block.
//
// A work-group has 32 value dimensions of one head, and each of its eight sub-groups keeps 16 key dimensions
// of that state in registers. Four of them also work out D, and the other four O. The blocks form a chain, so
// operands are asked for a block ahead, as soon as their registers are free.
// Groups: [DELTA_OUTPUT / DELTA_COLUMNS].
KERNEL(DELTA_SIZE / TILE_COLUMNS * LANES)
delta_blocks(global const stored *restrict projected, global const float *restrict constants,
             global const delta_operands *restrict operands, global float *slots,
             global stored *restrict output, int slot, int to_slot, int first, int end) {
    local uint4 state_operand[DELTA_COLUMNS * DELTA_SIZE / 8];
    local uint4 missed[DELTA_COLUMNS * DELTA_BLOCK / 8];         // V - exp(g) K S
    local uint4 corrections[2][DELTA_COLUMNS * DELTA_BLOCK / 8]; // D, and D decayed to the block's end
    local block_values values;
    const block_role role = {.is_query = sub_group() / 4,
                             .token_tile = sub_group() % BLOCK_TILES,
                             .first_tile = sub_group() / BLOCK_TILES % 2 * OWN_VALUE_TILES,
                             .token = sub_group() % BLOCK_TILES * TILE_COLUMNS + lane_column(),
                             .head = delta_head_rank()};

    // Load the state, and the first block's operands.
    tile state[VALUE_TILES];
    UNROLLED(i, VALUE_TILES)
        EACH_ITEM(column, row)
            state[i].at[column][row] = slot < 0 ? 0 : slots[state_index(slot, i, column, row)] * VALUE_GAIN;
    int last_block = max(end - 1, 0) / DELTA_BLOCK;
    global const delta_operands *next =
        &operands[min(first / DELTA_BLOCK, last_block) * KEY_HEADS + delta_key_head()];
    b_operand mixing =
        load_b_operand(&next->heads[role.head].mixing[role.is_query][role.token_tile]); // T or P
    b_operand rows[KEY_STEPS];                                                          // K or Q
    UNROLLED(step, KEY_STEPS) rows[step] = load_b_operand(&next->rows[role.is_query][role.token_tile][step]);
    log_decays g = fetch_log_decays(next, &role, first, end);
    start_values(&values, projected, constants, slots, slot, first, end, role.is_query);
    stored_octet value_inputs[VALUE_RUN + 3]; // of the next block
    if (role.is_query)
        fetch_value_inputs(value_inputs, projected, first + DELTA_BLOCK, end);

#pragma unroll 1
    for (; first < end; first += DELTA_BLOCK) {
        global const delta_operands *current = next;
        next = &operands[min(first / DELTA_BLOCK + 1, last_block) * KEY_HEADS + delta_key_head()];
        prefetch_operands(&operands[min(first / DELTA_BLOCK + 2, last_block) * KEY_HEADS + delta_key_head()]);

        // exp(g), exp(g_last - g) and exp(g_last). Tokens past the end must not reach the state.
        float from_start[LANE_COLUMNS], to_end[LANE_COLUMNS], whole = fast_exp2(g.last);
        UNROLLED(column, LANE_COLUMNS) {
            from_start[column] = fast_exp2(g.own[column]);
            to_end[column] = first + role.token + column < end ? fast_exp2(g.last - g.own[column]) : 0;
        }

        // Share the state.
        UNROLLED(i, VALUE_TILES) store_operand(state_operand, DELTA_SIZE, i, sub_group(), &state[i], 0);
        local_barrier();

        // V - exp(g) K S, or exp(g) Q S.
        tile sums[OWN_VALUE_TILES];
        UNROLLED(i, OWN_VALUE_TILES) sums[i] = zero_tile();
        UNROLLED(step, KEY_STEPS)
            UNROLLED(i, OWN_VALUE_TILES)
                multiply_f16(&sums[i], load_operand(state_operand, (role.first_tile + i) * KEY_STEPS + step),
                             &rows[step]);
        UNROLLED(i, OWN_VALUE_TILES) {
            EACH_ITEM(column, row) sums[i].at[column][row] *= from_start[column];
            if (!role.is_query) {
                subtract_from_values(&sums[i], &values, role.token, role.first_tile + i);
                store_operand(missed, DELTA_BLOCK, role.first_tile + i, role.token_tile, &sums[i], 0);
            }
        }
        UNROLLED(step, KEY_STEPS)
            rows[step] = load_b_operand(&next->rows[role.is_query][role.token_tile][step]);
        g = fetch_log_decays(next, &role, first + DELTA_BLOCK, end);
        local_barrier();

        // The next block's V, or D = T (V - exp(g) K S).
        if (role.is_query) {
            float8 inputs[VALUE_RUN + 3];
            UNROLLED(i, VALUE_RUN + 3) inputs[i] = from_stored_octet(value_inputs[i]);
            fetch_value_inputs(value_inputs, projected, first + 2 * DELTA_BLOCK, end);
            convolve_values(&values, inputs);
        }
        UNROLLED(i, OWN_VALUE_TILES)
            if (!role.is_query) {
                int value_tile = role.first_tile + i;
                tile correction = zero_tile();
                multiply_f16(&correction, load_operand(missed, value_tile), &mixing);
                EACH_ITEM(column, row) correction.at[column][row] *= 1 / T_GAIN;
                store_operand(corrections[0], DELTA_BLOCK, value_tile, role.token_tile, &correction, 0);
                store_operand(corrections[1], DELTA_BLOCK, value_tile, role.token_tile, &correction, to_end);
            }
        local_barrier();

        // S = exp(g_last) S + K^T (exp(g_last - g) D).
        b_operand keys_transposed = load_transposed_keys(current);
        UNROLLED(i, VALUE_TILES) {
            EACH_ITEM(column, row) state[i].at[column][row] *= whole;
            multiply_f16(&state[i], load_operand(corrections[1], i), &keys_transposed);
        }

        // O = exp(g) Q S + P D.
        UNROLLED(i, OWN_VALUE_TILES)
            if (role.is_query) {
                multiply_f16(&sums[i], load_operand(corrections[0], role.first_tile + i), &mixing);
                store_output_tile(output, &sums[i], role.first_tile + i, first + role.token, end);
            }
        mixing = load_b_operand(&next->heads[role.head].mixing[role.is_query][role.token_tile]);
    }

    UNROLLED(i, VALUE_TILES)
        EACH_ITEM(column, row)
            slots[state_index(to_slot, i, column, row)] = state[i].at[column][row] * (1 / VALUE_GAIN);
}

#endif
