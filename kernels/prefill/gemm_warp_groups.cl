// gemm_int8.cl's loop for Hopper's warp groups (arch/warp_group.cl). One instruction takes all the rows, so
// the tiles of columns go one at a time. While a warp group scales its integer sums, another has the matrix
// units.
#if WARP_GROUPS && !F16_INPUTS

// sums += integer sums * their columns' and rows' scales. Two planes are joined as integers, which stay
// under 2^30. The second is 254 times finer, so the result takes its scale and its row.
INLINE void add_scaled_tile(tile *sums, const int_tile *exact, const float *scale, float2 row_scales) {
    UNROLLED(column, LANE_COLUMNS) {
        const int *own = exact->at[column];
        float *to = sums->at[column];
        if (PLANES == 1)
            to[0] = fma(own[0] * scale[column], row_scales.x, to[0]);
        to[1] = fma((PLANES == 1 ? own[1] : own[0] * 254 + own[1]) * scale[column], row_scales.y, to[1]);
    }
}

// multiply_run, for all the rows and the sub-group's `i`-th tile of columns.
INLINE void multiply_rows_by_run(gemm_sums *sums, const int i, local const staged_inputs *staged,
                                 const int row_tiles, const int group, const b_operand *columns,
                                 const float *scale, const int first, const int run) {
    b_operand own[GROUP_BLOCKS];
    UNROLLED(block, GROUP_BLOCKS)
        if (run == GROUP || block == first / 64) {
            own[block] = run_of_operand(&columns[block], first, run);
            pin_operand(&own[block]);
        }
    int_tile exact[GEMM_ROW_TILES];
    open_flight();
    UNROLLED(part, GROUP / 32)
        if (run == GROUP || part == first / 32)
            start_i8_part(exact, (panel_rows){staged->panels, row_tiles, 1}, group * GROUP / 32 + part,
                          &own[part / 2], part > first / 32);
    close_flight();
    AWAIT_FLIGHTS(0);
    UNROLLED(row_tile, GEMM_ROW_TILES)
        if (row_tile < row_tiles) {
            PIN_TILE("+r", exact[row_tile]);
            add_scaled_tile(&sums->at[row_tile][i], &exact[row_tile], scale,
                            *(local const float2 *)&staged->scales[group][row_tile * TILE_ROWS + lane_row()]);
        }
}

// multiply_group, likewise.
INLINE void multiply_rows_by_group(gemm_sums *sums, const int i, local const staged_inputs *staged,
                                   const int row_tiles, const int group, const weight_group *columns,
                                   const int format) {
    const int run = traits_of(format).run;
    UNROLLED(j, MOST_RUNS)
        if (j * run < GROUP)
            multiply_rows_by_run(sums, i, staged, row_tiles, group, columns->blocks, columns->scale[j],
                                 j * run, run);
    if (is_float(format) || traits_of(format).has_offset)
        multiply_rows_by_run(sums, i, staged, row_tiles, group, columns->second, columns->second_scale, 0,
                             GROUP);
}

// sums += the first `row_tiles` tiles of inputs * this sub-group's weights. `staged` is two buffers.
INLINE void gemm_rows(gemm_sums *sums, const gemm_part *part, local staged_inputs *staged,
                      const tile_formats formats, const int row_tiles) {
    const int strips = part->weights.depth / STRIP_DEPTH;
    input_fetcher inputs;
    packed_tile tiles[GEMM_COLUMN_TILES];
    strip weights[GEMM_COLUMN_TILES]; // each is replaced by the next once it is unpacked

    // Fill the pipeline: the first strip in registers, stage 0 in local memory, and stage 1 on its way.
    locate_inputs(&inputs, part, row_tiles);
    locate_tiles(tiles, part, formats);
    fetch_inputs(&inputs, part, 0, row_tiles);
    fetch_weights(weights, tiles, formats, 0);
    stage_rows(&staged[0], &inputs, row_tiles);
    fetch_inputs(&inputs, part, min(1, strips - 1), row_tiles);

#pragma unroll 1
    for (int index = 0; index < strips; index++) {
        local_barrier();
        UNROLLED(group, STRIP_GROUPS)
            UNROLLED(i, GEMM_COLUMN_TILES) {
                const int format = format_of_tile(formats, i);
                weight_group columns;
                unpack_group(&columns, tiles[i], format, index, &weights[i], group);
                if (group == STRIP_GROUPS - 1)
                    weights[i] = load_strip(tiles[i], format, min(index + 1, strips - 1), false);
                multiply_rows_by_group(sums, i, &staged[index & 1], row_tiles, group, &columns, format);
                if (group == 0 && i == GEMM_COLUMN_TILES / 2) { // midway, as in gemm_f16.cl
                    stage_rows(&staged[~index & 1], &inputs, row_tiles);
                    fetch_inputs(&inputs, part, min(index + 2, strips - 1), row_tiles);
                }
            }
    }
}

#endif
