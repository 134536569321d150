// The router's choice for one row, made by one sub-group.

// The experts' logits, then the shared expert's gate in two parts: one per nibble, where it has 8 bits.
#define ROUTER_SIZE ROUND_UP(EXPERTS + 2, GEMV_TILES * TILE_COLUMNS)
#define LANE_EXPERTS ((EXPERTS + LANES - 1) / LANES)

// A chunk has the logits themselves. A step has sums that many work-groups added to, not yet divided by
// rms(x). They are integers, so that the order of adding does not matter.
#if STEP
typedef long router_value;
#define ROUTER_UNIT 0x1p-28f
#define LARGEST_ROUTER_TERM 0x1p55f // terms are clamped to this, so that their sum fits
// On NVIDIA the sums are [ROUTER_SIZE / ROUTER_RUN][STEP_ROWS][ROUTER_RUN]. That spreads a row's cache lines
// over more of the cache's banks, which share the atomic adds. Elsewhere they are [STEP_ROWS][ROUTER_SIZE].
#define ROUTER_RUN (LANES == 32 ? 16 : ROUTER_SIZE)
#define ROUTER_INDEX(column)                                                                                 \
    (LANES == 32 ? (uint)(column) / ROUTER_RUN * (STEP_ROWS * ROUTER_RUN) + (uint)(column) % ROUTER_RUN      \
                 : (column))
#else
typedef float router_value;
#define ROUTER_INDEX(column) (column)
#endif

// Lane j gets the j-th best expert, for j < count. The lower number wins a tie.
INLINE int best_experts(global const router_value *logits, int count) {
    router_value loaded[LANE_EXPERTS];
    UNROLLED(i, LANE_EXPERTS) loaded[i] = logits[ROUTER_INDEX(min(i * LANES + lane(), EXPERTS - 1))];
    uint keys[LANE_EXPERTS]; // 0 once taken
    UNROLLED(i, LANE_EXPERTS)
        keys[i] = i * LANES + lane() < EXPERTS ? max(ordered_bits((float)loaded[i]), 1u) : 0;
    int mine = 0;
    for (int rank = 0; rank < count; rank++) {
        uint best = 0, lowest = 0;
        UNROLLED(i, LANE_EXPERTS) best = max(best, keys[i]);
        best = largest_bits(best);
        UNROLLED(i, LANE_EXPERTS) lowest = max(lowest, keys[i] == best ? ~(uint)(i * LANES + lane()) : 0);
        int expert = ~largest_bits(lowest);
        UNROLLED(i, LANE_EXPERTS) keys[i] = i * LANES + lane() == expert ? 0 : keys[i];
        mine = lane() == rank ? expert : mine;
    }
    return mine;
}

// Writes a row's experts and their shares of the output. `scale` turns `logits` into logits.
// `trace` is [2][rows][ACTIVE_EXPERTS]: the router's own choice is written, and may be overruled by the
// other. Lane j gets the j-th expert.
INLINE int route_row(global const router_value *logits, float scale, global int *experts,
                     global float *shares, global int *trace, int is_forced, int rows, int row) {
    bool is_routed = lane() < ACTIVE_EXPERTS;
    int expert = best_experts(logits, ACTIVE_EXPERTS);
    if (is_routed) {
        trace[row * ACTIVE_EXPERTS + lane()] = expert;
        if (is_forced)
            expert = trace[(rows + row) * ACTIVE_EXPERTS + lane()];
    } else {
        expert = EXPERTS;
    }
    float logit = logits[ROUTER_INDEX(expert)] * scale;
#if STEP
    // A clamped sum is wrong, so the row must fail.
    if (fabs((float)logits[ROUTER_INDEX(expert)]) > LARGEST_ROUTER_TERM / 2)
        logit = NAN;
#endif
    float highest = largest_of_lanes(is_routed ? logit : -INFINITY);
    float weight = is_routed ? fast_exp(logit - highest) : 0;
    float total = cluster_sum(weight, CLUSTER);
    if (lane() < CHOSEN_EXPERTS) {
        experts[row * CHOSEN_EXPERTS + lane()] = expert;
        shares[row * CHOSEN_EXPERTS + lane()] =
            is_routed ? weight / total : sigmoid(logit + logits[ROUTER_INDEX(EXPERTS + 1)] * scale);
    }
    return expert;
}

// An expert's gate and up matrices alternate tile by tile, so that one lane holds both halves of a SwiGLU.
#define GATE_UP_TILES (2 * EXPERT_SIZE / TILE_COLUMNS)
#define DOWN_TILES (HIDDEN / TILE_COLUMNS)
