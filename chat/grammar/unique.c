#include "chat/grammar/unique.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chat/span.h"

enum { ITEM_END = 0xFF, UNIT_ESCAPE_BYTES = 6, DEEPEST_LOOK = 2048, LOOK_COST = 8 };

static bool awaits_unique_array(const grammar *rules, const frame *one) {
    return one->kind == FRAME_CONTAINER && rules->nodes[one->rule].has_unique;
}

static bool is_in_unique_array(const grammar *rules, const frame *one) {
    return one->kind == FRAME_ARRAY && rules->shapes[one->rule].unique;
}

static void log_byte(unique_context *context, unique_watch *watch, char byte) {
    buffer *log = &context->log;
    if ((size_t)watch->end == log->length)
        buffer_append(log, &byte, 1);
    log->data[watch->end++] = byte;
    size_t length = (size_t)(watch->end - watch->item);
    if (log->data[watch->twin + (int32_t)length - 1] == byte)
        return;
    int passed = 0;
    do {
        watch->twin = (int32_t)((char *)rawmemchr(log->data + watch->twin, ITEM_END) - log->data) + 1;
        passed++;
    } while (memcmp(log->data + watch->twin, log->data + watch->item, length) != 0);
    machine_spend(&context->known->machine, passed / 16);
}

// Returns false for a duplicate.
static bool end_item(unique_context *context, unique_watch *watch) {
    log_byte(context, watch, (char)ITEM_END);
    bool is_new = watch->twin == watch->item;
    watch->phase = WATCH_AFTER_ITEM;
    watch->item = watch->end;
    watch->twin = watch->first;
    return is_new;
}

static void step_escape(unique_context *context, unique_watch *watch, char byte) {
    char *escape = watch->escape;
    escape[watch->escape_length++] = byte;
    bool is_pair = watch->escape_length >= 4 && tolower(escape[2]) == 'd' && strchr("89abAB", escape[3]);
    if (watch->escape_length < 2 ||
        (escape[1] == 'u' && watch->escape_length < UNIT_ESCAPE_BYTES * (1 + is_pair)))
        return;
    buffer quoted = {0};
    buffer_printf(&quoted, "\"%.*s\"", watch->escape_length, escape);
    json *character = json_parse(quoted.data, quoted.length, NULL, NULL);
    for (size_t i = 0; character && i < character->length; i++)
        log_byte(context, watch, character->text[i]);
    json_free(character);
    buffer_free(&quoted);
    watch->escape_length = 0;
}

static bool step_string(unique_context *context, unique_watch *watch, char byte) {
    if (byte == '"' && !watch->escape_length)
        return end_item(context, watch);
    if (byte == '\\' || watch->escape_length)
        step_escape(context, watch, byte);
    else
        log_byte(context, watch, byte);
    return true;
}

// Another branch of the schema may be the one that takes the byte. Then the watch goes off.
bool unique_step(unique_context *context, unique_watch *watch, int32_t state, int byte) {
    const machine *m = &context->known->machine;
    if (watch->phase == WATCH_IN_STRING)
        return step_string(context, watch, (char)byte);
    bool separates = byte == ',' || byte == ']' || is_ascii_space((char)byte);
    if (watch->phase == WATCH_IN_WORD && separates && !end_item(context, watch))
        return false;
    if (byte == '[' && machine_has_frame(m, state, awaits_unique_array)) {
        int32_t end = watch->end;
        *watch =
            (unique_watch){.phase = WATCH_BEFORE_ITEM, .first = end, .item = end, .end = end, .twin = end};
    } else if (watch->phase == WATCH_OFF || byte == '[' || byte == '{' || byte == ']') {
        watch->phase = WATCH_OFF;
    } else if (byte == ',') {
        watch->phase = machine_has_frame(m, state, is_in_unique_array) ? WATCH_BEFORE_ITEM : WATCH_OFF;
    } else if (!separates) {
        watch->phase = byte == '"' ? WATCH_IN_STRING : WATCH_IN_WORD;
        log_byte(context, watch, (char)byte);
    }
    return true;
}

static bool may_repeat(const unique_watch *watch) {
    return watch->phase != WATCH_OFF && watch->phase != WATCH_AFTER_ITEM && watch->twin != watch->item;
}

// White space and a second spelling of a character lead nowhere new.
static bool is_worth_trying(const unique_watch *watch, int byte) {
    if (watch->phase != WATCH_IN_STRING)
        return !is_ascii_space((char)byte);
    return watch->escape_length != 1 || (byte != 'u' && byte != '/');
}

// A depth-first search for bytes that part from every earlier item. The machine has no dead ends, so from
// there the item can be finished.
static bool finds_way_on(unique_context *context, const unique_watch *watch, int32_t state, int depth) {
    if (!may_repeat(watch) || depth == DEEPEST_LOOK)
        return true;
    if (!machine_spend(&context->known->machine, LOOK_COST))
        return false;
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        int32_t next = memo_step(context->known, state, byte);
        if (next == STATE_DEAD || !(is_worth_trying(watch, byte) || (!depth && watch->escape_length)))
            continue;
        unique_watch after = *watch;
        if (unique_step(context, &after, state, byte) &&
            (after.item != watch->item || finds_way_on(context, &after, next, depth + 1)))
            return true;
    }
    return false;
}

bool unique_has_way_on(unique_context *context, const unique_watch *watch, int32_t state) {
    return finds_way_on(context, watch, state, 0);
}

typedef struct {
    int32_t state;
    unique_watch watch;
} position;

// Once an item has parted from the others, only a token with a comma can reach the next.
static void filter_trie(unique_context *context, const trie *tokens, position *path, uint32_t *mask) {
    for (int i = 0; i < tokens->count;) {
        trie_node node = tokens->nodes[i];
        const position *from = &path[node.depth];
        position *to = &path[node.depth + 1];
        bool matters = node.leads_to_comma || may_repeat(&from->watch);
        if (!matters || (to->state = memo_step(context->known, from->state, node.byte)) == STATE_DEAD) {
            i = node.after;
            continue;
        }
        to->watch = from->watch;
        bool only_indents = from->watch.phase == WATCH_BEFORE_ITEM && is_ascii_space((char)node.byte);
        bool refused = !only_indents && (!unique_step(context, &to->watch, from->state, node.byte) ||
                                         !unique_has_way_on(context, &to->watch, to->state));
        for (int end = refused ? node.after : i + 1; i < end; i++)
            if (refused && tokens->nodes[i].token >= 0)
                mask_forbid(mask, tokens->nodes[i].token);
    }
}

void unique_filter(unique_context *context, const unique_watch *watch, int32_t state,
                   const vocabulary *tokens, uint32_t *mask) {
    position *path = allocate(tokens->longest + 1, sizeof *path);
    path[0] = (position){state, *watch};
    filter_trie(context, &tokens->plain, path, mask);
    filter_trie(context, &tokens->other, path, mask);
    free(path);
}
