// Decides which arrays with uniqueItems unique.c can keep free of duplicates without meeting a dead end.
#pragma once

#include "chat/grammar/compiler.h"

// Once all of a schema's nodes are compiled: sets `unique` on those shapes, and refuses the keyword
// elsewhere.
void unique_arrays_check(compiler *c);
