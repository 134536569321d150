// The pictures of a conversation: which of them the model is shown, and at what size.
//
// Clients send every picture again with each turn, so refusing one would end the conversation for good. One
// that cannot be shown becomes a *note* in the text, which tells the model why.
// docs/internals/images.md has the rules.
#pragma once

#include "chat/chat.h"
#include "chat/request.h"

// Puts a picture, or its note, at the end of the last message, which is a user's or a tool result. It takes
// the file's bytes over, and reads only their header.
void pictures_add(const chat_model *model, chat_request *request, buffer *file, bool low_detail);

// Writes a note at the end of `text`. `reason` is a clause, such as "it is empty".
void pictures_note(chat_request *request, const char *reason, buffer *text);

// Once all messages are there: turns the pictures that are past the limits or damaged into notes.
// It waits while the engine decodes those that it has not met.
void pictures_settle(const chat_model *model, chat_request *request);

qw_picture pictures_describe(const chat_picture *picture, int position); // points into the picture
