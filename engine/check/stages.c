// Reads a sequence in ragged chunks and steps, then gives each layer's twin the input that the device's
// layer had. So errors do not pile up, and a miss names its stage.
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/check/cancellation.h"
#include "engine/check/checker.h"
#include "engine/cpu/forward.h"
#include "engine/cpu/reference.h"

// Two to six times the worst that rounding has been seen to cause.
#define BAR_16_BIT 0.002
#define BAR_10_BIT_KEYS 0.01
#define BAR_8_BIT_PAST 0.03 // the row has 16 bits, but the keys, values or state that it reads had 8
#define BAR_8_BIT 0.09
#define HEAD_BAR 0.0002
#define ROUTER_BAR 0.002 // in logits

// Where everything is f16, a bar follows from the roundings between a stage's input and its output. Each errs
// by at most 2^-11 / sqrt(3) in the root mean square, their squares add, and a row may be four times as far
// off as that. A rounding ahead of a SiLU counts for more than one, by the square of what that makes of it.
#define F16_BAR(roundings) (4 * 0x1p-11 * sqrt((roundings) / 3.0))
static const int F16_ROUNDINGS[] = {
    // The projections to v (4), z (4) and beta (1); q and k (2); the state, T, P and the two operands made
    // on the way (5); the output, its norm and the last weights (3).
    [STAGE_DELTA] = 19,
    // The projections to v (3) and the gate (1); the stored value and its weight (2); the output and the last
    // weights (2); and the scores, whose errors mostly average out over the keys (1).
    [STAGE_ATTENTION] = 9,
    // The input and the weights on the way to the gate (4) and up (2); the SwiGLU; down's weights and output.
    [STAGE_EXPERTS] = 9,
};

enum { DRAFTS = 2, DRAFT_RIVALS = 2048 };
// In small chunks these rows are a picture's: they come as embeddings, with three RoPE positions.
enum { PICTURE_START = 12, PICTURE_END = 45, AFTER_PICTURE_OFFSET = 9 };
typedef enum { CHUNKS, STEPS, PASS_KINDS } pass_kind;
// Rounding errors that average out over varied tokens add up over one token repeated.
typedef enum { SMALL, LARGE, LARGE_REPEATED, PROMPT_KINDS } prompt_kind;

// Past `kept`, a step's rows are rejected drafts, and a chunk's are undone by going on from a snapshot.
typedef struct {
    pass_kind kind;
    int rows, kept;
} pass;

// Each ends with a step. The first three cross the edge of a page.
// clang-format off
static const pass
    SMALL_CHUNKS[] = {{CHUNKS, 37, 37}, {STEPS, 1, 1}, {STEPS, 3, 2}, {CHUNKS, 64, 55}, {CHUNKS, 1, 1},
                      {CHUNKS, 63, 63}, {CHUNKS, 64, 64}, {CHUNKS, 23, 23}, {STEPS, 5, 5}, {STEPS, 8, 7},
                      {STEPS, 2, 1}, {STEPS, 1, 1}, {CHUNKS, 9, 9}, {STEPS, 7, 3}, {0}},
    LARGE_CHUNKS[] = {{CHUNKS, 139, 131}, {CHUNKS, 135, 135}, {STEPS, 4, 4}, {STEPS, 1, 1}, {0}},
    GPU_CHUNKS[] = {{CHUNKS, 523, 300}, {CHUNKS, 65, 65}, {CHUNKS, 411, 411}, {STEPS, 4, 4}, {STEPS, 1, 1}, {0}},
    REPEATED_TOKEN[] = {{CHUNKS, 99, 99}, {STEPS, 1, 1}, {0}},
    QUICK_SMALL_CHUNKS[] = {{CHUNKS, 19, 19}, {STEPS, 1, 1}, {STEPS, 6, 5}, {0}},
    QUICK_LARGE_CHUNKS[] = {{CHUNKS, 67, 67}, {STEPS, 1, 1}, {0}};
// clang-format on

// What the device made of one script.
typedef struct {
    checker *checker;
    const pass *script;
    prompt_kind prompt;
    int length, pass_count;
    int32_t *tokens;       // [length + CHECK_CHUNK]
    int32_t (*rope)[3];    // likewise
    float *embeddings;     // [PICTURE_END][hidden], by position
    pass_kind *kinds;      // [length]
    float *residuals;      // [layers + 1][length][hidden], the embeddings first
    int32_t *experts;      // [layers][length][active_experts]
    float *logits;         // [passes][vocabulary], of each one's last kept row
    float *draft_hidden;   // [hidden], of the last draft, before its final norm
    int32_t *draft_tokens; // [draft_list_size]
    int32_t drafts[DRAFTS];
    reference_pass twin; // over the whole sequence
} transcript;

static float *residual_at(const transcript *run, int layer, int position) {
    return run->residuals + ((size_t)layer * run->length + position) * run->checker->weights->config.hidden;
}

static int32_t *experts_at(const transcript *run, int layer, int position) {
    return run->experts +
           ((size_t)layer * run->length + position) * run->checker->weights->config.active_experts;
}

// The text after the picture goes by the sequence's offset alone.
static picture_rows pictures_at(const transcript *run, sequence *at) {
    bool is_text = run->prompt != SMALL || at->length >= PICTURE_END;
    at->rope_offset = run->prompt == SMALL ? AFTER_PICTURE_OFFSET : 0;
    return (picture_rows){run->embeddings, PICTURE_END,
                          is_text ? NULL : (const int32_t(*)[3])run->rope + at->length};
}

static bool run_chunk(transcript *run, sequence *at, pass chunk, const forward_trace *trace, float *logits) {
    backend *on = run->checker->on;
    bool goes_back = chunk.kept < chunk.rows;
    prefill_chunk rows = {run->tokens + at->length,
                          chunk.rows,
                          pictures_at(run, at),
                          at->slot,
                          {{chunk.kept, 1 - at->slot}},
                          .snapshot_count = goes_back,
                          .trace = trace};
    bool ok = backend_prefill(on, at, &rows, run->checker->error) &&
              on->read_logits(on, OF_CHUNK, chunk.kept - 1, 1, logits, run->checker->error);
    at->slot ^= goes_back;
    return ok;
}

static bool run_step(transcript *run, sequence *at, pass step, const forward_trace *trace, float *logits) {
    backend *on = run->checker->on;
    qw_error *error = run->checker->error;
    int32_t tokens[MAX_SPAN_ROWS];
    for (int row = 0; row < step.rows; row++)
        tokens[row] = run->tokens[at->length + row + (row < step.kept ? 0 : MAX_SPAN_ROWS)];
    int end = at->length + step.kept, depth = run->checker->weights->mtp && end == run->length ? DRAFTS : 0;
    picture_rows pictures = pictures_at(run, at);
    decode_span span = {*at,
                        tokens,
                        step.rows,
                        pictures,
                        {.top_p = 1, .repetition_penalty = 1},
                        .history = run->prompt == SMALL ? NULL : &(cheap_head_history){0}, // for cheap drafts
                        .want_logits = true,
                        .kept = step.kept,
                        .next_token = run->tokens[end],
                        .depth = depth};
    bool ok = on->decode(on, &span, 1, trace, error) &&
              on->read_logits(on, OF_STEP, step.kept - 1, 1, logits, error) &&
              on->accept(on, &span, 1, error);
    memcpy(run->drafts, span.drafts, sizeof run->drafts);
    return ok && (!depth || device_read(run->checker->gpu->scratch[DRAFT_RESIDUAL], 0, run->draft_hidden,
                                        run->checker->weights->config.hidden * sizeof(float), error));
}

static bool run_script(transcript *run) {
    const model_config *config = &run->checker->weights->config;
    size_t hidden = config->hidden, active = config->active_experts,
           most = (size_t)config->layers * CHECK_CHUNK;
    forward_trace trace = {.experts = allocate(most * active, sizeof(int32_t)),
                           .residuals = allocate(most * hidden, sizeof(float))};
    sequence at = {.pages = run->checker->pages, .page_count = CHECK_PAGES};
    bool ok = true;
    for (int index = 0; ok && index < run->pass_count; index++) {
        pass each = run->script[index];
        float *logits = run->logits + (size_t)index * config->vocabulary;
        ok = checker_keep_going(run->checker) &&
             (each.kind == CHUNKS ? run_chunk(run, &at, each, &trace, logits)
                                  : run_step(run, &at, each, &trace, logits));
        for (int layer = 0; layer < config->layers; layer++) {
            size_t first = (size_t)layer * each.rows;
            memcpy(residual_at(run, layer + 1, at.length), trace.residuals + first * hidden,
                   each.kept * hidden * sizeof(float));
            memcpy(experts_at(run, layer, at.length), trace.experts + first * active,
                   each.kept * active * sizeof(int32_t));
        }
        for (int row = 0; row < each.kept; row++, at.length++) {
            run->kinds[at.length] = each.kind;
            if (run->tokens[at.length] < 0)
                memcpy(residual_at(run, 0, at.length), run->embeddings + at.length * hidden,
                       hidden * sizeof(float));
            else
                matrix_row(&run->checker->weights->embedding, run->tokens[at.length],
                           residual_at(run, 0, at.length));
        }
    }
    free(trace.experts), free(trace.residuals);
    return ok;
}

// From the origin if `b` is NULL.
static double distance(const float *a, const float *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        double difference = (double)a[i] - (b ? b[i] : 0);
        sum += difference * difference;
    }
    return sqrt(sum);
}

// Unlike fmax, it keeps a NaN.
static void keep_worst(double *worst, double error) {
    if (error > *worst || isnan(error))
        *worst = error;
}

typedef struct {
    const transcript *run;
    int layer;
    double errors[PASS_KINDS], router_errors[PASS_KINDS];
    pthread_t thread;
    bool has_thread;
} comparison;

// How far the logit of each expert that the device chose is from that of the twin's choice. Near ties may
// go either way, but exact ones may not.
static double routing_error(const transcript *run, int layer, int position) {
    const model *weights = run->checker->weights;
    const model_config *config = &weights->config;
    float *normed = allocate(config->hidden, sizeof *normed),
          *logits = allocate(config->experts, sizeof *logits);
    int32_t *wanted = allocate(config->active_experts, sizeof *wanted),
            *got = experts_at(run, layer, position);
    reference_norm(residual_at(run, layer, position), weights->layers[layer].moe_norm, config->hidden,
                   config->norm_epsilon, normed);
    reference_matmul(&weights->layers[layer].moe.router, normed, 1, logits);
    reference_choose_experts(logits, config->experts, config->active_experts, wanted);
    double worst = 0;
    for (int i = 0; i < config->active_experts; i++) {
        if (got[i] < 0 || got[i] >= config->experts || (got[i] != wanted[i] && logits[got[i]] == 0)) {
            worst = INFINITY;
            got[i] = wanted[i]; // the twin is about to follow it
        }
        keep_worst(&worst, fabsf(logits[got[i]] - logits[wanted[i]]));
    }
    free(normed), free(logits), free(wanted);
    return worst;
}

// Errors are relative to what the stage adds to the row, or to its usual size where that is more. DeltaNet's
// are also relative to how much the row's own numbers magnify any rounding.
static void *compare_layer(void *user) {
    comparison *job = user;
    const transcript *run = job->run;
    const layer_weights *layers = run->checker->weights->layers, *weights = &layers[job->layer];
    size_t hidden = run->checker->weights->config.hidden, count = run->length * hidden;
    const float *before = residual_at(run, job->layer, 0), *after = residual_at(run, job->layer + 1, 0);
    float *wanted = memcpy(allocate(count, sizeof *wanted), before, count * sizeof *wanted);
    reference_pass twin = run->twin;
    cancellation *cancelled = cancellation_watch(&twin);
    if (run->checker->cases[job->layer]->recipe.stage == STAGE_EXPERTS) {
        for (int position = 0; position < run->length; position++)
            keep_worst(&job->router_errors[run->kinds[position]], routing_error(run, job->layer, position));
        reference_add_experts(&twin, weights, job->layer, wanted);
    } else {
        int mixer = 0;
        for (int earlier = 0; earlier < job->layer; earlier++)
            mixer += layers[earlier].is_attention == weights->is_attention;
        reference_add_mixer(&twin, weights, mixer, wanted);
    }
    double usual = distance(wanted, before, count) / sqrt(run->length);
    for (size_t at = 0; at < count; at += hidden)
        keep_worst(&job->errors[run->kinds[at / hidden]],
                   distance(after + at, wanted + at, hidden) /
                       fmax(distance(wanted + at, before + at, hidden), usual) /
                       cancellation_factor(cancelled, (int)(at / hidden)));
    cancellation_free(cancelled);
    free(wanted);
    return NULL;
}

static const char *form_name(const transcript *run, pass_kind kind) {
    static const char *const names[PROMPT_KINDS][PASS_KINDS] = {
        {"small chunks", "steps"},
        {"large chunks", "steps after large chunks"},
        {"one token repeated", "steps after one token repeated"}};
    return names[run->prompt][kind];
}

static double bar_for(const transcript *run, layer_recipe recipe, pass_kind kind) {
    const gpu_shapes *shapes = &run->checker->gpu->shapes;
    bool has_8_bit_chunks = run->prompt != SMALL && shapes->fast;
    if (has_8_bit_chunks && kind == CHUNKS)
        return BAR_8_BIT;
    if (has_8_bit_chunks && recipe.stage != STAGE_EXPERTS)
        return BAR_8_BIT_PAST;
    // A step has no f16 of its own, but DeltaNet's reads the state that the chunks left.
    bool has_f16 =
        run->prompt != SMALL && !shapes->two_planes && (kind == CHUNKS || recipe.stage == STAGE_DELTA);
    double bar_16_bit = has_f16 ? F16_BAR(F16_ROUNDINGS[recipe.stage]) : BAR_16_BIT;
    if (recipe.stage != STAGE_ATTENTION || shapes->kv == QW_KV_F16)
        return bar_16_bit;
    if (shapes->kv == QW_KV_INT8)
        return BAR_8_BIT_PAST;
    if (recipe.trait == TRAIT_EVEN) // old values' errors average out, and recent ones have none
        return bar_16_bit;
    return run->length > RECENT_PAGES * PAGE_KEYS ? BAR_8_BIT_PAST : BAR_10_BIT_KEYS;
}

// `hidden` is [length][hidden], after the final norm.
static double head_error(const transcript *run, const float *hidden) {
    const model *weights = run->checker->weights;
    size_t size = weights->config.hidden, vocabulary = weights->config.vocabulary;
    float *rows = allocate(run->pass_count * size, sizeof *rows);
    float *wanted = allocate(run->pass_count * vocabulary, sizeof *wanted);
    for (int index = 0, end = 0; index < run->pass_count; index++) {
        end += run->script[index].kept;
        memcpy(rows + index * size, hidden + (end - 1) * size, size * sizeof *rows);
    }
    reference_matmul(&weights->head, rows, run->pass_count, wanted);
    double worst = 0;
    for (size_t at = 0; at < run->pass_count * vocabulary; at += vocabulary)
        keep_worst(&worst, distance(run->logits + at, wanted + at, vocabulary) /
                               distance(wanted + at, NULL, vocabulary));
    free(rows), free(wanted);
    return worst;
}

// The listed tokens are scattered over the vocabulary, and half of them differ from one prompt to the next.
static int32_t *list_draft_tokens(const transcript *run) {
    enum { PRIME = 7919 };
    int vocabulary = run->checker->weights->config.vocabulary, size = draft_list_size(vocabulary);
    int32_t *tokens = allocate((size_t)size, sizeof *tokens);
    for (int place = 0; place < size; place++)
        tokens[place] = (place < size / 2 ? place ^ (int)run->prompt : place) * PRIME % vocabulary;
    return tokens;
}

static float logit_of(const matrix *head, const float *hidden, int32_t token) {
    float logits[2];
    matrix pair = matrix_slice(head, token - token % 2, 2);
    reference_matmul(&pair, hidden, 1, logits);
    return logits[token % 2];
}

// A draft is held against a sample of the list. Unread low nibbles move a logit by a sixteenth of the logits'
// spread, and four standard deviations of the difference of two are allowed.
static bool is_best_guess(const transcript *run, const float *hidden, int32_t draft) {
    const matrix *head = &run->checker->weights->head;
    int size = draft_list_size(head->rows), sampled = 0;
    float best = -INFINITY, squares = 0;
    bool is_listed = false;
    for (int place = 0; place < size; place++) {
        int32_t token = run->draft_tokens[place];
        is_listed |= token == draft;
        if (place % divide_up(size, DRAFT_RIVALS) || token >= run->checker->gpu->shapes.token_count)
            continue;
        float logit = logit_of(head, hidden, token);
        best = fmaxf(best, logit);
        squares += logit * logit;
        sampled++;
    }
    float allowed = run->prompt == SMALL ? 0.1f : 0.1f + 4 * sqrtf(2 * squares / (float)sampled) / 16;
    return is_listed && best < logit_of(head, hidden, draft) + allowed;
}

static void compare_drafts(const transcript *run, float *hidden) {
    const model *weights = run->checker->weights;
    int size = weights->config.hidden, poor_guesses = 0;
    reference_pass twin = run->twin;
    reference_mtp(&twin, run->tokens + 1, hidden, NULL);
    float *last = hidden + (size_t)(run->length - 1) * size;
    twin.rows = 1;
    for (int draft = 0; draft < DRAFTS; draft++) {
        twin.position = run->length - 1 + draft;
        twin.rope = (const int32_t(*)[3])run->rope + twin.position;
        reference_mtp(&twin, draft ? &run->drafts[draft - 1] : &run->tokens[run->length], last, last);
        poor_guesses += !is_best_guess(run, last, run->drafts[draft]);
    }
    reference_norm(run->draft_hidden, weights->mtp->final_norm, size, weights->config.norm_epsilon,
                   run->draft_hidden);
    checker_report(run->checker, "MTP head", form_name(run, STEPS),
                   distance(run->draft_hidden, last, size) / distance(last, NULL, size),
                   bar_for(run, (layer_recipe){STAGE_ATTENTION, TRAIT_NONE}, STEPS));
    checker_report(run->checker, "MTP head's drafts", form_name(run, STEPS), poor_guesses, 0);
}

static void compare(const transcript *run) {
    const model *weights = run->checker->weights;
    const model_config *config = &weights->config;
    comparison *jobs = allocate(config->layers, sizeof *jobs);
    for (int layer = 0; layer < config->layers; layer++) {
        jobs[layer] = (comparison){.run = run, .layer = layer};
        jobs[layer].has_thread = pthread_create(&jobs[layer].thread, NULL, compare_layer, &jobs[layer]) == 0;
    }
    float *hidden = allocate((size_t)run->length * config->hidden, sizeof *hidden);
    for (int position = 0; position < run->length; position++)
        reference_norm(residual_at(run, config->layers, position), weights->final_norm, config->hidden,
                       config->norm_epsilon, hidden + (size_t)position * config->hidden);
    checker_report(run->checker, "head", form_name(run, CHUNKS), head_error(run, hidden), HEAD_BAR);
    if (weights->mtp)
        compare_drafts(run, hidden);
    double router_errors[PASS_KINDS] = {0};
    for (comparison *job = jobs; job < jobs + config->layers; job++) {
        if (job->has_thread)
            pthread_join(job->thread, NULL);
        else
            compare_layer(job);
        const layer_case *own = run->checker->cases[job->layer];
        for (pass_kind kind = 0; kind < PASS_KINDS; kind++) {
            checker_report(run->checker, own->name, form_name(run, kind), job->errors[kind],
                           bar_for(run, own->recipe, kind));
            keep_worst(&router_errors[kind], job->router_errors[kind]);
        }
    }
    for (pass_kind kind = 0; kind < PASS_KINDS; kind++)
        checker_report(run->checker, "routing", form_name(run, kind), router_errors[kind], ROUTER_BAR);
    free(jobs), free(hidden);
}

static void write_prompt(transcript *run) {
    const model *weights = run->checker->weights;
    int token_count = check_model_token_count(&run->checker->gpu->shapes);
    for (int i = 0; i < run->length + CHECK_CHUNK; i++) {
        bool is_after = run->prompt == SMALL && i >= PICTURE_END;
        run->tokens[i] = check_model_token(token_count, run->prompt == LARGE_REPEATED ? 1 : i);
        run->rope[i][0] = run->rope[i][1] = run->rope[i][2] = i + (is_after ? AFTER_PICTURE_OFFSET : 0);
    }
    for (int i = PICTURE_START; run->prompt == SMALL && i < PICTURE_END; i++) {
        matrix_row(&weights->embedding, run->tokens[i], run->embeddings + (size_t)i * weights->config.hidden);
        run->tokens[i] = -1 - i;
        memcpy(run->rope[i], (int32_t[]){PICTURE_START, PICTURE_START + i / 5 * 3, PICTURE_START + i % 5 * 7},
               sizeof run->rope[i]);
    }
}

static bool check_script(checker *self, const pass *script, prompt_kind prompt) {
    const model *weights = self->weights;
    const model_config *config = &weights->config;
    transcript run = {self, script, .prompt = prompt};
    while (script[run.pass_count].rows)
        run.length += script[run.pass_count++].kept;
    size_t length = run.length, page_floats = reference_page_floats(weights, weights->mtp);
    run.tokens = allocate(length + CHECK_CHUNK, sizeof *run.tokens);
    run.kinds = allocate(length, sizeof *run.kinds);
    run.residuals = allocate((config->layers + 1) * length * config->hidden, sizeof(float));
    run.experts = allocate(config->layers * length * config->active_experts, sizeof(int32_t));
    run.logits = allocate((size_t)run.pass_count * config->vocabulary, sizeof(float));
    run.draft_hidden = allocate(config->hidden, sizeof(float));
    run.rope = allocate(length + CHECK_CHUNK, sizeof *run.rope);
    run.embeddings = allocate((size_t)PICTURE_END * config->hidden, sizeof(float));
    write_prompt(&run);

    float *slot = allocate(reference_slot_floats(weights), sizeof *slot), *pages[CHECK_PAGES];
    for (int i = 0; i < CHECK_PAGES; i++)
        pages[i] = allocate(page_floats, sizeof(float));
    forward_trace forced = {.forced_experts = run.experts};
    run.twin = (reference_pass){weights,
                                0,
                                run.length,
                                slot,
                                pages,
                                .rope = (const int32_t(*)[3])run.rope,
                                .embeddings = run.embeddings,
                                .trace = &forced,
                                .trace_rows = run.length};
    self->on->draft_tokens = run.draft_tokens = list_draft_tokens(&run);
    bool ran = run_script(&run);
    self->on->draft_tokens = NULL;
    if (ran)
        compare(&run);
    for (int i = 0; i < CHECK_PAGES; i++)
        free(pages[i]);
    free(slot), free(run.tokens), free(run.kinds), free(run.residuals), free(run.experts), free(run.logits);
    free(run.draft_hidden), free(run.draft_tokens), free(run.rope), free(run.embeddings);
    return ran;
}

bool check_stages(checker *self) {
    bool is_gpu = device_describe(self->gpu->device)->is_gpu; // a CPU runtime is too slow for more
    if (self->request->is_quick)
        return check_script(self, QUICK_SMALL_CHUNKS, SMALL) &&
               (self->misses || check_script(self, is_gpu ? LARGE_CHUNKS : QUICK_LARGE_CHUNKS, LARGE)) &&
               (self->misses || !is_gpu || check_script(self, REPEATED_TOKEN, LARGE_REPEATED));
    return check_script(self, SMALL_CHUNKS, SMALL) &&
           check_script(self, is_gpu ? GPU_CHUNKS : LARGE_CHUNKS, LARGE) &&
           check_script(self, REPEATED_TOKEN, LARGE_REPEATED);
}
