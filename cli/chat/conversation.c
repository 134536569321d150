#include "cli/chat/conversation.h"

#include <errno.h>
#include <math.h>
#include <openssl/evp.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/progress.h"
#include "cli/question.h"
#include "cli/terminal.h"

enum { MAX_PICTURE_MIB = 32 }; // in base64, it still fits the server's default --max-body

volatile sig_atomic_t conversation_stop;

static json_writer list_writer(buffer *items) {
    return (json_writer){.out = items, .after_value = items->length > 0};
}

static void put_items(json_writer *writer, const buffer *items) {
    if (items->length)
        json_put_raw(writer, NULL, items->data, items->length);
}

// The server tells the format by the content.
static void add_picture(conversation *self, const buffer *bytes) {
    unsigned char *base64 = allocate(bytes->length / 3 + 2, 4);
    EVP_EncodeBlock(base64, (const unsigned char *)bytes->data, (int)bytes->length);
    buffer_printf(&self->pictures,
                  "%s{\"type\":\"image_url\",\"image_url\":{\"url\":\"data:image/*;base64,%s\"}}",
                  self->pictures.length ? "," : "", (const char *)base64);
    free(base64);
}

bool conversation_attach(conversation *self, const char *path, qw_error *error) {
    buffer bytes = {0};
    bool is_picture = question_read_picture(path, MAX_PICTURE_MIB, &bytes, error);
    if (is_picture)
        add_picture(self, &bytes);
    buffer_free(&bytes);
    return is_picture;
}

static void write_request(const conversation *self, buffer *out) {
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    json_begin_array(&writer, "messages");
    if (self->system) {
        json_begin_object(&writer, NULL);
        json_put_string(&writer, "role", "system");
        json_put_string(&writer, "content", self->system);
        json_end_object(&writer);
    }
    put_items(&writer, &self->earlier);
    put_items(&writer, &self->last_question);
    json_end_array(&writer);
    if (!isnan(self->temperature))
        json_put_double(&writer, "temperature", self->temperature);
    if (self->thinking >= 0)
        json_put_bool(&writer, "enable_thinking", self->thinking);
    json_put_bool(&writer, "stream", true);
    json_put_bool(&writer, "return_progress", true);
    json_begin_object(&writer, "stream_options");
    json_put_bool(&writer, "include_usage", true);
    json_end_object(&writer);
    json_end_object(&writer);
}

// ---- The reply

typedef struct {
    progress_bar bar;
    buffer thought, answer;
    const buffer *being_shown; // one of those two, or NULL
    terminal_flow flow;        // of that one
    bool is_cut;               // by the end of the context
    double tokens, tokens_per_second, context_used;
    int write_error; // an errno
} reply;

// Ends the thought's or the answer's last line.
static void end_part(reply *self) {
    const buffer *part = self->being_shown;
    progress_bar_clear(&self->bar);
    if (part)
        terminal_flow_write(&self->flow, "\n", part->data[part->length - 1] != '\n', true);
    if (part == &self->thought)
        terminal_dim(stderr, false);
    self->being_shown = NULL;
}

static void show(reply *self, buffer *part, const json *piece) {
    if (!json_is(piece, JSON_STRING) || !piece->length)
        return;
    bool is_thought = part == &self->thought;
    if (self->being_shown != part) {
        bool follows_another = self->being_shown != NULL;
        end_part(self);
        if (follows_another)
            fputc('\n', stderr);
        if (is_thought)
            terminal_dim(stderr, true);
        self->being_shown = part;
        self->flow.file = is_thought ? stderr : stdout;
    }
    buffer_append(part, piece->text, piece->length);
    if (!terminal_flow_write(&self->flow, piece->text, piece->length, false) && !is_thought)
        self->write_error = errno;
}

static bool take_event(void *user, const json *event) {
    reply *self = user;
    const json *progress = json_get(event, "prompt_progress"), *usage = json_get(event, "usage");
    const json *choice = json_at(json_get(event, "choices"), 0), *delta = json_get(choice, "delta");
    int64_t done, total;
    if (json_to_int64(json_get(progress, "processed"), &done) && done >= 0 &&
        json_to_int64(json_get(progress, "total"), &total) && total <= INT32_MAX) {
        self->bar.label =
            json_is_true(json_get(progress, "queued")) ? "waiting for other requests" : "reading the prompt";
        progress_bar_update(&self->bar, done, total);
    }
    show(self, &self->thought, json_get(delta, "reasoning_content"));
    show(self, &self->answer, json_get(delta, "content"));
    self->is_cut |= json_is_string(json_get(choice, "finish_reason"), "length");
    json_to_double(json_get(usage, "completion_tokens"), &self->tokens);
    json_to_double(json_get(usage, "total_tokens"), &self->context_used);
    json_to_double(json_get(json_get(event, "timings"), "predicted_per_second"), &self->tokens_per_second);
    return !conversation_stop && !self->write_error;
}

static void print_figures(const conversation *self, const reply *ended) {
    if (ended->is_cut)
        fputs("The reply was cut off, because the context is full.\n", stderr);
    if (self->context <= 0)
        return;
    terminal_dim(stderr, true);
    fprintf(stderr, "[%.0f tokens at %.0f a second; context %.0f of %d]", ended->tokens,
            ended->tokens_per_second, ended->context_used, self->context);
    terminal_dim(stderr, false);
    fputc('\n', stderr);
}

// The thought goes back too, so that the next prompt begins as the cached one does.
static void keep_answer(conversation *self, const reply *ended) {
    buffer_clear(&self->last_answer);
    json_writer writer = {.out = &self->last_answer};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "role", "assistant");
    json_put_text(&writer, "content", ended->answer.data, ended->answer.length);
    if (ended->thought.length)
        json_put_text(&writer, "reasoning_content", ended->thought.data, ended->thought.length);
    json_end_object(&writer);
}

bool conversation_retry(conversation *self, qw_error *error) {
    if (!self->last_question.length)
        return fail(error, QW_ERROR_INPUT, "there is no question to ask again");
    buffer request = {0};
    write_request(self, &request);
    reply coming = {0};
    buffer_append_string(&coming.answer, "");
    conversation_stop = 0;
    bool answered = client_stream(self->server, "/v1/chat/completions", &request, take_event, &coming, error);
    end_part(&coming);
    if (coming.write_error)
        fail(error, QW_ERROR_FAILED, "cannot write the answer: %s", strerror(coming.write_error));
    if (answered)
        print_figures(self, &coming);
    // Whoever stops a long thought still means the question. A stopped retry leaves the answer before it.
    if (answered || coming.answer.length || (conversation_stop && !self->last_answer.length))
        keep_answer(self, &coming);
    buffer_free(&request);
    buffer_free(&coming.thought);
    buffer_free(&coming.answer);
    return answered;
}

bool conversation_ask(conversation *self, const buffer *question, qw_error *error) {
    if (self->last_answer.length) {
        json_writer earlier = list_writer(&self->earlier);
        put_items(&earlier, &self->last_question);
        put_items(&earlier, &self->last_answer);
    }
    buffer_clear(&self->last_answer);
    buffer_clear(&self->last_question);
    json_writer writer = {.out = &self->last_question};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "role", "user");
    json_begin_array(&writer, "content");
    put_items(&writer, &self->pictures);
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "type", "text");
    json_put_text(&writer, "text", question->data, question->length);
    json_end_object(&writer);
    json_end_array(&writer);
    json_end_object(&writer);
    buffer_free(&self->pictures);
    return conversation_retry(self, error);
}

void conversation_clear(conversation *self) {
    buffer_free(&self->pictures);
    buffer_free(&self->earlier);
    buffer_free(&self->last_question);
    buffer_free(&self->last_answer);
}
