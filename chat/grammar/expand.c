// Multiplies out a schema's combinators: a depth-first search with one leaf for each choice of branches.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chat/array.h"
#include "chat/grammar/negation.h"

enum { DEEPEST_SEARCH = 400, STEP_COST = 16, MOST_LENIENT_WAYS = 64 };

typedef enum { TASK_SCHEMA, TASK_ALL_OF, TASK_ANY_OF, TASK_ONE_OF, TASK_ENUM } task_kind;

// What is still to be met, as a list that lives on the call stack.
typedef struct task {
    task_kind kind;
    const json *value;
    int index; // of the next branch of an allOf
    const struct task *next;
    const struct task *origin; // the schema that this came from
} task;

// A negation or a conditional. These are met last, when it is known what else the value meets: most then turn
// out to ask nothing, and the properties that they name keep their places.
typedef struct {
    const json *schema;
    bool negated;
    const json *owner; // with `keyword`, for errors
    const char *keyword;
    bool urgent; // a negation that came of another deferred one, as that of an `if` does
} deferred;

typedef struct {
    compiler *c;
    condition_list met;
    deferred *later;
    int later_count, later_done;
    condition_list *ways;
    int way_count, depth;
} search;

static void defer(search *s, deferred one) {
    one.urgent = one.negated && s->later_done > 0;
    *ARRAY_ADD(s->later, s->later_count) = one;
}

// A schema that is not strict would rather lose these keywords than all the others.
static bool can_afford(search *s, const json *owner, const char *keyword) {
    if (s->c->strict || (s->way_count < MOST_LENIENT_WAYS && s->c->pool.work_left > COMPILER_BUDGET / 2))
        return true;
    refuse_keyword(s->c, owner, keyword, "it is too complex");
    return false;
}

static bool accepts_everything(const json *schema) {
    return json_is_true(schema) || (json_is(schema, JSON_OBJECT) && schema->count == 0);
}

static void meet(search *s, const task *todo);

static void meet_with(search *s, condition_kind kind, const json *value, const task *todo) {
    int count = s->met.count;
    condition_push(&s->met, kind, value);
    meet(s, todo);
    s->met.count = count;
}

static bool is_met(const search *s, const json *schema) {
    for (int i = 0; i < s->met.count; i++)
        if (s->met.items[i].kind == CONDITION_KEYWORDS && s->met.items[i].value == schema)
            return true;
    return false;
}

static void defer_keywords(search *s, const json *schema) {
    const json *negated = schema_keyword_of(s->c, schema, "not");
    if (negated)
        defer(s, (deferred){.schema = negated, .negated = true, .owner = schema, .keyword = "not"});
    condition_list conditionals = {0};
    negation_list_conditionals(s->c, schema, &conditionals);
    for (int i = 0; i < conditionals.count; i++)
        defer(s, (deferred){.schema = conditionals.items[i].value,
                            .owner = schema,
                            .keyword = json_get(schema, "if") ? "if" : "dependencies"});
    free(conditionals.items);
}

static void meet_schema(search *s, const task *todo) {
    compiler *c = s->c;
    const json *schema = todo->value;
    bool only_reference = references_hide_siblings(&c->references, schema);
    if ((schema->type == JSON_BOOLEAN && !schema->boolean) ||
        (!only_reference && accepts_everything(json_get(schema, "not"))))
        return;
    if (schema->type != JSON_OBJECT && schema->type != JSON_BOOLEAN)
        refuse_keyword(c, schema, schema->key ? schema->key : "schema",
                       "a schema must be an object or a boolean");
    bool loops = false;
    for (const task *origin = todo->origin; origin; origin = origin->origin)
        loops |= origin->value == schema;
    if (loops)
        refuse_keyword(c, todo->origin->value, "$ref", "it leads back to itself with no value between");
    if (schema->type != JSON_OBJECT || loops || is_met(s, schema)) {
        meet(s, todo->next);
        return;
    }
    const json *target = target_of(c, schema);
    if (only_reference) {
        meet(s, target ? &(task){TASK_SCHEMA, target, 0, todo->next, todo} : todo->next);
        return;
    }
    static const char *const unsupported[] = {"$dynamicRef", "$recursiveRef"};
    for (size_t i = 0; i < COUNT_OF(unsupported); i++)
        if (json_get(schema, unsupported[i]))
            refuse_keyword(c, schema, unsupported[i], "it is not supported");
    task tasks[] = {{.kind = TASK_ENUM, .value = keyword_of(c, schema, "enum", JSON_ARRAY)},
                    {.kind = TASK_ONE_OF, .value = keyword_of(c, schema, "oneOf", JSON_ARRAY)},
                    {.kind = TASK_ANY_OF, .value = keyword_of(c, schema, "anyOf", JSON_ARRAY)},
                    {.kind = TASK_ALL_OF, .value = keyword_of(c, schema, "allOf", JSON_ARRAY)},
                    {.kind = TASK_SCHEMA, .value = target}};
    const task *rest = todo->next;
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        tasks[i].next = rest;
        tasks[i].origin = todo;
        rest = tasks[i].value ? &tasks[i] : rest;
    }
    int count = s->met.count, later_count = s->later_count;
    if (!c->relaxed)
        defer_keywords(s, schema);
    condition_push(&s->met, CONDITION_KEYWORDS, schema);
    meet_with(s, CONDITION_EQUAL, json_member(schema, "const", strlen("const")), rest);
    s->met.count = count;
    s->later_count = later_count;
}

// The answer is the same wherever the oneOf is met, and so is worked out once.
static bool may_overlap(compiler *c, const json *owner, const json *a, const json *b) {
    condition_list both = {0};
    condition_push(&both, CONDITION_KEYWORDS, owner);
    condition_push(&both, CONDITION_SCHEMA, a < b ? a : b);
    condition_push(&both, CONDITION_SCHEMA, a < b ? b : a);
    return may_have_value(c, &both);
}

// Each branch, and none of the others.
static void meet_one_of(search *s, const task *todo) {
    const json *owner = todo->origin->value, *first = todo->value->items;
    for (int i = 0; i < todo->value->count && spend(s->c, 1); i++) {
        int later_count = s->later_count;
        for (int j = 0;
             j < todo->value->count && !s->c->relaxed && spend(s->c, 1) && can_afford(s, owner, "oneOf"); j++)
            if (j != i && may_overlap(s->c, owner, first + i, first + j))
                defer(s,
                      (deferred){.schema = first + j, .negated = true, .owner = owner, .keyword = "oneOf"});
        meet(s, &(task){TASK_SCHEMA, first + i, 0, todo->next, todo->origin});
        s->later_count = later_count;
    }
}

static bool may_also_meet(search *s, condition one) {
    condition_list all = {0};
    for (int i = 0; i <= s->met.count; i++)
        *ARRAY_ADD(all.items, all.count) = i < s->met.count ? s->met.items[i] : one;
    return may_have_value(s->c, &all);
}

static void meet_negation(search *s, const deferred *negation) {
    if (!may_also_meet(s, (condition){.kind = CONDITION_SCHEMA, .value = negation->schema})) {
        meet(s, NULL);
        return;
    }
    condition_list violations = {0};
    bool complete = negation_list_violations(s->c, negation->schema, &s->met, &violations), any = false;
    for (int i = 0; i < violations.count && spend(s->c, 1); i++) {
        condition one = violations.items[i];
        if (!may_also_meet(s, one))
            continue;
        any = true;
        if (one.kind == CONDITION_SCHEMA) {
            meet(s, &(task){.kind = TASK_SCHEMA, .value = one.value});
        } else {
            *ARRAY_ADD(s->met.items, s->met.count) = one;
            meet(s, NULL);
            s->met.count--;
        }
    }
    free(violations.items);
    if (any || complete)
        return;
    refuse_keyword(s->c, negation->owner, negation->keyword,
                   "what it rules out differs from the rest only by keywords that cannot be negated");
    meet(s, NULL);
}

static void move_deferred(deferred *list, int from, int to) {
    deferred one = list[from];
    for (int step = from < to ? 1 : -1; from != to; from += step)
        list[from] = list[from + step];
    list[to] = one;
}

// Each conditional forks the search. So that n tests of one property make about n ways and not 2^n, what the
// last fork negated is met before the next one, and a way that has become impossible ends there.
static void meet_deferred(search *s) {
    int next = s->later_done++, last = s->later_count - 1;
    int chosen = !s->later[next].negated && s->later[last].urgent ? last : next;
    move_deferred(s->later, chosen, next);
    deferred one = s->later[next];
    if (!can_afford(s, one.owner, one.keyword))
        meet(s, NULL);
    else if (one.negated)
        meet_negation(s, &one);
    else if (!next || may_also_meet(s, (condition){.kind = CONDITION_SCHEMA, .value = one.schema}))
        meet(s, &(task){.kind = TASK_SCHEMA, .value = one.schema});
    move_deferred(s->later, next, chosen);
    s->later_done--;
}

static void meet_task(search *s, const task *todo) {
    if (todo->kind == TASK_SCHEMA) {
        meet_schema(s, todo);
    } else if (todo->kind == TASK_ANY_OF) {
        for (int i = 0; i < todo->value->count && spend(s->c, 1); i++)
            meet(s, &(task){TASK_SCHEMA, &todo->value->items[i], 0, todo->next, todo->origin});
    } else if (todo->kind == TASK_ONE_OF) {
        meet_one_of(s, todo);
    } else if (todo->kind == TASK_ENUM) {
        meet_with(s, CONDITION_SCALARS, todo->value, todo->next);
        for (int i = 0; i < todo->value->count && spend(s->c, 1); i++)
            if (todo->value->items[i].type == JSON_ARRAY || todo->value->items[i].type == JSON_OBJECT)
                meet_with(s, CONDITION_EQUAL, &todo->value->items[i], todo->next);
    } else if (todo->index < todo->value->count) {
        task later = *todo;
        later.index++;
        meet(s, &(task){TASK_SCHEMA, &todo->value->items[todo->index], 0, &later, todo->origin});
    } else {
        meet(s, todo->next);
    }
}

static void meet(search *s, const task *todo) {
    if (s->depth == DEEPEST_SEARCH)
        s->c->pool.work_left = -1;
    if (!spend(s->c, STEP_COST + 4 * s->met.count))
        return;
    if (todo || s->later_done < s->later_count) {
        s->depth++;
        if (todo)
            meet_task(s, todo);
        else
            meet_deferred(s);
        s->depth--;
        return;
    }
    condition_list way = {allocate((size_t)s->met.count, sizeof(condition)), s->met.count};
    for (int i = 0; i < way.count; i++)
        way.items[i] = s->met.items[i];
    s->ways = array_grow(s->ways, s->way_count, sizeof way);
    s->ways[s->way_count++] = way;
}

condition_list *expand(compiler *c, const condition *conditions, int count, int *way_count) {
    search s = {.c = c};
    task *tasks = allocate((size_t)count, sizeof *tasks);
    const task *todo = NULL;
    for (int i = count - 1; i >= 0; i--) {
        tasks[i] = (task){.kind = TASK_SCHEMA, .value = conditions[i].value, .next = todo};
        if (conditions[i].kind == CONDITION_SCHEMA)
            todo = &tasks[i];
        else
            *ARRAY_ADD(s.met.items, s.met.count) = conditions[i];
    }
    meet(&s, todo);
    free(tasks);
    free(s.met.items);
    free(s.later);
    *way_count = s.way_count;
    return s.ways;
}
