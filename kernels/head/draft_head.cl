// The head that drafts are chosen from: a copy of some of the model's head's columns, in the same layout, so
// that scan.cl reads nothing else. engine/draft_list.h says which. A head that is a packed matrix is rounded
// to 8 bits on the way, which costs a guess nothing.

INLINE size_t head_word_index(uint token, uint octet) {
    uint2 at = owner_and_slot(token % TILE_COLUMNS, octet);
    return (size_t)(token / TILE_COLUMNS) * (HEAD_STRIPS * STRIP_BYTES / 4) + octet / 8 * 128 +
           plane_word_index(at.x, at.y, BLOCK_WORDS);
}

// The work-item's octet of a token's weights, as its high and its low nibbles.
typedef struct {
    uint high, low;
    float2 range;
} split_octet;

// `largest` has a word per sub-group.
INLINE split_octet round_to_bytes(global const uchar *head, int token, local uint *largest) {
    packed_tile from = plain_tile(head, HEAD_FORMATS, 0, HIDDEN, token / TILE_COLUMNS);
    packed_octet packed = load_packed_octet(from, from.format, token % TILE_COLUMNS, work_item());
    float8 weights = octet_weights(&packed, from.format);
    uint bits = largest_bits(largest_in_group(weights));
    if (lane() == 0)
        largest[sub_group()] = bits;
    local_barrier();
    UNROLLED(i, HIDDEN / 8 / LANES) bits = max(bits, largest[i]);
    float scale = as_float(bits) * (1.0f / 127);
    uint2 bytes = low_bytes(as_uint8(fma(weights, (float8)fast_reciprocal(scale), (float8)(ROUNDER + 128))));
    return (split_octet){merge_bits(bytes.x >> 4, bytes.y, 0x0f0f0f0f),
                         merge_bits(bytes.x, bytes.y << 4, 0x0f0f0f0f), (float2)(scale, 128)};
}

// `changes` starts with their count, in the `place` of an entry. A work-group takes a change, and a work-item
// an octet. Groups: [at least that count].
KERNEL(HIDDEN / 8)
copy_to_draft_head(global const draft_change *restrict changes, global const uint *restrict high,
                   global const uint *restrict low, global const float2 *restrict ranges,
                   global uint *restrict draft_high, global uint *restrict draft_low,
                   global float2 *restrict draft_ranges, global int *restrict listed) {
    local uint largest[HIDDEN / 8 / LANES];
    if (get_group_id(0) >= changes[0].place)
        return;
    draft_change own = changes[1 + get_group_id(0)];
    size_t from = head_word_index(own.token, work_item()), to = head_word_index(own.place, work_item());
    split_octet octet = HEAD_IS_BYTES ? (split_octet){high[from], low[from], ranges[own.token]}
                                      : round_to_bytes((global const uchar *)high, own.token, largest);
    draft_high[to] = octet.high;
    draft_low[to] = octet.low;
    if (work_item() == 0) {
        draft_ranges[own.place] = octet.range;
        listed[own.place] = own.token;
    }
}
