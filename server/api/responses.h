// What the three files of the Responses API share. An id is a prefix, "_" and the request's id; an output
// item's goes on with "_" and its index, so it can be found through its response.
#pragma once

#include "chat/records.h"
#include "server/api/reader.h"

// What a response needs to store its turn. A conversation is stored as a chain: each turn holds its own items
// and points to the one before, which stays for as long as a later one needs it.
typedef struct {
    buffer items;                   // its input, with references resolved, then its output; commas between
    char previous[RECORD_KEY_SIZE]; // the key of the turn before, which is held until this is freed; or empty
} response_turn;

// responses_request.c: reads `instructions`, `previous_response_id` and `input`.
void read_response_input(reader *r, response_turn *turn);

// responses_store.c. All that it finds belongs to the caller's API key.

void store_response(const api_call *call, const buffer *response, const response_turn *turn);
void response_turn_free(const api_call *call, response_turn *turn);
// The name under which the response that an id belongs to is erased; `id` has the digits, alone or after a
// prefix.
uint64_t response_owner(const api_call *call, const char *id);

// Appends the response that an id belongs to: its own, or that of one of its items.
bool load_response(const api_call *call, const char *id, buffer *out);
json *parse_stored(const buffer *text, qw_error *error); // within the wider limits of what may be stored
// Takes the items of one turn, with commas between.
typedef void stored_turn_reader(void *user, span items, uint64_t owner);
// Reads the conversation that ends with a response, oldest turn first, and makes `next` the turn that follows
// it. False if there is no such response.
bool load_conversation(const api_call *call, const char *id, stored_turn_reader *read, void *user,
                       response_turn *next);
