// Matrix products for a step's few rows, where only the time to read the weights should count.
//
// A work-group takes a tile or two of columns, and its sub-groups each take a slice of the depth. They ask
// for all their weights first, and prepare the activations while those are on their way.

#define SLICE_STRIPS(depth) ((depth) % 512 == 0 ? 4 : (depth) % 256 == 0 ? 2 : 1)
#define SLICES(depth) ((depth) / STRIP_DEPTH / SLICE_STRIPS(depth))
#define GEMV_WORK_ITEMS(depth, tiles) (SLICES(depth) * (tiles)*LANES)

// Local memory for TILE_TOKENS rows. Rows that are not staged hold garbage, which stays in its own sums.
typedef struct {
    local uchar *values;  // narrow operands [depth / 64]
    local float *scales;  // [depth / GROUP][TILE_ROWS]
    local float *squares; // [TILE_TOKENS][sub-groups]: sums of x^2
    int depth, sub_groups;
} stage;

#define DECLARE_STAGE(name, depth, sub_groups)                                                               \
    local uint4 name##_values[(depth) / 2];                                                                  \
    local float4 name##_scales[(depth) / GROUP * 2];                                                         \
    local float name##_squares[TILE_TOKENS * (sub_groups)];                                                  \
    const stage name = {(local uchar *)name##_values, (local float *)name##_scales, name##_squares, depth,   \
                        sub_groups}

INLINE void stage_unit(stage to, int token, int unit, float8 x) {
    quantized_unit quantized = quantize_unit(x);
    UNROLLED(plane, 2)
        *(local uint2 *)(to.values + narrow_offset(2 * token + plane, 8 * unit)) = quantized.bytes[plane];
    if (unit % (GROUP / 8) == 0)
        ((local float2 *)to.scales)[unit / (GROUP / 8) * TILE_TOKENS + token] =
            (float2)(quantized.scale[0], quantized.scale[1]);
}

INLINE void stage_row(stage to, int token, global const float *x) {
    EACH_UNIT(unit, to.depth / 8, to.sub_groups * LANES) stage_unit(to, token, unit, load_floats(x, unit));
}

// Stages x * norm. Dividing by rms(x) is left until after the product, which saves a barrier.
// With `sums_strips`, `by_strip` gets the sums of the staged values and of their squares.
INLINE void stage_normed_row(stage to, int token, global const float *x, global const float *norm,
                             local float2 *by_strip, const bool sums_strips) {
    float squares = 0;
    EACH_UNIT(unit, HIDDEN / 8, to.sub_groups * LANES) {
        float8 raw = load_floats(x, unit), scaled = raw * load_floats(norm, unit);
        stage_unit(to, token, unit, scaled);
        squares += unit_sum(raw * raw);
        if (sums_strips) {
            float2 sums =
                (float2)(team_sum(unit_sum(scaled), TEAM), team_sum(unit_sum(scaled * scaled), TEAM));
            if (unit % TEAM == 0)
                by_strip[unit / TEAM] = sums;
        }
    }
    squares = team_sum(squares, LANES);
    if (lane() == 0)
        to.squares[token * to.sub_groups + sub_group()] = squares;
}

INLINE float staged_inverse_rms(stage from, int token) {
    float squares = 0;
    for (int i = 0; i < from.sub_groups; i++) squares += from.squares[token * from.sub_groups + i];
    return inverse_rms(squares, HIDDEN);
}

// With the `index`-th strip of the staged rows.
INLINE void multiply_strip(tile *sums, const strip *weights, stage from, int index) {
    UNROLLED(i, STRIP_GROUPS) {
        int group = index * STRIP_GROUPS + i;
        weight_group columns = unpack_group(weights, i);
        activation_group rows =
            load_activations(from.values + group * (TILE_ROWS * GROUP), from.scales + group * TILE_ROWS);
        multiply_group(sums, &rows, &columns);
    }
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

// With the `index`-th slice of the staged rows.
INLINE void multiply_slice(tile *sums, const slice *weights, stage from, int index) {
    UNROLLED(i, 4)
        if (i < weights->count)
            multiply_strip(sums, &weights->strips[i], from, index * weights->count + i);
}

// What each sub-group found.
typedef struct {
    float at[TILE_TOKENS][TILE_COLUMNS];
} partial_sums;

INLINE void share_sums(local partial_sums *partials, const tile *sums) {
    UNROLLED(column, LANE_COLUMNS)
        UNROLLED(token, LANE_TOKENS)
            partials[sub_group()].at[lane_row() / PLANES + token][lane_column() + column] =
                joined_planes(sums, column, token);
}

INLINE slice load_own_slice(global const uchar *weights, int depth, int first_tile) {
    return load_slice(weight_tile(weights, depth, first_tile + sub_group() / SLICES(depth)), depth,
                      sub_group() % SLICES(depth));
}

// Multiplies what has just been staged; afterwards gemv_result has the answers.
INLINE void gemv(local partial_sums *partials, const slice *weights, stage from) {
    local_barrier();
    tile sums = zero_tile();
    multiply_slice(&sums, weights, from, sub_group() % SLICES(from.depth));
    share_sums(partials, &sums);
    local_barrier();
}

INLINE float gemv_result(local const partial_sums *partials, int depth, int token, int column) {
    float sum = 0;
    for (int i = 0; i < SLICES(depth); i++)
        sum += partials[column / TILE_COLUMNS * SLICES(depth) + i].at[token][column % TILE_COLUMNS];
    return sum;
}
