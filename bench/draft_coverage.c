// How much of a text the MTP head could draft: the share of its tokens that are in the draft list when they
// come. Each file is cut into conversations, and each of those starts from a new list.
//
//   draft_coverage MODEL_FOLDER CONVERSATION_TOKENS FILE...
#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "chat/scripts.h"
#include "engine/draft_list.h"

enum { MODEL_ROWS = 248320 };

static bool is_listed(const draft_list *list, int32_t token) {
    const int32_t *tokens = draft_list_tokens(list);
    int found = 0;
    for (int place = 0; place < draft_list_size(MODEL_ROWS); place++)
        found |= tokens[place] == token;
    return found;
}

static double coverage(draft_list *list, const token_list *text, int conversation_tokens) {
    int listed = 0;
    for (int i = 0; i < text->count; i++) {
        if (i % conversation_tokens == 0)
            draft_list_reset(list);
        listed += is_listed(list, text->ids[i]);
        draft_list_follow(list, &text->ids[i], 1, 1);
    }
    return (double)listed / text->count;
}

int main(int argc, char **argv) {
    qw_error error = {.message = "usage: draft_coverage MODEL_FOLDER CONVERSATION_TOKENS FILE..."};
    int conversation_tokens = argc > 3 ? (int)strtol(argv[2], NULL, 10) : 0;
    tokenizer *tok = conversation_tokens > 0 ? tok_open(argv[1], &error) : NULL;
    if (!tok) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    uint8_t *scripts = scripts_of_tokens(tok);
    draft_list *list = draft_list_open(MODEL_ROWS, tok_count(tok), scripts);
    int status = 0;
    for (int i = 3; i < argc; i++) {
        buffer file = {0};
        token_list text = {0};
        if (file_read(argv[i], &file, &error)) {
            tok_encode(tok, file.data, file.length, &text);
            printf("%.3f of %d tokens in %s\n", coverage(list, &text, conversation_tokens), text.count,
                   argv[i]);
        } else {
            fprintf(stderr, "%s\n", error.message);
            status = 1;
        }
        token_list_free(&text);
        buffer_free(&file);
    }
    draft_list_close(list);
    free(scripts);
    tok_close(tok);
    return status;
}
