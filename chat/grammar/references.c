#include "chat/grammar/references.h"

#include <stdlib.h>

#include "chat/array.h"
#include "chat/grammar/uri.h"

// Each anchor and reference repeats its base URI, so without these a small document could take much memory.
enum { LONGEST_URI = 2048, MOST_URI_BYTES = 16 << 20, NEWEST_DRAFT = 2020 };

// The resource that a schema stands in.
typedef struct {
    const json *root;
    const char *base; // its URI, without a fragment
    int draft;
} resource;

// What a value is to the schema around it. Only a schema can declare a name; one under an unknown keyword
// may not be a schema at all, so its names give way.
typedef enum { AS_DATA, AS_UNKNOWN, AS_SCHEMA } standing;

struct named_schema {
    const json *schema;
    standing rank;
};

struct reference {
    resource scope;
    bool followed;
    const json *target;
};

static bool key_is_one_of(const json *member, const char *const *keys) {
    while (*keys && !json_key_is(member, *keys))
        keys++;
    return *keys;
}

static struct named_schema *entry_of(schema_references *document, const buffer *uri) {
    int known = document->uris.count;
    int32_t id = intern(&document->uris, uri->data, uri->length + 1);
    if (id == known)
        document->named = array_grow(document->named, known, sizeof *document->named);
    return &document->named[id];
}

// Writes the URI that `reference` stands for, up to its fragment, or with `anchor` as its fragment.
static bool spell_uri(schema_references *document, const char *base, const char *reference,
                      const char *anchor, buffer *uri) {
    if ((document->uri_bytes += strlen(base) + 1) > MOST_URI_BYTES)
        return false;
    uri_resolve(base, (span){reference, strcspn(reference, "#")}, uri);
    if (anchor)
        buffer_printf(uri, "#%s", anchor);
    return uri->length <= LONGEST_URI;
}

// Returns the URI's lasting copy, or NULL if it is past the limits.
static const char *declare(schema_references *document, const char *base, const char *reference,
                           const char *anchor, struct named_schema named) {
    buffer uri = {0};
    const char *kept = NULL;
    if (spell_uri(document, base, reference, anchor, &uri)) {
        struct named_schema *entry = entry_of(document, &uri);
        *entry = named.rank > entry->rank ? named : *entry;
        kept = document->uris.entries[entry - document->named].bytes;
    }
    buffer_free(&uri);
    return kept;
}

static int draft_of(const json *schema, int inherited) {
    const char *dialect = json_string(json_get(schema, "$schema"));
    const char *old = dialect ? strstr(dialect, "draft-0") : NULL;
    return old ? old[strlen("draft-0")] - '0' : dialect ? NEWEST_DRAFT : inherited;
}

// Declares the schema's names, and returns the resource of its keywords.
static resource enter(schema_references *document, const json *schema, resource scope, standing rank) {
    scope.draft = draft_of(schema, scope.draft);
    if (!scope.base ||
        (scope.draft <= 7 && json_is(json_get(schema, "$ref"), JSON_STRING) && schema != document->root))
        return scope;
    struct named_schema named = {schema, rank};
    const char *id = json_string(json_get(schema, "$id"));
    id = id || scope.draft > 4 ? id : json_string(json_get(schema, "id"));
    if (id && *id && *id != '#') {
        scope.root = schema;
        scope.base = declare(document, scope.base, id, NULL, named);
    }
    const char *fragment = id ? strchr(id, '#') : NULL; // the older drafts' way to write an anchor
    const char *anchors[] = {fragment ? fragment + 1 : NULL, json_string(json_get(schema, "$anchor")),
                             json_string(json_get(schema, "$dynamicAnchor"))};
    for (size_t i = 0; i < COUNT_OF(anchors) && scope.base; i++)
        if (anchors[i])
            declare(document, scope.base, "", anchors[i], named);
    return scope;
}

static void index_value(schema_references *document, const json *value, resource scope, standing rank) {
    static const char *const maps[] = {"properties",   "patternProperties", "$defs", "definitions",
                                       "dependencies", "dependentSchemas",  NULL};
    static const char *const data[] = {"const", "enum", "default", "examples", NULL};
    static const char *const applicators[] = {"allOf",
                                              "anyOf",
                                              "oneOf",
                                              "not",
                                              "if",
                                              "then",
                                              "else",
                                              "items",
                                              "prefixItems",
                                              "additionalItems",
                                              "contains",
                                              "additionalProperties",
                                              "propertyNames",
                                              "unevaluatedItems",
                                              "unevaluatedProperties",
                                              NULL};
    if (value->type == JSON_OBJECT && rank != AS_DATA)
        scope = enter(document, value, scope, rank);
    JSON_FOR_EACH (member, value) {
        if (json_key_is(member, "$ref") && member->type == JSON_STRING) {
            int32_t id = intern(&document->places, &member, sizeof(const json *));
            document->found = array_grow(document->found, id, sizeof *document->found);
            document->found[id].scope = scope;
        } else if (key_is_one_of(member, maps)) {
            JSON_FOR_EACH (entry, member)
                index_value(document, entry, scope, rank);
        } else if (member->count) {
            bool applies = !member->key || key_is_one_of(member, applicators);
            index_value(document, member, scope,
                        applies                                          ? rank
                        : key_is_one_of(member, data) || rank == AS_DATA ? AS_DATA
                                                                         : AS_UNKNOWN);
        }
    }
}

static struct reference *reference_of(schema_references *document, const json *schema) {
    const json *member = json_get(schema, "$ref");
    if (!json_is(member, JSON_STRING))
        return NULL;
    if (!document->indexed) {
        document->indexed = true;
        const char *base = declare(document, "", "", NULL, (struct named_schema){document->root, AS_SCHEMA});
        index_value(document, document->root, (resource){document->root, base, NEWEST_DRAFT}, AS_SCHEMA);
    }
    int known = document->places.count;
    int32_t id = intern(&document->places, &member, sizeof(const json *));
    if (id == known) // a pointer led to what is no schema, such as a map of properties
        document->found = array_grow(document->found, id, sizeof *document->found);
    return &document->found[id];
}

static const json *look_up(schema_references *document, const char *base, const char *reference,
                           const char *anchor) {
    buffer uri = {0};
    const json *schema =
        spell_uri(document, base, reference, anchor, &uri) ? entry_of(document, &uri)->schema : NULL;
    buffer_free(&uri);
    return schema;
}

// Reads one part of a JSON pointer, and returns where it ends.
static const char *read_pointer_part(const char *at, buffer *part) {
    buffer_clear(part);
    buffer_append(part, "", 0);
    for (; *at && *at != '/'; at++) {
        char byte = *at;
        if (byte == '~' && (at[1] == '0' || at[1] == '1'))
            byte = *++at == '0' ? '~' : '/';
        buffer_append(part, &byte, 1);
    }
    return at;
}

static const json *follow_pointer(schema_references *document, const json *target, const char *at) {
    buffer part = {0};
    while (target && *at == '/') {
        at = read_pointer_part(at + 1, &part);
        document->work += (int64_t)part.length + target->count / 8;
        bool is_index = part.length > 0 && part.length < 9 && strspn(part.data, "0123456789") == part.length;
        target = target->type == JSON_ARRAY && is_index ? json_at(target, atoi(part.data))
                                                        : json_member(target, part.data, part.length);
    }
    buffer_free(&part);
    return target;
}

static const json *find_target(schema_references *document, resource scope, const char *reference) {
    size_t base_length = strcspn(reference, "#");
    buffer fragment = {0};
    uri_decode(reference + base_length + (reference[base_length] == '#'), &fragment);
    const json *target;
    if (fragment.length && fragment.data[0] != '/') {
        target = look_up(document, scope.base, reference, fragment.data);
    } else {
        target = follow_pointer(document,
                                base_length ? look_up(document, scope.base, reference, NULL) : scope.root,
                                fragment.data);
        // Many schemas give their parts an "$id" as a mere label, and still point from the document's root.
        if (!target && !base_length)
            target = follow_pointer(document, document->root, fragment.data);
    }
    buffer_free(&fragment);
    return target;
}

const json *references_follow(schema_references *document, const json *schema) {
    struct reference *one = reference_of(document, schema);
    if (one && !one->followed && one->scope.base)
        one->target = find_target(document, one->scope, json_get(schema, "$ref")->text);
    if (one)
        one->followed = true;
    return one ? one->target : NULL;
}

bool references_hide_siblings(schema_references *document, const json *schema) {
    const struct reference *one = reference_of(document, schema);
    return one && one->scope.root && one->scope.draft <= 7;
}

void references_free(schema_references *document) {
    intern_free(&document->uris);
    intern_free(&document->places);
    free(document->named);
    free(document->found);
    *document = (schema_references){0};
}
