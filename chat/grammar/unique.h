// Enforces uniqueItems on arrays of scalars. The machine's states cannot hold what was written, so a watch
// follows the same bytes beside it and keeps the array's items. The grammar gives each number in such an
// array one spelling, and the watch decodes escapes, so equal items are equal bytes.
#pragma once

#include "chat/grammar/memo.h"
#include "chat/grammar/vocabulary.h"

// A zeroed watch is off. A copy may be stepped and dropped: it only writes past the original's `end`.
typedef struct {
    enum { WATCH_OFF, WATCH_BEFORE_ITEM, WATCH_IN_STRING, WATCH_IN_WORD, WATCH_AFTER_ITEM } phase;
    // Offsets in the log of items:
    int32_t first, item, end; // the array's first item, the one being written, and its end so far
    int32_t twin;             // the first item that begins as this one does; `item` if no earlier one does
    char escape[12];          // an unfinished one, which may be a pair of surrogates
    int escape_length;
} unique_watch;

typedef struct {
    memo *known;
    buffer log; // the items, decoded, each followed by a byte that UTF-8 never holds
} unique_context;

// Follows a byte that the machine takes in `state`. Returns false if it completes a duplicate.
bool unique_step(unique_context *context, unique_watch *watch, int32_t state, int byte);
// Whether the array can go on from here without a duplicate.
bool unique_has_way_on(unique_context *context, const unique_watch *watch, int32_t state);
// Clears in `mask` the tokens after which it cannot.
void unique_filter(unique_context *context, const unique_watch *watch, int32_t state,
                   const vocabulary *tokens, uint32_t *mask);
