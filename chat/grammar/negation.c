#include "chat/grammar/negation.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chat/array.h"
#include "chat/grammar/numbers.h"

// ---- Making schemas. Equal ones get one address, so the negation of a recursive schema is finite.

static const json yes = {.type = JSON_BOOLEAN, .boolean = true}, no = {.type = JSON_BOOLEAN};

static const json *keep(compiler *c, const json *items, int count) {
    json *copies = allocate((size_t)count + 1, sizeof *copies); // field by field, so that padding is zero
    for (int i = 0; i < count; i++) {
        copies[i].type = items[i].type;
        copies[i].boolean = items[i].boolean;
        copies[i].count = items[i].count;
        copies[i].items = items[i].items;
        copies[i].text = items[i].text;
        copies[i].length = items[i].length;
        copies[i].key = items[i].key;
        copies[i].key_length = items[i].key_length;
    }
    spend(c, 8 * (int64_t)count);
    int32_t id = intern(&c->made, copies, (size_t)count * sizeof *copies);
    free(copies);
    return c->made.entries[id].bytes;
}

static json container(compiler *c, json_type type, const json *items, int count) {
    return (json){.type = type, .count = count, .items = keep(c, items, count)};
}

#define OBJECT(c, ...)                                                                                       \
    container(c, JSON_OBJECT, (json[]){__VA_ARGS__}, sizeof((json[]){__VA_ARGS__}) / sizeof(json))
#define ARRAY(c, ...)                                                                                        \
    container(c, JSON_ARRAY, (json[]){__VA_ARGS__}, sizeof((json[]){__VA_ARGS__}) / sizeof(json))

static json string(const char *text, size_t length) {
    return (json){.type = JSON_STRING, .text = text, .length = length};
}

static json key_of(const json *member) {
    return string(member->key, member->key_length);
}

static json number(compiler *c, int64_t value) {
    char digits[24];
    size_t length = (size_t)snprintf(digits, sizeof digits, "%" PRId64, value);
    int32_t id = intern(&c->made, digits, length + 1);
    return (json){.type = JSON_NUMBER, .text = c->made.entries[id].bytes, .length = length};
}

static json named(json name, json value) {
    value.key = name.text;
    value.key_length = name.length;
    return value;
}

static json keyword(const char *name, json value) {
    return named(string(name, strlen(name)), value);
}

static json type_name(json_type type) {
    return string(json_type_name(type), strlen(json_type_name(type)));
}

static json of_type(json_type type) {
    return keyword("type", type_name(type));
}

static json negated(compiler *c, json schema) {
    return OBJECT(c, keyword("not", schema));
}

static json both(compiler *c, json a, json b) {
    return OBJECT(c, keyword("allOf", ARRAY(c, a, b)));
}

static json having(compiler *c, json name) {
    return OBJECT(c, of_type(JSON_OBJECT), keyword("required", ARRAY(c, name)));
}

static json with_property(compiler *c, json name, json schema) {
    return OBJECT(c, keyword("properties", OBJECT(c, named(name, schema))));
}

static void push(compiler *c, condition_list *out, json schema) {
    condition_push(out, CONDITION_SCHEMA, keep(c, &schema, 1));
}

static void push_either(compiler *c, condition_list *out, json a, json b) {
    push(c, out, OBJECT(c, keyword("anyOf", ARRAY(c, a, b))));
}

void negation_list_conditionals(compiler *c, const json *schema, condition_list *out) {
    const json *test = schema_keyword_of(c, schema, "if");
    const json *then = test ? schema_keyword_of(c, schema, "then") : NULL;
    const json *otherwise = test ? schema_keyword_of(c, schema, "else") : NULL;
    if (then || otherwise)
        push_either(c, out, both(c, *test, then ? *then : yes),
                    both(c, negated(c, *test), otherwise ? *otherwise : yes));
    static const char *const keywords[] = {"dependencies", "dependentRequired", "dependentSchemas"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        JSON_FOR_EACH (entry, keyword_of(c, schema, keywords[i], JSON_OBJECT)) {
            json needs = entry->type == JSON_ARRAY    ? OBJECT(c, keyword("required", *entry))
                         : entry->type == JSON_STRING ? having(c, *entry) // draft 3's
                                                      : *entry;
            if (spend(c, 1) && (entry->type != JSON_ARRAY || entry->count))
                push_either(c, out, with_property(c, key_of(entry), no),
                            both(c, having(c, key_of(entry)), needs));
        }
    }
}

// ---- The ways to fail each keyword

typedef struct {
    compiler *c;
    const json *schema;
    condition_list *out;
    bool complete;
} violations;

static void add(violations *v, json schema) {
    if (spend(v->c, 1))
        push(v->c, v->out, schema);
}

static bool names_type(const json *types, const char *name) {
    bool found = json_is_string(types, name);
    JSON_FOR_EACH (one, types)
        found |= json_is_string(one, name);
    return found;
}

static void fail_type(violations *v) {
    const json *types = json_get(v->schema, "type");
    bool integer = names_type(types, "integer");
    int known = integer;
    json others[JSON_OBJECT + 1];
    int other_count = 0;
    for (json_type type = JSON_NULL; type <= JSON_OBJECT; type++) {
        if (names_type(types, json_type_name(type)))
            known++;
        else if (type != JSON_NUMBER || !integer)
            others[other_count++] = type_name(type);
    }
    if (!types || known < (types->type == JSON_ARRAY ? types->count : 1)) {
        v->complete &= !types;
        return;
    }
    add(v, OBJECT(v->c, keyword("type", container(v->c, JSON_ARRAY, others, other_count))));
    if (integer && !names_type(types, "number"))
        condition_push_number(v->out, regex_of(&v->c->pool, "[^]*\\.[^]*"));
}

static void fail_list(violations *v, const json *values, int count) {
    regex_pool *pool = &v->c->pool;
    int_list strings = {0}, numbers = {0};
    bool has_type[JSON_OBJECT + 1] = {0}, has_boolean[2] = {0};
    for (const json *one = values; one < values + count && spend(v->c, 1); one++) {
        has_type[one->type] = true;
        if (one->type == JSON_BOOLEAN)
            has_boolean[one->boolean] = true;
        else if (one->type == JSON_STRING)
            int_list_push(&strings, regex_literal(pool, one->text, one->length));
        else if (one->type == JSON_NUMBER)
            int_list_push(&numbers, json_equal(one, &(json){.type = JSON_NUMBER, .text = "0", .length = 1})
                                        ? regex_of(pool, "0")
                                        : number_equal(pool, one));
    }
    json absent[JSON_OBJECT + 1];
    int absent_count = 0;
    for (json_type type = JSON_NULL; type <= JSON_OBJECT; type++)
        if (!has_type[type])
            absent[absent_count++] = type_name(type);
    add(v, OBJECT(v->c, keyword("type", container(v->c, JSON_ARRAY, absent, absent_count))));
    if (has_boolean[false] != has_boolean[true])
        add(v, OBJECT(v->c, keyword("const", has_boolean[true] ? no : yes)));
    if (strings.count)
        condition_push_text(v->out, regex_not(pool, regex_any_of(pool, &strings)));
    if (numbers.count)
        condition_push_number(v->out, regex_not(pool, regex_any_of(pool, &numbers)));
    v->complete &= !has_type[JSON_ARRAY] && !has_type[JSON_OBJECT];
    free(strings.items);
    free(numbers.items);
}

static void fail_bounds(violations *v) {
    static const char *const inclusive[] = {"minimum", "maximum"};
    static const char *const exclusive[] = {"exclusiveMinimum", "exclusiveMaximum"};
    for (int upper = 0; upper < 2; upper++) {
        const json *bound = keyword_of(v->c, v->schema, inclusive[upper], JSON_NUMBER);
        const json *strict = json_get(v->schema, exclusive[upper]); // in draft 4, a flag on `bound`
        if (bound)
            add(v, OBJECT(v->c, of_type(JSON_NUMBER),
                          keyword((json_is_true(strict) ? inclusive : exclusive)[!upper], *bound)));
        if (json_is(strict, JSON_NUMBER))
            add(v, OBJECT(v->c, of_type(JSON_NUMBER), keyword(inclusive[!upper], *strict)));
    }
    const json *step = keyword_of(v->c, v->schema, "multipleOf", JSON_NUMBER);
    regex multiples;
    if (step && number_multiple(&v->c->pool, step, &multiples))
        condition_push_number(v->out, regex_not(&v->c->pool, multiples));
    else if (step)
        v->complete = false;
}

static void fail_count(violations *v, json_type type, const char *least_keyword, const char *most_keyword) {
    grammar_shape range = {.most = UNBOUNDED};
    narrow_count(v->c, v->schema, least_keyword, most_keyword, &range);
    if (range.least > 0)
        add(v, OBJECT(v->c, of_type(type), keyword(most_keyword, number(v->c, range.least - 1))));
    if (range.most != UNBOUNDED && (type != JSON_OBJECT || range.most == 0))
        add(v, OBJECT(v->c, of_type(type), keyword(least_keyword, number(v->c, range.most + 1))));
    else if (range.most != UNBOUNDED)
        v->complete = false;
}

// The texts that hold a match, by the widest or the narrowest reading; with a faulty pattern, all or none.
static regex matches_of(violations *v, json pattern, bool wide) {
    const char *problem;
    regex parsed = regex_parse(&v->c->pool, pattern.text, pattern.length, wide, &problem);
    v->complete &= !problem;
    return !problem ? regex_search(&v->c->pool, parsed) : wide ? REGEX_ANYTHING : REGEX_NOTHING;
}

static bool can_fail(const json *schema) {
    return schema && !json_is_true(schema) && !(schema->type == JSON_OBJECT && !schema->count);
}

static void fail_item(violations *v, int index, const json *schema) {
    if (!can_fail(schema) || !spend(v->c, index))
        return;
    json *leading = allocate((size_t)index + 1, sizeof *leading);
    for (int i = 0; i <= index; i++)
        leading[i] = i < index ? yes : negated(v->c, *schema);
    add(v, OBJECT(v->c, of_type(JSON_ARRAY), keyword("minItems", number(v->c, index + 1)),
                  keyword("prefixItems", container(v->c, JSON_ARRAY, leading, index + 1))));
    free(leading);
}

static void fail_items(violations *v) {
    const json *items = json_get(v->schema, "items");
    bool old_tuple = json_is(items, JSON_ARRAY);
    const json *leading = old_tuple ? items : keyword_of(v->c, v->schema, "prefixItems", JSON_ARRAY);
    const json *rest = schema_keyword_of(v->c, v->schema, old_tuple ? "additionalItems" : "items");
    for (int i = 0; i < json_count(leading); i++)
        fail_item(v, i, &leading->items[i]);
    fail_item(v, json_count(leading), rest); // only the first of the rest
    v->complete &= !can_fail(rest) || rest->type == JSON_BOOLEAN;
    const json *wanted = schema_keyword_of(v->c, v->schema, "contains");
    if (wanted && !json_get(v->schema, "minContains"))
        add(v, OBJECT(v->c, of_type(JSON_ARRAY), keyword("items", negated(v->c, *wanted))));
}

static void fail_property(violations *v, json name, const json *schema) {
    if (can_fail(schema))
        add(v, both(v->c, having(v->c, name), with_property(v->c, name, negated(v->c, *schema))));
}

// By the keywords for properties that the schema does not list by name.
static void fail_unlisted(violations *v, json name) {
    regex_pool *pool = &v->c->pool;
    const json *properties = json_get(v->schema, "properties");
    bool additional = !json_member(properties, name.text, name.length);
    spend(v->c, 1 + json_count(properties) / 8);
    JSON_FOR_EACH (entry, keyword_of(v->c, v->schema, "patternProperties", JSON_OBJECT)) {
        additional &= !regex_matches(pool, matches_of(v, key_of(entry), true), name.text, name.length);
        if (regex_matches(pool, matches_of(v, key_of(entry), false), name.text, name.length))
            fail_property(v, name, entry);
    }
    if (additional)
        fail_property(v, name, schema_keyword_of(v->c, v->schema, "additionalProperties"));
}

static void fail_members(violations *v, const condition_list *met) {
    const json *required = json_get(v->schema, "required");
    JSON_FOR_EACH (name, json_is(required, JSON_ARRAY) ? required : NULL)
        if (name->type == JSON_STRING)
            add(v, both(v->c, OBJECT(v->c, of_type(JSON_OBJECT)), with_property(v->c, *name, no)));
    JSON_FOR_EACH (property, keyword_of(v->c, v->schema, "properties", JSON_OBJECT))
        fail_property(v, key_of(property), property);
    if (!can_fail(json_get(v->schema, "additionalProperties")) && !json_get(v->schema, "patternProperties"))
        return;
    v->complete = false;
    intern_table names = {0};
    for (const condition *one = met->items; one < met->items + met->count; one++) {
        const json *listed = one->kind == CONDITION_EQUAL ? one->value : json_get(one->value, "properties");
        JSON_FOR_EACH (property, json_is(listed, JSON_OBJECT) && spend(v->c, listed->count) ? listed : NULL) {
            int known = names.count;
            if (intern(&names, property->key, property->key_length) == known && spend(v->c, 1))
                fail_unlisted(v, key_of(property));
        }
    }
    intern_free(&names);
}

static void fail_every_branch(violations *v, const json *branches) {
    if (!branches)
        return;
    json *negations = allocate((size_t)branches->count + 1, sizeof *negations);
    for (int i = 0; i < branches->count; i++)
        negations[i] = negated(v->c, branches->items[i]);
    add(v, OBJECT(v->c, keyword("allOf", container(v->c, JSON_ARRAY, negations, branches->count))));
    free(negations);
}

static void fail_combinators(violations *v) {
    compiler *c = v->c;
    JSON_FOR_EACH (branch, keyword_of(c, v->schema, "allOf", JSON_ARRAY))
        add(v, negated(c, *branch));
    fail_every_branch(v, keyword_of(c, v->schema, "anyOf", JSON_ARRAY));
    const json *one_of = keyword_of(c, v->schema, "oneOf", JSON_ARRAY);
    fail_every_branch(v, one_of);
    for (int i = 0; i < json_count(one_of); i++)
        for (int j = 0; j < i && spend(c, 1); j++)
            add(v, both(c, one_of->items[j], one_of->items[i]));
    condition_push(v->out, CONDITION_SCHEMA, schema_keyword_of(c, v->schema, "not"));
    condition_list conditionals = {0};
    negation_list_conditionals(c, v->schema, &conditionals);
    for (int i = 0; i < conditionals.count; i++)
        add(v, negated(c, *conditionals.items[i].value));
    free(conditionals.items);
}

bool negation_list_violations(compiler *c, const json *schema, const condition_list *met,
                              condition_list *out) {
    violations v = {c, schema, out, true};
    if (schema->type != JSON_OBJECT) {
        condition_push(out, CONDITION_SCHEMA, can_fail(schema) && schema->type == JSON_BOOLEAN ? &yes : NULL);
        return schema->type == JSON_BOOLEAN;
    }
    const json *target = target_of(c, schema);
    if (target)
        add(&v, negated(c, *target));
    if (references_hide_siblings(&c->references, schema))
        return true;
    fail_type(&v);
    const json *listed = keyword_of(c, schema, "enum", JSON_ARRAY);
    const json *constant = json_member(schema, "const", strlen("const"));
    if (listed)
        fail_list(&v, listed->count ? listed->items : listed, listed->count);
    if (constant)
        fail_list(&v, constant, 1);
    fail_bounds(&v);
    fail_count(&v, JSON_STRING, "minLength", "maxLength");
    fail_count(&v, JSON_ARRAY, "minItems", "maxItems");
    fail_count(&v, JSON_OBJECT, "minProperties", "maxProperties");
    const json *pattern = keyword_of(c, schema, "pattern", JSON_STRING);
    if (pattern)
        condition_push_text(out, regex_not(&c->pool, matches_of(&v, *pattern, true)));
    fail_items(&v);
    fail_members(&v, met);
    fail_combinators(&v);
    static const char *const others[] = {"format",           "propertyNames",        "minContains",
                                         "maxContains",      "$dynamicRef",          "$recursiveRef",
                                         "unevaluatedItems", "unevaluatedProperties"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        v.complete &= !json_get(schema, others[i]);
    return v.complete && !json_is_true(json_get(schema, "uniqueItems"));
}
