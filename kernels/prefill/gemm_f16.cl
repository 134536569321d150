// The inner loop of a matrix product, for f16 inputs. gemm.cl says who does which part.
//
// The weights are dequantized to f16 with their scales applied. So the sums stay in the matrix units from
// start to end, where int8's must come out after every group to be scaled.
//
// A strip of weights is 128 deep, which is two stages of inputs, and a stage is two operands of 32.
#if F16_INPUTS

#define OPERAND_PIECES (LANES == 16 ? 32 : 36)         // NVIDIA's are padded, against bank conflicts
#define OPERAND_WORDS (BLOCK_WORDS / LANE_COLUMNS / 2) // of nibbles, in a lane's column of a B operand

typedef struct {
    uint4 operands[GEMM_ROW_TILES][2][OPERAND_PIECES]; // A operands
} staged_inputs;

// Only the SwiGLUs, which have a row per pair, are stored with scales: see store_large_input.
ALWAYS_INLINE bool has_factors(const gemm_part *part) {
    return part->pairs_per_row == 1;
}

// A piece is the 8 inputs that meet one word of nibbles, so it goes where that word's lane will read it.
INLINE local uint4 *piece_place(local staged_inputs *staged, uint piece) {
    uint row = piece / ROW_PIECES, word = piece % ROW_PIECES;
    uint operand = word / OPERAND_WORDS % 2, quarter = LANES == 16 ? word % 4 : word / 2;
    return &staged->operands[row / TILE_ROWS][operand][a_offset(row % TILE_ROWS, 16 * quarter) / 16];
}

// Puts the pieces that this work-item has fetched into local memory.
INLINE void stage_rows(local staged_inputs *to, const gemm_part *part, const uint4 *fetched, int stage,
                       const int row_tiles) {
    const int round_tiles = GEMM_WORK_ITEMS / ROW_PIECES / TILE_ROWS;
    UNROLLED(round, FETCHED_PIECES)
        if (has_round(round, row_tiles)) {
            uint row = (round * GEMM_WORK_ITEMS + work_item()) / ROW_PIECES;
            uint4 pairs = fetched[round];
            if (has_factors(part)) {
                uint factor = part->factors[stage / GROUP_BLOCKS * GEMM_TOKENS + row];
                pairs = (uint4)(f16_pair_product(pairs.x, factor), f16_pair_product(pairs.y, factor),
                                f16_pair_product(pairs.z, factor), f16_pair_product(pairs.w, factor));
            }
            piece_place(to, work_item())[round * round_tiles * 2 * OPERAND_PIECES] = pairs;
        }
}

// Nibbles become f16 with no conversion. In the f16 number 1024 the lowest bit is worth 1, so a nibble put in
// bits 0 to 3 adds itself to it. In the number 64 the same holds for bits 4 to 7.
#define F16_1024 0x6400
#define F16_64 0x5400

// What turns one group's nibbles, once they are added to 1024 or 64, into weights.
typedef struct {
    uint2 offsets[LANE_COLUMNS], scales[LANE_COLUMNS]; // f16 pairs, for even and odd words
} group_range;

INLINE group_range range_of(const strip *packed, int group) {
    group_range range;
    UNROLLED(column, LANE_COLUMNS) {
        uint offsets = zero_point_of(packed, column, group) * 0x100001 + (F16_64 << 16 | F16_1024);
        range.offsets[column] = (uint2)(spread_half(offsets, 0), spread_half(offsets, 1));
        range.scales[column] = scale_of(packed, column, group);
    }
    return range;
}

// (nibble - zero point) * scale, for one of a block's two operands. Only the product is rounded.
INLINE b_operand dequantize(const block *packed, int operand, const group_range *range) {
    b_operand weights;
    UNROLLED(column, LANE_COLUMNS)
        UNROLLED(i, OPERAND_WORDS) {
            uint nibbles = packed->word[(2 * column + operand) * OPERAND_WORDS + i];
            UNROLLED(pair, 4)
                weights.word[4 * (column * OPERAND_WORDS + i) + pair] =
                    mask_and_set(nibbles >> 8 * (pair / 2), pair % 2 ? 0x00f000f0 : 0x000f000f,
                                 (pair % 2 ? F16_64 : F16_1024) * 0x10001);
        }
    subtract_pairs(&weights, range->offsets);
    scale_pairs(&weights, range->scales);
    return weights;
}

// sums += the first `row_tiles` tiles of inputs * this sub-group's weights. `staged` is two buffers.
INLINE void gemm_rows(gemm_sums *sums, const gemm_part *part, local staged_inputs *staged,
                      const int row_tiles) {
    const int strips = part->depth / STRIP_DEPTH;
    uint sources[FETCHED_PIECES];
    uint4 fetched[FETCHED_PIECES];
    strip weights[GEMM_COLUMN_TILES]; // each member is replaced by the next strip's once it has been used
    // A matrix has whole sub-groups of columns, so one pointer serves all this sub-group's tiles.
    global const uchar *tiles =
        weight_tile(part->weights, part->depth, min(own_tile(part, 0), part->end_tile - GEMM_COLUMN_TILES));

    // Fill the pipeline: the first strip in registers, stage 0 in local memory, and stage 1 on its way.
    locate_pieces(sources, part, part->depth / 8, row_tiles);
    UNROLLED(i, GEMM_COLUMN_TILES)
        weights[i] = load_strip(weight_tile(tiles, part->depth, i), part->depth, 0);
    fetch_pieces(fetched, part, sources, 0, row_tiles);
    if (has_factors(part))
        local_barrier(); // the caller has just written them
    stage_rows(&staged[0], part, fetched, 0, row_tiles);
    fetch_pieces(fetched, part, sources, 1, row_tiles);

#pragma unroll 1
    for (int index = 0; index < strips; index++) {
        int next = min(index + 1, strips - 1);
        group_range ranges[GEMM_COLUMN_TILES];
        UNROLLED(side, 2) { // which half of the strip, and which buffer
            local_barrier();

            // Unpack the scales and zero points, if a group starts here.
            UNROLLED(i, GEMM_COLUMN_TILES)
                if (side < STRIP_GROUPS)
                    ranges[i] = range_of(&weights[i], side);
            UNROLLED(i, GEMM_COLUMN_TILES)
                if (side == 1)
                    load_scales(&weights[i], weight_tile(tiles, part->depth, i), part->depth, next);

            UNROLLED(operand, 2) {
                // Fill the other buffer, and ask for the stage after it. Doing so midway gives those loads a
                // whole stage to arrive in, and keeps the stores away from the barrier.
                if (operand == 1) {
                    stage_rows(&staged[1 - side], part, fetched, side ? 2 * next : 2 * index + 1, row_tiles);
                    fetch_pieces(fetched, part, sources, 2 * next + side, row_tiles);
                }

                // Dequantize, and ask for the nibbles that will replace these.
                b_operand columns[GEMM_COLUMN_TILES];
                UNROLLED(i, GEMM_COLUMN_TILES) {
                    global const uchar *nibbles = weight_tile(tiles, part->depth, i) + next * STRIP_BYTES;
                    columns[i] = dequantize(&weights[i].nibbles[side], operand, &ranges[i]);
                    if (operand == 1)
                        weights[i].nibbles[side] = load_block((global const uint *)nibbles + 128 * side);
                }

                // Multiply.
                UNROLLED(row_tile, GEMM_ROW_TILES)
                    if (row_tile < row_tiles) {
                        a_operand rows =
                            load_a_operand((local const uchar *)staged[side].operands[row_tile][operand]);
                        UNROLLED(i, GEMM_COLUMN_TILES)
                            multiply_f16(&sums->at[row_tile][i], rows, &columns[i]);
                    }
            }
        }
    }
}

#endif
