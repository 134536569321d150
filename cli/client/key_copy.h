// A user's private copy of the service's key, which lets `chat`, `status` and `env` do without sudo. It is
// two files in the user's home: the key, and the one URL to which it may be sent.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Below the home. XDG_CONFIG_HOME does not move it, since sudo hides that variable from `setup`.
#define KEY_COPY_FOLDER ".config/qwarc"
#define KEY_COPY_FILE KEY_COPY_FOLDER "/api-key"

// Writes it for whoever ran this program, through sudo or not, with that user's own rights.
bool key_copy_save(const char *url, const char *key, qw_error *error);
// Reads this user's URL into an empty buffer, which stays empty if there is none.
void key_copy_load_url(buffer *url);
// Reads the key, for a request to that URL.
bool key_copy_load_key(buffer *key, qw_error *error);
