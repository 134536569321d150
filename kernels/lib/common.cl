// Sizes, small maths and reductions that every stage uses.
// The host defines the model's sizes (HIDDEN, EXPERTS, ...) and the tuned tiles; see engine/gpu/program.c.

// Only an explicit fma is fused, so that a row's bits do not depend on the code around it.
#pragma OPENCL FP_CONTRACT OFF

#define LOG2_E 1.44269504f
#define ROUND_UP(count, multiple) (((count) + (multiple)-1) / (multiple) * (multiple))
#define EACH_ITEM(column, row)                                                                               \
    UNROLLED(column, LANE_COLUMNS)                                                                           \
        UNROLLED(row, LANE_ROWS)
#define CHOSEN_EXPERTS (ACTIVE_EXPERTS + 1) // the shared expert comes last, numbered EXPERTS

INLINE void local_barrier(void) {
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE float fast_exp(float x) {
    return fast_exp2(x * LOG2_E);
}

INLINE float sigmoid(float x) {
    return fast_reciprocal(1 + fast_exp(-x));
}

INLINE float silu(float x) {
    return x * sigmoid(x);
}

INLINE float inverse_rms(float sum_of_squares, int count) {
    return rsqrt(fma(sum_of_squares, 1.0f / count, NORM_EPSILON));
}

// Unsigned integers in the order of the floats they stand for.
INLINE uint ordered_bits(float x) {
    return as_uint(x) ^ (as_int(x) < 0 ? ~0u : 0x80000000u);
}

INLINE float from_ordered_bits(uint bits) {
    return as_float(bits ^ (as_int(bits) < 0 ? 0x80000000u : ~0u));
}

INLINE float of_lane(float x, int source) {
    return as_float(bits_of_lane(as_uint(x), source));
}

INLINE float across(float x, int distance) {
    return as_float(bits_across(as_uint(x), distance));
}

// Over each aligned run of `width` lanes.
INLINE float cluster_sum(float x, int width) {
    UNROLLED(step, 5)
        if (1 << step < width)
            x += across(x, 1 << step);
    return x;
}

INLINE float largest_of_lanes(float x) {
    return from_ordered_bits(largest_bits(ordered_bits(x)));
}

// An octet is 8 adjacent values in one lane. A cluster is 16 adjacent lanes, as in OpenCL's clustered
// reductions, whose octets make up a DeltaNet head or a strip.
#define CLUSTER 16

// Visits octets with whole sub-groups. Where the last has one cluster too many, that cluster repeats the
// other.
#define EACH_OCTET(octet, count, work_items)                                                                 \
    for (int first_ = sub_group() * LANES, octet;                                                            \
         octet = first_ + ((count) % LANES && first_ + lane() >= (count) ? lane() - CLUSTER : lane()),       \
             first_ < (count);                                                                               \
         first_ += (work_items))

INLINE float octet_sum(float8 x) {
    float4 halves = x.lo + x.hi;
    return (halves.x + halves.y) + (halves.z + halves.w);
}

INLINE float8 octet_sigmoid(float8 x) {
    return (float8)(sigmoid(x.s0), sigmoid(x.s1), sigmoid(x.s2), sigmoid(x.s3), sigmoid(x.s4), sigmoid(x.s5),
                    sigmoid(x.s6), sigmoid(x.s7));
}

INLINE float8 octet_silu(float8 x) {
    return x * octet_sigmoid(x);
}

INLINE float8 load_floats(global const float *from, int octet) {
    return ((global const float8 *)from)[octet];
}

#define subtract_pairs(halves, operands) combine_pairs(halves, operands, false)
#define scale_pairs(halves, operands) combine_pairs(halves, operands, true)

// What one kernel leaves for the next: f16 in a large chunk, and otherwise f32.
#if PLANES == 1

typedef ushort stored;
typedef uint4 stored_octet;
typedef uint stored_pair;
#define from_stored float_from_f16
#define to_stored_pair f16_pair
#define to_stored(x) ((ushort)f16_pair(x, 0))

INLINE float8 from_stored_octet(stored_octet pairs) {
    return (float8)(floats_from_f16(pairs.x), floats_from_f16(pairs.y), floats_from_f16(pairs.z),
                    floats_from_f16(pairs.w));
}

INLINE stored_octet to_stored_octet(float8 x) {
    return (uint4)(f16_pair(x.s0, x.s1), f16_pair(x.s2, x.s3), f16_pair(x.s4, x.s5), f16_pair(x.s6, x.s7));
}

#else

typedef float stored;
typedef float8 stored_octet;
typedef float2 stored_pair;
#define from_stored(x) (x)
#define from_stored_octet(x) (x)
#define to_stored_octet(x) (x)
#define to_stored_pair(low, high) ((float2)(low, high))
#define to_stored(x) (x)

#endif

INLINE float8 load_octet(global const stored *from, int octet) {
    return from_stored_octet(((global const stored_octet *)from)[octet]);
}

// A lane's adjacent columns of one row of a tile.
#if LANE_COLUMNS == 2
#define STORE_COLUMNS(space, to, values) (*(space stored_pair *)(to) = to_stored_pair(values[0], values[1]))
#else
#define STORE_COLUMNS(space, to, values) (*(to) = to_stored(values[0]))
#endif

// A layer's input projections: [q k v][a][b][z] for DeltaNet, [k][v][per head: q, gate] for attention.
INLINE size_t projected_row(int row) {
    return (size_t)row * PROJECTED_SIZE;
}

// What lies at an offset in the table that starts with `inputs`; see row_input in shared.h.
INLINE global const int *table_words(global const row_input *inputs, int offset) {
    return (global const int *)inputs + offset;
}
