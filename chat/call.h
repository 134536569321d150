// Reads one tool call, from its opening on, into a part of the reply.
//
// A value is sent as it is made and cannot be taken back, yet it may hold the very tags that end it. So from
// a tag that might be the end, bytes are held until what follows decides. If nothing does, the call is given
// up: it is left open, as one that was cut short, and no client runs it.
#pragma once

#include "chat/argument.h"
#include "chat/grammar/intern.h"
#include "chat/markup.h"
#include "chat/parts.h"
#include "chat/quoting.h"

// A search ahead for a later end of the value.
typedef struct {
    size_t at; // 0 unless one is under way
    int depth;
    bool nested; // it began inside markup that the value itself opened
    quoting code;
} end_search;

typedef struct {
    const chat_request *request;
    part_writer *parts;
    bool hasty;        // a call that prose follows is of no use, so look for no later end then
    bool no_later_end; // a search has reached the end of the turn, so none need be made again

    enum { CALL_OVER, CALL_IN_VALUE, CALL_GIVEN_UP } state;
    intern_table keys; // of the parameters so far
    uint64_t *hashes;  // [keys.count] of their values
    // Of the value in hand:
    int32_t key;
    bool repeated; // its key has come before
    bool begun;
    markup_style style;
    argument value;
    buffer text;       // as written
    quoting code;      // of that text
    int depth;         // <parameter> tags that it has opened and not closed
    bool holds_call;   // it holds a call's opening
    bool may_restart;  // ... of a declared tool, so the model may have dropped this call and begun another
    bool holds_closer; // it holds a line </parameter> that closes nothing
    end_search search;
} call_reader;

// Whether this opening, which is not one of JSON, names what it must to be a call.
bool call_opening_counts(const chat_request *request, const markup_match *opening);
void call_begin(call_reader *call, const markup_match *opening);
// While the state is CALL_IN_VALUE. Takes some bytes and returns how many, or 0 to wait for more. Those that
// it did not take must be given again.
size_t call_step(call_reader *call, markup_input input);
// Whether nothing of the call is missing, if `held` are all the bytes that it did not take.
bool call_could_end(const call_reader *call, span held);
void call_cut(call_reader *call); // writes what is held of its value, and closes nothing
void call_free(call_reader *call);

// Adds a whole call, from arguments that are a JSON object.
void call_add_json(part_writer *parts, const chat_tool *tool, const json *arguments);
