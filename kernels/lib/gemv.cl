// Matrix products for a step's few rows, where only the time to read the weights should count.
//
// A work-group takes a few tiles of columns, and its sub-groups each take a slice of one tile's depth. Each
// asks for all its weights first, multiplies them by the staged rows, and leaves its sums in local memory,
// where the slices are added in order.
//
// Rows are *staged* by quantizing them into operand tiles of TILE_TOKENS rows. Those are in OPERAND_SPACE:
// local memory where a kernel stages its own rows, and global memory where an earlier launch staged a whole
// batch. The arithmetic is the same in both, and no sum mixes two rows, so a row's bits do not depend on its
// neighbours.

#define SLICE_STRIPS(depth) ((depth) % 512 == 0 ? 4 : (depth) % 256 == 0 ? 2 : 1)
#define SLICES(depth) ((depth) / STRIP_DEPTH / SLICE_STRIPS(depth))
#define GEMV_WORK_ITEMS(depth, tiles) (SLICES(depth) * (tiles)*LANES)
#define STEP_TILES (STEP_ROWS / TILE_TOKENS)
#define ATTENTION_OUTPUT (QUERY_HEADS * 256)

// Rows that are not staged hold garbage, which stays in its own sums.
typedef struct {
    OPERAND_SPACE uchar *values; // A operands [depth / 64]
    OPERAND_SPACE float *scales; // [depth / GROUP][TILE_ROWS]
    int depth;
    bool is_folded;
} operand_tile;

#define OPERAND_VECTORS(depth) ((depth) / 2 + (depth) / GROUP * 2) // uint4 in one operand tile

INLINE operand_tile operand_tile_at(OPERAND_SPACE uint4 *memory, int depth, int index) {
    memory += index * OPERAND_VECTORS(depth);
    return (operand_tile){(OPERAND_SPACE uchar *)memory, (OPERAND_SPACE float *)(memory + depth / 2), depth};
}

// One row would leave most of a tile empty, and local memory limits how many work-groups a core holds. So it
// is *folded*: its groups take turns in the places of the tile's tokens. A load that starts at a group's
// place finds that group as token 0, and runs on past the tile's end.
#define FOLDED_DEPTH(depth) (ROUND_UP((depth) / GROUP, TILE_TOKENS) / TILE_TOKENS * GROUP)
#define FOLDED_VECTORS(depth) (OPERAND_VECTORS(FOLDED_DEPTH(depth)) + TILE_ROWS * A_RUN_BYTES / 16)

INLINE operand_tile folded_row_at(OPERAND_SPACE uint4 *memory, int depth) {
    operand_tile folded = operand_tile_at(memory, FOLDED_DEPTH(depth), 0);
    return (operand_tile){folded.values, folded.scales, depth, true};
}

// The scales of a token's two planes, for the group that holds `octet`.
INLINE OPERAND_SPACE float2 *scales_of_octet(operand_tile in, int token, int octet) {
    return (OPERAND_SPACE float2 *)in.scales + octet / (GROUP / 8) * TILE_TOKENS + token;
}

INLINE void stage_octet(operand_tile to, int token, int octet, float8 x) {
    quantized_octet quantized = quantize_octet(x);
    if (to.is_folded) {
        uint group = (uint)octet / (GROUP / 8);
        token = group % TILE_TOKENS;
        octet = group / TILE_TOKENS * (GROUP / 8) + (uint)octet % (GROUP / 8);
    }
    UNROLLED(plane, 2)
        *(OPERAND_SPACE uint2 *)(to.values + a_offset(2 * token + plane, 8 * octet)) = quantized.bytes[plane];
    if (octet % (GROUP / 8) == 0)
        *scales_of_octet(to, token, octet) = (float2)(quantized.scale[0], quantized.scale[1]);
}

INLINE void stage_row(operand_tile to, int token, global const float *x, int work_items) {
    EACH_OCTET(octet, to.depth / 8, work_items) stage_octet(to, token, octet, load_floats(x, octet));
}

// RMSNorm stages x * norm, and leaves dividing by rms(x) until after the product, which saves a barrier.
// Every kernel that norms a row has this many work-items, so that all add its squares in the same order.
#define NORM_SUB_GROUPS (SLICES(HIDDEN) * GEMV_TILES)
#define NORM_WORK_ITEMS (NORM_SUB_GROUPS * LANES)

// Takes each work-item's sum of x^2 to shared [NORM_SUB_GROUPS].
INLINE void share_squares(local float *shared, float squares) {
    squares = cluster_sum(squares, LANES);
    if (lane() == 0)
        shared[sub_group()] = squares;
}

// 1 / rms(x), a barrier after that.
INLINE float shared_inverse_rms(local const float *shared) {
    float squares = 0;
    for (int i = 0; i < NORM_SUB_GROUPS; i++) squares += shared[i];
    return inverse_rms(squares, HIDDEN);
}

INLINE void stage_normed_row(operand_tile to, int token, global const float *x, global const float *norm,
                             local float *shared_squares) {
    float squares = 0;
    EACH_OCTET(octet, HIDDEN / 8, NORM_WORK_ITEMS) {
        float8 raw = load_floats(x, octet);
        stage_octet(to, token, octet, raw * load_floats(norm, octet));
        squares += octet_sum(raw * raw);
    }
    share_squares(shared_squares, squares);
}

INLINE activation_group staged_group(operand_tile from, int group) {
    int row = 0;
    if (from.is_folded) {
        row = (uint)group % TILE_TOKENS * PLANES;
        group = (uint)group / TILE_TOKENS;
    }
    return load_activations(from.values + group * (TILE_ROWS * GROUP) + row * A_RUN_BYTES,
                            from.scales + group * TILE_ROWS + row);
}

typedef struct {
    strip strips[4];
    int count;
} slice;

INLINE slice load_slice(global const uchar *of_tile, int depth, int index) {
    slice loaded;
    loaded.count = SLICE_STRIPS(depth);
    UNROLLED(i, 4)
        if (i < loaded.count)
            loaded.strips[i] = load_strip(of_tile, depth, index * loaded.count + i);
    return loaded;
}

// The sub-group's slice, where the work-group takes the tiles from `first_tile` on.
INLINE slice load_own_slice(global const uchar *weights, int depth, int first_tile) {
    return load_slice(weight_tile(weights, depth, first_tile + sub_group() / SLICES(depth)), depth,
                      sub_group() % SLICES(depth));
}

// What each sub-group found.
typedef struct {
    float at[TILE_TOKENS][TILE_COLUMNS];
} partial_sums;

// For a slice that a loop multiplies several times. Unpacked ahead of the loop it takes four times the
// registers, which halves the weights that an H100 has on their way.
INLINE void keep_packed(slice *weights) {
    UNROLLED(i, 4)
        if (i < weights->count) {
            strip *packed = &weights->strips[i];
            UNROLLED(part, 2)
                UNROLLED(j, BLOCK_WORDS)
                    packed->nibbles[part].word[j] = keep_in_loop(packed->nibbles[part].word[j]);
            UNROLLED(j, SCALE_WORDS) packed->scales[j] = keep_in_loop(packed->scales[j]);
            packed->zero_points = keep_in_loop(packed->zero_points);
        }
}

// weights * the `index`-th slice of the staged rows.
INLINE tile slice_product(const slice *weights, operand_tile from, int index) {
    tile sums = zero_tile();
    UNROLLED(i, 4 * STRIP_GROUPS)
        if (i < weights->count * STRIP_GROUPS) {
            weight_group columns = unpack_group(&weights->strips[i / STRIP_GROUPS], i % STRIP_GROUPS);
            activation_group rows = staged_group(from, index * weights->count * STRIP_GROUPS + i);
            multiply_group(&sums, &rows, &columns);
        }
    return sums;
}

// partials[sub_group()] = that.
INLINE void multiply_slice(local partial_sums *partials, const slice *weights, operand_tile from, int index) {
    tile sums = slice_product(weights, from, index);
    UNROLLED(column, LANE_COLUMNS)
        UNROLLED(token, LANE_TOKENS)
            partials[sub_group()].at[lane_row() / PLANES + token][lane_column() + column] =
                joined_planes(&sums, column, token);
}

// A set of a step's rows has a bit for each. This is the set of the first `rows`.
INLINE uint first_rows(int rows) {
    return ~0u >> (32 - rows);
}

// Takes the last operand tile that holds any of a set of rows out of the set, and returns its number.
INLINE int take_tile(uint *rows) {
    int index = (31 - clz(*rows)) / TILE_TOKENS;
    *rows &= (1u << index * TILE_TOKENS) - 1;
    return index;
}

// Multiplies what the work-group has just staged; afterwards gemv_result has the answers.
INLINE void gemv(local partial_sums *partials, const slice *weights, operand_tile from) {
    local_barrier();
    multiply_slice(partials, weights, from, sub_group() % SLICES(from.depth));
    local_barrier();
}

// `column` counts from the work-group's first.
INLINE float gemv_result(local const partial_sums *partials, int depth, int token, int column) {
    float sum = 0;
    for (int i = 0; i < SLICES(depth); i++)
        sum += partials[column / TILE_COLUMNS * SLICES(depth) + i].at[token][column % TILE_COLUMNS];
    return sum;
}
