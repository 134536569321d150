// Reads a call that the model wrote as JSON, as other models are taught to:
//
//     <tool_call>\n{"name": NAME, "arguments": {...}}\n</tool_call>    or <function=NAME>\n{...}\n</function>
//
// It is held whole, and counts only if it is well formed and names a declared tool.
#pragma once

#include "chat/literal.h"
#include "chat/markup.h"
#include "chat/request.h"

// A zeroed reader is ready.
typedef struct {
    literal_reader literal;
    buffer rewritten;
    size_t read; // bytes after the opening
    json *object, *inner;
    // Once a call has matched:
    const chat_tool *tool;
    const json *arguments; // an object; a freeform tool's has one member, which is a string
} json_call_reader;

// `input` starts with `opening`. While the verdict is MARKUP_MAYBE, call again with the same bytes and more.
markup_match json_call_match(json_call_reader *reader, const chat_request *request, markup_input input,
                             const markup_match *opening);
void json_call_reset(json_call_reader *reader); // frees it, and makes it ready for another call
