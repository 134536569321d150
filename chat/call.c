#include "chat/call.h"

#include <stdlib.h>
#include <strings.h>
#include <xxhash.h>

#include "chat/array.h"

// A hasty reader looks this far past closing tags that lack their </tool_call>.
enum { HASTY_SEARCH_BYTES = 2048 };

typedef enum { END_UNDECIDED, END_HERE, END_LATER, END_UNKNOWABLE } end_verdict;

static const chat_tool *find_tool(const chat_request *request, markup_name name) {
    return name.text.length ? chat_find_tool(request, name.text.text, name.text.length) : NULL;
}

static const json *parameters_of(const chat_tool *tool) {
    return tool ? tool->parameters : NULL;
}

static const chat_tool *tool_of(const call_reader *call) {
    return parts_last(call->parts)->tool;
}

static bool is_freeform(const call_reader *call) {
    return tool_of(call) && tool_of(call)->freeform;
}

static buffer *arguments_of(const call_reader *call) {
    return &parts_last(call->parts)->text;
}

static span key_at(const call_reader *call, int32_t key) {
    return (span){call->keys.entries[key].bytes, call->keys.entries[key].size};
}

// A key that the model made up is passed on, unless it looks like a tag that ran on into its value.
static bool key_counts(const chat_tool *tool, markup_name key) {
    bool runs_on =
        json_count(json_get(parameters_of(tool), "properties")) &&
        (memchr(key.text.text, ' ', key.text.length) || memchr(key.text.text, '=', key.text.length));
    return (!key.garbled && !runs_on) || argument_is_declared(parameters_of(tool), key.text);
}

static bool key_is_due(const call_reader *call, span key) {
    for (int32_t i = 0; i < call->keys.count; i++)
        if (span_equal(key_at(call, i), key))
            return false;
    return argument_is_declared(parameters_of(tool_of(call)), key);
}

// A tool that the model made up is passed on too: the client's error lets the model try again.
bool call_opening_counts(const chat_request *request, const markup_match *opening) {
    const chat_tool *tool = find_tool(request, opening->function);
    return (tool || (opening->wrapped && !opening->function.garbled)) &&
           (!opening->key.text.length || request->constraint || key_counts(tool, opening->key));
}

// ---- Writing the call

static void begin_part(part_writer *parts, const chat_tool *tool, span written_name) {
    buffer name = {0};
    buffer_append(&name, tool ? tool->name : written_name.text,
                  tool ? strlen(tool->name) : written_name.length);
    parts_begin(parts, (chat_part){.kind = CHAT_PART_CALL,
                                   .name = name.data,
                                   .tool = tool,
                                   .call_index = parts->reply->call_count});
    parts->reply->call_count++;
}

void call_add_json(part_writer *parts, const chat_tool *tool, const json *arguments) {
    begin_part(parts, tool, (span){"", 0});
    if (tool->freeform)
        buffer_append(&parts_last(parts)->text, arguments->items[0].text, arguments->items[0].length);
    else
        json_write(&parts_last(parts)->text, arguments, JSON_COMPACT);
    parts_end(parts);
}

static bool is_typed(const call_reader *call) {
    return !is_freeform(call) && !call->repeated;
}

static void begin_value(call_reader *call, span key) {
    int known = call->keys.count;
    call->key = intern(&call->keys, key.text, key.length);
    call->repeated = call->key < known;
    if (is_typed(call)) {
        buffer_append_string(arguments_of(call), known ? "," : "{");
        argument_begin(&call->value, parameters_of(tool_of(call)), key_at(call, call->key),
                       arguments_of(call));
    }
    call->state = CALL_IN_VALUE;
    call->style = call->request->constraint ? MARKUP_EXACT : MARKUP_INLINE;
    call->begun = call->holds_call = call->may_restart = call->holds_closer = false;
    call->depth = 0;
    call->code = (quoting){0};
    buffer_clear(&call->text);
}

static void add_to_value(call_reader *call, char byte) {
    bool framing = !call->begun && byte == '\n';
    call->begun = true;
    if (framing) {
        call->style = call->style == MARKUP_INLINE ? MARKUP_OWN_LINE : call->style;
        return;
    }
    buffer_append(&call->text, &byte, 1);
    // An opening that the value quotes is no restart. To a hasty reader, which may itself be in a fence,
    // the same marks can mean the opposite.
    bool was_in_code = call->may_restart && quoting_in_code(&call->code);
    quoting_feed(&call->code, byte);
    if (was_in_code && !quoting_in_code(&call->code) && !call->hasty)
        call->may_restart = false;
    if (is_typed(call))
        argument_feed(&call->value, byte, arguments_of(call));
    else if (is_freeform(call) && call->key == 0 && !call->repeated)
        buffer_append(arguments_of(call), &byte, 1);
}

// A parameter may come twice, but not with two values.
static bool end_value(call_reader *call) {
    uint64_t hash = XXH3_64bits(span_of(&call->text).text, call->text.length);
    if (call->repeated)
        return hash == call->hashes[call->key];
    call->hashes = array_grow(call->hashes, call->key, sizeof hash);
    call->hashes[call->key] = hash;
    if (is_typed(call))
        argument_end(&call->value, span_of(&call->text), arguments_of(call));
    return true;
}

// Goes on from a tag that opened a parameter or closed the call.
static void follow_tag(call_reader *call, const markup_match *match) {
    if (match->key.text.length) {
        begin_value(call, match->key.text);
        return;
    }
    if (!is_freeform(call))
        buffer_append_string(arguments_of(call), call->keys.count ? "}" : "{}");
    parts_end(call->parts);
    call->state = CALL_OVER;
}

void call_begin(call_reader *call, const markup_match *opening) {
    intern_free(&call->keys);
    begin_part(call->parts, find_tool(call->request, opening->function), opening->function.text);
    follow_tag(call, opening);
}

// ---- Finding the end of a value

static bool may_be_tag(char byte) {
    return byte == '<' || byte == '\n';
}

static markup_match value_end_at(const call_reader *call, markup_input input) {
    return markup_value_end(input, call->style, key_at(call, call->key));
}

// Counts a <parameter> tag of any dialect, or its closer, into `depth`. False if more bytes are needed.
static bool count_nesting(markup_input input, int *depth) {
    static const char *const tags[] = {"</parameter>", "<parameter=", "<parameter>", "<parameter "};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        markup_verdict verdict = markup_word(input, tags[i]).verdict;
        if (verdict == MARKUP_MAYBE)
            return false;
        if (verdict == MARKUP_YES)
            *depth += i > 0 ? 1 : *depth > 0 ? -1 : 0;
    }
    return true;
}

// Whether a later match shows that the value went on. Prose after a call may quote tags, too.
static bool is_later_end(const call_reader *call, const markup_match *end) {
    if (end->verdict != MARKUP_YES || !end->closed)
        return false;
    if (end->key.text.length)
        return !end->key.garbled || key_is_due(call, end->key.text);
    if (call->search.nested)
        return true;
    if (end->wrapped)
        return end->last || !quoting_in_code(&call->search.code);
    return end->last && end->length > strlen("\n</parameter>\n"); // one closer more is a mere slip
}

// Looks on from the search's place for an end that no tag within the value accounts for.
static end_verdict search_later_end(call_reader *call, markup_input input, const markup_match *first) {
    end_search *search = &call->search;
    for (; search->at < input.bytes.length; search->at++) {
        markup_input rest = markup_skip(input, search->at);
        char byte = rest.bytes.text[0];
        if (may_be_tag(byte) && !search->depth) {
            markup_match end = value_end_at(call, rest);
            if (end.verdict == MARKUP_MAYBE)
                return END_UNDECIDED;
            if (is_later_end(call, &end))
                return END_LATER;
        }
        if (byte == '<' && !count_nesting(rest, &search->depth))
            return END_UNDECIDED;
        quoting_feed(&search->code, byte);
        if (call->hasty && !first->key.text.length && !search->nested && search->at > HASTY_SEARCH_BYTES)
            return END_HERE;
    }
    if (input.end == MARKUP_MORE_TO_COME)
        return END_UNDECIDED;
    call->no_later_end = input.end == MARKUP_TURN_ENDED;
    bool whole =
        first->wrapped && !search->nested && !span_trim(markup_skip(input, first->length).bytes).length;
    return input.end == MARKUP_TURN_ENDED || whole ? END_HERE : END_LATER;
}

// Whether the value has a tag <NAME...>.
static bool value_opens(const call_reader *call, span name) {
    span text = span_of(&call->text);
    for (const char *at = text.text; (at = memchr(at, '<', text.length - (size_t)(at - text.text)));)
        if (strncmp(++at, name.text, name.length) == 0)
            return true;
    return false;
}

// The name of the closing tag that `text` ends with, or an empty one.
static span last_closer(span text) {
    const char *start = memrchr(text.text, '<', text.length), *end = text.text + text.length;
    bool found = start && end - start > 3 && start[1] == '/' && end[-1] == '>';
    return found ? (span){start + 2, (size_t)(end - start) - 3} : (span){"", 0};
}

// Whether the text's last line is a tag such as <\parameter>, where a closing one should be.
static bool ends_in_garbled_closer(span text) {
    const char *line = memrchr(text.text, '\n', text.length);
    line = line ? line + 1 : text.text;
    return *line == '<' && strncasecmp(line + 1 + strspn(line + 1, "\\/| "), "param", strlen("param")) == 0;
}

// Whether the value ran on into a parameter that is still due, and that the match does not open.
static bool swallows_parameter(const call_reader *call, const markup_match *end) {
    span text = span_of(&call->text), key = {"", 0};
    const char *stop = text.text + text.length, *word = "parameter";
    for (const char *at = text.text; (at = memmem(at, (size_t)(stop - at), word, strlen(word)));) {
        bool closes = at > text.text && at[-1] == '/';
        at += strlen(word);
        size_t length = *at == '=' ? strcspn(at + 1, "=<>\n") : 0;
        if (closes || (length && strncmp(at + 1 + length, ">\n", 2) == 0))
            key = (span){at + 1, length};
    }
    return key.length && !span_equal(key, end->key.text) && key_is_due(call, key);
}

// Whether the match, if it is the end, leaves in the value what may be markup gone wrong.
static bool leaves_markup(const call_reader *call, const markup_match *end) {
    span closer = end->closed ? (span){"", 0} : last_closer(span_of(&call->text));
    return end->unreadable || (call->may_restart && (call->depth || !end->closed)) ||
           (call->holds_closer && !end->closed) || (closer.length && !value_opens(call, closer)) ||
           (!end->closed && ends_in_garbled_closer(span_of(&call->text))) || swallows_parameter(call, end);
}

// Whether the match can be the end at all. </KEY> is no slip where the value has opened <KEY>, as in HTML.
static bool may_be_end(const call_reader *call, markup_input input, const markup_match *end) {
    if (end->key.text.length && (!end->sure || end->foreign) && !key_is_due(call, end->key.text))
        return false;
    span key = key_at(call, call->key), bytes = input.bytes;
    const char *tag = memchr(bytes.text, '<', bytes.length);
    bool by_key = end->closed && !end->sure && strncmp(tag + 2, key.text, key.length) == 0;
    return !(by_key && value_opens(call, key));
}

static end_verdict judge_end(call_reader *call, markup_input input, const markup_match *end) {
    bool opens = end->key.text.length || end->unreadable;
    bool nested = call->depth > 0 || (call->holds_call && !end->closed);
    // A number or a bare word cannot go on over several lines.
    bool free_text =
        !is_typed(call) || argument_may_be_text(&call->value) || strpbrk(span_of(&call->text).text, "\"'");
    bool plain = !nested && (opens ? end->sure : end->last || (call->hasty && end->wrapped));
    end_verdict verdict = END_HERE;
    if (free_text && !plain && !call->no_later_end) {
        // Within nested markup the match's own tags count, as they would in the value.
        if (!call->search.at && call->depth)
            call->search = (end_search){1, call->depth - (input.bytes.text[0] == '<'), true, call->code};
        else if (!call->search.at)
            call->search = (end_search){end->length, opens, nested, call->code};
        verdict = search_later_end(call, input, end);
    }
    if (verdict != END_HERE)
        return verdict;
    bool bad_key = end->key.text.length && !key_counts(tool_of(call), end->key);
    return bad_key || leaves_markup(call, end) ? END_UNKNOWABLE : END_HERE;
}

// Takes the first byte as part of the value, and notes any markup that begins with it.
static size_t take_byte(call_reader *call, markup_input input) {
    char byte = input.bytes.text[0];
    if (byte == '<' && call->style != MARKUP_EXACT) {
        markup_match opening = markup_call_opening(input, call->style);
        int depth = call->depth;
        if (opening.verdict == MARKUP_MAYBE || !count_nesting(input, &depth))
            return 0;
        bool opens = opening.verdict == MARKUP_YES && !opening.json;
        call->holds_call |= opens;
        call->may_restart |= opens && find_tool(call->request, opening.function);
        call->holds_closer |= !call->depth && call->code.previous == '\n' &&
                              markup_word(input, "</parameter>").verdict == MARKUP_YES;
        call->depth = depth;
    }
    add_to_value(call, byte);
    return 1;
}

size_t call_step(call_reader *call, markup_input input) {
    char byte = input.bytes.text[0];
    bool exact = call->style == MARKUP_EXACT;
    if (!may_be_tag(byte) || (exact && !call->begun && byte == '\n'))
        return take_byte(call, input);
    markup_match end = value_end_at(call, input);
    if (end.verdict == MARKUP_MAYBE)
        return 0;
    if (end.verdict == MARKUP_NO || (!exact && !may_be_end(call, input, &end)))
        return take_byte(call, input);

    end_verdict verdict = exact ? END_HERE : judge_end(call, input, &end);
    if (verdict == END_UNDECIDED)
        return 0;
    size_t searched = call->search.at;
    call->search.at = 0;
    if (verdict == END_LATER) {
        for (size_t i = 0; i < searched; i++)
            add_to_value(call, input.bytes.text[i]);
        call->depth = 0;
        call->may_restart = false;
        return searched;
    }
    if (verdict == END_HERE && end_value(call))
        follow_tag(call, &end);
    else
        call->state = CALL_GIVEN_UP;
    return end.length;
}

bool call_could_end(const call_reader *call, span held) {
    markup_match end = value_end_at(call, (markup_input){held, MARKUP_TURN_ENDED});
    return !call->depth && end.verdict == MARKUP_YES && end.last;
}

void call_cut(call_reader *call) {
    if (is_typed(call))
        argument_cut(&call->value, arguments_of(call));
}

void call_free(call_reader *call) {
    intern_free(&call->keys);
    free(call->hashes);
    argument_free(&call->value);
    buffer_free(&call->text);
}
