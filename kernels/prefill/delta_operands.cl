// The delta rule on the matrix units, for large chunks: its chunkwise form, in blocks of 32 tokens.
//
// With g the running sum of log decays in a block, and S the state before it:
//   T = (I + strictly_lower(diag(beta) K K^T))^-1 diag(beta), each entry times exp(g_i - g_j)
//   P = lower(Q K^T), likewise
//   D = T (V - exp(g) K S)                       every token's correction
//   O = exp(g) Q S + P D
//   S = exp(g_last) S + K^T (exp(g_last - g) D)
// T and P do not involve S, so one kernel makes them for all blocks at once. The second, in delta_blocks.cl,
// walks the blocks. Each convolves the inputs that it needs: the first Q and K, and the second V.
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
    packed_b_operand rows[2][BLOCK_TILES][KEY_STEPS]; // K, Q: a column per token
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

// A quarter is 8 of a column's 32 depths. This is the word at which one starts in a B operand, if it is a
// lane's, and `lane_of_quarter` says whose.
INLINE uint word_of_quarter(uint column, uint quarter) {
    return 4 * (column % LANE_COLUMNS + quarter / LANES_PER_COLUMN);
}

INLINE uint lane_of_quarter(uint column, uint quarter) {
    return column / LANE_COLUMNS * LANES_PER_COLUMN + quarter % LANES_PER_COLUMN;
}

INLINE void store_quarter(global packed_b_operand *to, uint column, uint quarter, uint4 pairs) {
    uint owner = lane_of_quarter(column, quarter), word = word_of_quarter(column, quarter);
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
#define LANE_QUARTERS (2 * BLOCK_WORDS / 4)

// The column and the quarter of one of this lane's parts of a B operand.
INLINE uint2 own_quarter(int part) {
    return LANE_COLUMNS == 2 ? (uint2)(lane_column() + part, lane() % 4) : (uint2)(lane(), part);
}

// The same part of the operand whose columns are 16 of the staged rows.
INLINE uint4 staged_quarter(local const uint4 *staged, int token_tile, int step, int part) {
    uint2 own = own_quarter(part);
    return staged[operand_offset(token_tile * TILE_COLUMNS + own.x, 32 * step + 8 * own.y, DELTA_SIZE) / 16];
}

// Fills the delta_operands of one block and key head. It convolves the block's keys and queries, its four
// sub-groups each multiply K or Q by 16 tokens' keys, and then each work-item makes one row of T and P. No
// earlier token sees the rows past the end. Groups: [KEY_HEADS][blocks].
KERNEL(PREPARE_WORK_ITEMS)
prepare_blocks(global const stored *restrict projected, global const uint4 *restrict queries_keys,
               global const float *restrict constants, global const float *restrict slots,
               global delta_operands *restrict operands, int slot, int rows) {
    local uint4 staged[2][DELTA_BLOCK * DELTA_SIZE / 8]; // K, Q as A operands
    local float products[2][DELTA_BLOCK][DELTA_BLOCK + 4] __attribute__((aligned(16)));
    local float2 steps[VALUE_HEADS_PER_KEY][DELTA_BLOCK]; // (log decay, beta)
    local float2 gates[VALUE_HEADS_PER_KEY][DELTA_BLOCK]; // (g, beta)
    int key_head = get_group_id(0), first = get_group_id(1) * DELTA_BLOCK;
    int is_query = sub_group() / BLOCK_TILES, token_tile = sub_group() % BLOCK_TILES;
    global delta_operands *own = &operands[get_group_id(1) * KEY_HEADS + key_head];

    // Each sub-group convolves its 16 tokens' keys or queries, a cluster CONV_ROWS of them at a time.
#pragma unroll 1
    for (int done = 0; done < TILE_COLUMNS; done += LANES / CLUSTER * CONV_ROWS) {
        int token = token_tile * TILE_COLUMNS + done + lane() / CLUSTER * CONV_ROWS, octet = lane() % CLUSTER;
        float8 run[CONV_ROWS];
        convolve_run(run, (conv_source){projected, queries_keys}, constants, slots, slot, first + token, rows,
                     (!is_query * KEY_HEADS + key_head) * CLUSTER + octet);
        UNROLLED(i, CONV_ROWS)
            staged[is_query][operand_offset(token + i, 8 * octet, DELTA_SIZE) / 16] = to_stored_octet(run[i]);
    }
    for (int i = work_item(); i < VALUE_HEADS_PER_KEY * DELTA_BLOCK; i += PREPARE_WORK_ITEMS) {
        global const stored *row = projected + projected_row(min(first + i % DELTA_BLOCK, rows - 1));
        steps[i / DELTA_BLOCK][i % DELTA_BLOCK] =
            delta_gates(row, constants, value_head_of(key_head, i / DELTA_BLOCK)).zy;
    }
    local_barrier();

    // It stores them as B operands, and takes those tokens' keys in that form.
    b_operand keys[KEY_STEPS];
    UNROLLED(step, KEY_STEPS)
        UNROLLED(part, LANE_QUARTERS) {
            store_quarter(&own->rows[is_query][token_tile][step], own_quarter(part).x, own_quarter(part).y,
                          staged_quarter(staged[is_query], token_tile, step, part));
            vstore4(staged_quarter(staged[0], token_tile, step, part), part, keys[step].word);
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

#endif
