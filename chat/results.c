#include "chat/results.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chat/array.h"
#include "chat/span.h"

typedef struct {
    span id;
    int message, call;
    int answered; // in the first of a message's calls with one id: how many of them have a result
} indexed_call;

struct call_index {
    const chat_request *request;
    indexed_call
        *calls; // by id, then from the latest message to the earliest, then in the order of the calls
    int count;
};

static int compare_calls(const void *left, const void *right) {
    const indexed_call *a = left, *b = right;
    if (a->id.length != b->id.length)
        return a->id.length < b->id.length ? -1 : 1;
    int order = memcmp(a->id.text, b->id.text, a->id.length);
    return order ? order : a->message != b->message ? b->message - a->message : a->call - b->call;
}

call_index *call_index_open(const chat_request *request) {
    call_index *index = allocate(1, sizeof *index);
    index->request = request;
    for (int m = 0; m < request->message_count; m++) {
        const chat_message *message = &request->messages[m];
        for (int c = 0; c < message->call_count; c++)
            if (message->calls[c].id.length)
                *ARRAY_ADD(index->calls, index->count) =
                    (indexed_call){.id = span_of(&message->calls[c].id), .message = m, .call = c};
    }
    if (index->count)
        qsort(index->calls, (size_t)index->count, sizeof *index->calls, compare_calls);
    return index;
}

void call_index_close(call_index *index) {
    free(index->calls);
    free(index);
}

// The call with this id in the latest message before `before`, or NULL. Some clients give several calls one
// id, and those are answered in turn.
static const indexed_call *take_call(call_index *index, span id, int before) {
    indexed_call wanted = {.id = id, .message = before - 1};
    int low = 0, high = index->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (compare_calls(&index->calls[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == index->count || !span_equal(index->calls[low].id, id))
        return NULL;
    indexed_call *first = &index->calls[low];
    const indexed_call *next = first + first->answered;
    if (next == index->calls + index->count || next->message != first->message || !span_equal(next->id, id))
        return next - 1;
    first->answered++;
    return next;
}

result_place *results_arrange(call_index *index, int first, int count, int *place_count) {
    const chat_message *messages = index->request->messages;
    int asked = first ? messages[first - 1].call_count : 0;
    result_place *places = allocate((size_t)asked + (size_t)count, sizeof *places);
    result_place *others = allocate((size_t)count, sizeof *others);
    int other_count = 0;
    for (int i = first; i < first + count; i++) {
        const indexed_call *found = take_call(index, span_of(&messages[i].call_id), first);
        if (found && found->message == first - 1 && !places[found->call].result)
            places[found->call].result = &messages[i];
        else
            others[other_count++] =
                (result_place){&messages[i], found ? &messages[found->message].calls[found->call] : NULL};
    }

    // A result that names no call takes the first free place, unless it has an id and others show that this
    // client's ids are right. All that are left come last.
    bool ids_are_right = other_count < count;
    int free_place = 0, left = 0;
    for (int i = 0; i < other_count; i++) {
        while (free_place < asked && places[free_place].result)
            free_place++;
        bool is_stray = ids_are_right && others[i].result->call_id.length;
        if (!others[i].call && !is_stray && free_place < asked)
            places[free_place] = others[i];
        else
            others[left++] = others[i];
    }
    while (asked && !left && !places[asked - 1].result)
        asked--;
    memcpy(places + asked, others, (size_t)left * sizeof *places);
    *place_count = asked + left;
    free(others);
    return places;
}
