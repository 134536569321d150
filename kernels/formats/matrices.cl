// Finds a tile in a packed matrix, which may join several of the model's, each in its own format. A kernel is
// told those in the bytes of `formats`. Where their `set` has one member, none of that costs anything.

#define CODEBOOK_CASE(name, bits, field_bytes, factors, run, has_offset, has_codebook)                       \
    | has_codebook << FORMAT_##name
#define CODEBOOK_FORMATS (0u EACH_FORMAT(CODEBOOK_CASE))

ALWAYS_INLINE uint part_tile_bytes(const uint set, uint formats, int part, int depth) {
    uint bytes;
    FOR_CONSTANT_FORMAT(set, formats >> 8 * part & 255, known, bytes = tile_bytes(known, depth))
    return bytes;
}

INLINE packed_tile tile_at_offset(global const uchar *weights, const uint set, int format, int depth,
                                  size_t offset) {
    return (packed_tile){weights + (set & CODEBOOK_FORMATS ? sizeof(codebooks) : 0) + offset,
                         (global const codebooks *)weights, member_of(set, format), depth};
}

// A matrix of one part.
INLINE packed_tile plain_tile(global const uchar *weights, const uint set, int format, int depth, int index) {
    return tile_at_offset(weights, set, format, depth,
                          (size_t)index * part_tile_bytes(set, format, 0, depth));
}

// A matrix of up to three parts. The halves of `splits` are the tiles at which the second and third start.
INLINE packed_tile stacked_tile(global const uchar *weights, const uint set, uint formats, uint splits,
                                int depth, int index) {
    if (!(set & (set - 1)))
        return plain_tile(weights, set, 0, depth, index);
    int second = splits & 0xffff, third = splits >> 16;
    uint offset = min(index, second) * part_tile_bytes(set, formats, 0, depth) +
                  (clamp(index, second, third) - second) * part_tile_bytes(set, formats, 1, depth) +
                  max(index - third, 0) * part_tile_bytes(set, formats, 2, depth);
    return tile_at_offset(weights, set, formats >> 8 * ((index >= second) + (index >= third)) & 255, depth,
                          offset);
}

// The formats of one expert's even and odd tiles, in two bytes. The shared expert's come last.
INLINE uint expert_formats(uint formats, int expert) {
    return expert == EXPERTS ? formats >> 16 : formats & 0xffff;
}

// A matrix that has `tiles` for each expert.
INLINE packed_tile tile_of_expert(global const uchar *weights, const uint set, uint formats, int depth,
                                  const int tiles, int expert, uint index) {
    if (!(set & (set - 1)))
        return plain_tile(weights, set, 0, depth, expert * tiles + index);
    uint own = expert_formats(formats, expert);
    uint routed_pair = part_tile_bytes(set, formats, 0, depth) + part_tile_bytes(set, formats, 1, depth);
    uint within = (index + 1) / 2 * part_tile_bytes(set, own, 0, depth) +
                  index / 2 * part_tile_bytes(set, own, 1, depth);
    return tile_at_offset(weights, set, own >> 8 * (index % 2) & 255, depth,
                          (size_t)(expert * (tiles / 2)) * routed_pair + within);
}
