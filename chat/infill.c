#include "chat/infill.h"

#include "base/clock.h"
#include "base/memory.h"

enum { PREFIX, SUFFIX, MIDDLE, PAD, REPOSITORY, FILE_START };

static const char *const spellings[] = {"<|fim_prefix|>", "<|fim_suffix|>", "<|fim_middle|>",
                                        "<|fim_pad|>",    "<|repo_name|>",  "<|file_sep|>"};

bool infill_is_known(const tokenizer *tok) {
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (tok_control(tok, spellings[i]) < 0)
            return false;
    return true;
}

bool infill_is_end_token(const tokenizer *tok, int32_t token) {
    for (size_t i = 0; tok_is_control(tok, token) && i < COUNT_OF(spellings); i++)
        if (tok_control(tok, spellings[i]) == token)
            return true;
    return false;
}

static void add_part(const tokenizer *tok, int marker, span text, token_list *prompt) {
    token_list_push(prompt, tok_control(tok, spellings[marker]));
    tok_encode(tok, text.text, text.length, prompt);
}

static void add_heading(const tokenizer *tok, int marker, span name, token_list *prompt) {
    add_part(tok, marker, name, prompt);
    tok_encode(tok, "\n", 1, prompt);
}

static span named(const char *name) {
    return (span){name, strlen(name)};
}

void infill_add_file(const tokenizer *tok, chat_request *request, span name, span text) {
    token_list *prompt = &request->prompts[request->prompt_count - 1];
    if (!prompt->count)
        add_heading(tok, REPOSITORY, named("project"), prompt);
    add_heading(tok, FILE_START, name.length ? name : named("untitled"), prompt);
    tok_encode(tok, text.text, text.length, prompt);
}

// The recurrent state can be taken up only where it was saved. The next keystroke's prompt leaves this one on
// the cursor's line, and after a move to another line, at the start of the file: so those are branch points.
// No token spans the start of a line, so encoding the two sides apart changes nothing.
void infill_add_gap(const tokenizer *tok, chat_request *request, span before, span after) {
    token_list *prompt = &request->prompts[request->prompt_count - 1];
    if (prompt->count)
        add_heading(tok, FILE_START, named("current"), prompt);
    int file_start = prompt->count;
    const char *last_break = memrchr(before.text, '\n', before.length);
    size_t above = last_break ? (size_t)(last_break + 1 - before.text) : 0;
    add_part(tok, PREFIX, (span){before.text, above}, prompt);
    int line_start = prompt->count;
    tok_encode(tok, before.text + above, before.length - above, prompt);
    add_part(tok, SUFFIX, after, prompt);
    add_part(tok, MIDDLE, named(""), prompt);

    request->infill.is_asked = true;
    request->infill.branch_points[0] = file_start;
    request->infill.branch_points[1] = line_start;
    request->infill.branch_points[2] = prompt->count - 1; // where its choices part
}

size_t infill_take(const chat_infill *limits, infill_progress *progress, span bytes) {
    double now = clock_seconds();
    if (progress->started == 0)
        progress->started = now;
    bool is_late = limits->seconds > 0 && now - progress->started > limits->seconds;
    for (size_t i = 0; i < bytes.length; i++) {
        char byte = bytes.text[i];
        if (progress->is_in_indent && (byte == ' ' || byte == '\t')) {
            progress->indent++;
            continue;
        }
        if ((progress->is_in_indent && progress->indent < limits->least_indent) || (is_late && byte == '\n'))
            return i;
        progress->is_in_indent = byte == '\n';
        progress->indent = 0;
    }
    return bytes.length;
}
