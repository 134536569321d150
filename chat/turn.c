#include "chat/turn.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "chat/choice.h"
#include "chat/prepare.h"
#include "chat/template.h"

enum { SMALLEST_LOGGED_MISS = 64 }; // tokens

// What a choice does next.
typedef enum { STEP_BEGIN, STEP_READ, STEP_GENERATE, STEP_FINISH } choice_step;

struct chat_turn {
    const chat_model *model;
    chat_request *request;
    chat_hooks hooks;
    bool paused;
    int index; // of the choice
    chat_choice *choice;
    choice_step step;
    qw_session *session;
    chat_usage usage;
};

static bool keep_going(chat_turn *turn) {
    turn->paused = turn->hooks.keep_going && !turn->hooks.keep_going(turn->hooks.user);
    return !turn->paused;
}

chat_turn *chat_turn_open(const chat_model *model, chat_request *request, const chat_hooks *hooks) {
    chat_turn *turn = allocate(1, sizeof *turn);
    *turn = (chat_turn){.model = model, .request = request, .hooks = *hooks};
    turn->usage.prompt_tokens = chat_prompt_tokens(request);
    return turn;
}

static bool open_session(chat_turn *turn, qw_engine *engine, qw_error *error) {
    if (!turn->session)
        turn->session = qw_session_open(
            engine, chat_choice_prompt(turn->choice)->count + chat_choice_limit(turn->choice), error);
    return turn->session != NULL;
}

static void close_session(chat_turn *turn) {
    if (!turn->session)
        return;
    const qw_timings *add = qw_session_timings(turn->session);
    qw_timings *sum = &turn->usage.timings;
    sum->cached_tokens += add->cached_tokens;
    sum->prompt_tokens += add->prompt_tokens;
    sum->output_tokens += add->output_tokens;
    sum->prompt_seconds += add->prompt_seconds;
    sum->output_seconds += add->output_seconds;
    sum->drafted += add->drafted;
    sum->drafts_accepted += add->drafts_accepted;
    sum->common_prefix = add->common_prefix;
    qw_session_close(turn->session);
    turn->session = NULL;
}

static void drop_choice(chat_turn *turn) {
    close_session(turn);
    chat_choice_close(turn->choice);
    turn->choice = NULL;
    turn->step = STEP_BEGIN;
}

static void begin_choice(chat_turn *turn) {
    turn->choice = chat_choice_open(turn->model, turn->request, turn->index, &turn->usage,
                                    turn->hooks.on_event, turn->hooks.user);
    turn->step = STEP_READ;
}

static void on_prompt_logits(void *user, int position, const float *logits) {
    chat_choice_score_prompt(((chat_turn *)user)->choice, position, logits);
}

static bool on_prefill_progress(void *user, int64_t done, int64_t total) {
    chat_turn *turn = user;
    if (turn->hooks.on_progress)
        turn->hooks.on_progress(turn->hooks.user, (int)done, (int)total);
    return keep_going(turn);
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

static bool read_prompt(chat_turn *turn, qw_error *error) {
    const chat_request *request = turn->request;
    const token_list *tokens = chat_choice_prompt(turn->choice);
    int last = tokens->count - 1; // where the choices of a raw prompt part
    qw_prompt prompt = {
        .tokens = tokens->ids,
        .count = tokens->count,
        .branch_points = request->layout ? request->layout->branch_points : &last,
        .branch_point_count = request->layout ? request->layout->branch_point_count : last > 0,
        .cache_scope = request->scope,
        .no_cache = request->no_cache,
        .retention = request->retention,
        .on_logits = request->score_prompts ? on_prompt_logits : NULL,
        .logits_from = 1,
        .user = turn,
    };
    qw_status status = qw_session_sync(turn->session, &prompt, on_prefill_progress, turn, error);
    turn->paused = status == QW_PAUSED;
    if (status != QW_DONE)
        return turn->paused;

    const qw_timings *timings = qw_session_timings(turn->session);
    if (turn->index % request->choices == 0)
        turn->usage.cached_tokens += timings->cached_tokens;
    if (request->layout && turn->index == 0)
        log_cache_miss(request, timings);
    turn->step = chat_choice_limit(turn->choice) ? STEP_GENERATE : STEP_FINISH;
    chat_choice_begin(turn->choice);
    return true;
}

static const uint32_t *mask_token(void *user) {
    return chat_choice_mask(((chat_turn *)user)->choice);
}

static int32_t force_token(void *user) {
    return chat_choice_forced_token(((chat_turn *)user)->choice);
}

static int32_t revise_token(void *user, int32_t token) {
    return chat_choice_revise(((chat_turn *)user)->choice, token);
}

static bool on_token(void *user, const qw_token *token) {
    chat_turn *turn = user;
    if (chat_choice_take(turn->choice, token))
        return keep_going(turn);
    turn->step = STEP_FINISH;
    return false;
}

static bool generate(chat_turn *turn, qw_error *error) {
    qw_generation generation = chat_choice_generation(turn->choice);
    generation.mask = mask_token;
    generation.force = force_token;
    generation.revise = revise_token;
    generation.on_token = on_token;
    generation.user = turn;
    qw_status status = qw_generate(turn->session, &generation, error);
    if (status == QW_DONE)
        turn->step = STEP_FINISH;
    // The engine also pauses by itself, to wait for memory.
    turn->paused |= status == QW_PAUSED && turn->step == STEP_GENERATE;
    return status != QW_FAILED;
}

static bool finish_choice(chat_turn *turn, qw_error *error) {
    close_session(turn);
    if (!chat_choice_finish(turn->choice, error))
        return false;
    chat_event done = {.kind = CHAT_EVENT_DONE,
                       .choice = turn->index,
                       .reply = chat_choice_reply(turn->choice),
                       .usage = &turn->usage};
    if (turn->index == turn->request->prompt_count * turn->request->choices - 1)
        turn->hooks.on_event(turn->hooks.user, &done);
    drop_choice(turn);
    turn->index++;
    return true;
}

qw_status chat_turn_run(chat_turn *turn, qw_engine *engine, qw_error *error) {
    turn->paused = false;
    while (turn->index < turn->request->prompt_count * turn->request->choices) {
        choice_step step = turn->step;
        if (step == STEP_FINISH) {
            if (!finish_choice(turn, error))
                return QW_FAILED;
        } else if (turn->paused || (step == STEP_BEGIN && turn->index > 0 && !keep_going(turn))) {
            return QW_PAUSED;
        } else if (step == STEP_BEGIN) {
            begin_choice(turn);
        } else if (!open_session(turn, engine, error) ||
                   !(step == STEP_READ ? read_prompt(turn, error) : generate(turn, error))) {
            return QW_FAILED;
        }
    }
    return QW_DONE;
}

bool chat_turn_is_waiting(const chat_turn *turn) {
    return !turn->session;
}

void chat_turn_close(chat_turn *turn) {
    if (!turn)
        return;
    drop_choice(turn);
    free(turn);
}

const chat_usage *chat_turn_usage(const chat_turn *turn) {
    return &turn->usage;
}
