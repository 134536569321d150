// The types that a tool's schema allows for a parameter. The model writes values without types, so these say
// how the reply parser reads one, and so what a grammar may let the model write.
#pragma once

#include "chat/grammar/references.h"
#include "chat/span.h"

enum {
    ALLOWS_NULL = 1 << JSON_NULL,
    ALLOWS_FRACTION = 1 << JSON_NUMBER,
    ALLOWS_STRING = 1 << JSON_STRING,
    ALLOWS_ARRAY = 1 << JSON_ARRAY,
    ALLOWS_OBJECT = 1 << JSON_OBJECT,
    ALLOWS_INTEGER = ALLOWS_OBJECT << 1,
    ALLOWS_ANY = (ALLOWS_INTEGER << 1) - 1,
};

// `tool` is of the tool's schema. Those of an undeclared key are what additionalProperties allows.
unsigned parameter_types(schema_references *tool, span key);
bool parameter_is_declared(schema_references *tool, span key);
unsigned parameter_type_of(const json *value);
