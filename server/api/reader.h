// Reads a request body into a chat_request. Unknown fields are ignored, and null is the same as absent.
// The first error sticks and later reads return harmless values, so a caller checks only at the end.
#pragma once

#include "base/json.h"
#include "chat/span.h"
#include "server/codec.h"

typedef struct {
    const api_call *call;
    api_error *error;
    json *body; // NULL if it is no JSON object
    chat_request *request;
    bool failed;
    char path[128];       // of the object being read, such as "messages[2]."
    bool in_stored_items; // what is being read comes from a stored response

    // What the model could not be given as it was meant, for the log.
    int media_parts, unknown_parts, hosted_tools;
    char unknown_type[64], hosted_tool[64]; // the type of one of each
    bool has_hosted_search;                 // for tools

    int tool_changes, leading_system_messages; // tool_changes.c counts these
} reader;

reader reader_open(const api_call *call, api_error *error);
// Returns the request, or NULL if anything was rejected.
chat_request *reader_close(reader *r);

// Adds `key`, or `key[index]` if index >= 0, to the path. Pass the result to reader_leave.
size_t reader_enter(reader *r, const char *key, int index);
void reader_leave(reader *r, size_t mark);

// A 400 for the field `key` of the current object; with "", for that object.
void reject(reader *r, const char *key, const char *format, ...) __asm__("reader_reject")
    __attribute__((format(printf, 3, 4)));

// Each rejects a value of another type, or out of range.
const json *optional(reader *r, const json *object, const char *key,
                     json_type type) __asm__("reader_optional");
const json *required(reader *r, const json *object, const char *key,
                     json_type type) __asm__("reader_required");
bool read_flag(reader *r, const json *object, const char *key, bool fallback);
int read_integer(reader *r, const json *object, const char *key, int least, int most, int fallback);
float read_number(reader *r, const json *object, const char *key, float least, float most, float fallback);
// A number of tokens: -1 is CHAT_UNLIMITED, and none is too large.
int read_token_limit(reader *r, const json *object, const char *key, int least, int fallback);
void read_token_ids(reader *r, const json *array, const char *key, token_list *out);

// A few bytes of token ids can stand for much text, which a reply may repeat.
int64_t written_size(const tokenizer *tok, const token_list *tokens); // of their text, in a JSON string
void limit_reply_bytes(reader *r, const char *key, int64_t bytes);    // rejects more than API_MAX_REPLY_BYTES

// Calls `read` for each object of the array, with the path set. `array` may be NULL.
typedef void item_reader(reader *r, const json *item);
void read_each(reader *r, const json *array, const char *key, item_reader *read);

// Calls `read` for the object under `key`, if there is one, with the path set.
void read_inside(reader *r, const json *parent, const char *key, item_reader *read);

chat_message *last_message(reader *r); // NULL if there is none yet
span string_span(const json *string);  // empty for NULL
void append_string(buffer *out, const json *string);
json *copy_json(const json *value);
