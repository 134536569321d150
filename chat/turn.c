#include "chat/turn.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "chat/choice.h"
#include "chat/mask_thread.h"
#include "chat/prepare.h"
#include "chat/template.h"

enum { SMALLEST_LOGGED_MISS = 64 }; // tokens

// A choice that is under way, with the session that generates it.
typedef struct {
    chat_turn *turn;
    int index;
    chat_choice *choice; // NULL while this place is free
    qw_session *session;
    qw_timings counted; // the part of the session's timings that is in the turn's usage
    int reported_read;  // -1 before the first report
    bool has_begun;

    // About the next token. The choice is asked at once, as it is the mask thread's from then on.
    int32_t forced;
    bool awaits_mask;
    mask_thread *masks; // if the request has a constraint
} live_choice;

struct chat_turn {
    const chat_model *model;
    chat_request *request;
    qw_engine *engine;
    chat_hooks hooks;
    chat_usage usage;
    live_choice live[QW_MAX_BATCH];
    int opened, finished; // choices

    // A prompt's first choice reads and scores it, and the others wait to start from what that leaves.
    const live_choice *reader; // NULL once the latest prompt has been read
};

chat_turn *chat_turn_open(const chat_model *model, chat_request *request, qw_engine *engine,
                          const chat_hooks *hooks) {
    chat_turn *turn = allocate(1, sizeof *turn);
    *turn = (chat_turn){.model = model, .request = request, .engine = engine, .hooks = *hooks};
    turn->usage.prompt_tokens = chat_prompt_tokens(request);
    return turn;
}

static int count_choices(const chat_turn *turn) {
    return turn->request->prompt_count * turn->request->choices;
}

static bool is_first_of_prompt(const chat_turn *turn, int index) {
    return index % turn->request->choices == 0;
}

static void count_timings(live_choice *live) {
    const qw_timings *now = &qw_session_look(live->session)->timings, *before = &live->counted;
    qw_timings *sum = &live->turn->usage.timings;
    sum->cached_tokens += now->cached_tokens - before->cached_tokens;
    sum->prompt_tokens += now->prompt_tokens - before->prompt_tokens;
    sum->output_tokens += now->output_tokens - before->output_tokens;
    sum->prompt_seconds += now->prompt_seconds - before->prompt_seconds;
    sum->output_seconds += now->output_seconds - before->output_seconds;
    sum->output_share_seconds += now->output_share_seconds - before->output_share_seconds;
    sum->drafted += now->drafted - before->drafted;
    sum->drafts_accepted += now->drafts_accepted - before->drafts_accepted;
    sum->common_prefix = now->common_prefix;
    live->counted = *now;
}

static void close_session(live_choice *live) {
    if (live->session)
        count_timings(live);
    qw_session_close(live->session);
    live->session = NULL;
}

static void close_choice(live_choice *live) {
    close_session(live);
    mask_thread_close(live->masks);
    chat_choice_close(live->choice);
    *live = (live_choice){0};
}

// Says why a prompt was read again, so that a client's changing timestamp or edited history can be found.
static void log_cache_miss(const chat_request *request, const qw_timings *timings) {
    static const char *const roles[] = {"system", "user", "assistant", "tool"};
    const chat_layout *layout = request->layout;
    int shared = timings->common_prefix;
    int expected = shared > layout->history_end ? shared : layout->history_end;
    if (!shared || expected - timings->cached_tokens <= SMALLEST_LOGGED_MISS)
        return;
    int index = request->message_count - 1;
    while (index > 0 && layout->message_starts[index] > shared)
        index--;
    log_info("prefix cache miss: the prompt leaves every saved one at token %d, in message %d (%s)%s; "
             "%d tokens were reused and %d were read in %.2f s",
             shared, index, roles[request->messages[index].role],
             index == 0 && request->tool_count ? " or the tool list" : "", timings->cached_tokens,
             timings->prompt_tokens, timings->prompt_seconds);
}

static void report_progress(live_choice *live) {
    const chat_hooks *hooks = &live->turn->hooks;
    const qw_session_report *report = qw_session_look(live->session);
    if (report->phase == QW_SESSION_WAITING || report->read == live->reported_read || !hooks->on_progress)
        return;
    live->reported_read = report->read;
    hooks->on_progress(hooks->user, report->read, chat_choice_prompt(live->choice)->count);
}

static void look_ahead(live_choice *live) {
    live->forced = chat_choice_forced_token(live->choice);
    live->awaits_mask = live->masks && live->forced < 0 && chat_choice_has_mask(live->choice);
    if (live->awaits_mask)
        mask_thread_start(live->masks);
}

// Once the prompt has been read: when the engine first asks about a token, or the session is seen to be done.
static void begin_once(live_choice *live) {
    if (live->has_begun)
        return;
    live->has_begun = true;
    report_progress(live);
    if (is_first_of_prompt(live->turn, live->index))
        live->turn->usage.cached_tokens += qw_session_look(live->session)->timings.cached_tokens;
    chat_choice_begin(live->choice);
    if (chat_choice_limit(live->choice) > 0)
        look_ahead(live);
}

static void on_score(void *user, int position, const qw_token *token) {
    (void)position;
    const live_choice *live = user;
    const chat_turn *turn = live->turn;
    turn->hooks.on_event(turn->hooks.user, &(chat_event){.kind = CHAT_EVENT_SCORE,
                                                         .choice = live->index,
                                                         .score = token->logprobs,
                                                         .usage = &turn->usage});
}

static int32_t force_token(void *user) {
    live_choice *live = user;
    begin_once(live);
    return live->forced;
}

static bool mask_token(void *user, double patience, const uint32_t **mask) {
    live_choice *live = user;
    if (live->awaits_mask)
        return mask_thread_wait(live->masks, patience, mask);
    *mask = chat_choice_mask(live->choice); // without a grammar at work, it is quick
    return true;
}

static int32_t revise_token(void *user, int32_t token) {
    return chat_choice_revise(((live_choice *)user)->choice, token);
}

static bool take_token(void *user, const qw_token *token) {
    live_choice *live = user;
    bool goes_on = chat_choice_take(live->choice, token);
    if (goes_on)
        look_ahead(live);
    return goes_on;
}

static bool open_session(live_choice *live, qw_error *error) {
    const chat_request *request = live->turn->request;
    const token_list *tokens = chat_choice_prompt(live->choice);
    qw_generation generation = chat_choice_generation(live->choice);
    generation.max_tokens = chat_choice_limit(live->choice);
    generation.force = force_token;
    generation.mask = mask_token;
    generation.revise = revise_token;
    generation.on_token = take_token;
    generation.user = live;
    int last = tokens->count - 1; // where the choices of a raw prompt part
    qw_prompt prompt = {
        .tokens = tokens->ids,
        .count = tokens->count,
        .pictures = request->layout ? request->layout->pictures : NULL,
        .picture_count = request->layout ? request->layout->picture_count : 0,
        .branch_points = request->layout ? request->layout->branch_points : &last,
        .branch_point_count = request->layout ? request->layout->branch_point_count : last > 0,
        .cache_scope = request->scope,
        .no_cache = request->no_cache,
        .retention = request->retention,
        .on_score = request->score_prompts && live == live->turn->reader ? on_score : NULL,
        .details = generation.details,
        .user = live,
    };
    if (request->infill.is_asked && request->prompt_count == 1) {
        prompt.branch_points = request->infill.branch_points;
        prompt.branch_point_count = COUNT_OF(request->infill.branch_points);
    }
    live->session = qw_session_open(live->turn->engine, &prompt, &generation, error);
    return live->session != NULL;
}

static bool open_choice(chat_turn *turn, live_choice *live, qw_error *error) {
    const chat_request *request = turn->request;
    *live = (live_choice){.turn = turn, .index = turn->opened++, .reported_read = -1};
    live->choice = chat_choice_open(turn->model, request, live->index, &turn->usage, turn->hooks.on_event,
                                    turn->hooks.user);
    if (is_first_of_prompt(turn, live->index))
        turn->reader = live;
    return (!request->constraint || (live->masks = mask_thread_open(live->choice, error))) &&
           open_session(live, error);
}

static bool finish_choice(live_choice *live, qw_error *error) {
    chat_turn *turn = live->turn;
    begin_once(live);
    close_session(live);
    if (!chat_choice_finish(live->choice, error))
        return false;
    chat_event done = {.kind = CHAT_EVENT_DONE,
                       .choice = live->index,
                       .reply = chat_choice_reply(live->choice),
                       .usage = &turn->usage};
    if (++turn->finished == count_choices(turn))
        turn->hooks.on_event(turn->hooks.user, &done);
    close_choice(live);
    return true;
}

static bool follow_session(live_choice *live, qw_error *error) {
    chat_turn *turn = live->turn;
    const qw_session_report *report = qw_session_look(live->session);
    count_timings(live);
    if (report->phase == QW_SESSION_FAILED) {
        *error = report->error;
        return false;
    }
    if (!live->has_begun)
        report_progress(live);
    if (live == turn->reader && report->phase >= QW_SESSION_DECODING) {
        turn->reader = NULL;
        if (turn->request->layout)
            log_cache_miss(turn->request, &report->timings);
    }
    return report->phase != QW_SESSION_DONE || finish_choice(live, error);
}

qw_status chat_turn_advance(chat_turn *turn, qw_error *error) {
    for (live_choice *live = turn->live; live < turn->live + QW_MAX_BATCH; live++)
        if (live->choice && !follow_session(live, error))
            return QW_FAILED;
    for (live_choice *live = turn->live; live < turn->live + QW_MAX_BATCH; live++)
        if (!live->choice && !turn->reader && turn->opened < count_choices(turn) &&
            !open_choice(turn, live, error))
            return QW_FAILED;
    return turn->finished == count_choices(turn) ? QW_DONE : QW_PAUSED;
}

bool chat_turn_stop(chat_turn *turn) {
    bool is_idle = true;
    for (live_choice *live = turn->live; live < turn->live + QW_MAX_BATCH; live++) {
        close_session(live);
        is_idle &= !live->masks || mask_thread_wait(live->masks, 0, &(const uint32_t *){NULL});
    }
    return is_idle;
}

void chat_turn_close(chat_turn *turn) {
    if (!turn)
        return;
    for (int i = 0; i < QW_MAX_BATCH; i++)
        close_choice(&turn->live[i]);
    // Nobody could delete what an unfinished turn left in the state folder, as its name was never stored.
    if (turn->finished < count_choices(turn) && turn->request->owner)
        qw_engine_forget(turn->engine, turn->request->owner, NULL);
    free(turn);
}

const chat_usage *chat_turn_usage(const chat_turn *turn) {
    return &turn->usage;
}
