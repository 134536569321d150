// NVIDIA's mma.sync for a sub-group of 32, from the fragment layouts in the PTX ISA. Lane 4g + t has a
// quarter of the depth of rows g and g + 8 of A and of column g of B, and the sums of those rows for columns
// 2t and 2t + 1.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define DOT_INT(a, b) dot(convert_float4(as_char4(a)), convert_float4(as_char4(b)))
#define DOT_FLOAT(a, b) dot(convert_float2(as_half2(a)), convert_float2(as_half2(b)))

// Returns the lane's four products. Those of int8 are small enough for floats to hold exactly.
__attribute__((noinline)) float4 emulated_mma(uint4 a, uint2 b, bool is_integer) {
    uint lane = get_sub_group_local_id();
    float4 sums = 0;
#pragma unroll 1
    for (uint quarter = 0; quarter < 4; quarter++) {
        uint4 rows = intel_sub_group_shuffle(a, lane / 4 * 4 + quarter);
        uint2 even = intel_sub_group_shuffle(b, lane % 4 * 8 + quarter),
              odd = intel_sub_group_shuffle(b, lane % 4 * 8 + 4 + quarter);
#define PRODUCTS(DOT)                                                                                        \
    (float4)(DOT(rows.x, even.x) + DOT(rows.z, even.y), DOT(rows.x, odd.x) + DOT(rows.z, odd.y),             \
             DOT(rows.y, even.x) + DOT(rows.w, even.y), DOT(rows.y, odd.x) + DOT(rows.w, odd.y))
        sums += is_integer ? PRODUCTS(DOT_INT) : PRODUCTS(DOT_FLOAT);
    }
    return sums;
}

// It takes the place of the macro in kernels/arch/nvidia.cl, and has its operands in the same order.
#define MMA(shape_and_types, kind, sums, rows, columns, part)                                                \
    {                                                                                                        \
        const uint *words = columns->word + 2 * part;                                                        \
        float4 products = emulated_mma((uint4)(words[0], words[4], words[1], words[5]),                      \
                                       (uint2)(rows.word[2 * part], rows.word[2 * part + 1]),                \
                                       (__typeof__(sums->at[0][0]))0.5f == 0);                               \
        UNROLLED(i, 4) sums->at[i / 2][i % 2] += (__typeof__(sums->at[0][0]))products[i];                    \
    }

// wgmma is that for each tile of rows, from the ISA's layout of 128-byte rows with their 16-byte units
// swizzled. Here it ends at once, so nothing shows whether the kernels wait for it.
uint word_of_unit(local const void *rows, uint unit) {
    uint row = get_sub_group_local_id() / 4;
    return ((local const uint *)rows)[32 * row + 4 * (unit ^ row) + get_sub_group_local_id() % 4];
}

#define load_from_panel(from, operand)                                                                       \
    (a_operand) {                                                                                            \
        {                                                                                                    \
            word_of_unit(from, 4 * (operand)), word_of_unit(from, 4 * (operand) + 1),                        \
                word_of_unit(from, 4 * (operand) + 2), word_of_unit(from, 4 * (operand) + 3)                 \
        }                                                                                                    \
    }

#define WGMMA(depth_and_types, options, kind, sums, step, rows, from, part, columns, adds)                   \
    for (int row_tile = from; row_tile < from + clamp(rows.count, 4, 8); row_tile++) {                       \
        __typeof__(sums) own = &sums[row_tile * step];                                                       \
        a_operand tile_rows = load_from_panel(rows.first + row_tile * rows.spacing, (part) / 2);             \
        UNROLLED(item, adds ? 0 : 4) own->at[item / 2][item % 2] = 0;                                        \
        MMA(depth_and_types, kind, own, tile_rows, columns, ((part) % 2))                                    \
    }

#define WITHOUT_PTX(...)
