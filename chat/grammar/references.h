// Finds what a "$ref" points to, within one schema document. As the drafts say, "$id" begins a resource with
// a base URI of its own, a reference is resolved against the base of the resource that it stands in, and an
// anchor is known only within its resource. Nothing is ever fetched.
#pragma once

#include "base/json.h"
#include "chat/grammar/intern.h"

// Start one as `{.root = schema}`. The document is indexed when it is first needed.
typedef struct {
    const json *root;
    bool indexed;
    int64_t work;               // done in searching it, for the caller to count and reset
    size_t uri_bytes;           // spelled so far
    intern_table uris;          // of resources, and with "#name" of anchors
    struct named_schema *named; // by id in `uris`
    intern_table places;        // the addresses of "$ref" members
    struct reference *found;    // by id in `places`
} schema_references;

// The target of the schema's "$ref"; NULL if it has none, or it points to nothing in the document.
const json *references_follow(schema_references *document, const json *schema);
// Whether the schema has a "$ref" under draft 7 or older, where all other keywords beside it are ignored.
bool references_hide_siblings(schema_references *document, const json *schema);
void references_free(schema_references *document);
