// How a chunk's matrix products divide their work.
//
// A work-group takes GEMM_COLUMNS columns of GEMM_TOKENS rows. The rows, which may lie anywhere, go through
// local memory a stage at a time. Each sub-group has columns of its own, so weights go straight to
// registers and are unpacked once for all the rows. The next stage of both is always on its way.

#define GEMM_WORK_ITEMS (GEMM_COLUMNS / TILE_COLUMNS / GEMM_COLUMN_TILES * LANES)
#define GEMM_ROWS (GEMM_ROW_TILES * TILE_ROWS)
#define GEMM_TOKENS (GEMM_ROW_TILES * TILE_TOKENS)
#define ROW_PIECES 8 // in a stage, of 16 bytes each
#define FETCHED_PIECES (GEMM_ROWS * ROW_PIECES / GEMM_WORK_ITEMS)

typedef struct {
    global const uchar *weights;
    int first_tile, tile_count; // this work-group's first, and where the matrix ends
    global const uint4 *values;
    global const float *scales;
    int depth, plane_rows;
    global const int *pairs; // null for consecutive rows
    int pairs_per_row, first, count;
    local const uint *factors; // null, or for f16 inputs, [depth / GROUP][GEMM_TOKENS] pairs to scale them by
} gemm_job;

typedef struct {
    tile at[GEMM_ROW_TILES][GEMM_COLUMN_TILES];
} gemm_sums;

// The input row behind a row of the tiles. Rows past the end repeat the last.
INLINE uint source_row(const gemm_job *job, int row) {
    int index = job->first + min(row / PLANES, job->count - 1);
    return row % PLANES * job->plane_rows +
           (job->pairs_per_row ? job->pairs[index] / job->pairs_per_row : index);
}

INLINE int own_tile(const gemm_job *job, int column_tile) {
    return job->first_tile + sub_group() * GEMM_COLUMN_TILES + column_tile;
}

#define EACH_PIECE(i)                                                                                        \
    UNROLLED(i, FETCHED_PIECES)                                                                              \
        if (i * GEMM_WORK_ITEMS < pieces)
