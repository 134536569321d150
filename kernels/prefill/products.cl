// A chunk's matrix products: dense ones around each mixer, and two grouped by expert.
//
// Each kernel finds its work-group's part, runs the loop of gemm.cl, and then has an epilogue of its own.

// The largest dense tiles would leave cores idle in a short chunk, so there the host launches twice as many
// work-groups, with half the tokens each.
#define DENSE_MAY_HALVE (DENSE_ROW_TILES == MOST_ROW_TILES)

// An expert's last tile of tokens is often nearly empty, so grouped products have shorter loops for it.
INLINE void gemm(gemm_sums *sums, const gemm_part *part, local staged_inputs *staged, const int even,
                 const int odd) {
    const tile_formats formats = {even, odd};
    UNROLLED(row_tile, GEMM_ROW_TILES)
        UNROLLED(i, GEMM_COLUMN_TILES) sums->at[row_tile][i] = zero_tile();
    if (DENSE_MAY_HALVE && !part->pairs_per_row && part->count <= DENSE_TOKENS / 2)
        gemm_rows(sums, part, staged, formats, DENSE_ROW_TILES / 2);
    else if (!part->pairs_per_row)
        gemm_rows(sums, part, staged, formats, DENSE_ROW_TILES);
    else if (part->count > EXPERT_TOKENS / 2)
        gemm_rows(sums, part, staged, formats, EXPERT_ROW_TILES);
    else if (EXPERT_ROW_TILES < 4 || part->count > EXPERT_TOKENS / 4)
        gemm_rows(sums, part, staged, formats, EXPERT_ROW_TILES / 2);
    else
        gemm_rows(sums, part, staged, formats, EXPERT_ROW_TILES / 4);
}

// The token within the part whose sums this lane holds as its `item`-th in a row tile. It may be past the
// last.
ALWAYS_INLINE int own_token(int row_tile, int item) {
    return row_tile * TILE_TOKENS + lane_row() / PLANES + item;
}

// This lane's sums of one token in two of its tiles of columns, times `factor`.
INLINE row_pair sums_of_pair(const gemm_sums *sums, int row_tile, int item, int pair, float factor) {
    row_pair own;
    UNROLLED(i, 2)
        UNROLLED(column, LANE_COLUMNS)
            own.at[i][column] = joined_planes(&sums->at[row_tile][2 * pair + i], column, item) * factor;
    return own;
}

// Stores the sub-group's columns of one token, times `factor`.
INLINE void store_token(global stored *row, const gemm_sums *sums, const gemm_part *part, int row_tile,
                        int item, float factor) {
    UNROLLED(pair, GEMM_COLUMN_TILES / 2)
        if (part->pairs_per_row || own_tile(part, 2 * pair) < part->end_tile) {
            global stored *to = row + (uint)own_tile(part, 2 * pair) * TILE_COLUMNS;
#if PLANES == 1
            store_f16_row_pair(to, sums_of_pair(sums, row_tile, item, pair, factor));
#else
            store_row_pair(to, sums_of_pair(sums, row_tile, item, pair, factor));
#endif
        }
}

// The same as f24, in a dense product.
INLINE void store_f24_token(global ushort *row, const gemm_sums *sums, const gemm_part *part, int row_tile,
                            int item) {
    UNROLLED(pair, GEMM_COLUMN_TILES / 2)
        if (own_tile(part, 2 * pair) < part->end_tile)
            store_f24_row_pair(row, own_tile(part, 2 * pair) * TILE_COLUMNS,
                               sums_of_pair(sums, row_tile, item, pair, 1));
}

// Work-groups that run at the same time take a band of columns and walk down the tokens, so that the band's
// weights stay in the cache. Groups: [up to GEMM_BAND][rows / tokens][bands], which shows whether the host
// has halved the tiles.
INLINE gemm_part dense_part(global const uint4 *values, global const float *scales, int rows, int columns) {
    int tokens =
        DENSE_MAY_HALVE && get_num_groups(1) * (DENSE_TOKENS / 2) >= rows ? DENSE_TOKENS / 2 : DENSE_TOKENS;
    int first = get_group_id(1) * tokens, group = get_group_id(2) * get_num_groups(0) + get_group_id(0);
    return (gemm_part){.first_tile = group * GROUP_COLUMN_TILES,
                       .end_tile = columns / TILE_COLUMNS,
                       .values = values,
                       .scales = scales,
                       .plane_rows = rows,
                       .first = first,
                       .count = min(rows - first, tokens)};
}

// The router's product is one of these too, but never in a large chunk's form.
#define PROJECTED_FORMATS (PLANES == 2 ? IN_FORMATS | ROUTER_FORMATS : IN_FORMATS)

// The work-group's part of the columns from `first_column` up to `columns`, which have one format and start
// at `first_byte`. It may be empty.
INLINE gemm_part projected_part(global const uint4 *values, global const float *scales,
                                global const uchar *weights, int rows, int first_column, int columns,
                                int format, int first_byte) {
    gemm_part part = dense_part(values, scales, rows, columns);
    part.first_tile += first_column / TILE_COLUMNS;
    part.weights = (packed_tile){weights + first_byte, (global const codebooks *)weights, format, HIDDEN};
    part.weights.data += (part.first_tile - first_column / TILE_COLUMNS) *
                         part_tile_bytes(PROJECTED_FORMATS, format, 0, HIDDEN);
    return part;
}

// A projection from the residual: out[rows][stride] = inputs[rows][HIDDEN] * weights, for the columns that
// projected_part takes. With two planes, `as_f24` makes the results 3 bytes each; `stride` still counts
// words. Groups: as for dense_part.
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
project_rows(global const uint4 *restrict values, global const float *restrict scales,
             global const uchar *restrict weights, global stored *restrict out, int rows, int first_column,
             int columns, int stride, int format, int first_byte, int as_f24) {
    local staged_inputs staged[2];
    gemm_part part = projected_part(values, scales, weights, rows, first_column, columns, format, first_byte);
    if (part.first_tile >= part.end_tile)
        return;
    gemm_sums sums;
    FOR_FORMAT(PROJECTED_FORMATS, format, known, gemm(&sums, &part, staged, known, known))
    out += (size_t)part.first * stride;
    UNROLLED(row_tile, DENSE_ROW_TILES)
        UNROLLED(item, LANE_TOKENS) {
            int token = own_token(row_tile, item);
            if (token >= part.count)
                continue;
            if (PLANES == 2 && as_f24)
                store_f24_token((global ushort *)(out + (uint)token * stride), &sums, &part, row_tile, item);
            else
                store_token(out + (uint)token * stride, &sums, &part, row_tile, item, 1);
        }
}

#define GATED_TOKENS (DENSE_TOKENS < 16 ? DENSE_TOKENS : 16) // that cross local memory at once
#define GROUP_OCTETS (GEMM_COLUMNS / 8)

// DeltaNet's projection to z, which comes after the delta rule so that z need not be stored: it stores the
// gated norm of output[rows][DELTA_OUTPUT] as the input of out_rows. Groups: as for dense_part.
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
gate_rows(global const uint4 *restrict values, global const float *restrict scales,
          global const uchar *restrict weights, global const stored *restrict output,
          global const float *restrict constants, global uint2 *restrict gated_values,
          global float *restrict gated_scales, int rows, int format, int first_byte) {
    local union {
        staged_inputs staged[2];
        float4 z[GATED_TOKENS][2 * GROUP_OCTETS + 1]; // padded, against bank conflicts
    } shared;
    gemm_part part = projected_part(values, scales, weights, rows, 0, DELTA_OUTPUT, format, first_byte);
    if (part.first_tile >= part.end_tile)
        return;
    gemm_sums sums;
    FOR_FORMAT(IN_FORMATS, format, known, gemm(&sums, &part, shared.staged, known, known))

    UNROLLED(round, DENSE_TOKENS / GATED_TOKENS) {
        int first = round * GATED_TOKENS, count = min(part.count - first, GATED_TOKENS);
        if (count <= 0)
            return;

        // z goes to local memory, because a head's columns lie in several sub-groups.
        local_barrier();
        UNROLLED(row_tile, GATED_TOKENS / TILE_TOKENS)
            UNROLLED(item, LANE_TOKENS)
                UNROLLED(i, GEMM_COLUMN_TILES) {
                    const tile *own = &sums.at[first / TILE_TOKENS + row_tile][i];
                    local float *to = (local float *)shared.z[own_token(row_tile, item)] +
                                      (sub_group() * GEMM_COLUMN_TILES + i) * TILE_COLUMNS + lane_column();
                    UNROLLED(column, LANE_COLUMNS) to[column] = joined_planes(own, column, item);
                }
        local_barrier();

        // A cluster then takes a head of a token. One that is past the last head repeats the one before.
#pragma unroll 2
        EACH_OCTET(index, count * GROUP_OCTETS, GEMM_WORK_ITEMS) {
            int token = index / GROUP_OCTETS, row = part.first + first + token, within = index % GROUP_OCTETS;
            if (DELTA_OUTPUT % GEMM_COLUMNS && 2 * part.first_tile + within >= DELTA_OUTPUT / 8)
                within -= CLUSTER;
            int octet = 2 * part.first_tile + within;
            float8 z = (float8)(shared.z[token][2 * within], shared.z[token][2 * within + 1]);
            float8 normed = gated_norm(load_octet(output + (size_t)row * DELTA_OUTPUT, octet),
                                       gates_from_z(z, constants, octet));
            store_input(gated_values, gated_scales, rows, DELTA_OUTPUT, row, octet, normed * MIXED_GAIN);
        }
    }
}

// A projection to the residual: x[rows][HIDDEN] += inputs[rows][depth] * weights. With `keeps` off, x is
// replaced instead. Groups: as for dense_part.
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
out_rows(global const uint4 *restrict values, global const float *restrict scales,
         global const uchar *restrict weights, global float *restrict x, int rows, int depth, int keeps,
         int format) {
    local staged_inputs staged[2];
    // In the real model DeltaNet's, attention's and the MTP head's are all equally deep, and a constant depth
    // saves address arithmetic in the loop.
    const bool has_one_depth = (VALUE_HEADS * 128 == 2 * HIDDEN) & (QUERY_HEADS * 256 == 2 * HIDDEN);
    gemm_part part = dense_part(values, scales, rows, HIDDEN);
    part.weights =
        plain_tile(weights, OUT_FORMATS, format, has_one_depth ? 2 * HIDDEN : depth, part.first_tile);
    gemm_sums sums;
    FOR_FORMAT(OUT_FORMATS, format, known, gemm(&sums, &part, staged, known, known))

    x += (size_t)part.first * HIDDEN + own_tile(&part, 0) * TILE_COLUMNS;
    UNROLLED(row_tile, DENSE_ROW_TILES) {
        int first = own_token(row_tile, 0);
        // Read all of a tile's old values before storing any, so that it waits for memory only once.
        row_pair old[LANE_TOKENS][GEMM_COLUMN_TILES / 2];
        UNROLLED(item, LANE_TOKENS)
            UNROLLED(pair, GEMM_COLUMN_TILES / 2)
                old[item][pair] =
                    load_row_pair(x + min(first + item, part.count - 1) * HIDDEN + 2 * pair * TILE_COLUMNS);
        UNROLLED(item, LANE_TOKENS)
            if (first + item < part.count)
                UNROLLED(pair, GEMM_COLUMN_TILES / 2) {
                    row_pair sum = sums_of_pair(&sums, row_tile, item, pair, 1 / MIXED_GAIN);
                    UNROLLED(i, 2)
                        UNROLLED(column, LANE_COLUMNS)
                            sum.at[i][column] += keeps ? old[item][pair].at[i][column] : 0;
                    store_row_pair(x + (first + item) * HIDDEN + 2 * pair * TILE_COLUMNS, sum);
                }
    }
}

#define SWIGLU_OCTETS (GEMM_COLUMNS / 2 / 8)                    // of a row, per work-group
#define SWIGLU_TOKENS (EXPERT_TOKENS < 32 ? EXPERT_TOKENS : 32) // that cross local memory at once

// Stores this lane's SwiGLUs of one token, in a row of the work-group's columns.
INLINE void store_swiglus(local float *row, const gemm_sums *sums, int row_tile, int item) {
    UNROLLED(i, GEMM_COLUMN_TILES / 2) {
        local float *to = row + (sub_group() * GEMM_COLUMN_TILES / 2 + i) * TILE_COLUMNS + lane_column();
        UNROLLED(column, LANE_COLUMNS)
            to[column] = silu(joined_planes(&sums->at[row_tile][2 * i], column, item)) *
                         joined_planes(&sums->at[row_tile][2 * i + 1], column, item);
    }
}

// The experts' first half: swiglu[pair] = silu(gate * h) * (up * h), stored as the input of down_rows.
//
// A work-group takes one of list_tiles' tiles, whose pairs all have the same expert. That expert's gate and
// up matrices alternate by tiles of columns, so each lane ends with both factors of its SwiGLUs. Groups: [2 *
// EXPERT_SIZE / GEMM_COLUMNS][tiles].
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
gate_up_rows(global const uint4 *restrict values, global const float *restrict scales,
             global const uchar *restrict weights, global const expert_tile *restrict tiles,
             global const int *restrict pairs, global uint2 *restrict swiglu_values,
             global float *restrict swiglu_scales, int rows, int formats) {
    local union {
        staged_inputs staged[2];
        float4 swiglu[SWIGLU_TOKENS][2 * SWIGLU_OCTETS + 1]; // padded, against bank conflicts
    } shared;
    expert_tile own = tiles[get_group_id(1)];
    if (own.count == 0)
        return;
    int first_tile = get_group_id(0) * GROUP_COLUMN_TILES;
    gemm_part part = {.weights = tile_of_expert(weights, GATE_UP_FORMATS, formats, HIDDEN, GATE_UP_TILES,
                                                own.expert, first_tile),
                      .first_tile = first_tile,
                      .end_tile = INT_MAX,
                      .values = values,
                      .scales = scales,
                      .plane_rows = rows,
                      .first = own.first,
                      .count = own.count,
                      .pairs = pairs,
                      .pairs_per_row = CHOSEN_EXPERTS};
    gemm_sums sums;
    uint both = expert_formats(formats, own.expert);
    FOR_FORMAT(GATE_FORMATS, both & 255, gate,
               FOR_FORMAT(UP_FORMATS_WITH(gate), both >> 8, up, gemm(&sums, &part, shared.staged, gate, up)))

    UNROLLED(round, EXPERT_TOKENS / SWIGLU_TOKENS) {
        int first = round * SWIGLU_TOKENS, count = min(own.count - first, SWIGLU_TOKENS);
        if (count <= 0)
            return;

        // The SwiGLUs go to local memory, because the columns that share a scale lie in several sub-groups.
        local_barrier();
        UNROLLED(row_tile, EXPERT_ROW_TILES)
            UNROLLED(item, LANE_TOKENS) {
                int token = own_token(row_tile, item);
                if (token < part.count && row_tile * TILE_TOKENS / SWIGLU_TOKENS == round)
                    store_swiglus((local float *)shared.swiglu[token - first], &sums, row_tile, item);
            }
        local_barrier();

        // Each lane then takes 8 adjacent ones, to scale and store.
        EACH_OCTET(index, count * SWIGLU_OCTETS, GEMM_WORK_ITEMS) {
            int token = index / SWIGLU_OCTETS, octet = index % SWIGLU_OCTETS;
            store_large_input(swiglu_values, swiglu_scales, rows * CHOSEN_EXPERTS, EXPERT_SIZE,
                              pairs[own.first + first + token], get_group_id(0) * SWIGLU_OCTETS + octet,
                              (float8)(shared.swiglu[token][2 * octet], shared.swiglu[token][2 * octet + 1]));
        }
    }
}

#define SWIGLU_GROUPS (EXPERT_SIZE / GROUP)
#define SCALES_OUTPUTS (F16_INPUTS ? 0 : PLANES == 1)

// The experts' second half: outputs[pair] = down * swiglu[pair]. norm_rows adds them up by their shares.
//
// A large chunk's outputs are f16, which a large SwiGLU would overflow. So each is divided by the largest of
// its input's scales, and its share is multiplied by that. f16 inputs are divided on their way to local
// memory, and with int8 the outputs are. Groups: [HIDDEN / GEMM_COLUMNS][tiles].
THREADS_PER_EU(4)
KERNEL(GEMM_WORK_ITEMS)
down_rows(global const uint4 *restrict values, global const float *restrict scales,
          global const uchar *restrict weights, global const expert_tile *restrict tiles,
          global const int *restrict pairs, global stored *restrict outputs, global float *restrict shares,
          int rows, int formats) {
    local staged_inputs staged[2];
    local int own_pairs[EXPERT_TOKENS];
    local float inverse_scales[EXPERT_TOKENS];
    local uint factors[SWIGLU_GROUPS * EXPERT_TOKENS];
    expert_tile own = tiles[get_group_id(1)];
    if (own.count == 0)
        return;

    // Find each pair's largest scale.
    for (int token = work_item(); token < EXPERT_TOKENS; token += GEMM_WORK_ITEMS) {
        int pair = own_pairs[token] = pairs[own.first + min(token, own.count - 1)];
        if (PLANES == 2)
            continue;
        global const float *own_scales = scales + (size_t)pair * SWIGLU_GROUPS;
        float largest = own_scales[0];
        UNROLLED(group, SWIGLU_GROUPS) largest = fmax(largest, own_scales[group]);
        float inverse = inverse_scales[token] = fast_reciprocal(largest);
        if (F16_INPUTS)
            UNROLLED(group, SWIGLU_GROUPS)
                factors[group * EXPERT_TOKENS + token] =
                    f16_pair(own_scales[group] * inverse, own_scales[group] * inverse);
        if (get_group_id(0) == 0 && token < own.count)
            shares[pair] *= largest;
    }

    int first_tile = get_group_id(0) * GROUP_COLUMN_TILES;
    gemm_part part = {.weights = tile_of_expert(weights, DOWN_FORMATS, formats, EXPERT_SIZE, DOWN_TILES,
                                                own.expert, first_tile),
                      .first_tile = first_tile,
                      .end_tile = INT_MAX,
                      .values = values,
                      .scales = scales,
                      .plane_rows = rows * CHOSEN_EXPERTS,
                      .first = own.first,
                      .count = own.count,
                      .pairs = pairs,
                      .pairs_per_row = 1,
                      .factors = factors};
    gemm_sums sums;
    FOR_FORMAT(DOWN_FORMATS, part.weights.format, known, gemm(&sums, &part, staged, known, known))
    UNROLLED(row_tile, EXPERT_ROW_TILES)
        UNROLLED(item, LANE_TOKENS) {
            int token = own_token(row_tile, item);
            if (token < part.count)
                store_token(outputs + (size_t)own_pairs[token] * HIDDEN, &sums, &part, row_tile, item,
                            SCALES_OUTPUTS ? inverse_scales[token] : 1);
        }
}
