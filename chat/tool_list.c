#include "chat/tool_list.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/memory.h"
#include "chat/records.h"
#include "chat/span.h"

// A list's meaning is its text with all that has no order sorted: the tools, each object's members, and the
// names in each "required". Its order is, for each of those in the order of writing, the rank in that sorting
// of each of its members.
typedef struct {
    enum { WRITE_SORTED, WRITE_AS_GIVEN, WRITE_AS_RANKED } mode;
    buffer ranks; // uint32_t; WRITE_AS_GIVEN appends to it, and WRITE_AS_RANKED reads it
    size_t read;
    bool misfit; // the ranks are not those of this list
} list_order;

typedef struct {
    span name;
    uint32_t given; // its place in the request
} member;

static int by_name(const void *left, const void *right) {
    const member *a = left, *b = right;
    if (a->name.length != b->name.length)
        return a->name.length < b->name.length ? -1 : 1;
    int order = memcmp(a->name.text, b->name.text, a->name.length);
    return order ? order : (a->given > b->given) - (a->given < b->given);
}

static bool read_ranks(list_order *order, uint32_t *ranks, size_t count) {
    if (order->misfit || order->ranks.length - order->read < count * sizeof *ranks)
        return false;
    memcpy(ranks, order->ranks.data + order->read, count * sizeof *ranks);
    order->read += count * sizeof *ranks;
    bool *seen = allocate(count, sizeof *seen), fits = true;
    for (size_t i = 0; fits && i < count; i++)
        if ((fits = ranks[i] < count && !seen[ranks[i]]))
            seen[ranks[i]] = true;
    free(seen);
    return fits;
}

// Puts `members[count]` in the order in which they are to be written.
static void arrange(list_order *order, member *members, size_t count) {
    qsort(members, count, sizeof *members, by_name);
    if (order->mode == WRITE_SORTED)
        return;
    uint32_t *ranks = allocate(count, sizeof *ranks);
    if (order->mode == WRITE_AS_GIVEN) {
        for (uint32_t rank = 0; rank < count; rank++)
            ranks[members[rank].given] = rank;
        buffer_append(&order->ranks, ranks, count * sizeof *ranks);
    } else {
        order->misfit = !read_ranks(order, ranks, count);
    }
    member *sorted = memcpy(allocate(count, sizeof *sorted), members, count * sizeof *sorted);
    for (size_t i = 0; i < count && !order->misfit; i++)
        members[i] = sorted[ranks[i]];
    free(sorted);
    free(ranks);
}

static void write_value(list_order *order, json_writer *writer, const json *value) {
    if (!value->count) {
        json_put_value(writer, NULL, value);
        return;
    }
    bool is_object = value->type == JSON_OBJECT;
    member *members = allocate((size_t)value->count, sizeof *members);
    for (int i = 0; i < value->count; i++) {
        const json *item = &value->items[i];
        span text = item->type == JSON_STRING ? (span){item->text, item->length} : (span){"", 0};
        members[i] = (member){is_object ? (span){item->key, item->key_length} : text, (uint32_t)i};
    }
    if (is_object || json_key_is(value, "required"))
        arrange(order, members, (size_t)value->count);
    (is_object ? json_begin_object : json_begin_array)(writer, NULL);
    for (int i = 0; i < value->count; i++) {
        const json *item = &value->items[members[i].given];
        if (is_object)
            json_put_key(writer, item->key, item->key_length);
        write_value(order, writer, item);
    }
    (is_object ? json_end_object : json_end_array)(writer);
    free(members);
}

static void write_list(list_order *order, const chat_tool *tools, const int *indexes, int count,
                       buffer *out) {
    member *members = allocate((size_t)count, sizeof *members);
    for (int i = 0; i < count; i++)
        members[i] = (member){{tools[indexes[i]].name, strlen(tools[indexes[i]].name)}, (uint32_t)i};
    arrange(order, members, (size_t)count);
    for (int i = 0; i < count; i++) {
        const chat_tool *tool = &tools[indexes[members[i].given]];
        buffer_append_string(out, "\n");
        write_value(order, &(json_writer){.out = out, .style = JSON_PYTHON}, tool->definition);
    }
    free(members);
}

void tool_list_write(const chat_model *model, const chat_request *request, const int *indexes, int count,
                     bool remember, buffer *out) {
    buffer text = {0};
    list_order order = {.mode = WRITE_SORTED};
    write_list(&order, request->tools, indexes, count, &text);
    XXH128_hash_t meaning = XXH3_128bits_withSeed(text.data, text.length, request->scope);
    char key[RECORD_KEY_SIZE]; // one digit shorter than a reply's, which shares the store
    snprintf(key, sizeof key, "%016" PRIx64 "%016" PRIx64 "%016" PRIx64, request->scope,
             (uint64_t)meaning.high64, (uint64_t)meaning.low64);

    bool known = !request->no_cache && record_store_get(model->history, key, &order.ranks);
    if (known) {
        order.mode = WRITE_AS_RANKED;
        buffer_clear(&text);
        write_list(&order, request->tools, indexes, count, &text);
    }
    if (!known || order.misfit) {
        order.mode = WRITE_AS_GIVEN;
        order.misfit = false;
        buffer_clear(&order.ranks);
        buffer_clear(&text);
        write_list(&order, request->tools, indexes, count, &text);
        if (remember && !request->no_cache)
            record_store_put(
                model->history,
                &(new_record){key, span_of(&order.ranks), .memory_only = request->retention.memory_only}, 1);
    }
    buffer_append(out, text.data, text.length);
    buffer_free(&order.ranks);
    buffer_free(&text);
}
