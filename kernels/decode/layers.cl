// A step's matrix products, each fused with the small stages around it. See gemv.cl for the method.

#define ATTENTION_OUTPUT (QUERY_HEADS * 256)

// A work-group takes TILE_TOKENS rows. A longer step has two side by side, which share weights in the cache.
INLINE int first_row(void) {
    return get_group_id(0) * TILE_TOKENS;
}

#define EACH_OWN_ROW(token, rows) for (int token = 0; token < min((rows)-first_row(), TILE_TOKENS); token++)

// The ring gets weights * norm(x), and the router's sums start again.
// Groups: [rows / TILE_TOKENS][tiles / GEMV_TILES].
THREADS_PER_EU(6)
KERNEL(GEMV_WORK_ITEMS(HIDDEN, GEMV_TILES))
project_step(global const step_state *restrict step, global const float *restrict x,
             global const float *restrict norm, global const uchar *restrict weights,
             global float *restrict ring, global router_value *restrict router_sums, int rows) {
    const int columns = GEMV_TILES * TILE_COLUMNS;
    DECLARE_STAGE(staged, HIDDEN, SLICES(HIDDEN) * GEMV_TILES);
    local partial_sums partials[SLICES(HIDDEN) * GEMV_TILES];
    slice own = load_own_slice(weights, HIDDEN, get_group_id(1) * GEMV_TILES);
    int position = step->position;
    EACH_OWN_ROW(token, get_group_id(1) == 0 ? rows : 0)
        for (int i = work_item(); i < ROUTER_SIZE; i += GEMV_WORK_ITEMS(HIDDEN, GEMV_TILES))
            router_sums[(first_row() + token) * ROUTER_SIZE + i] = 0;
    EACH_OWN_ROW(token, rows)
        stage_normed_row(staged, token, x + (first_row() + token) * HIDDEN, norm, 0, false);
    gemv(partials, &own, staged);
    EACH_OWN_ROW(token, rows)
        if (work_item() < columns) {
            ring[projected_row(position, first_row() + token) + get_group_id(1) * columns + work_item()] =
                gemv_result(partials, HIDDEN, token, work_item()) * staged_inverse_rms(staged, token);
        }
}

// The work-group's columns of the residual, fetched early so that the end of the kernel need not wait.
typedef struct {
    global float *at;
    float values[TILE_TOKENS];
} residual_columns;

INLINE residual_columns fetch_residual(global float *x, int rows, bool keeps) {
    residual_columns own = {x + first_row() * HIDDEN + get_group_id(1) * TILE_COLUMNS + work_item()};
    UNROLLED(token, TILE_TOKENS)
        own.values[token] =
            keeps && work_item() < TILE_COLUMNS && first_row() + token < rows ? own.at[token * HIDDEN] : 0;
    return own;
}

// Afterwards `own` holds the new values.
INLINE void add_to_residual(residual_columns *own, local const partial_sums *partials, int depth, int rows) {
    UNROLLED(token, TILE_TOKENS)
        if (work_item() < TILE_COLUMNS && first_row() + token < rows)
            own->at[token * HIDDEN] = own->values[token] += gemv_result(partials, depth, token, work_item());
}

// The router is linear, so the work-group that makes 16 columns of the residual can add their part of every
// logit at once. That saves a launch per layer. Each work-item takes a few experts.
#define ROUTER_ROUNDS(work_items) ((EXPERTS + 2 + (work_items)-1) / (work_items))
#define EACH_ROUTER_COLUMN(round, column)                                                                    \
    UNROLLED(round, ROUTER_ROUNDS(LANES))                                                                    \
        for (int column = round * work_items + work_item();                                                  \
             round < ROUTER_ROUNDS(work_items) && column < EXPERTS + 2; column = INT_MAX)

typedef struct {
    weight_run runs[ROUTER_ROUNDS(LANES)];
    float norm;
} router_part;

INLINE router_part fetch_router(global const uchar *router, global const float *norm, const int work_items) {
    router_part part;
    part.norm = norm[get_group_id(1) * TILE_COLUMNS + work_item() % TILE_COLUMNS];
    EACH_ROUTER_COLUMN(round, column)
        part.runs[round] = load_run(router, HIDDEN, column, get_group_id(1) * TILE_COLUMNS);
    return part;
}

INLINE void add_to_router(global router_value *sums, const router_part *part,
                          const residual_columns *residual, local float16 *normed, const int work_items,
                          int rows) {
    UNROLLED(token, TILE_TOKENS)
        if (work_item() < TILE_COLUMNS)
            ((local float *)&normed[token])[work_item()] = residual->values[token] * part->norm;
    local_barrier();
    EACH_ROUTER_COLUMN(round, column) {
        float16 weights = run_weights(part->runs[round]);
        EACH_OWN_ROW(token, rows) {
            float sum = unit_sum(fma(weights.lo, normed[token].lo, weights.hi * normed[token].hi)) *
                        (1 / ROUTER_UNIT);
            add_atomically(&sums[(first_row() + token) * ROUTER_SIZE + column],
                           (long)clamp(sum, -0x1p55f, 0x1p55f));
        }
    }
}

INLINE void stage_delta_output(stage to, int token, global const float *output, int row) {
    output += row * STEP_DELTA_OUTPUT;
    EACH_UNIT(unit, DELTA_OUTPUT / 8, to.sub_groups * LANES)
        stage_unit(to, token, unit,
                   gated_norm(load_floats(output, unit), load_floats(output + DELTA_OUTPUT, unit)));
}

INLINE void stage_input(stage to, int token, global const float *input, int row) {
    stage_row(to, token, input + row * to.depth);
}

// x += weights * a mixer's output, and the router's sums of the new x. Groups: [rows / TILE_TOKENS][HIDDEN /
// 16].
#define MIXER_OUT(name, depth, stage_output)                                                                 \
    THREADS_PER_EU(6)                                                                                        \
    KERNEL(GEMV_WORK_ITEMS(depth, 1))                                                                        \
    name(global const float *restrict output, global const uchar *restrict weights,                          \
         global float *restrict x, int rows, global const float *restrict norm,                              \
         global const uchar *restrict router, global router_value *router_sums) {                            \
        DECLARE_STAGE(staged, depth, SLICES(depth));                                                         \
        local partial_sums partials[SLICES(depth)];                                                          \
        local float16 normed[TILE_TOKENS];                                                                   \
        slice own = load_own_slice(weights, depth, get_group_id(1));                                         \
        residual_columns residual = fetch_residual(x, rows, true);                                           \
        router_part part = fetch_router(router, norm, GEMV_WORK_ITEMS(depth, 1));                            \
        EACH_OWN_ROW(token, rows) stage_output(staged, token, output, first_row() + token);                  \
        gemv(partials, &own, staged);                                                                        \
        add_to_residual(&residual, partials, depth, rows);                                                   \
        add_to_router(router_sums, &part, &residual, normed, GEMV_WORK_ITEMS(depth, 1), rows);               \
    }
MIXER_OUT(delta_out_step, DELTA_OUTPUT, stage_delta_output)
MIXER_OUT(attention_out_step, ATTENTION_OUTPUT, stage_input)

// x = weights * the MTP head's joined inputs. Groups: [rows / TILE_TOKENS][HIDDEN / 16].
THREADS_PER_EU(6)
KERNEL(GEMV_WORK_ITEMS(2 * HIDDEN, 1))
mtp_fc_step(global const float *restrict joined, global const uchar *restrict weights,
            global float *restrict x, int rows) {
    DECLARE_STAGE(staged, 2 * HIDDEN, SLICES(2 * HIDDEN));
    local partial_sums partials[SLICES(2 * HIDDEN)];
    slice own = load_own_slice(weights, 2 * HIDDEN, get_group_id(1));
    residual_columns residual = fetch_residual(x, rows, false);
    EACH_OWN_ROW(token, rows) stage_input(staged, token, joined, first_row() + token);
    gemv(partials, &own, staged);
    add_to_residual(&residual, partials, 2 * HIDDEN, rows);
}

// Routes, then swiglu[row][choice] = silu(gate h) * up h. Groups: [rows * CHOSEN_EXPERTS][EXPERT_SIZE / 16].
// Rows that share an expert run side by side, so its weights come from memory once and then from the cache.
THREADS_PER_EU(6)
KERNEL(GEMV_WORK_ITEMS(HIDDEN, 2))
gate_up_step(global const float *restrict x, global const float *restrict norm,
             global const router_value *restrict logits, global const uchar *restrict weights,
             global float *restrict swiglu, global int *experts, global float *shares, global int *trace,
             int is_forced, int rows) {
    DECLARE_STAGE(staged, HIDDEN, SLICES(HIDDEN) * 2);
    local partial_sums partials[SLICES(HIDDEN) * 2];
    int pair = get_group_id(0), row = pair / CHOSEN_EXPERTS, choice = pair % CHOSEN_EXPERTS, expert = EXPERTS;
    logits += row * ROUTER_SIZE;
    if (choice < ACTIVE_EXPERTS)
        expert = is_forced ? trace[(rows + row) * ACTIVE_EXPERTS + choice]
                           : bits_of_lane(best_experts(logits, choice + 1), choice);
    slice own = load_own_slice(weights, HIDDEN, expert * GATE_UP_TILES + 2 * get_group_id(1));
    stage_normed_row(staged, 0, x + row * HIDDEN, norm, 0, false);
    gemv(partials, &own, staged);
    float scale = staged_inverse_rms(staged, 0);
    // The shared expert's work-groups had no routing to wait for, so one of them records it.
    if (choice == ACTIVE_EXPERTS && get_group_id(1) == 0 && sub_group() == 1)
        route_row(logits, scale * ROUTER_UNIT, experts, shares, trace, is_forced, rows, row);
    if (work_item() < TILE_COLUMNS) {
        float gate = gemv_result(partials, HIDDEN, 0, work_item()) * scale;
        float up = gemv_result(partials, HIDDEN, 0, TILE_COLUMNS + work_item()) * scale;
        swiglu[pair * EXPERT_SIZE + get_group_id(1) * TILE_COLUMNS + work_item()] = silu(gate) * up;
    }
}

#define DOWN_SLICES (CHOSEN_EXPERTS * SLICES(EXPERT_SIZE))

// x += the sum over a row's experts of share * down * swiglu. Groups: [rows][HIDDEN / 16].
KERNEL(DOWN_SLICES *LANES)
down_step(global const float *restrict swiglu, global const int *restrict experts,
          global const float *restrict shares, global const uchar *restrict weights,
          global float *restrict x) {
    DECLARE_STAGE(staged, CHOSEN_EXPERTS * EXPERT_SIZE, DOWN_SLICES);
    local partial_sums partials[DOWN_SLICES];
    int row = get_group_id(0), pair = row * CHOSEN_EXPERTS + sub_group() / SLICES(EXPERT_SIZE);
    slice own = load_slice(weight_tile(weights, EXPERT_SIZE, experts[pair] * DOWN_TILES + get_group_id(1)),
                           EXPERT_SIZE, sub_group() % SLICES(EXPERT_SIZE));
    global float *to = x + row * HIDDEN + get_group_id(1) * TILE_COLUMNS + work_item() % TILE_COLUMNS;
    float share = shares[pair], total = work_item() < TILE_COLUMNS ? *to : 0;
    stage_row(staged, 0, swiglu + row * CHOSEN_EXPERTS * EXPERT_SIZE);
    local_barrier();
    tile sums = zero_tile();
    multiply_slice(&sums, &own, staged, sub_group());
    EACH_ITEM(column, plane) sums.at[column][plane] *= share;
    share_sums(partials, &sums);
    local_barrier();
    if (work_item() < TILE_COLUMNS) {
        UNROLLED(i, DOWN_SLICES) total += partials[i].at[0][work_item()];
        *to = total;
    }
}
