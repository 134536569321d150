// The conversation of POST /v1/chat/completions.
#include "server/api/content.h"
#include "server/api/fields.h"
#include "server/api/tools.h"

static void read_call(reader *r, const json *entry) {
    const json *custom = optional(r, entry, "custom", JSON_OBJECT), *type = json_get(entry, "type");
    const json *function = custom ? custom : optional(r, entry, "function", JSON_OBJECT);
    if (!function && !json_get(entry, "name") && type && !json_is_string(type, "function")) {
        show_unknown(r, entry, &last_message(r)->content);
        return;
    }
    chat_call *call = chat_add_call(last_message(r));
    append_string(&call->id, json_get(entry, "id"));
    if (function)
        reader_enter(r, custom ? "custom" : "function", -1);
    else
        function = entry;
    append_string(&call->name, required(r, function, "name", JSON_STRING));
    read_call_input(function, custom != NULL, call);
}

// LangChain and LiteLLM keep reasoning among the parts, where Anthropic's and Mistral's APIs put it.
static void read_assistant_part(reader *r, const json *part) {
    chat_message *message = last_message(r);
    if (json_is_string(json_get(part, "type"), "thinking"))
        read_content(r, part, "thinking", &message->reasoning);
    else
        read_content_part(r, part, &message->content);
}

static void read_assistant(reader *r, const json *entry) {
    static const char *const reasoning_keys[] = {"reasoning_content", "reasoning", "thinking", NULL};
    chat_message *message = chat_add_message(r->request, CHAT_ASSISTANT);
    const json *content = json_get(entry, "content");
    if (json_is(json_at(content, 0), JSON_OBJECT))
        read_each(r, content, "content", read_assistant_part);
    else
        read_content(r, entry, "content", &message->content);
    append_string(&message->content, json_get(entry, "refusal"));
    for (const char *const *key = reasoning_keys; *key && !span_trim(span_of(&message->reasoning)).length;
         key++)
        append_string(&message->reasoning, json_get(entry, *key));
    read_each(r, optional(r, entry, "tool_calls", JSON_ARRAY), "tool_calls", read_call);
    read_inside(r, entry, "function_call", read_call);
}

static void read_message(reader *r, const json *entry) {
    chat_role role = read_role(r, entry);
    if (role == CHAT_TOOL) {
        read_tool_result(r, entry, "content", json_get(entry, "tool_call_id"));
    } else if (role == CHAT_ASSISTANT) {
        read_assistant(r, entry);
    } else {
        buffer *content = &chat_add_message(r->request, role)->content;
        const json *name = json_get(entry, "name"); // tells apart the people in one chat
        if (role == CHAT_USER && string_span(name).length && !json_is_string(name, "user")) {
            append_string(content, name);
            buffer_append_string(content, ": ");
        }
        require_content(r, entry);
        read_content(r, entry, "content", content);
        JSON_FOR_EACH (image, json_get(entry, "images")) // as Ollama takes them
            read_picture(r, image, content);
    }
}

void read_chat_conversation(reader *r) {
    read_tools(r, API_CHAT);
    read_thinking(r);
    const json *messages = required(r, r->body, "messages", JSON_ARRAY);
    if (!json_count(messages))
        reject(r, "messages", "must not be empty");
    read_each(r, messages, "messages", read_message);
    // DeepSeek's and Mistral's APIs mark the message itself as a "prefix", and Qwen's as "partial".
    const json *last = json_at(messages, json_count(messages) - 1);
    r->request->continue_last = read_flag(r, r->body, "continue_final_message", false) ||
                                json_is_true(json_get(last, "prefix")) ||
                                json_is_true(json_get(last, "partial"));
    if (!read_flag(r, r->body, "add_generation_prompt", true) && !r->request->continue_last)
        reject(r, "add_generation_prompt", "can be false only with 'continue_final_message'");
    read_tool_choice(r);
}
