// The matrix products of a step that has one row. See lib/gemv.cl for the method.
//
// Launches are what such a step can save, so every work-group repeats the small stages around its product
// while its weights are on their way. batch.cl does the same arithmetic for more rows.

// A GGUF has DeltaNet's gates in f32, as the second part of this matrix. Their work-groups read several times
// the others' bytes, and on NVIDIA would end long after them. So every work-group prefetches a share of an
// f32 second part. Returns whether this work-group's own tiles are in that part.
INLINE bool prefetch_floats(global const uchar *weights, uint formats, uint splits) {
    if (LANES != 32 || !(IN_FORMATS & ONLY(F32)) || (formats >> 8 & 255) != FORMAT_F32)
        return false;
    uint first = splits & 0xffff, tiles = (splits >> 16) - first;
    global const uchar *floats = stacked_tile(weights, IN_FORMATS, formats, splits, HIDDEN, first).data;
    for (uint at = (work_item() * get_num_groups(0) + get_group_id(0)) * CACHE_LINE;
         at < tiles * tile_bytes(FORMAT_F32, HIDDEN); at += get_global_size(0) * CACHE_LINE)
        prefetch_line(floats + at);
    return (uint)get_group_id(0) * GEMV_TILES - first < tiles;
}

// projected = weights * norm(x), and the router's sums start again. Groups: [tiles / GEMV_TILES].
THREADS_PER_EU(6)
KERNEL(NORM_WORK_ITEMS)
project_step(global const float *restrict x, global const float *restrict norm,
             global const uchar *restrict weights, global float *restrict projected,
             global router_value *restrict router_sums, int formats, int splits) {
    const int columns = GEMV_TILES * TILE_COLUMNS;
    local uint4 operands[FOLDED_VECTORS(HIDDEN)];
    local partial_sums partials[NORM_SUB_GROUPS];
    local float squares[NORM_SUB_GROUPS];
    operand_tile staged = folded_row_at(operands, HIDDEN);

    normed_source row = start_normed_row(x, norm);
    slice own = input_slice(weights, formats, splits);
    own.is_prefetched = prefetch_floats(weights, formats, splits);
    load_slice(&own); // with so many work-groups, start_slice and finish_slice are no faster
    if (get_group_id(0) == 0)
        clear_router_sums(router_sums);
    stage_normed_row(staged, 0, &row, squares);
    gemv(partials, &own, staged);
    if (work_item() < columns)
        projected[get_group_id(0) * columns + work_item()] =
            gemv_result(partials, HIDDEN, 0, work_item()) * shared_inverse_rms(squares);
}

// All that a mixer's output projection reads but its input. It is asked for before that is staged, so the end
// need not wait.
typedef struct {
    slice weights;
    float residual; // column work_item() % 16 of the work-group's
    router_part router;
} out_loads;

INLINE void start_out(out_loads *loads, global const uchar *weights, const int depth, global const float *x,
                      global const float *norm, global const uchar *router, int format, int router_format) {
    int first = get_group_id(0) * TILE_COLUMNS;
    loads->weights = output_slice(weights, format, depth);
    if (!ROW_COMES_FIRST)
        start_slice(&loads->weights);
    loads->residual = work_item() < TILE_COLUMNS ? x[first + work_item()] : 0;
    loads->router = load_router_part(router, router_format, norm, first, GEMV_WORK_ITEMS(depth, 1));
    if (ROW_COMES_FIRST) // last, so that the prefetch does not delay those loads, which staging waits for
        start_slice(&loads->weights);
}

INLINE void finish_out(out_loads *loads, operand_tile staged, local partial_sums *partials,
                       local float16 *normed, global float *x, global router_value *router_sums) {
    finish_slice(&loads->weights);
    gemv(partials, &loads->weights, staged);
    if (work_item() < TILE_COLUMNS) {
        float sum = loads->residual + gemv_result(partials, staged.depth, 0, work_item());
        x[get_group_id(0) * TILE_COLUMNS + work_item()] = sum;
        ((local float *)normed)[work_item()] = sum * loads->router.norm;
    }
    add_to_router(router_sums, &loads->router, normed, 1, GEMV_WORK_ITEMS(staged.depth, 1));
}

// x += weights * the gated norm of DeltaNet's output, and the router's sums of the new x. Groups: [HIDDEN /
// 16].
THREADS_PER_EU(6)
KERNEL(GEMV_WORK_ITEMS(DELTA_OUTPUT, 1))
delta_out_step(global const float *restrict mixed, global const uchar *restrict weights,
               global float *restrict x, global const float *restrict norm,
               global const uchar *restrict router, global router_value *router_sums, int format,
               int router_format) {
    local uint4 operands[FOLDED_VECTORS(DELTA_OUTPUT)];
    local partial_sums partials[SLICES(DELTA_OUTPUT)];
    local float16 normed;
    operand_tile staged = folded_row_at(operands, DELTA_OUTPUT);

    row_source output = start_row(mixed, DELTA_OUTPUT, GEMV_WORK_ITEMS(DELTA_OUTPUT, 1)),
               gates = start_row(mixed + DELTA_OUTPUT, DELTA_OUTPUT, GEMV_WORK_ITEMS(DELTA_OUTPUT, 1));
    out_loads loads;
    start_out(&loads, weights, DELTA_OUTPUT, x, norm, router, format, router_format);
    EACH_ROW_OCTET(octet, &output)
        stage_octet(staged, 0, octet, gated_norm(row_octet(&output, octet), row_octet(&gates, octet)));
    finish_out(&loads, staged, partials, &normed, x, router_sums);
}

// The same for attention's output.
THREADS_PER_EU(6)
KERNEL(GEMV_WORK_ITEMS(ATTENTION_OUTPUT, 1))
attention_out_step(global const float *restrict mixed, global const uchar *restrict weights,
                   global float *restrict x, global const float *restrict norm,
                   global const uchar *restrict router, global router_value *router_sums, int format,
                   int router_format) {
    local uint4 operands[FOLDED_VECTORS(ATTENTION_OUTPUT)];
    local partial_sums partials[SLICES(ATTENTION_OUTPUT)];
    local float16 normed;
    operand_tile staged = folded_row_at(operands, ATTENTION_OUTPUT);

    row_source row = start_row(mixed, ATTENTION_OUTPUT, GEMV_WORK_ITEMS(ATTENTION_OUTPUT, 1));
    out_loads loads;
    start_out(&loads, weights, ATTENTION_OUTPUT, x, norm, router, format, router_format);
    stage_row(staged, &row);
    finish_out(&loads, staged, partials, &normed, x, router_sums);
}

// swiglu [CHOSEN_EXPERTS][EXPERT_SIZE] = silu(gate h) * up h, where h = norm(x). Each work-group finds its
// own expert from the router's sums. Groups: [CHOSEN_EXPERTS][EXPERT_SIZE / 16].
THREADS_PER_EU(6)
KERNEL(NORM_WORK_ITEMS)
gate_up_step(global const float *restrict x, global const float *restrict norm,
             global const router_value *restrict logits, global const uchar *restrict weights,
             global float *restrict swiglu, global int *experts, global float *shares, global int *trace,
             int is_forced, int formats) {
    local uint4 operands[FOLDED_VECTORS(HIDDEN)];
    local partial_sums partials[NORM_SUB_GROUPS];
    local float squares[NORM_SUB_GROUPS];
    local int routed;
    operand_tile staged = folded_row_at(operands, HIDDEN);

    int choice = get_group_id(0);
    normed_source row = start_normed_row(x, norm);
    // One sub-group finds the expert, and tells the others.
    if (sub_group() == 0 && choice < ACTIVE_EXPERTS) {
        int found = is_forced ? trace[ACTIVE_EXPERTS + choice]
                              : bits_of_lane(best_experts(logits, choice + 1), choice);
        if (lane() == 0)
            routed = found;
    }
    local_barrier();
    int expert = choice == ACTIVE_EXPERTS ? EXPERTS : routed;
    slice own = gate_up_slice(weights, formats, expert, get_group_id(1));
    start_slice(&own);
    stage_normed_row(staged, 0, &row, squares);
    finish_slice(&own);
    gemv(partials, &own, staged);

    float scale = shared_inverse_rms(squares);
    // The shared expert's work-groups had no routing to wait for, so one of them records it.
    if (choice == ACTIVE_EXPERTS && get_group_id(1) == 0 && sub_group() == 1)
        route_row(logits, scale * ROUTER_UNIT, experts, shares, trace, is_forced, 1, 0);
    if (work_item() < TILE_COLUMNS) {
        float gate = gemv_result(partials, HIDDEN, 0, work_item()) * scale;
        float up = gemv_result(partials, HIDDEN, 0, TILE_COLUMNS + work_item()) * scale;
        swiglu[choice * EXPERT_SIZE + get_group_id(1) * TILE_COLUMNS + work_item()] = silu(gate) * up;
    }
}

#define DOWN_WORK_ITEMS GEMV_WORK_ITEMS(EXPERT_SIZE, CHOSEN_EXPERTS)

// x += the sum over the chosen experts of share * down * swiglu. A work-group takes the same tile of each of
// them. Groups: [HIDDEN / 16].
KERNEL(DOWN_WORK_ITEMS)
down_step(global const float *restrict swiglu, global const int *restrict experts,
          global const float *restrict shares, global const uchar *restrict weights, global float *restrict x,
          int formats) {
    local uint4 operands[FOLDED_VECTORS(CHOSEN_EXPERTS * EXPERT_SIZE)];
    local partial_sums partials[DOWN_WORK_ITEMS / LANES];
    local float shared_shares[CHOSEN_EXPERTS];
    operand_tile staged = folded_row_at(operands, CHOSEN_EXPERTS * EXPERT_SIZE);

    int expert = experts[sub_group() / SLICES(EXPERT_SIZE)];
    row_source row = start_row(swiglu, CHOSEN_EXPERTS * EXPERT_SIZE, DOWN_WORK_ITEMS);
    slice own = down_slice(weights, formats, expert, get_group_id(0));
    start_slice(&own);
    global float *to = x + get_group_id(0) * TILE_COLUMNS + work_item() % TILE_COLUMNS;
    float share = shares[min(work_item(), CHOSEN_EXPERTS - 1)], total = work_item() < TILE_COLUMNS ? *to : 0;
    stage_row(staged, &row);
    if (work_item() < CHOSEN_EXPERTS)
        shared_shares[work_item()] = share;
    finish_slice(&own);
    local_barrier();
    multiply_slice(partials, &own, staged, sub_group());
    local_barrier();
    if (work_item() < TILE_COLUMNS) {
        UNROLLED(choice, CHOSEN_EXPERTS)
            total = fma(gemv_result(partials, EXPERT_SIZE, 0, choice * TILE_COLUMNS + work_item()),
                        shared_shares[choice], total);
        *to = total;
    }
}
