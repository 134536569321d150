// Sorts a tokenizer's tokens by writing system, so that drafts can follow a conversation's language.
#pragma once

#include "tok.h"

// For qw_options.token_scripts: [tok_count(tok)], which the caller frees.
uint8_t *scripts_of_tokens(const tokenizer *tok);
