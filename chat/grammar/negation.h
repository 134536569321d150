// Rewrites the keywords that need a "not" as schemas of plainer keywords, which the compiler keeps.
//
// A value fails a schema if it fails one of its keywords, and for most keywords the values that do are again
// those of a schema: what fails {"minimum": 3} is a number below 3. Where that is so only for some of them,
// the rest are left out. So a negation may admit too little, but never too much.
#pragma once

#include "chat/grammar/compiler.h"

// Adds a schema for the "if" and for each dependency of `schema`. A value must meet them all.
void negation_list_conditionals(compiler *c, const json *schema, condition_list *out);
// Adds a condition for each way to fail `schema`. `met` holds what the value meets anyway, whose properties
// are the candidates to fail additionalProperties. Returns false if some ways are left out.
bool negation_list_violations(compiler *c, const json *schema, const condition_list *met,
                              condition_list *out);
