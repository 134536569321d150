// The tower's stages that multiply no matrices. Each work-group takes one tile of patches, and its sub-groups
// divide the channels.

#define PATCH_WORK_ITEMS (PATCH_SUB_GROUPS * LANES)
#define PATCH_PIXELS 16 // a side
#define PIXEL_CHANNELS (3 * PATCH_PIXELS * PATCH_PIXELS)

// A bilinear sample of table[POSITION_SIDE][POSITION_SIDE][VISION_WIDTH], for one tile of channels.
INLINE tile sample_positions(global const float *table, const float2 *at, int channel_tile) {
    tile sample;
    UNROLLED(column, LANE_COLUMNS) {
        int2 before = min(convert_int2(at[column]), POSITION_SIDE - 1),
             after = min(before + 1, POSITION_SIDE - 1);
        float2 share = at[column] - convert_float2(before);
        UNROLLED(row, LANE_ROWS) {
            global const float *channel = table + channel_tile * TILE_ROWS + lane_row() + row;
            global const float *upper = channel + before.y * POSITION_SIDE * VISION_WIDTH;
            global const float *lower = channel + after.y * POSITION_SIDE * VISION_WIDTH;
            sample.at[column][row] =
                mix(mix(upper[before.x * VISION_WIDTH], upper[after.x * VISION_WIDTH], share.x),
                    mix(lower[before.x * VISION_WIDTH], lower[after.x * VISION_WIDTH], share.x), share.y);
        }
    }
    return sample;
}

// pixels, f16 [y][x][colour] = each patch's bytes less 127.5, which f16 holds exactly; the weights divide by
// it. x, f32 = the patch's learned position. Groups: [patch tiles].
KERNEL(PATCH_WORK_ITEMS)
cut_patches(global const uchar *restrict rgb, global const float *restrict positions,
            global uint *restrict pixels, global uint *restrict x, int tokens, int across) {
    int patch_tile = get_group_id(0), line_bytes = 3 * 2 * PATCH_PIXELS * across;
    float2 last_patch = (float2)(2 * across - 1, 2 * (tokens / across) - 1), in_table[LANE_COLUMNS];
    global const uchar *corners[LANE_COLUMNS];
    UNROLLED(column, LANE_COLUMNS) {
        int2 place = patch_place(patch_tile, column, tokens, across);
        corners[column] = rgb + (place.y * line_bytes + 3 * place.x) * PATCH_PIXELS;
        in_table[column] = convert_float2(place * (POSITION_SIDE - 1)) / last_patch;
    }

    // A block is 16 adjacent bytes, a third of a patch's line.
    for (uint index = sub_group(); index < PIXEL_CHANNELS / 16; index += PATCH_SUB_GROUPS) {
        tile two[2];
        UNROLLED(second, 2) EACH_PAIR(column, pair) {
                global const uchar *from = corners[column] + index / 3 * line_bytes + index % 3 * 16;
                ushort bytes = ((global const ushort *)from)[(second * TILE_ROWS + lane_row()) / 2 + pair];
                two[second].at[column][2 * pair] = (bytes & 255) - 127.5f;
                two[second].at[column][2 * pair + 1] = (bytes >> 8) - 127.5f;
            }
        store_f16_tiles(pixels + block_at(patch_tile, PIXEL_CHANNELS / 16, index), two);
    }

    for (int index = sub_group(); index < VISION_WIDTH / TILE_ROWS; index += PATCH_SUB_GROUPS) {
        tile sample = sample_positions(positions, in_table, index);
        store_f32_tile(x + block_at(patch_tile, VISION_WIDTH / TILE_ROWS, index), &sample);
    }
}

// Turns each lane's part of a sum over its patch's channels into their mean.
INLINE void average_channels(float *parts, local float *exchange) {
    UNROLLED(column, LANE_COLUMNS)
        exchange[column * PATCH_WORK_ITEMS + work_item()] = cluster_sum(parts[column], LANES_PER_COLUMN);
    local_barrier();
    UNROLLED(column, LANE_COLUMNS) {
        float sum = 0;
        UNROLLED(i, PATCH_SUB_GROUPS) sum += exchange[column * PATCH_WORK_ITEMS + i * LANES + lane()];
        parts[column] = sum * (1.0f / VISION_WIDTH);
    }
}

#define NORM_ROUNDS ((PADDED_WIDTH / 16 + PATCH_SUB_GROUPS - 1) / PATCH_SUB_GROUPS)

// normed, f16 = LayerNorm(x), with norm[VISION_WIDTH] holding each gain and bias. A sub-group takes two tiles
// in each round, and keeps them all in registers. Groups: [patch tiles].
KERNEL(PATCH_WORK_ITEMS)
norm_patches(global const uint *restrict x, global const float2 *restrict norm,
             global uint *restrict normed) {
    local float exchange[2][LANE_COLUMNS * PATCH_WORK_ITEMS];
    int patch_tile = get_group_id(0);

    // A round past the last channel loads the last ones again, and counts for nothing.
    tile own[NORM_ROUNDS][2];
    int first_tiles[NORM_ROUNDS];
    float counts[NORM_ROUNDS];
    UNROLLED(round, NORM_ROUNDS) {
        int index = round * PATCH_SUB_GROUPS + sub_group();
        first_tiles[round] = 2 * min(index, VISION_WIDTH / 16 - 1);
        counts[round] = index < VISION_WIDTH / 16;
        UNROLLED(i, 2)
            own[round][i] =
                load_f32_tile(x + block_at(patch_tile, VISION_WIDTH / TILE_ROWS, first_tiles[round] + i));
    }

    // The mean, and then the variance about it.
    float mean[LANE_COLUMNS] = {0}, variance[LANE_COLUMNS] = {0};
    UNROLLED(round, NORM_ROUNDS)
        UNROLLED(i, 2)
            EACH_ITEM(column, row)
                mean[column] = fma(own[round][i].at[column][row], counts[round], mean[column]);
    average_channels(mean, exchange[0]);
    UNROLLED(round, NORM_ROUNDS)
        UNROLLED(i, 2)
            EACH_ITEM(column, row) {
                float centred = (own[round][i].at[column][row] - mean[column]) * counts[round];
                own[round][i].at[column][row] = centred;
                variance[column] = fma(centred, centred, variance[column]);
            }
    average_channels(variance, exchange[1]);

    UNROLLED(round, NORM_ROUNDS) {
        UNROLLED(i, 2)
            EACH_ITEM(column, row) {
                float2 by = norm[(first_tiles[round] + i) * TILE_ROWS + lane_row() + row];
                float unit = own[round][i].at[column][row] * rsqrt(variance[column] + VISION_EPSILON);
                own[round][i].at[column][row] = fma(unit, by.x, by.y * counts[round]);
            }
        int index = round * PATCH_SUB_GROUPS + sub_group();
        if (index < PADDED_WIDTH / 16)
            store_f16_tiles(normed + block_at(patch_tile, PADDED_WIDTH / 16, index), own[round]);
    }
}
