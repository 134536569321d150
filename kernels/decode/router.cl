// A step's router logits, summed by the kernel that finishes the residual.
//
// The router is linear, so the work-group that makes 16 columns of the residual can add their part of every
// logit at once. That saves a launch per layer. Each work-item takes a few experts, one in each round.

#define ROUTER_COLUMNS (EXPERTS + 2)
#define FEWEST_OUT_WORK_ITEMS                                                                                \
    GEMV_WORK_ITEMS(SLICES(DELTA_OUTPUT) < SLICES(ATTENTION_OUTPUT) ? DELTA_OUTPUT : ATTENTION_OUTPUT, 1)
#define MOST_ROUTER_ROUNDS ((ROUTER_COLUMNS + FEWEST_OUT_WORK_ITEMS - 1) / FEWEST_OUT_WORK_ITEMS)

typedef struct {
    packed_octet octets[MOST_ROUTER_ROUNDS][2];
    int format;
    float norm; // of the residual's column work_item() % 16
} router_part;

ALWAYS_INLINE bool has_router_column(int round, int work_items) {
    return round * work_items < ROUTER_COLUMNS && round * work_items + work_item() < ROUTER_COLUMNS;
}

// For the residual's columns from `first` on.
INLINE router_part load_router_part(global const uchar *router, int format, global const float *norm,
                                    int first, const int work_items) {
    router_part part;
    part.format = format;
    part.norm = norm[first + work_item() % TILE_COLUMNS];
    UNROLLED(round, MOST_ROUTER_ROUNDS)
        if (has_router_column(round, work_items)) {
            uint column = round * work_items + work_item();
            packed_tile from = plain_tile(router, ROUTER_FORMATS, format, HIDDEN, column / TILE_COLUMNS);
            UNROLLED(i, 2) {
                FOR_FORMAT(ROUTER_FORMATS, format, known,
                           part.octets[round][i] = load_packed_octet(from, known, column % TILE_COLUMNS,
                                                                     (uint)first / 16 * 2 + i))
            }
        }
    return part;
}

// For each of `rows`, adds router * normed[row] to its sums. The work-group has just written `normed`.
INLINE void add_to_router(global router_value *sums, const router_part *part, local const float16 *normed,
                          int rows, const int work_items) {
    local_barrier();
    UNROLLED(round, MOST_ROUTER_ROUNDS)
        if (has_router_column(round, work_items)) {
            const packed_octet *own = part->octets[round];
            float16 weights;
            FOR_FORMAT(ROUTER_FORMATS, part->format, known,
                       weights = (float16)(octet_weights(&own[0], known), octet_weights(&own[1], known)))
            for (int row = 0; row < rows; row++) {
                float sum = octet_sum(fma(weights.lo, normed[row].lo, weights.hi * normed[row].hi));
                add_atomically(
                    &sums[row * ROUTER_RUN + ROUTER_INDEX(round * work_items + work_item())],
                    (long)clamp(sum * (1 / ROUTER_UNIT), -LARGEST_ROUTER_TERM, LARGEST_ROUTER_TERM));
            }
        }
}

// By a work-group of NORM_WORK_ITEMS.
INLINE void clear_router_sums(global router_value *of_row) {
    for (int i = work_item(); i < ROUTER_SIZE; i += NORM_WORK_ITEMS) of_row[ROUTER_INDEX(i)] = 0;
}
