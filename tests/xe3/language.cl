// Ordinary OpenCL C that qwarc's kernels might use tomorrow. Each kernel runs on the interpreter and on
// Intel's CPU runtime, and the results must agree. `in` holds random words, and `out` starts as zeros.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

#define SIZE 64
#define KERNEL(name)                                                                                         \
    kernel __attribute__((reqd_work_group_size(SIZE, 1, 1), intel_reqd_sub_group_size(16))) void name(       \
        global const uint *in, global uint *out)
#define ID ((int)get_global_id(0))
#define WORD(index) in[(index)*get_global_size(0) + ID]
#define LONG(index) upsample(WORD(index), WORD((index) + 1))
#define REAL(index) ((int)WORD(index) * 0x1p-28f)
#define PUT(value) (out[ID] = (value), out += get_global_size(0))
#define PUT_LONG(value) (PUT((uint)(value)), PUT((uint)((ulong)(value) >> 32)))
#define PUT_REAL(value) PUT(as_uint((float)(value)))

KERNEL(words) {
    uint a = WORD(0), b = WORD(1), c = WORD(2), small = (c >> 20) + 1;
    // Intel's compiler 2.40 takes a signed division for an unsigned one if it has just seen that with the
    // same operands, so these have another divisor.
    int x = a, y = b, signed_small = (int)c >> 20 | 1;
    PUT(a * b + c), PUT(mul_hi(a, b)), PUT(mul_hi(x, y)), PUT(mad24(a >> 8, b >> 8, c)), PUT(a - b - c);
    PUT(a / small), PUT(a % small), PUT(x / signed_small), PUT(x % signed_small), PUT(a / 7), PUT(x / 24);
    PUT(a << (b & 31)), PUT(a >> (b & 31)), PUT(x >> (b & 31)), PUT(rotate(a, b)), PUT(bitselect(a, b, c));
    PUT(clz(a >> (b & 31))), PUT(ctz(a << (b & 31))), PUT(popcount(a)), PUT(~a | b), PUT(a >> 5 & 0x3ff);
    PUT(min(a, b)), PUT(max(x, y)), PUT(abs(x)), PUT(abs_diff(a, b)), PUT(clamp(x, -5, y & 0xffff));
    PUT(add_sat(a, b)), PUT(sub_sat(a, b)), PUT(add_sat(x, y)), PUT(sub_sat(x, y)), PUT(hadd(a, b));
    PUT(a < b ? c : 3), PUT(x < y && a > c), PUT(x == y || c & 1), PUT(x < 0 ? a : b), PUT(-x >> 3);
}

KERNEL(narrow_words) {
    char4 a = as_char4(WORD(0)), b = as_char4(WORD(1));
    short2 c = as_short2(WORD(2)), d = as_short2(WORD(3));
    PUT(as_uint(a + b.wzyx)), PUT(as_uint(a * b)), PUT(as_uint(a >> (char)3)), PUT(as_uint(add_sat(a, b)));
    PUT(as_uint(as_uchar4(a) >> as_uchar4(b))), PUT(as_uint(max(a, b))), PUT(as_uint(a < b));
    PUT(as_uint(c * d)), PUT(as_uint(c >> d)), PUT(as_uint(min(as_ushort2(c), as_ushort2(d))));
    PUT(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w), PUT(convert_uchar_sat(c.x)), PUT(c.y * (int)WORD(4));
    PUT(((global const uchar *)in)[3 * ID]), PUT(((global const short *)in)[5 * ID]);
    ((global uchar *)out)[3 * ID] = a.y;
}

KERNEL(longs) {
    ulong a = LONG(0), b = LONG(2), small = (b >> (b & 63)) | 1;
    long x = a, y = b;
    PUT_LONG(a + b), PUT_LONG(a - b), PUT_LONG(a * b), PUT_LONG(mul_hi(a, b)), PUT_LONG(a ^ ~b), PUT_LONG(-x);
    PUT_LONG((ulong)WORD(4) * WORD(5)), PUT_LONG((long)(int)WORD(4) * (int)WORD(5)), PUT_LONG(rotate(a, b));
    PUT_LONG(a << (b & 63)), PUT_LONG(a >> (b & 63)), PUT_LONG(x >> (b & 63)), PUT_LONG(abs(x));
    PUT_LONG(min(a, b)), PUT_LONG(max(x, y)), PUT(a < b), PUT(x <= y), PUT(clz(small)), PUT(popcount(a));
    PUT_LONG(a / small), PUT_LONG(a % small), PUT_LONG(x / (long)small), PUT_LONG(a / 1000);
}

KERNEL(conversions) {
    float a = REAL(0), b = REAL(1), large = a * 0x1p29f;
    PUT((int)(a * 100)), PUT(convert_int_rte(a * 100)), PUT(convert_int_rtn(a)), PUT(convert_int_rtp(a));
    PUT(convert_int_sat(large)), PUT(convert_uint_sat(large)), PUT(convert_char_sat_rte(a * 32));
    PUT_LONG((long)(a * 0x1p50f)), PUT_LONG(convert_long_rte(a * 0x1p20f)), PUT_REAL((long)LONG(2));
    PUT_REAL(LONG(2)), PUT_REAL(WORD(2)), PUT_REAL((char)WORD(2)), PUT_REAL(convert_float_rtz(WORD(2)));
    PUT_REAL(floor(a)), PUT_REAL(ceil(a)), PUT_REAL(rint(a)), PUT_REAL(trunc(a)), PUT_REAL(round(a));
    PUT_REAL(fmin(a, b)), PUT_REAL(fmax(a, NAN)), PUT_REAL(clamp(a, 0.0f, 1.0f)), PUT_REAL(copysign(a, b));
    PUT_REAL(fma(a, b, -fabs(a))), PUT_REAL(a > 0 ? a : b), PUT(isnan(as_float(WORD(2) | 0x7f000000)));
    PUT(isfinite(as_float(WORD(2) | 0x7f000000))), PUT(!(as_float(WORD(2) | 0x7f000000) < a));
    PUT_REAL(ldexp(a, (int)WORD(2) >> 28)), PUT(as_ushort((half)(a * 1e-5f))), PUT(as_ushort((half)large));
    half2 c = (half2)((half)a, (half)b), d = c.yx * (half)0.37f;
    PUT(as_uint(c + d.yx)), PUT(as_uint(fmax(c, d))), PUT(c.x < d.x), PUT((int)c.x), PUT_REAL(d.y);
    vstore_half_rtz(a, ID, (global half *)out);
}

// These may differ in their last bits.
KERNEL(real_functions) {
    float a = REAL(0), b = fabs(REAL(1)) + 0.01f;
    PUT_REAL(a / b), PUT_REAL(sqrt(b)), PUT_REAL(rsqrt(b)), PUT_REAL(exp(a)), PUT_REAL(exp2(a));
    PUT_REAL(log(b)), PUT_REAL(log2(b)), PUT_REAL(log1p(b)), PUT_REAL(pow(b, a)), PUT_REAL(tanh(a));
    PUT_REAL(sin(a)), PUT_REAL(cospi(a)), PUT_REAL(native_sin(a)), PUT_REAL(native_cos(a));
    PUT_REAL(fmod(a, b)), PUT_REAL(erf(a)), PUT_REAL(expm1(a)), PUT_REAL(mix(a, b, 0.3f));
}

KERNEL(branches) {
    uint a = WORD(0), sum = 0;
    for (uint i = 0; i < (a & 15); i++) {
        uint b = WORD(i);
        if (b % 5 == 0)
            continue;
        if (b % 11 == 0)
            break;
        for (uint j = b & 7; j; j--)
            sum += in[j * i + (sum & 63)];
    }
    PUT(sum);
    switch (a >> 29) {
    case 0:
        PUT(WORD(1));
        break;
    case 1:
    case 5:
        PUT(in[sum & 255]);
        break;
    case 2:
        return;
    default:
        PUT(7);
    }
    if (in[get_group_id(0)] & 1)
        PUT(WORD(2));
    else
        for (uint i = 0; i < (in[1] & 7) + 2; i++)
            PUT(in[i] + a);
}

KERNEL(shuffles) {
    uint a = WORD(0), b = WORD(1);
    PUT(intel_sub_group_shuffle(a, b & 15)), PUT(intel_sub_group_shuffle_xor(a, 5u));
    PUT(intel_sub_group_shuffle_down(a, b, 3u)), PUT(intel_sub_group_shuffle_up(a, b, b & 7));
    PUT(sub_group_broadcast(a, in[0] & 15)), PUT_LONG(intel_sub_group_shuffle(LONG(2), b & 15));
    PUT(sub_group_shuffle_xor(a, 1)), PUT(sub_group_shuffle_xor(a, 2)), PUT(sub_group_shuffle_xor(a, 8));
    PUT(sub_group_reduce_add(a)), PUT(sub_group_reduce_min((int)a)), PUT_REAL(sub_group_reduce_max(REAL(2)));
    PUT_LONG(sub_group_reduce_add(LONG(2))), PUT_LONG(sub_group_reduce_max(LONG(2)));
    PUT(sub_group_scan_inclusive_add(a)), PUT(sub_group_scan_exclusive_max(a));
    PUT(sub_group_any(a % 19 == 0) != 0), PUT(sub_group_all(a % 19) != 0), PUT(sub_group_ballot(a & 1).x);
    PUT(work_group_reduce_add(a)), PUT(work_group_scan_inclusive_add(a)), PUT(work_group_broadcast(a, 37));
    PUT(get_sub_group_id() + 16 * get_num_sub_groups() + 256 * get_num_groups(0));
}

#define EVERY_ATOMIC(words, signed_words, slot)                                                              \
    atomic_add(words + slot, a), atomic_sub(words + 4 + slot, a), atomic_inc(words + 8 + slot);              \
    atomic_dec(words + 12 + slot), atomic_max(words + 16 + slot, a), atomic_or(words + 20 + slot, a & b);    \
    atomic_xor(words + 24 + slot, a), atomic_min(signed_words + 28 + slot, (int)a);                          \
    atomic_max(signed_words + 32 + slot, (int)a), atomic_add(words + 36, a), atomic_inc(words + 37);         \
    for (uint seen = 0, was; (was = atomic_cmpxchg(words + 40 + slot, seen, seen + b)) != seen;)             \
        seen = was;                                                                                          \
    atomic_xchg(words + 64 + get_local_id(0), 0xf0f0f0f0),                                                   \
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

KERNEL(global_atomics) {
    uint a = WORD(0), b = WORD(1);
    EVERY_ATOMIC(out, (global int *)out, a % 4)
    global ulong *wide = (global ulong *)out + 64;
    atom_add(wide + a % 4, LONG(0)), atom_max(wide + 4 + a % 4, LONG(0)), atom_xor(wide + 8, LONG(0));
    atom_min((global long *)wide + 9, (long)LONG(0));
    out += 256;
    out[ID] = b;
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    uint first = atomic_min(out + ID, a), second = atomic_and(out + ID, b), third = atomic_xchg(out + ID, 1);
    out += get_global_size(0);
    PUT(first), PUT(second), PUT(third);
}

KERNEL(local_atomics) {
    local uint words[2 * SIZE];
    uint a = WORD(0), b = WORD(1), own = get_local_id(0);
    words[own] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    EVERY_ATOMIC(words, (local int *)words, a % 4)
    PUT(words[own]), PUT(atomic_min(words + SIZE + own, a)), PUT(atomic_and(words + SIZE + own, b));
    PUT(words[SIZE + own]);
}

KERNEL(vectors) {
    local uint4 staged[SIZE];
    local ushort4 halves[SIZE];
    uint own = get_local_id(0);
    staged[own] = ((global const uint4 *)in)[ID];
    halves[own] = convert_ushort3(vload3(ID, in)).xyzx;
    barrier(CLK_LOCAL_MEM_FENCE);
    uint4 other = staged[own ^ 21];
    uint16 many = vload16(ID, in);
    uint4 block = intel_sub_group_block_read4(in + 64 * get_sub_group_id());
    PUT(other.x + other.w), PUT(other.y ^ other.z), PUT(((local ushort *)halves)[191 - own]),
        PUT(many[WORD(0) & 15]);
    PUT(block.x - block.y + block.z * block.w), PUT(many[in[0] & 15]);
    intel_sub_group_block_write2(out + 2 * (ID & ~15), block.wy);
    vstore8(many.odd, ID, out + 2 * get_global_size(0));
}

constant ushort PRIMES[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};

// The small array is indexed in registers, and the large one lives in scratch memory.
KERNEL(private_arrays) {
    uint small[8], large[300];
    for (int i = 0; i < 8; i++)
        small[i] = WORD(i);
    for (int i = 0; i < 300; i++)
        large[i] = in[i] + ID;
    for (int i = 0; i < 20; i++) {
        uint a = WORD(i);
        small[a & 7] += large[a % 300];
        large[(a >> 9) % 300] ^= small[a >> 29] * PRIMES[a >> 4 & 15];
    }
    PUT(small[WORD(0) & 7]), PUT(large[WORD(1) % 300]);
}

// More values are alive at once than there are registers.
KERNEL(spills) {
    uint alive[272];
    _Pragma("unroll") for (int i = 0; i < 272; i++) alive[i] = in[ID + i];
    _Pragma("unroll 1") for (uint round = 0; round < (in[0] & 1) + 2; round++) {
        _Pragma("unroll") for (int i = 0; i < 272; i++) alive[i] += alive[(i + 101) % 272] >> 1;
    }
    uint sum = 0;
    _Pragma("unroll") for (int i = 0; i < 272; i++) sum ^= alive[i];
    PUT(sum);
}

// With no size required, the compiler takes 32 lanes.
kernel void wide_threads(global const uint *in, global uint *out) {
    uint a = WORD(0), sum = 0;
    for (uint i = 0; i < (a & 7); i++)
        sum += WORD(i + 1) > a ? in[i] : 1;
    PUT(sum), PUT_LONG(LONG(0) * LONG(2)), PUT_REAL(REAL(0) * 3), PUT(get_local_id(0));
}
