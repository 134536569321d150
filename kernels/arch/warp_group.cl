// Hopper's matrix instruction, wgmma, which the four sub-groups of a *warp group* issue together.
//
// Each brings its own B operand and keeps its own tiles of sums, just as with mma (nvidia.cl). But one
// instruction takes up to eight row tiles, reads them from local memory itself, and runs in the background.
//
// It reads *panels*: 8 rows of 128 bytes, which is two A operands side by side.

#define PANEL_ALIGNED __attribute__((aligned(WARP_GROUPS ? 1024 : 16)))

#if WARP_GROUPS

#define ON_HOPPER "//sm_90a " // the host takes this out of the PTX: see device/ptx.h

typedef struct PANEL_ALIGNED {
    uint words[TILE_ROWS * 32];
} panel;

// Where a byte of a row lies in its panel. This is PTX's 128-byte swizzle: a row is eight units of 16 bytes,
// and unit u is stored at u ^ row. A lane's four words go to four successive units, to match the weights'
// order.
ALWAYS_INLINE uint panel_offset(uint row, uint byte) {
    uint unit = byte / 64 * 4 + byte / 4 % 4;
    return row * 128 + (unit ^ row) * 16 + byte / 16 % 4 * 4 + byte % 4;
}

// Stores the `piece`-th 16 bytes of a row.
INLINE void store_in_panel(local panel *to, uint row, uint piece, uint4 bytes) {
    const uint words[4] = {bytes.x, bytes.y, bytes.z, bytes.w};
    UNROLLED(i, 4) to->words[panel_offset(row, 16 * piece + 4 * i) / 4] = words[i];
}

// One of a panel's two operands, for mma.
INLINE a_operand load_from_panel(local const panel *from, int operand) {
    a_operand rows;
    uint at = (uint)(size_t)from + panel_offset(lane() % TILE_ROWS, 64 * operand + lane() / TILE_ROWS * 4);
    __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(rows.word[0]), "=r"(rows.word[1]), "=r"(rows.word[2]), "=r"(rows.word[3])
                     : "r"(at)
                     : "memory");
    return rows;
}

// After this and a barrier, wgmma sees what this work-item has stored. It waits for all earlier loads too.
INLINE void publish_panels(void) {
    __asm__ volatile("fence.proxy.async.shared::cta;" : : : "memory");
}

// The row tiles of a product: `count` panels, `spacing` panels apart. The smallest instruction takes four, so
// with fewer, four must still exist, and the extra sums are garbage.
typedef struct {
    local const panel *first;
    int count, spacing;
} panel_rows;

// PTX's matrix descriptor, for the `part`-th 32 bytes of the rows from row tile `from` on. Bits 0 to 13 are
// the address and bits 32 to 45 the distance between panels, both in units of 16 bytes. Bit 62 selects the
// swizzle.
INLINE ulong describe_rows(const panel_rows rows, const int from, const int part) {
    uint address = (uint)(size_t)rows.first / 16 + (from * rows.spacing * sizeof(panel) + 32 * part) / 16;
    return upsample((uint)(1 << 30 | rows.spacing * sizeof(panel) / 16), address);
}

#define FOUR_TILES(kind, sums, step, from)                                                                   \
    MMA_SUMS(kind, sums[(from)*step]), MMA_SUMS(kind, sums[(from + 1) * step]),                              \
        MMA_SUMS(kind, sums[(from + 2) * step]), MMA_SUMS(kind, sums[(from + 3) * step])
#define FIRST_SIXTEEN "{%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15"

// One instruction, for the `part`-th 32 bytes of up to eight of the rows' tiles, from tile `from` on. Their
// `sums` are `step` apart, and unless it `adds`, it replaces them.
#define WGMMA(depth_and_types, options, kind, sums, step, rows, from, part, columns, adds)                   \
    if (rows.count <= 4)                                                                                     \
        __asm__ volatile(ON_HOPPER "wgmma.mma_async.sync.aligned.m64n32" depth_and_types " " FIRST_SIXTEEN   \
                                   "}, {%16, %17, %18, %19}, %20, %21" options ";"                           \
                         : FOUR_TILES(kind, sums, step, from)                                                \
                         : MMA_COLUMNS(columns, (part) % 2), "l"(describe_rows(rows, from, part)),           \
                           "n"(adds));                                                                       \
    else                                                                                                     \
        __asm__ volatile(                                                                                    \
            ON_HOPPER "wgmma.mma_async.sync.aligned.m64n64" depth_and_types " " FIRST_SIXTEEN                \
                      ", %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}"    \
                      ", {%32, %33, %34, %35}, %36, %37" options ";"                                         \
            : FOUR_TILES(kind, sums, step, from), FOUR_TILES(kind, sums, step, from + 4)                     \
            : MMA_COLUMNS(columns, (part) % 2), "l"(describe_rows(rows, from, part)), "n"(adds))

// Instructions are started in *flights*, PTX's wgmma-groups, between these two calls. A flight's operands
// must be ready before the first.
INLINE void open_flight(void) {
    __asm__ volatile(ON_HOPPER "wgmma.fence.sync.aligned;" : : : "memory");
}

INLINE void close_flight(void) {
    __asm__ volatile(ON_HOPPER "wgmma.commit_group.sync.aligned;" : : : "memory");
}

// Waits until no more than `running` flights are unfinished.
#define AWAIT_FLIGHTS(running)                                                                               \
    __asm__ volatile(ON_HOPPER "wgmma.wait_group.sync.aligned %0;" : : "n"(running) : "memory")

// The compiler does not know that wgmma works in the background. These keep its own work on registers on the
// proper side of open_flight and AWAIT_FLIGHTS.
INLINE void pin_operand(b_operand *columns) {
    UNROLLED(i, 2 * BLOCK_WORDS) columns->word[i] = keep_in_loop(columns->word[i]);
}

#define PIN_TILE(kind, own) __asm__ volatile("" : MMA_SUMS(kind, own) : : "memory")

// Hands tiles from ordinary instructions to wgmma, or back.
INLINE void settle_tiles(tile *sums, const int count) {
    AWAIT_FLIGHTS(0);
    UNROLLED(i, 64) // the most that any tuning has
        if (i < count)
            PIN_TILE("+f", sums[i]);
}

// Starts sums[row tile * step] += that panel's `operand` * columns. It returns once the registers of all but
// the latest operands are free again.
INLINE void start_f16(tile *sums, const int step, const panel_rows rows, const int operand,
                      b_operand *columns) {
    pin_operand(columns);
    open_flight();
    UNROLLED(part, 2)
        UNROLLED(i, 2)
            if (8 * i < rows.count) {
                WGMMA("k16.f32.f16.f16", ", 1, 1, 0", "+f", sums, step, rows, 8 * i, 2 * operand + part,
                      columns, 1);
            }
    close_flight();
    AWAIT_FLIGHTS(1);
}

// Starts sums[row tile] = the `part`-th 32 bytes of that panel * columns, or with `adds`, += that.
INLINE void start_i8_part(int_tile *sums, const panel_rows rows, const int part, const b_operand *columns,
                          const bool adds) {
    UNROLLED(i, 2)
        if (8 * i < rows.count) {
            if (adds) {
                WGMMA("k32.s32.s8.s8", "", "+r", sums, 1, rows, 8 * i, part, columns, 1);
            } else {
                WGMMA("k32.s32.s8.s8", "", "=r", sums, 1, rows, 8 * i, part, columns, 0);
            }
        }
}

#else

#define publish_panels()
#define settle_tiles(sums, count)

#endif
