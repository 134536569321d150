#include "chat/quoting.h"

#include <ctype.h>

#include "chat/span.h"

enum { SHORTEST_FENCE = 3, CODE_INDENT = 4 };

static bool is_one_of(char byte, const char *set) {
    return byte && strchr(set, byte);
}

// A run of marks means nothing until its length is known.
static void end_run(quoting *text) {
    char mark = text->previous;
    bool fence = text->run >= SHORTEST_FENCE, in_fence = text->code_length >= SHORTEST_FENCE;
    text->paragraph_has_fence |= fence;
    bool inline_code = !in_fence || text->code_is_on_this_line;
    if (in_fence && mark == text->code_mark && text->run >= text->code_length && text->run_starts_line) {
        text->fence_may_close = true;
    } else if (inline_code && mark == text->code_mark && text->run == text->code_length) {
        text->code_mark = text->code_length = 0;
    } else if (fence && text->run_starts_line ? !in_fence : mark == '`' && !text->code_mark) {
        text->code_mark = mark;
        text->code_length = text->run;
        text->code_is_on_this_line = true;
    }
    text->run = 0;
}

static void end_line(quoting *text) {
    bool blank = !text->line_first;
    if (text->fence_may_close && text->inner_fences)
        text->inner_fences--;
    else if (text->fence_may_close || (blank && text->code_length < SHORTEST_FENCE))
        text->code_mark = text->code_length = 0;
    text->paragraph_has_fence &= !blank;
    text->fence_may_close = text->code_is_on_this_line = false;
    text->indent = 0;
    text->line_first = 0;
}

static void count_elements(quoting *text, char byte) {
    bool tag_starts_line = text->line_first == '<' && (unsigned char)text->before_previous <= ' ';
    bool ends_comment = byte == '>' && text->previous == '-' && text->before_previous == '-';
    if (text->previous == '<' && tag_starts_line && (isalpha((unsigned char)byte) || byte == '!'))
        text->open_elements++;
    else if (text->open_elements && (ends_comment || (text->previous == '<' && byte == '/')))
        text->open_elements--;
}

void quoting_feed(quoting *text, char byte) {
    if (text->run && byte != text->previous)
        end_run(text);
    if (!text->code_mark)
        count_elements(text, byte);
    if ((byte == '`' || byte == '~') && text->run++ == 0)
        text->run_starts_line = !text->line_first;
    if (byte == '\n') {
        end_line(text);
    } else if (!is_ascii_space(byte)) {
        text->inner_fences += text->fence_may_close && isalpha((unsigned char)byte);
        text->fence_may_close = false;
        text->last_visible = byte;
        if (!text->line_first)
            text->line_first = byte;
    } else if (!text->line_first && text->indent < CODE_INDENT) {
        text->indent += byte == '\t' ? CODE_INDENT : 1;
    }
    text->before_previous = text->previous;
    text->previous = byte;
}

bool quoting_in_code(const quoting *text) {
    quoting settled = *text;
    if (settled.run)
        end_run(&settled);
    return settled.code_mark;
}

bool quoting_just_opened(const quoting *text) {
    if (text->previous == '`')
        return !text->code_mark && text->run < SHORTEST_FENCE;
    return is_one_of(text->previous, "\"'") &&
           (!text->before_previous || is_one_of(text->before_previous, " \t\n([="));
}

quoting_verdict quoting_judge(const quoting *text) {
    if (text->line_first == '>' || text->indent >= CODE_INDENT)
        return QUOTING_CERTAIN;
    // Fences of one length do not nest, so one that seems to close a block may be opening an inner one.
    bool near_code = quoting_in_code(text) || text->paragraph_has_fence || text->run >= SHORTEST_FENCE;
    bool after_opener =
        text->line_first ? !is_one_of(text->previous, ".!?") : is_one_of(text->last_visible, "\"'>-");
    return near_code || after_opener || text->open_elements ? QUOTING_POSSIBLE : QUOTING_NONE;
}
