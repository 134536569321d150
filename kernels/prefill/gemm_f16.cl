// The inner loop of a matrix product, for f16 inputs. A stage is half a strip.
//
// Weights become f16 with their scales applied, so unlike int8's, the sums never leave the matrix units.
#if F16_INPUTS

#define OPERAND_PIECES (LANES == 16 ? 32 : 36)         // NVIDIA's are padded, against bank conflicts
#define OPERAND_WORDS (BLOCK_WORDS / LANE_COLUMNS / 2) // of nibbles, in a lane's column of a wide operand
#define HAS_FACTORS(job) ((job)->pairs_per_row == 1)   // its rows are SwiGLUs, one for each pair

typedef struct {
    uint4 operands[GEMM_ROW_TILES][2][OPERAND_PIECES]; // narrow
} staged_inputs;

// A piece is the 8 inputs that meet one word of nibbles, so it goes where that word's lane will read it.
INLINE local uint4 *piece_place(local staged_inputs *staged, uint piece) {
    uint row = piece / ROW_PIECES, word = piece % ROW_PIECES;
    uint operand = word / OPERAND_WORDS % 2, quarter = LANES == 16 ? word % 4 : word / 2;
    return &staged->operands[row / TILE_ROWS][operand][narrow_offset(row % TILE_ROWS, 16 * quarter) / 16];
}

INLINE void stage_rows(local staged_inputs *to, const gemm_job *job, const uint4 *fetched, int stage,
                       const int pieces) {
    const int round_tiles = GEMM_WORK_ITEMS / ROW_PIECES / TILE_ROWS;
    EACH_PIECE(i) {
        uint row = (i * GEMM_WORK_ITEMS + work_item()) / ROW_PIECES;
        uint4 pairs = fetched[i];
        if (HAS_FACTORS(job)) {
            uint factor = job->factors[stage / GROUP_BLOCKS * GEMM_TOKENS + row];
            pairs = (uint4)(f16_pair_product(pairs.x, factor), f16_pair_product(pairs.y, factor),
                            f16_pair_product(pairs.z, factor), f16_pair_product(pairs.w, factor));
        }
        piece_place(to, work_item())[i * round_tiles * 2 * OPERAND_PIECES] = pairs;
    }
}

// A nibble in the lowest bits of 1024, or in the next four of 64, adds itself to that number.
#define F16_1024 0x6400
#define F16_64 0x5400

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
INLINE wide dequantize(const block *packed, int operand, const group_range *range) {
    wide weights;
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

INLINE void gemm_rows(gemm_sums *sums, const gemm_job *job, local staged_inputs *staged,
                      const int row_tiles) {
    const int strips = job->depth / STRIP_DEPTH, pieces = row_tiles * TILE_ROWS * ROW_PIECES;
    uint piece_sources[FETCHED_PIECES];
    uint4 fetched[FETCHED_PIECES];
    strip weights[GEMM_COLUMN_TILES]; // each part is replaced by the next strip's once it has been used
    // A matrix has whole sub-groups of columns, so one pointer serves them all.
    global const uchar *tiles =
        weight_tile(job->weights, job->depth, min(own_tile(job, 0), job->tile_count - GEMM_COLUMN_TILES));
#define FETCH_ROWS(stage)                                                                                    \
    EACH_PIECE(i) fetched[i] = job->values[piece_sources[i] + (stage)*ROW_PIECES]

    EACH_PIECE(i) {
        int piece = i * GEMM_WORK_ITEMS + work_item();
        piece_sources[i] = source_row(job, piece / ROW_PIECES) * (job->depth / 8) + piece % ROW_PIECES;
    }
    UNROLLED(i, GEMM_COLUMN_TILES) weights[i] = load_strip(weight_tile(tiles, job->depth, i), job->depth, 0);
    FETCH_ROWS(0);
    if (HAS_FACTORS(job))
        local_barrier();
    stage_rows(&staged[0], job, fetched, 0, pieces);
    FETCH_ROWS(1);

#pragma unroll 1
    for (int index = 0; index < strips; index++) {
        int next = min(index + 1, strips - 1);
        group_range ranges[GEMM_COLUMN_TILES];
        UNROLLED(side, 2) {
            local_barrier();
            UNROLLED(i, GEMM_COLUMN_TILES)
                if (side < STRIP_GROUPS)
                    ranges[i] = range_of(&weights[i], side);
            UNROLLED(i, GEMM_COLUMN_TILES)
                if (side == 1)
                    load_scales(&weights[i], weight_tile(tiles, job->depth, i), job->depth, next);
            UNROLLED(operand, 2) {
                // Midway, so that the rows are a whole stage on their way and nothing piles up at the
                // barrier.
                if (operand == 1) {
                    stage_rows(&staged[1 - side], job, fetched, side ? 2 * next : 2 * index + 1, pieces);
                    FETCH_ROWS(2 * next + side);
                }
                wide columns[GEMM_COLUMN_TILES];
                UNROLLED(i, GEMM_COLUMN_TILES) {
                    global const uchar *nibbles = weight_tile(tiles, job->depth, i) + next * STRIP_BYTES;
                    columns[i] = dequantize(&weights[i].nibbles[side], operand, &ranges[i]);
                    if (operand == 1)
                        weights[i].nibbles[side] = load_block((global const uint *)nibbles + 128 * side);
                }
                UNROLLED(row_tile, GEMM_ROW_TILES)
                    if (row_tile < row_tiles) {
                        narrow rows =
                            load_narrow((local const uchar *)staged[side].operands[row_tile][operand]);
                        UNROLLED(i, GEMM_COLUMN_TILES)
                            multiply_f16(&sums->at[row_tile][i], rows, &columns[i]);
                    }
            }
        }
    }
}

#endif
