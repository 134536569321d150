#include "chat/request.h"

#include <stdlib.h>
#include <sys/random.h>

#include "base/clock.h"
#include "base/memory.h"
#include "chat/array.h"
#include "chat/constraint.h"
#include "chat/span.h"

static uint64_t random_seed(void) {
    uint64_t seed;
    if (getrandom(&seed, sizeof seed, GRND_NONBLOCK) != sizeof seed)
        seed = (uint64_t)(clock_seconds() * 1e9);
    return seed;
}

chat_request *chat_request_new(const chat_model *model) {
    chat_request *request = allocate(1, sizeof *request);
    *request = (chat_request){
        .thinking = model->thinking,
        .thinking_budget = model->thinking_budget,
        .parallel_calls = true,
        .choices = 1,
        .max_tokens = CHAT_UNLIMITED,
        .sampling = CHAT_UNSET_SAMPLING,
    };
    request->sampling.seed = random_seed();
    return request;
}

void chat_message_free(chat_message *message) {
    for (int i = 0; i < message->call_count; i++) {
        buffer_free(&message->calls[i].id);
        buffer_free(&message->calls[i].name);
        buffer_free(&message->calls[i].arguments);
    }
    for (int i = 0; i < message->picture_count; i++)
        image_file_release(message->pictures[i].file);
    free(message->pictures);
    free(message->calls);
    free(message->new_tools);
    buffer_free(&message->content);
    buffer_free(&message->reasoning);
    buffer_free(&message->call_id);
}

void chat_tool_free(chat_tool *tool) {
    free(tool->name);
    free(tool->space);
    json_free(tool->definition);
}

void chat_layout_free(chat_layout *layout) {
    if (!layout)
        return;
    free(layout->message_starts);
    free(layout->branch_points);
    free(layout->pictures);
    free(layout);
}

void chat_request_free(chat_request *request) {
    if (!request)
        return;
    for (int i = 0; i < request->message_count; i++)
        chat_message_free(&request->messages[i]);
    for (int i = 0; i < request->tool_count; i++)
        chat_tool_free(&request->tools[i]);
    for (int i = 0; i < request->prompt_count; i++)
        token_list_free(&request->prompts[i]);
    for (int i = 0; i < request->stop_count; i++)
        buffer_free(&request->stops[i]);
    free(request->messages);
    free(request->tools);
    free(request->allowed_tools);
    free(request->prompts);
    free(request->stops);
    free(request->biases);
    free((void *)request->retention.owners);
    json_free(request->schema);
    buffer_free(&request->schema_label);
    chat_layout_free(request->layout);
    if (request->constraint)
        constraint_close(request->constraint);
    free(request);
}

chat_message *chat_add_message(chat_request *request, chat_role role) {
    chat_message *message = ARRAY_ADD(request->messages, request->message_count);
    message->role = role;
    return message;
}

chat_call *chat_add_call(chat_message *message) {
    return ARRAY_ADD(message->calls, message->call_count);
}

chat_tool *chat_add_tool(chat_request *request) {
    return ARRAY_ADD(request->tools, request->tool_count);
}

token_list *chat_add_prompt(chat_request *request) {
    request->raw = true;
    return ARRAY_ADD(request->prompts, request->prompt_count);
}

void chat_set_freeform_input(chat_call *call, const char *text, size_t length) {
    json_writer writer = {.out = &call->arguments};
    json_begin_object(&writer, NULL);
    json_put_text(&writer, "input", text, length);
    json_end_object(&writer);
}

void chat_add_stop(chat_request *request, const char *text, size_t length) {
    if (length)
        buffer_append(ARRAY_ADD(request->stops, request->stop_count), text, length);
}

void chat_add_owner(chat_request *request, uint64_t owner) {
    uint64_t *owners = (uint64_t *)request->retention.owners;
    *ARRAY_ADD(owners, request->retention.owner_count) = owner;
    request->retention.owners = owners;
}

void chat_add_bias(chat_request *request, int32_t token, float bias) {
    *ARRAY_ADD(request->biases, request->bias_count) = (qw_bias){token, bias};
}

const chat_tool *chat_find_tool(const chat_request *request, const char *name, size_t length) {
    const chat_tool *bare = NULL;
    int bare_count = 0;
    for (int i = 0; i < request->tool_count; i++) {
        const chat_tool *tool = &request->tools[i];
        if (tool->superseded)
            continue;
        if (span_is((span){name, length}, tool->name))
            return tool;
        if (span_is((span){name, length}, tool->bare_name)) {
            bare = tool;
            bare_count++;
        }
    }
    return bare_count == 1 ? bare : NULL;
}
