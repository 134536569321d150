// Matrix products for a step's few rows, where only the time to read the weights should count.
//
// A work-group takes a few tiles of columns, and its sub-groups each take a slice of one tile's depth. Each
// asks for all its weights at once, multiplies them by the staged rows, and leaves its sums in local memory,
// where the slices are added in order.
//
// Rows are *staged* by quantizing them into operand tiles of TILE_TOKENS rows. Those are in OPERAND_SPACE:
// local memory where a kernel stages its own rows, and global memory where an earlier launch staged a whole
// batch. The arithmetic is the same in both, and no sum mixes two rows, so a row's bits do not depend on its
// neighbours.

#define SLICE_STRIPS(depth) ((depth) % 512 == 0 ? 4 : (depth) % 256 == 0 ? 2 : 1)
#define SLICES(depth) ((depth) / STRIP_DEPTH / SLICE_STRIPS(depth))
#define GEMV_WORK_ITEMS(depth, tiles) (SLICES(depth) * (tiles)*LANES)
#define STEP_TILES (STEP_ROWS / TILE_TOKENS)
#define ATTENTION_OUTPUT (QUERY_HEADS * 256)

// Rows that are not staged hold garbage, which stays in its own sums.
typedef struct {
    OPERAND_SPACE uchar *values; // A operands [depth / 64]
    OPERAND_SPACE float *scales; // [depth / GROUP][TILE_ROWS]
    int depth;
    bool is_folded;
} operand_tile;

#define OPERAND_VECTORS(depth) ((depth) / 2 + (depth) / GROUP * 2) // uint4 in one operand tile

INLINE operand_tile operand_tile_at(OPERAND_SPACE uint4 *memory, int depth, int index) {
    memory += index * OPERAND_VECTORS(depth);
    return (operand_tile){(OPERAND_SPACE uchar *)memory, (OPERAND_SPACE float *)(memory + depth / 2), depth};
}

// One row would leave most of a tile empty, and local memory limits how many work-groups a core holds. So it
// is *folded*: its groups take turns in the places of the tile's tokens. A load that starts at a group's
// place finds that group as token 0, and runs on past the tile's end.
#define FOLDED_DEPTH(depth) (ROUND_UP((depth) / GROUP, TILE_TOKENS) / TILE_TOKENS * GROUP)
#define FOLDED_VECTORS(depth) (OPERAND_VECTORS(FOLDED_DEPTH(depth)) + TILE_ROWS * A_RUN_BYTES / 16)

INLINE operand_tile folded_row_at(OPERAND_SPACE uint4 *memory, int depth) {
    operand_tile folded = operand_tile_at(memory, FOLDED_DEPTH(depth), 0);
    return (operand_tile){folded.values, folded.scales, depth, true};
}

// The scales of a token's two planes, for the group that holds `octet`.
INLINE OPERAND_SPACE float2 *scales_of_octet(operand_tile in, int token, int octet) {
    return (OPERAND_SPACE float2 *)in.scales + octet / (GROUP / 8) * TILE_TOKENS + token;
}

INLINE void stage_octet(operand_tile to, int token, int octet, float8 x) {
    quantized_octet quantized = quantize_octet(x);
    if (to.is_folded) {
        uint group = (uint)octet / (GROUP / 8);
        token = group % TILE_TOKENS;
        octet = group / TILE_TOKENS * (GROUP / 8) + (uint)octet % (GROUP / 8);
    }
    UNROLLED(plane, 2)
        *(OPERAND_SPACE uint2 *)(to.values + a_offset(2 * token + plane, 8 * octet_place(octet))) =
            quantized.bytes[plane];
    if (octet % (GROUP / 8) == 0)
        *scales_of_octet(to, token, octet) = (float2)(quantized.scale[0], quantized.scale[1]);
}

// NVIDIA's cache answers a core's loads in order, so a row that was asked for after the weights would wait
// for them all. There start_row loads a work-item's octets, at most two, beforehand. Elsewhere row_octet
// loads them.
#define ROW_COMES_FIRST (LANES == 32)

typedef struct {
    global const float *from;
    int depth, work_items;
    float8 early[2];
} row_source;

INLINE row_source start_row(global const float *from, const int depth, const int work_items) {
    row_source row = {from, depth, work_items};
    UNROLLED(round, 2)
        if (ROW_COMES_FIRST && round * work_items < depth / 8) {
            int octet = round * work_items + work_item(); // past the end, the last cluster is repeated
            row.early[round] =
                load_ahead((global const float8 *)from +
                           (octet < depth / 8 ? octet : depth / 8 - CLUSTER + octet % CLUSTER));
        }
    return row;
}

#define EACH_ROW_OCTET(octet, row) EACH_OCTET(octet, (row)->depth / 8, (row)->work_items)

// `octet` must come from EACH_ROW_OCTET.
INLINE float8 row_octet(const row_source *row, int octet) {
    if (!ROW_COMES_FIRST)
        return load_floats(row->from, octet);
    return row->depth / 8 > row->work_items && octet >= row->work_items ? row->early[1] : row->early[0];
}

INLINE void stage_row(operand_tile to, const row_source *x) {
    EACH_ROW_OCTET(octet, x) stage_octet(to, 0, octet, row_octet(x, octet));
}

// RMSNorm stages x * norm, and leaves dividing by rms(x) until after the product, which saves a barrier.
// Every kernel that norms a row has this many work-items, so that all add its squares in the same order.
#define NORM_SUB_GROUPS (SLICES(HIDDEN) * GEMV_TILES)
#define NORM_WORK_ITEMS (NORM_SUB_GROUPS * LANES)

// Takes each work-item's sum of x^2 to shared [NORM_SUB_GROUPS].
INLINE void share_squares(local float *shared, float squares) {
    squares = cluster_sum(squares, LANES);
    if (lane() == 0)
        shared[sub_group()] = squares;
}

// 1 / rms(x), a barrier after that.
INLINE float shared_inverse_rms(local const float *shared) {
    float squares = 0;
    for (int i = 0; i < NORM_SUB_GROUPS; i++) squares += shared[i];
    return inverse_rms(squares, HIDDEN);
}

typedef struct {
    row_source x, norm;
} normed_source;

INLINE normed_source start_normed_row(global const float *x, global const float *norm) {
    return (normed_source){start_row(x, HIDDEN, NORM_WORK_ITEMS), start_row(norm, HIDDEN, NORM_WORK_ITEMS)};
}

INLINE void stage_normed_row(operand_tile to, int token, const normed_source *from,
                             local float *shared_squares) {
    float squares = 0;
    EACH_ROW_OCTET(octet, &from->x) {
        float8 raw = row_octet(&from->x, octet);
        stage_octet(to, token, octet, raw * row_octet(&from->norm, octet));
        squares += octet_sum(raw * raw);
    }
    share_squares(shared_squares, squares);
}

INLINE activation_group staged_group(operand_tile from, int group) {
    int row = 0;
    if (from.is_folded) {
        row = (uint)group % TILE_TOKENS * PLANES;
        group = (uint)group / TILE_TOKENS;
    }
    return load_activations(from.values + group * (TILE_ROWS * GROUP) + row * A_RUN_BYTES,
                            from.scales + group * TILE_ROWS + row);
}

// A sub-group's strips. Registers hold as many as fit, whichever the format. The rest wait in the cache.
typedef struct {
    uint words[SLICE_WORDS];
    packed_tile from;
    uint set;           // of the formats that it may have
    int first;          // strip
    bool is_prefetched; // its strips are already on their way to the cache
    bool is_kept_packed;
    uint zero; // see keep_packed
} slice;

ALWAYS_INLINE int strip_words(int format) {
    return 2 * code_words(format) + field_words(format) + half_words(format);
}

ALWAYS_INLINE bool is_held(int format, int index) {
    return (index + 1) * strip_words(format) <= SLICE_WORDS;
}

// Where a strip has the `i`-th of the words that its format uses.
ALWAYS_INLINE uint *used_word(strip *packed, const int format, int i) {
    const int codes = code_words(format), fields = field_words(format);
    return i < codes                ? &packed->blocks[0].words[i]
           : i < 2 * codes          ? &packed->blocks[1].words[i - codes]
           : i < 2 * codes + fields ? &packed->header.fields[i - 2 * codes]
                                    : &packed->header.halves[i - 2 * codes - fields];
}

#define EACH_USED_WORD(i, format)                                                                            \
    UNROLLED(i, (int)(sizeof(strip) / sizeof(uint)))                                                         \
        if (i < strip_words(format))

INLINE void hold_strip(slice *to, const int format, const int index, strip packed) {
    EACH_USED_WORD(i, format) to->words[index * strip_words(format) + i] = *used_word(&packed, format, i);
}

// For each `turn` of a loop that multiplies a slice several times. Unpacked ahead of the loop, it would take
// four times the registers. So its words and addresses go through a zero that a compiler must find anew each
// turn: these launches have no third dimension.
INLINE void keep_packed(slice *weights, uint turn) {
    weights->is_kept_packed = true;
    weights->zero = get_group_id(2) & turn;
}

// NVIDIA's compiler can be stopped for free, and beside DPAS there are registers enough for U4.
INLINE strip held_strip(const slice *from, const int format, const int index) {
    strip packed;
    EACH_USED_WORD(i, format) {
        uint word = from->words[index * strip_words(format) + i];
        *used_word(&packed, format, i) = !from->is_kept_packed                          ? word
                                         : PTX || (format == FORMAT_U4 && !IS_PORTABLE) ? keep_in_loop(word)
                                                                                        : word ^ from->zero;
    }
    return packed;
}

INLINE void fill_slice(slice *to, const int format) {
    const int count = SLICE_STRIPS(to->from.depth);
    UNROLLED(i, 4)
        if (i < count && is_held(format, i))
            hold_strip(to, format, i, load_strip(to->from, format, to->first + i, true));
    const int held = SLICE_WORDS / strip_words(format);
    if ((held < count || is_float(format)) && !to->is_prefetched)
        prefetch_strips(to->from, format, to->first + (is_float(format) ? 0 : held),
                        count - (is_float(format) ? 0 : held));
}

INLINE slice empty_slice(packed_tile from, const uint set, int index) {
    slice empty;
    empty.from = from;
    empty.set = set;
    empty.is_prefetched = empty.is_kept_packed = empty.zero = 0;
    empty.first = index * SLICE_STRIPS(from.depth);
    return empty;
}

INLINE void load_slice(slice *to) {
    FOR_FORMAT(to->set, to->from.format, known, fill_slice(to, known));
}

// load_slice in two halves, for a kernel that stages a row between them. NVIDIA's compiler waits for all of a
// lane's loads at once, so staging would wait for the weights too. There start_slice only prefetches them,
// and finish_slice loads them. Elsewhere start_slice loads them.
INLINE void start_slice(slice *to) {
    to->is_prefetched = ROW_COMES_FIRST;
    if (!ROW_COMES_FIRST) {
        load_slice(to);
        return;
    }
    FOR_FORMAT(to->set, to->from.format, known,
               prefetch_strips(to->from, known, to->first, SLICE_STRIPS(to->from.depth)))
}

INLINE void finish_slice(slice *to) {
    if (!ROW_COMES_FIRST)
        return;
    sub_group_fence(); // or the loads would move ahead of the staging
    load_slice(to);
}

// Which of the work-group's tiles this sub-group has,
INLINE int own_gemv_tile(const int depth) {
    return sub_group() / SLICES(depth);
}

// and its slice of that.
INLINE slice own_slice(packed_tile from, const uint set) {
    return empty_slice(from, set, sub_group() % SLICES(from.depth));
}

// What each sub-group found.
typedef struct {
    float at[TILE_TOKENS][TILE_COLUMNS];
} partial_sums;

INLINE void multiply_strips(tile *sums, const slice *weights, const int format, operand_tile from,
                            int index) {
    const int count = SLICE_STRIPS(weights->from.depth);
    packed_tile own = weights->from;
    own.data += weights->zero * 64;
    UNROLLED(i, 4)
        if (i < count) {
            strip packed = is_held(format, i) ? held_strip(weights, format, i)
                                              : load_strip(own, format, weights->first + i, false);
            UNROLLED(group, STRIP_GROUPS) {
                const bool takes_codes = LANES == 32 && format == FORMAT_U4 && from.is_folded;
                weight_group columns;
                if (takes_codes)
                    unpack_codes(&columns, own, &packed, group);
                else
                    unpack_group(&columns, own, format, weights->first + i, &packed, group);
                activation_group rows = staged_group(from, (index * count + i) * STRIP_GROUPS + group);
                if (takes_codes)
                    multiply_codes(sums, &rows, &columns);
                else
                    multiply_group(sums, &rows, &columns, format);
            }
        }
}

// weights * the `index`-th slice of the staged rows.
INLINE tile slice_product(const slice *weights, operand_tile from, int index) {
    tile sums = zero_tile();
    FOR_FORMAT(weights->set, weights->from.format, known, multiply_strips(&sums, weights, known, from, index))
    return sums;
}

// partials[sub_group()] = that. Of a folded row only token 0 is stored, so compilers drop the others' work.
INLINE void multiply_slice(local partial_sums *partials, const slice *weights, operand_tile from, int index) {
    tile sums = slice_product(weights, from, index);
    UNROLLED(column, LANE_COLUMNS)
        UNROLLED(token, LANE_TOKENS)
            if (token == 0 || !from.is_folded)
                partials[sub_group()].at[lane_row() / PLANES + token][lane_column() + column] =
                    joined_planes(&sums, column, token);
}

// A set of a step's rows has a bit for each. This is the set of the first `rows`.
INLINE uint first_rows(int rows) {
    return ~0u >> (32 - rows);
}

// Takes the last operand tile that holds any of a set of rows out of the set, and returns its number.
INLINE int take_tile(uint *rows) {
    int index = (31 - clz(*rows)) / TILE_TOKENS;
    *rows &= (1u << index * TILE_TOKENS) - 1;
    return index;
}

// Multiplies what the work-group has just staged; afterwards gemv_result has the answers.
INLINE void gemv(local partial_sums *partials, const slice *weights, operand_tile from) {
    local_barrier();
    multiply_slice(partials, weights, from, sub_group() % SLICES(from.depth));
    local_barrier();
}

// `column` counts from the work-group's first.
INLINE float gemv_result(local const partial_sums *partials, int depth, int token, int column) {
    float sum = 0;
    for (int i = 0; i < SLICES(depth); i++)
        sum += partials[column / TILE_COLUMNS * SLICES(depth) + i].at[token][column % TILE_COLUMNS];
    return sum;
}
