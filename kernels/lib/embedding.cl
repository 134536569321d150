// Token embeddings, and the MTP head's input. One work-group per row, one unit per work-item.

#define ROW_WORK_ITEMS (HIDDEN / 8)

// An 8-bit table is u8 [VOCABULARY][HIDDEN] with (scale, zero point) per row; the others need no `ranges`.
INLINE float8 embedding_unit(global const uchar *table, global const float2 *ranges, int token) {
    size_t unit = (size_t)token * ROW_WORK_ITEMS + work_item();
#if EMBEDDING_BITS == 8
    return (convert_float8(((global const uchar8 *)table)[unit]) - ranges[token].y) * ranges[token].x;
#elif EMBEDDING_BITS == 32
    return ((global const float8 *)table)[unit];
#elif EMBEDDING_IS_BF16
    return as_float8(convert_uint8(((global const ushort8 *)table)[unit]) << 16);
#else
    uint4 pairs = ((global const uint4 *)table)[unit];
    return (float8)(floats_from_f16(pairs.x), floats_from_f16(pairs.y), floats_from_f16(pairs.z),
                    floats_from_f16(pairs.w));
#endif
}

// `partials` has a float per sub-group, and is not used again.
INLINE float8 rms_norm(float8 x, global const float *norm, local float *partials) {
    float sum = team_sum(unit_sum(x * x), LANES);
    if (lane() == 0)
        partials[sub_group()] = sum;
    local_barrier();
    sum = 0;
    UNROLLED(i, ROW_WORK_ITEMS / LANES) sum += partials[i];
    return x * inverse_rms(sum, HIDDEN) * load_floats(norm, work_item());
}

KERNEL(ROW_WORK_ITEMS)
embed(global const int *restrict tokens, global const uchar *restrict table,
      global const float2 *restrict ranges, global float8 *restrict x) {
    x[get_global_id(0)] = embedding_unit(table, ranges, tokens[get_group_id(0)]);
}

// joined[row] = [norm(embedding of the next token); norm(final norm(x))]. `norms` holds the first two.
// A draft that follows a draft `advances` the step by one position.
KERNEL(ROW_WORK_ITEMS)
mtp_input(global step_state *step, global const int *tokens, global const uchar *restrict table,
          global const float2 *restrict ranges, global const float *restrict x,
          global const float *restrict final_norm, global const float *restrict norms,
          global stored_unit *restrict joined, int first_token, int advances) {
    local float partials[3][ROW_WORK_ITEMS / LANES];
    int row = get_group_id(0), token = max(tokens[first_token + row], 0); // a failed draft is negative
    float8 hidden = load_floats(x + (size_t)(advances ? 0 : step->hidden_row + row) * HIDDEN, work_item());
    hidden = rms_norm(rms_norm(hidden, final_norm, partials[0]), norms + HIDDEN, partials[1]);
    float8 embedded = rms_norm(embedding_unit(table, ranges, token), norms, partials[2]);
    joined[2 * row * ROW_WORK_ITEMS + work_item()] = to_stored_unit(embedded);
    joined[(2 * row + 1) * ROW_WORK_ITEMS + work_item()] = to_stored_unit(hidden);
    if (advances && work_item() == 0) {
        step->position++;
        step->output_position++;
    }
}
