// How a chunk's matrix products (GEMMs) divide their work. gemm_f16.cl and gemm_int8.cl have the inner loops,
// and products.cl the kernels.
//
// A product is outputs[tokens][columns] = inputs[tokens][depth] * weights[depth][columns].
// A work-group makes GEMM_COLUMNS columns for DENSE_TOKENS or EXPERT_TOKENS tokens, and each of its
// sub-groups makes a few tiles of those columns for all those tokens.
//
// - Every sub-group needs the same inputs, the A operands. So the work-group copies them to local memory, one
//   *stage* at a time: 128 bytes of each row, as eight 16-byte *pieces*. The rows may lie anywhere.
// - No two sub-groups need the same weights, the B operands. So those go straight to registers, where they
//   are unpacked once for all the rows.
//
// Both are double-buffered: while one stage is multiplied, the next is on its way.

#define GEMM_WORK_ITEMS (GEMM_COLUMNS / TILE_COLUMNS / GEMM_COLUMN_TILES * LANES)
#define GEMM_ROW_TILES (DENSE_ROW_TILES > EXPERT_ROW_TILES ? DENSE_ROW_TILES : EXPERT_ROW_TILES)
#define GEMM_ROWS (GEMM_ROW_TILES * TILE_ROWS) // a token has a row for each of its planes
#define DENSE_TOKENS (DENSE_ROW_TILES * TILE_TOKENS)
#define EXPERT_TOKENS (EXPERT_ROW_TILES * TILE_TOKENS)
#define GROUP_COLUMN_TILES (GEMM_COLUMNS / TILE_COLUMNS)
#define ROW_PIECES 8
#define FETCHED_PIECES (GEMM_ROWS * ROW_PIECES / GEMM_WORK_ITEMS) // by one work-item, for each stage
#define ROUND_TILES (GEMM_WORK_ITEMS / ROW_PIECES / TILE_ROWS)    // that one piece from each work-item fills

// One work-group's part of a product.
typedef struct {
    packed_tile weights;      // its first tile
    int first_tile, end_tile; // of the matrix or expert: this work-group's first, and where it ends

    global const uint4 *values; // the inputs, as gemm_inputs.cl stores them
    global const float *scales;
    int plane_rows;

    // Its tokens are first to first + count - 1 in a dense product. An expert's product takes those entries
    // of `pairs`, each a token's number times CHOSEN_EXPERTS plus the expert's rank among its choices.
    int first, count;
    global const int *pairs;
    int pairs_per_row; // CHOSEN_EXPERTS if the inputs have a row per token, 1 if per pair, and 0 if dense

    local const uint *factors; // for f16 inputs with a row per pair: f16 pairs [depth / GROUP][EXPERT_TOKENS]
} gemm_part;

// One sub-group's accumulators.
typedef struct {
    tile at[GEMM_ROW_TILES][GEMM_COLUMN_TILES];
} gemm_sums;

// The input row behind a row of the tiles. Rows past the end repeat the last.
INLINE uint source_row(const gemm_part *part, int row) {
    int index = part->first + min(row / PLANES, part->count - 1);
    return row % PLANES * part->plane_rows +
           (part->pairs_per_row ? part->pairs[index] / part->pairs_per_row : index);
}

// The number within the matrix of one of this sub-group's tiles of columns.
INLINE int own_tile(const gemm_part *part, int column_tile) {
    return part->first_tile + sub_group() * GEMM_COLUMN_TILES + column_tile;
}

// An expert's gate and up matrices alternate by tiles, so a part's even and odd tiles each have a format.
typedef struct {
    int even, odd;
} tile_formats;

ALWAYS_INLINE int format_of_tile(const tile_formats formats, int index) {
    return index % 2 ? formats.odd : formats.even;
}

// The matrix's tile `index`, which is one of the part's. `parity` is that of the index.
INLINE packed_tile part_tile(const gemm_part *part, const tile_formats formats, int index, const int parity) {
    packed_tile found = part->weights;
    uint even = tile_bytes(formats.even, found.depth), odd = tile_bytes(formats.odd, found.depth),
         within = index - part->first_tile;
    found.data += even == odd ? within * even : within / 2 * (even + odd) + parity * even;
    return found;
}

// The work-items copy a stage in rounds, a piece each. With fewer row tiles the last rounds are left out.
ALWAYS_INLINE bool has_round(int round, int row_tiles) {
    return round * GEMM_WORK_ITEMS < row_tiles * TILE_ROWS * ROW_PIECES;
}

// sources[round] = where this work-item's piece of the first stage lies in `values`.
INLINE void locate_pieces(uint *sources, const gemm_part *part, int pieces_per_row, const int row_tiles) {
    UNROLLED(round, FETCHED_PIECES)
        if (has_round(round, row_tiles)) {
            int piece = round * GEMM_WORK_ITEMS + work_item();
            sources[round] = source_row(part, piece / ROW_PIECES) * pieces_per_row + piece % ROW_PIECES;
        }
}

INLINE void fetch_pieces(uint4 *fetched, const gemm_part *part, const uint *sources, int stage,
                         const int row_tiles) {
    UNROLLED(round, FETCHED_PIECES)
        if (has_round(round, row_tiles))
            fetched[round] = part->values[sources[round] + stage * ROW_PIECES];
}

#if WARP_GROUPS
// Puts a round's piece into the panels of a stage.
INLINE void stage_piece(local panel *panels, const int round, uint4 piece) {
    uint row = work_item() / ROW_PIECES;
    store_in_panel(panels + round * ROUND_TILES + row / TILE_ROWS, row % TILE_ROWS, work_item() % ROW_PIECES,
                   piece);
}
#endif
