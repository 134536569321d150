#include "chat/template.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chat/array.h"
#include "chat/history.h"
#include "chat/span.h"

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

enum { MAX_SORTED_RESULTS = 256 };

typedef struct {
    const chat_model *model;
    const chat_request *request;
    token_list *out;
    buffer run; // the text since the last control token, which is tokenised as one piece
    chat_layout *layout;
    history_cursor *history; // NULL if remembered replies are not to be used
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
}

// Returns how many messages it took: all the leading system messages.
static int put_system_turn(renderer *r) {
    const chat_request *request = r->request;
    if (!request->tool_count && request->messages[0].role != CHAT_SYSTEM)
        return 0;
    put_markup(r, "<|im_start|>system\n");
    if (request->tool_count) {
        put_markup(r, tools_opening);
        for (int i = 0; i < request->tool_count; i++) {
            put_markup(r, "\n");
            json_write(&r->run, request->tools[i].definition, JSON_PYTHON);
        }
        put_markup(r, tools_closing);
        mark_branch(r); // agents keep their tools while the date and folder in the system text change
    }
    bool written = request->tool_count > 0;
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

static bool recall(renderer *r, const chat_message *message, span reasoning, span content) {
    history_reply reply = {reasoning, content, message->calls, message->call_count};
    return r->history && history_recall(r->history, &reply, r->out);
}

static void put_assistant_body(renderer *r, const chat_message *message, bool with_thinking) {
    span reasoning = span_trim(span_of(&message->reasoning));
    span content = span_trim(span_of(&message->content));
    if (with_thinking) {
        end_run(r);
        if (recall(r, message, reasoning, content))
            return;
    }
    if (!message->reasoning.data && split_inline_reasoning(&reasoning, &content) && with_thinking &&
        recall(r, message, reasoning, content))
        return;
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
}

// The prompt has no call ids: only its place says which call a result answers. So results that came back in
// another order are put in the order of the calls. Returns false unless they match one to one.
static bool order_results(const chat_message *results, int count, const chat_message *asker, int *order) {
    if (asker->call_count != count || count > MAX_SORTED_RESULTS)
        return false;
    bool used[MAX_SORTED_RESULTS] = {false};
    for (int call = 0; call < count; call++) {
        span id = span_of(&asker->calls[call].id);
        int i = 0;
        while (i < count && (used[i] || !span_equal(span_of(&results[i].call_id), id)))
            i++;
        if (i == count)
            return false;
        used[i] = true;
        order[call] = i;
    }
    return true;
}

// Returns how many messages it took: tool results in a row share one user turn.
static int put_results(renderer *r, int first) {
    const chat_message *results = &r->request->messages[first];
    int count = 0, order[MAX_SORTED_RESULTS];
    while (first + count < r->request->message_count && results[count].role == CHAT_TOOL)
        count++;
    bool sorted = first > 0 && order_results(results, count, results - 1, order);
    put_markup(r, "<|im_start|>user");
    for (int i = 0; i < count; i++) {
        if (i)
            r->layout->message_starts[first + i] = r->out->count;
        put_markup(r, "\n<tool_response>\n");
        put_text(r, span_trim(span_of(&results[sorted ? order[i] : i].content)));
        put_markup(r, "\n</tool_response>");
    }
    return count;
}

static void put_reply_opening(renderer *r, const chat_message *begun) {
    put_markup(r, "<|im_start|>assistant\n");
    end_run(r);
    r->layout->reply_start = r->out->count;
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

chat_layout *template_render(const chat_model *model, const chat_request *request, token_list *out) {
    renderer r = {.model = model, .request = request, .out = out, .layout = allocate(1, sizeof(chat_layout))};
    r.layout->message_starts = allocate((size_t)request->message_count, sizeof(int));
    if (!request->no_cache)
        r.history = history_cursor_open(model, request->scope);

    int count = request->message_count - request->continue_last;
    int last_question = count - 1;
    while (last_question >= 0 && request->messages[last_question].role != CHAT_USER)
        last_question--;

    for (int i = put_system_turn(&r); i < count; i++) {
        const chat_message *message = &request->messages[i];
        begin_message(&r, i);
        if (message->role == CHAT_TOOL) {
            mark_branch(&r);
            i += put_results(&r, i) - 1;
        } else if (message->role == CHAT_ASSISTANT) {
            put_markup(&r, "<|im_start|>assistant\n");
            put_assistant_body(&r, message, request->keep_thinking || i > last_question);
        } else {
            mark_branch(&r);
            put_markup(&r, message->role == CHAT_USER ? "<|im_start|>user\n" : "<|im_start|>system\n");
            put_text(&r, span_trim(span_of(&message->content)));
        }
        put_markup(&r, "<|im_end|>\n");
        if (message->role == CHAT_ASSISTANT)
            r.layout->history_end = out->count - 1;
    }
    if (request->continue_last)
        begin_message(&r, count);
    put_reply_opening(&r, request->continue_last ? &request->messages[count] : NULL);

    history_cursor_close(r.history);
    buffer_free(&r.run);
    return r.layout;
}
