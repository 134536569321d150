// Each sub-group's slice of the weights, for each of a step's products, not yet loaded. single.cl and
// batch.cl share them.

// A layer's input projections. A work-group takes GEMV_TILES.
INLINE slice input_slice(global const uchar *weights, int formats, int splits) {
    int index = get_group_id(0) * GEMV_TILES + own_gemv_tile(HIDDEN);
    return own_slice(stacked_tile(weights, IN_FORMATS, formats, splits, HIDDEN, index), IN_FORMATS);
}

// A projection to the residual. A work-group takes one tile.
INLINE slice output_slice(global const uchar *weights, int format, const int depth) {
    return own_slice(plain_tile(weights, OUT_FORMATS, format, depth, get_group_id(0)), OUT_FORMATS);
}

// A work-group takes the `index`-th tile of an expert's gate, and of its up matrix.
INLINE slice gate_up_slice(global const uchar *weights, int formats, int expert, int index) {
    return own_slice(tile_of_expert(weights, GATE_UP_FORMATS, formats, HIDDEN, GATE_UP_TILES, expert,
                                    2 * index + own_gemv_tile(HIDDEN)),
                     GATE_UP_FORMATS);
}

INLINE slice down_slice(global const uchar *weights, int formats, int expert, int index) {
    return own_slice(tile_of_expert(weights, DOWN_FORMATS, formats, EXPERT_SIZE, DOWN_TILES, expert, index),
                     DOWN_FORMATS);
}
