// Sub-groups of LANES work-items: by inline PTX on NVIDIA, whose OpenCL has none, and by builtins elsewhere.
// Every lane of a sub-group must reach these calls.
//
// The hardware's own sub-group may be wider, and then holds several of ours. SUB_GROUP_SIZE is its size where
// a kernel can require one, and otherwise 0.

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Inlining and unrolling keep arrays in a GPU's registers. A CPU's compiler would take many minutes over
// them.
#if OPTIMIZER // LLVM would otherwise unroll a large loop only in part, which Mesa cannot read
#define INLINE ALWAYS_INLINE
#define UNROLLED(i, count) _Pragma("clang loop unroll(full)") for (int i = 0; i < (count); i++)
#elif ON_GPU
#define INLINE ALWAYS_INLINE
#define UNROLLED(i, count) _Pragma("unroll") for (int i = 0; i < (count); i++)
#else
#define INLINE static __attribute__((noinline))
#define UNROLLED(i, count) _Pragma("unroll 1") for (int i = 0; i < (count); i++)
#endif

INLINE int work_item(void) {
    return get_local_id(0);
}

// Left to itself, Xe3's compiler spills a few registers to fit one more thread. 6, 5 and 4 threads have 160,
// 192 and 256 registers each.
#if DPAS
#define THREADS_PER_EU(count) __attribute__((annotate("num-thread-per-eu " #count)))
#else
#define THREADS_PER_EU(count)
#endif

// That compiler writes a constant operand again before each use. One made with this it keeps in registers.
#define OPAQUE_ZERO (DPAS ? work_item() >> 15 : 0)

#if PTX

// NVIDIA's compiler counts its warnings on the user's standard error.
#pragma clang diagnostic ignored "-Wconstant-logical-operand"

#define KERNEL(size) kernel __attribute__((reqd_work_group_size(size, 1, 1))) void

INLINE int lane(void) {
    return (uint)work_item() % LANES;
}

INLINE int sub_group(void) {
    return (uint)work_item() / LANES;
}

// Under Intel's layout each half of a warp is a sub-group.
INLINE uint lane_mask(void) {
    return LANES == 32 ? ~0u : 0xffffu << (work_item() & 16);
}

INLINE uint bits_of_lane(uint bits, int source) {
    __asm__ volatile("shfl.sync.idx.b32 %0, %0, %1, %2, %3;"
                     : "+r"(bits)
                     : "r"(source), "r"((32 - LANES) << 8 | 31), "r"(lane_mask()));
    return bits;
}

INLINE uint bits_across(uint bits, int distance) {
    __asm__ volatile("shfl.sync.bfly.b32 %0, %0, %1, 31, %2;" : "+r"(bits) : "r"(distance), "r"(lane_mask()));
    return bits;
}

// Lets the sub-group's lanes see what each other wrote to local memory.
INLINE void sub_group_fence(void) {
    __asm__ volatile("bar.warp.sync %0;" : : "r"(lane_mask()) : "memory");
}

INLINE void add_atomically(global long *to, long amount) {
    __asm__ volatile("red.global.add.u64 [%0], %1;" : : "l"(to), "l"(amount) : "memory");
}

// Hides a word's value from the compiler, so that work on it stays in the loop where it is written.
INLINE uint keep_in_loop(uint word) {
    __asm__ volatile("" : "+r"(word));
    return word;
}

// For what a launch reads only once. It passes by the first-level cache, so that it does not push out what is
// used again.
INLINE uint4 load_once(global const uint4 *from) {
    uint x, y, z, w;
    __asm__ volatile("ld.global.L1::no_allocate.v4.u32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
                     : "l"(from));
    return (uint4)(x, y, z, w);
}

// A load that stays ahead of every later load_once. Without the fence, the assembler would move it.
INLINE float8 load_ahead(global const float8 *from) {
    float x[8];
    __asm__ volatile("ld.global.v4.f32 {%0, %1, %2, %3}, [%8]; ld.global.v4.f32 {%4, %5, %6, %7}, [%8 + 16];"
                     : "=f"(x[0]), "=f"(x[1]), "=f"(x[2]), "=f"(x[3]), "=f"(x[4]), "=f"(x[5]), "=f"(x[6]),
                       "=f"(x[7])
                     : "l"(from));
    sub_group_fence();
    return (float8)(x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]);
}

#define CACHE_LINE 128

INLINE void prefetch_line(global const uchar *at) {
    __asm__ volatile("prefetch.global.L2 [%0];" : : "l"(at));
}

INLINE float fast_exp2(float x) {
    __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

INLINE float fast_reciprocal(float x) {
    __asm__("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

INLINE uint f16_pair(float low, float high) {
    uint pair;
#if LANES == 32
    __asm__("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
#else // that instruction came with the matrix units
    __asm__("{.reg .b16 l, h; cvt.rn.f16.f32 l, %1; cvt.rn.f16.f32 h, %2; mov.b32 %0, {l, h};}"
            : "=r"(pair)
            : "f"(low), "f"(high));
#endif
    return pair;
}

INLINE float float_from_f16(ushort bits) {
    float value;
    __asm__("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}

INLINE uint f16_pair_difference(uint a, uint b) {
    __asm__("sub.f16x2 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

INLINE uint f16_pair_product(uint a, uint b) {
    __asm__("mul.f16x2 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

// One half of a pair, twice. In this form it becomes part of the instruction that uses it.
INLINE uint spread_half(uint pair, const int which) {
    if (which)
        __asm__("{.reg .b16 l, h; mov.b32 {l, h}, %0; mov.b32 %0, {h, h};}" : "+r"(pair));
    else
        __asm__("{.reg .b16 l, h; mov.b32 {l, h}, %0; mov.b32 %0, {l, l};}" : "+r"(pair));
    return pair;
}

// (bits & mask) | set, in one instruction.
INLINE uint mask_and_set(uint bits, uint mask, uint set) {
    __asm__("lop3.b32 %0, %0, %1, %2, 0xea;" : "+r"(bits) : "r"(mask), "r"(set));
    return bits;
}

// (inside & mask) | (outside & ~mask), likewise.
INLINE uint merge_bits(uint inside, uint outside, uint mask) {
    __asm__("lop3.b32 %0, %0, %1, %2, 0xe4;" : "+r"(inside) : "r"(outside), "r"(mask));
    return inside;
}

// Two halves, (high.byte2, low.byte1) and (high.byte0, low.byte3), each with its high byte first.
INLINE uint odd_bytes_under_even(uint low, uint high) {
    __asm__("prmt.b32 %0, %0, %1, 0x4361;" : "+r"(low) : "r"(high));
    return low;
}

#else

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#if SUB_GROUP_SIZE
#define KERNEL(size)                                                                                         \
    kernel __attribute__((reqd_work_group_size(size, 1, 1), intel_reqd_sub_group_size(SUB_GROUP_SIZE))) void
#else
#define KERNEL(size) kernel __attribute__((reqd_work_group_size(size, 1, 1))) void
#endif

#if SUB_GROUP_SIZE == LANES

INLINE int lane(void) {
    return get_sub_group_local_id();
}

INLINE int sub_group(void) {
    return get_sub_group_id();
}

INLINE uint bits_of_lane(uint bits, int source) {
    return intel_sub_group_shuffle(bits, (uint)source);
}

// Intel's own spelling compiles to a move that is indexed per lane, and takes 16 clocks. This takes 2 to 4.
INLINE uint bits_across(uint bits, int distance) {
    return sub_group_shuffle_xor(bits, (uint)distance);
}

INLINE void sub_group_fence(void) {
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
}

#else

INLINE int lane(void) {
    return (uint)work_item() % LANES;
}

INLINE int sub_group(void) {
    return (uint)work_item() / LANES;
}

#ifdef __AMDGCN__ // ROCm's OpenCL has no shuffles
#define get_sub_group_local_id() __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0))
#define sub_group_shuffle(bits, source) __builtin_amdgcn_ds_bpermute(4 * (source), bits)
#define sub_group_shuffle_xor(bits, distance) sub_group_shuffle(bits, get_sub_group_local_id() ^ (distance))
#endif

INLINE uint bits_of_lane(uint bits, int source) {
    return sub_group_shuffle(bits, get_sub_group_local_id() / LANES * LANES + (uint)source % LANES);
}

INLINE uint bits_across(uint bits, int distance) {
    return sub_group_shuffle_xor(bits, (uint)distance);
}

// A barrier would need the hardware's whole sub-group. Its lanes run in step, so a fence is enough.
INLINE void sub_group_fence(void) {
    mem_fence(CLK_LOCAL_MEM_FENCE);
}

#endif

#if DPAS

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

INLINE void add_atomically(global long *to, long amount) {
    atom_add(to, amount);
}

#else

// In two halves, as not every driver has 64-bit atomics. The sum is whole once the kernel has ended.
INLINE void add_atomically(global long *to, long amount) {
    uint low = amount, carry = atomic_add((global uint *)to, low) > ~low;
    atomic_add((global uint *)to + 1, (uint)(amount >> 32) + carry);
}

#endif

INLINE uint keep_in_loop(uint word) {
    return word;
}

INLINE uint4 load_once(global const uint4 *from) {
    return *from;
}

INLINE float8 load_ahead(global const float8 *from) {
    return *from;
}

#define CACHE_LINE 64

INLINE void prefetch_line(global const uchar *at) {
    prefetch((global const uint *)at, 1);
}

INLINE float fast_exp2(float x) {
    return ON_GPU ? native_exp2(x) : exp2(x); // a CPU's native_ functions are far coarser than a GPU's
}

INLINE float fast_reciprocal(float x) {
    return ON_GPU ? native_recip(x) : 1 / x;
}

INLINE uint f16_pair(float low, float high) {
    return as_uint((half2)((half)low, (half)high));
}

ALWAYS_INLINE float float_from_f16(ushort bits) {
    return as_half(bits);
}

INLINE uint f16_pair_difference(uint a, uint b) {
    return as_uint(as_half2(a) - as_half2(b));
}

INLINE uint f16_pair_product(uint a, uint b) {
    return as_uint(as_half2(a) * as_half2(b));
}

INLINE uint spread_half(uint pair, const int which) {
    return (pair >> 16 * which & 0xffff) * 0x10001;
}

INLINE uint mask_and_set(uint bits, uint mask, uint set) {
    return (bits & mask) | set;
}

INLINE uint merge_bits(uint inside, uint outside, uint mask) {
    return bitselect(outside, inside, mask);
}

INLINE uint odd_bytes_under_even(uint low, uint high) {
    return rotate(merge_bits(high, low, 0x00ff00ff), 24u);
}

#endif

INLINE uint largest_bits(uint bits) {
#if PTX && LANES == 32
    __asm__ volatile("redux.sync.max.u32 %0, %0, %1;" : "+r"(bits) : "r"(lane_mask()));
#elif SUB_GROUP_SIZE == LANES
    bits = sub_group_reduce_max(bits);
#else
    UNROLLED(step, 4) bits = max(bits, bits_across(bits, 1 << step));
#endif
    return bits;
}
