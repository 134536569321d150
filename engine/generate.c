// The generate loop. Each step decodes the last token and any drafts, hands out the tokens that plain
// decoding would have chosen, and tells the backend how many rows to keep.
#include <math.h>

#include "engine/internal.h"

typedef struct {
    qw_session *session;
    const qw_generation *generation;
    bool paused; // by on_token
} generating;

// What the caller says about the next token.
typedef struct {
    int32_t forced; // or -1
    const uint32_t *mask;
} restriction;

static restriction ask_caller(const qw_generation *generation) {
    restriction next = {.forced = generation->force ? generation->force(generation->user) : -1};
    if (next.forced < 0 && generation->mask)
        next.mask = generation->mask(generation->user);
    return next;
}

// Drafted rows are chosen without a mask. A mask cannot change the best token if it allows it, but it does
// change what top-k, top-p and min-p keep.
static bool mask_may_change_draws(const qw_generation *generation, const uint32_t *mask) {
    return mask && generation->sampling.temperature > 0;
}

static bool choice_stands(const qw_generation *generation, const uint32_t *mask, int32_t token) {
    return !mask || (!mask_may_change_draws(generation, mask) && mask[token / 32] >> token % 32 & 1);
}

static bool hand_out(generating *call, int row, int32_t token, qw_error *error) {
    qw_session *session = call->session;
    qw_engine *engine = session->engine;
    const qw_generation *generation = call->generation;
    float *logits = generation->want_logits ? engine_logits(engine) : NULL;
    if (logits && !engine->pool.device->read_logits(engine->pool.device, OF_STEP, row, 1, logits, error))
        return false;
    session->tokens[session->count++] = token;
    session->timings.output_tokens++;
    session->timings.drafts_accepted += row > 0;
    adjustments_add_output(&engine->adjusted, token);
    call->paused = !generation->on_token(generation->user, &(qw_token){token, logits});
    return true;
}

// A row counts as long as every draft before it turned out to be the token that was handed out.
static bool hand_out_step(generating *call, const decode_span *step, restriction next, qw_error *error) {
    const int32_t *chosen = step->chosen;
    for (int row = 0;; row++) {
        if (!backend_check_choice(chosen[row], error))
            return false;
        int32_t token = next.forced >= 0 ? next.forced : chosen[row];
        if (next.forced < 0 && call->generation->revise)
            token = call->generation->revise(call->generation->user, token);
        if (!hand_out(call, row, token, error))
            return false;
        if (call->paused || row + 1 == step->rows || token != step->tokens[row + 1])
            return true;
        next = ask_caller(call->generation);
        if (next.forced >= call->session->engine->info.vocabulary) // the next step refuses it
            return true;
        if (chosen[row + 1] < 0)
            return true;
        if (next.forced < 0 && !choice_stands(call->generation, next.mask, chosen[row + 1]))
            return true;
    }
}

// Decoding works in place, so it needs a slot that no snapshot shares.
static bool own_slot(qw_session *session, qw_error *error) {
    qw_engine *engine = session->engine;
    state_block *shared = session->state.slot;
    if (shared && shared->references == 1)
        return true;
    if (!prefix_cache_make_room(&engine->cache, STATE_SLOT, 1, error))
        return false;
    backend *device = engine->pool.device;
    session->state.slot = pool_take(&engine->pool, STATE_SLOT);
    bool copied =
        !shared || device->copy_state(device, STATE_SLOT, session->state.slot->index, shared->index, error);
    pool_release(&engine->pool, shared);
    return copied;
}

// The MTP head's guesses are only guesses, but they do index the embedding.
static int usable_drafts(const qw_session *session) {
    const drafter *drafts = &session->drafts;
    int count = 0;
    while (count < drafts->draft_count && drafts->drafts[count] >= 0 &&
           drafts->drafts[count] < session->engine->plan.backend.token_count)
        count++;
    return count;
}

static bool run_step(generating *call, qw_error *error) {
    qw_session *session = call->session;
    qw_engine *engine = session->engine;
    const qw_generation *generation = call->generation;
    backend *device = engine->pool.device;
    drafter *drafts = &session->drafts;

    restriction next = ask_caller(generation);
    if (next.forced >= engine->info.vocabulary)
        return fail(error, QW_ERROR_INPUT, "token %d cannot be forced: ids run from 0 to %d", next.forced,
                    engine->info.vocabulary - 1);
    bool may_draft = !session->on_trace && !mask_may_change_draws(generation, next.mask);
    int32_t tokens[MAX_SPAN_ROWS] = {session->tokens[session->count - 1]};
    int drafted = may_draft ? usable_drafts(session) : 0;
    for (int i = 0; i < drafted; i++)
        tokens[1 + i] = drafts->drafts[i];
    forward_trace *trace = trace_open(session, 1);
    decode_span step = {.at = session_sequence(session),
                        .tokens = tokens,
                        .rows = 1 + drafted,
                        .sampling = generation->sampling,
                        .output_position = (uint32_t)(session->count - session->prompt_count),
                        .adjustments = engine->adjusted.items,
                        .adjustment_count = engine->adjusted.count,
                        .masks = {next.mask},
                        .want_logits = generation->want_logits};
    double decode_started = clock_seconds();
    bool decoded = device->decode(device, &step, 1, trace, error);
    double decode_seconds = clock_seconds() - decode_started;
    trace_close(session, trace, 1, decoded);

    int before = session->count;
    if (!decoded)
        return false;
    if (!hand_out_step(call, &step, next, error)) {
        if (error->kind == QW_ERROR_FAILED || error->kind == QW_ERROR_INPUT)
            device->accept(device, &step, 1, NULL);
        return false;
    }
    int kept = session->count - before;
    session->timings.drafted += drafted;
    drafter_learn(drafts, session->tokens + before, kept);
    drafter_plan(drafts, session->tokens, session->count,
                 may_draft ? session->positions - session->count - 1 : 0);

    double accept_started = clock_seconds();
    step.kept = kept;
    step.next_token = session->tokens[session->count - 1];
    step.depth = drafts->mtp_count;
    if (!device->accept(device, &step, 1, error))
        return false;
    for (int i = 0; i < step.depth; i++)
        drafts->mtp_guesses[i] = step.drafts[i];
    session->state.length += kept;
    drafter_time(drafts, step.rows, decode_seconds, clock_seconds() - accept_started);
    return true;
}

static qw_status run_steps(generating *call, qw_error *error) {
    qw_session *session = call->session;
    while (!call->paused && session->count < session->positions) {
        engine_beat(session->engine);
        qw_status ready = session->is_placed && session->state.length == session->count - 1
                              ? QW_DONE
                              : session_catch_up(session, NULL, NULL, NULL, error);
        if (ready == QW_DONE)
            ready = session_reserve(session, session->count + session->drafts.draft_count, error);
        if (ready != QW_DONE)
            return ready;
        if (!own_slot(session, error) || !run_step(call, error)) {
            drafter_drop(&session->drafts);
            return QW_FAILED;
        }
    }
    return call->paused ? QW_PAUSED : QW_DONE;
}

static bool check_generation(const qw_session *session, const qw_generation *generation, qw_error *error) {
    if (session->count == 0 || session->is_syncing)
        return fail(error, QW_ERROR_FAILED, "the session has not finished reading a prompt");
    const qw_sampling *sampling = &generation->sampling;
    if (!isfinite(sampling->temperature + sampling->top_p + sampling->min_p + sampling->presence_penalty +
                  sampling->frequency_penalty + sampling->repetition_penalty) ||
        sampling->temperature < 0 || sampling->top_k < 0 || sampling->top_p < 0 || sampling->min_p < 0 ||
        sampling->repetition_penalty < 0)
        return fail(error, QW_ERROR_INPUT, "a sampling setting is negative or not finite");
    for (const qw_bias *bias = generation->biases; bias && bias < generation->biases + generation->bias_count;
         bias++) {
        if (bias->token < 0 || bias->token >= session->engine->info.vocabulary)
            return fail(error, QW_ERROR_INPUT, "there is no token %d to bias", bias->token);
        if (!(bias->bias < INFINITY))
            return fail(error, QW_ERROR_INPUT, "the bias of token %d is not finite", bias->token);
    }
    return true;
}

// The backends see no settings so extreme that f32 arithmetic on the logits would overflow.
static qw_sampling tamed(qw_sampling sampling) {
    sampling.temperature = sampling.temperature < 1e-5f ? 0 : sampling.temperature;
    sampling.repetition_penalty =
        sampling.repetition_penalty == 0 ? 1 : fminf(fmaxf(sampling.repetition_penalty, 1e-6f), 1e6f);
    return sampling;
}

qw_status qw_generate(qw_session *session, const qw_generation *generation, qw_error *error) {
    qw_error ignored;
    error = error ? error : &ignored;
    qw_engine *engine = session->engine;
    if (!check_generation(session, generation, error) || !engine_enter(engine, error))
        return QW_FAILED;
    double started = clock_seconds();
    qw_generation settled = *generation;
    settled.sampling = tamed(generation->sampling);
    adjustments_reset(&engine->adjusted, &settled, session->tokens, session->count, session->prompt_count,
                      engine->info.vocabulary);
    generating call = {session, &settled, false};
    qw_status status = run_steps(&call, error);
    if (status == QW_FAILED)
        session_fail(session, error);
    session->timings.output_seconds += clock_seconds() - started;
    engine_leave(engine);
    return status;
}
