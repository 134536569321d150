// Where a packed matrix keeps its weights, in any format, and how they are loaded.
//
// A matrix is a run of *tiles* of 16 output columns. A tile is cut into *strips* 128 inputs deep, and holds
//
//   codes [strips][2]      blocks of 64 inputs; floats are as they are, [octets][16][8]
//   headers [strips]       words of fields [field_bytes][16]; or f16 [16][STRIP_GROUPS] and bytes [16]
//   factors [strips / 2]   f16 [factors][16]
//
// A block is cut by bits into planes, so that a lane loads whole words of just its own octets: first planes
// of 4 bits, which have a word for each octet, then one of 2 bits and one of 1, whose words octets share.
//
// Formats are arguments here, which inlining turns into constants. The host lists those that a module meets
// in USED_FORMATS, and gives the set of each kind of matrix: IN_FORMATS, DOWN_FORMATS...

#define ONLY(name) (1u << FORMAT_##name)
// For a chain of tests in ascending order, whose last needs no comparison.
#define IS_FORMAT(set, format, each) (((set) >> (each)) % 2 && ((set) >> (each) == 1 || (format) == (each)))
#define FORMAT_CASE(name, set, format, known, statement)                                                     \
    if (IS_FORMAT(set, format, FORMAT_##name)) {                                                             \
        const int known = FORMAT_##name;                                                                     \
        statement;                                                                                           \
    } else

// Runs a statement in which the constant `known` equals `format`, a member of `set`. It is compiled once for
// each member, so a set of one costs nothing.
#define FOR_CONSTANT_FORMAT(set, format, known, statement)                                                   \
    USED_FORMATS(FORMAT_CASE, set, format, known, statement) {}

// The same for work that a CPU, which inlines nothing, had better compile just once.
#if ON_GPU
#define FOR_FORMAT FOR_CONSTANT_FORMAT
#else
#define FOR_FORMAT(set, format, known, statement)                                                            \
    {                                                                                                        \
        const int known = member_of(set, format);                                                            \
        statement;                                                                                           \
    }
#endif

ALWAYS_INLINE int member_of(const uint set, int format) {
#if OPTIMIZER // it cannot fold clz, and would choose among formats by tables, which Mesa cannot read
    return set & (set - 1) ? format : 31 - __builtin_clz(set | 1);
#else
    return set & (set - 1) ? format : 31 - clz(set);
#endif
}

#define TRAITS_CASE(name, bits, field_bytes, factors, run, has_offset, has_codebook)                         \
    if (IS_FORMAT(USED_SET, format, FORMAT_##name))                                                          \
        traits = (format_traits){bits, field_bytes, factors, run, has_offset, has_codebook};                 \
    else

ALWAYS_INLINE format_traits traits_of(int format) {
    format_traits traits;
    EACH_FORMAT(TRAITS_CASE) {}
    traits.run = traits.run ? traits.run : GROUP;
    return traits;
}

ALWAYS_INLINE bool is_float(int format) {
    return traits_of(format).bits > 8;
}

ALWAYS_INLINE int block_bytes(int format) {
    return TILE_COLUMNS * 8 * traits_of(format).bits;
}

ALWAYS_INLINE int header_bytes(int format) {
    int field_bytes = traits_of(format).field_bytes;
    return TILE_COLUMNS * (field_bytes ? 4 * field_bytes : 2 * STRIP_GROUPS + 1);
}

ALWAYS_INLINE int factor_bytes(int format) {
    return TILE_COLUMNS * 2 * traits_of(format).factors;
}

ALWAYS_INLINE uint tile_bytes(int format, int depth) {
    uint strips = (uint)depth / STRIP_DEPTH;
    return ROUND_UP(strips * (2 * block_bytes(format) + header_bytes(format)) +
                        (strips + 1) / 2 * factor_bytes(format),
                    64);
}

typedef struct {
    global const uchar *data;
    global const codebooks *books;
    int format, depth;
} packed_tile;

INLINE global const uchar *header_at(packed_tile from, const int format, int index) {
    return from.data + from.depth / 64 * block_bytes(format) + index * header_bytes(format);
}

INLINE global const uchar *factors_at(packed_tile from, const int format, int index) {
    return header_at(from, format, from.depth / STRIP_DEPTH) + (uint)index / 2 * factor_bytes(format);
}

// A lane's share of a block's codes, plane after plane.
typedef struct {
    uint words[2 * BLOCK_WORDS];
} block_codes;

ALWAYS_INLINE int code_words(int format) {
    return is_float(format) ? 0 : traits_of(format).bits * BLOCK_WORDS / 4;
}

// The first of a lane's words in the plane of `width` bits, 2 or 1.
ALWAYS_INLINE int plane_start(int format, int width) {
    return traits_of(format).bits / (2 * width) * (2 * width) * BLOCK_WORDS / 4;
}

// With `is_once`, this launch will not read the block again.
INLINE block_codes load_codes(packed_tile from, const int format, int index, const bool is_once) {
    global const uint *words = (global const uint *)(from.data + index * block_bytes(format));
    const int bits = is_float(format) ? 0 : traits_of(format).bits;
    block_codes codes;
    UNROLLED(plane, 2)
        if (plane < bits / 4) {
            block loaded = is_once ? load_block_once(words + 128 * plane) : load_block(words + 128 * plane);
            UNROLLED(i, BLOCK_WORDS) codes.words[plane * BLOCK_WORDS + i] = loaded.word[i];
        }
    UNROLLED(narrow, 2) {
        const int width = 2 - narrow, count = width * BLOCK_WORDS / 4, start = plane_start(format, width);
        UNROLLED(i, BLOCK_WORDS / 2)
            if (bits & width && i < count)
                codes.words[start + i] = words[start * LANES + plane_word_index(lane(), i, count)];
    }
    return codes;
}

// A lane's share of a strip's header and factors. Intel's compiler waits on the spot for a load of less than
// a word. So there a lane loads the whole words that hold its own, and skips the columns before them later.
typedef struct {
    uint fields[4 * LANE_COLUMNS]; // [word][column]; or in the first, a byte of zero points per column
    uint halves[2];                // f16 [factor][column]; or scales [column][group]
} strip_header;

#define COLUMNS_BEFORE(per_word) (LANES == 16 ? (uint)lane() % (per_word) : 0)
#define SCALE_WORDS ((LANE_COLUMNS * STRIP_GROUPS + 1) / 2)

ALWAYS_INLINE int field_words(int format) {
    return traits_of(format).field_bytes ? traits_of(format).field_bytes * LANE_COLUMNS : !is_float(format);
}

ALWAYS_INLINE int half_words(int format) {
    return traits_of(format).field_bytes ? traits_of(format).factors : SCALE_WORDS;
}

INLINE strip_header load_header(packed_tile from, const int format, int index) {
    global const uchar *bytes = header_at(from, format, index);
    strip_header header;
    if (traits_of(format).field_bytes) {
        UNROLLED(word, 4)
            if (word < traits_of(format).field_bytes) {
                global const uint *own = (global const uint *)bytes + word * TILE_COLUMNS + lane_column();
                if (LANE_COLUMNS == 2)
                    vstore2(*(global const uint2 *)own, word, header.fields);
                else
                    header.fields[word] = *own;
            }
        global const uint *factors = (global const uint *)factors_at(from, format, index);
        UNROLLED(i, 2)
            if (i < traits_of(format).factors)
                header.halves[i] = factors[i * TILE_COLUMNS / 2 + (uint)lane_column() / 2];
        return header;
    }
    global const uint *scales = (global const uint *)bytes + (uint)lane_column() * STRIP_GROUPS / 2;
    global const uchar *zero_points = bytes + 2 * STRIP_GROUPS * TILE_COLUMNS;
    if (SCALE_WORDS == 2)
        vstore2(*(global const uint2 *)scales, 0, header.halves);
    else
        header.halves[0] = *scales;
    header.fields[0] = LANE_COLUMNS == 2 ? *(global const ushort *)(zero_points + lane_column())
                                         : ((global const uint *)zero_points)[(uint)lane() / 4];
    return header;
}

typedef struct {
    block_codes blocks[2];
    strip_header header;
} strip;

INLINE strip load_strip(packed_tile from, const int format, int index, const bool is_once) {
    strip loaded;
    UNROLLED(i, 2) loaded.blocks[i] = load_codes(from, format, 2 * index + i, is_once);
    loaded.header = load_header(from, format, index);
    return loaded;
}

INLINE void prefetch_bytes(global const uchar *from, const int count) {
    for (int done = 0; done < count; done += LANES * CACHE_LINE)
        prefetch_line(from + min(done + lane() * CACHE_LINE, count - 4));
}

// Starts strips on their way to the cache, by a sub-group.
INLINE void prefetch_strips(packed_tile from, const int format, int first, const int count) {
    prefetch_bytes(from.data + 2 * first * block_bytes(format), 2 * count * block_bytes(format));
    prefetch_bytes(header_at(from, format, first), count * header_bytes(format));
    if (traits_of(format).factors)
        prefetch_bytes(factors_at(from, format, first), (count + 1) / 2 * factor_bytes(format));
}

// What an unpacker is given, first of the 32 weights of a column that share a field. Any bits may lie above
// the field, and above each f16.
typedef struct {
    uint field;   // or the zero point
    uint d, dmin; // the factors; or in d, the scale
} packed_run;

// And then of 8 of them.
typedef struct {
    uint nibbles[2], two_bits, one_bit; // the word that it has or shares in each plane
    uint slot;                          // says which share is its own; see bits_of_octet
    uint quarter;                       // of its run
    packed_run run;
    global const codebooks *books;
    global const uchar *floats;
} packed_octet;

// The `part`-th field of a strip, from the word in which it starts and the next.
ALWAYS_INLINE uint field_in(uint first, uint next, const int format, uint part) {
    uint shift = part * traits_of(format).field_bytes % 4 * 8;
    return traits_of(format).field_bytes == 3 ? upsample(next, first) >> shift : first >> shift;
}

ALWAYS_INLINE uint zero_point_in(uint byte, const int format, uint group) {
    return traits_of(format).bits == 8 ? byte : byte >> 4 * group;
}

// One of the lane's columns, for the `part`-th 32 inputs of the strip.
INLINE packed_run own_run(const strip_header *header, const int format, const int column, const int part) {
    const int field_bytes = traits_of(format).field_bytes, group = part * 32 / GROUP;
    if (!field_bytes) {
        const int index = column * STRIP_GROUPS + group;
        return (packed_run){
            zero_point_in(header->fields[0] >> 8 * (COLUMNS_BEFORE(4) + column), format, group),
            spread_half(header->halves[index / 2], COLUMNS_BEFORE(2 / STRIP_GROUPS) + index % 2)};
    }
    const int word = part * field_bytes / 4, next = word + 1 < field_bytes ? word + 1 : word;
    uint shift = 16 * (COLUMNS_BEFORE(2) + column);
    return (packed_run){field_in(header->fields[word * LANE_COLUMNS + column],
                                 header->fields[next * LANE_COLUMNS + column], format, part),
                        header->halves[0] >> shift, header->halves[1] >> shift};
}

INLINE global const uchar *floats_at(packed_tile from, const int format, uint column, uint octet) {
    return from.data + (octet * TILE_COLUMNS + column) * traits_of(format).bits;
}

// The lane's `i`-th octet of one of its columns, in the `side`-th block of strip `index`.
INLINE packed_octet own_packed_octet(packed_tile from, const int format, int index, const int side,
                                     const block_codes *codes, const strip_header *header, const int column,
                                     const int i) {
    const int slot = column * COLUMN_OCTETS + i, bits = is_float(format) ? 0 : traits_of(format).bits;
    return (packed_octet){
        {codes->words[slot], codes->words[BLOCK_WORDS + slot]},
        bits & 2 ? codes->words[plane_start(format, 2) + slot / 2] : 0,
        bits & 1 ? codes->words[plane_start(format, 1) + slot / 4] : 0,
        slot,
        own_octet(i) % 4,
        own_run(header, format, column, 2 * side + i * LANES_PER_COLUMN / 4),
        from.books,
        floats_at(from, format, lane_column() + column, 16 * index + 8 * side + own_octet(i))};
}

// Which lane holds an octet of a column, and as which of its octets in the block.
ALWAYS_INLINE uint2 owner_and_slot(uint column, uint octet) {
    return (uint2)(column / LANE_COLUMNS * LANES_PER_COLUMN + octet % LANES_PER_COLUMN,
                   column % LANE_COLUMNS * COLUMN_OCTETS + octet % 8 / LANES_PER_COLUMN);
}

// Any octet of any column, for a work-item on its own.
INLINE packed_octet load_packed_octet(packed_tile from, const int format, uint column, uint octet) {
    const format_traits traits = traits_of(format);
    uint2 at = owner_and_slot(column, octet);
    packed_octet loaded = {.slot = at.y, .quarter = octet % 4, .books = from.books};
    if (is_float(format)) {
        loaded.floats = floats_at(from, format, column, octet);
        prefetch_line(loaded.floats);
        return loaded;
    }

    global const uint *words = (global const uint *)(from.data + octet / 8 * block_bytes(format));
    UNROLLED(plane, 2)
        if (plane < traits.bits / 4)
            loaded.nibbles[plane] = words[128 * plane + plane_word_index(at.x, at.y, BLOCK_WORDS)];
    if (traits.bits & 2)
        loaded.two_bits =
            words[plane_start(format, 2) * LANES + plane_word_index(at.x, at.y / 2, BLOCK_WORDS / 2)];
    if (traits.bits & 1)
        loaded.one_bit =
            words[plane_start(format, 1) * LANES + plane_word_index(at.x, at.y / 4, BLOCK_WORDS / 4)];

    global const uchar *header = header_at(from, format, octet / 16);
    uint part = octet % 16 / 4, group = part * 32 / GROUP, word = part * traits.field_bytes / 4;
    if (!traits.field_bytes) {
        loaded.run.field = zero_point_in(header[2 * STRIP_GROUPS * TILE_COLUMNS + column], format, group);
        loaded.run.d = ((global const ushort *)header)[column * STRIP_GROUPS + group];
        return loaded;
    }
    global const uint *fields = (global const uint *)header + column;
    global const ushort *factors = (global const ushort *)factors_at(from, format, octet / 16) + column;
    loaded.run = (packed_run){
        field_in(fields[word * TILE_COLUMNS],
                 fields[min(word + 1, (uint)traits.field_bytes - 1) * TILE_COLUMNS], format, part),
        traits.factors > 0 ? factors[0] : 0, traits.factors > 1 ? factors[TILE_COLUMNS] : 0};
    return loaded;
}
