#include "chat/grammar/parameter_types.h"

#include <strings.h>

#include "base/memory.h"

// References can form loops.
enum { MAX_SCHEMA_DEPTH = 32, MAX_SCHEMA_STEPS = 4096 };

typedef struct {
    schema_references *references;
    int steps;
} schema_walk;

static const char *const combinators[] = {"allOf", "anyOf", "oneOf"};

static unsigned types_named(const json *name) {
    const char *text = json_string(name);
    if (text && strcasecmp(text, "integer") == 0)
        return ALLOWS_INTEGER;
    for (json_type type = JSON_NULL; text && type <= JSON_OBJECT; type++)
        if (strcasecmp(text, json_type_name(type)) == 0)
            return 1u << type | (type == JSON_NUMBER ? ALLOWS_INTEGER : 0);
    return ALLOWS_ANY;
}

unsigned parameter_type_of(const json *value) {
    return json_is_whole(value) ? ALLOWS_INTEGER : 1u << value->type;
}

static unsigned own_types(const json *schema) {
    const json *type = json_get(schema, "type"), *constant = json_member(schema, "const", strlen("const"));
    unsigned named = 0, listed = constant ? parameter_type_of(constant) : 0;
    if (json_is(type, JSON_STRING))
        named = types_named(type);
    JSON_FOR_EACH (name, type)
        named |= types_named(name);
    JSON_FOR_EACH (value, json_get(schema, "enum"))
        listed |= parameter_type_of(value);
    return named & listed ? named & listed : named ? named : listed ? listed : ALLOWS_ANY;
}

static unsigned schema_types(schema_walk *walk, const json *schema, int depth) {
    if (!json_is(schema, JSON_OBJECT) || depth > MAX_SCHEMA_DEPTH || ++walk->steps > MAX_SCHEMA_STEPS)
        return ALLOWS_ANY;
    if (references_hide_siblings(walk->references, schema))
        return schema_types(walk, references_follow(walk->references, schema), depth + 1);
    unsigned types =
        own_types(schema) & schema_types(walk, references_follow(walk->references, schema), depth + 1);
    for (size_t i = 0; i < COUNT_OF(combinators); i++) {
        unsigned any = 0, all = ALLOWS_ANY;
        JSON_FOR_EACH (branch, json_get(schema, combinators[i])) {
            unsigned allowed = schema_types(walk, branch, depth + 1);
            any |= allowed;
            all &= allowed;
        }
        types &= i == 0 || !any ? all : any;
    }
    return json_is_true(json_get(schema, "nullable")) ? types | ALLOWS_NULL : types;
}

// The types of the property `key` of an object schema, or 0 if it has none by that name.
static unsigned property_types(schema_walk *walk, const json *schema, span key, int depth) {
    if (!json_is(schema, JSON_OBJECT) || depth > MAX_SCHEMA_DEPTH || ++walk->steps > MAX_SCHEMA_STEPS)
        return 0;
    if (references_hide_siblings(walk->references, schema))
        return property_types(walk, references_follow(walk->references, schema), key, depth + 1);
    walk->references->work += json_count(json_get(schema, "properties")) / 32;
    const json *property = json_member(json_get(schema, "properties"), key.text, key.length);
    if (property)
        return schema_types(walk, property, depth + 1);
    unsigned types = property_types(walk, references_follow(walk->references, schema), key, depth + 1);
    for (size_t i = 0; i < COUNT_OF(combinators); i++) {
        JSON_FOR_EACH (branch, json_get(schema, combinators[i]))
            types |= property_types(walk, branch, key, depth + 1);
    }
    return types;
}

bool parameter_is_declared(schema_references *tool, span key) {
    return property_types(&(schema_walk){.references = tool}, tool->root, key, 0) != 0;
}

unsigned parameter_types(schema_references *tool, span key) {
    schema_walk walk = {.references = tool};
    unsigned types = property_types(&walk, tool->root, key, 0);
    if (!types)
        types = schema_types(&walk, json_get(tool->root, "additionalProperties"), 0);
    tool->work += walk.steps;
    return types ? types : ALLOWS_ANY;
}
