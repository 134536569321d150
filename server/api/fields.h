// The parts of a request that several endpoints share. Each takes every dialect's spelling of its field.
#pragma once

#include "server/api/reader.h"

// settings.c
void read_sampling(reader *r); // with the seed, biases, stop strings and output limit
void read_output_format(reader *r, const json *parent, const char *key);

// thinking.c: whether the model thinks, for how long, and who sees it
void read_thinking(reader *r);
void read_effort(reader *r, const json *object, const char *key, bool turns_on);

// tools.c: the tools, the choice among them and whether calls may be parallel
void read_tools(reader *r);
// Appends the name by which the model knows a tool. `space` may be NULL.
void append_tool_name(buffer *out, const json *space, const json *name);

// content.c
chat_role read_role(reader *r, const json *message);
void read_content(reader *r, const json *object, const char *key, buffer *out); // a string or a list of parts
void read_tool_result(reader *r, const json *object, const char *key, buffer *out); // or any JSON value
void read_content_part(reader *r, const json *part, buffer *out);
void read_arguments(const json *arguments, chat_call *call);              // JSON text, or the value itself
void read_call_input(const json *holder, bool freeform, chat_call *call); // its "input", or its "arguments"
void read_chat_messages(reader *r);                                       // as /v1/chat/completions has them

// responses_items.c
void read_response_item(reader *r, const json *item);

// messages_request.c: the system text, messages, tools and thinking of Anthropic's API
void read_anthropic_conversation(reader *r);
