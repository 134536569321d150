// One dpas each. `a` is row-major, `b` holds one column after another, and `sums` is [rows][16].
#define KERNEL(name)                                                                                         \
    kernel __attribute__((reqd_work_group_size(16, 1, 1), intel_reqd_sub_group_size(16))) void name(         \
        global const ushort *a, global const uint *b, global uint *sums)

#define PRODUCT(name, depth, a_type, b_type, b_words, sums_type)                                             \
    KERNEL(name) {                                                                                           \
        sums_type result = intel_sub_group_##name##_matrix_mad_k##depth(                                     \
            as_##a_type(intel_sub_group_block_read_us8(a)), as_##b_type(vload##b_words(get_local_id(0), b)), \
            as_##sums_type(intel_sub_group_block_read8(sums)));                                              \
        intel_sub_group_block_write8(sums, as_uint8(result));                                                \
    }

PRODUCT(i8_i8, 32, short8, int8, 8, int8)
PRODUCT(u8_i8, 32, ushort8, int8, 8, int8)
PRODUCT(i8_u8, 32, short8, uint8, 8, int8)
PRODUCT(i8_u4, 32, short8, uint4, 4, int8)
PRODUCT(i8_i4, 32, short8, int4, 4, int8)
PRODUCT(u4_i4, 64, ushort8, int8, 8, int8)
PRODUCT(f16_f16, 16, short8, int8, 8, float8)

KERNEL(i8_i8_one_row) {
    int lane = get_local_id(0);
    sums[lane] =
        intel_sub_group_i8_i8_matrix_mad_k32((short)a[lane], as_int8(vload8(lane, b)), (int)sums[lane]);
}
