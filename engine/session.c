// Opens and closes sessions. What happens to them in between is up to engine/scheduler.c.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/admission.h"
#include "engine/loading.h"
#include "engine/pictures.h"
#include "engine/session_state.h"
#include "engine/status.h"

static bool check_details(const qw_details *details, qw_error *error) {
    return (details->top_logprobs >= 0 && details->top_logprobs <= QW_MAX_TOP_LOGPROBS) ||
           fail(error, QW_ERROR_INPUT, "top_logprobs is %d, but it runs from 0 to %d", details->top_logprobs,
                QW_MAX_TOP_LOGPROBS);
}

static bool check_prompt(const qw_engine_info *info, const qw_prompt *prompt, qw_error *error) {
    if (prompt->count < 1)
        return fail(error, QW_ERROR_INPUT, "the prompt is empty");
    if (prompt->count > info->context)
        return fail(error, QW_ERROR_CONTEXT, "a prompt of %d tokens does not fit the context of %d",
                    prompt->count, info->context);
    for (int i = 0; i < prompt->count; i++)
        if (prompt->tokens[i] < 0 || prompt->tokens[i] >= info->vocabulary)
            return fail(error, QW_ERROR_INPUT, "token %d of the prompt is %d, but ids run from 0 to %d", i,
                        prompt->tokens[i], info->vocabulary - 1);
    return pictures_check(info, prompt, error) && check_details(&prompt->details, error);
}

static bool check_generation(const qw_engine_info *info, const qw_generation *generation, qw_error *error) {
    const qw_sampling *sampling = &generation->sampling;
    if (!isfinite(sampling->temperature + sampling->top_p + sampling->min_p + sampling->presence_penalty +
                  sampling->frequency_penalty + sampling->repetition_penalty) ||
        sampling->temperature < 0 || sampling->top_k < 0 || sampling->top_p < 0 || sampling->min_p < 0 ||
        sampling->repetition_penalty < 0 || generation->max_tokens < 0)
        return fail(error, QW_ERROR_INPUT, "a sampling setting is negative or not finite");
    for (int i = 0; i < generation->bias_count; i++) {
        const qw_bias *bias = &generation->biases[i];
        if (bias->token < 0 || bias->token >= info->vocabulary)
            return fail(error, QW_ERROR_INPUT, "there is no token %d to bias", bias->token);
        if (!(bias->bias < INFINITY))
            return fail(error, QW_ERROR_INPUT, "the bias of token %d is not finite", bias->token);
    }
    return check_details(&generation->details, error);
}

// The backends see no settings so extreme that f32 arithmetic on the logits would overflow.
static qw_sampling tamed(qw_sampling sampling) {
    sampling.temperature = sampling.temperature < 1e-5f ? 0 : sampling.temperature;
    sampling.repetition_penalty =
        sampling.repetition_penalty == 0 ? 1 : fminf(fmaxf(sampling.repetition_penalty, 1e-6f), 1e6f);
    return sampling;
}

static bool make_ready(qw_engine *engine, qw_error *error) {
    if (!engine_enter(engine, error))
        return false;
    bool ready = admission_relieve_memory(engine, error) && engine_load(engine, error);
    if (!ready)
        engine_breaks(engine, error);
    engine_leave(engine);
    return ready;
}

static void *duplicate(const void *items, int count, size_t size) {
    void *copy = allocate((size_t)count, size);
    return count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

static void take_prompt(qw_session *session, const qw_prompt *prompt) {
    qw_engine *engine = session->engine;
    qw_prompt *own = &session->prompt;
    int chunk = engine->plan.backend.chunk;
    session->count = prompt->count;
    session->scored = larger(prompt->score_from, 1);
    session->uses_cache = !prompt->no_cache && engine->cache.budget > 0;
    *own = *prompt;
    own->tokens = duplicate(prompt->tokens, prompt->count, sizeof *own->tokens);
    own->branch_points = duplicate(prompt->branch_points, prompt->branch_point_count, sizeof(int));
    own->pictures = duplicate(prompt->pictures, prompt->picture_count, sizeof *own->pictures);
    own->no_cache = !session->uses_cache;
    own->chunk = prompt->chunk > 0 ? smaller(prompt->chunk, chunk) : chunk;

    memcpy(session->tokens, prompt->tokens, (size_t)prompt->count * sizeof(int32_t));
    session->held = allocate((size_t)prompt->picture_count, sizeof(cached_picture *));
    for (const qw_picture *each = own->pictures; each < own->pictures + own->picture_count; each++)
        picture_cache_stand_ins(&engine->cache.pictures, each, session->tokens + each->position,
                                picture_token_count(each));
    if (session->uses_cache) {
        session->key = prefix_make(prompt->cache_scope, session->tokens, prompt->count, engine->cache.now);
        session->key.retention = retention_copy(&prompt->retention);
    }
    own->retention = session->key.retention;
}

static void take_generation(qw_session *session, const qw_generation *generation) {
    session->generation = *generation;
    session->generation.sampling = tamed(generation->sampling);
    session->adjusted = adjustments_make(&session->generation, session->tokens, session->count,
                                         session->engine->info.vocabulary);
    session->generation.biases = NULL;
    drafter_start(&session->drafts, &session->engine->drafting, session->prompt.cache_scope);
}

qw_session *qw_session_open(qw_engine *engine, const qw_prompt *prompt, const qw_generation *generation,
                            qw_error *error) {
    static const qw_generation no_reply;
    qw_error ignored;
    error = error ? error : &ignored;
    generation = generation ? generation : &no_reply;
    if (!check_prompt(&engine->info, prompt, error) || !check_generation(&engine->info, generation, error) ||
        !make_ready(engine, error))
        return NULL;
    int positions = prompt->count + smaller(generation->max_tokens, engine->info.context - prompt->count);
    size_t pages = (size_t)pages_for_session(positions);
    qw_session *session = allocate(1, sizeof *session);
    *session = (qw_session){.engine = engine,
                            .opened_at = clock_seconds(),
                            .positions = positions,
                            .tokens = allocate((size_t)positions, sizeof(int32_t)),
                            .page_table = allocate(pages, sizeof(int32_t)),
                            .parked_pages = allocate(pages, sizeof(void *))};
    take_prompt(session, prompt);
    take_generation(session, generation);
    qw_session **last = &engine->sessions;
    while (*last)
        last = &(*last)->next;
    *last = session;
    engine->admission_is_due = true;
    return session;
}

void qw_session_close(qw_session *session) {
    if (!session)
        return;
    qw_engine *engine = session->engine;
    if (session->report.phase < QW_SESSION_DONE)
        session_finish(session);
    qw_session **link = &engine->sessions;
    while (*link != session)
        link = &(*link)->next;
    *link = session->next;
    drafter_free(&session->drafts);
    adjustments_free(&session->adjusted);
    prefix_free(&session->key);
    free((void *)session->prompt.tokens);
    free((void *)session->prompt.branch_points);
    free((void *)session->prompt.pictures);
    free(session->held);
    free(session->tokens);
    free(session->page_table);
    free(session->parked_pages);
    free(session);
    engine_publish(engine);
}

const qw_session_report *qw_session_look(const qw_session *session) {
    return &session->report;
}
