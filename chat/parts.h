// Builds a reply part by part, and tells a listener of each part's beginning, growth and end.
#pragma once

#include "chat/reply.h"

typedef struct {
    chat_reply *reply;
    chat_listener *listener; // may be NULL
    void *user;
    bool open;   // the last part can still grow
    size_t sent; // bytes of the last part that the listener has had
} part_writer;

chat_part *parts_last(const part_writer *parts);
void parts_begin(part_writer *parts, chat_part part); // ends the one before
// Adds reasoning or text, to the open part if it is of that kind.
void parts_add(part_writer *parts, chat_part_kind kind, const char *text, size_t length);
void parts_flush(part_writer *parts); // sends what the open part has grown by
void parts_end(part_writer *parts);
