// The stages of a chunk that work on one row at a time, between its matrix products.

// RMS norm of the residual x[rows][HIDDEN], stored as the input of a matrix product. A work-item has 8
// values of the row. Groups: [rows].
//
// With `adds_experts` it first finishes the layer before, by adding
// expert_outputs[rows][CHOSEN_EXPERTS][HIDDEN] by their shares. With `also_fine` it stores the result again
// in two int8 planes, for the products that need more bits than a large chunk's inputs have.
KERNEL(ROW_WORK_ITEMS)
norm_rows(global float8 *restrict x, global const stored *restrict expert_outputs,
          global const float *restrict shares, global const float *restrict norm,
          global uint2 *restrict values, global float *restrict scales, global uint2 *restrict fine_values,
          global float *restrict fine_scales, int adds_experts, int also_fine) {
    local float partials[ROW_WORK_ITEMS / LANES];
    int row = get_group_id(0);
    float8 sum = x[get_global_id(0)];
    if (adds_experts) {
        UNROLLED(choice, CHOSEN_EXPERTS) {
            size_t pair = row * CHOSEN_EXPERTS + choice;
            sum = fma(load_octet(expert_outputs + pair * HIDDEN, work_item()), (float8)shares[pair], sum);
        }
        x[get_global_id(0)] = sum;
    }
    float8 normed = rms_norm(sum, norm, partials);
    store_input(values, scales, get_num_groups(0), HIDDEN, row, work_item(), normed);
    if (also_fine)
        store_planes(fine_values, fine_scales, 2, get_num_groups(0), HIDDEN, row, work_item(), normed);
}

// Stores in[rows][depth], which the MTP head has joined, as the input of out_rows. Groups: [rows].
KERNEL(WIDE_GROUP)
quantize_rows(global const stored *restrict in, global uint2 *restrict values, global float *restrict scales,
              int depth) {
    int row = get_group_id(0);
    EACH_OCTET(octet, depth / 8, WIDE_GROUP)
        store_input(values, scales, get_num_groups(0), depth, row, octet,
                    load_octet(in + (size_t)row * depth, octet) * MIXED_GAIN);
}

// Chooses each row's experts, and sorts the work by expert. A sub-group routes one row, and then each lane
// appends one (row, choice) pair to its expert's list in pairs[EXPERTS + 1][rows].
// The order within a list varies, but a row's result does not depend on its place.
// Groups: [rows * LANES / WIDE_GROUP].
KERNEL(WIDE_GROUP)
route_rows(global const float *restrict logits, global int *experts, global float *shares, global int *trace,
           global int *counts, global int *pairs, int is_forced, int rows) {
    int row = get_group_id(0) * (WIDE_GROUP / LANES) + sub_group(), pair = row * CHOSEN_EXPERTS + lane();
    if (row >= rows)
        return;
    route_row(logits + (size_t)row * ROUTER_SIZE, 1, experts, shares, trace, is_forced, rows, row);
    if (lane() < CHOSEN_EXPERTS) {
        int expert = experts[pair];
        pairs[expert * rows + (expert == EXPERTS ? row : atomic_inc(&counts[expert * COUNT_STRIDE]))] = pair;
    }
}

// Cuts each expert's list into tiles of 2^tile_shift pairs, one for each work-group of the grouped products.
// Those are launched for tile_capacity tiles, however the rows were routed, so the spare ones are marked
// empty. One work-group, with a work-item for each expert; the work-items left over take the spare tiles.
KERNEL(LIST_WORK_ITEMS)
list_tiles(global int *restrict counts, global expert_tile *restrict tiles, int rows, int tile_shift,
           int tile_capacity) {
    const int tile_pairs = 1 << tile_shift;
    local int tile_counts[EXPERTS + 1];

    // Count each expert's tiles, and zero its count of pairs for the next layer.
    int expert = work_item(), count = expert == EXPERTS ? rows : 0;
    if (expert < EXPERTS) {
        count = counts[expert * COUNT_STRIDE];
        counts[expert * COUNT_STRIDE] = 0;
    }
    if (expert <= EXPERTS)
        tile_counts[expert] = (count + tile_pairs - 1) >> tile_shift;
    local_barrier();

    // An expert's tiles follow those of all earlier ones.
    int first_tile = 0;
#pragma unroll 8
    for (int earlier = 0; earlier < min(expert, EXPERTS + 1); earlier++) first_tile += tile_counts[earlier];
    for (int done = 0; done < count; done += tile_pairs)
        tiles[first_tile++] = (expert_tile){expert, expert * rows + done, min(count - done, tile_pairs), 0};
    if (expert > EXPERTS)
        for (int i = first_tile + expert - (EXPERTS + 1); i < tile_capacity;
             i += LIST_WORK_ITEMS - (EXPERTS + 1))
            tiles[i].count = 0;
}

// joined[row] = the MTP head's input after that row. `inputs` has one row more than the chunk.
// Groups: [rows].
KERNEL(ROW_WORK_ITEMS)
join_mtp_rows(global const row_input *restrict inputs, global const uchar *restrict table,
              global const float2 *restrict ranges, global const float *restrict x,
              global const float *restrict final_norm, global const float *restrict norms,
              global stored_octet *restrict joined) {
    local float partials[3 * ROW_SUB_GROUPS];
    int row = get_group_id(0);
    float16 both = mtp_input(embedding_octet(inputs, table, ranges, inputs[row + 1].token),
                             x + (size_t)row * HIDDEN, final_norm, norms, partials);
    joined[2 * row * ROW_WORK_ITEMS + work_item()] = to_stored_octet(both.lo);
    joined[(2 * row + 1) * ROW_WORK_ITEMS + work_item()] = to_stored_octet(both.hi);
}
