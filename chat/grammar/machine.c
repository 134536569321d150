#include "chat/grammar/machine.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chat/array.h"

enum { AT_OPENING, AFTER_KEY, AFTER_VALUE }; // phases of containers
enum { ENDS_CALL, COMES_EARLY };             // phases of FRAME_CALL_CLOSE

// A literal's rule is one of these, or FIRST_TOOL plus a tool's index.
enum {
    NEW_LINE,
    CLOSE_BRACKET,
    CLOSE_BRACE,
    OPEN_PARAMETER,
    CLOSE_PARAMETER,
    CLOSE_FUNCTION,
    CLOSE_BOTH,
    FIRST_TOOL
};
static const char *const literals[] = {
    "\n", "]", "}", "<parameter=", "\n</parameter>", "</function>\n", "\n</parameter>\n</function>\n"};

// White space between JSON tokens is enough to indent by four, and no more: a model can get stuck in it.
enum { INDENT = 4, MOST_LINE_BREAKS = 2 };

// Gathering one frame costs about as much as looking at so many shapes or members, or trying a byte on so
// many frames.
enum { SCANNED_PER_FRAME = 32, STEPPED_PER_FRAME = 8 };

const frame *machine_frames(const machine *m, int32_t state, int *count) {
    *count = (int)(m->states.entries[state].size / sizeof(frame));
    return m->states.entries[state].bytes;
}

size_t machine_bytes(const machine *m) {
    return m->states.memory.bytes + m->seen_sets.memory.bytes + m->unions.memory.bytes +
           (size_t)m->gathered_count * sizeof(frame);
}

bool machine_spend(machine *m, int64_t work) {
    m->exhausted |= (m->work_left -= work) < 0;
    return !m->exhausted;
}

// ---- Sets of frames. Note gathered_count, add frames, then seal them into a state.

static void add(machine *m, frame one) {
    m->exhausted |= machine_bytes(m) > MACHINE_MOST_BYTES;
    if (!machine_spend(m, 1))
        return;
    if (m->gathered_count == m->gathered_capacity) {
        m->gathered_capacity *= 2;
        m->gathered = reallocate(m->gathered, (size_t)m->gathered_capacity, sizeof one);
    }
    m->gathered[m->gathered_count++] = one;
}

// Many frames may lead to one state, so its own are copied only once the set is sealed.
static void add_state(machine *m, int32_t state) {
    if (state != STATE_DEAD)
        add(m, (frame){.kind = FRAME_ALL_OF, .rule = state});
}

static int compare_frames(const void *a, const void *b) {
    return memcmp(a, b, sizeof(frame));
}

// Frames of FRAME_ALL_OF, the last kind, end up last.
static void sort_unique(machine *m, int first) {
    int end = m->gathered_count;
    if (end - first < 2)
        return;
    qsort(m->gathered + first, (size_t)(end - first), sizeof(frame), compare_frames);
    m->gathered_count = first + 1;
    for (int i = first + 1; i < end; i++)
        if (compare_frames(&m->gathered[i], &m->gathered[m->gathered_count - 1]) != 0)
            m->gathered[m->gathered_count++] = m->gathered[i];
}

static void spell_out_states(machine *m, int first) {
    int end = m->gathered_count, own_end = end;
    for (; own_end > first && m->gathered[own_end - 1].kind == FRAME_ALL_OF; own_end--) {
        int count;
        const frame *frames = machine_frames(m, m->gathered[own_end - 1].rule, &count);
        for (int i = 0; i < count && !m->exhausted; i++)
            add(m, frames[i]);
    }
    if (own_end == end)
        return;
    memmove(m->gathered + own_end, m->gathered + end, (size_t)(m->gathered_count - end) * sizeof(frame));
    m->gathered_count -= end - own_end;
    sort_unique(m, first);
}

static int32_t seal(machine *m, int first);

static int32_t merge_frames(machine *m, int first) {
    spell_out_states(m, first);
    int end = m->gathered_count, kept = first;
    for (int i = first, next; i < end; i = next) {
        frame merged = m->gathered[i];
        for (next = i + 1; next < end && memcmp(&m->gathered[next], &merged, offsetof(frame, then)) == 0;)
            next++;
        if (next > i + 1) {
            for (int j = i; j < next; j++)
                add_state(m, m->gathered[j].then);
            merged.then = seal(m, end);
        }
        m->gathered[kept++] = merged;
    }
    return intern(&m->states, m->gathered + first, (size_t)(kept - first) * sizeof(frame));
}

// Each level of nesting would join the same states again, and each of those all below it.
static int32_t join_states(machine *m, int first) {
    int known = m->unions.count, count = m->gathered_count - first;
    if (count == 1)
        return m->gathered[first].rule;
    int32_t id = intern(&m->unions, m->gathered + first, (size_t)count * sizeof(frame));
    if (id == known) {
        m->union_states = array_grow(m->union_states, known, sizeof *m->union_states);
        int32_t state = merge_frames(m, first);
        m->union_states[id] = state;
    }
    return m->union_states[id];
}

static int32_t seal(machine *m, int first) {
    int32_t state = STATE_DEAD;
    if (m->gathered_count > first && !m->exhausted) {
        sort_unique(m, first);
        state = m->gathered[first].kind == FRAME_ALL_OF ? join_states(m, first) : merge_frames(m, first);
    }
    m->gathered_count = first;
    return state;
}

int32_t machine_state_of(machine *m, const frame *frames, int count) {
    int first = m->gathered_count;
    for (int i = 0; i < count; i++)
        add(m, frames[i]);
    return seal(m, first);
}

static int32_t only(machine *m, frame one) {
    return machine_state_of(m, &one, 1);
}

// ---- What may start where

static frame literal(int32_t rule, int32_t then) {
    return (frame){.kind = FRAME_LITERAL, .rule = rule, .then = then};
}

// Lets white space come before the frames gathered since `first`.
static void allow_blanks(machine *m, int first, int32_t depth) {
    int32_t then = seal(m, first);
    if (then != STATE_DEAD)
        add(m, (frame){.kind = FRAME_BLANKS, .depth = depth, .then = then});
}

static int32_t after_blanks(machine *m, frame one) {
    int first = m->gathered_count;
    add(m, one);
    allow_blanks(m, first, one.depth);
    return seal(m, first);
}

static bool fits(const machine *m, int32_t node, int32_t depth) {
    return m->rules->nodes[node].height <= DEEPEST_VALUE - depth;
}

static void add_text(machine *m, const grammar_shape *shape, frame text) {
    add(m, text);
    if (shape->kind == SHAPE_BARE && text_may_end(shape, &text))
        add_state(m, text.then);
}

static void add_members(machine *m, frame object, bool may_close);

static frame container_of(const machine *m, int32_t rule, int32_t depth, int32_t then) {
    frame_kind kind = m->rules->shapes[rule].items ? FRAME_ARRAY : FRAME_OBJECT;
    return (frame){.kind = kind, .rule = rule, .depth = depth + 1, .then = then};
}

// One frame stands for all the node's containers until one opens. So where many readings await the same node,
// they are merged first, and the work is their sum and not their product.
static void add_value(machine *m, int32_t node, int32_t depth, int32_t then) {
    const grammar_node *choices = &m->rules->nodes[node];
    bool has_container = false;
    if (!machine_spend(m, choices->shape_count / SCANNED_PER_FRAME))
        return;
    for (int32_t rule = choices->first_shape; rule < choices->first_shape + choices->shape_count; rule++) {
        const grammar_shape *shape = &m->rules->shapes[rule];
        if (shape->height > DEEPEST_VALUE - depth)
            continue;
        if (shape->text)
            add_text(m, shape, text_start(shape, rule, then));
        else if (shape->kind == SHAPE_ARGUMENTS)
            add_members(m, container_of(m, rule, depth, then), true);
        else
            has_container = true;
    }
    if (has_container)
        add(m, (frame){.kind = FRAME_CONTAINER, .rule = node, .depth = depth, .then = then});
}

static void add_item(machine *m, const grammar_shape *shape, frame array) {
    int32_t node = shape->items[array.count < shape->count ? array.count : shape->count - 1];
    if (array.count >= shape->most || !fits(m, node, array.depth))
        return;
    array.phase = AFTER_VALUE;
    array.count += shape->most != UNBOUNDED || array.count < shape->least || array.count < shape->count - 1;
    add_value(m, node, array.depth, after_blanks(m, array));
}

static bool is_seen(const machine *m, int32_t seen, int member) {
    const interned *set = &m->seen_sets.entries[seen];
    return (uint32_t)member / 8 < set->size && ((const uint8_t *)set->bytes)[member / 8] >> member % 8 & 1;
}

// In a fixed order, writing a member also gives up those before it.
static void mark_seen(machine *m, const grammar_shape *shape, frame *object) {
    size_t size = ((size_t)shape->count + 7) / 8;
    uint8_t *bits = allocate(size, 1);
    machine_spend(m, shape->count / SCANNED_PER_FRAME);
    for (int i = 0; i < shape->count; i++)
        if (is_seen(m, object->seen, i) || i == object->place || (i < object->place && !shape->any_order))
            bits[i / 8] |= 1 << i % 8;
    object->seen = intern(&m->seen_sets, bits, size);
    free(bits);
}

static int count_missing(machine *m, const grammar_shape *shape, const frame *object) {
    int missing = 0;
    machine_spend(m, shape->count / SCANNED_PER_FRAME);
    for (int i = 0; i < shape->count; i++)
        missing += shape->members[i].required && !is_seen(m, object->seen, i);
    return missing;
}

// Extra members wait for the required ones, so that a model which does not know the keys is led to them.
static void add_keys(machine *m, const grammar_shape *shape, frame object, int missing) {
    object.phase = AFTER_KEY;
    for (object.place = 0; object.place < shape->count && !m->exhausted; object.place++) {
        const grammar_member *member = &shape->members[object.place];
        if (is_seen(m, object.seen, object.place) || !fits(m, member->key, 0) ||
            !fits(m, member->value, object.depth))
            continue;
        if (member->required || (object.count + missing < shape->most && !(member->extra && missing)))
            add_value(m, member->key, 0,
                      shape->kind == SHAPE_OBJECT ? after_blanks(m, object) : only(m, object));
        if (member->required && !shape->any_order)
            return;
    }
}

static void add_members(machine *m, frame object, bool may_close) {
    const grammar_shape *shape = &m->rules->shapes[object.rule];
    int missing = count_missing(m, shape, &object), first = m->gathered_count;
    add_keys(m, shape, object, missing);
    if (shape->kind == SHAPE_ARGUMENTS && m->gathered_count > first)
        add(m, literal(OPEN_PARAMETER, seal(m, first)));
    if (may_close && !missing && object.count >= shape->least)
        add(m, literal(shape->kind == SHAPE_OBJECT ? CLOSE_BRACE : CLOSE_FUNCTION, object.then));
}

static void add_calls(machine *m) {
    int32_t close = only(m, (frame){.kind = FRAME_CALL_CLOSE});
    for (int i = 0; i < m->rules->tool_count; i++) {
        int first = m->gathered_count;
        add_value(m, m->rules->tools[i].arguments, 0, close);
        add(m, literal(FIRST_TOOL + i, seal(m, first)));
    }
}

// ---- What a symbol does to a frame

static void step_array(machine *m, frame array, int symbol) {
    const grammar_shape *shape = &m->rules->shapes[array.rule];
    int first = m->gathered_count;
    if (symbol == (array.phase == AT_OPENING ? '[' : ',')) {
        add_item(m, shape, array);
        if (array.phase == AT_OPENING && shape->least == 0)
            add(m, literal(CLOSE_BRACKET, array.then));
        allow_blanks(m, first, array.depth);
    } else if (symbol == ']' && array.phase == AFTER_VALUE && array.count >= shape->least) {
        add_state(m, array.then);
    }
}

static bool has_text_shape(const machine *m, int32_t node) {
    const grammar_node *choices = &m->rules->nodes[node];
    for (int i = 0; i < choices->shape_count; i++)
        if (m->rules->shapes[choices->first_shape + i].is_text)
            return true;
    return false;
}

// A string may hold the lines </parameter> and </function>, so only </tool_call> shows that the model meant
// to end the call. If a required parameter is missing, refusing that token would leave those lines in the
// string. So it is taken, and the call goes on after it.
static int32_t after_parameter(machine *m, const grammar_shape *shape, frame object, int32_t value) {
    int first = m->gathered_count;
    int32_t more = only(m, object);
    add(m, literal(CLOSE_PARAMETER, more));
    if (has_text_shape(m, value) && count_missing(m, shape, &object))
        add(m, literal(CLOSE_BOTH,
                       only(m, (frame){.kind = FRAME_CALL_CLOSE, .phase = COMES_EARLY, .then = more})));
    return seal(m, first);
}

static void add_member_value(machine *m, const grammar_shape *shape, frame object) {
    const grammar_member *member = &shape->members[object.place];
    if (!member->extra)
        mark_seen(m, shape, &object);
    object.phase = AFTER_VALUE;
    object.place = 0;
    object.count += shape->most != UNBOUNDED || object.count < shape->least;
    int first = m->gathered_count;
    if (shape->kind == SHAPE_OBJECT) {
        add_value(m, member->value, object.depth, after_blanks(m, object));
        allow_blanks(m, first, object.depth);
    } else {
        add_value(m, member->value, object.depth, after_parameter(m, shape, object, member->value));
        add(m, literal(NEW_LINE, seal(m, first)));
    }
}

static void step_object(machine *m, frame object, int symbol) {
    const grammar_shape *shape = &m->rules->shapes[object.rule];
    bool tagged = shape->kind == SHAPE_ARGUMENTS;
    int first = m->gathered_count;
    if (object.phase == AFTER_KEY) {
        if (symbol == (tagged ? '>' : ':'))
            add_member_value(m, shape, object);
    } else if (tagged) {
        if (symbol == '\n')
            add_members(m, object, true);
    } else if (symbol == (object.phase == AT_OPENING ? '{' : ',')) {
        add_members(m, object, object.phase == AT_OPENING);
        allow_blanks(m, first, object.depth);
    } else if (symbol == '}' && object.phase == AFTER_VALUE && object.count >= shape->least &&
               !count_missing(m, shape, &object)) {
        add_state(m, object.then);
    }
}

static void step_container(machine *m, frame awaited, int symbol) {
    const grammar_node *choices = &m->rules->nodes[awaited.rule];
    shape_kind kind = symbol == '[' ? SHAPE_ARRAY : SHAPE_OBJECT;
    for (int i = 0; i < choices->shape_count && (symbol == '[' || symbol == '{') && machine_spend(m, 1);
         i++) {
        int32_t rule = choices->first_shape + i;
        const grammar_shape *shape = &m->rules->shapes[rule];
        if (shape->kind == kind && shape->height <= DEEPEST_VALUE - awaited.depth)
            (kind == SHAPE_ARRAY ? step_array : step_object)(
                m, container_of(m, rule, awaited.depth, awaited.then), symbol);
    }
}

static void step_text(machine *m, frame text, int byte) {
    const grammar_shape *shape = &m->rules->shapes[text.rule];
    text_verdict verdict = text_step(shape, &text, byte);
    if (verdict == TEXT_GOES_ON)
        add_text(m, shape, text);
    else if (verdict == TEXT_CLOSED)
        add_state(m, text.then);
}

static const char *literal_text(const machine *m, int32_t rule) {
    return rule < FIRST_TOOL ? literals[rule] : m->rules->tools[rule - FIRST_TOOL].opening;
}

bool machine_awaits_line_break(const machine *m, const frame *one) {
    return one->kind == FRAME_LITERAL && literal_text(m, one->rule)[one->place] == '\n';
}

static void step_literal(machine *m, frame at, int symbol) {
    const char *text = literal_text(m, at.rule);
    if (symbol != (uint8_t)text[at.place])
        return;
    if (text[++at.place])
        add(m, at);
    else
        add_state(m, at.then);
}

static bool is_blank(int symbol) {
    return symbol == ' ' || symbol == '\n' || symbol == '\t' || symbol == '\r';
}

static void step_state(machine *m, int32_t state, int symbol);

static void step_blanks(machine *m, frame blanks, int symbol) {
    blanks.phase += symbol == '\n';
    if (!is_blank(symbol))
        step_state(m, blanks.then, symbol);
    else if (blanks.phase <= MOST_LINE_BREAKS && ++blanks.count <= INDENT * (blanks.depth + 1))
        add(m, blanks);
}

int32_t machine_skip_blanks(const machine *m, int32_t state, int symbol) {
    int count;
    const frame *frames = machine_frames(m, state, &count);
    return count == 1 && frames->kind == FRAME_BLANKS && !is_blank(symbol) ? frames->then : state;
}

bool machine_has_frame(const machine *m, int32_t state, bool (*test)(const grammar *, const frame *)) {
    int count;
    const frame *frames = machine_frames(m, state, &count);
    for (const frame *one = frames; one < frames + count; one++)
        if (one->kind == FRAME_BLANKS ? machine_has_frame(m, one->then, test) : test(m->rules, one))
            return true;
    return false;
}

static void add_after_call(machine *m) {
    int first = m->gathered_count;
    add(m, (frame){.kind = FRAME_END});
    if (!m->rules->parallel_calls)
        return;
    add(m, (frame){.kind = FRAME_CALL_OPEN});
    allow_blanks(m, first, 0);
}

static void step(machine *m, frame one, int symbol) {
    if (symbol == SYMBOL_CALL_OPEN && (one.kind == FRAME_CALL_OPEN || one.kind == FRAME_FREE_TEXT))
        add_calls(m);
    else if (symbol == SYMBOL_CALL_CLOSE && one.kind == FRAME_CALL_CLOSE && one.phase == COMES_EARLY)
        add_state(m, one.then);
    else if (symbol == SYMBOL_CALL_CLOSE && one.kind == FRAME_CALL_CLOSE)
        add_after_call(m);
    else if (one.kind == FRAME_FREE_TEXT)
        add(m, one);
    else if (one.kind == FRAME_TEXT && symbol < SYMBOL_CALL_OPEN)
        step_text(m, one, symbol);
    else if (one.kind == FRAME_CONTAINER)
        step_container(m, one, symbol);
    else if (one.kind == FRAME_ARRAY)
        step_array(m, one, symbol);
    else if (one.kind == FRAME_OBJECT)
        step_object(m, one, symbol);
    else if (one.kind == FRAME_LITERAL)
        step_literal(m, one, symbol);
    else if (one.kind == FRAME_BLANKS)
        step_blanks(m, one, symbol);
}

static void step_state(machine *m, int32_t state, int symbol) {
    int count;
    const frame *frames = machine_frames(m, state, &count);
    machine_spend(m, 1 + count / STEPPED_PER_FRAME);
    for (int i = 0; i < count && !m->exhausted; i++)
        step(m, frames[i], symbol);
}

int32_t machine_step(machine *m, int32_t state, int symbol) {
    step_state(m, state, symbol);
    return seal(m, 0);
}

int32_t machine_start(machine *m) {
    if (m->rules->free_text)
        return only(m, (frame){.kind = FRAME_FREE_TEXT});
    if (m->rules->answer >= 0)
        add_value(m, m->rules->answer, 0, only(m, (frame){.kind = FRAME_END}));
    if (m->rules->tool_count)
        add(m, (frame){.kind = FRAME_CALL_OPEN});
    allow_blanks(m, 0, 0);
    return seal(m, 0);
}

void machine_open(machine *m, const grammar *rules, int64_t work) {
    *m = (machine){
        .rules = rules, .work_left = work, .gathered = allocate(64, sizeof(frame)), .gathered_capacity = 64};
    intern(&m->states, "", 0);    // STATE_DEAD
    intern(&m->seen_sets, "", 0); // no member
}

void machine_close(machine *m) {
    intern_free(&m->states);
    intern_free(&m->seen_sets);
    intern_free(&m->unions);
    free(m->union_states);
    free(m->gathered);
}

static int32_t copy_state(machine *to, const machine *from, int32_t state, int32_t *copies) {
    if (state == STATE_DEAD || copies[state] || to->exhausted)
        return copies[state];
    int count, first = to->gathered_count;
    const frame *frames = machine_frames(from, state, &count);
    for (int i = 0; i < count; i++) {
        frame copy = frames[i];
        copy.then = copy_state(to, from, copy.then, copies);
        if (copy.kind == FRAME_OBJECT)
            copy.seen = intern(&to->seen_sets, from->seen_sets.entries[copy.seen].bytes,
                               from->seen_sets.entries[copy.seen].size);
        add(to, copy);
    }
    return copies[state] = seal(to, first);
}

int32_t machine_keep_only(machine *m, int32_t state) {
    machine old = *m;
    machine_open(m, old.rules, old.work_left);
    m->exhausted = old.exhausted;
    int32_t *copies = allocate((size_t)old.states.count, sizeof *copies);
    state = copy_state(m, &old, state, copies);
    free(copies);
    machine_close(&old);
    return state;
}
