// The conversation of Anthropic's POST /v1/messages.
#include "server/api/content.h"
#include "server/api/fields.h"
#include "server/api/tools.h"

// Claude Code begins its system text with a line that changes on every request and would spoil every prefix.
static span without_billing_header(span text) {
    static const char header[] = "x-anthropic-billing-header";
    if (strncmp(text.text, header, strlen(header)) != 0)
        return text;
    const char *line_end = memchr(text.text, '\n', text.length);
    size_t skipped = line_end ? (size_t)(line_end + 1 - text.text) : text.length;
    return (span){text.text + skipped, text.length - skipped};
}

static void add_system_text(reader *r, const buffer *text) {
    span kept = without_billing_header(span_of(text));
    if (kept.length)
        buffer_append(&chat_add_message(r->request, CHAT_SYSTEM)->content, kept.text, kept.length);
}

static void read_system_block(reader *r, const json *block) {
    buffer text = {0};
    read_content_part(r, block, &text);
    add_system_text(r, &text);
    buffer_free(&text);
}

static void read_system(reader *r) {
    const json *system = json_get(r->body, "system");
    if (json_is(system, JSON_ARRAY))
        read_each(r, system, "system", read_system_block);
    else if (optional(r, r->body, "system", JSON_STRING))
        read_system_block(r, system);
}

static bool is_tool_change(const json *block) {
    const json *type = json_get(block, "type");
    return json_is_string(type, "tool_addition") || json_is_string(type, "tool_removal");
}

static void read_tool_block(reader *r, const json *block) {
    size_t mark = reader_enter(r, "tool", -1);
    read_tool_change(r, json_get(block, "tool"), json_is_string(json_get(block, "type"), "tool_addition"));
    reader_leave(r, mark);
}

// Messages of one role in a row are one turn.
static chat_message *turn_of(reader *r, chat_role role) {
    chat_message *last = last_message(r);
    return last && last->role == role ? last : chat_add_message(r->request, role);
}

// A summary stands for earlier turns of both sides, so it is not put in the model's mouth.
static void read_compaction(reader *r, const json *block) {
    if (!json_get(block, "content"))
        return; // it failed
    buffer *text = &turn_of(r, CHAT_USER)->content;
    begin_line(text);
    buffer_append_string(text, "[A summary of the conversation so far:]\n");
    read_content(r, block, "content", text);
    read_each(r, optional(r, block, "tool_changes", JSON_ARRAY), "tool_changes", read_tool_block);
}

static void read_assistant_block(reader *r, const json *block) {
    const json *type = json_get(block, "type");
    if (json_is_string(type, "compaction")) {
        read_compaction(r, block);
        return;
    }
    chat_message *message = turn_of(r, CHAT_ASSISTANT);
    if (json_is_string(type, "thinking")) {
        append_string(&message->reasoning, optional(r, block, "thinking", JSON_STRING));
    } else if (json_is_string(type, "tool_use")) {
        chat_call *call = chat_add_call(message);
        append_string(&call->id, json_get(block, "id"));
        append_string(&call->name, required(r, block, "name", JSON_STRING));
        read_arguments(json_get(block, "input"), call);
    } else if (!json_is_string(type, "redacted_thinking") && !json_is_string(type, "fallback")) {
        read_content_part(r, block, &message->content); // those two hold nothing to read
    }
}

// Tool results and the user's own words share a message here, but are turns of their own in the prompt.
static void read_user_block(reader *r, const json *block) {
    const json *type = json_get(block, "type");
    if (json_is_string(type, "tool_result")) {
        read_tool_result(r, block, "content", json_get(block, "tool_use_id"));
    } else if (json_is_string(type, "compaction")) {
        read_compaction(r, block);
    } else {
        buffer *content = &turn_of(r, CHAT_USER)->content;
        begin_line(content);
        read_content_part(r, block, content);
    }
}

static void read_system_message_block(reader *r, const json *block) {
    begin_line(&last_message(r)->content);
    if (is_tool_change(block))
        read_tool_block(r, block);
    else
        read_content_part(r, block, &last_message(r)->content);
}

static void read_blocks(reader *r, const json *entry, chat_role role, item_reader *read_block) {
    const json *content = json_get(entry, "content");
    if (json_is(content, JSON_ARRAY) && content->count)
        read_each(r, content, "content", read_block);
    else if (role == CHAT_USER && json_is(content, JSON_STRING))
        read_block(r, content);
    else
        read_content(r, entry, "content", &turn_of(r, role)->content);
}

static void read_turn_effort(reader *r, const json *config) {
    read_effort(r, config, "effort", false);
}

// A system message may be meant for one turn only, or hold nothing but settings.
static void read_system_message(reader *r, const json *entry, bool user_follows) {
    read_inside(r, entry, "output_config", read_turn_effort);
    if (!json_get(entry, "output_config"))
        require_content(r, entry);
    bool is_cleared = user_follows && json_is_string(json_get(entry, "clear_at"), "next_user_message");
    if (is_cleared || !json_get(entry, "content"))
        return;
    chat_add_message(r->request, CHAT_SYSTEM);
    read_blocks(r, entry, CHAT_SYSTEM, read_system_message_block);
}

static void read_message(reader *r, const json *entry, bool user_follows) {
    chat_role role = read_role(r, entry);
    if (json_count(json_get(entry, "tool_calls")))
        reject(r, "tool_calls", "belongs to /v1/chat/completions; use blocks of type 'tool_use'");
    if (role == CHAT_SYSTEM) {
        read_system_message(r, entry, user_follows);
    } else if (role == CHAT_TOOL) {
        read_tool_result(r, entry, "content", json_get(entry, "tool_call_id"));
    } else if (role == CHAT_USER) {
        require_content(r, entry);
        read_blocks(r, entry, role, read_user_block);
    } else {
        read_blocks(r, entry, role, read_assistant_block);
    }
}

static void read_messages(reader *r) {
    const json *messages = required(r, r->body, "messages", JSON_ARRAY);
    if (!json_count(messages))
        reject(r, "messages", "must not be empty");
    int last_user = json_count(messages) - 1;
    while (last_user >= 0 && !json_is_string(json_get(&messages->items[last_user], "role"), "user"))
        last_user--;
    for (int i = 0; i < json_count(messages) && !r->failed; i++) {
        size_t mark = reader_enter(r, "messages", i);
        if (messages->items[i].type != JSON_OBJECT)
            reject(r, "", "must be an object");
        read_message(r, &messages->items[i], i < last_user);
        reader_leave(r, mark);
    }
}

void read_anthropic_conversation(reader *r) {
    read_tools(r, API_MESSAGES);
    r->request->thinking = false; // in this API it is asked for, and other callers read content[0].text
    read_thinking(r);
    read_system(r);
    read_messages(r);
    const chat_message *last = last_message(r);
    r->request->continue_last = last && last->role == CHAT_ASSISTANT && !last->call_count;
    read_tool_choice(r);
}
