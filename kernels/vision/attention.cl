// The tower's attention, in which every patch sees all others, with an online softmax.
//
// A work-group serves one head. Each of its sub-groups keeps VISION_QUERY_TILES tiles of queries in
// registers, as B operands, and the key blocks pass through local memory, double-buffered. The scores of a
// key block are four tiles, which become the B operand that its values are multiplied by. So they never leave
// their lanes.

#define VISION_ATTENTION_WORK_ITEMS (VISION_ATTENTION_SUB_GROUPS * LANES)
#define STAGE_PIECES (VISION_KEY_BLOCKS * KEY_BLOCK_BYTES / 16)
#define STAGE_ROUNDS ((STAGE_PIECES + VISION_ATTENTION_WORK_ITEMS - 1) / VISION_ATTENTION_WORK_ITEMS)
#define EACH_QUERY(i, column)                                                                                \
    UNROLLED(i, VISION_QUERY_TILES)                                                                          \
        UNROLLED(column, LANE_COLUMNS)

// A key's weight is 2^(score - reference), in f16, where a matrix unit may flush what is under 2^-14 to zero.
// So the reference is put well below the highest score so far, and is moved only if a weight would leave
// f16's range.
#define NEW_WEIGHT_BITS 11
#define MOST_WEIGHT_BITS 15

typedef struct {
    tile at[VISION_QUERY_TILES][OPERAND_TILES];
} block_scores;

typedef struct {
    tile output[VISION_QUERY_TILES][HEAD_TILES]; // not yet divided by the total
    float reference[VISION_QUERY_TILES][LANE_COLUMNS];
    float total[VISION_QUERY_TILES][LANE_COLUMNS]; // of this lane's keys' weights
} softmax_state;

INLINE void fetch_key_blocks(uint4 *fetched, global const uint4 *head, int stage) {
    UNROLLED(round, STAGE_ROUNDS) {
        int piece = round * VISION_ATTENTION_WORK_ITEMS + work_item();
        fetched[round] =
            head[stage * STAGE_PIECES + (round + 1 < STAGE_ROUNDS ? piece : min(piece, STAGE_PIECES - 1))];
    }
}

INLINE void stage_key_blocks(local uint4 *to, const uint4 *fetched) {
    UNROLLED(round, STAGE_ROUNDS) {
        int piece = round * VISION_ATTENTION_WORK_ITEMS + work_item();
        if (round + 1 < STAGE_ROUNDS || piece < STAGE_PIECES)
            to[piece] = fetched[round];
    }
}

// A key block has two corners of 16 tokens. The picture has only the first `tokens` of those.
INLINE void mask_padding(block_scores *scores, int tokens) {
    UNROLLED(i, VISION_QUERY_TILES)
        UNROLLED(j, OPERAND_TILES)
            EACH_ITEM(column, row)
                if (j % 2 * TILE_ROWS + lane_row() + row >= tokens)
                    scores->at[i][j].at[column][row] = -INFINITY;
}

// If any of the sub-group's queries must, all move their references, and what was summed before shrinks to
// match.
INLINE void raise_references(softmax_state *state, const block_scores *scores) {
    float highest[VISION_QUERY_TILES][LANE_COLUMNS];
    uint must_rise = 0;
    EACH_QUERY(i, column) {
        highest[i][column] = scores->at[i][0].at[column][0];
        UNROLLED(j, OPERAND_TILES)
            UNROLLED(row, LANE_ROWS)
                if (j + row > 0)
                    highest[i][column] = fmax(highest[i][column], scores->at[i][j].at[column][row]);
        must_rise |= highest[i][column] - state->reference[i][column] > MOST_WEIGHT_BITS;
    }
    if (!largest_bits(must_rise))
        return;
    EACH_QUERY(i, column) {
        UNROLLED(step, 2)
            if (1 << step < LANES_PER_COLUMN)
                highest[i][column] = fmax(highest[i][column], across(highest[i][column], 1 << step));
        float reference = fmax(state->reference[i][column], highest[i][column] - NEW_WEIGHT_BITS);
        float shrink = fast_exp2(state->reference[i][column] - reference);
        state->reference[i][column] = reference;
        state->total[i][column] *= shrink;
        UNROLLED(j, HEAD_TILES)
            UNROLLED(row, LANE_ROWS) state->output[i][j].at[column][row] *= shrink;
    }
}

// output += values * 2^(scores - reference).
INLINE void add_values(softmax_state *state, block_scores *scores, local const uchar *values) {
    b_operand weights[VISION_QUERY_TILES];
    UNROLLED(i, VISION_QUERY_TILES)
        UNROLLED(j, OPERAND_TILES) {
            tile *own = &scores->at[i][j];
            EACH_ITEM(column, row) {
                own->at[column][row] = fast_exp2(own->at[column][row] - state->reference[i][column]);
                state->total[i][column] += own->at[column][row];
            }
            EACH_PAIR(column, pair)
            weights[i].word[word_in_operand(j, column, pair)] = pair_of(own, column, pair);
        }
    UNROLLED(j, HEAD_TILES) {
        a_operand rows = load_a_operand(values + j * BLOCK_BYTES);
        UNROLLED(i, VISION_QUERY_TILES) multiply_f16(&state->output[i][j], rows, &weights[i]);
    }
}

// attended, f16 of PADDED_WIDTH channels = softmax(queries . keys) . values. It leaves the padding as it is.
// Groups: [patch tiles from first_tile up to end_tile][heads].
THREADS_PER_EU(4)
KERNEL(VISION_ATTENTION_WORK_ITEMS)
attend_patches(global const uint *restrict queries, global const uint4 *restrict key_blocks,
               global uint *restrict attended, int first_tile, int end_tile, int tokens) {
    local uint4 staged[2][STAGE_PIECES];
    int head = get_group_id(1), stages = key_block_count(tokens) / VISION_KEY_BLOCKS;
    first_tile += (get_group_id(0) * VISION_ATTENTION_SUB_GROUPS + sub_group()) * VISION_QUERY_TILES;
    key_blocks += head * stages * STAGE_PIECES;

    // Fill the pipeline: stage 0 in local memory, and stage 1 on its way.
    uint4 fetched[STAGE_ROUNDS];
    fetch_key_blocks(fetched, key_blocks, 0);
    stage_key_blocks(staged[0], fetched);
    fetch_key_blocks(fetched, key_blocks, min(1, stages - 1));

    // The queries. Tiles past the last repeat it.
    b_operand own[VISION_QUERY_TILES][HEAD_OPERANDS];
    softmax_state state;
    UNROLLED(i, VISION_QUERY_TILES) {
        int patch_tile = min(first_tile + i, end_tile - 1);
        UNROLLED(j, HEAD_OPERANDS * OPERAND_TILES) EACH_PAIR(column, pair)
        own[i][j / OPERAND_TILES].word[word_in_operand(j % OPERAND_TILES, column, pair)] =
            j < HEAD_TILES ? queries[pair_at(patch_tile, VISION_WIDTH, head * HEAD_TILES + j, column, pair)]
                           : OPAQUE_ZERO;
        UNROLLED(j, HEAD_TILES) state.output[i][j] = zero_tile();
    }
    EACH_QUERY(i, column) {
        state.reference[i][column] = -1e30f;
        state.total[i][column] = 0;
    }

#pragma unroll 1
    for (int stage = 0; stage < stages; stage++) {
        local_barrier();
        UNROLLED(part, VISION_KEY_BLOCKS) {
            local const uchar *keys = (local const uchar *)staged[stage & 1] + part * KEY_BLOCK_BYTES;
            block_scores scores;
            UNROLLED(i, VISION_QUERY_TILES)
                UNROLLED(j, OPERAND_TILES) scores.at[i][j] = zero_tile();
            UNROLLED(operand, HEAD_OPERANDS)
                UNROLLED(j, OPERAND_TILES) {
                    a_operand rows = load_a_operand(keys + (operand * OPERAND_TILES + j) * BLOCK_BYTES);
                    UNROLLED(i, VISION_QUERY_TILES) {
                        if (HEAD_TILES - operand * OPERAND_TILES > OPERAND_TILES / 2)
                            multiply_f16(&scores.at[i][j], rows, &own[i][operand]);
                        else // the other half is all padding
                            multiply_f16_half(&scores.at[i][j], rows, &own[i][operand]);
                    }
                }

            // While the matrix units are busy, fill the other buffer and ask for the stage after it.
            if (part == VISION_KEY_BLOCKS - 1) {
                stage_key_blocks(staged[~stage & 1], fetched);
                fetch_key_blocks(fetched, key_blocks, min(stage + 2, stages - 1));
            }

            int tokens_left = tokens - (uint)(stage * VISION_KEY_BLOCKS + part) / 2 * TILE_COLUMNS;
            if (tokens_left < TILE_COLUMNS)
                mask_padding(&scores, tokens_left);
            raise_references(&state, &scores);
            add_values(&state, &scores, keys + KEY_BYTES);
        }
    }

    EACH_QUERY(i, column) {
        float scale = fast_reciprocal(cluster_sum(state.total[i][column], LANES_PER_COLUMN));
        if (first_tile + i < end_tile)
            UNROLLED(j, HEAD_TILES)
                UNROLLED(pair, LANE_PAIRS) {
                    const float *rows = &state.output[i][j].at[column][2 * pair];
                    attended[pair_at(first_tile + i, PADDED_WIDTH, head * HEAD_TILES + j, column, pair)] =
                        f16_pair(rows[0] * scale, rows[1] * scale);
                }
    }
}
