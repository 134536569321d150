#include "engine/draft_list.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    COMMON_TOKENS = 8192, // the vocabulary's first
    CONTROL_TOKENS = 512, // its last, with the padding
    RECENT_TOKENS = 2048,
    SHARED_PLACES = MOST_DRAFT_TOKENS - COMMON_TOKENS - CONTROL_TOKENS - RECENT_TOKENS,
    LONGEST_TEXT = 16384,
    FIRST_SCRIPT_WEIGHT = 4, // it counts for this many tokens before any has been seen
};

typedef struct {
    int32_t rank; // among the tokens of its script, by id
    uint8_t script;
    bool is_listed, is_recent;
} token_facts;

typedef struct {
    int32_t *tokens; // [count], by id
    int count;
    int wanted; // how many of the first are to be listed
    int recent; // how many are recent
} script;

struct draft_list {
    int vocabulary, size;
    int32_t *tokens;    // [size]
    token_facts *facts; // [vocabulary]
    script scripts[QW_MAX_SCRIPTS];
    int32_t recent[RECENT_TOKENS]; // circular
    int64_t recent_count;          // since the list let go
    int64_t next_sharing;          // at this count the scripts' shares are due again
    int hand;                      // the place that is looked at next when one is needed
};

static bool is_always_listed(const draft_list *list, int32_t token) {
    return token < COMMON_TOKENS || token >= list->vocabulary - CONTROL_TOKENS;
}

static bool is_wanted(const draft_list *list, int32_t token) {
    const token_facts *facts = &list->facts[token];
    return is_always_listed(list, token) || facts->is_recent ||
           facts->rank < list->scripts[facts->script].wanted;
}

// No more tokens are wanted than there are places, so one that is wanted and not listed will find one.
static void add(draft_list *list, int32_t token) {
    if (list->facts[token].is_listed)
        return;
    while (is_wanted(list, list->tokens[list->hand]))
        list->hand = (list->hand + 1) % list->size;
    list->facts[list->tokens[list->hand]].is_listed = false;
    list->facts[token].is_listed = true;
    list->tokens[list->hand] = token;
}

static int weight_of(const draft_list *list, const script *each) {
    return each->recent + (each == list->scripts ? FIRST_SCRIPT_WEIGHT : 0);
}

// If a script's tokens follow Zipf's law, shares in proportion make the last token of each equally likely.
// What a small script cannot use goes round again.
static void share_places(draft_list *list) {
    script *scripts = list->scripts, *end = scripts + QW_MAX_SCRIPTS;
    for (script *each = scripts; each < end; each++)
        each->wanted = 0;
    for (int left = SHARED_PLACES, given = 1; given > 0; left -= given) {
        int total = 0;
        for (script *each = scripts; each < end; each++)
            total += each->wanted < each->count ? weight_of(list, each) : 0;
        given = 0;
        for (script *each = scripts; total > 0 && each < end; each++) {
            int share = smaller(left * weight_of(list, each) / total, each->count - each->wanted);
            each->wanted += share;
            given += share;
        }
    }
    for (script *each = scripts; each < end; each++)
        for (int rank = 0; rank < each->wanted; rank++)
            add(list, each->tokens[rank]);
    list->next_sharing = list->recent_count + 1 +
                         (list->recent_count < RECENT_TOKENS ? list->recent_count : RECENT_TOKENS) / 4;
}

static void set_recent(draft_list *list, int32_t token, bool is_recent) {
    list->facts[token].is_recent = is_recent;
    list->scripts[list->facts[token].script].recent += is_recent ? 1 : -1;
}

void draft_list_follow(draft_list *list, const int32_t *tokens, int count, int sharers) {
    if (list->size == list->vocabulary)
        return;
    for (int i = larger(count - LONGEST_TEXT / sharers, 0); i < count; i++) {
        int32_t token = tokens[i], *oldest = &list->recent[list->recent_count % RECENT_TOKENS];
        if (is_always_listed(list, token) || list->facts[token].is_recent)
            continue;
        if (list->recent_count++ >= RECENT_TOKENS)
            set_recent(list, *oldest, false);
        *oldest = token;
        set_recent(list, token, true);
        add(list, token);
    }
    if (list->recent_count >= list->next_sharing)
        share_places(list);
}

void draft_list_let_go(draft_list *list) {
    for (int i = 0; i < RECENT_TOKENS && i < list->recent_count; i++)
        set_recent(list, list->recent[i], false);
    list->recent_count = list->next_sharing = 0;
}

void draft_list_reset(draft_list *list) {
    draft_list_let_go(list);
    for (int i = 0; i < QW_MAX_SCRIPTS; i++)
        list->scripts[i].wanted = 0;
    list->hand = 0;
    for (int32_t token = 0, place = 0; token < list->vocabulary; token++) {
        list->facts[token].is_listed = token < list->size - CONTROL_TOKENS || is_always_listed(list, token);
        if (list->facts[token].is_listed)
            list->tokens[place++] = token;
    }
}

draft_list *draft_list_open(int vocabulary, int token_count, const uint8_t *scripts) {
    draft_list *list = allocate(1, sizeof *list);
    list->vocabulary = vocabulary;
    list->size = draft_list_size(vocabulary);
    list->tokens = allocate((size_t)list->size, sizeof *list->tokens);
    list->facts = allocate((size_t)vocabulary, sizeof *list->facts);
    for (int32_t token = 0; token < vocabulary; token++) {
        token_facts *facts = &list->facts[token];
        facts->script = scripts && token < token_count ? scripts[token] : 0;
        if (!is_always_listed(list, token))
            facts->rank = list->scripts[facts->script].count++;
    }
    for (script *each = list->scripts; each < list->scripts + QW_MAX_SCRIPTS; each++)
        each->tokens = allocate((size_t)each->count + 1, sizeof *each->tokens);
    for (int32_t token = 0; token < vocabulary; token++)
        if (!is_always_listed(list, token))
            list->scripts[list->facts[token].script].tokens[list->facts[token].rank] = token;
    draft_list_reset(list);
    return list;
}

void draft_list_close(draft_list *list) {
    if (!list)
        return;
    for (int i = 0; i < QW_MAX_SCRIPTS; i++)
        free(list->scripts[i].tokens);
    free(list->tokens);
    free(list->facts);
    free(list);
}

const int32_t *draft_list_tokens(const draft_list *list) {
    return list->tokens;
}
