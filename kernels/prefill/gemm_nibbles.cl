// A variant of gemm_int8.cl's arithmetic for U4 on Intel's GPUs, whose DPAS can multiply int8 by nibbles as
// they are stored. Nothing is unpacked. Instead each sum starts at minus its zero point times the sum of its
// row's inputs, so it ends with the very same bits.
#if NIBBLE_PRODUCTS

// The sum of the inputs in the group that holds this lane's piece.
INLINE int sum_of_group(uint4 piece) {
    const uint ones = 0x01010101;
    int sum = dot_4x8packed_ss_int(piece.x, ones) + dot_4x8packed_ss_int(piece.y, ones) +
              dot_4x8packed_ss_int(piece.z, ones) + dot_4x8packed_ss_int(piece.w, ones);
    UNROLLED(step, 3)
        if (16 << step < GROUP)
            sum += bits_across(sum, 1 << step);
    return sum;
}

// sums += one group of a strip * rows, whose inputs add up to row_sums [TILE_ROWS].
INLINE void multiply_nibble_group(tile *sums, const activation_group *rows, local const float *row_sums,
                                  const strip *packed, const int group) {
    packed_run run = own_run(&packed->header, FORMAT_U4, 0, group * GROUP / 32);
    float8 zero_point = (float)(run.field & 15);
    int_tile exact;
    vstore8(as_int8(fma(*(local const float8 *)row_sums, -zero_point, (float8)ROUNDER)), 0, exact.at[0]);
    UNROLLED(i, GROUP_BLOCKS)
        multiply_u4(&exact, rows->blocks[i], vload8(0, packed->blocks[group * GROUP_BLOCKS + i].words));
    float scale = float_from_f16(run.d);
    add_scaled(sums, &exact, rows, &scale);
}

#endif
