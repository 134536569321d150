// What must hold of the reply parser for any output at all. The unit tests and the fuzzer share it.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "chat/parser.h"

static const char sample_tool[] =
    "{\"type\":\"object\",\"properties\":{\"s\":{\"type\":\"string\"},\"i\":{\"type\":\"integer\"},"
    "\"a\":{\"type\":\"array\"},\"u\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}]},"
    "\"r\":{\"$ref\":\"#/properties/r\"}}}";

enum { WITH_THINKING = 1, WITH_TOOLS = 2, WITH_STOPS = 4, ONE_CALL = 8, FREEFORM = 16, TURN_ENDS = 32 };

static inline chat_request *sample_request(unsigned options) {
    chat_request *request = chat_request_new(&(chat_model){0});
    request->thinking = options & WITH_THINKING;
    request->parallel_calls = !(options & ONE_CALL);
    if (options & WITH_TOOLS) {
        chat_tool *tool = chat_add_tool(request);
        tool->bare_name = tool->name = copy_string("f");
        tool->parameters = tool->definition = json_parse(sample_tool, strlen(sample_tool), NULL, NULL);
        tool->freeform = options & FREEFORM;
    }
    static const char *const stops[] = {"END", "ENE", " \xc3\xa9", "\n\n<"};
    for (size_t i = 0; options & WITH_STOPS && i < COUNT_OF(stops); i++)
        chat_add_stop(request, stops[i], strlen(stops[i]));
    return request;
}

static inline void describe_part(buffer *out, const chat_part *part) {
    buffer_printf(out, "[%d %s|", (int)part->kind, part->name ? part->name : "");
}

static inline void describe_event(void *user, const chat_event *event) {
    if (event->kind == CHAT_EVENT_PART_BEGIN)
        describe_part(user, event->part);
    else if (event->kind == CHAT_EVENT_PART_END)
        buffer_append_string(user, "]");
    else if (event->length && utf8_valid_prefix(event->text, event->length) == event->length)
        buffer_append(user, event->text, event->length);
    else
        buffer_append_string(user, "an empty delta, or one that is not UTF-8");
}

static inline bool same_bytes(const buffer *a, const buffer *b) {
    return a->length == b->length && (!a->length || memcmp(a->data, b->data, a->length) == 0);
}

static inline bool has_sound_arguments(const chat_part *part) {
    if (part->kind != CHAT_PART_CALL || !part->complete || (part->tool && part->tool->freeform))
        return true;
    json *arguments = json_parse(part->text.data, part->text.length, NULL, NULL);
    bool sound = json_is(arguments, JSON_OBJECT);
    json_free(arguments);
    return sound;
}

// Describes a finished reply in `whole`. False if its events, described in `streamed`, told another story, or
// a finished call's arguments are no object.
static inline bool check_finished(const chat_reply *reply, const buffer *streamed, buffer *whole) {
    buffer_clear(whole);
    bool sound = true;
    for (int i = 0; i < reply->part_count; i++) {
        sound &= has_sound_arguments(&reply->parts[i]);
        describe_part(whole, &reply->parts[i]);
        buffer_append(whole, reply->parts[i].text.data, reply->parts[i].text.length);
        buffer_append_string(whole, reply->parts[i].complete ? "]" : "");
    }
    bool agree = same_bytes(streamed, whole);
    buffer_printf(whole, " %s", chat_finish_name(reply->finish));
    return agree && sound;
}

// Parses `first` bytes, then the rest in pieces of `step`, and returns what check_finished() does.
static inline bool parse_in_pieces(const chat_request *request, const char *bytes, size_t length,
                                   size_t first, size_t step, bool turn_ends, buffer *whole) {
    chat_reply reply = {0};
    buffer streamed = {0};
    reply_parser *parser = reply_parser_open(request, &reply, describe_event, &streamed);
    reply_parser_feed(parser, bytes, first);
    for (size_t at = first; at < length; at += step)
        reply_parser_feed(parser, bytes + at, length - at < step ? length - at : step);
    reply_parser_finish(parser, turn_ends);
    bool good = check_finished(&reply, &streamed, whole);
    reply_parser_close(parser);
    chat_reply_free(&reply);
    buffer_free(&streamed);
    return good;
}
