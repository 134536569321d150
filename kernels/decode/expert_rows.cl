// A batch's rows, listed by expert so that each expert is read once.
//
// A *pair* is one choice of one row, numbered row * CHOSEN_EXPERTS + choice. Routing leaves
//
//   experts [pairs]                   the pair's expert
//   expert_rows [EXPERTS + 1]         a bit for each row that chose the expert
//   pairs [EXPERTS + 1][STEP_ROWS]    the pair by which that row chose it
//
// The experts' kernels are launched for every pair, as the host cannot know the routing. The pair of an
// expert's lowest row leads, and does the work of all. The others' work-groups end at once.

typedef struct {
    int expert;
    uint rows;               // none unless the pair leads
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
    uint rows = expert_rows[expert];
    return (expert_pairs){expert, nth_row(rows, 0) == pair / CHOSEN_EXPERTS ? rows : 0,
                          pairs + expert * STEP_ROWS};
}
