// How the vision tower's activations lie in memory. engine/cpu/vision.c says what the tower computes.
//
// In all its products, a tile's 16 columns are patches and its 8 rows are channels: the weights, keys or
// values are the A operand, and the activations the B operand. So a lane has the same patches in a product's
// sums as in its B operand. Four tiles of sums, rounded to f16, are a B operand of the next product as they
// stand, and what is summed over a patch's channels or keys stays in one lane, or on NVIDIA in four.
//
//   f32 [patch tiles][channels / 8]    a block is a tile
//   f16 [patch tiles][channels / 16]   a block is two tiles; two blocks are a B operand
//
// Each 16 tokens have four patch tiles, one for each corner of a token. The merger can therefore read their
// channels as those of one tile of tokens. The last 16 are filled up with copies of the picture's last token.

#define PADDED_WIDTH ROUND_UP(VISION_WIDTH, VISION_STAGE_DEPTH) // the padding holds zeros
#define VISION_HEAD_SIZE (VISION_WIDTH / VISION_HEADS)
#define HEAD_TILES (VISION_HEAD_SIZE / TILE_ROWS)
#define OPERAND_TILES 4 // whose rows make up the depth of an f16 operand
#define BLOCK_BYTES 512
#define BLOCK_PIECES (BLOCK_BYTES / 16) // a piece is a uint4
#define LANE_PAIRS (LANE_ROWS / 2)      // f16 pairs that a lane has of a tile's column

// A patch's row (y) and column (x) in a picture of `tokens` tokens, `across` to a line.
INLINE int2 patch_place(int patch_tile, int column, int tokens, int across) {
    uint token = min(patch_tile / 4 * TILE_COLUMNS + lane_column() + column, tokens - 1);
    return (int2)(token % across * 2 + (patch_tile & 1), token / across * 2 + (patch_tile >> 1 & 1));
}

// The offset in words of a buffer's block, if each patch tile has `blocks`.
ALWAYS_INLINE uint block_at(uint patch_tile, uint blocks, uint index) {
    return (patch_tile * blocks + index) * (BLOCK_BYTES / 4);
}

// The counterpart of load_block.
INLINE void store_block(global uint *to, block words) {
#if BLOCK_WORDS == 4
    ((global uint4 *)to)[lane()] = (uint4)(words.word[0], words.word[1], words.word[2], words.word[3]);
#else
    UNROLLED(i, BLOCK_WORDS) to[block_word_index(lane(), i)] = words.word[i];
#endif
}

INLINE tile load_f32_tile(global const uint *from) {
    block words = load_block(from);
    tile loaded;
    EACH_ITEM(column, row) loaded.at[column][row] = as_float(words.word[column * LANE_ROWS + row]);
    return loaded;
}

INLINE void store_f32_tile(global uint *to, const tile *values) {
    block words;
    EACH_ITEM(column, row) words.word[column * LANE_ROWS + row] = as_uint(values->at[column][row]);
    store_block(to, words);
}

// Which of a lane's words in an f16 block holds rows 2 * pair and 2 * pair + 1 of the first or second tile.
ALWAYS_INLINE int word_in_block(int second, int column, int pair) {
    return (second * LANE_COLUMNS + column) * LANE_PAIRS + pair;
}

// The same for one of the four tiles in a B operand.
ALWAYS_INLINE int word_in_operand(int which, int column, int pair) {
    return (column * OPERAND_TILES + which) * LANE_PAIRS + pair;
}

// The byte of an A operand's row that meets row `row` of such a tile. engine/gpu/vision_weights.c has its
// twin.
ALWAYS_INLINE uint byte_that_meets(uint which, uint row) {
    return 2 * ((row / LANE_ROWS * OPERAND_TILES + which) * LANE_ROWS + row % LANE_ROWS);
}

// The offset in words of that f16 pair of a buffer's tile `index`.
INLINE uint pair_at(int patch_tile, int channels, uint index, int column, int pair) {
    return block_at(patch_tile, channels / 16, index / 2) +
           block_word_index(lane(), word_in_block(index % 2, column, pair));
}

#define EACH_PAIR(column, pair)                                                                              \
    UNROLLED(column, LANE_COLUMNS)                                                                           \
        UNROLLED(pair, LANE_PAIRS)

ALWAYS_INLINE uint pair_of(const tile *values, int column, int pair) {
    return f16_pair(values->at[column][2 * pair], values->at[column][2 * pair + 1]);
}

INLINE void store_f16_tiles(global uint *to, const tile *two) {
    block words;
    UNROLLED(second, 2) EACH_PAIR(column, pair)
    words.word[word_in_block(second, column, pair)] = pair_of(&two[second], column, pair);
    store_block(to, words);
}

INLINE b_operand load_b_operand(global const uint *from) {
    b_operand loaded;
    UNROLLED(part, 2) {
        block words = load_block_once(from + part * BLOCK_BYTES / 4);
        UNROLLED(second, 2) EACH_PAIR(column, pair)
        loaded.word[word_in_operand(2 * part + second, column, pair)] =
            words.word[word_in_block(second, column, pair)];
    }
    return loaded;
}

// A head's keys and values are kept as A operands, in *key blocks* of 32 patches: [heads][key blocks].
//
//   keys    [HEAD_OPERANDS][4 tiles of 8 keys]   rows are keys; the depth is channels, padded with zeros
//   values  [HEAD_TILES]                         rows are channels; the depth is keys
#define HEAD_OPERANDS ((HEAD_TILES + OPERAND_TILES - 1) / OPERAND_TILES)
#define KEY_BYTES (HEAD_OPERANDS * OPERAND_TILES * BLOCK_BYTES)
#define KEY_BLOCK_BYTES (KEY_BYTES + HEAD_TILES * BLOCK_BYTES)

ALWAYS_INLINE uint key_block_count(int tokens) {
    return (uint)(tokens + TILE_COLUMNS - 1) / TILE_COLUMNS * 2;
}
