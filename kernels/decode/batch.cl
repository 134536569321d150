// The matrix products of a step that has several rows. See lib/gemv.cl for the method.
//
// A small kernel stages every row once, in global memory. A product's sub-group then keeps its slice of the
// weights in registers while it goes through the operand tiles, so the weights are read once however many
// rows there are. Each row gets the bits that single.cl would give it.

INLINE operand_tile tile_of_row(global uint4 *operands, int depth, int row) {
    return operand_tile_at(operands, depth, row / TILE_TOKENS);
}

// partials [STEP_TILES][sub_groups] = weights * the operand tiles that hold any of the set `rows`. Only U4
// has so few scales that it may be unpacked ahead of the loop.
INLINE void gemv_batch(local partial_sums *partials, int sub_groups, slice *weights, global uint4 *operands,
                       const int depth, uint rows, const bool keeps_packed) {
#pragma unroll 1
    while (rows) {
        int index = take_tile(&rows);
        if (keeps_packed || IS_PORTABLE || weights->set != ONLY(U4))
            keep_packed(weights, rows);
        multiply_slice(partials + index * sub_groups, weights, operand_tile_at(operands, depth, index),
                       sub_group() % SLICES(depth));
    }
    local_barrier();
}

INLINE float batch_result(local const partial_sums *partials, int sub_groups, int depth, int row,
                          int column) {
    return gemv_result(partials + row / TILE_TOKENS * sub_groups, depth, row % TILE_TOKENS, column);
}

// Adds the experts' outputs to x if `adds_experts`, and stages norm(x). The router's sums and the experts'
// sets of rows start again. Groups: [rows].
KERNEL(NORM_WORK_ITEMS)
norm_batch(global float8 *restrict x, global const float *restrict expert_outputs,
           global const float *restrict shares, global const float *restrict norm,
           global uint4 *restrict operands, global float *restrict inverse_rms,
           global router_value *restrict router_sums, global uint *restrict expert_rows, int adds_experts) {
    local float shared_squares[NORM_SUB_GROUPS];
    int row = get_group_id(0);
    float squares = 0;
    EACH_OCTET(octet, HIDDEN / 8, NORM_WORK_ITEMS) {
        float8 sum = x[row * (HIDDEN / 8) + octet];
        if (adds_experts) {
            UNROLLED(choice, CHOSEN_EXPERTS) {
                int pair = row * CHOSEN_EXPERTS + choice;
                sum = fma(load_floats(expert_outputs + pair * HIDDEN, octet), (float8)shares[pair], sum);
            }
            x[row * (HIDDEN / 8) + octet] = sum;
        }
        stage_octet(tile_of_row(operands, HIDDEN, row), row % TILE_TOKENS, octet,
                    sum * load_floats(norm, octet));
        squares += octet_sum(sum * sum);
    }
    share_squares(shared_squares, squares);
    clear_router_sums(router_sums + row * ROUTER_RUN);
    // Intel's compiler 2.40 drops the stores of a plain loop in which only work-item 0 has a second round.
    UNROLLED(round, EXPERTS / NORM_WORK_ITEMS + 1) {
        int expert = round * NORM_WORK_ITEMS + work_item();
        if (row == 0 && expert <= EXPERTS)
            expert_rows[expert] = 0;
    }
    local_barrier();
    if (work_item() == 0)
        inverse_rms[row] = shared_inverse_rms(shared_squares);
}

// projected [rows] = weights * norm(x). Groups: [tiles / GEMV_TILES].
THREADS_PER_EU(4)
KERNEL(NORM_WORK_ITEMS)
project_batch(global uint4 *restrict operands, global const float *restrict inverse_rms,
              global const uchar *restrict weights, global float *restrict projected, int rows, int formats,
              int splits) {
    const int columns = GEMV_TILES * TILE_COLUMNS;
    local partial_sums partials[STEP_TILES * NORM_SUB_GROUPS];
    slice own = input_slice(weights, formats, splits);
    load_slice(&own);
    gemv_batch(partials, NORM_SUB_GROUPS, &own, operands, HIDDEN, first_rows(rows), false);
    for (int i = work_item(); i < rows * columns; i += NORM_WORK_ITEMS) {
        int row = i / columns, column = i % columns;
        projected[projected_row(row) + get_group_id(0) * columns + column] =
            batch_result(partials, NORM_SUB_GROUPS, HIDDEN, row, column) * inverse_rms[row];
    }
}

// Stages a mixer's output, and takes DeltaNet's through its gated norm. Groups: [rows][depth / 8 /
// WIDE_GROUP].
KERNEL(WIDE_GROUP)
stage_mixed(global const float *restrict mixed, global uint4 *restrict operands, int is_attention) {
    int row = get_group_id(0), depth = is_attention ? ATTENTION_OUTPUT : DELTA_OUTPUT;
    int first = get_group_id(1) * WIDE_GROUP;
    EACH_OCTET(within, min(depth / 8 - first, WIDE_GROUP), WIDE_GROUP) {
        int octet = first + within;
        float8 x =
            is_attention ? load_floats(mixed + row * depth, octet) : gated_step_output(mixed, row, octet);
        stage_octet(tile_of_row(operands, depth, row), row % TILE_TOKENS, octet, x);
    }
}

// x += weights * the staged rows, and the router's sums of the new x.
INLINE void out_batch(local partial_sums *partials, local float16 *normed, const int depth,
                      global uint4 *operands, global const uchar *weights, global float *x,
                      global const float *norm, global const uchar *router, global router_value *router_sums,
                      int rows, int format, int router_format) {
    const int work_items = GEMV_WORK_ITEMS(depth, 1), first = get_group_id(0) * TILE_COLUMNS;
    slice own = output_slice(weights, format, depth);
    load_slice(&own);
    router_part part = load_router_part(router, router_format, norm, first, work_items);
    gemv_batch(partials, SLICES(depth), &own, operands, depth, first_rows(rows), false);
    for (int i = work_item(); i < rows * TILE_COLUMNS; i += work_items) {
        int row = i / TILE_COLUMNS, column = i % TILE_COLUMNS;
        float sum = x[row * HIDDEN + first + column] +=
            batch_result(partials, SLICES(depth), depth, row, column);
        ((local float *)normed)[i] = sum * part.norm;
    }
    add_to_router(router_sums, &part, normed, rows, work_items);
}

// That for each kind of mixer. Groups: [HIDDEN / 16].
THREADS_PER_EU(4)
KERNEL(GEMV_WORK_ITEMS(DELTA_OUTPUT, 1))
delta_out_batch(global uint4 *restrict operands, global const uchar *restrict weights,
                global float *restrict x, global const float *restrict norm,
                global const uchar *restrict router, global router_value *router_sums, int rows, int format,
                int router_format) {
    local partial_sums partials[STEP_TILES * SLICES(DELTA_OUTPUT)];
    local float16 normed[STEP_ROWS];
    out_batch(partials, normed, DELTA_OUTPUT, operands, weights, x, norm, router, router_sums, rows, format,
              router_format);
}

THREADS_PER_EU(4)
KERNEL(GEMV_WORK_ITEMS(ATTENTION_OUTPUT, 1))
attention_out_batch(global uint4 *restrict operands, global const uchar *restrict weights,
                    global float *restrict x, global const float *restrict norm,
                    global const uchar *restrict router, global router_value *router_sums, int rows,
                    int format, int router_format) {
    local partial_sums partials[STEP_TILES * SLICES(ATTENTION_OUTPUT)];
    local float16 normed[STEP_ROWS];
    out_batch(partials, normed, ATTENTION_OUTPUT, operands, weights, x, norm, router, router_sums, rows,
              format, router_format);
}

// Stages norm(x) for the experts, routes the row, and lists it by expert; see expert_pairs. Groups: [rows].
KERNEL(NORM_WORK_ITEMS)
route_batch(global const float *restrict x, global const float *restrict norm,
            global const router_value *restrict logits, global uint4 *restrict operands,
            global float *restrict inverse_rms, global int *experts, global float *shares,
            global uint *expert_rows, global int *pairs, global int *trace, int is_forced) {
    local float squares[NORM_SUB_GROUPS];
    int row = get_group_id(0), pair = row * CHOSEN_EXPERTS + lane();
    normed_source normed = start_normed_row(x + row * HIDDEN, norm);
    stage_normed_row(tile_of_row(operands, HIDDEN, row), row % TILE_TOKENS, &normed, squares);
    local_barrier();
    if (sub_group() > 0)
        return;
    float scale = shared_inverse_rms(squares);
    int expert = route_row(logits + row * ROUTER_RUN, scale * ROUTER_UNIT, experts, shares, trace, is_forced,
                           get_num_groups(0), row);
    if (lane() == 0)
        inverse_rms[row] = scale;
    if (lane() < CHOSEN_EXPERTS) {
        pairs[expert * STEP_ROWS + row] = pair;
        if (atomic_or(&expert_rows[expert], 1u << row))
            experts[pair] = NO_EXPERT;
    }
}

// swiglu [pairs][EXPERT_SIZE] = silu(gate h) * up h. Groups: [EXPERT_SIZE / 16][rows * CHOSEN_EXPERTS].
THREADS_PER_EU(4)
KERNEL(NORM_WORK_ITEMS)
gate_up_batch(global uint4 *restrict operands, global const float *restrict inverse_rms,
              global const int *restrict experts, global const uint *restrict expert_rows,
              global const int *restrict pairs, global const uchar *restrict weights,
              global float *restrict swiglu, int formats) {
    local partial_sums partials[STEP_TILES * NORM_SUB_GROUPS];
    expert_pairs own = pairs_led_by(get_group_id(1), experts, expert_rows, pairs);
    if (own.expert == NO_EXPERT)
        return;
    slice loaded = gate_up_slice(weights, formats, own.expert, get_group_id(0));
    load_slice(&loaded);
    gemv_batch(partials, NORM_SUB_GROUPS, &loaded, operands, HIDDEN, own.rows, true);
    for (int i = work_item(); i < popcount(own.rows) * TILE_COLUMNS; i += NORM_WORK_ITEMS) {
        int row = nth_row(own.rows, i / TILE_COLUMNS), column = i % TILE_COLUMNS;
        float gate = batch_result(partials, NORM_SUB_GROUPS, HIDDEN, row, column) * inverse_rms[row];
        float up =
            batch_result(partials, NORM_SUB_GROUPS, HIDDEN, row, TILE_COLUMNS + column) * inverse_rms[row];
        swiglu[own.pairs[row] * EXPERT_SIZE + get_group_id(0) * TILE_COLUMNS + column] = silu(gate) * up;
    }
}
