// The tokens that the MTP head chooses its drafts among. The whole head would cost each draft several times
// what the MTP layer does, so it reads a fifth of it, and this list makes that the fifth that is in use:
//
//   - the commonest tokens and the control tokens, always;
//   - the other tokens that the conversations have lately had;
//   - and in the remaining places the commonest of each script, in proportion to that script's part of those.
//
// A change replaces as few tokens as it can, since the backend copies the weights of each new one.
#pragma once

#include "engine/backend.h"

typedef struct draft_list draft_list;

// `scripts` is as in qw_options, and may be NULL.
draft_list *draft_list_open(int vocabulary, int token_count, const uint8_t *scripts);
void draft_list_close(draft_list *list);

// [draft_list_size(vocabulary)], all distinct. The pointer holds until the list is closed.
const int32_t *draft_list_tokens(const draft_list *list);

// Takes in text, of which only the end counts if it is long. `sharers` conversations are being followed.
// Negative tokens, which stand for pictures, are passed over.
void draft_list_follow(draft_list *list, const int32_t *tokens, int count, int sharers);
// Lets the text so far count no more. Its tokens stay until their places are needed.
void draft_list_let_go(draft_list *list);
// As if it had just been opened.
void draft_list_reset(draft_list *list);
