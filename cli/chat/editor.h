// The prompt of `qwarc chat`: line editing and history by libedit, and pastes of many lines.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

typedef struct editor editor;

// With `saves_history`, what is typed lasts in $XDG_STATE_HOME/qwarc/chat-history, for the arrow keys to
// find.
editor *editor_open(bool saves_history);
void editor_close(editor *self);

// Replaces `message` with the next one, which is empty after Ctrl-C. False at the end of the input.
bool editor_read(editor *self, buffer *message);
