// Drafting on the fake backend, and the policy on simulated costs.
#include "engine/drafting.h"
#include "engine/sampling.h"
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

static conversation chat;
static reply plain;
static int wrong_every; // 1 is always, 0 never

static int32_t guess_from_plain(int position) {
    int32_t right = plain.ids[(position - chat.count) % MOST_OUTPUT];
    return wrong_every && position % wrong_every == 0 ? (right + 1) % FAKE_TOKENS : right;
}

static int32_t copy_the_prompt(int position) {
    return chat.ids[position % chat.count];
}

static bool mask_now_and_then(void *user, double patience, const uint32_t **mask) {
    (void)patience;
    static const uint32_t most_tokens[] = {0x7f7f7f7f, 0xefefefef, 0xfefefefe, 0x3d3d3d3d};
    int count = ((reply *)user)->count;
    *mask = count % 11 < 6 ? most_tokens + count / 2 % 2 : NULL;
    return true;
}

static int32_t force_now_and_then(void *user) {
    int count = ((reply *)user)->count;
    return count % 13 == 5 ? count % FAKE_TOKENS : -1;
}

static qw_generation generation_of(int kind) {
    static const qw_bias biases[] = {{4, 3}, {5, -INFINITY}};
    qw_generation generation = kind & 1 ? sampled((uint64_t)kind) : (qw_generation){0};
    if (kind & 2) {
        generation.sampling.presence_penalty = 0.5f;
        generation.sampling.frequency_penalty = 0.3f;
        generation.sampling.repetition_penalty = 1.1f;
        generation.biases = biases;
        generation.bias_count = 2;
    }
    generation.mask = kind & 4 ? mask_now_and_then : NULL;
    generation.force = kind & 8 ? force_now_and_then : NULL;
    return generation;
}

TEST(every_source_and_depth_gives_the_plain_reply_with_drafts_right_wrong_and_mixed) {
    fake.has_mtp = true;
    fake.favoured = copy_the_prompt;
    fake.mtp_guess = guess_from_plain;
    qw_engine *off = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    const qw_speculation modes[] = {QW_SPECULATE_AUTO, QW_SPECULATE_MTP, QW_SPECULATE_NGRAM};
    for (int mode = 0; mode < 3; mode++)
        for (int depth = 1; depth <= MAX_DRAFT_DEPTH; depth++) {
            qw_engine *engine = open_engine((qw_options){.speculation = modes[mode], .draft_depth = depth});
            int drafted = 0, accepted = 0;
            for (int kind = 0; kind < 16 * 3; kind++) {
                chat = (conversation){0};
                add_message(&chat, 200 + kind, (uint32_t)kind + 1);
                wrong_every = (int[]){0, 1, 3}[kind / 16];
                plain = ask_with(off, &chat, generation_of(kind), (reply){.wanted = 80});
                reply fast = ask_with(engine, &chat, generation_of(kind), (reply){.wanted = 80});
                CHECK_THAT(same_reply(plain, fast), "mode %d, depth %d, kind %d", mode, depth, kind);
                drafted += fast.timings.drafted;
                accepted += fast.timings.drafts_accepted;

                // Rejected drafts left nothing in the state that the next turn starts from.
                add_reply(&chat, &fast);
                add_message(&chat, 5, 0);
                fast = ask(engine, &chat, 2);
                CHECK(fast.timings.prompt_tokens == 6 && same_reply(fast, ask(off, &chat, 2)));
            }
            CHECK(modes[mode] == QW_SPECULATE_AUTO || (accepted > 0 && accepted < drafted));
            qw_engine_close(engine);
        }
    qw_engine_close(off);
}

TEST(right_drafts_save_steps_and_are_counted) {
    fake.has_mtp = true;
    fake.favoured = fake.mtp_guess = copy_the_prompt;
    add_message(&chat, 300, 1);
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_MTP});
    qw_timings timings = ask_with(engine, &chat, (qw_generation){0}, (reply){.wanted = 201}).timings;
    CHECK_INT(fake.steps, 1 + 200 / 4);
    CHECK_INT(timings.drafted, 150);
    CHECK_INT(timings.drafts_accepted, 150);
    qw_engine_close(engine);
    fake.steps = 0;
    engine = open_engine((qw_options){.speculation = QW_SPECULATE_NGRAM});
    ask_with(engine, &chat, (qw_generation){0}, (reply){.wanted = 203});
    CHECK_INT(fake.steps, 3 + 200 / 8);
    qw_engine_close(engine);
}

// It allows what the prompt has there, and a few others that differ each time.
static bool mask_always(void *user, double patience, const uint32_t **mask) {
    (void)patience;
    static uint32_t few[3];
    int count = ((reply *)user)->count;
    memset(few, 0, sizeof few);
    for (int i = 0; i < 9; i++) {
        int32_t token = i ? (count * 7 + i * 5) % FAKE_TOKENS : copy_the_prompt(chat.count + count);
        few[token / 32] |= 1U << token % 32;
    }
    *mask = few;
    return true;
}

TEST(drafts_go_on_under_masks_that_keep_changing) {
    fake.has_mtp = true;
    fake.favoured = fake.mtp_guess = copy_the_prompt;
    add_message(&chat, 300, 1);
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_MTP}),
              *off = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    for (int kind = 0; kind < 4; kind++) {
        qw_generation generation = generation_of(kind);
        generation.mask = mask_always;
        reply fast = ask_with(engine, &chat, generation, (reply){.wanted = 201});
        CHECK(same_reply(fast, ask_with(off, &chat, generation, (reply){.wanted = 201})));
        CHECK_THAT(fast.timings.drafts_accepted > 100, "kind %d: %d accepted", kind,
                   fast.timings.drafts_accepted);
    }
    qw_engine_close(engine);
    qw_engine_close(off);
}

static int32_t nonsense(int position) {
    return position % 2 ? -5 : 1 << 30;
}

TEST(guesses_that_are_no_tokens_are_not_verified) {
    fake.has_mtp = true;
    fake.mtp_guess = nonsense;
    add_message(&chat, 10, 1);
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_MTP});
    CHECK_INT(ask(engine, &chat, 20).timings.drafted, 0);
    qw_engine_close(engine);
}

TEST(ngram_takes_the_longest_match_and_extends_a_short_period) {
    const int32_t tokens[] = {9, 1, 2, 3, 4, 5, 8, 1, 2, 3, 6, 7, 9, 1, 2, 3}, cycle[] = {1, 2, 1, 2, 1};
    int32_t drafts[4];
    ngram_index index = {0};
    CHECK_INT(ngram_draft(&index, tokens, 9, 4, drafts), 0);
    CHECK_INT(ngram_draft(&index, tokens, 16, 4, drafts), 4);
    CHECK(memcmp(drafts, (int32_t[]){4, 5, 8, 1}, sizeof drafts) == 0);
    ngram_free(&index);
    CHECK_INT(ngram_draft(&index, cycle, 5, 4, drafts), 3);
    CHECK(memcmp(drafts, (int32_t[]){2, 1, 2, 1}, sizeof drafts) == 0);
    ngram_free(&index);
}

typedef struct {
    double row_cost, mtp_cost;       // in plain steps
    int early_percent, late_percent; // of MTP guesses that are right, in each half of the reply
    int distinct_tokens, period;     // few make n-grams that match and mislead; a period makes them right
    // If not 0, one token in so many is hard. The head is then right a fifth of the time, and knows it.
    int hard_every;
    float boast;     // what it claims for the others; 0 for the truth
    int fixed_depth; // of `mtp`; 0 for `auto`
} workload;

static const double UNTAKEN_SHARE = 0.4; // of a draft's cost, for one after its chain's end

static void guess_by_mtp(decode_span *span, workload work, const int32_t *tokens, int count, uint32_t *seed) {
    for (bool goes_on = span->depth > 0; goes_on;) {
        int32_t right = tokens[count + span->drafted];
        bool is_hard = work.hard_every && right % work.hard_every == 0;
        int percent = is_hard ? 20 : count < 2500 ? work.early_percent : work.late_percent;
        goes_on = sampling_add_draft(span, (int)(next_random(seed) % 100) < percent ? right : -1,
                                     work.boast && !is_hard ? work.boast : (float)percent / 100);
    }
}

// Returns the speed over 1,000 tokens, where plain decoding's is 1.
static double simulate(workload work) {
    static int32_t tokens[3100];
    uint32_t seed = 1;
    for (int i = 0; i < 3100; i++)
        tokens[i] = work.period && i >= work.period
                        ? tokens[i - work.period]
                        : (int32_t)(next_random(&seed) >> 4) % work.distinct_tokens;
    draft_policy policy =
        draft_policy_make(work.fixed_depth ? QW_SPECULATE_MTP : QW_SPECULATE_AUTO, true, work.fixed_depth);
    drafter drafts = {0};
    drafter_start(&drafts, &policy, 0);
    double seconds = 0;
    int count = 2000;
    while (count < 3000) {
        int rows = 1 + drafts.draft_count, kept = 1;
        while (kept < rows && drafts.drafts[kept - 1] == tokens[count + kept - 1])
            kept++;
        drafter_learn(&drafts, tokens + count, kept);
        count += kept;
        drafter_plan(&drafts, tokens, count, MAX_DRAFT_DEPTH, 1);
        decode_span span = {.depth = drafts.mtp_count, .odds = drafts.ends_by_odds ? &drafts.odds : NULL};
        guess_by_mtp(&span, work, tokens, count, &seed);
        drafter_take(&drafts, &span);
        double decode = 0.98 + work.row_cost * (rows - 1),
               accept = 0.02 + work.mtp_cost * (span.drafted + UNTAKEN_SHARE * (span.depth - span.drafted));
        draft_policy_time(&policy, &(step_timing){1, rows, span.drafted, 1, decode, accept});
        seconds += decode + accept;
    }
    drafter_free(&drafts);
    return (count - 2000) / seconds;
}

static void check_speed(workload work, double least) {
    double speed = simulate(work);
    CHECK_THAT(speed >= least, "the speed is %.3f, not %.2f", speed, least);
}

TEST(auto_loses_little_where_drafting_does_not_pay) {
    check_speed((workload){0.15, 0.1, 0, 0, 100000, 0, .boast = 0.9f}, 0.98);
    check_speed((workload){0.3, 0.15, 0, 0, 20, 0, .boast = 0.9f}, 0.97);
    check_speed((workload){1.0, 0.2, 80, 80, 100000, 0, .boast = 0.9f},
                0.97); // rows cost as much as steps, as on a CPU
}

// Where a plain step of 16 takes 3 times as long as a lone one, and a row always adds the same.
TEST(auto_drafts_less_in_a_batch) {
    draft_policy policy = draft_policy_make(QW_SPECULATE_AUTO, true, 0);
    for (int spans = 1; spans <= 16; spans += 15)
        for (int step = 0; step < 40; step++) {
            int rows = step ? 2 * spans : spans;
            draft_policy_time(&policy, &(step_timing){spans, rows, 0, 1, 1 + (rows - 1) * 2 / 15.0, 0});
        }
    drafter drafts = {0};
    drafter_start(&drafts, &policy, 0);
    drafter_plan(&drafts, (int32_t[]){1, 2}, 2, MAX_DRAFT_DEPTH, 1);
    CHECK(drafts.draft_count >= 2);
    drafter_plan(&drafts, (int32_t[]){1, 2}, 2, MAX_DRAFT_DEPTH, 16);
    CHECK_INT(drafts.draft_count, 0);
    drafter_free(&drafts);
}

// The best fixed depths give 1.69 for MTP at 80%, and 3.9 for n-grams that are always right.
TEST(auto_comes_close_to_the_best_choice_where_it_does) {
    check_speed((workload){0.15, 0.1, 80, 80, 100000, 0, .boast = 0.9f}, 1.6);
    check_speed((workload){0.15, 0.1, 80, 80, 100000, 700, .boast = 0.9f}, 3.6);
    check_speed((workload){0.15, 0.1, 0, 80, 100000, 0, .boast = 0.9f}, 1.15); // it finds its way back
}

static double best_fixed_speed(workload work) {
    double best = 0;
    for (work.fixed_depth = 1; work.fixed_depth <= MAX_DRAFT_DEPTH; work.fixed_depth++)
        best = fmax(best, simulate(work));
    return best;
}

// Even with the true chances known, the second would gain only 4%.
TEST(confidence_beats_every_fixed_depth_even_if_the_head_boasts) {
    const workload honest = {0.12, 0.05, 97, 97, 100000, .hard_every = 5},
                   boastful = {0.12, 0.05, 80, 80, 100000, .hard_every = 3, .boast = 0.99f};
    check_speed(honest, 1.05 * best_fixed_speed(honest));
    check_speed(boastful, best_fixed_speed(boastful));
}
