// The content of messages and tool results, in any API's spelling, as the text that the model reads.
// Clients resend their history, so a part that is not understood is shown to the model and never refused.
#pragma once

#include "server/api/reader.h"

// content.c
chat_role read_role(reader *r, const json *message);
// A string, or a list of parts, which are joined with nothing between them as the model's template does.
void read_content(reader *r, const json *object, const char *key, buffer *out);
void read_content_part(reader *r, const json *part, buffer *out);
void require_content(reader *r, const json *message); // for a user's or a system message
void begin_line(buffer *out);                         // unless the text is empty, or at the start of one
void show_unknown(reader *r, const json *part, buffer *out); // as JSON, without its encoded data

// Adds a tool result to the conversation. `result[key]` is a string, a list of parts or any JSON value.
void read_tool_result(reader *r, const json *result, const char *key, const json *call_id);
void read_arguments(const json *arguments, chat_call *call);              // JSON text, or the value itself
void read_call_input(const json *holder, bool freeform, chat_call *call); // its "input", or its "arguments"

// attachments.c: images, audio, video, files, documents and search results
bool is_attachment(const json *part);
bool has_attached_data(const json *part); // a listing's rows may be of type "file" too, but hold none
void read_attachment(reader *r, const json *part, buffer *out);
void read_picture(reader *r, const json *part, buffer *out); // a part, or only its base64
