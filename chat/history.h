// Remembers the tokens of our replies, so that one sent back as history renders as it was generated.
//
// Clients re-serialise arguments and trim or drop reasoning, and the model's own tokens are not always the
// ones that the tokenizer would choose. Any of these would end the reusable prefix. So a reply is filed under
// its scope, the prompt before it and its meaning: trimmed text, call names and parsed arguments.
#pragma once

#include "chat/chat.h"
#include "chat/records.h"
#include "chat/reply.h"
#include "chat/request.h"
#include "chat/span.h"

typedef struct {
    span reasoning, content; // trimmed
    const chat_call *calls;
    int call_count;
} history_reply;

history_reply history_reply_of(const chat_message *message); // points into the message

#define HISTORY_FOLDER "history" // inside the state folder

record_store *history_open(const char *state_folder, uint64_t fingerprint);
// Erases the replies to requests with this `owner` (see chat_request), as record_store_erase does.
bool history_erase(record_store *history, uint64_t owner, qw_error *error);
// Replies in files of the first format name no owner, so each is given one that follows from what it says.
uint64_t history_first_format_owner(const history_reply *reply);

// Files a finished reply to a prepared conversation. `output` lacks the end token. It gets no file if the
// request is to stay in memory.
// `last_piece` is the length of the last piece of reasoning that was streamed: one SDK keeps only that.
void history_remember(const chat_model *model, const chat_request *request, const chat_reply *reply,
                      const token_list *output, size_t last_piece);

// Follows one prompt as it grows. `layout` and `retention` are that prompt's: each reply that is recalled
// into it adds its owner to the second, and makes it memory-only if the reply was.
typedef struct history_cursor history_cursor;
history_cursor *history_cursor_open(const chat_model *model, uint64_t scope, const chat_layout *layout,
                                    qw_retention *retention);
void history_cursor_close(history_cursor *cursor);

// If `reply` means the same as one that was generated after `prompt`, appends that one's tokens.
// Its reasoning may be missing, but not different.
bool history_recall(history_cursor *cursor, const history_reply *reply, token_list *prompt);
