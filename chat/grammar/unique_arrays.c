#include "chat/grammar/unique_arrays.h"

enum { LONGEST_COUNTED = 256 }; // characters

typedef struct {
    compiler *c;
    const grammar_shape *shape;
    int wanted;
    intern_table found;
    int32_t text[1 + LONGEST_COUNTED]; // the shape's kind, then characters
} value_search;

// Lists the shape's texts that go on from `state`, until enough are found.
static void list_texts(value_search *s, int32_t state, int length) {
    const automaton_state *states = s->shape->text->states, *at = &states[state];
    int room = (s->shape->most < LONGEST_COUNTED ? s->shape->most : LONGEST_COUNTED) - length;
    if (at->distance == 0 && length >= s->shape->least && spend(s->c, length))
        intern(&s->found, s->text, (size_t)(1 + length) * sizeof *s->text);
    for (const automaton_edge *edge = at->edges; edge < at->edges + at->edge_count; edge++) {
        for (int32_t character = edge->first;
             character <= edge->last && states[edge->target].distance < room && s->found.count < s->wanted &&
             spend(s->c, 1);
             character++) {
            s->text[1 + length] = character;
            list_texts(s, edge->target, length + 1);
        }
    }
}

// Returns why it cannot be enforced, or NULL.
static const char *find_obstacle(compiler *c, const grammar_shape *array) {
    if (array->count > 1)
        return "it is not supported for tuples";
    const grammar_node *item = &c->out->nodes[array->items[0]];
    value_search s = {.c = c, .wanted = array->least > 1 ? array->least : 0};
    const char *obstacle = NULL;
    for (int i = 0; i < item->shape_count && spend(c, 1); i++) {
        s.shape = &c->out->shapes[item->first_shape + i];
        s.text[0] = (int32_t)s.shape->kind;
        if (s.shape->text)
            list_texts(&s, 0, 0);
        else if (s.shape->height != UNBOUNDED)
            obstacle = "it is supported only for items that are strings, numbers, booleans or null";
    }
    if (!obstacle && s.found.count < s.wanted)
        obstacle = "there are fewer different items than minItems asks for";
    intern_free(&s.found);
    return obstacle;
}

void unique_arrays_check(compiler *c) {
    for (int i = 0; i < c->unique_count && spend(c, 1); i++) {
        grammar_shape *array = &c->out->shapes[c->uniques[i].shape];
        const char *obstacle = find_obstacle(c, array);
        array->unique = !obstacle;
        if (obstacle)
            refuse_keyword(c, c->uniques[i].schema, "uniqueItems", obstacle);
    }
}
