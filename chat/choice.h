// One continuation of one prompt: which tokens it may take, and what each token does to its reply.
// It never calls the engine. A choice owns its parser, reply and constraint state, and shares with the other
// choices of its request only what never changes, and `usage`. So choices may advance in any order.
#pragma once

#include "chat/chat.h"
#include "chat/reply.h"
#include "chat/request.h"
#include "engine.h"

typedef struct chat_choice chat_choice;

// `index` is prompt * request->choices + n. The choice counts its output and reasoning tokens in `usage`, and
// sends `listener` its events, from CHAT_EVENT_BEGIN to CHAT_EVENT_FINISH. All of these must outlive it.
chat_choice *chat_choice_open(const chat_model *model, const chat_request *request, int index,
                              chat_usage *usage, chat_listener *listener, void *user);
void chat_choice_close(chat_choice *choice); // at any point

const token_list *chat_choice_prompt(const chat_choice *choice);
int chat_choice_limit(const chat_choice *choice); // the most tokens that it takes; may be 0
const chat_reply *chat_choice_reply(const chat_choice *choice);

void chat_choice_begin(chat_choice *choice); // once the prompt has been read

// The sampling, biases and details of the whole choice. The callbacks are the caller's to fill in, with
// the functions below.
qw_generation chat_choice_generation(const chat_choice *choice);
int32_t chat_choice_forced_token(const chat_choice *choice); // or -1
bool chat_choice_has_mask(const chat_choice *choice); // whether the next is other than NULL; always quick
// One bit per token id, set if allowed, or NULL while anything is. Under a constraint it can take a few
// tenths of a second. Any thread may call it, while no other call on this choice runs.
const uint32_t *chat_choice_mask(chat_choice *choice);
// The token to take in place of one that was sampled; nearly always that one. Call it once for each token
// that was not forced, just before taking it.
int32_t chat_choice_revise(chat_choice *choice, int32_t sampled);
// Takes the next token. Returns false if it was the last.
bool chat_choice_take(chat_choice *choice, const qw_token *token);

// Completes the reply, and files it in the model's history. If the constraint ran out of its budget, it
// sends nothing and fails instead, and so should the request.
bool chat_choice_finish(chat_choice *choice, qw_error *error);
