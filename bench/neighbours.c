// Checks that no neighbour changes a reply. Seeded requests of every kind arrive, draft, wait for masks and
// are cancelled side by side, with the prefix cache on: once with memory to spare, and once short of it. Each
// reply's tokens and log-probabilities must then equal those of a run alone, without drafts, from the same
// position. So must the head that each token got: a neighbour that steered the choice of head would change a
// token only rarely. If the model can see, some prompts have pictures.
//
// A state's bits depend on how its tokens were cut into chunks. So the lone run of a request that started
// from a saved prefix first repeats, alone too, its *donor*: the request that saved it.
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "bench/bench_main.h"
#include "bench/noise_picture.h"
#include "engine/gpu/cheap_head.h"
#include "engine/internal.h"
#include "engine/reuse.h"

static const option own_options[] = {
    {"seed", 0, OPTION_INTEGER, "S", "of the requests and their arrivals (default: 1)", 0, 0},
    {"requests", 0, OPTION_COUNT, "N", "in each of the two rounds (default: 40)", 1, 4096},
    {"prompt-tokens", 0, OPTION_COUNT, "N", "about the longest first prompt (default: 256)", 64, 1 << 16},
    {"reply-tokens", 0, OPTION_COUNT, "N", "the longest reply (default: 24)", 4, 1 << 14},
    {"any-coverage", 0, OPTION_FLAG, .help = "pass even if a kind of event never came about"},
    {0},
};

enum {
    FAMILIES = 4,        // of prompts that begin alike
    FAVOURITES = 3,      // tokens that some replies are biased toward, so that drafts are sometimes right
    MOST_PICTURES = 3,   // in a prompt
    PROGRESS_EVERY = 16, // lone runs
};

typedef struct {
    int32_t *tokens; // [prompt_count]
    int prompt_count, branch_point;
    qw_picture pictures[MOST_PICTURES];
    int picture_count;
    int score_from; // or 0
    qw_generation generation;
    bool is_masked, is_forced;
    int vocabulary;
} request;

// How a token came about.
typedef struct {
    uint64_t logprobs_hash;
    int head_outcome;
    int row, span_rows;                      // of its own span
    int sessions, step_rows, step_fallbacks; // of its step
    bool follows_parking;
} token_record;

// One run of a request.
typedef struct {
    const request *asked;
    qw_session *session;
    int steps_left; // until it is cancelled
    int mask_delay; // how many more times its mask is not ready
    bool is_held;   // its first mask waits until all prompts have been read, which makes for large batches
    uint64_t *slowness; // draws that delay; NULL for none
    uint32_t *mask;
    int32_t *output;
    token_record *records; // one for each of those
    int output_count, recorded_count;
    int drafted; // in the steps that are recorded
    bool was_parked;
    uint64_t score_hash; // of the prompt's log-probabilities
    int *donors; // [prompt_count]: who had saved the prompt up to there, when it last looked for a prefix
    qw_session_report report;
    cheap_head_history head_history;
    bool differs;
} run;

typedef struct {
    qw_options options;
    int count, prompt_tokens, reply_tokens; // count is of one round
    // The scheduler goes by the clock, so the number of steps varies. What is drawn at each step has a
    // generator of its own, and each request another, so that a seed always gives the same kinds of request.
    uint64_t seed, random_of_steps, random_of_request;
    uint64_t scopes;
    int image_tokens, pictures; // the second counts those in all prompts
    request *requests;          // [2 * count]
    run *runs;                  // [2 * count], side by side
    int cancelled, resumed, drafted, accepted, widest_step;
    int lone_rows_read, lone_steps;
    double started;
    qw_engine_stats totals;
    qw_error error;
} trial;

static int draw(uint64_t *random, int below) {
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (int)((*random >> 33) % (uint64_t)below);
}

static bool one_in(uint64_t *random, int cases) {
    return draw(random, cases) == 0;
}

static void hash_logprobs(uint64_t *hash, const qw_logprobs *logprobs) {
    if (!logprobs)
        return;
    *hash = XXH3_64bits_withSeed(&logprobs->own, sizeof logprobs->own, *hash);
    *hash = XXH3_64bits_withSeed(logprobs->top, (size_t)logprobs->top_count * sizeof *logprobs->top, *hash);
}

static void take_score(void *user, int position, const qw_token *token) {
    run *self = user;
    if (self->asked->score_from && position >= self->asked->score_from)
        hash_logprobs(&self->score_hash, token->logprobs);
}

static bool take_token(void *user, const qw_token *token) {
    run *self = user;
    hash_logprobs(&self->records[self->output_count].logprobs_hash, token->logprobs);
    self->output[self->output_count++] = token->token;
    self->mask_delay = self->slowness && one_in(self->slowness, 4) ? draw(self->slowness, 5) : 0;
    return true;
}

// Mostly it copies the prompt, which n-gram drafts then guess.
static int32_t force_token(void *user) {
    const run *self = user;
    return self->output_count % 7 == 6 ? -1
                                       : self->asked->tokens[self->output_count % self->asked->prompt_count];
}

// As a schema's does, the mask stays the same for a few tokens, and sometimes there is none.
static bool mask_token(void *user, double patience, const uint32_t **mask) {
    (void)patience;
    run *self = user;
    if (self->is_held || self->mask_delay-- > 0)
        return false;
    uint64_t random = self->asked->generation.sampling.seed + (uint64_t)(self->output_count / 5);
    if (!self->asked->is_masked || one_in(&random, 4))
        return true;
    bool is_narrow = one_in(&random, 2);
    for (int word = 0; word < divide_up(self->asked->vocabulary, 32); word++)
        self->mask[word] = is_narrow ? 0 : (uint32_t)draw(&random, 1 << 30);
    for (int i = 0; i < 2; i++)
        self->mask[0] |= 1U << draw(&random, FAVOURITES);
    *mask = self->mask;
    return true;
}

static qw_generation make_generation(trial *self) {
    static const qw_bias favour[FAVOURITES] = {{0, 30}, {1, 30}, {2, 30}};
    static const int top_ks[] = {0, 20, 20, 64, 64}; // the cheap head takes 64, but then often falls back
    uint64_t *random = &self->random_of_request;
    qw_generation made = {.max_tokens = self->reply_tokens / 2 + draw(random, self->reply_tokens / 2 + 1)};
    made.sampling = (qw_sampling){.top_p = 0.95f, .seed = (uint64_t)draw(random, 1 << 30)};
    made.sampling.temperature = one_in(random, 2) ? 0.9f : 0;
    made.sampling.top_k = top_ks[draw(random, COUNT_OF(top_ks))];
    made.sampling.presence_penalty = one_in(random, 4) ? 0.5f : 0;
    made.sampling.repetition_penalty = one_in(random, 6) ? 1.1f : 1;
    made.biases = favour;
    made.bias_count = one_in(random, 3) ? FAVOURITES : 0;
    made.details.logprobs = one_in(random, 2); // without them, a step may take the cheap head
    made.details.top_logprobs = made.details.logprobs ? draw(random, QW_MAX_TOP_LOGPROBS + 1) : 0;
    return made;
}

// A round begins with one long prompt of each family. Their replies all need a new page, and the oldest needs
// it last, so where memory is short it has to take it from the others.
static bool is_founder(const trial *self, int index) {
    return index % self->count < FAMILIES;
}

// Pictures come from a small stock, so that one meets another of its size, and itself in other prompts.
static void add_pictures(const trial *self, int index, request *made) {
    uint64_t random = XXH3_64bits_withSeed(&index, sizeof index, ~self->seed);
    for (int position = 0; made->picture_count < MOST_PICTURES && !one_in(&random, 3);) {
        int kind = draw(&random, 6), rows = 2 + kind / 2, columns = 7 - kind / 2;
        position += self->prompt_tokens / 5 * (1 + draw(&random, 2));
        if (position + rows * columns >= made->prompt_count || rows * columns > self->image_tokens)
            return;
        made->pictures[made->picture_count++] = noise_picture(position, rows, columns, (uint32_t)kind);
        position += rows * columns;
    }
}

// A prompt repeats an earlier one, or goes on from an earlier reply, or is a family's stem and then its own.
static void make_prompt(trial *self, int index) {
    uint64_t *random = &self->random_of_request;
    request *made = &self->requests[index];
    int earlier = index - 1 - draw(random, smaller(index % self->count, 8) + 1), kind = draw(random, 5),
        own = 0;
    bool has_earlier = earlier >= index / self->count * self->count && !is_founder(self, index);
    if (has_earlier && kind < 2 &&
        self->requests[earlier].prompt_count + 2 * self->reply_tokens + 8 <= self->options.context) {
        const request *base = &self->requests[earlier];
        int output_count = kind ? self->runs[earlier].output_count : 0;
        memcpy(made->tokens, base->tokens, (size_t)base->prompt_count * sizeof(int32_t));
        memcpy(made->tokens + base->prompt_count, self->runs[earlier].output,
               (size_t)output_count * sizeof(int32_t));
        made->prompt_count = base->prompt_count + output_count;
        memcpy(made->pictures, base->pictures, sizeof made->pictures);
        made->picture_count = base->picture_count;
        own = kind ? 1 + draw(random, 8) : 0;
    } else {
        int family = draw(random, FAMILIES), length = 1 + draw(random, self->prompt_tokens);
        if (!one_in(random, 4)) // it ends near the end of a page, so the reply needs more memory as it goes
            length = divide_up(length, PAGE_POSITIONS) * PAGE_POSITIONS - MAX_DRAFT_DEPTH - draw(random, 8);
        if (is_founder(self, index)) {
            family = index % self->count;
            length = divide_up(self->prompt_tokens, PAGE_POSITIONS) * PAGE_POSITIONS - MAX_DRAFT_DEPTH -
                     (family ? 1 : 7);
        }
        made->prompt_count = smaller(length - 1, self->prompt_tokens * (FAMILIES + family) / (2 * FAMILIES));
        for (int i = 0; i < made->prompt_count; i++)
            made->tokens[i] = arbitrary_token(family << 20 | i, made->vocabulary);
        made->branch_point = one_in(random, 2) ? made->prompt_count : 0;
        add_pictures(self, index, made);
        own = length - made->prompt_count;
    }
    while (own-- > 0)
        made->tokens[made->prompt_count++] = arbitrary_token(draw(random, 1 << 30), made->vocabulary);
}

static void make_request(trial *self, int index, int vocabulary) {
    request *made = &self->requests[index];
    uint64_t *random = &self->random_of_request;
    *random = XXH3_64bits_withSeed(&index, sizeof index, self->seed);
    *made = (request){.tokens = allocate((size_t)self->options.context, sizeof(int32_t)),
                      .vocabulary = vocabulary,
                      .generation = make_generation(self)};
    // The founders that will be parked have log-probabilities, which show damage that a token may not.
    made->generation.details.logprobs |= is_founder(self, index) && index >= self->count + FAMILIES / 2;
    made->is_masked = one_in(random, 3);
    made->is_forced = one_in(random, 4);
    make_prompt(self, index);
    self->pictures += made->picture_count;
    if (made->generation.details.logprobs && one_in(random, 4))
        made->score_from = larger(made->prompt_count - 1 - draw(random, 48), 1);
}

static qw_prompt prompt_of(const request *asked, uint64_t scope) {
    return (qw_prompt){.tokens = asked->tokens,
                       .count = asked->prompt_count,
                       .pictures = asked->pictures,
                       .picture_count = asked->picture_count,
                       .branch_points = &asked->branch_point,
                       .branch_point_count = 1,
                       .cache_scope = scope,
                       .on_score = asked->score_from ? take_score : NULL,
                       .score_from = asked->score_from,
                       .details = asked->score_from ? asked->generation.details : (qw_details){0}};
}

static bool start_run(trial *self, qw_engine *engine, run *started, qw_prompt prompt, int max_tokens) {
    const request *asked = started->asked;
    started->mask = allocate((size_t)divide_up(asked->vocabulary, 32), sizeof(uint32_t));
    started->output = allocate((size_t)max_tokens, sizeof(int32_t));
    started->records = allocate((size_t)max_tokens, sizeof(token_record));
    started->donors = allocate((size_t)asked->prompt_count, sizeof(int));
    qw_generation generation = asked->generation;
    generation.max_tokens = max_tokens;
    generation.force = asked->is_forced ? force_token : NULL;
    generation.mask = mask_token;
    generation.on_token = take_token;
    generation.user = prompt.user = started;
    started->session = qw_session_open(engine, &prompt, &generation, &self->error);
    return started->session != NULL;
}

static bool end_run(trial *self, run *ended) {
    ended->report = *qw_session_look(ended->session);
    ended->head_history = ended->session->head_history;
    qw_session_close(ended->session);
    ended->session = NULL;
    if (ended->report.phase == QW_SESSION_FAILED)
        self->error = ended->report.error;
    return ended->report.phase != QW_SESSION_FAILED;
}

static void free_run(run *ended) {
    qw_session_close(ended->session);
    free(ended->mask);
    free(ended->output);
    free(ended->records);
    free(ended->donors);
}

static bool arrive(trial *self, qw_engine *engine, int index) {
    make_request(self, index, qw_engine_describe(engine)->vocabulary);
    const request *asked = &self->requests[index];
    run *started = &self->runs[index];
    *started = (run){.asked = asked, .slowness = &self->random_of_steps, .steps_left = INT32_MAX};
    started->is_held = index % self->count < self->count * 2 / 3;
    if (!is_founder(self, index) && one_in(&self->random_of_request, 4))
        started->steps_left = draw(&self->random_of_request, 4 * self->reply_tokens);
    qw_prompt prompt = prompt_of(asked, 0);
    prompt.retention = (qw_retention){.owners = &(uint64_t){(uint64_t)index}, .owner_count = 1};
    return start_run(self, engine, started, prompt, asked->generation.max_tokens);
}

// A snapshot keeps the owner of the request that saved it. This looks before each step, as the one in which a
// run takes a snapshot may also evict it.
static void note_donors(const qw_engine *engine, run *runs, int count) {
    const prefix_list *snapshots = &engine->cache.list;
    for (run *each = runs; each < runs + count; each++)
        for (int i = 0; each->session && !each->session->is_placed && i < snapshots->count; i++) {
            const prefix *saved = snapshots->items[i];
            if (saved->length < each->asked->prompt_count &&
                prefix_shared_length(saved, &each->session->key) == saved->length)
                each->donors[saved->length] = (int)saved->retention.owners[0];
        }
}

// Takes one step of the engine, and completes the records of the tokens that it gave. Returns how many
// sessions decoded.
static int step_and_record(qw_engine *engine, run *runs, int count) {
    qw_engine_stats before = qw_engine_measure(engine);
    qw_engine_step(engine);
    qw_engine_stats after = qw_engine_measure(engine);
    int sessions = (int)(after.step_sessions - before.step_sessions), step_rows = sessions;
    for (const run *each = runs; each < runs + count; each++)
        step_rows += each->session ? each->session->report.timings.drafted - each->drafted : 0;
    for (run *each = runs; each < runs + count; each++) {
        const qw_session *session = each->session;
        if (!session)
            continue;
        each->was_parked |= session->parked_count > 0;
        for (int i = each->recorded_count; i < each->output_count; i++)
            each->records[i] = (token_record){
                .logprobs_hash = each->records[i].logprobs_hash,
                .head_outcome = session->head_history.outcomes[i % MAX_SPAN_ROWS],
                .row = i - each->recorded_count,
                .span_rows = 1 + session->report.timings.drafted - each->drafted,
                .sessions = sessions,
                .step_rows = step_rows,
                .step_fallbacks = (int)(after.cheap_head_fallbacks - before.cheap_head_fallbacks),
                .follows_parking = each->was_parked};
        each->recorded_count = each->output_count;
        each->drafted = session->report.timings.drafted;
    }
    return sessions;
}

static bool is_any_reading(const run *runs, int count) {
    for (int i = 0; i < count; i++)
        if (runs[i].session && qw_session_look(runs[i].session)->phase == QW_SESSION_READING)
            return true;
    return false;
}

// A step between two prompts releases nobody: the next may only now be admitted. But a pause releases all, as
// a paused prompt waits for the memory of those that are held.
static void step_and_release(trial *self, qw_engine *engine, run *runs, int count) {
    bool was_reading = is_any_reading(runs, count);
    note_donors(engine, runs, count);
    self->widest_step = larger(self->widest_step, step_and_record(engine, runs, count));
    if ((was_reading || is_any_reading(runs, count)) && qw_engine_measure(engine).paused_sessions == 0)
        return;
    for (int i = 0; i < count; i++)
        runs[i].is_held &= runs[i].session && qw_session_look(runs[i].session)->phase == QW_SESSION_WAITING;
}

// Requests come in bursts. Those that have ended or run out of steps are closed at once.
static bool play_round(trial *self, qw_engine *engine, int first) {
    bool working = true;
    for (int next = first, open = 0; working && (next < first + self->count || open > 0);) {
        uint64_t *random = &self->random_of_steps;
        int burst = open == 0 || one_in(random, 2 * self->reply_tokens) ? 1 + draw(random, 20) : 0;
        burst = next == first ? self->count / 2 + 1 : burst;
        for (; working && burst > 0 && next < first + self->count; burst--, open++)
            working = arrive(self, engine, next++);
        step_and_release(self, engine, self->runs + first, next - first);
        for (run *each = self->runs + first; working && each < self->runs + next; each++) {
            if (!each->session ||
                (qw_session_look(each->session)->phase < QW_SESSION_DONE && each->steps_left-- > 0))
                continue;
            working = end_run(self, each);
            open--;
            self->cancelled += each->report.phase < QW_SESSION_DONE;
            self->resumed += each->report.timings.cached_tokens > 0;
            self->drafted += each->report.timings.drafted;
            self->accepted += each->report.timings.drafts_accepted;
        }
    }
    for (run *each = self->runs + first; each < self->runs + first + self->count; each++)
        if (each->session)
            end_run(self, each);
    return working;
}

static bool run_side_by_side(trial *self, int round) {
    qw_options options = self->options;
    options.shared_bytes = round; // the default, and then next to nothing
    qw_engine *engine = qw_engine_open(&options, &self->error);
    if (!engine)
        return false;
    self->image_tokens = qw_engine_describe(engine)->image_tokens;
    bool played = play_round(self, engine, round * self->count);
    qw_engine_stats stats = qw_engine_measure(engine);
    self->totals.steps += stats.steps;
    self->totals.step_sessions += stats.step_sessions;
    self->totals.pictures_encoded += stats.pictures_encoded;
    self->totals.parked_bytes += stats.parked_bytes;
    self->totals.cheap_head_rows += stats.cheap_head_rows;
    self->totals.cheap_head_fallbacks += stats.cheap_head_fallbacks;
    qw_engine_close(engine);
    if (played)
        printf("%4.0f s: round %d took %llu steps\n", clock_seconds() - self->started, round + 1,
               (unsigned long long)stats.steps);
    return played;
}

// One that was cancelled where it started has only saved its own donor's state again.
static const run *donor_of(const trial *self, const run *heir) {
    int cached = heir->report.timings.cached_tokens;
    const run *donor = cached ? &self->runs[heir->donors[cached]] : NULL;
    return donor && donor->report.timings.cached_tokens == cached ? donor_of(self, donor) : donor;
}

// Repeats a run, from the state that its donor has just saved. With an `heir`, it goes only as far as the
// state that the heir started from.
static bool run_alone(trial *self, qw_engine *engine, const run *original, const run *heir, run *alone) {
    const request *asked = original->asked;
    int cached = original->report.timings.cached_tokens, max_tokens = original->output_count;
    int heir_cached = heir ? heir->report.timings.cached_tokens : 0;
    qw_prompt prompt = prompt_of(asked, self->scopes);
    prompt.on_score = take_score; // which keeps it from starting later than the original did
    prompt.score_from = cached + 1;
    if (heir) {
        prompt.branch_points = &heir_cached;
        max_tokens = larger(heir_cached - asked->prompt_count + 1, 0);
    }
    *alone = (run){.asked = asked};
    if (!start_run(self, engine, alone, prompt, max_tokens))
        return false;
    // The cache keeps the first state that it is given for a prefix. The donor may have saved the heir's too,
    // from other chunks, where the original donor was cancelled first or its snapshot was evicted.
    reuse_place(alone->session);
    prefix_cache_trim(&engine->cache, 0);
    while (qw_session_look(alone->session)->phase < QW_SESSION_DONE)
        self->lone_steps += step_and_record(engine, alone, 1);
    if (!end_run(self, alone))
        return false;
    self->lone_rows_read += alone->report.timings.prompt_tokens;
    return alone->report.timings.cached_tokens == cached ||
           fail(&self->error, QW_ERROR_FAILED, "request %d started at %d alone, not at %d",
                (int)(original - self->runs), alone->report.timings.cached_tokens, cached);
}

// Leaves in the cache the state that `heir` started from.
static bool repeat_donors(trial *self, qw_engine *engine, const run *heir) {
    const run *donor = donor_of(self, heir);
    run alone = {0};
    bool ok = !donor || (repeat_donors(self, engine, donor) && run_alone(self, engine, donor, heir, &alone));
    free_run(&alone);
    return ok;
}

// The first token whose id, log-probabilities or head differ, or else the count of tokens.
static int first_difference(const run *a, const run *b) {
    int i = 0;
    while (i < smaller(a->output_count, b->output_count) && a->output[i] == b->output[i] &&
           a->records[i].logprobs_hash == b->records[i].logprobs_hash &&
           a->records[i].head_outcome == b->records[i].head_outcome)
        i++;
    return i;
}

static void print_token(const char *label, const run *of, int index) {
    static const char *const heads[] = {[HEAD_NOT_TRIED] = "the full head",
                                        [HEAD_SERVED] = "the cheap head",
                                        [HEAD_FELL_BACK] = "a fallback"};
    if (index == of->output_count) {
        printf("  %s: the reply had ended\n", label);
        return;
    }
    const token_record *its = &of->records[index];
    printf("  %s: id %d, logprobs %016llx, by %s; row %d of its %d, in a step of %d sessions, %d rows and %d "
           "fallbacks%s\n",
           label, of->output[index], (unsigned long long)its->logprobs_hash, heads[its->head_outcome],
           its->row, its->span_rows, its->sessions, its->step_rows, its->step_fallbacks,
           its->follows_parking ? "; it had been parked" : "");
}

static void print_miss(const trial *self, const run *original) {
    const request *asked = original->asked;
    const qw_sampling *sampling = &asked->generation.sampling;
    printf("FAIL request %d of --seed %llu: %d tokens with %d pictures, and %d of output\n",
           (int)(original - self->runs), (unsigned long long)self->seed, asked->prompt_count,
           asked->picture_count, original->output_count);
    printf("  temperature %g, top-k %d, seed %llu, penalties %g and %g, biases %d, masked %d, forced %d, "
           "logprobs %d\n",
           sampling->temperature, sampling->top_k, (unsigned long long)sampling->seed,
           sampling->presence_penalty, sampling->repetition_penalty, asked->generation.bias_count,
           asked->is_masked, asked->is_forced, asked->generation.details.logprobs);
    for (const run *heir = original, *donor; (donor = donor_of(self, heir)); heir = donor)
        printf("  request %d started at %d, as request %d had saved it\n", (int)(heir - self->runs),
               heir->report.timings.cached_tokens, (int)(donor - self->runs));
}

// Says where they first differ, if they do.
static bool compare_runs(const trial *self, const run *original, const run *alone) {
    int index = first_difference(original, alone);
    bool same_scores = alone->score_hash == original->score_hash;
    bool same_tokens = index == original->output_count && index == alone->output_count;
    if (same_scores && same_tokens &&
        !memcmp(&alone->head_history, &original->head_history, sizeof alone->head_history))
        return true;
    print_miss(self, original);
    if (!same_scores) {
        printf("  the prompt's log-probabilities differ, which it has from %d\n",
               original->asked->score_from);
    } else if (same_tokens) {
        printf("  only the history of the cheap head differs\n");
    } else {
        printf("  token %d differs first, at position %d\n", index, original->asked->prompt_count + index);
        print_token("side by side", original, index);
        print_token("alone", alone, index);
    }
    return false;
}

// A run that comes after a differing donor cannot be repeated.
static const run *differing_donor(const trial *self, const run *heir) {
    const run *donor = donor_of(self, heir);
    return !donor || donor->differs ? donor : differing_donor(self, donor);
}

static bool check_run(trial *self, qw_engine *engine, run *original) {
    if (original->report.phase < QW_SESSION_DECODING)
        return true;
    const run *donor = differing_donor(self, original);
    if (donor) {
        printf("request %d is passed over, as it descends from request %d\n", (int)(original - self->runs),
               (int)(donor - self->runs));
        return true;
    }
    self->scopes++;
    run alone = {0};
    bool ok = repeat_donors(self, engine, original) && run_alone(self, engine, original, NULL, &alone);
    original->differs = ok && !compare_runs(self, original, &alone);
    free_run(&alone);
    return ok;
}

static bool compare_with_lone_runs(trial *self) {
    qw_options options = self->options;
    options.speculation = QW_SPECULATE_OFF;
    qw_engine *engine = qw_engine_open(&options, &self->error);
    if (!engine)
        return false;
    bool ok = true;
    int changed = 0, all = 2 * self->count;
    for (int done = 0; ok && done < all;) {
        ok = check_run(self, engine, &self->runs[done]);
        changed += self->runs[done++].differs;
        if (done % PROGRESS_EVERY == 0 || done == all)
            printf("%4.0f s: %d of %d requests checked, by reading %d tokens and decoding %d\n",
                   clock_seconds() - self->started, done, all, self->lone_rows_read, self->lone_steps);
    }
    if (ok)
        printf("on %s: %d of %d replies differ from their lone runs\n",
               qw_engine_describe(engine)->device_name, changed, all);
    qw_engine_close(engine);
    return ok && (changed == 0 || fail(&self->error, QW_ERROR_FAILED, "a neighbour changed a reply"));
}

static bool report_coverage(trial *self, bool is_required) {
    const qw_engine_stats *totals = &self->totals;
    printf("%.1f sessions a step, and %d at most; %d cancelled; %d resumed from the cache; %d of %d drafts "
           "accepted; "
           "%.1f MB parked; the cheap head fell back on %llu of %llu rows\n",
           (double)totals->step_sessions / (double)totals->steps, self->widest_step, self->cancelled,
           self->resumed, self->accepted, self->drafted, (double)totals->parked_bytes / 1e6,
           (unsigned long long)totals->cheap_head_fallbacks, (unsigned long long)totals->cheap_head_rows);
    printf("%d pictures, %llu encoded\n", self->pictures, (unsigned long long)totals->pictures_encoded);
    bool sees = !self->image_tokens ||
                (totals->pictures_encoded > 0 && totals->pictures_encoded < (uint64_t)self->pictures);
    bool drafts = self->options.speculation == QW_SPECULATE_OFF ||
                  (self->accepted > 0 && self->accepted < self->drafted);
    return !is_required ||
           (totals->step_sessions > totals->steps && self->cancelled && self->resumed && drafts && sees &&
            totals->parked_bytes) ||
           fail(&self->error, QW_ERROR_FAILED,
                "a kind of event never came about: try more --requests or --reply-tokens");
}

static int run_trial(const arguments *given) {
    trial self = {.count = (int)argument_integer(given, "requests", 40),
                  .prompt_tokens = (int)argument_integer(given, "prompt-tokens", 256),
                  .reply_tokens = (int)argument_integer(given, "reply-tokens", 24),
                  .seed = (uint64_t)argument_integer(given, "seed", 1)};
    self.random_of_steps = self.seed;
    self.started = clock_seconds();
    if (!common_read_engine_options(given, &self.options, &self.error))
        return report_failure(&self.error);
    self.options.context =
        divide_up(self.prompt_tokens, PAGE_POSITIONS) * PAGE_POSITIONS + 4 * self.reply_tokens;
    self.requests = allocate(2 * (size_t)self.count, sizeof *self.requests);
    self.runs = allocate(2 * (size_t)self.count, sizeof *self.runs);
    bool passed = run_side_by_side(&self, 0) && run_side_by_side(&self, 1) && compare_with_lone_runs(&self) &&
                  report_coverage(&self, !argument_flag(given, "any-coverage"));
    for (int i = 0; i < 2 * self.count; i++) {
        free_run(&self.runs[i]);
        free(self.requests[i].tokens);
    }
    free(self.runs);
    free(self.requests);
    return passed ? EXIT_DONE : report_failure(&self.error);
}

int main(int argc, char **argv) {
    static const command neighbours = {
        .name = "neighbours",
        .summary = "check that requests side by side get the replies that they get alone",
        .tables = {own_options, common_model_options, common_engine_options},
        .run = run_trial};
    return bench_main(&neighbours, argc, argv);
}
