// Token embeddings, and the MTP head's input. One work-group per row, one octet per work-item.

#define ROW_WORK_ITEMS (HIDDEN / 8)
#define ROW_SUB_GROUPS (ROW_WORK_ITEMS / LANES)

// An 8-bit table is u8 [VOCABULARY][HIDDEN] with (scale, zero point) per row in `ranges`. Any other is a
// packed matrix with a column for each token.
INLINE float8 embedding_octet(global const row_input *inputs, global const uchar *table,
                              global const float2 *ranges, int token) {
    if (token < 0)
        return load_floats((global const float *)table_words(inputs, -token), work_item());
#if EMBEDDING_IS_BYTES
    uchar8 bytes = ((global const uchar8 *)table)[(size_t)token * ROW_WORK_ITEMS + work_item()];
    return (convert_float8(bytes) - ranges[token].y) * ranges[token].x;
#else
    packed_tile from = plain_tile(table, EMBEDDING_FORMATS, 0, HIDDEN, token / TILE_COLUMNS);
    packed_octet own = load_packed_octet(from, from.format, token % TILE_COLUMNS, work_item());
    return octet_weights(&own, from.format);
#endif
}

// `partials` has a float per sub-group, and is not used again.
INLINE float8 rms_norm(float8 x, global const float *norm, local float *partials) {
    float sum = cluster_sum(octet_sum(x * x), LANES);
    if (lane() == 0)
        partials[sub_group()] = sum;
    local_barrier();
    sum = 0;
    UNROLLED(i, ROW_SUB_GROUPS) sum += partials[i];
    return x * inverse_rms(sum, HIDDEN) * load_floats(norm, work_item());
}

// x [rows][HIDDEN] = the rows' embeddings. Groups: [rows].
KERNEL(ROW_WORK_ITEMS)
embed(global const row_input *restrict inputs, global const uchar *restrict table,
      global const float2 *restrict ranges, global float8 *restrict x) {
    x[get_global_id(0)] = embedding_octet(inputs, table, ranges, inputs[get_group_id(0)].token);
}

// The work-item's part of each half of [norm(embedding of the next token); norm(final norm(x))].
// `norms` is [2][HIDDEN], for those two halves, and `partials` is [3][ROW_SUB_GROUPS].
INLINE float16 mtp_input(float8 embedding, global const float *x, global const float *final_norm,
                         global const float *norms, local float *partials) {
    float8 hidden = rms_norm(load_floats(x, work_item()), final_norm, partials);
    hidden = rms_norm(hidden, norms + HIDDEN, partials + ROW_SUB_GROUPS);
    return (float16)(rms_norm(embedding, norms, partials + 2 * ROW_SUB_GROUPS), hidden);
}
