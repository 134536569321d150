// A *turn* runs one prepared request on the engine: a session for each of its choices, up to QW_MAX_BATCH at
// a time. Its caller steps the engine, for this turn and any others. For the engine's thread.
//
// One answer to one question:
//     chat_request *request = chat_request_new(model);
//     buffer_append_string(&chat_add_message(request, CHAT_USER)->content, "Why is the sky blue?");
//     chat_prepare(model, request, 0, error);
//     chat_turn *turn = chat_turn_open(model, request, engine, &(chat_hooks){.on_event = print});
//     while (chat_turn_advance(turn, error) == QW_PAUSED)
//         qw_engine_step(engine);
#pragma once

#include "chat/chat.h"
#include "chat/reply.h"
#include "chat/request.h"
#include "engine.h"

typedef struct chat_turn chat_turn;

// They run inside chat_turn_advance and qw_engine_step. Only on_event is required.
typedef struct {
    chat_listener *on_event;
    // Tells when the engine has admitted a prompt, and then whenever more of its tokens have been read.
    void (*on_progress)(void *user, int done, int total);
    void *user;
} chat_hooks;

// Does not yet touch the engine. `model` and `request` must outlive the turn.
chat_turn *chat_turn_open(const chat_model *model, chat_request *request, qw_engine *engine,
                          const chat_hooks *hooks);
// Finishes the choices that have ended, and opens sessions for the next. QW_PAUSED: step the engine and call
// again. QW_DONE: CHAT_EVENT_DONE was sent. After that, or QW_FAILED, the turn can only be stopped or closed.
qw_status chat_turn_advance(chat_turn *turn, qw_error *error);
// Closes its sessions. Returns false while a mask is still being computed, for which closing would wait.
bool chat_turn_stop(chat_turn *turn);
void chat_turn_close(chat_turn *turn); // at any point

const chat_usage *chat_turn_usage(const chat_turn *turn);
