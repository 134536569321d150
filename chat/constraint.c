// A mask is a walk of the vocabulary's tries beside the machine.
#include "chat/constraint.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "chat/grammar/unique.h"

// The work of masks is paid from an account that starts full, and gains a little with each token. So one mask
// may be slow, but not every one. A unit is about 60 ns.
enum { MOST_WORK = 6 << 20, WORK_PER_TOKEN = 1 << 17 };
enum { MOST_FULL_ACCOUNTS = 4 }; // of one request: more choices than this share so many

struct constraint {
    const vocabulary *tokens;
    const grammar *grammar;
    grammar *own_grammar; // NULL in a branch
    memo known;
    int64_t most_work;
    int32_t state;
    int32_t *path; // [longest token + 1]: the states along the way down a trie
    unique_context items;
    unique_watch watch;
    uint32_t *own_mask; // [words], where the state alone does not decide it
    bool own_mask_is_fresh;
    bool has_moved; // since the memo was last trimmed
};

static void allow_from_trie(constraint *rules, const trie *tokens, int32_t state, uint32_t *mask) {
    int32_t *path = rules->path;
    path[0] = state;
    for (int i = 0; i < tokens->count;) {
        trie_node node = tokens->nodes[i];
        int32_t next = path[node.depth + 1] = memo_step(&rules->known, path[node.depth], node.byte);
        if (next != STATE_DEAD && node.token >= 0)
            mask_allow(mask, node.token);
        i = next == STATE_DEAD ? node.after : i + 1;
    }
}

static bool is_end(const grammar *rules, const frame *one) {
    (void)rules;
    return one->kind == FRAME_END;
}

static bool may_end(const constraint *rules) {
    return machine_has_frame(&rules->known.machine, rules->state, is_end);
}

static const grammar_shape *string_at(const constraint *rules, const frame *one) {
    const grammar_shape *shape = one->kind == FRAME_TEXT ? &rules->grammar->shapes[one->rule] : NULL;
    return shape && shape->is_text && text_is_between_characters(one) ? shape : NULL;
}

// If the frame takes just the plain tokens up to some length, that length; otherwise -1.
static int plain_room(const constraint *rules, const frame *one) {
    const grammar_shape *shape = string_at(rules, one);
    if (!shape || !shape->text->states[one->place].takes_plain)
        return -1;
    int32_t room = shape->most - one->count;
    if (room - shape->text->greatest_distance >= LONGEST_PLAIN)
        return LONGEST_PLAIN;
    return !shape->text->states[one->place].ends_after_plain ? -1
           : room < LONGEST_PLAIN                            ? room
                                                             : LONGEST_PLAIN;
}

// A plain token cannot leave a string, so what follows the string and a distant limit make no difference to
// it. Dropping them lets many states share one walk of the large trie.
static int32_t plain_equivalent(constraint *rules, const frame *frames, int count) {
    frame *stripped = allocate((size_t)count, sizeof *stripped);
    for (int i = 0; i < count; i++) {
        const grammar_shape *shape = string_at(rules, &frames[i]);
        stripped[i] = frames[i];
        if (shape)
            stripped[i].then = STATE_DEAD;
        if (shape && shape->most - frames[i].count - shape->text->greatest_distance >= LONGEST_PLAIN)
            stripped[i].count = 0;
    }
    int32_t state = machine_state_of(&rules->known.machine, stripped, count);
    free(stripped);
    return state;
}

static const uint32_t *plain_mask(constraint *rules) {
    const vocabulary *tokens = rules->tokens;
    int count, room = -1;
    const frame *frames = machine_frames(&rules->known.machine, rules->state, &count);
    bool all_free = true;
    for (int i = 0; i < count; i++) {
        int own = plain_room(rules, &frames[i]);
        room = own > room ? own : room;
        // A bare string's closing tag starts with a line break, so it takes no plain token.
        all_free &= own >= 0 || machine_awaits_line_break(&rules->known.machine, &frames[i]);
    }
    if (room == LONGEST_PLAIN || (all_free && room >= 0))
        return tokens->plain_masks + (size_t)room * (size_t)tokens->words;
    int32_t state = plain_equivalent(rules, frames, count);
    if (!memo_of(&rules->known, state)->plain_mask) {
        uint32_t *mask = arena_allocate(&rules->known.memory, (size_t)tokens->words, sizeof *mask);
        allow_from_trie(rules, &tokens->plain, state, mask);
        memo_of(&rules->known, state)->plain_mask = mask;
    }
    return memo_of(&rules->known, state)->plain_mask;
}

static const uint32_t *state_mask(constraint *rules) {
    const vocabulary *tokens = rules->tokens;
    if (memo_of(&rules->known, rules->state)->mask)
        return memo_of(&rules->known, rules->state)->mask;
    uint32_t *mask = arena_copy(&rules->known.memory, plain_mask(rules), (size_t)tokens->words, sizeof *mask);
    allow_from_trie(rules, &tokens->other, rules->state, mask);
    if (memo_step(&rules->known, rules->state, SYMBOL_CALL_OPEN) != STATE_DEAD)
        mask_allow(mask, tokens->call_open);
    if (memo_step(&rules->known, rules->state, SYMBOL_CALL_CLOSE) != STATE_DEAD)
        mask_allow(mask, tokens->call_close);
    for (int i = 0; i < tokens->end_tokens.count && may_end(rules); i++)
        mask_allow(mask, tokens->end_tokens.ids[i]);
    return memo_of(&rules->known, rules->state)->mask = mask;
}

static bool is_exhausted(const constraint *rules) {
    return rules->known.machine.exhausted;
}

static const uint32_t *unique_mask(constraint *rules) {
    size_t words = (size_t)rules->tokens->words;
    if (rules->own_mask_is_fresh)
        return rules->own_mask;
    memcpy(rules->own_mask, state_mask(rules), words * sizeof(uint32_t));
    unique_filter(&rules->items, &rules->watch, rules->state, rules->tokens, rules->own_mask);
    rules->own_mask_is_fresh = true;
    uint32_t any = 0;
    for (size_t i = 0; i < words; i++)
        any |= rules->own_mask[i];
    rules->known.machine.exhausted |= !any; // the search for a new item has limits too
    return rules->own_mask;
}

// Trimming can take tens of milliseconds. So it is put off from the token's acceptance, for which every reply
// of the step waits, to the next mask, which has a thread of its own.
static void trim_if_moved(constraint *rules) {
    if (rules->has_moved)
        rules->state = memo_trim(&rules->known, rules->state);
    rules->has_moved = false;
}

const uint32_t *constraint_mask(constraint *rules) {
    const vocabulary *tokens = rules->tokens;
    trim_if_moved(rules);
    if (constraint_is_free(rules))
        return NULL;
    const uint32_t *mask = is_exhausted(rules)          ? NULL
                           : rules->grammar->has_unique ? unique_mask(rules)
                                                        : state_mask(rules);
    if (!is_exhausted(rules))
        return mask;
    memset(rules->own_mask, 0, (size_t)tokens->words * sizeof(uint32_t));
    for (int i = 0; i < tokens->end_tokens.count; i++)
        mask_allow(rules->own_mask, tokens->end_tokens.ids[i]);
    return rules->own_mask;
}

bool constraint_is_free(const constraint *rules) {
    int count;
    const frame *frames = machine_frames(&rules->known.machine, rules->state, &count);
    return !is_exhausted(rules) && count == 1 && frames->kind == FRAME_FREE_TEXT;
}

// Moves past a symbol, or with `symbol` negative past the bytes of a text. Stays put if that is not allowed.
static bool advance(constraint *rules, int symbol, const char *text, size_t length) {
    trim_if_moved(rules);
    int32_t state = symbol < 0 ? rules->state : memo_step(&rules->known, rules->state, symbol);
    unique_watch watch = rules->watch;
    for (size_t i = 0; i < length && state != STATE_DEAD; i++) {
        int byte = (uint8_t)text[i];
        int32_t next = memo_step(&rules->known, state, byte);
        if (next != STATE_DEAD && rules->grammar->has_unique &&
            !(unique_step(&rules->items, &watch, state, byte) &&
              unique_has_way_on(&rules->items, &watch, next)))
            return false;
        state = next;
    }
    if (state == STATE_DEAD || is_exhausted(rules))
        return false;
    rules->watch = watch.phase == WATCH_OFF ? (unique_watch){0} : watch;
    rules->own_mask_is_fresh = false;
    rules->state = state;
    rules->has_moved = true;
    return true;
}

bool constraint_accept(constraint *rules, int32_t token) {
    const vocabulary *tokens = rules->tokens;
    bool opens = token >= 0 && token == tokens->call_open && rules->grammar->tool_count > 0;
    if (constraint_is_free(rules) && !opens)
        return true;
    if (vocabulary_is_end(tokens, token))
        return is_exhausted(rules) || may_end(rules);
    size_t length;
    const char *text = vocabulary_text(tokens, token, &length);
    int symbol = opens                                       ? SYMBOL_CALL_OPEN
                 : token >= 0 && token == tokens->call_close ? SYMBOL_CALL_CLOSE
                                                             : -1;
    int64_t *work = &rules->known.machine.work_left;
    *work = *work + WORK_PER_TOKEN < rules->most_work ? *work + WORK_PER_TOKEN : rules->most_work;
    return (symbol >= 0 || length) && advance(rules, symbol, text, length);
}

bool constraint_check(const constraint *rules, qw_error *error) {
    return !is_exhausted(rules) ||
           fail(error, QW_ERROR_INPUT,
                "the schema is too ambiguous to enforce: finding the tokens that it allows next overran the "
                "budget of work or memory. Make its alternatives fewer, let each begin with a property "
                "that tells it from the others, or ask for fewer choices");
}

// Returns the bytes of `spelling` if `text` begins with them and the grammar takes them as `symbol`, or 0.
static size_t take_tag(constraint *rules, const char *text, size_t length, const char *spelling, int symbol) {
    bool spelled = length >= strlen(spelling) && memcmp(text, spelling, strlen(spelling)) == 0;
    return spelled && advance(rules, symbol, NULL, 0) ? strlen(spelling) : 0;
}

bool constraint_admits_calls(const constraint *rules, const char *calls, size_t length) {
    constraint *branch = constraint_branch(rules, 1);
    size_t at = 0;
    for (size_t taken = 1; at < length && taken; at += taken) {
        taken = take_tag(branch, calls + at, length - at, "<tool_call>", SYMBOL_CALL_OPEN);
        taken = taken ? taken : take_tag(branch, calls + at, length - at, "</tool_call>", SYMBOL_CALL_CLOSE);
        taken = taken ? taken : at && advance(branch, -1, calls + at, 1);
    }
    bool admitted = at == length && !is_exhausted(branch) && may_end(branch);
    constraint_close(branch);
    return admitted;
}

void constraint_restart(constraint *rules) {
    rules->known.machine.work_left = rules->most_work;
    rules->state = machine_start(&rules->known.machine);
    rules->watch = (unique_watch){0};
    rules->own_mask_is_fresh = false;
    memo_of(&rules->known, rules->state);
}

constraint *constraint_branch(const constraint *origin, int branches) {
    constraint *rules = allocate(1, sizeof *rules);
    *rules = (constraint){.tokens = origin->tokens,
                          .grammar = origin->grammar,
                          .most_work =
                              (int64_t)MOST_WORK * MOST_FULL_ACCOUNTS / larger(branches, MOST_FULL_ACCOUNTS),
                          .path = allocate(origin->tokens->longest + 1, sizeof(int32_t)),
                          .items = {.known = &rules->known},
                          .own_mask = allocate((size_t)origin->tokens->words, sizeof(uint32_t))};
    machine_open(&rules->known.machine, rules->grammar, rules->most_work);
    constraint_restart(rules);
    return rules;
}

constraint *constraint_open(const vocabulary *tokens, const constraint_spec *spec, qw_error *error) {
    if (spec->tool_count && (tokens->call_open < 0 || tokens->call_close < 0)) {
        fail(error, QW_ERROR_INPUT, "tool calls cannot be enforced: this model has no <tool_call> tokens");
        return NULL;
    }
    grammar *compiled = grammar_compile(spec, error);
    if (!compiled)
        return NULL;
    constraint *rules = constraint_branch(&(constraint){.tokens = tokens, .grammar = compiled}, 1);
    rules->own_grammar = compiled;
    return rules;
}

void constraint_close(constraint *rules) {
    if (!rules)
        return;
    memo_free(&rules->known);
    if (rules->own_grammar)
        grammar_free(rules->own_grammar);
    buffer_free(&rules->items.log);
    free(rules->own_mask);
    free(rules->path);
    free(rules);
}
