// The inner loop of a matrix product, for int8 planes. gemm.cl says who does which part, and
// formats/unpack.cl has the arithmetic. A stage is as deep as a strip of weights.
#if !F16_INPUTS

#define STAGE_SCALES (GEMM_ROWS * STRIP_GROUPS)
#define FETCHED_SCALES ((STAGE_SCALES + GEMM_WORK_ITEMS - 1) / GEMM_WORK_ITEMS)

typedef struct {
#if WARP_GROUPS
    panel panels[GEMM_ROW_TILES];
#else
    uint4 values[GEMM_ROWS * ROW_PIECES]; // A operands, by row tile
#endif
    float scales[STRIP_GROUPS][GEMM_ROWS];
#if NIBBLE_PRODUCTS
    float sums[STRIP_GROUPS][GEMM_ROWS];
#endif
} staged_inputs;

// One work-item's share of a stage, on its way to local memory.
typedef struct {
    uint piece_sources[FETCHED_PIECES], scale_sources[FETCHED_SCALES]; // those of the first stage
    uint4 pieces[FETCHED_PIECES];
    float scales[FETCHED_SCALES];
} input_fetcher;

INLINE void locate_inputs(input_fetcher *inputs, const gemm_part *part, const int row_tiles) {
    const int strips = part->weights.depth / STRIP_DEPTH;
    locate_pieces(inputs->piece_sources, part, strips * ROW_PIECES, row_tiles);
    UNROLLED(round, FETCHED_SCALES) {
        int scale = (round * GEMM_WORK_ITEMS + work_item()) % STAGE_SCALES;
        inputs->scale_sources[round] =
            source_row(part, scale % GEMM_ROWS) * strips * STRIP_GROUPS + scale / GEMM_ROWS;
    }
}

INLINE void fetch_inputs(input_fetcher *inputs, const gemm_part *part, int stage, const int row_tiles) {
    fetch_pieces(inputs->pieces, part, inputs->piece_sources, stage, row_tiles);
    UNROLLED(round, FETCHED_SCALES)
        inputs->scales[round] = part->scales[inputs->scale_sources[round] + stage * STRIP_GROUPS];
}

// Puts what this work-item has fetched into local memory.
INLINE void stage_rows(local staged_inputs *to, const input_fetcher *inputs, const int row_tiles) {
    UNROLLED(round, FETCHED_PIECES)
        if (has_round(round, row_tiles)) {
#if WARP_GROUPS
            stage_piece(to->panels, round, inputs->pieces[round]);
#else
            uint piece = round * GEMM_WORK_ITEMS + work_item(), row = piece / ROW_PIECES;
            uint offset = row / TILE_ROWS * TILE_ROWS * STRIP_DEPTH +
                          a_offset(row % TILE_ROWS, piece % ROW_PIECES * 16);
            to->values[offset / 16] = inputs->pieces[round];
#endif
#if NIBBLE_PRODUCTS
            to->sums[piece % ROW_PIECES * 16 / GROUP][row] = sum_of_group(inputs->pieces[round]);
#endif
        }
    UNROLLED(round, FETCHED_SCALES)
        if (round * GEMM_WORK_ITEMS + work_item() < STAGE_SCALES)
            ((local float *)to->scales)[round * GEMM_WORK_ITEMS + work_item()] = inputs->scales[round];
    publish_panels();
}

// This sub-group's tiles. Those past the matrix's end repeat its last.
INLINE void locate_tiles(packed_tile *tiles, const gemm_part *part, const tile_formats formats) {
    UNROLLED(i, GEMM_COLUMN_TILES)
        tiles[i] = part_tile(part, formats, min(own_tile(part, i), part->end_tile - 1), i % 2);
}

INLINE void fetch_weights(strip *weights, const packed_tile *tiles, const tile_formats formats, int index) {
    UNROLLED(i, GEMM_COLUMN_TILES)
        weights[i] = load_strip(tiles[i], format_of_tile(formats, i), index, false);
}

#if !WARP_GROUPS // gemm_warp_groups.cl has their loop

INLINE activation_group staged_rows(local const staged_inputs *from, int row_tile, int group) {
    return load_activations((local const uchar *)from->values +
                                TILE_ROWS * (row_tile * STRIP_DEPTH + group * GROUP),
                            from->scales[group] + row_tile * TILE_ROWS);
}

// gemm_rows where registers are scarce. It holds one tile of weights at a time, and leaves it to other
// sub-groups to cover the wait for memory.
INLINE void gemm_rows_by_tile(gemm_sums *sums, const gemm_part *part, local staged_inputs *staged,
                              const tile_formats formats, const int row_tiles) {
    input_fetcher inputs;
    locate_inputs(&inputs, part, row_tiles);
#pragma unroll 1
    for (int index = 0; index < part->weights.depth / STRIP_DEPTH; index++) {
        local staged_inputs *now = &staged[index & 1];
        fetch_inputs(&inputs, part, index, row_tiles);
        stage_rows(now, &inputs, row_tiles);
        UNROLLED(i, GEMM_COLUMN_TILES) {
            local_barrier(); // after the first, only so that compilers do not mix the tiles
            const int format = format_of_tile(formats, i);
            packed_tile own = part_tile(part, formats, min(own_tile(part, i), part->end_tile - 1), i % 2);
            strip weights = load_strip(own, format, index, false);
            UNROLLED(group, STRIP_GROUPS) {
                weight_group columns;
                unpack_group(&columns, own, format, index, &weights, group);
                UNROLLED(row_tile, GEMM_ROW_TILES)
                    if (row_tile < row_tiles) {
                        activation_group rows = staged_rows(now, row_tile, group);
                        multiply_group(&sums->at[row_tile][i], &rows, &columns, format);
                    }
            }
        }
    }
}

// A CPU runtime at sub-group 16 is there to test the B390's loop.
#if IS_PORTABLE && (ON_GPU || SUB_GROUP_SIZE != LANES)

#define gemm_rows gemm_rows_by_tile

#else

// Where registers cannot hold two strips of weights, the next is asked for only once this one is unpacked.
// The inputs are then staged at the end of the loop: without that store, Intel's compiler would put off the
// weights' loads until they are needed.
ALWAYS_INLINE bool fetches_late(const tile_formats formats) {
    return LANES == 16 || formats.even != FORMAT_U4 || formats.odd != FORMAT_U4;
}

// Bytes in groups of 128 leave no registers for all the tiles at once.
ALWAYS_INLINE bool is_crowded(const tile_formats formats) {
    return GROUP == STRIP_DEPTH && USED_SET & ONLY(U8) &&
           (formats.even == FORMAT_U8 || formats.odd == FORMAT_U8);
}

// sums += the first `row_tiles` tiles of inputs * this sub-group's weights. `staged` is two buffers.
INLINE void gemm_rows(gemm_sums *sums, const gemm_part *part, local staged_inputs *staged,
                      const tile_formats formats, const int row_tiles) {
    if (is_crowded(formats)) {
        gemm_rows_by_tile(sums, part, staged, formats, row_tiles);
        return;
    }
    const int strips = part->weights.depth / STRIP_DEPTH;
    input_fetcher inputs;
    packed_tile tiles[GEMM_COLUMN_TILES];
    strip next_weights[GEMM_COLUMN_TILES];

    // Fill the pipeline with the first strip.
    locate_inputs(&inputs, part, row_tiles);
    locate_tiles(tiles, part, formats);
    fetch_inputs(&inputs, part, 0, row_tiles);
    fetch_weights(next_weights, tiles, formats, 0);
    if (fetches_late(formats))
        stage_rows(&staged[0], &inputs, row_tiles);

#pragma unroll 1
    for (int index = 0; index < strips; index++) {
        // Take up this strip, and ask for the next.
        local staged_inputs *now = &staged[index & 1];
        if (!fetches_late(formats))
            stage_rows(now, &inputs, row_tiles);
        strip weights[GEMM_COLUMN_TILES];
        UNROLLED(i, GEMM_COLUMN_TILES) weights[i] = next_weights[i];
        int next = min(index + 1, strips - 1);
        fetch_inputs(&inputs, part, next, row_tiles);
        if (!fetches_late(formats))
            fetch_weights(next_weights, tiles, formats, next);
        local_barrier();

        // Unpack each group of weights, and multiply every row by it.
        UNROLLED(group, STRIP_GROUPS) {
            weight_group columns[GEMM_COLUMN_TILES];
            UNROLLED(i, GEMM_COLUMN_TILES)
                unpack_group(&columns[i], tiles[i], format_of_tile(formats, i), index, &weights[i], group);
            if (fetches_late(formats) && group == STRIP_GROUPS - 1)
                fetch_weights(next_weights, tiles, formats, next);
            UNROLLED(row_tile, GEMM_ROW_TILES)
                if (row_tile < row_tiles) {
                    activation_group rows = staged_rows(now, row_tile, group);
                    UNROLLED(i, GEMM_COLUMN_TILES) {
#if NIBBLE_PRODUCTS
                        multiply_nibble_group(&sums->at[row_tile][i], &rows,
                                              now->sums[group] + row_tile * TILE_ROWS, &weights[i], group);
#else
                        multiply_group(&sums->at[row_tile][i], &rows, &columns[i],
                                       format_of_tile(formats, i));
#endif
                    }
                }
        }
        if (fetches_late(formats))
            stage_rows(&staged[~index & 1], &inputs, row_tiles);
    }
}

#endif
#endif
#endif
