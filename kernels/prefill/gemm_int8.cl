// The inner loop of a matrix product, for int8 planes. A stage is a strip.
#if !F16_INPUTS

#define FETCHED_SCALES ((GEMM_ROWS * STRIP_GROUPS + GEMM_WORK_ITEMS - 1) / GEMM_WORK_ITEMS)
// Intel's registers cannot hold two strips of weights, so there the next is asked for once this one is
// unpacked. Its rows are staged at the end of the loop: without that store, the compiler would put off the
// weights' loads until they are needed.
#define FETCHES_LATE (LANES == 16)

typedef struct {
    uint4 values[GEMM_ROWS * ROW_PIECES]; // [row tile] narrow operands
    float scales[STRIP_GROUPS][GEMM_ROWS];
} staged_inputs;

INLINE void stage_rows(local staged_inputs *to, const uint4 *values, const float *scales, const int pieces) {
    EACH_PIECE(i) {
        uint piece = i * GEMM_WORK_ITEMS + work_item(), row = piece / ROW_PIECES;
        uint offset = row / TILE_ROWS * TILE_ROWS * STRIP_DEPTH +
                      narrow_offset(row % TILE_ROWS, piece % ROW_PIECES * 16);
        to->values[offset / 16] = values[i];
    }
    UNROLLED(i, FETCHED_SCALES)
        if (i * GEMM_WORK_ITEMS + work_item() < GEMM_ROWS * STRIP_GROUPS)
            ((local float *)to->scales)[i * GEMM_WORK_ITEMS + work_item()] = scales[i];
}

INLINE void gemm_rows(gemm_sums *sums, const gemm_job *job, local staged_inputs *staged,
                      const int row_tiles) {
    const int strips = job->depth / STRIP_DEPTH, pieces = row_tiles * TILE_ROWS * ROW_PIECES;
    uint piece_sources[FETCHED_PIECES], scale_sources[FETCHED_SCALES];
    uint4 next_pieces[FETCHED_PIECES];
    float next_scales[FETCHED_SCALES];
    global const uchar *tiles[GEMM_COLUMN_TILES];
    strip next_weights[GEMM_COLUMN_TILES];
#define FETCH_ROWS(index)                                                                                    \
    EACH_PIECE(i) next_pieces[i] = job->values[piece_sources[i] + (index)*ROW_PIECES];                       \
    UNROLLED(i, FETCHED_SCALES) next_scales[i] = job->scales[scale_sources[i] + (index)*STRIP_GROUPS]
#define FETCH_WEIGHTS(index)                                                                                 \
    UNROLLED(i, GEMM_COLUMN_TILES) next_weights[i] = load_strip(tiles[i], job->depth, index)

    EACH_PIECE(i) {
        int piece = i * GEMM_WORK_ITEMS + work_item();
        piece_sources[i] = source_row(job, piece / ROW_PIECES) * strips * ROW_PIECES + piece % ROW_PIECES;
    }
    UNROLLED(i, FETCHED_SCALES) {
        int scale = (i * GEMM_WORK_ITEMS + work_item()) % (GEMM_ROWS * STRIP_GROUPS);
        scale_sources[i] = source_row(job, scale % GEMM_ROWS) * strips * STRIP_GROUPS + scale / GEMM_ROWS;
    }
    UNROLLED(i, GEMM_COLUMN_TILES)
        tiles[i] = weight_tile(job->weights, job->depth, min(own_tile(job, i), job->tile_count - 1));
    FETCH_ROWS(0);
    FETCH_WEIGHTS(0);
    if (FETCHES_LATE)
        stage_rows(&staged[0], next_pieces, next_scales, pieces);

#pragma unroll 1
    for (int index = 0; index < strips; index++) {
        local staged_inputs *now = &staged[index & 1];
        if (!FETCHES_LATE)
            stage_rows(now, next_pieces, next_scales, pieces);
        strip weights[GEMM_COLUMN_TILES];
        UNROLLED(i, GEMM_COLUMN_TILES) weights[i] = next_weights[i];
        int next = min(index + 1, strips - 1);
        FETCH_ROWS(next);
        if (!FETCHES_LATE)
            FETCH_WEIGHTS(next);
        local_barrier();

        UNROLLED(group, STRIP_GROUPS) {
            weight_group columns[GEMM_COLUMN_TILES];
            UNROLLED(i, GEMM_COLUMN_TILES) columns[i] = unpack_group(&weights[i], group);
            if (FETCHES_LATE && group == STRIP_GROUPS - 1)
                FETCH_WEIGHTS(next);
            UNROLLED(row_tile, GEMM_ROW_TILES)
                if (row_tile < row_tiles) {
                    activation_group rows =
                        load_activations((local const uchar *)now->values +
                                             TILE_ROWS * (row_tile * STRIP_DEPTH + group * GROUP),
                                         now->scales[group] + row_tile * TILE_ROWS);
                    UNROLLED(i, GEMM_COLUMN_TILES) multiply_group(&sums->at[row_tile][i], &rows, &columns[i]);
                }
        }
        if (FETCHES_LATE)
            stage_rows(&staged[~index & 1], next_pieces, next_scales, pieces);
    }
}

#endif
