// A batch's rows, listed by expert so that each expert is read once.
//
// A *pair* is one choice of one row, numbered row * CHOSEN_EXPERTS + choice. Routing leaves
//
//   experts [pairs]                   the pair's expert if it leads, or NO_EXPERT
//   expert_rows [EXPERTS + 1]         a bit for each row that chose the expert
//   pairs [EXPERTS + 1][STEP_ROWS]    the pair by which that row chose it
//
// The experts' kernels are launched for every pair, as the host cannot know the routing. The first pair
// to choose an expert *leads*, and does the work of all. The others' work-groups end at once.

#define NO_EXPERT (-1)

typedef struct {
    int expert;
    uint rows;
    global const int *pairs; // by row
} expert_pairs;

// The n-th lowest of a set of rows, counting from 0.
INLINE int nth_row(uint rows, int n) {
    for (; n > 0; n--) rows &= rows - 1;
    return 31 - clz(rows & -rows);
}

INLINE expert_pairs pairs_led_by(int pair, global const int *experts, global const uint *expert_rows,
                                 global const int *pairs) {
    int expert = experts[pair];
    return (expert_pairs){expert, expert_rows[max(expert, 0)], pairs + expert * STEP_ROWS};
}
