// JSON numbers as regular languages, so that bounds are enforced digit by digit and exactly.
#pragma once

#include "base/json.h"
#include "chat/grammar/regex.h"

enum { LONGEST_NUMBER = 48 }; // characters; also what stops a model that writes digits for ever

typedef enum {
    NUMBER_INTEGER,    // digits only: many clients refuse 1.0 or 1e3 for an integer
    NUMBER_DECIMAL,    // also a fraction
    NUMBER_SCIENTIFIC, // also an exponent, after a single leading digit
    NUMBER_ANY,        // also an exponent after other digits; not for use with the comparisons below
} number_form;

regex number_syntax(regex_pool *pool, number_form form);
regex number_canonical(regex_pool *pool); // decimals without -0 or trailing zeros: one spelling for each

// These mean something only where intersected with a syntax.
regex number_bound(regex_pool *pool, const json *bound, bool upper, bool exclusive, number_form form);
regex number_equal(regex_pool *pool, const json *value);
bool number_multiple(regex_pool *pool, const json *step, regex *language); // false if the step is unsuitable
