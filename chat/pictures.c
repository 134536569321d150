#include "chat/pictures.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "chat/array.h"

enum {
    LOW_DETAIL_TOKENS = 256,
    // Of the pictures that one prompt shows. They also take at most half of the context.
    MOST_PICTURES = 100,
    MOST_PIXELS = 8 * IMAGE_MAX_PIXELS, // in their files, which bounds the time to decode them
};

_Static_assert(4 * IMAGE_MAX_PIXELS <= QW_DECODING_BYTES, "files are decoded to RGBA");

static const char TOO_MANY[] = "the conversation has too many images, so the oldest are left out";

void pictures_note(chat_request *request, const char *reason, buffer *text) {
    bool is_mid_line = text->length && text->data[text->length - 1] != '\n';
    buffer_printf(text, "%s[An image was attached here, but the model cannot see it: %s.]\n",
                  is_mid_line ? "\n" : "", reason);
    request->unseen_pictures++;
    // The oldest pictures of a long conversation would always hide a new fault.
    if (reason != TOO_MANY || !request->why_unseen[0])
        snprintf(request->why_unseen, sizeof request->why_unseen, "%s", reason);
}

void pictures_add(const chat_model *model, chat_request *request, buffer *file, bool low_detail) {
    chat_message *message = &request->messages[request->message_count - 1];
    qw_error error;
    const image_file *held = model->image_tokens ? image_file_hold(file, &error) : NULL;
    buffer_free(file);
    if (!held) {
        pictures_note(request, model->image_tokens ? error.message : model->why_no_sight, &message->content);
        return;
    }
    int most_tokens = low_detail ? smaller(model->image_tokens, LOW_DETAIL_TOKENS) : model->image_tokens;
    *ARRAY_ADD(message->pictures, message->picture_count) = (chat_picture){
        .offset = message->content.length, .file = held, .grid = image_fit(&held->header, most_tokens)};
}

static bool decode(const qw_picture *picture, uint8_t *rgb, qw_error *error) {
    span file = {picture->file, picture->file_bytes};
    image_header header;
    return image_probe(file, &header, error) &&
           image_decode(file, &header, (image_grid){picture->rows, picture->columns}, rgb, error);
}

qw_picture pictures_describe(const chat_picture *picture, int position) {
    qw_picture described = {.position = position,
                            .rows = picture->grid.rows,
                            .columns = picture->grid.columns,
                            .file = picture->file->bytes.data,
                            .file_bytes = picture->file->bytes.length,
                            .decode = decode};
    memcpy(described.hash, picture->file->sha256, sizeof described.hash);
    return described;
}

// What a conversation's first pictures add up to.
typedef struct {
    int64_t tokens, pixels;
} running_total;

// Whether pictures `first` up to `end` fit the limits, divided by `divisor`.
static bool fit_limits(const chat_model *model, const running_total *totals, int first, int end,
                       int divisor) {
    return end - first <= MOST_PICTURES / divisor &&
           totals[end].tokens - totals[first].tokens <= model->context / 2 / divisor &&
           totals[end].pixels - totals[first].pixels <= MOST_PIXELS / divisor;
}

// How many of the oldest pictures make way for newer ones. That changes the prompt, which is then read again
// from there. So it happens seldom: when a turn brings too many, earlier ones go until half the room is free.
// The conversation is replayed turn by turn, so that every request comes to the same choices as those before.
static int count_displaced(const chat_model *model, const chat_request *request) {
    running_total *totals = allocate(1, sizeof *totals); // [end + 1]
    int first = 0, turn_start = 0, end = 0;
    for (int m = 0; m < request->message_count; m++) {
        const chat_message *message = &request->messages[m];
        for (int i = 0; i < message->picture_count; i++, end++) {
            const chat_picture *picture = &message->pictures[i];
            const image_header *header = &picture->file->header;
            totals = array_grow(totals, end + 1, sizeof *totals);
            totals[end + 1] =
                (running_total){totals[end].tokens + (int64_t)picture->grid.rows * picture->grid.columns,
                                totals[end].pixels + (int64_t)header->width * header->height};
        }
        if (message->role != CHAT_ASSISTANT && m + 1 < request->message_count)
            continue;
        if (!fit_limits(model, totals, first, end, 1))
            while (!fit_limits(model, totals, first, end, first < turn_start ? 2 : 1))
                first++;
        turn_start = end;
    }
    free(totals);
    return first;
}

static void settle_message(const chat_model *model, chat_request *request, chat_message *message,
                           int *displaced) {
    span old = span_of(&message->content);
    buffer content = {0};
    size_t copied = 0;
    int kept = 0;
    for (int i = 0; i < message->picture_count; i++) {
        chat_picture picture = message->pictures[i];
        span between = {old.text + copied, picture.offset - copied};
        buffer_append(&content, between.text, between.length);
        copied = picture.offset;
        picture.offset = content.length;
        qw_picture described = pictures_describe(&picture, 0);
        qw_error error;
        bool is_displaced = (*displaced)-- > 0;
        if (!is_displaced && model->check_picture(model->user, request->scope, &described, &error)) {
            message->pictures[kept++] = picture;
        } else {
            // A run of displaced pictures shares one note, or the notes alone could fill the context.
            if (is_displaced && i && !span_trim(between).length)
                request->unseen_pictures++;
            else
                pictures_note(request, is_displaced ? TOO_MANY : error.message, &content);
            image_file_release(picture.file);
        }
    }
    buffer_append(&content, old.text + copied, old.length - copied);
    buffer_free(&message->content);
    message->content = content;
    message->picture_count = kept;
}

void pictures_settle(const chat_model *model, chat_request *request) {
    int displaced = count_displaced(model, request);
    for (int m = 0; m < request->message_count; m++)
        if (request->messages[m].picture_count)
            settle_message(model, request, &request->messages[m], &displaced);
}
