#include "chat/json_call.h"

// The arguments may also be JSON within a string, as in OpenAI's API.
static const json *find_arguments(json_call_reader *reader) {
    const json *arguments = json_get(reader->object, "arguments");
    arguments = arguments ? arguments : json_get(reader->object, "parameters");
    JSON_FOR_EACH (member, reader->object)
        if (member != arguments && !json_key_is(member, "name") && !json_key_is(member, "id") &&
            !json_key_is(member, "type"))
            return NULL;
    if (json_is(arguments, JSON_STRING))
        return reader->inner = json_parse(arguments->text, arguments->length, NULL, NULL);
    return arguments;
}

static bool read_call(json_call_reader *reader, const chat_request *request, span name) {
    reader->arguments = reader->object =
        json_parse(reader->rewritten.data, reader->rewritten.length, NULL, NULL);
    const json *named = json_get(reader->object, "name");
    if (!name.length && json_is(named, JSON_STRING)) {
        name = (span){named->text, named->length};
        reader->arguments = find_arguments(reader);
    }
    reader->tool = name.length ? chat_find_tool(request, name.text, name.length) : NULL;
    if (!reader->tool || !json_is(reader->arguments, JSON_OBJECT))
        return false;
    return !reader->tool->freeform ||
           (reader->arguments->count == 1 && reader->arguments->items[0].type == JSON_STRING);
}

markup_match json_call_match(json_call_reader *reader, const chat_request *request, markup_input input,
                             const markup_match *opening) {
    literal_reader *literal = &reader->literal;
    input = markup_skip(input, opening->length);
    while (reader->read < input.bytes.length && !literal->broken && literal->awaits != LITERAL_NOTHING)
        literal_feed(literal, input.bytes.text[reader->read++], &reader->rewritten);
    if (literal->awaits != LITERAL_NOTHING)
        return (markup_match){.verdict = !literal->broken && input.end == MARKUP_MORE_TO_COME ? MARKUP_MAYBE
                                                                                              : MARKUP_NO};
    markup_match end = markup_json_end(markup_skip(input, reader->read));
    if (end.verdict == MARKUP_YES && !read_call(reader, request, opening->function.text))
        end.verdict = MARKUP_NO;
    end.length += opening->length + reader->read;
    return end;
}

void json_call_reset(json_call_reader *reader) {
    buffer_free(&reader->rewritten);
    json_free(reader->object);
    json_free(reader->inner);
    *reader = (json_call_reader){0};
}
