// The tower's linear layers: outputs[channels][patches] = scale * weights[channels][depth] * inputs + bias.
//
// A work-group makes PRODUCT_ROW_TILES tiles of channels, and each of its sub-groups makes all of those for
// VISION_COLUMN_TILES tiles of patches.
//
// - Every sub-group needs the same weights. So the work-group copies them to local memory, one *stage* of two
//   operands at a time, and widens 8-bit ones to f16 on the way.
// - No two need the same inputs, so those go straight to registers.
//
// Both are double-buffered. The weights are [row tiles][stages][512 bytes for each byte of a weight]; see
// engine/gpu/vision_weights.c. Groups: [channels][patch tiles from first_tile up to end_tile], so that those
// which run at the same time share their inputs.

#define SMALLER(a, b) ((a) < (b) ? (a) : (b))
#define PADDED_MLP_SIZE ROUND_UP(VISION_MLP_SIZE, VISION_STAGE_DEPTH)
#define PRODUCT_ROW_TILES SMALLER(VISION_ROW_TILES, SMALLER(VISION_WIDTH, PADDED_MLP_SIZE) / TILE_ROWS)
#define PRODUCT_WORK_ITEMS (VISION_SUB_GROUPS * LANES)
#define STAGED_PIECES (PRODUCT_ROW_TILES * BLOCK_PIECES) // of each operand
#define PRODUCT_ROUNDS ((STAGED_PIECES + PRODUCT_WORK_ITEMS - 1) / PRODUCT_WORK_ITEMS)
#define EACH_TILE(i, j)                                                                                      \
    UNROLLED(i, VISION_COLUMN_TILES)                                                                         \
        UNROLLED(j, PRODUCT_ROW_TILES)

// One launch's product. Tiles past the last patch repeat the last, and are not stored.
typedef struct {
    global const uint4 *weights;
    global const float2 *ranges; // [channels]: scale and bias
    global const uint *inputs;
    int first_tile, end_tile; // of patches
    int depth, channels, weight_bytes;
    int group; // which of the work-groups along the channels this is
} product;

typedef struct {
    uint4 operands[2][STAGED_PIECES];
} staged_weights;

// One sub-group's.
typedef struct {
    tile at[VISION_COLUMN_TILES][PRODUCT_ROW_TILES];
} product_sums;

INLINE int own_patch_tile(const product *own, int i) {
    return own->first_tile + (get_group_id(1) * VISION_SUB_GROUPS + sub_group()) * VISION_COLUMN_TILES + i;
}

INLINE uint patch_tile_to_read(const product *own, int i) {
    return min(own_patch_tile(own, i), own->end_tile - 1);
}

// Where the work-groups do not divide the channels evenly, the last one overlaps the one before it.
ALWAYS_INLINE bool divides_evenly(const product *own) {
    return own->channels % (PRODUCT_ROW_TILES * TILE_ROWS) == 0;
}

INLINE int own_row_tile(const product *own, int j) {
    int first = own->group * PRODUCT_ROW_TILES;
    return (divides_evenly(own) ? first : min(first, own->channels / TILE_ROWS - PRODUCT_ROW_TILES)) + j;
}

// Whether this sub-group is the one to store a tile.
INLINE bool is_own(const product *own, int i, int j) {
    return own_patch_tile(own, i) < own->end_tile &&
           (divides_evenly(own) || own_row_tile(own, j) >= own->group * PRODUCT_ROW_TILES);
}

// In each round a work-item takes 16 weights: a piece of each of the stage's operands.
INLINE bool has_piece(int round) {
    return (round + 1) * PRODUCT_WORK_ITEMS <= STAGED_PIECES ||
           round * PRODUCT_WORK_ITEMS + work_item() < STAGED_PIECES;
}

INLINE void fetch_weights(uint4 (*fetched)[2], const product *own, uint stage) {
    const uint stage_pieces = own->weight_bytes * BLOCK_PIECES,
               tile_pieces = own->depth / VISION_STAGE_DEPTH * stage_pieces;
    uint piece = work_item();
    global const uint4 *from = own->weights + (own_row_tile(own, piece / BLOCK_PIECES) * tile_pieces +
                                               piece % BLOCK_PIECES + stage * stage_pieces);
    UNROLLED(round, PRODUCT_ROUNDS) {
        UNROLLED(part, 2)
            if (part < own->weight_bytes && has_piece(round))
                fetched[round][part] = load_once(from + part * BLOCK_PIECES);
        from += PRODUCT_WORK_ITEMS / BLOCK_PIECES * tile_pieces;
    }
}

// Bytes 0 and 2 of a word, which hold weights plus 128, as an f16 pair. They need no conversion: in the f16
// number 1024 the lowest bit is worth 1.
INLINE uint widen_pair(uint bytes) {
    const uint f16_1024 = 0x64006400, f16_1152 = 0x64806480;
    return f16_pair_difference(mask_and_set(bytes, 0x00ff00ff, f16_1024), f16_1152);
}

INLINE uint4 widen(uint2 bytes) {
    return (uint4)(widen_pair(bytes.x), widen_pair(bytes.x >> 8), widen_pair(bytes.y),
                   widen_pair(bytes.y >> 8));
}

INLINE void stage_weights(local staged_weights *to, const product *own, uint4 (*fetched)[2]) {
    UNROLLED(round, PRODUCT_ROUNDS) {
        int piece = round * PRODUCT_WORK_ITEMS + work_item();
        if (has_piece(round)) {
            to->operands[0][piece] = own->weight_bytes == 1 ? widen(fetched[round][0].lo) : fetched[round][0];
            to->operands[1][piece] = own->weight_bytes == 1 ? widen(fetched[round][0].hi) : fetched[round][1];
        }
    }
}

// `staged` is two buffers.
INLINE void multiply_weights(product_sums *sums, const product *own, local staged_weights *staged) {
    const int stages = own->depth / VISION_STAGE_DEPTH, operand_words = 2 * BLOCK_BYTES / 4;
    uint columns_at[VISION_COLUMN_TILES];
    UNROLLED(i, VISION_COLUMN_TILES) columns_at[i] = block_at(patch_tile_to_read(own, i), own->depth / 16, 0);

    // Fill the pipeline: stage 0 in local memory and in registers, and the weights of stage 1 on their way.
    uint4 fetched[PRODUCT_ROUNDS][2];
    b_operand columns[2][VISION_COLUMN_TILES];
    fetch_weights(fetched, own, 0);
    UNROLLED(operand, 2)
        UNROLLED(i, VISION_COLUMN_TILES)
            columns[operand][i] = load_b_operand(own->inputs + columns_at[i] + operand * operand_words);
    stage_weights(&staged[0], own, fetched);
    fetch_weights(fetched, own, min(1, stages - 1));
    EACH_TILE(i, j) sums->at[i][j] = zero_tile();

#pragma unroll 1
    for (int stage = 0; stage < stages; stage++) {
        local_barrier();
        UNROLLED(operand, 2) {
            // Filling the other buffer midway keeps the stores away from the barrier.
            if (operand == 1) {
                stage_weights(&staged[~stage & 1], own, fetched);
                fetch_weights(fetched, own, min(stage + 2, stages - 1));
                if (PTX) // or NVIDIA's compiler puts all the loads so far off until the end of the stage
                    sub_group_fence();
            }
            UNROLLED(j, PRODUCT_ROW_TILES) {
                a_operand rows = load_a_operand(
                    (local const uchar *)&staged[stage & 1].operands[operand][j * BLOCK_PIECES]);
                UNROLLED(i, VISION_COLUMN_TILES) multiply_f16(&sums->at[i][j], rows, &columns[operand][i]);
            }
            uint next = min(stage + 1, stages - 1);
            UNROLLED(i, VISION_COLUMN_TILES)
                columns[operand][i] = load_b_operand(
                    own->inputs + (columns_at[i] + 2 * next * operand_words) + operand * operand_words);
        }
    }

    UNROLLED(j, PRODUCT_ROW_TILES)
        UNROLLED(row, LANE_ROWS) {
            float2 range = own->ranges[own_row_tile(own, j) * TILE_ROWS + lane_row() + row];
            UNROLLED(i, VISION_COLUMN_TILES)
                UNROLLED(column, LANE_COLUMNS)
                    sums->at[i][j].at[column][row] = fma(sums->at[i][j].at[column][row], range.x, range.y);
        }
}

// Every kernel here starts with these.
#define PRODUCT_KERNEL                                                                                       \
    THREADS_PER_EU(4)                                                                                        \
    KERNEL(PRODUCT_WORK_ITEMS)
#define PRODUCT_PARAMETERS                                                                                   \
    global const uint4 *restrict weights, global const float2 *restrict ranges,                              \
        global const uint *restrict inputs, int first_tile, int end_tile
#define PRODUCT_OF(depth, channels, weight_bytes)                                                            \
    { weights, ranges, inputs, first_tile, end_tile, depth, channels, weight_bytes, get_group_id(0) }

// x, f32 += the product. A tile of patches is loaded whole before any of it is stored, or each load would
// wait for the store before it.
INLINE void add_product(global uint *x, const product *own, local staged_weights *staged) {
    product_sums sums;
    multiply_weights(&sums, own, staged);
    UNROLLED(i, VISION_COLUMN_TILES) {
        global uint *tiles =
            x + block_at(patch_tile_to_read(own, i), VISION_WIDTH / TILE_ROWS, own_row_tile(own, 0));
        UNROLLED(j, PRODUCT_ROW_TILES) {
            tile before = load_f32_tile(tiles + j * BLOCK_BYTES / 4);
            EACH_ITEM(column, row) sums.at[i][j].at[column][row] += before.at[column][row];
        }
        UNROLLED(j, PRODUCT_ROW_TILES)
            if (is_own(own, i, j))
                store_f32_tile(tiles + j * BLOCK_BYTES / 4, &sums.at[i][j]);
    }
}

// The patches' own weights are always f16.
PRODUCT_KERNEL embed_patches(PRODUCT_PARAMETERS, global uint *restrict x) {
    local staged_weights staged[2];
    product own = PRODUCT_OF(PIXEL_CHANNELS, VISION_WIDTH, 2);
    add_product(x, &own, staged);
}

// The last layer of attention, and of the MLP.
PRODUCT_KERNEL out_patches(PRODUCT_PARAMETERS, global uint *restrict x, int depth) {
    local staged_weights staged[2];
    product own = PRODUCT_OF(depth, VISION_WIDTH, WEIGHT_BYTES);
    add_product(x, &own, staged);
}

// With tanh(u) = 2 sigmoid(2u) - 1.
INLINE float tanh_gelu(float x) {
    const float factor = -2 * 0.7978845608f * LOG2_E;
    return x * fast_reciprocal(1 + fast_exp2(x * fma(x * x, 0.044715f * factor, factor)));
}

INLINE float exact_gelu(float x) {
    return 0.5f * x * (1 + erf(x * M_SQRT1_2_F));
}

// inner, f16 = gelu(the product).
INLINE void store_gelu(global uint *inner, const product *own, local staged_weights *staged,
                       const bool is_exact) {
    product_sums sums;
    multiply_weights(&sums, own, staged);
    EACH_TILE(i, j)
    EACH_ITEM(column, row) {
        float *value = &sums.at[i][j].at[column][row];
        *value = is_exact ? exact_gelu(*value) : tanh_gelu(*value);
    }
    EACH_TILE(i, j)
    if (j % 2 == 0 && is_own(own, i, j))
        store_f16_tiles(inner +
                            block_at(own_patch_tile(own, i), own->channels / 16, own_row_tile(own, j) / 2),
                        &sums.at[i][j]);
}

PRODUCT_KERNEL up_patches(PRODUCT_PARAMETERS, global uint *restrict inner) {
    local staged_weights staged[2];
    product own = PRODUCT_OF(PADDED_WIDTH, PADDED_MLP_SIZE, WEIGHT_BYTES);
    store_gelu(inner, &own, staged, false);
}

// In the merger's two layers, the tiles' columns are tokens.
PRODUCT_KERNEL up_merged(PRODUCT_PARAMETERS, global uint *restrict inner) {
    local staged_weights staged[2];
    product own = PRODUCT_OF(4 * PADDED_WIDTH, 4 * VISION_WIDTH, WEIGHT_BYTES);
    store_gelu(inner, &own, staged, true);
}

// embeddings[tokens, in whole tiles][HIDDEN] = the product.
PRODUCT_KERNEL out_merged(PRODUCT_PARAMETERS, global float2 *restrict embeddings) {
    local staged_weights staged[2];
    product own = PRODUCT_OF(4 * VISION_WIDTH, HIDDEN, WEIGHT_BYTES);
    product_sums sums;
    multiply_weights(&sums, &own, staged);
    EACH_TILE(i, j)
    if (is_own(&own, i, j))
        EACH_PAIR(column, pair) {
            uint token = own_patch_tile(&own, i) * TILE_COLUMNS + lane_column() + column;
            const float *rows = sums.at[i][j].at[column];
            embeddings[(token * HIDDEN + own_row_tile(&own, j) * TILE_ROWS + lane_row()) / 2 + pair] =
                (float2)(rows[2 * pair], rows[2 * pair + 1]);
        }
}

// RoPE on a head's tile `index`, for patches at `places`. The weights' rows are in such an order that the two
// values of a pair are adjacent. The first half of the pairs turn by the patch's row, and the others by its
// column.
INLINE tile rotated(const tile *values, uint index, const float2 *places) {
    const int axis_pairs = VISION_HEAD_SIZE / 4;
    tile turned;
    EACH_PAIR(column, pair) {
        int of_head = (index * TILE_ROWS + lane_row()) / 2 + pair;
        bool by_row = of_head < axis_pairs;
        float exponent = (by_row ? of_head : of_head - axis_pairs) * (-LOG2_ROPE_THETA / axis_pairs);
        float rate = fast_exp2(exponent) * (0.5f * M_1_PI_F); // turns for each patch along the axis
        float turns = fma(by_row ? 0 : rate, places[column].x, (by_row ? rate : 0) * places[column].y);

        // Whole turns are dropped first, since a GPU's own sine is exact only near zero.
        float angle = (turns - rint(turns)) * (2 * M_PI_F);
        float cosine = ON_GPU ? native_cos(angle) : cos(angle),
              sine = ON_GPU ? native_sin(angle) : sin(angle);
        float first = values->at[column][2 * pair], second = values->at[column][2 * pair + 1];
        turned.at[column][2 * pair] = fma(first, cosine, -second * sine);
        turned.at[column][2 * pair + 1] = fma(second, cosine, first * sine);
    }
    return turned;
}

// Stores a head's tile `index` of keys in its key block. After the last tile come the zeros.
INLINE void store_keys(global uchar *key_block, int patch_tile, uint index, const tile *keys) {
    uint end = index == HEAD_TILES - 1 ? HEAD_OPERANDS * OPERAND_TILES : index + 1;
#pragma unroll 1
    for (uint at = index; at < end; at++) EACH_PAIR(column, pair) {
            uint key = (patch_tile & 1) * TILE_COLUMNS + lane_column() + column;
            uint operand = at / OPERAND_TILES * OPERAND_TILES + key / TILE_ROWS;
            uint offset = a_offset(key % TILE_ROWS, byte_that_meets(at % OPERAND_TILES, lane_row()));
            ((global uint *)(key_block + operand * BLOCK_BYTES + offset))[pair] =
                at == index ? pair_of(keys, column, pair) : 0;
        }
}

INLINE void store_values(global uchar *key_block, int patch_tile, uint index, const tile *values) {
    uint key = (patch_tile & 1) * TILE_COLUMNS + lane_column();
    global uchar *operand = key_block + KEY_BYTES + index * BLOCK_BYTES;
    UNROLLED(row, LANE_ROWS) {
        float adjacent[LANE_COLUMNS];
        UNROLLED(column, LANE_COLUMNS) adjacent[column] = values->at[column][row];
        uint at = a_offset(lane_row() + row, byte_that_meets(key / TILE_ROWS, key % TILE_ROWS));
        STORE_COLUMNS(global, (global stored *)(operand + at), adjacent);
    }
}

// Three products side by side: queries, which are f16 of VISION_WIDTH channels, and the key blocks' keys and
// values. The queries' scales and biases include log2(e) / sqrt(head size), so that scores are in powers of
// two. Groups: [3 times those of one product][patch tiles].
PRODUCT_KERNEL project_patches(PRODUCT_PARAMETERS, global uint *restrict queries,
                               global uchar *restrict key_blocks, int tokens, int across) {
    enum {
        QUERIES,
        KEYS,
        VALUES,
        GROUPS = (VISION_WIDTH / TILE_ROWS + PRODUCT_ROW_TILES - 1) / PRODUCT_ROW_TILES
    };
    local staged_weights staged[2];
    product own = PRODUCT_OF(PADDED_WIDTH, VISION_WIDTH, WEIGHT_BYTES);
    int part = own.group / GROUPS;
    own.group -= part * GROUPS;
    own.weights += part * (VISION_WIDTH * PADDED_WIDTH * WEIGHT_BYTES / 16);
    own.ranges += part * VISION_WIDTH;
    product_sums sums;
    multiply_weights(&sums, &own, staged);

    UNROLLED(i, VISION_COLUMN_TILES) {
        uint patch_tile = own_patch_tile(&own, i);
        float2 places[LANE_COLUMNS];
        UNROLLED(column, LANE_COLUMNS)
            places[column] = convert_float2(patch_place(patch_tile, column, tokens, across));
        UNROLLED(block_index, PRODUCT_ROW_TILES / 2) {
            int j = 2 * block_index;
            uint row_tile = own_row_tile(&own, j);
            if (!is_own(&own, i, j))
                continue;
            tile two[2];
            UNROLLED(k, 2) {
                uint head = (row_tile + k) / HEAD_TILES, index = (row_tile + k) % HEAD_TILES;
                global uchar *key_block =
                    key_blocks + (head * key_block_count(tokens) + patch_tile / 2) * KEY_BLOCK_BYTES;
                if (part == VALUES)
                    store_values(key_block, patch_tile, index, &sums.at[i][j + k]);
                else
                    two[k] = rotated(&sums.at[i][j + k], index, places);
                if (part == KEYS)
                    store_keys(key_block, patch_tile, index, &two[k]);
            }
            if (part == QUERIES)
                store_f16_tiles(queries + block_at(patch_tile, VISION_WIDTH / 16, row_tile / 2), two);
        }
    }
}
