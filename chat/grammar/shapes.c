// Finds the types that a list of conditions allows, and builds the shapes of the scalar ones.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chat/array.h"
#include "chat/grammar/compiler.h"
#include "chat/grammar/formats.h"
#include "chat/grammar/numbers.h"
#include "chat/grammar/parameter_types.h"

// One bit per json_type, where JSON_NUMBER's means whole numbers, and one more for the other numbers.
enum { TYPE_FRACTION = 1 << (JSON_OBJECT + 1), ALL_TYPES = 2 * TYPE_FRACTION - 1 };
enum { MOST_PATTERN_STATES = 40000, EXACT_IN_DOUBLE = 15 };

static bool allows(unsigned types, json_type type) {
    return types >> type & 1;
}

static unsigned type_bits(json_type type) {
    return 1U << type | (type == JSON_NUMBER ? TYPE_FRACTION : 0);
}

static unsigned named_types(compiler *c, const json *schema, const json *name) {
    if (json_is_string(name, "integer"))
        return 1U << JSON_NUMBER;
    for (json_type type = JSON_NULL; type <= JSON_OBJECT; type++)
        if (json_is_string(name, json_type_name(type)))
            return type_bits(type);
    refuse_keyword(c, schema, "type", "it is not one of JSON Schema's types");
    return ALL_TYPES;
}

static unsigned types_of(compiler *c, const condition *one) {
    if (one->kind == CONDITION_TEXT || one->kind == CONDITION_NUMBER)
        return type_bits(one->kind == CONDITION_TEXT ? JSON_STRING : JSON_NUMBER);
    if (one->kind == CONDITION_EQUAL)
        return type_bits(one->value->type);
    const json *list = one->kind == CONDITION_SCALARS ? one->value : json_get(one->value, "type");
    if (!json_is(list, JSON_ARRAY))
        return list ? named_types(c, one->value, list) : ALL_TYPES;
    unsigned types = 0;
    spend(c, list->count + one->value->count);
    JSON_FOR_EACH (item, list)
        types |= one->kind == CONDITION_KEYWORDS ? named_types(c, one->value, item)
                 : item->type <= JSON_STRING     ? type_bits(item->type)
                                                 : 0;
    return types;
}

static unsigned allowed_types(compiler *c, const condition_list *way) {
    unsigned types = ALL_TYPES;
    for (int i = 0; i < way->count; i++)
        types &= types_of(c, &way->items[i]);
    return types;
}

static regex spelling_of(regex_pool *pool, const json *value) {
    if (value->type == JSON_NUMBER)
        return number_equal(pool, value);
    if (value->type == JSON_STRING)
        return regex_literal(pool, value->text, value->length);
    return regex_of(pool, value->type == JSON_NULL ? "null" : value->boolean ? "true" : "false");
}

// What const, enum and given texts leave of one scalar type.
static regex listed_values(compiler *c, const condition_list *way, json_type type) {
    regex language = REGEX_ANYTHING;
    for (const condition *one = way->items; one < way->items + way->count; one++) {
        int_list choices = {0};
        if (one->kind == CONDITION_KEYWORDS)
            continue;
        if (one->kind != CONDITION_SCALARS)
            int_list_push(&choices, one->value ? spelling_of(&c->pool, one->value) : one->text);
        for (int i = 0; one->kind == CONDITION_SCALARS && i < one->value->count && spend(c, 1); i++)
            if (one->value->items[i].type == type)
                int_list_push(&choices, spelling_of(&c->pool, &one->value->items[i]));
        language = regex_and(&c->pool, language, regex_any_of(&c->pool, &choices));
        free(choices.items);
    }
    return language;
}

// Returns false if the language needs more than `most_states`.
static bool add_text_shape(compiler *c, grammar_shape shape, regex language, int most_states) {
    int known = c->languages.count;
    int32_t id = intern(&c->languages, &language, sizeof language);
    if (id == known) {
        c->automata = array_grow(c->automata, known, sizeof(automaton *));
        c->automata[id] = NULL;
    }
    if (!c->automata[id])
        c->automata[id] = automaton_build(&c->pool, language, most_states, &c->out->memory);
    shape.text = c->automata[id];
    if (shape.text && shape.text->states[0].distance != UNBOUNDED &&
        shape.text->states[0].distance <= shape.most)
        add_shape(c, &shape);
    return shape.text != NULL;
}

static void add_word_shape(compiler *c, const condition_list *way, json_type type) {
    regex words = regex_of(&c->pool, type == JSON_NULL ? "null" : "true|false");
    add_text_shape(c, (grammar_shape){.kind = SHAPE_BARE, .most = UNBOUNDED},
                   regex_and(&c->pool, words, listed_values(c, way, type)), UNBOUNDED);
}

static regex bounds_of(compiler *c, const json *schema, bool upper, number_form form) {
    const char *exclusive_name = upper ? "exclusiveMaximum" : "exclusiveMinimum";
    const json *inclusive = keyword_of(c, schema, upper ? "maximum" : "minimum", JSON_NUMBER);
    const json *flag = json_get(schema, exclusive_name); // draft 4 makes it a flag on the other keyword
    const json *exclusive =
        json_is(flag, JSON_BOOLEAN) ? NULL : keyword_of(c, schema, exclusive_name, JSON_NUMBER);
    regex language =
        inclusive ? number_bound(&c->pool, inclusive, upper, json_is_true(flag), form) : REGEX_ANYTHING;
    return exclusive ? regex_and(&c->pool, language, number_bound(&c->pool, exclusive, upper, true, form))
                     : language;
}

static regex syntax_of(compiler *c, number_form form) {
    if (!c->number_syntaxes[form])
        c->number_syntaxes[form] = number_syntax(&c->pool, form);
    return c->number_syntaxes[form];
}

static void add_number_shape(compiler *c, const condition_list *way, bool whole, bool canonical) {
    regex_pool *pool = &c->pool;
    regex language = listed_values(c, way, JSON_NUMBER), multiples = REGEX_ANYTHING;
    const json *stepped = NULL;
    for (const condition *one = way->items; one < way->items + way->count; one++) {
        const json *step =
            one->kind == CONDITION_KEYWORDS ? keyword_of(c, one->value, "multipleOf", JSON_NUMBER) : NULL;
        canonical |= one->kind == CONDITION_NUMBER;
        regex multiple;
        if (step && number_multiple(pool, step, &multiple)) {
            multiples = regex_and(pool, multiples, multiple);
            whole |= json_is_whole(step);
            stepped = one->value;
        } else if (step) {
            refuse_keyword(c, one->value, "multipleOf", "it must be positive and have few digits");
        }
    }
    number_form form = whole ? NUMBER_INTEGER : stepped || canonical ? NUMBER_DECIMAL : NUMBER_SCIENTIFIC;
    if (canonical)
        language = regex_and(pool, language, number_canonical(pool));
    for (const condition *one = way->items; one < way->items + way->count; one++)
        for (int upper = 0; upper < 2 && one->kind == CONDITION_KEYWORDS; upper++)
            language = regex_and(pool, language, bounds_of(c, one->value, upper, form));
    if (form == NUMBER_SCIENTIFIC && language == REGEX_ANYTHING)
        form = NUMBER_ANY;
    language = regex_and(pool, language, syntax_of(c, form));
    grammar_shape shape = {.kind = SHAPE_BARE,
                           .most = form == NUMBER_DECIMAL ? EXACT_IN_DOUBLE : LONGEST_NUMBER};
    if (stepped && add_text_shape(c, shape, regex_and(pool, language, multiples), MOST_PATTERN_STATES))
        return;
    if (stepped)
        refuse_keyword(c, stepped, "multipleOf", "with these bounds it is too complex");
    add_text_shape(c, shape, language, UNBOUNDED);
}

static regex format_of(compiler *c, const json *schema, grammar_shape *shape) {
    const json *name = keyword_of(c, schema, "format", JSON_STRING);
    const string_format *format = format_find(name);
    // zod calls a time without a zone "time" as well, and puts the truth in a pattern.
    if (!format || (json_is_string(name, "time") && json_get(schema, "pattern")))
        return REGEX_ANYTHING;
    if (!format->pattern) {
        refuse_keyword(c, schema, "format", "this format is not supported");
        return REGEX_ANYTHING;
    }
    narrow_to(shape, 0, format->longest ? format->longest : UNBOUNDED);
    return regex_of(&c->pool, format->pattern);
}

static regex pattern_of(compiler *c, const json *schema, grammar_shape *shape) {
    const json *source = keyword_of(c, schema, "pattern", JSON_STRING);
    if (!source)
        return REGEX_ANYTHING;
    const char *problem;
    regex pattern = regex_parse(&c->pool, source->text, source->length, c->relaxed, &problem);
    if (!problem)
        return regex_search(&c->pool, regex_lift_length(&c->pool, pattern, &shape->least, &shape->most));
    refuse_keyword(c, schema, "pattern", problem);
    return REGEX_ANYTHING;
}

// A counter can hold back the end of a text only if more may always follow. Otherwise the automaton counts.
static regex long_enough(regex_pool *pool, regex language, const grammar_shape *shape) {
    if (language == REGEX_ANYTHING)
        return language;
    return regex_and(pool, language, regex_repeat(pool, REGEX_ANY_CHARACTER, shape->least, UNBOUNDED));
}

// `framing` is what the place where the string stands allows.
static void add_string_shape(compiler *c, const condition_list *way, shape_kind kind, regex framing) {
    regex_pool *pool = &c->pool;
    grammar_shape shape = {.kind = kind, .most = UNBOUNDED, .is_text = true};
    regex listed = listed_values(c, way, JSON_STRING), patterns = REGEX_ANYTHING;
    const json *patterned = NULL;
    for (const condition *one = way->items; one < way->items + way->count; one++) {
        if (one->kind != CONDITION_KEYWORDS)
            continue;
        narrow_count(c, one->value, "minLength", "maxLength", &shape);
        regex format = format_of(c, one->value, &shape);
        regex both = regex_and(pool, format, pattern_of(c, one->value, &shape));
        patterned = both == REGEX_ANYTHING ? patterned : one->value;
        patterns = regex_and(pool, patterns, both);
    }
    regex language = long_enough(pool, regex_and(pool, listed, patterns), &shape);
    if (patterned && add_text_shape(c, shape, regex_and(pool, language, framing), MOST_PATTERN_STATES))
        return;
    if (patterned)
        refuse_keyword(c, patterned, json_get(patterned, "pattern") ? "pattern" : "format",
                       "it is too complex");
    add_text_shape(c, shape, regex_and(pool, long_enough(pool, listed, &shape), framing), UNBOUNDED);
}

// Whether these are plainly all values of all types.
static bool asks_nothing(const condition_list *ways, int way_count) {
    for (int i = 0; way_count == 1 && i < ways->count; i++)
        if (ways->items[i].kind != CONDITION_KEYWORDS || count_assertions(ways->items[i].value))
            return false;
    return way_count == 1;
}

// The reply parser types a bare value by its looks, so a string must not look like another type that it may
// give.
static regex bare_framing(compiler *c, unsigned read_as) {
    static const char *const looks[] = {[JSON_NULL] = "null|None",
                                        [JSON_BOOLEAN] = "[tT]rue|[fF]alse",
                                        [JSON_NUMBER] = "-?\\d+(\\.\\d+)?([eE][+-]?\\d+)?",
                                        [JSON_ARRAY] = "\\[[^]*",
                                        [JSON_OBJECT] = "\\{[^]*"};
    regex_pool *pool = &c->pool;
    regex other = REGEX_NOTHING, blanks = regex_of(pool, "[ \t\r\n]*");
    for (json_type type = JSON_NULL; type <= JSON_OBJECT; type++)
        if (type != JSON_STRING && allows(read_as, type))
            other = regex_or(pool, other, regex_of(pool, looks[type]));
    return regex_and(pool, c->bare_text,
                     regex_not(pool, regex_then(pool, blanks, regex_then(pool, other, blanks))));
}

void add_shapes(compiler *c, node_place place, const condition_list *ways, int way_count) {
    node_style style = place.style;
    unsigned read_as = place.read_as | (place.read_as & ALLOWS_INTEGER ? type_bits(JSON_NUMBER) : 0);
    read_as |= allows(read_as, JSON_NUMBER) ? TYPE_FRACTION : 0;
    unsigned possible = style == STYLE_ARGUMENTS ? type_bits(JSON_OBJECT) : read_as ? read_as : ALL_TYPES;
    // Where anything goes, a value typed by its looks is as good as the string.
    regex framing = style != STYLE_PARAMETER ? REGEX_ANYTHING
                                             : bare_framing(c, asks_nothing(ways, way_count) ? 0 : read_as);
    for (const condition_list *way = ways; way_count-- > 0 && spend(c, 1); way++) {
        unsigned types = allowed_types(c, way) & possible;
        if (allows(types, JSON_NULL))
            add_word_shape(c, way, JSON_NULL);
        if (allows(types, JSON_BOOLEAN))
            add_word_shape(c, way, JSON_BOOLEAN);
        if (allows(types, JSON_NUMBER))
            add_number_shape(c, way, !(types & TYPE_FRACTION), place.canonical);
        if (allows(types, JSON_STRING))
            add_string_shape(c, way, style == STYLE_PARAMETER ? SHAPE_BARE : SHAPE_STRING, framing);
        if (allows(types, JSON_ARRAY))
            add_array_shape(c, style, way);
        if (allows(types, JSON_OBJECT))
            add_object_shape(c, style, way);
    }
}
