// The state folder as a whole. It has a folder for each store: saved prefixes (engine/cache), the history of
// replies (chat/history.h) and stored responses (responses_store.h).
//
// One process at a time holds its lock, and only that one touches the stores. So `qwarc forget` leaves a
// *request*, an empty file named "forget", and whoever holds the lock erases the stores and answers: it
// removes the file, or writes into it what went wrong.
#pragma once

#include "base/error.h"

typedef struct state_folder state_folder;

// Makes the folder and takes its lock. NULL if that fails, or another server has it.
state_folder *state_folder_open(const char *path, qw_error *error);
void state_folder_close(state_folder *self); // NULL is fine

bool state_folder_holds_files(const state_folder *self); // in any store
bool state_folder_is_asked_to_forget(const state_folder *self);
bool state_folder_erase(const state_folder *self, qw_error *error);    // while no store has it open
void state_folder_answer(state_folder *self, const qw_error *failure); // NULL if all was erased

// Makes a request, and returns when all is erased: by the server that has the folder, or else by this
// process.
bool state_folder_forget(const char *path, qw_error *error);
