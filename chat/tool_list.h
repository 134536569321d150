// Writes tools' definitions for the prompt, so that lists with one meaning make one text.
//
// A client that saves and resumes a session may send its tools back with their keys in another order, which
// would spoil the whole cached prefix. Sorting would fix that, but authors order properties on purpose. So a
// list is written in the order in which it was first seen. Only that order is remembered, none of its text.
#pragma once

#include "chat/chat.h"
#include "chat/request.h"

// Appends a line break and a definition for each of the request's tools `indexes[count]`.
// With `remember`, the order of a new list holds for later requests of the same scope.
void tool_list_write(const chat_model *model, const chat_request *request, const int *indexes, int count,
                     bool remember, buffer *out);
