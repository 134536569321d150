// The delta rule on the matrix units, for large chunks: its chunkwise form, in blocks of 32 tokens.
//
// With g the running sum of log decays in a block, and S the state before it:
//   T = (I + strictly_lower(diag(beta) K K^T))^-1 diag(beta), each entry times exp(g_i - g_j)
//   P = lower(Q K^T), likewise
//   D = T (V - exp(g) K S)                       every token's correction
//   O = exp(g) Q S + P D
//   S = exp(g_last) S + K^T (exp(g_last - g) D)
// T and P do not involve S, so one kernel makes them for all blocks at once. The second walks the blocks.
// Operands are f16; the state and all sums stay f32. Queries and values come with the gains of lib/delta.cl.
#if PLANES == 1

#define KEY_STEPS (DELTA_SIZE / 32)
#define BLOCK_TILES (DELTA_BLOCK / TILE_COLUMNS)
#define T_GAIN 256.0f // T's entries are at most 1, and a small beta would make them subnormal

// A B operand in memory, laid out for block reads.
typedef struct {
    uint words[256];
} packed_b_operand;

// One block of one key head, as B operands. The host knows its size: see DELTA_OPERANDS.
typedef struct {
    packed_b_operand rows[2][BLOCK_TILES][KEY_STEPS];            // K, Q: a column per token
    packed_b_operand keys_transposed[DELTA_SIZE / TILE_COLUMNS]; // a column per key dimension
    struct {
        packed_b_operand mixing[2][BLOCK_TILES]; // T, P
        float log_decays[DELTA_BLOCK];           // g, in powers of two
    } heads[VALUE_HEADS_PER_KEY];
} delta_operands;

INLINE b_operand load_b_operand(global const packed_b_operand *from) {
    b_operand loaded;
    UNROLLED(i, 2) {
        block part = load_block(from->words + 128 * i);
        UNROLLED(word, BLOCK_WORDS) loaded.word[i * BLOCK_WORDS + word] = part.word[word];
    }
    return loaded;
}

// Stores depths 8 * quarter to 8 * quarter + 7 of one column of a B operand.
INLINE void store_quarter(global packed_b_operand *to, uint column, uint quarter, uint4 pairs) {
    uint owner = column / LANE_COLUMNS * LANES_PER_COLUMN + quarter % LANES_PER_COLUMN;
    uint word = 4 * (column % LANE_COLUMNS + quarter / LANES_PER_COLUMN);
    if (LANES_PER_COLUMN == 4) {
        *(global uint4 *)&to->words[block_word_index(owner, word)] = pairs;
        return;
    }
    uint words[4] = {pairs.x, pairs.y, pairs.z, pairs.w};
    UNROLLED(i, 4) to->words[block_word_index(owner, word + i)] = words[i];
}

// The byte at which (row, depth) lies among A operands [row tile][depth / 32].
INLINE uint operand_offset(uint row, uint depth, uint full_depth) {
    return row / TILE_ROWS * (TILE_ROWS * 2 * full_depth) + a_offset(row % TILE_ROWS, 2 * depth);
}

// Stores row i of T and of P, for one value head. `products` holds K K^T and Q K^T, and `gates` (g, beta).
INLINE void store_mixing_rows(global packed_b_operand (*mixing)[BLOCK_TILES],
                              local const float (*products)[DELTA_BLOCK][DELTA_BLOCK + 4],
                              local const float2 *gates, int i) {
    float rows[2][DELTA_BLOCK]; // T, P

    // Invert by back substitution, from the diagonal leftwards.
    UNROLLED(back, DELTA_BLOCK) {
        int j = DELTA_BLOCK - 1 - back;
        float rest = i == j;
        UNROLLED(m, DELTA_BLOCK)
            if (DELTA_BLOCK - 1 - m > j)
                rest = fma(-rows[0][DELTA_BLOCK - 1 - m], products[0][j][DELTA_BLOCK - 1 - m], rest);
        rows[0][j] = gates[j].y * rest;
    }

    // Apply the decays, and mask later tokens.
    UNROLLED(j, DELTA_BLOCK) {
        float decay = j <= i ? fast_exp2(gates[i].x - gates[j].x) : 0;
        rows[0][j] *= decay * T_GAIN;
        rows[1][j] = products[1][i][j] * decay;
    }

    // Round T to f16. Over a repeated token a row of T adds up to nearly nothing, and its rounding errors
    // would be all that is left. So each entry's error is carried into the next one, away from the diagonal.
    float carried = 0;
    UNROLLED(back, DELTA_BLOCK) {
        float wanted = rows[0][DELTA_BLOCK - 1 - back] + carried;
        carried = wanted - (rows[0][DELTA_BLOCK - 1 - back] = from_stored(to_stored(wanted)));
    }

    UNROLLED(which, 2)
        UNROLLED(quarter, 4)
            store_quarter(&mixing[which][i / TILE_COLUMNS], i % TILE_COLUMNS, quarter,
                          to_stored_octet(vload8(quarter, rows[which])));
}

#define PREPARE_WORK_ITEMS (2 * BLOCK_TILES * LANES)

// Fills the delta_operands of one block and key head. Its four sub-groups each multiply K or Q by 16 tokens'
// keys; then each work-item makes one row of T and P. Rows past the end repeat the last, and no earlier token
// sees them. Groups: [KEY_HEADS][blocks].
KERNEL(PREPARE_WORK_ITEMS)
prepare_blocks(global const stored *restrict convolved, global delta_operands *operands, int rows) {
    local uint4 staged[2][DELTA_BLOCK * DELTA_SIZE / 8]; // K, Q as A operands
    local float products[2][DELTA_BLOCK][DELTA_BLOCK + 4] __attribute__((aligned(16)));
    local float2 steps[VALUE_HEADS_PER_KEY][DELTA_BLOCK]; // (log decay, beta)
    local float2 gates[VALUE_HEADS_PER_KEY][DELTA_BLOCK]; // (g, beta)
    int key_head = get_group_id(0), first = get_group_id(1) * DELTA_BLOCK;
    global delta_operands *own = &operands[get_group_id(1) * KEY_HEADS + key_head];

    // Copy K and Q, to local memory as A operands and to `own` as B operands, and gather the gates.
    UNROLLED(round, DELTA_BLOCK * CLUSTER / PREPARE_WORK_ITEMS)
        UNROLLED(is_query, 2) {
            uint i = round * PREPARE_WORK_ITEMS + work_item(), quarter = i % 4, token = i / 4 % DELTA_BLOCK,
                 step = i / 4 / DELTA_BLOCK;
            global const stored *row = convolved_row(convolved, min(first + (int)token, rows - 1));
            uint4 octet = ((
                global const uint4 *)row)[(!is_query * KEY_HEADS + key_head) * CLUSTER + 4 * step + quarter];
            staged[is_query][operand_offset(token, 32 * step + 8 * quarter, DELTA_SIZE) / 16] = octet;
            store_quarter(&own->rows[is_query][token / TILE_COLUMNS][step], token % TILE_COLUMNS, quarter,
                          octet);
        }
    for (int i = work_item(); i < VALUE_HEADS_PER_KEY * DELTA_BLOCK; i += PREPARE_WORK_ITEMS) {
        global const stored *row = convolved_row(convolved, min(first + i % DELTA_BLOCK, rows - 1));
        steps[i / DELTA_BLOCK][i % DELTA_BLOCK] =
            convolved_gates(row)[value_head_of(key_head, i / DELTA_BLOCK)].zy;
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    // Ask for the keys, and transpose K while they come.
    int is_query = sub_group() / BLOCK_TILES, token_tile = sub_group() % BLOCK_TILES;
    b_operand keys[KEY_STEPS];
    UNROLLED(step, KEY_STEPS) keys[step] = load_b_operand(&own->rows[0][token_tile][step]);
    for (uint i = work_item(); i < 4 * DELTA_SIZE; i += PREPARE_WORK_ITEMS) {
        uint key = i % DELTA_SIZE, quarter = i / DELTA_SIZE;
        ushort across_tokens[8];
        UNROLLED(token, 8)
            across_tokens[token] =
                ((local const ushort *)staged[0])[operand_offset(8 * quarter + token, key, DELTA_SIZE) / 2];
        store_quarter(&own->keys_transposed[key / TILE_COLUMNS], key % TILE_COLUMNS, quarter,
                      as_uint4(vload8(0, across_tokens)));
    }

    // K K^T and Q K^T.
    UNROLLED(row_tile, DELTA_BLOCK / TILE_ROWS) {
        tile sums = zero_tile();
        UNROLLED(step, KEY_STEPS)
            multiply_f16(
                &sums,
                load_a_operand((local const uchar *)staged[is_query] + (row_tile * KEY_STEPS + step) * 512),
                &keys[step]);
        EACH_ITEM(column, row)
            products[is_query][row_tile * TILE_ROWS + lane_row() + row]
                    [token_tile * TILE_COLUMNS + lane_column() + column] = sums.at[column][row];
    }

    // g, the running sum of the log decays.
    for (int i = work_item(); i < VALUE_HEADS_PER_KEY * DELTA_BLOCK; i += PREPARE_WORK_ITEMS) {
        int head = i / DELTA_BLOCK, token = i % DELTA_BLOCK;
        float sum = 0;
        UNROLLED(earlier, DELTA_BLOCK) sum += earlier <= token ? steps[head][earlier].x : 0;
        gates[head][token] = (float2)(sum, steps[head][token].y);
        own->heads[head].log_decays[token] = sum;
    }
    local_barrier();

    // T and P. The loop is unrolled, or compilers lift all of `products` out of the loop and into registers.
    UNROLLED(round, (VALUE_HEADS_PER_KEY * DELTA_BLOCK + PREPARE_WORK_ITEMS - 1) / PREPARE_WORK_ITEMS) {
        int head = (round * PREPARE_WORK_ITEMS + work_item()) / DELTA_BLOCK;
        if (head < VALUE_HEADS_PER_KEY)
            store_mixing_rows(own->heads[head].mixing, products, gates[head], work_item() % DELTA_BLOCK);
    }
}

// From here on everything is transposed: a tile's rows are value dimensions.
#define VALUE_TILES (DELTA_COLUMNS / TILE_ROWS)
#define OWN_VALUE_TILES 2

// Stores factors[column] * sums as A operands, the tile's columns becoming depth. `factors` may be null.
INLINE void store_operand(local uint4 *to, int full_depth, int value_tile, int column_tile, const tile *sums,
                          const float *factors) {
    UNROLLED(row, LANE_ROWS) {
        float values[LANE_COLUMNS];
        UNROLLED(column, LANE_COLUMNS)
            values[column] = sums->at[column][row] * (factors ? factors[column] : 1);
        uint offset = operand_offset(value_tile * TILE_ROWS + lane_row() + row,
                                     column_tile * TILE_COLUMNS + lane_column(), full_depth);
        STORE_COLUMNS(local, (local stored *)to + offset / 2, values);
    }
}

INLINE a_operand load_operand(local const uint4 *from, int index) {
    return load_a_operand((local const uchar *)from + 512 * index);
}

// Brings a block's operands and values into the cache. The work-groups of a key head each ask for a share.
INLINE void prefetch_block(global const stored *convolved, global const delta_operands *operands, int block,
                           int end) {
    const int head_groups = DELTA_SIZE / DELTA_COLUMNS, token = work_item();
    int share = delta_head_rank() * head_groups + get_group_id(0) % head_groups;
    int offset = ((work_item() - DELTA_BLOCK) * VALUE_HEADS_PER_KEY * head_groups + share) * CACHE_LINE;
    if (token < DELTA_BLOCK)
        prefetch_line(
            (global const uchar *)(convolved_row(convolved, min(block * DELTA_BLOCK + token, end - 1)) +
                                   2 * KEY_HEADS * DELTA_SIZE + get_group_id(0) * DELTA_COLUMNS));
    else if (offset < sizeof *operands)
        prefetch_line((global const uchar *)&operands[block * KEY_HEADS + delta_key_head()] + offset);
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

// What a lane needs of a block, other than matrix operands.
typedef struct {
    float log_decays[LANE_COLUMNS], last_log_decay;            // g of its tokens, and g_last
    uint values[OWN_VALUE_TILES][LANE_COLUMNS][LANE_ROWS / 2]; // V as f16 pairs; zero for a query's role
} block_inputs;

// For the block that starts at row `first`.
INLINE void fetch_block_inputs(block_inputs *to, global const stored *convolved,
                               global const delta_operands *operands, const block_role *role, int first,
                               int end) {
    global const float *log_decays = operands->heads[role->head].log_decays;
    to->last_log_decay = log_decays[clamp(end - 1 - first, 0, DELTA_BLOCK - 1)];
    UNROLLED(column, LANE_COLUMNS) {
        to->log_decays[column] = log_decays[role->token + column];
        global const uint *pairs = (global const uint *)convolved_row(
            convolved, clamp(first + role->token + column, 0, max(end - 1, 0)));
        UNROLLED(i, OWN_VALUE_TILES)
            UNROLLED(pair, LANE_ROWS / 2) {
                int value = own_first_value() + (role->first_tile + i) * TILE_ROWS;
                to->values[i][column][pair] =
                    role->is_query ? 0 : pairs[KEY_HEADS * DELTA_SIZE + value / 2 + pair];
            }
    }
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
// every operand is asked for a block ahead, as soon as its registers are free.
// Groups: [DELTA_OUTPUT / DELTA_COLUMNS].
KERNEL(DELTA_SIZE / TILE_COLUMNS * LANES)
delta_blocks(global const stored *restrict convolved, global const delta_operands *restrict operands,
             global float *slots, global stored *restrict output, int slot, int to_slot, int first, int end) {
    local uint4 state_operand[DELTA_COLUMNS * DELTA_SIZE / 8];
    local uint4 missed[DELTA_COLUMNS * DELTA_BLOCK / 8];         // V - exp(g) K S
    local uint4 corrections[2][DELTA_COLUMNS * DELTA_BLOCK / 8]; // D, and D decayed to the block's end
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
    b_operand keys_transposed = load_b_operand(&next->keys_transposed[sub_group()]);
    b_operand rows[KEY_STEPS]; // K or Q
    UNROLLED(step, KEY_STEPS) rows[step] = load_b_operand(&next->rows[role.is_query][role.token_tile][step]);
    block_inputs inputs;
    fetch_block_inputs(&inputs, convolved, next, &role, first, end);

#pragma unroll 1
    for (; first < end; first += DELTA_BLOCK) {
        next = &operands[min(first / DELTA_BLOCK + 1, last_block) * KEY_HEADS + delta_key_head()];
        prefetch_block(convolved, operands, min(first / DELTA_BLOCK + 2, last_block), end);

        // exp(g), exp(g_last - g) and exp(g_last). Tokens past the end must not reach the state.
        float from_start[LANE_COLUMNS], to_end[LANE_COLUMNS], whole = fast_exp2(inputs.last_log_decay);
        UNROLLED(column, LANE_COLUMNS) {
            from_start[column] = fast_exp2(inputs.log_decays[column]);
            to_end[column] = first + role.token + column < end
                                 ? fast_exp2(inputs.last_log_decay - inputs.log_decays[column])
                                 : 0;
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
            EACH_ITEM(column, row) {
                float value = from_stored(inputs.values[i][column][row / 2] >> 16 * (row % 2));
                sums[i].at[column][row] = fma(
                    sums[i].at[column][row], role.is_query ? from_start[column] : -from_start[column], value);
            }
            if (!role.is_query)
                store_operand(missed, DELTA_BLOCK, role.first_tile + i, role.token_tile, &sums[i], 0);
        }
        UNROLLED(step, KEY_STEPS)
            rows[step] = load_b_operand(&next->rows[role.is_query][role.token_tile][step]);
        fetch_block_inputs(&inputs, convolved, next, &role, first + DELTA_BLOCK, end);
        local_barrier();

        // D = T (V - exp(g) K S).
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
        keys_transposed = load_b_operand(&next->keys_transposed[sub_group()]);
    }

    UNROLLED(i, VALUE_TILES)
        EACH_ITEM(column, row)
            slots[state_index(to_slot, i, column, row)] = state[i].at[column][row] * (1 / VALUE_GAIN);
}

#endif
