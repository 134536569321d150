// outputs [pairs][HIDDEN] = down * swiglu, for a batch. The next norm_batch weighs them and adds them to x.
//
// Each pair has an input of its own, so a work-group gathers its expert's into local memory, a tile of rows
// at a time, while its sub-groups keep their weights. Groups: [HIDDEN / 16 / DOWN_GROUP_TILES][rows *
// CHOSEN_EXPERTS].

#define DOWN_BATCH_WORK_ITEMS GEMV_WORK_ITEMS(EXPERT_SIZE, DOWN_GROUP_TILES)

THREADS_PER_EU(4)
KERNEL(DOWN_BATCH_WORK_ITEMS)
down_batch(global const float *restrict swiglu, global const int *restrict experts,
           global const uint *restrict expert_rows, global const int *restrict pairs,
           global const uchar *restrict weights, global float *restrict outputs, int formats) {
    const int columns = DOWN_GROUP_TILES * TILE_COLUMNS, octets = EXPERT_SIZE / 8;
    local uint4 operands[OPERAND_VECTORS(EXPERT_SIZE)];
    local partial_sums partials[DOWN_BATCH_WORK_ITEMS / LANES];
    operand_tile staged = operand_tile_at(operands, EXPERT_SIZE, 0);

    expert_pairs own = pairs_led_by(get_group_id(1), experts, expert_rows, pairs);
    if (own.expert == NO_EXPERT)
        return;
    slice loaded = down_slice(weights, formats, own.expert,
                              get_group_id(0) * DOWN_GROUP_TILES + own_gemv_tile(EXPERT_SIZE));
    load_slice(&loaded);
#pragma unroll 1
    for (int done = 0; done < popcount(own.rows); done += TILE_TOKENS) {
        int count = min((int)popcount(own.rows) - done, TILE_TOKENS);
        EACH_OCTET(job, count * octets, DOWN_BATCH_WORK_ITEMS) {
            int pair = own.pairs[nth_row(own.rows, done + job / octets)];
            stage_octet(staged, job / octets, job % octets,
                        load_floats(swiglu + pair * EXPERT_SIZE, job % octets));
        }
        keep_packed(&loaded, done);
        gemv(partials, &loaded, staged);
        for (int i = work_item(); i < count * columns; i += DOWN_BATCH_WORK_ITEMS) {
            int pair = own.pairs[nth_row(own.rows, done + i / columns)];
            outputs[pair * HIDDEN + get_group_id(0) * columns + i % columns] =
                gemv_result(partials, EXPERT_SIZE, i / columns, i % columns);
        }
    }
}
