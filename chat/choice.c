#include "chat/choice.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "chat/array.h"
#include "chat/constraint.h"
#include "chat/history.h"
#include "chat/infill.h"
#include "chat/parser.h"

enum { ANSWER_ROOM = 256 }; // tokens

struct chat_choice {
    const chat_model *model;
    const chat_request *request;
    int index;
    chat_usage *usage;
    chat_listener *listener;
    void *user;

    int limit, thinking_limit; // tokens
    qw_bias *biases;           // the request's, then our bans
    int bias_count;
    constraint *rules; // NULL if the answer is free
    reply_parser *parser;
    chat_reply reply;
    token_list output;
    token_list thinking_end; // forced when the budget is spent
    int forced;              // tokens of `thinking_end` so far
    size_t last_reasoning_piece;
    bool closes_thinking;  // the model tried to end its turn in it
    uint32_t *answer_mask; // [words]: every token but those that end the turn; NULL until it is needed
    bool answer_is_due;    // we closed the thinking or kept the turn open, and nothing has been said since
    bool turn_ended;
    infill_progress infill;
    bool is_at_infill_limit;
};

static void emit(chat_choice *choice, chat_event event) {
    event.choice = choice->index;
    event.reply = &choice->reply;
    event.usage = choice->usage;
    choice->listener(choice->user, &event);
}

static void on_parser_event(void *user, const chat_event *event) {
    chat_choice *choice = user;
    if (event->kind == CHAT_EVENT_DELTA && event->part->kind == CHAT_PART_REASONING)
        choice->last_reasoning_piece = event->length;
    emit(choice, *event);
}

static void ban(chat_choice *choice, int32_t token) {
    if (token >= 0)
        *ARRAY_ADD(choice->biases, choice->bias_count) = (qw_bias){token, -INFINITY};
}

static void collect_biases(chat_choice *choice) {
    const chat_request *request = choice->request;
    for (int i = 0; i < request->bias_count; i++)
        *ARRAY_ADD(choice->biases, choice->bias_count) = request->biases[i];
    for (int i = 0; request->ignore_end && i < choice->model->end_token_count; i++)
        ban(choice, choice->model->end_tokens[i]);
    if (request->tool_count && request->tool_choice == CHAT_TOOLS_NONE)
        ban(choice, choice->model->controls.call_start);
}

// A quarter of the output is kept for the answer; of a short one, up to half.
static int thinking_limit(int budget, int limit) {
    int room = limit / 4 > ANSWER_ROOM ? limit / 4 : smaller(ANSWER_ROOM, limit / 2);
    return budget == CHAT_UNLIMITED ? limit : smaller(budget, limit - room);
}

chat_choice *chat_choice_open(const chat_model *model, const chat_request *request, int index,
                              chat_usage *usage, chat_listener *listener, void *user) {
    chat_choice *choice = allocate(1, sizeof *choice);
    *choice = (chat_choice){.model = model,
                            .request = request,
                            .index = index,
                            .usage = usage,
                            .listener = listener,
                            .user = user};
    choice->limit = model->context - chat_choice_prompt(choice)->count;
    if (request->max_tokens != CHAT_UNLIMITED)
        choice->limit = smaller(choice->limit, request->max_tokens);
    choice->thinking_limit = thinking_limit(request->thinking_budget, choice->limit);
    tok_encode_with_controls(model->tok, "\n</think>\n\n", strlen("\n</think>\n\n"), &choice->thinking_end);
    collect_biases(choice);
    if (request->constraint)
        choice->rules = constraint_branch(request->constraint,
                                          smaller(request->prompt_count * request->choices, QW_MAX_BATCH));
    choice->parser = reply_parser_open(request, &choice->reply, on_parser_event, choice);
    return choice;
}

void chat_choice_close(chat_choice *choice) {
    if (!choice)
        return;
    reply_parser_close(choice->parser);
    constraint_close(choice->rules);
    chat_reply_free(&choice->reply);
    token_list_free(&choice->output);
    token_list_free(&choice->thinking_end);
    free(choice->biases);
    free(choice->answer_mask);
    free(choice);
}

const token_list *chat_choice_prompt(const chat_choice *choice) {
    return &choice->request->prompts[choice->index / choice->request->choices];
}

int chat_choice_limit(const chat_choice *choice) {
    return choice->limit;
}

const chat_reply *chat_choice_reply(const chat_choice *choice) {
    return &choice->reply;
}

void chat_choice_begin(chat_choice *choice) {
    emit(choice, (chat_event){.kind = CHAT_EVENT_BEGIN});
}

qw_generation chat_choice_generation(const chat_choice *choice) {
    qw_generation generation = {
        .sampling = choice->request->sampling,
        .biases = choice->biases,
        .bias_count = choice->bias_count,
        .details = {.logprobs = choice->request->logprobs, .top_logprobs = choice->request->top_logprobs},
    };
    generation.sampling.seed += (uint64_t)(choice->index % choice->request->choices);
    return generation;
}

static bool is_thinking(const chat_choice *choice) {
    return reply_parser_phase(choice->parser) == PARSER_THINKING;
}

// A call that is under way in thinking may overrun the budget: half of one is no use, and its rest no answer.
static bool is_forcing_thinking_end(const chat_choice *choice) {
    if (choice->forced)
        return true;
    bool spent =
        choice->output.count >= choice->thinking_limit && !reply_parser_is_trying_call(choice->parser);
    return is_thinking(choice) && (choice->closes_thinking || spent);
}

int32_t chat_choice_forced_token(const chat_choice *choice) {
    return is_forcing_thinking_end(choice) ? choice->thinking_end.ids[choice->forced] : -1;
}

static bool is_constrained(const chat_choice *choice) {
    return choice->rules && !is_thinking(choice) && !constraint_is_free(choice->rules);
}

bool chat_choice_has_mask(const chat_choice *choice) {
    return is_constrained(choice) || choice->answer_is_due;
}

static const uint32_t *answer_mask(chat_choice *choice) {
    const chat_model *model = choice->model;
    if (choice->answer_mask)
        return choice->answer_mask;
    choice->answer_mask = allocate(((size_t)model->vocabulary + 31) / 32, sizeof(uint32_t));
    for (int32_t token = 0; token < model->vocabulary && token < tok_count(model->tok); token++)
        if (!chat_is_end_token(model, token))
            choice->answer_mask[token / 32] |= 1U << token % 32;
    return choice->answer_mask;
}

const uint32_t *chat_choice_mask(chat_choice *choice) {
    return is_constrained(choice)  ? constraint_mask(choice->rules)
           : choice->answer_is_due ? answer_mask(choice)
                                   : NULL;
}

int32_t chat_choice_revise(chat_choice *choice, int32_t sampled) {
    const chat_request *request = choice->request;
    const chat_model *model = choice->model;
    // The turn ends where a call too many would begin. Any sooner might cut a value that holds closing tags.
    if (sampled == model->controls.call_start && !request->parallel_calls && !request->ignore_end &&
        !choice->rules && reply_parser_is_after_call(choice->parser))
        return model->controls.turn_end;
    // A model that would end its turn in thinking or right after it, with no call, is made to answer.
    if (!chat_is_end_token(model, sampled))
        return sampled;
    if (is_thinking(choice))
        choice->closes_thinking = !reply_parser_trial_would_pass(choice->parser);
    else if (request->thinking && !is_constrained(choice))
        choice->answer_is_due = !reply_parser_has_answer(choice->parser);
    bool goes_on = choice->closes_thinking || choice->answer_is_due;
    return goes_on ? choice->thinking_end.ids[0] : sampled; // a line break
}

static void parse_token(chat_choice *choice, const qw_token *token) {
    const chat_model *model = choice->model;
    reply_parser *parser = choice->parser;
    parser_phase phase = reply_parser_phase(parser);
    if (phase == PARSER_THINKING && token->token == model->controls.think_end) {
        reply_parser_end_thinking(parser);
        return;
    }
    size_t length;
    const char *bytes = tok_bytes(model->tok, token->token, &length);
    bool control = tok_is_control(model->tok, token->token);
    // Tokens such as <|im_start|> frame a conversation and are no part of a reply, but a file may name them.
    if (control && !choice->request->raw && strncmp(bytes, "<|", 2) == 0 && !reply_parser_is_in_value(parser))
        return;
    if (choice->request->infill.is_asked) {
        size_t kept = infill_take(&choice->request->infill, &choice->infill, (span){bytes, length});
        choice->is_at_infill_limit = kept < length;
        length = kept;
    }
    size_t breaks = 0;
    while (breaks < length && bytes[breaks] == '\n')
        breaks++;
    bool in_text = phase == PARSER_TEXT || (phase == PARSER_BEFORE_ANSWER && breaks < length);
    bool opens_call = token->token == model->controls.call_start && choice->request->tool_count;
    if (token->logprobs && in_text && !opens_call && token->token != model->controls.think_end)
        *ARRAY_ADD(choice->reply.logprobs, choice->reply.logprob_count) = *token->logprobs;
    reply_parser_feed(parser, bytes, length);
}

bool chat_choice_take(chat_choice *choice, const qw_token *token) {
    bool was_thinking = is_thinking(choice);
    bool closed_thinking = is_forcing_thinking_end(choice) && ++choice->forced == choice->thinking_end.count;
    choice->usage->output_tokens++;
    choice->usage->reasoning_tokens += was_thinking;
    bool on_trial =
        token->token == choice->model->controls.call_start && !reply_parser_expect_call(choice->parser);
    if (choice->rules && !was_thinking && !on_trial)
        constraint_accept(choice->rules, token->token);

    bool ends = chat_is_end_token(choice->model, token->token) ||
                (choice->request->infill.is_asked && infill_is_end_token(choice->model->tok, token->token));
    choice->turn_ended = ends && !choice->request->ignore_end;
    if (!choice->turn_ended) {
        token_list_push(&choice->output, token->token);
        parse_token(choice, token);
    }
    if (closed_thinking) {
        choice->forced = 0;
        choice->closes_thinking = false;
    }
    choice->answer_is_due = (closed_thinking || choice->answer_is_due) && !is_thinking(choice) &&
                            !reply_parser_has_answer(choice->parser);
    emit(choice, (chat_event){.kind = CHAT_EVENT_TOKEN, .token = token->token});
    return !choice->turn_ended && !choice->is_at_infill_limit && choice->output.count < choice->limit &&
           reply_parser_phase(choice->parser) != PARSER_STOPPED;
}

// The tokens of a reply that the parser stopped, or that ended inside thinking or a call, hold more than the
// client was given or less than a whole turn.
static bool is_worth_remembering(const chat_choice *choice) {
    const chat_request *request = choice->request;
    if (request->raw || request->no_cache || request->continue_last ||
        reply_parser_phase(choice->parser) == PARSER_STOPPED)
        return false;
    return choice->reply.finish != CHAT_FINISH_LENGTH || reply_parser_phase(choice->parser) == PARSER_TEXT;
}

bool chat_choice_finish(chat_choice *choice, qw_error *error) {
    if (choice->rules && !constraint_check(choice->rules, error))
        return false;
    reply_parser_finish(choice->parser, choice->turn_ended);
    if (is_worth_remembering(choice))
        history_remember(choice->model, choice->request, &choice->reply, &choice->output,
                         choice->last_reasoning_piece);
    emit(choice, (chat_event){.kind = CHAT_EVENT_FINISH});
    return true;
}
