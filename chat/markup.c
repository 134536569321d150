#include "chat/markup.h"

#include <ctype.h>

// These bound how far we look ahead, and so how long bytes are held back.
enum { MAX_SPACES = 16, MAX_NAME_BYTES = 512, MAX_CLOSERS = 4 };

typedef struct {
    markup_input input;
    size_t at;
    bool starved; // some test ran out of bytes, so what was concluded after it may change
} cursor;

static bool at_end(cursor *c) {
    bool end = c->at == c->input.bytes.length;
    c->starved |= end;
    return end;
}

static bool sees(cursor *c, const char *word) {
    size_t length = strlen(word), left = c->input.bytes.length - c->at;
    if (memcmp(c->input.bytes.text + c->at, word, left < length ? left : length) != 0)
        return false;
    c->starved |= left < length;
    return left >= length;
}

static bool take(cursor *c, const char *word) {
    bool found = sees(c, word);
    c->at += found ? strlen(word) : 0;
    return found;
}

// Goes back to `at`, and returns false.
static bool give_back(cursor *c, size_t at) {
    c->at = at;
    return false;
}

static span take_while(cursor *c, bool (*fits)(char), size_t most) {
    size_t start = c->at;
    while (c->at - start < most && !at_end(c) && fits(c->input.bytes.text[c->at]))
        c->at++;
    return (span){c->input.bytes.text + start, c->at - start};
}

static void skip_spaces(cursor *c) {
    take_while(c, is_ascii_space, MAX_SPACES);
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static bool fits_exact_name(char byte) {
    return byte != '>' && (unsigned char)byte >= ' ';
}

static bool fits_name(char byte) {
    return byte != '<' && fits_exact_name(byte);
}

static bool fits_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool starts_with(span text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.text, start, strlen(start)) == 0;
}

// Takes `opening`, a name and ">".
static bool take_exact_tag(cursor *c, const char *opening, markup_name *name) {
    size_t before = c->at;
    span found = take(c, opening) ? take_while(c, fits_exact_name, MAX_NAME_BYTES) : (span){"", 0};
    if (!found.length || !take(c, ">"))
        return give_back(c, before);
    *name = (markup_name){found, false};
    return true;
}

static span without_quotes(span name) {
    bool quoted = name.length >= 2 && (name.text[0] == '"' || name.text[0] == '\'') &&
                  name.text[name.length - 1] == name.text[0];
    return quoted ? (span){name.text + 1, name.length - 2} : name;
}

static bool names_function(span word) {
    return starts_with(word, "func") || span_is(word, "invoke");
}

static bool names_parameter(span word) {
    return starts_with(word, "param");
}

static bool names_no_call(span word) {
    return !names_function(word) && !span_is(word, "tool_call");
}

static bool names_any_closer(span word) {
    return names_function(word) || names_parameter(word) || starts_with(word, "tool_");
}

// Takes <WORD=NAME>, or a garbled form such as <WORD=NAME at a line's end, <WORD name="NAME"> or <NAME>.
static bool take_tag(cursor *c, bool (*fits)(span word), markup_name *name) {
    size_t before = c->at;
    span word = take(c, "<") ? take_while(c, fits_word, MAX_NAME_BYTES) : (span){"", 0};
    if (!word.length || !fits(word))
        return give_back(c, before);
    bool usual = take(c, "=") && (span_is(word, "function") || span_is(word, "parameter"));
    if (!usual && !take(c, " name="))
        take(c, ":");
    span written = take_while(c, fits_name, MAX_NAME_BYTES), found = without_quotes(span_trim(written));
    bool ended = take(c, ">");
    if (ended && sees(c, ">\n"))
        take(c, ">");
    if ((!ended && !sees(c, "\n")) || (usual && !found.length))
        return give_back(c, before);
    *name = (markup_name){found.length ? found : word, !usual || !ended};
    return true;
}

// Takes </WORD>, whatever follows the word within the tag, and at a line's end also without its ">".
static bool take_closer(cursor *c, bool (*fits)(span word), span *name) {
    size_t before = c->at;
    if (!take(c, "</"))
        return false;
    *name = take_while(c, fits_name, MAX_NAME_BYTES);
    return (name->length && (!fits || fits(*name)) && (take(c, ">") || sees(c, "\n"))) ||
           give_back(c, before);
}

static void skip_extra_closers(cursor *c) {
    skip_spaces(c);
    for (int i = 1; i < MAX_CLOSERS && take(c, "</parameter>"); i++)
        skip_spaces(c);
}

static bool turn_ends(cursor *c) {
    return at_end(c) && c->input.end == MARKUP_TURN_ENDED;
}

static markup_match conclude(const cursor *c, bool found, markup_match match) {
    bool undecided = c->starved && c->input.end == MARKUP_MORE_TO_COME;
    match.verdict = undecided ? MARKUP_MAYBE : found ? MARKUP_YES : MARKUP_NO;
    match.length = c->at;
    return match;
}

markup_match markup_word(markup_input input, const char *word) {
    cursor c = {.input = input};
    bool found = take(&c, word);
    return conclude(&c, found, (markup_match){0});
}

static bool take_exact_opening(cursor *c, markup_match *match) {
    return match->wrapped && take_exact_tag(c, "\n<function=", &match->function) && take(c, "\n") &&
           (take_exact_tag(c, "<parameter=", &match->key) || take(c, "</function>"));
}

static bool take_loose_opening(cursor *c, markup_match *match) {
    if (match->wrapped)
        skip_spaces(c);
    if (!match->wrapped && !sees(c, "<function="))
        return false;
    if (!take_tag(c, names_function, &match->function))
        return match->json = match->wrapped && sees(c, "{");
    skip_extra_closers(c);
    span closer;
    return (match->json = sees(c, "{")) || take_tag(c, names_no_call, &match->key) ||
           take_closer(c, names_any_closer, &closer);
}

markup_match markup_call_opening(markup_input input, markup_style style) {
    cursor c = {.input = input};
    markup_match match = {.wrapped = take(&c, "<tool_call>")};
    bool found = style == MARKUP_EXACT ? take_exact_opening(&c, &match) : take_loose_opening(&c, &match);
    return conclude(&c, found, match);
}

// A call that lacks a required parameter goes on with it after </tool_call>: see the grammar's machine.c.
static bool take_exact_value_end(cursor *c, markup_match *match) {
    match->closed = match->sure = take(c, "\n</parameter>\n");
    if (!match->closed || take_exact_tag(c, "<parameter=", &match->key))
        return match->closed;
    match->wrapped = take(c, "</function>\n</tool_call>");
    match->last = match->wrapped && !take_exact_tag(c, "\n<parameter=", &match->key);
    return match->wrapped;
}

// Takes the closing tags of a call, and the spaces after them. Returns where the last one ends, or 0.
static size_t take_call_closers(cursor *c, markup_match *match) {
    size_t end = 0;
    span name;
    // Only after a sure </parameter> is any closing tag taken for one of the call's.
    for (int i = 0; i < MAX_CLOSERS && !match->wrapped && !sees(c, "</parameter>") &&
                    take_closer(c, match->sure || end ? NULL : names_any_closer, &name);
         i++) {
        match->wrapped = span_is(name, "tool_call");
        end = c->at;
        skip_spaces(c);
    }
    return end;
}

static bool take_loose_value_end(cursor *c, markup_style style, span key, markup_match *match) {
    bool own_line = take(c, "\n");
    size_t start = c->at;
    own_line = own_line && !take_while(c, is_blank, MAX_SPACES).length;
    span name;
    match->closed = take_closer(c, NULL, &name) &&
                    (names_parameter(name) || span_equal(name, key) || give_back(c, start));
    if (!own_line && !match->closed)
        return false;
    match->sure = match->closed && span_is(name, "parameter") && (own_line || style == MARKUP_INLINE);
    if (match->sure)
        skip_extra_closers(c);
    else if (match->closed)
        skip_spaces(c);
    if (take_tag(c, names_parameter, &match->key))
        return true;
    if ((match->foreign = match->sure && take_tag(c, names_no_call, &match->key)))
        return true;
    if ((match->unreadable = match->sure && sees(c, "<param")))
        return true;

    size_t end = take_call_closers(c, match);
    if (end && match->closed && !match->wrapped && take_tag(c, names_parameter, &match->key)) {
        match->sure = false; // the call goes on after its </function>
        return true;
    }
    match->last = (end || match->closed) && (turn_ends(c) || sees(c, "<tool_call>") || sees(c, "<function="));
    c->at = end ? end : c->at;
    return match->last || match->wrapped || (end && match->sure);
}

markup_match markup_value_end(markup_input input, markup_style style, span key) {
    cursor c = {.input = input};
    markup_match match = {0};
    bool found = style == MARKUP_EXACT ? take_exact_value_end(&c, &match)
                                       : take_loose_value_end(&c, style, key, &match);
    return conclude(&c, found, match);
}

markup_match markup_json_end(markup_input input) {
    cursor c = {.input = input};
    span name;
    skip_spaces(&c);
    bool found = take_closer(&c, names_any_closer, &name) || turn_ends(&c);
    return conclude(&c, found, (markup_match){0});
}

markup_match markup_stray_closer(markup_input input) {
    cursor c = {.input = input};
    span name;
    bool found = take_closer(&c, names_any_closer, &name);
    return conclude(&c, found, (markup_match){0});
}
