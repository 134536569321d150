#include "chat/parts.h"

#include "chat/array.h"

chat_part *parts_last(const part_writer *parts) {
    return &parts->reply->parts[parts->reply->part_count - 1];
}

static void notify(const part_writer *parts, chat_event_kind kind, const char *text, size_t length) {
    chat_event event = {
        .kind = kind, .reply = parts->reply, .part = parts_last(parts), .text = text, .length = length};
    if (parts->listener)
        parts->listener(parts->user, &event);
}

void parts_flush(part_writer *parts) {
    if (!parts->open || parts_last(parts)->text.length == parts->sent)
        return;
    const buffer *text = &parts_last(parts)->text;
    notify(parts, CHAT_EVENT_DELTA, text->data + parts->sent, text->length - parts->sent);
    parts->sent = text->length;
}

void parts_end(part_writer *parts) {
    if (!parts->open)
        return;
    parts_flush(parts);
    parts->open = false;
    parts_last(parts)->complete = true;
    notify(parts, CHAT_EVENT_PART_END, NULL, 0);
}

void parts_begin(part_writer *parts, chat_part part) {
    parts_end(parts);
    buffer_append(&part.text, "", 0);
    *ARRAY_ADD(parts->reply->parts, parts->reply->part_count) = part;
    parts->open = true;
    parts->sent = 0;
    notify(parts, CHAT_EVENT_PART_BEGIN, NULL, 0);
}

void parts_add(part_writer *parts, chat_part_kind kind, const char *text, size_t length) {
    if (!length)
        return;
    if (!parts->open || parts_last(parts)->kind != kind)
        parts_begin(parts, (chat_part){.kind = kind});
    buffer_append(&parts_last(parts)->text, text, length);
}
