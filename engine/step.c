#include "engine/step.h"

#include <math.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "engine/session_state.h"
#include "engine/trace.h"

_Static_assert((int)QW_MAX_BATCH == (int)MAX_STEP_SPANS, "a session is one span of a step");

// One session's part in the step, beside its decode_span.
typedef struct {
    qw_session *session;
    int first_row;      // among the step's
    uint64_t mask_hash; // of the first row's mask
    bool has_ended;
    int32_t tokens[MAX_SPAN_ROWS];
    qw_logprobs logprobs[MAX_SPAN_ROWS];
} member;

typedef struct {
    qw_engine *engine;
    member members[MAX_STEP_SPANS];
    decode_span spans[MAX_STEP_SPANS];
    int count, rows;
} batch;

static bool ask_rule(qw_session *session, double deadline) {
    const qw_generation *generation = &session->generation;
    token_rule *rule = &session->rule;
    if (rule->is_known)
        return true;
    rule->forced = generation->force ? generation->force(generation->user) : -1;
    rule->is_known = rule->forced >= 0 || !generation->mask ||
                     generation->mask(generation->user, fmax(deadline - clock_seconds(), 0), &rule->mask);
    if (rule->is_known && rule->mask)
        rule->mask_hash = XXH3_64bits(rule->mask, (size_t)divide_up(session->engine->info.vocabulary, 32) *
                                                      sizeof *rule->mask);
    return rule->is_known;
}

bool step_learn_rule(qw_session *session, double deadline) {
    int vocabulary = session->engine->info.vocabulary;
    if (!ask_rule(session, deadline))
        return false;
    if (session->rule.forced < vocabulary)
        return true;
    qw_error error;
    fail(&error, QW_ERROR_INPUT, "token %d cannot be forced: ids run from 0 to %d", session->rule.forced,
         vocabulary - 1);
    session_fail(session, &error);
    return false;
}

// A drafted row's own mask is not known until the tokens before it have been taken, and then its token may
// have to be chosen again. Two guesses make that rare. A greedy session's drafts go without a mask, which
// cannot change the best token if it allows it. When sampling, a mask changes what top-k, top-p and min-p
// keep. So the drafts get the first row's mask, which is right inside a string, where masks stay the same.
static bool guesses_masks(const qw_session *session) {
    return session->generation.sampling.temperature > 0;
}

// Deals the rows that the sessions leave free to their drafts: all first drafts, then all second ones, and so
// on. The MTP head's guesses are only guesses, but they do index the embedding.
static void add_drafts(batch *step) {
    for (int depth = 0; depth < MAX_SPAN_ROWS - 1; depth++)
        for (int i = 0; i < step->count && step->rows < MAX_STEP_ROWS; i++) {
            const drafter *drafts = &step->members[i].session->drafts;
            decode_span *span = &step->spans[i];
            if (span->rows == 1 + depth && depth < drafts->draft_count && drafts->drafts[depth] >= 0 &&
                drafts->drafts[depth] < step->engine->plan.backend.token_count) {
                span->masks[span->rows] = guesses_masks(step->members[i].session) ? span->masks[0] : NULL;
                step->members[i].tokens[span->rows++] = drafts->drafts[depth];
                step->rows++;
            }
        }
}

static void add_session(batch *step, qw_session *session) {
    const qw_generation *generation = &session->generation;
    member *added = &step->members[step->count];
    added->session = session;
    added->mask_hash = session->rule.mask_hash;
    added->has_ended = false;
    added->tokens[0] = session->tokens[session->count - 1];
    step->spans[step->count++] = (decode_span){
        .at = session_sequence(session),
        .tokens = added->tokens,
        .rows = 1,
        .sampling = generation->sampling,
        .output_position = (uint32_t)(session->count - session->prompt.count),
        .adjustments = session->adjusted.items,
        .adjustment_count = session->adjusted.count,
        .masks = {session->rule.mask},
        .history = &session->head_history,
        .want_logits = generation->details.logits || session->rule.mask,
        .logprobs = generation->details.logprobs ? added->logprobs : NULL,
        .top_logprobs = generation->details.top_logprobs,
        // Only for its log-probability. Otherwise a forced row is computed as it would be after a draft.
        .is_forced = session->rule.forced >= 0 && generation->details.logprobs,
        .forced = session->rule.forced,
    };
    step->rows++;
}

static bool decode(batch *step, qw_error *error) {
    backend *device = step->engine->pool.device;
    bool is_traced = false;
    for (int i = 0, row = 0; i < step->count; row += step->spans[i++].rows) {
        step->members[i].first_row = row;
        is_traced |= step->members[i].session->prompt.on_trace != NULL;
    }
    forward_trace trace = is_traced ? trace_open(step->engine, step->rows) : (forward_trace){0};
    bool decoded = device->decode(device, step->spans, step->count, is_traced ? &trace : NULL, error);
    for (const member *each = step->members; decoded && each < step->members + step->count; each++)
        if (each->session->prompt.on_trace)
            trace_report(each->session, &trace, each->first_row, step->rows, each->session->state.length);
    trace_close(&trace);
    return decoded;
}

// Makes the choice of the next drafted row the one that its own mask gives.
static bool apply_own_mask(batch *step, int index, qw_error *error) {
    const member *of = &step->members[index];
    const token_rule *rule = &of->session->rule;
    decode_span *span = &step->spans[index];
    int32_t chosen = span->chosen[span->kept];
    if (!rule->mask || !span->masks[0] ||
        (guesses_masks(of->session) ? rule->mask_hash == of->mask_hash
                                    : chosen >= 0 && rule->mask[chosen / 32] >> chosen % 32 & 1))
        return true;
    backend *device = step->engine->pool.device;
    span->masks[span->kept] = rule->mask;
    return device->choose_again(device, step->spans, index, span->kept, error);
}

// Whether that row then gave just what it would have given as the first row of a step. Only masked rows are
// sure to take the full head.
static bool drafted_row_stands(const qw_session *session, const decode_span *span) {
    const token_rule *rule = &session->rule;
    int32_t chosen = span->chosen[span->kept];
    if (chosen < 0 || !rule->mask != !span->masks[0])
        return false;
    return rule->forced < 0 ||
           (rule->forced < session->engine->info.vocabulary && (!span->logprobs || rule->forced == chosen));
}

static bool hand_out_row(member *to, decode_span *span, qw_error *error) {
    qw_session *session = to->session;
    qw_engine *engine = session->engine;
    const qw_generation *generation = &session->generation;
    int row = span->kept;
    float *logits = generation->details.logits ? engine_logits(engine) : NULL;
    if (logits && !engine->pool.device->read_logits(engine->pool.device, OF_STEP, to->first_row + row, 1,
                                                    logits, error))
        return false;
    int32_t token = session->rule.forced >= 0 ? session->rule.forced : span->chosen[row];
    if (session->rule.forced < 0 && generation->revise)
        token = generation->revise(generation->user, token);
    span->kept++;
    span->next_token = session->tokens[session->count++] = token;
    session->rule = (token_rule){0};
    session->report.timings.output_tokens++;
    session->report.timings.drafts_accepted += row > 0;
    qw_token given = {token, span->logprobs && token == span->chosen[row] ? &span->logprobs[row] : NULL,
                      logits};
    to->has_ended = (generation->on_token && !generation->on_token(generation->user, &given)) ||
                    session->count == session->positions;
    return true;
}

// A row counts as long as every draft before it turned out to be the token that was handed out. If the first
// gave no token, none is kept.
static bool hand_out(batch *step, int index, qw_error *error) {
    member *to = &step->members[index];
    decode_span *span = &step->spans[index];
    qw_session *session = to->session;
    bool stands =
        span->chosen[0] >= 0 || (span->chosen[0] != NO_TOKEN_NOT_FINITE && session->rule.forced >= 0);
    while (stands) {
        if (!hand_out_row(to, span, error))
            return false;
        if (to->has_ended || span->kept == span->rows || span->next_token != span->tokens[span->kept] ||
            !ask_rule(session, clock_seconds() + MASK_PATIENCE_SECONDS / step->count))
            break;
        if (!apply_own_mask(step, index, error))
            return false;
        stands = drafted_row_stands(session, span);
    }
    // Not sooner, since the span points to them.
    for (int position = session->count - span->kept; position < session->count; position++)
        adjustments_add_output(&session->adjusted, session->tokens[position]);
    return true;
}

// The sessions share one draft list. What it holds shows in how many drafts are accepted, so it never keeps
// one cache scope's text while it serves another.
static void follow_conversations(const batch *step) {
    qw_engine *engine = step->engine;
    uint64_t ranks = 0, scope = step->members[0].session->prompt.cache_scope;
    bool is_one_scope = true;
    for (const member *each = step->members; each < step->members + step->count; each++) {
        ranks = XXH3_64bits_withSeed(&each->session->rank, sizeof each->session->rank, ranks);
        is_one_scope &= each->session->prompt.cache_scope == scope;
    }
    bool are_new = ranks != engine->followed_ranks;
    if (are_new && is_one_scope && scope == engine->followed_scope)
        draft_list_let_go(engine->draft_list);
    else if (are_new)
        draft_list_reset(engine->draft_list);
    engine->followed_ranks = ranks;
    engine->followed_scope = scope;
    for (int i = 0; is_one_scope && i < step->count; i++) {
        qw_session *session = step->members[i].session;
        int first = are_new ? 0 : session->followed;
        draft_list_follow(engine->draft_list, session->tokens + first, session->count - first, step->count);
        session->followed = session->count;
    }
}

// Plans the next step's drafts as if it had the same sessions. Each may take its share of the free rows, and
// what it leaves goes to those after it.
static void plan_drafts(batch *step, step_timing *timing) {
    int free_rows = MAX_STEP_ROWS - step->count;
    bool uses_mtp = false;
    for (int i = 0; i < step->count; i++) {
        qw_session *session = step->members[i].session;
        decode_span *span = &step->spans[i];
        drafter *drafts = &session->drafts;
        int room = smaller(free_rows / (step->count - i), session->positions - session->count - 1);
        bool goes_on = span->kept > 0 && !step->members[i].has_ended;
        drafter_learn(drafts, session->tokens + session->count - span->kept, span->kept);
        drafter_plan(drafts, session->tokens, session->count, goes_on && !session->prompt.on_trace ? room : 0,
                     step->count);
        free_rows -= drafts->draft_count;
        span->depth = drafts->mtp_count;
        span->odds = drafts->ends_by_odds ? &drafts->odds : NULL;
        uses_mtp |= span->depth > 0;
        timing->sessions += session->rank * session->rank;
    }
    if (uses_mtp)
        follow_conversations(step);
}

static void conclude(const member *each, const decode_span *span, double seconds, int spans) {
    qw_session *session = each->session;
    qw_timings *timings = &session->report.timings;
    session->state.length += span->kept;
    drafter_take(&session->drafts, span);
    timings->drafted += span->rows - 1;
    timings->output_seconds += seconds;
    timings->output_share_seconds += seconds / spans;
    qw_error error;
    if (span->kept == 0 && !backend_check_choice(span->chosen[0], &error))
        session_fail(session, &error);
    else if (each->has_ended)
        session_finish(session);
}

void step_run(qw_engine *engine, qw_session *const *sessions, int count) {
    backend *device = engine->pool.device;
    batch step; // large, and so filled only as far as it is used
    step.engine = engine;
    step.count = step.rows = 0;
    for (int i = 0; i < count; i++)
        add_session(&step, sessions[i]);
    add_drafts(&step);

    qw_error error;
    double started = clock_seconds();
    bool working = decode(&step, &error);
    double decoded = clock_seconds();
    step_timing timing = {.spans = count, .rows = step.rows, .decode_seconds = decoded - started};
    for (int i = 0; working && i < count; i++)
        working = hand_out(&step, i, &error);
    if (working)
        plan_drafts(&step, &timing);
    double accept_started = clock_seconds();
    if (!working || !device->accept(device, step.spans, count, &error)) {
        for (int i = 0; i < count; i++)
            session_fail(sessions[i], &error);
        return;
    }
    double ended = clock_seconds();
    timing.accept_seconds = ended - accept_started;
    for (int i = 0; i < count; i++)
        timing.mtp_drafts += step.spans[i].drafted;
    draft_policy_time(&engine->drafting, &timing);
    engine->steps++;
    engine->step_sessions += (uint64_t)count;
    for (int i = 0; i < count; i++)
        conclude(&step.members[i], &step.spans[i], ended - started, count);
}
