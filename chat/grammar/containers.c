// The shapes of arrays and objects. Each item and member gathers its conditions from every schema that
// applies.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chat/array.h"
#include "chat/grammar/compiler.h"
#include "chat/grammar/parameter_types.h"

enum { MOST_KEY_PATTERNS = 6 };

static const json impossible = {.type = JSON_BOOLEAN};

// The reply parser gives up on a tag after a few hundred bytes.
static const json name_limit = {
    .type = JSON_NUMBER, .text = "100", .length = 3, .key = "maxLength", .key_length = 9};
static const json short_name = {.type = JSON_OBJECT, .count = 1, .items = &name_limit};

static node_style inner_style(node_style style) {
    return style == STYLE_ARGUMENTS ? STYLE_PARAMETER : style == STYLE_PARAMETER ? STYLE_NESTED : style;
}

static void refuse_unsupported(compiler *c, const json *schema, const char *const *keywords) {
    for (; *keywords; keywords++)
        if (json_get(schema, *keywords))
            refuse_keyword(c, schema, *keywords, "it is not supported");
}

// Before draft 2020-12, a tuple was an array under `items`, with `additionalItems` for the rest.
static bool is_old_tuple(const json *schema) {
    return json_is(json_get(schema, "items"), JSON_ARRAY);
}

static const json *leading_items(compiler *c, const condition *one) {
    if (one->kind == CONDITION_EQUAL)
        return one->value;
    return keyword_of(c, one->value, is_old_tuple(one->value) ? "items" : "prefixItems", JSON_ARRAY);
}

static int32_t item_node(compiler *c, node_place place, const condition_list *way, int index) {
    condition_list conditions = {0};
    for (const condition *one = way->items; one < way->items + way->count; one++) {
        const json *leading = json_at(leading_items(c, one), index);
        if (one->kind == CONDITION_EQUAL || leading)
            condition_push(&conditions, one->kind == CONDITION_EQUAL ? CONDITION_EQUAL : CONDITION_SCHEMA,
                           leading);
        else
            condition_push(
                &conditions, CONDITION_SCHEMA,
                schema_keyword_of(c, one->value, is_old_tuple(one->value) ? "additionalItems" : "items"));
    }
    return node_for(c, place, &conditions);
}

void add_array_shape(compiler *c, node_style style, const condition_list *way) {
    grammar_shape shape = {.kind = SHAPE_ARRAY, .most = UNBOUNDED, .count = 1};
    const json *unique = NULL;
    for (const condition *one = way->items; one < way->items + way->count; one++) {
        int leading = json_count(leading_items(c, one));
        shape.count = leading >= shape.count ? leading + 1 : shape.count;
        if (one->kind == CONDITION_EQUAL) {
            narrow_to(&shape, leading, leading);
            continue;
        }
        narrow_count(c, one->value, "minItems", "maxItems", &shape);
        refuse_unsupported(c, one->value, (const char *[]){"contains", "unevaluatedItems", NULL});
        if (json_is_true(json_get(one->value, "uniqueItems")) && !c->relaxed)
            unique = one->value;
    }
    unique = shape.most > 1 ? unique : NULL;
    if (!spend(c, shape.count))
        return;
    int32_t *items = arena_allocate(&c->out->memory, (size_t)shape.count, sizeof *items);
    for (int i = 0; i < shape.count && spend(c, 1); i++)
        items[i] = item_node(c, (node_place){.style = inner_style(style), .canonical = unique}, way, i);
    shape.items = items;
    int32_t id = c->out->shape_count;
    add_shape(c, &shape);
    if (unique && c->out->shape_count > id)
        *ARRAY_ADD(c->uniques, c->unique_count) = (unique_array){id, unique};
}

typedef struct {
    const condition *owner;
    const json *schema;
    regex narrow, wide;
} key_pattern;

typedef struct {
    const char *text;
    size_t length;
    bool required;
} property;

typedef struct {
    compiler *c;
    node_style style;
    const condition_list *way;
    intern_table names;
    property *properties; // by id in `names`, which is the schema's order
    key_pattern patterns[MOST_KEY_PATTERNS];
    int pattern_count;
    bool lists_properties, invites_extras;
} object_builder;

static void declare(object_builder *b, const char *name, size_t length, bool required) {
    spend(b->c, 1 + (int64_t)length / 8);
    int known = b->names.count;
    int32_t id = intern(&b->names, name, length);
    if (id == known) {
        b->properties = array_grow(b->properties, known, sizeof(property));
        b->properties[id] = (property){name, length, false};
    }
    b->properties[id].required |= required;
}

static const json *properties_of(compiler *c, const condition *one) {
    return one->kind == CONDITION_EQUAL ? one->value : keyword_of(c, one->value, "properties", JSON_OBJECT);
}

static void declare_required(object_builder *b, const json *schema) {
    const json *names =
        json_get(schema, "required"); // draft 3 put a flag here, which says nothing of members
    JSON_FOR_EACH (name,
                   json_is(names, JSON_BOOLEAN) ? NULL : keyword_of(b->c, schema, "required", JSON_ARRAY)) {
        if (name->type == JSON_STRING)
            declare(b, name->text, name->length, true);
        else
            refuse_keyword(b->c, schema, "required", "it must list strings");
    }
    // pydantic leaves a tag that has a default out of `required`, yet cannot read the union without it.
    const json *tag = json_get(json_get(schema, "discriminator"), "propertyName");
    if (json_is(tag, JSON_STRING))
        declare(b, tag->text, tag->length, true);
}

static void read_key_patterns(object_builder *b, const condition *one) {
    regex_pool *pool = &b->c->pool;
    JSON_FOR_EACH (entry, keyword_of(b->c, one->value, "patternProperties", JSON_OBJECT)) {
        const char *problem;
        regex narrow = regex_parse(pool, entry->key, entry->key_length, false, &problem);
        regex wide = regex_parse(pool, entry->key, entry->key_length, true, &problem);
        if (problem || b->pattern_count == MOST_KEY_PATTERNS)
            refuse_keyword(b->c, one->value, "patternProperties",
                           problem ? problem : "it has too many patterns");
        else
            b->patterns[b->pattern_count++] =
                (key_pattern){one, entry, regex_search(pool, narrow), regex_search(pool, wide)};
        b->invites_extras = true;
    }
}

// The member for a declared property, or with `declared` NULL for extra ones. Its key matches `key`, and of
// the key patterns just those in the bits of `matched`.
static grammar_member make_member(object_builder *b, const property *declared, regex key, unsigned matched) {
    compiler *c = b->c;
    condition_list keys = {0}, values = {0};
    condition_push_text(&keys, key);
    if (b->style == STYLE_ARGUMENTS && !declared) {
        condition_push_text(&keys, c->parameter_name);
        condition_push(&keys, CONDITION_SCHEMA, &short_name);
    }
    for (const condition *one = b->way->items; one < b->way->items + b->way->count; one++) {
        const json *properties = properties_of(c, one);
        const json *own = declared ? json_member(properties, declared->text, declared->length) : NULL;
        spend(c, json_count(properties) / 32);
        if (one->kind == CONDITION_EQUAL) {
            condition_push(&values, own ? CONDITION_EQUAL : CONDITION_SCHEMA, own ? own : &impossible);
            continue;
        }
        int before = values.count;
        condition_push(&values, CONDITION_SCHEMA, own);
        for (int i = 0; i < b->pattern_count; i++)
            if (b->patterns[i].owner == one && matched >> i & 1)
                condition_push(&values, CONDITION_SCHEMA, b->patterns[i].schema);
        if (values.count == before)
            condition_push(&values, CONDITION_SCHEMA,
                           schema_keyword_of(c, one->value, "additionalProperties"));
        condition_push(&keys, CONDITION_SCHEMA, schema_keyword_of(c, one->value, "propertyNames"));
    }
    node_place key_place = {.style = b->style == STYLE_NESTED || b->style == STYLE_PARAMETER
                                         ? STYLE_JSON
                                         : inner_style(b->style)};
    node_place value_place = {.style = inner_style(b->style)};
    if (b->style == STYLE_ARGUMENTS)
        value_place.read_as = (uint16_t)parameter_types(
            &c->references, declared ? (span){declared->text, declared->length} : (span){"", 0});
    int32_t key_node = node_for(c, key_place, &keys);
    return (grammar_member){key_node, node_for(c, value_place, &values), declared && declared->required,
                            !declared};
}

static void make_members(object_builder *b, grammar_shape *shape) {
    regex_pool *pool = &b->c->pool;
    // A model that invents a parameter has misspelled one, unless the schema asks for more.
    bool has_extras = b->style != STYLE_ARGUMENTS || !b->lists_properties || b->invites_extras;
    int declared_count = b->names.count;
    shape->count = declared_count + (has_extras ? 1 << b->pattern_count : 0);
    if (!spend(b->c, shape->count))
        return;
    grammar_member *members = arena_allocate(&b->c->out->memory, (size_t)shape->count, sizeof *members);
    int_list names = {0};
    for (int i = 0; i < declared_count && spend(b->c, 1); i++) {
        const property *declared = &b->properties[i];
        unsigned matched = 0;
        for (int j = 0; j < b->pattern_count; j++)
            matched |= (unsigned)regex_matches(pool, b->patterns[j].wide, declared->text, declared->length)
                       << j;
        int_list_push(&names, regex_literal(pool, declared->text, declared->length));
        members[i] = make_member(b, declared, names.items[i], matched);
    }
    regex undeclared = regex_not(pool, regex_any_of(pool, &names));
    for (int matched = 0; declared_count + matched < shape->count; matched++) {
        regex key = undeclared;
        for (int j = 0; j < b->pattern_count; j++)
            key = regex_and(pool, key,
                            matched >> j & 1 ? b->patterns[j].narrow : regex_not(pool, b->patterns[j].wide));
        members[declared_count + matched] = make_member(b, NULL, key, (unsigned)matched);
    }
    free(names.items);
    shape->members = members;
    add_shape(b->c, shape);
}

void add_object_shape(compiler *c, node_style style, const condition_list *way) {
    object_builder b = {.c = c, .style = style, .way = way};
    grammar_shape shape = {.kind = style == STYLE_ARGUMENTS ? SHAPE_ARGUMENTS : SHAPE_OBJECT,
                           .most = UNBOUNDED,
                           .any_order = style != STYLE_JSON};
    for (const condition *one = way->items; one < way->items + way->count; one++) {
        b.lists_properties |= properties_of(c, one) != NULL;
        JSON_FOR_EACH (member, properties_of(c, one))
            declare(&b, member->key, member->key_length, one->kind == CONDITION_EQUAL);
    }
    const json *counted = NULL;
    for (const condition *one = way->items; one < way->items + way->count; one++) {
        if (one->kind == CONDITION_EQUAL)
            continue;
        int32_t least = shape.least;
        narrow_count(c, one->value, "minProperties", "maxProperties", &shape);
        counted = shape.least > least ? one->value : counted;
        declare_required(&b, one->value);
        read_key_patterns(&b, one);
        b.invites_extras |= json_get(one->value, "additionalProperties") != NULL;
        refuse_unsupported(c, one->value, (const char *[]){"unevaluatedProperties", NULL});
    }
    int required = 0;
    for (int i = 0; i < b.names.count; i++)
        required += b.properties[i].required;
    if (counted && shape.least > 1 &&
        shape.least > required) { // extra keys may repeat, so they cannot be counted
        refuse_keyword(c, counted, "minProperties",
                       "above 1, it is supported only where `required` implies it");
        shape.least = 1;
    }
    narrow_to(&shape, required, UNBOUNDED);
    make_members(&b, &shape);
    intern_free(&b.names);
    free(b.properties);
}
