#include "chat/template.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "chat/array.h"
#include "chat/call_defaults.h"
#include "chat/history.h"
#include "chat/pictures.h"
#include "chat/results.h"
#include "chat/span.h"
#include "chat/tool_list.h"

// These two are Qwen's words (Apache-2.0), from the model's chat_template.jinja. The model was trained on
// them, so they stay byte for byte.
static const char tools_opening[] = "# Tools\n\nYou have access to the following functions:\n\n<tools>";
static const char tools_closing[] =
    "\n</tools>\n\nIf you choose to call a function ONLY reply in the following format with NO suffix:\n\n"
    "<tool_call>\n<function=example_function_name>\n<parameter=example_parameter_1>\nvalue_1\n</parameter>\n"
    "<parameter=example_parameter_2>\nThis is the value for the second parameter\nthat can span\n"
    "multiple lines\n</parameter>\n</function>\n</tool_call>\n\n<IMPORTANT>\nReminder:\n"
    "- Function calls MUST follow the specified format: an inner <function=...></function> block must be "
    "nested within <tool_call></tool_call> XML tags\n- Required parameters MUST be specified\n"
    "- You may provide optional reasoning for your function call in natural language BEFORE the function "
    "call, but NOT after\n- If there is no function call available, answer the question like normal with "
    "your current knowledge and do not tell the user about function calls\n</IMPORTANT>";

enum {
    LARGEST_REPLY_ROOM = 16384, // tokens; see make_room
    RESPELLING_TOKENS = 16,     // a recalled reply may be this much longer without holding anything more
    LABEL_BYTES = 80,           // of the name and of the arguments, where a result names its call
};

// An assistant turn that was written from remembered tokens. Those may hold what the client did not send:
// reasoning that it dropped, and the closing note before the reply.
typedef struct {
    const chat_message *message;
    int start, end;     // in the prompt
    token_list as_sent; // the same turn from the client's message alone, once it is measured
    int saving;         // tokens that `as_sent` would free; 0 if the turn is to stay
} recalled_turn;

typedef struct {
    const chat_model *model;
    const chat_request *request;
    bool will_run;
    token_list *out;
    buffer run; // the text since the last control token, which is tokenised as one piece
    chat_layout *layout;
    int messages_begun;
    call_index *calls;
    bool calls_explained; // the prompt has said how to write a call

    qw_retention *retention; // the request's, which recalled replies add to
    history_cursor *history; // NULL if remembered replies are not to be used
    recalled_turn *recalled; // oldest first
    int recalled_count;
    int measured, given_up; // how many of `recalled`
    int saving;             // in all, of those that are measured and not given up

    token_list note;           // the request's closing note, as a whole turn
    const chat_message *noted; // the recalled reply to the current question that has that note, or NULL
} renderer;

static void end_run(renderer *r) {
    if (r->run.length)
        tok_encode(r->model->tok, r->run.data, r->run.length, r->out);
    buffer_clear(&r->run);
}

static void put_text(renderer *r, span text) {
    buffer_append(&r->run, text.text, text.length);
}

// Writes the template's own words, in which control tokens are spelled out.
static void put_markup(renderer *r, const char *markup) {
    const chat_controls *c = &r->model->controls;
    const int32_t controls[] = {c->turn_start, c->turn_end, c->think_start,  c->think_end,
                                c->call_start, c->call_end, c->result_start, c->result_end};
    while (*markup) {
        size_t taken = 0;
        for (size_t i = 0; *markup == '<' && !taken && i < COUNT_OF(controls); i++) {
            size_t length;
            const char *spelling = tok_bytes(r->model->tok, controls[i], &length);
            if (length && strncmp(markup, spelling, length) == 0) {
                end_run(r);
                token_list_push(r->out, controls[i]);
                taken = length;
            }
        }
        if (!taken)
            buffer_append(&r->run, markup, taken = 1);
        markup += taken;
    }
}

static void mark_branch(renderer *r) {
    chat_layout *layout = r->layout;
    int last = layout->branch_point_count ? layout->branch_points[layout->branch_point_count - 1] : 0;
    if (r->out->count > last)
        *ARRAY_ADD(layout->branch_points, layout->branch_point_count) = r->out->count;
}

static void begin_message(renderer *r, int index) {
    end_run(r);
    r->layout->message_starts[index] = r->out->count;
    r->messages_begun = index + 1;
}

// Past the context the request will be refused, so nothing needs to be recalled or remembered for it.
static bool still_fits(const renderer *r) {
    return r->out->count < r->model->context;
}

static void put_tools(renderer *r, const int *indexes, int count) {
    put_markup(r,
               r->calls_explained ? "You now have access to these functions too:\n\n<tools>" : tools_opening);
    tool_list_write(r->model, r->request, indexes, count, r->will_run && still_fits(r), &r->run);
    put_markup(r, r->calls_explained ? "\n</tools>" : tools_closing);
    r->calls_explained = true;
}

// The engine puts the picture's embeddings in place of the pads.
static void put_picture(renderer *r, const chat_picture *picture) {
    const chat_controls *c = &r->model->controls;
    end_run(r);
    token_list_push(r->out, c->picture_start);
    *ARRAY_ADD(r->layout->pictures, r->layout->picture_count) = pictures_describe(picture, r->out->count);
    for (int i = 0; i < picture->grid.rows * picture->grid.columns; i++)
        token_list_push(r->out, c->picture_pad);
    token_list_push(r->out, c->picture_end);
}

// Trimmed as a whole, so white space between a picture and any text stays.
static void put_text_with_pictures(renderer *r, const chat_message *message) {
    span whole = span_of(&message->content);
    size_t done = 0;
    for (int i = 0; i < message->picture_count; i++) {
        span before = {whole.text + done, message->pictures[i].offset - done};
        put_text(r, i ? before : span_trim_start(before));
        put_picture(r, &message->pictures[i]);
        done = message->pictures[i].offset;
    }
    span after = span_trim_end((span){whole.text + done, whole.length - done});
    if (after.length && message->role == CHAT_USER)
        mark_branch(r); // another question about the same pictures goes on from here
    put_text(r, after);
}

// The content of any message but an assistant's, and the tools that arrive with it.
static void put_content(renderer *r, const chat_message *message) {
    span content = span_trim(span_of(&message->content));
    if (message->picture_count)
        put_text_with_pictures(r, message);
    else
        put_text(r, content);
    if (!message->new_tool_count)
        return;
    put_markup(r, content.length || message->picture_count ? "\n\n" : "");
    put_tools(r, message->new_tools, message->new_tool_count);
}

// Returns how many messages it took: all the leading system messages.
static int put_system_turn(renderer *r) {
    const chat_request *request = r->request;
    int *tools = NULL, tool_count = 0;
    for (int i = 0; i < request->tool_count; i++)
        if (request->tools[i].place == CHAT_TOOL_AT_START)
            *ARRAY_ADD(tools, tool_count) = i;
    if (!tools && request->messages[0].role != CHAT_SYSTEM)
        return 0;
    put_markup(r, "<|im_start|>system\n");
    if (tools) {
        put_tools(r, tools, tool_count);
        mark_branch(r); // agents keep their tools while the date and folder in the system text change
        free(tools);
    }
    bool written = tool_count > 0;
    int count = 0;
    for (; count < request->message_count && request->messages[count].role == CHAT_SYSTEM; count++) {
        r->layout->message_starts[count] = count ? r->out->count : 0;
        span content = span_trim(span_of(&request->messages[count].content));
        if (content.length && written)
            put_markup(r, "\n\n");
        put_text(r, content);
        written |= content.length > 0;
    }
    put_markup(r, "<|im_end|>\n");
    return count;
}

static void put_parameter(renderer *r, span key, const json *value, span text) {
    put_markup(r, "<parameter=");
    put_text(r, key);
    put_markup(r, ">\n");
    if (value && value->type != JSON_STRING)
        json_write(&r->run, value, JSON_PYTHON);
    else
        put_text(r, text);
    put_markup(r, "\n</parameter>\n");
}

static void put_call(renderer *r, const chat_call *call) {
    put_markup(r, "<tool_call>\n<function=");
    put_text(r, span_of(&call->name));
    put_markup(r, ">\n");
    span written = span_trim(span_of(&call->arguments));
    json *arguments = json_parse(written.text, written.length, NULL, NULL);
    if (json_is(arguments, JSON_OBJECT)) {
        JSON_FOR_EACH (member, arguments)
            put_parameter(r, (span){member->key, member->key_length}, member,
                          (span){member->text, member->length});
    } else if (written.length && !json_is(arguments, JSON_NULL)) {
        // Clients send a call that was cut short back as it was. The model should see what went wrong.
        put_parameter(r, (span){"arguments", strlen("arguments")}, NULL, written);
    }
    json_free(arguments);
    put_markup(r, "</function>\n</tool_call>");
}

static const char *find_last(span text, const char *word) {
    size_t length = strlen(word);
    for (size_t end = text.length; end >= length; end--)
        if (memcmp(text.text + end - length, word, length) == 0)
            return text.text + end - length;
    return NULL;
}

// Some clients keep reasoning in the content, as <think>...</think>.
static bool split_inline_reasoning(span *reasoning, span *content) {
    const char *first = memmem(content->text, content->length, "</think>", strlen("</think>"));
    if (!first)
        return false;
    const char *opening = find_last((span){content->text, (size_t)(first - content->text)}, "<think>");
    const char *start = opening ? opening + strlen("<think>") : content->text;
    *reasoning = span_trim((span){start, (size_t)(first - start)});
    const char *answer = find_last(*content, "</think>") + strlen("</think>");
    const char *end = content->text + content->length;
    while (answer < end && *answer == '\n')
        answer++;
    *content = (span){answer, (size_t)(end - answer)};
    return true;
}

// The turn as the client sent it, without its end.
static void put_assistant_turn(renderer *r, const chat_message *message, bool with_thinking) {
    span reasoning = span_trim(span_of(&message->reasoning));
    span content = span_trim(span_of(&message->content));
    if (!message->reasoning.data)
        split_inline_reasoning(&reasoning, &content);
    put_markup(r, "<|im_start|>assistant\n");
    if (with_thinking) {
        put_markup(r, "<think>\n");
        put_text(r, reasoning);
        put_markup(r, "\n</think>\n\n");
    }
    put_text(r, content);
    for (int i = 0; i < message->call_count; i++) {
        put_markup(r, i ? "\n" : content.length ? "\n\n" : "");
        put_call(r, &message->calls[i]);
    }
    end_run(r);
}

static bool recall_here(renderer *r, const chat_message *message, const chat_call *calls) {
    history_reply reply = history_reply_of(message);
    reply.calls = calls;
    return history_recall(r->history, &reply, r->out) ||
           (!message->reasoning.data && split_inline_reasoning(&reply.reasoning, &reply.content) &&
            history_recall(r->history, &reply, r->out));
}

static bool begins_with_note(const renderer *r, int start) {
    return r->note.count && r->out->count - start >= r->note.count &&
           memcmp(r->out->ids + start, r->note.ids, (size_t)r->note.count * sizeof(int32_t)) == 0;
}

// Writes the turn from remembered tokens, or writes nothing. A reply that followed a closing note is
// remembered together with it, and so from an earlier point than other replies.
static bool recall(renderer *r, const chat_message *message) {
    if (!r->history || !still_fits(r))
        return false;
    chat_message bare = calls_without_defaults(r->request, message);
    int start = r->out->count;
    bool found =
        recall_here(r, message, message->calls) || (bare.calls && recall_here(r, message, bare.calls));
    if (found) {
        r->noted = begins_with_note(r, start) ? message : NULL;
    } else {
        put_markup(r, "<|im_start|>assistant\n");
        end_run(r);
        found =
            recall_here(r, message, message->calls) || (bare.calls && recall_here(r, message, bare.calls));
    }
    chat_message_free(&bare);
    if (found)
        *ARRAY_ADD(r->recalled, r->recalled_count) =
            (recalled_turn){.message = message, .start = start, .end = r->out->count};
    else
        r->out->count = start;
    return found;
}

static void measure(renderer *r, recalled_turn *turn) {
    renderer aside = {.model = r->model, .out = &turn->as_sent};
    chat_message sent = *turn->message;
    if (sent.reasoning_restored)
        sent.reasoning.length = 0;
    put_assistant_turn(&aside, &sent, true);
    buffer_free(&aside.run);
    int saving = turn->end - turn->start - turn->as_sent.count;
    turn->saving = saving > (sent.reasoning.length ? RESPELLING_TOKENS : 0) ? saving : 0;
    r->saving += turn->saving;
}

static void move_back(int *position, const recalled_turn *turn) {
    if (*position >= turn->end)
        *position -= turn->saving;
}

// Puts the oldest recalled turn that is left back as the client sent it.
static void give_up_oldest(renderer *r) {
    const recalled_turn *turn = &r->recalled[r->given_up++];
    if (!turn->saving)
        return;
    int32_t *ids = r->out->ids;
    memcpy(ids + turn->start, turn->as_sent.ids, (size_t)turn->as_sent.count * sizeof *ids);
    memmove(ids + turn->end - turn->saving, ids + turn->end,
            (size_t)(r->out->count - turn->end) * sizeof *ids);
    r->out->count -= turn->saving;
    r->saving -= turn->saving;
    if (r->noted == turn->message)
        r->noted = NULL;
    for (int i = r->given_up; i < r->recalled_count; i++) {
        move_back(&r->recalled[i].start, turn);
        move_back(&r->recalled[i].end, turn);
    }
    for (int i = 0; i < r->messages_begun; i++)
        move_back(&r->layout->message_starts[i], turn);
    for (int i = 0; i < r->layout->branch_point_count; i++)
        move_back(&r->layout->branch_points[i], turn);
    for (int i = 0; i < r->layout->picture_count; i++)
        move_back(&r->layout->pictures[i].position, turn);
    move_back(&r->layout->history_end, turn);
}

// What we put back must not crowd out the reply, since the client cannot know of it. Giving it up costs
// reading the prompt again from there, so it is done only for a real gain, and then frees twice the room.
// This runs before every assistant turn, with nothing of the request but `coming` tokens, so that each
// earlier reply finds the prompt that it was generated after.
static void make_room(renderer *r, int coming) {
    int room = smaller(r->model->context / 4, LARGEST_REPLY_ROOM), end = r->model->context - coming;
    if (end - r->out->count >= room)
        return;
    while (r->measured < r->recalled_count)
        measure(r, &r->recalled[r->measured++]);
    if (!r->saving || r->saving < (end - r->out->count) / 4)
        return;
    while (r->saving && end - r->out->count < 2 * room)
        give_up_oldest(r);
    history_cursor_close(r->history);
    r->history = history_cursor_open(r->model, r->request->scope, r->layout, r->retention);
}

static void put_start_of(renderer *r, const buffer *text) {
    span whole = span_of(text);
    bool is_cut = whole.length > LABEL_BYTES;
    put_text(r, is_cut ? (span){whole.text, utf8_complete_prefix(whole.text, LABEL_BYTES)} : whole);
    put_markup(r, is_cut ? "..." : "");
}

// Returns how many messages it took: tool results in a row share one user turn.
static int put_results(renderer *r, int first) {
    const chat_request *request = r->request;
    int count = 0, place_count;
    while (first + count < request->message_count && request->messages[first + count].role == CHAT_TOOL)
        count++;
    result_place *places = results_arrange(r->calls, first, count, &place_count);
    put_markup(r, "<|im_start|>user");
    for (int i = 0; i < place_count; i++) {
        if (i && i < count)
            r->layout->message_starts[first + i] = r->out->count;
        put_markup(r, "\n<tool_response>\n");
        if (places[i].call) {
            put_markup(r, "[Result of the earlier call of ");
            put_start_of(r, &places[i].call->name);
            put_markup(r, " ");
            put_start_of(r, &places[i].call->arguments);
            put_markup(r, "]\n");
        }
        if (places[i].result)
            put_content(r, places[i].result);
        else
            put_markup(r, "[This call has no result yet.]");
        put_markup(r, "\n</tool_response>");
    }
    free(places);
    return count;
}

// What the request's settings ask of the answer. A mask can force a schema's shape, but only the prompt can
// say what its fields mean. The note comes last, so that a change of settings leaves the prefix alone.
static void write_closing_note(renderer *r) {
    const chat_request *request = r->request;
    bool has_schema =
        request->format == CHAT_FORMAT_JSON_SCHEMA && request->tool_choice != CHAT_TOOLS_REQUIRED;
    if (!has_schema && !request->verbosity)
        return;
    renderer note = {.model = r->model, .out = &r->note};
    put_markup(&note, "<|im_start|>system\n");
    if (request->verbosity) {
        put_markup(&note, request->verbosity < 0 ? "Keep your answer brief." : "Answer in full detail.");
        put_markup(&note, has_schema ? "\n\n" : "");
    }
    if (has_schema) {
        put_markup(&note, "Write your final answer as JSON that follows this schema.\n");
        put_text(&note, span_of(&request->schema_label));
        json_write(&note.run, request->schema, JSON_PYTHON);
    }
    put_markup(&note, "<|im_end|>\n");
    end_run(&note);
    buffer_free(&note.run);
}

static void put_reply_opening(renderer *r, const chat_message *begun) {
    end_run(r);
    make_room(r, r->noted ? 0 : r->note.count);
    int note_start = r->out->count;
    bool needs_note = r->note.count && !r->noted;
    if (needs_note) {
        mark_branch(r);
        token_list_append(r->out, r->note.ids, r->note.count);
    }
    put_markup(r, "<|im_start|>assistant\n");
    end_run(r);
    r->layout->reply_start = needs_note ? note_start : r->out->count;
    mark_branch(r); // a client that edits or drops this reply goes on from here
    put_markup(r, "<think>\n");
    if (begun)
        put_text(r, span_trim(span_of(&begun->reasoning)));
    if (!r->request->thinking)
        put_markup(r, "\n</think>\n\n");
    if (begun)
        put_text(r, span_of(&begun->content));
    end_run(r);
}

// The index of the question after which replies keep their thinking, or -1.
static int thinking_kept_after(const chat_request *request, int count) {
    int questions = 0;
    for (int i = count - 1; i >= 0; i--)
        if (request->messages[i].role == CHAT_USER && ++questions == request->thinking_turns)
            return i;
    return -1;
}

static void put_conversation(renderer *r, int count) {
    int kept_after = thinking_kept_after(r->request, count);
    for (int i = put_system_turn(r); i < count; i++) {
        const chat_message *message = &r->request->messages[i];
        begin_message(r, i);
        if (message->role == CHAT_TOOL) {
            mark_branch(r);
            i += put_results(r, i) - 1;
        } else if (message->role == CHAT_ASSISTANT) {
            make_room(r, 0);
            if (i < kept_after || !recall(r, message))
                put_assistant_turn(r, message, i > kept_after);
        } else {
            mark_branch(r);
            put_markup(r, message->role == CHAT_USER ? "<|im_start|>user\n" : "<|im_start|>system\n");
            put_content(r, message);
        }
        put_markup(r, "<|im_end|>\n");
        r->messages_begun = i + 1;
        if (message->role == CHAT_ASSISTANT)
            r->layout->history_end = r->out->count - 1;
        if (message->role == CHAT_USER)
            r->noted = NULL;
    }
}

chat_layout *template_render(const chat_model *model, chat_request *request, bool will_run, token_list *out) {
    renderer r = {.model = model,
                  .request = request,
                  .will_run = will_run,
                  .out = out,
                  .retention = &request->retention};
    r.layout = allocate(1, sizeof *r.layout);
    r.layout->message_starts = allocate((size_t)request->message_count, sizeof(int));
    r.calls = call_index_open(request);
    if (!request->no_cache)
        r.history = history_cursor_open(model, request->scope, r.layout, r.retention);

    int count = request->message_count - request->continue_last;
    write_closing_note(&r);
    put_conversation(&r, count);
    if (request->continue_last)
        begin_message(&r, count);
    put_reply_opening(&r, request->continue_last ? &request->messages[count] : NULL);

    for (int i = 0; i < r.recalled_count; i++)
        token_list_free(&r.recalled[i].as_sent);
    free(r.recalled);
    token_list_free(&r.note);
    history_cursor_close(r.history);
    call_index_close(r.calls);
    buffer_free(&r.run);
    return r.layout;
}
