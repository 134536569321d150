// The head that drafts are chosen from: a copy of some of the model's head's columns, in the same layout, so
// that scan.cl reads nothing else. engine/draft_list.h says which.

INLINE size_t head_word_index(uint token, uint octet) {
    return (size_t)(token / TILE_COLUMNS) * (HEAD_STRIPS * STRIP_BYTES / 4) +
           nibble_word_index(token % TILE_COLUMNS, octet);
}

// `changes` starts with their count, in the `place` of an entry. A work-group takes a change, and a work-item
// an octet. Groups: [at least that count].
KERNEL(HIDDEN / 8)
copy_to_draft_head(global const draft_change *restrict changes, global const uint *restrict high,
                   global const uint *restrict low, global const float2 *restrict ranges,
                   global uint *restrict draft_high, global uint *restrict draft_low,
                   global float2 *restrict draft_ranges, global int *restrict listed) {
    if (get_group_id(0) >= changes[0].place)
        return;
    draft_change own = changes[1 + get_group_id(0)];
    size_t from = head_word_index(own.token, work_item()), to = head_word_index(own.place, work_item());
    draft_high[to] = high[from];
    draft_low[to] = low[from];
    if (work_item() == 0) {
        draft_ranges[own.place] = ranges[own.token];
        listed[own.place] = own.token;
    }
}
