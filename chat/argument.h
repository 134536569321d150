// Turns the value of one <parameter=...> into JSON, as it arrives.
// The model's format has no types: `007` and `null` may be text. The tool's schema decides.
#pragma once

#include "chat/grammar/references.h"
#include "chat/literal.h"
#include "chat/span.h"

typedef struct {
    span key;
    unsigned types; // that the schema allows
    enum { ARGUMENT_HELD, ARGUMENT_STRING, ARGUMENT_CONTAINER } mode;
    buffer held; // until the type is clear
    literal_reader literal;
    schema_references references; // of the last tool's schema
} argument;

// Writes the key, which must outlive the value. `parameters` is the tool's schema, or NULL. A zeroed argument
// may be begun any number of times.
void argument_begin(argument *value, const json *parameters, span key, buffer *out);
void argument_feed(argument *value, char byte, buffer *out);
// `text` is all that was fed. What is no value of an allowed type becomes a string, for the client to refuse.
void argument_end(argument *value, span text, buffer *out);
void argument_cut(argument *value, buffer *out); // writes what is held, and closes nothing
void argument_free(argument *value);

bool argument_may_be_text(const argument *value);
bool argument_is_declared(const json *parameters, span key);
