// Kernels that the interpreter must stop, or whose results show how it runs them.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define KERNEL(name)                                                                                         \
    kernel __attribute__((reqd_work_group_size(32, 1, 1), intel_reqd_sub_group_size(16))) void name(         \
        global uint *words, int number)
#define ID ((int)get_global_id(0))

KERNEL(loads_at) {
    words[ID] = words[ID + number];
}

KERNEL(stores_at) {
    words[ID + number] = 1;
}

KERNEL(block_reads_at) {
    words[ID] = intel_sub_group_block_read4(words + number).w;
}

KERNEL(loads_at_byte) {
    words[ID] = *(global uint *)((global uchar *)(words + ID) + number);
}

KERNEL(stores_locally_at) {
    local uint staged[32];
    staged[get_local_id(0) + number] = words[ID];
    barrier(CLK_LOCAL_MEM_FENCE);
    words[ID] = staged[31 - get_local_id(0)];
}

KERNEL(stores_privately_at) {
    uint large[1024];
    for (int i = 0; i < 1024; i++)
        large[i] = words[i & 63];
    large[number] = 1;
    words[ID] = large[words[ID] & 1023];
}

KERNEL(waits_with_the_first) {
    if (words[ID] < (uint)number)
        barrier(CLK_GLOBAL_MEM_FENCE);
    words[ID] = words[ID ^ 16];
}

KERNEL(multiplies_with_the_first) {
    uint own = words[ID];
    if (own < (uint)number)
        words[ID] = intel_sub_group_i8_i8_matrix_mad_k32((short)own, (int8)own, 0);
}

KERNEL(loops_until) {
    while (((volatile global uint *)words)[0] != (uint)number)
        continue;
}

// Neither the opcode behind this nor the message behind the next is known to the interpreter.
KERNEL(has_unknown_opcode) {
    uint own = words[ID];
    __asm__("avg (M1, 16) %0(0,0)<1> %1(0,0)<1;1,0> 0x5:ud" : "=rw"(words[ID]) : "rw"(own));
}

KERNEL(has_unknown_message) {
    uint loaded[1];
    intel_sub_group_2d_block_read_32b_1r16x1c(words, 64, 4, 64, (int2)(0, number), loaded);
    words[ID] = loaded[0];
}

KERNEL(takes_turns) {
    words[1 + ID] = atomic_inc(words);
}

KERNEL(reads_what_nobody_wrote) {
    local uint staged[64];
    staged[get_local_id(0)] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    words[ID] = staged[get_local_id(0) + number];
}

KERNEL(reads_a_new_register) {
    uint fresh;
    __asm__ volatile("{\n.decl NEW v_type=G type=ud num_elts=16 align=GRF\n"
                     "mov (M1, 16) %0(0,0)<1> NEW(0,0)<1;1,0>\n}"
                     : "=rw"(fresh));
    words[ID] = fresh;
}
