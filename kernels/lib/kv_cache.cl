// Attention's queries, keys and values: their norms, RoPE, and the pages that hold keys and values.
//
// A page holds, per KV head, its keys as [key][dimension] and its values as [dimension][key]. Both are stored
// as B operands, [16 column tiles][8 steps of 32], so they load straight into the matrix instruction.
// They are u8 or f16, by KV_BYTES, in units of a scale each, so that no size is out of range. The scales
// follow as f32: [PAGE_KEYS] for keys, then [PAGE_KEYS] base-2 logarithms of those for values.
//
// KV_MIXED adds two parts. Keys get two more bits, since the softmax magnifies their errors. Values get a
// fine plane with what their rounding lost. Only recent pages' is read: that is where few values weigh much.

#define HEAD_SIZE 256
#define GROUP_HEADS 8 // query heads per KV head: exactly one tile's rows
#define LANE_DIMENSIONS (HEAD_SIZE / LANES)
#define V_COLUMN (KV_HEADS * HEAD_SIZE)
#define Q_COLUMN (2 * V_COLUMN)
#define PAGE_MATRIX_BYTES (PAGE_KEYS * HEAD_SIZE * KV_BYTES)
#define PAGE_KEY_TOPS (2 * PAGE_MATRIX_BYTES + 8 * PAGE_KEYS)
#define PAGE_FINE_VALUES (PAGE_KEY_TOPS + KV_MIXED * PAGE_MATRIX_BYTES / 4)
#define PAGE_HEAD_BYTES (PAGE_FINE_VALUES + KV_MIXED * PAGE_MATRIX_BYTES)
#define KEY_LEVELS (KV_BYTES == 2 ? 1024 : KV_MIXED ? 511 : 127) // on each side of zero
#define VALUE_LEVELS (KV_BYTES == 2 ? 1024 : 127)

constant ulong rope_turns[32] = {ROPE_TURNS}; // per position, in units of 2^-64 turns

// One head, spread over a sub-group: dimension i * LANES + lane.
typedef struct {
    float at[LANE_DIMENSIONS];
} head_vector;

typedef struct {
    float cosine[32 / LANES], sine[32 / LANES];
} rotation;

INLINE head_vector load_head(global const stored *from) {
    head_vector x;
    UNROLLED(i, LANE_DIMENSIONS) x.at[i] = from_stored(from[i * LANES + lane()]);
    return x;
}

// Whole turns fall off the top of an integer product, so the angle is as exact at any position.
// Pair j turns by the row's position on axis j mod 3.
INLINE rotation rotation_of(global const row_input *input) {
    rotation by;
    UNROLLED(i, 32 / LANES) {
        uint pair = i * LANES + lane();
        float half_turns = (int)(rope_turns[pair] * input->rope[pair % 3] >> 32) * 0x1p-31f;
        by.cosine[i] = cospi(half_turns);
        by.sine[i] = sinpi(half_turns);
    }
    return by;
}

// 16 times an orthogonal map, so it changes no score if both queries and keys take it. It spreads a key's
// few large dimensions over all of them, which lets one int8 scale serve the whole key.
INLINE void hadamard(head_vector *x) {
    UNROLLED(step, 4)
        if (1 << step < LANE_DIMENSIONS)
            UNROLLED(i, LANE_DIMENSIONS)
                if (!(i & 1 << step)) {
                    float low = x->at[i], high = x->at[i | 1 << step];
                    x->at[i] = low + high;
                    x->at[i | 1 << step] = low - high;
                }
    UNROLLED(step, 5)
        if (1 << step < LANES)
            UNROLLED(i, LANE_DIMENSIONS)
                x->at[i] = fma(x->at[i], lane() & 1 << step ? -1.0f : 1.0f, across(x->at[i], 1 << step));
}

// A query or key: gain * rope(norm(x)). Dimensions j and j + 32 turn together.
INLINE head_vector norm_and_rotate(head_vector x, global const float *norm, rotation by, float gain) {
    float squares = 0;
    UNROLLED(i, LANE_DIMENSIONS) squares = fma(x.at[i], x.at[i], squares);
    float scale = inverse_rms(cluster_sum(squares, LANES), HEAD_SIZE) * (KV_BYTES == 1 ? gain / 16 : gain);
    UNROLLED(i, LANE_DIMENSIONS) x.at[i] *= scale * norm[i * LANES + lane()];
    UNROLLED(i, 32 / LANES) {
        float first = x.at[i], second = x.at[i + 32 / LANES];
        x.at[i] = fma(first, by.cosine[i], -second * by.sine[i]);
        x.at[i + 32 / LANES] = fma(second, by.cosine[i], first * by.sine[i]);
    }
    if (KV_BYTES == 1)
        hadamard(&x);
    return x;
}

INLINE global uchar *page_of(global uchar *pool, global const int *page_table, int page, int kv_head) {
    return pool + ((size_t)page_table[page] * KV_HEADS + kv_head) * PAGE_HEAD_BYTES;
}

INLINE global float *page_scales(global uchar *page, bool of_values) {
    return (global float *)(page + 2 * PAGE_MATRIX_BYTES) + (of_values ? PAGE_KEYS : 0);
}

#define COLUMN_RUN (32 / LANES_PER_COLUMN) // of a step's depth, that a lane has of one column

INLINE uint owner_of(uint column, uint depth) {
    return column % TILE_COLUMNS / LANE_COLUMNS * LANES_PER_COLUMN + depth % 32 / COLUMN_RUN;
}

// The byte at which a page's matrix holds (column, depth).
INLINE uint page_offset(uint column, uint depth) {
    uint item = column % LANE_COLUMNS * COLUMN_RUN + depth % COLUMN_RUN;
    uint byte =
        KV_BYTES == 2 ? 2 * (item % 2) : 0x3120 >> 4 * (item % 4) & 3; // the order unpack_page_tile wants
    return (column / TILE_COLUMNS * 8 + depth / 32) * 512 * KV_BYTES +
           4 * block_word_index(owner_of(column, depth), item * KV_BYTES / 4) + byte;
}

// A word of top bits serves four of a lane's words of one key, so no two keys share a byte.
// These count a key's words through the steps; a tile's top bits are two blocks.
#define KEY_WORD(step, word) ((step) * (COLUMN_RUN / 4) + (word))
#define TOPS_WORD(key_word, column) ((key_word) / 4 * LANE_COLUMNS + (column))

INLINE void store_key_tops(global uchar *page, uint key, const uint *codes) {
    uint bits = 0;
    UNROLLED(i, LANE_DIMENSIONS) {
        uint depth = i * LANES + lane(), word = KEY_WORD(depth / 32, depth % COLUMN_RUN / 4);
        bits |= (codes[i] >> 8 & 3) << 2 * (word % 4);
        if (LANES == 32 && i % 2 == 0)
            continue;
        bits |= bits_across(bits, 4);
        if (LANES == 16)
            bits |= bits_across(bits, 8);
        uint index = block_word_index(owner_of(key, depth), TOPS_WORD(word, key % LANE_COLUMNS));
        uint byte = 0x0231 >> 4 * (depth % 4) & 3; // the order unpack_page_tile wants
        page[PAGE_KEY_TOPS + key / TILE_COLUMNS * 1024 + 4 * index + byte] = bits;
        bits = 0;
    }
}

// Stores one key or value. If it is not finite, then its scale is not, which spoils the result of every token
// that sees it. Its elements stay finite, because the tokens that do not see it multiply them by zero.
INLINE void store_head(global uchar *page, bool is_value, uint position, head_vector x) {
    const uint key = position % PAGE_KEYS, levels = is_value ? VALUE_LEVELS : KEY_LEVELS;
    uint largest = as_uint(0x1p-60f); // compared as integers, so that a NaN is not lost
    UNROLLED(i, LANE_DIMENSIONS) largest = max(largest, as_uint(fabs(x.at[i])));
    // Scales vary by up to a sixteenth with the position, or repeated text would repeat its rounding errors.
    float scale = as_float(largest_bits(largest)) * fma((float)(position * 0x9e3779b9u), 0x1p-36f, 1.0f);
    if (lane() == 0)
        page_scales(page, is_value)[key] = is_value ? log2(scale) : scale;
    float inverse = levels * fast_reciprocal(scale), zero = ROUNDER + (levels + 1);
    uint codes[LANE_DIMENSIONS];
    UNROLLED(i, LANE_DIMENSIONS) {
        uint dimension = i * LANES + lane();
        uint offset = is_value ? page_offset(dimension, key) : page_offset(key, dimension);
        global uchar *to = page + (is_value ? PAGE_MATRIX_BYTES : 0) + offset;
        float rounded = fma(x.at[i], inverse, zero), lost = fma(x.at[i], inverse, zero - rounded);
        codes[i] = as_uint(rounded);
        if (KV_BYTES == 1)
            *to = codes[i];
        else
            *(global ushort *)to = f16_pair(isfinite(scale) ? x.at[i] * inverse : 0, 0);
        if (KV_MIXED)
            if (is_value)
                page[PAGE_FINE_VALUES + offset] = as_uint(fmin(fma(lost, 256, ROUNDER + 128), ROUNDER + 255));
    }
    if (KV_MIXED)
        if (!is_value)
            store_key_tops(page, key, codes);
}

// `norms` is the query norm [256], then the key norm.
INLINE void store_key_or_value(global uchar *pool, global const row_input *inputs,
                               global const stored *projected, global const float *norms, int row,
                               int kv_head, bool is_value) {
    int position = inputs[row].position;
    global uchar *page = page_of(pool, table_words(inputs, inputs[row].pages), position / PAGE_KEYS, kv_head);
    head_vector x =
        load_head(projected + projected_row(row) + (is_value ? V_COLUMN : 0) + kv_head * HEAD_SIZE);
    if (is_value)
        store_head(page, true, position, x);
    else
        store_head(page, false, position,
                   norm_and_rotate(x, norms + HEAD_SIZE, rotation_of(inputs + row), 1));
}

// A sub-group per key or value. Groups: [2 * rows * LANES / WIDE_GROUP][KV_HEADS].
KERNEL(WIDE_GROUP)
store_keys_values(global const row_input *restrict inputs, global const stored *restrict projected,
                  global const float *restrict norms, global uchar *pool, int rows) {
    int job = get_group_id(0) * (WIDE_GROUP / LANES) + sub_group(), row = job / 2;
    if (row < rows)
        store_key_or_value(pool, inputs, projected, norms, row, get_group_id(1), job % 2);
}

typedef enum { KEYS, VALUES, FINE_VALUES } page_part;

// One tile of columns of a part, as far as it has been read.
typedef struct {
    block steps[8][KV_BYTES], key_tops[2];
} page_tile;

INLINE void load_page_step(page_tile *to, global const uchar *page, const page_part part, int column_tile,
                           int step) {
    global const uint *matrix =
        (global const uint *)(page + (part == FINE_VALUES ? PAGE_FINE_VALUES : part * PAGE_MATRIX_BYTES));
    UNROLLED(i, KV_BYTES)
        to->steps[step][i] = load_block(matrix + ((column_tile * 8 + step) * KV_BYTES + i) * 128);
    if (KV_MIXED)
        if (part == KEYS && step % 4 == 0)
            to->key_tops[step / 4] =
                load_block((global const uint *)(page + PAGE_KEY_TOPS) + (column_tile * 2 + step / 4) * 128);
}

// A code c under the exponent 0x64 is the f16 number 1024 + c, and under 0x44 it is 4 + c / 256.
INLINE b_operand unpack_page_tile(const page_tile *packed, const page_part part, int step) {
    const uint exponents = part == FINE_VALUES ? 0x44004400 : 0x64006400, low_bytes = 0x00ff00ff;
    const bool has_tops = KV_MIXED ? part == KEYS : false;
    b_operand unpacked;
    UNROLLED(i, BLOCK_WORDS) {
        uint bytes = packed->steps[step][0].word[i];
        if (KV_BYTES == 2) {
            unpacked.word[i] = bytes;
            unpacked.word[BLOCK_WORDS + i] = packed->steps[step][KV_BYTES - 1].word[i];
        } else if (has_tops) {
            int word = KEY_WORD(step, i % (COLUMN_RUN / 4)), index = TOPS_WORD(word, i / (COLUMN_RUN / 4));
            uint tops = packed->key_tops[index / BLOCK_WORDS].word[index % BLOCK_WORDS] >> 2 * (word % 4);
            tops = mask_and_set(tops, 0x03030303, 0x64646464);
            unpacked.word[2 * i] = merge_bits(bytes, tops, low_bytes);
            unpacked.word[2 * i + 1] = odd_bytes_under_even(bytes, tops);
        } else {
            unpacked.word[2 * i] = mask_and_set(bytes, low_bytes, exponents);
            unpacked.word[2 * i + 1] = odd_bytes_under_even(bytes, exponents | exponents >> 8);
        }
    }
    // A step has no registers left to keep the values' zeros in.
    const uint opaque = part == KEYS || !STEP ? OPAQUE_ZERO : 0;
    const uint2 zero = exponents + (has_tops ? 512 : 128) * 0x10001 + opaque, zeros[2] = {zero, zero};
    if (KV_BYTES == 1)
        subtract_pairs(&unpacked, zeros);
    return unpacked;
}
