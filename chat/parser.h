// Reads the model's output as it comes, and sorts it into reasoning, text and tool calls.
// It decides a byte at a time, so the reply is the same however the output was split.
//
// A call in thinking, or one that may be only quoted, is real only if nothing but calls follows it to the end
// of the turn. Until that is known it is held, and said to be on trial.
#pragma once

#include "chat/reply.h"
#include "chat/request.h"

typedef struct reply_parser reply_parser;

// Fills `reply`, and tells `listener` of each part's beginning, growth and end.
reply_parser *reply_parser_open(const chat_request *request, chat_reply *reply, chat_listener *listener,
                                void *user);
void reply_parser_close(reply_parser *parser);

void reply_parser_feed(reply_parser *parser, const char *bytes, size_t length);
// For the </think> control token, in thinking. Its spelling in the bytes counts too, except under a grammar.
// Neither counts straight after an opening quotation mark or backtick.
void reply_parser_end_thinking(reply_parser *parser);
// Before the <tool_call> control token. Returns whether a grammar should check the call that it begins: not
// one that will go on trial, which the parser checks itself. Under a grammar no other call counts.
bool reply_parser_expect_call(reply_parser *parser);
// Settles what was held back, and sets reply->finish.
void reply_parser_finish(reply_parser *parser, bool turn_ended);

typedef enum {
    PARSER_THINKING,
    PARSER_BEFORE_ANSWER, // line breaks are dropped
    PARSER_TEXT,
    PARSER_CALLS,
    PARSER_STOPPED, // at a stop string, at a call that is one too many, or in one that was given up
} parser_phase;

parser_phase reply_parser_phase(const reply_parser *parser);
// Whether the output ends in what may be, or may become, a call on trial, and is not quoted within a line.
bool reply_parser_is_trying_call(const reply_parser *parser);
bool reply_parser_is_in_value(const reply_parser *parser); // of a call, with no tag that may end it in sight
// Past thinking: whether the client would get a call, or text that is not white space, if the turn ended now.
bool reply_parser_has_answer(const reply_parser *parser);
// Whether calls on trial would be real if the turn ended now. It reads them all again.
bool reply_parser_trial_would_pass(const reply_parser *parser);
// Whether the output ends with a whole call that is not on trial.
bool reply_parser_is_after_call(const reply_parser *parser);
