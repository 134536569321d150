// The cheap head's second half: exact scores for the tiles whose estimates are best.
//
// A work-group takes every RESCORE_GROUPS-th tile. For each cheap row it ranks those candidates and makes the
// best HEAD_SUB_GROUPS exact. The others drop out, and the best estimate among them is left in cuts [rows]
// [RESCORE_GROUPS], for selection to hold its choice against. A tile that several rows want is read once.

#define RESCORE_GROUPS ((HEAD_TILES + RESCORE_CANDIDATES - 1) / RESCORE_CANDIDATES)

typedef struct {
    uint wanted_by[RESCORE_CANDIDATES]; // a bit for each row
    int wanted[RESCORE_CANDIDATES];     // the candidates that any row wants, in any order
    int wanted_count;
} rescore_list;

INLINE int candidate_tile(int candidate) {
    return candidate * RESCORE_GROUPS + get_group_id(0);
}

// `estimates` is [rows][RESCORE_CANDIDATES], and a work-item takes one of them at a time.
INLINE void list_candidates(local rescore_list *list, local float *estimates, global const head_row *facts,
                            global float *tile_scores, global float *cuts, int rows) {
    for (int i = work_item(); i < rows * RESCORE_CANDIDATES; i += HEAD_WORK_ITEMS) {
        int index = candidate_tile(i % RESCORE_CANDIDATES);
        estimates[i] =
            index < HEAD_TILES ? tile_scores[i / RESCORE_CANDIDATES * HEAD_TILES + index] : -INFINITY;
    }
    if (work_item() < RESCORE_CANDIDATES)
        list->wanted_by[work_item()] = 0;
    if (work_item() == 0)
        list->wanted_count = 0;
    local_barrier();

    for (int i = work_item(); i < rows * RESCORE_CANDIDATES; i += HEAD_WORK_ITEMS) {
        int row = i / RESCORE_CANDIDATES, candidate = i % RESCORE_CANDIDATES, rank = 0;
        if (facts[row].is_final)
            continue;
        local const float *of_row = estimates + row * RESCORE_CANDIDATES;
        float own = of_row[candidate];
        for (int other = 0; other < RESCORE_CANDIDATES; other++)
            rank += of_row[other] > own || (of_row[other] == own && other < candidate);
        if (rank >= HEAD_SUB_GROUPS && candidate_tile(candidate) < HEAD_TILES)
            tile_scores[row * HEAD_TILES + candidate_tile(candidate)] = -INFINITY;
        if (rank == HEAD_SUB_GROUPS)
            cuts[row * RESCORE_GROUPS + get_group_id(0)] = own;
        if (rank < HEAD_SUB_GROUPS && atomic_or(&list->wanted_by[candidate], 1u << row) == 0)
            list->wanted[atomic_inc(&list->wanted_count)] = candidate;
    }
    local_barrier();
}

// Groups: [RESCORE_GROUPS].
THREADS_PER_EU(4)
KERNEL(HEAD_WORK_ITEMS)
rescore_head(global const step_table *restrict step, global const uint *restrict entry_of,
             global uint4 *restrict operands, global const head_row *restrict facts,
             global const uchar *restrict low, global const float2 *restrict ranges,
             global const float *restrict logits, global float *restrict scores, global float *tile_scores,
             global float *restrict cuts, int rows) {
    local rescore_list list;
    local head_sums all_sums[HEAD_SUB_GROUPS]; // at first they hold the estimates
    list_candidates(&list, all_sums[0].at[0], facts, tile_scores, cuts, rows);

    // A sub-group takes a wanted tile at a time, and a lane a token of it.
    local head_sums *low_sums = &all_sums[sub_group()];
    for (int i = sub_group(); i < list.wanted_count; i += HEAD_SUB_GROUPS) {
        int index = candidate_tile(list.wanted[i]), column = lane() % TILE_COLUMNS,
            token = index * TILE_COLUMNS + column;
        uint wanted_by = list.wanted_by[list.wanted[i]];
        float scale = ranges[token].x;
        multiply_nibbles(low_sums, low, index, operands, wanted_by, false, 0, EVERY_STRIP);
        for (; wanted_by; wanted_by &= wanted_by - 1) {
            int row = 31 - clz(wanted_by & -wanted_by);
            float logit = fma(scale * facts[row].inverse_rms, low_sums->at[row][column],
                              logits[row * VOCABULARY + token]);
            score_rules rules = rules_of(step, entry_of, row);
            float score = token_score(&rules, logit, token), best = largest_of_lanes(score);
            if (lane() < TILE_COLUMNS)
                scores[row * VOCABULARY + token] = score;
            if (lane() == 0)
                tile_scores[row * HEAD_TILES + index] = best;
        }
        sub_group_fence();
    }
}
