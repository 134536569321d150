// Turns packed weights of any format into f16 with their scales applied, for gemm_f16.cl.
//
// Codes become f16 with no conversion. In the f16 number 1024 the lowest bit is worth 1, so a code put in the
// low bits adds itself to it. In the number 64 the same holds for bits 4 to 7, which spares U4 two shifts.
#if F16_INPUTS

#define F16_1024 0x6400
#define F16_64 0x5400
#define OPERAND_OCTETS (COLUMN_OCTETS / 2) // of a lane's column in a B operand, which is 32 deep

// The f16 pairs that turn a lane's codes, once they are added to 1024 or 64, into weights. Each is for even
// and for odd words.
typedef struct {
    uint2 zeros[LANE_COLUMNS], scales[LANE_COLUMNS], offsets[LANE_COLUMNS];
} f16_range;

// For the `part`-th 32 inputs of the strip; `second` is as for range_of.
INLINE f16_range f16_range_of(const strip_header *header, const int format, const int part, uint second) {
    f16_range pairs;
    UNROLLED(column, LANE_COLUMNS) {
        packed_run run = own_run(header, format, column, part);
        if (IS_FORMAT(USED_SET, format, FORMAT_U4)) {
            uint zeros = (run.field & 15) * 0x100001 + (F16_64 << 16 | F16_1024);
            pairs.zeros[column] = (uint2)(spread_half(zeros, 0), spread_half(zeros, 1));
            pairs.scales[column] = run.d;
            continue;
        }
        // Codes are taken from their middle, so that the product and the offset are small and round little.
        weight_range range = range_of(run, format, second);
        uint zero = traits_of(format).has_offset ? 1 << (traits_of(format).bits - 1) : range.zero;
        float offset = fma(range.scale, (float)range.zero - zero, range.min * range.min_scale);
        pairs.zeros[column] = (F16_1024 + zero) * 0x10001;
        pairs.scales[column] = f16_pair(range.scale, range.scale);
        pairs.offsets[column] = f16_pair(offset, offset);
    }
    return pairs;
}

// Inputs i and i + 4 share a word.
INLINE uint4 octet_as_pairs(const packed_octet *octet, const int format) {
    if (is_float(format))
        return to_stored_octet(octet_weights(octet, format).s04152637);
    uint pairs[4];
    uint2 codes = codes_of(octet, format);
    UNROLLED(i, 4)
        pairs[i] =
            IS_FORMAT(USED_SET, format, FORMAT_U4)
                ? mask_and_set(octet->nibbles[0] >> 8 * (i / 2), i % 2 ? 0x00f000f0 : 0x000f000f,
                               (i % 2 ? F16_64 : F16_1024) * 0x10001)
                : mask_and_set((i % 2 ? codes.y : codes.x) >> 8 * (i / 2), 0x00ff00ff, F16_1024 * 0x10001);
    return (uint4)(pairs[0], pairs[1], pairs[2], pairs[3]);
}

// The `part`-th 32 inputs of strip `index`, whose block is `codes`.
INLINE b_operand widen(packed_tile from, const int format, int index, const block_codes *codes,
                       const strip_header *header, const int part) {
    b_operand lifted;
    UNROLLED(column, LANE_COLUMNS)
        UNROLLED(i, OPERAND_OCTETS) {
            packed_octet octet = own_packed_octet(from, format, index, part / 2, codes, header, column,
                                                  part % 2 * OPERAND_OCTETS + i);
            uint4 pairs = octet_as_pairs(&octet, format);
            uint *to = lifted.word + 4 * (column * OPERAND_OCTETS + i); // vstore4 would make Mesa spill it
            to[0] = pairs.x, to[1] = pairs.y, to[2] = pairs.z, to[3] = pairs.w;
        }
    if (is_float(format))
        return lifted;

    // A lane that holds both halves of the run, each with its own scale, keeps half of each result.
    const int halves = LANES_PER_COLUMN == 1 && traits_of(format).run == 16 ? 2 : 1;
    b_operand weights;
    UNROLLED(second, 2)
        if (second < halves) {
            f16_range range = f16_range_of(header, format, part, own_octet(2 * second) / 2 % 2);
            b_operand scaled = lifted;
            subtract_pairs(&scaled, range.zeros);
            scale_pairs(&scaled, range.scales);
            if (traits_of(format).has_offset)
                subtract_pairs(&scaled, range.offsets);
            UNROLLED(word, 2 * BLOCK_WORDS)
                if (word >= second * BLOCK_WORDS)
                    weights.word[word] = scaled.word[word];
        }
    return weights;
}

#endif
