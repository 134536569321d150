// A mask is a walk of the vocabulary's tries beside the machine. Steps and masks are remembered by state.
#include "chat/constraint.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chat/array.h"
#include "chat/grammar/machine.h"
#include "chat/grammar/vocabulary.h"

enum { MOST_REMEMBERED = 16 << 20, UNKNOWN = -1 }; // bytes

typedef struct {
    int32_t *next;        // [SYMBOL_COUNT] states, or UNKNOWN
    uint32_t *mask;       // [words]
    uint32_t *plain_mask; // [words]
} remembered;

struct constraint {
    const vocabulary *tokens;
    const grammar *grammar;
    grammar *own_grammar; // NULL in a branch
    machine machine;
    int32_t state;
    remembered *known; // [known_count], by state; NULL for what has not been worked out
    int known_count;
    arena known_memory;
    int32_t *path; // [longest token + 1]: the states along the way down a trie
};

static remembered *known(constraint *rules, int32_t state) {
    while (rules->known_count <= state) {
        rules->known = array_grow(rules->known, rules->known_count, sizeof(remembered));
        rules->known[rules->known_count++] = (remembered){0};
    }
    return &rules->known[state];
}

static int32_t learn_step(constraint *rules, int32_t state, int symbol) {
    int32_t next = machine_step(&rules->machine, state, symbol);
    known(rules, next);
    remembered *from = known(rules, state);
    if (!from->next)
        from->next = memset(arena_allocate(&rules->known_memory, SYMBOL_COUNT, sizeof next), UNKNOWN,
                            SYMBOL_COUNT * sizeof next);
    return from->next[symbol] = next;
}

// `state` must be known.
static inline int32_t step(constraint *rules, int32_t state, int symbol) {
    const int32_t *next = rules->known[state].next;
    return next && next[symbol] != UNKNOWN ? next[symbol] : learn_step(rules, state, symbol);
}

static void allow_from_trie(constraint *rules, const trie *tokens, int32_t state, uint32_t *mask) {
    int32_t *path = rules->path;
    path[0] = state;
    for (int i = 0; i < tokens->count;) {
        trie_node node = tokens->nodes[i];
        int32_t next = path[node.depth + 1] = step(rules, path[node.depth], node.byte);
        if (next != STATE_DEAD && node.token >= 0)
            mask_allow(mask, node.token);
        i = next == STATE_DEAD ? node.after : i + 1;
    }
}

static bool holds(const constraint *rules, frame_kind kind) {
    int count;
    const frame *frames = machine_frames(&rules->machine, rules->state, &count);
    for (int i = 0; i < count; i++)
        if (frames[i].kind == (int32_t)kind)
            return true;
    return false;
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
    int32_t state = machine_state_of(&rules->machine, stripped, count);
    free(stripped);
    return state;
}

static const uint32_t *plain_mask(constraint *rules) {
    const vocabulary *tokens = rules->tokens;
    int count, room = -1;
    const frame *frames = machine_frames(&rules->machine, rules->state, &count);
    bool all_free = true;
    for (int i = 0; i < count; i++) {
        int own = plain_room(rules, &frames[i]);
        room = own > room ? own : room;
        // A bare string's closing tag starts with a line break, so it takes no plain token.
        all_free &= own >= 0 || machine_awaits_line_break(&rules->machine, &frames[i]);
    }
    if (room == LONGEST_PLAIN || (all_free && room >= 0))
        return tokens->plain_masks + (size_t)room * (size_t)tokens->words;
    int32_t state = plain_equivalent(rules, frames, count);
    if (!known(rules, state)->plain_mask) {
        uint32_t *mask = arena_allocate(&rules->known_memory, (size_t)tokens->words, sizeof *mask);
        allow_from_trie(rules, &tokens->plain, state, mask);
        rules->known[state].plain_mask = mask;
    }
    return rules->known[state].plain_mask;
}

static void forget_if_full(constraint *rules) {
    if (rules->known_memory.bytes + rules->machine.states.memory.bytes < MOST_REMEMBERED)
        return;
    arena_free(&rules->known_memory);
    rules->known_count = 0;
    rules->state = machine_keep_only(&rules->machine, rules->state);
    known(rules, rules->state);
}

const uint32_t *constraint_mask(constraint *rules) {
    const vocabulary *tokens = rules->tokens;
    if (holds(rules, FRAME_FREE_TEXT))
        return NULL;
    if (rules->known[rules->state].mask)
        return rules->known[rules->state].mask;
    uint32_t *mask = arena_copy(&rules->known_memory, plain_mask(rules), (size_t)tokens->words, sizeof *mask);
    allow_from_trie(rules, &tokens->other, rules->state, mask);
    if (step(rules, rules->state, SYMBOL_CALL_OPEN) != STATE_DEAD)
        mask_allow(mask, tokens->call_open);
    if (step(rules, rules->state, SYMBOL_CALL_CLOSE) != STATE_DEAD)
        mask_allow(mask, tokens->call_close);
    for (int i = 0; i < tokens->end_tokens.count && holds(rules, FRAME_END); i++)
        mask_allow(mask, tokens->end_tokens.ids[i]);
    return rules->known[rules->state].mask = mask;
}

bool constraint_accept(constraint *rules, int32_t token) {
    const vocabulary *tokens = rules->tokens;
    bool opens = token >= 0 && token == tokens->call_open && rules->grammar->tool_count > 0;
    if (holds(rules, FRAME_FREE_TEXT) && !opens)
        return true;
    if (vocabulary_is_end(tokens, token))
        return holds(rules, FRAME_END);
    size_t length;
    const char *text = vocabulary_text(tokens, token, &length);
    int32_t state = length ? rules->state : STATE_DEAD;
    if (opens || (token >= 0 && token == tokens->call_close))
        state = step(rules, rules->state, opens ? SYMBOL_CALL_OPEN : SYMBOL_CALL_CLOSE);
    for (size_t i = 0; i < length && state != STATE_DEAD; i++)
        state = step(rules, state, (uint8_t)text[i]);
    if (state == STATE_DEAD)
        return false;
    rules->state = state;
    forget_if_full(rules);
    return true;
}

void constraint_restart(constraint *rules) {
    rules->state = machine_start(&rules->machine);
    known(rules, rules->state);
}

constraint *constraint_branch(const constraint *origin) {
    constraint *rules = allocate(1, sizeof *rules);
    *rules = (constraint){.tokens = origin->tokens,
                          .grammar = origin->grammar,
                          .path = allocate(origin->tokens->longest + 1, sizeof(int32_t))};
    machine_open(&rules->machine, rules->grammar);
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
    constraint *rules = constraint_branch(&(constraint){.tokens = tokens, .grammar = compiled});
    rules->own_grammar = compiled;
    return rules;
}

void constraint_close(constraint *rules) {
    if (!rules)
        return;
    machine_close(&rules->machine);
    if (rules->own_grammar)
        grammar_free(rules->own_grammar);
    arena_free(&rules->known_memory);
    free(rules->known);
    free(rules->path);
    free(rules);
}
