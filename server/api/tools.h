// A request's tools: those in its list, and those that its conversation adds, loads or withdraws.
// Only the client can run a tool. A hosted tool, which the API's own server would run, is skipped.
#pragma once

#include "server/api/fields.h"

// tools.c
void read_tools(reader *r, api_dialect dialect);
void read_late_tool(reader *r, const json *entry); // a definition inside the conversation
// Appends the name by which the model knows a tool. `space` may be NULL.
void append_tool_name(buffer *out, const json *space, const json *name);

// tool_changes.c. Each change is written into the last message, which must not be an assistant's.
chat_tool *look_up_tool(reader *r, const json *space, const json *name); // NULL if there is none
void offer_tool(reader *r, chat_tool *tool);
void offer_named_tool(reader *r, const json *space, const json *name);
void read_tool_change(reader *r, const json *change, bool adds); // a reference or a definition
void withdraw_all_tools(reader *r);
bool count_tool_change(reader *r); // false past the limit

// builtin_tools.c: the tools that an API defines by their type alone, and the client runs.
const json *builtin_tool_definition(const json *entry); // a function's; NULL for any other tool

// In Responses, their calls and results are items of their own types.
typedef struct {
    const char *tool, *call, *output; // the three types
    const char *arguments_key;        // of the call
} builtin_items;

const builtin_items *builtin_items_of(const char *type); // given any of the three; NULL if there are none
void read_builtin_arguments(const builtin_items *kind, const json *item, chat_call *call);
void put_builtin_arguments(json_writer *writer, const builtin_items *kind, const buffer *arguments);
