#include "chat/parser.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "chat/call.h"
#include "chat/constraint.h"
#include "chat/json_call.h"

// The bytes past a failed trial's whole calls are read again, and so might be those of each trial that begins
// in them. More than a few at a time are paid for from a fixed allowance.
enum { FEW_BYTES = 1024, MOST_REREAD_BYTES = 256 << 10 };
enum { MOST_SPACES_AFTER_CALL = 16 }; // more, and the model is stuck rather than about to end its turn

typedef enum { IN_THINKING, AFTER_THINKING, IN_TEXT, IN_CALL, AFTER_CALL, STOPPED } parser_state;

// Bytes flow from `partial` through `pending` to a part of the reply; text goes by `spaces` and `unsent` too.
struct reply_parser {
    const chat_request *request;
    part_writer parts;

    parser_state state;
    buffer partial; // an unfinished character
    buffer pending; // from `taken` on, bytes whose meaning is not yet known
    size_t taken;
    size_t decided, calls_end; // bytes in all, and up to the end of the last whole call
    markup_input input;        // those bytes, and whether more will come
    buffer spaces;             // dropped if reasoning ends or a call begins here
    buffer unsent;             // may be the start of a stop string
    quoting prose;             // of the reasoning or the text
    bool before_answer, thought_twice;
    bool has_spoken;      // the answer has a call, or text that is not white space
    bool quotes_thinking; // it has quoted <think>

    call_reader call;
    json_call_reader json_call;
    bool call_expected;
    bool trusting; // no call is quoted, or needs to be expected

    // A second parser reads the calls on trial as an answer, while their bytes stay pending here.
    reply_parser *trial;
    chat_reply trial_reply;
    size_t tried;     // bytes that it has read
    size_t reread;    // bytes of the allowance
    buffer postponed; // calls that were on trial when thinking closed
};

static void take_pending(reply_parser *p);

static void remove_front(buffer *bytes, size_t length) {
    memmove(bytes->data, bytes->data + length, bytes->length - length + 1);
    bytes->length -= length;
}

static span undecided(const reply_parser *p) {
    return (span){span_of(&p->pending).text + p->taken, p->pending.length - p->taken};
}

static void push_bytes(reply_parser *p, span bytes) {
    for (size_t i = 0; i < bytes.length; i++) {
        buffer_append(&p->pending, &bytes.text[i], 1);
        take_pending(p);
    }
}

static void push_characters(reply_parser *p, size_t length) {
    if (!length)
        return;
    buffer valid = {0};
    utf8_append_valid(&valid, p->partial.data, length);
    remove_front(&p->partial, length);
    push_bytes(p, span_of(&valid));
    buffer_free(&valid);
}

// Decides all that is pending, as if no more could come.
static void settle(reply_parser *p, bool turn_ended) {
    push_characters(p, p->partial.length);
    p->input.end = turn_ended ? MARKUP_TURN_ENDED : MARKUP_CUT_SHORT;
    take_pending(p);
    p->input.end = MARKUP_MORE_TO_COME;
}

// ---- Reasoning, text and stop strings

static bool calls_allowed(const reply_parser *p) {
    return p->request->tool_count && p->request->tool_choice != CHAT_TOOLS_NONE;
}

static bool is_json_answer(const reply_parser *p) {
    return p->request->format != CHAT_FORMAT_TEXT;
}

static void send_text(reply_parser *p, size_t length) {
    if (!length)
        return;
    parts_add(&p->parts, CHAT_PART_TEXT, p->unsent.data, length);
    remove_front(&p->unsent, length);
}

// A stop string could only cut JSON short, and a trial must see all text at once.
static int stop_count(const reply_parser *p) {
    return is_json_answer(p) || p->call.hasty ? 0 : p->request->stop_count;
}

static bool begins_stop(const reply_parser *p, const char *text, size_t length) {
    const buffer *stops = p->request->stops;
    for (int i = 0; i < stop_count(p); i++)
        if (length <= stops[i].length && memcmp(stops[i].data, text, length) == 0)
            return true;
    return false;
}

static void watch_for_stop(reply_parser *p, char byte) {
    if (p->state == STOPPED)
        return;
    buffer *unsent = &p->unsent;
    buffer_append(unsent, &byte, 1);
    const buffer *found = NULL;
    for (int i = 0; i < stop_count(p); i++) {
        const buffer *stop = &p->request->stops[i];
        if (stop->length <= unsent->length && (!found || stop->length > found->length) &&
            memcmp(unsent->data + unsent->length - stop->length, stop->data, stop->length) == 0)
            found = stop;
    }
    if (found) {
        send_text(p, unsent->length - found->length);
        buffer_clear(unsent);
        p->parts.reply->stop = found;
        p->state = STOPPED;
        return;
    }
    size_t safe = 0;
    while (safe < unsent->length && !begins_stop(p, unsent->data + safe, unsent->length - safe))
        safe++;
    send_text(p, safe);
}

static void release_spaces(reply_parser *p) {
    for (size_t i = 0; i < p->spaces.length; i++)
        watch_for_stop(p, p->spaces.data[i]);
    buffer_clear(&p->spaces);
}

static void add_text(reply_parser *p, char byte) {
    if (p->state == STOPPED || (p->before_answer && byte == '\n'))
        return;
    p->before_answer = false;
    p->has_spoken |= !is_ascii_space(byte);
    if (is_ascii_space(byte) && calls_allowed(p)) {
        buffer_append(&p->spaces, &byte, 1);
        return;
    }
    p->state = IN_TEXT;
    release_spaces(p);
    watch_for_stop(p, byte);
}

static void add_reasoning(reply_parser *p, char byte) {
    if (!is_ascii_space(byte)) {
        parts_add(&p->parts, CHAT_PART_REASONING, p->spaces.data, p->spaces.length);
        parts_add(&p->parts, CHAT_PART_REASONING, &byte, 1);
        buffer_clear(&p->spaces);
    } else if (p->parts.open) {
        buffer_append(&p->spaces, &byte, 1);
    }
}

// Takes bytes as reasoning or text. More than one are calls, whose values open and close no code.
static size_t take_prose(reply_parser *p, span bytes) {
    quoting_feed(&p->prose, bytes.text[0]);
    for (size_t i = 0; i < bytes.length; i++)
        (p->state == IN_THINKING ? add_reasoning : add_text)(p, bytes.text[i]);
    if (bytes.length > 1)
        quoting_feed(&p->prose, bytes.text[bytes.length - 1]);
    return bytes.length;
}

static size_t take_byte(reply_parser *p) {
    return take_prose(p, (span){p->input.bytes.text, 1});
}

// ---- Trials

static reply_parser *open_trial(const chat_request *request, chat_reply *reply) {
    reply_parser *trial = reply_parser_open(request, reply, NULL, NULL);
    trial->state = IN_TEXT;
    trial->trusting = trial->call.hasty = true;
    return trial;
}

static bool has_failed(const reply_parser *trial) {
    const chat_reply *reply = trial->parts.reply;
    for (int i = reply->part_count - 1; i >= 0 && i >= reply->part_count - 2; i--)
        if (!reply->parts[i].tool)
            return true;
    return trial->state == STOPPED;
}

// Whether the bytes are calls of declared tools and nothing else, which the request's grammar would admit.
static bool are_real_calls(const chat_request *request, span bytes) {
    chat_reply reply = {0};
    reply_parser *trial = open_trial(request, &reply);
    push_bytes(trial, bytes);
    settle(trial, true);
    bool real = trial->state == AFTER_CALL;
    for (int i = 0; i < reply.part_count; i++)
        real &= reply.parts[i].tool != NULL;
    reply_parser_close(trial);
    chat_reply_free(&reply);
    bytes = span_trim(bytes);
    return real &&
           (!request->constraint || constraint_admits_calls(request->constraint, bytes.text, bytes.length));
}

static void close_trial(reply_parser *p) {
    reply_parser_close(p->trial);
    chat_reply_free(&p->trial_reply);
    p->trial = NULL;
    p->tried = 0;
}

// What was on trial is prose. A real call may yet begin within one that was never finished.
static size_t fail_trial(reply_parser *p, size_t most) {
    settle(p->trial, false);
    size_t length = p->trial->calls_end ? p->trial->calls_end : 1;
    if (length + FEW_BYTES < most && (p->reread += most - length) > MOST_REREAD_BYTES)
        length = most;
    close_trial(p);
    return take_prose(p, (span){p->input.bytes.text, length < most ? length : most});
}

static void begin_answer(reply_parser *p) {
    parts_end(&p->parts);
    buffer_clear(&p->spaces);
    p->state = IN_TEXT;
    p->before_answer = true;
    p->prose = (quoting){0};
}

// Thinking closes after `calls`. They are real if the model then has nothing more to say.
static bool postpone(reply_parser *p, span calls) {
    if (!are_real_calls(p->request, calls))
        return false;
    close_trial(p);
    buffer_append(&p->postponed, calls.text, calls.length);
    p->state = AFTER_THINKING;
    return true;
}

static void dismiss_postponed(reply_parser *p) {
    for (size_t i = 0; i < p->postponed.length; i++)
        add_reasoning(p, p->postponed.data[i]);
    buffer_clear(&p->postponed);
    begin_answer(p);
}

// ---- The steps. Each takes some of `input` and returns how much. Taking none means to wait for more, unless
// the state has changed.

static markup_match match_think_end(const reply_parser *p, markup_input input) {
    // A grammar binds from the control token on, so under one nothing else ends thinking.
    if (p->request->constraint)
        return (markup_match){.verdict = MARKUP_NO};
    markup_match end = markup_word(input, "</think>");
    return end.verdict == MARKUP_NO ? markup_word(input, "</thinking>") : end;
}

static size_t step_trial(reply_parser *p) {
    reply_parser *trial = p->trial;
    span bytes = p->input.bytes;
    while (p->tried < bytes.length) {
        if (p->state == IN_THINKING && bytes.text[p->tried] == '<' && reply_parser_is_after_call(trial)) {
            markup_match end = match_think_end(p, markup_skip(p->input, p->tried));
            size_t length = p->tried + end.length;
            if (end.verdict == MARKUP_MAYBE)
                return 0;
            if (end.verdict == MARKUP_YES && postpone(p, (span){bytes.text, p->tried}))
                return length;
        }
        push_bytes(trial, (span){bytes.text + p->tried++, 1});
        if (has_failed(trial))
            return fail_trial(p, p->tried);
    }
    if (p->input.end == MARKUP_MORE_TO_COME)
        return 0;
    if (p->input.end == MARKUP_CUT_SHORT || !are_real_calls(p->request, bytes))
        return fail_trial(p, bytes.length);
    close_trial(p);
    if (p->state == IN_THINKING)
        begin_answer(p);
    p->trusting = true;
    return 0;
}

// A grammar that wants JSON or a call leaves no room for prose, and so for quoting.
static quoting_verdict judge_quoting(const reply_parser *p) {
    bool prose_allowed = !is_json_answer(p) && p->request->tool_choice != CHAT_TOOLS_REQUIRED;
    if (p->state != IN_THINKING && (p->trusting || p->state == AFTER_CALL || !prose_allowed))
        return QUOTING_NONE;
    quoting_verdict verdict = quoting_judge(&p->prose);
    return verdict == QUOTING_NONE && p->state == IN_THINKING ? QUOTING_POSSIBLE : verdict;
}

// Returns false if the call is one too many.
static bool make_way_for_call(reply_parser *p) {
    buffer_clear(&p->spaces);
    send_text(p, p->unsent.length);
    p->before_answer = p->call_expected = false;
    p->has_spoken = true;
    p->prose = (quoting){0};
    bool wanted = p->request->parallel_calls || !p->parts.reply->call_count || p->call.hasty;
    p->state = wanted ? AFTER_CALL : STOPPED;
    return wanted;
}

static size_t step_json_call(reply_parser *p, const markup_match *opening) {
    markup_match whole = json_call_match(&p->json_call, p->request, p->input, opening);
    if (whole.verdict == MARKUP_MAYBE)
        return 0;
    if (whole.verdict == MARKUP_YES && make_way_for_call(p))
        call_add_json(&p->parts, p->json_call.tool, p->json_call.arguments);
    json_call_reset(&p->json_call);
    return whole.verdict == MARKUP_YES ? whole.length : take_byte(p);
}

// At a "<" in thinking or text.
static size_t step_opening(reply_parser *p) {
    quoting_verdict quoted = judge_quoting(p);
    bool unchecked = p->request->constraint && !p->call_expected && !p->trusting && quoted == QUOTING_NONE;
    if (!calls_allowed(p) || unchecked)
        return take_byte(p);
    // A call whose second line has no indentation is in no indented block. A block quote needs only one ">".
    if (quoted == QUOTING_CERTAIN) {
        markup_match flush_left = markup_word(p->input, "<tool_call>\n<function=");
        if (flush_left.verdict != MARKUP_YES)
            return flush_left.verdict == MARKUP_MAYBE ? 0 : take_byte(p);
        if (p->prose.line_first == '>')
            return take_prose(p, (span){p->input.bytes.text, flush_left.length});
        quoted = QUOTING_POSSIBLE;
    }
    markup_match opening =
        markup_call_opening(p->input, p->request->constraint ? MARKUP_EXACT : MARKUP_OWN_LINE);
    if (opening.verdict == MARKUP_MAYBE)
        return 0;
    // Without its <tool_call>, a call must have a line to itself.
    bool stands_alone = opening.wrapped || !p->prose.line_first || p->trusting;
    if (opening.verdict == MARKUP_NO || !stands_alone ||
        (!opening.json && !call_opening_counts(p->request, &opening)))
        return take_byte(p);
    if (quoted == QUOTING_POSSIBLE) {
        p->trial = open_trial(p->request, &p->trial_reply);
        return step_trial(p);
    }
    if (opening.json)
        return step_json_call(p, &opening);
    if (make_way_for_call(p)) {
        call_begin(&p->call, &opening);
        p->state = p->call.state == CALL_OVER ? AFTER_CALL : IN_CALL;
    }
    return opening.length;
}

static size_t step_thinking(reply_parser *p) {
    if (p->input.bytes.text[0] != '<')
        return take_byte(p);
    // The prompt has opened the thinking, and a model that does so again adds nothing.
    markup_match start = markup_word(p->input, "<think>"), end = match_think_end(p, p->input);
    if (start.verdict == MARKUP_MAYBE || end.verdict == MARKUP_MAYBE)
        return 0;
    if (start.verdict == MARKUP_YES && !p->parts.open)
        return start.length;
    if (end.verdict == MARKUP_NO || quoting_just_opened(&p->prose))
        return step_opening(p);
    begin_answer(p);
    return end.length;
}

// Code may be open only by mistake. An end of thinking as the template writes it, on a line of its own and
// before a blank one, is then taken for real, unless the answer has quoted the start too.
static size_t step_quoted_text(reply_parser *p) {
    markup_match start = markup_word(p->input, "<think>"), end = markup_word(p->input, "</think>\n\n");
    if (start.verdict == MARKUP_MAYBE || end.verdict == MARKUP_MAYBE)
        return 0;
    p->quotes_thinking |= start.verdict == MARKUP_YES;
    bool own_line = !p->prose.line_first || (p->prose.run && p->prose.run_starts_line);
    return end.verdict == MARKUP_YES && own_line && !p->quotes_thinking ? strlen("</think>")
                                                                        : step_opening(p);
}

// The tags of thinking are no part of an answer, unless it quotes them.
static size_t step_text(reply_parser *p) {
    if (p->input.bytes.text[0] != '<' || p->request->raw)
        return take_byte(p);
    if (is_json_answer(p) || p->call.hasty)
        return step_opening(p);
    if (quoting_in_code(&p->prose) || quoting_just_opened(&p->prose))
        return step_quoted_text(p);
    markup_match start = markup_word(p->input, "<think>"), end = markup_word(p->input, "</think>");
    if (start.verdict == MARKUP_MAYBE || end.verdict == MARKUP_MAYBE)
        return 0;
    bool at_start = p->before_answer || (!p->decided && !p->request->continue_last);
    if (start.verdict == MARKUP_YES && at_start && !p->thought_twice && !p->request->constraint) {
        p->thought_twice = true;
        p->state = IN_THINKING;
    }
    return start.length + end.length ? start.length + end.length : step_opening(p);
}

static size_t step_call(reply_parser *p) {
    size_t taken = call_step(&p->call, p->input);
    p->state = p->call.state == CALL_OVER ? AFTER_CALL : p->call.state == CALL_GIVEN_UP ? STOPPED : IN_CALL;
    return taken;
}

// A closing tag too many, or the start of one, is dropped.
static size_t step_after_call(reply_parser *p) {
    markup_match closer = markup_stray_closer((markup_input){.bytes = p->input.bytes});
    if (closer.verdict == MARKUP_MAYBE)
        return p->input.end == MARKUP_MORE_TO_COME ? 0 : p->input.bytes.length;
    if (closer.verdict == MARKUP_NO)
        return step_text(p);
    buffer_clear(&p->spaces);
    return closer.length;
}

static size_t step_after_thinking(reply_parser *p) {
    if (p->input.bytes.text[0] == '\n')
        return 1;
    dismiss_postponed(p);
    return 0;
}

static void take_pending(reply_parser *p) {
    static size_t (*const steps[])(reply_parser *) = {[IN_THINKING] = step_thinking,
                                                      [AFTER_THINKING] = step_after_thinking,
                                                      [IN_TEXT] = step_text,
                                                      [IN_CALL] = step_call,
                                                      [AFTER_CALL] = step_after_call};
    while (p->taken < p->pending.length && p->state != STOPPED) {
        parser_state before = p->state;
        bool was_trusting = p->trusting;
        p->input.bytes = undecided(p);
        size_t taken = p->trial ? step_trial(p) : steps[p->state](p);
        if (!taken && p->state == before && p->trusting == was_trusting)
            break;
        p->taken += taken;
        p->decided += taken;
        if (p->state == AFTER_CALL && !p->spaces.length)
            p->calls_end = p->decided;
    }
    if (p->taken > p->pending.length / 2) {
        remove_front(&p->pending, p->taken);
        p->taken = 0;
    }
}

// ---- The interface

reply_parser *reply_parser_open(const chat_request *request, chat_reply *reply, chat_listener *listener,
                                void *user) {
    reply_parser *p = allocate(1, sizeof *p);
    *p = (reply_parser){.request = request,
                        .parts = {.reply = reply, .listener = listener, .user = user},
                        .state = request->thinking ? IN_THINKING : IN_TEXT,
                        .call = {.request = request, .parts = &p->parts}};
    // A message that is continued may have opened a fence.
    if (request->continue_last && request->message_count && listener) {
        const buffer *begun = &request->messages[request->message_count - 1].content;
        for (size_t i = 0; i < begun->length; i++)
            quoting_feed(&p->prose, begun->data[i]);
    }
    return p;
}

void reply_parser_close(reply_parser *p) {
    if (!p)
        return;
    close_trial(p);
    call_free(&p->call);
    json_call_reset(&p->json_call);
    buffer *buffers[] = {&p->partial, &p->pending, &p->spaces, &p->unsent, &p->postponed};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    free(p);
}

void reply_parser_feed(reply_parser *p, const char *bytes, size_t length) {
    buffer_append(&p->partial, bytes, length);
    push_characters(p, utf8_complete_prefix(p->partial.data, p->partial.length));
    parts_flush(&p->parts);
}

void reply_parser_end_thinking(reply_parser *p) {
    push_characters(p, p->partial.length);
    if (p->trial && p->state == IN_THINKING && postpone(p, undecided(p))) {
        p->taken = p->pending.length;
        return;
    }
    settle(p, false);
    if (p->state == IN_THINKING && quoting_just_opened(&p->prose))
        push_bytes(p, (span){"</think>", strlen("</think>")});
    else if (p->state == IN_THINKING)
        begin_answer(p);
    parts_flush(&p->parts);
}

bool reply_parser_expect_call(reply_parser *p) {
    if (!p->request->constraint || p->trial || p->state == IN_THINKING)
        return false;
    if (p->state == AFTER_THINKING)
        dismiss_postponed(p);
    if (p->state == IN_TEXT && !p->call_expected)
        settle(p, false);
    return p->call_expected = p->state == IN_CALL || judge_quoting(p) == QUOTING_NONE;
}

void reply_parser_finish(reply_parser *p, bool turn_ended) {
    settle(p, turn_ended);
    if (p->state == AFTER_THINKING && turn_ended) {
        begin_answer(p);
        p->trusting = true;
        push_bytes(p, span_of(&p->postponed));
        settle(p, true);
    } else if (p->state == AFTER_THINKING) {
        dismiss_postponed(p);
    }
    if (p->state == IN_TEXT) {
        release_spaces(p);
        send_text(p, p->unsent.length);
    }
    bool open_call = p->call.state != CALL_OVER;
    if (open_call) {
        call_cut(&p->call);
        parts_flush(&p->parts);
    } else {
        parts_end(&p->parts);
    }
    chat_reply *reply = p->parts.reply;
    if (open_call || (!turn_ended && p->state != STOPPED))
        reply->finish = CHAT_FINISH_LENGTH;
    else
        reply->finish = reply->call_count ? CHAT_FINISH_CALLS
                        : reply->stop     ? CHAT_FINISH_STOP
                                          : CHAT_FINISH_END;
}

static bool is_opening_call(const reply_parser *p) {
    markup_input input = {.bytes = undecided(p)};
    return markup_word(input, "<tool_call>").verdict == MARKUP_YES ||
           markup_word(input, "<function=").verdict == MARKUP_YES;
}

parser_phase reply_parser_phase(const reply_parser *p) {
    if (p->state == IN_THINKING)
        return PARSER_THINKING;
    if (p->state == STOPPED)
        return PARSER_STOPPED;
    if (p->state == AFTER_THINKING)
        return PARSER_BEFORE_ANSWER;
    if (p->state != IN_TEXT || (!p->trial && is_opening_call(p)))
        return PARSER_CALLS;
    return p->before_answer ? PARSER_BEFORE_ANSWER : PARSER_TEXT;
}

bool reply_parser_is_trying_call(const reply_parser *p) {
    if (p->prose.line_first && (quoting_in_code(&p->prose) || quoting_just_opened(&p->prose)))
        return false;
    if (p->trial)
        return p->trial->spaces.length <= MOST_SPACES_AFTER_CALL;
    markup_input input = {.bytes = undecided(p)};
    return is_opening_call(p) || (calls_allowed(p) && input.bytes.length && !p->prose.line_first &&
                                  markup_call_opening(input, MARKUP_OWN_LINE).verdict == MARKUP_MAYBE);
}

bool reply_parser_is_in_value(const reply_parser *p) {
    p = p->trial ? p->trial : p;
    return p->state == IN_CALL && !span_trim(undecided(p)).length;
}

bool reply_parser_has_answer(const reply_parser *p) {
    return p->has_spoken || p->state == AFTER_THINKING || undecided(p).length || p->partial.length;
}

bool reply_parser_trial_would_pass(const reply_parser *p) {
    if (p->partial.length) // it would become prose
        return false;
    return p->state == AFTER_THINKING || (p->trial && are_real_calls(p->request, undecided(p)));
}

bool reply_parser_is_after_call(const reply_parser *p) {
    return p->state == IN_CALL ? call_could_end(&p->call, undecided(p)) : p->state == AFTER_CALL;
}
