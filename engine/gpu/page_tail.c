// The layout here is that of store_head in kernels/lib/kv_cache.cl, which explains it.
#include "engine/gpu/page_tail.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MATRIX_VALUES = PAGE_KEYS * HEAD_SIZE };

// How a sub-group of 16 or 32 lanes shares the columns and the depth of a matrix.
typedef struct {
    unsigned lanes, lane_columns, column_run;
    unsigned value_bytes;
} page_layout;

// The byte at which the lane that holds (column, depth) has its word number `word`.
static unsigned word_offset(const page_layout *layout, unsigned column, unsigned depth, unsigned word) {
    unsigned lane = column % TILE_COLUMNS / layout->lane_columns * (32 / layout->column_run) +
                    depth % 32 / layout->column_run;
    unsigned lane_words = 128 / layout->lanes;
    unsigned within =
        layout->lanes == 16 ? word % lane_words * 16 + lane : lane * lane_words + word % lane_words;
    return 4 * (word / lane_words * 128 + within);
}

static unsigned value_offset(const page_layout *layout, unsigned column, unsigned depth) {
    unsigned item = column % layout->lane_columns * layout->column_run + depth % layout->column_run;
    unsigned byte = layout->value_bytes == 2 ? 2 * (item % 2) : item / 2 % 2 + 2 * (item % 2);
    return (column / TILE_COLUMNS * 8 + depth / 32) * 512 * layout->value_bytes +
           word_offset(layout, column, depth, item * layout->value_bytes / 4) + byte;
}

// The word with the top bits of a key's dimension. No other key has bits in it.
static unsigned key_tops_offset(const page_layout *layout, unsigned key, unsigned dimension) {
    unsigned key_word = dimension / 32 * (layout->column_run / 4) + dimension % layout->column_run / 4;
    return key / TILE_COLUMNS * 1024 +
           word_offset(layout, key, dimension,
                       key_word / 4 * layout->lane_columns + key % layout->lane_columns);
}

// Zeroes all that one head holds of one position.
static void clear_position(const page_layout *layout, qw_kv_format kv, uint8_t *head, unsigned key) {
    uint8_t *values = head + MATRIX_VALUES * layout->value_bytes;
    uint8_t *scales = values + MATRIX_VALUES * layout->value_bytes; // f32 [keys, values][PAGE_KEYS]
    for (unsigned dimension = 0; dimension < HEAD_SIZE; dimension++) {
        memset(head + value_offset(layout, key, dimension), 0, layout->value_bytes);
        memset(values + value_offset(layout, dimension, key), 0, layout->value_bytes);
        if (kv != QW_KV_MIXED)
            continue;
        uint8_t *key_tops = scales + 2 * PAGE_KEYS * sizeof(float),
                *fine_values = key_tops + MATRIX_VALUES / 4;
        memset(key_tops + key_tops_offset(layout, key, dimension), 0, 4);
        fine_values[value_offset(layout, dimension, key)] = 0;
    }
    for (unsigned half = 0; half < 2; half++)
        memset(scales + (half * PAGE_KEYS + key) * sizeof(float), 0, sizeof(float));
}

void gpu_clear_page_tail(const gpu_shapes *shapes, int lanes, void *page, int positions) {
    const page_layout layout = {.lanes = (unsigned)lanes,
                                .lane_columns = lanes == 16 ? 1 : 2,
                                .column_run = lanes == 16 ? 32 : 8,
                                .value_bytes = shapes->kv == QW_KV_F16 ? 2 : 1};
    // All heads are laid out alike, so the offsets are worked out once, into a mask.
    size_t head_bytes = shapes->page_bytes / (size_t)shapes->config.kv_heads;
    uint8_t *kept = memset(allocate(head_bytes, 1), 0xff, head_bytes), *head = page;
    for (unsigned key = (unsigned)positions; key < PAGE_KEYS; key++)
        clear_position(&layout, shapes->kv, kept, key);
    for (int left = shapes->attention_layers * shapes->config.kv_heads; left > 0; left--, head += head_bytes)
        for (size_t i = 0; i < head_bytes; i++)
            head[i] &= kept[i];
    free(kept);
}
