// A chunk's matrix products, dense and grouped by expert.

// An expert's last tile is often nearly empty, so grouped products have shorter loops for it.
INLINE void gemm(gemm_sums *sums, const gemm_job *job, local staged_inputs *staged) {
    UNROLLED(row_tile, GEMM_ROW_TILES)
        UNROLLED(i, GEMM_COLUMN_TILES) sums->at[row_tile][i] = zero_tile();
    if (!job->pairs_per_row || job->count > GEMM_TOKENS / 2)
        gemm_rows(sums, job, staged, GEMM_ROW_TILES);
    else if (job->count > GEMM_TOKENS / 4)
        gemm_rows(sums, job, staged, GEMM_ROW_TILES / 2);
    else
        gemm_rows(sums, job, staged, GEMM_ROW_TILES / 4);
}

// Visits the lane's tokens that exist: `token` within the job, found in `row_tile` at `item`.
#define EACH_TOKEN(job, token, row_tile, item)                                                               \
    UNROLLED(row_tile, GEMM_ROW_TILES)                                                                       \
        UNROLLED(item, LANE_TOKENS)                                                                          \
            for (int token = row_tile * TILE_TOKENS + lane_row() / PLANES + item; token < (job).count;       \
                 token = INT_MAX)

INLINE void store_token(global stored *row, const gemm_sums *sums, const gemm_job *job, int row_tile,
                        int item, int first_tile, float factor) {
    UNROLLED(i, GEMM_COLUMN_TILES)
        if (job->pairs_per_row || own_tile(job, i) < job->tile_count) {
            float values[LANE_COLUMNS];
            UNROLLED(column, LANE_COLUMNS)
                values[column] = joined_planes(&sums->at[row_tile][i], column, item) * factor;
            STORE_COLUMNS(global, row + (own_tile(job, i) - first_tile) * TILE_COLUMNS + lane_column(),
                          values);
        }
}

// Groups: [up to GEMM_BAND][rows / GEMM_TOKENS][bands].
INLINE gemm_job dense_job(global const uint4 *values, global const float *scales, global const uchar *weights,
                          int rows, int depth, int columns) {
    int first = get_group_id(1) * GEMM_TOKENS, group = get_group_id(2) * get_num_groups(0) + get_group_id(0);
    return (gemm_job){weights,
                      group * (GEMM_COLUMNS / TILE_COLUMNS),
                      columns / TILE_COLUMNS,
                      values,
                      scales,
                      depth,
                      rows,
                      0,
                      0,
                      first,
                      min(rows - first, GEMM_TOKENS)};
}

// out[rows][stride] = the input rows [HIDDEN] * weights, from `first_column` up to `columns`.
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
project_rows(global const uint4 *restrict values, global const float *restrict scales,
             global const uchar *restrict weights, global stored *restrict out, int rows, int first_column,
             int columns, int stride) {
    local staged_inputs staged[2];
    gemm_job job = dense_job(values, scales, weights, rows, HIDDEN, columns);
    job.first_tile += first_column / TILE_COLUMNS;
    if (job.first_tile >= job.tile_count)
        return;
    gemm_sums sums;
    gemm(&sums, &job, staged);
    EACH_TOKEN(job, token, row_tile, item)
        store_token(out + (size_t)(job.first + token) * stride, &sums, &job, row_tile, item, 0, 1);
}

// x += the input rows [depth] * weights, or with `keeps` off, x = that.
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
out_rows(global const uint4 *restrict values, global const float *restrict scales,
         global const uchar *restrict weights, global float *restrict x, int rows, int depth, int keeps) {
    local staged_inputs staged[2];
    // In the real model all three uses are equally deep, and a constant spares the loop its address sums.
    const bool has_one_depth = (VALUE_HEADS * 128 == 2 * HIDDEN) & (QUERY_HEADS * 256 == 2 * HIDDEN);
    gemm_job job = dense_job(values, scales, weights, rows, has_one_depth ? 2 * HIDDEN : depth, HIDDEN);
    gemm_sums sums;
    gemm(&sums, &job, staged);
    x += (size_t)job.first * HIDDEN + own_tile(&job, 0) * TILE_COLUMNS + lane_column();
    UNROLLED(row_tile, GEMM_ROW_TILES) {
        int first = row_tile * TILE_TOKENS + lane_row() / PLANES;
        // Read ahead of any store, so that a tile waits for memory only once.
        float old[LANE_TOKENS][GEMM_COLUMN_TILES][LANE_COLUMNS];
        UNROLLED(item, LANE_TOKENS)
            UNROLLED(i, GEMM_COLUMN_TILES)
                UNROLLED(column, LANE_COLUMNS)
                    old[item][i][column] =
                        x[min(first + item, job.count - 1) * HIDDEN + i * TILE_COLUMNS + column];
        UNROLLED(item, LANE_TOKENS)
            if (first + item < job.count)
                UNROLLED(i, GEMM_COLUMN_TILES)
                    UNROLLED(column, LANE_COLUMNS)
                        x[(first + item) * HIDDEN + i * TILE_COLUMNS + column] =
                            fma(joined_planes(&sums.at[row_tile][i], column, item), 1 / MIXED_GAIN,
                                keeps ? old[item][i][column] : 0);
    }
}

#define SWIGLU_UNITS (GEMM_COLUMNS / 2 / 8)                 // of a row, per work-group
#define SWIGLU_TOKENS (GEMM_TOKENS < 32 ? GEMM_TOKENS : 32) // that cross local memory at once

// swiglu[pair] = silu(gate h) * up h, as an input. Groups: [2 * EXPERT_SIZE / GEMM_COLUMNS][tiles].
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
gate_up_rows(global const uint4 *restrict values, global const float *restrict scales,
             global const uchar *restrict weights, global const expert_tile *restrict tiles,
             global const int *restrict pairs, global uint2 *restrict swiglu_values,
             global float *restrict swiglu_scales, int rows) {
    local union {
        staged_inputs staged[2];
        float4 swiglu[SWIGLU_TOKENS][2 * SWIGLU_UNITS + 1]; // padded, against bank conflicts
    } shared;
    expert_tile own = tiles[get_group_id(1)];
    if (own.count == 0)
        return;
    gemm_job job = {
        weights,        own.expert * GATE_UP_TILES + get_group_id(0) * (GEMM_COLUMNS / TILE_COLUMNS),
        INT_MAX,        values,
        scales,         HIDDEN,
        rows,           pairs,
        CHOSEN_EXPERTS, own.first,
        own.count};
    gemm_sums sums;
    gemm(&sums, &job, shared.staged);
    UNROLLED(round, GEMM_TOKENS / SWIGLU_TOKENS) {
        int first = round * SWIGLU_TOKENS, count = min(own.count - first, SWIGLU_TOKENS);
        if (count <= 0)
            return;
        local_barrier();
        EACH_TOKEN(job, token, row_tile, item)
            if (row_tile * TILE_TOKENS / SWIGLU_TOKENS == round)
                UNROLLED(i, GEMM_COLUMN_TILES / 2) {
                    local float *to = (local float *)shared.swiglu[token - first] +
                                      (sub_group() * GEMM_COLUMN_TILES / 2 + i) * TILE_COLUMNS +
                                      lane_column();
                    UNROLLED(column, LANE_COLUMNS)
                        to[column] = silu(joined_planes(&sums.at[row_tile][2 * i], column, item)) *
                                     joined_planes(&sums.at[row_tile][2 * i + 1], column, item);
                }
        local_barrier();
        EACH_UNIT(index, count * SWIGLU_UNITS, GEMM_WORK_ITEMS) {
            int token = index / SWIGLU_UNITS, unit = index % SWIGLU_UNITS;
            store_large_input(swiglu_values, swiglu_scales, rows * CHOSEN_EXPERTS, EXPERT_SIZE,
                              pairs[own.first + first + token], get_group_id(0) * SWIGLU_UNITS + unit,
                              (float8)(shared.swiglu[token][2 * unit], shared.swiglu[token][2 * unit + 1]));
        }
    }
}

#define SWIGLU_GROUPS (EXPERT_SIZE / GROUP)
#define SCALES_OUTPUTS (F16_INPUTS ? 0 : PLANES == 1) // f16 inputs are brought to the unit before the product

// outputs[pair] = down * swiglu[pair]. To fit f16, an output is stored in units of its input's largest
// scale, which moves into the pair's share. Groups: [HIDDEN / GEMM_COLUMNS][tiles].
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
down_rows(global const uint4 *restrict values, global const float *restrict scales,
          global const uchar *restrict weights, global const expert_tile *restrict tiles,
          global const int *restrict pairs, global stored *restrict outputs, global float *restrict shares,
          int rows) {
    local staged_inputs staged[2];
    local int own_pairs[GEMM_TOKENS];
    local float inverse_units[GEMM_TOKENS];
    local uint factors[SWIGLU_GROUPS * GEMM_TOKENS];
    expert_tile own = tiles[get_group_id(1)];
    if (own.count == 0)
        return;
    for (int token = work_item(); token < GEMM_TOKENS; token += GEMM_WORK_ITEMS) {
        int pair = own_pairs[token] = pairs[own.first + min(token, own.count - 1)];
        if (PLANES == 2)
            continue;
        global const float *own_scales = scales + (size_t)pair * SWIGLU_GROUPS;
        float unit = own_scales[0];
        UNROLLED(group, SWIGLU_GROUPS) unit = fmax(unit, own_scales[group]);
        float inverse = inverse_units[token] = fast_reciprocal(unit);
        if (F16_INPUTS)
            UNROLLED(group, SWIGLU_GROUPS)
                factors[group * GEMM_TOKENS + token] =
                    f16_pair(own_scales[group] * inverse, own_scales[group] * inverse);
        if (get_group_id(0) == 0 && token < own.count)
            shares[pair] *= unit;
    }
    gemm_job job = {weights,
                    own.expert * DOWN_TILES + get_group_id(0) * (GEMM_COLUMNS / TILE_COLUMNS),
                    INT_MAX,
                    values,
                    scales,
                    EXPERT_SIZE,
                    rows * CHOSEN_EXPERTS,
                    pairs,
                    1,
                    own.first,
                    own.count,
                    factors};
    gemm_sums sums;
    gemm(&sums, &job, staged);
    EACH_TOKEN(job, token, row_tile, item)
        store_token(outputs + (size_t)own_pairs[token] * HIDDEN, &sums, &job, row_tile, item,
                    own.expert * DOWN_TILES, SCALES_OUTPUTS ? inverse_units[token] : 1);
}
