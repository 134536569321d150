// The inner loop of a matrix product, for f16 inputs. gemm.cl says who does which part.
//
// The weights are widened to f16 with their scales applied (formats/widen.cl). So the sums stay in the matrix
// units from start to end, where int8's must come out after every group to be scaled.
//
// A strip of weights is 128 deep, which is two stages of inputs, and a stage is two operands of 32.
#if F16_INPUTS

#if WARP_GROUPS

typedef struct {
    panel panels[GEMM_ROW_TILES];
} staged_inputs;

#else

#define OPERAND_PIECES (LANES == 16 ? 32 : 36) // NVIDIA's are padded, against bank conflicts

typedef struct {
    uint4 operands[GEMM_ROW_TILES][2][OPERAND_PIECES]; // A operands
} staged_inputs;

// A piece is an octet, and an operand has four.
INLINE local uint4 *piece_place(local staged_inputs *staged, uint piece) {
    uint row = piece / ROW_PIECES, octet = piece % ROW_PIECES;
    return &staged->operands[row / TILE_ROWS][octet / 4][a_offset(row % TILE_ROWS, octet % 4 * 16) / 16];
}

#endif

// Only the SwiGLUs, which have a row per pair, are stored with scales: see store_large_input.
ALWAYS_INLINE bool has_factors(const gemm_part *part) {
    return part->pairs_per_row == 1;
}

// Puts the pieces that this work-item has fetched into local memory.
INLINE void stage_rows(local staged_inputs *to, const gemm_part *part, const uint4 *fetched, int stage,
                       const int row_tiles) {
    UNROLLED(round, FETCHED_PIECES)
        if (has_round(round, row_tiles)) {
            uint row = (round * GEMM_WORK_ITEMS + work_item()) / ROW_PIECES;
            uint4 pairs = fetched[round];
            if (has_factors(part)) {
                uint factor = part->factors[stage / GROUP_BLOCKS * EXPERT_TOKENS + row];
                pairs = (uint4)(f16_pair_product(pairs.x, factor), f16_pair_product(pairs.y, factor),
                                f16_pair_product(pairs.z, factor), f16_pair_product(pairs.w, factor));
            }
#if WARP_GROUPS
            stage_piece(to->panels, round, pairs);
#else
            piece_place(to, work_item())[round * ROUND_TILES * 2 * OPERAND_PIECES] = pairs;
#endif
        }
    publish_panels();
}

// Registers hold a tile's next two blocks, or of a wide format only the next.
ALWAYS_INLINE int held_blocks(int format) {
    return traits_of(format).bits > 5 ? 1 : 2;
}

// sums += the first `row_tiles` tiles of inputs * this sub-group's weights. `staged` is two buffers.
INLINE void gemm_rows(gemm_sums *sums, const gemm_part *part, local staged_inputs *staged,
                      const tile_formats formats, const int row_tiles) {
    const int strips = part->weights.depth / STRIP_DEPTH;
    uint sources[FETCHED_PIECES];
    uint4 fetched[FETCHED_PIECES];
    packed_tile tiles[GEMM_COLUMN_TILES];
    strip weights[GEMM_COLUMN_TILES]; // each member is replaced by a later one once it has been used

    // Fill the pipeline: the first strip in registers, stage 0 in local memory, and stage 1 on its way. A
    // matrix has whole sub-groups of columns, so one pointer serves all this sub-group's tiles.
    locate_pieces(sources, part, part->weights.depth / 8, row_tiles);
    int first = min(own_tile(part, 0), part->end_tile - GEMM_COLUMN_TILES);
    UNROLLED(i, GEMM_COLUMN_TILES) {
        tiles[i] = part_tile(part, formats, first, 0);
        tiles[i].data += (i + 1) / 2 * tile_bytes(formats.even, tiles[i].depth) +
                         i / 2 * tile_bytes(formats.odd, tiles[i].depth);
        weights[i] = load_strip(tiles[i], format_of_tile(formats, i), 0, false);
    }
    fetch_pieces(fetched, part, sources, 0, row_tiles);
    if (has_factors(part))
        local_barrier(); // the caller has just written them
    stage_rows(&staged[0], part, fetched, 0, row_tiles);
    fetch_pieces(fetched, part, sources, 1, row_tiles);

#pragma unroll 1
    for (int index = 0; index < strips; index++) {
        int next = min(index + 1, strips - 1);
        strip_header headers[GEMM_COLUMN_TILES];
        UNROLLED(i, GEMM_COLUMN_TILES) headers[i] = weights[i].header;
        UNROLLED(side, 2) { // which half of the strip, and which buffer
            if (!WARP_GROUPS)
                local_barrier();
            UNROLLED(i, GEMM_COLUMN_TILES)
                if (side == 1)
                    weights[i].header = load_header(tiles[i], format_of_tile(formats, i), next);

            UNROLLED(operand, 2) {
                // Fill the other buffer, and ask for the stage after it. Doing so midway gives those loads a
                // whole stage to arrive in, and keeps the stores away from the barrier.
                if (operand == 1) {
                    stage_rows(&staged[1 - side], part, fetched, side ? 2 * next : 2 * index + 1, row_tiles);
                    fetch_pieces(fetched, part, sources, 2 * next + side, row_tiles);
                }

                // Widen, and ask for the codes that will replace these.
                b_operand columns[GEMM_COLUMN_TILES];
                UNROLLED(i, GEMM_COLUMN_TILES) {
                    const int format = format_of_tile(formats, i), held = held_blocks(format);
                    block_codes *codes = &weights[i].blocks[side % held];
                    columns[i] = widen(tiles[i], format, index, codes, &headers[i], 2 * side + operand);
                    if (operand == 1)
                        *codes = load_codes(tiles[i], format,
                                            held == 2 ? 2 * next + side
                                            : side    ? 2 * next
                                                      : 2 * index + 1,
                                            false);
#if WARP_GROUPS
                    // These multiply in the background, while the next tile is widened. The barrier lets
                    // others overwrite the buffer before, so ours must have finished reading that.
                    if (operand == 0 && i == 0) {
                        pin_operand(&columns[i]);
                        AWAIT_FLIGHTS(0);
                        local_barrier();
                    }
                    start_f16(&sums->at[0][i], GEMM_COLUMN_TILES,
                              (panel_rows){staged[side].panels, row_tiles, 1}, operand, &columns[i]);
#endif
                }

#if !WARP_GROUPS
                // Multiply.
                UNROLLED(row_tile, GEMM_ROW_TILES)
                    if (row_tile < row_tiles) {
                        a_operand rows =
                            load_a_operand((local const uchar *)staged[side].operands[row_tile][operand]);
                        UNROLLED(i, GEMM_COLUMN_TILES)
                            multiply_f16(&sums->at[row_tile][i], rows, &columns[i]);
                    }
#endif
            }
        }
    }
    settle_tiles(sums->at[0], GEMM_ROW_TILES * GEMM_COLUMN_TILES);
}

#endif
