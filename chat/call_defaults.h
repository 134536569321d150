// Some clients, Claude Code among them, fill in a tool's default values before they send a call back.
// That changes no meaning, so such a reply is also looked up in the history without those arguments.
#pragma once

#include "chat/request.h"

// A message that holds only the calls of `message`, less each argument that equals its schema's default.
// It has no calls if there is no such argument. Free it with chat_message_free.
chat_message calls_without_defaults(const chat_request *request, const chat_message *message);
