// The one request that every endpoint and the command line build. It owns all that it points to.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/json.h"
#include "chat/chat.h"
#include "chat/image/file.h"
#include "engine.h"
#include "tok.h"

typedef enum { CHAT_SYSTEM, CHAT_USER, CHAT_ASSISTANT, CHAT_TOOL } chat_role;

typedef struct {
    buffer id, name;
    buffer arguments; // a JSON object, unless a reply was cut short
} chat_call;

typedef struct {
    size_t offset; // where in its message's content it stands
    const image_file *file;
    image_grid grid;
} chat_picture;

typedef struct {
    chat_role role;
    buffer content;
    chat_picture *pictures; // [picture_count], of a user or a tool result; see pictures.h
    int picture_count;
    buffer reasoning;        // of an assistant
    bool reasoning_restored; // it comes from a stored response, and not from the client
    chat_call *calls;        // of an assistant
    int call_count;
    buffer call_id; // of a tool result
    int *new_tools; // [new_tool_count], the indexes of the request's tools that arrive with this message
    int new_tool_count;
} chat_message;

// Where the prompt shows a tool. One that arrives late is written there, so that the prefix stays as it was.
typedef enum { CHAT_TOOL_AT_START, CHAT_TOOL_IN_MESSAGE, CHAT_TOOL_HIDDEN } chat_tool_place;

typedef struct {
    char *name;             // as the model sees it, with its namespace in front
    char *space;            // the namespace, or NULL
    const char *bare_name;  // the end of `name`
    json *definition;       // what the prompt shows
    const json *parameters; // its schema, inside `definition`; may be NULL
    bool strict;
    bool freeform; // takes plain text, as its one parameter "input", rather than JSON
    const char
        *builtin; // a literal: its type, if the API defines the tool and gives its calls their own shape
    chat_tool_place place;
    bool withdrawn;  // the conversation has taken it away
    bool superseded; // a later tool has its name, so it only keeps its place in the prompt
} chat_tool;

typedef enum { CHAT_TOOLS_AUTO, CHAT_TOOLS_NONE, CHAT_TOOLS_REQUIRED } chat_tool_choice;
typedef enum { CHAT_FORMAT_TEXT, CHAT_FORMAT_JSON_OBJECT, CHAT_FORMAT_JSON_SCHEMA } chat_format;

// Where things lie in a rendered prompt, in tokens.
typedef struct {
    int *message_starts; // [message_count]
    int *branch_points;  // ascending
    int branch_point_count;
    qw_picture *pictures; // ascending; they point into the messages
    int picture_count;
    int history_end; // of the last assistant turn that the client sent back, or 0
    int reply_start; // just past the last "<|im_start|>assistant\n", or at the closing note before that
} chat_layout;

// Of raw prompts that infill.h has written.
typedef struct {
    bool is_asked;
    int branch_points[3]; // of the last prompt
    int least_indent;     // the reply ends at a new line with fewer spaces and tabs before its text
    double seconds;       // this long after its first token, it ends with its line; 0 is never
} chat_infill;

typedef struct chat_request {
    // Either a conversation...
    chat_message *messages;
    int message_count;
    int unseen_pictures;  // that became notes
    char why_unseen[256]; // of one of them
    bool continue_last;   // the reply goes on from the last message, which is an assistant's
    bool thinking;
    bool thinking_asked; // by the request itself, so that no default turns it off
    bool hide_thinking;  // the client does not want to be sent it
    int thinking_turns;  // only replies to this many last questions keep their thinking; 0 is all
    int thinking_budget; // tokens, or CHAT_UNLIMITED
    chat_tool *tools;
    int tool_count;
    chat_tool_choice tool_choice;
    bool *allowed_tools; // [tool_count], or NULL for all
    bool parallel_calls;
    chat_format format;
    json *schema;
    bool strict_schema;
    buffer schema_label;   // the name and description of the format
    int verbosity;         // below 0 for a brief answer, above 0 for a detailed one
    bool wants_truncation; // of a prompt that does not fit; the refusal then says that there is none

    // ...or raw prompts, whose continuations are not parsed. chat_prepare renders a conversation to here.
    bool raw;
    token_list *prompts;
    int prompt_count;
    bool score_prompts; // report the log-probabilities of their tokens too
    chat_infill infill;

    int choices;          // for each prompt
    int max_tokens;       // or CHAT_UNLIMITED; clamped to the room left
    qw_sampling sampling; // chat_prepare fills in what is unset
    qw_bias *biases;
    int bias_count;
    buffer *stops;
    int stop_count;
    bool ignore_end; // no end token is ever chosen
    bool logprobs;
    int top_logprobs;
    bool no_cache;
    qw_retention retention; // of the prompt and the reply, in the prefix cache
    uint64_t owner;         // the name under which this turn can be deleted, or 0

    // Set by chat_prepare.
    uint64_t scope;
    chat_layout *layout;           // of a conversation's prompt
    struct constraint *constraint; // NULL if the answer is free
} chat_request;

// With the model's defaults for thinking, unset sampling and a fresh random seed.
chat_request *chat_request_new(const chat_model *model);
void chat_request_free(chat_request *request);

// Each result is empty, and valid until the next call of the same function.
chat_message *chat_add_message(chat_request *request, chat_role role);
chat_call *chat_add_call(chat_message *message);
chat_tool *chat_add_tool(chat_request *request);
token_list *chat_add_prompt(chat_request *request); // makes the request raw

void chat_set_freeform_input(chat_call *call, const char *text, size_t length);
void chat_add_stop(chat_request *request, const char *text, size_t length);
void chat_add_bias(chat_request *request, int32_t token, float bias);
void chat_add_owner(chat_request *request, uint64_t owner); // to its retention: it holds that turn's text
// By its full name, or without its namespace if only one is so called. NULL if there is none.
const chat_tool *chat_find_tool(const chat_request *request, const char *name, size_t length);
void chat_message_free(chat_message *message);
void chat_tool_free(chat_tool *tool);
void chat_layout_free(chat_layout *layout);
