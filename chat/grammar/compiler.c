// Compiles a request's schemas node by node, works out which nodes have values, and words the errors.
#include "chat/grammar/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "chat/array.h"
#include "chat/grammar/unique_arrays.h"

enum { NODE_COST = 64, SHAPE_COST = 64, MOST_HOPS = 8 };

void condition_push(condition_list *list, condition_kind kind, const json *value) {
    if (!value)
        return;
    list->items = array_grow(list->items, list->count, sizeof(condition));
    list->items[list->count++] = (condition){.kind = kind, .value = value};
}

void condition_push_text(condition_list *list, regex text) {
    list->items = array_grow(list->items, list->count, sizeof(condition));
    list->items[list->count++] = (condition){.kind = CONDITION_TEXT, .text = text};
}

void condition_push_number(condition_list *list, regex text) {
    *ARRAY_ADD(list->items, list->count) = (condition){.kind = CONDITION_NUMBER, .text = text};
}

bool spend(compiler *c, int64_t work) {
    work += c->references.work;
    c->references.work = 0;
    return (c->pool.work_left -= work) >= 0;
}

int count_assertions(const json *schema) {
    static const char *const annotations[] = {"description", "title", "default", "examples", "$comment"};
    int count = schema->count;
    for (size_t i = 0; i < COUNT_OF(annotations) && schema->count <= (int)COUNT_OF(annotations) + 1; i++)
        count -= json_member(schema, annotations[i], strlen(annotations[i])) != NULL;
    return count;
}

// So that all the places that merely refer to a schema share its node.
static const json *skip_references(compiler *c, const json *schema) {
    for (int hop = 0; hop < MOST_HOPS && count_assertions(schema) == 1; hop++) {
        const json *target = references_follow(&c->references, schema);
        schema = target ? target : schema;
    }
    return schema;
}

// A node's key is its conditions, then one more entry that carries its place.
int32_t node_for(compiler *c, node_place place, condition_list *conditions) {
    grammar *out = c->out;
    for (condition *one = conditions->items; one && one < conditions->items + conditions->count; one++)
        if (one->kind == CONDITION_SCHEMA)
            one->value = skip_references(c, one->value);
    regex packed;
    _Static_assert(sizeof packed == sizeof place, "a place has no padding");
    memcpy(&packed, &place, sizeof packed);
    condition_push_text(conditions, packed);
    spend(c, NODE_COST + 4 * conditions->count);
    int32_t node = intern(&c->node_keys, conditions->items, (size_t)conditions->count * sizeof(condition));
    if (node == out->node_count) {
        out->nodes = array_grow(out->nodes, out->node_count, sizeof(grammar_node));
        out->nodes[out->node_count++] = (grammar_node){.height = UNBOUNDED};
    }
    free(conditions->items);
    *conditions = (condition_list){0};
    return node;
}

void add_shape(compiler *c, const grammar_shape *shape) {
    grammar *out = c->out;
    if (shape->least > shape->most || !spend(c, SHAPE_COST))
        return;
    out->shapes = array_grow(out->shapes, out->shape_count, sizeof *shape);
    out->shapes[out->shape_count++] = *shape;
}

// A schema that negation.c has copied still shares its members with the original.
static bool is_same(const json *a, const json *b) {
    return a == b || (b && a->count && a->items == b->items);
}

// Appends the JSON pointer from `from` to `wanted`, if there is one.
static bool find_path(const json *from, const json *wanted, buffer *path) {
    size_t length = path->length;
    for (int i = 0; !is_same(from, wanted) && i < from->count; i++) {
        const json *item = &from->items[i];
        buffer_append_string(path, "/");
        for (size_t j = 0; j < item->key_length; j++) {
            char byte = item->key[j];
            if (byte == '/' || byte == '~')
                buffer_append_string(path, byte == '/' ? "~1" : "~0");
            else
                buffer_printf(path, (uint8_t)byte < ' ' ? "%%%02X" : "%c", byte);
        }
        if (!item->key)
            buffer_printf(path, "%d", i);
        if (find_path(item, wanted, path))
            return true;
        path->data[path->length = length] = '\0';
    }
    return is_same(from, wanted);
}

// Writes "the schema of tool "x" at #/a/b".
static void name_place(const compiler *c, const json *schema, buffer *place) {
    buffer_append_string(place, "the schema");
    if (c->tool) {
        buffer_append_string(place, " of tool ");
        json_put_string(&(json_writer){.out = place}, NULL, c->tool);
    }
    buffer_append_string(place, " at #");
    if (c->references.root)
        find_path(c->references.root, schema, place);
}

void refuse_keyword(compiler *c, const json *schema, const char *keyword, const char *reason) {
    if (c->refused || c->relaxed)
        return;
    c->refused = true;
    buffer place = {0};
    name_place(c, schema, &place);
    if (c->strict)
        fail(c->error, QW_ERROR_INPUT, "cannot enforce \"%s\" in %.700s: %s", keyword, place.data, reason);
    else
        log_warning("a schema that is not strict leaves \"%s\" unenforced: %s", keyword, reason);
    buffer_free(&place);
}

const json *keyword_of(compiler *c, const json *schema, const char *keyword, json_type type) {
    spend(c, 1 + schema->count / 8);
    const json *value = json_get(schema, keyword);
    if (!value || value->type == type)
        return value;
    refuse_keyword(c, schema, keyword, "its value has the wrong type");
    return NULL;
}

const json *schema_keyword_of(compiler *c, const json *schema, const char *keyword) {
    return keyword_of(c, schema, keyword,
                      json_is(json_get(schema, keyword), JSON_BOOLEAN) ? JSON_BOOLEAN : JSON_OBJECT);
}

const json *target_of(compiler *c, const json *schema) {
    if (!keyword_of(c, schema, "$ref", JSON_STRING))
        return NULL;
    const json *target = references_follow(&c->references, schema);
    if (!target)
        refuse_keyword(c, schema, "$ref", "it points to nothing within this schema");
    return target;
}

static int32_t count_of(compiler *c, const json *schema, const char *keyword, int32_t fallback) {
    const json *value = keyword_of(c, schema, keyword, JSON_NUMBER);
    int64_t count = UNBOUNDED;
    if (!value)
        return fallback;
    if (!json_is_whole(value) || value->text[0] == '-') {
        refuse_keyword(c, schema, keyword, "it is not a count");
        return fallback;
    }
    json_to_int64(value, &count);
    return count < UNBOUNDED ? (int32_t)count : UNBOUNDED;
}

void narrow_to(grammar_shape *shape, int32_t least, int32_t most) {
    shape->least = least > shape->least ? least : shape->least;
    shape->most = most < shape->most ? most : shape->most;
}

void narrow_count(compiler *c, const json *schema, const char *least_keyword, const char *most_keyword,
                  grammar_shape *shape) {
    int32_t least = count_of(c, schema, least_keyword, 0);
    narrow_to(shape, least, count_of(c, schema, most_keyword, UNBOUNDED));
}

static const condition *key_of(const compiler *c, int32_t node, int *count) {
    *count = (int)(c->node_keys.entries[node].size / sizeof(condition)) - 1;
    return c->node_keys.entries[node].bytes;
}

static node_place place_of(const compiler *c, int32_t node) {
    int count;
    const condition *key = key_of(c, node, &count);
    node_place place;
    memcpy(&place, &key[count].text, sizeof place);
    return place;
}

static void compile_node(compiler *c, int32_t node) {
    int count, way_count;
    const condition *key = key_of(c, node, &count);
    condition_list *ways = expand(c, key, count, &way_count);
    int first_shape = c->out->shape_count;
    add_shapes(c, place_of(c, node), ways, way_count);
    c->out->nodes[node].first_shape = first_shape;
    c->out->nodes[node].shape_count = c->out->shape_count - first_shape;
    for (int i = 0; i < way_count; i++)
        free(ways[i].items);
    free(ways);
}

static int32_t member_height(const grammar *rules, const grammar_member *member) {
    return rules->nodes[member->key].height == UNBOUNDED ? UNBOUNDED : rules->nodes[member->value].height;
}

static int32_t shape_height(const grammar *rules, const grammar_shape *shape) {
    if (shape->text)
        return 0;
    int32_t tallest_needed = 0, shortest = UNBOUNDED;
    for (int i = 0; i < shape->count; i++) {
        int32_t height =
            shape->items ? rules->nodes[shape->items[i]].height : member_height(rules, &shape->members[i]);
        if ((shape->items ? i < shape->least : shape->members[i].required) && height > tallest_needed)
            tallest_needed = height;
        shortest = height < shortest ? height : shortest;
    }
    if (shape->least > 0 && shortest > tallest_needed)
        tallest_needed = shortest;
    return tallest_needed < DEEPEST_VALUE ? tallest_needed + 1 : UNBOUNDED;
}

// Heights start unbounded and fall until they settle, so a schema that can only recurse has no value.
static void find_heights(grammar *rules, int32_t first_node) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = rules->node_count - 1; i >= first_node; i--) {
            grammar_node *node = &rules->nodes[i];
            for (int j = 0; j < node->shape_count; j++) {
                grammar_shape *shape = &rules->shapes[node->first_shape + j];
                shape->height = shape_height(rules, shape);
                changed |= shape->height < node->height;
                node->height = shape->height < node->height ? shape->height : node->height;
            }
        }
    }
}

// All nodes that are new here are relaxed, so none of them asks this again.
bool may_have_value(compiler *c, condition_list *conditions) {
    int32_t first_node = c->out->node_count,
            root = node_for(c, (node_place){.style = STYLE_RELAXED}, conditions);
    c->relaxed = true;
    for (int32_t node = first_node; node < c->out->node_count && spend(c, 1); node++)
        compile_node(c, node);
    c->relaxed = false;
    find_heights(c->out, first_node);
    return c->out->nodes[root].height != UNBOUNDED;
}

static int32_t compile_schema(compiler *c, const json *schema, node_style style) {
    int32_t first_node = c->out->node_count;
    references_free(&c->references);
    c->references.root = schema;
    c->refused = false;
    c->unique_count = 0;
    condition_list conditions = {0};
    condition_push(&conditions, CONDITION_SCHEMA, schema);
    int32_t root = node_for(c, (node_place){.style = style}, &conditions);
    for (int32_t node = first_node; node < c->out->node_count && spend(c, 1); node++)
        if (place_of(c, node).style != STYLE_RELAXED)
            compile_node(c, node);
    find_heights(c->out, first_node);
    unique_arrays_check(c);
    for (grammar_node *node = c->out->nodes + first_node; node < c->out->nodes + c->out->node_count; node++)
        for (int i = 0; i < node->shape_count; i++)
            c->out->has_unique |= node->has_unique |= c->out->shapes[node->first_shape + i].unique;
    return root;
}

// Follows required properties down to the schema that leaves `node` without a value.
static const json *find_impossible(const compiler *c, int32_t node, int depth) {
    const grammar *rules = c->out;
    const grammar_shape *only =
        rules->nodes[node].shape_count == 1 ? &rules->shapes[rules->nodes[node].first_shape] : NULL;
    for (int i = 0; only && only->members && i < only->count && depth < DEEPEST_VALUE; i++)
        if (only->members[i].required && rules->nodes[only->members[i].value].height == UNBOUNDED)
            return find_impossible(c, only->members[i].value, depth + 1);
    int count;
    return key_of(c, node, &count)[0].value;
}

// Returns the schema's node; or `fallback`, if it is not strict and cannot be used at all; or -1.
static int32_t enforce(compiler *c, const json *schema, node_style style, int32_t fallback) {
    int32_t root = compile_schema(c, schema, style);
    if (c->strict && c->refused)
        return -1;
    bool too_complex = !spend(c, 0);
    if (!too_complex && c->out->nodes[root].height != UNBOUNDED)
        return root;
    const char *reason = too_complex ? "is too large or complex to enforce" : "allows no value";
    if (!c->strict) {
        log_warning("a schema that is not strict %s, so it is left unenforced", reason);
        return fallback;
    }
    buffer place = {0};
    name_place(c, too_complex ? schema : find_impossible(c, root, 0), &place);
    fail(c->error, QW_ERROR_INPUT, "%.700s %s", place.data, reason);
    buffer_free(&place);
    return -1;
}

static bool compile_request(compiler *c, const constraint_spec *spec) {
    static const json object_name = {
        .type = JSON_STRING, .text = "object", .length = 6, .key = "type", .key_length = 4};
    static const json any_object = {.type = JSON_OBJECT, .count = 1, .items = &object_name};
    static const json empty_object = {.type = JSON_OBJECT, .key = "const", .key_length = 5};
    static const json no_arguments = {.type = JSON_OBJECT, .count = 1, .items = &empty_object};
    grammar *out = c->out;
    // The fallbacks come first, while there is budget.
    int32_t any_arguments = spec->tool_count ? compile_schema(c, &any_object, STYLE_ARGUMENTS) : -1;
    if (spec->answer == CONSTRAINT_JSON_OBJECT || spec->answer == CONSTRAINT_JSON_SCHEMA)
        out->answer = compile_schema(c, &any_object, STYLE_JSON);
    c->strict = spec->strict;
    if (spec->answer == CONSTRAINT_JSON_SCHEMA &&
        (out->answer = enforce(c, spec->schema, STYLE_JSON, out->answer)) < 0)
        return false;
    out->tools = arena_allocate(&out->memory, (size_t)spec->tool_count, sizeof(grammar_tool));
    for (; out->tool_count < spec->tool_count; out->tool_count++) {
        const constraint_tool *tool = &spec->tools[out->tool_count];
        c->tool = tool->name;
        c->strict = tool->strict;
        int32_t node =
            enforce(c, tool->parameters ? tool->parameters : &no_arguments, STYLE_ARGUMENTS, any_arguments);
        if (node < 0)
            return false;
        buffer opening = {0};
        buffer_printf(&opening, "\n<function=%s>\n", tool->name);
        out->tools[out->tool_count] =
            (grammar_tool){arena_copy_text(&out->memory, opening.data, opening.length), node};
        buffer_free(&opening);
    }
    return spec->answer != CONSTRAINT_CALLS_ONLY || spec->tool_count > 0 ||
           fail(c->error, QW_ERROR_INPUT, "a tool call is required, but there is no tool to call");
}

grammar *grammar_compile(const constraint_spec *spec, qw_error *error) {
    compiler c = {.out = allocate(1, sizeof(grammar)), .error = error};
    *c.out = (grammar){
        .answer = -1, .free_text = spec->answer == CONSTRAINT_TEXT, .parallel_calls = spec->parallel_calls};
    regex_pool_open(&c.pool, COMPILER_BUDGET);
    // A bare value may hold anything that does not look like its end. After </function> that takes another
    // tag.
    regex ends =
        regex_and(&c.pool, regex_of(&c.pool, "</parameter>[ \t\r\n]*(<[^]*)?"),
                  regex_not(&c.pool, regex_of(&c.pool, "</parameter>\n</function>(\n([^<][^]*)?)?")));
    c.bare_text = regex_not(&c.pool, regex_then(&c.pool, regex_of(&c.pool, "([^]*\n)?"), ends));
    c.parameter_name = regex_of(&c.pool, "[^<>\\0- ]([^<>\\0-\\x1f]*[^<>\\0- ])?");
    bool ok = compile_request(&c, spec);
    regex_pool_close(&c.pool);
    intern_free(&c.node_keys);
    intern_free(&c.languages);
    free(c.automata);
    intern_free(&c.made);
    references_free(&c.references);
    free(c.uniques);
    if (ok)
        return c.out;
    grammar_free(c.out);
    return NULL;
}

void grammar_free(grammar *rules) {
    free(rules->nodes);
    free(rules->shapes);
    arena_free(&rules->memory);
    free(rules);
}
