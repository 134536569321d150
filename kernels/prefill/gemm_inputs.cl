// How a chunk's activations are stored as the inputs of a matrix product: as int8 planes with a scale per
// group (see lib/planes.cl), or with F16_INPUTS, as f16.
//
// Each function stores `x`, which is one row's values from 8 * octet on. The lanes that hold a group call it
// together, since they share a scale.

// values [plane][rows][depth], scales [plane][rows][depth / GROUP].
INLINE void store_planes(global uint2 *values, global float *scales, int planes, int rows, int depth, int row,
                         int octet, float8 x) {
    // Nibbles that are not unpacked meet the inputs in their own order, and not even ones first.
    quantized_octet quantized = quantize_octet(NIBBLE_PRODUCTS ? x.s04152637 : x);
    UNROLLED(plane, 2)
        if (plane < planes) {
            size_t index = (size_t)(plane * rows + row) * (depth / 8) + octet;
            values[index - octet + octet_place(octet)] = quantized.bytes[plane];
            if (octet % (GROUP / 8) == 0)
                scales[index / (GROUP / 8)] = quantized.scale[plane];
        }
}

// What a mixer gives its output projection is about 0.01 in the trained model. As f16 it is scaled up, clear
// of the subnormals that a matrix unit may flush to zero, and out_rows scales the product down again.
#define MIXED_GAIN (F16_INPUTS ? 16.0f : 1.0f)

#if F16_INPUTS

// values [rows][depth]. Inputs i and i + 4 share a word, as the weights' nibbles do when they are unpacked.
INLINE void store_input(global uint2 *values, global float *scales, int rows, int depth, int row, int octet,
                        float8 x) {
    ((global uint4 *)values)[(size_t)row * (depth / 8) + octet] = to_stored_octet(x.s04152637);
}

// A SwiGLU is a product of two activations, and can exceed f16. So like int8 it has a scale per group, here a
// power of two, which leaves values below 128. scales [rows][depth / GROUP].
INLINE void store_large_input(global uint2 *values, global float *scales, int rows, int depth, int row,
                              int octet, float8 x) {
    float scale = as_float(largest_in_group(x) & 0x7f800000) * (1.0f / 64);
    store_input(values, scales, rows, depth, row, octet, x * fast_reciprocal(scale));
    if (octet % (GROUP / 8) == 0)
        scales[(size_t)row * (depth / GROUP) + octet / (GROUP / 8)] = scale;
}

#else

INLINE void store_input(global uint2 *values, global float *scales, int rows, int depth, int row, int octet,
                        float8 x) {
    store_planes(values, scales, PLANES, rows, depth, row, octet, x);
}

#define store_large_input store_input

#endif
