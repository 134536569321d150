// f24 is an f32 without its lowest byte. DeltaNet's queries and keys are stored so between their projection
// and their convolution: they need more than f16's 11 bits of precision, and this has 16.
//
// Two tiles of columns take three runs of 16 shorts: the first tile's high halves, the second's, and then
// each column's third byte of both tiles.

// Stores the two tiles from `column` on.
INLINE void store_f24_row_pair(global ushort *row, uint column, row_pair pair) {
    uint runs[3][LANE_COLUMNS];
    UNROLLED(i, LANE_COLUMNS) {
        uint first = as_uint(pair.at[0][i]), second = as_uint(pair.at[1][i]);
        runs[0][i] = first >> 16;
        runs[1][i] = second >> 16;
        runs[2][i] = merge_bits(second, first >> 8, 0xff00);
    }
    UNROLLED(run, 3) store_shorts(row + column / 2 * 3 + run * TILE_COLUMNS, runs[run]);
}

INLINE float8 load_f24_octet(global const uint4 *row, uint octet) {
    global const uint4 *runs = row + octet / 4 * 6;
    uint4 high = runs[octet % 4], third = runs[4 + octet % 2] << (octet % 4 < 2 ? 8 : 0);
    uint4 even = high << 16 | (third & 0xff00), odd = (high & 0xffff0000) | (third >> 16 & 0xff00);
    return as_float8((uint8)(even, odd).s04152637);
}
