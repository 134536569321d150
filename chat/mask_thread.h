// Computes a choice's masks on a thread of its own, so that a slow one holds up no other reply.
#pragma once

#include "chat/choice.h"

typedef struct mask_thread mask_thread;

mask_thread *mask_thread_open(chat_choice *choice, qw_error *error);
void mask_thread_close(mask_thread *self); // waits for the mask in hand; NULL is fine

// Begins the mask of the next token. Until it is ready, nothing else may be called on the choice.
void mask_thread_start(mask_thread *self);
// Whether the mask is ready, within `patience` seconds. If so, `*mask` is chat_choice_mask's result.
bool mask_thread_wait(mask_thread *self, double patience, const uint32_t **mask);
